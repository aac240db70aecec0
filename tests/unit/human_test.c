#include <math.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/chess/fen.h"
#include "lib/chess/notation.h"
#include "lib/human/layers.h"
#include "lib/human/skirmish.h"
#include "lib/human/weights.h"
#include "platform/uci/prediction.h"
#include "tests/unit/unit.h"

static Position position_of(const char *fen) {
    Position position;
    assert_int_equal(fen_parse(fen, false, &position, &(Error){0}), STATUS_OK);
    return position;
}

static Move move_of(const Position *position, const char *san) {
    Move move;
    assert_int_equal(san_parse(position, san, &move, &(Error){0}), STATUS_OK);
    return move;
}

/* The chance of `reply` after these moves from the start. */
static float chance_after(const char *const *sans, int count, const char *reply, int rating) {
    Position start = position_start(), position = start;
    Move moves[16];
    for (int ply = 0; ply < count; ply++) {
        moves[ply] = move_of(&position, sans[ply]);
        position_play(&position, moves[ply]);
    }
    MoveChances chances;
    human_instinct(&(Situation){&start, moves, count, rating}, &chances);
    return chance_of(&chances, move_of(&position, reply));
}

static void assert_sound(const Position *position, const MoveChances *chances) {
    MoveList legal;
    position_legal_moves(position, &legal);
    assert_int_equal(chances->count, legal.count);
    float sum = 0;
    for (int i = 0; i < legal.count; i++) {
        assert_true(chance_of(chances, legal.moves[i]) > 0);
        assert_true(i == 0 || chances->moves[i].chance <= chances->moves[i - 1].chance);
        sum += chances->moves[i].chance;
    }
    assert_true(fabsf(sum - 1) < 1e-4F);
}

static void the_weights_and_the_features_fit_the_networks(void **state) {
    (void)state;
    assert_int_equal((uintptr_t)INSTINCT_WEIGHTS_END - (uintptr_t)&INSTINCT_WEIGHTS, sizeof INSTINCT_WEIGHTS);
    assert_int_equal((uintptr_t)JUDGEMENT_WEIGHTS_END - (uintptr_t)&JUDGEMENT_WEIGHTS,
                     sizeof JUDGEMENT_WEIGHTS);
    assert_true(sizeof INSTINCT_WEIGHTS + sizeof JUDGEMENT_WEIGHTS <= 10000000);
    Position start = position_start();
    Scene scene;
    scene_set(&scene, &(Situation){&start});
    BoardFeatures board;
    MoveFeatures moves[MAX_MOVES];
    assert_in_range(board_features(&scene, &(Players){1500}, &board), 1, BOARD_WORDS * 64);
    assert_in_range(move_features(&scene, moves), 1, MOVE_WORDS * 64);
}

static void a_layer_gives_the_plain_sums(void **state) {
    (void)state;
    enum { INPUTS = 70, WIDTH = 2 * LAYER_WIDTH_STEP };
    static float matrix[2 * 64 * WIDTH];
    float input[INPUTS], dense[WIDTH] = {0}, marked[WIDTH] = {0};
    uint64_t words[2] = {0};
    Rng rng = {1};
    for (int i = 0; i < COUNT_OF(matrix); i++) {
        matrix[i] = (float)(rng_below(&rng, 9) - 4);
    }
    for (int row = 0; row < INPUTS; row++) {
        input[row] = (float)(rng_below(&rng, 3) - 1);
        words[row / 64] |= (uint64_t)(input[row] != 0) << row % 64;
    }
    layer_add(dense, WIDTH, matrix, input, INPUTS);
    layer_add_marks(marked, WIDTH, matrix, words, 2);
    for (int column = 0; column < WIDTH; column++) {
        for (int row = 0; row < INPUTS; row++) {
            dense[column] -= input[row] * matrix[row * WIDTH + column];
            marked[column] -= fabsf(input[row]) * matrix[row * WIDTH + column];
        }
        assert_true(dense[column] == 0 && marked[column] == 0);
    }
}

static void a_skirmish_counts_recaptures_pins_and_mates(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int gain;
        bool mate;
    } CASES[] = {
        {"4k3/8/8/3r4/8/8/3Q4/4K3 w - - 0 1", 5, false},   {"4k3/8/4p3/3r4/8/8/3Q4/4K3 w - - 0 1", 0, false},
        {"4k3/8/4p3/3r4/8/2N5/8/4K3 w - - 0 1", 2, false}, {"4k3/4r3/8/3q4/8/4N3/8/4K3 w - - 0 1", 0, false},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 0, true},    {"6k1/5pp1/7p/8/8/8/8/R3K3 w - - 0 1", 0, false},
        {"4k3/8/8/8/8/8/2n5/R3K3 w - - 0 1", -5, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Position position = position_of(CASES[i].fen);
        Survey survey;
        survey_take(&position, &survey);
        assert_int_equal(skirmish_gain(&position), CASES[i].gain);
        assert_int_equal(skirmish_has_mate(&position, &survey), CASES[i].mate);
    }
}

