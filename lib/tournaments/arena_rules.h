/* An arena's scoring and pairing. A player's sheet has a letter for each game: W, D, L, or Q for a draw too
 * quick to score. */
#pragma once

#include "lib/base/timing.h"
#include "lib/tournaments/event.h"

char arena_mark(HalfPoints points, int plies);
/* Whether the game after the first `games` scores double, which it does after two wins running. */
bool arena_on_streak(const char *sheet, int games);
int arena_points(const char *sheet, int game);
int arena_score(const char *sheet);

typedef struct {
    int entrant;
    int place;         /* in the table */
    int last_opponent; /* or NO_OPPONENT */
    int balance;       /* Whites less Blacks */
    Millis waited_ms;
} Waiting;

/* Whoever has waited longest meets the nearest in the table. A player rests a moment after a game, and meets
 * the last opponent again only when a further wait has brought nobody else. It reorders `waiting`. */
Pairings arena_pair(Arena *arena, const Event *event, Waiting *waiting, int count);
/* Whom a free `bot` should play, or NO_OPPONENT: one whom `pairings` leave over, once nobody else is about to
 * be free. While `others_play`, the bot's last opponent first waits a while for one of them. */
int arena_odd_one(const Waiting *waiting, int count, Pairings pairings, int bot, bool others_play);
