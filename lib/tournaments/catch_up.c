#include "lib/tournaments/catch_up.h"

#include <limits.h>

#include "lib/base/macros.h"
#include "lib/tournaments/matching.h"

/* An edge with no game stands for both players resting. */
enum { BUSIEST_RESTING, OWED_BY_RESTING, MET_BEFORE, LOT, DIGITS };

/* Each round is the best for itself, which can cost a round at the end. So the rest of the event is drawn
 * with other lots too: this many, shared among its players. */
enum { PLAYER_DRAWS = 200 };

typedef struct {
    int players, cycles, lot;
    int vertices; /* one more than an odd number of players */
    int *whites;  /* by player and opponent */
    int *owed;    /* by player */
    int *balance; /* Whites less Blacks, by player */
    CostDigit *costs;
} Ledger;

static int *whites_of(const Ledger *ledger, int white, int black) {
    return &ledger->whites[white * ledger->vertices + black];
}

static int meetings(const Ledger *ledger, int one, int other) {
    return *whites_of(ledger, one, other) + *whites_of(ledger, other, one);
}

static bool must_meet(const Ledger *ledger, int one, int other) {
    return MAX(one, other) < ledger->players && meetings(ledger, one, other) < ledger->cycles;
}

static void enter_game(Ledger *ledger, Pairing game) {
    ++*whites_of(ledger, game.white, game.black);
    ledger->owed[game.white]--;
    ledger->owed[game.black]--;
    ledger->balance[game.white]++;
    ledger->balance[game.black]--;
}

static Ledger ledger_of(Arena *arena, const Event *event, int cycles, int lot) {
    int players = event->entrant_count, vertices = players + players % 2;
    Ledger ledger = {players,
                     cycles,
                     lot,
                     vertices,
                     ARENA_NEW(arena, int, vertices *vertices),
                     ARENA_NEW(arena, int, vertices),
                     ARENA_NEW(arena, int, vertices),
                     ARENA_NEW(arena, CostDigit, vertices * vertices * DIGITS)};
    for (int player = 0; player < players; player++) {
        ledger.owed[player] += cycles * (players - 1);
        for (int round = 0; round < event->rounds_paired; round++) {
            Entry entry = event->entrants[player].entries[round];
            if (entry_has_opponent(entry) && entry.color == WHITE) {
                enter_game(&ledger, (Pairing){player, entry.opponent});
            }
        }
    }
    return ledger;
}

static int most_owed(const Ledger *ledger) {
    int most = 0;
    for (int player = 0; player < ledger->players; player++) {
        most = MAX(most, ledger->owed[player]);
    }
    return most;
}

static const CostDigit *cost_of(const void *context, int one, int other) {
    const Ledger *ledger = context;
    return &ledger->costs[(one * ledger->vertices + other) * DIGITS];
}

static void weigh_edges(Ledger *ledger) {
    int most = most_owed(ledger);
    const int *owed = ledger->owed;
    CostDigit *cost = ledger->costs;
    for (int one = 0; one < ledger->vertices; one++) {
        for (int other = 0; other < ledger->vertices; other++, cost += DIGITS) {
            bool game = must_meet(ledger, one, other);
            cost[BUSIEST_RESTING] = game ? 0 : (owed[one] == most) + (owed[other] == most);
            cost[OWED_BY_RESTING] = game ? 0 : owed[one] + owed[other];
            cost[MET_BEFORE] = game ? meetings(ledger, one, other) : 0;
            cost[LOT] = game ? (one + 1) * (other + 1) * ledger->lot % 101 : 0;
        }
    }
}

/* A return game reverses the colours; any other evens them. */
static Pairing with_colors(const Ledger *ledger, int one, int other) {
    int lead = *whites_of(ledger, one, other) - *whites_of(ledger, other, one);
    lead = lead ? lead : ledger->balance[one] - ledger->balance[other];
    return lead > 0 ? (Pairing){other, one} : (Pairing){one, other};
}

/* Enters its games in the ledger. */
static Pairings next_round(Arena *arena, Ledger *ledger) {
    weigh_edges(ledger);
    Matching *matching = matching_new(arena, (Graph){ledger->vertices, DIGITS, cost_of, ledger});
    matching_solve(matching);
    Pairings pairings = {ARENA_NEW(arena, Pairing, ledger->vertices), 0};
    for (int player = 0; player < ledger->players; player++) {
        int mate = matching_mate(matching, player);
        if (player < mate && must_meet(ledger, player, mate)) {
            pairings.boards[pairings.count++] = with_colors(ledger, player, mate);
        }
    }
    int games = pairings.count;
    for (int player = 0; player < ledger->players; player++) {
        if (ledger->owed[player] > 0 && !must_meet(ledger, player, matching_mate(matching, player))) {
            pairings.boards[pairings.count++] = (Pairing){player, NO_OPPONENT};
        }
    }
    for (int i = 0; i < games; i++) {
        enter_game(ledger, pairings.boards[i]);
    }
    return pairings;
}

static int rounds_with(const Event *event, int cycles, int lot) {
    Arena arena = {0};
    Ledger ledger = ledger_of(&arena, event, cycles, lot);
    int rounds = 0;
    for (; most_owed(&ledger) > 0; rounds++) {
        Arena scratch = {0};
        next_round(&scratch, &ledger);
        arena_reset(&scratch);
    }
    arena_reset(&arena);
    return rounds;
}

static int best_lot(Arena *arena, const Event *event, int cycles, int *rounds) {
    Ledger ledger = ledger_of(arena, event, cycles, 0);
    int seats = 0, seats_a_round = MAX(ledger.players / 2, 1) * 2, best = 0;
    for (int player = 0; player < ledger.players; player++) {
        seats += ledger.owed[player];
    }
    int least = MAX(most_owed(&ledger), (seats + seats_a_round - 1) / seats_a_round);
    *rounds = INT_MAX;
    for (int lot = 0; lot <= PLAYER_DRAWS / ledger.players && *rounds > least; lot++) {
        int taken = rounds_with(event, cycles, lot);
        best = taken < *rounds ? lot : best;
        *rounds = MIN(*rounds, taken);
    }
    return best;
}

Pairings catch_up_pair(Arena *arena, const Event *event, int cycles) {
    Ledger ledger = ledger_of(arena, event, cycles, best_lot(arena, event, cycles, &(int){0}));
    return next_round(arena, &ledger);
}

int catch_up_rounds(Arena *arena, const Event *event, int cycles) {
    int rounds;
    best_lot(arena, event, cycles, &rounds);
    return rounds;
}
