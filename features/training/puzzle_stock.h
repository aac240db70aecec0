/* Putting puzzles into the stock: from a file in batches, from the miner, and the starter set. */
#pragma once

#include "features/training/puzzles_store.h"
#include "lib/puzzles/csv.h"

typedef struct {
    int64_t imported; /* good rows, whether they were new, changed or neither */
    PuzzlesStored stored;
    int64_t rejected;
    int64_t last_line; /* rows up to this line are passed over, which resumes a load */
    bool ended;
} PuzzleTally;

/* Receives the sentence that says which line was refused and why. */
typedef struct {
    void (*tell)(const char *problem, void *context);
    void *context;
} ProblemSink;

/* Stores the next few thousand rows. Reset the store between batches, and the memory needed is constant. When
 * the file cannot be read to its end, the good rows before the fault are stored, and `fault` gets the cause;
 * otherwise its status is STATUS_OK. */
Status site_puzzles_load_batch(Store *store, PuzzleCsv *csv, ProblemSink problems, PuzzleTally *tally,
                               Error *fault);
/* The counts of the API's PuzzleLoadReport. */
json_t *puzzle_tally_json(const PuzzleTally *tally);

Status site_puzzles_add(Store *store, const PuzzleRow *rows, int count);
/* Loads data/puzzles.csv, unless the site has loaded this edition of it. Call it before reading the stock: it
 * is cheap to ask, and so no start of the site waits for the load. */
Status site_puzzles_ensure_starters(Store *store);
