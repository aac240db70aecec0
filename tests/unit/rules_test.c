#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

static void check_perft_file(const char *name, bool chess960) {
    const char *path = data_path(name);
    if (!path) {
        skip();
        return;
    }
    FILE *file = fopen(path, "r");
    if (!file) {
        fail();
        return;
    }
    int checked = 0;
    for (char line[400]; fgets(line, sizeof line, file);) {
        char *rest = line;
        Position position;
        assert_int_equal(fen_parse(string_trim(strsep(&rest, ";")), chess960, &position, &(Error){0}),
                         STATUS_OK);
        while (rest) {
            char *field = strsep(&rest, ";");
            int depth = (int)strtol(field + 1, &field, 10);
            uint64_t expected = strtoull(field, NULL, 10);
            if (expected <= 1000000) {
                assert_int_equal(position_perft(&position, depth), expected);
                checked++;
            }
        }
    }
    fclose(file);
    assert_true(checked > 100);
}

static void standard_perft_counts_match(void **state) {
    (void)state;
    check_perft_file("perft-standard.epd", false);
}

static void chess960_perft_counts_match(void **state) {
    (void)state;
    check_perft_file("perft-chess960.epd", true);
}

static void check_moves_case(const json_t *entry, const json_t *expected) {
    Replay replay = replay_of(&STANDARD_VARIANT, text_at(entry, "fen"), "");
    const json_t *moves = json_object_get(entry, "uci");
    for (size_t ply = 0; ply < json_array_size(moves); ply++) {
        Move move;
        char san[SAN_SIZE];
        const Position *position = &replay.current.boards[0];
        assert_int_equal(replay_outcome(&replay).ending, ENDING_NONE);
        assert_int_equal(
            uci_parse(position, json_string_value(json_array_get(moves, ply)), &move, &(Error){0}),
            STATUS_OK);
        assert_string_equal(san_write(position, move, san),
                            json_string_value(json_array_get(json_object_get(entry, "san"), ply)));
        replay_push(&replay, move);
    }
    Outcome outcome = replay_outcome(&replay);
    assert_string_equal(outcome.ending ? ENDING_NAMES[outcome.ending] : "ongoing",
                        text_at(expected, "state"));
    assert_string_equal(outcome.ending ? outcome_result(&STANDARD_VARIANT, &outcome) : "*",
                        text_at(expected, "result"));
    assert_string_equal(fen_of(&replay), text_at(expected, "final_fen"));
}

static void endings_flags_and_fens_match_the_cases(void **state) {
    (void)state;
    const json_t *cases = json_object_get(cases_load("rules.json"), "cases");
    assert_true(json_array_size(cases) > 20);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *entry = json_array_get(cases, i), *expected = json_object_get(entry, "expected");
        const char *fen = text_at(entry, "fen");
        if (string_equal(text_at(entry, "kind"), "moves")) {
            check_moves_case(entry, expected);
        } else if (string_equal(text_at(entry, "kind"), "flag")) {
            Replay replay = replay_of(&STANDARD_VARIANT, fen, "");
            int seat = string_index(text_at(entry, "flagged"), STANDARD_VARIANT.seat_names, 2);
            Outcome outcome = STANDARD_VARIANT.forfeit(&replay.current, seat, ENDING_TIMEOUT);
            assert_string_equal(outcome_result(&STANDARD_VARIANT, &outcome), text_at(expected, "result"));
        } else if (string_equal(text_at(expected, "action"), "reject")) {
            assert_int_equal(fen_parse(fen, false, &(Position){0}, &(Error){0}), STATUS_ILLEGAL);
        } else {
            Replay replay = replay_of(&STANDARD_VARIANT, fen, "");
            assert_string_equal(fen_of(&replay), text_at(expected, "fen"));
        }
    }
}

static void every_position_and_move_of_random_games_reads_back(void **state) {
    (void)state;
    Rng rng = {7};
    for (int game = 0; game < 60; game++) {
        Position position = game % 2 ? position_start_960(rng_below(&rng, 960)) : position_start();
        MoveList list;
        for (int ply = 0; position_legal_moves(&position, &list), list.count && ply < 150; ply++) {
            char text[FEN_SIZE];
            Position again;
            assert_int_equal(fen_parse(fen_write(&position, text), position.chess960, &again, &(Error){0}),
                             STATUS_OK);
            assert_int_equal(again.hash, position.hash);
            for (int i = 0; i < list.count; i++) {
                Move by_san = NO_MOVE, by_uci = NO_MOVE;
                san_parse(&position, san_write(&position, list.moves[i], text), &by_san, &(Error){0});
                uci_parse(&position, uci_write(&position, list.moves[i], text), &by_uci, &(Error){0});
                assert_int_equal(by_san, list.moves[i]);
                assert_int_equal(by_uci, list.moves[i]);
            }
            position_play(&position, list.moves[rng_below(&rng, list.count)]);
        }
    }
}

static void a_refused_move_names_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {START_FEN, "e3e4", "move_no_piece"},
        {START_FEN, "e7e5", "move_not_yours"},
        {START_FEN, "a1a3", "move_blocked"},
        {START_FEN, "g1g3", "move_wrong_shape"},
        {START_FEN, "e2e9", "move_malformed"},
        {"4r1k1/8/8/8/8/8/4N3/4K3 w - -", "e2c3", "move_pinned"},
        {"4r1k1/8/8/8/8/8/P7/4K3 w - -", "a2a3", "move_in_check"},
        {"5rk1/8/8/8/8/8/8/4K2R w K -", "e1g1", "move_castling_check"},
        {"6k1/P7/8/8/8/8/8/4K3 w - -", "a7a8", "move_promotion_needed"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Replay replay = replay_of(&STANDARD_VARIANT, CASES[i][0], "");
        Error error;
        assert_int_not_equal(uci_parse(&replay.current.boards[0], CASES[i][1], &(Move){0}, &error),
                             STATUS_OK);
        assert_string_equal(error.code, CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_perft_counts_match),
        cmocka_unit_test(chess960_perft_counts_match),
        cmocka_unit_test(endings_flags_and_fens_match_the_cases),
        cmocka_unit_test(every_position_and_move_of_random_games_reads_back),
        cmocka_unit_test(a_refused_move_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
