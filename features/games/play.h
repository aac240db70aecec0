/* What players do in a game. Each function gives the game as it then stands, after a refusal too; its id is 0
 * when the user may not see it. `seat` says who acts in a local game, and is negative for the seat to move.
 * `version` is that of the game which the player had before them; it and `ply` are negative when not given.
 */
#pragma once

#include "features/games/games_store.h"

typedef struct {
    int ply;
    const char *uci;
    int version;
    Millis think_ms; /* negative when not given */
} MoveRequest;

Status site_game_move(Store *store, UserId user, GameId id, const MoveRequest *request, Game *game);

typedef struct {
    UserId user;
    GameId id;
    MoveRequest request;
    /* Once it is played: the game, and its JSON with the last ply alone. */
    const Game *game;
    json_t *news;
} WaitingMove;

/* Plays the ordinary ones among many moves. It leaves the rest, with no `news`, to site_game_move. */
Status site_game_moves(Store *store, WaitingMove *moves, int count);

Status site_game_resign(Store *store, UserId user, GameId id, int seat, Game *game);
Status site_game_abort(Store *store, UserId user, GameId id, Game *game);
Status site_game_pause(Store *store, UserId user, GameId id, bool paused, Game *game);
Status site_game_ask_hint(Store *store, UserId user, GameId id, int version, Game *game);

typedef struct {
    Offer kind;
    bool accept; /* makes the offer or agrees to it; otherwise declines or withdraws it */
    int seat;
    int ply, version;
} OfferRequest;

Status site_game_offer(Store *store, UserId user, GameId id, const OfferRequest *request, Game *game);

/* For the daemon: lets whatever is overdue in the game happen, and sets its timer afresh. */
Status site_game_settle(Store *store, GameId id);
