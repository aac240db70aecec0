paths:
  /diagnosis:
    get:
      summary: The three habits that cost me most
      description: Of the latest 1,000 of my games that the filters find, and the latest 300 reviews among them.
      parameters: [{ $ref: '#/components/parameters/GameFilters' }]
      responses:
        '200':
          description: The diagnosis
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Diagnosis' }
        default: { $ref: '#/components/responses/Error' }
  /diagnosis/reviews:
    post:
      summary: Queue quick reviews of the latest 60 of my games that the filters find, those that I did not win first
      parameters: [{ $ref: '#/components/parameters/GameFilters' }]
      responses:
        '200':
          description: Games that have a review, or one under way, are passed over
          content:
            application/json:
              schema:
                type: object
                required: [queued]
                properties: { queued: { type: integer } }
        default: { $ref: '#/components/responses/Error' }
  /diagnosis/rating:
    get:
      summary: The rating at which I played my last 20 games, told from the moves alone
      responses:
        '200':
          description: The estimate
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PlayedRating' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    Habit:
      type: string
      description: docs/diagnosis.md defines each.
      enum:
        - flag
        - time_trouble
        - haste
        - lost_pieces
        - converting
        - saving
        - openings
        - middlegames
        - endgames
        - opening_errors
        - middlegame_errors
        - endgame_errors
        - loose_pieces
        - threats
        - forks
        - pins
        - discoveries
        - combinations
        - missed_material
        - king_safety
        - missed_attacks
        - development
        - piece_play
        - technique
        - opening_line
        - repeated_error
    HabitCount:
      type: object
      description: For `opening_line`, chances and events are half points at stake and half points dropped.
      required: [games, chances, events, games_with_events, expected]
      properties:
        games: { type: integer, description: That gave a chance }
        chances: { type: integer, description: How often it could have happened }
        events: { type: integer, description: How often it did }
        games_with_events: { type: integer }
        expected: { type: number, description: The events of a player of my rating who had the same chances }
    HabitMoment:
      type: object
      required: [game_id, ply, san, color, variant, fen, playable]
      properties:
        game_id: { type: string }
        ply: { type: integer, description: From 0 }
        san: { type: string }
        color: { type: string, enum: [white, black], description: Mine }
        variant: { type: string, enum: [standard, chess960] }
        fen: { type: string, description: After the move }
        playable: { type: boolean, description: Whether I could play on from there }
    HabitLine:
      type: [object, 'null']
      description: For a habit about one move, the moves from the start, of which it is the last.
      required: [color, san, uci, fen, opening, better]
      properties:
        color: { type: string, enum: [white, black] }
        san: { type: array, items: { type: string } }
        uci: { type: array, items: { type: string } }
        fen: { type: string, description: After the move }
        opening: { $ref: '#/components/schemas/OpeningName' }
        better:
          type: [object, 'null']
          description: For `repeated_error`, the engine's choice and a game whose review shows it
          required: [san, game_id]
          properties: { san: { type: string }, game_id: { type: string } }
    Weakness:
      type: object
      required: [habit, standing, points, peer_points, trend, theme, reasons, all, earlier, later, line, game_ids, moments]
      properties:
        habit: { $ref: '#/components/schemas/Habit' }
        standing:
          type: string
          enum: [worse, usual, better]
          description: Against players of my rating; `usual` unless the difference is beyond luck.
        points: { type: number, description: What it costs in 100 games }
        peer_points:
          type: [number, 'null']
          description: What it would at their rate; null where `points` counts only what I drop beyond them.
        trend: { type: string, enum: [unknown, steady, better, worse], description: From `earlier` to `later` }
        theme: { type: [string, 'null'], description: Of the puzzles that train it }
        reasons: { type: [string, 'null'], description: 'The codes of the reasons that it gathers, with commas between them' }
        all: { $ref: '#/components/schemas/HabitCount' }
        earlier: { $ref: '#/components/schemas/HabitCount' }
        later: { $ref: '#/components/schemas/HabitCount' }
        line: { $ref: '#/components/schemas/HabitLine' }
        game_ids: { type: array, maxItems: 300, description: The latest games that show it, items: { type: string } }
        moments:
          type: array
          maxItems: 10
          description: The latest in which it cost something
          items: { $ref: '#/components/schemas/HabitMoment' }
    Diagnosis:
      type: object
      required: [games, least_games, reviewed, least_reviewed, unindexed, strength, weaknesses]
      properties:
        games: { type: integer }
        least_games: { type: integer, description: With fewer nothing is named }
        reviewed: { type: integer }
        least_reviewed: { type: integer, description: With fewer no cause of errors is named }
        unindexed: { type: integer, description: Games that were not searched yet }
        strength:
          type: object
          description: My rating, for the games whose tags give none
          required: [rating, deviation, source]
          properties:
            rating: { type: integer }
            deviation: { type: integer }
            source: { type: string, enum: [unknown, level, site, tags, estimate] }
        weaknesses:
          type: array
          maxItems: 3
          description: Those that are `worse` come first, and then the costliest.
          items: { $ref: '#/components/schemas/Weakness' }
    PlayedRating:
      type: object
      required: [games, least_games, pending, estimate]
      properties:
        games: { type: integer }
        least_games: { type: integer }
        pending: { type: boolean, description: 'Some of the games are still being read, so ask again' }
        estimate:
          type: [object, 'null']
          required: [rating, deviation]
          properties:
            rating: { type: integer, description: On the scale of Lichess }
            deviation: { type: integer, description: One standard deviation }
