paths:
  /repertoires:
    get:
      summary: My repertoires, White's first
      responses:
        '200':
          description: The list
          content:
            application/json:
              schema: { type: object, required: [repertoires], properties: { repertoires: { type: array, items: { $ref: '#/components/schemas/RepertoireCard' } } } }
        default: { $ref: '#/components/responses/Error' }
    post:
      summary: Build a repertoire from what I usually play in my latest 5,000 games with a colour
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, color]
              properties:
                name: { type: string, maxLength: 100 }
                color: { $ref: '#/components/schemas/RepertoireColor' }
                depth: { type: integer, minimum: 1, maximum: 30, description: In moves; 10 by default }
      responses:
        '201':
          description: The new study
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/repertoire:
    get:
      summary: A study as a repertoire, mine or else its owner's. `not_a_repertoire` (422) when it is neither's.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The repertoire
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Repertoire' }
        default: { $ref: '#/components/responses/Error' }
    put:
      summary: Take any study that I can read as my repertoire for a colour, or with null for none
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { color: { oneOf: [{ $ref: '#/components/schemas/RepertoireColor' }, { type: 'null' }] } } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/repertoire/position:
    post:
      summary: What the repertoire has at the end of a line, from all its chapters
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/RepertoireLine' }
      responses:
        '200':
          description: The position
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RepertoirePosition' }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/repertoire/lines:
    post:
      summary: Add what a line has after its last known position, in the chapter that holds that position
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/RepertoireLine' }
      responses:
        '200':
          description: The chapter
          content:
            application/json:
              schema: { type: object, required: [chapter], properties: { chapter: { type: string } } }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/repertoire/sparring:
    post:
      summary: Start an unrated game, after this line, in which a bot plays the other side's moves and then its own
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { allOf: [{ $ref: '#/components/schemas/Line' }, { type: object, required: [bot], properties: { bot: { type: string } } }] }
      responses:
        '201':
          description: The game
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Game' }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/deviations:
    get:
      summary: Where each of my finished games with the repertoire's colour left it for good, newest first
      description: A game that ended inside the repertoire, or never reached it, is left out. The latest 100,000 are compared.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The deviations
          content:
            application/json:
              schema: { type: object, required: [deviations], properties: { deviations: { type: array, items: { $ref: '#/components/schemas/Deviation' } } } }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/departures:
    get:
      summary: The same, gathered by move, for the latest 50 moves
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The departures
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Departures' }
        default: { $ref: '#/components/responses/Error' }
  /studies/{id}/gaps:
    get:
      summary: The moves that the repertoire does not answer, commonest first, and those of mine that cost me most
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The gaps
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RepertoireGaps' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/departure:
    get:
      summary: Where a finished game of mine left the repertoire that it kept to longest
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The departure, or null
          content:
            application/json:
              schema: { type: object, required: [departure], properties: { departure: { oneOf: [{ $ref: '#/components/schemas/Departure' }, { type: 'null' }] } } }
        default: { $ref: '#/components/responses/Error' }
