/* Causes that concern where the pieces stand. */
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/causes.h"
#include "lib/review/reason_parts.h"

enum { LAST_OPENING_MOVE = 12 };

static bool is_piece_move(const Course *course, int ply) {
    Role role = course_mover(course, ply);
    return role != PAWN && role != KING && !is_taken_at_once(course, ply);
}

static bool grabs_pawn(const Course *course) {
    return course_mover(course, 0) == QUEEN && course_captured(course, 0) == PAWN;
}

/* With pieces still at home, the error brings the queen out or moves a pawn on the edge. */
double cause_lost_time(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line, *other = contrast->other;
    const Position *before = &line->positions[ply];
    Square from = course_from(line, ply), to = course_to(line, ply);
    int waiting = undeveloped(before, contrast->foe);
    if (before->fullmove_number > LAST_OPENING_MOVE || before->checkers ||
        course_captured(line, ply) != NO_ROLE || course_captured(other, 0) != NO_ROLE ||
        course_from(other, 0) == from || waiting < 2) {
        return 0;
    }
    bool queen = course_mover(line, ply) == QUEEN && relative_rank(contrast->foe, from) == 0 &&
                 relative_rank(contrast->foe, to) >= 2 && waiting >= 3;
    bool edge = course_mover(line, ply) == PAWN && square_file(to) % 7 == 0 &&
                square_file(course_from(other, 0)) % 7 != 0 && !targets_of(&line->positions[1], to);
    reason->detail = queen ? "queen" : "edge";
    return queen || edge ? claim_square(contrast, reason, CLAIM_TEMPO, to, 0.47) : 0;
}

/* A pawn or a new piece attacks a piece, which has to move. */
double cause_tempo(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    if (ply + 1 >= line->length || course_castles(line, ply) || after->checkers ||
        !is_piece_move(line, ply + 1) || (course_captured(line, ply + 1) != NO_ROLE && !grabs_pawn(line))) {
        return 0;
    }
    Square to = course_to(line, ply), victim = course_from(line, ply + 1);
    bool just_moved = contrast->first == 1 && victim == course_to(line, 0);
    /* An offer to trade is no chase, and a rook that steps aside loses little. */
    bool idle =
        role_on(after, victim) == role_on(after, to) || (role_on(after, victim) == ROOK && !just_moved);
    if (idle || !bitboard_has(targets_of(after, to), victim) || !is_in_danger(after, victim) ||
        (ply > contrast->first && (!just_moved || course_mover(line, 0) != QUEEN)) ||
        course_captured(line, ply) != NO_ROLE || (!just_moved && played_in_other(contrast, ply)) ||
        (ply == 0 &&
         bitboard_has(targets_of(&contrast->other->positions[1], course_to(contrast->other, 0)), victim))) {
        return 0;
    }
    bool retreats =
        relative_rank(contrast->foe, course_to(line, ply + 1)) < relative_rank(contrast->foe, victim);
    reason->detail = develops(line, ply) ? "developing" : NULL;
    claim_square(contrast, reason, CLAIM_TEMPO, to, 0);
    return claim_square(contrast, reason, CLAIM_TEMPO, victim,
                        0.3 + 0.2 * just_moved + 0.12 * retreats + 0.15 * develops(line, ply) +
                            0.12 * (worth_on(after, to) < worth_on(after, victim)));
}

double cause_development(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    if (contrast->first == 1 || ply > 0 || !develops(line, ply) || develops(contrast->other, 0) ||
        course_castles(contrast->other, 0) || is_taken_at_once(line, ply)) {
        return 0;
    }
    int lead = undeveloped(contrast->other_end, contrast->side) - undeveloped(contrast->end, contrast->side);
    int waiting = undeveloped(line->positions, contrast->side);
    return lead < 0 || (lead == 0 && waiting < 2)
               ? 0
               : claim_square(contrast, reason, CLAIM_DEVELOPMENT, course_to(line, ply),
                              0.36 + 0.12 * lead + 0.03 * waiting);
}

