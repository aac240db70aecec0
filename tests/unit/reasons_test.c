/* The reason chosen for an error, given the engine's lines. */
#include "tests/unit/unit.h"

#include <string.h>

#include "lib/base/macros.h"

#include "lib/chess/fen.h"
#include "lib/chess/notation.h"
#include "lib/review/reasons.h"

typedef struct {
    const char *fen;
    const char *played, *best; /* in SAN; `played` is the error and what follows */
    Centipawns after, before;  /* for the player */
    const char *threat;        /* after a pass, which is taken to be as bad as the error */
} Case;

static Arena arena;
static Error error;
static Position position;
static Reasons reasons;

static int clear(void **state) {
    (void)state;
    arena_reset(&arena);
    return 0;
}

static ScoredLine read_line(Position at, const char *sans, Centipawns score) {
    Move *moves = ARENA_NEW(&arena, Move, MAX_REASON_PLIES);
    int count = 0;
    for (char *san = strtok(arena_strdup(&arena, sans), " "); san; san = strtok(NULL, " ")) {
        if (san_parse(&at, san, &moves[count], &error) != STATUS_OK) {
            fail_msg("%s in %s: %s", san, sans, error.message);
        }
        position_play(&at, moves[count++]);
    }
    return (ScoredLine){moves, count, score};
}

static const json_t *explain(Case given) {
    json_use_arena(&arena);
    assert_int_equal(fen_parse(given.fen, false, &position, &error), STATUS_OK);
    ScoredLine played = read_line(position, given.played, given.after);
    ReasonQuestion question = {.position = &position,
                               .move = played.moves[0],
                               .best = read_line(position, given.best, given.before),
                               .reply = {played.moves + 1, played.length - 1, -given.after}};
    if (given.threat) {
        Position passed = position;
        position_pass(&passed);
        question.threat = read_line(passed, given.threat, -given.after);
    }
    reasons_find(&question, &reasons);
    return reasons_json(&position, &reasons);
}

static const char *field(const json_t *list, size_t index, const char *key) {
    return json_string_value(json_object_get(json_array_get(list, index), key));
}

