/* People's games, in memory, for the programs that prepare the fitting of the model of human play. */
#pragma once

#include "lib/base/arena.h"
#include "lib/base/rng.h"
#include "lib/base/status.h"
#include "lib/human/features.h"

/* Games are split by player: p20, p40 and so on are kept from instinct, and p100, p200 from judgement too. */
typedef enum { PART_INSTINCT, PART_JUDGEMENT, PART_CHOOSING, PART_COUNT } Part;

typedef struct {
    const Move *moves;
    int ply_count;
    int ratings[2];
    Pace pace;
    bool long_ago;
} HumanGame;

typedef struct {
    const HumanGame *game;
    int ply;
} Decision;

typedef struct {
    Decision *items;
    int count;
} Decisions;

/* Reads the games of the part so named, and gives their moves in a seeded order, but for those before
 * `first_ply` and those known to have been made with under 30 seconds left. */
Status human_decisions_read(Arena *arena, const char *part, char **paths, int path_count, int first_ply,
                            Rng *rng, Decisions *decisions, Error *error);
/* `start` receives the position that the situation refers to. At most `history` moves are in it. */
Situation decision_situation(Decision decision, int history, Position *start);
