#include "lib/review/reason_purpose.h"

#include "lib/base/macros.h"
#include "lib/review/reason_parts.h"
#include "lib/review/structure.h"

enum { REAL_THREAT_CENTIPAWNS = 100 };

/* Whether the opponent, given a free move, would do as well by the same means. */
static bool was_threatened(const ReasonQuestion *question, const Course *played, const Reason *reason) {
    const ScoredLine *threat = &question->threat;
    Position passed;
    Move reply = played->moves[1];
    if (threat->length == 0 || !with_turn(question->position, played->positions[1].turn, &passed) ||
        move_to(reply) == course_to(played, 0) || !position_is_legal(&passed, reply)) {
        return false;
    }
    if (reason->mate_in > 0) {
        return threat->mate > 0 && threat->moves[0] == reply;
    }
    Centipawns before = -line_worth(&question->best), after = line_worth(&question->reply);
    if (2 * line_worth(threat) < before + MIN(after, before + 600)) {
        return false;
    }
    Course course;
    course_follow(&course, &passed, NO_MOVE, threat);
    if (reason->at == 1 && course_captured(played, 1) != NO_ROLE && reason->length <= 3) {
        return exchange_gain(&passed, move_to(reply), NULL) > 0 || threat->moves[0] == reply;
    }
    /* The quoted moves must be the threat's own, and the piece that moved no part of it. */
    for (int ply = 1; ply <= reason->at; ply += 2) {
        if (ply > course.length || course.moves[ply - 1] != played->moves[ply]) {
            return false;
        }
    }
    for (int i = 0; i < reason->square_count; i++) {
        if (reason->squares[i] == course_to(played, 0)) {
            return false;
        }
    }
    return threat->mate > 0 || lasting_gain(&course, passed.turn, 0).material > 0;
}

static bool guards(const Position *position, Square from, Square square) {
    return bitboard_has(piece_attacks(position->board[from], from, position->by_role[NO_ROLE]), square);
}

/* What the reply would win on its square, less what it could lose there, were it played in `position`. */
static int reply_profit(const Position *position, Move reply) {
    Position after = *position;
    position_play(&after, reply);
    return role_worth(position_captured(position, reply)) - exchange_gain(&after, move_to(reply), NULL);
}

static bool fails_in(const Position *position, const Course *played) {
    Move reply = played->moves[1];
    return !position_is_legal(position, reply) ||
           reply_profit(position, reply) < MIN(reply_profit(&played->positions[1], reply), 1);
}

Move reply_prevented(const Course *played, const Course *best) {
    Position passed;
    if (played->length < 2 || best->positions[1].checkers || course_captured(best, 0) != NO_ROLE ||
        !with_turn(played->positions, played->positions[1].turn, &passed) || fails_in(&passed, played)) {
        return NO_MOVE;
    }
    Square target = course_to(played, 1);
    bool moved_away = target == course_from(best, 0) || target == course_to(played, 0);
    bool comes_anyway = (best->length > 1 && best->moves[1] == played->moves[1]) ||
                        (best->length > 3 && best->moves[3] == played->moves[1]);
    return !moved_away && !comes_anyway && fails_in(&best->positions[1], played) ? played->moves[1] : NO_MOVE;
}

void reason_find_slip(const ReasonQuestion *question, const Course *played, const Course *best,
                      Reason *reason) {
    if (played->length < 2 || reason->at == 0 || course_castles(played, 1)) {
        return;
    }
    Square from = course_from(played, 0), to = course_to(played, 0), target = course_to(played, 1);
    Position passed;
    bool failed_before = with_turn(question->position, played->positions[1].turn, &passed) &&
                         fails_in(&passed, played) && fails_in(&best->positions[1], played);
    bool costly = reason->material > 0 || reason->mate_in > 0;
    if ((!reason->mate_in && reason->at > 3) ||
        (!costly && reason->claim != CLAIM_ATTACK && reason->claim != CLAIM_SEVENTH)) {
        return;
    }
    if (costly && was_threatened(question, played, reason)) {
        reason->slip = SLIP_THREAT;
    } else if (target == to || course_castles(played, 0) || (!reason->mate_in && reason->at > 1)) {
        return;
    } else if (course_crosses(played, 1, from)) {
        reason->slip = course_mover(played, 0) == KING ? SLIP_NONE : SLIP_OPENED;
    } else if (failed_before && guards(question->position, from, target) &&
               !guards(&played->positions[1], to, target)) {
        reason->slip = SLIP_DEFENDER;
    }
}

