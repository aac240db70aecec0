#include "lib/chess/bitboard.h"

#include <stdlib.h>

SquareMasks square_masks[64];
uint8_t rank_reach[64][8];
static char square_names[64][3];

const char *square_name(Square square) {
    return square_names[square];
}

static void add_target(SquareMasks *masks, int files, int ranks, Bitboard target) {
    masks->pawn[WHITE] |= abs(files) == 1 && ranks == 1 ? target : 0;
    masks->pawn[BLACK] |= abs(files) == 1 && ranks == -1 ? target : 0;
    masks->knight |= abs(files * ranks) == 2 ? target : 0;
    masks->king |= abs(files) <= 1 && abs(ranks) <= 1 ? target : 0;
    masks->file |= files == 0 ? target : 0;
    masks->rank |= ranks == 0 ? target : 0;
    masks->diagonal |= files == ranks ? target : 0;
    masks->antidiagonal |= files == -ranks ? target : 0;
}

static uint8_t reach_along_rank(int occupied, int from_file) {
    int reach = 0;
    for (int step = -1; step <= 1; step += 2) {
        for (int file = from_file + step; file >= 0 && file < 8; file += step) {
            reach |= 1 << file;
            if (occupied >> file & 1) {
                break;
            }
        }
    }
    return (uint8_t)reach;
}

__attribute__((constructor(BITBOARD_TABLES_READY - 1))) static void fill_tables(void) {
    for (Square from = 0; from < 64; from++) {
        square_names[from][0] = (char)('a' + square_file(from));
        square_names[from][1] = (char)('1' + square_rank(from));
        for (Square to = 0; to < 64; to++) {
            if (to != from) {
                add_target(&square_masks[from], square_file(to) - square_file(from),
                           square_rank(to) - square_rank(from), square_bit(to));
            }
        }
    }
    for (int inner = 0; inner < 64; inner++) {
        for (int file = 0; file < 8; file++) {
            rank_reach[inner][file] = reach_along_rank(inner << 1, file);
        }
    }
}
