#include "lib/learn/syllabus.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/chess/fen.h"

/* clang-format off */
const Primer SYLLABUS[] = {
    {"rook", "pieces", 'R', {
        {AIM_TOUR, "Re2 *e7"},
        {AIM_TOUR, "Ra1 *a6 *f6"},
        {AIM_TOUR, "Rc2 Pc4 *c7"},
        {AIM_TOUR, "Rc2 pc7 pf7 pf4"}}},
    {"bishop", "pieces", 'B', {
        {AIM_TOUR, "Bc1 *g5"},
        {AIM_TOUR, "Bf1 *b5 *e8 *h5"},
        {AIM_TOUR, "Bc1 pg5 pe7 pb4"}}},
    {"queen", "pieces", 'Q', {
        {AIM_TOUR, "Qd1 *d6 *g3"},
        {AIM_TOUR, "Qd1 *h5 *b5 *b2 *g7"},
        {AIM_TOUR, "Qd1 pd7 pg4 pb4"}}},
    {"king", "pieces", 'K', {
        {AIM_TOUR, "Ke1 *e3"},
        {AIM_TOUR, "Ke2 *d3 *d4 *e5 *f5"},
        {AIM_LINE, "4k3/8/8/2p5/3nKn2/8/8/8 w - -", "Kxf4"}}},
    {"knight", "pieces", 'N', {
        {AIM_TOUR, "Nd3 *e5"},
        {AIM_TOUR, "Ng1 *f3 *e5 *c6"},
        {AIM_TOUR, "Nb1 Pa2 Pb2 Pc2 Pd2 *c3 *d5"},
        {AIM_TOUR, "Nb1 pc3 pe4 pf6"}}},
    {"pawn", "pieces", 'P', {
        {AIM_TOUR, "Pe3 *e5"},
        {AIM_LINE, START_FEN, "e4|d4|c4|f4|b4|g4|a4|h4"},
        {AIM_TOUR, "Pe3 nd4 nc5"},
        {AIM_LINE, "4k3/8/8/3np3/4P3/8/8/4K3 w - -", "exd5"}}},

    {"check", "king", 'R', {
        {AIM_CHECK, "4k3/8/8/8/8/8/8/R5K1 w - -", "Ra8+"},
        {AIM_CHECK, "4k3/7p/8/8/8/8/7P/5BK1 w - -", "Bb5+"},
        {AIM_CHECK, "4k3/7p/8/8/4N3/8/7P/6K1 w - -", "Nd6+"},
        {AIM_CHECK, "8/8/4k3/8/2KP4/8/8/8 w - -", "d5+"}}},
    {"escape", "king", 'K', {
        {AIM_LINE, "r5k1/8/8/8/8/8/8/4K3 b - -", "Kd2|Kf2|Kd1|Kf1", "Re8+"},
        {AIM_LINE, "r5k1/8/8/8/8/8/3P1P2/3RKB2 b - -", "Be2", "Re8+"},
        {AIM_LINE, "r5k1/8/8/1B6/8/8/7P/4K3 b - -", "Bxe8", "Re8+"}}},
    {"mate", "king", 'k', {
        {AIM_MATE, "6k1/5ppp/8/8/8/8/8/R5K1 w - -", "Ra8#"},
        {AIM_MATE, "4k3/R7/8/8/8/8/8/1R4K1 w - -", "Rb8#"},
        {AIM_MATE, "4k3/Q7/4K3/8/8/8/8/8 w - -", "Qe7#"},
        {AIM_MATE, "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq -", "Qxf7#"}}},
    {"stalemate", "king", 'Q', {
        {AIM_STALEMATE, "k7/8/8/2Q5/8/8/8/4K3 w - -", "Qb6"},
        {AIM_MATE, "7k/5K2/8/8/8/8/8/6Q1 w - -", "Qg7#"},
        {AIM_MATE, "k7/2K5/8/8/8/8/8/1R6 w - -", "Ra1#"}}},

    {"castling", "special", 'R', {
        {AIM_LINE, "4k3/8/8/8/8/8/5PPP/4K2R w K -", "O-O"},
        {AIM_LINE, "4k3/8/8/8/8/8/PPP5/R3K3 w Q -", "O-O-O"},
        {AIM_LINE, "4k3/8/b7/8/8/8/PPP2PPP/R3K2R w KQ -", "O-O-O"}}},
    {"promotion", "special", 'Q', {
        {AIM_LINE, "8/4P3/8/8/8/k7/8/6K1 w - -", "e8=Q"},
        {AIM_LINE, "3r4/4P3/8/8/8/k7/8/6K1 w - -", "exd8=Q"},
        {AIM_MATE, "6k1/2P2ppp/8/8/8/8/8/6K1 w - -", "c8=Q#"}}},
    {"en-passant", "special", 'P', {
        {AIM_LINE, "4k3/3p4/8/4P3/8/8/8/4K3 b - -", "exd6", "d5"},
        {AIM_LINE, "4k3/6p1/8/1pP2P2/8/8/8/4K3 b - -", "fxg6", "g5"}}},

    {"values", "tactics", 'q', {
        {AIM_LINE, "6k1/8/8/1p3r2/3N4/8/6PP/6K1 w - -", "Nxf5"},
        {AIM_LINE, "6k1/8/8/3n1q2/4P3/8/5PPP/R5K1 w - -", "exf5"},
        {AIM_LINE, "5rk1/5ppp/8/8/8/B7/5PPP/3R2K1 w - -", "Bxf8 Kxf8"}}},
    {"hanging", "tactics", 'b', {
        {AIM_LINE, "6k1/5ppp/2p5/3n4/b7/8/5PPP/3Q2K1 w - -", "Qxa4"},
        {AIM_SAFETY, "6k1/3p1ppp/8/4N3/8/8/5PPP/6K1 b - -", "Nf3", "d6"},
        {AIM_SAFETY, "1n4k1/5ppp/8/8/3Q4/8/5PPP/6K1 b - -", "Qd6", "Nc6"}}},
    {"fork", "tactics", 'N', {
        {AIM_LINE, "r3k3/8/8/3N4/8/8/7P/6K1 w - -", "Nc7+ Kf7 Nxa8"},
        {AIM_LINE, "6k1/5pp1/7p/2r1r3/8/2P5/3P1PPP/R4RK1 w - -", "d4 Re8 dxc5"},
        {AIM_LINE, "r5k1/6pp/8/8/8/8/5PPP/3Q2K1 w - -", "Qd5+ Kf8 Qxa8+"}}},
    {"pin", "tactics", 'R', {
        {AIM_LINE, "4k3/8/4q3/8/8/8/5PPP/R4K2 w - -", "Re1 Qxe1+ Kxe1"},
        {AIM_LINE, "4k3/8/3p4/4n3/8/8/5PPP/4R1K1 w - -", "f4 Kd7 fxe5"}}},
    {"skewer", "tactics", 'B', {
        {AIM_LINE, "8/8/8/q3k3/8/8/8/6KR w - -", "Rh5+ Kd4 Rxa5"},
        {AIM_LINE, "6r1/8/4k3/8/8/8/4B1PP/6K1 w - -", "Bc4+ Kf6 Bxg8"}}},
    {"discovery", "tactics", 'n', {
        {AIM_LINE, "4k3/1q6/8/8/4N3/8/5PPP/4R1K1 w - -", "Nd6+ Kd7 Nxb7|Nc5+ Kf8 Nxb7"},
        {AIM_LINE, "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w - -", "Bxh7+ Kxh7 Rxd8"}}},
    {"first-game", "tactics", 'P', {
        {AIM_LINE, START_FEN, "e4|d4"},
        {AIM_LINE, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -", "Nf3|Nc3|Ne2", "e5"},
        {AIM_LINE, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq -", "Bc4|Bb5|Be2|Bd3", "Nc6"},
        {AIM_LINE, "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq -", "O-O", "Bc5"}}},
};
/* clang-format on */

const int SYLLABUS_SIZE = COUNT_OF(SYLLABUS);

const Primer *syllabus_find(const char *id) {
    for (const Primer *lesson = SYLLABUS; lesson < SYLLABUS + SYLLABUS_SIZE; lesson++) {
        if (string_equal(lesson->id, id)) {
            return lesson;
        }
    }
    return NULL;
}

int primer_step_count(const Primer *lesson) {
    int count = 0;
    while (count < MAX_STEPS && lesson->steps[count].start) {
        count++;
    }
    return count;
}
