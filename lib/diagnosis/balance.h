/* How the material stood through a game, which is what can be known of it with no engine. */
#pragma once

#include "lib/diagnosis/own_game.h"
#include "lib/review/review.h"

/* Of a longer game, only so many plies are read. */
enum { MAX_BALANCE_PLIES = 600 };

typedef struct {
    int ply_count;
    /* The player's, in pawns, before each ply. The last allows for the best capture that was left to make. */
    int lead[MAX_BALANCE_PLIES + 1];
    bool in_check[MAX_BALANCE_PLIES];
    Role captured[MAX_BALANCE_PLIES];
    /* A phase that never began starts at `ply_count`, as does the entry after the last. */
    int phase_start[PHASE_COUNT + 1];
} Balance;

void balance_of(const OwnGame *game, Balance *balance);
/* The lead that lasts from a ply until exchanges have had time to end: the one nearest 0. */
int balance_firm_lead(const Balance *balance, int ply);
/* The first ply from which the player (`sign` 1) or the opponent (-1) kept a lead of `pawns`, for three moves
 * or until they won; else -1. */
int balance_first_lead(const Balance *balance, const OwnGame *game, int sign, int pawns);
/* The points that the player's move cost by giving up a piece for too little; 0 when it did not. */
double balance_piece_lost(const Balance *balance, const OwnGame *game, int ply);
/* The points to expect with a lead of so many pawns. */
double points_for_lead(int pawns);
