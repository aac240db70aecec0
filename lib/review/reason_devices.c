#include "lib/review/reason_devices.h"

#include "lib/base/macros.h"
#include "lib/review/gains.h"
#include "lib/review/structure.h"

/* A device further off than the winner's third move is not what a reader would call the reason. */
enum { DEVICE_REACH_PLIES = 5, COLLECT_WITHIN_PLIES = 4 };

typedef struct {
    const Course *course;
    int first, end;
    Reason *reason;
} Hunt;

static void claim_at(const Hunt *hunt, Claim claim, int ply) {
    hunt->reason->claim = claim;
    hunt->reason->at = ply;
    hunt->reason->square_count = 0;
}

static void point_at_piece(const Hunt *hunt, Square square) {
    reason_point_at(hunt->reason, square, role_on(&hunt->course->positions[hunt->reason->at + 1], square));
}

static bool claim_three(const Hunt *hunt, Claim claim, int ply, Square a, Square b, Square c) {
    claim_at(hunt, claim, ply);
    point_at_piece(hunt, a);
    point_at_piece(hunt, b);
    point_at_piece(hunt, c);
    return true;
}

static bool claim_capture(const Hunt *hunt, Claim claim, int ply) {
    claim_at(hunt, claim, ply);
    reason_point_at(hunt->reason, course_to(hunt->course, ply), course_captured(hunt->course, ply));
    return true;
}

static bool captures_on(const Hunt *hunt, int ply, Square square) {
    return ply < hunt->end && course_to(hunt->course, ply) == square &&
           course_captured(hunt->course, ply) != NO_ROLE;
}

static bool takes_defended_piece(const Course *course, int ply) {
    const Position *before = &course->positions[ply];
    Square square = course_to(course, ply);
    return (before->by_color[color_other(before->turn)] & square_bit(square)) && is_defended(before, square);
}

/* What the side that plays `ply` nets from the run of captures on one square that begins there. */
static int run_profit(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    if (course_captured(course, ply) == NO_ROLE) {
        return 0;
    }
    Color side = course->positions[ply].turn;
    return gained(course, MIN(course_run_end(course, ply), hunt->end), side) - gained(course, ply, side);
}

/* Whether the winner's capture at `ply` accounts for at least half of what the line wins. */
static bool pays(const Hunt *hunt, int ply) {
    return ply < hunt->end && 2 * run_profit(hunt, ply) >= hunt->reason->material;
}

/* The ply at which the winner profitably takes the piece that stands on `square` after `ply`, or -1. */
static int collected_at(const Hunt *hunt, int ply, Square square) {
    for (int i = ply + 2; i <= ply + COLLECT_WITHIN_PLIES && i < hunt->end; i += 2) {
        if (course_from(hunt->course, i - 1) == square) {
            return -1;
        }
        if (captures_on(hunt, i, square)) {
            return pays(hunt, i) ? i : -1;
        }
    }
    return -1;
}

/* The targets worth naming: greater or loose pieces, and whatever the line then takes. */
static bool find_fork(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    const Position *after = &course->positions[ply + 1];
    Square forker = course_to(course, ply);
    if (course_castles(course, ply) || ply + 2 >= hunt->end) {
        return false;
    }
    Bitboard prize = course_from(course, ply + 2) == forker
                         ? square_bit(course_to(course, ply + 2)) & targets_of(after, forker)
                         : 0;
    Bitboard victims = fork_victims(after, forker) | prize;
    /* The cheapest way out may be to give something for the forking piece. */
    bool bought_off = course_captured(course, ply) <= PAWN && captures_on(hunt, ply + 1, forker) &&
                      -2 * run_profit(hunt, ply + 1) >= hunt->reason->material;
    if (bitboard_count(victims) < 2 ||
        (!bought_off && (!prize || collected_at(hunt, ply, bitboard_first(prize)) < 0))) {
        return false;
    }
    claim_at(hunt, CLAIM_FORK, ply);
    point_at_piece(hunt, forker);
    for (Role role = KING; role >= PAWN; role--) {
        for (Bitboard set = victims & after->by_role[role]; set;) {
            point_at_piece(hunt, bitboard_pop(&set));
        }
    }
    return true;
}

