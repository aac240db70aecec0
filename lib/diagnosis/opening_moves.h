/* The very move of the opening that keeps costing. Games are given the newest first, and each function is
 * false when there is no such move. */
#pragma once

#include "lib/base/arena.h"
#include "lib/diagnosis/record.h"

typedef struct {
    struct OpeningPlay *plays;
    int play_count;
    const OwnGame *games;
    int game_count;
} OpeningMoves;

OpeningMoves opening_moves_of(Arena *arena, const OwnGame *games, int count);
/* The move after which the player scores worst, against the ratings and against their other games, by more
 * than the worst of so many moves would by luck. Its chances and events are half points. */
bool opening_worst_line(Arena *arena, const OpeningMoves *moves, Record *record);
/* The costliest move that a review called an error and that the player still makes. Its chances are the games
 * that reached the position, reviewed or not. */
bool opening_repeated_error(Arena *arena, const OpeningMoves *moves, Record *record);
