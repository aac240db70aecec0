#include "model/puzzle_forcing.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/review/mate_in_one.h"

enum { MOST_CHECKS = 3, LEAST_GAIN = 2 };

typedef struct {
    Move moves[2 * MOST_CHECKS + 1];
    int length;
} Win;

static Win win_after(Move move, const Win *rest) {
    Win win = {{move}, rest->length + 1};
    memcpy(win.moves + 1, rest->moves, sizeof(Move) * (size_t)rest->length);
    return win;
}

static bool wins(const Position *position, int checks, int wanted_lead, Win *win);

/* `longest` gets the best defence, and what follows it. */
static bool every_answer_loses(const Position *position, int checks, int wanted_lead, Win *longest) {
    MoveList answers;
    position_legal_moves(position, &answers);
    longest->length = 0;
    for (int index = 0; index < answers.count; index++) {
        Position next = *position;
        position_play(&next, answers.moves[index]);
        Win rest;
        if (!wins(&next, checks, wanted_lead, &rest)) {
            return false;
        }
        *longest = rest.length >= longest->length ? win_after(answers.moves[index], &rest) : *longest;
    }
    return true;
}

/* The most that the side to move wins by an exchange on one square. */
static int best_capture(const Position *position, int least_worth, Move *move) {
    int best = 0;
    for (Bitboard prey = position->by_color[color_other(position->turn)]; prey;) {
        Square square = bitboard_pop(&prey);
        Move first = NO_MOVE;
        if (worth_on(position, square) >= MAX(least_worth, best + 1) && attackers_of(position, square)) {
            int gain = exchange_gain(position, square, &first);
            *move = gain > best ? first : *move;
            best = MAX(best, gain);
        }
    }
    return best;
}

static bool wins_by_capture(const Position *position, int wanted_lead, Win *win) {
    int wanted_gain = wanted_lead - material_lead(position, position->turn);
    *win = (Win){{NO_MOVE}, 1};
    if (best_capture(position, wanted_gain, &win->moves[0]) < MAX(wanted_gain, 1)) {
        return false;
    }
    Position next = *position;
    position_play(&next, win->moves[0]);
    int spare = material_lead(&next, position->turn) - wanted_lead;
    Move answer = NO_MOVE;
    if (best_capture(&next, spare + 1, &answer) <= spare) {
        return true;
    }
    /* What is taken back on the same square has been counted. */
    return move_to(answer) == move_to(win->moves[0]);
}

static bool queens(const Position *next, Move move, int wanted_lead) {
    return move_promotion(move) == QUEEN &&
           material_lead(next, color_other(next->turn)) - exchange_gain(next, move_to(move), NULL) >=
               wanted_lead;
}

static bool wins(const Position *position, int checks, int wanted_lead, Win *win) {
    if (wins_by_capture(position, wanted_lead, win)) {
        return true;
    }
    MoveList legal;
    position_legal_moves(position, &legal);
    int count = 0;
    for (int index = 0; index < legal.count; index++) {
        Position next = *position;
        position_play(&next, legal.moves[index]);
        if (is_checkmate(&next) || queens(&next, legal.moves[index], wanted_lead)) {
            *win = (Win){{legal.moves[index]}, 1};
            return true;
        }
        legal.moves[count] = legal.moves[index];
        count += next.checkers && checks > 0;
    }
    for (int index = 0; index < count; index++) {
        Position next = *position;
        position_play(&next, legal.moves[index]);
        Win rest;
        if (every_answer_loses(&next, checks - 1, wanted_lead, &rest)) {
            *win = win_after(legal.moves[index], &rest);
            return true;
        }
    }
    return false;
}

static bool threatens(Position next, int wanted_lead) {
    position_pass(&next);
    int wanted_gain = wanted_lead - material_lead(&next, next.turn);
    return best_capture(&next, wanted_gain, &(Move){0}) >= wanted_gain;
}

static bool wins_without_check(const Position *position, int wanted_lead, Win *win) {
    MoveList legal;
    position_legal_moves(position, &legal);
    for (int index = 0; index < legal.count; index++) {
        Move move = legal.moves[index];
        Position next = *position;
        position_play(&next, move);
        Win rest;
        if (!next.checkers &&
            (position_captured(position, move) != NO_ROLE || threatens(next, wanted_lead)) &&
            every_answer_loses(&next, 1, wanted_lead, &rest) && rest.length > 0) {
            *win = win_after(move, &rest);
            return true;
        }
    }
    return false;
}

bool forcing_win(Course *line) {
    const Position *position = &line->positions[1];
    int wanted_lead = MAX(material_lead(&line->positions[0], position->turn), 0) + LEAST_GAIN;
    Win win = {{mating_move(position)}, 1};
    bool found = win.moves[0] != NO_MOVE;
    if (!found && wins(position, MOST_CHECKS, wanted_lead, &win)) {
        for (int checks = 0; !found; checks++) {
            found = wins(position, checks, wanted_lead, &win);
        }
    }
    found = found || wins_without_check(position, wanted_lead, &win);
    course_extend(line, win.moves, found ? win.length : 0);
    return found;
}
