openapi: 3.1.0
info:
  title: Flightsquare
  version: '1'
  license: { name: GPL-3.0-or-later, identifier: GPL-3.0-or-later }
  description: |
    JSON, a session cookie, ids as strings. Every move is UCI: castling is `e1g1`, and king onto rook in Chess960.
    A request with a foreign `Origin` is refused; one with none is a script's, and is served. A body may be 16 kB
    unless its route says otherwise. Times are ISO 8601 in UTC.

    Errors: 400 malformed, 401 not signed in, 403 not allowed, 404 absent or not mine to see, 409 stale, 413 too large,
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
        '200':
          description: The site is up
          content:
            application/json:
              schema: { type: object, required: [ok], properties: { ok: { type: boolean } } }
        default: { $ref: '#/components/responses/Error' }
  /site:
    get:
      summary: What this site offers just now
      security: []
      responses:
        '200':
          description: The site's state
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Site' }
        default: { $ref: '#/components/responses/Error' }
  /live:
    get:
      summary: The receive-only WebSocket
      description: |
        Each message is a JSON object with a `type`. The socket carries everything addressed to me, my own games
        among it, as `{"type":"game","game":…}` with the last ply alone in `plies`. Messages may be lost, or come
        twice or out of order: keep the highest `version`, and fetch again on connecting, when `plies_from` leaves a
        gap, and when a heartbeat shows a newer version. The socket closes when its session ends, and when what its
        holder may see could have changed; connect again. A user may have 32 open, and a signed-out address 200.
      parameters:
        - { name: game, in: query, description: A public game to follow too, schema: { type: string } }
        - { name: admin, in: query, description: Follow the admins' channel too, schema: { type: boolean } }
      responses:
        '101': { description: Switching to WebSocket }
        default: { $ref: '#/components/responses/Error' }
  /live/echo:
    post:
      operationId: echoLive
      summary: Test my sockets
      description: Pushes `{"type":"echo"}` to each of my sockets. One that does not hear it is dead.
      responses:
        '200': { $ref: '#/components/responses/Done' }
        default: { $ref: '#/components/responses/Error' }
components:
  securitySchemes:
    session: { type: apiKey, in: cookie, name: flightsquare_session }
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
  responses:
    Error:
      description: The request was refused
      content:
        application/json:
          schema: { $ref: '#/components/schemas/ErrorReply' }
    Done:
      description: Done
      content:
        application/json:
          schema: { type: object }
  schemas:
    ErrorReply:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            code: { type: string }
            message: { type: string }
        game: { $ref: '#/components/schemas/Game' }
    Site:
      type: object
      required: [engine, address, chat, sign_up, guests, mail]
      properties:
        engine: { type: boolean, description: 'False when no engine can be started, so that bots, hints and reviews wait' }
        address: { type: [string, 'null'], description: 'Where others open the site: `FLIGHTSQUARE_SITE_URL` or, for a visitor at the server, its address on the network' }
        chat: { type: boolean }
        coins: { type: boolean }
        sync: { type: boolean, description: Whether members may have games fetched from other sites }
        sponsor:
          description: Null while sponsor slots are off
          type: [object, 'null']
          required: [name, link, image]
          properties: { name: { type: string }, link: { type: string }, image: { type: string } }
        mail: { type: boolean, description: Whether the site can send e-mail }
        sign_up: { type: string, enum: [open, invitation, closed] }
        guests: { type: boolean, description: Whether visitors may play without an account }
