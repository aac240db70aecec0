#include <stdlib.h>

#include "lib/human/move_facts.h"

static bool is_passed(const Position *position, Color color, Square square) {
    Bitboard ahead = squares_ahead(color, square);
    return !((ahead | squares_beside(ahead)) & position_pieces(position, color_other(color), PAWN));
}

static void mark_direction(Marks *marks, const TriedMove *tried) {
    Square from = scene_square(tried->scene, tried->from), to = scene_square(tried->scene, tried->to);
    bool castles = position_is_castling(&tried->scene->position, tried->move);
    mark_choice(marks, castles ? KING + (move_to(tried->move) > tried->from) : (int)tried->role - 1,
                KING + 2);
    mark_choice(marks, abs(square_file(to) - square_file(from)), 5);
    mark_choice(marks, square_rank(to) - square_rank(from) + 4, 9);
}

static void mark_kings(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    const Color sides[] = {scene->us, scene->them};
    for (int side = 0; side < 2; side++) {
        Square king = position_king(&scene->position, sides[side]);
        int distance = square_distance(tried->to, king);
        mark_choice(marks, distance - 1, 6);
        mark_change(marks, distance - square_distance(tried->from, king));
        mark_choice(marks, abs(square_file(tried->to) - square_file(king)), 4);
        int covered = bitboard_count(tried->reach_after & king_attacks(king));
        mark_choice(marks, covered, 4);
        mark_change(marks, covered - bitboard_count(tried->reach_before & king_attacks(king)));
    }
    Square king = position_king(&scene->position, scene->them);
    Bitboard flights = king_attacks(king) & ~tried->after.by_color[scene->them];
    int left = bitboard_count(flights & ~tried->survey.reach[scene->us][NO_ROLE]);
    mark_choice(marks, left, 4);
    mark_change(marks, left - bitboard_count(flights & ~scene->survey.reach[scene->us][NO_ROLE]));
    mark(marks, king_attacks(king) & tried->reach_after & tried->survey.twice[scene->us]);
    mark_choice(marks, abs(square_rank(tried->to) - square_rank(king)), 4);
    mark(marks, piece_attacks(scene->position.board[tried->from], tried->to, 0) & square_bit(king));
}

static void mark_freedom(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    Color us = scene->us;
    Bitboard ours = tried->after.by_color[us];
    int before = bitboard_count(tried->reach_before & ~scene->position.by_color[us] &
                                survey_safe_squares(&scene->survey, us, tried->role));
    int after =
        bitboard_count(tried->reach_after & ~ours & survey_safe_squares(&tried->survey, us, tried->role));
    mark_choice(marks, (before + 1) / 2, 6);
    mark_choice(marks, (after + 1) / 2, 7);
    for (Color color = us, side = 0; side < 2; side++, color = scene->them) {
        int change = bitboard_count(tried->survey.reach[color][NO_ROLE]) -
                     bitboard_count(scene->survey.reach[color][NO_ROLE]);
        mark_change(marks, change);
        mark_change(marks, change / 3);
    }
}

static void mark_pawns_around(Marks *marks, const Position *position, Color us, Square square) {
    Color them = color_other(us);
    Bitboard ours = position_pieces(position, us, PAWN) & ~square_bit(square);
    Bitboard theirs = position_pieces(position, them, PAWN), file = square_masks[square].file;
    Bitboard empty = ~position->by_role[NO_ROLE];
    mark(marks, file & ours);
    mark(marks, file & theirs);
    mark(marks, squares_beside(file) & ours);
    mark(marks, squares_beside(squares_ahead(us, square)) & theirs);
    mark(marks, pawns_attack(them, (them == WHITE ? theirs << 8 : theirs >> 8) & empty) & square_bit(square));
    mark(marks, is_passed(position, us, square));
    mark(marks, file & position_pieces(position, us, ROOK) & ~square_bit(square));
}

/* How near it comes to the passed pawn of `color` that is furthest on. */
static void mark_passer(Marks *marks, const TriedMove *tried, Color color) {
    const Position *position = &tried->scene->position;
    Square passer = NO_SQUARE;
    for (Bitboard set = position_pieces(position, color, PAWN); set;) {
        Square pawn = bitboard_pop(&set);
        passer = (color == WHITE || passer == NO_SQUARE) && is_passed(position, color, pawn) ? pawn : passer;
    }
    bool any = passer != NO_SQUARE;
    Bitboard path = any ? squares_ahead(color, passer) : 0;
    mark_change(marks, any ? square_distance(tried->to, passer) - square_distance(tried->from, passer) : 0);
    mark(marks, passer == tried->from || passer == tried->to);
    mark(marks, any && bitboard_count(path) <= 2);
    mark(marks, bitboard_has(path, tried->to));
    mark(marks, any && bitboard_has(squares_ahead(color_other(color), passer), tried->to));
    mark(marks, path & tried->reach_after);
    mark(marks, path & tried->reach_before);
}

static int distance_to_nearest(Square square, Bitboard squares) {
    int distance = 0;
    for (Bitboard near = square_bit(square); squares && !(near & squares); distance++) {
        near |= squares_beside(near);
        near |= near << 8 | near >> 8;
    }
    return distance;
}

static void mark_neighbours(Marks *marks, const TriedMove *tried) {
    static const int STEPS[] = {8, 7, 9, -1, 1, -8, 16};
    const Scene *scene = tried->scene;
    Square to = scene_square(scene, tried->to);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Square near = to + STEPS[i];
        bool on_board = near >= 0 && near < 64 && abs(square_file(near) - square_file(to)) <= 1;
        Piece piece = on_board ? tried->after.board[scene_square(scene, near)] : NO_PIECE;
        mark(marks, piece == piece_make(scene->us, PAWN));
        mark(marks, piece == piece_make(scene->them, PAWN));
        mark(marks, piece_role(piece) > PAWN);
    }
}

void mark_placement(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    mark_direction(marks, tried);
    mark_kings(marks, tried);
    mark_freedom(marks, tried);
    mark_pawns_around(marks, &scene->position, scene->us, tried->from);
    mark_pawns_around(marks, &tried->after, scene->us, tried->to);
    mark_passer(marks, tried, scene->us);
    mark_passer(marks, tried, scene->them);
    Bitboard prey =
        position_pieces(&scene->position, scene->them, PAWN) & ~scene->survey.reach[scene->them][PAWN];
    mark_change(marks, distance_to_nearest(tried->to, prey) - distance_to_nearest(tried->from, prey));
    mark_neighbours(marks, tried);
}
