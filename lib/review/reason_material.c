#include "lib/review/reason_material.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/reason_devices.h"

enum {
    /* What a pawn's worth of material moves the score by: at least, usually and at most. */
    LEAST_PER_PAWN = 66,
    USUAL_PER_PAWN = 90,
    MOST_PER_PAWN = 260,
    /* Past this the score says little of how much was lost. */
    DECIDED_CENTIPAWNS = 700,
    LEVEL_CENTIPAWNS = 10,
    WATCHED_PLIES = 7,
};
/* In pawns, by which the two lines must differ. */
static const double LEAST_EXTRA = 0.45;
static const double TIMING_WEIGHT = 0.5, FREE_MAN_WEIGHT = 0.45, SLOW_LOSS_WEIGHT = 0.5;
/* Of a gain that the rest of the line gives back, in part or whole. */
static const double PARTLY_SHARE = 0.65;

/* The winner's moves before `plies` that neither take, check nor threaten. */
static int quiet_moves(const Contrast *contrast, int plies) {
    int count = 0;
    for (int ply = contrast->first; ply < plies; ply += 2) {
        count += !contrast->line->positions[ply].checkers && !is_forcing(contrast->line, ply);
    }
    return count;
}

/* Whether the side to move has nothing to see to but the man on `square`. */
static bool has_free_hand(const Position *position, Square square) {
    return at_stake(position, square_bit(square)) == 0;
}

/* The loser puts the man where it is taken, or leaves it there, with no need: an engine's gambit, or its
 * despair. */
static bool is_given_freely(const Contrast *contrast, const Reason *reason) {
    const Course *line = contrast->line;
    int at = reason->at;
    if (reason->claim != CLAIM_MATERIAL || at == contrast->first ||
        role_on(&line->positions[at], course_to(line, at)) == NO_ROLE) {
        return false;
    }
    Square square = course_to(line, at);
    for (int ply = at - 1; ply > 0; ply -= 2) {
        if (course_to(line, ply) == square) {
            Square from = course_from(line, ply);
            return course_to(line, ply - 1) != square &&
                   exchange_gain(&line->positions[ply + 1], square, NULL) > 0 &&
                   !is_in_danger(&line->positions[ply], from) && has_free_hand(&line->positions[ply], from);
        }
    }
    const Position *last_chance = &line->positions[at - 1];
    Bitboard behind = 0;
    for (Bitboard set = attackers_of(last_chance, square); set;) {
        Square attacker = bitboard_pop(&set);
        Square other = role_slides(role_on(last_chance, attacker))
                           ? piece_behind(last_chance, attacker, square)
                           : NO_SQUARE;
        behind |= other == NO_SQUARE ? 0
                                     : square_bit(other) & last_chance->by_color[contrast->foe] &
                                           ~last_chance->by_role[PAWN];
    }
    return role_on(last_chance, square) > PAWN && !behind && room(last_chance, square) > 0 &&
           course_captured(line, at - 1) == NO_ROLE && has_free_hand(last_chance, square);
}

/* Where the man that stands on `square` before `ply` stood at the start. `spoils` receives what it has taken.
 */
static Square origin_of(const Course *course, int ply, Square square, int *spoils) {
    *spoils = 0;
    while (ply-- > 0) {
        if (course_to(course, ply) == square) {
            square = course_from(course, ply);
            *spoils += role_worth(course_captured(course, ply));
        }
    }
    return square;
}

/* Whether the man taken at `ply` is won in the other line too, and not just traded. */
static bool falls_anyway(const Contrast *contrast, int ply) {
    const Course *other = contrast->other;
    int spoils;
    Square victim = origin_of(contrast->line, ply, course_to(contrast->line, ply), &spoils);
    for (int i = contrast->first; i < MIN(other->length, WATCHED_PLIES); i += 2) {
        if (course_captured(other, i) != NO_ROLE &&
            origin_of(other, i, course_to(other, i), &spoils) == victim) {
            int profit =
                gained(other, course_run_end(other, i), contrast->side) - gained(other, i, contrast->side);
            return 2 * (profit - spoils) > role_worth(course_captured(other, i));
        }
    }
    return false;
}