/* The piece in front steps off the line and the one behind falls: a skewer when the greater one was in front.
 */
static bool find_piece_behind_won(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    const Position *after = &course->positions[ply + 1];
    Square attacker = course_to(course, ply);
    if (course_castles(course, ply) || ply + 2 >= hunt->end || course_from(course, ply + 2) != attacker) {
        return false;
    }
    Square front = course_from(course, ply + 1), behind = course_to(course, ply + 2);
    if (!role_slides(role_on(after, attacker)) || !(targets_of(after, attacker) & square_bit(front)) ||
        piece_behind(after, attacker, front) != behind || color_on(after, behind) != after->turn ||
        collected_at(hunt, ply, behind) < 0) {
        return false;
    }
    Claim claim = worth_on(after, front) >= worth_on(after, behind) ? CLAIM_SKEWER : CLAIM_PIN;
    bool must_move = role_on(after, front) == KING || is_in_danger(after, front);
    return (claim == CLAIM_PIN || must_move) && claim_three(hunt, claim, ply, attacker, front, behind);
}

static bool find_discovery(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    const Position *after = &course->positions[ply + 1];
    Square from = course_from(course, ply), to = course_to(course, ply);
    if (course_castles(course, ply)) {
        return false;
    }
    Bitboard others = after->by_color[color_other(after->turn)] & ~square_bit(to);
    for (Bitboard set = position_attackers(after, from, after->by_role[NO_ROLE]) & others; set;) {
        Square slider = bitboard_pop(&set);
        Square target = piece_behind(after, slider, from);
        if (target == NO_SQUARE || !(targets_of(after, slider) & square_bit(target))) {
            continue;
        }
        int taken_at = collected_at(hunt, ply, target);
        bool target_falls = taken_at >= 0 && course_from(course, taken_at) == slider;
        /* Or the uncovered threat costs the opponent the move in which to stop the other piece. */
        bool threatens = role_on(after, target) > PAWN && is_in_danger(after, target);
        bool mover_profits = (pays(hunt, ply) && takes_defended_piece(course, ply)) ||
                             (pays(hunt, ply + 2) && course_from(course, ply + 2) == to);
        bool pinned = role_on(after, target) != KING &&
                      pinner_of(after, target, position_king(after, after->turn)) == to;
        if ((target_falls && !pinned) || (mover_profits && (threatens || role_on(after, target) == KING))) {
            return claim_three(hunt, CLAIM_DISCOVERED_ATTACK, ply, slider, target, to);
        }
    }
    return false;
}

/* Whether the move at `ply` profits from the pin: the pinned piece is attacked and falls, or cannot take
 * back. */
static bool uses_pin(const Hunt *hunt, int ply, Square pinner, Square pinned) {
    const Course *course = hunt->course;
    const Position *after = &course->positions[ply + 1];
    Square to = course_to(course, ply);
    if (to != pinner && (targets_of(after, pinned) & square_bit(to)) && pays(hunt, ply)) {
        return !captures_on(hunt, ply + 1, to);
    }
    if (!(targets_of(after, to) & square_bit(pinned))) {
        return false;
    }
    bool sells_itself = captures_on(hunt, ply + 1, pinner) && course_from(course, ply + 1) == pinned &&
                        -2 * run_profit(hunt, ply + 1) >= hunt->reason->material;
    bool doomed = to == pinner && worth_on(after, pinned) > worth_on(after, pinner) &&
                  hunt->reason->material >= 2 &&
                  role_on(after, piece_behind(after, pinner, pinned)) == KING && is_defended(after, pinner);
    return sells_itself || doomed || (role_on(after, pinned) > PAWN && collected_at(hunt, ply, pinned) >= 0);
}

