/* Causes that concern a king's safety. */
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/causes.h"

enum {
    ATTACK_PLIES = 9,
    EARLY_MOVES = 12,
    LEVEL_CENTIPAWNS = 25,
    CLEAR_CENTIPAWNS = 120,
    WON_CENTIPAWNS = 230
};

static bool can_attack(const Position *position, Color side) {
    Bitboard pieces = position->by_color[side] & ~position->by_role[PAWN] & ~position->by_role[KING];
    return position_pieces(position, side, QUEEN) ? bitboard_has_several(pieces)
                                                  : bitboard_count(pieces) >= 4;
}

/* A check by a piece that is simply traded off is none. */
static bool is_blow(const Course *course, int ply) {
    const Position *after = &course->positions[ply + 1];
    bool traded = is_taken_at_once(course, ply) &&
                  role_worth(course_captured(course, ply)) >= role_worth(course_mover(course, ply));
    return (after->checkers && !traded) || threatened_mate(after) != NO_MOVE;
}

/* How hard `side` presses on the king over the start of a line: its blows, and the pieces that it brings. */
static double pressure(const Course *course, int first, Color side) {
    double blows = 0;
    int most = 0;
    for (int ply = first; ply < MIN(course->length, first + ATTACK_PLIES); ply += 2) {
        const Position *after = &course->positions[ply + 1];
        if (can_attack(after, side) || threatened_mate(after) != NO_MOVE) {
            blows += is_blow(course, ply) ? (after->checkers ? 1 : 1.5) : 0;
            most = MAX(most, bitboard_count(king_attackers(after, after->turn)));
        }
    }
    return MIN(blows, 3) + 0.8 * most;
}

static double extra_pressure(const Contrast *contrast) {
    return pressure(contrast->line, contrast->first, contrast->side) -
           pressure(contrast->other, contrast->first, contrast->side);
}

double cause_attack(const Contrast *contrast, int ply, Reason *reason) {
    const Position *after = &contrast->line->positions[ply + 1];
    Bitboard attackers = king_attackers(after, contrast->foe);
    reason->other = threatened_mate(after);
    bool fizzles = reason->other == NO_MOVE ? !can_attack(contrast->end, contrast->side)
                                            : is_taken_at_once(contrast->line, ply);
    bool drifts =
        ply > contrast->first && reason->other == NO_MOVE && !is_forcing(contrast->line, contrast->first);
    bool queen_goes = course_mover(contrast->line, ply) == QUEEN && is_taken_at_once(contrast->line, ply);
    if (!is_blow(contrast->line, ply) || fizzles || drifts || queen_goes) {
        return 0;
    }
    double extra = extra_pressure(contrast);
    bool sustained =
        bitboard_has_several(attackers) || (ply + 2 < contrast->horizon && is_blow(contrast->line, ply + 2));
    if (extra < 1.5 || (reason->other == NO_MOVE && !sustained)) {
        return 0;
    }
    reason->detail = reason->other != NO_MOVE ? "mate" : NULL;
    return claim_square(contrast, reason, CLAIM_ATTACK, position_king(after, contrast->foe),
                        MIN(0.45 + 0.17 * extra, 1.3));
}

static bool is_central(Square square) {
    return square_file(square) == 3 || square_file(square) == 4;
}

static bool stays_home(const Position *position, Color color) {
    return relative_rank(color, position_king(position, color)) <= 1;
}

/* With the kings on opposite wings, a pawn sets off against the foe's, and keeps going. */
double cause_storm(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *after = &line->positions[ply + 1];
    Square king = position_king(after, contrast->foe), to = course_to(line, ply);
    bool opposite = abs(square_file(king) - square_file(position_king(after, contrast->side))) >= 4;
    if (course_mover(line, ply) != PAWN || course_captured(line, ply) != NO_ROLE || !opposite ||
        is_central(king) || is_central(to) || abs(square_file(to) - square_file(king)) > 2 ||
        !stays_home(after, contrast->foe) || !can_attack(contrast->end, contrast->side) ||
        (ply < contrast->other->length && contrast->other->moves[ply] == line->moves[ply])) {
        return 0;
    }
    for (int later = ply + 2; later < MIN(line->length, ply + ATTACK_PLIES); later += 2) {
        if (course_mover(line, later) == PAWN &&
            abs(square_file(course_to(line, later)) - square_file(to)) <= 1) {
            reason->detail = "storm";
            return claim_square(contrast, reason, CLAIM_ATTACK, king, 0.58);
        }
    }
    return 0;
}

static int cover_count(const Position *position, Color color) {
    Bitboard cover = king_cover(position, color);
    int files = 0;
    for (int file = 0; file < 8; file++) {
        files += (cover & file_squares(file)) != 0;
    }
    return files;
}

/* A pawn of the cover is taken, or has to take. */
double cause_open_king(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *before = &line->positions[ply];
    Color foe = contrast->foe;
    Bitboard cover = king_cover(before, foe);
    bool lured = is_taken_at_once(line, ply) && bitboard_has(cover, course_from(line, ply + 1));
    if ((!lured && !bitboard_has(cover, course_to(line, ply))) || is_central(position_king(before, foe)) ||
        !stays_home(before, foe) || !can_attack(contrast->end, contrast->side)) {
        return 0;
    }
    reason->at = ply + is_taken_at_once(line, ply);
    int left = cover_count(&line->positions[reason->at + 1], foe);
    if (left >= cover_count(before, foe) || cover_count(contrast->end, foe) > left ||
        cover_count(contrast->other_end, foe) <= left ||
        (lured && is_central(course_to(line, ply)) && extra_pressure(contrast) < 1)) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_OPEN_KING,
                        position_king(&line->positions[reason->at + 1], foe),
                        0.75 + 0.15 * CLAMP(extra_pressure(contrast), -1, 3));
}

