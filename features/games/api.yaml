paths:
  /bots:
    get:
      summary: The bots that play a variant, weakest first
      security: []
      parameters: [{ name: variant, in: query, schema: { type: string, default: standard } }]
      responses:
        '200':
          description: The bots
          content:
            application/json:
              schema:
                type: object
                required: [bots]
                properties:
                  bots: { type: array, items: { $ref: '#/components/schemas/Bot' } }
        default: { $ref: '#/components/responses/Error' }
  /games:
    post:
      summary: Start a game against a bot, or with every seat at this device
      description: |
        One person may have 500 unfinished games. A game against a bot from `fen` or `moves` gets 403 while I am in a live
        game (`in_live_game`), or while a rated game between people stands near that position (`position_in_play`).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [opponent]
              properties:
                opponent:
                  type: object
                  properties:
                    bot: { type: string }
                    rating: { type: integer, description: 'For a bot with a `range`. Without it, that bot plays at the rating at which I should score half.' }
                    local: { type: boolean }
                color: { type: string, description: '`white`, `black`, a compass seat or `random`; the first seat by default' }
                variant: { type: string, default: standard }
                clock: { oneOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
                fen: { type: string, description: The position to start from }
                moves: { type: array, items: { type: string }, description: Moves already played from it (the body may be 128 kB) }
                names: { type: array, items: { type: string, maxLength: 40 }, description: 'For a local game, in seat order' }
                rated: { type: boolean, description: True by default for standard chess against a bot from the usual start; no other offline game is rated }
      responses:
        '201': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}:
    get:
      summary: A game of mine, or a public one
      security: [{ session: [] }, {}]
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /ongoing-games:
    get:
      summary: My unfinished games, those in which it is my turn first
      responses:
        '200': { $ref: '#/components/responses/GameCards' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/moves:
    post:
      summary: Play a move
      description: |
        The same move sent again succeeds and counts once. A stale one gets 409 with the game beside the error, as
        does one whose `version` is older than the position on the board. An illegal one gets 422 with a code that says why.
        A game is drawn when it reaches 6,000 plies.
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: since, in: query, description: Leave this many plies out of the reply's `plies`, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ply, move]
              properties:
                ply: { type: integer, description: The number of moves played so far }
                move: { type: string }
                version: { type: integer }
                think_ms: { type: integer, description: 'How long the turn lasted on the player''s own screen. The rest is lag, of which up to 500 ms a move is given back.' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/resign:
    post:
      summary: Resign; in a local game the seat to move does, unless one is named
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Seat' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/abort:
    post:
      summary: Call off a game before everyone has moved, or leave one that waits for players, which closes it if I am its host
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Seat' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/draw:
    post:
      summary: Offer a draw, agree to the one on offer, or decline or withdraw it
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Offer' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/takeback:
    post:
      summary: Take back my last move; a person must agree, a bot always does. Against a bot it makes the game unrated.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Offer' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/rematch:
    post:
      summary: Play again with the seats rotated; the new game's id appears as `rematch` once everyone agrees
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Offer' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/hint:
    post:
      summary: Ask for the engine's move, which arrives as `hint`. Offline only; it makes the game unrated.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Hint' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/pause:
    post:
      summary: Pause or resume an offline game that is untimed or unrated
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody: { $ref: '#/components/requestBodies/Pause' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        default: { $ref: '#/components/responses/Error' }
  /games/{id}/heartbeat:
    post:
      summary: Say that I am here, every 5 seconds while the game is open; a spectator only learns its version
      security: [{ session: [] }, {}]
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The game's version, and who is there
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Heartbeat' }
        default: { $ref: '#/components/responses/Error' }
components:
  requestBodies:
    Seat:
      content:
        application/json:
          schema:
            type: object
            properties:
              seat: { type: integer, description: 'Who acts, in a local game' }
    Offer:
      content:
        application/json:
          schema:
            type: object
            properties:
              accept: { type: boolean, default: true, description: False declines or withdraws }
              seat: { type: integer, description: 'Who acts, in a local game' }
              ply: { type: integer, description: 'The number of moves on my screen; when given and wrong, the reply is 409, so that a retry does not act twice' }
              version: { type: integer, description: 'The version on my screen. The reply is 409 if an offer has since been made, withdrawn or settled, or, for a takeback, if the position has changed.' }
    Hint:
      content:
        application/json:
          schema:
            type: object
            properties:
              version: { type: integer, description: 'The version on my screen; 409 if the position has changed since' }
    Pause:
      required: true
      content:
        application/json:
          schema: { type: object, required: [paused], properties: { paused: { type: boolean } } }
  responses:
    Game:
      description: The game
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Game' }
    GameCards:
      description: The games
      content:
        application/json:
          schema:
            type: object
            required: [games]
            properties:
              games: { type: array, items: { $ref: '#/components/schemas/GameCard' } }
  schemas:
    Bot:
      type: object
      required: [id, name, rating, tier]
      properties:
        id: { type: string }
        name: { type: string }
        rating: { type: integer, description: 'On the scale of Lichess''s blitz. With `range`, where the bot meets someone of whom nothing is known.' }
        tier: { type: integer, description: From 0 for the gentlest }
        range:
          type: object
          description: Only for the bot that plays at any rating
          required: [lowest, highest]
          properties: { lowest: { type: integer }, highest: { type: integer } }
    Clock:
      type: object
      description: '`initial` with `increment`; or, online only, `days` or `per_move` alone. The ranges are those of a new game, which an imported one may exceed.'
      properties:
        initial: { type: integer, description: '1 to 86,400 seconds' }
        increment: { type: integer, description: 0 to 600 seconds }
        days: { type: integer, description: 1 to 14 days for each move }
        per_move: { type: integer, description: '1 to 60 seconds for each move, after which the server moves; never rated' }
    PieceChange:
      type: object
      required: [board, piece, from, to]
      properties:
        board: { type: integer }
        piece: { type: string, description: Its FEN letter }
        from: { type: string }
        to: { type: [string, 'null'], description: Null when the piece is captured }
        becomes: { type: string, description: The FEN letter of the piece it is promoted to }
    Opening:
      type: [object, 'null']
      required: [eco, name, translations]
      properties:
        eco: { type: string }
        name: { type: string }
        translations: { type: object, description: 'The name by language, where its family has one', additionalProperties: { type: string } }
    Ply:
      type: object
      description: A move, with all that is needed to show it
      required: [uci, san, fen, check, changes]
      properties:
        uci: { type: string }
        san: { type: string }
        fen: { type: string, description: The position after it }
        check: { type: [string, 'null'], description: 'The square of the king to move next, when in check' }
        changes: { type: array, items: { $ref: '#/components/schemas/PieceChange' }, description: The piece that was picked up comes first }
        checked_boards: { type: array, items: { type: integer }, description: 'In duplicate chess, the boards on which a king is then in check' }
        clock_ms: { type: integer, description: 'For a played move, what its player had left' }
    Seat:
      type: object
      required: [name, clock_ms, score, color, user_id, deleted, bot, rating, provisional, rating_change]
      properties:
        name: { type: [string, 'null'], description: Null while the seat is empty }
        clock_ms: { type: [integer, 'null'], description: What is left at the moment of this reply }
        score: { type: [number, 'null'], description: '1, 0.5 or 0' }
        color: { type: string }
        user_id: { type: [string, 'null'], description: 'Who moves for this seat; in a local game, its owner for every seat' }
        deleted: { type: boolean, description: Whether the player's account has been deleted }
        bot: { type: [string, 'null'] }
        provisional: { type: boolean, description: Whether the rating is still too unsure to be shown }
        rating: { type: [integer, 'null'], description: Before the game }
        rating_change: { type: [integer, 'null'] }
    GameCard:
      type: object
      description: A game without its moves
      required: [id, version, variant, mode, status, seats, turn, ply_count, fen, last_move, result, ending, clock, clock_running, rated, public, paused, room, invited, created_at, played_on]
      properties:
        id: { type: string }
        version: { type: integer }
        variant: { type: string }
        mode: { type: string, enum: [bot, local, online, imported] }
        status: { type: string, enum: [waiting, playing, finished, aborted] }
        seats: { type: array, items: { $ref: '#/components/schemas/Seat' }, description: In playing order }
        turn: { type: integer, description: An index into `seats` }
        ply_count: { type: integer }
        fen: { type: string }
        last_move: { type: [string, 'null'] }
        result: { type: [string, 'null'], enum: ['1-0', '0-1', '1/2-1/2', null] }
        ending:
          type: [string, 'null']
          enum: [checkmate, stalemate, insufficient_material, threefold, fifty_moves, resignation, timeout, abandonment, agreement, move_limit, declined, forfeit, null]
          description: An aborted game has none, unless it is a challenge that was `declined`. An imported `forfeit` with no result is a double one.
        clock: { oneOf: [{ $ref: '#/components/schemas/Clock' }, { type: 'null' }] }
        clock_running: { type: boolean, description: 'Whether the clock of the seat to move runs, once `starts_in_ms` has passed' }
        rated: { type: boolean }
        forbidden: { type: array, description: What its rules do not allow, items: { type: string, enum: [draw, takeback, rematch, abort, claim] } }
        origin: { type: [object, 'null'], description: 'What made it, if its players did not', required: [kind], properties: { kind: { type: string }, id: { type: [string, 'null'] } } }
        public: { type: boolean }
        paused: { type: boolean }
        room: { type: [string, 'null'], description: 'The code that joins it, while it waits' }
        invited: { type: [string, 'null'], description: The name of the challenged player }
        created_at: { type: [string, 'null'], description: Null for an imported game with no date }
        played_on: { type: [string, 'null'], description: 'The date of an imported game, as far as it is known: `1998`, `1998-03` or `1998-03-09`' }
    Game:
      allOf:
        - { $ref: '#/components/schemas/GameCard' }
        - type: object
          required: [moves, legal, start_fen, start_check, start_turn, plies_from, plies, legal_plies, check, starts_in_ms, abort_in_ms, opening, offer, declined, declined_to, abortable, rematch, hint, hint_pending, bot_failed, bot_held, owner_id, owner_seat]
          properties:
            moves: { type: array, items: { type: string } }
            legal: { type: array, items: { type: string }, description: Empty unless the game is being played }
            start_fen: { type: string }
            start_check: { type: [string, 'null'] }
            start_turn: { type: integer }
            plies_from: { type: integer, description: How many plies are left out at the front of `plies` }
            plies: { type: array, items: { $ref: '#/components/schemas/Ply' } }
            legal_plies: { type: array, items: { $ref: '#/components/schemas/Ply' } }
            half_moves: { type: array, items: { $ref: '#/components/schemas/HalfMove' }, description: In duplicate chess }
            check: { type: [string, 'null'] }
            starts_in_ms: { type: integer, description: What is left of the countdown; a move may be played during it }
            abort_in_ms: { type: [integer, 'null'], description: 'Online, the time left for the seat to move to make its first move' }
            opening: { $ref: '#/components/schemas/Opening' }
            offer:
              type: [object, 'null']
              required: [kind, by, agreed]
              properties:
                kind: { type: string, enum: [draw, takeback, rematch] }
                by: { type: integer }
                agreed: { type: array, items: { type: integer }, description: 'The seats that have agreed, `by` among them' }
            declined: { type: [string, 'null'], enum: [draw, takeback, rematch, null], description: 'The offer last declined, until its maker moves again' }
            declined_to: { type: [integer, 'null'], description: The seat that made it }
            abortable: { type: boolean, description: Whether it may still be called off }
            rematch: { type: [string, 'null'] }
            hint: { type: [string, 'null'], description: 'The move suggested for this position, if one was asked for' }
            hint_pending: { type: boolean }
            bot_failed: { type: boolean, description: The engine has failed to give the bot's move; it is being tried again }
            bot_held: { type: boolean, description: 'The bot waits while a rated game between people stands near this position. Each heartbeat or read by the player looks again.' }
            owner_id: { type: [string, 'null'] }
            owner_seat: { type: [integer, 'null'], description: 'In an imported game, where one of its owner''s names played' }
    Heartbeat:
      type: object
      required: [version, present, claim_in_ms]
      properties:
        version: { type: integer }
        present: { type: array, items: { type: boolean }, description: For each seat }
        claim_in_ms: { type: [integer, 'null'], description: 'When another player has gone, the time until I may claim the game' }
