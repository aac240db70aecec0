#include "lib/learn/tour.h"

#include <stdio.h>
#include <string.h>

enum { WORD = 4, MAX_STATES = 64 << MAX_TOUR_TARGETS };

Tour tour_read(const char *layout) {
    static const char LETTERS[] = "*PNBRQK..pnbrqk";
    Tour tour = {.walker = square_make(layout[1] - 'a', layout[2] - '1')};
    for (size_t at = 0; at < strlen(layout); at += WORD) {
        Square square = square_make(layout[at + 1] - 'a', layout[at + 2] - '1');
        Piece piece = (Piece)(strchr(LETTERS, layout[at]) - LETTERS);
        tour.board[square] = piece;
        tour.targets |= piece == NO_PIECE || piece_color(piece) == BLACK ? square_bit(square) : 0;
    }
    return tour;
}

static Bitboard men_of(const Tour *tour, Color color) {
    Bitboard men = 0;
    for (Square square = 0; square < 64; square++) {
        men |= tour->board[square] && piece_color(tour->board[square]) == color ? square_bit(square) : 0;
    }
    return men;
}

static Bitboard reach(Piece piece, Square from, Bitboard white, Bitboard black) {
    Bitboard attacks = piece_attacks(piece, from, white | black);
    if (piece_role(piece) != PAWN) {
        return attacks & ~white;
    }
    Bitboard one = square_bit(from) << 8 & ~(white | black);
    Bitboard two = (one & rank_squares(2)) << 8 & ~(white | black);
    return ((attacks & black) | one | two) & ~rank_squares(7);
}

void tour_moves(const Tour *tour, MoveList *moves) {
    Bitboard white = men_of(tour, WHITE), black = men_of(tour, BLACK);
    moves->count = 0;
    for (Bitboard men = white; men;) {
        Square from = bitboard_pop(&men);
        for (Bitboard targets = reach(tour->board[from], from, white, black); targets;) {
            moves->moves[moves->count++] = move_make(from, bitboard_pop(&targets), NO_ROLE);
        }
    }
}

void tour_play(Tour *tour, Move move) {
    Square from = move_from(move), to = move_to(move);
    tour->board[to] = tour->board[from];
    tour->board[from] = NO_PIECE;
    if (from == tour->walker) {
        tour->walker = to;
        tour->targets &= ~square_bit(to);
    }
}

typedef struct {
    Bitboard left;
    Square at;
    int moves;
    Move first;
} Visit;

static bool was_visited(const Visit *visits, int count, Visit visit) {
    for (int index = 0; index < count; index++) {
        if (visits[index].at == visit.at && visits[index].left == visit.left) {
            return true;
        }
    }
    return false;
}

int tour_solve(const Tour *tour, Move *first) {
    Bitboard others = men_of(tour, WHITE) & ~square_bit(tour->walker), black = men_of(tour, BLACK);
    Visit visits[MAX_STATES];
    visits[0] = (Visit){tour->targets, tour->walker};
    for (int head = 0, count = 1; head < count; head++) {
        Visit here = visits[head];
        if (!here.left) {
            *first = here.first;
            return here.moves;
        }
        for (Bitboard set = reach(tour->board[tour->walker], here.at, others, black & here.left); set;) {
            Square to = bitboard_pop(&set);
            Visit next = {here.left & ~square_bit(to), to, here.moves + 1,
                          head ? here.first : move_make(here.at, to, NO_ROLE)};
            if (!was_visited(visits, count, next)) {
                visits[count++] = next;
            }
        }
    }
    return -1;
}

const char *tour_fen(const Tour *tour, char fen[FEN_SIZE]) {
    char *end = fen;
    for (int cell = 0; cell < 64; cell++) {
        Piece piece = tour->board[cell ^ 56];
        if (cell % 8 == 0 && cell > 0) {
            *end++ = '/';
        }
        if (piece) {
            *end++ = piece_letter(piece);
        } else if (cell % 8 > 0 && !tour->board[(cell - 1) ^ 56]) {
            end[-1]++;
        } else {
            *end++ = '1';
        }
    }
    snprintf(end, (size_t)(fen + FEN_SIZE - end), " w - - 0 1");
    return fen;
}
