#include "platform/uci/engine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "lib/base/files.h"
#include "lib/base/macros.h"
#include "lib/base/utf8.h"
#include "lib/review/engine_scale.h"
#include "platform/uci/child.h"
#include "platform/uci/uci.h"

enum {
    STOP_POLL_MS = 5,
    DEFAULT_GRACE_MS = 5000,
    SLOWEST_NODES_PER_MS = 10, /* a small ARM board manages ten times this */
    DEPTH_LIMITED_MS = 120000,
    FIRST_BACK_OFF_MS = 250,
    MAX_DOUBLINGS = 5,
    NS_PER_MS = 1000000,
};

/* One thread and one size of hash everywhere, so that a search limited by nodes has one result. */
static const char GREETING[] = "uci\nsetoption name Threads value 1\nsetoption name Hash value 16\nisready\n";

struct Engine {
    Arena arena;
    EngineOptions options;
    Child child;
    char name[64];
    const char *owed;    /* the reply still due to an exchange that was interrupted */
    int failures;        /* since the last good search */
    bool has_tablebases; /* the child has been given their path */
    Millis retry_at;
    Error last_failure;
    Text commands;
    UciSearch uci;

    _Atomic pid_t pid;
    _Atomic int64_t nodes;
    _Atomic Millis busy_ms;
    atomic_int starts;
};

typedef struct {
    Millis at;
    Millis allowance;
    int64_t first_cpu_ns, last_cpu_ns;
    bool interruptible;
} Deadline;

Engine *engine_create(const EngineOptions *options) {
    Engine *engine = memset(must_realloc(NULL, sizeof *engine), 0, sizeof *engine);
    engine->options = *options;
    engine->options.program = arena_strdup(&engine->arena, options->program);
    engine->options.grace_ms = options->grace_ms > 0 ? options->grace_ms : DEFAULT_GRACE_MS;
    return engine;
}

void engine_free(Engine *engine) {
    if (engine) {
        child_stop(&engine->child);
        text_free(&engine->commands);
        arena_reset(&engine->arena);
        free(engine);
    }
}

static int discard_child(Engine *engine) {
    engine->pid = 0;
    engine->has_tablebases = false;
    engine->owed = NULL;
    return child_stop(&engine->child);
}

/* One failure may be chance, so the second is the first to wait. */
static void back_off(Engine *engine, const Error *cause) {
    discard_child(engine);
    engine->last_failure = *cause;
    if (++engine->failures > 1) {
        engine->retry_at = monotonic_ms() + (FIRST_BACK_OFF_MS << MIN(engine->failures - 2, MAX_DOUBLINGS));
    }
}

static Status report_death(Engine *engine, Error *error) {
    int status = discard_child(engine);
    if (WIFSIGNALED(status)) {
        return FAIL(error, STATUS_INTERNAL, "engine_died", "The engine died of signal %d (%s).",
                    WTERMSIG(status), sigdescr_np(WTERMSIG(status)));
    }
    return FAIL(error, STATUS_INTERNAL, "engine_died", "The engine exited with status %d.",
                WEXITSTATUS(status));
}

static Status send_text(Engine *engine, const char *text, Error *error) {
    return child_send(&engine->child, text) ? STATUS_OK : report_death(engine, error);
}

static Deadline deadline_after(const Engine *engine, Millis work, bool interruptible) {
    Millis allowance = work + engine->options.grace_ms;
    int64_t cpu_ns = child_cpu_ns(&engine->child);
    return (Deadline){monotonic_ms() + allowance, allowance, cpu_ns, cpu_ns, interruptible};
}

/* On a busy machine a child at nice 19 gets a fiftieth of a core. It is late only when it has stopped running
 * or has had its allowance in processor time. */
static bool overdue(const Engine *engine, Deadline *deadline) {
    if (monotonic_ms() < deadline->at) {
        return false;
    }
    int64_t cpu_ns = child_cpu_ns(&engine->child);
    if (cpu_ns <= deadline->last_cpu_ns ||
        (cpu_ns - deadline->first_cpu_ns) / NS_PER_MS > deadline->allowance) {
        return true;
    }
    deadline->last_cpu_ns = cpu_ns;
    deadline->at = monotonic_ms() + engine->options.grace_ms;
    return false;
}

static Status check_stop(const Engine *engine, Error *error) {
    if (engine->options.stop && *engine->options.stop) {
        return FAIL(error, STATUS_INTERRUPTED, "interrupted", "The search was told to stop.");
    }
    return STATUS_OK;
}

static Status next_line(Engine *engine, Deadline *deadline, char **line, Error *error) {
    for (;;) {
        if (deadline->interruptible) {
            TRY(check_stop(engine, error));
        }
        if (overdue(engine, deadline)) {
            return FAIL(error, STATUS_INTERNAL, "engine_hung", "The engine did not answer within %.1f s.",
                        (double)deadline->allowance / 1000);
        }
        switch (child_read_line(&engine->child, STOP_POLL_MS, line)) {
        case CHILD_LINE:
            return STATUS_OK;
        case CHILD_GONE:
            return report_death(engine, error);
        case CHILD_LINE_TOO_LONG:
            return FAIL(error, STATUS_INTERNAL, "engine_nonsense",
                        "The engine wrote a line of over %d bytes.", MAX_CHILD_LINE);
        case CHILD_SILENT:
            break;
        }
    }
}

