/* What the instinct network is shown, in fitting and in play alike. Any change here needs `make model`. */
#pragma once

#include "lib/human/scene.h"

enum { BOARD_WORDS = 27, MOVE_WORDS = 6, PLAYER_INPUTS = 16, PLACES = 2 * 6 * 64 };

/* Games of every pace are fitted, and told apart, so that the site can ask for blitz. */
typedef enum { PACE_BLITZ, PACE_BULLET, PACE_RAPID, PACE_CLASSICAL, PACE_UNKNOWN } Pace;

typedef struct {
    int rating, opponent_rating;
    Pace pace;
    bool long_ago; /* ratings meant something else before 2020 */
} Players;

typedef struct {
    uint64_t marks[BOARD_WORDS];
    float players[PLAYER_INPUTS];
} BoardFeatures;

typedef struct {
    uint64_t marks[MOVE_WORDS];
    int32_t
        places[2]; /* below PLACES: the role on the square that it leaves, and on the one that it reaches */
} MoveFeatures;

/* These return how many marks they wrote to a row, which is always the same. */
int board_features(const Scene *scene, const Players *players, BoardFeatures *features);
/* One for each of the scene's legal moves. */
int move_features(const Scene *scene, MoveFeatures *features);
