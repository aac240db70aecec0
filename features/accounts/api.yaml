paths:
  /guests:
    post:
      summary: Start as a guest with a random name; someone already signed in stays who they are
      security: []
      responses:
        2XX: { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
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
              required: [username, password]
              properties:
                username: { type: string, pattern: '^[A-Za-z0-9_-]{2,30}$' }
                password: { type: string, minLength: 8, maxLength: 128 }
                admin_token: { type: string, description: From the link that the first start prints; works once }
                invitation: { type: string, description: Needed where sign-up is by invitation }
      responses:
        '201': { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
  /sessions:
    post:
      summary: Sign in
      description: |
        Wrong passwords are limited to 10 in 5 minutes for a name from one address, and 100 for a name. A client that
        sends the cookie of an earlier session of the account has 10 of its own. A guest's games are kept on offer
        to the account: see `guest_games`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, password]
              properties:
                username: { type: string }
                password: { type: string }
      responses:
        '201': { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
    get:
      summary: Where I am signed in
      responses:
        '200':
          description: The most recently used first
          content:
            application/json:
              schema:
                type: object
                required: [sessions]
                properties:
                  sessions: { type: array, items: { $ref: '#/components/schemas/Session' } }
        default: { $ref: '#/components/responses/Error' }
  /sessions/{id}:
    delete:
      summary: End a session and close its sockets; the id `current` signs out
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /account:
    get:
      summary: Who I am; `user` is null when nobody is signed in
      security: []
      responses:
        '200': { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
    patch:
      summary: Change my display name or settings
      description: |
        Settings are merged key by key, and null removes one; together they may be 8 kB. My other devices are sent
        `{"type":"account"}`. A name may not look like another member's, a bot's or an admin's. Guests and protected
        accounts cannot change theirs.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, minLength: 1, maxLength: 40 }
                settings: { type: object, additionalProperties: true }
      responses:
        '200': { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
  /account/password:
    post:
      summary: Change my password, which ends my other sessions and revokes my tokens
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                current: { type: string, description: Needed unless `must_change_password` is set }
                password: { type: string, minLength: 8, maxLength: 128 }
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
  /account/guest-games:
    post:
      summary: Bring along, or leave behind, the games that I had as a guest when I signed in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [bring]
              properties:
                bring: { type: boolean }
      responses:
        '200': { $ref: '#/components/responses/Account' }
        default: { $ref: '#/components/responses/Error' }
  /account/ratings:
    get:
      summary: My Glicko-2 ratings, each with its last 500 changes, oldest first
      responses:
        '200':
          description: One for each pool in which I have played
          content:
            application/json:
              schema:
                type: object
                required: [ratings, strength_known]
                properties:
                  ratings: { type: array, items: { $ref: '#/components/schemas/Rating' } }
                  strength_known: { type: boolean, description: 'My games, played here or imported, tell my strength' }
        default: { $ref: '#/components/responses/Error' }
components:
  responses:
    Account:
      description: The account
      content:
        application/json:
          schema:
            type: object
            required: [user]
            properties:
              user: { oneOf: [{ $ref: '#/components/schemas/User' }, { type: 'null' }] }
              ended:
                type: string
                enum: [revoked, password_changed, password_reset, suspended, by_admin, deleted, no_guests]
                description: Why my cookie no longer signs me in
  schemas:
    User:
      type: object
      required: [id, username, name, guest, admin, protected, must_change_password, guest_games, guest_waits, settings, created_at]
      properties:
        id: { type: string }
        username: { type: [string, 'null'], description: Null for a guest }
        name: { type: string, description: The name that others see }
        guest: { type: boolean }
        admin: { type: boolean }
        protected: { type: boolean, description: Seen and reached only by admins and the others of my list }
        must_change_password: { type: boolean, description: 'I signed in with a card, and other routes answer 403 until I change it' }
        guest_games: { type: integer, description: How many games wait for `POST /account/guest-games` }
        guest_waits: { type: boolean, description: 'Whether anything does: a guest may have only studies or entries, say' }
        settings: { type: object, additionalProperties: true }
        created_at: { type: string }
    Session:
      type: object
      required: [id, current, agent, address, created_at, used_at]
      properties:
        id: { type: string }
        current: { type: boolean }
        agent: { type: string }
        address: { type: string }
        created_at: { type: string }
        used_at: { type: string }
    Rating:
      type: object
      required: [pool, rating, deviation, provisional, games, history]
      properties:
        pool: { type: string, description: '`bots`, `bullet`, `blitz`, `rapid`, `classical`, `daily`, `puzzles`, or a variant' }
        rating: { type: integer }
        deviation: { type: integer }
        provisional: { type: boolean }
        games: { type: integer }
        history:
          type: array
          items:
            type: object
            required: [at, rating]
            properties: { at: { type: string }, rating: { type: integer } }
