#include "lib/review/gains.h"

#include "lib/base/macros.h"
#include "lib/review/mate_in_one.h"
#include "lib/review/structure.h"

enum {
    /* The tail of an engine's line is shallowly searched, and too far off to be a reason. */
    GAIN_HORIZON_PLIES = 10,
    PAWN_HORIZON_PLIES = 8,
    BALANCE_PLIES = 8,
    TRUSTED_PLIES = 3,
    HOLD_PLIES = 4, /* a gain must last this long to count */
};

/* An engine may cut a mating line one move short, where it found the rest in its hash table. */
static Move last_word(const Course *course, bool mates) {
    Move move = mates ? mating_move(course_end(course)) : NO_MOVE;
    int last = course->length - 1;
    if (!mates && last >= 0 && course_captured(course, last) != NO_ROLE) {
        exchange_gain(course_end(course), course_to(course, last), &move);
    }
    return move;
}

int at_stake(const Position *position, Bitboard ignored) {
    Position passed;
    if (!with_turn(position, color_other(position->turn), &passed) || threatened_mate(position) != NO_MOVE) {
        return role_worth(KING);
    }
    int most = 0;
    for (Bitboard men = position->by_color[position->turn] & ~position->by_role[KING] & ~ignored; men;) {
        int gain = exchange_gain(&passed, bitboard_pop(&men), NULL);
        most = MAX(most, gain);
    }
    return most;
}

/* The tail of a short search's line may throw a piece away for nothing, which its score does not mean. */
static void drop_nonsense(Course *course) {
    for (int ply = TRUSTED_PLIES; ply + 1 < course->length; ply++) {
        Color side = course->positions[ply].turn;
        int before = gained(course, ply, side),
            lost = before - gained(course, course_run_end(course, ply), side);
        if (lost >= 2 && before - gained(course, course->length, side) >= 2 &&
            at_stake(&course->positions[ply], 0) == 0) {
            course->length = ply;
        }
    }
}

void course_follow(Course *course, const Position *position, Move lead_in, const ScoredLine *line) {
    course_start(course, position);
    course_extend(course, &lead_in, lead_in != NO_MOVE);
    course_extend(course, line->moves, MIN(line->length, MAX_REASON_PLIES - course->length));
    Move move;
    while (line->length > 0 && course->length < MAX_REASON_PLIES &&
           (move = last_word(course, line->mate != 0)) != NO_MOVE) {
        course_extend(course, &move, 1);
    }
    if (line->mate == 0) {
        drop_nonsense(course);
    }
}

static bool is_restless(const Course *course, int ply) {
    return course->positions[ply].checkers || course->positions[ply + 1].checkers ||
           course_captured(course, ply) != NO_ROLE || move_promotion(course->moves[ply]) != NO_ROLE;
}

int course_rest(const Course *course, int plies) {
    while (plies < course->length && is_restless(course, plies)) {
        plies++;
    }
    return MIN(plies, course->length);
}

int course_run_end(const Course *course, int ply) {
    int end = ply + 1;
    while (end < course->length && course_to(course, end) == course_to(course, ply)) {
        end++;
    }
    return end;
}

bool is_taken_later(const Course *course, int ply) {
    Square square = course_to(course, ply);
    if (course_captured(course, ply) == NO_ROLE || course_run_end(course, ply) > ply + 1 ||
        !attackers_of(&course->positions[ply + 1], square)) {
        return false;
    }
    for (int later = ply + 2; later < course->length && course_from(course, later) != square; later++) {
        if (course_to(course, later) == square) {
            return true;
        }
    }
    return false;
}

int gained(const Course *course, int plies, Color side) {
    return material_lead(&course->positions[plies], side) - material_lead(&course->positions[0], side);
}

/* The gain after `plies`, once the side to move has taken back on the last move's square if that pays. */
static int gained_at_rest(const Course *course, int plies, Color side) {
    const Position *position = &course->positions[plies];
    int pending = plies > 0 ? exchange_gain(position, course_to(course, plies - 1), NULL) : 0;
    return gained(course, plies, side) + (position->turn == side ? pending : -pending);
}

double balance(const Course *course, Color side) {
    double sum = 0;
    for (int plies = 2; plies <= BALANCE_PLIES; plies++) {
        sum += gained(course, course_rest(course, plies), side);
    }
    return sum / (BALANCE_PLIES - 1);
}

static bool gain_lasts(const Course *course, int plies, Color side) {
    int gain = gained(course, plies, side);
    bool declined = plies < course->length && course_to(course, plies) != course_to(course, plies - 1);
    if (declined ? is_taken_later(course, plies - 1)
                 : plies < course->length || gained_at_rest(course, plies, side) < gain) {
        return false;
    }
    /* A dip that the next move makes good is a trade. */
    for (int later = plies + 1; later <= MIN(plies + HOLD_PLIES, course->length); later++) {
        int next = gained(course, course_rest(course, later), side);
        if (MAX(gained(course, later, side), next) < gain - gain / 3) {
            return false;
        }
    }
    return true;
}

Gain lasting_gain(const Course *course, Color side, int since) {
    Gain best = {0, 0};
    for (int plies = since + 1; plies <= MIN(course->length, GAIN_HORIZON_PLIES); plies++) {
        if (best.material >= role_worth(ROOK) && plies > best.plies + 2) {
            break; /* the game is decided, and the loser's moves from here on are aimless */
        }
        int gain = gained(course, plies, side) - gained(course, since, side);
        int needed = best.material >= 2 ? 2 * best.material + 1
                     : plies > PAWN_HORIZON_PLIES ||
                             (best.material && plies > MAX(best.plies + 2, course_rest(course, best.plies)))
                         ? best.material + 2
                         : best.material + 1;
        if (gain >= needed && gain_lasts(course, plies, side)) {
            best = (Gain){gain, plies};
        }
    }
    return best;
}

static int men_lost(const Position *before, const Position *after, Color color, Role role) {
    return bitboard_count(position_pieces(before, color, role)) -
           bitboard_count(position_pieces(after, color, role));
}

static void cancel(Reason *reason, Role won, Role given) {
    int even = MIN(reason->won.count[won], reason->given.count[given]);
    reason->won.count[won] -= even;
    reason->given.count[given] -= even;
}

void reason_count_material(Reason *reason, const Course *course, Color side) {
    const Position *before = &course->positions[reason->since], *after = &course->positions[reason->length];
    reason->material = material_lead(after, side) - material_lead(before, side);
    for (Role role = PAWN; role < KING; role++) {
        int net = men_lost(before, after, color_other(side), role) - men_lost(before, after, side, role);
        reason->won.count[role] = MAX(net, 0);
        reason->given.count[role] = MAX(-net, 0);
    }
    cancel(reason, KNIGHT, BISHOP);
    cancel(reason, BISHOP, KNIGHT);
}
