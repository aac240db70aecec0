#include "lib/human/features.h"
#include "lib/human/move_facts.h"

static void try_move(TriedMove *tried, const Scene *scene, Move move) {
    const Position *position = &scene->position;
    tried->scene = scene;
    tried->move = move;
    tried->from = move_from(move);
    tried->to = move_arrival(position, move);
    tried->role = piece_role(position->board[tried->from]);
    tried->taken = position_captured(position, move);
    tried->after = *position;
    position_play(&tried->after, move);
    survey_take(&tried->after, &tried->survey);
    tried->reach_before =
        piece_attacks(position->board[tried->from], tried->from, position->by_role[NO_ROLE]);
    tried->reach_after =
        piece_attacks(tried->after.board[tried->to], tried->to, tried->after.by_role[NO_ROLE]);
}

/* How a move's gain compares with the others', and with those of the same piece. */
static void mark_rivals(Marks *marks, const MoveList *legal, const int *gains, int index) {
    int best = gains[index], piece_best = gains[index], as_good = 0, piece_as_good = 0, same_target = 0;
    Move move = legal->moves[index];
    for (int other = 0; other < legal->count; other++) {
        bool same_piece = move_from(legal->moves[other]) == move_from(move);
        bool rival = other != index && gains[other] >= gains[index];
        best = MAX(best, gains[other]);
        piece_best = same_piece ? MAX(piece_best, gains[other]) : piece_best;
        as_good += rival;
        piece_as_good += rival && same_piece;
        same_target += rival && move_to(legal->moves[other]) == move_to(move);
    }
    mark_amount(marks, best - gains[index]);
    mark(marks, piece_best > gains[index]);
    mark_choice(marks, as_good < 3 ? as_good : 3 + as_good / 8, 5);
    mark_choice(marks, (piece_as_good + 1) / 2, 4);
    mark(marks, same_target > 0);
}

int move_features(const Scene *scene, MoveFeatures *features) {
    int gains[MAX_MOVES], own_marks = 0, all_marks = 0;
    for (int i = 0; i < scene->legal.count; i++) {
        TriedMove tried;
        try_move(&tried, scene, scene->legal.moves[i]);
        int first_place = ((int)tried.role - PAWN) * 2 * 64;
        features[i] = (MoveFeatures){.places = {first_place + scene_square(scene, tried.from),
                                                first_place + 64 + scene_square(scene, tried.to)}};
        Marks marks = {features[i].marks};
        gains[i] = mark_tactics(&marks, &tried);
        mark_placement(&marks, &tried);
        mark_history(&marks, &tried);
        own_marks = marks.count;
    }
    for (int i = 0; i < scene->legal.count; i++) {
        Marks marks = {features[i].marks, own_marks};
        mark_rivals(&marks, &scene->legal, gains, i);
        all_marks = marks.count;
    }
    return all_marks;
}