static Centipawns swing_of(const Contrast *contrast) {
    return MIN(contrast->score, DECIDED_CENTIPAWNS) - MAX(contrast->other_score, -DECIDED_CENTIPAWNS);
}

static bool is_plain(Claim claim) {
    return claim == CLAIM_MATERIAL || claim == CLAIM_FREE_PIECE || claim == CLAIM_EXCHANGE;
}

static bool is_checked_after(const Course *line, int plies, Color side) {
    for (int ply = plies; ply <= line->length; ply++) {
        if (line->positions[ply].turn == side && line->positions[ply].checkers) {
            return true;
        }
    }
    return false;
}

/* The score would fall further if the loser got nothing for the material. */
static bool is_paid_for(const Contrast *contrast, const Reason *reason, int quiet) {
    const Course *line = contrast->line;
    Square square = course_to(line, reason->at);
    bool declined = is_plain(reason->claim) && exchange_gain(&line->positions[reason->at], square, NULL) == 0;
    bool decided =
        contrast->score >= DECIDED_CENTIPAWNS / 2 || contrast->other_score <= -DECIDED_CENTIPAWNS / 2;
    int least = LEAST_PER_PAWN * (quiet > 0 || declined ? 3 : 2) / (decided ? 4 : 2);
    /* A piece up and yet dead level: the loser gave it for a perpetual check. */
    if (abs(contrast->score) <= LEVEL_CENTIPAWNS && reason->at > contrast->first &&
        material_lead(&line->positions[reason->length], contrast->side) >= 2 &&
        is_checked_after(line, reason->length, contrast->side)) {
        return true;
    }
    /* Ahead in men and yet losing: what was taken was bait. */
    int lead = material_lead(&line->positions[reason->length], contrast->side);
    if (lead > 0 && contrast->score < 0 && USUAL_PER_PAWN * lead - contrast->score >= DECIDED_CENTIPAWNS) {
        return true;
    }
    bool open =
        abs(contrast->score) < DECIDED_CENTIPAWNS / 2 && abs(contrast->other_score) < DECIDED_CENTIPAWNS / 2;
    if (open && reason->at > contrast->first && swing_of(contrast) < LEAST_PER_PAWN / 2 * reason->material) {
        return true;
    }
    return (reason->claim == CLAIM_MATERIAL || quiet > 0 || declined) &&
           swing_of(contrast) < least * reason->material - LEAST_PER_PAWN / 3;
}

/* What falls only after quiet moves is seldom forced, and is not what the first of them was for. */
static bool is_by_the_way(const Contrast *contrast, const Reason *reason, int quiet) {
    bool unnamed = reason->claim == CLAIM_MATERIAL, pawn = reason->material == 1;
    bool declined = exchange_gain(&contrast->line->positions[reason->at],
                                  course_to(contrast->line, reason->at), NULL) == 0;
    if (contrast->first == 0 && pawn && reason->at > 0) {
        return quiet > !unnamed || !is_forcing(contrast->line, 0);
    }
    return unnamed && (quiet > 1 || (quiet > 0 && (reason->length > WATCHED_PLIES || (pawn && declined))));
}

