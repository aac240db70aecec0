#include "lib/review/contrast.h"

#include "lib/base/macros.h"
#include "lib/review/reason_parts.h"

enum { EARLY_PLIES = 5, LAST_DEVELOPING_MOVE = 20 };

double claim_square(const Contrast *contrast, Reason *reason, Claim claim, Square square, double weight) {
    reason->claim = claim;
    reason_point_at(reason, square, role_on(&contrast->line->positions[reason->at + 1], square));
    return weight;
}

bool played_in_other(const Contrast *contrast, int ply) {
    const Course *other = contrast->other;
    for (int i = contrast->first; i < MIN(other->length, MAX(ply + 3, EARLY_PLIES)); i += 2) {
        if (other->moves[i] == contrast->line->moves[ply]) {
            return true;
        }
    }
    return false;
}

bool is_taken_at_once(const Course *course, int ply) {
    return ply + 1 < course->length && course_captured(course, ply + 1) != NO_ROLE &&
           course_to(course, ply + 1) == course_to(course, ply);
}

bool is_forcing(const Course *course, int ply) {
    const Position *before = &course->positions[ply], *after = &course->positions[ply + 1];
    bool runs = course_mover(course, ply) == PAWN && relative_rank(before->turn, course_to(course, ply)) >= 5;
    Position again;
    if (runs || course_captured(course, ply) != NO_ROLE || !with_turn(after, before->turn, &again)) {
        return true;
    }
    for (Bitboard men = after->by_color[after->turn] & ~after->by_role[KING]; men;) {
        Square square = bitboard_pop(&men);
        if (exchange_gain(&again, square, NULL) > exchange_gain(before, square, NULL)) {
            return true;
        }
    }
    return threatened_mate(after) != NO_MOVE;
}

bool develops(const Course *course, int ply) {
    Color color = course->positions[ply].turn;
    return undeveloped(&course->positions[ply + 1], color) < undeveloped(&course->positions[ply], color) &&
           course->positions[ply].fullmove_number <= LAST_DEVELOPING_MOVE;
}
