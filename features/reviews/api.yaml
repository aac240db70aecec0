paths:
  /games/{id}/review:
    parameters:
      - $ref: '#/components/parameters/Id'
    get:
      summary: A game's review, or how far it has come
      description: Refused with 403 to a player in a live game against a person.
      security: [{}, { session: [] }]
      responses:
        '200':
          description: The review's state
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AnyReview' }
        default: { $ref: '#/components/responses/Error' }
    post:
      summary: Asks for a review of a finished game
      description: |
        Asking twice queues once. An effort greater than that of the review in hand starts a deeper one. A review that
        waits in bulk moves forward, and one that failed starts again. A user's reviews beyond 8 at once wait in bulk.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                effort:
                  $ref: '#/components/schemas/Effort'
                  description: When absent, any review will do, and a new one is `standard`.
      responses:
        '200':
          description: The review's state
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AnyReview' }
        default: { $ref: '#/components/responses/Error' }
    delete:
      summary: Cancels the review under way, and keeps any finished one
      description: For whoever asked for it, and for the game's players.
      responses:
        '200':
          description: The review's state
          content:
            application/json:
              schema: { $ref: '#/components/schemas/AnyReview' }
        default: { $ref: '#/components/responses/Error' }
components:
  schemas:
    Effort:
      type: string
      enum: [quick, standard, deep]
    Label:
      type: string
      enum: [brilliant, only_move, best, precise, sound, book, forced, inaccuracy, mistake, blunder]
    Phase:
      type: string
      enum: [opening, middlegame, endgame]
    Evaluation:
      type: object
      description: A position's worth, from White's side.
      required: [cp, mate, win]
      properties:
        cp: { type: [integer, 'null'], description: Centipawns; null when there is a mate. }
        mate:
          type: [integer, 'null']
          description: Moves until mate, negative when Black gives it, 0 when it stands on the board.
        win: { type: number, description: "White's win chance, 0-100." }
    Accuracy:
      type: object
      description: 0-100; null for a player who made no move.
      required: [white, black]
      properties:
        white: { type: [number, 'null'] }
        black: { type: [number, 'null'] }
    LabelCounts:
      type: object
      required: [brilliant, only_move, best, precise, sound, book, forced, inaccuracy, mistake, blunder, missed_chance]
      properties:
        brilliant: { type: integer }
        only_move: { type: integer }
        best: { type: integer }
        precise: { type: integer }
        sound: { type: integer }
        book: { type: integer }
        forced: { type: integer }
        inaccuracy: { type: integer }
        mistake: { type: integer }
        blunder: { type: integer }
        missed_chance: { type: integer, description: These are also counted under their own labels. }
    ReviewedMove:
      type: object
      required: [san, uci, color, label, loss, best, best_san, best_line, score, missed_chance, phase, reasons]
      properties:
        san: { type: string }
        uci: { type: string }
        color: { type: string, enum: [white, black] }
        label: { $ref: '#/components/schemas/Label' }
        loss: { type: number, description: "The fall in the player's win chance, in points." }
        best: { type: string, description: "The engine's choice, in UCI." }
        best_san: { type: string }
        best_line:
          type: array
          description: The engine's line from the position before the move, in UCI. It begins with `best`.
          items: { type: string }
        score:
          $ref: '#/components/schemas/Evaluation'
          description: After the move. The score before it, which is that of `best`, is the previous move's.
        missed_chance: { type: boolean }
        phase: { $ref: '#/components/schemas/Phase' }
        reasons:
          type: array
          description: Empty unless the move is an error, an only move or brilliant.
          items: { $ref: '#/components/schemas/Reason' }
        refutation:
          type: object
          description: >-
            Of an error that does not end the game: the move played and the opponent's best answer, followed until
            play is quiet.
          required: [line, san]
          properties:
            line: { type: array, description: In UCI., items: { type: string } }
            san: { type: array, items: { type: string } }
        peers:
          type: object
          description: >-
            Of an error or a rare find, in a finished review: what the model of human play expects of players of the
            mover's rating here.
          required: [rating, assumed, find, play]
          properties:
            rating: { type: integer, description: "The player's, to the nearest hundred from 700 to 2600." }
            assumed: { type: boolean, description: "The game gives the player none, so it is the opponent's, or else 1500." }
            find: { type: number, description: 'The share, 0-1, who play the best move or one about as good.' }
            play: { type: number, description: The share who play the move of the game. }
        rare: { const: true, description: Marks a good move where under a fifth of those players find one. }
    Review:
      type: object
      required: [accuracy, nodes, moves, start, phases, counts, effort, engine]
      properties:
        accuracy: { $ref: '#/components/schemas/Accuracy' }
        nodes: { type: integer, description: All that the engine searched for this review. }
        moves: { type: array, items: { $ref: '#/components/schemas/ReviewedMove' } }
        start: { $ref: '#/components/schemas/Evaluation' }
        phases:
          type: array
          description: The phases in which a move was played, in order.
          items:
            type: object
            required: [phase, first_ply, accuracy]
            properties:
              phase: { $ref: '#/components/schemas/Phase' }
              first_ply: { type: integer, description: An index into `moves`. }
              accuracy: { $ref: '#/components/schemas/Accuracy' }
        counts:
          type: object
          required: [white, black]
          properties:
            white: { $ref: '#/components/schemas/LabelCounts' }
            black: { $ref: '#/components/schemas/LabelCounts' }
        edition: { type: integer, description: Of the rules that gave the reasons; absent for the first. }
        effort: { $ref: '#/components/schemas/Effort' }
        engine: { type: string, examples: [Stockfish 15.1] }
    ReviewProgress:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [none, queued, running, done, failed] }
        requested_effort:
          $ref: '#/components/schemas/Effort'
          description: While queued, running or failed.
        progress: { type: number, description: '0-1, while queued or running. It never goes back.' }
        place: { type: integer, description: 'While queued: 1 when this review is the next to start.' }
        failure: { type: string, description: 'When failed: the cause. Asking again retries.' }
        explaining:
          const: true
          description: The review is of an earlier edition, and will have today's reasons in a moment. Its labels stay.
        provisional:
          type: boolean
          description: Beside a review's fields; true while they come from searches that are still being refined.
    AnyReview:
      anyOf:
        - $ref: '#/components/schemas/ReviewState'
        - $ref: '#/components/schemas/ExactReview'
    ReviewState:
      description: >-
        A review's fields are present when it is done, and from the end of its first sweep as provisional ones.
        While a deeper review is under way, or after it fails, they are those of the last finished review.
      anyOf:
        - $ref: '#/components/schemas/ReviewProgress'
        - allOf:
            - $ref: '#/components/schemas/ReviewProgress'
            - $ref: '#/components/schemas/Review'
    ReviewPush:
      type: object
      description: >-
        Sent on the live socket to the game's players, its spectators and whoever asked. Fetch the state again when
        `changed` is true. A place in the queue is not pushed.
      required: [type, game_id, status, changed]
      properties:
        type: { const: review }
        game_id: { type: string }
        status: { type: string, enum: [none, queued, running, done, failed] }
        progress: { type: number }
        changed: { type: boolean, description: Whether anything but `progress` is new. }
