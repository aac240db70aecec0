/* A move is explained by comparing two lines from the same position. What happens in both is no reason. */
#include "lib/review/reasons.h"

#include "lib/review/reason_devices.h"
#include "lib/review/reason_error.h"

enum { SACRIFICE_PLIES = 7 };

/* Adds what `course` wins, unless `other` wins as much for the same side. */
static bool add_gain(Reasons *reasons, Stance stance, const Course *course, const Course *other) {
    int first = stance == STANCE_AVOIDS;
    Color side = course->positions[first].turn;
    Gain gain = lasting_gain(course, side, 0);
    if (gain.material <= lasting_gain(other, side, 0).material) {
        return false;
    }
    Reason reason = {0};
    reason_take_line(&reason, stance, course, gain.plies);
    reason_count_material(&reason, course, side);
    bool named = stance == STANCE_AVOIDS ? reason_name_capture(course, first, gain.plies, &reason)
                                         : reason_name_device(course, first, gain.plies, &reason);
    if (named) {
        reasons_add(reasons, &reason);
    }
    return named;
}

static void add_line(Reasons *reasons, Stance stance, const Course *course) {
    Reason reason = reason_plain_line(stance, course);
    reasons_add(reasons, &reason);
}

/* The offer is shown taken, whether or not the engine would take it. */
static void add_sacrifice(Reasons *reasons, const Course *played) {
    const Position *after = &played->positions[1];
    Move accepting = NO_MOVE;
    int most = role_worth(course_captured(played, 0));
    for (Bitboard pieces = after->by_color[color_other(after->turn)] & ~after->by_role[KING]; pieces;) {
        Move capture;
        int gain = exchange_gain(after, bitboard_pop(&pieces), &capture);
        if (gain > most) {
            most = gain;
            accepting = capture;
        }
    }
    if (accepting == NO_MOVE) {
        return;
    }
    bool engine_accepts = played->length > 1 && course_to(played, 1) == move_to(accepting);
    Reason reason = {.claim = CLAIM_SACRIFICE};
    reason_take_line(&reason, STANCE_FINDS, played, course_rest(played, SACRIFICE_PLIES));
    if (!engine_accepts) {
        reason.line[1] = accepting;
        reason.length = 2;
    }
    reason.at = 1;
    reason_point_at(&reason, move_to(accepting), role_on(after, move_to(accepting)));
    reasons_add(reasons, &reason);
}

static void explain_good_move(const ReasonQuestion *question, const Course *played, Reasons *reasons) {
    Course second;
    course_follow(&second, question->position, NO_MOVE, &question->second);
    if (question->explain == EXPLAIN_BRILLIANT) {
        add_sacrifice(reasons, played);
    }
    if (!reasons_add_mate(reasons, STANCE_FINDS, played)) {
        add_gain(reasons, STANCE_FINDS, played, &second);
    }
    bool has_rival = question->explain == EXPLAIN_ONLY_MOVE && second.length > 0;
    bool rival_punished =
        has_rival && ((question->second.mate < 0 && reasons_add_mate(reasons, STANCE_AVOIDS, &second)) ||
                      add_gain(reasons, STANCE_AVOIDS, &second, played));
    if (reasons->count == 0) {
        add_line(reasons, STANCE_FINDS, played);
        if (has_rival && !rival_punished) {
            add_line(reasons, STANCE_AVOIDS, &second);
        }
    }
}

static void follow_played(const ReasonQuestion *question, Course *played) {
    const ScoredLine *best = &question->best;
    if (best->length > question->reply.length + 1 && best->moves[0] == question->move) {
        course_follow(played, question->position, NO_MOVE, best);
    } else {
        course_follow(played, question->position, question->move, &question->reply);
    }
}

void reasons_find(const ReasonQuestion *question, Reasons *reasons) {
    Course played, best;
    follow_played(question, &played);
    course_follow(&best, question->position, NO_MOVE, &question->best);
    reasons->count = 0;
    if (question->explain != EXPLAIN_ERROR) {
        explain_good_move(question, &played, reasons);
    } else if (best.length == 0) {
        add_line(reasons, STANCE_FINDS, &played);
    } else {
        reasons_for_error(question, &played, &best, reasons);
    }
}

Reason reasons_refutation(const ReasonQuestion *question) {
    Course played;
    follow_played(question, &played);
    return reason_plain_line(STANCE_ALLOWS, &played);
}

static bool repeats(const Reason *reason, const Reason *earlier) {
    if (reason->stance != earlier->stance || reason->stance > STANCE_MISSES || reason->claim == CLAIM_LINE ||
        earlier->claim == CLAIM_LINE || (reason->at == 0 && reason->stance == STANCE_ALLOWS)) {
        return false;
    }
    int first = reason->stance == STANCE_ALLOWS;
    bool same_victim = reason->material > 0 && earlier->material > 0 && reason->at == first &&
                       earlier->at == first && reason->squares[0] == earlier->squares[0] &&
                       reason->roles[0] == earlier->roles[0];
    bool same_move = reason->line[first] == earlier->line[first] && reason->claim == earlier->claim;
    return (same_victim || same_move) && (first == 0 || move_to(reason->line[0]) != move_to(reason->line[1]));
}

void reasons_mark_repeats(Reasons *reasons, const Reasons *previous) {
    for (Reason *reason = reasons->reasons; reason < reasons->reasons + reasons->count; reason++) {
        for (int i = 0; i < previous->count; i++) {
            reason->again = reason->again || repeats(reason, &previous->reasons[i]);
        }
    }
}
