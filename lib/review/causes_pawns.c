/* Causes that concern pawns, and the kings' work in an ending. */
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/causes.h"

enum { RACE_PLIES = 8 };
static const Bitboard CENTRE = 0x0000001818000000, CENTRE_FILES = 0x1818181818181818;

static bool is_push(const Course *course, int ply) {
    return course_mover(course, ply) == PAWN && course_captured(course, ply) == NO_ROLE &&
           move_promotion(course->moves[ply]) == NO_ROLE;
}

/* Pawns are exchanged: in front of a king that has not castled, or where the error pushes past. */
double cause_opening(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line, *other = contrast->other;
    Square from = course_from(line, ply), to = course_to(line, ply);
    if (course_captured(line, ply) != PAWN || course_mover(line, ply) != PAWN ||
        !is_taken_at_once(line, ply) ||
        (ply > 0 && is_taken_at_once(line, 0) && course_captured(line, 0) != NO_ROLE) ||
        played_in_other(contrast, ply)) {
        return 0;
    }
    const Position *after = &line->positions[ply + 2];
    bool central = (square_bit(from) | square_bit(to)) & CENTRE;
    if (central && bitboard_has(CENTRE_FILES, position_king(after, contrast->foe)) &&
        !bitboard_has(CENTRE_FILES, position_king(after, contrast->side)) &&
        position_pieces(contrast->end, contrast->side, QUEEN)) {
        reason->detail = "king";
        return claim_square(contrast, reason, CLAIM_BREAK, to, 0.6);
    }
    reason->detail = "open";
    return ply == 0 && is_push(other, 0) && course_from(other, 0) == from
               ? claim_square(contrast, reason, CLAIM_BREAK, to, 0.5)
               : 0;
}

double cause_break(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    bool delayed = played_in_other(contrast, ply);
    if (!is_push(line, ply) || (delayed && contrast->first == 1)) {
        return 0;
    }
    Square to = course_to(line, ply);
    Bitboard targets = targets_of(after, to) & after->by_role[PAWN];
    if (!targets) {
        return 0;
    }
    Square target = bitboard_first(targets & CENTRE_FILES ? targets & CENTRE_FILES : targets);
    bool opens = false;
    for (int i = ply + 1; i < MIN(ply + 5, line->length); i++) {
        opens = opens || (course_captured(line, i) == PAWN &&
                          (course_to(line, i) == to || course_from(line, i) == to));
    }
    claim_square(contrast, reason, CLAIM_BREAK, to, 0);
    return claim_square(contrast, reason, CLAIM_BREAK, target,
                        0.42 + 0.15 * opens + 0.12 * bitboard_has(CENTRE_FILES, target) - 0.22 * delayed);
}

/* Pawns of the d and e files, the further on the more. */
static int centre_lead(const Position *position, Color side) {
    int lead = 0;
    for (Bitboard pawns = position->by_role[PAWN] & CENTRE_FILES; pawns;) {
        Square pawn = bitboard_pop(&pawns);
        int rank = relative_rank(color_on(position, pawn), pawn);
        lead += (color_on(position, pawn) == side ? 1 : -1) * (rank >= 4 ? 3 : rank == 3 ? 2 : 0);
    }
    return lead;
}

static int extra_centre(const Contrast *contrast) {
    return is_ending(contrast->end) ? 0
                                    : centre_lead(contrast->end, contrast->side) -
                                          centre_lead(contrast->other_end, contrast->side);
}

double cause_centre(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    bool busy = line->positions[ply].checkers || (targets_of(after, to) & ~after->by_role[PAWN]);
    if (!is_push(line, ply) || busy || !bitboard_has(CENTRE, to) || played_in_other(contrast, ply) ||
        is_taken_at_once(line, ply) || is_ending(contrast->end)) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_CENTRE, to, extra_centre(contrast) > 0 ? 0.6 : 0.45);
}

