/* What the fields of a puzzle file mean, and the damage that spreadsheets do to them. For csv.c. */
#pragma once

#include "lib/puzzles/csv.h"
#include "lib/puzzles/csv_record.h"

/* In the order of the Lichess database. */
typedef enum {
    COLUMN_ID,
    COLUMN_FEN,
    COLUMN_MOVES,
    COLUMN_RATING,
    COLUMN_DEVIATION,
    COLUMN_POPULARITY,
    COLUMN_PLAYS,
    COLUMN_THEMES,
    COLUMN_GAME_URL,
    COLUMN_OPENING_TAGS,
    COLUMN_COUNT,
} PuzzleColumn;

extern const char *const PUZZLE_COLUMN_NAMES[COLUMN_COUNT];

typedef struct {
    int field_of[COLUMN_COUNT]; /* -1 for a column that the file lacks */
    PuzzleColumns wanted;
    bool lichess_ids; /* its ids are five letters and digits, so that a shorter number has lost its zeros */
} PuzzleLayout;

/* The column that a header's field names, whatever its case and spacing; or -1. */
int puzzle_column_named(const char *name);
/* Whether no spreadsheet would take this id of Lichess's form for a number. */
bool puzzle_id_is_lichess_text(const char *id);
/* Fills all of `row` but its line. Its strings are kept in `record`, or in `padded_id`. */
Status puzzle_row_parse(const PuzzleLayout *layout, CsvRecord *record,
                        char padded_id[MAX_PUZZLE_ID_LENGTH + 1], PuzzleRow *row, Error *error);