static void every_legal_move_of_random_games_has_a_chance_and_old_moves_do_not_matter(void **state) {
    (void)state;
    enum { GAMES = 6, PLIES = 150, ONE_IN = 5 };
    Rng rng = {2};
    for (int game = 0; game < GAMES; game++) {
        Position positions[PLIES + 1] = {game % 2 ? position_start_960(rng_below(&rng, 960))
                                                  : position_start()};
        Move moves[PLIES];
        for (int ply = 0; ply < PLIES && position_can_move(&positions[ply]); ply++) {
            if (rng_below(&rng, ONE_IN) == 0) {
                int rating = rng_below(&rng, 4000), kept = MIN(ply, REMEMBERED_PLIES);
                MoveChances whole, recent;
                human_instinct(&(Situation){positions, moves, ply, rating}, &whole);
                human_instinct(&(Situation){&positions[ply - kept], moves + ply - kept, kept, rating},
                               &recent);
                assert_sound(&positions[ply], &whole);
                assert_true(whole.moves[0].chance == chance_of(&recent, whole.moves[0].move));
            }
            MoveList legal;
            position_legal_moves(&positions[ply], &legal);
            moves[ply] = legal.moves[rng_below(&rng, legal.count)];
            positions[ply + 1] = positions[ply];
            position_play(&positions[ply + 1], moves[ply]);
        }
    }
}

static void people_open_and_recapture_as_they_are_known_to(void **state) {
    (void)state;
    static const char *const KINGS_PAWN[] = {"e4"};
    assert_true(chance_after(KINGS_PAWN, 1, "e5", 1250) > 0.4F);
    assert_true(chance_after(KINGS_PAWN, 1, "Nf6", 1250) < 0.05F);
    assert_true(chance_after(KINGS_PAWN, 1, "c5", 2200) > 2 * chance_after(KINGS_PAWN, 1, "c5", 1000));
    static const char *const EXCHANGE[] = {"e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6"};
    assert_true(chance_after(EXCHANGE, 7, "dxc6", 1500) + chance_after(EXCHANGE, 7, "bxc6", 1500) > 0.95F);
}

static void stronger_players_more_often_see_a_mate_coming(void **state) {
    (void)state;
    static const char *const THREAT[] = {"e4", "e5", "Qh5", "Nc6", "Bc4"};
    assert_true(chance_after(THREAT, 5, "Nf6", 800) > 2 * chance_after(THREAT, 5, "Nf6", 2000));
}

static void judgement_favours_what_only_calculation_finds(void **state) {
    (void)state;
    /* Mate in two by a queen's sacrifice, from Morphy's game at the opera. */
    Position position = position_of("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16");
    Move sacrifice = move_of(&position, "Qb8");
    Situation situation = {&position, .rating = 2200};
    Engine *engine = engine_create(&(EngineOptions){.program = "stockfish"});
    Prediction first, again;
    assert_int_equal(predict_move(engine, &situation, &first, &(Error){0}), STATUS_OK);
    assert_int_equal(predict_move(engine, &situation, &again, &(Error){0}), STATUS_OK);
    MoveChances instinct;
    human_instinct(&situation, &instinct);
    assert_sound(&position, &first.chances);
    assert_int_equal(first.calculation.moves[0].move, sacrifice);
    assert_int_equal(first.calculation.moves[0].worth[CALCULATION_STAGES - 1], human_worth(0, 2));
    assert_in_range(first.calculation.nodes, 1, 15000);
    assert_true(chance_of(&first.chances, sacrifice) > chance_of(&instinct, sacrifice) + 0.05F);
    assert_true(chance_of(&first.chances, sacrifice) == chance_of(&again.chances, sacrifice));

    /* The most legal moves known, and the fewest. */
    static const char *const EXTREMES[] = {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
                                           "7k/8/5K2/8/8/8/8/7R b - - 0 1"};
    for (int i = 0; i < COUNT_OF(EXTREMES); i++) {
        position = position_of(EXTREMES[i]);
        assert_int_equal(predict_move(engine, &situation, &first, &(Error){0}), STATUS_OK);
        assert_sound(&position, &first.chances);
    }
    engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weights_and_the_features_fit_the_networks),
        cmocka_unit_test(a_layer_gives_the_plain_sums),
        cmocka_unit_test(a_skirmish_counts_recaptures_pins_and_mates),
        cmocka_unit_test(every_legal_move_of_random_games_has_a_chance_and_old_moves_do_not_matter),
        cmocka_unit_test(people_open_and_recapture_as_they_are_known_to),
        cmocka_unit_test(stronger_players_more_often_see_a_mate_coming),
        cmocka_unit_test(judgement_favours_what_only_calculation_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
