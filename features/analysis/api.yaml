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
  /engine-lines:
    post:
      summary: Ask for the engine's best lines, and go on asking every two seconds while someone looks
      description: |
        The search deepens in short slices up to a cap, and stops five seconds after the last request. Each new depth
        is pushed on the live socket as `{"type":"engine_lines"}` with the fields of the reply. The engine works on a
        user's three latest positions. Refused with 403 to a player in a live game against a person. The body may
        be 128 kB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: '#/components/schemas/Line' }
                - type: object
                  properties:
                    lines: { type: integer, minimum: 1, maximum: 3, default: 3, description: A single line is for a gauge and ends sooner }
                    game: { type: string, description: 'The game that this is for. While it is being played, it must be offline and unrated.' }
      responses:
        '200':
          description: What is known so far
          content:
            application/json:
              schema: { $ref: '#/components/schemas/EngineLines' }
        default: { $ref: '#/components/responses/Error' }
  /engine-lines/{id}:
    delete:
      summary: Stop a search now; what it found is kept for ten minutes
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /analysis/tree:
    post:
      summary: Read the first game of a PGN text, with its variations. Nothing is stored.
      description: The body may be 1 MB, and the game may hold 10,000 moves in all. A fault is named with its line.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [pgn], properties: { pgn: { type: string } } }
      responses:
        '200': { $ref: '#/components/responses/Tree' }
        default: { $ref: '#/components/responses/Error' }
  /analysis/pgn:
    post:
      summary: Write a tree as PGN. Nothing is stored.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TreeDraft' }
      responses:
        '200':
          description: The text
          content:
            application/json:
              schema: { type: object, required: [pgn], properties: { pgn: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
  /analyses:
    post:
      summary: Save a tree
      description: >-
        When its main line is that of `game`, it replaces my notes on that game; the game itself never changes.
        Otherwise its main line becomes a game of mine, as an import would, and the tree is added to my notes on that.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - { $ref: '#/components/schemas/TreeDraft' }
                - { type: object, properties: { game: { type: string } } }
      responses:
        '200':
          description: The game that it is kept with
          content:
            application/json:
              schema: { type: object, required: [game], properties: { game: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/analysis:
    get:
      summary: A game's tree with my notes, which are mine alone
      security: [{}, { session: [] }]
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The tree
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Tree' }
                  - { type: object, required: [version], properties: { version: { type: integer, description: 0 while I have no notes } } }
        default: { $ref: '#/components/responses/Error' }
    patch:
      summary: Edit my notes on a game that is over. Its own moves stay the main line.
      description: The body may be 1 MB, and the tree may hold 10,000 moves.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TreeEdits' }
      responses:
        '200': { $ref: '#/components/responses/SavedTree' }
        default: { $ref: '#/components/responses/Error' }
components:
  responses:
    SavedTree:
      description: It is stored
      content:
        application/json:
          schema:
            type: object
            required: [version]
            properties:
              version: { type: integer }
              tree: { $ref: '#/components/schemas/Tree', description: 'Only when PGN holds it otherwise than it was sent, as when two comments that touch become one' }
    Tree:
      description: The tree
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Tree' }
  schemas:
    EngineLines:
      type: object
      required: [id, done, depth, lines]
      properties:
        id: { type: string }
        done: { type: boolean, description: Whether the search has reached its cap }
        depth: { type: integer, description: 0 until there are lines }
        lines:
          type: array
          description: The best first
          items:
            type: object
            required: [score, moves, san]
            properties:
              score: { $ref: '#/components/schemas/Evaluation' }
              moves: { type: array, items: { type: string } }
              san: { type: array, items: { type: string } }
    NotesPush:
      type: object
      description: My notes on a game have changed
      required: [type, game, version]
      properties: { type: { const: notes }, game: { type: string }, version: { type: integer } }
    TreeEdits:
      type: object
      description: They are applied in order, all or none. With a `version` that is not the stored one, the reply is 409.
      required: [version, edits]
      properties:
        version: { type: integer }
        edits: { type: array, items: { $ref: '#/components/schemas/TreeEdit' } }
    TreeEdit:
      type: object
      description: Changes one node. What it leaves out stays as it is.
      required: [at]
      properties:
        at: { type: array, items: { type: string }, description: 'The moves that lead to it. Where replies repeat a move, the second is like `e2e4+1`.' }
        from: { type: integer, description: 'The index of an earlier edit, at whose node `at` begins; by default it begins at the start' }
        replies: { type: array, maxItems: 256, items: { type: string }, description: 'All of them, the main one first. New ones are added, and those left out are deleted with all that follows.' }
        before: { type: string }
        comment: { type: string, description: 'Empty for none. Drawings are in it, as `[%csl Gd4][%cal Rf3d4]`.' }
        nags: { type: array, maxItems: 8, items: { type: integer, minimum: 0, maximum: 255 } }
    TreeNotes:
      type: object
      required: [parent]
      properties:
        parent: { type: integer, description: "The index of the move before, which stands earlier in the list, or -1. Of a move's replies, the first is the main one." }
        before: { type: string, description: A comment that leads up to the move }
        comment: { type: string }
        nags: { type: array, maxItems: 8, items: { type: integer, minimum: 0, maximum: 255 } }
    TreeHead:
      type: object
      required: [variant, fen, tags]
      properties:
        variant: { type: string, description: '`standard` or `chess960`' }
        fen: { type: string, description: The start }
        tags:
          type: array
          maxItems: 256
          items: { type: object, required: [name, value], properties: { name: { type: string }, value: { type: string } } }
        comment: { type: string, description: Before the first move }
    TreeDraft:
      description: The body may be 1 MB, with 10,000 moves in all and variations 128 deep.
      allOf:
        - { $ref: '#/components/schemas/TreeHead' }
        - type: object
          required: [nodes]
          properties:
            nodes:
              type: array
              items:
                allOf:
                  - { $ref: '#/components/schemas/TreeNotes' }
                  - { type: object, required: [move], properties: { move: { type: string } } }
    Tree:
      allOf:
        - { $ref: '#/components/schemas/TreeHead' }
        - type: object
          required: [nodes, cut_variations, more_games]
          properties:
            nodes:
              type: array
              items:
                allOf:
                  - { $ref: '#/components/schemas/TreeNotes' }
                  - { type: object, required: [ply], properties: { ply: { $ref: '#/components/schemas/Ply' } } }
            cut_variations: { type: integer, description: 'Always 0: a variation that passes the turn does so with the move `0000`' }
            more_games: { type: boolean, description: Whether the text holds further games }
            faults:
              type: array
              description: Of pasted text, the first 20 notes that could not be read and are kept as comments
              items: { type: object, required: [message, move], properties: { message: { type: string }, move: { type: [string, 'null'] } } }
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
        half_moves: { type: array, items: { $ref: '#/components/schemas/HalfMove' }, description: In duplicate chess }
        ending:
          type: [string, 'null']
          description: What would end a game here
          enum: [checkmate, stalemate, insufficient_material, threefold, fifty_moves, null]
        result: { type: [string, 'null'], enum: ['1-0', '0-1', '1/2-1/2', null] }
        opening: { $ref: '#/components/schemas/Opening' }