/* A pawn of the centre captures, and the opponent's pawns are left to hold it. */
double cause_own_centre(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    bool inwards = bitboard_has(CENTRE_FILES, course_to(line, ply));
    bool had_choice = course_to(contrast->other, 0) == course_to(line, ply) && !inwards;
    bool traded = is_taken_at_once(line, ply) && course_captured(line, ply) == PAWN &&
                  (!inwards || course_mover(line, ply + 1) == PAWN);
    if (course_mover(line, ply) != PAWN || !bitboard_has(CENTRE, course_from(line, ply)) ||
        course_captured(line, ply) == NO_ROLE || (!traded && !had_choice) || extra_centre(contrast) < 2) {
        return 0;
    }
    reason->detail = "own";
    return claim_square(contrast, reason, CLAIM_CENTRE, course_to(line, ply), 0.6);
}

/* The foe's pawns are the worse for the captures from `ply` to `reason->at`, and stay so. */
static double spoils_pawns(const Contrast *contrast, int ply, Reason *reason) {
    const Position *before = &contrast->line->positions[ply],
                   *after = &contrast->line->positions[reason->at + 1];
    int harm =
        pawn_weaknesses(contrast->end, contrast->foe) - pawn_weaknesses(contrast->other_end, contrast->foe);
    Bitboard pawns =
        position_pieces(after, contrast->foe, PAWN) & position_pieces(contrast->end, contrast->foe, PAWN);
    Square worst = NO_SQUARE;
    int most = 0;
    while (harm >= 2 && pawns) {
        Square pawn = bitboard_pop(&pawns);
        bool moved = before->board[pawn] != after->board[pawn];
        bool doubled = moved && is_doubled_pawn(after, pawn) && is_doubled_pawn(contrast->end, pawn);
        bool isolated = is_isolated_pawn(after, pawn) && (doubled || square_file(pawn) % 7 != 0) &&
                        (moved || !is_isolated_pawn(before, pawn));
        if (!is_passed_pawn(after, pawn) && !(attackers_of(after, pawn) & after->by_role[PAWN]) &&
            doubled + 2 * isolated > most) {
            most = doubled + 2 * isolated;
            worst = pawn;
        }
    }
    if (most == 0) {
        return 0;
    }
    static const char *const DETAILS[] = {NULL, "doubled", "isolated", "both"};
    reason->detail = DETAILS[most];
    return claim_square(contrast, reason, CLAIM_WEAK_PAWN, worst, MIN(0.3 + 0.08 * harm, 0.85));
}

double cause_weak_pawn(const Contrast *contrast, int ply, Reason *reason) {
    if (course_captured(contrast->line, ply) == NO_ROLE || !is_taken_at_once(contrast->line, ply)) {
        return 0;
    }
    reason->at = ply + 1;
    return spoils_pawns(contrast, ply, reason);
}

double cause_own_weak_pawn(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    reason->at = ply + is_taken_at_once(line, ply);
    return course_mover(line, ply) == PAWN ? 1.1 * spoils_pawns(contrast, ply, reason) : 0;
}

/* The rank of the foremost passed pawn, or 0. */
static int passer_rank(const Position *position, Color side) {
    int rank = 0;
    for (Bitboard pawns = position_pieces(position, side, PAWN); pawns;) {
        Square pawn = bitboard_pop(&pawns);
        rank = is_passed_pawn(position, pawn) ? MAX(rank, relative_rank(side, pawn)) : rank;
    }
    return rank;
}

/* The furthest that a passed pawn gets and is not taken at once; 7 for a promotion. */
static int passer_progress(const Course *course, Color side) {
    int most = 0;
    for (int ply = course->positions[0].turn != side; ply < MIN(course->length, RACE_PLIES); ply += 2) {
        int rank = move_promotion(course->moves[ply])
                       ? 7
                       : passer_rank(&course->positions[MIN(ply + 2, course->length)], side);
        most = MAX(most, rank);
    }
    return most;
}