Move threat_of_best(const ReasonQuestion *question, const Course *best) {
    const ScoredLine *aim = &question->aim;
    Color side = question->position->turn;
    Position passed;
    if (aim->length == 0 || question->position->checkers || !with_turn(&best->positions[1], side, &passed) ||
        line_worth(aim) < line_worth(&question->best) + REAL_THREAT_CENTIPAWNS) {
        return NO_MOVE;
    }
    Course course;
    course_follow(&course, &passed, NO_MOVE, aim);
    Move threat = aim->moves[0];
    bool is_new = !position_is_legal(question->position, threat) ||
                  reply_profit(question->position, threat) < reply_profit(&passed, threat) || aim->mate > 0;
    Gain gain = lasting_gain(&course, side, 0);
    bool wins = aim->mate > 0 || (gain.material > 0 && gain.plies <= 5);
    /* It is no point of the better move if the piece is simply traded, or the move played threatens as much.
     */
    Position played = *question->position, played_passed;
    position_play(&played, question->move);
    bool also_played =
        aim->mate <= 0 && with_turn(&played, side, &played_passed) &&
        played.board[move_to(threat)] == passed.board[move_to(threat)] &&
        course_captured(&course, 0) != NO_ROLE &&
        exchange_gain(&played_passed, move_to(threat), NULL) >= reply_profit(&passed, threat) &&
        reply_profit(&passed, threat) > 0;
    bool traded = best->length > 1 && course_from(best, 1) == move_to(threat) &&
                  course_to(best, 1) == course_to(best, 0);
    bool forcing = course_captured(&course, 0) != NO_ROLE || aim->mate > 0 ||
                   (gain.material > 1 && move_from(threat) == course_to(best, 0));
    return is_new && wins && forcing && !also_played && !traded ? threat : NO_MOVE;
}

static void state_purpose(Reason *reason, Purpose purpose, Square square, Role role) {
    reason->purpose = purpose;
    reason_point_at(reason, square, role);
}

static void find_defence(const Course *best, const Reason *punishment, Reason *reason) {
    Course played;
    course_start(&played, best->positions);
    course_extend(&played, punishment->line, 2);
    const Position *before = best->positions, *after = &best->positions[1];
    Square from = course_from(best, 0), to = course_to(best, 0), target = course_to(&played, 1);
    bool takes =
        course_captured(&played, 1) != NO_ROLE && before->board[target] == played.positions[1].board[target];
    if (to == course_from(&played, 1) && course_captured(best, 0) != NO_ROLE) {
        state_purpose(reason, PURPOSE_CAPTURES, to, course_captured(best, 0));
    } else if (punishment->slip != SLIP_THREAT) {
        return;
    } else if (takes && target == from && course_captured(best, 0) == NO_ROLE &&
               exchange_gain(after, to, NULL) == 0) {
        state_purpose(reason, PURPOSE_ESCAPES, from, role_on(before, from));
    } else if (takes && target != from && !course_castles(best, 0) && guards(after, to, target) &&
               !guards(before, from, target)) {
        state_purpose(reason, PURPOSE_DEFENDS, target, role_on(before, target));
    } else if (reply_prevented(&played, best) != NO_MOVE) {
        reason->purpose = PURPOSE_PREVENTS;
        reason->other = played.moves[1];
    }
}

static void find_plan(const ReasonQuestion *question, const Course *best, Reason *reason) {
    const Position *before = best->positions, *after = &best->positions[1];
    Square from = course_from(best, 0), to = course_to(best, 0);
    Role taken = course_captured(best, 0);
    bool taken_back = best->length > 1 && course_to(best, 1) == to;
    if (course_castles(best, 0)) {
        reason->purpose = PURPOSE_CASTLES;
    } else if (taken != NO_ROLE) {
        bool even = taken_back && role_worth(taken) == worth_on(before, from);
        if (role_on(before, to) == taken && to != move_to(question->move) && (even || !taken_back)) {
            state_purpose(reason, even ? PURPOSE_TRADES : PURPOSE_CAPTURES, to, taken);
        }
    } else if ((reason->other = threat_of_best(question, best)) != NO_MOVE) {
        reason->purpose = PURPOSE_THREATENS;
    } else if (from != move_from(question->move) && !after->checkers &&
               undeveloped(after, before->turn) < undeveloped(before, before->turn)) {
        state_purpose(reason, PURPOSE_DEVELOPS, from, role_on(before, from));
    } else if (!taken_back && !after->checkers && best->length > 1 && !course_castles(best, 1) &&
               bitboard_has(targets_of(after, to), course_from(best, 1)) &&
               is_in_danger(after, course_from(best, 1))) {
        state_purpose(reason, PURPOSE_ATTACKS, course_from(best, 1), course_mover(best, 1));
    }
}

Reason reason_better_line(const ReasonQuestion *question, const Course *best, const Reason *punishment) {
    Reason reason = reason_plain_line(STANCE_MISSES, best);
    if (punishment && punishment->length >= 2) {
        find_defence(best, punishment, &reason);
    }
    if (reason.purpose == PURPOSE_NONE) {
        find_plan(question, best, &reason);
    }
    return reason;
}
