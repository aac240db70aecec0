#include "lib/puzzles/solution.h"

#include "lib/chess/notation.h"

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"continue", "solved", "wrong"};

static Verdict judge_move(const Course *line, int ply, Move move) {
    Position after = line->positions[ply];
    position_play(&after, move);
    if (is_checkmate(&after)) {
        return VERDICT_SOLVED;
    }
    if (move != line->moves[ply]) {
        return VERDICT_WRONG;
    }
    return ply + 2 < line->length ? VERDICT_CONTINUE : VERDICT_SOLVED;
}

Status solution_judge(const Course *line, const char *const *tries, int count, Judgement *judgement,
                      Error *error) {
    *judgement = (Judgement){VERDICT_CONTINUE, 1};
    for (int index = 0; index < count && judgement->verdict != VERDICT_WRONG; index++) {
        if (judgement->verdict == VERDICT_SOLVED) {
            return FAIL(error, STATUS_ILLEGAL, "puzzle_over", "The puzzle ends after move %d.", index);
        }
        Move move = NO_MOVE;
        TRY(uci_parse(&line->positions[judgement->next_ply], tries[index], &move, error));
        judgement->verdict = judge_move(line, judgement->next_ply, move);
        judgement->next_ply += 2;
    }
    return STATUS_OK;
}
