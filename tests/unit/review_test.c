/* Labels, accuracy and the schedule, on findings that the tests make up. */
#include "tests/unit/unit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "lib/review/accuracy.h"
#include "lib/review/finding.h"
#include "lib/review/labels.h"
#include "lib/review/material.h"
#include "lib/review/peers.h"
#include "lib/review/schedule.h"
#include "lib/review/win_chance.h"

/* At this depth a score is taken as it is. */
enum { SETTLED = 4000000, MAX_PLIES = 200 };

static Arena arena;
static Error error;
static ReviewGame game;
static Findings findings;

static int clear(void **state) {
    (void)state;
    arena_reset(&arena);
    return 0;
}

static void play(const char *fen, const char *sans) {
    Position start, position;
    assert_int_equal(fen_parse(fen, false, &start, &error), STATUS_OK);
    position = start;
    Move *moves = ARENA_NEW(&arena, Move, MAX_PLIES);
    int count = 0;
    for (char *san = strtok(arena_strdup(&arena, sans), " "); san; san = strtok(NULL, " ")) {
        assert_int_equal(san_parse(&position, san, &moves[count], &error), STATUS_OK);
        position_play(&position, moves[count++]);
    }
    game = review_game(&arena, &start, moves, count, NULL);
    findings = (Findings){0};
}

static void find(Probe probe, bool chooses_played, Centipawns centipawns, int mate) {
    if (probe.scope == SCOPE_PEERS) {
        Finding unknown = peers_finding(&game, probe, &(MoveChances){0}, &(Calculation){0});
        findings_add(&arena, &findings, &unknown);
        return;
    }
    MoveList others;
    moves_in_scope(&game, probe.ply, probe.ply < game.ply_count ? SCOPE_OTHERS : SCOPE_ALL, &others);
    Move choice = chooses_played || others.count == 0 ? game.moves[probe.ply] : others.moves[0];
    findings_add(&arena, &findings,
                 &(Finding){probe, probe.nodes, centipawns, mate, .length = 1, .line = {choice}});
}

/* White's chance in each position; the engine never chooses the move played. */
static Review judge_chances(const double *chances) {
    findings = (Findings){0};
    for (int ply = 0; ply < review_searched_positions(&game); ply++) {
        Centipawns score = centipawns_of_chance(chance_for(game.positions[ply].turn, chances[ply]));
        find((Probe){ply, SCOPE_ALL, SETTLED}, false, score, 0);
    }
    return review_judge(&arena, &game, &findings);
}

/* The last move is the engine's choice at `score`, and every other move scores `others`. */
static Label label_of_best(const char *fen, const char *sans, Centipawns score, Centipawns others) {
    play(fen, sans);
    int last = game.ply_count - 1;
    for (int ply = 0; ply < review_searched_positions(&game); ply++) {
        find((Probe){ply, SCOPE_ALL, SETTLED}, ply <= last, (last - ply) % 2 == 0 ? score : -score, 0);
    }
    find((Probe){last, SCOPE_OTHERS, SETTLED}, false, others, 0);
    find((Probe){last, SCOPE_QUIET, SETTLED}, false, others, 0);
    return review_judge(&arena, &game, &findings).verdicts[last].label;
}

static void win_chance_follows_the_formula(void **state) {
    (void)state;
    assert_float_equal(win_chance(0, 0), 50, 1e-4);
    assert_float_equal(win_chance(100, 0), 59.1026, 1e-3);
    assert_float_equal(win_chance(5000, 0), 97.5447, 1e-3);
    assert_float_equal(win_chance(0, -30), 2.4553, 1e-3);
    for (Centipawns lead = -1000; lead <= 1000; lead++) {
        assert_int_equal(centipawns_of_chance(win_chance(lead, 0)), lead);
    }
}

static void each_loss_falls_in_its_band(void **state) {
    (void)state;
    const struct {
        double loss;
        Label label;
    } bands[] = {{-9, LABEL_PRECISE},   {1.9, LABEL_PRECISE},    {2.1, LABEL_SOUND},
                 {4.9, LABEL_SOUND},    {5.1, LABEL_INACCURACY}, {9.9, LABEL_INACCURACY},
                 {10.1, LABEL_MISTAKE}, {19.9, LABEL_MISTAKE},   {20.1, LABEL_BLUNDER}};
    play(START_FEN, "e4");
    for (int i = 0; i < COUNT_OF(bands); i++) {
        MoveVerdict verdict = judge_chances((double[]){50, 50 - bands[i].loss}).verdicts[0];
        assert_int_equal(verdict.label, bands[i].label);
        assert_float_equal(verdict.loss, MAX(bands[i].loss, 0), 0.06);
    }
}

