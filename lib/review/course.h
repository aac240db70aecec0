/* A short line of play with the position after each of its moves, for code that looks back and ahead along
 * it. */
#pragma once

#include "lib/review/tactics.h"

enum { MAX_COURSE_PLIES = 64 };

typedef struct {
    Move moves[MAX_COURSE_PLIES];
    Position positions[MAX_COURSE_PLIES + 1]; /* [i] stands before moves[i] */
    int length;
} Course;

static inline void course_start(Course *course, const Position *position) {
    course->positions[0] = *position;
    course->length = 0;
}

/* The moves must be legal. Those that do not fit are dropped. */
static inline void course_extend(Course *course, const Move *moves, int count) {
    for (int i = 0; i < count && course->length < MAX_COURSE_PLIES; i++) {
        int ply = course->length++;
        course->moves[ply] = moves[i];
        course->positions[ply + 1] = course->positions[ply];
        position_play(&course->positions[ply + 1], moves[i]);
    }
}

static inline const Position *course_end(const Course *course) {
    return &course->positions[course->length];
}

static inline Square course_from(const Course *course, int ply) {
    return move_from(course->moves[ply]);
}

static inline Square course_to(const Course *course, int ply) {
    return move_to(course->moves[ply]);
}

static inline Role course_mover(const Course *course, int ply) {
    return role_on(&course->positions[ply], course_from(course, ply));
}

static inline Role course_captured(const Course *course, int ply) {
    return position_captured(&course->positions[ply], course->moves[ply]);
}

static inline bool course_castles(const Course *course, int ply) {
    return position_is_castling(&course->positions[ply], course->moves[ply]);
}

/* Whether the move at `ply` slides over `square`. */
static inline bool course_crosses(const Course *course, int ply, Square square) {
    return squares_between(course_from(course, ply), course_to(course, ply)) & square_bit(square);
}
