/* Reads the Lichess puzzle database row by row, in constant memory: plain or compressed, with or without its
 * header, and as a spreadsheet saves it again (BOM, CRLF, UTF-16, semicolons or tabs, quotes, columns moved
 * or added, title and empty rows). Every row that it hands over has a valid position and legal moves. */
#pragma once

#include "lib/base/status.h"
#include "lib/pgn/decoder.h"
#include "lib/review/course.h"

enum { MAX_PUZZLE_PLIES = 64, MAX_PUZZLE_ID_LENGTH = 32 };

/* The strings are valid UTF-8, never NULL, and last until the next row is read. */
typedef struct {
    int64_t line; /* in the file, from 1 */
    const char *id;
    Position position; /* before the opponent's move, which is moves[0] */
    Move moves[MAX_PUZZLE_PLIES];
    int move_count; /* at least 2 */

    /* These are read only with PUZZLE_COLUMNS_ALL. Rating is required; the others are 0 or empty when absent.
     */
    int rating, rating_deviation, popularity, plays;
    const char *themes; /* separated by single spaces */
    const char *game_url;
    const char *opening_tags;
} PuzzleRow;

static inline void puzzle_row_line(const PuzzleRow *row, Course *line) {
    course_start(line, &row->position);
    course_extend(line, row->moves, row->move_count);
}

typedef enum {
    PUZZLE_COLUMNS_PLAY, /* PuzzleId, FEN and Moves; the rest is not looked at */
    PUZZLE_COLUMNS_ALL,
} PuzzleColumns;

typedef enum {
    PUZZLE_READ_ROW,
    PUZZLE_READ_BAD_ROW, /* `error` names the line and the cause; reading may go on */
    PUZZLE_READ_END,
    PUZZLE_READ_FAILED, /* `error` says why the file cannot be read any further */
} PuzzleRead;

typedef struct PuzzleCsv PuzzleCsv;

/* The reader lives in the arena, and decoder.h says how `source` may be packed and encoded. Opening finds the
 * columns, and fails with a code that begins "puzzle_" when the file holds no puzzles or lacks a column that
 * is needed. */
Status puzzle_csv_open(Arena *arena, Source source, const char *encoding, PuzzleColumns columns,
                       PuzzleCsv **opened, Error *error);
Status puzzle_csv_open_file(Arena *arena, const char *path, const char *encoding, PuzzleColumns columns,
                            PuzzleCsv **csv, Error *error);
/* After a bad row, only `row->line` is set. */
PuzzleRead puzzle_csv_next(PuzzleCsv *csv, PuzzleRow *row, Error *error);
