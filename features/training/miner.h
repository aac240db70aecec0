/* Finds puzzles in a reviewed game: errors whose punishment has one clearly winning move at each step, and
 * mates, wins material or wins a simple ending. A quick search finds each line, and one ten times as large
 * then follows it afresh. */
#pragma once

#include "lib/review/course.h"
#include "platform/uci/engine.h"

enum { MAX_FINDS = 4, LONGEST_MINED_LINE = 10 /* plies, which leaves the solver five moves */ };

typedef struct {
    int64_t nodes;       /* for the solver's first move */
    int64_t later_nodes; /* for each of the others; 0 means the same */
    double caution;      /* points of win chance by which a small search must clear each limit */
    bool keep_hash;
} Scrutiny;

/* `line` begins with an error. Replaces the rest by its solution, to `longest` plies in all, or empties the
 * line when it makes no puzzle. Fails as engine_search does. */
Status miner_follow(Engine *engine, const Scrutiny *scrutiny, int longest, Course *line, Error *error);

typedef struct {
    const Position *start; /* of standard chess */
    const Move *moves;
    int ply_count;
    const double *white_chances; /* 0-100, for each position from the start to the last */
} MinedGame;

typedef struct {
    Course lines[MAX_FINDS]; /* each the error, then the solution */
    int count;
    int next_ply; /* where the search goes on */
} Finds;

/* Looks into the game's next error; `finds` starts zeroed. Fails as engine_search does. */
Status miner_step(Engine *engine, const MinedGame *game, Finds *finds, Error *error);
bool miner_is_done(const MinedGame *game, const Finds *finds);