static bool holds_in_other(const Contrast *contrast, Square square, Role role) {
    return bitboard_has(position_pieces(contrast->other_end, contrast->side, role), square);
}

double cause_outpost(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    Role role = course_mover(line, ply);
    int rank = relative_rank(contrast->side, to);
    if (!role_is_minor(role) || rank < 4 || rank > 5 || square_file(to) < 2 || square_file(to) > 5 ||
        is_taken_at_once(line, ply) || !is_beyond_pawns(after, to) || holds_in_other(contrast, to, role) ||
        played_in_other(contrast, ply) || contrast->end->board[to] != after->board[to] ||
        !is_defended(after, to) || bitboard_count(position_pieces(after, contrast->foe, PAWN)) < 4) {
        return 0;
    }
    if (ply > contrast->first && course_to(line, ply - 2) != course_from(line, ply) &&
        course_to(line, contrast->first) != course_from(line, ply)) {
        return 0;
    }
    Square left = course_from(line, 0);
    bool made = contrast->first == 1 && course_mover(line, 0) == PAWN &&
                abs(square_file(left) - square_file(to)) == 1 && relative_rank(contrast->side, left) > rank;
    reason->detail = made ? "made" : NULL;
    return claim_square(contrast, reason, CLAIM_OUTPOST, to, (role == KNIGHT ? 0.62 : 0.4) + 0.4 * made);
}

double cause_file(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    Bitboard file = file_squares(square_file(to));
    if (course_mover(line, ply) != ROOK || bitboard_has(file, course_from(line, ply)) ||
        is_taken_at_once(line, ply) || (after->by_role[PAWN] & file) ||
        (position_pieces(contrast->other_end, contrast->side, ROOK) & file) ||
        played_in_other(contrast, ply) || bitboard_count(after->by_role[PAWN]) < 6) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_FILE, to, 0.5);
}

double cause_seventh(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    Bitboard rank = rank_squares(square_rank(to));
    bool led_up_to = ply == contrast->first || course_to(line, ply - 2) == course_from(line, ply) ||
                     course_captured(line, ply - 2) != NO_ROLE;
    if (course_mover(line, ply) != ROOK || relative_rank(contrast->side, to) != 6 || !led_up_to ||
        course_captured(line, ply) > PAWN ||
        (position_pieces(&line->positions[ply], contrast->side, ROOK) & rank) ||
        (position_pieces(&contrast->other->positions[1], contrast->side, ROOK) & rank) ||
        (position_pieces(line->positions, contrast->side, ROOK) & rank) || is_taken_at_once(line, ply) ||
        played_in_other(contrast, ply) ||
        (position_pieces(contrast->other_end, contrast->side, ROOK) & rank) ||
        (!(position_pieces(after, contrast->foe, PAWN) & rank) &&
         relative_rank(contrast->side, position_king(after, contrast->foe)) != 7)) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_SEVENTH, to, 0.78);
}

/* A bishop of the foe is left with at most one safe square by the move at `ply`, and stays so. */
static double shuts_in(const Contrast *contrast, int ply, Reason *reason) {
    const Position *before = &contrast->line->positions[ply], *after = &contrast->line->positions[ply + 1];
    Bitboard pieces = after->by_color[contrast->foe] & after->by_role[BISHOP];
    for (pieces &= before->by_color[contrast->foe]; pieces;) {
        Square square = bitboard_pop(&pieces);
        bool free_elsewhere = contrast->other_end->board[square] != after->board[square] ||
                              room(contrast->other_end, square) >= 3;
        if (room(after, square) <= 1 && room(before, square) >= 3 && free_elsewhere &&
            contrast->end->board[square] == after->board[square] && room(contrast->end, square) <= 1) {
            return claim_square(contrast, reason, CLAIM_SHUT_IN, square, 0.55);
        }
    }
    return 0;
}

double cause_shut_in(const Contrast *contrast, int ply, Reason *reason) {
    return course_mover(contrast->line, ply) == PAWN && !is_taken_at_once(contrast->line, ply)
               ? shuts_in(contrast, ply, reason)
               : 0;
}

