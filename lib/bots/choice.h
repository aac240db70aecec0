/* How a bot picks its move: by the chances that people of its rating give each, bent a little by its taste,
 * and by what the model cannot see, which is the game's past. Nothing here needs an engine; features/games/
 * bot_thought.h makes the searches. The game must have a legal move. */
#pragma once

#include "lib/bots/roster.h"
#include "lib/bots/skill.h"
#include "lib/chess/replay.h"
#include "lib/human/human.h"

enum { MAX_EXAMINED_MOVES = 5 };

typedef struct {
    Move move;
    Centipawns worth; /* for the side to move, with mates as in human_worth */
} ExaminedMove;

/* All that a bot knows when it chooses. */
typedef struct {
    MoveChances instinct, judged; /* the model's two stages, at its rating */
    ExaminedMove best;            /* by the deepest search; NO_MOVE, and the lead in material, with none */
    ExaminedMove examined[MAX_EXAMINED_MOVES]; /* by a second search, the best first */
    int examined_count;
} Thought;

Situation bot_situation(const Replay *replay, int rating);
bool position_is_opening(const Position *position);

/* The chance that it plays each move, in no order. Moves that it never plays may be left out. */
void bot_chances(const Bot *bot, const Skill *skill, const Replay *replay, const Thought *thought,
                 MoveChances *chances);
Move chances_draw(const MoveChances *chances, Rng *rng);

/* What any bot would play without calculating, which is weaker than its rating. */
void bot_instinct(const Bot *bot, const Replay *replay, MoveChances *chances);
Move bot_move_by_instinct(const Bot *bot, const Replay *replay, Rng *rng);
