#include <string.h>

#include "lib/base/text.h"
#include "lib/bots/own_players.h"
#include "lib/chess/duplicate.h"
#include "lib/chess/line_solver.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

static const char *status_of(const Replay *replay) {
    Ending ending = replay_outcome(replay).ending;
    return ending == ENDING_FIFTY_MOVES ? "fifty_move" : ending ? ENDING_NAMES[ending] : "playing";
}

static void check_perfts(const Replay *replay, const json_t *counts, size_t most) {
    for (size_t i = 0; i < json_array_size(counts) && i < most; i++) {
        assert_int_equal(perft_of(replay->variant, &replay->current, (int)i + 1),
                         json_integer_value(json_array_get(counts, i)));
    }
}

static void the_solver_matches_the_table_of_1241_positions(void **state) {
    (void)state;
    enum { STATUS, IN_CHECK, VALUE, PLIES, DEAD, LEGAL, BEST };
    json_t *cases = cases_load("line-chess.json"), *row;
    Replay start = replay_of(&LINE_VARIANT, NULL, "");
    const LineTable *table = line_solve(test_arena(), &start.start);
    assert_int_equal(line_table_size(table), 1241);
    check_perfts(&start, json_object_get(json_object_get(cases, "standard_start"), "perft_1_to_10"), 10);
    const char *fen;
    int rows = 0;
    json_object_foreach(
        json_object_get(cases, "table_of_all_positions_reachable_from_standard_start_no_material_rule"), fen,
        row) {
        Replay replay = replay_of(&LINE_VARIANT, fen, "");
        LineValue value = line_value(table, &replay.current);
        bool white_wins = (value.score == SCORE_WIN) == (replay.current.turn == WHITE);
        assert_string_equal(fen_of(&replay), fen);
        assert_string_equal(status_of(&replay), json_string_value(json_array_get(row, STATUS)));
        assert_int_equal(LINE_VARIANT.checked_king(&replay.current) != NO_SQUARE,
                         json_is_true(json_array_get(row, IN_CHECK)));
        assert_string_equal(value.score == SCORE_DRAW ? "draw"
                            : white_wins              ? "white_wins"
                                                      : "black_wins",
                            json_string_value(json_array_get(row, VALUE)));
        assert_int_equal(value.plies_to_mate, json_integer_value(json_array_get(row, PLIES)));
        assert_string_equal(legal_moves_of(&replay), json_string_value(json_array_get(row, LEGAL)));
        if (*legal_moves_of(&replay)) {
            Arena arena = {0};
            char uci[UCI_SIZE];
            Move move =
                LINE_PLAYER.choose(&arena, &replay.current, BOT_TIER_ADVANCED, &(Rng){(uint64_t)rows});
            LINE_VARIANT.write_move(&replay.current, move, uci);
            assert_non_null(strstr(json_string_value(json_array_get(row, BEST)), uci));
            arena_reset(&arena);
        }
        rows++;
    }
    assert_int_equal(rows, 1241);
}

static void games_of_1d_chess_end_as_the_cases_say(void **state) {
    (void)state;
    const char *name;
    json_t *games = json_object_get(cases_load("line-chess.json"), "games"), *game;
    json_object_foreach(games, name, game) {
        Replay replay = replay_of(&LINE_VARIANT, NULL, joined(json_object_get(game, "moves")));
        assert_string_equal(fen_of(&replay), text_at(game, "final_position"));
        assert_string_equal(status_of(&replay), text_at(game, "status"));
    }
}

