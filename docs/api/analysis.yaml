paths:
  /positions:
    post:
      summary: Play moves from a position of any variant, and get what is needed to show it. Nothing is stored.
      description: The body may be 128 kB, with up to 6,000 moves. Play may go on past a repetition or the fifty-move rule.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: '#/components/schemas/Line' }
                - type: object
                  properties:
                    since: { type: integer, description: Leave this many plies out of the reply's `plies` }
      responses:
        '200':
          description: The position after the last move
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Position' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    Line:
      type: object
      description: A start and the moves played from it
      properties:
        variant: { type: string, default: standard }
        fen: { type: string, description: "The start; by default the variant's own, which in Chess960 is drawn by lot" }
        moves: { type: array, items: { type: string } }
    Position:
      type: object
      required: [variant, start_fen, start_check, plies, fen, turn, check, legal, legal_plies, ending, result, opening]
      properties:
        variant: { type: string }
        start_fen: { type: string }
        start_check: { type: [string, 'null'] }
        plies: { type: array, items: { $ref: '#/components/schemas/Ply' } }
        fen: { type: string }
        turn: { type: integer, description: The seat to move }
        check: { type: [string, 'null'] }
        legal: { type: array, items: { type: string } }
        legal_plies: { type: array, items: { $ref: '#/components/schemas/Ply' } }
        ending:
          type: [string, 'null']
          description: What would end a game here
          enum: [checkmate, stalemate, insufficient_material, threefold, fifty_moves, null]
        result: { type: [string, 'null'], enum: ['1-0', '0-1', '1/2-1/2', null] }
        opening:
          type: [object, 'null']
          required: [eco, name]
          properties: { eco: { type: string }, name: { type: string } }
