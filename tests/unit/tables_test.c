/* The ending tables, against the rules themselves and against the longest wins that are on record. */
#include "lib/learn/tables.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/chess/fen.h"
#include "tests/unit/unit.h"

enum { SAMPLES = 4000 };

static Tables tables;

static bool place(const char *men, const Square *squares, Color turn, Position *position) {
    char fen[FEN_SIZE];
    memset(fen, '1', 71);
    for (size_t slash = 8; slash < 71; slash += 9) {
        fen[slash] = '/';
    }
    for (int man = 0; men[man]; man++) {
        char *cell = &fen[(7 - square_rank(squares[man])) * 9 + square_file(squares[man])];
        if (*cell != '1') {
            return false;
        }
        *cell = men[man];
    }
    char *end = fen;
    for (const char *at = fen; at < fen + 71; at++) {
        if (*at == '1' && end > fen && end[-1] >= '1' && end[-1] <= '7') {
            end[-1]++;
        } else {
            *end++ = *at;
        }
    }
    memcpy(end, turn == WHITE ? " w - -" : " b - -", sizeof " w - -");
    return fen_parse(fen, false, position, &(Error){0}) == STATUS_OK;
}

static Position random_position(const char *men, Rng *rng) {
    Position position;
    Square squares[MOST_TABLE_MEN];
    do {
        for (int man = 0; men[man]; man++) {
            squares[man] = rng_below(rng, 64);
        }
    } while (!place(men, squares, (Color)rng_below(rng, 2), &position));
    return position;
}

/* A win must follow from the moves, and come nearer by exactly one move when both sides play their best. */
static void check_against_moves(const Position *position, Color attacker) {
    MoveList legal;
    position_legal_moves(position, &legal);
    int winning = 0, longest = 0;
    bool quiet = true;
    for (int index = 0; index < legal.count; index++) {
        Position after = *position;
        position_play(&after, legal.moves[index]);
        winning += tables_win(&tables, &after, attacker);
        quiet = quiet && !position_captured(position, legal.moves[index]) &&
                !move_promotion(legal.moves[index]) && after.en_passant == NO_SQUARE;
    }
    bool defending = position->turn != attacker;
    bool wins = defending ? winning == legal.count && (legal.count || position->checkers) : winning > 0;
    assert_int_equal(tables_win(&tables, position, attacker), wins);
    if (wins && defending && quiet && bitboard_count(position->by_color[attacker]) == 2) {
        for (int index = 0; index < legal.count; index++) {
            int distance = tables_distance_after(&tables, position, legal.moves[index], attacker);
            longest = MAX(longest, distance);
        }
        assert_int_equal(tables_distance(&tables, position, attacker), longest);
    }
}

static void every_result_follows_from_the_legal_moves(void **state) {
    (void)state;
    /* Whoever has the first man attacks. */
    static const char *const MATERIALS[] = {"KkP", "kKp", "KkR", "KkRp", "kKbn"};
    Rng rng = {1};
    for (int material = 0; material < COUNT_OF(MATERIALS); material++) {
        for (int sample = 0; sample < SAMPLES; sample++) {
            Position position = random_position(MATERIALS[material], &rng);
            check_against_moves(&position, MATERIALS[material][0] == 'K' ? WHITE : BLACK);
        }
    }
}

static int longest_win(const char *men) {
    int longest = 0;
    for (int index = 0; index < 64 * 64 * 4; index++) {
        Position position;
        if (place(men, (Square[]){index >> 12, index >> 6 & 63, index & 63}, WHITE, &position) &&
            tables_win(&tables, &position, WHITE)) {
            int distance = tables_distance(&tables, &position, WHITE);
            longest = MAX(longest, distance);
        }
    }
    return longest;
}

static void the_longest_mates_are_those_on_record(void **state) {
    (void)state;
    assert_int_equal(longest_win("KkQ"), 10);
    assert_int_equal(longest_win("KkR"), 16);
    assert_int_equal(longest_win("KkB"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_result_follows_from_the_legal_moves),
        cmocka_unit_test(the_longest_mates_are_those_on_record),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    retrograde_clear(&tables);
    return failures;
}