static void each_error_gets_its_cause(void **state) {
    (void)state;
    const struct {
        const char *code;
        Case given;
    } cases[] = {
        {"moves_defender",
         {"3nk2r/pb2b1pp/5pn1/1p2p3/2p1P3/2P1BN2/PP1NBPPP/3R2K1 w k - 4 15",
          "Nf1 Bxe4 a4 a6 axb5 axb5 N3d2 Bc6", "a4 a6 b3 b4 Bxc4 bxc3 Nb1", -30, 100}},
        {"allows_trap",
         {"rnb1k2r/ppp2ppp/3bpq2/3p4/3P4/3B1N2/PPP2PPP/RNBQK2R b KQkq - 2 6",
          "Nc6 Bg5 Qxf3 Qxf3 Nxd4 Qe3 Nc6 Nd2", "h6 c4 dxc4 Bxc4 Nc6 O-O g5 Nc3", -620, -480}},
        {"allows_overload",
         {"3r2k1/1p1q1p1p/p4ppQ/2p5/2P5/2P4P/PP3PP1/4R1K1 b - - 3 25", "Qd2 Re8+ Rxe8 Qxd2 Kf8 Qd6+ Kg7",
          "b6 g4 Qd3 Qe3", -500, 60}},
        {"allows_outpost",
         {"r2qnrk1/pb1n1pbp/1p1p2p1/2pPp3/4P3/2NBBN2/PPP2PPP/R2Q1RK1 b - - 2 12",
          "f5 Ng5 Qe7 Ne6 Rf7 Bg5 Bf6 f4", "Qe7 a4 f5 a5 f4 Bc1 Nef6", -120, -50}},
        {"allows_weak_pawn",
         {"r1b1k1nr/1p3p1p/p3p1p1/8/3bP3/1BN5/PP3PPP/R1B1K2R w KQkq - 0 12", "Be3 Bxe3 fxe3 Nf6 Bd1 b5 Kf2",
          "Bf4 Ne7 O-O-O Nc6 Rd2 O-O Rhd1", -80, 50}},
        {"misses_order",
         {"r2k3r/3qbppp/p1b5/3R3Q/p1NP4/2P5/2BB1PPP/1R4K1 b - - 0 22",
          "Bxd5 Nb6 g6 Qd1 Qc6 Bxa4 Qe6 Nxa8 Bxa8", "Qxd5 Qxd5+ Bxd5 Nb6 Ba2 Nxa8 Bxb1 Bxb1 a3", -610, -310}},
        {"allows_draw",
         {"8/8/5k2/7p/7P/1pK5/8/8 b - - 1 48", "b2 Kxb2 Kf5 Kc1 Kg4 Kd2 Kxh4 Ke2",
          "Kf5 Kxb3 Kg4 Kc3 Kxh4 Kd3 Kg3", 10, 980}},
        {"misses_opposition",
         {"8/8/4k3/8/8/3K4/4P3/8 w - - 0 60", "e4 Ke5 Ke3 Ke6 Kd4 Kd6 e5+", "Ke4 Kd6 Kf5 Ke7 Ke5 Kd7 Kf6", 0,
          600}},
        {"allows_stuck_king",
         {"r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4", "Kf1 Nf6 d3 O-O c3 d6",
          "c3 Nf6 d3 O-O O-O d6", -70, 30}},
        {"allows_attack",
         {"r3k1nr/pbpnqpbp/1p1pp1p1/8/3PPB2/2NB1N1P/PPP1QPP1/R4RK1 b kq - 0 9",
          "O-O-O a4 e5 Bg5 f6 Be3 f5 a5 exd4 Nxd4", "a6 Bg5 Bf6 Bd2 Qd8 e5 dxe5 dxe5", -292, -116}},
        {"misses_passed_pawn",
         {"5r1k/6b1/1Pp4p/4pPp1/3pN1P1/r7/5PP1/3RR1K1 w - - 0 30", "Rc1 Rb8 Rxc6 Rb3 Ra1 R3xb6 Rxb6 Rxb6",
          "Rb1 Rb8 Rec1 Ra6 Rxc6 Bf8 Kh2 Rb7", 214, 423}},
        {"allows_fork",
         {"rn1q1rk1/pbp2ppp/1p2pn2/3p4/3PP3/P1bB1N2/1PP1QPPP/R1B2RK1 w - - 0 9",
          "bxc3 dxe4 Bg5 exd3 cxd3 h6 Bh4 Nbd7", "e5 Ne4 bxc3 Nxc3 Qe3 Ne4 h4 h6", -600, 0}},
        {"allows_fork",
         {"r3k2r/p4ppp/bp6/2bqp3/8/P2P1N2/2P2PPP/R2QR1K1 b kq - 0 18", "Bb7 Rxe5+ Qxe5 Nxe5 Rd8 c3 O-O d4",
          "O-O Rxe5 Qd8 Rh5 Re8 d4 Bd6 Rh3", -293, 516}},
        {"moves_defender",
         {"rn1q1rk1/pp2npp1/2pbp2p/8/2BPRB2/5N2/PPP2PPP/R2Q2K1 b - - 2 12",
          "f5 Rxe6 Bxf4 Rd6+ Kh8 Rxd8 Rxd8 g3 c5 c3 Bc7 Qe2", "Bxf4 Rxf4 Nd7 c3 Qc7 g3 Nf6 Qd2", -524, -29}},
        {"allows_seventh",
         {"2r3k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b - - 0 25", "h6 Rd7 Rb8 g3 a6 Kg2", "Rc7 g3 Kf8 Kg2 Ke7 Kf3",
          -110, 0}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(field(explain(cases[i].given), 0, "code"), cases[i].code);
    }
}

static void nothing_is_said_that_the_line_takes_back(void **state) {
    (void)state;
    const json_t *traded = explain((Case){
        "rn1q1rk1/pbp2ppp/1p2pn2/3p4/1b1PP3/2NB1N2/PPP1QPPP/R1B2RK1 w - - 0 8",
        "a3 Bxc3 e5 Ne4 bxc3 Nxc3 Qe3 Ne4 Bxe4 dxe4", "e5 Ne4 Nxe4 dxe4 Bxe4 Bxe4 Qxe4 Qd5 Qg4", 0, 205});
    assert_string_not_equal(field(traded, 0, "motif"), "free_piece");
    const json_t *guarded = explain((Case){"r1bq1kr1/ppp5/6pp/5p2/3n3P/Q1N3B1/PP3PP1/2KR3R b - - 0 15",
                                           "Kg7 Rxd4 Qf8 Be5+ Kh7 f4 Qxa3 bxa3",
                                           "Kf7 Be5 c5 Qxc5 Ne6 Qe3 Qe7 Qxh6 Nf8", -670, -395});
    assert_string_equal(field(guarded, 0, "detail"), "guarded");
    const json_t *queens_off = explain((Case){"rn1k4/pb1p1Q2/1p1qp1p1/4b3/6P1/8/PP5P/RNB2RK1 w - - 0 19",
                                              "Nc3 Bxh2+ Kf2 Qg3+ Ke2 Ba6+ Kd1 Qd3+ Bd2",
                                              "Qf8+ Qxf8 Rxf8+ Ke7 Rf2 Bd4 Bg5+ Ke8 Nc3", -600, -50});
    assert_string_not_equal(field(queens_off, 0, "code"), "misses_attack");
}

static const Case LEAVES_D5 = {"r1bq1rk1/pp1nBppp/2n5/3p4/3P4/2N2N2/PP2BPPP/R2Q1RK1 b - - 0 11",
                               "Qxe7 Nxd5 Qd6 Ne3 Nf6 Bc4 Rd8", "Nxe7 Qb3 Nf6 Ne5 Rb8 a3 Be6", -120, -40};
static const Case LEAVES_ROOK = {"r3k3/8/8/8/8/8/6BP/6K1 b - - 0 30", "Kd7 Bxa8 Ke6 h4 Kf6",
                                 "Ra2 h4 Ke7 Bf3 Kf6", -500, 100};

static void a_threat_is_named_only_when_the_search_after_a_pass_confirms_it(void **state) {
    (void)state;
    Case given = LEAVES_ROOK;
    assert_string_equal(field(explain(given), 0, "code"), "hangs_piece");
    given.threat = "Bxa8 Kd7 h4";
    const json_t *list = explain(given);
    assert_string_equal(field(list, 0, "code"), "ignores_threat");
    assert_string_equal(field(list, 1, "purpose"), "escapes");
}

static void what_both_moves_take_is_left_out_of_the_count(void **state) {
    (void)state;
    explain(LEAVES_D5);
    assert_int_equal(reasons.reasons[0].material, 1);
    assert_int_equal(reasons.reasons[0].since, 1);
}

static void the_same_loose_piece_is_no_news_on_the_next_move(void **state) {
    (void)state;
    explain(LEAVES_ROOK);
    Reasons first = reasons;
    explain(
        (Case){"r7/3k4/8/8/7P/8/6B1/6K1 b - - 0 31", "Kd6 Bxa8 Ke6 h5 Kf6", "Ra2 h5 Ke7 Bf3 Kf6", -500, 100});
    reasons_mark_repeats(&reasons, &first);
    assert_true(reasons.reasons[0].again);
    explain(LEAVES_D5);
    reasons_mark_repeats(&reasons, &first);
    assert_false(reasons.reasons[0].again);
}

static void a_hung_knight_is_not_buried_in_what_falls_later(void **state) {
    (void)state;
    explain((Case){"2rq1r1k/1n3pbp/3p2p1/1p1Pp3/2p1P1N1/2P2N1P/P1Q2PP1/R3R1K1 w - - 0 26",
                   "Nh4 Qxh4 Nxe5 dxe5 a4 b4 cxb4 c3", "a4 f5 Ne3 Qd7 axb5 Qxb5", -540, -20});
    assert_int_equal(reasons.reasons[0].claim, CLAIM_FREE_PIECE);
    assert_int_equal(reasons.reasons[0].material, 3);
}

static void a_pawn_that_the_opponent_lets_go_is_not_what_a_quiet_move_wins(void **state) {
    (void)state;
    const json_t *list =
        explain((Case){"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 6 5",
                       "Ng1 O-O d3 d6 Nf3 h6", "O-O d5 exd5 Na5 d3 O-O", -60, 30});
    for (size_t i = 0; i < json_array_size(list); i++) {
        assert_null(json_object_get(json_array_get(list, i), "material"));
    }
}

static void a_threat_of_mate_outranks_the_attack_that_it_uncovers(void **state) {
    (void)state;
    const json_t *list = explain((Case){"r2q1rk1/p4ppp/8/7Q/4N3/5B2/PP3PPP/6K1 w - - 0 20", "a3 Rc8 h3 h6",
                                        "Ng5 h6 Bxa8 Qxa8 Nf3 Rd8", -300, -50});
    assert_string_equal(field(list, 0, "code"), "misses_mate_threat");
}

static void bait_is_not_won_and_a_lost_queen_ends_the_story(void **state) {
    (void)state;
    explain((Case){"4r1k1/pp1q1ppp/8/2b5/3p4/P7/1PPP2PP/RNB1Q2K w - - 1 19",
                   "Qf1 Qf5 Qg1 d3 Ra2 Bxg1 a4 dxc2 a5 cxb1=Q b4 Qxa2",
                   "Qg1 d3 Qxc5 Re1+ Qg1 Qe7 h3 Rxg1+ Kxg1 Qe1+ Kh2 Qxc1", -1720, -503});
    assert_int_equal(reasons.reasons[0].material, 9);
    assert_int_equal(reasons.reasons[1].material, 0);
}

static void a_capture_that_pays_by_itself_owes_nothing_to_a_threat_of_mate(void **state) {
    (void)state;
    explain((Case){"4r1k1/p3q1p1/2p1Nr1p/3pQp2/8/8/PPP2PPP/3RR1K1 w - - 3 22",
                   "Qc7 Rxe6 Qxe7 R8xe7 Kf1 Rxe1+ Rxe1 Kf7", "Nxg7 Qxe5 Nxe8 Qxb2 Nxf6+ Qxf6 Rb1 Qf7", 1,
                   158});
    assert_int_equal(reasons.reasons[0].claim, CLAIM_FREE_PIECE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_gets_its_cause),
        cmocka_unit_test(nothing_is_said_that_the_line_takes_back),
        cmocka_unit_test(a_threat_is_named_only_when_the_search_after_a_pass_confirms_it),
        cmocka_unit_test(what_both_moves_take_is_left_out_of_the_count),
        cmocka_unit_test(the_same_loose_piece_is_no_news_on_the_next_move),
        cmocka_unit_test(a_hung_knight_is_not_buried_in_what_falls_later),
        cmocka_unit_test(a_pawn_that_the_opponent_lets_go_is_not_what_a_quiet_move_wins),
        cmocka_unit_test(a_threat_of_mate_outranks_the_attack_that_it_uncovers),
        cmocka_unit_test(bait_is_not_won_and_a_lost_queen_ends_the_story),
        cmocka_unit_test(a_capture_that_pays_by_itself_owes_nothing_to_a_threat_of_mate),
    };
    return cmocka_run_group_tests(tests, NULL, clear);
}
