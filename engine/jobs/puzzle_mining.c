/* Mines one reviewed game for puzzles, then queues itself behind other bulk work, until no game is left. */
#include "engine/job.h"
#include "engine/training/miner.h"
#include "lib/puzzles/homegrown.h"
#include "lib/site/puzzle_admin.h"
#include "lib/site/puzzle_stock.h"
#include "lib/site/reviews.h"

static double white_chance(const json_t *evaluation) {
    return json_number_value(json_object_get(evaluation, "win"));
}

static Status dig(const JobRun *run, GameId id, Finds *finds) {
    Store *store = run->store;
    Game game;
    TRY(games_load(store, id, &game));
    json_t *review = NULL;
    TRY(site_review_stored(store, id, &review));
    const json_t *reviewed = json_object_get(review, "moves");
    int count = (int)json_array_size(reviewed);
    double *chances = ARENA_NEW(store->arena, double, count + 1);
    chances[0] = white_chance(json_object_get(review, "start"));
    for (int ply = 0; ply < count; ply++) {
        chances[ply + 1] = white_chance(json_object_get(json_array_get(reviewed, (size_t)ply), "score"));
    }
    MinedGame mined = {&game.replay.start.boards[0], game.replay.moves, count, chances};
    return miner_dig(run->engine, &mined, finds, store->error);
}

static Status keep(const JobRun *run, GameId id, const Finds *finds) {
    Store *store = run->store;
    TRY(jobs_finish(store, run->job));
    PuzzleRow rows[MAX_FINDS];
    for (int index = 0; index < finds->count; index++) {
        rows[index] = homegrown_row(store->arena, &finds->lines[index]);
    }
    TRY(site_puzzles_add(store, rows, finds->count));
    TRY(puzzles_mark_mined(store, id));
    return site_puzzle_mining_set(store, true);
}

static Status mine_next(const JobRun *run) {
    GameId id = 0;
    TRY(puzzles_next_unmined(run->store, &id));
    if (id == 0) {
        return STATUS_OK;
    }
    Finds *finds = ARENA_NEW(run->store->arena, Finds, 1);
    Status status = dig(run, id, finds);
    TRY(status == STATUS_NOT_FOUND ? STATUS_OK : status); /* deleted meanwhile */
    TRY(store_begin(run->store));
    return store_end(run->store, keep(run, id, finds));
}

const JobKind puzzle_mining_job = {.run = mine_next};
