/* Made-up players: one who drops points just as often as their peers, and others with one weakness planted.
 */
#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/diagnosis/diagnose.h"
#include "lib/diagnosis/peers.h"
#include "lib/diagnosis/played_rating.h"
#include "lib/human/human.h"
#include "lib/pgn/reader.h"

enum { GAMES = 200, FIRST_MOVES = 4, SLIP_PLY = 20, EARLY_PLY = 6, MOST_ERRORS = 60, DEVIATION = 100 };

/* The player is White. Each follows a first move of a rook's pawn by either side. The first three part only
 * after the opening, so that no move of it decides the result. */
typedef enum { LEVEL, BEHIND, AHEAD, EARLY_SLIP, EARLY_RETREAT, SCRIPT_COUNT } Script;
#define DEVELOPED "d4 d5 Bf4 Bf5 e3 e6 Bd3 Bd6 Bxd6 Bxd3 Qxd3 Qxd6 Nc3 Nc6 Nf3 Nf6 Rb1 Rb8 "
static const char *const SCRIPTS[SCRIPT_COUNT] = {
    DEVELOPED "e4 dxe4 Nxe4 Nxe4 Qxe4 Qd5 Qxd5 exd5 Kd2 Kd7 Ke3 Kd6 Kd3 Kd7",
    DEVELOPED "Ne4 dxe4 Qe2 Qd5 Nd2 Qd6 Nb3 Qd5 Nd2 Qd6",
    DEVELOPED "Kd2 Ne5 Nxe5 Qe7 Nf3 Qd6 Ke1 Qe7 Kd2 Qd6",
    "Nf3 d5 Ne5 Nf6 Nd7 Bxd7 d4 e6 e3 Be7 Be2 O-O",
    "Nf3 d5 Ne5 Nf6 Nf3 e6",
};
static const char *const WHITE_MOVES[FIRST_MOVES] = {"a3", "a4", "h3", "h4"};

static Arena lasting, arena;
static PgnGame scripted[SCRIPT_COUNT][FIRST_MOVES];
static Rng rng;

static int parse_scripts(void **state) {
    (void)state;
    for (int i = 0; i < SCRIPT_COUNT * FIRST_MOVES; i++) {
        const char *text =
            arena_printf(&lasting, "1. %s a6 %s *", WHITE_MOVES[i % FIRST_MOVES], SCRIPTS[i / FIRST_MOVES]);
        Error error;
        assert_int_equal(pgn_parse(&lasting, text, &scripted[i / FIRST_MOVES][i % FIRST_MOVES], &error),
                         STATUS_OK);
    }
    return 0;
}

static bool happens(double chance) {
    return rng_unit(&rng) < chance;
}

static OwnGame game_of(Script script, int first_move, Score score) {
    const PgnGame *pgn = &scripted[script][first_move];
    return (OwnGame){.score = score,
                     .start = &pgn->start,
                     .moves = pgn->moves,
                     .ply_count = pgn->ply_count,
                     .control = {CLOCK_FISCHER, 600, 0},
                     .rating = 1500};
}

static OwnGame any_game(Script script, Score score) {
    return game_of(script, rng_below(&rng, FIRST_MOVES), score);
}

static double rate_of(Habit habit, const OwnGame *game) {
    double traits[TRAIT_COUNT];
    traits_of(game, traits);
    return peer_rate(peer_fit(habit), traits);
}

/* Each other move takes 8 seconds. */
static void add_clocks(OwnGame *game, int ply, Millis spent) {
    Millis *clocks = ARENA_NEW(&arena, Millis, game->ply_count);
    for (int i = 0; i < game->ply_count; i++) {
        clocks[i] = (i < 2 ? clock_at_start(game->control) : clocks[i - 2]) - (i == ply ? spent : 8000);
    }
    game->clocks = clocks;
}

static void add_error(OwnGame *game, int ply, double loss, const char *reason) {
    ((OwnError *)game->errors)[game->error_count++] = (OwnError){ply, loss, reason};
}

static const char *a_reason_for(Habit habit) {
    return strtok(arena_strdup(&arena, HABITS[habit].reasons), ",");
}

/* Inaccuracies of each cause, at the peers' rate; none in the opening, where the moves are always the same.
 */
