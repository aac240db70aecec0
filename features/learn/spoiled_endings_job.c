/* Looks for the move with which the job's user turned a won ending into less, or a tenable one into a loss,
 * in the game that is its subject. The referee who will judge the tries must be sure of both positions. */
#include "features/games/games.h"
#include "features/learn/referee.h"
#include "features/learn/spoiled_store.h"
#include "lib/base/config.h"
#include "lib/chess/fen.h"
#include "platform/queue/job.h"

enum { MOST_MEN = 14, MOST_EXAMINED = 3 };

/* `line` ends with the error. `goal` is left alone unless it spoiled one. */
static Status examine(const Referee *referee, const Replay *line, Goal *goal) {
    Replay before = *line;
    replay_truncate(&before, 0);
    for (Goal tried = GOAL_WIN; tried < GOAL_COUNT && *goal == GOAL_COUNT; tried++) {
        Color attacker = playout_attacker(line, tried);
        Prospect wanted = tried == GOAL_WIN ? PROSPECT_WINS : PROSPECT_NO_WIN, was, became;
        TRY(referee_prospect(referee, &before, attacker, &was));
        if (was == wanted) {
            TRY(referee_prospect(referee, line, attacker, &became));
            *goal = became != wanted && became != PROSPECT_UNCLEAR ? tried : GOAL_COUNT;
        }
    }
    return STATUS_OK;
}

static Status finish(const JobRun *run, const Spoiled *spoiled) {
    TRY(jobs_finish(run->store, run->job));
    return spoiled_add(run->store, spoiled);
}

static Status look(const JobRun *run) {
    Store *store = run->store;
    Referee referee = {run->engine, config()->syzygy_path, store->error};
    Game game;
    int64_t *plies = NULL;
    int count = 0, examined = 0;
    TRY(games_load(store, run->job->subject, &game));
    TRY(spoiled_candidates(store, run->job->user, game.id, &plies, &count));
    for (int index = 0; index < count && examined < MOST_EXAMINED; index++) {
        int ply = (int)plies[index];
        Replay line = game.replay;
        replay_truncate(&line, ply);
        Position start = line.current.boards[0];
        if (ply >= game.replay.ply_count || start.castling_rooks ||
            bitboard_count(start.by_role[NO_ROLE]) > MOST_MEN) {
            continue;
        }
        examined++;
        start.chess960 = false;
        start.halfmove_clock = 0;
        VariantState state = variant_state_of(&start);
        char san[SAN_SIZE], fen[FEN_SIZE];
        Spoiled spoiled = {
            run->job->user,         game.id,   ply, san_write(&start, game.replay.moves[ply], san),
            fen_write(&start, fen), GOAL_COUNT};
        replay_start(&line, store->arena, &STANDARD_VARIANT, &state);
        replay_push(&line, game.replay.moves[ply]);
        TRY(examine(&referee, &line, &spoiled.goal));
        if (spoiled.goal != GOAL_COUNT) {
            TRY(store_begin(store));
            return store_end(store, finish(run, &spoiled));
        }
    }
    return STATUS_OK;
}

/* A game or a player that was deleted meanwhile leaves nothing to do. */
static Status run_job(const JobRun *run) {
    Status status = look(run);
    return status == STATUS_NOT_FOUND ? STATUS_OK : status;
}

const JobKind spoiled_endings_job = {.run = run_job};
