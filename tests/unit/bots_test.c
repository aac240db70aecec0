/* What the bots add to the model of human play, and their manners. */
#include "lib/bots/choice.h"
#include "lib/bots/conversion.h"
#include "lib/bots/manners.h"
#include "lib/review/tactics.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

static const char ROOK_ENDING[] = "8/8/8/4k3/8/8/8/R3K3 w - - 0 60";

static Move move_in(const Replay *replay, const char *uci) {
    Move move;
    Error error;
    assert_int_equal(replay->variant->parse_move(&replay->current, uci, &move, &error), STATUS_OK);
    return move;
}

/* Every move is as likely as any other. */
static Thought blank_thought(const Replay *replay, const char *best, Centipawns worth) {
    MoveList legal;
    position_legal_moves(&replay->current.boards[0], &legal);
    Thought thought = {.judged.count = legal.count, .best = {move_in(replay, best), worth}};
    for (int i = 0; i < legal.count; i++) {
        thought.judged.moves[i] = (MoveChance){legal.moves[i], 1.0F / (float)legal.count};
    }
    thought.instinct = thought.judged;
    return thought;
}

static double chance_by(const Bot *bot, const Replay *replay, const Thought *thought, const char *uci) {
    Skill skill = skill_at(bot->rating);
    MoveChances chances;
    bot_chances(bot, &skill, replay, thought, &chances);
    double total = 0;
    for (int i = 0; i < chances.count; i++) {
        total += chances.moves[i].chance;
    }
    assert_float_equal(total, 1, 1e-4);
    return chance_of(&chances, move_in(replay, uci));
}

static void a_taste_is_light_and_spares_the_first_move(void **state) {
    (void)state;
    const Bot *jay = bot_find("jay"), *heron = bot_find("heron");
    Replay ending = replay_of(&STANDARD_VARIANT, "r7/8/8/4k3/8/8/8/1R2K3 w - - 0 60", "");
    Thought thought = blank_thought(&ending, "e1e2", 0);
    double liking = chance_by(jay, &ending, &thought, "b1b5") / chance_by(jay, &ending, &thought, "b1b3");
    assert_true(liking > 1.5 && liking < 3);

    Replay opening = replay_of(&STANDARD_VARIANT, NULL, "e2e4");
    thought = blank_thought(&opening, "e7e5", 0);
    assert_float_equal(chance_by(heron, &opening, &thought, "g8f6"), 1.0 / 20, 1e-4);
}

static void only_the_winning_side_shuns_a_repetition(void **state) {
    (void)state;
    Replay replay = replay_of(&STANDARD_VARIANT, ROOK_ENDING, "a1a2 e5e6 a2a1 e6e5 a1a2 e5e6");
    Move back = move_in(&replay, "a2a1"), fresh = move_in(&replay, "a2a3");
    assert_true(repetition_weight(&replay, back, fresh, 900) < 0.05); /* Ke5 would draw */
    assert_true(repetition_weight(&replay, fresh, fresh, 900) == 1);
    assert_true(repetition_weight(&replay, back, fresh, -900) == 1);
}

static void every_bot_gets_on_with_a_won_game_well_before_the_fifty_moves(void **state) {
    (void)state;
    Replay begun = replay_of(&STANDARD_VARIANT, ROOK_ENDING, "");
    Replay stalled = replay_of(&STANDARD_VARIANT, "8/8/8/4k3/8/8/8/R3K3 w - - 60 90", "");
    Thought won = blank_thought(&begun, "a1a4", 900), drawn = blank_thought(&begun, "a1a4", 0);
    double weaker = 0;
    for (int rating = BOT_LOWEST_RATING; rating <= BOT_HIGHEST_RATING; rating += 250) {
        Bot bot = bot_adjusted(bot_find("starling"), rating);
        Skill skill = skill_at(rating);
        double technique = conversion_resolve(&skill, &begun.current.boards[0], 900);
        assert_true(technique >= weaker && technique < 1);
        weaker = technique;
        assert_true(chance_by(&bot, &stalled, &won, "a1a4") > 0.75);
        assert_true(chance_by(&bot, &stalled, &drawn, "a1a4") < 0.25);
    }
}

static void the_exact_moves_mate_with_a_rook(void **state) {
    (void)state;
    Position position = replay_of(&STANDARD_VARIANT, ROOK_ENDING, "").current.boards[0];
    Rng rng = {1};
    for (int move = 0; move < 16 && !is_checkmate(&position); move++) {
        position_play(&position, conversion_exact_move(&position));
        MoveList replies;
        position_legal_moves(&position, &replies);
        assert_int_equal(conversion_exact_move(&position), NO_MOVE);
        if (replies.count > 0) {
            position_play(&position, replies.moves[rng_below(&rng, replies.count)]);
        }
    }
    assert_true(is_checkmate(&position));
}