static void check_duplicate_case(const json_t *entry) {
    static const char *const BOARDS[] = {"NW", "NE", "SW", "SE"}, *const SEATS[] = {"N", "S", "E", "W"};
    static const char *const SCORES[] = {"loss", "draw", "win"};
    Replay replay = replay_of(&DUPLICATE_VARIANT, NULL, text_at(entry, "moves"));
    const json_t *fens = json_object_get(entry, "fen"), *result = json_object_get(entry, "result");
    const char *fen = arena_printf(test_arena(), "%s|%s|%s|%s", text_at(fens, "NW"), text_at(fens, "NE"),
                                   text_at(fens, "SW"), text_at(fens, "SE"));
    assert_string_equal(fen_of(&replay), fen);
    assert_string_equal(status_of(&replay), text_at(entry, "status"));
    assert_string_equal(legal_moves_of(&replay), joined(json_object_get(entry, "legal_moves")));
    for (int seat = 0; json_is_object(result) && seat < DUPLICATE_SEATS; seat++) {
        assert_string_equal(SCORES[replay_outcome(&replay).scores[seat]], text_at(result, SEATS[seat]));
    }
    check_perfts(&replay, json_object_get(entry, "perft_1_to_3"), 3);

    Replay parsed = replay_of(&DUPLICATE_VARIANT, fen, "");
    assert_string_equal(SEATS[parsed.current.turn], text_at(entry, "to_move"));
    assert_int_equal(parsed.current.quiet_turns, json_integer_value(json_object_get(entry, "quiet_turns")));
    assert_int_equal(parsed.current.quiet_turns, replay.current.quiet_turns);

    HalfMove halves[MAX_HALF_MOVES];
    int count = DUPLICATE_VARIANT.half_moves(&replay.current, halves), expected = 0;
    const json_t *by_board = json_object_get(entry, "legal_on_one_board_only");
    for (int board = 0; board < MAX_BOARDS; board++) {
        expected += (int)json_array_size(json_object_get(by_board, BOARDS[board]));
    }
    assert_int_equal(count, expected);
    for (int i = 0; i < count; i++) {
        assert_non_null(strstr(joined(json_object_get(by_board, BOARDS[halves[i].board])), halves[i].uci));
    }
}

static void duplicate_chess_matches_the_cases(void **state) {
    (void)state;
    json_t *cases = cases_load("duplicate-chess.json"), *entry;
    const char *name;
    json_t *positions = json_object_get(cases, "positions");
    json_object_update(positions, json_object_get(cases, "finished_games"));
    assert_true(json_object_size(positions) > 20);
    json_object_foreach(positions, name, entry) {
        check_duplicate_case(entry);
    }
    Replay start = replay_of(&DUPLICATE_VARIANT, NULL, "");
    check_perfts(&start, json_object_get(cases, "start_perft_1_to_6"), 4);
}

static void a_position_that_cannot_be_is_refused(void **state) {
    (void)state;
    static const char *const LINES[] = {"",           "KNR..rnk",   "KNR..rn. w",
                                        "KK....nk w", "K.....Rk w", "KQ.....k w"};
    VariantState parsed;
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        assert_int_equal(LINE_VARIANT.parse_fen(LINES[i], &parsed, &(Error){0}), STATUS_ILLEGAL);
    }
    Error error;
    DUPLICATE_VARIANT.parse_fen("4k3/8/8/8/8/8/8/4K3 w - -", &parsed, &error);
    assert_string_equal(error.code, "fen_duplicate");
    DUPLICATE_VARIANT.parse_fen("4k3/8/8/8/8/8/8/4K3 w - -|4k3/8/8/8/8/8/8/3K4 w - -|4k3/8/8/8/8/8/8/4K3 w - "
                                "-|4k3/8/8/8/8/8/8/4K3 w - -",
                                &parsed, &error);
    assert_string_equal(error.code, "fen_twins");
}

static void the_duplicate_bot_finds_a_synchronised_mate(void **state) {
    (void)state;
    Replay replay = replay_of(&DUPLICATE_VARIANT, NULL, "e2e4 a2a3 a7a6 a7a6 d1h5 a3a4 a6a5 a6a5");
    char uci[UCI_SIZE];
    Move move = DUPLICATE_PLAYER.choose(test_arena(), &replay.current, BOT_TIER_ADVANCED, &(Rng){1});
    DUPLICATE_VARIANT.write_move(&replay.current, move, uci);
    assert_string_equal(uci, "h5f7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_matches_the_table_of_1241_positions),
        cmocka_unit_test(games_of_1d_chess_end_as_the_cases_say),
        cmocka_unit_test(duplicate_chess_matches_the_cases),
        cmocka_unit_test(a_position_that_cannot_be_is_refused),
        cmocka_unit_test(the_duplicate_bot_finds_a_synchronised_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
