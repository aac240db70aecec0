/* puzzle_traits FILE: prints a line for each puzzle of a Lichess CSV, with its id, rating, deviation and
 * traits, for puzzle_ratings.py to fit. */
#include <stdio.h>

#include "lib/puzzles/csv.h"
#include "lib/puzzles/traits.h"

static Status print_traits(Arena *arena, const char *path, Error *error) {
    PuzzleCsv *csv;
    TRY(puzzle_csv_open_file(arena, path, NULL, PUZZLE_COLUMNS_ALL, &csv, error));
    Course *line = ARENA_NEW(arena, Course, 1);
    PuzzleRow row;
    PuzzleRead read;
    while ((read = puzzle_csv_next(csv, &row, error)) == PUZZLE_READ_ROW) {
        puzzle_row_line(&row, line);
        Traits traits;
        traits_measure(line, &traits);
        printf("%s %d %d", row.id, row.rating, row.rating_deviation);
        for (int index = 0; index < traits.count; index++) {
            printf(" %.4g", traits.values[index]);
        }
        putchar('\n');
    }
    return read == PUZZLE_READ_END ? STATUS_OK : error->status;
}

int main(int count, char **words) {
    Arena arena = {0};
    Error error;
    if (count != 2 || print_traits(&arena, words[1], &error) != STATUS_OK) {
        fprintf(stderr, "%s\n", count != 2 ? "Usage: puzzle_traits FILE" : error.message);
        return 1;
    }
    return 0;
}
