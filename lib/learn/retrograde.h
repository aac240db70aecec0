/* Works out, backwards from the mates, every position of one material in which White wins. A table's entry
 * is one placing of all the men but Black's king, and holds a bit for each square of that king, so 64
 * positions are settled at once. Castling and the fifty-move rule are left out. Other code uses tables.h. */
#pragma once

#include <stddef.h>

#include "lib/chess/bitboard.h"

enum { MAX_PLACED = 4, MATERIAL_KEYS = 1 << 4 * (MAX_PLACED - 1) };

/* White's king comes first. Where both sides have pawns, there is no other man. */
typedef struct {
    Piece pieces[MAX_PLACED];
    Square squares[MAX_PLACED];
    int count;
} Men;

/* Zeroed, it is empty. A table is made when it is first needed, with those that it leads to. */
typedef struct {
    struct Table *by_material[MATERIAL_KEYS];
    size_t bytes;
} Tables;

/* The squares of Black's king with which White wins, when it is `turn`'s move. Where White could take the
 * king, that counts as a win. */
Bitboard retrograde_wins(Tables *tables, Men men, Color turn);
/* Where Black is to move and loses: White's moves until mate, a capture or a promotion. A way that gives up
 * a man counts as longer than any that does not. */
int retrograde_distance(Tables *tables, Men men, Square black_king);
/* Frees them all, and leaves `tables` empty. */
void retrograde_clear(Tables *tables);
