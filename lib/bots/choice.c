#include "lib/bots/choice.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/bots/conversion.h"
#include "lib/bots/taste.h"
#include "lib/review/tactics.h"
#include "lib/review/win_chance.h"

enum {
    OPENING_MOVES = 5,
    OPENING_MEN = 28, /* keeps a set-up ending that is numbered from 1 from passing as an opening */
    /* Naivety repeats the change from this rating to the model's lowest. */
    BETTER_RATING = HUMAN_LOWEST_RATING + 400,
    /* For variety, the full engine opens with any move this near its best, and less often the further it is.
     */
    OPENING_MARGIN = 60,
    OPENING_SPREAD = 13,
    PAWN_WORTH = 100,
};

/* Two small chances have a ratio that means little, so each is taken to be this much greater. */
static const double CHANCE_NOISE = 0.002;

Situation bot_situation(const Replay *replay, int rating) {
    return (Situation){&replay->start.boards[0], replay->moves, replay->ply_count, rating};
}

bool position_is_opening(const Position *position) {
    return position->fullmove_number <= OPENING_MOVES &&
           bitboard_count(position->by_role[NO_ROLE]) >= OPENING_MEN;
}

static void normalise(MoveChances *chances) {
    double total = 0;
    for (int i = 0; i < chances->count; i++) {
        total += chances->moves[i].chance;
    }
    for (int i = 0; i < chances->count; i++) {
        chances->moves[i].chance /= (float)total;
    }
}

static void engine_chances(const Thought *thought, MoveChances *chances) {
    chances->count = 0;
    for (int i = 0; i < thought->examined_count; i++) {
        double behind = MAX(thought->best.worth - thought->examined[i].worth, 0);
        if (behind <= OPENING_MARGIN) {
            chances->moves[chances->count++] =
                (MoveChance){thought->examined[i].move, (float)exp(-behind / OPENING_SPREAD)};
        }
    }
    normalise(chances);
}

/* Carries on below the model's ratings: ever less calculation, and more of what sets its weakest players
 * apart. */
static void extrapolate(const Skill *skill, const Replay *replay, const Thought *thought,
                        MoveChances *chances) {
    MoveChances better;
    Situation situation = bot_situation(replay, BETTER_RATING);
    human_instinct(&situation, &better);
    for (int i = 0; i < chances->count; i++) {
        MoveChance *one = &chances->moves[i];
        double instinct = chance_of(&thought->instinct, one->move);
        double naive = (instinct + CHANCE_NOISE) / (chance_of(&better, one->move) + CHANCE_NOISE);
        one->chance =
            (float)(instinct * pow(one->chance / instinct, skill->judgement) * pow(naive, skill->naivety));
    }
}

/* In points of win chance. A move that was not searched again is taken to be as bad as the worst that was. */
static double examined_loss(const Thought *thought, Move move) {
    if (thought->examined_count == 0) {
        return 0;
    }
    int i = 0;
    while (i < thought->examined_count - 1 && thought->examined[i].move != move) {
        i++;
    }
    return win_chance(thought->examined[0].worth, 0) - win_chance(thought->examined[i].worth, 0);
}

void bot_chances(const Bot *bot, const Skill *skill, const Replay *replay, const Thought *thought,
                 MoveChances *chances) {
    if (bot->engine_nodes) {
        engine_chances(thought, chances);
        return;
    }
    const Position *position = &replay->current.boards[0];
    *chances = thought->judged;
    if (skill->naivety > 0) {
        extrapolate(skill, replay, thought, chances);
    }
    /* The first moves are people's own, and a bot's character comes in over the next few. */
    double character = position_is_opening(position) ? (position->fullmove_number - 1.0) / OPENING_MOVES : 1;
    double sharpness = 1 + (skill->sharpness - 1) * character;
    for (int i = 0; i < chances->count; i++) {
        MoveChance *one = &chances->moves[i];
        MoveTraits traits = move_traits(position, one->move);
        double bias = taste_appeal(&bot->taste, &traits) - skill->care * examined_loss(thought, one->move);
        one->chance = (float)(pow(one->chance, sharpness) * exp(bias * character) *
                              repetition_weight(replay, one->move, thought->best.move, thought->best.worth));
    }
    normalise(chances);
    double resolve = thought->best.move ? conversion_resolve(skill, position, thought->best.worth) : 0;
    for (int i = 0; i < chances->count; i++) {
        MoveChance *one = &chances->moves[i];
        one->chance = (float)((1 - resolve) * one->chance + resolve * (one->move == thought->best.move));
    }
}

Move chances_draw(const MoveChances *chances, Rng *rng) {
    double left = rng_unit(rng);
    for (int i = 0; i < chances->count; i++) {
        left -= chances->moves[i].chance;
        if (left < 0) {
            return chances->moves[i].move;
        }
    }
    return chances->moves[0].move; /* the sum was rounded down */
}

void bot_instinct(const Bot *bot, const Replay *replay, MoveChances *chances) {
    const Position *position = &replay->current.boards[0];
    Thought thought = {.best.worth = PAWN_WORTH * material_lead(position, position->turn)};
    Situation situation = bot_situation(replay, bot->rating);
    human_instinct(&situation, &thought.instinct);
    thought.judged = thought.instinct;
    Bot person = {.taste = bot->taste};
    Skill skill = skill_at(bot->rating);
    bot_chances(&person, &skill, replay, &thought, chances);
}

Move bot_move_by_instinct(const Bot *bot, const Replay *replay, Rng *rng) {
    MoveChances chances;
    bot_instinct(bot, replay, &chances);
    return chances_draw(&chances, rng);
}
