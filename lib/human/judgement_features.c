#include <math.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/human/judgement.h"
#include "lib/human/skirmish.h"

enum {
    CLEAR_LEAD = 540,
    DECIDED = 1500,
    SLIGHT = 30,
    RATING_UNIT = 500,
    MIDDLE_RATING = 1600,
    LONGEST_MATE = 40
};

/* What is known of the position as a whole, for each stage of the calculation. */
typedef struct {
    const Scene *scene;
    Centipawns best[CALCULATION_STAGES];
    float usual[CALCULATION_STAGES]; /* the standing after the move of a player who goes by instinct */
} Outlook;

Centipawns human_worth(Centipawns centipawns, int mate) {
    if (mate == 0) {
        return centipawns;
    }
    return mate > 0 ? HUMAN_MATE_WORTH - HUMAN_MATE_STEP * MIN(mate, LONGEST_MATE)
                    : -HUMAN_MATE_WORTH + HUMAN_MATE_STEP * MIN(-mate, LONGEST_MATE);
}

/* From -1 to 1, as the chance of winning goes. */
static float standing(Centipawns worth) {
    return tanhf((float)worth / CLEAR_LEAD);
}

static Outlook outlook_of(const Scene *scene, const MoveChances *instinct, const Calculation *calculation) {
    Outlook outlook = {scene};
    for (int stage = 0; stage < CALCULATION_STAGES; stage++) {
        float weight = 0, sum = 0;
        outlook.best[stage] = -HUMAN_MATE_WORTH;
        for (int i = 0; i < calculation->count; i++) {
            const CalculatedMove *move = &calculation->moves[i];
            float chance = chance_of(instinct, move->move);
            outlook.best[stage] = MAX(outlook.best[stage], move->worth[stage]);
            weight += chance;
            sum += chance * standing(move->worth[stage]);
        }
        outlook.usual[stage] = weight > 0 ? sum / weight : 0;
    }
    return outlook;
}

/* An error is the more natural, the harder its refutation is to see. */
static float *describe_reply(float *row, const Scene *scene, const CalculatedMove *move) {
    Position after = scene->position;
    position_play(&after, move->move);
    *row++ = position_captured(&scene->position, move->move) != NO_ROLE;
    *row++ = after.checkers != 0;
    *row++ = (float)CLAMP(ROLE_PAWNS[position_captured(&scene->position, move->move)] - skirmish_gain(&after),
                          -3, 3) /
             3;
    bool captures = move->reply && position_captured(&after, move->reply);
    *row++ = captures;
    *row++ = captures && move_to(move->reply) == move_to(move->move);
    *row++ = captures && survey_exchange(&after, move_from(move->reply), move_to(move->reply)) < 0;
    if (move->reply) {
        position_play(&after, move->reply);
    }
    *row++ = move->reply && after.checkers;
    return row;
}

static void describe_calculated(float *row, const Outlook *outlook, const CalculatedMove *move) {
    *row++ = 1;
    for (int stage = 0; stage < CALCULATION_STAGES; stage++) {
        Centipawns worth = move->worth[stage], best = outlook->best[stage];
        Centipawns behind = CLAMP(best, -DECIDED, DECIDED) - CLAMP(worth, -DECIDED, DECIDED);
        *row++ = 4 * (standing(best) - standing(worth));
        *row++ = log1pf((float)behind / SLIGHT) / 2;
        *row++ = 4 * (standing(worth) - outlook->usual[stage]);
        *row++ = worth == best;
    }
    Centipawns last = move->worth[CALCULATION_STAGES - 1];
    float nearness =
        (float)HUMAN_MATE_STEP / (float)(HUMAN_MATE_WORTH - MIN(MAX(last, -last), HUMAN_MATE_WORTH - 1));
    bool mate = MAX(last, -last) >= HUMAN_MATE_WORTH - HUMAN_MATE_STEP * LONGEST_MATE;
    *row++ = mate && last > 0;
    *row++ = mate && last > 0 ? nearness : 0;
    *row++ = mate && last < 0 ? nearness : 0;
    *row++ = last == 0;
    describe_reply(row, outlook->scene, move);
}

void judgement_features(const Situation *situation, const Players *players, const MoveChances *instinct,
                        const Calculation *calculation, float (*rows)[JUDGEMENT_INPUTS]) {
    Scene scene;
    scene_set(&scene, situation);
    Outlook outlook = outlook_of(&scene, instinct, calculation);
    float spread = 0, lead = standing(outlook.best[CALCULATION_STAGES - 1]);
    for (int i = 0; i < instinct->count; i++) {
        spread -= instinct->moves[i].chance * logf(instinct->moves[i].chance);
    }
    for (int i = 0; i < instinct->count; i++) {
        float *row = memset(rows[i], 0, sizeof rows[i]), chance = instinct->moves[i].chance;
        *row++ = logf(chance) / 3;
        *row++ = chance;
        *row++ = instinct->moves[0].chance;
        *row++ = spread / 2;
        *row++ = (float)(CLAMP(players->rating, HUMAN_LOWEST_RATING, HUMAN_HIGHEST_RATING) - MIDDLE_RATING) /
                 RATING_UNIT;
        *row++ = players->pace == PACE_BULLET;
        *row++ = players->pace == PACE_RAPID || players->pace == PACE_CLASSICAL;
        *row++ = lead;
        *row++ = fabsf(lead);
        *row++ = 4 * (lead - outlook.usual[CALCULATION_STAGES - 1]);
        *row++ = (float)bitboard_count(scene.position.by_role[NO_ROLE]) / 16 - 1;
        *row++ = 5.0F / (float)(scene.position.fullmove_number + 4);
        *row++ = scene.position.checkers != 0;
        for (int other = 0; other < calculation->count; other++) {
            if (calculation->moves[other].move == instinct->moves[i].move) {
                describe_calculated(row, &outlook, &calculation->moves[other]);
            }
        }
    }
}
