#include <stdio.h>

#include "cli/puzzle_file.h"
#include "lib/puzzles/difficulty.h"

static void print_rating(const PuzzleRow *row) {
    Course line;
    puzzle_row_line(row, &line);
    printf("{\"id\":\"%s\",\"rating\":%d}\n", row->id, difficulty_estimate(&line));
}

static Status run(Invocation *invocation) {
    return puzzle_file_print(invocation, print_rating);
}

const Command puzzles_rate_command = {
    .name = "puzzles rate",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Estimate the rating of each puzzle in a Lichess CSV, from its FEN and moves alone",
    .options = {{"encoding", "NAME", "the file's, such as windows-1251"}},
    .run = run,
};
