paths:
  /groups/{id}/imports:
    parameters: [{ $ref: '#/components/parameters/Id' }]
    get:
      summary: For a leader, my latest 50 imports and all that are in the group's archive
      responses:
        '200':
          description: The imports, newest first
          content:
            application/json:
              schema: { type: object, required: [imports], properties: { imports: { type: array, items: { $ref: '#/components/schemas/GroupImport' } } } }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/imports/{import}:
    parameters: [{ $ref: '#/components/parameters/Id' }, { name: import, in: path, required: true, schema: { type: string } }]
    put:
      summary: Put the games of an import of mine, up to 20,000, in the group's archive
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Take an import's games out of the group's archive
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    GroupImport:
      type: object
      required: [id, file_name, games, shared]
      properties:
        id: { type: string }
        file_name: { type: string }
        games: { type: integer }
        shared: { type: boolean, description: Whether its games are in the group's archive }