static void review(OwnGame *game) {
    game->reviewed = true;
    game->errors = ARENA_NEW(&arena, OwnError, MOST_ERRORS);
    for (Habit habit = HABIT_LOOSE_PIECES; habit < FITTED_HABIT_COUNT; habit++) {
        double rate = rate_of(habit, game);
        for (int ply = 0; ply < game->ply_count; ply += 2) {
            if (happens(rate) && game->error_count < MOST_ERRORS - 1) {
                add_error(game, MAX(ply, SLIP_PLY), 9, a_reason_for(habit));
            }
        }
    }
}

static OwnGame usual_game(void) {
    OwnGame game = any_game(LEVEL, SCORE_LOSS);
    if (happens(rate_of(HABIT_FLAG, &game))) {
        game.ending = ENDING_TIMEOUT;
    } else if (happens(0.15)) {
        game = any_game(BEHIND, happens(rate_of(HABIT_SAVING, &game)) ? SCORE_LOSS : SCORE_WIN);
        add_clocks(&game, SLIP_PLY, happens(rate_of(HABIT_HASTE, &game)) ? 1000 : 20000);
    } else if (happens(0.25)) {
        game = any_game(AHEAD, happens(rate_of(HABIT_CONVERTING, &game)) ? SCORE_LOSS : SCORE_WIN);
    } else if (!happens(rate_of(HABIT_ENDGAMES, &game))) {
        game.score = SCORE_WIN;
    }
    return game;
}

static OwnGame *usual_player(uint64_t seed, int count) {
    arena_reset(&arena);
    rng = (Rng){seed};
    OwnGame *games = ARENA_NEW(&arena, OwnGame, count);
    for (int i = 0; i < count; i++) {
        games[i] = usual_game();
    }
    return games;
}

static bool follows(const OwnGame *game, Script script) {
    return game->ply_count > SLIP_PLY && game->moves[SLIP_PLY] == scripted[script][0].moves[SLIP_PLY];
}

static Weakness leading(const OwnGame *games, int count, Habit habit) {
    Diagnosis diagnosis = diagnose(&arena, games, count, DEVIATION);
    Weakness first = diagnosis.weaknesses[0];
    assert_true(diagnosis.count > 0);
    assert_string_equal(HABITS[first.record.habit].name, HABITS[habit].name);
    assert_int_equal(first.standing, STANDING_WORSE);
    assert_true(first.points > first.peer_points);
    return first;
}

static bool has_alarm(const OwnGame *games, int count) {
    Diagnosis diagnosis = diagnose(&arena, games, count, DEVIATION);
    return diagnosis.count > 0 && diagnosis.weaknesses[0].standing == STANDING_WORSE;
}

static OwnGame flagged_game(void) {
    OwnGame game = any_game(LEVEL, SCORE_LOSS);
    game.ending = ENDING_TIMEOUT;
    return game;
}

static void luck_seldom_raises_an_alarm(void **state) {
    (void)state;
    enum { PLAYERS = 200 };
    int alarms = 0;
    for (int player = 0; player < PLAYERS; player++) {
        int count = LEAST_GAMES + player;
        OwnGame *games = usual_player(player, count);
        for (int i = 0; i < MIN(count, 60); i++) {
            review(&games[i]);
        }
        alarms += has_alarm(games, count);
    }
    assert_in_range(alarms, 0, PLAYERS / 20);
}

static void a_usual_player_is_still_told_their_largest_costs(void **state) {
    (void)state;
    Diagnosis diagnosis = diagnose(&arena, usual_player(1, GAMES), GAMES, DEVIATION);
    assert_int_equal(diagnosis.count, MAX_WEAKNESSES);
    for (int i = 0; i < diagnosis.count; i++) {
        assert_int_not_equal(diagnosis.weaknesses[i].standing, STANDING_WORSE);
        assert_true(i == 0 || diagnosis.weaknesses[i].points <= diagnosis.weaknesses[i - 1].points);
    }
}

static void too_few_games_name_nothing(void **state) {
    (void)state;
    OwnGame games[LEAST_GAMES];
    for (int i = 0; i < LEAST_GAMES; i++) {
        games[i] = flagged_game();
    }
    assert_int_equal(diagnose(&arena, games, 0, DEVIATION).count, 0);
    assert_int_equal(diagnose(&arena, games, LEAST_GAMES - 1, DEVIATION).count, 0);
    leading(games, LEAST_GAMES, HABIT_FLAG);
}

