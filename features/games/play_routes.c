/* What players do in a game. */
#include "features/games/play.h"

#include "features/accounts/accounts.h"
#include "features/games/game_forms.h"
#include "features/games/game_json.h"
#include "features/games/presence.h"
#include "lib/base/macros.h"
#include "platform/http/input.h"

enum { MAX_MOVE_LENGTH = 20 };

static Status read_move(Request *request, WaitingMove *move, int64_t *since) {
    int64_t ply, version = -1, think_ms = -1;
    const char *uci;
    *since = 0;
    TRY(path_id(request, 0, &move->id));
    TRY(body_int(request, "ply", REQUIRED, 0, INT32_MAX, &ply));
    TRY(body_text(request, "move", REQUIRED, MAX_MOVE_LENGTH, &uci));
    TRY(body_int(request, "version", OPTIONAL, 0, INT32_MAX, &version));
    TRY(body_int(request, "think_ms", OPTIONAL, 0, INT32_MAX, &think_ms));
    TRY(query_int(request, "since", OPTIONAL, 0, INT32_MAX, since));
    move->user = request->user->id;
    move->request = (MoveRequest){(int)ply, uci, (int)version, think_ms};
    return STATUS_OK;
}

static Status move(Request *request) {
    WaitingMove wanted;
    int64_t since;
    TRY(read_move(request, &wanted, &since));
    Game game = {0};
    Status status = site_game_move(request->store, wanted.user, wanted.id, &wanted.request, &game);
    if (status != STATUS_OK) {
        return reply_game(request, status, &game);
    }
    request->reply = game_json(request->store, &game, (int)since);
    return STATUS_OK;
}

static Status move_together(Request **requests, int count) {
    Store *store = requests[0]->store;
    WaitingMove *moves = ARENA_NEW(store->arena, WaitingMove, count);
    int64_t *since = ARENA_NEW(store->arena, int64_t, count);
    int read = 0;
    for (int i = 0; i < count; i++) {
        requests[read] = requests[i];
        read += read_move(requests[read], &moves[read], &since[read]) == STATUS_OK;
    }
    TRY(site_game_moves(store, moves, read));
    for (int i = 0; i < read; i++) {
        bool as_pushed = !moves[i].news || since[i] == moves[i].request.ply;
        requests[i]->reply = as_pushed ? moves[i].news : game_json(store, moves[i].game, (int)since[i]);
    }
    return STATUS_OK;
}

static Status resign(Request *request) {
    GameId id;
    int64_t seat = -1;
    TRY(path_id(request, 0, &id));
    TRY(body_int(request, "seat", OPTIONAL, 0, MAX_SEATS - 1, &seat));
    Game game = {0};
    return reply_game(request, site_game_resign(request->store, request->user->id, id, (int)seat, &game),
                      &game);
}

static Status abort_game(Request *request) {
    GameId id;
    TRY(path_id(request, 0, &id));
    Game game = {0};
    return reply_game(request, site_game_abort(request->store, request->user->id, id, &game), &game);
}

static Status offer(Request *request, Offer kind) {
    GameId id;
    int64_t seat = -1, ply = -1, version = -1;
    bool accept = true;
    TRY(path_id(request, 0, &id));
    TRY(body_bool(request, "accept", OPTIONAL, &accept));
    TRY(body_int(request, "seat", OPTIONAL, 0, MAX_SEATS - 1, &seat));
    TRY(body_int(request, "ply", OPTIONAL, 0, INT32_MAX, &ply));
    TRY(body_int(request, "version", OPTIONAL, 0, INT32_MAX, &version));
    Game game = {0};
    OfferRequest wanted = {kind, accept, (int)seat, (int)ply, (int)version};
    return reply_game(request, site_game_offer(request->store, request->user->id, id, &wanted, &game), &game);
}

static Status offer_draw(Request *request) {
    return offer(request, OFFER_DRAW);
}

static Status offer_takeback(Request *request) {
    return offer(request, OFFER_TAKEBACK);
}

static Status offer_rematch(Request *request) {
    return offer(request, OFFER_REMATCH);
}

static Status ask_hint(Request *request) {
    GameId id;
    int64_t version = -1;
    TRY(path_id(request, 0, &id));
    TRY(body_int(request, "version", OPTIONAL, 0, INT32_MAX, &version));
    Game game = {0};
    return reply_game(request, site_game_ask_hint(request->store, request->user->id, id, (int)version, &game),
                      &game);
}

static Status pause_game(Request *request) {
    GameId id;
    bool paused;
    TRY(path_id(request, 0, &id));
    TRY(body_bool(request, "paused", REQUIRED, &paused));
    Game game = {0};
    return reply_game(request, site_game_pause(request->store, request->user->id, id, paused, &game), &game);
}

static Status heartbeat(Request *request) {
    GameId id;
    TRY(path_id(request, 0, &id));
    return site_game_heartbeat(request->store, request_user_id(request), id, &request->reply);
}

static Status heartbeat_together(Request **requests, int count) {
    Store *store = requests[0]->store;
    UserId *users = ARENA_NEW(store->arena, UserId, count);
    GameId *ids = ARENA_NEW(store->arena, GameId, count);
    json_t **heartbeats = ARENA_NEW(store->arena, json_t *, count);
    for (int i = 0; i < count; i++) {
        users[i] = requests[i]->user->id;
        ids[i] = path_id(requests[i], 0, &ids[i]) == STATUS_OK ? ids[i] : 0;
    }
    TRY(site_game_heartbeats(store, users, ids, count, heartbeats));
    for (int i = 0; i < count; i++) {
        requests[i]->reply = heartbeats[i];
    }
    return STATUS_OK;
}

static Status claim(Request *request) {
    static const char *const RESULTS[] = {"draw", "win"};
    GameId id;
    int win;
    TRY(path_id(request, 0, &id));
    TRY(body_choice(request, "result", REQUIRED, RESULTS, COUNT_OF(RESULTS), &win));
    Game game = {0};
    return reply_game(request, site_game_claim(request->store, request->user->id, id, win, &game), &game);
}

const Route play_routes[] = {
    {"POST", "/games/:id/moves", ACCESS_USER, move, .handle_together = move_together},
    {"POST", "/games/:id/resign", ACCESS_USER, resign},
    {"POST", "/games/:id/abort", ACCESS_USER, abort_game},
    {"POST", "/games/:id/draw", ACCESS_USER, offer_draw},
    {"POST", "/games/:id/takeback", ACCESS_USER, offer_takeback},
    {"POST", "/games/:id/rematch", ACCESS_USER, offer_rematch},
    {"POST", "/games/:id/hint", ACCESS_USER, ask_hint},
    {"POST", "/games/:id/pause", ACCESS_USER, pause_game},
    {"POST", "/games/:id/heartbeat", ACCESS_ANYONE, heartbeat, .handle_together = heartbeat_together},
    {"POST", "/games/:id/claim", ACCESS_USER, claim},
    {0},
};
