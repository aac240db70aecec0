#include "features/reviews/chunk_search.h"

#include <pthread.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/review/finding.h"
#include "lib/review/lessons.h"
#include "lib/review/material.h"
#include "lib/review/peers.h"
#include "platform/uci/prediction.h"

typedef struct {
    ScoreTrail trail;
    SearchLine last_whole; /* of the last depth that was finished */
} Depths;

static void note_depth(const SearchResult *so_far, void *context) {
    Depths *depths = context;
    trail_add(&depths->trail, so_far->nodes, so_far->lines[0].centipawns, so_far->lines[0].mate);
    depths->last_whole = so_far->lines[0];
}

static Status find_line(Engine *engine, Search search, Probe probe, Finding *finding, Error *error) {
    Depths depths = {0};
    search.on_depth = note_depth;
    search.context = &depths;
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    SearchLine line = result.lines[0];
    /* A score wants the engine's newest word, and an explanation a whole line. */
    if (probe.scope >= SCOPE_THREAT && line.mate == 0 && depths.last_whole.length > line.length) {
        line = depths.last_whole;
    }
    note_depth(&result, &depths);
    *finding = (Finding){.probe = probe,
                         .nodes = (int)result.nodes,
                         .centipawns = line.centipawns,
                         .mate = line.mate,
                         .length = MIN(line.length, MAX_FINDING_PLIES)};
    memcpy(finding->line, line.moves, sizeof(Move) * (size_t)finding->length);
    finding_steady(finding, &depths.trail);
    return STATUS_OK;
}

static Status find_peers(Engine *engine, const ReviewGame *game, Probe probe, Finding *finding,
                         Error *error) {
    Situation situation = peers_situation(game, probe.ply);
    Prediction prediction;
    TRY(predict_move(engine, &situation, &prediction, error));
    *finding = peers_finding(game, probe, &prediction.chances, &prediction.calculation);
    return STATUS_OK;
}

static Status probe_search(Engine *engine, const ReviewGame *game, const Chunk *chunk, int index,
                           Finding *finding, Error *error) {
    Probe probe = chunk->probes[index];
    if (probe.scope == SCOPE_PEERS) {
        return find_peers(engine, game, probe, finding, error);
    }
    if (probe.scope == SCOPE_THREAT || probe.scope == SCOPE_AIM) {
        Position passed = lessons_passed(game, probe);
        return find_line(engine, (Search){.start = &passed, .nodes = probe.nodes}, probe, finding, error);
    }
    MoveList scope = {.moves = {probe.best}, .count = 1};
    if (probe.scope != SCOPE_SEQUEL) {
        moves_in_scope(game, probe.ply, probe.scope, &scope);
    }
    int first = game->played_on[probe.ply] ? probe.ply : 0;
    bool shares_hash = chunk->keeps_hash && !probe_is_shared(probe);
    NodeLimits limits = probe_limits(probe, shares_hash);
    Search search = {.start = game->positions + first,
                     .moves = game->moves + first,
                     .move_count = probe.ply - first,
                     .only = probe.scope == SCOPE_ALL ? NULL : &scope,
                     .nodes = limits.most,
                     .enough_nodes = limits.enough,
                     .keep_hash = shares_hash && index > 0};
    return find_line(engine, search, probe, finding, error);
}

Status chunk_search(Engine *engine, const ReviewGame *game, const Chunk *chunk, Finding *findings,
                    Error *error) {
    for (int i = 0; i < chunk->count; i++) {
        if (findings[i].length == 0) {
            TRY(probe_search(engine, game, chunk, i, &findings[i], error));
        }
    }
    return STATUS_OK;
}

typedef struct {
    const ReviewGame *game;
    Round round;
    Finding *findings; /* MAX_CHUNK_PROBES for each chunk */
    atomic_int next_chunk;
} SharedRound;

typedef struct {
    SharedRound *shared;
    Engine *engine;
    pthread_t thread;
    bool threaded;
    Status status;
    Error error;
} Searcher;

static void *take_chunks(void *argument) {
    Searcher *searcher = argument;
    SharedRound *shared = searcher->shared;
    int index;
    while (searcher->status == STATUS_OK && (index = shared->next_chunk++) < shared->round.chunk_count) {
        searcher->status = chunk_search(searcher->engine, shared->game, &shared->round.chunks[index],
                                        shared->findings + index * MAX_CHUNK_PROBES, &searcher->error);
    }
    return NULL;
}

static Status search_round(Engine *const *engines, int engine_count, Arena *arena, SharedRound *shared,
                           Error *error) {
    Searcher *searchers = ARENA_NEW(arena, Searcher, engine_count);
    for (int i = 0; i < engine_count; i++) {
        searchers[i] = (Searcher){.shared = shared, .engine = engines[i]};
        /* A thread that cannot be made only leaves its share to the others. */
        searchers[i].threaded =
            i > 0 && pthread_create(&searchers[i].thread, NULL, take_chunks, &searchers[i]) == 0;
    }
    take_chunks(&searchers[0]);
    Status status = STATUS_OK;
    for (int i = 0; i < engine_count; i++) {
        if (searchers[i].threaded) {
            pthread_join(searchers[i].thread, NULL);
        }
        if (searchers[i].status != STATUS_OK) {
            status = searchers[i].status;
            *error = searchers[i].error;
        }
    }
    return status;
}

Status review_search(Engine *const *engines, int engine_count, Arena *arena, const ReviewGame *game,
                     Effort effort, Findings *findings, Error *error) {
    Round round = {.number = -1};
    while ((round = schedule_next(arena, game, effort, findings, round.number)).chunk_count > 0) {
        SharedRound shared = {game, round, ARENA_NEW(arena, Finding, round.chunk_count * MAX_CHUNK_PROBES)};
        TRY(search_round(engines, engine_count, arena, &shared, error));
        for (int chunk = 0; chunk < round.chunk_count; chunk++) {
            for (int i = 0; i < round.chunks[chunk].count; i++) {
                findings_add(arena, findings, &shared.findings[chunk * MAX_CHUNK_PROBES + i]);
            }
        }
    }
    return STATUS_OK;
}
