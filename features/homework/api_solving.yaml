paths:
  /assignments:
    get:
      summary: My homework. What is unfinished comes first, by due date.
      responses:
        '200':
          description: Up to 300
          content:
            application/json:
              schema: { type: object, required: [assignments], properties: { assignments: { type: array, items: { $ref: '#/components/schemas/Homework' } } } }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/next:
    post:
      summary: Put my next unfinished exercise on the board, and start its clock
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { after: { type: integer, description: 'A place to go on from' } } }
      responses:
        '200':
          description: The task is null when none is left
          content:
            application/json:
              schema: { type: object, required: [assignment, task], properties: { assignment: { $ref: '#/components/schemas/Homework' }, task: { oneOf: [{ $ref: '#/components/schemas/HomeworkTask' }, { type: 'null' }] } } }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/tasks/{task}/moves:
    post:
      summary: Try a move. It is recorded unless the exercise is over.
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: task, in: path, required: true, schema: { type: string } }
      requestBody: { $ref: '#/components/requestBodies/Tries' }
      responses:
        '200':
          description: The verdict
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseStep' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/tasks/{task}/hint:
    post:
      summary: The piece to move
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: task, in: path, required: true, schema: { type: string } }
      requestBody: { $ref: '#/components/requestBodies/Tries' }
      responses:
        '200':
          description: The hint
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseHint' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/tasks/{task}/solution:
    post:
      summary: Give up and see the solution
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: task, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: The solution
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ExerciseEnd' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/game:
    post:
      summary: Start the game that was set, or go back to it
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: The game
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    Homework:
      allOf:
        - { $ref: '#/components/schemas/Mark' }
        - type: object
          required: [id, group_id, group, title, kind, due_at, game_id, game, bot, fen, color, items]
          properties:
            id: { type: string }
            group_id: { type: string }
            group: { type: string }
            title: { type: string }
            kind: { $ref: '#/components/schemas/WorkKind' }
            due_at: { type: string }
            game_id: { type: [string, 'null'] }
            game: { oneOf: [{ $ref: '#/components/schemas/HomeworkGame' }, { type: 'null' }] }
            bot: { type: [string, 'null'] }
            fen: { type: [string, 'null'] }
            color: { type: [string, 'null'], enum: [white, black, null] }
            items: { type: array, items: { $ref: '#/components/schemas/ItemMark' } }
    HomeworkTask:
      allOf:
        - { $ref: '#/components/schemas/Exercise' }
        - type: object
          required: [id, place, name]
          properties:
            id: { type: string }
            place: { type: integer, description: 'From 1' }
            name: { type: [string, 'null'] }
    HomeworkPush:
      type: object
      description: Homework was set, changed or deleted in one of my groups.
      required: [type]
      properties:
        type: { const: homework }