static void the_book_excuses_an_inaccuracy_but_no_mistake(void **state) {
    (void)state;
    OpeningBook *book = opening_book_new();
    assert_int_equal(opening_book_add(book, "A00", "Any", "1. g3 e5 2. f3", &error), STATUS_OK);
    play(START_FEN, "f3 e5 g3");
    game.book = book;
    assert_int_equal(judge_chances((double[]){50, 50, 50, 43}).verdicts[2].label, LABEL_BOOK);
    assert_int_equal(judge_chances((double[]){50, 50, 50, 38}).verdicts[2].label, LABEL_MISTAKE);
    opening_book_free(book);
}

static void the_only_legal_move_is_forced(void **state) {
    (void)state;
    play(START_FEN, "e4 f6 Qh5+ g6");
    assert_int_equal(judge_chances((double[]){50, 50, 50, 50, 90}).verdicts[3].label, LABEL_FORCED);
}

static void handing_back_half_is_a_missed_chance(void **state) {
    (void)state;
    play(START_FEN, "e4 e5");
    assert_true(judge_chances((double[]){50, 20, 36}).verdicts[1].missed_chance);
    assert_false(judge_chances((double[]){50, 20, 34}).verdicts[1].missed_chance);
    assert_false(judge_chances((double[]){50, 47, 60}).verdicts[1].missed_chance);
}

static void a_slower_mate_is_no_error_unless_there_was_mate_in_one(void **state) {
    (void)state;
    for (int mate = 1; mate <= 2; mate++) {
        play(mate == 1 ? "7k/8/6K1/8/8/8/8/R7 w - - 0 1" : "7k/8/5K2/8/8/8/8/R7 w - - 0 1", "Rb1");
        find((Probe){0, SCOPE_ALL, 10000}, false, 0, mate);
        find((Probe){1, SCOPE_ALL, 10000}, false, 0, -9);
        Review review = review_judge(&arena, &game, &findings);
        assert_int_equal(review.verdicts[0].label, mate == 1 ? LABEL_INACCURACY : LABEL_PRECISE);
        assert_int_equal(review.evaluations[1].mate, 9);
    }
}

static void the_rules_score_a_final_position(void **state) {
    (void)state;
    const char *draws[][2] = {{"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"},
                              {"7k/1P6/6K1/8/8/8/8/8 w - - 0 1", "b8=N"},
                              {"7k/8/8/8/8/8/8/KQ6 w - - 99 90", "Qc1"}};
    for (int i = 0; i < COUNT_OF(draws); i++) {
        play(draws[i][0], draws[i][1]);
        assert_int_equal(review_searched_positions(&game), 1);
        Review review = judge_chances((double[64]){95});
        assert_float_equal(review.evaluations[1].win, 50, 1e-4);
        assert_int_equal(review.verdicts[0].label, LABEL_BLUNDER);
    }
    play(START_FEN, "f3 e5 g4 Qh4#");
    Evaluation last = judge_chances((double[]){50, 50, 50, 50}).evaluations[4];
    assert_true(last.is_mate && last.mate == 0 && last.win < 3);
}

static void an_only_move_is_far_the_best_and_not_obvious(void **state) {
    (void)state;
    assert_int_equal(label_of_best(START_FEN, "e4 e5 Qh5 Nc6", 0, -120), LABEL_ONLY_MOVE);
    assert_int_equal(label_of_best(START_FEN, "e4 e5 Qh5 Nc6", 0, -100), LABEL_BEST);
    assert_int_equal(label_of_best(START_FEN, "e4 d5 exd5 Qxd5", 0, -300), LABEL_BEST);
    assert_int_equal(label_of_best(START_FEN, "e4 e5 Qh5 Nf6 a3 Nxh5", 900, 0), LABEL_BEST);
    assert_int_equal(label_of_best(START_FEN, "f3 e5 g4 Qh4#", 1000, 0), LABEL_BEST);
}

