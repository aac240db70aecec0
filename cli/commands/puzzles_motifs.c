#include <stdio.h>

#include "cli/puzzle_file.h"
#include "lib/review/motifs.h"

static void print_motifs(const PuzzleRow *row) {
    MotifSet found = motifs_of_puzzle(&row->position, row->moves, row->move_count);
    const char *separator = "";
    printf("{\"id\":\"%s\",\"motifs\":[", row->id);
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (motif_set_has(found, motif)) {
            printf("%s\"%s\"", separator, MOTIF_NAMES[motif]);
            separator = ",";
        }
    }
    puts("]}");
}

static Status run(Invocation *invocation) {
    return puzzle_file_print(invocation, print_motifs);
}

const Command puzzles_motifs_command = {
    .name = "puzzles motifs",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Name the motifs of each puzzle in a Lichess CSV, from its FEN and moves alone",
    .options = {{"encoding", "NAME", "the file's, such as windows-1251"}},
    .run = run,
};