static void losses_on_time_cost_what_the_board_promised(void **state) {
    (void)state;
    OwnGame *games = usual_player(2, 950);
    for (int i = 0; i < 950; i++) {
        games[i].ending = ENDING_NONE;
        games[i] = i % 6 == 5 ? flagged_game() : games[i];
    }
    Weakness flag = leading(games, 950, HABIT_FLAG);
    assert_int_equal(flag.sum.events, 158);
    assert_float_equal(flag.points, 158 * 0.5 / 9.5, 0.01);
    assert_int_equal(flag.trend, TREND_STEADY);
}

static void a_trend_is_told_and_a_mended_habit_is_no_alarm(void **state) {
    (void)state;
    OwnGame *games = usual_player(3, GAMES), *reversed = ARENA_NEW(&arena, OwnGame, GAMES);
    for (int i = 0; i < GAMES; i++) {
        games[i].ending = ENDING_NONE;
        games[i] = i < GAMES / 2 && i % 2 ? flagged_game() : games[i];
        reversed[GAMES - 1 - i] = games[i];
    }
    assert_int_equal(leading(games, GAMES, HABIT_FLAG).trend, TREND_WORSE);
    Weakness mended = diagnose(&arena, reversed, GAMES, DEVIATION).weaknesses[0];
    assert_int_equal(mended.record.habit, HABIT_FLAG);
    assert_int_equal(mended.trend, TREND_BETTER);
    assert_int_equal(mended.standing, STANDING_USUAL);
}

typedef void (*Plant)(OwnGame *game);

static void plant_time_trouble(OwnGame *game) {
    if (follows(game, LEVEL) && game->score == SCORE_LOSS && game->ending != ENDING_TIMEOUT) {
        add_clocks(game, SLIP_PLY, 470000);
    } else if (!game->clocks) {
        add_clocks(game, SLIP_PLY, 8000);
    }
}

static void plant_haste(OwnGame *game) {
    if (follows(game, BEHIND)) {
        add_clocks(game, SLIP_PLY, 1000);
    }
}

static void plant_lost_pieces(OwnGame *game) {
    if (happens(0.9)) {
        *game = any_game(happens(0.5) ? BEHIND : EARLY_SLIP, happens(0.75) ? SCORE_LOSS : SCORE_WIN);
    }
}

static void plant_converting(OwnGame *game) {
    game->score = follows(game, AHEAD) && happens(0.6) ? SCORE_DRAW : game->score;
}

static void plant_saving(OwnGame *game) {
    game->score = follows(game, BEHIND) ? SCORE_LOSS : game->score;
}

static void plant_openings(OwnGame *game) {
    if (happens(0.3)) {
        *game = any_game(LEVEL, SCORE_LOSS);
        game->ply_count = 8;
    }
}

static void plant_middlegames(OwnGame *game) {
    if (happens(0.5)) {
        *game = any_game(LEVEL, SCORE_LOSS);
        game->ply_count = SLIP_PLY + 2;
    }
}

static void plant_endgames(OwnGame *game) {
    game->score = follows(game, LEVEL) && happens(0.6) ? SCORE_LOSS : game->score;
}

static void plant_endgame_errors(OwnGame *game) {
    review(game);
    if (follows(game, LEVEL)) {
        add_error(game, game->ply_count - 4, 30, "better_line");
        add_error(game, game->ply_count - 2, 30, "better_line");
    }
}

static void each_planted_habit_leads_the_diagnosis(void **state) {
    (void)state;
    static const struct {
        Habit habit;
        Plant plant;
        int games;
    } PLANTS[] = {
        {HABIT_TIME_TROUBLE, plant_time_trouble, GAMES},
        {HABIT_HASTE, plant_haste, GAMES},
        {HABIT_LOST_PIECES, plant_lost_pieces, GAMES},
        {HABIT_CONVERTING, plant_converting, GAMES},
        {HABIT_SAVING, plant_saving, 2 * GAMES},
        {HABIT_OPENINGS, plant_openings, GAMES},
        {HABIT_MIDDLEGAMES, plant_middlegames, GAMES},
        {HABIT_ENDGAMES, plant_endgames, GAMES},
        {HABIT_ENDGAME_ERRORS, plant_endgame_errors, GAMES},
    };
    for (int i = 0; i < COUNT_OF(PLANTS); i++) {
        OwnGame *games = usual_player(10 + i, PLANTS[i].games);
        for (int game = 0; game < PLANTS[i].games; game++) {
            PLANTS[i].plant(&games[game]);
        }
        leading(games, PLANTS[i].games, PLANTS[i].habit);
    }
}

