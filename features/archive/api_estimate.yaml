paths:
  /explorer/estimate:
    post:
      summary: What people of a rating would play at the end of a line, by the model's instinct and from no games
      description: Like the engine, it is refused to someone who is playing a person, and near a rated game.
      security: [{ session: [] }, {}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: '#/components/schemas/Line' }
                - type: object
                  properties:
                    rating: { type: integer, minimum: 1, maximum: 4000, description: By default mine }
      responses:
        '200':
          description: The moves of 1% or more, the likeliest first
          content:
            application/json:
              schema: { $ref: '#/components/schemas/MoveEstimate' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    MoveEstimate:
      type: object
      required: [rating, moves]
      properties:
        rating: { type: integer, description: 'The nearest that the model knows, to 50 points' }
        moves:
          type: array
          items:
            type: object
            required: [uci, san, opening, chance]
            properties:
              uci: { type: string }
              san: { type: string }
              opening: { $ref: '#/components/schemas/OpeningName' }
              chance: { type: number, description: From 0 to 1 }
