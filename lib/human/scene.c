#include "lib/human/scene.h"

#include "lib/base/macros.h"

void scene_set(Scene *scene, const Situation *situation) {
    scene->position = *situation->start;
    scene->remembered = MIN(situation->move_count, REMEMBERED_PLIES);
    for (int ply = 0; ply < situation->move_count; ply++) {
        int age = situation->move_count - 1 - ply;
        if (age < REMEMBERED_PLIES) {
            scene->past[age] = scene->position;
            scene->past_moves[age] = situation->moves[ply];
        }
        position_play(&scene->position, situation->moves[ply]);
    }
    scene->us = scene->position.turn;
    scene->them = color_other(scene->us);
    position_legal_moves(&scene->position, &scene->legal);
    survey_take(&scene->position, &scene->survey);
    scene->last_survey = (Survey){0};
    if (scene->remembered > 0) {
        survey_take(&scene->past[0], &scene->last_survey);
    }
}

Square move_arrival(const Position *position, Move move) {
    Square from = move_from(move), to = move_to(move);
    return position_is_castling(position, move) ? square_make(to > from ? 6 : 2, square_rank(from)) : to;
}

Bitboard scene_arrival(const Scene *scene, int age) {
    return age < scene->remembered ? square_bit(move_arrival(&scene->past[age], scene->past_moves[age])) : 0;
}

Bitboard scene_departure(const Scene *scene, int age) {
    return age < scene->remembered ? square_bit(move_from(scene->past_moves[age])) : 0;
}