/* Of the gain that is in hand after `plies`. The line does `extra` pawns better than the other. */
static double weigh_gain(const Contrast *contrast, int plies, double extra, Reason *reason) {
    const Course *line = contrast->line;
    reason_take_line(reason, contrast->first == 1 ? STANCE_ALLOWS : STANCE_MISSES, line, plies);
    reason_count_material(reason, line, contrast->side);
    if (reason->material <= 0 || !reason_name_device(line, contrast->first, plies, reason)) {
        return 0;
    }
    int moves = (plies - 1 - contrast->first) / 2, quiet = quiet_moves(contrast, reason->at + 1);
    bool taken_by_both = contrast->first == 0 && reason->claim == CLAIM_FREE_PIECE &&
                         course_to(contrast->other, 0) == course_to(line, 0);
    if (taken_by_both || is_paid_for(contrast, reason, quiet)) {
        return 0;
    }
    if (is_by_the_way(contrast, reason, quiet) || is_given_freely(contrast, reason)) {
        /* If a piece goes only here, and the score falls by as much, it was lost for all that. */
        bool fits = reason->material >= 2 && extra >= LEAST_EXTRA && !falls_anyway(contrast, reason->at) &&
                    swing_of(contrast) >= USUAL_PER_PAWN * reason->material;
        return fits ? SLOW_LOSS_WEIGHT : 0;
    }
    bool one_man = reason->material <= role_worth(course_captured(line, reason->at)) + 1;
    if (extra < LEAST_EXTRA / 2 ||
        (is_plain(reason->claim) && one_man && falls_anyway(contrast, reason->at))) {
        /* Then it matters only that it can be had at once, and for nothing. */
        bool at_once = reason->claim == CLAIM_FREE_PIECE && extra > -LEAST_EXTRA &&
                       contrast->other->length > contrast->first &&
                       course_to(contrast->other, contrast->first) != course_to(line, contrast->first) &&
                       exchange_gain(&line->positions[reason->at], reason->squares[0], NULL) > 0;
        return at_once ? TIMING_WEIGHT : 0;
    }
    double real = MIN(reason->material, 2 * extra + 0.5);
    double share = CLAMP(MOST_PER_PAWN * real / MAX(swing_of(contrast), 1), 0.6, 1);
    double worth = real >= 2 ? 2 + 0.05 * real : 0.5 + 0.75 * real;
    return worth * share *
           (is_plain(reason->claim) ? 1
            : real >= 2             ? 1.2
                                    : 1.1) *
           (contrast->first == 1 ? 1.08 : 1) * (1 - 0.09 * moves) * (1 - 0.2 * quiet);
}

/* A knight that forks and then is lost in the corner has won the exchange, and not a rook. */
static void count_the_cost(const Contrast *contrast, Reason *reason) {
    const Course *line = contrast->line;
    Square hunter = course_to(line, reason->length - 1);
    bool winner_moved_last = (reason->length - contrast->first) % 2 == 1;
    for (int ply = reason->length; winner_moved_last && ply < line->length && reason->at < reason->length - 1;
         ply++) {
        if (course_from(line, ply) == hunter) {
            return;
        }
        int end = course_run_end(line, ply);
        if (course_to(line, ply) == hunter &&
            gained(line, end, contrast->side) > gained(line, reason->since, contrast->side)) {
            reason_take_line(reason, reason->stance, line, end);
            reason_count_material(reason, line, contrast->side);
            return;
        }
    }
}

static void name_recapture(const ReasonQuestion *question, Reason *reason) {
    bool plain = reason->claim == CLAIM_FREE_PIECE || reason->claim == CLAIM_EXCHANGE;
    if (plain && reason->stance == STANCE_MISSES && move_to(question->previous) == move_to(reason->line[0]) &&
        role_worth(question->previous_took) >= reason->material) {
        reason->claim = CLAIM_RECAPTURE;
    }
}

/* Whether the man that the error takes is won after the better move too, where it stands. */
static bool is_taken_in_other(const Contrast *contrast) {
    const Course *other = contrast->other;
    Square square = course_to(contrast->line, 0);
    for (int ply = 2; ply < MIN(other->length, WATCHED_PLIES) && course_from(other, ply - 1) != square;
         ply += 2) {
        if (course_to(other, ply) == square) {
            return gained(other, course_run_end(other, ply), contrast->foe) >
                   gained(other, ply, contrast->foe);
        }
    }
    return false;
}

/* A man that can be had at once and for nothing is the point, even if the engine later gives something back.
 */
