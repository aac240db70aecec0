paths:
  /tournaments:
    get:
      summary: Up to 500 of the site's and my groups' tournaments, unfinished ones first
      parameters: [{ name: group, in: query, description: Only this group's, schema: { type: string } }]
      responses:
        '200':
          description: The tournaments, and the groups for which I may make one
          content:
            application/json:
              schema:
                type: object
                required: [tournaments, led_groups]
                properties:
                  tournaments: { type: array, items: { $ref: '#/components/schemas/TournamentCard' } }
                  led_groups: { type: array, items: { type: object, required: [id, name], properties: { id: { type: string }, name: { type: string } } } }
        default: { $ref: '#/components/responses/Error' }
    post:
      summary: Make a tournament
      description: An admin makes one for the site or any group, and a leader for their own. A group's are seen by its people; the site's by everyone signed in, and no protected account can enter those. The body may be 1 MB.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewTournament' }
      responses:
        '201':
          description: Made
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties:
                  id: { type: string }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}:
    get:
      summary: A tournament with its standings and boards
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The tournament
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Tournament' }
        default: { $ref: '#/components/responses/Error' }
    patch:
      summary: Change its settings, as its organiser
      description: Once it has begun, `double`, `league`, `bot`, `starts_at` and, online, `rated` stay as they are. It also starts a clock that a problem had stopped.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TournamentSettings' }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Delete it, as its organiser; its games stay in their players' archives
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/end:
    post:
      summary: Make the latest round the last, or end an arena now
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/version:
    get:
      summary: Whether it has changed, cheaply enough to ask every few seconds
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: Its version
          content:
            application/json:
              schema:
                type: object
                required: [version, check_in_open]
                properties:
                  version: { type: integer }
                  check_in_open: { type: boolean }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/log:
    get:
      summary: The last 2,000 changes, newest first, for its organisers
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The log
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: { type: array, items: { $ref: '#/components/schemas/TournamentChange' } }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/live:
    get:
      summary: The positions of the leaders' online games, 24 at most
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The boards
          content:
            application/json:
              schema:
                type: object
                required: [boards]
                properties:
                  boards: { type: array, items: { $ref: '#/components/schemas/LiveBoard' } }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/highlights:
    get:
      summary: Its best game, biggest upset and best move so far
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: Each is null until there is one
          content:
            application/json:
              schema:
                type: object
                required: [best_game, upset, best_move]
                properties:
                  best_game: { oneOf: [{ $ref: '#/components/schemas/TournamentHighlight' }, { type: 'null' }] }
                  upset: { oneOf: [{ $ref: '#/components/schemas/TournamentHighlight' }, { type: 'null' }] }
                  best_move: { oneOf: [{ $ref: '#/components/schemas/TournamentHighlight' }, { type: 'null' }] }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/trf:
    get:
      summary: FIDE's tournament report file; only organisers get dates of birth and the pairs kept apart
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The file
          content: { text/plain: {} }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/csv:
    get:
      summary: The crosstable
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The file
          content: { text/csv: {} }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/pgn:
    get:
      summary: Its finished games
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200':
          description: The file
          content: { application/x-chess-pgn: {} }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants:
    post:
      summary: Enter myself or, as its organiser, `players`
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players: { type: array, items: { $ref: '#/components/schemas/Newcomer' } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants/file:
    post:
      summary: Enter the players of a list, a CSV or a TRF file of up to 4 MB
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: encoding, in: query, schema: { type: string } }
        - { name: rounds, in: query, description: False leaves out a TRF file's rounds, schema: { type: boolean } }
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants/{entrant}:
    patch:
      summary: Check in, withdraw, pause or return; an organiser may also correct a name or rating
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                present: { type: boolean }
                name: { type: string }
                rating: { type: integer }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Remove a player who has not been paired
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants/{entrant}/tiebreaks:
    get:
      summary: How a player's tie-breaks came about
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
      responses:
        '200':
          description: The parts
          content:
            application/json:
              schema:
                type: object
                required: [parts, cut_round]
                properties:
                  parts: { type: array, items: { type: array, items: { type: number } }, description: 'For each tie-break, what each round adds' }
                  cut_round: { type: [integer, 'null'], description: 'The round that BH/C1 leaves out' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants/{entrant}/byes/{round}:
    put:
      summary: Give a player a bye in a round of a Swiss, or with null take it back
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
        - { $ref: '#/components/parameters/Round' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bye]
              properties:
                bye: { oneOf: [{ $ref: '#/components/schemas/Bye' }, { type: 'null' }] }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/entrants/{entrant}/apart/{other}:
    put:
      summary: Keep two players from being paired
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
        - { name: other, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Let them be paired again
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Entrant' }
        - { name: other, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds:
    post:
      summary: Pair the next round, or begin an arena
      description: It is 422 `no_legal_pairing` when the rules allow none; a Swiss can then be paired by hand with `boards`. The daemon pairs a Swiss of over 200 players, and if that takes 55 seconds the reply is 202 with no boards.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                round: { type: integer, description: 'The round that I mean; any other is 409' }
                boards: { type: array, items: { type: object, required: [white], properties: { white: { type: integer }, black: { type: [integer, 'null'] } } } }
      responses:
        '2XX':
          description: The round, with a bye last
          content:
            application/json:
              schema:
                type: object
                required: [round, boards]
                properties:
                  round: { type: integer }
                  boards: { type: array, items: { $ref: '#/components/schemas/TournamentBoard' } }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds/{round}:
    delete:
      summary: Unpair the latest round; its results go to the log
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds/{round}/swap:
    post:
      summary: Make two players change places, by their pairing numbers
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [one, other]
              properties:
                one: { type: integer }
                other: { type: integer }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds/{round}/boards/{board}:
    put:
      summary: Enter, correct or with null clear a result
      description: Where `self_report` is on, a player's report counts once the opponent's agrees.
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
        - { $ref: '#/components/parameters/Board' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [result]
              properties:
                result: { oneOf: [{ $ref: '#/components/schemas/BoardResult' }, { type: 'null' }] }
      responses:
        '200':
          description: The board
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TournamentBoard' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds/{round}/boards/{board}/game:
    post:
      summary: Play a board online
      description: An organiser starts it at once. In a league it starts when both players have asked within ten minutes.
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
        - { $ref: '#/components/parameters/Board' }
      responses:
        '200':
          description: The board
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TournamentBoard' }
        default: { $ref: '#/components/responses/Error' }
  /tournaments/{id}/rounds/{round}/boards/{board}/scoresheet:
    get:
      summary: A board's typed-in moves
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
        - { $ref: '#/components/parameters/Board' }
      responses:
        '200':
          description: The scoresheet
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Scoresheet' }
        default: { $ref: '#/components/responses/Error' }
    put:
      summary: Type in a scoresheet, as an organiser or, if it has none, as its player
      description: An empty text removes it.
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { $ref: '#/components/parameters/Round' }
        - { $ref: '#/components/parameters/Board' }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: { type: string, maxLength: 8000 }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /scoresheets/check:
    post:
      summary: Read typed moves, and suggest what was meant where one is illegal
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: { type: string, maxLength: 8000 }
      responses:
        '200':
          description: The moves that can be played
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Scoresheet' }
        default: { $ref: '#/components/responses/Error' }
  /club-ratings:
    get:
      summary: A rating list
      parameters:
        - { name: group, in: query, description: Without it the site's, schema: { type: string } }
        - { name: player, in: query, description: Whose history to give, schema: { type: string } }
      responses:
        '200':
          description: The list, strongest first
          content:
            application/json:
              schema:
                type: object
                required: [players, history, organiser]
                properties:
                  players: { type: array, items: { $ref: '#/components/schemas/ClubPlayer' } }
                  history: { type: array, items: { $ref: '#/components/schemas/ClubGame' } }
                  organiser: { type: boolean }
        default: { $ref: '#/components/responses/Error' }
  /club-ratings/csv:
    get:
      summary: A rating list as a spreadsheet
      parameters: [{ name: group, in: query, description: Without it the site's, schema: { type: string } }]
      responses:
        '200':
          description: The file
          content: { text/csv: {} }
        default: { $ref: '#/components/responses/Error' }
  /club-ratings/{id}:
    patch:
      summary: Set a player's starting rating or name, as an organiser
      parameters:
        - { $ref: '#/components/parameters/Id' }
        - { name: group, in: query, description: Without it the site's, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start_rating]
              properties:
                start_rating: { type: integer }
                name: { type: string }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
components:
  parameters:
    Entrant: { name: entrant, in: path, required: true, schema: { type: string } }
    Round: { name: round, in: path, required: true, description: From 1, schema: { type: integer } }
    Board: { name: board, in: path, required: true, description: From 1, schema: { type: integer } }
  schemas:
    TournamentFormat: { type: string, enum: [swiss, round_robin, arena] }
    TournamentVenue: { type: string, enum: [board, online] }
    TournamentStatus: { type: string, enum: [open, running, finished] }
    Tiebreak: { type: string, enum: [BH/C1, BH, SB, WIN, PS, DE] }
    Bye: { type: string, enum: [zero, half, full] }
    BoardResult: { type: string, enum: [1-0, 0-1, 1/2-1/2, +-, -+, '--', 0-0, 1/2-0, 0-1/2, bye, rest], description: '`+` and `-` are a forfeit''s. The site alone gives `bye`, which scores a point, and a round robin''s `rest`' }
    TournamentSettings:
      type: object
      properties:
        name: { type: string, maxLength: 80 }
        rounds: { type: integer, description: 'Of a Swiss, up to 99; 0 leaves it open' }
        double: { type: boolean, description: 'A round robin in two cycles' }
        league: { type: boolean, description: 'A round robin whose rounds do not wait for each other' }
        rated: { type: boolean, description: 'Over the board for the rating list, online for the site''s ratings; true unless there is a bot' }
        self_report: { type: boolean }
        clock: { $ref: '#/components/schemas/Clock' }
        bot: { type: [string, 'null'], description: 'Fills an odd seat' }
        minutes: { type: integer, description: 'Of an arena, up to 720' }
        break_s: { type: [integer, 'null'], description: 'Seconds from a round''s end, or in a league its start, to the next; null leaves that to the organiser' }
        starts_at: { type: [string, 'null'], description: 'Online, it then begins by itself' }
        tiebreaks: { type: array, items: { $ref: '#/components/schemas/Tiebreak' } }
    NewTournament:
      allOf:
        - { $ref: '#/components/schemas/TournamentSettings' }
        - type: object
          required: [name, format, venue]
          properties:
            name: { type: string }
            format: { $ref: '#/components/schemas/TournamentFormat' }
            venue: { $ref: '#/components/schemas/TournamentVenue' }
            group_id: { type: string, description: 'Someone who leads one group may leave it out' }
            first_color: { type: string, enum: [white, black], description: 'Player 1''s in the first round' }
            players: { type: array, items: { $ref: '#/components/schemas/Newcomer' } }
    Newcomer:
      type: object
      properties:
        name: { type: string, description: 'Online it is a username' }
        username: { type: string }
        rating: { type: integer, description: 'Up to 4000' }
        title: { type: string }
    TournamentCard:
      type: object
      required: [id, name, format, venue, status, rounds, rounds_paired, group_id, group_name, starts_at, entrant_count, entered]
      properties:
        id: { type: string }
        name: { type: string }
        format: { $ref: '#/components/schemas/TournamentFormat' }
        venue: { $ref: '#/components/schemas/TournamentVenue' }
        status: { $ref: '#/components/schemas/TournamentStatus' }
        rounds: { type: integer }
        rounds_paired: { type: integer }
        group_id: { type: [string, 'null'] }
        group_name: { type: [string, 'null'] }
        starts_at: { type: [string, 'null'] }
        entrant_count: { type: integer }
        entered: { type: boolean }
    Tournament:
      type: object
      required: [id, name, format, venue, status, rounds, rounds_paired, group_id, group_name, starts_at, version, double, league, rated, self_report, clock, bot, minutes, break_s, tiebreaks, check_in_open, due_in_ms, problem, organiser, me, entrants, boards, apart]
      properties:
        id: { type: string }
        name: { type: string }
        format: { $ref: '#/components/schemas/TournamentFormat' }
        venue: { $ref: '#/components/schemas/TournamentVenue' }
        status: { $ref: '#/components/schemas/TournamentStatus' }
        rounds: { type: integer }
        rounds_paired: { type: integer }
        group_id: { type: [string, 'null'] }
        group_name: { type: [string, 'null'] }
        starts_at: { type: [string, 'null'] }
        version: { type: integer }
        double: { type: boolean }
        league: { type: boolean }
        rated: { type: boolean }
        self_report: { type: boolean }
        clock: { $ref: '#/components/schemas/Clock' }
        bot: { type: [string, 'null'] }
        minutes: { type: integer }
        break_s: { type: [integer, 'null'] }
        tiebreaks: { type: array, items: { $ref: '#/components/schemas/Tiebreak' } }
        check_in_open: { type: boolean }
        due_in_ms: { type: [integer, 'null'], description: 'Until the clock pairs the next round or ends the arena' }
        problem: { type: [string, 'null'], description: 'The error code that stopped the clock' }
        organiser: { type: boolean }
        me: { type: [integer, 'null'], description: 'My pairing number' }
        entrants: { type: array, items: { $ref: '#/components/schemas/Entrant' }, description: 'The leader first' }
        boards: { type: array, items: { $ref: '#/components/schemas/TournamentBoard' }, description: 'Of an arena, those in play' }
        apart: { type: array, items: { type: array, items: { type: integer } }, description: 'For organisers, by pairing number' }
    Entrant:
      type: object
      required: [id, number, name, rating, account, present, rank, points, tiebreaks, byes]
      properties:
        id: { type: string }
        number: { type: integer, description: 'The pairing number, which a late entry may change' }
        name: { type: [string, 'null'], description: 'Null when deleted or not mine to see' }
        rating: { type: integer, description: '0 for none' }
        title: { type: string }
        account: { type: boolean }
        bot: { type: string, description: 'Its id, if it is one' }
        present: { type: boolean }
        rank: { type: integer }
        points: { type: number }
        tiebreaks: { type: array, items: { type: number } }
        byes: { type: object, additionalProperties: { $ref: '#/components/schemas/Bye' }, description: 'By round' }
        scores: { type: array, items: { type: integer }, description: 'In an arena, the points of each game' }
        streak: { type: boolean }
    TournamentBoard:
      type: object
      required: [round, board, white, black, result]
      properties:
        round: { type: integer }
        board: { type: integer }
        white: { type: integer, description: 'A pairing number' }
        black: { type: [integer, 'null'], description: 'Null for the bye' }
        white_name: { type: [string, 'null'] }
        black_name: { type: [string, 'null'] }
        result: { oneOf: [{ $ref: '#/components/schemas/BoardResult' }, { type: 'null' }] }
        game_id: { type: string }
        live: { type: boolean }
        has_sheet: { type: boolean }
        ready: { type: integer, description: 'Who waits to play it online' }
        reports: { type: array, items: { oneOf: [{ $ref: '#/components/schemas/BoardResult' }, { type: 'null' }] }, description: 'White''s and Black''s' }
    LiveBoard:
      type: object
      required: [game_id, white, black, fen]
      properties:
        game_id: { type: string }
        white: { type: integer }
        black: { type: integer }
        fen: { type: string }
    TournamentHighlight:
      type: object
      required: [round, board, white, black, result, game_id, has_sheet]
      properties:
        round: { type: integer }
        board: { type: integer }
        white: { type: integer }
        black: { type: integer }
        result: { $ref: '#/components/schemas/BoardResult' }
        game_id: { type: [string, 'null'] }
        has_sheet: { type: boolean }
        accuracy: { type: number }
        gap: { type: integer, description: 'Of ratings' }
        ply: { type: integer }
        san: { type: string }
    TournamentChange:
      type: object
      required: [id, at, by, action, detail]
      properties:
        id: { type: string }
        at: { type: string }
        by: { type: [string, 'null'] }
        action: { type: string }
        detail: { $ref: '#/components/schemas/TournamentChangeDetail' }
    TournamentChangeDetail:
      type: object
      properties:
        round: { type: integer }
        board: { type: integer }
        count: { type: integer }
        entrant_id: { type: string }
        other_id: { type: string }
        result: { oneOf: [{ $ref: '#/components/schemas/BoardResult' }, { type: 'null' }] }
        before: { oneOf: [{ $ref: '#/components/schemas/BoardResult' }, { type: 'null' }] }
        bye: { oneOf: [{ $ref: '#/components/schemas/Bye' }, { type: 'null' }] }
        results: { type: array, items: { $ref: '#/components/schemas/TournamentChangeDetail' } }
    Scoresheet:
      type: object
      required: [plies]
      properties:
        plies: { type: array, items: { type: object, required: [san, uci, fen], properties: { san: { type: string }, uci: { type: string }, fen: { type: string } } } }
        game_id: { type: string, description: 'A copy that I may open' }
        fault:
          type: object
          required: [written, code, message, repairs]
          properties:
            written: { type: string }
            code: { type: string }
            message: { type: string }
            repairs: { type: array, items: { $ref: '#/components/schemas/ScoresheetRepair' } }
    ScoresheetRepair:
      type: object
      required: [ply, written, san, whole, text]
      properties:
        ply: { type: integer }
        written: { type: string }
        san: { type: string }
        whole: { type: boolean, description: 'Every move can then be played' }
        text: { type: string, description: 'The sheet with this change' }
    ClubPlayer:
      type: object
      required: [id, name, rating, start_rating, games]
      properties:
        id: { type: string }
        name: { type: string }
        rating: { type: integer }
        start_rating: { type: integer }
        games: { type: integer }
    ClubGame:
      type: object
      required: [tournament_id, tournament, round, at, opponent, points, before, after]
      properties:
        tournament_id: { type: string }
        tournament: { type: string }
        round: { type: integer }
        at: { type: string }
        opponent: { type: [string, 'null'] }
        points: { type: number }
        before: { type: integer }
        after: { type: integer }
    TournamentGamePush:
      type: object
      required: [type, tournament, game]
      properties:
        type: { const: tournament_game }
        tournament: { type: string }
        game: { type: string, description: 'A game of mine that has just begun, unless it is played by days' }
