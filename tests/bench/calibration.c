/* Compares a bot's losses with those of people of its rating, and prints them as JSON.
 *
 *     calibration BOT RATING PGN CACHE_FOLDER MOVES OWN_MOVES
 *
 * It takes about MOVES moves from people's blitz games, and weighs the bot's chances in the same positions,
 * at its own sharpness and at others. Then the bot plays itself for about OWN_MOVES. RATING is for an
 * adjustable bot, or else 0. */
#include <math.h>
#include <stdlib.h>

#include "features/games/bot_thought.h"
#include "lib/base/config.h"
#include "lib/pgn/facts.h"
#include "lib/pgn/reader.h"
#include "tests/bench/move_losses.h"

enum {
    ARGUMENT_COUNT = 7,
    RATING_MARGIN = 100,
    FIRST_PLY = 10,
    HURRIED_MS = 30000,
    BLUNDER_POINTS = 20,
    /* People resign where bots play on, so whole games are compared only while the win chance is this
       near 50. */
    UNDECIDED_POINTS = 43,
    DECIDED_PLIES = 8,
    LONGEST_GAME = 160,
    TRIAL_COUNT = 25,
};

static const double LOWEST_SHARPNESS = 0.6, SHARPNESS_STEP = 0.05;
/* Not every move can be searched. One is with this many times its chance, and then stands for those that were
 * not. */
static const double DRAWS = 2;

typedef struct {
    double moves, loss, blunders;
} Tally;

typedef struct {
    Bot bot;
    Judge judge;
    Tally people, people_undecided, in_their_place, trials[TRIAL_COUNT], own_games;
    double rating_sum;
} Comparison;

static void tally_add(Tally *tally, double weight, double loss) {
    tally->loss += weight * loss;
    tally->blunders += weight * (loss >= BLUNDER_POINTS);
}

static Status count_move(Judge *judge, const Position *position, Move move, Tally *tally) {
    double loss;
    TRY(judge_move(judge, position, move, &loss));
    tally->moves++;
    tally_add(tally, 1, loss);
    return STATUS_OK;
}

static Status is_undecided(Judge *judge, const Position *position, bool *undecided) {
    Judgement judgement;
    TRY(judge_position(judge, position, &judgement));
    *undecided = fabsf(judgement.chance - 50) < UNDECIDED_POINTS;
    return STATUS_OK;
}

static Status think(Comparison *comparison, const Replay *replay, Thought *thought, MoveChances *chances) {
    const Bot *bot = &comparison->bot;
    TRY(bot_think(comparison->judge.engine, bot, replay, 0, thought, comparison->judge.error));
    Skill skill = skill_at(bot->rating);
    bot_chances(bot, &skill, replay, thought, chances);
    return STATUS_OK;
}

static Status take_their_place(Comparison *comparison, const Replay *replay) {
    const Position *position = &replay->current.boards[0];
    Thought thought;
    MoveChances chances, tried[TRIAL_COUNT];
    TRY(think(comparison, replay, &thought, &chances));
    comparison->in_their_place.moves++;
    Skill skill = skill_at(comparison->bot.rating);
    for (int trial = 0; trial < TRIAL_COUNT; trial++) {
        skill.sharpness = LOWEST_SHARPNESS + trial * SHARPNESS_STEP;
        bot_chances(&comparison->bot, &skill, replay, &thought, &tried[trial]);
        comparison->trials[trial].moves++;
    }
    for (int i = 0; i < chances.count; i++) {
        MoveChance one = chances.moves[i];
        double searched = MIN(DRAWS * one.chance, 1), loss;
        /* Seeded by the move, so that a changed bot asks mostly for the same searches. */
        if (rng_unit(&(Rng){position->hash ^ one.move}) >= searched) {
            continue;
        }
        TRY(judge_move(&comparison->judge, position, one.move, &loss));
        tally_add(&comparison->in_their_place, one.chance / searched, loss);
        for (int trial = 0; trial < TRIAL_COUNT; trial++) {
            tally_add(&comparison->trials[trial], chance_of(&tried[trial], one.move) / searched, loss);
        }
    }
    return STATUS_OK;
}

static Replay new_game(Arena *arena) {
    Position position = position_start();
    VariantState start = variant_state_of(&position);
    Replay replay;
    replay_start(&replay, arena, &STANDARD_VARIANT, &start);
    return replay;
}

