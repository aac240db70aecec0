paths:
  /groups/{id}/assignments:
    post:
      summary: Set homework, as a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewAssignment' }
      responses:
        '201':
          description: Made
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/progress:
    get:
      summary: Every assignment and every member's totals, for a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: The table
          content:
            application/json:
              schema: { $ref: '#/components/schemas/GroupProgress' }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/progress/csv:
    get:
      summary: A row for each member and assignment, for a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: The file
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/mistakes:
    get:
      summary: The commonest causes of a class's errors in the games reviewed in the last seven days, for its leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: Up to six
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ClassMistakes' }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/members/{member}/term:
    get:
      summary: A pupil's progress, for a leader of their class
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: member, in: path, required: true, schema: { type: string } }
        - { name: from_s, in: query, description: Seconds since 1970; 13 weeks ago by default, schema: { type: integer } }
        - { name: to_s, in: query, description: Now by default, schema: { type: integer } }
      responses:
        '200':
          description: The report
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TermReport' }
        default: { $ref: '#/components/responses/Error' }
  /groups/{id}/worksheets:
    post:
      summary: The positions of some work or of an assignment, with their key, for a leader. Nothing is stored.
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WorksheetWish' }
      responses:
        '200':
          description: The worksheet
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Worksheet' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}:
    patch:
      summary: Change the title or the due date, as a leader. Those who have not finished are told again.
      parameters:
        - { $ref: '#/components/parameters/Id' }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { title: { type: string, maxLength: 100 }, due_at_s: { type: integer } } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Delete it with all its marks, as a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/marks:
    get:
      summary: Who has done how much, for a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: The marks
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AssignmentMarks' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/marks/{member}:
    get:
      summary: Every move that a pupil tried, for a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: member, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: The work
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PupilMarks' }
        default: { $ref: '#/components/responses/Error' }
  /assignments/{id}/csv:
    get:
      summary: A row for each pupil and exercise, with the moves tried, for a leader
      parameters:
        - { $ref: '#/components/parameters/Id' }
      responses:
        '200':
          description: The file
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    Work:
      type: object
      description: Exactly one of these
      properties:
        puzzles: { type: object, properties: { count: { type: integer, minimum: 1, maximum: 50, default: 10 }, theme: { type: string }, rating: { type: integer, description: 'Each pupil''s own by default' } } }
        study: { type: object, required: [id], properties: { id: { type: string }, chapters: { type: array, items: { type: string } } }, description: 'Each chapter''s main line, for the side that it faces' }
        positions: { type: array, maxItems: 200, items: { $ref: '#/components/schemas/OwnPosition' } }
        repertoire: { type: object, required: [id], properties: { id: { type: string }, chapters: { type: array, items: { type: string } }, color: { type: string, enum: [white, black] } }, description: 'Each position of a study in which that side has a move' }
        drills: { type: object, properties: { count: { type: integer, minimum: 1, maximum: 50, default: 10 } } }
        mistakes: { type: object, required: [cause], properties: { cause: { type: string }, count: { type: integer, minimum: 1, maximum: 50, default: 10 } } }
        game: { type: object, required: [bot], properties: { bot: { type: string }, fen: { type: string }, color: { type: string, enum: [white, black], description: 'The side to move by default' } } }
        course: { type: object, properties: { lessons: { type: array, items: { type: string }, description: 'Ids of GET /course; all by default' } } }
        endings: { type: object, required: [ids], properties: { ids: { type: array, items: { type: string }, description: 'Of the site''s own, from GET /endings' } } }
    OwnPosition:
      type: object
      required: [fen, solution]
      properties:
        fen: { type: string }
        solution: { type: string, description: 'Both sides'' moves, in SAN or UCI' }
        name: { type: string, maxLength: 100 }
    NewAssignment:
      allOf:
        - { $ref: '#/components/schemas/Work' }
        - type: object
          required: [title]
          properties:
            title: { type: string, maxLength: 100 }
            due_at_s: { type: integer, description: 'Seconds since 1970; a week from now by default' }
            pupils: { type: array, items: { type: string }, description: 'User ids; everyone by default' }
    WorksheetWish:
      allOf:
        - { $ref: '#/components/schemas/Work' }
        - type: object
          properties:
            assignment: { type: string, description: 'In place of work' }
    WorkKind: { type: string, enum: [puzzles, study, positions, repertoire, drills, mistakes, game, course, endings] }
    Assignment:
      type: object
      required: [id, group_id, title, kind, size, due_at, fen, personal]
      properties:
        id: { type: string }
        group_id: { type: string }
        title: { type: string }
        kind: { $ref: '#/components/schemas/WorkKind' }
        size: { type: integer }
        due_at: { type: string }
        fen: { type: [string, 'null'], description: 'Where its game starts' }
        personal: { type: boolean, description: 'Each pupil has different positions' }
    Mark:
      type: object
      required: [state, size, done, solved, spent_s]
      properties:
        state: { type: string, enum: [new, begun, overdue, done, late] }
        size: { type: integer }
        done: { type: integer }
        solved: { type: integer, description: 'With no wrong move and no hint' }
        spent_s: { type: integer }
        result: { type: [string, 'null'], enum: [won, drawn, lost, null] }
    MemberProgress:
      type: object
      required: [user_id, name, username, assigned, finished, overdue, done, solved, spent_s]
      properties:
        user_id: { type: string }
        name: { type: string }
        username: { type: string }
        assigned: { type: integer }
        finished: { type: integer }
        overdue: { type: integer }
        done: { type: integer, description: 'Exercises' }
        solved: { type: integer }
        spent_s: { type: integer }
    GroupProgress:
      type: object
      required: [assignments, members]
      properties:
        assignments: { type: array, items: { allOf: [{ $ref: '#/components/schemas/Assignment' }, { type: object, required: [pupils, finished], properties: { pupils: { type: integer }, finished: { type: integer } } }] } }
        members: { type: array, items: { $ref: '#/components/schemas/MemberProgress' } }
    PupilMark:
      allOf:
        - { $ref: '#/components/schemas/Mark' }
        - type: object
          required: [user_id, name]
          properties:
            user_id: { type: string }
            name: { type: string }
    AssignmentMarks:
      allOf:
        - { $ref: '#/components/schemas/Assignment' }
        - type: object
          required: [pupils, tasks, items]
          properties:
            pupils: { type: array, items: { $ref: '#/components/schemas/PupilMark' } }
            tasks: { type: array, items: { type: object, required: [place, fen, name, done, solved], properties: { place: { type: integer }, fen: { type: string }, name: { type: [string, 'null'] }, done: { type: integer }, solved: { type: integer } } }, description: 'Those that all share' }
            items: { type: array, items: { type: object, required: [id, done, solved], properties: { id: { type: string }, done: { type: integer }, solved: { type: integer } } }, description: 'Its lessons or endings' }
    ItemMark:
      type: object
      description: A lesson of the course, or an ending
      required: [id, place, outcome, spent_s]
      properties:
        id: { type: string }
        place: { type: integer }
        outcome: { type: [string, 'null'], enum: [solved, helped, null] }
        spent_s: { type: integer }
    TaskCard:
      type: object
      required: [name, fen, solution, also]
      properties:
        name: { type: [string, 'null'] }
        fen: { type: string, description: 'The solver is to move' }
        solution: { type: array, items: { type: string }, description: 'In SAN' }
        also: { type: array, items: { type: string }, description: 'Other first moves that solve it' }
    Worksheet:
      type: object
      required: [tasks]
      properties:
        tasks: { type: array, items: { $ref: '#/components/schemas/TaskCard' } }
    HomeworkTry:
      type: object
      required: [san, ply, right, at_s]
      properties:
        san: { type: string }
        ply: { type: integer, description: 'From the solver''s first move, which is 0' }
        right: { type: boolean }
        at_s: { type: integer, description: 'The time spent on the exercise so far' }
    HomeworkGame:
      type: object
      required: [result, moves]
      properties:
        result: { type: string, enum: [won, drawn, lost] }
        moves: { type: array, items: { type: string }, description: 'In SAN' }
    TaskMark:
      type: object
      required: [place, card, tries, hinted, outcome, spent_s]
      properties:
        place: { type: integer }
        card: { $ref: '#/components/schemas/TaskCard' }
        tries: { type: array, items: { $ref: '#/components/schemas/HomeworkTry' } }
        hinted: { type: boolean }
        outcome: { type: [string, 'null'], enum: [solved, helped, shown, null], description: '`helped` is solved after a wrong move or a hint' }
        spent_s: { type: integer }
    PupilMarks:
      type: object
      required: [game_id, game, tasks, items]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/ItemMark' } }
        game_id: { type: [string, 'null'] }
        game: { oneOf: [{ $ref: '#/components/schemas/HomeworkGame' }, { type: 'null' }] }
        tasks: { type: array, items: { $ref: '#/components/schemas/TaskMark' } }
    ClassMistake:
      type: object
      required: [cause, errors, pupils, positions]
      properties:
        cause: { type: string, description: 'A Reason''s code' }
        errors: { type: integer }
        pupils: { type: array, items: { type: object, required: [user_id, name, errors], properties: { user_id: { type: string }, name: { type: string }, errors: { type: integer } } } }
        positions: { type: array, items: { type: object, required: [fen, name, mistake], properties: { fen: { type: string }, name: { type: string }, mistake: { $ref: '#/components/schemas/Mistake' } } }, description: 'Up to twelve' }
    ClassMistakes:
      type: object
      required: [causes]
      properties:
        causes: { type: array, items: { $ref: '#/components/schemas/ClassMistake' } }
    TermMark:
      allOf:
        - { $ref: '#/components/schemas/Mark' }
        - type: object
          required: [id, title, kind, due_at]
          properties:
            id: { type: string }
            title: { type: string }
            kind: { $ref: '#/components/schemas/WorkKind' }
            due_at: { type: string }
    TermReport:
      type: object
      required: [name, months, ratings, homework, causes]
      properties:
        name: { type: string }
        months: { type: array, items: { type: object, required: [month, games, won, accuracy, puzzles, solved], properties: { month: { type: string }, games: { type: integer }, won: { type: integer }, accuracy: { type: [integer, 'null'] }, puzzles: { type: integer }, solved: { type: integer } } } }
        ratings: { type: array, items: { type: object, required: [pool, before, after], properties: { pool: { type: string }, before: { type: integer }, after: { type: integer } } } }
        homework: { type: array, items: { $ref: '#/components/schemas/TermMark' } }
        causes: { type: array, items: { type: object, required: [cause, errors], properties: { cause: { type: string }, errors: { type: integer } } } }
