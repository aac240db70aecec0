paths:
  /course:
    get:
      summary: The lessons of the course for beginners, with my progress
      responses:
        '200':
          description: The course
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Course' }
        default: { $ref: '#/components/responses/Error' }
  /course/{lesson}/steps/{step}:
    post:
      summary: A step after my moves in it. One that they solve is kept as done.
      parameters:
        - { name: lesson, in: path, required: true, schema: { type: string } }
        - { name: step, in: path, required: true, description: From 1, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                moves: { type: array, maxItems: 100, items: { type: string }, description: 'All of mine, the new one last' }
                hint: { type: boolean }
      responses:
        '200':
          description: The step
          content:
            application/json:
              schema: { $ref: '#/components/schemas/CourseStep' }
        default: { $ref: '#/components/responses/Error' }
  /endings:
    get:
      summary: The site's endings, then those that I spoiled in my games, with my progress
      responses:
        '200':
          description: The list
          content:
            application/json:
              schema: { $ref: '#/components/schemas/EndingList' }
        default: { $ref: '#/components/responses/Error' }
  /endings/{id}:
    get:
      summary: My latest try at an ending
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200': { $ref: '#/components/responses/EndingTry' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Take it off my schedule until I next play it. One from my own game goes for good.
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /endings/{id}/start:
    post:
      summary: Go on with my unfinished try, or begin one
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { again: { type: boolean, description: Begin one in any case } } }
      responses:
        '200': { $ref: '#/components/responses/EndingTry' }
        default: { $ref: '#/components/responses/Error' }
  /endings/{id}/moves:
    post:
      summary: Play a move. The try awaits its ruling, which comes with the reply. Sent again, it counts once.
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ply, move]
              properties:
                ply: { type: integer, maximum: 200, description: The moves played so far }
                move: { type: string }
      responses:
        '200': { $ref: '#/components/responses/EndingTry' }
        default: { $ref: '#/components/responses/Error' }
  /endings/{id}/back:
    post:
      summary: Take back my last moves that spoiled it or were unclear
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200': { $ref: '#/components/responses/EndingTry' }
        default: { $ref: '#/components/responses/Error' }
  /endings/{id}/hint:
    post:
      summary: Ask for a move. The try awaits it.
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200': { $ref: '#/components/responses/EndingTry' }
        default: { $ref: '#/components/responses/Error' }
components:
  responses:
    EndingTry:
      description: The try
      content:
        application/json:
          schema: { $ref: '#/components/schemas/EndingTry' }
  schemas:
    CourseLesson:
      type: object
      required: [id, part, emblem, steps, done]
      properties:
        id: { type: string }
        part: { type: string, enum: [pieces, king, special, tactics] }
        emblem: { type: string, description: A piece's letter }
        steps: { type: array, items: { type: boolean }, description: Whether each is done }
        done: { type: boolean }
    Course:
      type: object
      required: [lessons, next]
      properties:
        lessons: { type: array, items: { $ref: '#/components/schemas/CourseLesson' } }
        next: { type: [string, 'null'], description: The first that is not done }
    CourseStep:
      type: object
      required: [start_fen, start_check, plies, legal_plies, stars, fewest, solved, slip, hint]
      properties:
        start_fen: { type: string, description: It may have no kings }
        start_check: { type: [string, 'null'] }
        plies: { type: array, items: { $ref: '#/components/schemas/Ply' }, description: 'Both sides''. After a slip, the wrong move and any answer that shows why.' }
        legal_plies: { type: array, items: { $ref: '#/components/schemas/Ply' } }
        stars: { type: array, items: { type: string }, description: The squares still to visit }
        fewest: { type: [integer, 'null'], description: 'The fewest moves that do it, where only one piece moves' }
        solved: { type: boolean }
        slip: { type: [string, 'null'], enum: [other, no_check, escapes, stalemate, can_move, mate, taken, wrong_piece, stuck, null], description: Why the last move is not the one }
        hint: { type: [string, 'null'] }
    EndingSource:
      type: object
      description: The move with which I spoiled it
      required: [game_id, ply, san]
      properties:
        game_id: { type: string }
        ply: { type: integer, description: From 0 }
        san: { type: string }
    EndingCard:
      type: object
      required: [id, group, goal, fen, source, tried, achieved, due, due_at]
      properties:
        id: { type: string }
        group: { type: string, enum: [mates, pawns, queens, rooks, minors, mine] }
        goal: { type: string, enum: [win, hold], description: Of the side to move }
        fen: { type: string }
        source: { oneOf: [{ $ref: '#/components/schemas/EndingSource' }, { type: 'null' }] }
        tried: { type: boolean, description: I have played it to an end }
        achieved: { type: boolean, description: 'I have won or held it, at any time' }
        due: { type: boolean }
        due_at: { type: [string, 'null'] }
    EndingList:
      type: object
      required: [endings, next]
      properties:
        endings: { type: array, items: { $ref: '#/components/schemas/EndingCard' } }
        next: { type: [string, 'null'], description: 'One that is due, else one of my own that is untried, else a new one' }
    EndingRuling:
      type: object
      required: [verdict, mate_in]
      properties:
        verdict: { type: string, enum: [keeps, only, fastest, slower, unclear, spoils] }
        mate_in: { type: [integer, 'null'], description: 'My moves that are left, against the best defence' }
    EndingTry:
      type: object
      required: [card, position, version, state, rulings, awaits, hint, failed, hold_moves]
      properties:
        card: { $ref: '#/components/schemas/EndingCard' }
        position: { $ref: '#/components/schemas/Position' }
        version: { type: integer }
        state: { type: string, enum: [playing, achieved, spoiled] }
        rulings: { type: array, items: { $ref: '#/components/schemas/EndingRuling' }, description: One for each move of mine }
        awaits: { type: [string, 'null'], enum: [ruling, hint, null] }
        hint: { type: [string, 'null'] }
        failed: { type: boolean, description: 'The engine gave no answer, so my move or question was withdrawn' }
        hold_moves: { type: integer, description: The moves for which a draw is to be held }
