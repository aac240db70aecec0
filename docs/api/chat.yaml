paths:
  /games/{id}/chat:
    get:
      summary: The last 500 messages of an online game, for its players alone
      description: Players are sent `{"type":"chat","game":ID,"message":…}`. Messages from someone I block, and all from others while I mute, are left out.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Chat' }
        default: { $ref: '#/components/responses/Error' }
    post:
      summary: Say something, at most 10 times in 20 seconds
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [text], properties: { text: { type: string, minLength: 1, maxLength: 400 } } }
      responses:
        '201':
          description: The message
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ChatMessage' }
        default: { $ref: '#/components/responses/Error' }
    patch:
      summary: Mute this game's chat for me, or stop muting it
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [muted], properties: { muted: { type: boolean } } }
      responses:
        '200': { $ref: '#/components/responses/Chat' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/reports:
    post:
      summary: Report another player of this game; the admins get a copy of its chat
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user_id, reason]
              properties: { user_id: { type: string }, reason: { type: string, maxLength: 1000 } }
      responses:
        '201': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /blocks:
    get:
      summary: The players I block
      responses:
        '200':
          description: The players
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties:
                  players: { type: array, items: { $ref: '#/components/schemas/Player' } }
        default: { $ref: '#/components/responses/Error' }
  /blocks/{id}:
    put:
      summary: Block a user (up to 1,000), so that we are not paired, and I get no chat or challenge from them
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Stop blocking a user
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /admin/reports:
    get:
      summary: Up to 200 reports, open ones first and then the newest
      responses:
        '200':
          description: The reports
          content:
            application/json:
              schema:
                type: object
                required: [reports]
                properties:
                  reports: { type: array, items: { $ref: '#/components/schemas/Report' } }
        default: { $ref: '#/components/responses/Error' }
  /admin/reports/{id}/close:
    post:
      summary: Mark a report as dealt with
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
components:
  responses:
    Chat:
      description: The chat as I see it
      content:
        application/json:
          schema:
            type: object
            required: [enabled, muted, messages]
            properties:
              enabled: { type: boolean }
              muted: { type: boolean }
              messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
  schemas:
    Player:
      type: object
      required: [user_id, name]
      properties: { user_id: { type: string }, name: { type: string } }
    ChatMessage:
      type: object
      required: [id, user_id, name, text, at]
      properties:
        id: { type: string }
        user_id: { type: string }
        name: { type: string }
        text: { type: string }
        at: { type: string }
    Report:
      type: object
      required: [id, reporter, reported, reason, messages, open, at]
      properties:
        id: { type: string }
        reporter: { $ref: '#/components/schemas/Player' }
        reported: { $ref: '#/components/schemas/Player' }
        reason: { type: string }
        messages: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
        open: { type: boolean }
        at: { type: string }
