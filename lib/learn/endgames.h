/* The site's own endings, in the order in which they are taught. Their words are in the client's catalogue,
 * and progress is stored, under each one's id. `make bench ONLY=endgames` proves them. */
#pragma once

typedef enum { GOAL_WIN, GOAL_HOLD, GOAL_COUNT } Goal;

extern const char *const GOAL_NAMES[GOAL_COUNT];

typedef struct {
    const char *id;
    const char *group; /* "mates", "pawns", "queens", "rooks" or "minors"; "mine" for a user's own */
    Goal goal;         /* of the side to move */
    const char *fen;
    const char *line; /* in SAN: the opponent and the hints follow it while they can */
} Endgame;

extern const Endgame ENDGAMES[];
extern const int ENDGAME_COUNT;

/* NULL when there is none. */
const Endgame *endgame_find(const char *id);
