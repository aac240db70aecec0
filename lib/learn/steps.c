#include "lib/learn/steps.h"

#include <string.h>

#include "lib/chess/fen.h"
#include "lib/learn/script.h"
#include "lib/review/tactics.h"

const char *const SLIP_NAMES[SLIP_COUNT] = {NULL,       "other", "no_check", "escapes",     "stalemate",
                                            "can_move", "mate",  "taken",    "wrong_piece", "stuck"};

static Move any_move(const Position *position) {
    MoveList legal;
    position_legal_moves(position, &legal);
    return legal.count ? legal.moves[0] : NO_MOVE;
}

/* What Black wins by its best capture among those squares, which `capture` receives. */
static int best_capture(const Position *position, Bitboard among, Move *capture) {
    int most = 0;
    for (among &= position->by_color[WHITE] & ~position->by_role[KING]; among;) {
        Move first = NO_MOVE;
        int gain = exchange_gain(position, bitboard_pop(&among), &first);
        if (gain > most) {
            most = gain;
            *capture = first;
        }
    }
    return most;
}

/* For an aim that one move meets. `answer` receives the move of Black's that shows a slip. */
static Slip slip_of(Aim aim, const Position *after, Move *answer) {
    switch (aim) {
    case AIM_CHECK:
        return after->checkers ? SLIP_NONE : SLIP_NO_CHECK;
    case AIM_MATE:
        if (!position_can_move(after)) {
            return after->checkers ? SLIP_NONE : SLIP_STALEMATE;
        }
        if (after->checkers && !best_capture(after, after->checkers, answer)) {
            *answer = any_move(after);
        }
        return after->checkers ? SLIP_ESCAPES : SLIP_NO_CHECK;
    case AIM_STALEMATE:
        *answer = any_move(after);
        return *answer ? SLIP_CAN_MOVE : after->checkers ? SLIP_MATE : SLIP_NONE;
    default:
        return best_capture(after, ALL_SQUARES, answer) ? SLIP_TAKEN : SLIP_NONE;
    }
}

/* Finds the first answer that begins with the moves played since the question; its length is 0 if none does.
 */
static Status find_answer(const Step *step, const Position *asked, const Move *played, int count,
                          Script *answer, Error *error) {
    for (const char *text = step->answers; text; text = strchr(text, '|')) {
        text += *text == '|';
        TRY(script_read(asked, text, answer, error));
        if (count <= answer->length &&
            (count == 0 || memcmp(answer->moves, played, (size_t)count * sizeof *played) == 0)) {
            return STATUS_OK;
        }
    }
    answer->length = 0;
    return STATUS_OK;
}

Status step_try(Arena *arena, const Step *step, const char *const *moves, int count, StepTry *tried,
                Error *error) {
    Replay *line = &tried->line;
    const Position *now = &line->current.boards[0];
    VariantState start;
    Move move = NO_MOVE;
    *tried = (StepTry){0};
    TRY(STANDARD_VARIANT.parse_fen(step->start, &start, error));
    replay_start(line, arena, &STANDARD_VARIANT, &start);
    if (step->lead) {
        TRY(san_parse(now, step->lead, &move, error));
        replay_push(line, move);
    }
    const Position asked = *now;
    const int first = line->ply_count;
    Script answer = {0};
    TRY(find_answer(step, &asked, NULL, 0, &answer, error));
    for (int index = 0; index < count && !tried->solved && !tried->slip; index++) {
        TRY(uci_parse(now, moves[index], &move, error));
        int taken = role_worth(position_captured(now, move));
        replay_push(line, move);
        int played = line->ply_count - first;
        Move reply = NO_MOVE, capture = NO_MOVE;
        TRY(find_answer(step, &asked, line->moves + first, played, &answer, error));
        if (step->aim != AIM_LINE) {
            tried->slip = slip_of(step->aim, now, &reply);
            tried->solved = !tried->slip;
        } else if (answer.length) {
            reply = played < answer.length ? answer.moves[played] : NO_MOVE;
            tried->solved = played + 1 >= answer.length;
        } else {
            bool lost = best_capture(now, square_bit(move_to(move)), &capture) > taken;
            tried->slip = lost ? SLIP_TAKEN : SLIP_OTHER;
            reply = lost ? capture : NO_MOVE;
        }
        if (reply) {
            replay_push(line, reply);
        }
    }
    tried->hint = tried->solved || tried->slip ? NO_MOVE : answer.moves[line->ply_count - first];
    return STATUS_OK;
}