static bool find_pin(const Hunt *hunt, int ply) {
    const Position *after = &hunt->course->positions[ply + 1];
    if (course_castles(hunt->course, ply)) {
        return false;
    }
    for (Bitboard set = after->by_color[color_other(after->turn)]; set;) {
        Square pinner = bitboard_pop(&set);
        Bitboard targets = role_slides(role_on(after, pinner)) ? targets_of(after, pinner) : 0;
        while (targets) {
            Square pinned = bitboard_pop(&targets);
            Square behind = piece_behind(after, pinner, pinned);
            if (behind != NO_SQUARE && piece_color(after->board[behind]) == after->turn &&
                worth_on(after, behind) > worth_on(after, pinned) &&
                (worth_on(after, behind) > worth_on(after, pinner) || !is_defended(after, behind)) &&
                uses_pin(hunt, ply, pinner, pinned)) {
                return claim_three(hunt, CLAIM_PIN, ply, pinner, pinned, behind);
            }
        }
    }
    return false;
}

/* The winner threatens mate, and the defence gives up material at once. */
static bool find_mate_threat(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    const Position *after = &course->positions[ply + 1];
    bool immune =
        pays(hunt, ply) && takes_defended_piece(course, ply) && course_run_end(course, ply) == ply + 1 &&
        exchange_gain(&course->positions[ply], course_to(course, ply), NULL) < run_profit(hunt, ply);
    Move mate = immune || (pays(hunt, ply + 2) && course_captured(course, ply) == NO_ROLE)
                    ? threatened_mate(after)
                    : NO_MOVE;
    if (mate == NO_MOVE) {
        return false;
    }
    claim_at(hunt, CLAIM_MATE_THREAT, ply);
    point_at_piece(hunt, position_king(after, after->turn));
    hunt->reason->other = mate;
    return true;
}

/* Whether the piece that stands on `square` after `ply` is taken within two moves, wherever it goes. */
static bool is_hunted_down(const Hunt *hunt, int ply, Square square) {
    for (int i = ply + 1; i < MIN(hunt->end, ply + 1 + COLLECT_WITHIN_PLIES); i++) {
        if ((i - ply) % 2 == 1) {
            square = course_from(hunt->course, i) == square ? course_to(hunt->course, i) : square;
        } else if (captures_on(hunt, i, square)) {
            return true;
        }
    }
    return false;
}

/* A piece is attacked and free to move, but has no safe square. */
static bool find_trap(const Hunt *hunt, int ply) {
    const Position *after = &hunt->course->positions[ply + 1];
    Square king = position_king(after, after->turn);
    Bitboard pieces = after->by_color[after->turn] & ~after->by_role[PAWN] & ~after->by_role[KING];
    while (pieces && !after->checkers && hunt->reason->material >= 2) {
        Square square = bitboard_pop(&pieces);
        const Position *before = &hunt->course->positions[ply];
        bool was_lost = is_in_danger(before, square) && exchange_gain(before, square, NULL) > 0;
        if (!was_lost && is_in_danger(after, square) && !safe_squares(after, square) &&
            pinner_of(after, square, king) == NO_SQUARE && is_hunted_down(hunt, ply, square) &&
            (!captures_on(hunt, ply + 1, course_to(hunt->course, ply)) ||
             course_from(hunt->course, ply + 1) == square)) {
            claim_at(hunt, CLAIM_TRAP, ply);
            point_at_piece(hunt, square);
            return true;
        }
    }
    return false;
}

/* The winner's next move takes something whose guard has been taken, driven off, or drawn away to recapture.
 */
static bool find_guard_lost(const Hunt *hunt, int ply) {
    const Course *course = hunt->course;
    if (!pays(hunt, ply + 2) || course_castles(course, ply) || course_castles(course, ply + 1)) {
        return false;
    }
    const Position *before = &course->positions[ply], *after = &course->positions[ply + 1];
    Square to = course_to(course, ply), prize = course_to(course, ply + 2),
           answer = course_from(course, ply + 1);
    Bitboard guards =
        position_attackers(before, prize, before->by_role[NO_ROLE]) & before->by_color[after->turn];
    if (prize == to || course_captured(course, ply + 2) == NO_ROLE || course_from(course, ply + 2) == to ||
        before->board[prize] != course->positions[ply + 2].board[prize] ||
        role_on(before, prize) == NO_ROLE ||
        exchange_gain(before, prize, NULL) >= run_profit(hunt, ply + 2)) {
        return false;
    }
    bool still_guards = bitboard_has(
        position_attackers(&course->positions[ply + 2], prize, course->positions[ply + 2].by_role[NO_ROLE]),
        course_to(course, ply + 1));
    bool leaves = bitboard_has(guards, answer) && !still_guards;
    Square guard = bitboard_has(guards, to) ? to : leaves ? answer : NO_SQUARE;
    bool drawn = guard == answer && captures_on(hunt, ply + 1, to);
    if (guard == NO_SQUARE || (guard == answer && !drawn && !bitboard_has(targets_of(after, to), answer))) {
        return false;
    }
    claim_at(hunt, drawn ? CLAIM_OVERLOAD : CLAIM_REMOVAL, ply + 2);
    reason_point_at(hunt->reason, guard, role_on(before, guard));
    reason_point_at(hunt->reason, prize, role_on(before, prize));
    return true;
}

