/* Mate comes first. Then every candidate is weighed by how much of the fall in the score it accounts for, and
 * the weightiest is the reason. */
#include "lib/review/reason_error.h"

#include "lib/base/macros.h"
#include "lib/review/reason_material.h"
#include "lib/review/reason_parts.h"
#include "lib/review/reason_purpose.h"

enum { CONTRAST_PLIES = 6, STALEMATE_PLIES = 10, PLAN_CENTIPAWNS = 350 };
/* A cause that weighs less is true, but seldom the point. */
static const double LEAST_WEIGHT = 0.4, SECOND_WEIGHT = 0.9, SECOND_CAUSE_WEIGHT = 0.6;
static const double INITIATIVE_WEIGHT = 0.46, PLAN_WEIGHT = 0.52, REPLY_WEIGHT = 0.42;

typedef struct {
    Reason reason;
    double weight;
} Candidate;

static Contrast contrast_of(const Course *line, const Course *other, int first, Centipawns score,
                            Centipawns other_score) {
    Color mover = line->positions[0].turn, side = first == 0 ? mover : color_other(mover);
    int horizon = course_rest(line, CONTRAST_PLIES);
    return (Contrast){line,
                      other,
                      side,
                      color_other(side),
                      first,
                      &line->positions[horizon],
                      &other->positions[course_rest(other, CONTRAST_PLIES)],
                      horizon,
                      score,
                      other_score};
}

/* From 0, when the move did no more harm than passing would, to 1, when all of its harm was its own doing. */
static double own_harm(const ReasonQuestion *question) {
    Centipawns swing = line_worth(&question->best) + line_worth(&question->reply);
    if (question->threat.length == 0 || swing <= 0) {
        return 0.5;
    }
    double harm = (double)(line_worth(&question->reply) - line_worth(&question->threat)) / swing;
    return CLAMP(harm + 0.3, 0, 1);
}

static void consider(Candidate *best, const Contrast *contrast, Claim claim, Move other, double weight) {
    if (other != NO_MOVE && weight > best->weight) {
        *best = (Candidate){reason_plain_line(STANCE_MISSES, contrast->line), weight};
        best->reason.claim = claim;
        best->reason.other = other;
    }
}

/* The causes that a search after a pass confirms: the better move makes a threat, or stops the opponent's
 * plan. */
static void weigh_plans(const ReasonQuestion *question, const Contrast *missed, Candidate *best) {
    const Course *line = missed->line, *played = missed->other;
    double share = causes_share(missed, PLAN_CENTIPAWNS);
    bool takes_other = course_captured(line, 0) != NO_ROLE && course_to(line, 0) != course_to(played, 0);
    bool as_forcing =
        course_captured(played, 0) == NO_ROLE && is_forcing(played, 0) && !is_taken_at_once(played, 0);
    if (!takes_other && !as_forcing && !is_taken_at_once(line, 0)) {
        consider(best, missed, CLAIM_INITIATIVE, threat_of_best(question, line), INITIATIVE_WEIGHT * share);
    }
    Move plan = reply_prevented(played, line);
    bool was_planned = question->threat.length > 0 && question->threat.moves[0] == plan;
    consider(best, missed, CLAIM_PREVENTION, plan, (was_planned ? PLAN_WEIGHT : REPLY_WEIGHT) * share);
}

static Candidate weigh(const ReasonQuestion *question, const Contrast *contrast) {
    Candidate material = {0}, cause;
    material.weight = weigh_material(question, contrast, &material.reason);
    double harm = own_harm(question);
    cause.weight =
        causes_find(contrast, &cause.reason) * (contrast->first == 1 ? 0.9 + 0.25 * harm : 1.1 - 0.25 * harm);
    if (contrast->first == 0) {
        weigh_plans(question, contrast, &cause);
    }
    return material.weight > 0 && material.weight >= cause.weight ? material : cause;
}

/* Beside the reason, only what is plain at once deserves a sentence. */
static bool is_worth_adding(const Candidate *candidate) {
    const Reason *reason = &candidate->reason;
    bool direct = reason->at <= (reason->stance == STANCE_ALLOWS) + (reason->material == 1 ? 0 : 2);
    return direct && candidate->weight >= (reason->material > 0 ? SECOND_WEIGHT : SECOND_CAUSE_WEIGHT);
}

static bool add_stalemate(Reasons *reasons, const Course *played) {
    const Position *end = course_end(played);
    if (!is_stalemate(end) || played->length > STALEMATE_PLIES) {
        return false;
    }
    Reason reason = {.claim = CLAIM_STALEMATE, .at = played->length - 1};
    reason_take_line(&reason, STANCE_ALLOWS, played, played->length);
    reason_point_at(&reason, position_king(end, end->turn), KING);
    reasons_add(reasons, &reason);
    return true;
}

void reasons_for_error(const ReasonQuestion *question, const Course *played, const Course *best,
                       Reasons *reasons) {
    Centipawns with_best = line_worth(&question->best), with_played = -line_worth(&question->reply);
    Contrast allowed = contrast_of(played, best, 1, -with_played, -with_best);
    Contrast missed = contrast_of(best, played, 0, with_best, with_played);
    Candidate allows = weigh(question, &allowed), misses = weigh(question, &missed);
    bool told = (question->reply.mate > 0 && reasons_add_mate(reasons, STANCE_ALLOWS, played)) ||
                add_stalemate(reasons, played);
    bool missed_mate = question->best.mate > 0 && reasons_add_mate(reasons, STANCE_MISSES, best);
    if (!told && !missed_mate && MAX(allows.weight, misses.weight) >= LEAST_WEIGHT) {
        reasons_add(reasons, allows.weight >= misses.weight ? &allows.reason : &misses.reason);
    }
    Reason *punishment = NULL;
    bool has_better = false;
    for (int i = 0; i < reasons->count; i++) {
        has_better = has_better || reasons->reasons[i].stance == STANCE_MISSES;
        punishment = reasons->reasons[i].stance == STANCE_ALLOWS ? &reasons->reasons[i] : punishment;
    }
    if (!punishment && allows.reason.material > 0 && is_worth_adding(&allows)) {
        punishment = &reasons->reasons[reasons->count];
        reasons_add(reasons, &allows.reason);
    }
    if (punishment) {
        reason_find_slip(question, played, best, punishment);
    }
    if (!has_better) {
        bool beside_the_point = punishment && (punishment->material >= 2 || punishment->mate_in > 0) &&
                                misses.reason.material == 0 && misses.reason.claim != CLAIM_ORDER;
        Reason better = is_worth_adding(&misses) && !beside_the_point
                            ? misses.reason
                            : reason_better_line(question, best, punishment);
        reasons_add(reasons, &better);
    }
}