static void a_brilliant_move_gives_material_that_was_not_lost(void **state) {
    (void)state;
    const char *gift = "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 7";
    assert_int_equal(label_of_best(gift, "Bxh7+", 300, 250), LABEL_BRILLIANT);
    assert_int_equal(label_of_best(gift, "Bxh7+", -200, -250), LABEL_BEST);
    assert_int_equal(label_of_best(gift, "Bxh7+", 700, 600), LABEL_BEST);
    /* The bishop is given, but the queen is taken at once. */
    assert_int_equal(label_of_best("6k1/6pp/8/8/3q4/3B4/8/3QK3 w - - 0 1", "Bxh7+", 300, 250), LABEL_BEST);
    /* The rook falls wherever the king goes. */
    assert_int_equal(label_of_best("6k1/8/8/8/8/8/PPn2PPP/R3K3 w - - 0 1", "Kd2", 100, 90), LABEL_BEST);
    assert_int_equal(label_of_best("r5k1/4P3/8/8/8/8/5PPP/6K1 w - - 0 1", "e8=Q+", 100, 90), LABEL_BEST);
}

static void phases_begin_by_material_and_development_and_never_go_back(void **state) {
    (void)state;
    double level[MAX_PLIES];
    for (int i = 0; i < MAX_PLIES; i++) {
        level[i] = 50;
    }
    play(START_FEN, "Nf3 a6 Nc3 a5 d3 a4 Be3 h6 g3 h5 Bg2 h4 Qd2 b6 Qd1 b5");
    Review review = judge_chances(level);
    assert_int_equal(review.verdicts[12].phase, PHASE_OPENING);
    assert_int_equal(review.verdicts[13].phase, PHASE_MIDDLEGAME);
    assert_int_equal(review.verdicts[15].phase, PHASE_MIDDLEGAME);
    assert_true(review.phase_accuracy[PHASE_ENDGAME].by_color[WHITE] < 0);
    play("r1bqk3/8/8/8/8/8/8/RN1QKB2 b - - 0 1", "Rxa1 Ke2");
    review = judge_chances(level);
    assert_int_equal(review.verdicts[0].phase, PHASE_MIDDLEGAME);
    assert_int_equal(review.verdicts[1].phase, PHASE_ENDGAME);
}

static void one_losing_blunder_does_not_leave_accuracy_above_95(void **state) {
    (void)state;
    double chances[MAX_PLIES + 1];
    for (int plies = 20; plies <= MAX_PLIES; plies += 20) {
        for (int ply = 0; ply <= plies; ply++) {
            chances[ply] = ply <= plies / 2 ? 50 : win_chance(0, -1);
        }
        ChanceSeries series = {chances, plies, WHITE};
        assert_true(accuracy_of(&series, WHITE, 0, plies) <= 95);
        assert_float_equal(accuracy_of(&series, BLACK, 0, plies), 100, 1e-3);
    }
}

static void accuracy_matches_the_published_figures(void **state) {
    (void)state;
    const char *folder = getenv("FLIGHTSQUARE_TEST_DATA");
    FILE *file =
        fopen(arena_printf(&arena, "%s/accuracy-oracle.ndjson", folder ? folder : "../shared/data"), "r");
    if (!file) {
        print_message("Skipped: accuracy-oracle.ndjson is absent.\n");
        skip();
        return;
    }
    json_use_arena(&arena);
    int checked = 0;
    for (json_t *row; (row = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));) {
        if (!string_equal(json_string_value(json_object_get(row, "formula")), "current")) {
            continue;
        }
        const json_t *analysis = json_object_get(row, "analysis");
        int plies = (int)json_array_size(analysis);
        double *chances = ARENA_NEW(&arena, double, plies + 1);
        chances[0] = win_chance(15, 0);
        for (int ply = 0; ply < plies; ply++) {
            const json_t *score = json_array_get(analysis, (size_t)ply);
            chances[ply + 1] = win_chance((int)json_integer_value(json_object_get(score, "eval")),
                                          (int)json_integer_value(json_object_get(score, "mate")));
        }
        for (Color color = WHITE; color <= BLACK; color++) {
            const json_t *player = json_object_get(row, color == WHITE ? "white" : "black");
            assert_int_equal(lround(accuracy_of(&(ChanceSeries){chances, plies, WHITE}, color, 0, plies)),
                             json_integer_value(json_object_get(player, "accuracy")));
            checked++;
        }
    }
    fclose(file);
    assert_int_equal(checked, 6);
}

static void transpositions_share_a_search_unless_a_repetition_could_tell(void **state) {
    (void)state;
    const char *lines[] = {"d4 Nf6 c4 e6", "c4 Nf6 d4 e6", "e4 e5 Nf3 Nc6 Bc4", "e4 e5 Bc4 Nc6 Nf3"};
    uint64_t keys[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        play(START_FEN, lines[i]);
        keys[i] = probe_key(&game, (Probe){game.ply_count, SCOPE_ALL, 10000});
    }
    assert_int_equal(keys[0], keys[1]);
    assert_int_not_equal(keys[2], keys[3]);
    assert_int_not_equal(keys[3], probe_key(&game, (Probe){game.ply_count, SCOPE_ALL, 20000}));
}

