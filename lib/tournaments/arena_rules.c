#include "lib/tournaments/arena_rules.h"

#include <limits.h>
#include <stdlib.h>

enum { SHORTEST_SCORING_DRAW = 20, REST_MS = 2000, REMATCH_MS = 3200, BOT_AGAIN_MS = 30000 };

char arena_mark(HalfPoints points, int plies) {
    return points == DRAW_POINTS && plies < SHORTEST_SCORING_DRAW ? 'Q' : "LDW"[points];
}

bool arena_on_streak(const char *sheet, int games) {
    return games >= 2 && sheet[games - 1] == 'W' && sheet[games - 2] == 'W';
}

int arena_points(const char *sheet, int game) {
    int points = sheet[game] == 'W' ? WIN_POINTS : sheet[game] == 'D' ? DRAW_POINTS : 0;
    return arena_on_streak(sheet, game) ? 2 * points : points;
}

int arena_score(const char *sheet) {
    int score = 0;
    for (int game = 0; sheet[game]; game++) {
        score += arena_points(sheet, game);
    }
    return score;
}

static int by_wait(const void *a, const void *b) {
    const Waiting *one = a, *other = b;
    return one->waited_ms == other->waited_ms  ? one->place - other->place
           : one->waited_ms > other->waited_ms ? -1
                                               : 1;
}

static bool kept_apart(const Event *event, int one, int other) {
    bool apart = false;
    for (int i = 0; i < event->apart_count; i++) {
        KeptApart pair = event->apart[i];
        apart |= (pair.one == one && pair.other == other) || (pair.one == other && pair.other == one);
    }
    return apart;
}

/* INT_MAX when they may not meet now. */
static int distance(const Event *event, const Waiting *one, const Waiting *other) {
    bool again = one->last_opponent == other->entrant || other->last_opponent == one->entrant;
    if (other->waited_ms < (again ? REMATCH_MS : REST_MS) ||
        kept_apart(event, one->entrant, other->entrant)) {
        return INT_MAX;
    }
    return abs(one->place - other->place) + again * MAX_ENTRANTS;
}

Pairings arena_pair(Arena *arena, const Event *event, Waiting *waiting, int count) {
    qsort(waiting, (size_t)count, sizeof *waiting, by_wait);
    Pairings pairings = {ARENA_NEW(arena, Pairing, count / 2 + 1), 0};
    bool *paired = ARENA_NEW(arena, bool, count + 1);
    for (int one = 0; one < count; one++) {
        int nearest = -1, least = INT_MAX;
        for (int other = one + 1; !paired[one] && other < count; other++) {
            int gap = paired[other] ? INT_MAX : distance(event, &waiting[one], &waiting[other]);
            if (gap < least) {
                least = gap;
                nearest = other;
            }
        }
        if (nearest >= 0) {
            int first = waiting[one].entrant, second = waiting[nearest].entrant;
            paired[nearest] = true;
            pairings.boards[pairings.count++] = waiting[one].balance <= waiting[nearest].balance
                                                    ? (Pairing){first, second}
                                                    : (Pairing){second, first};
        }
    }
    return pairings;
}

int arena_odd_one(const Waiting *waiting, int count, Pairings pairings, int bot, bool others_play) {
    const Waiting *longest = NULL;
    for (const Waiting *one = waiting; one < waiting + count; one++) {
        bool paired = false;
        for (int i = 0; i < pairings.count; i++) {
            paired |= pairings.boards[i].white == one->entrant || pairings.boards[i].black == one->entrant;
        }
        if (!paired && one->waited_ms < REMATCH_MS) {
            return NO_OPPONENT;
        }
        bool holds_on = others_play && one->last_opponent == bot && one->waited_ms < BOT_AGAIN_MS;
        if (!paired && !holds_on && (!longest || one->waited_ms > longest->waited_ms)) {
            longest = one;
        }
    }
    return longest ? longest->entrant : NO_OPPONENT;
}