/* The error blocks a piece, or takes one back to where it does much less. */
double cause_own_shut_in(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    reason->detail = "own";
    double weight = shuts_in(contrast, ply, reason);
    if (weight > 0 || !is_piece_move(line, ply) || course_captured(line, ply) != NO_ROLE) {
        return weight;
    }
    Square from = course_from(line, ply), to = course_to(line, ply);
    int left = room(&line->positions[1], to);
    bool same_piece = course_from(contrast->other, 0) == from;
    int had = same_piece && is_piece_move(contrast->other, 0)
                  ? room(&contrast->other->positions[1], course_to(contrast->other, 0))
                  : room(line->positions, from);
    bool back = relative_rank(contrast->foe, to) < relative_rank(contrast->foe, from) &&
                relative_rank(contrast->foe, to) <= 1;
    bool rim = course_mover(line, ply) == KNIGHT && square_file(to) % 7 == 0;
    if (undeveloped(&line->positions[1], contrast->foe) > undeveloped(line->positions, contrast->foe) &&
        undeveloped(&contrast->other->positions[1], contrast->foe) <=
            undeveloped(line->positions, contrast->foe) &&
        !is_ending(line->positions)) {
        reason->detail = "home";
        return claim_square(contrast, reason, CLAIM_SHUT_IN, to, 0.68);
    }
    if ((!back && !rim) || 2 * left > had || had - left < 2 || left > 4) {
        return 0;
    }
    reason->detail = "passive";
    return claim_square(contrast, reason, CLAIM_SHUT_IN, to, 0.45 + 0.03 * MIN(had - left, 5));
}

/* A pin to the king or queen that the foe does not shake off at once. */
double cause_bind(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    if (!role_slides(course_mover(line, ply)) || is_taken_at_once(line, ply) ||
        played_in_other(contrast, ply) || ply + 2 > line->length) {
        return 0;
    }
    for (Bitboard targets = targets_of(after, to) & ~after->by_role[PAWN] & ~after->by_role[KING]; targets;) {
        Square pinned = bitboard_pop(&targets), behind = piece_behind(after, to, pinned);
        if (behind != NO_SQUARE && color_on(after, behind) == contrast->foe &&
            role_on(after, behind) >= QUEEN && worth_on(after, behind) > worth_on(after, to) &&
            worth_on(after, behind) > worth_on(after, pinned) && course_from(line, ply + 1) != pinned &&
            !bitboard_has(line_through(to, pinned), course_from(line, ply))) {
            claim_square(contrast, reason, CLAIM_BIND, to, 0);
            claim_square(contrast, reason, CLAIM_BIND, pinned, 0);
            return claim_square(contrast, reason, CLAIM_BIND, behind, 0.6);
        }
    }
    return 0;
}

/* A piece goes where it attacks two things, or has far more room. */
double cause_activity(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *before = &line->positions[ply], *after = &line->positions[ply + 1];
    if (ply > contrast->first || !is_piece_move(line, ply) || course_captured(line, ply) != NO_ROLE ||
        played_in_other(contrast, ply)) {
        return 0;
    }
    Square from = course_from(line, ply), to = course_to(line, ply);
    Bitboard hit = 0;
    for (Bitboard targets = targets_of(after, to) & ~targets_of(before, from); targets;) {
        Square target = bitboard_pop(&targets);
        Position again;
        bool wins = with_turn(after, contrast->side, &again) ? exchange_gain(&again, target, NULL) > 0
                                                             : is_in_danger(after, target);
        hit |= wins ? square_bit(target) : 0;
    }
    claim_square(contrast, reason, CLAIM_ACTIVITY, to, 0);
    if (bitboard_has_several(hit)) {
        reason->detail = "attacking";
        while (hit) {
            claim_square(contrast, reason, CLAIM_ACTIVITY, bitboard_pop(&hit), 0);
        }
        return 0.65;
    }
    int had = room(before, from), has = room(after, to);
    return had <= 3 && has >= had + 3 && !develops(line, ply) && !after->checkers ? 0.43 : 0;
}
