/* A line that our miner found, as a row of the Lichess database. The theme "homegrown" marks it as ours. */
#pragma once

#include "lib/base/arena.h"
#include "lib/puzzles/csv.h"
#include "lib/review/course.h"

/* The id follows from the position, so the same puzzle found twice is one. The rating is an estimate. */
PuzzleRow homegrown_row(Arena *arena, const Course *line);

/* Lines of a file that csv.h reads, without their ends. */
extern const char HOMEGROWN_CSV_HEADER[];
const char *homegrown_csv(Arena *arena, const PuzzleRow *row);
