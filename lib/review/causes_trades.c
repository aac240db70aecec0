/* Causes that concern what is traded, and in which order. */
#include "lib/review/causes.h"
#include "lib/review/reason_parts.h"

enum { CLEAR_LEAD = 2, WINNING_CENTIPAWNS = 200, MORE_ROOM = 4 };

/* An even trade of pieces, seen from the side that it suits. */
typedef struct {
    const Position *before, *after;
    int ply;     /* of the first capture */
    bool begins; /* that side makes it */
    Role won, given;
    Square won_from, given_from; /* where the two pieces stood */
} Trade;

typedef struct {
    const char *detail;
    double weight;
} Merit;

static int count_of(const Position *position, Color color, Role role) {
    return bitboard_count(position_pieces(position, color, role));
}

static bool recapture_improves(const Course *line, int ply) {
    Role role = course_mover(line, ply);
    return develops(line, ply) || (role > PAWN && role < QUEEN &&
                                   room(&line->positions[ply + 1], course_to(line, ply)) >=
                                       room(&line->positions[ply - 1], course_from(line, ply)) + MORE_ROOM);
}

static Merit merit_of(const Contrast *contrast, const Trade *trade) {
    const Position *before = trade->before, *after = trade->after;
    Color side = contrast->side, foe = contrast->foe;
    int lead = material_lead(after, side);
    bool winning = contrast->score > WINNING_CENTIPAWNS;
    if (winning && is_pawn_ending(after)) {
        return (Merit){"ending", 1.5};
    }
    bool exposed =
        bitboard_has_several(king_attackers(before, side)) ||
        (square_file(position_king(before, side)) == 4 && !(before->by_role[PAWN] & file_squares(4)) &&
         square_file(position_king(before, foe)) != 4);
    if (trade->won == QUEEN && exposed && contrast->other_score < 0) {
        return (Merit){"attack", 0.8};
    }
    if (winning && lead >= (is_ending(after) ? 1 : CLEAR_LEAD) &&
        material_lead(contrast->end, side) >= lead) {
        return (Merit){"ahead", trade->won == QUEEN ? 0.75 : 0.55};
    }
    if (trade->won == BISHOP && trade->given == KNIGHT && count_of(before, foe, BISHOP) == 2) {
        return (Merit){"bishops", 0.58};
    }
    const Course *line = contrast->line;
    if (trade->begins && course_mover(line, trade->ply + 1) == KNIGHT &&
        square_file(course_to(line, trade->ply)) % 7 == 0) {
        return (Merit){"offside", 0.5};
    }
    if (!trade->begins && recapture_improves(contrast->line, trade->ply + 1)) {
        return (Merit){"helps", 0.5};
    }
    if (!trade->begins && course_mover(contrast->line, trade->ply + 1) == PAWN &&
        pawn_weaknesses(after, side) < pawn_weaknesses(before, side)) {
        return (Merit){"mends", 0.55};
    }
    bool active = relative_rank(foe, trade->won_from) >= 3 && square_file(trade->won_from) % 7 != 0 &&
                  relative_rank(side, trade->given_from) <= 2 &&
                  room(before, trade->won_from) > room(before, trade->given_from);
    return (Merit){"active", active ? 0.48 : 0};
}

static double claim_trade(const Course *line, int ply, Role won, Role given, Merit merit, Reason *reason) {
    reason->claim = CLAIM_TRADE;
    reason->at = ply + 1;
    reason->detail = merit.detail;
    reason_point_at(reason, course_to(line, ply), won);
    reason_point_at(reason, course_to(line, ply), given);
    return merit.weight;
}

/* What `side` gains by a trade that begins at `ply`, and that the other line avoids. */
static double good_trade(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    Role taken = course_captured(line, ply), taker = course_mover(line, ply);
    if (!is_taken_at_once(line, ply) || taken <= PAWN || role_worth(taken) != role_worth(taker)) {
        return 0;
    }
    bool begins = line->positions[ply].turn == contrast->side;
    Square from = course_from(line, ply), to = course_to(line, ply);
    Trade trade = {&line->positions[ply],
                   &line->positions[ply + 2],
                   ply,
                   begins,
                   begins ? taken : taker,
                   begins ? taker : taken,
                   begins ? to : from,
                   begins ? from : to};
    if (count_of(contrast->other_end, contrast->foe, trade.won) <=
        count_of(trade.after, contrast->foe, trade.won)) {
        return 0;
    }
    return claim_trade(line, ply, trade.won, trade.given, merit_of(contrast, &trade), reason);
}

double cause_trade(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    bool recaptures = ply > 0 && course_captured(line, ply - 1) != NO_ROLE && is_taken_at_once(line, ply - 1);
    return recaptures ? 0 : good_trade(contrast, ply, reason);
}

double cause_own_trade(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line;
    bool pawns =
        course_mover(line, ply) == PAWN && course_captured(line, ply) == PAWN && is_taken_at_once(line, ply);
    if (pawns && course_captured(contrast->other, 0) == NO_ROLE) {
        return claim_trade(line, ply, PAWN, PAWN, (Merit){"tension", 0.44}, reason);
    }
    return 1.1 * good_trade(contrast, ply, reason);
}

/* The better line plays the same move, but after a check or a capture. */
double cause_order(const Contrast *contrast, int ply, Reason *reason) {
    const Course *line = contrast->line, *played = contrast->other;
    if (contrast->first == 1 || line->length < 3 || line->moves[2] != played->moves[0] ||
        (played->length > 2 && played->moves[1] == line->moves[1] && played->moves[2] == line->moves[0])) {
        return 0;
    }
    reason->at = 2;
    reason->claim = CLAIM_ORDER;
    reason_point_at(reason, course_to(line, ply), course_mover(line, ply));
    return line->positions[ply + 1].checkers || course_captured(line, ply) != NO_ROLE ? 0.66 : 0;
}
