#include "features/training/puzzles.h"

#include <math.h>

#include "features/games/games.h"
#include "features/training/drills.h"
#include "features/training/exercise_json.h"
#include "features/training/puzzle_attempts_store.h"
#include "features/training/puzzle_stock.h"
#include "lib/base/rng.h"

enum { DIFFICULTY_STEP = 250, RATING_SCATTER = 50, DAILY_RATING = 1500, MOST_COUNTED = 50 };

static const char POOL[] = "puzzles";
/* Keeps a homegrown puzzle's rating moving however often it is played. */
static const double LEAST_DEVIATION = 60;

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easiest", "easier", "normal", "harder", "hardest"};

static Status put_attempt(Store *store, UserId user, const Puzzle *puzzle, json_t *reply) {
    json_t *attempt = NULL;
    TRY(attempts_describe(store, user, puzzle->id, &attempt));
    json_put(reply, "attempt", attempt);
    return STATUS_OK;
}

static Status describe(Store *store, const Puzzle *puzzle, bool plies, json_t **reply) {
    Exercise exercise;
    TRY(exercise_read(store->arena, &puzzle->text, &exercise, store->error));
    *reply = exercise_json(&exercise, plies);
    json_put(*reply, "id", json_string(puzzle->id));
    json_put(*reply, "rating", json_integer(puzzle->rating));
    json_put(*reply, "homegrown", json_boolean(puzzle->homegrown));
    json_put(*reply, "attempt", json_null());
    return STATUS_OK;
}

Status site_puzzle_next(Store *store, PuzzleWish wish, Difficulty difficulty, bool plies, json_t **reply) {
    bool known = true;
    if (wish.theme) {
        TRY(puzzles_theme_known(store, wish.theme, &known));
    }
    if (!known) {
        return FAIL(store->error, STATUS_MALFORMED, "no_such_theme", "There is no theme \"%s\".", wish.theme);
    }
    Glicko solver;
    TRY(ratings_get(store, wish.user, POOL, &solver));
    Rng rng = rng_from_system();
    wish.rating = (int)solver.rating + ((int)difficulty - DIFFICULTY_NORMAL) * DIFFICULTY_STEP +
                  rng_below(&rng, 2 * RATING_SCATTER + 1) - RATING_SCATTER;
    TRY(site_puzzles_ensure_starters(store));
    Puzzle puzzle;
    TRY(puzzles_pick(store, &wish, &puzzle));
    return describe(store, &puzzle, plies, reply);
}

Status site_puzzle_get(Store *store, UserId user, const char *id, bool plies, json_t **reply) {
    TRY(site_puzzles_ensure_starters(store));
    Puzzle puzzle;
    TRY(puzzles_get(store, id, &puzzle));
    TRY(describe(store, &puzzle, plies, reply));
    return put_attempt(store, user, &puzzle, *reply);
}

Status site_puzzle_daily(Store *store, UserId user, json_t **reply) {
    TRY(site_puzzles_ensure_starters(store));
    Puzzle puzzle;
    TRY(puzzles_daily(store, DAILY_RATING, &puzzle));
    TRY(describe(store, &puzzle, false, reply));
    return put_attempt(store, user, &puzzle, *reply);
}

static Glicko glicko_of(const Puzzle *puzzle) {
    return (Glicko){puzzle->rating, fmax(puzzle->deviation, LEAST_DEVIATION), glicko_initial().volatility};
}

static Status rate_homegrown(Store *store, const Attempt *attempt, Glicko solver) {
    Puzzle puzzle;
    TRY(puzzles_lock(store, attempt->puzzle, &puzzle));
    Glicko after = glicko_update(glicko_of(&puzzle), &(GlickoResult){solver, !attempt->solved}, 1);
    puzzle.rating = (int)lround(after.rating);
    puzzle.deviation = after.deviation;
    return puzzles_set_rating(store, &puzzle);
}