double cause_passed_pawn(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *before = &line->positions[ply], *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    Color side = contrast->side;
    int reached = passer_progress(line, side), lead = reached - passer_progress(contrast->other, side);
    bool fades = passer_rank(contrast->end, side) < relative_rank(side, to) && reached < 6;
    if (role_on(after, to) != PAWN || !is_passed_pawn(after, to) || is_taken_at_once(line, ply) || lead < 1 ||
        reached < 4 || fades || (ply > contrast->first + 2 && !is_ending(after))) {
        return 0;
    }
    reason->detail = is_passed_pawn(before, course_from(line, ply)) ? NULL : "new";
    return claim_square(contrast, reason, CLAIM_PASSED_PAWN, to,
                        0.15 * (reached - 2) + 0.08 * MIN(lead, 3) + (is_ending(after) ? 0.35 : 0.08));
}

/* A rook comes to the file of a passed pawn that is well on its way: behind its own, or to stop the foe's. */
double cause_rook_and_pawn(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square to = course_to(line, ply);
    if (course_mover(line, ply) != ROOK || course_captured(line, ply) != NO_ROLE ||
        played_in_other(contrast, ply)) {
        return 0;
    }
    Bitboard seen = piece_attacks(after->board[to], to, after->by_role[NO_ROLE]);
    for (Bitboard pawns = seen & after->by_role[PAWN] & file_squares(square_file(to)); pawns;) {
        Square pawn = bitboard_pop(&pawns);
        Color color = color_on(after, pawn);
        bool own = color == contrast->side, behind = relative_rank(color, to) < relative_rank(color, pawn);
        bool there_anyway =
            position_pieces(&contrast->other->positions[MIN(ply + 1, contrast->other->length)],
                            contrast->side, ROOK) &
            file_squares(square_file(to));
        if (is_passed_pawn(after, pawn) && relative_rank(color, pawn) >= 4 && (behind || !own) &&
            !there_anyway && square_file(course_from(line, ply)) != square_file(to)) {
            reason->detail = behind ? "behind" : "stopped";
            claim_square(contrast, reason, CLAIM_PASSED_PAWN, to, 0);
            return claim_square(contrast, reason, CLAIM_PASSED_PAWN, pawn, 0.14 * relative_rank(color, pawn));
        }
    }
    return 0;
}

double cause_opposition(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square own = position_king(after, contrast->side), theirs = position_king(after, contrast->foe);
    bool facing = (square_file(own) == square_file(theirs) || square_rank(own) == square_rank(theirs)) &&
                  king_steps(own, theirs) == 2;
    bool gives_way = ply + 1 < line->length && course_mover(line, ply + 1) == KING;
    if (!is_pawn_ending(after) || course_mover(line, ply) != KING || course_captured(line, ply) || !facing ||
        !gives_way || (squares_between(own, theirs) & after->by_role[NO_ROLE])) {
        return 0;
    }
    claim_square(contrast, reason, CLAIM_OPPOSITION, own, 0);
    return claim_square(contrast, reason, CLAIM_OPPOSITION, theirs, 1.1);
}

static int centre_distance(Square square) {
    return (abs(2 * square_file(square) - 7) + abs(2 * square_rank(square) - 7)) / 2;
}

/* Higher for a king that is central and far up the board. */
static int king_activity(const Position *position, Color side) {
    Square king = position_king(position, side);
    return MIN(relative_rank(side, king), 5) - centre_distance(king);
}

double cause_active_king(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *before = &line->positions[ply], *after = &line->positions[ply + 1];
    int lead =
        king_activity(contrast->end, contrast->side) - king_activity(contrast->other_end, contrast->side);
    if (course_mover(line, ply) != KING || course_castles(line, ply) || course_captured(line, ply) ||
        !is_ending(after) || after->by_role[QUEEN] || lead < 2 ||
        (ply > contrast->first && after->by_role[ROOK]) ||
        king_activity(after, contrast->side) <= king_activity(before, contrast->side) ||
        (ply == 0 && king_activity(after, contrast->side) <=
                         king_activity(&contrast->other->positions[1], contrast->side))) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_ACTIVE_KING, course_to(line, ply),
                        MIN(0.4 + 0.07 * lead, 0.8) * (is_pawn_ending(after) ? 1.7 : 1));
}