static void play_at_random(Rng *rng) {
    Position start = position_start(), position = start;
    Move *moves = ARENA_NEW(&arena, Move, MAX_PLIES);
    MoveList legal;
    int count = 0;
    for (int plies = 20 + rng_below(rng, 100); count < plies; count++) {
        position_legal_moves(&position, &legal);
        if (legal.count == 0) {
            break;
        }
        moves[count] = legal.moves[rng_below(rng, legal.count)];
        position_play(&position, moves[count]);
    }
    game = review_game(&arena, &start, moves, count, NULL);
    findings = (Findings){0};
}

/* Answers at random, as the most changeable engine might. Returns the nodes. */
static int64_t answer_at_random(Rng *rng, const Round *round) {
    int64_t nodes = 0;
    for (const Chunk *chunk = round->chunks; chunk < round->chunks + round->chunk_count; chunk++) {
        for (const Probe *probe = chunk->probes; probe < chunk->probes + chunk->count; probe++) {
            assert_true(probe->scope == SCOPE_ALL || !chunk->keeps_hash);
            bool chooses_played =
                probe->scope == SCOPE_ALL && probe->ply < game.ply_count && rng_below(rng, 2);
            find(*probe, chooses_played, rng_below(rng, 500) - 250, 0);
            nodes += probe->nodes;
        }
    }
    return nodes;
}

static void the_schedule_ends_within_its_means_and_rechecks_strong_claims(void **state) {
    (void)state;
    const int64_t most_per_ply[EFFORT_COUNT] = {80000, 300000, 1400000};
    Rng rng = {7};
    int claims = 0;
    for (int trial = 0; trial < 30; trial++) {
        Effort effort = (Effort)(trial % EFFORT_COUNT);
        play_at_random(&rng);
        Round round = schedule_next(&arena, &game, effort, &findings, -1);
        int sweep = round.chunks[0].probes[0].nodes;
        assert_true(answer_at_random(&rng, &round) <= 30000 * game.ply_count);
        double progress = 0;
        while ((round = schedule_next(&arena, &game, effort, &findings, round.number)).chunk_count > 0) {
            assert_true(round.number < 12 &&
                        schedule_progress(round.number, 0, round.chunk_count) > progress);
            progress = schedule_progress(round.number, round.chunk_count - 1, round.chunk_count);
            answer_at_random(&rng, &round);
        }
        Review review = review_judge(&arena, &game, &findings);
        assert_true(review.nodes <= most_per_ply[effort] * game.ply_count);
        for (const MoveVerdict *verdict = review.verdicts; verdict < review.verdicts + game.ply_count;
             verdict++) {
            if (verdict->label == LABEL_BLUNDER || verdict->label == LABEL_BRILLIANT) {
                assert_true(verdict->best->probe.nodes >= 2 * sweep);
                assert_true(!verdict->reply || verdict->reply->probe.nodes >= 2 * sweep);
                claims++;
            }
        }
    }
    assert_true(claims > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(win_chance_follows_the_formula),
        cmocka_unit_test(each_loss_falls_in_its_band),
        cmocka_unit_test(the_book_excuses_an_inaccuracy_but_no_mistake),
        cmocka_unit_test(the_only_legal_move_is_forced),
        cmocka_unit_test(handing_back_half_is_a_missed_chance),
        cmocka_unit_test(a_slower_mate_is_no_error_unless_there_was_mate_in_one),
        cmocka_unit_test(the_rules_score_a_final_position),
        cmocka_unit_test(an_only_move_is_far_the_best_and_not_obvious),
        cmocka_unit_test(a_brilliant_move_gives_material_that_was_not_lost),
        cmocka_unit_test(phases_begin_by_material_and_development_and_never_go_back),
        cmocka_unit_test(one_losing_blunder_does_not_leave_accuracy_above_95),
        cmocka_unit_test(accuracy_matches_the_published_figures),
        cmocka_unit_test(transpositions_share_a_search_unless_a_repetition_could_tell),
        cmocka_unit_test(the_schedule_ends_within_its_means_and_rechecks_strong_claims),
    };
    return cmocka_run_group_tests(tests, NULL, clear);
}
