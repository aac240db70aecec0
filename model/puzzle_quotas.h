/* What the stock of puzzles is to hold, and how much of that it has. A zeroed Stock is empty. */
#pragma once

#include <stdio.h>

#include "lib/puzzles/endings.h"
#include "lib/review/course.h"
#include "lib/review/motifs.h"

enum { BAND_COUNT = 9 };

typedef struct {
    int total, endgames;
    int bands[BAND_COUNT];
    int motifs[MOTIF_COUNT];
    int endings[ENDING_KIND_COUNT]; /* of more than one move */
} Stock;

void stock_add(Stock *stock, const Course *line, int rating);
void stock_report(const Stock *stock, FILE *file);

bool stock_lacks_ending(const Stock *stock, const Position *position);
/* NO_ENDING_KIND when it lacks none. */
EndingKind stock_scarcest_ending(const Stock *stock);
/* Whether it lacks one of the line's motifs, or its kind of ending. */
bool stock_lacks_kind(const Stock *stock, const Course *line);
bool stock_lacks_rating(const Stock *stock, int rating);
/* Puzzles of one move would fill the low ratings alone, and endgames all the others. */
bool stock_has_too_many_like(const Stock *stock, const Course *line);