static Status follow_people(Comparison *comparison, const PgnGame *game) {
    static Millis clocks[PGN_MAX_PLIES];
    Judge *judge = &comparison->judge;
    if (!string_equal(clock_speed(pgn_time_control(game)), "blitz") || pgn_has_own_start(game) ||
        !pgn_ply_clocks(game, clocks)) {
        return STATUS_OK;
    }
    Replay replay = new_game(judge->arena);
    for (int ply = 0; ply < game->ply_count; replay_push(&replay, game->moves[ply++])) {
        const Position *position = &replay.current.boards[0];
        int rating = pgn_rating(game, position->turn);
        if (ply < FIRST_PLY || clocks[ply - 2] < HURRIED_MS ||
            abs(rating - comparison->bot.rating) > RATING_MARGIN) {
            continue;
        }
        bool undecided;
        TRY(is_undecided(judge, position, &undecided));
        TRY(count_move(judge, position, game->moves[ply], &comparison->people));
        if (undecided) {
            TRY(count_move(judge, position, game->moves[ply], &comparison->people_undecided));
        }
        comparison->rating_sum += rating;
        TRY(take_their_place(comparison, &replay));
    }
    return STATUS_OK;
}

static Status play_itself(Comparison *comparison, Rng *rng) {
    Judge *judge = &comparison->judge;
    Replay replay = new_game(judge->arena);
    for (int decided = 0; decided < DECIDED_PLIES && replay.ply_count < LONGEST_GAME &&
                          replay_outcome(&replay).ending == ENDING_NONE;) {
        const Position *position = &replay.current.boards[0];
        Thought thought;
        MoveChances chances;
        TRY(think(comparison, &replay, &thought, &chances));
        Move move = chances_draw(&chances, rng);
        if (replay.ply_count >= FIRST_PLY) {
            bool undecided;
            TRY(is_undecided(judge, position, &undecided));
            decided = undecided ? 0 : decided + 1;
            if (undecided) {
                TRY(count_move(judge, position, move, &comparison->own_games));
            }
        }
        replay_push(&replay, move);
    }
    return STATUS_OK;
}

static json_t *tally_json(const Tally *tally) {
    double moves = MAX(tally->moves, 1);
    return json_pack("{sf sf sf}", "moves", tally->moves, "loss", tally->loss / moves, "blunders",
                     tally->blunders / moves);
}

static void print_comparison(const Comparison *comparison) {
    json_t *trials = json_array();
    for (int trial = 0; trial < TRIAL_COUNT; trial++) {
        json_t *row = tally_json(&comparison->trials[trial]);
        json_put(row, "sharpness", json_rounded(LOWEST_SHARPNESS + trial * SHARPNESS_STEP, 2));
        json_push(trials, row);
    }
    puts(json_text(json_pack("{si sf so so so so so}", "rating", comparison->bot.rating, "peopleRating",
                             comparison->rating_sum / MAX(comparison->people.moves, 1), "people",
                             tally_json(&comparison->people), "peopleUndecided",
                             tally_json(&comparison->people_undecided), "inTheirPlace",
                             tally_json(&comparison->in_their_place), "ownGames",
                             tally_json(&comparison->own_games), "trials", trials)));
}

static Status compare(Comparison *comparison, const char *path, double moves, double own_moves) {
    Judge *judge = &comparison->judge;
    PgnReader *reader;
    TRY(pgn_open_file(judge->arena, path, NULL, &reader, judge->error));
    while (comparison->people.moves < moves) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, judge->error));
        if (!entry) {
            break;
        }
        if (!entry->refused) {
            TRY(follow_people(comparison, &entry->game));
        }
    }
    for (uint64_t game = 0; comparison->own_games.moves < own_moves; game++) {
        TRY(play_itself(comparison, &(Rng){game << 32 | (uint64_t)comparison->bot.rating}));
    }
    print_comparison(comparison);
    return STATUS_OK;
}

static Status run(Comparison *comparison, const char *path, const char *cache, int64_t moves,
                  int64_t own_moves) {
    Judge *judge = &comparison->judge;
    TRY(config_load(judge->error));
    judge->engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    TRY(engine_ready(judge->engine, judge->error));
    TRY(judge_open(judge, cache));
    Status status = compare(comparison, path, (double)moves, (double)own_moves);
    fclose(judge->file);
    engine_free(judge->engine);
    return status;
}

int main(int count, char **arguments) {
    int64_t rating = 0, moves = 0, own_moves = 0;
    if (count != ARGUMENT_COUNT || !bot_find(arguments[1]) ||
        !string_to_int(arguments[2], 0, BOT_HIGHEST_RATING, &rating) ||
        !string_to_int(arguments[5], 0, INT32_MAX, &moves) ||
        !string_to_int(arguments[6], 0, INT32_MAX, &own_moves)) {
        fputs("Usage: calibration BOT RATING PGN CACHE_FOLDER MOVES OWN_MOVES\n", stderr);
        return 1;
    }
    Arena arena = {0};
    json_use_arena(&arena);
    Error error;
    Comparison comparison = {bot_adjusted(bot_find(arguments[1]), (int)rating),
                             {.arena = &arena, .error = &error}};
    Status status = run(&comparison, arguments[3], arguments[4], moves, own_moves);
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    arena_reset(&arena);
    return status != STATUS_OK;
}
