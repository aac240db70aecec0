#include "lib/puzzles/exercise.h"

#include <string.h>

#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "lib/chess/notation.h"

const char *const VERDICT_NAMES[VERDICT_COUNT] = {"continue", "solved", "wrong"};

Status exercise_read(Arena *arena, const ExerciseText *text, Exercise *exercise, Error *error) {
    Position start;
    TRY(fen_parse(text->fen, text->chess960, &start, error));
    Course *line = &exercise->line;
    course_start(line, &start);
    char *rest = arena_strdup(arena, text->moves);
    for (char *uci; (uci = strtok_r(rest, " ", &rest));) {
        Move move = NO_MOVE;
        TRY(uci_parse(course_end(line), uci, &move, error));
        course_extend(line, &move, 1);
    }
    if (line->length <= text->first_ply) {
        return FAIL(error, STATUS_ILLEGAL, "no_solution", "The line leaves the solver no move.");
    }
    exercise->first_ply = text->first_ply;
    MoveList *holding = &exercise->holding;
    holding->count = 0;
    rest = arena_strdup(arena, text->holding ? text->holding : "");
    for (char *uci; holding->count < MAX_MOVES && (uci = strtok_r(rest, " ", &rest));) {
        TRY(uci_parse(&line->positions[text->first_ply], uci, &holding->moves[holding->count++], error));
    }
    return STATUS_OK;
}

static void add_move(Text *text, const Position *position, Move move) {
    char uci[UCI_SIZE];
    text_add(text, text->length ? " " : "");
    text_add(text, uci_write(position, move, uci));
}

const char *line_text(Arena *arena, const Position *start, const Move *moves, int count) {
    Text *text = text_in(arena);
    Position position = *start;
    for (int index = 0; index < count; index++) {
        add_move(text, &position, moves[index]);
        position_play(&position, moves[index]);
    }
    return text_string(text);
}

const char *choices_text(Arena *arena, const Position *position, const MoveList *choices) {
    Text *text = text_in(arena);
    for (int index = 0; index < choices->count; index++) {
        add_move(text, position, choices->moves[index]);
    }
    return text_string(text);
}

static Verdict judge_move(const Exercise *exercise, int ply, Move move) {
    const Course *line = &exercise->line;
    Position after = line->positions[ply];
    position_play(&after, move);
    if (is_checkmate(&after)) {
        return VERDICT_SOLVED;
    }
    for (int index = 0; index < exercise->holding.count; index++) {
        if (exercise->holding.moves[index] == move) {
            return VERDICT_SOLVED;
        }
    }
    if (move != line->moves[ply]) {
        return VERDICT_WRONG;
    }
    return ply + 2 < line->length ? VERDICT_CONTINUE : VERDICT_SOLVED;
}

Status exercise_judge(const Exercise *exercise, Tries tries, Judgement *judgement, Error *error) {
    *judgement = (Judgement){VERDICT_CONTINUE, exercise->first_ply};
    for (int index = 0; index < tries.count && judgement->verdict != VERDICT_WRONG; index++) {
        if (judgement->verdict == VERDICT_SOLVED) {
            return FAIL(error, STATUS_ILLEGAL, "exercise_over", "The solution ends with move %d.", index);
        }
        Move move = NO_MOVE;
        TRY(uci_parse(&exercise->line.positions[judgement->next_ply], tries.moves[index], &move, error));
        judgement->verdict = judge_move(exercise, judgement->next_ply, move);
        judgement->next_ply += 2;
    }
    return STATUS_OK;
}