static bool is_checked_soon(const Course *played) {
    for (int ply = 1; ply < MIN(played->length, 6); ply += 2) {
        const Position *after = &played->positions[ply + 1];
        Square king = position_king(after, after->turn);
        if (bitboard_has(after->checkers & bishop_rays(king), course_to(played, ply)) &&
            square_file(course_to(played, ply)) > square_file(king)) {
            return true;
        }
    }
    return false;
}

double cause_loosened_king(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    const Position *before = &line->positions[ply];
    Color foe = contrast->foe;
    Square from = course_from(line, ply), king = position_king(before, foe);
    bool early_f_pawn = square_file(from) == 5 && relative_rank(foe, from) == 1 &&
                        course_captured(line, ply) == NO_ROLE && before->fullmove_number <= EARLY_MOVES;
    /* A king that has not castled is sheltered from the diagonal by the pawns of the f and g files. */
    bool shelters = is_central(king)
                        ? course_mover(line, ply) == PAWN && square_file(king) == 4 &&
                              (early_f_pawn ||
                               ((square_file(from) == 5 || square_file(from) == 6) && is_checked_soon(line)))
                        : bitboard_has(king_cover(before, foe), from);
    if (!shelters || !stays_home(before, foe) || !can_attack(contrast->end, contrast->side) ||
        !bitboard_has(position_pieces(contrast->other_end, foe, PAWN), from)) {
        return 0;
    }
    double extra = extra_pressure(contrast);
    bool gone = cover_count(&line->positions[1], foe) < cover_count(before, foe);
    if (extra < (gone || (early_f_pawn && is_central(king)) ? 0 : 0.8)) {
        return 0;
    }
    reason->detail = "own";
    return claim_square(contrast, reason, CLAIM_OPEN_KING, king, MIN(0.55 + 0.1 * gone + 0.2 * extra, 1.1));
}

static int castles_at(const Course *course, Color color) {
    for (int ply = course->positions[0].turn != color; ply < course->length; ply += 2) {
        if (course_castles(course, ply)) {
            return ply;
        }
    }
    return -1;
}

/* The foe's king moves at `ply`, and so is left in the middle. */
static double strands_king(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    Color foe = contrast->foe;
    bool kept_safe = may_castle(contrast->other_end, foe) || castles_at(contrast->other, foe) >= 0 ||
                     (!contrast->other_end->by_role[QUEEN] && contrast->end->by_role[QUEEN]);
    if (ply >= line->length || course_mover(line, ply) != KING || course_castles(line, ply) ||
        !may_castle(&line->positions[ply], foe) || !kept_safe) {
        return 0;
    }
    reason->at = ply;
    return claim_square(contrast, reason, CLAIM_STUCK_KING, course_to(line, ply),
                        position_pieces(contrast->end, contrast->side, QUEEN) ? 0.95 : 0.55);
}

double cause_stuck_king(const Contrast *contrast, int ply, Reason *reason) {
    bool forced = contrast->line->positions[ply + 1].checkers || is_taken_at_once(contrast->line, ply);
    return forced ? strands_king(contrast, ply + 1, reason) : 0;
}

double cause_moved_king(const Contrast *contrast, int ply, Reason *reason) {
    reason->detail = "own";
    return course_mover(contrast->other, 0) == KING && !course_castles(contrast->other, 0)
               ? 0
               : 1.1 * strands_king(contrast, ply, reason);
}

double cause_castling(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    int elsewhere = castles_at(contrast->other, contrast->side);
    if (contrast->first == 1 || ply > 0 || !course_castles(line, ply) || (elsewhere >= 0 && elsewhere <= 4)) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_CASTLING, position_king(&line->positions[1], contrast->side),
                        elsewhere < 0 ? 0.7 : 0.5);
}

static bool is_level(Centipawns score) {
    return score >= -LEVEL_CENTIPAWNS && score <= LEVEL_CENTIPAWNS;
}

/* Three checks in a row, in a line that the engine calls level. */
double cause_perpetual(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    if (!is_level(contrast->score) || contrast->other_score > -CLEAR_CENTIPAWNS || ply + 5 > line->length) {
        return 0;
    }
    for (int i = ply; i < line->length; i += 2) {
        if (!line->positions[i + 1].checkers) {
            return 0;
        }
    }
    reason->at = ply + 4;
    return claim_square(contrast, reason, CLAIM_PERPETUAL,
                        position_king(&line->positions[reason->at + 1], contrast->foe), 3);
}

double cause_draw(const Contrast *contrast, int ply, Reason *reason) {
    const Position *after = &contrast->line->positions[ply + 1];
    if (!is_level(contrast->score) || contrast->other_score > -WON_CENTIPAWNS || !is_ending(after)) {
        return 0;
    }
    return claim_square(contrast, reason, CLAIM_DRAW, position_king(after, contrast->foe), 0.6);
}
