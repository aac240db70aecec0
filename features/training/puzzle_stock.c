#include "features/training/puzzle_stock.h"

#include <stdatomic.h>
#include <zlib.h>

#include "lib/base/config.h"
#include "lib/base/files.h"
#include "lib/base/log.h"
#include "lib/chess/fen.h"

enum { BATCH_ROWS = 4000, UNSTATED_DEVIATION = 150, MAX_STARTER_BYTES = 1 << 24 };

static json_t *row_to_store(Arena *arena, const PuzzleRow *row) {
    char fen[FEN_SIZE];
    return json_pack("{ss si si ss ss ss ss}", "id", row->id, "rating", row->rating, "deviation",
                     row->rating_deviation ? row->rating_deviation : UNSTATED_DEVIATION, "fen",
                     fen_write(&row->position, fen), "moves",
                     line_text(arena, &row->position, row->moves, row->move_count), "themes", row->themes,
                     "game_url", row->game_url);
}

Status site_puzzles_load_batch(Store *store, PuzzleCsv *csv, ProblemSink problems, PuzzleTally *tally,
                               Error *fault) {
    json_t *rows = json_array();
    *fault = (Error){STATUS_OK};
    for (int count = 0; count < BATCH_ROWS && !tally->ended;) {
        PuzzleRow row;
        Error problem;
        PuzzleRead read = puzzle_csv_next(csv, &row, &problem);
        tally->ended = read == PUZZLE_READ_END || read == PUZZLE_READ_FAILED;
        if (read == PUZZLE_READ_FAILED) {
            *fault = problem;
        }
        if (tally->ended || row.line <= tally->last_line) {
            continue;
        }
        count++;
        tally->last_line = row.line;
        if (read == PUZZLE_READ_ROW) {
            tally->imported++;
            json_push(rows, row_to_store(store->arena, &row));
        } else {
            tally->rejected++;
            problems.tell(problem.message, problems.context);
        }
    }
    TRY(puzzles_put(store, rows, &tally->stored));
    return tally->ended && tally->stored.added > 0 ? puzzles_analyse(store) : STATUS_OK;
}

json_t *puzzle_tally_json(const PuzzleTally *tally) {
    return json_pack("{sI sI sI sI}", "imported", (json_int_t)tally->imported, "added",
                     (json_int_t)tally->stored.added, "updated", (json_int_t)tally->stored.changed,
                     "rejected", (json_int_t)tally->rejected);
}

Status site_puzzles_add(Store *store, const PuzzleRow *rows, int count) {
    json_t *list = json_array();
    for (int index = 0; index < count; index++) {
        json_push(list, row_to_store(store->arena, &rows[index]));
    }
    return puzzles_put(store, list, &(PuzzlesStored){0});
}

static void log_problem(const char *problem, void *path) {
    log_warning("%s: %s", (const char *)path, problem);
}

static Status load_starters(Store *store, char *path, int64_t edition) {
    bool first = false;
    TRY(puzzles_note_edition(store, edition, &first));
    if (!first) {
        return STATUS_OK;
    }
    PuzzleCsv *csv = NULL;
    TRY(puzzle_csv_open_file(store->arena, path, UTF_8, PUZZLE_COLUMNS_ALL, &csv, store->error));
    Error fault = {STATUS_OK};
    for (PuzzleTally tally = {0}; !tally.ended;) {
        TRY(site_puzzles_load_batch(store, csv, (ProblemSink){log_problem, path}, &tally, &fault));
    }
    if (fault.status != STATUS_OK) {
        *store->error = fault;
    }
    return fault.status;
}

static Status edition_of(Store *store, const char *path, int64_t *edition) {
    static _Atomic int64_t known = -1;
    if (known < 0) {
        Text *content = text_in(store->arena);
        TRY(file_read(path, MAX_STARTER_BYTES, content, store->error));
        known = (int64_t)crc32_z(0, (const Bytef *)content->bytes, content->length);
    }
    *edition = known;
    return STATUS_OK;
}

Status site_puzzles_ensure_starters(Store *store) {
    char *path = arena_printf(store->arena, "%s/data/puzzles.csv", config()->share_dir);
    int64_t edition = 0;
    bool loaded = false;
    TRY(edition_of(store, path, &edition));
    TRY(puzzles_have_edition(store, edition, &loaded));
    if (loaded) {
        return STATUS_OK;
    }
    TRY(store_begin(store));
    return store_end(store, load_starters(store, path, edition));
}
