#include "lib/learn/playout.h"

#include <limits.h>
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/tactics.h"

enum {
    FIFTY_MOVE_PLIES = 100,
    DECISIVE_GAIN = 4, /* a pawn that became a rook */
    DECISIVE_LEAD = 5,
    /* A move's merit, from the weightiest part down. */
    KEEPS_RESULT = 1 << 26,
    SUITS = 1 << 24,
    PER_DISTANCE = 1 << 12,
    PER_PERCENT = 1 << 6,
    LONGEST = 256,
};

Color playout_attacker(const Replay *line, Goal goal) {
    Color pupil = line->start.boards[0].turn;
    return goal == GOAL_WIN ? pupil : color_other(pupil);
}

static bool is_bare(const Position *position, Color color) {
    return !bitboard_has_several(position->by_color[color]);
}

static Bitboard heavy_men(const Position *position, Color color) {
    return position_pieces(position, color, QUEEN) | position_pieces(position, color, ROOK);
}

bool playout_is_settled(const Replay *line, Goal goal) {
    const Position *start = &line->start.boards[0], *now = &line->current.boards[0];
    Color attacker = playout_attacker(line, goal), defender = color_other(attacker);
    int lead = material_lead(now, attacker), gain = lead - material_lead(start, attacker);
    if (goal == GOAL_HOLD) {
        bool disarmed = !position_pieces(now, attacker, PAWN) && lead <= 0;
        return is_bare(now, attacker) || (disarmed && (gain < 0 || position_pieces(start, attacker, PAWN)));
    }
    Bitboard near_queening =
        defender == WHITE ? rank_squares(5) | rank_squares(6) : rank_squares(1) | rank_squares(2);
    bool bared = is_bare(now, defender) && !is_bare(start, defender);
    return heavy_men(now, attacker) && !(position_pieces(now, defender, PAWN) & near_queening) &&
           (bared || (gain >= DECISIVE_GAIN && lead >= DECISIVE_LEAD));
}

static int occurrences(const Replay *line, const Position *position) {
    int count = 0;
    for (int ply = 0; ply <= line->ply_count; ply++) {
        count += line->hashes[ply] == position->hash;
    }
    return count;
}

/* What the rules make of the line with one more position. */
static Ending ending_at(const Replay *line, const Position *after) {
    VariantState state = variant_state_of(after);
    return STANDARD_VARIANT.judge(&state, occurrences(line, after) + 1).ending;
}

static bool can_take_freely(const Position *position) {
    Bitboard prey = position->by_color[color_other(position->turn)] & ~position->by_role[KING];
    while (prey) {
        if (exchange_gain(position, bitboard_pop(&prey), NULL) > 0) {
            return true;
        }
    }
    return false;
}

static bool presses(const Replay *line, const Position *after) {
    return occurrences(line, after) == 0 && ending_at(line, after) == ENDING_NONE && !can_take_freely(after);
}

void playout_pressing_moves(const Replay *line, MoveList *moves) {
    MoveList legal;
    position_legal_moves(&line->current.boards[0], &legal);
    moves->count = 0;
    for (int index = 0; index < legal.count; index++) {
        Position after = line->current.boards[0];
        position_play(&after, legal.moves[index]);
        if (presses(line, &after)) {
            moves->moves[moves->count++] = legal.moves[index];
        }
    }
}

/* With a man to spare or a pawn, the tables' distance is not the shortest way to a fresh count. */
static bool has_true_distance(const Position *position, Color attacker) {
    return !position->by_role[PAWN] &&
           (bitboard_count(position->by_color[attacker]) == 2 || !heavy_men(position, attacker));
}

static bool wins_in_time(Tables *tables, const Position *position, Color attacker) {
    if (!tables_win(tables, position, attacker)) {
        return false;
    }
    return !has_true_distance(position, attacker) || position->halfmove_clock +
                                                             2 * tables_distance(tables, position, attacker) -
                                                             (position->turn == attacker) <=
                                                         FIFTY_MOVE_PLIES;
}

bool playout_wins(Tables *tables, const Replay *line, Color attacker) {
    return wins_in_time(tables, &line->current.boards[0], attacker);
}

int playout_mate_in(Tables *tables, const Position *position, Color attacker) {
    return is_bare(position, color_other(attacker)) && has_true_distance(position, attacker) &&
                   tables_win(tables, position, attacker)
               ? tables_distance(tables, position, attacker)
               : 0;
}

static int count_sound(Tables *tables, const Position *position, Color attacker, int *legal_count) {
    MoveList legal;
    int sound = 0;
    position_legal_moves(position, &legal);
    for (int index = 0; index < legal.count; index++) {
        Position after = *position;
        position_play(&after, legal.moves[index]);
        sound += tables_win(tables, &after, attacker) == (position->turn == attacker);
    }
    *legal_count = legal.count;
    return sound;
}

int playout_sound_moves(Tables *tables, const Position *position, Color attacker) {
    int legal_count = 0;
    return count_sound(tables, position, attacker, &legal_count);
}

static int kings_apart(const Position *position) {
    Square white = position_king(position, WHITE), black = position_king(position, BLACK);
    return abs(square_file(white) - square_file(black)) + abs(square_rank(white) - square_rank(black));
}

static int merit_of(Tables *tables, const Replay *line, Move move, Color attacker) {
    const Position *before = &line->current.boards[0];
    Position after = *before;
    position_play(&after, move);
    Ending ending = ending_at(line, &after);
    if (ending == ENDING_CHECKMATE) {
        return INT_MAX;
    }
    int gain = material_lead(&after, before->turn) - material_lead(before, before->turn);
    bool won = ending == ENDING_NONE && wins_in_time(tables, &after, attacker);
    if (before->turn != attacker) {
        /* A queen that is taken at once would spare the pupil the rest of the lesson. */
        bool futile = !won || (gain && can_take_freely(&after));
        int distance = futile ? 0 : gain ? LONGEST : tables_distance_after(tables, before, move, attacker);
        return (won ? distance * PER_DISTANCE : KEEPS_RESULT + (ending ? SUITS : 0)) + gain * PER_PERCENT -
               kings_apart(&after);
    }
    if (won) {
        int distance = tables_distance_after(tables, before, move, attacker);
        return 2 * KEEPS_RESULT - distance * PER_DISTANCE + gain * PER_PERCENT - kings_apart(&after);
    }
    if (ending == ENDING_NONE && tables_win(tables, &after, after.turn)) {
        return 0;
    }
    int legal_count = 0, sound = count_sound(tables, &after, attacker, &legal_count);
    int traps = legal_count ? 100 * (legal_count - sound) / legal_count : 0;
    return KEEPS_RESULT + (presses(line, &after) ? SUITS : 0) + traps * PER_PERCENT - kings_apart(&after);
}

Move playout_choose(Tables *tables, const Replay *line, Color attacker) {
    MoveList legal;
    Move best = NO_MOVE;
    int most = INT_MIN;
    position_legal_moves(&line->current.boards[0], &legal);
    for (int index = 0; index < legal.count; index++) {
        int merit = merit_of(tables, line, legal.moves[index], attacker);
        if (merit > most) {
            most = merit;
            best = legal.moves[index];
        }
    }
    return best;
}
