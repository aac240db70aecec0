#include "lib/human/move_facts.h"

/* What the piece that made a remembered move attacks now, if it is still there. */
static Bitboard reach_of_mover(const Scene *scene, int age) {
    Color color = age % 2 == 0 ? scene->them : scene->us;
    Bitboard there = scene_arrival(scene, age) & scene->position.by_color[color];
    if (!there) {
        return 0;
    }
    Square square = bitboard_first(there);
    return piece_attacks(scene->position.board[square], square, scene->position.by_role[NO_ROLE]);
}

static void mark_last_move(Marks *marks, const TriedMove *tried, int age) {
    const Scene *scene = tried->scene;
    Bitboard arrival = scene_arrival(scene, age), departure = scene_departure(scene, age);
    Bitboard reach = reach_of_mover(scene, age);
    mark_choice(marks, arrival ? square_distance(tried->to, bitboard_first(arrival)) : 4, 5);
    mark_choice(marks, arrival ? square_distance(tried->from, bitboard_first(arrival)) : 3, 4);
    mark(marks, bitboard_has(departure, tried->to));
    mark(marks, tried->reach_after & arrival);
    mark(marks, tried->reach_before & arrival);
    mark(marks, bitboard_has(reach, tried->from));
    mark(marks, bitboard_has(reach, tried->to));
    mark(marks, reach & tried->reach_after & ~tried->reach_before & tried->after.by_role[NO_ROLE]);
    mark(marks, departure & squares_between(tried->from, tried->to));
}

/* A move that has been passed over for several turns is not about to be played. */
static int turns_passed_over(const TriedMove *tried) {
    const Scene *scene = tried->scene;
    Square target = move_to(tried->move);
    int turns = 0;
    for (int age = 1; age < scene->remembered && age < 8; age += 2, turns++) {
        const Position *then = &scene->past[age];
        if (then->board[tried->from] != scene->position.board[tried->from] ||
            then->board[target] != scene->position.board[target] ||
            (squares_between(tried->from, target) & then->by_role[NO_ROLE])) {
            break;
        }
    }
    return turns;
}

static int turns_since_moved(const TriedMove *tried) {
    int age = 1;
    while (age < REMEMBERED_PLIES && !bitboard_has(scene_arrival(tried->scene, age), tried->from)) {
        age += 2;
    }
    return age / 2;
}

static void mark_old_news(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    const Survey *last = &scene->last_survey;
    Color us = scene->us, them = scene->them;
    mark(marks, bitboard_has(last->loose[us], tried->from));
    mark(marks, bitboard_has(last->loose[them], tried->to));
    mark(marks, bitboard_has(last->reach[them][NO_ROLE], tried->from));
    mark(marks, bitboard_has(last->reach[them][NO_ROLE], tried->to));
    mark(marks, tried->survey.loose[us] & last->loose[us]);
    mark(marks, tried->survey.loose[us] & scene->survey.loose[us] & ~last->loose[us]);
    bool known = scene->remembered > 1;
    const Position *then = &scene->past[1];
    mark(marks, known && position_is_legal(then, tried->move));
    mark(marks, known && then->board[move_from(scene->past_moves[1])] == scene->position.board[tried->from]);
    mark(marks, known && position_attackers(then, tried->to, then->by_role[NO_ROLE]) & then->by_color[them]);
}

void mark_history(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    mark_last_move(marks, tried, 0);
    mark_last_move(marks, tried, 1);
    mark(marks, bitboard_has(scene_arrival(scene, 2), tried->to));
    mark(marks, bitboard_has(reach_of_mover(scene, 2), tried->from));
    mark(marks, bitboard_has(scene_departure(scene, 3), tried->to));
    mark(marks, bitboard_has(reach_of_mover(scene, 3), tried->to));
    mark_choice(marks, turns_passed_over(tried), 5);
    mark_choice(marks, turns_since_moved(tried), 5);
    mark_old_news(marks, tried);
    int repeats = 0;
    for (int age = 2; age < scene->remembered; age += 2) {
        repeats += scene->past[age].hash == tried->after.hash;
    }
    mark(marks, repeats > 0);
    mark(marks, repeats > 1);
}
