#include <math.h>

#include "lib/human/features.h"
#include "lib/human/marks.h"
#include "lib/human/skirmish.h"

enum { RATING_KNOTS = 7, KNOT_STEP = 350, RATING_UNIT = 500, MIDDLE_RATING = 1600, WIDEST_GAP = 600 };

static void mark_squares(Marks *marks, const Scene *scene, Bitboard squares) {
    marks->words[marks->count / 64] = scene_squares(scene, squares);
    marks->count += 64;
}

static void mark_maps(Marks *marks, const Scene *scene) {
    const Color sides[] = {scene->us, scene->them};
    for (int side = 0; side < 2; side++) {
        for (Role role = PAWN; role <= KING; role++) {
            mark_squares(marks, scene, position_pieces(&scene->position, sides[side], role));
        }
        mark_squares(marks, scene, scene->survey.reach[sides[side]][NO_ROLE]);
        mark_squares(marks, scene, scene->survey.loose[sides[side]]);
    }
    for (int age = 0; age < 2; age++) {
        mark_squares(marks, scene, scene_departure(scene, age));
        mark_squares(marks, scene, scene_arrival(scene, age));
        mark_squares(marks, scene, scene_arrival(scene, age + 2));
    }
    mark_squares(marks, scene, scene_arrival(scene, 5) | scene_arrival(scene, 7));
}

static int count_material(const Position *position, Color color) {
    int pawns = 0;
    for (Role role = PAWN; role < KING; role++) {
        pawns += ROLE_PAWNS[role] * bitboard_count(position_pieces(position, color, role));
    }
    return pawns;
}

static void mark_side(Marks *marks, const Scene *scene, Color color) {
    const Position *position = &scene->position;
    mark_choice(marks, bitboard_count(position_pieces(position, color, PAWN)), 9);
    for (Role role = KNIGHT; role < KING; role++) {
        mark_choice(marks, bitboard_count(position_pieces(position, color, role)), 3);
    }
    Bitboard rooks = position->castling_rooks & position->by_color[color];
    Bitboard west = square_bit(position_king(position, color)) - 1;
    mark(marks, rooks & west);
    mark(marks, rooks & ~west);
    mark_amount(marks, scene->survey.worst_loss[color]);
    mark_amount(marks, scene->last_survey.worst_loss[color]);
    mark_choice(marks, bitboard_count(scene->survey.loose[color]), 3);
    mark_choice(marks, bitboard_count(survey_safe_checks(position, &scene->survey, color)), 3);
    mark(marks, survey_has_fork(position, &scene->survey, color));
}

static void mark_threats(Marks *marks, const Scene *scene) {
    Position passed = scene->position;
    bool in_check = passed.checkers != 0;
    if (!in_check) {
        position_pass(&passed);
    }
    mark(marks, in_check);
    mark(marks, !in_check && skirmish_has_mate(&passed, &scene->survey));
    mark_amount(marks, in_check ? 0 : skirmish_gain(&passed));
    mark_signed_amount(marks, skirmish_gain(&scene->position));
}

static void mark_last_moves(Marks *marks, const Scene *scene) {
    mark_choice(marks, scene->remembered, 5);
    for (int age = 0; age < 4; age++) {
        bool known = age < scene->remembered;
        const Position *before = &scene->past[age];
        Move move = known ? scene->past_moves[age] : NO_MOVE;
        mark_choice(marks, known ? (int)piece_role(before->board[move_from(move)]) : 0, KING + 1);
        mark_choice(marks, known ? (int)position_captured(before, move) : 0, KING);
        mark(marks, known && before->checkers);
    }
}

static void describe_players(const Players *players, float *inputs) {
    int rating = CLAMP(players->rating, HUMAN_LOWEST_RATING, HUMAN_HIGHEST_RATING);
    int gap = players->opponent_rating > 0 ? players->opponent_rating - players->rating : 0;
    for (int knot = 0; knot < RATING_KNOTS; knot++) {
        float steps = (float)(rating - MIDDLE_RATING) / KNOT_STEP + (RATING_KNOTS - 1) / 2.0F - (float)knot;
        *inputs++ = fmaxf(0, 1 - fabsf(steps));
    }
    *inputs++ = (float)(rating - MIDDLE_RATING) / RATING_UNIT;
    *inputs++ = (float)CLAMP(gap, -WIDEST_GAP, WIDEST_GAP) / RATING_UNIT;
    *inputs++ = players->long_ago;
    inputs[players->pace] = 1;
}

int board_features(const Scene *scene, const Players *players, BoardFeatures *features) {
    *features = (BoardFeatures){0};
    const Position *position = &scene->position;
    Marks marks = {features->marks};
    mark_maps(&marks, scene);
    mark_side(&marks, scene, scene->us);
    mark_side(&marks, scene, scene->them);
    int ours = count_material(position, scene->us), theirs = count_material(position, scene->them);
    mark_signed_amount(&marks, ours - theirs);
    mark(&marks, ours - theirs > ROLE_PAWNS[QUEEN]);
    mark(&marks, theirs - ours > ROLE_PAWNS[QUEEN]);
    mark_choice(&marks, (ours + theirs) / 6, 14);
    mark_choice(&marks, (int)(2 * sqrtf((float)position->fullmove_number)) - 2, 15);
    mark_choice(&marks, (int)sqrtf((float)position->halfmove_clock), 8);
    mark_choice(&marks, (int)sqrtf((float)scene->legal.count) - 1, 7);
    mark(&marks, scene->us == BLACK);
    mark_threats(&marks, scene);
    mark_last_moves(&marks, scene);
    describe_players(players, features->players);
    return marks.count;
}