static Status rate(Store *store, const Puzzle *puzzle, Attempt *attempt) {
    Glicko before;
    TRY(ratings_lock(store, attempt->user, POOL, &before));
    Glicko after = glicko_update(before, &(GlickoResult){glicko_of(puzzle), attempt->solved}, 1);
    bool applied = false;
    TRY(ratings_apply(store, attempt->user, POOL, puzzle->id, before, after, &applied));
    attempt->rating_change = applied ? (int)(lround(after.rating) - lround(before.rating)) : 0;
    return puzzle->homegrown ? rate_homegrown(store, attempt, before) : STATUS_OK;
}

static Status score_once(Store *store, const Puzzle *puzzle, Attempt *attempt) {
    bool first = false;
    TRY(attempts_end(store, attempt, &first));
    if (!first) {
        return STATUS_OK;
    }
    if (!attempt->solved || !attempt->hinted) {
        TRY(rate(store, puzzle, attempt));
    }
    TRY(attempts_score(store, attempt));
    return attempt->solved ? STATUS_OK : site_drill_failed_puzzle(store, attempt->user, puzzle);
}

static Status end_attempt(Store *store, UserId user, const Puzzle *puzzle, bool solved) {
    Attempt attempt = {.user = user, .puzzle = puzzle->id, .puzzle_rating = puzzle->rating, .solved = solved};
    TRY(store_begin(store));
    return store_end(store, score_once(store, puzzle, &attempt));
}

typedef struct {
    Puzzle puzzle;
    Exercise exercise;
    Judgement judgement;
} Trial;

/* Tries count wherever they are sent, or a hint could be used to test a move for nothing. */
static Status judge(Store *store, UserId user, const char *id, Tries tries, Trial *trial) {
    TRY(site_puzzles_ensure_starters(store));
    TRY(puzzles_get(store, id, &trial->puzzle));
    TRY(exercise_read(store->arena, &trial->puzzle.text, &trial->exercise, store->error));
    TRY(exercise_judge(&trial->exercise, tries, &trial->judgement, store->error));
    Verdict verdict = trial->judgement.verdict;
    return verdict == VERDICT_CONTINUE ? STATUS_OK
                                       : end_attempt(store, user, &trial->puzzle, verdict == VERDICT_SOLVED);
}

Status site_puzzle_move(Store *store, UserId user, const char *id, Tries tries, bool plies, json_t **reply) {
    Trial trial;
    TRY(judge(store, user, id, tries, &trial));
    *reply = exercise_step_json(&trial.exercise, trial.judgement, plies);
    return put_attempt(store, user, &trial.puzzle, *reply);
}

Status site_puzzle_hint(Store *store, UserId user, const char *id, Tries tries, json_t **reply) {
    Trial trial;
    TRY(judge(store, user, id, tries, &trial));
    *reply = exercise_hint_json(&trial.exercise, trial.judgement);
    return attempts_note_hint(store, user, id);
}

Status site_puzzle_solution(Store *store, UserId user, const char *id, json_t **reply) {
    Trial trial;
    TRY(judge(store, user, id, (Tries){0}, &trial));
    TRY(end_attempt(store, user, &trial.puzzle, false));
    *reply = json_pack("{so}", "solution", exercise_solution_json(&trial.exercise));
    return put_attempt(store, user, &trial.puzzle, *reply);
}

Status site_puzzles_tally(Store *store, UserId user, int64_t since_ms, const char *theme, int *left,
                          int *done) {
    TRY(site_puzzles_ensure_starters(store));
    TRY(puzzles_count_untried(store, &(PuzzleWish){.user = user, .theme = theme}, MOST_COUNTED, left));
    return attempts_count_since(store, user, since_ms, theme, done);
}

Status site_puzzle_record(Store *store, UserId user, json_t **reply) {
    Glicko solver;
    TRY(ratings_get(store, user, POOL, &solver));
    TRY(attempts_record(store, user, solver.rating, reply));
    json_put(*reply, "rating", json_integer(lround(solver.rating)));
    json_put(*reply, "provisional", json_boolean(glicko_provisional(solver)));
    return STATUS_OK;
}

Status site_puzzle_themes(Store *store, json_t **reply) {
    TRY(site_puzzles_ensure_starters(store));
    json_t *themes = NULL;
    TRY(puzzles_themes(store, &themes));
    *reply = json_pack("{so}", "themes", themes);
    return STATUS_OK;
}