static void each_planted_cause_leads_once_there_are_reviews_enough(void **state) {
    (void)state;
    for (Habit habit = HABIT_LOOSE_PIECES; habit < FITTED_HABIT_COUNT; habit++) {
        OwnGame *games = usual_player(30 + habit, GAMES);
        for (int i = 0; i < 60; i++) {
            if (i == LEAST_REVIEWED_GAMES - 1) {
                assert_int_not_equal(diagnose(&arena, games, GAMES, DEVIATION).weaknesses[0].record.habit,
                                     habit);
            }
            review(&games[i]);
            add_error(&games[i], games[i].ply_count - 2 * (1 + i % 4), 9, a_reason_for(habit));
        }
        leading(games, GAMES, habit);
    }
}

static void which_games_were_reviewed_does_not_change_the_cost(void **state) {
    (void)state;
    OwnGame *games = usual_player(4, GAMES);
    for (int i = 0; i < GAMES; i++) {
        review(&games[i]);
        games[i].error_count = 0;
        add_error(&games[i], games[i].ply_count - 2, 9, "allows_fork");
    }
    double of_all = leading(games, GAMES, HABIT_FORKS).points;
    for (int i = 0; i < GAMES; i++) {
        games[i].reviewed = games[i].score != SCORE_WIN;
    }
    assert_float_equal(leading(games, GAMES, HABIT_FORKS).points, of_all, 0.001);
}

static void the_move_after_which_games_are_lost_is_named(void **state) {
    (void)state;
    OwnGame *games = usual_player(5, GAMES);
    for (int i = 0; i < GAMES; i++) {
        bool in_line = games[i].moves[0] == scripted[LEVEL][3].moves[0];
        games[i].score = in_line && happens(0.8) ? SCORE_LOSS : games[i].score;
    }
    Weakness line = leading(games, GAMES, HABIT_OPENING_LINE);
    assert_int_equal(line.record.ply, 0);
    assert_int_equal(line.record.game->moves[0], scripted[LEVEL][3].moves[0]);
}

static void in_a_line_that_never_varies_the_move_that_loses_a_piece_is_named(void **state) {
    (void)state;
    OwnGame *games = usual_player(6, GAMES);
    for (int i = 0; i < GAMES; i += 8) {
        games[i] = game_of(EARLY_SLIP, 0, SCORE_LOSS);
    }
    assert_int_equal(leading(games, GAMES, HABIT_OPENING_LINE).record.ply, EARLY_PLY);
}

static void one_review_finds_an_error_that_is_repeated_until_it_is_given_up(void **state) {
    (void)state;
    OwnGame *games = usual_player(7, GAMES);
    for (int i = 60; i < GAMES; i += 14) {
        games[i] = game_of(EARLY_SLIP, 0, i % 4 ? SCORE_LOSS : SCORE_WIN);
    }
    review(&games[60]);
    games[60].error_count = 0;
    add_error(&games[60], EARLY_PLY, 30, "hangs_piece");
    Weakness error = leading(games, GAMES, HABIT_REPEATED_ERROR);
    assert_int_equal(error.record.ply, EARLY_PLY);
    assert_int_equal(error.sum.events, 10);
    games[0] = games[1] = games[2] = game_of(EARLY_RETREAT, 0, SCORE_WIN);
    assert_false(has_alarm(games, GAMES));
}

static void a_trade_is_no_lost_piece_and_resigning_at_once_hides_none(void **state) {
    (void)state;
    Occurrence found[FITTED_HABIT_COUNT];
    OwnGame game = game_of(LEVEL, 0, SCORE_LOSS);
    for (game.ply_count = 1; game.ply_count <= scripted[LEVEL][0].ply_count; game.ply_count++) {
        occurrences_in(&game, found);
        assert_int_equal(found[HABIT_LOST_PIECES].events, 0);
    }
    game = game_of(EARLY_SLIP, 0, SCORE_LOSS);
    for (game.ply_count = EARLY_PLY + 1; game.ply_count <= scripted[EARLY_SLIP][0].ply_count;
         game.ply_count++) {
        occurrences_in(&game, found);
        assert_int_equal(found[HABIT_LOST_PIECES].events, 1);
        assert_int_equal(found[HABIT_LOST_PIECES].ply, EARLY_PLY);
        assert_int_equal(found[HABIT_SAVING].events, 1);
    }
}

