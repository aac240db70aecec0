#include "lib/diagnosis/occurrences.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/diagnosis/balance.h"
#include "lib/review/labels.h"

enum { WINNING_PAWNS = 3, BEHIND_PAWNS = 2 };
/* Time trouble is under a tenth of the clock, and half the opponent's. Haste is a fifth of a move's share of
 * the time, with a quarter of the clock in hand, in a game that gives a move four seconds. */
enum { TROUBLE_PART = 10, HASTE_PART = 5, AMPLE_PART = 4, USUAL_MOVES = 40 };
enum { LEAST_SHARE_MS = 4000, CLOCK_GRAIN_MS = 1000 };
/* Most games that are saved from a piece down are won. */
static const double WORTH_OF_SAVING = 0.85;

typedef struct {
    const OwnGame *game;
    Balance balance;
    Occurrence *found;
    double worst[FITTED_HABIT_COUNT];
} Count;

static void add_event(Count *count, Habit habit, int ply, double cost) {
    Occurrence *found = &count->found[habit];
    if (found->events++ == 0 || cost > count->worst[habit]) {
        count->worst[habit] = cost;
        found->ply = ply;
    }
    /* A habit is never charged more than the game lost. */
    found->cost = fmin(found->cost + cost, points_dropped(count->game));
}

static void add_chance(Count *count, Habit habit, bool happened, int ply, double cost) {
    count->found[habit].chances++;
    if (happened) {
        add_event(count, habit, ply, cost);
    }
}

static int own_moves(const OwnGame *game, int from, int until) {
    return (until + 1 - (int)game->side) / 2 - (from + 1 - (int)game->side) / 2;
}

static bool has_clocks(const OwnGame *game) {
    return game->clocks && game->control.kind == CLOCK_FISCHER && game->control.initial_s > 0;
}

static void count_flag(Count *count) {
    const OwnGame *game = count->game;
    if (!game->untimed) {
        add_chance(count, HABIT_FLAG, game->ending == ENDING_TIMEOUT && game->score == SCORE_LOSS,
                   game->ply_count, points_for_lead(count->balance.lead[count->balance.ply_count]));
    }
}

/* Its cost is against what the material promised, so a game that was won from there takes some off. */
static void count_time_trouble(Count *count) {
    const OwnGame *game = count->game;
    Millis little = clock_at_start(game->control) / TROUBLE_PART;
    count->found[HABIT_TIME_TROUBLE].chances = 1;
    for (int ply = (int)game->side + 2; ply < count->balance.ply_count; ply += 2) {
        Millis left = game->clocks[ply];
        if (left >= 0 && left < little && 2 * left < game->clocks[ply - 1]) {
            double promised = points_for_lead(balance_firm_lead(&count->balance, ply));
            add_event(count, HABIT_TIME_TROUBLE, ply, promised - game->score / 2.0);
            return;
        }
    }
}

static void count_haste(Count *count, int ply, double cost) {
    const OwnGame *game = count->game;
    Millis whole = clock_at_start(game->control), increment = (Millis)game->control.increment_s * 1000;
    Millis share = whole / USUAL_MOVES + increment;
    if (share >= LEAST_SHARE_MS && ply >= 2 && game->clocks[ply] >= 0 &&
        game->clocks[ply - 2] >= whole / AMPLE_PART) {
        Millis spent = game->clocks[ply - 2] + increment - game->clocks[ply];
        add_chance(count, HABIT_HASTE, spent <= MAX(share / HASTE_PART, CLOCK_GRAIN_MS), ply, cost);
    }
}

static void count_lost_pieces(Count *count) {
    const OwnGame *game = count->game;
    count->found[HABIT_LOST_PIECES].chances = own_moves(game, 0, count->balance.ply_count);
    for (int ply = game->side; ply < count->balance.ply_count; ply += 2) {
        double cost = balance_piece_lost(&count->balance, game, ply);
        if (cost > 0) {
            add_event(count, HABIT_LOST_PIECES, ply, cost);
            if (has_clocks(game)) {
                count_haste(count, ply, cost);
            }
        }
    }
}