static double weigh_free_man(const Contrast *contrast, Reason *reason) {
    const Course *line = contrast->line, *other = contrast->other;
    int ply = contrast->first;
    bool takes_too = ply < other->length && course_captured(other, ply) != NO_ROLE;
    if (ply >= line->length || course_captured(line, ply) == NO_ROLE || takes_too ||
        (ply > 0 && course_captured(line, 0) != NO_ROLE) ||
        role_on(&line->positions[ply], course_to(line, ply)) == NO_ROLE ||
        attackers_of(&line->positions[ply + 1], course_to(line, ply)) || falls_anyway(contrast, ply)) {
        return 0;
    }
    *reason = (Reason){.detail = "partly"};
    reason_take_line(reason, ply == 1 ? STANCE_ALLOWS : STANCE_MISSES, line, ply + 1);
    reason_count_material(reason, line, contrast->side);
    return reason_name_device(line, ply, ply + 1, reason) ? FREE_MAN_WEIGHT : 0;
}

/* A man that only seems to be guarded does not hang: the line leaves the capture unanswered. */
static void note_false_guard(const Course *line, Reason *reason) {
    Square square = course_to(line, reason->at);
    if (reason->claim == CLAIM_FREE_PIECE && course_run_end(line, reason->at) == reason->at + 1 &&
        exchange_gain(&line->positions[reason->at + 1], square, NULL) >= role_worth(reason->roles[0])) {
        reason->detail = "guarded";
    }
}

/* The candidates are what the whole line wins, and what each of its early captures wins, since the rest may
 * happen in both lines. */
double weigh_material(const ReasonQuestion *question, const Contrast *contrast, Reason *reason) {
    const Course *line = contrast->line;
    Color side = contrast->side;
    double extra = balance(line, side) - balance(contrast->other, side);
    double most = weigh_free_man(contrast, reason);
    name_recapture(question, reason);
    int took = contrast->first == 1 ? -gained(line, 1, side) : 0;
    /* What the error took is left out of the count if the better move takes as much. */
    int since = took > 0 && !is_taken_at_once(line, 0) &&
                (-balance(contrast->other, side) >= took - LEAST_EXTRA || is_taken_in_other(contrast));
    Gain lasting = lasting_gain(line, side, since);
    /* An average is unfair to a combination, which gives before it takes. */
    const Course *other = contrast->other;
    int settled = gained(line, course_rest(line, MAX(lasting.plies, WATCHED_PLIES)), side) -
                  gained(other, course_rest(other, WATCHED_PLIES), side);
    extra = MAX(extra, 0.6 * MIN(settled, lasting.material));
    /* A piece that is simply put where it is taken needs no comparing. */
    if (contrast->first == 1 && is_taken_at_once(line, 0) && lasting.material >= 2 && lasting.plies <= 3) {
        extra = MAX(extra, lasting.material / 2.0);
    }
    for (int ply = contrast->first; ply < line->length; ply += 2) {
        int end = course_run_end(line, ply), gain = gained(line, end, side) - gained(line, since, side);
        bool lasts = lasting.material > 0 && (ply + 1 == lasting.plies || ply + 2 == lasting.plies) &&
                     (lasting.plies > WATCHED_PLIES || (lasting.material == 1 && ply == contrast->first) ||
                      3 * extra >= lasting.material);
        bool early =
            ply <= contrast->first + 2 && course_captured(line, ply) != NO_ROLE && !is_taken_later(line, ply);
        Reason candidate = {.since = since};
        double weight =
            lasts || early ? weigh_gain(contrast, lasts ? lasting.plies : end, extra, &candidate) : 0;
        if (!lasts && weight > 0) {
            bool remains =
                gained(line, course_rest(line, WATCHED_PLIES), side) - gained(line, since, side) > 0;
            bool counts = candidate.claim == CLAIM_FREE_PIECE
                              ? extra >= (gain > 1 ? 0.25 : 0.55) * gain
                              : remains && extra >= LEAST_EXTRA &&
                                    (candidate.claim != CLAIM_MATERIAL || lasting.material > gain);
            bool more_follows = lasting.material > gain;
            candidate.detail = more_follows ? NULL : "partly";
            weight = counts ? weight * (more_follows ? 1 : PARTLY_SHARE) : 0;
        }
        if (weight > most) {
            most = weight;
            *reason = candidate;
            name_recapture(question, reason);
            count_the_cost(contrast, reason);
            note_false_guard(line, reason);
        }
    }
    return most;
}