/* The first move takes something, and the captures on that square are the whole story. */
static bool find_plain_capture(const Hunt *hunt) {
    const Course *course = hunt->course;
    int ply = hunt->first;
    Square square = course_to(course, ply);
    if (!captures_on(hunt, ply, square)) {
        return false;
    }
    int start = ply > 0 && captures_on(hunt, ply - 1, square) ? ply - 1 : ply;
    int profit = start < ply ? -run_profit(hunt, start) : run_profit(hunt, ply);
    Color side = course->positions[ply].turn;
    int given_back =
        gained(course, MIN(course_run_end(course, ply), hunt->end), side) - gained(course, hunt->end, side);
    if (profit <= 0 || profit < hunt->reason->material - 1 || given_back > 1) {
        return false;
    }
    Role taken = course_captured(course, ply);
    bool answered = captures_on(hunt, ply + 1, square);
    bool cheaply = course_mover(course, ply) == PAWN || taken == QUEEN;
    bool free = start == ply && (!answered || (cheaply && profit >= 2));
    return claim_capture(hunt, free ? CLAIM_FREE_PIECE : CLAIM_EXCHANGE, ply);
}

static bool find_promotion(const Hunt *hunt) {
    for (int ply = hunt->first; ply < hunt->end; ply += 2) {
        if (move_promotion(hunt->course->moves[ply]) != NO_ROLE) {
            claim_at(hunt, CLAIM_PROMOTION, ply);
            point_at_piece(hunt, course_to(hunt->course, ply));
            return true;
        }
    }
    return false;
}

static bool find_best_capture(const Hunt *hunt) {
    int best = -1, best_merit = 0;
    for (int ply = hunt->first; ply < hunt->end; ply += 2) {
        Role taken = course_captured(hunt->course, ply);
        bool takes_back = ply > 0 && captures_on(hunt, ply - 1, course_to(hunt->course, ply));
        int profit = takes_back ? -run_profit(hunt, ply - 1) : run_profit(hunt, ply);
        int merit = taken == NO_ROLE ? 0 : role_worth(KING) * MAX(profit, 0) + role_worth(taken);
        if (merit > best_merit) {
            best = ply;
            best_merit = merit;
        }
    }
    return best >= 0 && claim_capture(hunt, CLAIM_MATERIAL, best);
}

bool reason_name_capture(const Course *course, int first, int end, Reason *reason) {
    return find_best_capture(&(Hunt){course, first, end, reason});
}

bool reason_name_device(const Course *course, int first, int end, Reason *reason) {
    const Hunt hunt = {course, first, end, reason};
    if (first >= end) {
        return false;
    }
    if (!takes_defended_piece(course, first) && find_plain_capture(&hunt)) {
        return true;
    }
    for (int ply = first; ply < MIN(end, first + DEVICE_REACH_PLIES); ply += 2) {
        if (find_mate_threat(&hunt, ply) || find_fork(&hunt, ply) || find_discovery(&hunt, ply) ||
            find_piece_behind_won(&hunt, ply) || find_pin(&hunt, ply)) {
            return true;
        }
        if ((ply == first && find_plain_capture(&hunt)) || find_trap(&hunt, ply) ||
            (ply <= first + 2 && find_guard_lost(&hunt, ply))) {
            return true;
        }
    }
    return find_promotion(&hunt) || find_best_capture(&hunt);
}
