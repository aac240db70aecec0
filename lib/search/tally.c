#include "lib/search/tally.h"

#include <stdlib.h>

void tally_merge(Tally *sum, const Tally *part) {
    sum->games += part->games;
    sum->reviewed += part->reviewed;
    sum->accuracy_sum += part->accuracy_sum;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (PgnResult result = 0; result < PGN_RESULT_COUNT; result++) {
            sum->results[side][result] += part->results[side][result];
        }
    }
}

static int count_of(const Tally *tally, PgnResult result) {
    return tally->results[SIDE_NONE][result] + tally->results[SIDE_WHITE][result] +
           tally->results[SIDE_BLACK][result];
}

json_t *tally_json(const Tally *tally) {
    const int *as_white = tally->results[SIDE_WHITE], *as_black = tally->results[SIDE_BLACK];
    int wins = as_white[PGN_WHITE_WINS] + as_black[PGN_BLACK_WINS];
    int draws = as_white[PGN_DRAW] + as_black[PGN_DRAW];
    int losses = as_white[PGN_BLACK_WINS] + as_black[PGN_WHITE_WINS];
    int decided = wins + draws + losses;
    return json_pack("{s:i, s:{s:i, s:i, s:i}, s:{s:i, s:i, s:i}, s:o, s:i, s:o}", "games", tally->games,
                     "results", "white", count_of(tally, PGN_WHITE_WINS), "draw", count_of(tally, PGN_DRAW),
                     "black", count_of(tally, PGN_BLACK_WINS), "own", "win", wins, "draw", draws, "loss",
                     losses, "score",
                     decided ? json_rounded(100 * (wins + draws / 2.0) / decided, 1) : json_null(),
                     "reviewed", tally->reviewed, "accuracy",
                     tally->reviewed ? json_rounded(tally->accuracy_sum / tally->reviewed, 1) : json_null());
}

typedef struct {
    json_t *tally;
    json_int_t games;
    size_t place;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    return a->games != b->games ? (a->games < b->games ? 1 : -1) : (a->place < b->place ? -1 : 1);
}

json_t *tallies_sorted(Arena *arena, const json_t *tallies) {
    size_t count = json_array_size(tallies);
    Ranked *ranked = ARENA_NEW(arena, Ranked, count);
    for (size_t i = 0; i < count; i++) {
        json_t *tally = json_array_get(tallies, i);
        ranked[i] = (Ranked){tally, json_integer_value(json_object_get(tally, "games")), i};
    }
    qsort(ranked, count, sizeof(Ranked), compare_ranked);
    json_t *sorted = json_array();
    for (size_t i = 0; i < count; i++) {
        json_push(sorted, ranked[i].tally);
    }
    return sorted;
}
