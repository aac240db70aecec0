#include "lib/bots/skill.h"

#include "lib/base/macros.h"
#include "lib/bots/roster.h"

/* From 950 to 1900 the sharpness is a straight line through the figures of `make fit-bots`. People's games
 * are few beyond those, so the rest is set by `make bench ONLY=ladder`. */
static const struct {
    int rating;
    Skill skill;
} STEPS[] = {
    {BOT_LOWEST_RATING, {0.8, 1.5, 0, .technique = 0.05, .patience = 36}},
    {250, {0.85, 1.1, 0.2, .technique = 0.05, .patience = 32}},
    {450, {0.92, 0.6, 0.6, .technique = 0.1, .patience = 30}},
    {700, {1.1, 0, 1, .technique = 0.15, .patience = 28}},
    {950, {1.2, 0, 1, .technique = 0.2, .patience = 25}},
    {1250, {1.16, 0, 1, .technique = 0.3, .patience = 20}},
    {1550, {1.12, 0, 1, .technique = 0.4, .patience = 16}},
    {1900, {1.07, 0, 1, .technique = 0.55, .patience = 12}},
    {2250, {0.9, 0, 1, 40000, 0.05, .technique = 0.7, .patience = 10}},
    {BOT_HIGHEST_RATING, {1, 0, 1, 120000, 0.12, .technique = 0.85, .patience = 8}},
};

static double between(double low, double high, double share) {
    return low + (high - low) * share;
}

Skill skill_at(int rating) {
    int step = 1;
    while (step < COUNT_OF(STEPS) - 1 && STEPS[step].rating < rating) {
        step++;
    }
    const Skill *low = &STEPS[step - 1].skill, *high = &STEPS[step].skill;
    double share = (double)(rating - STEPS[step - 1].rating) / (STEPS[step].rating - STEPS[step - 1].rating);
    share = CLAMP(share, 0, 1);
    return (Skill){
        .sharpness = between(low->sharpness, high->sharpness, share),
        .naivety = between(low->naivety, high->naivety, share),
        .judgement = between(low->judgement, high->judgement, share),
        .nodes = (int64_t)between((double)low->nodes, (double)high->nodes, share),
        .care = between(low->care, high->care, share),
        .technique = between(low->technique, high->technique, share),
        .patience = between(low->patience, high->patience, share),
    };
}
