/* Whose repertoire a study is, what they remember of it, and the games that it is compared with. */
#pragma once

#include "features/studies/studies.h"
#include "lib/puzzles/fsrs.h"
#include "lib/repertoire/usage.h"

#define SPARRING_ORIGIN "repertoire"

/* `color` is NULL when the study is not the user's repertoire. */
Status repertoires_color(Store *store, UserId user, StudyId id, const char **color);
Status repertoires_adopt(Store *store, UserId user, StudyId id, const char *color);
/* The last changed first, as many as hold `moves` between them. */
Status repertoires_latest(Store *store, UserId user, const char *color, int moves, StudyId **ids, int *count);
/* The API's RepertoireCard values. `due` counts paused and removed positions too. */
Status repertoires_list(Store *store, UserId user, json_t **cards);

typedef struct {
    PositionHash position;
    bool paused, failed, due;
    int round; /* 0 when it was never tried */
    Memory memory;
    int elapsed_days;
} Card;

/* `next_due_at` is the API's, of those not yet due. */
Status cards_load(Store *store, UserId user, StudyId id, Card **cards, int *count, const char **next_due_at);
Status cards_count_tried(Store *store, UserId user, int64_t since_ms, int *count);
/* Stores the card's memory as its next round, unless another try came first. */
Status cards_schedule(Store *store, UserId user, StudyId id, const Card *card, int64_t wait_s);
Status cards_pause(Store *store, UserId user, StudyId id, PositionHash position, bool paused);
Status cards_drop(Store *store, UserId user, StudyId id, const int64_t *positions, int count);
Status repertoires_bequeath(Store *store, UserId guest, UserId heir);

typedef struct {
    UserId user;
    Color color;
    int limit;
    bool as_evidence; /* only their first USAGE_PLIES, and no sparring */
} OwnGames;

/* Finished games, played or imported. */
Status past_games_own(Store *store, OwnGames wanted, PastGames *games);
Status past_games_add_losses(Store *store, PastGames games);
/* The first USAGE_PLIES of the latest games of the site's collections, in equal shares. */
Status past_games_public(Store *store, int limit, PastGames *games);
/* The user's colour in a finished game, or -1. */
Status past_games_side(Store *store, UserId user, GameId game, int *side);