components:
  requestBodies:
    RepertoireLine:
      required: true
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Line' }
  schemas:
    RepertoireColor: { type: string, enum: [white, black] }
    RepertoireLine:
      type: object
      required: [variant, fen, moves, sans]
      properties:
        variant: { type: string }
        fen: { type: string, description: The start }
        moves: { type: array, items: { type: string } }
        sans: { type: array, items: { type: string } }
    RepertoireCounts:
      type: object
      description: The positions in which I move, without paused branches
      required: [due, new, learnt]
      properties:
        due: { type: integer }
        new: { type: integer }
        learnt: { type: integer }
    RepertoireCard:
      type: object
      required: [id, name, color, can_edit, move_count, due]
      properties:
        id: { type: string }
        name: { type: string }
        color: { $ref: '#/components/schemas/RepertoireColor' }
        can_edit: { type: boolean }
        move_count: { type: integer }
        due: { type: integer }
    Repertoire:
      type: object
      required: [id, name, color, mine, can_edit, positions, counts, start]
      properties:
        id: { type: string }
        name: { type: string }
        color: { $ref: '#/components/schemas/RepertoireColor' }
        mine: { type: boolean }
        can_edit: { type: boolean }
        positions: { type: integer }
        counts: { $ref: '#/components/schemas/RepertoireCounts' }
        start: { oneOf: [{ $ref: '#/components/schemas/RepertoireLine' }, { type: 'null' }], description: Null while it has no moves }
    RepertoirePosition:
      type: object
      required: [moves, known]
      properties:
        moves:
          type: array
          items:
            type: object
            required: [uci, san, paused, warning, counts]
            properties:
              uci: { type: string }
              san: { type: string }
              paused: { type: boolean }
              warning: { type: boolean, description: 'A move of mine that is marked ? or ?? beside one that is not' }
              counts: { $ref: '#/components/schemas/RepertoireCounts' }
        known:
          type: [object, 'null']
          description: Where the study has this position
          required: [chapter, line, counts]
          properties:
            chapter: { type: string }
            line: { $ref: '#/components/schemas/RepertoireLine' }
            counts: { $ref: '#/components/schemas/RepertoireCounts' }
    Deviation:
      type: object
      required: [game, ply, by]
      properties:
        game: { type: string }
        ply: { type: integer, description: The first move is 0 }
        by: { type: string, enum: [me, opponent] }
    Departure:
      allOf:
        - { $ref: '#/components/schemas/Deviation' }
        - type: object
          required: [study, can_edit, games, expected, known, line]
          properties:
            study: { type: string }
            can_edit: { type: boolean }
            games: { type: integer, description: That left by this move; `game` is the latest }
            expected: { type: array, items: { type: string }, description: The repertoire's moves there in SAN; none at the end of a line }
            known: { type: integer, description: How many moves of `line` are the repertoire's }
            line: { $ref: '#/components/schemas/RepertoireLine', description: 'By the study''s move order, up to my next move in the game' }
    Departures:
      type: object
      required: [games, lapses, surprises, departures]
      properties:
        games: { type: integer }
        lapses: { type: integer, description: Games that I left before the end of a line }
        surprises: { type: integer, description: Games that the opponent did }
        departures: { type: array, items: { $ref: '#/components/schemas/Departure' } }
    RepertoireGap:
      type: object
      required: [line, share, own_games, other_games, opening]
      properties:
        line: { $ref: '#/components/schemas/RepertoireLine' }
        share: { type: number, description: 'Of my games with this colour, from 0 to 1' }
        own_games: { type: integer }
        other_games: { type: integer }
        opening: { oneOf: [{ $ref: '#/components/schemas/OpeningName' }, { type: 'null' }] }
    CostlyMove:
      type: object
      required: [line, wins, draws, losses, review]
      properties:
        line: { $ref: '#/components/schemas/RepertoireLine' }
        wins: { type: integer }
        draws: { type: integer }
        losses: { type: integer }
        review:
          type: [object, 'null']
          description: The latest game in which it was reviewed, with its mean loss; null when only the results are poor
          required: [game, ply, loss]
          properties:
            game: { type: string }
            ply: { type: integer }
            loss: { type: number }
    RepertoireGaps:
      type: object
      required: [own_games, other_games, estimated_at, covered, gaps, ends, costly]
      properties:
        own_games: { type: integer }
        other_games: { type: integer, description: From the site's collections }
        estimated_at: { type: [integer, 'null'], description: 'The rating for which moves were estimated, where games were few' }
        covered: { type: [number, 'null'], description: The share of games that meet no gap before their line is over }
        gaps: { type: array, items: { $ref: '#/components/schemas/RepertoireGap' } }
        ends: { type: array, items: { $ref: '#/components/schemas/RepertoireGap' }, description: Moves that follow the end of a line }
        costly: { type: array, items: { $ref: '#/components/schemas/CostlyMove' } }
