paths:
  /drills:
    get:
      summary: What is due of my mistakes and failed puzzles
      description: The push `{"type":"drills"}` says that a reviewed game has changed it.
      responses:
        '200':
          description: The counts
          content:
            application/json:
              schema: { $ref: '#/components/schemas/DrillSummary' }
        default: { $ref: '#/components/responses/Error' }
  /drills/next:
    get:
      summary: My next drill; due repeats come first, then untried ones that players of my rating are likeliest to find
      parameters:
        - { name: early, in: query, description: Go on to spare ones and those not yet due, schema: { type: boolean } }
        - { name: reason, in: query, description: 'Codes of reasons, with commas between them: mistakes that have one as their first come first, due or not', schema: { type: string, maxLength: 500 } }
        - { name: except, in: query, description: 'Up to 200 ids, with commas between them, to put last in that order', schema: { type: string } }
      responses:
        '200':
          description: The drill, or null when none is due
          content:
            application/json:
              schema: { type: object, required: [drill], properties: { drill: { oneOf: [{ $ref: '#/components/schemas/Drill' }, { type: 'null' }] } } }
        default: { $ref: '#/components/responses/Error' }
  /drills/{id}:
    delete:
      summary: Never show this drill again
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /drills/{id}/moves:
    post:
      summary: Try a move. For a mistake, any move that holds solves it. Only a round's first result is scheduled.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/DrillTries' }
      responses:
        '200':
          description: The verdict
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseStep' }
        default: { $ref: '#/components/responses/Error' }
  /drills/{id}/hint:
    post:
      summary: The piece to move. The drill then comes back sooner.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/DrillTries' }
      responses:
        '200':
          description: The hint
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseHint' }
        default: { $ref: '#/components/responses/Error' }
  /drills/{id}/solution:
    post:
      summary: Give up and see the solution, which counts as a failure unless the round is over
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/DrillTries' }
      responses:
        '200':
          description: The solution
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseEnd' }
        default: { $ref: '#/components/responses/Error' }
components:
  requestBodies:
    DrillTries:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [round]
            properties:
              round: { type: integer, description: As the drill was served }
              moves: { type: array, maxItems: 32, items: { type: string }, description: 'All the solver''s moves so far, the newest last' }
  schemas:
    DrillSummary:
      type: object
      required: [total, mistakes_due, puzzles_due, spare, next_due_at, preparing]
      properties:
        total: { type: integer }
        mistakes_due: { type: integer }
        puzzles_due: { type: integer }
        spare: { type: integer, description: 'Untried and not due: only an engine sees the move, or it repeats the drill before' }
        next_due_at: { type: [string, 'null'], description: Of those not yet due }
        preparing: { type: integer, description: Reviewed games whose drills are still being made }
    Drill:
      allOf:
        - { $ref: '#/components/schemas/Exercise' }
        - type: object
          required: [id, round, puzzle_id, mistake]
          properties:
            id: { type: string }
            round: { type: integer }
            puzzle_id: { type: [string, 'null'] }
            mistake: { oneOf: [{ $ref: '#/components/schemas/Mistake' }, { type: 'null' }] }
    Mistake:
      type: object
      description: The move that I played
      required: [game_id, ply, uci, san, label]
      properties:
        game_id: { type: string }
        ply: { type: integer, description: An index into the game's moves }
        uci: { type: string }
        san: { type: string }
        label: { type: string, enum: [mistake, blunder] }
        peers:
          type: object
          required: [rating, find]
          properties:
            rating: { type: integer }
            find: { type: number, description: 'The share of players of that rating who would find a good move, from 0 to 1' }
    DrillLesson:
      type: object
      description: For a drill, beside its solution
      required: [reasons, due_at]
      properties:
        reasons: { type: array, items: { $ref: '#/components/schemas/Reason' }, description: Why my move was an error }
        due_at: { type: string }