static void count_leads(Count *count) {
    const OwnGame *game = count->game;
    int ahead = balance_first_lead(&count->balance, game, 1, WINNING_PAWNS);
    int behind = balance_first_lead(&count->balance, game, -1, WINNING_PAWNS);
    if (ahead >= 0) {
        add_chance(count, HABIT_CONVERTING, game->score != SCORE_WIN, ahead - 1, points_dropped(game));
    }
    if (behind >= 0) {
        add_chance(count, HABIT_SAVING, game->score == SCORE_LOSS, behind - 1, WORTH_OF_SAVING);
    }
}

/* The ply by which the player fell behind for good, or else the last of the phase. */
static int turning_ply(const Balance *balance, Color side, int first, int end) {
    int ply = end;
    while (ply > first && balance->lead[ply - 1] <= -BEHIND_PAWNS) {
        ply--;
    }
    ply -= 1 + ((ply - 1) % 2 != (int)side);
    return MAX(ply, first);
}

static void count_phase(Count *count, Phase phase) {
    const OwnGame *game = count->game;
    const Balance *balance = &count->balance;
    int first = balance->phase_start[phase], end = balance->phase_start[phase + 1];
    if (first == end || abs(balance_firm_lead(balance, first)) >= BEHIND_PAWNS) {
        return;
    }
    bool ended_there = end == balance->ply_count;
    if (ended_there && game->ending == ENDING_TIMEOUT) {
        return;
    }
    int lead = balance_firm_lead(balance, end);
    bool went_badly = ended_there ? game->score == SCORE_LOSS : lead <= -BEHIND_PAWNS;
    add_chance(count, HABIT_OPENINGS + phase, went_badly, turning_ply(balance, game->side, first, end),
               points_for_lead(0) - (ended_there ? 0 : points_for_lead(lead)));
}

static void count_errors(Count *count) {
    const OwnGame *game = count->game;
    const int *starts = count->balance.phase_start;
    for (Habit habit = FIRST_REVIEWED_HABIT; habit < FITTED_HABIT_COUNT; habit++) {
        Phase phase = habit - HABIT_OPENING_ERRORS;
        count->found[habit].chances = HABITS[habit].reasons
                                          ? own_moves(game, 0, starts[PHASE_COUNT])
                                          : own_moves(game, starts[phase], starts[phase + 1]);
    }
    for (const OwnError *error = game->errors; error < game->errors + game->error_count; error++) {
        if (error->loss < INACCURACY_LOSS || error->ply >= starts[PHASE_COUNT]) {
            continue;
        }
        Habit cause = habit_of_reason(error->reason);
        if (cause != HABIT_COUNT) {
            add_event(count, cause, error->ply, error->loss / 100);
        }
        if (error->loss >= MISTAKE_LOSS) {
            int phase = (error->ply >= starts[PHASE_MIDDLEGAME]) + (error->ply >= starts[PHASE_ENDGAME]);
            add_event(count, HABIT_OPENING_ERRORS + phase, error->ply, error->loss / 100);
        }
    }
}

void occurrences_in(const OwnGame *game, Occurrence found[FITTED_HABIT_COUNT]) {
    memset(found, 0, sizeof(Occurrence) * FITTED_HABIT_COUNT);
    Count count = {game, .found = found};
    balance_of(game, &count.balance);
    count_flag(&count);
    if (has_clocks(game)) {
        count_time_trouble(&count);
    }
    count_lost_pieces(&count);
    /* Otherwise losses on time would be blamed on the play as well. */
    if (game->ending != ENDING_TIMEOUT) {
        count_leads(&count);
    }
    for (Phase phase = PHASE_OPENING; phase < PHASE_COUNT; phase++) {
        count_phase(&count, phase);
    }
    if (game->reviewed) {
        count_errors(&count);
    }
}
