/* What a move loses, in points of win chance, by one search before it and one after. Searches are kept in a
 * file, so that a second run is quick. */
#pragma once

#include <inttypes.h>
#include <stdio.h>

#include "lib/base/json.h"
#include "lib/base/macros.h"
#include "lib/review/win_chance.h"
#include "platform/uci/engine.h"

enum { JUDGING_NODES = 8000 };

typedef struct {
    Engine *engine;
    Arena *arena;
    json_t *known; /* [chance, best] under each position's hash */
    FILE *file;
    Error *error;
} Judge;

typedef struct {
    PositionHash hash;
    float chance; /* for the side to move */
    uint32_t best;
} Judgement;

static inline void judge_remember(Judge *judge, Judgement judgement) {
    Arena *outer = json_use_arena(judge->arena);
    json_put(judge->known, arena_printf(judge->arena, "%" PRIx64, judgement.hash),
             json_pack("[f, i]", (double)judgement.chance, (int)judgement.best));
    json_use_arena(outer);
}

/* The engine must be ready, and the arena be Jansson's. */
static inline Status judge_open(Judge *judge, const char *folder) {
    const char *path =
        arena_printf(judge->arena, "%s/%s at %d", folder, engine_name(judge->engine), JUDGING_NODES);
    judge->known = json_object();
    judge->file = fopen(path, "a+b");
    if (!judge->file) {
        return FAIL(judge->error, STATUS_INTERNAL, "internal", "Cannot open %s.", path);
    }
    for (Judgement judgement; fread(&judgement, sizeof judgement, 1, judge->file) == 1;) {
        judge_remember(judge, judgement);
    }
    return STATUS_OK;
}

static inline Status judge_position(Judge *judge, const Position *position, Judgement *judgement) {
    char key[2 * sizeof position->hash + 1];
    snprintf(key, sizeof key, "%" PRIx64, position->hash);
    const json_t *known = json_object_get(judge->known, key);
    if (known) {
        *judgement = (Judgement){position->hash, (float)json_real_value(json_array_get(known, 0)),
                                 (uint32_t)json_integer_value(json_array_get(known, 1))};
    } else if (!position_can_move(position)) {
        *judgement = (Judgement){position->hash, (float)win_chance(0, position->checkers ? -1 : 0)};
    } else {
        SearchResult result;
        TRY(engine_search(judge->engine, &(Search){position, .nodes = JUDGING_NODES}, &result, judge->error));
        const SearchLine *line = &result.lines[0];
        *judgement =
            (Judgement){position->hash, (float)win_chance(line->centipawns, line->mate), line->moves[0]};
        judge_remember(judge, *judgement);
        fwrite(judgement, sizeof *judgement, 1, judge->file);
    }
    return STATUS_OK;
}

static inline Status judge_move(Judge *judge, const Position *position, Move move, double *loss) {
    Judgement before, after;
    TRY(judge_position(judge, position, &before));
    *loss = 0;
    if (move != before.best) {
        Position next = *position;
        position_play(&next, move);
        TRY(judge_position(judge, &next, &after));
        *loss = MAX(before.chance - (100 - after.chance), 0);
    }
    return STATUS_OK;
}
