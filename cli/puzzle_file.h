/* For the commands that print something about each puzzle of a Lichess CSV. */
#pragma once

#include "cli/command.h"
#include "lib/puzzles/csv.h"

/* Reads the first operand, in the option "encoding". A bad row is reported, and fails the command at the end.
 * A row's id holds nothing that JSON would have to escape. */
Status puzzle_file_print(Invocation *invocation, void (*print)(const PuzzleRow *row));
