/* One Stockfish child, spoken to in UCI by one thread. The child is started when first needed and again after
 * it dies or overruns a deadline, with a back-off that doubles while it keeps failing. It never outlives the
 * thread that started it. A deadline is put off while the child is merely short of processor time. */
#pragma once

#include <stdatomic.h>
#include <sys/types.h>

#include "lib/base/status.h"
#include "lib/base/timing.h"
#include "lib/chess/position.h"

typedef struct Engine Engine;

enum { MAX_SEARCH_LINES = 64, MAX_LINE_PLIES = 24 };

/* Scores are for the side to move, and on one scale whichever Stockfish gave them; see
 * lib/review/engine_scale.h. */
typedef struct {
    Centipawns centipawns; /* 0 when there is a mate */
    int mate;              /* moves until mate, negative when being mated, else 0 */
    int depth;
    Move moves[MAX_LINE_PLIES]; /* checked to be legal; at least one */
    int length;
} SearchLine;

typedef struct {
    SearchLine lines[MAX_SEARCH_LINES]; /* best first */
    int line_count;
    int64_t nodes;
} SearchResult;

typedef struct {
    /* The engine gets the game's moves, so that it sees repetitions. The last position must have a legal
     * move. */
    const Position *start;
    const Move *moves;
    int move_count;

    int lines;            /* MultiPV; 0 means 1 */
    const MoveList *only; /* when set, the root moves to consider */
    int64_t nodes;        /* the search ends at the first of these limits that is not 0 */
    int depth;
    Millis time_ms;
    /* When not 0, it also ends with the first whole depth past so many nodes, and the result is that depth's.
     * What it leaves in the hash then depends on timing. */
    int64_t enough_nodes;
    bool keep_hash; /* otherwise the hash is cleared first, and the result depends on nothing earlier */
    /* Folders of Syzygy files. NULL or empty in any search that must be the same on every host. */
    const char *tablebases;

    /* When set, called each time that all lines have reached a new depth. */
    void (*on_depth)(const SearchResult *so_far, void *context);
    void *context;
} Search;

typedef struct {
    const char *program;     /* a name for program_find, or a path */
    bool low_priority;       /* the child runs at nice 19 */
    const atomic_bool *stop; /* when set and true, the search in hand ends within a few milliseconds */
    Millis grace_ms;         /* allowed for starting, and beyond a search's limits; 0 means 5 s */
} EngineOptions;

/* Figures that any thread may read while the engine works. */
typedef struct {
    pid_t pid; /* 0 when no child is running */
    int64_t nodes;
    Millis busy_ms;
    int restarts;
} EngineStats;

Engine *engine_create(const EngineOptions *options);
void engine_free(Engine *engine);

/* Makes sure that a child is running and answers. STATUS_UNAVAILABLE when none can be started, or while the
 * back-off lasts; it does not wait for that. */
Status engine_ready(Engine *engine, Error *error);
/* Sets every option afresh, then searches under a deadline that follows from the limits. STATUS_INTERRUPTED
 * when told to stop, STATUS_UNAVAILABLE as engine_ready, and STATUS_INTERNAL when the child dies, hangs or
 * talks nonsense during the search. */
Status engine_search(Engine *engine, const Search *search, SearchResult *result, Error *error);

/* "Stockfish 15.1"; empty until a child has started. For the engine's own thread. */
const char *engine_name(const Engine *engine);
EngineStats engine_stats(const Engine *engine);
