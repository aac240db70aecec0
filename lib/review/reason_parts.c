#include "lib/review/reason_parts.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/review/gains.h"

enum { PLAIN_LINE_PLIES = 6, MATE_CENTIPAWNS = 3000 };

void reason_take_line(Reason *reason, Stance stance, const Course *course, int plies) {
    reason->stance = stance;
    reason->length = MIN(plies, course->length);
    memcpy(reason->line, course->moves, sizeof(Move) * (size_t)reason->length);
}

void reason_point_at(Reason *reason, Square square, Role role) {
    if (reason->square_count < MAX_REASON_SQUARES) {
        reason->squares[reason->square_count] = square;
        reason->roles[reason->square_count++] = role;
    }
}

Reason reason_plain_line(Stance stance, const Course *course) {
    Reason reason = {.claim = CLAIM_LINE};
    reason_take_line(&reason, stance, course, course_rest(course, PLAIN_LINE_PLIES));
    reason_point_at(&reason, course_from(course, 0), course_mover(course, 0));
    reason_point_at(&reason, course_to(course, 0), course_mover(course, 0));
    return reason;
}

void reasons_add(Reasons *reasons, const Reason *reason) {
    if (reasons->count < MAX_REASONS) {
        reasons->reasons[reasons->count++] = *reason;
    }
}

bool reasons_add_mate(Reasons *reasons, Stance stance, const Course *course) {
    const Position *end = course_end(course);
    int first = stance == STANCE_ALLOWS || stance == STANCE_AVOIDS;
    if (!is_checkmate(end) || (course->length - first) % 2 == 0) {
        return false;
    }
    bool back_rank = is_back_rank_mate(end) && bitboard_count(end->checkers) == 1;
    Reason reason = {.claim = back_rank ? CLAIM_BACK_RANK_MATE : CLAIM_MATE,
                     .at = course->length - 1,
                     .mate_in = (course->length - first + 1) / 2};
    reason_take_line(&reason, stance, course, course->length);
    reason_point_at(&reason, bitboard_first(end->checkers), role_on(end, bitboard_first(end->checkers)));
    reason_point_at(&reason, position_king(end, end->turn), KING);
    reasons_add(reasons, &reason);
    return true;
}

Centipawns line_worth(const ScoredLine *line) {
    return line->mate == 0 ? line->centipawns : line->mate > 0 ? MATE_CENTIPAWNS : -MATE_CENTIPAWNS;
}
