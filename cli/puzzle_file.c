#include "cli/puzzle_file.h"

#include <stdio.h>

Status puzzle_file_print(Invocation *invocation, void (*print)(const PuzzleRow *row)) {
    Error *error = invocation->error;
    PuzzleCsv *csv;
    TRY(puzzle_csv_open_file(invocation->arena, invocation->operands[0],
                             option_text(invocation, "encoding", NULL), PUZZLE_COLUMNS_PLAY, &csv, error));

    long refused = 0;
    PuzzleRow row;
    for (PuzzleRead read; (read = puzzle_csv_next(csv, &row, error)) != PUZZLE_READ_END;) {
        if (read == PUZZLE_READ_FAILED) {
            return error->status;
        }
        if (read == PUZZLE_READ_ROW) {
            print(&row);
        } else {
            fprintf(stderr, "%s\n", error->message);
            refused++;
        }
    }
    if (refused > 0) {
        return FAIL(error, STATUS_MALFORMED, "rows_refused", "%ld %s refused.", refused,
                    refused == 1 ? "row was" : "rows were");
    }
    return STATUS_OK;
}