static void stronger_peers_lose_fewer_pieces_and_make_fewer_errors(void **state) {
    (void)state;
    OwnGame weak = game_of(LEVEL, 0, SCORE_DRAW), strong = weak;
    weak.rating = 900;
    strong.rating = 2100;
    assert_true(rate_of(HABIT_LOST_PIECES, &weak) > 2 * rate_of(HABIT_LOST_PIECES, &strong));
    assert_true(rate_of(HABIT_LOOSE_PIECES, &weak) > 1.5 * rate_of(HABIT_LOOSE_PIECES, &strong));
}

static void every_cause_of_an_error_belongs_to_a_habit(void **state) {
    (void)state;
    FILE *file = fopen("features/reviews/api_reasons.yaml", "r");
    if (!file) {
        fail();
        return;
    }
    char line[200], code[60];
    int codes = 0;
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, " - %59[a-z_]", code) == 1 && strchr(code, '_') && !strstr(code, "finds_") &&
            !strstr(code, "avoids_") && !string_equal(code, "better_line")) {
            codes++;
            assert_string_equal(habit_of_reason(code) == HABIT_COUNT ? "none" : code, code);
        }
    }
    fclose(file);
    assert_true(codes > 20);
    assert_int_equal(habit_of_reason("allows_mate_threat"), HABIT_KING_SAFETY);
    assert_int_equal(habit_of_reason("fork"), HABIT_COUNT);
}

/* Of White's moves in games whose every move is drawn from the model at one rating. */
static Likelihood likelihood_at(int rating, int games) {
    enum { PLIES = 50 };
    Likelihood sum = {0};
    for (int i = 0; i < games; i++) {
        Move moves[PLIES];
        OwnGame game = {.start = &scripted[0][0].start, .moves = moves, .score = SCORE_DRAW};
        Position position = *game.start;
        while (game.ply_count < PLIES && position_can_move(&position)) {
            MoveChances chances;
            human_instinct(&(Situation){game.start, moves, game.ply_count, rating}, &chances);
            int drawn = 0;
            for (double left = rng_unit(&rng);
                 drawn < chances.count - 1 && left > chances.moves[drawn].chance;) {
                left -= chances.moves[drawn++].chance;
            }
            position_play(&position, moves[game.ply_count++] = chances.moves[drawn].move);
        }
        Likelihood more = likelihood_of(&game);
        likelihood_add(&sum, &more);
    }
    return sum;
}

static void better_moves_give_a_higher_rating_and_more_a_surer_one(void **state) {
    (void)state;
    rng = (Rng){8};
    Likelihood weak = likelihood_at(900, 4), strong = likelihood_at(2300, 4), twice = strong;
    likelihood_add(&twice, &strong);
    const RatingFit *fit = &PLAYED_RATING_FIT;
    assert_true(played_rating(fit, &weak).rating + 300 < played_rating(fit, &strong).rating);
    assert_true(played_rating(fit, &twice).deviation < played_rating(fit, &strong).deviation);
}

static int free_all(void **state) {
    (void)state;
    arena_reset(&arena);
    arena_reset(&lasting);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(luck_seldom_raises_an_alarm),
        cmocka_unit_test(a_usual_player_is_still_told_their_largest_costs),
        cmocka_unit_test(too_few_games_name_nothing),
        cmocka_unit_test(losses_on_time_cost_what_the_board_promised),
        cmocka_unit_test(a_trend_is_told_and_a_mended_habit_is_no_alarm),
        cmocka_unit_test(each_planted_habit_leads_the_diagnosis),
        cmocka_unit_test(each_planted_cause_leads_once_there_are_reviews_enough),
        cmocka_unit_test(which_games_were_reviewed_does_not_change_the_cost),
        cmocka_unit_test(the_move_after_which_games_are_lost_is_named),
        cmocka_unit_test(in_a_line_that_never_varies_the_move_that_loses_a_piece_is_named),
        cmocka_unit_test(one_review_finds_an_error_that_is_repeated_until_it_is_given_up),
        cmocka_unit_test(a_trade_is_no_lost_piece_and_resigning_at_once_hides_none),
        cmocka_unit_test(stronger_peers_lose_fewer_pieces_and_make_fewer_errors),
        cmocka_unit_test(every_cause_of_an_error_belongs_to_a_habit),
        cmocka_unit_test(better_moves_give_a_higher_rating_and_more_a_surer_one),
    };
    return cmocka_run_group_tests(tests, parse_scripts, free_all);
}
