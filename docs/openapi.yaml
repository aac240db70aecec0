# Joined from features/*/api*.yaml by `make openapi`; edit the parts there.
openapi: 3.1.0
info:
  title: Flightsquare
  version: "1"
  license:
    name: GPL-3.0-or-later
    identifier: GPL-3.0-or-later
  description: >
    JSON, a session cookie, ids as strings. Every move is UCI: castling is `e1g1`, and king onto rook in
    Chess960.

    A request with a foreign `Origin` is refused; one with none is a script's, and is served. A body may be 16
    kB

    unless its route says otherwise. Times are ISO 8601 in UTC.


    Errors: 400 malformed, 401 not signed in, 403 not allowed, 404 absent or not mine to see, 409 stale, 413
    too large,

    422 illegal, 429 too fast, 503 try again. A refused request changes nothing.
servers:
  - url: /api/v1
security:
  - session: []
paths:
  /health:
    get:
      summary: Answers 200 while the web path and the database work
      security: []
      responses:
        "200":
          description: The site is up
          content:
            application/json:
              schema:
                type: object
                required:
                  - ok
                properties:
                  ok:
                    type: boolean
        default:
          $ref: "#/components/responses/Error"
  /site:
    get:
      summary: What this site offers just now
      security: []
      responses:
        "200":
          description: The site's state
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Site"
        default:
          $ref: "#/components/responses/Error"
  /live:
    get:
      summary: The receive-only WebSocket
      description: >
        Each message is a JSON object with a `type`. The socket carries everything addressed to me, my own
        games

        among it, as `{"type":"game","game":…}` with the last ply alone in `plies`. Messages may be lost, or
        come

        twice or out of order: keep the highest `version`, and fetch again on connecting, when `plies_from`
        leaves a

        gap, and when a heartbeat shows a newer version. The socket closes when its session ends, and when
        what its

        holder may see could have changed; connect again. A user may have 32 open, and a signed-out address
        200.
      parameters:
        - name: game
          in: query
          description: A public game to follow too
          schema:
            type: string
        - name: admin
          in: query
          description: Follow the admins' channel too
          schema:
            type: boolean
      responses:
        "101":
          description: Switching to WebSocket
        default:
          $ref: "#/components/responses/Error"
  /live/echo:
    post:
      operationId: echoLive
      summary: Test my sockets
      description: Pushes `{"type":"echo"}` to each of my sockets. One that does not hear it is dead.
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /guests:
    post:
      summary: Start as a guest with a random name; someone already signed in stays who they are
      security: []
      responses:
        2XX:
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
  /accounts:
    post:
      summary: Sign up; a guest keeps their games
      description: A common password is refused, and so is a username that looks like a bot's or an admin's.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - username
                - password
              properties:
                username:
                  type: string
                  pattern: ^[A-Za-z0-9_-]{2,30}$
                password:
                  type: string
                  minLength: 8
                  maxLength: 128
                admin_token:
                  type: string
                  description: From the link that the first start prints; works once
                invitation:
                  type: string
                  description: Needed where sign-up is by invitation
      responses:
        "201":
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
  /sessions:
    post:
      summary: Sign in
      description: >
        Wrong passwords are limited to 10 in 5 minutes for a name from one address, and 100 for a name. A
        client that

        sends the cookie of an earlier session of the account has 10 of its own. A guest's games are kept on
        offer

        to the account: see `guest_games`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - username
                - password
              properties:
                username:
                  type: string
                password:
                  type: string
      responses:
        "201":
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: Where I am signed in
      responses:
        "200":
          description: The most recently used first
          content:
            application/json:
              schema:
                type: object
                required:
                  - sessions
                properties:
                  sessions:
                    type: array
                    items:
                      $ref: "#/components/schemas/Session"
        default:
          $ref: "#/components/responses/Error"
  /sessions/{id}:
    delete:
      summary: End a session and close its sockets; the id `current` signs out
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account:
    get:
      summary: Who I am; `user` is null when nobody is signed in
      security: []
      responses:
        "200":
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Change my display name or settings
      description: >
        Settings are merged key by key, and null removes one; together they may be 8 kB. My other devices are
        sent

        `{"type":"account"}`. A name may not look like another member's, a bot's or an admin's. Guests and
        protected

        accounts cannot change theirs.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
                settings:
                  type: object
                  additionalProperties: true
      responses:
        "200":
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
  /account/password:
    post:
      summary: Change my password, which ends my other sessions and revokes my tokens
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - password
              properties:
                current:
                  type: string
                  description: Needed unless `must_change_password` is set
                password:
                  type: string
                  minLength: 8
                  maxLength: 128
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account/guest-games:
    post:
      summary: Bring along, or leave behind, the games that I had as a guest when I signed in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - bring
              properties:
                bring:
                  type: boolean
      responses:
        "200":
          $ref: "#/components/responses/Account"
        default:
          $ref: "#/components/responses/Error"
  /account/ratings:
    get:
      summary: My Glicko-2 ratings, each with its last 500 changes, oldest first
      responses:
        "200":
          description: One for each pool in which I have played
          content:
            application/json:
              schema:
                type: object
                required:
                  - ratings
                  - strength_known
                properties:
                  ratings:
                    type: array
                    items:
                      $ref: "#/components/schemas/Rating"
                  strength_known:
                    type: boolean
                    description: My games, played here or imported, tell my strength
        default:
          $ref: "#/components/responses/Error"
  /admin/users:
    get:
      summary: Find users, newest first, 50 to a page
      parameters:
        - name: q
          in: query
          description: Part of a name or username
          schema:
            type: string
            maxLength: 40
        - name: kind
          in: query
          schema:
            type: string
            enum:
              - members
              - guests
              - admins
              - suspended
              - protected
              - unprotected
            default: members
        - name: id
          in: query
          description: Only this user, of whatever kind
          schema:
            type: string
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
      responses:
        "200":
          description: A page of users
          content:
            application/json:
              schema:
                type: object
                required:
                  - users
                  - next
                properties:
                  users:
                    type: array
                    items:
                      $ref: "#/components/schemas/ManagedUser"
                  next:
                    type:
                      - string
                      - "null"
        default:
          $ref: "#/components/responses/Error"
  /admin/users/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    patch:
      summary: Suspend, protect or rename a user, or give or take admin rights; never my own
      description: Suspending ends the user's sessions and tokens, and withdraws their challenges.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                suspended:
                  type: boolean
                admin:
                  type: boolean
                protected:
                  type: boolean
                name:
                  type: string
                  minLength: 1
                  maxLength: 40
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete a user who is not an admin, as they could themselves
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /admin/users/{id}/password:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Give a member a new, random password, and end their sessions and tokens
      responses:
        "200":
          description: The only time that the password is shown
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCard"
        default:
          $ref: "#/components/responses/Error"
  /admin/users/{id}/sessions:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: End a user's sessions and tokens, and close their sockets
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /admin/accounts:
    post:
      summary: Make a protected account for each name, all or none
      description: >
        A username is made from the name's Latin letters and digits, with a number added when it is taken.
        Sent

        again within a day, before any of its accounts has been used, the same request makes nothing new and
        gives

        the same cards; from another session, they have new passwords.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - names
              properties:
                names:
                  type: array
                  minItems: 1
                  maxItems: 100
                  items:
                    type: string
                    minLength: 1
                    maxLength: 40
                key:
                  type: string
                  maxLength: 200
                  description: Tells this request from another for the same names
                list_id:
                  type: string
                  description: A list to join; without it a new one is made
                list_name:
                  type: string
                  maxLength: 80
                  description: Of the new list
      responses:
        "201":
          description: The cards
          content:
            application/json:
              schema:
                type: object
                required:
                  - cards
                  - list_id
                properties:
                  list_id:
                    type: string
                  cards:
                    type: array
                    items:
                      $ref: "#/components/schemas/SignInCard"
        default:
          $ref: "#/components/responses/Error"
  /admin/lists:
    get:
      summary: The lists of protected accounts, newest first
      responses:
        "200":
          description: Up to 1,000 that have members
          content:
            application/json:
              schema:
                type: object
                required:
                  - lists
                properties:
                  lists:
                    type: array
                    items:
                      $ref: "#/components/schemas/AccountList"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Protect members and move them to one list
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - user_ids
              properties:
                user_ids:
                  type: array
                  maxItems: 100
                  items:
                    type: string
                list_id:
                  type: string
                  description: A list to join; without it a new one is made
                list_name:
                  type: string
                  maxLength: 80
                  description: Of the new list
      responses:
        "200":
          description: The list
          content:
            application/json:
              schema:
                type: object
                required:
                  - list_id
                properties:
                  list_id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /admin/address:
    get:
      summary: Where another device on the server's network can open the site
      responses:
        "200":
          description: Null when the site listens only to its own machine
          content:
            application/json:
              schema:
                type: object
                required:
                  - address
                properties:
                  address:
                    type:
                      - string
                      - "null"
        default:
          $ref: "#/components/responses/Error"
  /admin/settings:
    get:
      summary: The site's switches
      responses:
        "200":
          description: Every switch
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SiteSettings"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Change the switches that are named, all or none
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SiteSettings"
      responses:
        "200":
          description: Every switch
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SiteSettings"
        default:
          $ref: "#/components/responses/Error"
  /admin/invitations:
    get:
      summary: The invitations that still work
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: object
                required:
                  - invitations
                properties:
                  invitations:
                    type: array
                    items:
                      $ref: "#/components/schemas/Invitation"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make an invitation, for the `invitation` of `POST /accounts`
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                note:
                  type: string
                  maxLength: 80
                uses:
                  type: integer
                  minimum: 1
                  maximum: 10000
                  default: 1
                days:
                  type: integer
                  minimum: 1
                  maximum: 365
                  default: 14
      responses:
        "201":
          description: The invitation
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
        default:
          $ref: "#/components/responses/Error"
  /admin/invitations/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: Withdraw an invitation
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /admin/log:
    get:
      summary: What admins have done, newest first, 50 to a page
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
      responses:
        "200":
          description: A page of the log
          content:
            application/json:
              schema:
                type: object
                required:
                  - entries
                  - next
                properties:
                  entries:
                    type: array
                    items:
                      $ref: "#/components/schemas/AdminLogEntry"
                  next:
                    type:
                      - string
                      - "null"
        default:
          $ref: "#/components/responses/Error"
  /account/tokens:
    get:
      summary: My API tokens
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: object
                required:
                  - tokens
                properties:
                  tokens:
                    type: array
                    items:
                      $ref: "#/components/schemas/ApiToken"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make a token that a script sends as `Authorization Bearer`; a member may have 20
      description: It acts as me until it is revoked, but cannot make tokens, change my password or delete my account.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - label
              properties:
                label:
                  type: string
                  minLength: 1
                  maxLength: 60
      responses:
        "201":
          description: The only time that the token is shown
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                  - token
                properties:
                  id:
                    type: string
                  token:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /account/tokens/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: Revoke a token
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account/export:
    get:
      summary: Download everything that the site holds about me, up to 10 times an hour
      responses:
        "200":
          description: An array of rows for each kind of record; hashes of secrets are left out
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: array
        default:
          $ref: "#/components/responses/Error"
  /account/deletion:
    post:
      summary: Delete my account and all my data
      description: >
        Games against other people stay for them, without my name; any still in play are resigned. The last
        admin is

        refused with 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  description: Needed unless I am a guest
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /admin/queue:
    get:
      summary: The queue, the daemons and the failures; for admins
      responses:
        "200":
          $ref: "#/components/responses/Queue"
        default:
          $ref: "#/components/responses/Error"
  /admin/metrics:
    get:
      summary: The same figures for Prometheus; for admins
      responses:
        "200":
          description: Prometheus's text format
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Error"
  /admin/queue/{class}/pause:
    parameters:
      - name: class
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/JobClass"
    post:
      summary: Starts no more jobs of a class; those running finish
      responses:
        "200":
          $ref: "#/components/responses/Queue"
        default:
          $ref: "#/components/responses/Error"
  /admin/queue/{class}/resume:
    parameters:
      - name: class
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/JobClass"
    post:
      summary: Lets a paused class run again
      responses:
        "200":
          $ref: "#/components/responses/Queue"
        default:
          $ref: "#/components/responses/Error"
  /admin/jobs/{id}/retry:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Gives a failed job three more tries
      responses:
        "200":
          $ref: "#/components/responses/Queue"
        default:
          $ref: "#/components/responses/Error"
  /admin/jobs/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    delete:
      summary: Cancels a job, with the others of its kind about the same game or batch
      responses:
        "200":
          $ref: "#/components/responses/Queue"
        default:
          $ref: "#/components/responses/Error"
  /positions:
    post:
      summary: Play moves from a position of any variant, and get what is needed to show it. Nothing is stored.
      description: The body may be 128 kB, with up to 6,000 moves. Play may go on past a repetition or the
        fifty-move rule.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    since:
                      type: integer
                      description: Leave this many plies out of the reply's `plies`
      responses:
        "200":
          description: The position after the last move
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Position"
        default:
          $ref: "#/components/responses/Error"
  /engine-lines:
    post:
      summary: Ask for the engine's best lines, and go on asking every two seconds while someone looks
      description: >
        The search deepens in short slices up to a cap, and stops five seconds after the last request. Each
        new depth

        is pushed on the live socket as `{"type":"engine_lines"}` with the fields of the reply. The engine
        works on a

        user's three latest positions. Refused with 403 to a player in a live game against a person. The body
        may

        be 128 kB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    lines:
                      type: integer
                      minimum: 1
                      maximum: 3
                      default: 3
                      description: A single line is for a gauge and ends sooner
                    game:
                      type: string
                      description: The game that this is for. While it is being played, it must be offline and unrated.
      responses:
        "200":
          description: What is known so far
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EngineLines"
        default:
          $ref: "#/components/responses/Error"
  /engine-lines/{id}:
    delete:
      summary: Stop a search now; what it found is kept for ten minutes
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /analysis/tree:
    post:
      summary: Read the first game of a PGN text, with its variations. Nothing is stored.
      description: The body may be 1 MB, and the game may hold 10,000 moves in all. A fault is named with its line.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - pgn
              properties:
                pgn:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/Tree"
        default:
          $ref: "#/components/responses/Error"
  /analysis/pgn:
    post:
      summary: Write a tree as PGN. Nothing is stored.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TreeDraft"
      responses:
        "200":
          description: The text
          content:
            application/json:
              schema:
                type: object
                required:
                  - pgn
                properties:
                  pgn:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /analyses:
    post:
      summary: Save a tree
      description: When its main line is that of `game`, it replaces my notes on that game; the game itself never
        changes. Otherwise its main line becomes a game of mine, as an import would, and the tree is added to
        my notes on that.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/TreeDraft"
                - type: object
                  properties:
                    game:
                      type: string
      responses:
        "200":
          description: The game that it is kept with
          content:
            application/json:
              schema:
                type: object
                required:
                  - game
                properties:
                  game:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/analysis:
    get:
      summary: A game's tree with my notes, which are mine alone
      security:
        - {}
        - session: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The tree
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Tree"
                  - type: object
                    required:
                      - version
                    properties:
                      version:
                        type: integer
                        description: 0 while I have no notes
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Edit my notes on a game that is over. Its own moves stay the main line.
      description: The body may be 1 MB, and the tree may hold 10,000 moves.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TreeEdits"
      responses:
        "200":
          $ref: "#/components/responses/SavedTree"
        default:
          $ref: "#/components/responses/Error"
  /games:
    get:
      summary: My games, played and imported, or a collection's; newest first
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/GameFilters"
        - name: limit
          in: query
          schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 30
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameList"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Start a game against a bot, or with every seat at this device
      description: >
        One person may have 500 unfinished games. A game against a bot from `fen` or `moves` gets 403 while I
        am in a live

        game (`in_live_game`), or while a rated game between people stands near that position
        (`position_in_play`).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - opponent
              properties:
                opponent:
                  type: object
                  properties:
                    bot:
                      type: string
                    rating:
                      type: integer
                      description: For a bot with a `range`. Without it, that bot plays at the rating at which I should score half.
                    local:
                      type: boolean
                color:
                  type: string
                  description: "`white`, `black`, a compass seat or `random`; the first seat by default"
                variant:
                  type: string
                  default: standard
                clock:
                  oneOf:
                    - $ref: "#/components/schemas/Clock"
                    - type: "null"
                fen:
                  type: string
                  description: The position to start from
                moves:
                  type: array
                  items:
                    type: string
                  description: Moves already played from it (the body may be 128 kB)
                names:
                  type: array
                  items:
                    type: string
                    maxLength: 40
                  description: For a local game, in seat order
                rated:
                  type: boolean
                  description: True by default for standard chess against a bot from the usual start; no other offline game is
                    rated
      responses:
        "201":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/pgn:
    get:
      summary: A game of mine, or a public one, as PGN
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Pgn"
        default:
          $ref: "#/components/responses/Error"
  /archive/export:
    get:
      summary: Stream a selection of up to five million games as PGN, newest first
      parameters:
        - $ref: "#/components/parameters/GameFilters"
        - $ref: "#/components/parameters/Last"
      responses:
        "200":
          $ref: "#/components/responses/Pgn"
        default:
          $ref: "#/components/responses/Error"
  /archive/delete:
    post:
      summary: Delete a selection, 5,000 games at a time
      description: >
        A game that is still being played is kept. An online game leaves my archive and stays in my
        opponent's.

        Ratings do not change. Only an admin may delete from a collection.
      parameters:
        - $ref: "#/components/parameters/GameFilters"
        - $ref: "#/components/parameters/Last"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - count
              properties:
                count:
                  type: integer
                  description: How many games I believe the selection to hold. When that is wrong, the reply is 409.
      responses:
        "200":
          description: Deleted
          content:
            application/json:
              schema:
                type: object
                required:
                  - deleted
                  - more
                properties:
                  deleted:
                    type: integer
                  more:
                    type: boolean
                    description: Ask again, with `count` less `deleted`
        default:
          $ref: "#/components/responses/Error"
  /archive/reviews:
    post:
      summary: Queue bulk reviews of a selection of up to 1,000 games
      parameters:
        - $ref: "#/components/parameters/GameFilters"
        - $ref: "#/components/parameters/Last"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                effort:
                  $ref: "#/components/schemas/Effort"
      responses:
        "200":
          description: Queued
          content:
            application/json:
              schema:
                type: object
                required:
                  - selected
                  - queued
                properties:
                  selected:
                    type: integer
                  queued:
                    type: integer
                    description: Those that can be reviewed and have no review yet
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: How many of my bulk reviews are still to be made
      responses:
        "200":
          description: The count
          content:
            application/json:
              schema:
                type: object
                required:
                  - waiting
                properties:
                  waiting:
                    type: integer
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Cancel my bulk reviews
      responses:
        "200":
          description: Cancelled
          content:
            application/json:
              schema:
                type: object
                required:
                  - cancelled
                properties:
                  cancelled:
                    type: integer
        default:
          $ref: "#/components/responses/Error"
  /explorer:
    get:
      summary: The moves played from a position (`fen`, or the start), by any move order
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/GameFilters"
      responses:
        "200":
          description: The moves, the most played first
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Explorer"
        default:
          $ref: "#/components/responses/Error"
  /insights:
    get:
      summary: My results and reviews, summed up
      parameters:
        - $ref: "#/components/parameters/GameFilters"
      responses:
        "200":
          description: The figures
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Insights"
        default:
          $ref: "#/components/responses/Error"
  /openings:
    get:
      summary: Up to eight names of openings that a text may be the start of, each fit for the `opening` filter
      security: []
      parameters:
        - name: text
          in: query
          schema:
            type: string
            maxLength: 200
      responses:
        "200":
          description: Families, then variations
          content:
            application/json:
              schema:
                type: object
                required:
                  - openings
                  - typed
                properties:
                  openings:
                    type: array
                    items:
                      $ref: "#/components/schemas/TranslatedName"
                  typed:
                    $ref: "#/components/schemas/TranslatedName"
        default:
          $ref: "#/components/responses/Error"
  /classics/{name}:
    post:
      summary: Open one of the Library's historic games, and have it reviewed if nobody has
      security: []
      parameters:
        - name: name
          in: path
          required: true
          schema:
            type: string
            examples:
              - opera
      responses:
        "200":
          description: The game, and its review once that is made
          content:
            application/json:
              schema:
                type: object
                required:
                  - game
                  - review
                properties:
                  game:
                    $ref: "#/components/schemas/Game"
                  review:
                    oneOf:
                      - $ref: "#/components/schemas/Review"
                      - type: "null"
        default:
          $ref: "#/components/responses/Error"
  /explorer/estimate:
    post:
      summary: What people of a rating would play at the end of a line, by the model's instinct and from no games
      description: Like the engine, it is refused to someone who is playing a person, and near a rated game.
      security:
        - session: []
        - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    rating:
                      type: integer
                      minimum: 1
                      maximum: 4000
                      description: By default mine
      responses:
        "200":
          description: The moves of 1% or more, the likeliest first
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MoveEstimate"
        default:
          $ref: "#/components/responses/Error"
  /wallet:
    get:
      summary: My coins, and the boards that they unlock
      responses:
        "200":
          $ref: "#/components/responses/Wallet"
        default:
          $ref: "#/components/responses/Error"
  /wallet/visit:
    post:
      summary: Collect the coins for the first visit of the day, in UTC
      responses:
        "200":
          $ref: "#/components/responses/Wallet"
        default:
          $ref: "#/components/responses/Error"
  /wallet/boards/{name}:
    parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
    put:
      summary: Unlock a board; asking twice costs once
      responses:
        "200":
          $ref: "#/components/responses/Wallet"
        default:
          $ref: "#/components/responses/Error"
  /sponsor/viewings:
    post:
      summary: Start five seconds in front of the sponsor
      description: Refused with 409 while a clock of mine runs, and after 10 before games or 5 voluntary ones in a day.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - kind
              properties:
                kind:
                  type: string
                  enum:
                    - before_game
                    - voluntary
      responses:
        "201":
          description: The viewing, which replaces any earlier one
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SponsorViewing"
        default:
          $ref: "#/components/responses/Error"
  /sponsor/viewings/{id}/finish:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Collect a viewing's coins, once; 409 before its time is up
      responses:
        "200":
          $ref: "#/components/responses/Wallet"
        default:
          $ref: "#/components/responses/Error"
  /sponsor/image:
    get:
      summary: The sponsor's picture
      responses:
        "200":
          description: 300 by 250 pixels
          content:
            image/png: {}
            image/jpeg: {}
            image/gif: {}
        default:
          $ref: "#/components/responses/Error"
  /admin/sponsor:
    get:
      summary: The sponsor, whether or not slots are on
      responses:
        "200":
          $ref: "#/components/responses/Sponsor"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Set the sponsor; the body is a PNG, JPEG or GIF of 300 by 250 pixels and at most 1 MB
      parameters:
        - name: name
          in: query
          required: true
          schema:
            type: string
            maxLength: 80
        - name: link
          in: query
          required: true
          schema:
            type: string
            maxLength: 500
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        "200":
          $ref: "#/components/responses/Sponsor"
        default:
          $ref: "#/components/responses/Error"
  /diagnosis:
    get:
      summary: The three habits that cost me most
      description: Of the latest 1,000 of my games that the filters find, and the latest 300 reviews among them.
      parameters:
        - $ref: "#/components/parameters/GameFilters"
      responses:
        "200":
          description: The diagnosis
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Diagnosis"
        default:
          $ref: "#/components/responses/Error"
  /diagnosis/reviews:
    post:
      summary: Queue quick reviews of the latest 60 of my games that the filters find, those that I did not win first
      parameters:
        - $ref: "#/components/parameters/GameFilters"
      responses:
        "200":
          description: Games that have a review, or one under way, are passed over
          content:
            application/json:
              schema:
                type: object
                required:
                  - queued
                properties:
                  queued:
                    type: integer
        default:
          $ref: "#/components/responses/Error"
  /diagnosis/rating:
    get:
      summary: The rating at which I played my last 20 games, told from the moves alone
      responses:
        "200":
          description: The estimate
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayedRating"
        default:
          $ref: "#/components/responses/Error"
  /bots:
    get:
      summary: The bots that play a variant, weakest first
      security: []
      parameters:
        - name: variant
          in: query
          schema:
            type: string
            default: standard
      responses:
        "200":
          description: The bots
          content:
            application/json:
              schema:
                type: object
                required:
                  - bots
                properties:
                  bots:
                    type: array
                    items:
                      $ref: "#/components/schemas/Bot"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}:
    get:
      summary: A game of mine, or a public one
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /ongoing-games:
    get:
      summary: My unfinished games, those in which it is my turn first
      responses:
        "200":
          $ref: "#/components/responses/GameCards"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/moves:
    post:
      summary: Play a move
      description: >
        The same move sent again succeeds and counts once. A stale one gets 409 with the game beside the
        error, as

        does one whose `version` is older than the position on the board. An illegal one gets 422 with a code
        that says why.

        A game is drawn when it reaches 6,000 plies.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: since
          in: query
          description: Leave this many plies out of the reply's `plies`
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - ply
                - move
              properties:
                ply:
                  type: integer
                  description: The number of moves played so far
                move:
                  type: string
                version:
                  type: integer
                think_ms:
                  type: integer
                  description: How long the turn lasted on the player's own screen. The rest is lag, of which up to 500 ms a
                    move is given back.
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/resign:
    post:
      summary: Resign; in a local game the seat to move does, unless one is named
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Seat"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/abort:
    post:
      summary: Call off a game before everyone has moved, or leave one that waits for players, which closes it if I
        am its host
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Seat"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/draw:
    post:
      summary: Offer a draw, agree to the one on offer, or decline or withdraw it
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Offer"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/takeback:
    post:
      summary: Take back my last move; a person must agree, a bot always does. Against a bot it makes the game
        unrated.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Offer"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/rematch:
    post:
      summary: Play again with the seats rotated; the new game's id appears as `rematch` once everyone agrees
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Offer"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/hint:
    post:
      summary: Ask for the engine's move, which arrives as `hint`. Offline only; it makes the game unrated.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Hint"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/pause:
    post:
      summary: Pause or resume an offline game that is untimed or unrated
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Pause"
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/heartbeat:
    post:
      summary: Say that I am here, every 5 seconds while the game is open; a spectator only learns its version
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The game's version, and who is there
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Heartbeat"
        default:
          $ref: "#/components/responses/Error"
  /piece-set:
    get:
      summary: The operator's glTF piece set, if the state folder holds one
      security: []
      responses:
        "200":
          description: Where nginx serves the set
          content:
            application/json:
              schema:
                type: object
                required:
                  - url
                properties:
                  url:
                    type:
                      - string
                      - "null"
                    examples:
                      - /piece-set/club.glb
        default:
          $ref: "#/components/responses/Error"
  /account/record:
    get:
      summary: My wins, draws and losses in games for two, in all and by opponent
      description: A game at one device counts when one of its two names is mine.
      responses:
        "200":
          description: The record
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        default:
          $ref: "#/components/responses/Error"
  /groups:
    get:
      summary: My groups and invitations; for an admin, every group
      description: >
        A group's people are sent `{"type":"groups"}` when it changes. To an outsider, every route of a group
        answers 404.
      responses:
        "200":
          description: The groups
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupList"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make a class or a club, as an admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - name
                - kind
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                kind:
                  type: string
                  enum:
                    - class
                    - club
                leaders:
                  type: array
                  maxItems: 20
                  items:
                    type: string
                    description: A username
                list_id:
                  type: string
                  description: A list of accounts that becomes the group
      responses:
        "201":
          description: The new group
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A group, with its people and posts
      responses:
        "200":
          description: The group
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Group"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Change a group, as a leader
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                code:
                  type: boolean
                  description: True draws a new code, and false removes it
                chat:
                  type: boolean
                archived:
                  type: boolean
                  description: Only an admin may take this back
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete a group, as an admin; its people keep their accounts and games
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/next-year:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Archive a class and make another of the same people, as a leader
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - name
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
      responses:
        "201":
          description: The new group
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/accounts:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Make protected accounts in a group, as a leader
      description: |
        As `POST /admin/accounts`. A group holds 500 members, beside its leaders.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - names
              properties:
                names:
                  type: array
                  minItems: 1
                  maxItems: 100
                  items:
                    type: string
                key:
                  type: string
                  maxLength: 200
      responses:
        "201":
          description: The cards
          content:
            application/json:
              schema:
                type: object
                required:
                  - cards
                  - list_id
                properties:
                  cards:
                    type: array
                    items:
                      $ref: "#/components/schemas/SignInCard"
                  list_id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/members:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Invite someone, let in one who has asked, or place a protected account that I keep
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - username
              properties:
                username:
                  type: string
                leader:
                  type: boolean
                  description: For admins alone
      responses:
        "200":
          description: Where the person now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupStanding"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/members/{member}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: member
        in: path
        required: true
        schema:
          type: string
    get:
      summary: A pupil's ratings and puzzles, for a leader of the class
      responses:
        "200":
          description: The record
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberRecord"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Rename a protected account that I keep
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - name
              properties:
                name:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Remove a member, withdraw an invitation or turn a request down
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/members/{member}/password:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: member
        in: path
        required: true
        schema:
          type: string
    post:
      summary: Give a protected account that I keep a new password, and sign it out
      responses:
        "200":
          description: Its card
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCard"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/members/{member}/account:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: member
        in: path
        required: true
        schema:
          type: string
    delete:
      summary: Delete a protected account that is in no other leader's group
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/leave:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Leave a group, which a pupil with a protected account cannot
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/posts:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Post a notice or an event, as a leader; 200 are kept
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - text
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 2000
                event_at_s:
                  type: integer
                  description: When it takes place, in seconds since 1970
      responses:
        "201":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/posts/{post}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: post
        in: path
        required: true
        schema:
          type: string
    delete:
      summary: Take a post down, as a leader
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/challenges:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Open a room that anyone in the group may take, and all of it may watch
      description: |
        The group is sent `{"type":"group_play"}`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                color:
                  type: string
                variant:
                  type: string
                clock:
                  oneOf:
                    - $ref: "#/components/schemas/Clock"
                    - type: "null"
                rated:
                  type: boolean
                public:
                  type: boolean
      responses:
        "201":
          description: The room
          content:
            application/json:
              schema:
                type: object
                required:
                  - code
                  - game
                properties:
                  code:
                    type: string
                  game:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/play:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The open challenges, and its people's games in play that I may watch
      responses:
        "200":
          description: The games
          content:
            application/json:
              schema:
                type: object
                required:
                  - challenges
                  - games
                properties:
                  challenges:
                    type: array
                    items:
                      $ref: "#/components/schemas/GameCard"
                  games:
                    type: array
                    items:
                      $ref: "#/components/schemas/GameCard"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/games:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The group's finished games that I may see, newest first, up to 30 a page
      parameters:
        - name: member
          in: query
          description: For a leader of a class, all the games of this pupil instead
          schema:
            type: string
        - name: cursor
          in: query
          schema:
            type: string
      responses:
        "200":
          description: The games
          content:
            application/json:
              schema:
                type: object
                required:
                  - games
                  - next
                properties:
                  games:
                    type: array
                    items:
                      $ref: "#/components/schemas/GameCard"
                  next:
                    type:
                      - string
                      - "null"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/reports:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: The reports that a class's people have made about its pupils, for a leader
      responses:
        "200":
          description: The reports
          content:
            application/json:
              schema:
                type: object
                required:
                  - reports
                properties:
                  reports:
                    type: array
                    items:
                      $ref: "#/components/schemas/Report"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/reports/{report}/close:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: report
        in: path
        required: true
        schema:
          type: string
    post:
      summary: Mark such a report as dealt with
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /group-codes/look:
    post:
      summary: See a group before joining it
      description: >
        Codes ignore case, spaces and hyphens. A member may try 40 in ten minutes, and a protected account
        none.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - code
              properties:
                code:
                  type: string
      responses:
        "200":
          description: The group
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                  - name
                  - kind
                  - leaders
                  - guarded
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  kind:
                    type: string
                    enum:
                      - class
                      - club
                  leaders:
                    type: array
                    items:
                      type: string
                  guarded:
                    type: boolean
                    description: A leader lets each newcomer in
        default:
          $ref: "#/components/responses/Error"
  /group-codes/join:
    post:
      summary: Join a group by its code, or ask to
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - code
              properties:
                code:
                  type: string
      responses:
        "200":
          description: Where the person now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupStanding"
        default:
          $ref: "#/components/responses/Error"
  /group-invitations/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      summary: Answer a group's invitation; declining also takes back a request to join
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - accept
              properties:
                accept:
                  type: boolean
      responses:
        "200":
          description: Where the person now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupStanding"
        default:
          $ref: "#/components/responses/Error"
  /presence:
    post:
      summary: Count me as here, to my groups, for 75 seconds
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/imports:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: For a leader, my latest 50 imports and all that are in the group's archive
      responses:
        "200":
          description: The imports, newest first
          content:
            application/json:
              schema:
                type: object
                required:
                  - imports
                properties:
                  imports:
                    type: array
                    items:
                      $ref: "#/components/schemas/GroupImport"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/imports/{import}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: import
        in: path
        required: true
        schema:
          type: string
    put:
      summary: Put the games of an import of mine, up to 20,000, in the group's archive
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Take an import's games out of the group's archive
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/assignments:
    post:
      summary: Set homework, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewAssignment"
      responses:
        "201":
          description: Made
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/progress:
    get:
      summary: Every assignment and every member's totals, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The table
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GroupProgress"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/progress/csv:
    get:
      summary: A row for each member and assignment, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The file
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/mistakes:
    get:
      summary: The commonest causes of a class's errors in the games reviewed in the last seven days, for its leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Up to six
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClassMistakes"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/members/{member}/term:
    get:
      summary: A pupil's progress, for a leader of their class
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: member
          in: path
          required: true
          schema:
            type: string
        - name: from_s
          in: query
          description: Seconds since 1970; 13 weeks ago by default
          schema:
            type: integer
        - name: to_s
          in: query
          description: Now by default
          schema:
            type: integer
      responses:
        "200":
          description: The report
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TermReport"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/worksheets:
    post:
      summary: The positions of some work or of an assignment, with their key, for a leader. Nothing is stored.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WorksheetWish"
      responses:
        "200":
          description: The worksheet
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Worksheet"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}:
    patch:
      summary: Change the title or the due date, as a leader. Those who have not finished are told again.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title:
                  type: string
                  maxLength: 100
                due_at_s:
                  type: integer
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete it with all its marks, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/marks:
    get:
      summary: Who has done how much, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The marks
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AssignmentMarks"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/marks/{member}:
    get:
      summary: Every move that a pupil tried, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: member
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: The work
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PupilMarks"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/csv:
    get:
      summary: A row for each pupil and exercise, with the moves tried, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The file
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Error"
  /lessons:
    get:
      summary: The groups in which I am a pupil and a lesson is on
      responses:
        "200":
          description: The groups
          content:
            application/json:
              schema:
                type: object
                required:
                  - groups
                properties:
                  groups:
                    type: array
                    items:
                      type: object
                      required:
                        - id
                        - name
                      properties:
                        id:
                          type: string
                        name:
                          type: string
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/lesson:
    get:
      summary: The board that the group's leader is presenting
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The lesson
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lesson"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Show a position to the group, as a leader. A new position ends the question.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    facing:
                      type: string
                      enum:
                        - white
                        - black
                    comment:
                      type: string
                      maxLength: 4000
      responses:
        "200":
          description: The lesson
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lesson"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Ask for a move, reveal the answers or put them away, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - stage
              properties:
                stage:
                  $ref: "#/components/schemas/LessonStage"
      responses:
        "200":
          description: The lesson
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Lesson"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: End the lesson, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/lesson/answers:
    post:
      summary: Give or change my answer; 409 unless that question is open
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - question
                - move
              properties:
                question:
                  type: integer
                move:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: The answers so far, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: object
                required:
                  - answers
                properties:
                  answers:
                    type: array
                    items:
                      $ref: "#/components/schemas/LessonAnswer"
        default:
          $ref: "#/components/responses/Error"
  /groups/{id}/lesson/games:
    post:
      summary: Pair by lot the pupils who are here and free, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fen:
                  type: string
      responses:
        "200":
          description: What came of it
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LessonPairing"
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: The games that are unfinished or ended within the hour, for a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The boards
          content:
            application/json:
              schema:
                type: object
                required:
                  - games
                properties:
                  games:
                    type: array
                    items:
                      $ref: "#/components/schemas/GameCard"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Adjourn all the games, or go on with them, as a leader
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - adjourned
              properties:
                adjourned:
                  type: boolean
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /assignments:
    get:
      summary: My homework. What is unfinished comes first, by due date.
      responses:
        "200":
          description: Up to 300
          content:
            application/json:
              schema:
                type: object
                required:
                  - assignments
                properties:
                  assignments:
                    type: array
                    items:
                      $ref: "#/components/schemas/Homework"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/next:
    post:
      summary: Put my next unfinished exercise on the board, and start its clock
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                after:
                  type: integer
                  description: A place to go on from
      responses:
        "200":
          description: The task is null when none is left
          content:
            application/json:
              schema:
                type: object
                required:
                  - assignment
                  - task
                properties:
                  assignment:
                    $ref: "#/components/schemas/Homework"
                  task:
                    oneOf:
                      - $ref: "#/components/schemas/HomeworkTask"
                      - type: "null"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/tasks/{task}/moves:
    post:
      summary: Try a move. It is recorded unless the exercise is over.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: task
          in: path
          required: true
          schema:
            type: string
      requestBody:
        $ref: "#/components/requestBodies/Tries"
      responses:
        "200":
          description: The verdict
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseStep"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/tasks/{task}/hint:
    post:
      summary: The piece to move
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: task
          in: path
          required: true
          schema:
            type: string
      requestBody:
        $ref: "#/components/requestBodies/Tries"
      responses:
        "200":
          description: The hint
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseHint"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/tasks/{task}/solution:
    post:
      summary: Give up and see the solution
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: task
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: The solution
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseEnd"
        default:
          $ref: "#/components/responses/Error"
  /assignments/{id}/game:
    post:
      summary: Start the game that was set, or go back to it
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The game
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /imports:
    post:
      summary: Begin an import; its file follows in chunks
      description: >
        Asking again with the same `fingerprint`, file and choices gives the unfinished upload, whose
        `received` says

        where to go on. Its owner and whoever began it are sent `{"type":"import","import":ID}` when it
        changes.

        A user who is no admin may begin 300 an hour.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - file_name
                - size
              properties:
                file_name:
                  type: string
                  minLength: 1
                  maxLength: 200
                size:
                  type: integer
                  minimum: 1
                  description: In bytes
                fingerprint:
                  type: string
                  maxLength: 100
                encoding:
                  type: string
                  maxLength: 32
                  description: Any that iconv knows. Without it, the import may stop with the status `asking`.
                dry_run:
                  type: boolean
                username:
                  type: string
                  description: "For admins: whose games they become"
                collection:
                  type: string
                  maxLength: 80
                  description: "For admins: a public collection, made if need be"
                opponent_id:
                  type: string
                  description: One of my opponents on whose shelf the games go
      responses:
        "201":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: The imports of my games, newest first
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
        - name: limit
          in: query
          schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 20
      responses:
        "200":
          $ref: "#/components/responses/Imports"
        default:
          $ref: "#/components/responses/Error"
  /imports/quota:
    get:
      summary: How much I store, and may
      responses:
        "200":
          description: The quota
          content:
            application/json:
              schema:
                type: object
                required:
                  - limited
                  - games
                  - max_games
                  - bytes
                  - max_bytes
                properties:
                  limited:
                    type: boolean
                    description: False for an admin
                  games:
                    type: integer
                  max_games:
                    type: integer
                  bytes:
                    type: integer
                    description: Games, refused games, waiting files, analyses and reviews
                  max_bytes:
                    type: integer
                    description: Also the largest file, packed or unpacked
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}:
    get:
      summary: One import, for its owner; admins see all but those that users ran for themselves
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/file:
    put:
      summary: Send the next chunk, of 1 kB to 4 MB; the last may be shorter, and queues the import
      description: A chunk that is sent again counts once. One that leaves a gap gets 409.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: offset
          in: query
          required: true
          schema:
            type: integer
            minimum: 0
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        "200":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/sample:
    get:
      summary: Some names from the file of an import that is `asking`, as they would read in an encoding
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: encoding
          in: query
          required: true
          schema:
            type: string
            maxLength: 32
      responses:
        "200":
          description: The names, or other lines where the file has too few
          content:
            application/json:
              schema:
                type: object
                required:
                  - lines
                properties:
                  lines:
                    type: array
                    items:
                      type: string
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/run:
    post:
      summary: Import the file of a finished dry run, or give an import that is `asking` its encoding
      description: The file is kept for a day.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                encoding:
                  type: string
                  maxLength: 32
      responses:
        "200":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/cancel:
    post:
      summary: Stop an import
      description: The games stored so far stay. Of a finished dry run, the file is dropped.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/undo:
    post:
      summary: Stop an import and delete its games
      description: The status is `undoing` until they are gone. Those that another import also holds pass to that one.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Import"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/refusals:
    get:
      summary: The refused games, and those with a fault in their notes, in the order of the file
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
        - name: limit
          in: query
          schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 20
      responses:
        "200":
          description: A page of them
          content:
            application/json:
              schema:
                type: object
                required:
                  - refusals
                  - next
                properties:
                  refusals:
                    type: array
                    items:
                      $ref: "#/components/schemas/ImportRefusal"
                  next:
                    type:
                      - string
                      - "null"
        default:
          $ref: "#/components/responses/Error"
  /imports/{id}/refused.pgn:
    get:
      summary: The refused games as they were written, each under a line that gives its fault
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: A file to mend and import
          content:
            application/x-chess-pgn:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Error"
  /admin/imports:
    get:
      summary: The imports that admins ran for users or into collections, newest first
      parameters:
        - name: cursor
          in: query
          description: The `next` of the page before
          schema:
            type: string
        - name: limit
          in: query
          schema:
            type: integer
            minimum: 1
            maximum: 200
            default: 20
      responses:
        "200":
          $ref: "#/components/responses/Imports"
        default:
          $ref: "#/components/responses/Error"
  /collections:
    get:
      summary: The collections that have games, the public ones and then my own
      security: []
      responses:
        "200":
          description: The collections, by name
          content:
            application/json:
              schema:
                type: object
                required:
                  - collections
                properties:
                  collections:
                    type: array
                    items:
                      $ref: "#/components/schemas/Collection"
        default:
          $ref: "#/components/responses/Error"
  /admin/collections/{id}:
    delete:
      summary: Undo every import of a collection
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account/player-names:
    get:
      summary: The names that are mine in imported files, besides my username
      responses:
        "200":
          $ref: "#/components/responses/PlayerNames"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Replace them
      description: My games follow in a moment, and I am then sent `{"type":"player_names"}`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - names
              properties:
                names:
                  type: array
                  maxItems: 30
                  items:
                    type: string
                    minLength: 1
                    maxLength: 200
      responses:
        "200":
          $ref: "#/components/responses/PlayerNames"
        default:
          $ref: "#/components/responses/Error"
  /course:
    get:
      summary: The lessons of the course for beginners, with my progress
      responses:
        "200":
          description: The course
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Course"
        default:
          $ref: "#/components/responses/Error"
  /course/{lesson}/steps/{step}:
    post:
      summary: A step after my moves in it. One that they solve is kept as done.
      parameters:
        - name: lesson
          in: path
          required: true
          schema:
            type: string
        - name: step
          in: path
          required: true
          description: From 1
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                moves:
                  type: array
                  maxItems: 100
                  items:
                    type: string
                  description: All of mine, the new one last
                hint:
                  type: boolean
      responses:
        "200":
          description: The step
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CourseStep"
        default:
          $ref: "#/components/responses/Error"
  /endings:
    get:
      summary: The site's endings, then those that I spoiled in my games, with my progress
      responses:
        "200":
          description: The list
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EndingList"
        default:
          $ref: "#/components/responses/Error"
  /endings/{id}:
    get:
      summary: My latest try at an ending
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/EndingTry"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Take it off my schedule until I next play it. One from my own game goes for good.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /endings/{id}/start:
    post:
      summary: Go on with my unfinished try, or begin one
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                again:
                  type: boolean
                  description: Begin one in any case
      responses:
        "200":
          $ref: "#/components/responses/EndingTry"
        default:
          $ref: "#/components/responses/Error"
  /endings/{id}/moves:
    post:
      summary: Play a move. The try awaits its ruling, which comes with the reply. Sent again, it counts once.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - ply
                - move
              properties:
                ply:
                  type: integer
                  maximum: 200
                  description: The moves played so far
                move:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/EndingTry"
        default:
          $ref: "#/components/responses/Error"
  /endings/{id}/back:
    post:
      summary: Take back my last moves that spoiled it or were unclear
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/EndingTry"
        default:
          $ref: "#/components/responses/Error"
  /endings/{id}/hint:
    post:
      summary: Ask for a move. The try awaits it.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/EndingTry"
        default:
          $ref: "#/components/responses/Error"
  /notices:
    get:
      summary: My latest 100 notices, newest first
      description: |
        I am sent `{"type":"notices"}` when they change. One is kept for 60 days.
      responses:
        "200":
          description: The notices
          content:
            application/json:
              schema:
                type: object
                required:
                  - notices
                properties:
                  notices:
                    type: array
                    items:
                      $ref: "#/components/schemas/Notice"
        default:
          $ref: "#/components/responses/Error"
  /notices/seen:
    post:
      summary: Mark my notices as seen
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - ids
              properties:
                ids:
                  type: array
                  maxItems: 100
                  items:
                    type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account/email:
    get:
      summary: My e-mail address
      responses:
        "200":
          description: My address
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Mailbox"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Give an address, which is sent a link that confirms it
      description: >
        Refused for a protected account, for an API token, and on a site that sends no e-mail. At most five an
        hour.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - address
                - password
              properties:
                address:
                  type: string
                  maxLength: 254
                password:
                  type: string
                language:
                  type: string
                  maxLength: 8
                  description: Of the letters; English if there is no such translation
      responses:
        "200":
          description: My address
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Mailbox"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Choose whether notices come by e-mail
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - notify
              properties:
                notify:
                  type: boolean
                language:
                  type: string
                  maxLength: 8
                  description: Of the letters; English if there is no such translation
      responses:
        "200":
          description: My address
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Mailbox"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Forget my address
      responses:
        "200":
          description: My address
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Mailbox"
        default:
          $ref: "#/components/responses/Error"
  /email-confirmations:
    post:
      summary: Confirm an address, with the token of its link
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - token
              properties:
                token:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /password-resets:
    post:
      summary: Ask for a link that resets a password
      description: |
        The answer is the same whether or not there is such an account. A link works once, for an hour.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - who
              properties:
                who:
                  type: string
                  description: A username or a confirmed address
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /password-resets/complete:
    post:
      summary: Choose a new password, with the token of the link; every session ends
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - token
                - password
              properties:
                token:
                  type: string
                password:
                  type: string
      responses:
        "200":
          description: The account
          content:
            application/json:
              schema:
                type: object
                required:
                  - username
                properties:
                  username:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /people:
    get:
      summary: Up to eight members whom I may challenge, those of my own groups and list first
      parameters:
        - name: q
          in: query
          description: Part of a name or username; without it, only my own people
          schema:
            type: string
            maxLength: 40
      responses:
        "200":
          description: The people
          content:
            application/json:
              schema:
                type: object
                required:
                  - people
                properties:
                  people:
                    type: array
                    items:
                      type: object
                      required:
                        - name
                        - username
                      properties:
                        name:
                          type: string
                        username:
                          type: string
        default:
          $ref: "#/components/responses/Error"
  /rooms:
    post:
      summary: Open a room, or challenge a player by name
      description: >
        A room expires after a day, and its game is then aborted; `POST /games/{id}/abort` closes it sooner.

        A user whom I may not see is answered as one who does not exist. A challenged player is sent
        `{"type":"challenges"}` whenever their list changes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                color:
                  type: string
                  default: random
                variant:
                  type: string
                  default: standard
                clock:
                  oneOf:
                    - $ref: "#/components/schemas/Clock"
                    - type: "null"
                rated:
                  type: boolean
                  default: false
                public:
                  type: boolean
                  default: false
                username:
                  type: string
                  description: The only player who may join, by username or else by the name on display
                bots:
                  type: object
                  additionalProperties:
                    type: string
                  description: With four seats, the bot for each seat that is given to one
      responses:
        "201":
          description: The room
          content:
            application/json:
              schema:
                type: object
                required:
                  - code
                  - game
                properties:
                  code:
                    type: string
                  game:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /rooms/{code}:
    get:
      summary: See a room before joining it; once it has filled, its game, if I may see that
      description: >
        Codes ignore case, spaces and hyphens. A user may try 20 wrong ones in ten minutes, and only 3 more
        once the users

        at their address have tried 120. The signed-out visitors at an address share another 120. The code of
        my own room

        or challenge is never refused. A room with someone whom I may not see is answered as a wrong code.
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          description: Its game
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameCard"
        default:
          $ref: "#/components/responses/Error"
  /rooms/{code}/join:
    post:
      summary: Take a seat; joining again gives the same game
      parameters:
        - $ref: "#/components/parameters/Code"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                color:
                  type: string
                  description: The first empty seat by default
                bot:
                  type: string
                  description: The host of a four-seat room gives the seat to this bot
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /rooms/{code}/decline:
    post:
      summary: Decline a challenge
      parameters:
        - $ref: "#/components/parameters/Code"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /challenges:
    get:
      summary: The rooms that wait for me by name
      responses:
        "200":
          $ref: "#/components/responses/GameCards"
        default:
          $ref: "#/components/responses/Error"
  /seek:
    post:
      summary: Ask for a quick match
      description: >
        Pairs me with the nearest rating that asks for the same game: within 100 points at first, and 50 more
        for each

        second that the longer waiter has waited, without limit after 15 seconds. It replaces any earlier
        seek. Keep

        it alive with GET every 2 seconds; it lapses after 20. Both players are sent the game. Only those who

        may reach each other are paired.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - clock
              properties:
                variant:
                  type: string
                  default: standard
                clock:
                  $ref: "#/components/schemas/Clock"
                rated:
                  type: boolean
                  default: false
                public:
                  type: boolean
                  default: false
                  description: The game is public if both players say so
      responses:
        "200":
          $ref: "#/components/responses/Seek"
        default:
          $ref: "#/components/responses/Error"
    get:
      summary: Keep my seek alive, and learn how it stands
      responses:
        "200":
          $ref: "#/components/responses/Seek"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Cancel my seek; the reply is `paired` when the pairing came first
      responses:
        "200":
          $ref: "#/components/responses/Seek"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/claim:
    post:
      summary: Claim the win or a draw from a player who has been away for the grace period
      description: The period runs only while I am there, as my heartbeats show.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - result
              properties:
                result:
                  type: string
                  enum:
                    - win
                    - draw
      responses:
        "200":
          $ref: "#/components/responses/Game"
        default:
          $ref: "#/components/responses/Error"
  /live-games:
    get:
      summary: Up to 50 public games in progress, the highest rated first
      description: Only games whose players I may all see. Visitors and guests are shown no game with a member in it.
      security:
        - session: []
        - {}
      responses:
        "200":
          $ref: "#/components/responses/GameCards"
        default:
          $ref: "#/components/responses/Error"
  /leaderboard:
    get:
      summary: The 100 highest settled ratings in a pool, of members whom I may see; not for guests
      parameters:
        - name: pool
          in: query
          description: By default the pool in which the most are ranked
          schema:
            type: string
      responses:
        "200":
          description: The players
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leaderboard"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/chat:
    get:
      summary: The last 500 messages of an online game, for its players alone
      description: Players are sent `{"type":"chat","game":ID,"message":…}`. Messages from someone I block, and all
        from others while I mute, are left out.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Chat"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Say something, at most 10 times in 20 seconds
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - text
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 400
      responses:
        "201":
          description: The message
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessage"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Mute this game's chat for me, or stop muting it
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - muted
              properties:
                muted:
                  type: boolean
      responses:
        "200":
          $ref: "#/components/responses/Chat"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/reports:
    post:
      summary: Report another player of this game; the admins get a copy of its chat
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - user_id
                - reason
              properties:
                user_id:
                  type: string
                reason:
                  type: string
                  maxLength: 1000
      responses:
        "201":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /blocks:
    get:
      summary: The players I block
      responses:
        "200":
          description: The players
          content:
            application/json:
              schema:
                type: object
                required:
                  - players
                properties:
                  players:
                    type: array
                    items:
                      $ref: "#/components/schemas/Player"
        default:
          $ref: "#/components/responses/Error"
  /blocks/{id}:
    put:
      summary: Block a user (up to 1,000), so that neither can be paired with, challenge, join or write to the other
      description: It withdraws our challenges. A guest may block a member only after meeting them.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Stop blocking a user
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /admin/reports:
    get:
      summary: Up to 200 reports, open ones first and then the newest
      responses:
        "200":
          description: The reports
          content:
            application/json:
              schema:
                type: object
                required:
                  - reports
                properties:
                  reports:
                    type: array
                    items:
                      $ref: "#/components/schemas/Report"
        default:
          $ref: "#/components/responses/Error"
  /admin/reports/count:
    get:
      summary: How many reports are open; the admins' channel is sent `{"type":"reports"}` when that changes
      responses:
        "200":
          description: The count
          content:
            application/json:
              schema:
                type: object
                required:
                  - open
                properties:
                  open:
                    type: integer
        default:
          $ref: "#/components/responses/Error"
  /admin/reports/{id}/close:
    post:
      summary: Mark a report as dealt with
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /repertoires:
    get:
      summary: My repertoires, White's first
      responses:
        "200":
          description: The list
          content:
            application/json:
              schema:
                type: object
                required:
                  - repertoires
                properties:
                  repertoires:
                    type: array
                    items:
                      $ref: "#/components/schemas/RepertoireCard"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Build a repertoire from what I usually play in my latest 5,000 games with a colour
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - name
                - color
              properties:
                name:
                  type: string
                  maxLength: 100
                color:
                  $ref: "#/components/schemas/RepertoireColor"
                depth:
                  type: integer
                  minimum: 1
                  maximum: 30
                  description: In moves; 10 by default
      responses:
        "201":
          description: The new study
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/repertoire:
    get:
      summary: A study as a repertoire, mine or else its owner's. `not_a_repertoire` (422) when it is neither's.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The repertoire
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Repertoire"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Take any study that I can read as my repertoire for a colour, or with null for none
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                color:
                  oneOf:
                    - $ref: "#/components/schemas/RepertoireColor"
                    - type: "null"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/repertoire/position:
    post:
      summary: What the repertoire has at the end of a line, from all its chapters
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/RepertoireLine"
      responses:
        "200":
          description: The position
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RepertoirePosition"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/repertoire/lines:
    post:
      summary: Add what a line has after its last known position, in the chapter that holds that position
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/RepertoireLine"
      responses:
        "200":
          description: The chapter
          content:
            application/json:
              schema:
                type: object
                required:
                  - chapter
                properties:
                  chapter:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/repertoire/sparring:
    post:
      summary: Start an unrated game, after this line, in which a bot plays the other side's moves and then its own
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  required:
                    - bot
                  properties:
                    bot:
                      type: string
      responses:
        "201":
          description: The game
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/deviations:
    get:
      summary: Where each of my finished games with the repertoire's colour left it for good, newest first
      description: A game that ended inside the repertoire, or never reached it, is left out. The latest 100,000 are
        compared.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The deviations
          content:
            application/json:
              schema:
                type: object
                required:
                  - deviations
                properties:
                  deviations:
                    type: array
                    items:
                      $ref: "#/components/schemas/Deviation"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/departures:
    get:
      summary: The same, gathered by move, for the latest 50 moves
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The departures
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Departures"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/gaps:
    get:
      summary: The moves that the repertoire does not answer, commonest first, and those of mine that cost me most
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The gaps
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RepertoireGaps"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/departure:
    get:
      summary: Where a finished game of mine left the repertoire that it kept to longest
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The departure, or null
          content:
            application/json:
              schema:
                type: object
                required:
                  - departure
                properties:
                  departure:
                    oneOf:
                      - $ref: "#/components/schemas/Departure"
                      - type: "null"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/next:
    post:
      summary: The next line of a repertoire, or with `moves` of that branch. Due positions come before new ones.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    early:
                      type: boolean
                    after:
                      type: integer
                      description: The greatest `place` of the last line
      responses:
        "200":
          description: The line, or null when nothing is new or due
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LineDrillReply"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/moves:
    post:
      summary: Try a move at the end of a line. Any of the repertoire's is right. Only a position's first result is
        scheduled.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/LineTry"
      responses:
        "200":
          description: The verdict
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LineDrillStep"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/hint:
    post:
      summary: The piece to move
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/LineTry"
      responses:
        "200":
          description: The hint
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseHint"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/solution:
    post:
      summary: Fail this position, and see how the line goes on
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/LineTry"
      responses:
        "200":
          description: The moves
          content:
            application/json:
              schema:
                type: object
                required:
                  - plies
                properties:
                  plies:
                    type: array
                    items:
                      $ref: "#/components/schemas/Ply"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/lapses:
    post:
      summary: Count the position as forgotten, and make it due now
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/RepertoireLine"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/drill/pause:
    put:
      summary: Leave out of drills and sparring the position and all that only it leads to, or take it back in
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  required:
                    - paused
                  properties:
                    paused:
                      type: boolean
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/review:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A game's review, or how far it has come
      description: Refused with 403 to a player in a live game against a person.
      security:
        - {}
        - session: []
      responses:
        "200":
          description: The review's state
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnyReview"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Asks for a review of a finished game
      description: >
        Asking twice queues once. An effort greater than that of the review in hand starts a deeper one. A
        review that

        waits in bulk moves forward, and one that failed starts again. A user's reviews beyond 8 at once wait
        in bulk.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                effort:
                  $ref: "#/components/schemas/Effort"
                  description: When absent, any review will do, and a new one is `standard`.
      responses:
        "200":
          description: The review's state
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnyReview"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Cancels the review under way, and keeps any finished one
      description: For whoever asked for it, and for the game's players.
      responses:
        "200":
          description: The review's state
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnyReview"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/review/pgn:
    get:
      summary: A reviewed game as PGN, with marks, scores, reasons and better lines
      description: 409 until a review is done.
      security:
        - {}
        - session: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/AnnotatedPgn"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/review/share:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: My link to this game's review; there is none until I make one
      responses:
        "200":
          $ref: "#/components/responses/Share"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Make a link that shows the game and its review to anyone who has it
      description: For the game's owner and its players, once a review is done. Asking again gives the same link.
      responses:
        "200":
          $ref: "#/components/responses/Share"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: End my link for good
      responses:
        "200":
          $ref: "#/components/responses/Share"
        default:
          $ref: "#/components/responses/Error"
  /shared-reviews/{token}:
    get:
      summary: A shared game with its review
      security: []
      parameters:
        - $ref: "#/components/parameters/ShareToken"
      responses:
        "200":
          description: The game and its review
          content:
            application/json:
              schema:
                type: object
                required:
                  - game
                  - review
                properties:
                  game:
                    $ref: "#/components/schemas/Game"
                  review:
                    $ref: "#/components/schemas/Review"
        default:
          $ref: "#/components/responses/Error"
  /shared-reviews/{token}/pgn:
    get:
      summary: A shared review as annotated PGN
      security: []
      parameters:
        - $ref: "#/components/parameters/ShareToken"
      responses:
        "200":
          $ref: "#/components/responses/AnnotatedPgn"
        default:
          $ref: "#/components/responses/Error"
  /trials:
    post:
      summary: Try a move against the best one
      description: >
        The engine searches both alike, after `moves`. Send the same request again until its `status` is
        `done`; the

        message `{"type":"trial"}` on the live socket says when. It is dropped five seconds after the last
        request.

        Refused with 403 to a player in a live game against a person. The body may be 128 kB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  required:
                    - move
                    - best
                  properties:
                    move:
                      type: string
                    best:
                      type: string
                      description: The review's choice
      responses:
        "200":
          description: The trial's state
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Trial"
        default:
          $ref: "#/components/responses/Error"
  /studies:
    get:
      summary: My studies and those shared with me, the latest changed first
      parameters:
        - name: group
          in: query
          schema:
            type: string
          description: Only those shared with this group of mine
      responses:
        "200":
          description: The list
          content:
            application/json:
              schema:
                type: object
                required:
                  - studies
                properties:
                  studies:
                    type: array
                    items:
                      $ref: "#/components/schemas/StudyCard"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make a private study, with a chapter for each game
      description: A user may have 1,000 studies. Each holds 500 chapters, 100,000 moves and 8 MB of PGN, 2 MB of it
        in one chapter. A game that cannot be read refuses them all, and is named.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/NewChapters"
                - type: object
                  properties:
                    name:
                      type: string
                      maxLength: 100
                      description: With `pgn` it may be left out, and is then taken from the tags
                    repertoire:
                      $ref: "#/components/schemas/StudyRepertoire"
      responses:
        "200":
          $ref: "#/components/responses/StudyMade"
        default:
          $ref: "#/components/responses/Error"
  /studies/files:
    post:
      summary: Make a study from a PGN file of up to 8 MB, packed or not, or add the file's games to one
      parameters:
        - name: study
          in: query
          schema:
            type: string
          description: The study to add to
        - name: name
          in: query
          schema:
            type: string
            maxLength: 100
        - name: encoding
          in: query
          schema:
            type: string
          description: By default it is worked out, and a doubt is refused as `encoding_unsure`
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        "200":
          $ref: "#/components/responses/StudyMade"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A study and the list of its chapters
      security:
        - {}
        - session: []
      parameters:
        - $ref: "#/components/parameters/StudyLink"
      responses:
        "200":
          $ref: "#/components/responses/Study"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Rename my study, or say whose repertoire it is
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/StudyRenaming"
                - type: object
                  properties:
                    repertoire:
                      $ref: "#/components/schemas/StudyRepertoire"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete my study
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/pgn:
    get:
      summary: A study as PGN, with a game for each chapter
      security:
        - {}
        - session: []
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/StudyLink"
        - name: chapter
          in: query
          schema:
            type: string
          description: Only this one
      responses:
        "200":
          description: The file
          content:
            application/x-chess-pgn:
              schema:
                type: string
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/lines:
    post:
      summary: Add the moves of a line that a chapter lacks
      description: With no `chapter`, it takes the one with the line's start that has most of the line, or else a new one.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Line"
                - type: object
                  properties:
                    chapter:
                      type: string
      responses:
        "200":
          description: Where it went
          content:
            application/json:
              schema:
                type: object
                required:
                  - chapter
                properties:
                  chapter:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/chapters:
    post:
      summary: Add chapters at the end
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewChapters"
      responses:
        "200":
          $ref: "#/components/responses/StudyMade"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/chapters/{chapter}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - $ref: "#/components/parameters/Chapter"
    get:
      summary: A chapter with its tree
      security:
        - {}
        - session: []
      parameters:
        - $ref: "#/components/parameters/StudyLink"
      responses:
        "200":
          description: The chapter
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Chapter"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Change a chapter's settings or its place
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/StudyRenaming"
                - type: object
                  properties:
                    orientation:
                      type: string
                      enum:
                        - white
                        - black
                    quiz:
                      type: boolean
                    place:
                      type: integer
                      minimum: 0
                      maximum: 500
                      description: How many chapters are to stand before it
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete a chapter, unless it is the last
      parameters:
        - name: version
          in: query
          schema:
            type: integer
          description: Refuse with 409 if the tree has changed since
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/chapters/{chapter}/tree:
    patch:
      summary: Edit a chapter's tree
      description: The body may be 4 MB.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Chapter"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TreeEdits"
      responses:
        "200":
          $ref: "#/components/responses/SavedTree"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/members:
    post:
      summary: Share my study with someone whom I may reach, or change what they may do. It may have 200 members.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - username
              properties:
                username:
                  type: string
                can_edit:
                  type: boolean
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/members/{user}:
    delete:
      summary: Remove a member from my study, or myself from another's
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: user
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/groups/{group}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - name: group
        in: path
        required: true
        schema:
          type: string
    put:
      summary: Let a group that I lead read my study, for as long as I am in it
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Take my study back from a group
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /studies/{id}/link:
    parameters:
      - $ref: "#/components/parameters/Id"
    put:
      summary: Let whoever has a link, and may see me, read my study
      responses:
        "200":
          $ref: "#/components/responses/Study"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: End the link for good
      responses:
        "200":
          $ref: "#/components/responses/Study"
        default:
          $ref: "#/components/responses/Error"
  /account/sources:
    get:
      summary: The accounts elsewhere from which games are fetched
      parameters:
        - name: opponent
          in: query
          description: Those of this opponent, instead of my own
          schema:
            type: string
      responses:
        "200":
          description: The sources
          content:
            application/json:
              schema:
                type: object
                required:
                  - sources
                  - allowed
                properties:
                  sources:
                    type: array
                    items:
                      $ref: "#/components/schemas/Source"
                  allowed:
                    type: boolean
                    description: False for a protected account, and when an admin has turned sync off
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Add a source, and begin its first sync
      description: >
        For members who are not protected. Adding one that is there already syncs it. I may have 8, and so may
        each

        opponent. Adding, syncing and fetching studies may be asked for 60 times an hour in all.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - site
                - username
              properties:
                site:
                  $ref: "#/components/schemas/SourceSite"
                username:
                  type: string
                  maxLength: 50
                opponent_id:
                  type: string
                  description: The games go on this opponent's shelf
      responses:
        "201":
          $ref: "#/components/responses/Source"
        default:
          $ref: "#/components/responses/Error"
  /account/sources/{id}:
    delete:
      summary: Remove a source; its games stay
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /account/sources/{id}/sync:
    post:
      summary: Sync now
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Source"
        default:
          $ref: "#/components/responses/Error"
  /study-fetches:
    post:
      summary: Have a study made from one on Lichess
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - link
              properties:
                link:
                  type: string
                  maxLength: 500
                  description: To the study or any of its chapters
      responses:
        "202":
          $ref: "#/components/responses/StudyFetch"
        default:
          $ref: "#/components/responses/Error"
  /study-fetches/{id}:
    get:
      summary: How that went; it is kept for a day
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/StudyFetch"
        default:
          $ref: "#/components/responses/Error"
  /opponents:
    get:
      summary: My opponents, by name
      responses:
        "200":
          description: The opponents
          content:
            application/json:
              schema:
                type: object
                required:
                  - opponents
                properties:
                  opponents:
                    type: array
                    items:
                      $ref: "#/components/schemas/OpponentCard"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make a private shelf for someone else's games
      description: >
        A member may keep 100. Fill it by giving its id as `opponent_id` to `POST /imports` or `POST
        /account/sources`.

        Read it by giving its id as `collection` to `GET /games` or `GET /explorer`; colours and scores are
        then the opponent's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - name
              properties:
                name:
                  type: string
                  maxLength: 80
      responses:
        "201":
          $ref: "#/components/responses/Opponent"
        default:
          $ref: "#/components/responses/Error"
  /opponents/{id}:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: One of my opponents
      responses:
        "200":
          $ref: "#/components/responses/Opponent"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Rename an opponent, or say which names in the games are theirs
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 80
                names:
                  type: array
                  maxItems: 30
                  items:
                    type: string
                    maxLength: 200
      responses:
        "200":
          $ref: "#/components/responses/Opponent"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete an opponent, with their games and sources
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /opponents/{id}/report:
    get:
      summary: An opponent's weakest lines with one colour, and where they meet my repertoire
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: color
          in: query
          required: true
          description: The opponent's
          schema:
            type: string
            enum:
              - white
              - black
      responses:
        "200":
          description: From their latest 5,000 games with that colour
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpponentReport"
        default:
          $ref: "#/components/responses/Error"
  /today:
    get:
      summary: My plan for the day, and how much of it is done
      description: What is due is noted at the first call of my day. Later calls share out the same, by their `minutes`.
      parameters:
        - name: minutes
          in: query
          schema:
            type: integer
            minimum: 5
            maximum: 60
            default: 15
        - name: utc_offset
          in: query
          description: How many minutes my clock is ahead of UTC
          schema:
            type: integer
            minimum: -720
            maximum: 840
            default: 0
      responses:
        "200":
          description: The plan
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DayPlan"
        default:
          $ref: "#/components/responses/Error"
  /today/people:
    get:
      summary: Up to eight members who are here and whom I may challenge, those of my groups first
      description: A pupil of a class, and anyone whose setting `listedHere` is false, is listed only to their groups.
      responses:
        "200":
          description: The people
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PeopleHere"
        default:
          $ref: "#/components/responses/Error"
  /tournaments:
    get:
      summary: Up to 500 of the site's and my groups' tournaments, unfinished ones first
      parameters:
        - name: group
          in: query
          description: Only this group's
          schema:
            type: string
      responses:
        "200":
          description: The tournaments, and the groups for which I may make one
          content:
            application/json:
              schema:
                type: object
                required:
                  - tournaments
                  - led_groups
                properties:
                  tournaments:
                    type: array
                    items:
                      $ref: "#/components/schemas/TournamentCard"
                  led_groups:
                    type: array
                    items:
                      type: object
                      required:
                        - id
                        - name
                      properties:
                        id:
                          type: string
                        name:
                          type: string
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Make a tournament
      description: An admin makes one for the site or any group, and a leader for their own. A group's are seen by
        its people; the site's by everyone signed in, and no protected account can enter those. The body may
        be 1 MB.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
      responses:
        "201":
          description: Made
          content:
            application/json:
              schema:
                type: object
                required:
                  - id
                properties:
                  id:
                    type: string
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}:
    get:
      summary: A tournament with its standings and boards
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The tournament
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Change its settings, as its organiser
      description: Once it has begun, `double`, `league`, `bot`, `starts_at` and, online, `rated` stay as they are.
        It also starts a clock that a problem had stopped.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentSettings"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Delete it, as its organiser; its games stay in their players' archives
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/end:
    post:
      summary: Make the latest round the last, or end an arena now
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/version:
    get:
      summary: Whether it has changed, cheaply enough to ask every few seconds
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Its version
          content:
            application/json:
              schema:
                type: object
                required:
                  - version
                  - check_in_open
                properties:
                  version:
                    type: integer
                  check_in_open:
                    type: boolean
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/log:
    get:
      summary: The last 2,000 changes, newest first, for its organisers
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The log
          content:
            application/json:
              schema:
                type: object
                required:
                  - entries
                properties:
                  entries:
                    type: array
                    items:
                      $ref: "#/components/schemas/TournamentChange"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/live:
    get:
      summary: The positions of the leaders' online games, 24 at most
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The boards
          content:
            application/json:
              schema:
                type: object
                required:
                  - boards
                properties:
                  boards:
                    type: array
                    items:
                      $ref: "#/components/schemas/LiveBoard"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/highlights:
    get:
      summary: Its best game, biggest upset and best move so far
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Each is null until there is one
          content:
            application/json:
              schema:
                type: object
                required:
                  - best_game
                  - upset
                  - best_move
                properties:
                  best_game:
                    oneOf:
                      - $ref: "#/components/schemas/TournamentHighlight"
                      - type: "null"
                  upset:
                    oneOf:
                      - $ref: "#/components/schemas/TournamentHighlight"
                      - type: "null"
                  best_move:
                    oneOf:
                      - $ref: "#/components/schemas/TournamentHighlight"
                      - type: "null"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/trf:
    get:
      summary: FIDE's tournament report file; only organisers get dates of birth and the pairs kept apart
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The file
          content:
            text/plain: {}
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/csv:
    get:
      summary: The crosstable
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The file
          content:
            text/csv: {}
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/pgn:
    get:
      summary: Its finished games
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The file
          content:
            application/x-chess-pgn: {}
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants:
    post:
      summary: Enter myself or, as its organiser, `players`
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  type: array
                  items:
                    $ref: "#/components/schemas/Newcomer"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants/file:
    post:
      summary: Enter the players of a list, a CSV or a TRF file of up to 4 MB
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: encoding
          in: query
          schema:
            type: string
        - name: rounds
          in: query
          description: False leaves out a TRF file's rounds
          schema:
            type: boolean
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants/{entrant}:
    patch:
      summary: Check in, withdraw, pause or return; an organiser may also correct a name or rating
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                present:
                  type: boolean
                name:
                  type: string
                rating:
                  type: integer
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Remove a player who has not been paired
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants/{entrant}/tiebreaks:
    get:
      summary: How a player's tie-breaks came about
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
      responses:
        "200":
          description: The parts
          content:
            application/json:
              schema:
                type: object
                required:
                  - parts
                  - cut_round
                properties:
                  parts:
                    type: array
                    items:
                      type: array
                      items:
                        type: number
                    description: For each tie-break, what each round adds
                  cut_round:
                    type:
                      - integer
                      - "null"
                    description: The round that BH/C1 leaves out
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants/{entrant}/byes/{round}:
    put:
      summary: Give a player a bye in a round of a Swiss, or with null take it back
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
        - $ref: "#/components/parameters/Round"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - bye
              properties:
                bye:
                  oneOf:
                    - $ref: "#/components/schemas/Bye"
                    - type: "null"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/entrants/{entrant}/apart/{other}:
    put:
      summary: Keep two players from being paired
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
        - name: other
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Let them be paired again
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Entrant"
        - name: other
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds:
    post:
      summary: Pair the next round, or begin an arena
      description: It is 422 `no_legal_pairing` when the rules allow none; a Swiss can then be paired by hand with
        `boards`. The daemon pairs a Swiss of over 200 players, and if that takes 55 seconds the reply is 202
        with no boards.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                round:
                  type: integer
                  description: The round that I mean; any other is 409
                boards:
                  type: array
                  items:
                    type: object
                    required:
                      - white
                    properties:
                      white:
                        type: integer
                      black:
                        type:
                          - integer
                          - "null"
      responses:
        2XX:
          description: The round, with a bye last
          content:
            application/json:
              schema:
                type: object
                required:
                  - round
                  - boards
                properties:
                  round:
                    type: integer
                  boards:
                    type: array
                    items:
                      $ref: "#/components/schemas/TournamentBoard"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds/{round}:
    delete:
      summary: Unpair the latest round; its results go to the log
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds/{round}/swap:
    post:
      summary: Make two players change places, by their pairing numbers
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - one
                - other
              properties:
                one:
                  type: integer
                other:
                  type: integer
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds/{round}/boards/{board}:
    put:
      summary: Enter, correct or with null clear a result
      description: Where `self_report` is on, a player's report counts once the opponent's agrees.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
        - $ref: "#/components/parameters/Board"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - result
              properties:
                result:
                  oneOf:
                    - $ref: "#/components/schemas/BoardResult"
                    - type: "null"
      responses:
        "200":
          description: The board
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentBoard"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds/{round}/boards/{board}/game:
    post:
      summary: Play a board online
      description: An organiser starts it at once. In a league it starts when both players have asked within ten minutes.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
        - $ref: "#/components/parameters/Board"
      responses:
        "200":
          description: The board
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentBoard"
        default:
          $ref: "#/components/responses/Error"
  /tournaments/{id}/rounds/{round}/boards/{board}/scoresheet:
    get:
      summary: A board's typed-in moves
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
        - $ref: "#/components/parameters/Board"
      responses:
        "200":
          description: The scoresheet
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Scoresheet"
        default:
          $ref: "#/components/responses/Error"
    put:
      summary: Type in a scoresheet, as an organiser or, if it has none, as its player
      description: An empty text removes it.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Round"
        - $ref: "#/components/parameters/Board"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - text
              properties:
                text:
                  type: string
                  maxLength: 8000
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /scoresheets/check:
    post:
      summary: Read typed moves, and suggest what was meant where one is illegal
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - text
              properties:
                text:
                  type: string
                  maxLength: 8000
      responses:
        "200":
          description: The moves that can be played
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Scoresheet"
        default:
          $ref: "#/components/responses/Error"
  /club-ratings:
    get:
      summary: A rating list
      parameters:
        - name: group
          in: query
          description: Without it the site's
          schema:
            type: string
        - name: player
          in: query
          description: Whose history to give
          schema:
            type: string
      responses:
        "200":
          description: The list, strongest first
          content:
            application/json:
              schema:
                type: object
                required:
                  - players
                  - history
                  - organiser
                properties:
                  players:
                    type: array
                    items:
                      $ref: "#/components/schemas/ClubPlayer"
                  history:
                    type: array
                    items:
                      $ref: "#/components/schemas/ClubGame"
                  organiser:
                    type: boolean
        default:
          $ref: "#/components/responses/Error"
  /club-ratings/csv:
    get:
      summary: A rating list as a spreadsheet
      parameters:
        - name: group
          in: query
          description: Without it the site's
          schema:
            type: string
      responses:
        "200":
          description: The file
          content:
            text/csv: {}
        default:
          $ref: "#/components/responses/Error"
  /club-ratings/{id}:
    patch:
      summary: Set a player's starting rating or name, as an organiser
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: group
          in: query
          description: Without it the site's
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - start_rating
              properties:
                start_rating:
                  type: integer
                name:
                  type: string
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /puzzles/next:
    get:
      summary: A puzzle near my rating that I have not tried; 404 when none is left
      parameters:
        - name: theme
          in: query
          description: One of `/puzzle-themes`
          schema:
            type: string
        - name: difficulty
          in: query
          description: Steps of 250 from my rating
          schema:
            $ref: "#/components/schemas/Difficulty"
        - name: except
          in: query
          description: An id to pass over
          schema:
            type: string
        - $ref: "#/components/parameters/Plies"
      responses:
        "200":
          description: The puzzle
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Puzzle"
        default:
          $ref: "#/components/responses/Error"
  /puzzles/{id}:
    get:
      summary: A puzzle
      security:
        - session: []
        - {}
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Plies"
      responses:
        "200":
          description: The puzzle
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Puzzle"
        default:
          $ref: "#/components/responses/Error"
  /puzzles/{id}/moves:
    post:
      summary: Try a move
      description: Any mate solves. My first wrong move or solve is rated, and nothing after it. A move that is not
        legal gets 422 and costs nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Plies"
      requestBody:
        $ref: "#/components/requestBodies/Tries"
      responses:
        "200":
          description: The verdict
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseStep"
        default:
          $ref: "#/components/responses/Error"
  /puzzles/{id}/hint:
    post:
      summary: The piece to move after these moves of mine. Solving the puzzle then gains nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/Tries"
      responses:
        "200":
          description: The hint
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseHint"
        default:
          $ref: "#/components/responses/Error"
  /puzzles/{id}/solution:
    post:
      summary: Give up and see the solution, which counts as a failure unless my attempt is over
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The solution
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseEnd"
        default:
          $ref: "#/components/responses/Error"
  /daily-puzzle:
    get:
      summary: The puzzle of the day, which changes at midnight UTC
      security:
        - session: []
        - {}
      responses:
        "200":
          description: The puzzle
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Puzzle"
        default:
          $ref: "#/components/responses/Error"
  /puzzle-themes:
    get:
      summary: The themes that this site has puzzles for
      security: []
      responses:
        "200":
          description: Their names, which are those of the Lichess database, and `homegrown`
          content:
            application/json:
              schema:
                type: object
                required:
                  - themes
                properties:
                  themes:
                    type: array
                    items:
                      type: string
        default:
          $ref: "#/components/responses/Error"
  /puzzle-record:
    get:
      summary: My puzzle rating, streak, latest results and strength by theme
      description: The rating's history is the pool `puzzles` of `/account/ratings`.
      responses:
        "200":
          description: The record
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleRecord"
        default:
          $ref: "#/components/responses/Error"
  /drills:
    get:
      summary: What is due of my mistakes and failed puzzles
      description: The push `{"type":"drills"}` says that a reviewed game has changed it.
      responses:
        "200":
          description: The counts
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DrillSummary"
        default:
          $ref: "#/components/responses/Error"
  /drills/next:
    get:
      summary: My next drill; due repeats come first, then untried ones that players of my rating are likeliest to
        find
      parameters:
        - name: early
          in: query
          description: Go on to spare ones and those not yet due
          schema:
            type: boolean
        - name: reason
          in: query
          description: "Codes of reasons, with commas between them: mistakes that have one as their first come first,
            due or not"
          schema:
            type: string
            maxLength: 500
        - name: except
          in: query
          description: Up to 200 ids, with commas between them, to put last in that order
          schema:
            type: string
      responses:
        "200":
          description: The drill, or null when none is due
          content:
            application/json:
              schema:
                type: object
                required:
                  - drill
                properties:
                  drill:
                    oneOf:
                      - $ref: "#/components/schemas/Drill"
                      - type: "null"
        default:
          $ref: "#/components/responses/Error"
  /drills/{id}:
    delete:
      summary: Never show this drill again
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/Done"
        default:
          $ref: "#/components/responses/Error"
  /drills/{id}/moves:
    post:
      summary: Try a move. For a mistake, any move that holds solves it. Only a round's first result is scheduled.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/DrillTries"
      responses:
        "200":
          description: The verdict
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseStep"
        default:
          $ref: "#/components/responses/Error"
  /drills/{id}/hint:
    post:
      summary: The piece to move. The drill then comes back sooner.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/DrillTries"
      responses:
        "200":
          description: The hint
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseHint"
        default:
          $ref: "#/components/responses/Error"
  /drills/{id}/solution:
    post:
      summary: Give up and see the solution, which counts as a failure unless the round is over
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        $ref: "#/components/requestBodies/DrillTries"
      responses:
        "200":
          description: The solution
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExerciseEnd"
        default:
          $ref: "#/components/responses/Error"
  /admin/puzzles:
    get:
      summary: The stock of puzzles
      responses:
        "200":
          $ref: "#/components/responses/PuzzleStock"
        default:
          $ref: "#/components/responses/Error"
    patch:
      summary: Start or stop mining the site's reviewed games for puzzles. It stops by itself when none is left.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - mining
              properties:
                mining:
                  type: boolean
      responses:
        "200":
          $ref: "#/components/responses/PuzzleStock"
        default:
          $ref: "#/components/responses/Error"
  /admin/puzzle-load:
    get:
      summary: The puzzle file that was sent last
      responses:
        "200":
          $ref: "#/components/responses/PuzzleLoad"
        default:
          $ref: "#/components/responses/Error"
    post:
      summary: Announce a Lichess CSV, plain or packed, of up to 4 GB. 409 while another is being loaded.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
                - file_name
                - size_bytes
              properties:
                file_name:
                  type: string
                  maxLength: 255
                size_bytes:
                  type: integer
                  minimum: 1
                encoding:
                  type: string
                  maxLength: 32
                  description: Needed only after the failure `encoding_unsure`
      responses:
        "200":
          $ref: "#/components/responses/PuzzleLoad"
        default:
          $ref: "#/components/responses/Error"
  /admin/puzzle-load/{id}:
    put:
      summary: Send the next chunk, of up to 4 MB. One sent twice counts once, and the last starts the load.
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: offset
          in: query
          required: true
          schema:
            type: integer
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        "200":
          $ref: "#/components/responses/PuzzleLoad"
        default:
          $ref: "#/components/responses/Error"
    delete:
      summary: Stop it. The puzzles loaded so far stay, and its report counts them.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          $ref: "#/components/responses/PuzzleLoad"
        default:
          $ref: "#/components/responses/Error"
  /line-solution:
    get:
      summary: What a position of 1D chess and each of its moves are worth with best play
      description: Refused with 403 while I play a person.
      parameters:
        - name: fen
          in: query
          required: true
          example: KNR..rnk w
          schema:
            type: string
      responses:
        "200":
          description: Every value is for the side to move
          content:
            application/json:
              schema:
                type: object
                required:
                  - value
                  - moves
                properties:
                  value:
                    $ref: "#/components/schemas/LineValue"
                  moves:
                    type: object
                    description: By UCI
                    additionalProperties:
                      $ref: "#/components/schemas/LineValue"
        default:
          $ref: "#/components/responses/Error"
  /games/{id}/saved:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A game of duplicate chess as a saved game
      responses:
        "200":
          description: The file
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SavedGame"
        default:
          $ref: "#/components/responses/Error"
  /saved-games:
    post:
      summary: Open a saved game of duplicate chess at one device, replaying and checking every move; 1 MB at most
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SavedGame"
      responses:
        "201":
          description: The game
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Error"
components:
  securitySchemes:
    session:
      type: apiKey
      in: cookie
      name: flightsquare_session
  parameters:
    Id:
      name: id
      in: path
      required: true
      schema:
        type: string
    GameFilters:
      name: filters
      in: query
      description: Each member is a query parameter of its own. A game must pass all that are given.
      style: form
      explode: true
      schema:
        $ref: "#/components/schemas/GameFilters"
    Last:
      name: last
      in: query
      description: Only the newest so many
      schema:
        type: integer
        minimum: 1
        maximum: 5000
    Code:
      name: code
      in: path
      required: true
      schema:
        type: string
    ShareToken:
      name: token
      in: path
      required: true
      schema:
        type: string
    Chapter:
      name: chapter
      in: path
      required: true
      schema:
        type: string
    StudyLink:
      name: link
      in: query
      schema:
        type: string
      description: The study's `link`, for someone who is no member
    Entrant:
      name: entrant
      in: path
      required: true
      schema:
        type: string
    Round:
      name: round
      in: path
      required: true
      description: From 1
      schema:
        type: integer
    Board:
      name: board
      in: path
      required: true
      description: From 1
      schema:
        type: integer
    Plies:
      name: plies
      in: query
      description: Add `legal_plies`
      schema:
        type: boolean
  responses:
    Error:
      description: The request was refused
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/ErrorReply"
    Done:
      description: Done
      content:
        application/json:
          schema:
            type: object
    Account:
      description: The account
      content:
        application/json:
          schema:
            type: object
            required:
              - user
            properties:
              user:
                oneOf:
                  - $ref: "#/components/schemas/User"
                  - type: "null"
              ended:
                type: string
                enum:
                  - revoked
                  - password_changed
                  - password_reset
                  - suspended
                  - by_admin
                  - deleted
                  - no_guests
                description: Why my cookie no longer signs me in
    Queue:
      description: The queue as it now stands
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Queue"
    SavedTree:
      description: It is stored
      content:
        application/json:
          schema:
            type: object
            required:
              - version
            properties:
              version:
                type: integer
              tree:
                $ref: "#/components/schemas/Tree"
                description: Only when PGN holds it otherwise than it was sent, as when two comments that touch become one
    Tree:
      description: The tree
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Tree"
    Pgn:
      description: A download
      content:
        application/x-chess-pgn:
          schema:
            type: string
    Wallet:
      description: My wallet
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Wallet"
    Sponsor:
      description: The sponsor, or null
      content:
        application/json:
          schema:
            type: object
            required:
              - sponsor
            properties:
              sponsor:
                oneOf:
                  - $ref: "#/components/schemas/Sponsor"
                  - type: "null"
    Game:
      description: The game
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Game"
    GameCards:
      description: The games
      content:
        application/json:
          schema:
            type: object
            required:
              - games
            properties:
              games:
                type: array
                items:
                  $ref: "#/components/schemas/GameCard"
    Import:
      description: The import
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Import"
    Imports:
      description: A page of imports
      content:
        application/json:
          schema:
            type: object
            required:
              - imports
              - next
            properties:
              imports:
                type: array
                items:
                  $ref: "#/components/schemas/Import"
              next:
                type:
                  - string
                  - "null"
    PlayerNames:
      description: My names, and how they fit my latest 5,000 imported games
      content:
        application/json:
          schema:
            type: object
            required:
              - names
              - surveyed
              - matched
              - suggestions
            properties:
              names:
                type: array
                items:
                  type: string
              surveyed:
                type: integer
              matched:
                type: integer
                description: The games in which one side is mine
              suggestions:
                type: array
                description: Who plays most in the others
                items:
                  type: object
                  required:
                    - name
                    - games
                  properties:
                    name:
                      type: string
                    games:
                      type: integer
    EndingTry:
      description: The try
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/EndingTry"
    Seek:
      description: How my seek stands
      content:
        application/json:
          schema:
            type: object
            required:
              - status
              - game
            properties:
              status:
                type: string
                enum:
                  - none
                  - waiting
                  - paired
              game:
                type:
                  - string
                  - "null"
    Chat:
      description: The chat as I see it
      content:
        application/json:
          schema:
            type: object
            required:
              - enabled
              - off_in_class
              - muted
              - messages
            properties:
              enabled:
                type: boolean
              off_in_class:
                type: boolean
                description: I share a class whose chat is off with another player
              muted:
                type: boolean
              messages:
                type: array
                items:
                  $ref: "#/components/schemas/ChatMessage"
    AnnotatedPgn:
      description: A download
      content:
        application/x-chess-pgn:
          schema:
            type: string
    Share:
      description: The link is `/shared/TOKEN`
      content:
        application/json:
          schema:
            type: object
            required:
              - token
              - restricted
            properties:
              token:
                type:
                  - string
                  - "null"
              restricted:
                type: boolean
                description: A player is protected, so the link opens only for those who may see them
    Study:
      description: The study
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Study"
    StudyMade:
      description: The study
      content:
        application/json:
          schema:
            type: object
            required:
              - id
            properties:
              id:
                type: string
              chapter:
                type: string
                description: The first that was added to a study that existed
    Source:
      description: The source
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Source"
    StudyFetch:
      description: It waits while it has neither a study nor a failure
      content:
        application/json:
          schema:
            type: object
            required:
              - id
              - study_id
              - failure
              - delayed
            properties:
              id:
                type: string
              study_id:
                type:
                  - string
                  - "null"
              failure:
                $ref: "#/components/schemas/SyncFailure"
              delayed:
                type: boolean
                description: Lichess has asked this site to wait
    Opponent:
      description: The opponent
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Opponent"
    PuzzleStock:
      description: The stock
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/PuzzleStock"
    PuzzleLoad:
      description: The file
      content:
        application/json:
          schema:
            type: object
            required:
              - load
            properties:
              load:
                oneOf:
                  - $ref: "#/components/schemas/PuzzleLoad"
                  - type: "null"
  schemas:
    ErrorReply:
      type: object
      required:
        - error
      properties:
        error:
          type: object
          required:
            - code
            - message
          properties:
            code:
              type: string
            message:
              type: string
        game:
          $ref: "#/components/schemas/Game"
    Site:
      type: object
      required:
        - engine
        - address
        - chat
        - sign_up
        - guests
        - mail
      properties:
        engine:
          type: boolean
          description: False when no engine can be started, so that bots, hints and reviews wait
        address:
          type:
            - string
            - "null"
          description: "Where others open the site: `FLIGHTSQUARE_SITE_URL` or, for a visitor at the server, its address
            on the network"
        chat:
          type: boolean
        coins:
          type: boolean
        sync:
          type: boolean
          description: Whether members may have games fetched from other sites
        sponsor:
          description: Null while sponsor slots are off
          type:
            - object
            - "null"
          required:
            - name
            - link
            - image
          properties:
            name:
              type: string
            link:
              type: string
            image:
              type: string
        mail:
          type: boolean
          description: Whether the site can send e-mail
        sign_up:
          type: string
          enum:
            - open
            - invitation
            - closed
        guests:
          type: boolean
          description: Whether visitors may play without an account
    User:
      type: object
      required:
        - id
        - username
        - name
        - guest
        - admin
        - protected
        - must_change_password
        - guest_games
        - guest_waits
        - settings
        - created_at
      properties:
        id:
          type: string
        username:
          type:
            - string
            - "null"
          description: Null for a guest
        name:
          type: string
          description: The name that others see
        guest:
          type: boolean
        admin:
          type: boolean
        protected:
          type: boolean
          description: Seen and reached only by admins and the others of my list
        must_change_password:
          type: boolean
          description: I signed in with a card, and other routes answer 403 until I change it
        guest_games:
          type: integer
          description: How many games wait for `POST /account/guest-games`
        guest_waits:
          type: boolean
          description: "Whether anything does: a guest may have only studies or entries, say"
        settings:
          type: object
          additionalProperties: true
        created_at:
          type: string
    Session:
      type: object
      required:
        - id
        - current
        - agent
        - address
        - created_at
        - used_at
      properties:
        id:
          type: string
        current:
          type: boolean
        agent:
          type: string
        address:
          type: string
        created_at:
          type: string
        used_at:
          type: string
    Rating:
      type: object
      required:
        - pool
        - rating
        - deviation
        - provisional
        - games
        - history
      properties:
        pool:
          type: string
          description: "`bots`, `bullet`, `blitz`, `rapid`, `classical`, `daily`, `puzzles`, or a variant"
        rating:
          type: integer
        deviation:
          type: integer
        provisional:
          type: boolean
        games:
          type: integer
        history:
          type: array
          items:
            type: object
            required:
              - at
              - rating
            properties:
              at:
                type: string
              rating:
                type: integer
    ManagedUser:
      type: object
      required:
        - id
        - username
        - name
        - admin
        - suspended
        - protected
        - list_id
        - created_at
        - seen_at
        - sessions
      properties:
        id:
          type: string
        username:
          type:
            - string
            - "null"
        name:
          type: string
        admin:
          type: boolean
        suspended:
          type: boolean
        protected:
          type: boolean
        list_id:
          type:
            - string
            - "null"
        created_at:
          type: string
        seen_at:
          type:
            - string
            - "null"
          description: To the nearest hour; null with no session
        sessions:
          type: integer
          description: Tokens included
    AccountList:
      type: object
      required:
        - id
        - name
        - size
        - first_member
      properties:
        id:
          type: string
        name:
          type: string
          description: May be empty
        size:
          type: integer
        first_member:
          type: string
    SignInCard:
      type: object
      required:
        - name
        - username
        - password
        - protected
      properties:
        name:
          type: string
        username:
          type: string
        password:
          type: string
        protected:
          type: boolean
          description: If not, the password must be changed at the first sign-in
    SiteSettings:
      type: object
      properties:
        sign_up:
          type: string
          enum:
            - open
            - invitation
            - closed
        guests:
          type: boolean
        max_guests:
          type: integer
          minimum: 0
          maximum: 1000000000
        chat:
          type: boolean
        coins:
          type: boolean
        sponsors:
          type: boolean
        sync:
          type: boolean
        import_quota_games:
          type: integer
          minimum: 0
          maximum: 1000000000
        import_quota_mb:
          type: integer
          minimum: 0
          maximum: 1000000000
    Invitation:
      type: object
      required:
        - id
        - code
        - note
        - uses_left
        - expires_at
      properties:
        id:
          type: string
        code:
          type: string
        note:
          type: string
        uses_left:
          type: integer
        expires_at:
          type: string
    AdminLogEntry:
      type: object
      required:
        - id
        - at
        - admin
        - action
        - subject
        - detail
      properties:
        id:
          type: string
        at:
          type: string
        admin:
          type:
            - string
            - "null"
          description: Null once that account is deleted
        action:
          type: string
        subject:
          type:
            - string
            - "null"
          description: The user acted on
        detail:
          type: string
    ApiToken:
      type: object
      required:
        - id
        - label
        - created_at
        - used_at
      properties:
        id:
          type: string
        label:
          type: string
        created_at:
          type: string
        used_at:
          type: string
    AccountPush:
      type: object
      description: My account has changed; fetch it again.
      required:
        - type
      properties:
        type:
          const: account
    EchoPush:
      type: object
      description: The answer to POST /live/echo.
      required:
        - type
      properties:
        type:
          const: echo
    JobClass:
      type: string
      enum:
        - play
        - live
        - review
        - bulk
        - chore
    QueueJob:
      type: object
      required:
        - id
        - kind
        - class
        - user
        - subject_id
        - failures
        - error
        - created_at
      properties:
        id:
          type: string
        kind:
          type: string
        class:
          $ref: "#/components/schemas/JobClass"
        user:
          type:
            - string
            - "null"
          description: The name of the user whose turn it takes.
        subject_id:
          type:
            - string
            - "null"
          description: The game or batch that it is about.
        failures:
          type: integer
        error:
          type:
            - string
            - "null"
          description: The cause of the last failure.
        created_at:
          type: string
    QueueClass:
      type: object
      required:
        - name
        - queued
        - running
        - failed
        - oldest_wait_ms
        - paused
      properties:
        name:
          $ref: "#/components/schemas/JobClass"
        queued:
          type: integer
        running:
          type: integer
        failed:
          type: integer
        oldest_wait_ms:
          type: integer
        paused:
          type: boolean
    QueueSlot:
      type: object
      description: One thread of a daemon, with its engine.
      required:
        - slot
        - lane
        - engine
        - pid
        - problem
        - nodes
        - nodes_per_second
        - busy_ms
        - restarts
        - job
      properties:
        slot:
          type: integer
        lane:
          type: string
          enum:
            - foreground
            - bulk
            - chores
          description: Chores need no engine.
        engine:
          type:
            - string
            - "null"
        pid:
          type:
            - integer
            - "null"
        problem:
          type:
            - string
            - "null"
          description: Why no engine can be started.
        nodes:
          type: integer
          description: Since the daemon started, as are `busy_ms` and `restarts`.
        nodes_per_second:
          type: integer
        busy_ms:
          type: integer
        restarts:
          type: integer
        job:
          oneOf:
            - $ref: "#/components/schemas/QueueJob"
            - type: "null"
    Queue:
      type: object
      required:
        - queued
        - running
        - failed
        - classes
        - throughput
        - daemons
        - failures
        - waiting
      properties:
        queued:
          type: integer
          description: Jobs. A review is one job until it starts, then one for each chunk.
        running:
          type: integer
        failed:
          type: integer
        classes:
          type: array
          items:
            $ref: "#/components/schemas/QueueClass"
        throughput:
          type: array
          description: Jobs done by class in each of the last 60 minutes, the unfinished one last.
          items:
            type: object
            required:
              - minute
              - done
            properties:
              minute:
                type: string
              done:
                type: object
                additionalProperties:
                  type: integer
        daemons:
          type: array
          items:
            type: object
            required:
              - name
              - silent_ms
              - slots
            properties:
              name:
                type: string
              silent_ms:
                type: integer
                description: Since its last report, which it makes every second.
              slots:
                type: array
                items:
                  $ref: "#/components/schemas/QueueSlot"
        failures:
          type: array
          description: The latest 50.
          items:
            $ref: "#/components/schemas/QueueJob"
        waiting:
          type: array
          description: The next 20 to start.
          items:
            $ref: "#/components/schemas/QueueJob"
    SitePush:
      type: object
      description: A switch has changed; fetch /site again.
      required:
        - type
      properties:
        type:
          const: site
    EngineLines:
      type: object
      required:
        - id
        - done
        - depth
        - lines
      properties:
        id:
          type: string
        done:
          type: boolean
          description: Whether the search has reached its cap
        depth:
          type: integer
          description: 0 until there are lines
        lines:
          type: array
          description: The best first
          items:
            type: object
            required:
              - score
              - moves
              - san
            properties:
              score:
                $ref: "#/components/schemas/Evaluation"
              moves:
                type: array
                items:
                  type: string
              san:
                type: array
                items:
                  type: string
    NotesPush:
      type: object
      description: My notes on a game have changed
      required:
        - type
        - game
        - version
      properties:
        type:
          const: notes
        game:
          type: string
        version:
          type: integer
    TreeEdits:
      type: object
      description: They are applied in order, all or none. With a `version` that is not the stored one, the reply is 409.
      required:
        - version
        - edits
      properties:
        version:
          type: integer
        edits:
          type: array
          items:
            $ref: "#/components/schemas/TreeEdit"
    TreeEdit:
      type: object
      description: Changes one node. What it leaves out stays as it is.
      required:
        - at
      properties:
        at:
          type: array
          items:
            type: string
          description: The moves that lead to it. Where replies repeat a move, the second is like `e2e4+1`.
        from:
          type: integer
          description: The index of an earlier edit, at whose node `at` begins; by default it begins at the start
        replies:
          type: array
          maxItems: 256
          items:
            type: string
          description: All of them, the main one first. New ones are added, and those left out are deleted with all that
            follows.
        before:
          type: string
        comment:
          type: string
          description: Empty for none. Drawings are in it, as `[%csl Gd4][%cal Rf3d4]`.
        nags:
          type: array
          maxItems: 8
          items:
            type: integer
            minimum: 0
            maximum: 255
    TreeNotes:
      type: object
      required:
        - parent
      properties:
        parent:
          type: integer
          description: The index of the move before, which stands earlier in the list, or -1. Of a move's replies, the
            first is the main one.
        before:
          type: string
          description: A comment that leads up to the move
        comment:
          type: string
        nags:
          type: array
          maxItems: 8
          items:
            type: integer
            minimum: 0
            maximum: 255
    TreeHead:
      type: object
      required:
        - variant
        - fen
        - tags
      properties:
        variant:
          type: string
          description: "`standard` or `chess960`"
        fen:
          type: string
          description: The start
        tags:
          type: array
          maxItems: 256
          items:
            type: object
            required:
              - name
              - value
            properties:
              name:
                type: string
              value:
                type: string
        comment:
          type: string
          description: Before the first move
    TreeDraft:
      description: The body may be 1 MB, with 10,000 moves in all and variations 128 deep.
      allOf:
        - $ref: "#/components/schemas/TreeHead"
        - type: object
          required:
            - nodes
          properties:
            nodes:
              type: array
              items:
                allOf:
                  - $ref: "#/components/schemas/TreeNotes"
                  - type: object
                    required:
                      - move
                    properties:
                      move:
                        type: string
    Tree:
      allOf:
        - $ref: "#/components/schemas/TreeHead"
        - type: object
          required:
            - nodes
            - cut_variations
            - more_games
          properties:
            nodes:
              type: array
              items:
                allOf:
                  - $ref: "#/components/schemas/TreeNotes"
                  - type: object
                    required:
                      - ply
                    properties:
                      ply:
                        $ref: "#/components/schemas/Ply"
            cut_variations:
              type: integer
              description: "Always 0: a variation that passes the turn does so with the move `0000`"
            more_games:
              type: boolean
              description: Whether the text holds further games
            faults:
              type: array
              description: Of pasted text, the first 20 notes that could not be read and are kept as comments
              items:
                type: object
                required:
                  - message
                  - move
                properties:
                  message:
                    type: string
                  move:
                    type:
                      - string
                      - "null"
    Line:
      type: object
      description: A start and the moves played from it
      properties:
        variant:
          type: string
          default: standard
        fen:
          type: string
          description: The start; by default the variant's own, which in Chess960 is drawn by lot
        moves:
          type: array
          items:
            type: string
    Position:
      type: object
      required:
        - variant
        - start_fen
        - start_check
        - plies
        - fen
        - turn
        - check
        - legal
        - legal_plies
        - ending
        - result
        - opening
      properties:
        variant:
          type: string
        start_fen:
          type: string
        start_check:
          type:
            - string
            - "null"
        plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
        fen:
          type: string
        turn:
          type: integer
          description: The seat to move
        check:
          type:
            - string
            - "null"
        legal:
          type: array
          items:
            type: string
        legal_plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
        half_moves:
          type: array
          items:
            $ref: "#/components/schemas/HalfMove"
          description: In duplicate chess
        ending:
          type:
            - string
            - "null"
          description: What would end a game here
          enum:
            - checkmate
            - stalemate
            - insufficient_material
            - threefold
            - fifty_moves
            - null
        result:
          type:
            - string
            - "null"
          enum:
            - 1-0
            - 0-1
            - 1/2-1/2
            - null
        opening:
          $ref: "#/components/schemas/Opening"
    TrialPush:
      type: object
      description: A trial has its verdict; ask for it again.
      required:
        - type
      properties:
        type:
          const: trial
    EngineLinesPush:
      type: object
      description: The members of an EngineLines, from a deeper search.
      required:
        - type
      properties:
        type:
          const: engine_lines
    GameFilters:
      type: object
      description: The subject of a game is me, or in a collection the `player`. Texts may have 200 characters.
      properties:
        collection:
          type: string
          description: A public collection, instead of my own games
        player:
          type: string
          description: Up to twelve words, each of which begins a word of one player's name
        color:
          type: string
          enum:
            - white
            - black
          description: The subject's
        result:
          type: string
          enum:
            - win
            - loss
            - draw
            - white
            - black
          description: The subject's, or the side that won
        opening:
          type: string
          description: Any usual name, words of its name or of its `Opening` tag, an ECO code, the start of one, or a
            range such as B20-B99
        family:
          type: string
          description: The name of the opening up to its first colon or comma, exactly
        event:
          type: string
          description: Up to twelve words, each of which begins a word of the `Event` tag
        round:
          type: string
          description: The `Round` tag; 3 also finds 3.1
        material:
          type: string
          description: >
            What both sides had left, in either colour, for over a ply or at the end: `KRPP v KR`. `P+` is one
            pawn or more,

            and `P*` any number.
        from:
          type: string
          description: The first day, as 2024-03-31. A game dated only by its month or year must lie wholly within the
            days.
        to:
          type: string
          description: The last day
        utc_offset:
          type: integer
          description: Minutes east of UTC, for the days of games played here
        clock:
          type: string
          enum:
            - bullet
            - blitz
            - rapid
            - classical
            - daily
            - untimed
        source:
          type: string
          enum:
            - bot
            - local
            - online
            - imported
        batch:
          type: string
          description: One import
        fen:
          type: string
          description: A position reached at any point
        fen_variant:
          type: string
          enum:
            - standard
            - chess960
          description: How `fen` is read
        reviewed:
          type: boolean
          description: Only games in which I have an accuracy
        phase:
          $ref: "#/components/schemas/Phase"
        time_left:
          $ref: "#/components/schemas/TimeBand"
        reason:
          type: string
          description: The code of the reason for a mistake or blunder of mine
        ids:
          type: string
          description: Up to 300 games, with commas between them; the four filters above are then ignored
    TimeBand:
      type: string
      description: What my clock showed after a move; as a filter, after a mistake or blunder
      enum:
        - under_10s
        - under_30s
        - under_1m
        - under_3m
        - over_3m
    OpeningName:
      type:
        - object
        - "null"
      required:
        - eco
        - name
        - translations
      properties:
        eco:
          type: string
        name:
          type: string
        translations:
          $ref: "#/components/schemas/Translations"
    TranslatedName:
      type: object
      required:
        - name
        - translations
      properties:
        name:
          type: string
        translations:
          $ref: "#/components/schemas/Translations"
    Translations:
      type: object
      description: An opening's name by language, where its family has one
      additionalProperties:
        type: string
    ListedGame:
      allOf:
        - $ref: "#/components/schemas/GameCard"
        - type: object
          required:
            - played_at
            - played_on
            - event
            - round
            - seat
            - opening
            - accuracy
            - reviewing
            - noted
          properties:
            played_at:
              type:
                - string
                - "null"
              description: Null when its file gives no year
            played_on:
              type:
                - string
                - "null"
              description: "As far as its file gives it: 1998, 1998-03 or 1998-03-09"
            event:
              type:
                - string
                - "null"
            round:
              type:
                - string
                - "null"
            seat:
              type:
                - integer
                - "null"
              description: Mine, when it is known
            opening:
              $ref: "#/components/schemas/OpeningName"
            accuracy:
              oneOf:
                - $ref: "#/components/schemas/Accuracy"
                - type: "null"
            reviewing:
              type: boolean
            noted:
              type: boolean
              description: I have notes on it
    GameList:
      type: object
      required:
        - games
        - next
        - total
        - unindexed
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/ListedGame"
        next:
          type:
            - string
            - "null"
        total:
          type: integer
          description: All that match, on any page
        unindexed:
          type: integer
          description: Games of a large import that were not searched, because they are still being indexed
    Tally:
      type: object
      required:
        - games
        - results
        - own
        - score
        - reviewed
        - accuracy
      properties:
        games:
          type: integer
        results:
          type: object
          required:
            - white
            - draw
            - black
          properties:
            white:
              type: integer
            draw:
              type: integer
            black:
              type: integer
        own:
          type: object
          description: In the games whose subject is known
          required:
            - win
            - draw
            - loss
          properties:
            win:
              type: integer
            draw:
              type: integer
            loss:
              type: integer
        score:
          type:
            - number
            - "null"
          description: The subject's share of the points, 0-100
        reviewed:
          type: integer
        accuracy:
          type:
            - number
            - "null"
          description: The mean of mine in the reviewed games
    ExplorerMove:
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required:
            - uci
            - san
            - opening
          properties:
            uci:
              type: string
            san:
              type: string
            opening:
              $ref: "#/components/schemas/OpeningName"
    Explorer:
      type: object
      description: A game that came back to the position is under each move that it played there, and once in `total`.
      required:
        - total
        - moves
        - unindexed
      properties:
        total:
          $ref: "#/components/schemas/Tally"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/ExplorerMove"
        unindexed:
          type: integer
    SideInsights:
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required:
            - openings
          properties:
            openings:
              type: array
              description: The most played first
              items:
                allOf:
                  - $ref: "#/components/schemas/Tally"
                  - type: object
                    required:
                      - family
                      - translations
                    properties:
                      family:
                        type: string
                      translations:
                        $ref: "#/components/schemas/Translations"
    Insights:
      type: object
      description: An error here is a mistake or a blunder.
      required:
        - total
        - white
        - black
        - unattributed
        - unindexed
        - phases
        - period_unit
        - periods
        - time_left
        - reasons
      properties:
        total:
          $ref: "#/components/schemas/Tally"
        white:
          $ref: "#/components/schemas/SideInsights"
        black:
          $ref: "#/components/schemas/SideInsights"
        unattributed:
          type: integer
          description: Games that are left out because neither side is known to be mine
        unindexed:
          type: integer
        phases:
          type: array
          items:
            type: object
            required:
              - phase
              - games
              - accuracy
            properties:
              phase:
                $ref: "#/components/schemas/Phase"
              games:
                type: integer
              accuracy:
                type: number
        period_unit:
          type: string
          enum:
            - day
            - week
            - month
            - year
        periods:
          type: array
          items:
            type: object
            required:
              - from
              - to
              - games
              - accuracy
            properties:
              from:
                type: string
              to:
                type: string
              games:
                type: integer
              accuracy:
                type: number
        time_left:
          type: array
          items:
            type: object
            required:
              - band
              - moves
              - errors
              - games
            properties:
              band:
                $ref: "#/components/schemas/TimeBand"
              moves:
                type: integer
              errors:
                type: integer
              games:
                type: integer
                description: Those with such an error
        reasons:
          type: array
          description: The most frequent first
          items:
            type: object
            required:
              - reason
              - errors
              - games
            properties:
              reason:
                type: string
              errors:
                type: integer
              games:
                type: integer
    MoveEstimate:
      type: object
      required:
        - rating
        - moves
      properties:
        rating:
          type: integer
          description: The nearest that the model knows, to 50 points
        moves:
          type: array
          items:
            type: object
            required:
              - uci
              - san
              - opening
              - chance
            properties:
              uci:
                type: string
              san:
                type: string
              opening:
                $ref: "#/components/schemas/OpeningName"
              chance:
                type: number
                description: From 0 to 1
    Wallet:
      type: object
      required:
        - enabled
        - balance
        - prices
        - owned
        - hint_price
        - entries
      properties:
        enabled:
          type: boolean
          description: When false everything is free
        balance:
          type: integer
        prices:
          type: object
          description: Of the boards that are not free
          additionalProperties:
            type: integer
        owned:
          type: array
          items:
            type: string
        hint_price:
          type: integer
        entries:
          type: array
          description: The latest 30
          items:
            $ref: "#/components/schemas/CoinEntry"
    CoinEntry:
      type: object
      required:
        - id
        - kind
        - cause
        - amount
        - balance
        - at
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - welcome
            - visit
            - win
            - hint
            - board
            - sponsor_game
            - sponsor_break
        cause:
          type: string
        amount:
          type: integer
        balance:
          type: integer
        at:
          type: string
    Sponsor:
      type: object
      required:
        - name
        - link
        - image
      properties:
        name:
          type: string
        link:
          type: string
        image:
          type: string
          description: A path on this site
    SponsorViewing:
      type: object
      required:
        - id
        - wait_ms
        - coins
      properties:
        id:
          type: string
        wait_ms:
          type: integer
        coins:
          type: integer
    CoinsPush:
      type: object
      description: My balance has changed.
      required:
        - type
        - kind
        - amount
      properties:
        type:
          const: coins
        kind:
          type: string
        amount:
          type: integer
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
      required:
        - games
        - chances
        - events
        - games_with_events
        - expected
      properties:
        games:
          type: integer
          description: That gave a chance
        chances:
          type: integer
          description: How often it could have happened
        events:
          type: integer
          description: How often it did
        games_with_events:
          type: integer
        expected:
          type: number
          description: The events of a player of my rating who had the same chances
    HabitMoment:
      type: object
      required:
        - game_id
        - ply
        - san
        - color
        - variant
        - fen
        - playable
      properties:
        game_id:
          type: string
        ply:
          type: integer
          description: From 0
        san:
          type: string
        color:
          type: string
          enum:
            - white
            - black
          description: Mine
        variant:
          type: string
          enum:
            - standard
            - chess960
        fen:
          type: string
          description: After the move
        playable:
          type: boolean
          description: Whether I could play on from there
    HabitLine:
      type:
        - object
        - "null"
      description: For a habit about one move, the moves from the start, of which it is the last.
      required:
        - color
        - san
        - uci
        - fen
        - opening
        - better
      properties:
        color:
          type: string
          enum:
            - white
            - black
        san:
          type: array
          items:
            type: string
        uci:
          type: array
          items:
            type: string
        fen:
          type: string
          description: After the move
        opening:
          $ref: "#/components/schemas/OpeningName"
        better:
          type:
            - object
            - "null"
          description: For `repeated_error`, the engine's choice and a game whose review shows it
          required:
            - san
            - game_id
          properties:
            san:
              type: string
            game_id:
              type: string
    Weakness:
      type: object
      required:
        - habit
        - standing
        - points
        - peer_points
        - trend
        - theme
        - reasons
        - all
        - earlier
        - later
        - line
        - game_ids
        - moments
      properties:
        habit:
          $ref: "#/components/schemas/Habit"
        standing:
          type: string
          enum:
            - worse
            - usual
            - better
          description: Against players of my rating; `usual` unless the difference is beyond luck.
        points:
          type: number
          description: What it costs in 100 games
        peer_points:
          type:
            - number
            - "null"
          description: What it would at their rate; null where `points` counts only what I drop beyond them.
        trend:
          type: string
          enum:
            - unknown
            - steady
            - better
            - worse
          description: From `earlier` to `later`
        theme:
          type:
            - string
            - "null"
          description: Of the puzzles that train it
        reasons:
          type:
            - string
            - "null"
          description: The codes of the reasons that it gathers, with commas between them
        all:
          $ref: "#/components/schemas/HabitCount"
        earlier:
          $ref: "#/components/schemas/HabitCount"
        later:
          $ref: "#/components/schemas/HabitCount"
        line:
          $ref: "#/components/schemas/HabitLine"
        game_ids:
          type: array
          maxItems: 300
          description: The latest games that show it
          items:
            type: string
        moments:
          type: array
          maxItems: 10
          description: The latest in which it cost something
          items:
            $ref: "#/components/schemas/HabitMoment"
    Diagnosis:
      type: object
      required:
        - games
        - least_games
        - reviewed
        - least_reviewed
        - unindexed
        - strength
        - weaknesses
      properties:
        games:
          type: integer
        least_games:
          type: integer
          description: With fewer nothing is named
        reviewed:
          type: integer
        least_reviewed:
          type: integer
          description: With fewer no cause of errors is named
        unindexed:
          type: integer
          description: Games that were not searched yet
        strength:
          type: object
          description: My rating, for the games whose tags give none
          required:
            - rating
            - deviation
            - source
          properties:
            rating:
              type: integer
            deviation:
              type: integer
            source:
              type: string
              enum:
                - unknown
                - level
                - site
                - tags
                - estimate
        weaknesses:
          type: array
          maxItems: 3
          description: Those that are `worse` come first, and then the costliest.
          items:
            $ref: "#/components/schemas/Weakness"
    PlayedRating:
      type: object
      required:
        - games
        - least_games
        - pending
        - estimate
      properties:
        games:
          type: integer
        least_games:
          type: integer
        pending:
          type: boolean
          description: Some of the games are still being read, so ask again
        estimate:
          type:
            - object
            - "null"
          required:
            - rating
            - deviation
          properties:
            rating:
              type: integer
              description: On the scale of Lichess
            deviation:
              type: integer
              description: One standard deviation
    Bot:
      type: object
      required:
        - id
        - name
        - rating
        - tier
      properties:
        id:
          type: string
        name:
          type: string
        rating:
          type: integer
          description: On the scale of Lichess's blitz. With `range`, where the bot meets someone of whom nothing is
            known.
        tier:
          type: integer
          description: From 0 for the gentlest
        range:
          type: object
          description: Only for the bot that plays at any rating
          required:
            - lowest
            - highest
          properties:
            lowest:
              type: integer
            highest:
              type: integer
    Clock:
      type: object
      description: "`initial` with `increment`; or, online only, `days` or `per_move` alone. The ranges are those of
        a new game, which an imported one may exceed."
      properties:
        initial:
          type: integer
          description: 1 to 86,400 seconds
        increment:
          type: integer
          description: 0 to 600 seconds
        days:
          type: integer
          description: 1 to 14 days for each move
        per_move:
          type: integer
          description: 1 to 60 seconds for each move, after which the server moves; never rated
    PieceChange:
      type: object
      required:
        - board
        - piece
        - from
        - to
      properties:
        board:
          type: integer
        piece:
          type: string
          description: Its FEN letter
        from:
          type: string
        to:
          type:
            - string
            - "null"
          description: Null when the piece is captured
        becomes:
          type: string
          description: The FEN letter of the piece it is promoted to
    Opening:
      type:
        - object
        - "null"
      required:
        - eco
        - name
        - translations
      properties:
        eco:
          type: string
        name:
          type: string
        translations:
          type: object
          description: The name by language, where its family has one
          additionalProperties:
            type: string
    Ply:
      type: object
      description: A move, with all that is needed to show it
      required:
        - uci
        - san
        - fen
        - check
        - changes
      properties:
        uci:
          type: string
        san:
          type: string
        fen:
          type: string
          description: The position after it
        check:
          type:
            - string
            - "null"
          description: The square of the king to move next, when in check
        changes:
          type: array
          items:
            $ref: "#/components/schemas/PieceChange"
          description: The piece that was picked up comes first
        checked_boards:
          type: array
          items:
            type: integer
          description: In duplicate chess, the boards on which a king is then in check
        clock_ms:
          type: integer
          description: For a played move, what its player had left
    Seat:
      type: object
      required:
        - name
        - clock_ms
        - score
        - color
        - user_id
        - deleted
        - bot
        - rating
        - provisional
        - rating_change
      properties:
        name:
          type:
            - string
            - "null"
          description: Null while the seat is empty
        clock_ms:
          type:
            - integer
            - "null"
          description: What is left at the moment of this reply
        score:
          type:
            - number
            - "null"
          description: 1, 0.5 or 0
        color:
          type: string
        user_id:
          type:
            - string
            - "null"
          description: Who moves for this seat; in a local game, its owner for every seat
        deleted:
          type: boolean
          description: Whether the player's account has been deleted
        bot:
          type:
            - string
            - "null"
        provisional:
          type: boolean
          description: Whether the rating is still too unsure to be shown
        rating:
          type:
            - integer
            - "null"
          description: Before the game
        rating_change:
          type:
            - integer
            - "null"
    GameCard:
      type: object
      description: A game without its moves
      required:
        - id
        - version
        - variant
        - mode
        - status
        - seats
        - turn
        - ply_count
        - fen
        - last_move
        - result
        - ending
        - clock
        - clock_running
        - rated
        - public
        - paused
        - room
        - invited
        - created_at
        - played_on
      properties:
        id:
          type: string
        version:
          type: integer
        variant:
          type: string
        mode:
          type: string
          enum:
            - bot
            - local
            - online
            - imported
        status:
          type: string
          enum:
            - waiting
            - playing
            - finished
            - aborted
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: In playing order
        turn:
          type: integer
          description: An index into `seats`
        ply_count:
          type: integer
        fen:
          type: string
        last_move:
          type:
            - string
            - "null"
        result:
          type:
            - string
            - "null"
          enum:
            - 1-0
            - 0-1
            - 1/2-1/2
            - null
        ending:
          type:
            - string
            - "null"
          enum:
            - checkmate
            - stalemate
            - insufficient_material
            - threefold
            - fifty_moves
            - resignation
            - timeout
            - abandonment
            - agreement
            - move_limit
            - declined
            - forfeit
            - null
          description: An aborted game has none, unless it is a challenge that was `declined`. An imported `forfeit`
            with no result is a double one.
        clock:
          oneOf:
            - $ref: "#/components/schemas/Clock"
            - type: "null"
        clock_running:
          type: boolean
          description: Whether the clock of the seat to move runs, once `starts_in_ms` has passed
        rated:
          type: boolean
        forbidden:
          type: array
          description: What its rules do not allow
          items:
            type: string
            enum:
              - draw
              - takeback
              - rematch
              - abort
              - claim
        origin:
          type:
            - object
            - "null"
          description: What made it, if its players did not
          required:
            - kind
          properties:
            kind:
              type: string
            id:
              type:
                - string
                - "null"
        public:
          type: boolean
        paused:
          type: boolean
        room:
          type:
            - string
            - "null"
          description: The code that joins it, while it waits
        invited:
          type:
            - string
            - "null"
          description: The name of the challenged player
        created_at:
          type:
            - string
            - "null"
          description: Null for an imported game with no date
        played_on:
          type:
            - string
            - "null"
          description: "The date of an imported game, as far as it is known: `1998`, `1998-03` or `1998-03-09`"
    Game:
      allOf:
        - $ref: "#/components/schemas/GameCard"
        - type: object
          required:
            - moves
            - legal
            - start_fen
            - start_check
            - start_turn
            - plies_from
            - plies
            - legal_plies
            - check
            - starts_in_ms
            - abort_in_ms
            - opening
            - offer
            - declined
            - declined_to
            - abortable
            - rematch
            - hint
            - hint_pending
            - bot_failed
            - bot_held
            - owner_id
            - owner_seat
          properties:
            moves:
              type: array
              items:
                type: string
            legal:
              type: array
              items:
                type: string
              description: Empty unless the game is being played
            start_fen:
              type: string
            start_check:
              type:
                - string
                - "null"
            start_turn:
              type: integer
            plies_from:
              type: integer
              description: How many plies are left out at the front of `plies`
            plies:
              type: array
              items:
                $ref: "#/components/schemas/Ply"
            legal_plies:
              type: array
              items:
                $ref: "#/components/schemas/Ply"
            half_moves:
              type: array
              items:
                $ref: "#/components/schemas/HalfMove"
              description: In duplicate chess
            check:
              type:
                - string
                - "null"
            starts_in_ms:
              type: integer
              description: What is left of the countdown; a move may be played during it
            abort_in_ms:
              type:
                - integer
                - "null"
              description: Online, the time left for the seat to move to make its first move
            opening:
              $ref: "#/components/schemas/Opening"
            offer:
              type:
                - object
                - "null"
              required:
                - kind
                - by
                - agreed
              properties:
                kind:
                  type: string
                  enum:
                    - draw
                    - takeback
                    - rematch
                by:
                  type: integer
                agreed:
                  type: array
                  items:
                    type: integer
                  description: The seats that have agreed, `by` among them
            declined:
              type:
                - string
                - "null"
              enum:
                - draw
                - takeback
                - rematch
                - null
              description: The offer last declined, until its maker moves again
            declined_to:
              type:
                - integer
                - "null"
              description: The seat that made it
            abortable:
              type: boolean
              description: Whether it may still be called off
            rematch:
              type:
                - string
                - "null"
            hint:
              type:
                - string
                - "null"
              description: The move suggested for this position, if one was asked for
            hint_pending:
              type: boolean
            bot_failed:
              type: boolean
              description: The engine has failed to give the bot's move; it is being tried again
            bot_held:
              type: boolean
              description: The bot waits while a rated game between people stands near this position. Each heartbeat or read
                by the player looks again.
            owner_id:
              type:
                - string
                - "null"
            owner_seat:
              type:
                - integer
                - "null"
              description: In an imported game, where one of its owner's names played
    Heartbeat:
      type: object
      required:
        - version
        - present
        - claim_in_ms
      properties:
        version:
          type: integer
        present:
          type: array
          items:
            type: boolean
          description: For each seat
        claim_in_ms:
          type:
            - integer
            - "null"
          description: When another player has gone, the time until I may claim the game
    Results:
      type: object
      required:
        - wins
        - draws
        - losses
      properties:
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
    Profile:
      type: object
      required:
        - total
        - bots
        - people
      properties:
        total:
          $ref: "#/components/schemas/Results"
        bots:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Results"
              - type: object
                required:
                  - bot
                properties:
                  bot:
                    type: string
        people:
          type: array
          description: The 100 played most
          items:
            allOf:
              - $ref: "#/components/schemas/Results"
              - type: object
                required:
                  - mode
                  - rival_id
                  - name
                  - last_at
                properties:
                  mode:
                    type: string
                    enum:
                      - online
                      - local
                  rival_id:
                    type:
                      - string
                      - "null"
                  name:
                    type: string
                  last_at:
                    type: string
    GamePush:
      type: object
      description: A game has changed. `plies` holds its last ply alone.
      required:
        - type
        - game
      properties:
        type:
          const: game
        game:
          $ref: "#/components/schemas/Game"
    ChallengesPush:
      type: object
      description: The challenges to me have changed.
      required:
        - type
      properties:
        type:
          const: challenges
    GroupList:
      type: object
      required:
        - groups
        - pending
      properties:
        groups:
          type: array
          items:
            $ref: "#/components/schemas/GroupSummary"
        pending:
          type: array
          items:
            type: object
            required:
              - id
              - name
              - kind
              - leaders
              - invited
            properties:
              id:
                type: string
              name:
                type: string
              kind:
                type: string
                enum:
                  - class
                  - club
              leaders:
                type: array
                items:
                  type: string
              invited:
                type: boolean
                description: Otherwise I have asked to join
    GroupSummary:
      type: object
      required:
        - id
        - name
        - kind
        - archived
        - mine
        - role
        - size
        - here
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
            - class
            - club
        archived:
          type: boolean
        mine:
          type: boolean
          description: False for an admin who is not in it
        role:
          type: string
          enum:
            - leader
            - member
          description: An admin has a leader's role in every group
        size:
          type: integer
          description: Without its leaders
        here:
          type: integer
          description: Without me
    Group:
      type: object
      required:
        - id
        - name
        - kind
        - archived
        - role
        - chat
        - code
        - members
        - applicants
        - posts
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
            - class
            - club
        archived:
          type: boolean
        role:
          type: string
          enum:
            - leader
            - member
          description: An admin has a leader's role in every group
        chat:
          type: boolean
          description: Whether a class's people may chat in their games
        code:
          type:
            - string
            - "null"
          description: Shown to leaders alone
        members:
          type: array
          items:
            $ref: "#/components/schemas/GroupMember"
        applicants:
          type: array
          description: Shown to leaders alone
          items:
            type: object
            required:
              - user_id
              - name
              - username
              - invited
            properties:
              user_id:
                type: string
              name:
                type: string
              username:
                type: string
              invited:
                type: boolean
        posts:
          type: array
          items:
            $ref: "#/components/schemas/GroupPost"
    GroupMember:
      type: object
      required:
        - user_id
        - name
        - username
        - leader
        - protected
        - here
      properties:
        user_id:
          type: string
        name:
          type: string
        username:
          type: string
        leader:
          type: boolean
        protected:
          type: boolean
        here:
          type: boolean
    GroupPost:
      type: object
      required:
        - id
        - text
        - at
        - event_at
        - author
      properties:
        id:
          type: string
        text:
          type: string
        at:
          type: string
        event_at:
          type:
            - string
            - "null"
        author:
          type:
            - string
            - "null"
          description: Null once they have left
    GroupStanding:
      type: object
      required:
        - id
        - standing
      properties:
        id:
          type: string
          description: The group's
        standing:
          type: string
          enum:
            - none
            - asked
            - invited
            - member
            - leader
    MemberRecord:
      type: object
      required:
        - attempted
        - solved
        - puzzles
        - ratings
      properties:
        attempted:
          type: integer
        solved:
          type: integer
        puzzles:
          type: array
          description: The latest 50
          items:
            type: object
            required:
              - id
              - rating
              - solved
              - hinted
              - at
            properties:
              id:
                type: string
              rating:
                type: integer
              solved:
                type: boolean
              hinted:
                type: boolean
              at:
                type: string
        ratings:
          type: array
          items:
            type: object
            required:
              - pool
              - rating
              - provisional
              - games
            properties:
              pool:
                type: string
              rating:
                type: integer
              provisional:
                type: boolean
              games:
                type: integer
    GroupImport:
      type: object
      required:
        - id
        - file_name
        - games
        - shared
      properties:
        id:
          type: string
        file_name:
          type: string
        games:
          type: integer
        shared:
          type: boolean
          description: Whether its games are in the group's archive
    GroupsPush:
      type: object
      description: One of my groups or invitations has changed.
      required:
        - type
      properties:
        type:
          const: groups
    GroupPlayPush:
      type: object
      description: A challenge has been opened in one of my groups.
      required:
        - type
      properties:
        type:
          const: group_play
    Work:
      type: object
      description: Exactly one of these
      properties:
        puzzles:
          type: object
          properties:
            count:
              type: integer
              minimum: 1
              maximum: 50
              default: 10
            theme:
              type: string
            rating:
              type: integer
              description: Each pupil's own by default
        study:
          type: object
          required:
            - id
          properties:
            id:
              type: string
            chapters:
              type: array
              items:
                type: string
          description: Each chapter's main line, for the side that it faces
        positions:
          type: array
          maxItems: 200
          items:
            $ref: "#/components/schemas/OwnPosition"
        repertoire:
          type: object
          required:
            - id
          properties:
            id:
              type: string
            chapters:
              type: array
              items:
                type: string
            color:
              type: string
              enum:
                - white
                - black
          description: Each position of a study in which that side has a move
        drills:
          type: object
          properties:
            count:
              type: integer
              minimum: 1
              maximum: 50
              default: 10
        mistakes:
          type: object
          required:
            - cause
          properties:
            cause:
              type: string
            count:
              type: integer
              minimum: 1
              maximum: 50
              default: 10
        game:
          type: object
          required:
            - bot
          properties:
            bot:
              type: string
            fen:
              type: string
            color:
              type: string
              enum:
                - white
                - black
              description: The side to move by default
        course:
          type: object
          properties:
            lessons:
              type: array
              items:
                type: string
              description: Ids of GET /course; all by default
        endings:
          type: object
          required:
            - ids
          properties:
            ids:
              type: array
              items:
                type: string
              description: Of the site's own, from GET /endings
    OwnPosition:
      type: object
      required:
        - fen
        - solution
      properties:
        fen:
          type: string
        solution:
          type: string
          description: Both sides' moves, in SAN or UCI
        name:
          type: string
          maxLength: 100
    NewAssignment:
      allOf:
        - $ref: "#/components/schemas/Work"
        - type: object
          required:
            - title
          properties:
            title:
              type: string
              maxLength: 100
            due_at_s:
              type: integer
              description: Seconds since 1970; a week from now by default
            pupils:
              type: array
              items:
                type: string
              description: User ids; everyone by default
    WorksheetWish:
      allOf:
        - $ref: "#/components/schemas/Work"
        - type: object
          properties:
            assignment:
              type: string
              description: In place of work
    WorkKind:
      type: string
      enum:
        - puzzles
        - study
        - positions
        - repertoire
        - drills
        - mistakes
        - game
        - course
        - endings
    Assignment:
      type: object
      required:
        - id
        - group_id
        - title
        - kind
        - size
        - due_at
        - fen
        - personal
      properties:
        id:
          type: string
        group_id:
          type: string
        title:
          type: string
        kind:
          $ref: "#/components/schemas/WorkKind"
        size:
          type: integer
        due_at:
          type: string
        fen:
          type:
            - string
            - "null"
          description: Where its game starts
        personal:
          type: boolean
          description: Each pupil has different positions
    Mark:
      type: object
      required:
        - state
        - size
        - done
        - solved
        - spent_s
      properties:
        state:
          type: string
          enum:
            - new
            - begun
            - overdue
            - done
            - late
        size:
          type: integer
        done:
          type: integer
        solved:
          type: integer
          description: With no wrong move and no hint
        spent_s:
          type: integer
        result:
          type:
            - string
            - "null"
          enum:
            - won
            - drawn
            - lost
            - null
    MemberProgress:
      type: object
      required:
        - user_id
        - name
        - username
        - assigned
        - finished
        - overdue
        - done
        - solved
        - spent_s
      properties:
        user_id:
          type: string
        name:
          type: string
        username:
          type: string
        assigned:
          type: integer
        finished:
          type: integer
        overdue:
          type: integer
        done:
          type: integer
          description: Exercises
        solved:
          type: integer
        spent_s:
          type: integer
    GroupProgress:
      type: object
      required:
        - assignments
        - members
      properties:
        assignments:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Assignment"
              - type: object
                required:
                  - pupils
                  - finished
                properties:
                  pupils:
                    type: integer
                  finished:
                    type: integer
        members:
          type: array
          items:
            $ref: "#/components/schemas/MemberProgress"
    PupilMark:
      allOf:
        - $ref: "#/components/schemas/Mark"
        - type: object
          required:
            - user_id
            - name
          properties:
            user_id:
              type: string
            name:
              type: string
    AssignmentMarks:
      allOf:
        - $ref: "#/components/schemas/Assignment"
        - type: object
          required:
            - pupils
            - tasks
            - items
          properties:
            pupils:
              type: array
              items:
                $ref: "#/components/schemas/PupilMark"
            tasks:
              type: array
              items:
                type: object
                required:
                  - place
                  - fen
                  - name
                  - done
                  - solved
                properties:
                  place:
                    type: integer
                  fen:
                    type: string
                  name:
                    type:
                      - string
                      - "null"
                  done:
                    type: integer
                  solved:
                    type: integer
              description: Those that all share
            items:
              type: array
              items:
                type: object
                required:
                  - id
                  - done
                  - solved
                properties:
                  id:
                    type: string
                  done:
                    type: integer
                  solved:
                    type: integer
              description: Its lessons or endings
    ItemMark:
      type: object
      description: A lesson of the course, or an ending
      required:
        - id
        - place
        - outcome
        - spent_s
      properties:
        id:
          type: string
        place:
          type: integer
        outcome:
          type:
            - string
            - "null"
          enum:
            - solved
            - helped
            - null
        spent_s:
          type: integer
    TaskCard:
      type: object
      required:
        - name
        - fen
        - solution
        - also
      properties:
        name:
          type:
            - string
            - "null"
        fen:
          type: string
          description: The solver is to move
        solution:
          type: array
          items:
            type: string
          description: In SAN
        also:
          type: array
          items:
            type: string
          description: Other first moves that solve it
    Worksheet:
      type: object
      required:
        - tasks
      properties:
        tasks:
          type: array
          items:
            $ref: "#/components/schemas/TaskCard"
    HomeworkTry:
      type: object
      required:
        - san
        - ply
        - right
        - at_s
      properties:
        san:
          type: string
        ply:
          type: integer
          description: From the solver's first move, which is 0
        right:
          type: boolean
        at_s:
          type: integer
          description: The time spent on the exercise so far
    HomeworkGame:
      type: object
      required:
        - result
        - moves
      properties:
        result:
          type: string
          enum:
            - won
            - drawn
            - lost
        moves:
          type: array
          items:
            type: string
          description: In SAN
    TaskMark:
      type: object
      required:
        - place
        - card
        - tries
        - hinted
        - outcome
        - spent_s
      properties:
        place:
          type: integer
        card:
          $ref: "#/components/schemas/TaskCard"
        tries:
          type: array
          items:
            $ref: "#/components/schemas/HomeworkTry"
        hinted:
          type: boolean
        outcome:
          type:
            - string
            - "null"
          enum:
            - solved
            - helped
            - shown
            - null
          description: "`helped` is solved after a wrong move or a hint"
        spent_s:
          type: integer
    PupilMarks:
      type: object
      required:
        - game_id
        - game
        - tasks
        - items
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ItemMark"
        game_id:
          type:
            - string
            - "null"
        game:
          oneOf:
            - $ref: "#/components/schemas/HomeworkGame"
            - type: "null"
        tasks:
          type: array
          items:
            $ref: "#/components/schemas/TaskMark"
    ClassMistake:
      type: object
      required:
        - cause
        - errors
        - pupils
        - positions
      properties:
        cause:
          type: string
          description: A Reason's code
        errors:
          type: integer
        pupils:
          type: array
          items:
            type: object
            required:
              - user_id
              - name
              - errors
            properties:
              user_id:
                type: string
              name:
                type: string
              errors:
                type: integer
        positions:
          type: array
          items:
            type: object
            required:
              - fen
              - name
              - mistake
            properties:
              fen:
                type: string
              name:
                type: string
              mistake:
                $ref: "#/components/schemas/Mistake"
          description: Up to twelve
    ClassMistakes:
      type: object
      required:
        - causes
      properties:
        causes:
          type: array
          items:
            $ref: "#/components/schemas/ClassMistake"
    TermMark:
      allOf:
        - $ref: "#/components/schemas/Mark"
        - type: object
          required:
            - id
            - title
            - kind
            - due_at
          properties:
            id:
              type: string
            title:
              type: string
            kind:
              $ref: "#/components/schemas/WorkKind"
            due_at:
              type: string
    TermReport:
      type: object
      required:
        - name
        - months
        - ratings
        - homework
        - causes
      properties:
        name:
          type: string
        months:
          type: array
          items:
            type: object
            required:
              - month
              - games
              - won
              - accuracy
              - puzzles
              - solved
            properties:
              month:
                type: string
              games:
                type: integer
              won:
                type: integer
              accuracy:
                type:
                  - integer
                  - "null"
              puzzles:
                type: integer
              solved:
                type: integer
        ratings:
          type: array
          items:
            type: object
            required:
              - pool
              - before
              - after
            properties:
              pool:
                type: string
              before:
                type: integer
              after:
                type: integer
        homework:
          type: array
          items:
            $ref: "#/components/schemas/TermMark"
        causes:
          type: array
          items:
            type: object
            required:
              - cause
              - errors
            properties:
              cause:
                type: string
              errors:
                type: integer
    LessonStage:
      type: string
      enum:
        - showing
        - asking
        - revealed
    LessonBoard:
      type: object
      required:
        - line
        - fen
        - check
        - last
        - facing
        - comment
      properties:
        line:
          $ref: "#/components/schemas/Line"
        fen:
          type: string
        check:
          type:
            - string
            - "null"
        last:
          oneOf:
            - $ref: "#/components/schemas/Ply"
            - type: "null"
        facing:
          type: string
          enum:
            - white
            - black
        comment:
          type:
            - string
            - "null"
    Lesson:
      type: object
      required:
        - group_id
        - version
        - board
        - stage
        - question
        - mine
        - tally
      properties:
        group_id:
          type: string
        version:
          type: integer
        board:
          oneOf:
            - $ref: "#/components/schemas/LessonBoard"
            - type: "null"
          description: Null while there is no lesson
        stage:
          $ref: "#/components/schemas/LessonStage"
        question:
          type: integer
          description: Counts those asked
        mine:
          type:
            - string
            - "null"
          description: My answer; always null in a push
        tally:
          type: array
          items:
            type: object
            required:
              - uci
              - san
              - count
            properties:
              uci:
                type: string
              san:
                type: string
              count:
                type: integer
          description: Empty until revealed
    LessonAnswer:
      type: object
      required:
        - user_id
        - name
        - uci
        - san
      properties:
        user_id:
          type: string
        name:
          type: string
        uci:
          type: string
        san:
          type: string
    LessonPairing:
      type: object
      required:
        - games
        - unpaired
      properties:
        games:
          type: integer
        unpaired:
          type: array
          items:
            type: string
          description: Names
    LessonPush:
      type: object
      description: The lesson of one of my groups has changed.
      required:
        - type
        - lesson
      properties:
        type:
          const: lesson
        lesson:
          $ref: "#/components/schemas/Lesson"
    LessonAnswerPush:
      type: object
      description: A pupil has answered in a group that I lead.
      required:
        - type
      properties:
        type:
          const: lesson_answer
    LessonGamePush:
      type: object
      description: My leader has paired me, or resumed my game.
      required:
        - type
        - game_id
      properties:
        type:
          const: lesson_game
        game_id:
          type: string
    Homework:
      allOf:
        - $ref: "#/components/schemas/Mark"
        - type: object
          required:
            - id
            - group_id
            - group
            - title
            - kind
            - due_at
            - game_id
            - game
            - bot
            - fen
            - color
            - items
          properties:
            id:
              type: string
            group_id:
              type: string
            group:
              type: string
            title:
              type: string
            kind:
              $ref: "#/components/schemas/WorkKind"
            due_at:
              type: string
            game_id:
              type:
                - string
                - "null"
            game:
              oneOf:
                - $ref: "#/components/schemas/HomeworkGame"
                - type: "null"
            bot:
              type:
                - string
                - "null"
            fen:
              type:
                - string
                - "null"
            color:
              type:
                - string
                - "null"
              enum:
                - white
                - black
                - null
            items:
              type: array
              items:
                $ref: "#/components/schemas/ItemMark"
    HomeworkTask:
      allOf:
        - $ref: "#/components/schemas/Exercise"
        - type: object
          required:
            - id
            - place
            - name
          properties:
            id:
              type: string
            place:
              type: integer
              description: From 1
            name:
              type:
                - string
                - "null"
    HomeworkPush:
      type: object
      description: Homework was set, changed or deleted in one of my groups.
      required:
        - type
      properties:
        type:
          const: homework
    Import:
      type: object
      required:
        - id
        - status
        - file_name
        - encoding
        - dry_run
        - owner_id
        - owner
        - collection_id
        - collection
        - size
        - received
        - read
        - imported
        - duplicates
        - enriched
        - rejected
        - faulty
        - legacy
        - guess
        - games
        - refusals
        - can_run
        - failure
        - created_at
      properties:
        id:
          type: string
        status:
          type: string
          enum:
            - uploading
            - queued
            - running
            - asking
            - done
            - cancelled
            - failed
            - undoing
            - undone
        file_name:
          type: string
        encoding:
          type:
            - string
            - "null"
        dry_run:
          type: boolean
        owner_id:
          type:
            - string
            - "null"
        owner:
          type:
            - string
            - "null"
        collection_id:
          type:
            - string
            - "null"
        collection:
          type:
            - string
            - "null"
        size:
          type: integer
          description: Bytes, as are `received` and `read`
        received:
          type: integer
        read:
          type: integer
        imported:
          type: integer
          description: Games stored, or in a dry run those that would be
        duplicates:
          type: integer
        enriched:
          type: integer
          description: The duplicates that gave their notes to the stored game
        rejected:
          type: integer
        faulty:
          type: integer
          description: Games that were read but have a fault in their notes
        guess:
          type:
            - string
            - "null"
          description: While `asking`, the likeliest encoding
        legacy:
          type: integer
          description: Games with letters beyond ASCII that were not in Unicode
        games:
          type: integer
          description: The games that it still holds
        refusals:
          type: integer
          description: The refused and faulty games that are kept to list
        can_run:
          type: boolean
          description: A finished dry run that still has its file
        failure:
          type:
            - object
            - "null"
          required:
            - code
            - message
          properties:
            code:
              type: string
            message:
              type: string
        created_at:
          type: string
    ImportRefusal:
      type: object
      required:
        - game
        - line
        - code
        - message
        - move
        - white
        - black
        - stored
      properties:
        game:
          type: integer
          description: Its number in the file, from 1
        line:
          type: integer
        code:
          type: string
        message:
          type: string
        move:
          type:
            - string
            - "null"
        white:
          type:
            - string
            - "null"
        black:
          type:
            - string
            - "null"
        stored:
          type: boolean
          description: The fault cost the game only a note
    Collection:
      type: object
      required:
        - id
        - name
        - games
        - private
      properties:
        id:
          type: string
        name:
          type: string
        games:
          type: integer
        private:
          type: boolean
          description: The shelf of one of my opponents
    ImportPush:
      type: object
      description: An import has moved on.
      required:
        - type
        - import
      properties:
        type:
          const: import
        import:
          type: string
    PlayerNamesPush:
      type: object
      description: My side in my imported games has been worked out anew.
      required:
        - type
      properties:
        type:
          const: player_names
    CourseLesson:
      type: object
      required:
        - id
        - part
        - emblem
        - steps
        - done
      properties:
        id:
          type: string
        part:
          type: string
          enum:
            - pieces
            - king
            - special
            - tactics
        emblem:
          type: string
          description: A piece's letter
        steps:
          type: array
          items:
            type: boolean
          description: Whether each is done
        done:
          type: boolean
    Course:
      type: object
      required:
        - lessons
        - next
      properties:
        lessons:
          type: array
          items:
            $ref: "#/components/schemas/CourseLesson"
        next:
          type:
            - string
            - "null"
          description: The first that is not done
    CourseStep:
      type: object
      required:
        - start_fen
        - start_check
        - plies
        - legal_plies
        - stars
        - fewest
        - solved
        - slip
        - hint
      properties:
        start_fen:
          type: string
          description: It may have no kings
        start_check:
          type:
            - string
            - "null"
        plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
          description: Both sides'. After a slip, the wrong move and any answer that shows why.
        legal_plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
        stars:
          type: array
          items:
            type: string
          description: The squares still to visit
        fewest:
          type:
            - integer
            - "null"
          description: The fewest moves that do it, where only one piece moves
        solved:
          type: boolean
        slip:
          type:
            - string
            - "null"
          enum:
            - other
            - no_check
            - escapes
            - stalemate
            - can_move
            - mate
            - taken
            - wrong_piece
            - stuck
            - null
          description: Why the last move is not the one
        hint:
          type:
            - string
            - "null"
    EndingSource:
      type: object
      description: The move with which I spoiled it
      required:
        - game_id
        - ply
        - san
      properties:
        game_id:
          type: string
        ply:
          type: integer
          description: From 0
        san:
          type: string
    EndingCard:
      type: object
      required:
        - id
        - group
        - goal
        - fen
        - source
        - tried
        - achieved
        - due
        - due_at
      properties:
        id:
          type: string
        group:
          type: string
          enum:
            - mates
            - pawns
            - queens
            - rooks
            - minors
            - mine
        goal:
          type: string
          enum:
            - win
            - hold
          description: Of the side to move
        fen:
          type: string
        source:
          oneOf:
            - $ref: "#/components/schemas/EndingSource"
            - type: "null"
        tried:
          type: boolean
          description: I have played it to an end
        achieved:
          type: boolean
          description: I have won or held it, at any time
        due:
          type: boolean
        due_at:
          type:
            - string
            - "null"
    EndingList:
      type: object
      required:
        - endings
        - next
      properties:
        endings:
          type: array
          items:
            $ref: "#/components/schemas/EndingCard"
        next:
          type:
            - string
            - "null"
          description: One that is due, else one of my own that is untried, else a new one
    EndingRuling:
      type: object
      required:
        - verdict
        - mate_in
      properties:
        verdict:
          type: string
          enum:
            - keeps
            - only
            - fastest
            - slower
            - unclear
            - spoils
        mate_in:
          type:
            - integer
            - "null"
          description: My moves that are left, against the best defence
    EndingTry:
      type: object
      required:
        - card
        - position
        - version
        - state
        - rulings
        - awaits
        - hint
        - failed
        - hold_moves
      properties:
        card:
          $ref: "#/components/schemas/EndingCard"
        position:
          $ref: "#/components/schemas/Position"
        version:
          type: integer
        state:
          type: string
          enum:
            - playing
            - achieved
            - spoiled
        rulings:
          type: array
          items:
            $ref: "#/components/schemas/EndingRuling"
          description: One for each move of mine
        awaits:
          type:
            - string
            - "null"
          enum:
            - ruling
            - hint
            - null
        hint:
          type:
            - string
            - "null"
        failed:
          type: boolean
          description: The engine gave no answer, so my move or question was withdrawn
        hold_moves:
          type: integer
          description: The moves for which a draw is to be held
    EndingPush:
      type: object
      description: A try at an ending has what it awaited; fetch it again.
      required:
        - type
      properties:
        type:
          const: ending
    Notice:
      type: object
      required:
        - id
        - text
        - link
        - seen
        - at
      properties:
        id:
          type: string
        text:
          type: object
          description: By language
          required:
            - en
          properties:
            en:
              type: string
          additionalProperties:
            type: string
        link:
          type: string
          description: A path of this site
        seen:
          type: boolean
        at:
          type: string
    Mailbox:
      type: object
      required:
        - address
        - confirmed
        - notify
        - failing
      properties:
        address:
          type:
            - string
            - "null"
        confirmed:
          type: boolean
        notify:
          type: boolean
        failing:
          type: boolean
          description: The last letter to it could not be sent
    NoticesPush:
      type: object
      description: My notices have changed.
      required:
        - type
      properties:
        type:
          const: notices
    MailboxPush:
      type: object
      description: A letter to me has been sent or has failed.
      required:
        - type
      properties:
        type:
          const: mailbox
    Leaderboard:
      type: object
      required:
        - pool
        - players
      properties:
        pool:
          type:
            - string
            - "null"
          description: Null when none was named and nobody is ranked
        players:
          type: array
          items:
            type: object
            required:
              - user_id
              - username
              - name
              - rating
              - games
            properties:
              user_id:
                type: string
              username:
                type:
                  - string
                  - "null"
                description: Null for someone whom I cannot challenge
              name:
                type: string
              rating:
                type: integer
              games:
                type: integer
    Player:
      type: object
      required:
        - user_id
        - name
      properties:
        user_id:
          type: string
        name:
          type:
            - string
            - "null"
          description: Null for someone whom I had not met in a game or challenge
    ReportParty:
      type: object
      required:
        - user_id
        - name
        - username
        - suspended
      properties:
        user_id:
          type:
            - string
            - "null"
          description: Null once the account is deleted
        name:
          type: string
          description: As it was when the report was made
        username:
          type:
            - string
            - "null"
          description: Null for a guest
        suspended:
          type: boolean
    ChatMessage:
      type: object
      required:
        - id
        - user_id
        - name
        - text
        - at
      properties:
        id:
          type: string
        user_id:
          type: string
        name:
          type: string
        text:
          type: string
        at:
          type: string
    Report:
      type: object
      required:
        - id
        - game_id
        - reporter
        - reported
        - reason
        - messages
        - open
        - at
      properties:
        id:
          type: string
        game_id:
          type:
            - string
            - "null"
        reporter:
          $ref: "#/components/schemas/ReportParty"
        reported:
          $ref: "#/components/schemas/ReportParty"
        reason:
          type: string
        messages:
          type: array
          items:
            $ref: "#/components/schemas/ChatMessage"
        open:
          type: boolean
        at:
          type: string
    ChatPush:
      type: object
      description: A player has written in a game.
      required:
        - type
        - game
        - message
      properties:
        type:
          const: chat
        game:
          type: string
        message:
          $ref: "#/components/schemas/ChatMessage"
    ReportsPush:
      type: object
      description: To admins, when a report is made or closed.
      required:
        - type
      properties:
        type:
          const: reports
    RepertoireColor:
      type: string
      enum:
        - white
        - black
    RepertoireLine:
      type: object
      required:
        - variant
        - fen
        - moves
        - sans
      properties:
        variant:
          type: string
        fen:
          type: string
          description: The start
        moves:
          type: array
          items:
            type: string
        sans:
          type: array
          items:
            type: string
    RepertoireCounts:
      type: object
      description: The positions in which I move, without paused branches
      required:
        - due
        - new
        - learnt
      properties:
        due:
          type: integer
        new:
          type: integer
        learnt:
          type: integer
    RepertoireCard:
      type: object
      required:
        - id
        - name
        - color
        - can_edit
        - move_count
        - due
      properties:
        id:
          type: string
        name:
          type: string
        color:
          $ref: "#/components/schemas/RepertoireColor"
        can_edit:
          type: boolean
        move_count:
          type: integer
        due:
          type: integer
    Repertoire:
      type: object
      required:
        - id
        - name
        - color
        - mine
        - can_edit
        - positions
        - counts
        - start
      properties:
        id:
          type: string
        name:
          type: string
        color:
          $ref: "#/components/schemas/RepertoireColor"
        mine:
          type: boolean
        can_edit:
          type: boolean
        positions:
          type: integer
        counts:
          $ref: "#/components/schemas/RepertoireCounts"
        start:
          oneOf:
            - $ref: "#/components/schemas/RepertoireLine"
            - type: "null"
          description: Null while it has no moves
    RepertoirePosition:
      type: object
      required:
        - moves
        - known
      properties:
        moves:
          type: array
          items:
            type: object
            required:
              - uci
              - san
              - paused
              - warning
              - counts
            properties:
              uci:
                type: string
              san:
                type: string
              paused:
                type: boolean
              warning:
                type: boolean
                description: A move of mine that is marked ? or ?? beside one that is not
              counts:
                $ref: "#/components/schemas/RepertoireCounts"
        known:
          type:
            - object
            - "null"
          description: Where the study has this position
          required:
            - chapter
            - line
            - counts
          properties:
            chapter:
              type: string
            line:
              $ref: "#/components/schemas/RepertoireLine"
            counts:
              $ref: "#/components/schemas/RepertoireCounts"
    Deviation:
      type: object
      required:
        - game
        - ply
        - by
      properties:
        game:
          type: string
        ply:
          type: integer
          description: The first move is 0
        by:
          type: string
          enum:
            - me
            - opponent
    Departure:
      allOf:
        - $ref: "#/components/schemas/Deviation"
        - type: object
          required:
            - study
            - can_edit
            - games
            - expected
            - known
            - line
          properties:
            study:
              type: string
            can_edit:
              type: boolean
            games:
              type: integer
              description: That left by this move; `game` is the latest
            expected:
              type: array
              items:
                type: string
              description: The repertoire's moves there in SAN; none at the end of a line
            known:
              type: integer
              description: How many moves of `line` are the repertoire's
            line:
              $ref: "#/components/schemas/RepertoireLine"
              description: By the study's move order, up to my next move in the game
    Departures:
      type: object
      required:
        - games
        - lapses
        - surprises
        - departures
      properties:
        games:
          type: integer
        lapses:
          type: integer
          description: Games that I left before the end of a line
        surprises:
          type: integer
          description: Games that the opponent did
        departures:
          type: array
          items:
            $ref: "#/components/schemas/Departure"
    RepertoireGap:
      type: object
      required:
        - line
        - share
        - own_games
        - other_games
        - opening
      properties:
        line:
          $ref: "#/components/schemas/RepertoireLine"
        share:
          type: number
          description: Of my games with this colour, from 0 to 1
        own_games:
          type: integer
        other_games:
          type: integer
        opening:
          oneOf:
            - $ref: "#/components/schemas/OpeningName"
            - type: "null"
    CostlyMove:
      type: object
      required:
        - line
        - wins
        - draws
        - losses
        - review
      properties:
        line:
          $ref: "#/components/schemas/RepertoireLine"
        wins:
          type: integer
        draws:
          type: integer
        losses:
          type: integer
        review:
          type:
            - object
            - "null"
          description: The latest game in which it was reviewed, with its mean loss; null when only the results are poor
          required:
            - game
            - ply
            - loss
          properties:
            game:
              type: string
            ply:
              type: integer
            loss:
              type: number
    RepertoireGaps:
      type: object
      required:
        - own_games
        - other_games
        - estimated_at
        - covered
        - gaps
        - ends
        - costly
      properties:
        own_games:
          type: integer
        other_games:
          type: integer
          description: From the site's collections
        estimated_at:
          type:
            - integer
            - "null"
          description: The rating for which moves were estimated, where games were few
        covered:
          type:
            - number
            - "null"
          description: The share of games that meet no gap before their line is over
        gaps:
          type: array
          items:
            $ref: "#/components/schemas/RepertoireGap"
        ends:
          type: array
          items:
            $ref: "#/components/schemas/RepertoireGap"
          description: Moves that follow the end of a line
        costly:
          type: array
          items:
            $ref: "#/components/schemas/CostlyMove"
    LineDrill:
      type: object
      required:
        - variant
        - start_fen
        - plies
        - new
        - place
        - fen
        - check
        - legal
        - legal_plies
      properties:
        variant:
          type: string
        start_fen:
          type: string
        plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
          description: The way to `fen`
        new:
          type: boolean
        place:
          type: integer
        fen:
          type: string
        turn:
          type: integer
        check:
          type:
            - string
            - "null"
        legal:
          type: array
          items:
            type: string
        legal_plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
    LineDrillReply:
      type: object
      required:
        - drill
        - counts
        - next_due_at
      properties:
        drill:
          oneOf:
            - $ref: "#/components/schemas/LineDrill"
            - type: "null"
        counts:
          $ref: "#/components/schemas/RepertoireCounts"
        next_due_at:
          type:
            - string
            - "null"
          description: In the whole repertoire
    LineDrillStep:
      allOf:
        - $ref: "#/components/schemas/ExerciseStep"
        - type: object
          properties:
            place:
              type: integer
    Effort:
      type: string
      enum:
        - quick
        - standard
        - deep
    Label:
      type: string
      enum:
        - brilliant
        - only_move
        - best
        - precise
        - sound
        - book
        - forced
        - inaccuracy
        - mistake
        - blunder
    Phase:
      type: string
      enum:
        - opening
        - middlegame
        - endgame
    Evaluation:
      type: object
      description: A position's worth, from White's side.
      required:
        - cp
        - mate
        - win
      properties:
        cp:
          type:
            - integer
            - "null"
          description: Centipawns; null when there is a mate.
        mate:
          type:
            - integer
            - "null"
          description: Moves until mate, negative when Black gives it, 0 when it stands on the board.
        win:
          type: number
          description: White's win chance, 0-100.
    Accuracy:
      type: object
      description: 0-100; null for a player who made no move.
      required:
        - white
        - black
      properties:
        white:
          type:
            - number
            - "null"
        black:
          type:
            - number
            - "null"
    LabelCounts:
      type: object
      required:
        - brilliant
        - only_move
        - best
        - precise
        - sound
        - book
        - forced
        - inaccuracy
        - mistake
        - blunder
        - missed_chance
      properties:
        brilliant:
          type: integer
        only_move:
          type: integer
        best:
          type: integer
        precise:
          type: integer
        sound:
          type: integer
        book:
          type: integer
        forced:
          type: integer
        inaccuracy:
          type: integer
        mistake:
          type: integer
        blunder:
          type: integer
        missed_chance:
          type: integer
          description: These are also counted under their own labels.
    ReviewedMove:
      type: object
      required:
        - san
        - uci
        - color
        - label
        - loss
        - best
        - best_san
        - best_line
        - score
        - missed_chance
        - phase
        - reasons
      properties:
        san:
          type: string
        uci:
          type: string
        color:
          type: string
          enum:
            - white
            - black
        label:
          $ref: "#/components/schemas/Label"
        loss:
          type: number
          description: The fall in the player's win chance, in points.
        best:
          type: string
          description: The engine's choice, in UCI.
        best_san:
          type: string
        best_line:
          type: array
          description: The engine's line from the position before the move, in UCI. It begins with `best`.
          items:
            type: string
        score:
          $ref: "#/components/schemas/Evaluation"
          description: After the move. The score before it, which is that of `best`, is the previous move's.
        missed_chance:
          type: boolean
        phase:
          $ref: "#/components/schemas/Phase"
        reasons:
          type: array
          description: Empty unless the move is an error, an only move or brilliant.
          items:
            $ref: "#/components/schemas/Reason"
        refutation:
          type: object
          description: "Of an error that does not end the game: the move played and the opponent's best answer, followed
            until play is quiet."
          required:
            - line
            - san
          properties:
            line:
              type: array
              description: In UCI.
              items:
                type: string
            san:
              type: array
              items:
                type: string
        peers:
          type: object
          description: "Of an error or a rare find, in a finished review: what the model of human play expects of
            players of the mover's rating here."
          required:
            - rating
            - assumed
            - find
            - play
          properties:
            rating:
              type: integer
              description: The player's, to the nearest hundred from 700 to 2600.
            assumed:
              type: boolean
              description: The game gives the player none, so it is the opponent's, or else 1500.
            find:
              type: number
              description: The share, 0-1, who play the best move or one about as good.
            play:
              type: number
              description: The share who play the move of the game.
        rare:
          const: true
          description: Marks a good move where under a fifth of those players find one.
    Review:
      type: object
      required:
        - accuracy
        - nodes
        - moves
        - start
        - phases
        - counts
        - effort
        - engine
      properties:
        accuracy:
          $ref: "#/components/schemas/Accuracy"
        nodes:
          type: integer
          description: All that the engine searched for this review.
        moves:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedMove"
        start:
          $ref: "#/components/schemas/Evaluation"
        phases:
          type: array
          description: The phases in which a move was played, in order.
          items:
            type: object
            required:
              - phase
              - first_ply
              - accuracy
            properties:
              phase:
                $ref: "#/components/schemas/Phase"
              first_ply:
                type: integer
                description: An index into `moves`.
              accuracy:
                $ref: "#/components/schemas/Accuracy"
        counts:
          type: object
          required:
            - white
            - black
          properties:
            white:
              $ref: "#/components/schemas/LabelCounts"
            black:
              $ref: "#/components/schemas/LabelCounts"
        edition:
          type: integer
          description: Of the rules that gave the reasons; absent for the first.
        effort:
          $ref: "#/components/schemas/Effort"
        engine:
          type: string
          examples:
            - Stockfish 15.1
    ReviewProgress:
      type: object
      required:
        - status
      properties:
        status:
          type: string
          enum:
            - none
            - queued
            - running
            - done
            - failed
        requested_effort:
          $ref: "#/components/schemas/Effort"
          description: While queued, running or failed.
        progress:
          type: number
          description: 0-1, while queued or running. It never goes back.
        place:
          type: integer
          description: "While queued: 1 when this review is the next to start."
        failure:
          type: string
          description: "When failed: the cause. Asking again retries."
        explaining:
          const: true
          description: The review is of an earlier edition, and will have today's reasons in a moment. Its labels stay.
        provisional:
          type: boolean
          description: Beside a review's fields; true while they come from searches that are still being refined.
    AnyReview:
      anyOf:
        - $ref: "#/components/schemas/ReviewState"
        - $ref: "#/components/schemas/ExactReview"
    ReviewState:
      description: A review's fields are present when it is done, and from the end of its first sweep as provisional
        ones. While a deeper review is under way, or after it fails, they are those of the last finished
        review.
      anyOf:
        - $ref: "#/components/schemas/ReviewProgress"
        - allOf:
            - $ref: "#/components/schemas/ReviewProgress"
            - $ref: "#/components/schemas/Review"
    ReviewPush:
      type: object
      description: Sent on the live socket to the game's players, its spectators and whoever asked. Fetch the state
        again when `changed` is true. A place in the queue is not pushed.
      required:
        - type
        - game_id
        - status
        - changed
      properties:
        type:
          const: review
        game_id:
          type: string
        status:
          type: string
          enum:
            - none
            - queued
            - running
            - done
            - failed
        progress:
          type: number
        changed:
          type: boolean
          description: Whether anything but `progress` is new.
    Trial:
      type: object
      required:
        - status
      properties:
        status:
          type: string
          enum:
            - pending
            - done
        verdict:
          type: object
          required:
            - accepted
            - loss
            - score
            - reasons
          properties:
            accepted:
              type: boolean
              description: Whether `loss` is 2 points or less
            loss:
              type: number
              description: In points of win chance
            score:
              $ref: "#/components/schemas/Evaluation"
            reasons:
              type: array
              description: What a refused move allows. They never give the best move away.
              items:
                $ref: "#/components/schemas/Reason"
    Reason:
      type: object
      description: >
        Why a move was an error, an only move or brilliant, with the legal line that shows it. An error's
        first reason is

        its cause, or `better_line` when none was found. The line always starts from the position before the
        move. Its

        first move is the better move for `misses_…` and `better_line`, the next best move for `avoids_…`, and
        otherwise

        the move played.


        | `motif` | `line[at]` is | `squares`, as they stand after it |

        |---|---|---|

        | `mate`, `back_rank_mate` | the mating move | the checking piece, the king |

        | `fork` | the forking move | the forking piece, then each target |

        | `pin`, `bind` | the move that makes or uses the pin; a `bind` wins nothing yet | the pinning piece,
        the pinned piece, the piece behind |

        | `skewer` | the skewering move | the attacker, the piece in front, the piece behind |

        | `discovered_attack` | the uncovering move | the uncovered piece, its target, the piece that moved |

        | `trap` | the move that leaves a piece no safe square | that piece |

        | `overload`, `removal` | the capture that the defender no longer stops | the defender and its charge,
        as they stood two plies earlier |

        | `mate_threat`, `attack` | a check, or a move that threatens mate with `threat` | the king |

        | `promotion` | the promotion | its square |

        | `free_piece`, `exchange`, `recapture` | the first capture | its square, for the piece that was taken
        |

        | `material` | the profiting side's main capture | its square, for the piece that was taken |

        | `sacrifice` | the capture that accepts it | its square, for the piece that was offered |

        | `stalemate`, `perpetual` | the last move; the third check | the king |

        | `open_king`, `stuck_king`, `castling` | the move that costs a pawn of the cover, forfeits castling,
        or castles | the king |

        | `tempo`, `break`, `activity` | the move that attacks, or that loses time | the piece or pawn that
        moved, then what it attacks |

        | `development`, `centre`, `outpost`, `file`, `seventh`, `passed_pawn`, `active_king` | the move that
        does it | where it lands |

        | `weak_pawn`, `shut_in` | the move that makes it so | the pawn, or the piece |

        | `trade` | the recapture | its square twice: for the piece that the profiting side took, and for the
        one that it gave |

        | `opposition` | the king's move that takes it | that king, the other |

        | `order` | the move played, one turn later | where the move that should come first lands |

        | `draw` | the move played | the player's king |

        | `line`, `initiative`, `prevention` | the first move | its origin and its target, then what `purpose`
        concerns |
      required:
        - code
        - squares
        - pieces
        - line
        - san
        - at
      properties:
        code:
          type: string
          description: Mostly a verb and the motif. A loss of material is `ignores_threat` or `moves_defender` when that
            is its `slip`.
          enum:
            - hangs_piece
            - loses_exchange
            - loses_material
            - ignores_threat
            - moves_defender
            - allows_mate
            - allows_back_rank_mate
            - allows_fork
            - allows_pin
            - allows_skewer
            - allows_discovered_attack
            - allows_trap
            - allows_overload
            - allows_removal
            - allows_mate_threat
            - allows_promotion
            - allows_attack
            - allows_open_king
            - allows_stuck_king
            - allows_tempo
            - allows_break
            - allows_centre
            - allows_outpost
            - allows_weak_pawn
            - allows_file
            - allows_seventh
            - allows_shut_in
            - allows_bind
            - allows_activity
            - allows_trade
            - allows_passed_pawn
            - allows_opposition
            - allows_active_king
            - allows_perpetual
            - allows_stalemate
            - allows_draw
            - misses_mate
            - misses_back_rank_mate
            - misses_fork
            - misses_pin
            - misses_skewer
            - misses_discovered_attack
            - misses_trap
            - misses_overload
            - misses_removal
            - misses_mate_threat
            - misses_promotion
            - misses_recapture
            - misses_free_piece
            - misses_exchange
            - misses_material
            - misses_attack
            - misses_open_king
            - misses_stuck_king
            - misses_tempo
            - misses_break
            - misses_centre
            - misses_outpost
            - misses_weak_pawn
            - misses_file
            - misses_seventh
            - misses_shut_in
            - misses_bind
            - misses_activity
            - misses_trade
            - misses_passed_pawn
            - misses_opposition
            - misses_active_king
            - misses_perpetual
            - misses_castling
            - misses_development
            - misses_initiative
            - misses_prevention
            - misses_order
            - better_line
            - finds_mate
            - finds_back_rank_mate
            - finds_fork
            - finds_pin
            - finds_skewer
            - finds_discovered_attack
            - finds_trap
            - finds_overload
            - finds_removal
            - finds_mate_threat
            - finds_promotion
            - finds_material
            - sacrifice
            - holds
            - avoids_mate
            - avoids_material
            - avoids_worse
        motif:
          type: string
          description: What the line shows. A review or drill of the first edition has only the code.
        detail:
          type: string
          description: The form that the motif takes, where it has several, such as `doubled` for `weak_pawn`. A gain is
            `partly` when some of it is given back after the line ends. A `free_piece` is `guarded` when it
            has a defender, but the engine does not take back.
        slip:
          type: string
          enum:
            - threat
            - defender
            - opened
          description: "How the move played made `line[1]` possible: it was threatened already, as a search after a pass
            confirms; the piece that moved was guarding its square; or that piece was in its way."
        moved:
          $ref: "#/components/schemas/ReasonPiece"
          description: The piece that moved, for the last two slips.
        purpose:
          type: string
          enum:
            - escapes
            - defends
            - captures
            - prevents
            - threatens
            - castles
            - develops
            - trades
            - attacks
          description: For `better_line`, what the move does.
        threat:
          type: object
          description: What `line[at]` threatens; for `prevention` and `prevents`, the opponent's move that it stops,
            written from the position before it.
          required:
            - uci
            - san
          properties:
            uci:
              type: string
            san:
              type: string
        again:
          const: true
          description: The player's previous move had this reason too.
        squares:
          type: array
          items:
            type: string
          example:
            - c7
            - e8
            - a8
        pieces:
          type: array
          description: The piece that each of `squares` stands for.
          items:
            $ref: "#/components/schemas/ReasonPiece"
        line:
          type: array
          description: In UCI.
          items:
            type: string
        san:
          type: array
          description: The same moves in SAN.
          items:
            type: string
        at:
          type: integer
          description: The index in `line` of the move that makes the claim true.
        mate_in:
          type: integer
          description: For a mate, the number of moves that the mating side makes in `line`.
        material:
          type: integer
          description: What the profiting side has gained at the end of `line`, counting a pawn 1, a knight or bishop 3,
            a rook 5 and a queen 9.
        won:
          type: array
          description: The same as pieces, with even trades left out. `given` is what they cost.
          items:
            $ref: "#/components/schemas/ReasonPiece"
        given:
          type: array
          items:
            $ref: "#/components/schemas/ReasonPiece"
        since:
          const: 1
          description: Material is counted from after the move played, since the better move takes as much as that did.
    ReasonPiece:
      type: string
      enum:
        - pawn
        - knight
        - bishop
        - rook
        - queen
        - king
    StudyRepertoire:
      type:
        - string
        - "null"
      enum:
        - white
        - black
        - null
      description: The colour for which it is its owner's repertoire
    StudyRenaming:
      type: object
      properties:
        name:
          type: string
          maxLength: 100
        old_name:
          type: string
          description: Refuse with 409 if it is no longer called this
    NewChapters:
      type: object
      properties:
        pgn:
          type: string
          description: Without it, one empty chapter
        chapter_name:
          type: string
          maxLength: 100
          description: For a game whose tags give none
        orientation:
          type: string
          enum:
            - white
            - black
          description: For a game with no such tag; by default the repertoire's colour, or else the side to move
    StudyHead:
      type: object
      required:
        - id
        - name
        - repertoire
        - role
        - owner
      properties:
        id:
          type: string
        name:
          type: string
        repertoire:
          $ref: "#/components/schemas/StudyRepertoire"
        role:
          type: string
          enum:
            - owner
            - editor
            - reader
          description: Mine
        owner:
          type:
            - string
            - "null"
          description: Their name, if I may see it
    StudyCard:
      allOf:
        - $ref: "#/components/schemas/StudyHead"
        - type: object
          required:
            - chapter_count
            - move_count
            - changed_at
          properties:
            chapter_count:
              type: integer
            move_count:
              type: integer
            changed_at:
              type: string
    Study:
      allOf:
        - $ref: "#/components/schemas/StudyHead"
        - type: object
          required:
            - version
            - link
            - restricted
            - groups
            - members
            - chapters
          properties:
            version:
              type: integer
              description: Rises with every change
            link:
              type:
                - string
                - "null"
              description: For the owner alone
            restricted:
              type: boolean
              description: I own it and am protected, so that a link opens only for those who may see me
            groups:
              type: array
              items:
                type: string
              description: The ids of those that may read it, for the owner alone
            members:
              type: array
              description: The owner sees them all, and a member only themselves
              items:
                type: object
                required:
                  - id
                  - name
                  - username
                  - can_edit
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  username:
                    type: string
                  can_edit:
                    type: boolean
            chapters:
              type: array
              items:
                $ref: "#/components/schemas/ChapterCard"
    ChapterHead:
      type: object
      required:
        - id
        - name
        - orientation
        - quiz
        - version
      properties:
        id:
          type: string
        name:
          type: string
        orientation:
          type: string
          enum:
            - white
            - black
        quiz:
          type: boolean
          description: The page hides the moves and asks for those of `orientation`
        version:
          type: integer
          description: Of the tree
    ChapterCard:
      allOf:
        - $ref: "#/components/schemas/ChapterHead"
        - type: object
          required:
            - move_count
          properties:
            move_count:
              type: integer
    Chapter:
      allOf:
        - $ref: "#/components/schemas/ChapterHead"
        - type: object
          required:
            - tree
          properties:
            tree:
              $ref: "#/components/schemas/Tree"
    StudyPush:
      type: object
      description: To its owner and members. A study has changed, or is gone.
      required:
        - type
        - study
        - version
      properties:
        type:
          const: study
        study:
          type: string
        version:
          type: integer
    SourceSite:
      type: string
      enum:
        - lichess
        - chesscom
    SyncFailure:
      type:
        - object
        - "null"
      required:
        - code
        - message
      properties:
        code:
          type: string
        message:
          type: string
    Source:
      type: object
      required:
        - id
        - site
        - username
        - opponent_id
        - syncing
        - progress
        - arrived
        - imported
        - duplicates
        - other_variants
        - unreadable
        - synced_at
        - next_at
        - failure
      properties:
        id:
          type: string
        site:
          $ref: "#/components/schemas/SourceSite"
        username:
          type: string
        opponent_id:
          type:
            - string
            - "null"
        syncing:
          type: boolean
        progress:
          type:
            - number
            - "null"
          description: From 0 to 1, where the service lets it be known
        arrived:
          type: integer
          description: The games that the latest sync stored
        imported:
          type: integer
        duplicates:
          type: integer
          description: Games that were here already
        other_variants:
          type: integer
          description: Games passed over for their variant
        unreadable:
          type: integer
        synced_at:
          type:
            - string
            - "null"
          description: When a sync last went through
        next_at:
          type:
            - string
            - "null"
          description: Null when the next waits to be asked for
        failure:
          $ref: "#/components/schemas/SyncFailure"
    OpponentCard:
      type: object
      required:
        - id
        - name
        - games
      properties:
        id:
          type: string
        name:
          type: string
        games:
          type: integer
    Opponent:
      allOf:
        - $ref: "#/components/schemas/OpponentCard"
        - type: object
          required:
            - names
            - unmatched
            - suggestions
          properties:
            names:
              type: array
              description: Theirs in the games
              items:
                type: string
            unmatched:
              type: integer
              description: The games that have none of those
            suggestions:
              type: array
              description: The commonest names in these
              items:
                type: string
    OpponentLine:
      allOf:
        - $ref: "#/components/schemas/Tally"
        - type: object
          required:
            - moves
            - sans
            - opening
            - prepared
          properties:
            moves:
              type: array
              description: From the usual start
              items:
                type: string
            sans:
              type: array
              items:
                type: string
            opening:
              $ref: "#/components/schemas/OpeningName"
            prepared:
              type: boolean
              description: My repertoire has the position, and a move in it if the turn is mine
    OpponentReport:
      type: object
      required:
        - total
        - weakest
        - meetings
      properties:
        total:
          $ref: "#/components/schemas/Tally"
        weakest:
          type: array
          items:
            $ref: "#/components/schemas/OpponentLine"
        meetings:
          type:
            - array
            - "null"
          description: Each line ends with the opponent's last move from a position of my repertoire. Null when I have
            none for the other colour.
          items:
            $ref: "#/components/schemas/OpponentLine"
    SyncPush:
      type: object
      description: One of my sources, opponents or fetched studies has changed.
      required:
        - type
      properties:
        type:
          const: sync
    DayPlan:
      type: object
      required:
        - day
        - homework
        - steps
        - habit
        - theme
        - clock
        - events
        - leads
      properties:
        day:
          type: string
          description: My date, as 2026-03-09
        homework:
          type: array
          items:
            $ref: "#/components/schemas/HomeworkStep"
        steps:
          type: array
          items:
            $ref: "#/components/schemas/PlanStep"
        habit:
          type:
            - string
            - "null"
          description: My main weakness, a Habit
        theme:
          type:
            - string
            - "null"
          description: Of the puzzles, when they train that weakness
        clock:
          oneOf:
            - $ref: "#/components/schemas/Clock"
            - type: "null"
          description: For the game
        events:
          type: array
          items:
            $ref: "#/components/schemas/DayEvent"
        leads:
          type: array
          description: "What would make a better plan: the course, importing my games, or having them reviewed"
          items:
            type: string
            enum:
              - course
              - import
              - review
    PlanStep:
      type: object
      required:
        - kind
        - count
        - done
        - seconds
        - id
      properties:
        kind:
          type: string
          enum:
            - lessons
            - drills
            - repertoire
            - puzzles
            - endings
            - game
        count:
          type: integer
        done:
          type: integer
          description: At most `count`
        seconds:
          type: integer
          description: About how long all of it takes
        id:
          type:
            - string
            - "null"
          description: The repertoire with the most due; or the game, once it is begun
    HomeworkStep:
      type: object
      required:
        - id
        - title
        - due_at
        - count
        - done
        - seconds
      properties:
        id:
          type: string
        title:
          type: string
        due_at:
          type: string
        count:
          type: integer
        done:
          type: integer
        seconds:
          type: integer
    DayEvent:
      type: object
      required:
        - id
        - group_id
        - group_name
        - title
        - at
      properties:
        id:
          type: string
        group_id:
          type: string
        group_name:
          type: string
        title:
          type: string
        at:
          type: string
    PeopleHere:
      type: object
      required:
        - people
        - more
      properties:
        more:
          type: boolean
        people:
          type: array
          items:
            type: object
            required:
              - name
              - username
              - group_name
            properties:
              name:
                type: string
              username:
                type: string
              group_name:
                type:
                  - string
                  - "null"
                description: A group that we share
    TournamentFormat:
      type: string
      enum:
        - swiss
        - round_robin
        - arena
    TournamentVenue:
      type: string
      enum:
        - board
        - online
    TournamentStatus:
      type: string
      enum:
        - open
        - running
        - finished
    Tiebreak:
      type: string
      enum:
        - BH/C1
        - BH
        - SB
        - WIN
        - PS
        - DE
    Bye:
      type: string
      enum:
        - zero
        - half
        - full
    BoardResult:
      type: string
      enum:
        - 1-0
        - 0-1
        - 1/2-1/2
        - +-
        - -+
        - --
        - 0-0
        - 1/2-0
        - 0-1/2
        - bye
        - rest
      description: "`+` and `-` are a forfeit's. The site alone gives `bye`, which scores a point, and a round
        robin's `rest`"
    TournamentSettings:
      type: object
      properties:
        name:
          type: string
          maxLength: 80
        rounds:
          type: integer
          description: Of a Swiss, up to 99; 0 leaves it open
        double:
          type: boolean
          description: A round robin in two cycles
        league:
          type: boolean
          description: A round robin whose rounds do not wait for each other
        rated:
          type: boolean
          description: Over the board for the rating list, online for the site's ratings; true unless there is a bot
        self_report:
          type: boolean
        clock:
          $ref: "#/components/schemas/Clock"
        bot:
          type:
            - string
            - "null"
          description: Fills an odd seat
        minutes:
          type: integer
          description: Of an arena, up to 720
        break_s:
          type:
            - integer
            - "null"
          description: Seconds from a round's end, or in a league its start, to the next; null leaves that to the
            organiser
        starts_at:
          type:
            - string
            - "null"
          description: Online, it then begins by itself
        tiebreaks:
          type: array
          items:
            $ref: "#/components/schemas/Tiebreak"
    NewTournament:
      allOf:
        - $ref: "#/components/schemas/TournamentSettings"
        - type: object
          required:
            - name
            - format
            - venue
          properties:
            name:
              type: string
            format:
              $ref: "#/components/schemas/TournamentFormat"
            venue:
              $ref: "#/components/schemas/TournamentVenue"
            group_id:
              type: string
              description: Someone who leads one group may leave it out
            first_color:
              type: string
              enum:
                - white
                - black
              description: Player 1's in the first round
            players:
              type: array
              items:
                $ref: "#/components/schemas/Newcomer"
    Newcomer:
      type: object
      properties:
        name:
          type: string
          description: Online it is a username
        username:
          type: string
        rating:
          type: integer
          description: Up to 4000
        title:
          type: string
    TournamentCard:
      type: object
      required:
        - id
        - name
        - format
        - venue
        - status
        - rounds
        - rounds_paired
        - group_id
        - group_name
        - starts_at
        - entrant_count
        - entered
      properties:
        id:
          type: string
        name:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        venue:
          $ref: "#/components/schemas/TournamentVenue"
        status:
          $ref: "#/components/schemas/TournamentStatus"
        rounds:
          type: integer
        rounds_paired:
          type: integer
        group_id:
          type:
            - string
            - "null"
        group_name:
          type:
            - string
            - "null"
        starts_at:
          type:
            - string
            - "null"
        entrant_count:
          type: integer
        entered:
          type: boolean
    Tournament:
      type: object
      required:
        - id
        - name
        - format
        - venue
        - status
        - rounds
        - rounds_paired
        - group_id
        - group_name
        - starts_at
        - version
        - double
        - league
        - rated
        - self_report
        - clock
        - bot
        - minutes
        - break_s
        - tiebreaks
        - check_in_open
        - due_in_ms
        - problem
        - organiser
        - me
        - entrants
        - boards
        - apart
      properties:
        id:
          type: string
        name:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        venue:
          $ref: "#/components/schemas/TournamentVenue"
        status:
          $ref: "#/components/schemas/TournamentStatus"
        rounds:
          type: integer
        rounds_paired:
          type: integer
        group_id:
          type:
            - string
            - "null"
        group_name:
          type:
            - string
            - "null"
        starts_at:
          type:
            - string
            - "null"
        version:
          type: integer
        double:
          type: boolean
        league:
          type: boolean
        rated:
          type: boolean
        self_report:
          type: boolean
        clock:
          $ref: "#/components/schemas/Clock"
        bot:
          type:
            - string
            - "null"
        minutes:
          type: integer
        break_s:
          type:
            - integer
            - "null"
        tiebreaks:
          type: array
          items:
            $ref: "#/components/schemas/Tiebreak"
        check_in_open:
          type: boolean
        due_in_ms:
          type:
            - integer
            - "null"
          description: Until the clock pairs the next round or ends the arena
        problem:
          type:
            - string
            - "null"
          description: The error code that stopped the clock
        organiser:
          type: boolean
        me:
          type:
            - integer
            - "null"
          description: My pairing number
        entrants:
          type: array
          items:
            $ref: "#/components/schemas/Entrant"
          description: The leader first
        boards:
          type: array
          items:
            $ref: "#/components/schemas/TournamentBoard"
          description: Of an arena, those in play
        apart:
          type: array
          items:
            type: array
            items:
              type: integer
          description: For organisers, by pairing number
    Entrant:
      type: object
      required:
        - id
        - number
        - name
        - rating
        - account
        - present
        - rank
        - points
        - tiebreaks
        - byes
      properties:
        id:
          type: string
        number:
          type: integer
          description: The pairing number, which a late entry may change
        name:
          type:
            - string
            - "null"
          description: Null when deleted or not mine to see
        rating:
          type: integer
          description: 0 for none
        title:
          type: string
        account:
          type: boolean
        bot:
          type: string
          description: Its id, if it is one
        present:
          type: boolean
        rank:
          type: integer
        points:
          type: number
        tiebreaks:
          type: array
          items:
            type: number
        byes:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/Bye"
          description: By round
        scores:
          type: array
          items:
            type: integer
          description: In an arena, the points of each game
        streak:
          type: boolean
    TournamentBoard:
      type: object
      required:
        - round
        - board
        - white
        - black
        - result
      properties:
        round:
          type: integer
        board:
          type: integer
        white:
          type: integer
          description: A pairing number
        black:
          type:
            - integer
            - "null"
          description: Null for the bye
        white_name:
          type:
            - string
            - "null"
        black_name:
          type:
            - string
            - "null"
        result:
          oneOf:
            - $ref: "#/components/schemas/BoardResult"
            - type: "null"
        game_id:
          type: string
        live:
          type: boolean
        has_sheet:
          type: boolean
        ready:
          type: integer
          description: Who waits to play it online
        reports:
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/BoardResult"
              - type: "null"
          description: White's and Black's
    LiveBoard:
      type: object
      required:
        - game_id
        - white
        - black
        - fen
      properties:
        game_id:
          type: string
        white:
          type: integer
        black:
          type: integer
        fen:
          type: string
    TournamentHighlight:
      type: object
      required:
        - round
        - board
        - white
        - black
        - result
        - game_id
        - has_sheet
      properties:
        round:
          type: integer
        board:
          type: integer
        white:
          type: integer
        black:
          type: integer
        result:
          $ref: "#/components/schemas/BoardResult"
        game_id:
          type:
            - string
            - "null"
        has_sheet:
          type: boolean
        accuracy:
          type: number
        gap:
          type: integer
          description: Of ratings
        ply:
          type: integer
        san:
          type: string
    TournamentChange:
      type: object
      required:
        - id
        - at
        - by
        - action
        - detail
      properties:
        id:
          type: string
        at:
          type: string
        by:
          type:
            - string
            - "null"
        action:
          type: string
        detail:
          $ref: "#/components/schemas/TournamentChangeDetail"
    TournamentChangeDetail:
      type: object
      properties:
        round:
          type: integer
        board:
          type: integer
        count:
          type: integer
        entrant_id:
          type: string
        other_id:
          type: string
        result:
          oneOf:
            - $ref: "#/components/schemas/BoardResult"
            - type: "null"
        before:
          oneOf:
            - $ref: "#/components/schemas/BoardResult"
            - type: "null"
        bye:
          oneOf:
            - $ref: "#/components/schemas/Bye"
            - type: "null"
        results:
          type: array
          items:
            $ref: "#/components/schemas/TournamentChangeDetail"
    Scoresheet:
      type: object
      required:
        - plies
      properties:
        plies:
          type: array
          items:
            type: object
            required:
              - san
              - uci
              - fen
            properties:
              san:
                type: string
              uci:
                type: string
              fen:
                type: string
        game_id:
          type: string
          description: A copy that I may open
        fault:
          type: object
          required:
            - written
            - code
            - message
            - repairs
          properties:
            written:
              type: string
            code:
              type: string
            message:
              type: string
            repairs:
              type: array
              items:
                $ref: "#/components/schemas/ScoresheetRepair"
    ScoresheetRepair:
      type: object
      required:
        - ply
        - written
        - san
        - whole
        - text
      properties:
        ply:
          type: integer
        written:
          type: string
        san:
          type: string
        whole:
          type: boolean
          description: Every move can then be played
        text:
          type: string
          description: The sheet with this change
    ClubPlayer:
      type: object
      required:
        - id
        - name
        - rating
        - start_rating
        - games
      properties:
        id:
          type: string
        name:
          type: string
        rating:
          type: integer
        start_rating:
          type: integer
        games:
          type: integer
    ClubGame:
      type: object
      required:
        - tournament_id
        - tournament
        - round
        - at
        - opponent
        - points
        - before
        - after
      properties:
        tournament_id:
          type: string
        tournament:
          type: string
        round:
          type: integer
        at:
          type: string
        opponent:
          type:
            - string
            - "null"
        points:
          type: number
        before:
          type: integer
        after:
          type: integer
    TournamentGamePush:
      type: object
      required:
        - type
        - tournament
        - game
      properties:
        type:
          const: tournament_game
        tournament:
          type: string
        game:
          type: string
          description: A game of mine that has just begun, unless it is played by days
    Difficulty:
      type: string
      enum:
        - easiest
        - easier
        - normal
        - harder
        - hardest
    Exercise:
      type: object
      required:
        - fen
        - legal
        - variant
        - start_fen
        - lead
      properties:
        fen:
          type: string
          description: The solver is to move
        legal:
          type: array
          items:
            type: string
        legal_plies:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
          description: A mate among them is written as a check
        turn:
          type: integer
        check:
          type:
            - string
            - "null"
        variant:
          type: string
        start_fen:
          type: string
          description: Before `lead`
        lead:
          oneOf:
            - $ref: "#/components/schemas/Ply"
            - type: "null"
          description: The opponent's move that led to `fen`
    ExerciseEnd:
      type: object
      properties:
        solution:
          type: array
          items:
            $ref: "#/components/schemas/Ply"
          description: From the solver's first move; once solved or given up
        attempt:
          oneOf:
            - $ref: "#/components/schemas/PuzzleAttempt"
            - type: "null"
          description: For a puzzle
        lesson:
          $ref: "#/components/schemas/DrillLesson"
    ExerciseStep:
      allOf:
        - $ref: "#/components/schemas/ExerciseEnd"
        - type: object
          description: With `continue` come the opponent's reply and the position after it.
          required:
            - verdict
          properties:
            verdict:
              type: string
              enum:
                - continue
                - solved
                - wrong
            reply:
              type: string
            reply_ply:
              $ref: "#/components/schemas/Ply"
            fen:
              type: string
            turn:
              type: integer
            check:
              type:
                - string
                - "null"
            legal:
              type: array
              items:
                type: string
            legal_plies:
              type: array
              items:
                $ref: "#/components/schemas/Ply"
    ExerciseHint:
      type: object
      required:
        - square
      properties:
        square:
          type:
            - string
            - "null"
          description: Null when the moves have gone wrong or solved it
    Puzzle:
      allOf:
        - $ref: "#/components/schemas/Exercise"
        - type: object
          required:
            - id
            - rating
            - homegrown
            - attempt
          properties:
            id:
              type: string
            rating:
              type: integer
            homegrown:
              type: boolean
              description: Found by our miner, so that its rating is an estimate; any other is from the Lichess database
            attempt:
              oneOf:
                - $ref: "#/components/schemas/PuzzleAttempt"
                - type: "null"
              description: Mine, once it is over
    PuzzleAttempt:
      type: object
      required:
        - solved
        - hinted
        - rating_change
        - themes
        - game_url
      properties:
        solved:
          type: boolean
        hinted:
          type: boolean
        rating_change:
          type: integer
        themes:
          type: array
          items:
            type: string
        game_url:
          type:
            - string
            - "null"
          description: The game on Lichess
    PuzzleRecord:
      type: object
      required:
        - rating
        - provisional
        - attempted
        - solved
        - streak
        - best_streak
        - recent
        - themes
      properties:
        rating:
          type: integer
        provisional:
          type: boolean
        attempted:
          type: integer
        solved:
          type: integer
        streak:
          type: integer
        best_streak:
          type: integer
        recent:
          type: array
          description: The last ten, newest first
          items:
            type: object
            required:
              - id
              - rating
              - solved
              - hinted
              - rating_change
            properties:
              id:
                type: string
              rating:
                type: integer
              solved:
                type: boolean
              hinted:
                type: boolean
              rating_change:
                type: integer
        themes:
          type: array
          description: Over the last thousand, strongest first
          items:
            type: object
            required:
              - theme
              - attempted
              - solved
              - strength
            properties:
              theme:
                type: string
              attempted:
                type: integer
              solved:
                type: integer
                description: Without a hint
              strength:
                type: integer
                description: A performance rating
    DrillSummary:
      type: object
      required:
        - total
        - mistakes_due
        - puzzles_due
        - spare
        - next_due_at
        - preparing
      properties:
        total:
          type: integer
        mistakes_due:
          type: integer
        puzzles_due:
          type: integer
        spare:
          type: integer
          description: "Untried and not due: only an engine sees the move, or it repeats the drill before"
        next_due_at:
          type:
            - string
            - "null"
          description: Of those not yet due
        preparing:
          type: integer
          description: Reviewed games whose drills are still being made
    Drill:
      allOf:
        - $ref: "#/components/schemas/Exercise"
        - type: object
          required:
            - id
            - round
            - puzzle_id
            - mistake
          properties:
            id:
              type: string
            round:
              type: integer
            puzzle_id:
              type:
                - string
                - "null"
            mistake:
              oneOf:
                - $ref: "#/components/schemas/Mistake"
                - type: "null"
    Mistake:
      type: object
      description: The move that I played
      required:
        - game_id
        - ply
        - uci
        - san
        - label
      properties:
        game_id:
          type: string
        ply:
          type: integer
          description: An index into the game's moves
        uci:
          type: string
        san:
          type: string
        label:
          type: string
          enum:
            - mistake
            - blunder
        peers:
          type: object
          required:
            - rating
            - find
          properties:
            rating:
              type: integer
            find:
              type: number
              description: The share of players of that rating who would find a good move, from 0 to 1
    DrillLesson:
      type: object
      description: For a drill, beside its solution
      required:
        - reasons
        - due_at
      properties:
        reasons:
          type: array
          items:
            $ref: "#/components/schemas/Reason"
          description: Why my move was an error
        due_at:
          type: string
    PuzzleStock:
      type: object
      required:
        - puzzles
        - homegrown
        - unmined
        - mining
      properties:
        puzzles:
          type: integer
        homegrown:
          type: integer
          description: Those among them that our miner found
        unmined:
          type: integer
          description: Reviewed standard games that the miner has not read
        mining:
          type: boolean
    PuzzleLoad:
      type: object
      required:
        - id
        - file_name
        - status
        - size_bytes
        - received_bytes
        - read_bytes
        - report
        - failure
        - failure_code
      properties:
        id:
          type: string
        file_name:
          type: string
        status:
          type: string
          enum:
            - uploading
            - loading
            - done
            - failed
            - cancelled
        size_bytes:
          type: integer
        received_bytes:
          type: integer
        read_bytes:
          type: integer
        report:
          oneOf:
            - $ref: "#/components/schemas/PuzzleLoadReport"
            - type: "null"
        failure:
          type:
            - string
            - "null"
          description: Why the file could not be read to its end
        failure_code:
          type:
            - string
            - "null"
    PuzzleLoadReport:
      type: object
      required:
        - imported
        - added
        - updated
        - rejected
        - problems
      properties:
        imported:
          type: integer
          description: The good rows
        added:
          type: integer
          description: Those among them that were new
        updated:
          type: integer
          description: Those that changed a puzzle
        rejected:
          type: integer
        problems:
          type: array
          items:
            type: string
          description: The first hundred bad rows, each with its line and cause
    DrillsPush:
      type: object
      description: I have new drills.
      required:
        - type
      properties:
        type:
          const: drills
    LineValue:
      type: object
      required:
        - result
        - plies_to_mate
      properties:
        result:
          type: string
          enum:
            - win
            - draw
            - loss
        plies_to_mate:
          type:
            - integer
            - "null"
          description: Null in a draw
    ExactReview:
      type: object
      description: The review of a game of 1D chess, which is ready as soon as the game is over.
      required:
        - status
        - exact
        - accuracy
        - nodes
        - moves
      properties:
        status:
          type: string
          enum:
            - done
        exact:
          type: boolean
          enum:
            - true
        nodes:
          type: integer
        accuracy:
          type: object
          description: The share of each player's moves that kept their result
          additionalProperties:
            type:
              - number
              - "null"
        moves:
          type: array
          items:
            type: object
            required:
              - san
              - label
              - loss
              - best
              - best_san
              - reasons
              - before
              - after
            properties:
              san:
                type: string
              label:
                type: string
                enum:
                  - forced
                  - best
                  - sound
                  - mistake
                  - blunder
              loss:
                type: number
                description: 50 for each step from a win through a draw to a loss
              best:
                type: string
              best_san:
                type: string
              reasons:
                type: array
                maxItems: 0
              before:
                $ref: "#/components/schemas/LineValue"
              after:
                $ref: "#/components/schemas/LineValue"
    HalfMove:
      type: object
      description: A move of duplicate chess that only one of its player's boards allows.
      required:
        - uci
        - board
        - cause
      properties:
        uci:
          type: string
        board:
          type: integer
          description: "The board that allows it: 0 NW, 1 NE, 2 SW, 3 SE"
        cause:
          type: string
          description: The error code with which the other board refuses it
    SavedGame:
      type: object
      required:
        - variant
        - version
        - moves
      properties:
        variant:
          type: string
          enum:
            - duplicate-chess
        version:
          type: integer
          enum:
            - 1
        moves:
          type: array
          maxItems: 6000
          items:
            type: object
            required:
              - player
              - from
              - to
            properties:
              player:
                type: string
                enum:
                  - N
                  - S
                  - E
                  - W
              from:
                type: string
              to:
                type: string
              promotion:
                type: string
                enum:
                  - q
                  - r
                  - b
                  - n
  requestBodies:
    Seat:
      content:
        application/json:
          schema:
            type: object
            properties:
              seat:
                type: integer
                description: Who acts, in a local game
    Offer:
      content:
        application/json:
          schema:
            type: object
            properties:
              accept:
                type: boolean
                default: true
                description: False declines or withdraws
              seat:
                type: integer
                description: Who acts, in a local game
              ply:
                type: integer
                description: The number of moves on my screen; when given and wrong, the reply is 409, so that a retry does
                  not act twice
              version:
                type: integer
                description: The version on my screen. The reply is 409 if an offer has since been made, withdrawn or settled,
                  or, for a takeback, if the position has changed.
    Hint:
      content:
        application/json:
          schema:
            type: object
            properties:
              version:
                type: integer
                description: The version on my screen; 409 if the position has changed since
    Pause:
      required: true
      content:
        application/json:
          schema:
            type: object
            required:
              - paused
            properties:
              paused:
                type: boolean
    RepertoireLine:
      required: true
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/Line"
    LineTry:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Line"
              - type: object
                properties:
                  move:
                    type: string
                    description: For a try
                  early:
                    type: boolean
                    description: Go on to the end of the line, though nothing there is due
                  hinted:
                    type: boolean
                    description: The position then comes back sooner
    Tries:
      required: true
      content:
        application/json:
          schema:
            type: object
            required:
              - moves
            properties:
              moves:
                type: array
                maxItems: 32
                items:
                  type: string
                description: All the solver's moves so far, the newest last
    DrillTries:
      required: true
      content:
        application/json:
          schema:
            type: object
            required:
              - round
            properties:
              round:
                type: integer
                description: As the drill was served
              moves:
                type: array
                maxItems: 32
                items:
                  type: string
                description: All the solver's moves so far, the newest last
