#include "lib/diagnosis/balance.h"

#include "lib/base/macros.h"
#include "lib/review/tactics.h"
#include "lib/review/win_chance.h"

enum { SETTLING_PLIES = 4, HOLDING_PLIES = 6, LEAST_PAWNS_LOST = 2, CENTIPAWNS_A_PAWN = 100 };
/* A piece that costs less fell in a game that was already decided. */
static const double LEAST_POINTS_LOST = 0.1;

double points_for_lead(int pawns) {
    return win_chance(pawns * CENTIPAWNS_A_PAWN, 0) / 100;
}

static int best_capture(const Position *position) {
    Color victim = color_other(position->turn);
    int best = 0;
    for (Bitboard men = position->by_color[victim] & ~position->by_role[KING]; men;) {
        int gain = exchange_gain(position, bitboard_pop(&men), NULL);
        best = MAX(best, gain);
    }
    return best;
}

void balance_of(const OwnGame *game, Balance *balance) {
    int count = balance->ply_count = MIN(game->ply_count, MAX_BALANCE_PLIES);
    for (int phase = 0; phase <= PHASE_COUNT; phase++) {
        balance->phase_start[phase] = phase == PHASE_OPENING ? 0 : count;
    }
    Position position = *game->start;
    Phase phase = PHASE_OPENING;
    int lead = material_lead(&position, game->side);
    for (int ply = 0; ply < count; ply++) {
        for (Phase now = phase < PHASE_ENDGAME ? position_phase(&position) : phase; phase < now;) {
            balance->phase_start[++phase] = ply;
        }
        Move move = game->moves[ply];
        balance->lead[ply] = lead;
        balance->in_check[ply] = position.checkers != 0;
        balance->captured[ply] = position_captured(&position, move);
        position_play(&position, move);
        if (balance->captured[ply] != NO_ROLE || move_promotion(move) != NO_ROLE) {
            lead = material_lead(&position, game->side);
        }
    }
    balance->lead[count] = lead + (position.turn == game->side ? 1 : -1) * best_capture(&position);
}

/* The least of `sign` times the lead, over so many plies or to the end. */
static int least_lead(const Balance *balance, int sign, int from, int plies) {
    int least = sign * balance->lead[MIN(from, balance->ply_count)];
    for (int ply = from + 1; ply <= MIN(from + plies, balance->ply_count); ply++) {
        least = MIN(least, sign * balance->lead[ply]);
    }
    return least;
}

int balance_firm_lead(const Balance *balance, int ply) {
    int sign = balance->lead[ply] < 0 ? -1 : 1, least = least_lead(balance, sign, ply, SETTLING_PLIES);
    return sign * MAX(least, 0);
}

int balance_first_lead(const Balance *balance, const OwnGame *game, int sign, int pawns) {
    int since = 0;
    for (int ply = 0; ply <= balance->ply_count; ply++) {
        if (sign * balance->lead[ply] < pawns) {
            since = ply + 1;
        } else if (ply - since >= HOLDING_PLIES) {
            return since;
        }
    }
    bool won = game->score == (sign > 0 ? SCORE_WIN : SCORE_LOSS);
    return won && since <= balance->ply_count ? since : -1;
}

double balance_piece_lost(const Balance *balance, const OwnGame *game, int ply) {
    bool gave_up = game->score == SCORE_LOSS && game->ending != ENDING_TIMEOUT;
    bool taken = ply + 1 < balance->ply_count ? balance->captured[ply + 1] > PAWN : gave_up;
    if (!taken || balance->in_check[ply]) {
        return 0;
    }
    /* Looking back a move allows for a recapture that was put off. */
    int before = MIN(balance->lead[ply], balance->lead[MAX(ply - 2, 0)]);
    int after = -least_lead(balance, -1, ply + 2, SETTLING_PLIES);
    bool gave_mate = game->score == SCORE_WIN && ply + 2 + SETTLING_PLIES >= balance->ply_count;
    if (before - after < LEAST_PAWNS_LOST || gave_mate) {
        return 0;
    }
    double points = points_for_lead(before) - points_for_lead(after);
    return points >= LEAST_POINTS_LOST ? points : 0;
}
