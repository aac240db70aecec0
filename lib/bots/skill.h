/* What turns the model of human play into a player of a given rating. docs/bots.md has the measurements. */
#pragma once

#include <stdint.h>

typedef struct {
    /* The model's chances are raised to this power. Above 1, unlikely moves become rarer still. */
    double sharpness;
    /* Below the model's ratings: how many times the change from a better player to its weakest is made again.
     */
    double naivety;
    /* The share that it keeps of what a short search adds to instinct. */
    double judgement;
    /* Near the top, the likeliest moves are searched again, and each point of win chance that one loses
     * divides its chance by e to the power of `care`. */
    int64_t nodes;
    double care;
    /* With a won game against no pieces, the chance of going the straight way. */
    double technique;
    /* The plies without progress after which, in any won game, it is sure to. */
    double patience;
} Skill;

/* Changes smoothly between BOT_LOWEST_RATING and BOT_HIGHEST_RATING. */
Skill skill_at(int rating);
