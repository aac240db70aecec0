/* A game as it is stored, with its moves replayed. Saving is optimistic: it succeeds only if nobody else has
 * saved since the game was loaded, so moves cost one read and one write, and hold no lock between them. */
#pragma once

#include "lib/chess/clock.h"
#include "lib/chess/replay.h"
#include "platform/db/store.h"

typedef enum { MODE_BOT, MODE_LOCAL, MODE_ONLINE, MODE_IMPORTED, MODE_COUNT } GameMode;
typedef enum { GAME_WAITING, GAME_PLAYING, GAME_FINISHED, GAME_ABORTED, GAME_STATUS_COUNT } GameStatus;
typedef enum { OFFER_NONE, OFFER_DRAW, OFFER_TAKEBACK, OFFER_REMATCH, OFFER_COUNT } Offer;

/* What a game's maker may forbid its players. The numbers are stored, and the first three follow Offer. */
typedef enum {
    RULE_DRAW_OFFERS,
    RULE_TAKEBACKS,
    RULE_REMATCH,
    RULE_CALLING_OFF,
    RULE_CLAIMS,
    RULE_COUNT
} GameRule;

extern const char *const GAME_RULE_NAMES[RULE_COUNT];
extern const char *const MODE_NAMES[MODE_COUNT];
extern const char *const GAME_STATUS_NAMES[GAME_STATUS_COUNT];
extern const char *const OFFER_NAMES[OFFER_COUNT]; /* NULL for OFFER_NONE */

/* Milliseconds of site time, which stands still while the site is down. 0 is never. */
typedef Millis SiteTime;

typedef struct {
    bool taken;
    UserId user; /* who moves for it; 0 for a bot, in an imported game, and once the user is deleted */
    const char *bot;
    const char *name;
    int rating; /* before the game; 0 when there is none */
    bool provisional;
    bool follows; /* a bot whose rating was set to match its opponent's */
    bool rating_changed;
    int rating_change;
    Millis clock_ms; /* left when the turn began */
    SiteTime moved_at, seen_at;
} Seat;

typedef struct Game {
    GameId id;
    int version;
    UserId owner;
    int owner_seat; /* of an imported game: where one of its owner's names played, or else -1 */
    GameMode mode;
    GameStatus status;
    unsigned forbidden; /* a bit for each GameRule */
    const char *origin; /* what made it, such as "tournament"; NULL for its players */
    int64_t origin_id;
    bool is_public, rated, began_rated;
    bool set_up;            /* it began from a position or moves that its owner chose */
    const char *created_at; /* NULL for an imported game with no date */
    const char *played_on;  /* of an imported game: "1998", "1998-03", "1998-03-09" or NULL */
    Seat seats[MAX_SEATS];  /* replay.variant->seat_count of them */

    const char *start_fen; /* NULL for the variant's usual start */
    Replay replay;
    Millis *ply_clocks; /* for each ply, what its player had left, negative where unknown; NULL when none is
                           known */
    bool scored;        /* whether outcome.scores hold; an imported game may have no result */
    Outcome outcome;

    TimeControl control;
    SiteTime turn_started_at;
    SiteTime returned_at; /* when a player last came back after everyone had left */
    bool paused;
    int position_version;
    Offer offer, declined;
    int offer_version; /* at which an offer was last made, withdrawn or settled */
    int offer_by, declined_to;
    unsigned offer_agreed; /* a bit for each seat */
    bool hint_wanted;
    Move hint;
    Move planned_move;
    SiteTime planned_at;
    bool bot_failed;
    GameId rematch;
    const char *room_code;
    UserId invited;
    const char *invited_name;
    SiteTime timer_at;      /* as stored */
    SiteTime next_timer_at; /* what a save stores */

    SiteTime now; /* when it was loaded */
} Game;

/* STATUS_NOT_FOUND when there is none. It does not ask who may see it: site_game_get does. */
Status games_load(Store *store, GameId id, Game *game);
/* In the order of `ids`, without those that no longer exist. */
Status games_load_all(Store *store, const GameId *ids, int count, Game **games, int *found);
/* For a batch, which no long game may hold up: `games[i]` gets the id 0 when it is that, or absent. */
Status games_load_short(Store *store, const GameId *ids, int count, Game *games);
/* Makes others who do the same wait until the transaction ends. */
Status games_lock(Store *store, GameId id);
Status games_not_found(Store *store);
/* Gives a new game its row and id, at version 0, for a games_save in the same transaction to fill. */
Status games_insert(Store *store, Game *game);
/* Stores all but the seats' players under the next version. `saved` is false when another save came first. */
Status games_save(Store *store, Game *game, bool *saved);
/* Stores the timer alone, under the same version, unless another save came first. */
Status games_save_timer(Store *store, const Game *game);
/* Stores `returned_at` alone, under the same version. */
Status games_save_return(Store *store, const Game *game);
/* Notes that each user is at their game, unless their seat is locked. */
Status games_mark_seen(Store *store, const GameId *games, const UserId *users, int count);
/* Stores who sits in a seat, with their rating and its change. */
Status games_save_seat(Store *store, const Game *game, int index);

/* Deletes the games that the user has played, but for those in which another person has a seat. */
Status games_forget_player(Store *store, UserId user);
Status games_free_seat(Store *store, GameId id, int index);

static inline bool game_allows(const Game *game, GameRule rule) {
    return !(game->forbidden & 1U << rule);
}

/* By White's score. */
static const char *const RESULT_NAMES[] = {"0-1", "1/2-1/2", "1-0"};

/* NULL before the end, and with more than two seats. */
static inline const char *game_result(const Game *game) {
    return game->scored && game->replay.variant->seat_count == 2 ? RESULT_NAMES[game->outcome.scores[WHITE]]
                                                                 : NULL;
}

/* The `moves` column and its moves. */
const uint8_t *moves_pack(Arena *arena, const Move *moves, int count);
static inline Move move_unpack(const uint8_t *packed, int index) {
    return (Move)(packed[2 * index] | packed[2 * index + 1] << 8);
}
