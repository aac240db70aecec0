/* Duplicate chess by alpha-beta over the common moves, one whole round deep, so that it sees every mate that
 * its move gives or allows. Its two opponents are taken to be in league against it. The fourth player shares
 * no board with it, and is given just their greediest move. */
#include "lib/base/macros.h"
#include "lib/bots/own_players.h"
#include "lib/chess/duplicate.h"

enum {
    WON = 100000,
    GHOST_PERCENT = 25,  /* of a living piece's worth: a ghost still blocks and guards */
    MOBILITY = 4,        /* for each common move; a player with few is easily mated */
    MOVES_IN_CHECK = 10, /* counted instead of the few that answer a check */
    VARIETY = 12,        /* the most that chance adds to a move, so that games differ */
    LEVEL = 200,         /* a lead within which it accepts a draw */
    LATE_MOVE_NUMBER = 20,
};

static const Centipawns WORTH[KING + 1] = {
    [PAWN] = 100, [KNIGHT] = 320, [BISHOP] = 300, [ROOK] = 480, [QUEEN] = 950};

static Centipawns army_worth(const VariantState *state, int seat, int which) {
    const Position *position = &state->boards[duplicate_board(seat, which)];
    Color color = duplicate_color(seat);
    Bitboard twins = state->boards[duplicate_board(seat, 1 - which)].by_color[color];
    Centipawns total = 0;
    for (Role role = PAWN; role < KING; role++) {
        Bitboard pieces = position_pieces(position, color, role);
        total += WORTH[role] *
                 (100 * __builtin_popcountll(pieces & twins) +
                  GHOST_PERCENT * __builtin_popcountll(pieces & ~twins)) /
                 100;
    }
    return total;
}

static Centipawns lead_of(const VariantState *state, int seat) {
    Centipawns lead = 0;
    for (int which = 0; which < 2; which++) {
        int opponent = duplicate_opponent(seat, which);
        int theirs = duplicate_board(opponent, 0) == duplicate_board(seat, which) ? 0 : 1;
        lead += army_worth(state, seat, which) - army_worth(state, opponent, theirs);
    }
    return lead;
}

static Centipawns greed(const VariantState *state, Move move) {
    return WORTH[position_captured(&state->boards[duplicate_board(state->turn, 0)], move)] +
           WORTH[position_captured(&state->boards[duplicate_board(state->turn, 1)], move)] +
           WORTH[move_promotion(move)];
}

static void put_greediest_first(const VariantState *state, MoveList *list) {
    Centipawns gains[MAX_MOVES];
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        Centipawns gain = greed(state, move);
        int at = i;
        for (; at > 0 && gains[at - 1] < gain; at--) {
            gains[at] = gains[at - 1];
            list->moves[at] = list->moves[at - 1];
        }
        gains[at] = gain;
        list->moves[at] = move;
    }
}

/* The worth to `me` once the others have had their turns. It returns early with anything up to `floor`. */
static Centipawns after_the_round(const VariantState *state, int me, Centipawns floor) {
    MoveList list;
    duplicate_common_moves(state, state->turn, &list);
    if (!list.count) {
        return ((int)duplicate_judge(state, 1).scores[me] - SCORE_DRAW) * WON;
    }
    if (state->turn == me) {
        bool checked = DUPLICATE_VARIANT.checked_king(state) != NO_SQUARE;
        return lead_of(state, me) + MOBILITY * (checked ? MOVES_IN_CHECK : list.count);
    }
    put_greediest_first(state, &list);
    int tried = duplicate_color(state->turn) == duplicate_color(me) ? 1 : list.count;
    Centipawns worst = WON;
    for (int i = 0; i < tried && worst > floor; i++) {
        VariantState after = *state;
        DUPLICATE_VARIANT.play(&after, list.moves[i]);
        Centipawns worth = after_the_round(&after, me, floor);
        worst = MIN(worst, worth);
    }
    return worst;
}

static Move choose(Arena *arena, const VariantState *state, BotTier tier, Rng *rng) {
    (void)arena;
    (void)tier;
    MoveList list;
    duplicate_common_moves(state, state->turn, &list);
    put_greediest_first(state, &list);
    Move best = NO_MOVE;
    Centipawns best_worth = -2 * WON;
    for (int i = 0; i < list.count; i++) {
        VariantState after = *state;
        DUPLICATE_VARIANT.play(&after, list.moves[i]);
        Centipawns luck = rng_below(rng, VARIETY);
        Centipawns worth = luck + after_the_round(&after, state->turn, best_worth - luck);
        if (worth > best_worth) {
            best = list.moves[i];
            best_worth = worth;
        }
    }
    return best;
}

static bool accepts_draw(Arena *arena, const VariantState *state, int seat) {
    (void)arena;
    return state->boards[0].fullmove_number >= LATE_MOVE_NUMBER && lead_of(state, seat) <= LEVEL;
}

const OwnPlayer DUPLICATE_PLAYER = {&DUPLICATE_VARIANT, {"kestrel"}, choose, accepts_draw};