static void a_second_search_steers_the_strong_from_a_losing_move(void **state) {
    (void)state;
    Replay replay = replay_of(&STANDARD_VARIANT, "r7/8/8/4k3/8/8/8/1R2K3 w - - 0 60", "");
    Thought thought = blank_thought(&replay, "e1e2", 0);
    thought.examined[thought.examined_count++] = thought.best;
    thought.examined[thought.examined_count++] = (ExaminedMove){move_in(&replay, "b1a1"), -900};
    Bot strong = bot_adjusted(bot_find("starling"), 2400);
    assert_true(chance_by(&strong, &replay, &thought, "b1a1") <
                chance_by(&strong, &replay, &thought, "e1e2") / 5);
    assert_true(chance_by(bot_find("albatross"), &replay, &thought, "e1e2") == 1);
}

/* The material that it would put where it can be taken, over the positions of two games between Herons. */
static double pawns_left_hanging(int rating) {
    Bot bot = bot_adjusted(bot_find("starling"), rating);
    Rng rng = {1};
    double pawns = 0;
    for (int game = 0; game < 2; game++) {
        Replay replay = replay_of(&STANDARD_VARIANT, NULL, "");
        while (replay.ply_count < 40 && replay_outcome(&replay).ending == ENDING_NONE) {
            MoveChances chances;
            bot_instinct(&bot, &replay, &chances);
            for (int i = 0; i < chances.count; i++) {
                Position after = replay.current.boards[0];
                position_play(&after, chances.moves[i].move);
                bool quiet = !position_captured(&replay.current.boards[0], chances.moves[i].move);
                if (quiet && !position_is_castling(&replay.current.boards[0], chances.moves[i].move)) {
                    pawns += chances.moves[i].chance *
                             (double)exchange_gain(&after, move_to(chances.moves[i].move), NULL);
                }
            }
            replay_push(&replay, bot_move_by_instinct(bot_find("heron"), &replay, &rng));
        }
    }
    return pawns;
}

static void bots_go_on_weakening_below_the_model(void **state) {
    (void)state;
    double lowest = pawns_left_hanging(HUMAN_LOWEST_RATING), finch = pawns_left_hanging(450);
    assert_true(finch > 1.1 * lowest && pawns_left_hanging(250) > 1.1 * finch);
}

static void a_hard_move_takes_longer_unless_time_is_short(void **state) {
    (void)state;
    const Bot *bot = bot_find("heron");
    Replay replay = replay_of(&STANDARD_VARIANT, ROOK_ENDING, "");
    const Position *position = &replay.current.boards[0];
    Thought hard = blank_thought(&replay, "a1a4", 0), obvious = hard;
    obvious.judged = (MoveChances){{{hard.best.move, 0.98F}, {move_in(&replay, "a1a2"), 0.02F}}, 2};
    BotClock untimed = {-1};
    assert_true(bot_pause(bot, position, &hard, untimed, &(Rng){1}) >
                4 * bot_pause(bot, position, &obvious, untimed, &(Rng){1}));
    assert_int_equal(bot_pause(bot, position, &hard, (BotClock){10000}, &(Rng){1}), 0);
}

static void only_a_strong_bot_resigns_and_only_when_long_lost(void **state) {
    (void)state;
    const Bot *raven = bot_find("raven");
    Replay replay = replay_of(&STANDARD_VARIANT, "7k/8/8/8/8/8/8/R3K3 b - - 0 60", "h8g8 e1e2");
    assert_false(bot_resigns(raven, &replay, -1500));
    while (replay.ply_count < 24) {
        static const char *const SHUFFLE[] = {"g8h8", "e2e1", "h8g8", "e1e2"};
        replay_push(&replay, move_in(&replay, SHUFFLE[(replay.ply_count + 2) % 4]));
    }
    assert_true(bot_resigns(raven, &replay, -1500));
    assert_false(bot_resigns(bot_find("heron"), &replay, -1500));
    assert_false(bot_resigns(raven, &replay, -300));
    assert_false(bot_resigns(raven, &replay, human_worth(0, -2)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_taste_is_light_and_spares_the_first_move),
        cmocka_unit_test(only_the_winning_side_shuns_a_repetition),
        cmocka_unit_test(every_bot_gets_on_with_a_won_game_well_before_the_fifty_moves),
        cmocka_unit_test(the_exact_moves_mate_with_a_rook),
        cmocka_unit_test(a_second_search_steers_the_strong_from_a_losing_move),
        cmocka_unit_test(bots_go_on_weakening_below_the_model),
        cmocka_unit_test(a_hard_move_takes_longer_unless_time_is_short),
        cmocka_unit_test(only_a_strong_bot_resigns_and_only_when_long_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