static Status collect_owed(Engine *engine, bool interruptible, Error *error) {
    static const char NAME_PREFIX[] = "id name ";
    Deadline deadline = deadline_after(engine, 0, interruptible);
    while (engine->owed) {
        char *line;
        TRY(next_line(engine, &deadline, &line, error));
        if (string_starts_with(line, engine->owed)) {
            engine->owed = NULL;
        } else if (string_starts_with(line, NAME_PREFIX)) {
            snprintf(engine->name, sizeof engine->name, "%s", string_trim(line + strlen(NAME_PREFIX)));
            utf8_repair(engine->name);
        }
    }
    return STATUS_OK;
}

static Status start_child(Engine *engine, Error *error) {
    Arena arena = {0};
    const char *path = program_find(&arena, engine->options.program);
    Status status = path ? child_start(&engine->child, path, engine->options.low_priority, error)
                         : FAIL(error, STATUS_UNAVAILABLE, "engine_unavailable",
                                "There is no program \"%s\".", engine->options.program);
    arena_reset(&arena);
    TRY(status);
    engine->pid = engine->child.pid;
    engine->starts++;
    engine->owed = "readyok";
    return send_text(engine, GREETING, error);
}

static Status unavailable(const Engine *engine, Error *error) {
    return FAIL(error, STATUS_UNAVAILABLE, "engine_unavailable", "No engine is running. %s",
                engine->last_failure.message);
}

static Status prepare(Engine *engine, bool interruptible, Error *error) {
    Status status = STATUS_OK;
    if (engine->child.pid != 0) {
        /* A child that was lost between searches is replaced, and no search takes the blame. */
        if (!engine->owed) {
            engine->owed = "readyok";
            status = send_text(engine, "isready\n", error);
        }
        status = status == STATUS_OK ? collect_owed(engine, interruptible, error) : status;
        if (status == STATUS_OK || status == STATUS_INTERRUPTED) {
            return status;
        }
        back_off(engine, error);
    }
    if (monotonic_ms() < engine->retry_at) {
        return unavailable(engine, error);
    }
    status = start_child(engine, error);
    status = status == STATUS_OK ? collect_owed(engine, interruptible, error) : status;
    if (status == STATUS_OK || status == STATUS_INTERRUPTED) {
        return status;
    }
    back_off(engine, error);
    return unavailable(engine, error);
}

Status engine_ready(Engine *engine, Error *error) {
    return prepare(engine, false, error);
}

static Millis time_needed(const Search *search) {
    Millis for_nodes = search->nodes > 0 ? search->nodes / SLOWEST_NODES_PER_MS : DEPTH_LIMITED_MS;
    return search->time_ms > 0 ? search->time_ms : for_nodes;
}

static Status read_result(const Engine *engine, SearchResult *result, Error *error) {
    TRY(uci_result(&engine->uci, result, error));
    for (int i = 0; i < result->line_count && engine_needs_scaling(engine->name); i++) {
        result->lines[i].centipawns = score_scaled(result->lines[i].centipawns, result->nodes);
    }
    return STATUS_OK;
}

/* The child opens the files each time that it is told, so it is told only of a change. */
static Status offer_tablebases(Engine *engine, const char *path, Error *error) {
    bool wanted = path && *path;
    if (wanted == engine->has_tablebases) {
        return STATUS_OK;
    }
    engine->has_tablebases = wanted;
    TRY(send_text(engine, "setoption name SyzygyPath value ", error));
    TRY(send_text(engine, wanted ? path : "<empty>", error));
    return send_text(engine, "\n", error);
}

static Status follow_search(Engine *engine, const Search *search, SearchResult *result, Error *error) {
    Deadline deadline = deadline_after(engine, time_needed(search), true);
    Millis counted_until = monotonic_ms();
    TRY(offer_tablebases(engine, search->tablebases, error));
    TRY(send_text(engine, text_string(&engine->commands), error));
    for (;;) {
        char *line;
        Status status = next_line(engine, &deadline, &line, error);
        Millis now = monotonic_ms();
        engine->busy_ms += now - counted_until;
        counted_until = now;
        TRY(status);
        if (string_starts_with(line, "bestmove")) {
            return read_result(engine, result, error);
        }
        int64_t nodes_before = engine->uci.nodes;
        bool new_depth = string_starts_with(line, "info ") && uci_note_info(&engine->uci, line);
        engine->nodes += engine->uci.nodes - nodes_before;
        if (new_depth && search->on_depth) {
            TRY(read_result(engine, result, error));
            search->on_depth(result, search->context);
        }
        if (new_depth && search->enough_nodes > 0 && engine->uci.nodes >= search->enough_nodes) {
            TRY(read_result(engine, result, error));
            engine->owed = "bestmove";
            return send_text(engine, "stop\n", error);
        }
    }
}

Status engine_search(Engine *engine, const Search *search, SearchResult *result, Error *error) {
    text_clear(&engine->commands);
    TRY(uci_begin(&engine->uci, search, &engine->commands, error));
    TRY(check_stop(engine, error));
    int starts = engine->starts;
    TRY(prepare(engine, true, error));
    if (search->keep_hash && starts > 0 && engine->starts != starts) {
        return FAIL(error, STATUS_INTERNAL, "engine_died", "The engine was lost between two searches. %s",
                    engine->last_failure.message);
    }
    Status status = follow_search(engine, search, result, error);
    if (status == STATUS_OK) {
        engine->failures = 0;
    } else if (status == STATUS_INTERRUPTED) {
        /* Its last words are read before the next search, so that whoever stopped us need not wait for them.
         */
        child_send(&engine->child, "stop\n");
        engine->owed = "bestmove";
    } else {
        back_off(engine, error);
    }
    return status;
}

const char *engine_name(const Engine *engine) {
    return engine->name;
}

EngineStats engine_stats(const Engine *engine) {
    int starts = engine->starts;
    return (EngineStats){engine->pid, engine->nodes, engine->busy_ms, MAX(starts - 1, 0)};
}
