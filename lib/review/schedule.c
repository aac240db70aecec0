#include "lib/review/schedule.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/review/doubt.h"
#include "lib/review/finding.h"
#include "lib/review/labels.h"
#include "lib/review/lessons.h"

enum { ROUND_SWEEP, ROUND_REFINE, ROUND_FIRST_CHECK };

/* All in nodes. */
typedef struct {
    int sweep;
    int refine;         /* for a position whose doubt is 1 */
    double doubt_power; /* the greater, the more goes to the few most doubtful */
    int most;           /* for one search */
    int most_per_ply;   /* the sweep and the refinement together, over the whole game */
    int recheck;        /* the least that a blunder, a brilliant move or a lost mate rests on */
    int screen;         /* a first look at the other moves */
    int pass;           /* a look at what is threatened, were one side to pass */
    int chunk;          /* a chunk ends once it holds this many */
    bool refines_with_hash;
} Spending;

static const Spending SPENDING[EFFORT_COUNT] = {
    [EFFORT_QUICK] = {10000, 17000, 1.0, 160000, 31000, 20000, 3000, 4000, 300000, false},
    [EFFORT_STANDARD] = {10000, 72000, 1.2, 700000, 126000, 32000, 5000, 6000, 400000, false},
    /* Nearly every position is searched again, so each gains from the hash that the next one left. */
    [EFFORT_DEEP] = {20000, 800000, 0.8, 3200000, 860000, 320000, 20000, 30000, 6000000, true},
};

/* A search not this much deeper than the last would only repeat it. */
static const double LEAST_DEEPENING = 1.5;
/* A second line that a first look puts this near to an only move's gap is searched again. */
static const double SCREEN_MARGIN = 3;
/* Points between a position and the one that the engine's choice leads to, at which one of them must be
 * wrong. */
static const double GRAVE_DISCORD = 10;
enum { STEPS_PER_DOUBLING = 4 };
static const double SWEEP_SHARE = 0.15, REFINE_SHARE = 0.75;

typedef struct {
    Arena *arena;
    const ReviewGame *game;
    const Spending *spending;
    const Estimate *estimates;
    int *wanted[SCOPE_COUNT]; /* nodes for each position; 0 for no search */
} Plan;

static int searched(const Plan *plan, int ply, Scope scope) {
    const Finding *finding = plan->estimates[ply].deepest[scope];
    return finding ? finding->probe.nodes : 0;
}

static void want(Plan *plan, int ply, Scope scope, int nodes) {
    if (ply < review_searched_positions(plan->game) && nodes > searched(plan, ply, scope)) {
        plan->wanted[scope][ply] = MAX(plan->wanted[scope][ply], nodes);
    }
}

/* Budgets come from a ladder, with wide rungs in the opening so that other games ask the same question. */
static int nearest_rung(const Plan *plan, int ply, double nodes) {
    int steps = probe_is_shared((Probe){ply, SCOPE_ALL}) ? 1 : STEPS_PER_DOUBLING;
    double doublings = log2(MIN(nodes, plan->spending->most) / plan->spending->sweep);
    return (int)lround(plan->spending->sweep * exp2(round(doublings * steps) / steps));
}

static int64_t want_refinement(Plan *plan, const double *doubts, double scale) {
    int64_t total = 0;
    for (int ply = 0; ply < review_searched_positions(plan->game); ply++) {
        double nodes = scale * pow(doubts[ply], plan->spending->doubt_power);
        bool deeper = nodes >= LEAST_DEEPENING * plan->spending->sweep;
        plan->wanted[SCOPE_ALL][ply] = deeper ? nearest_rung(plan, ply, nodes) : 0;
        total += plan->spending->sweep + plan->wanted[SCOPE_ALL][ply];
    }
    return total;
}

static void plan_refinement(Plan *plan) {
    static const double SHRINKING = 0.95;
    const double *doubts = doubt_measure(plan->arena, plan->game, plan->estimates);
    int64_t most = (int64_t)plan->spending->most_per_ply * plan->game->ply_count;
    double scale = plan->spending->refine;
    while (want_refinement(plan, doubts, scale) > most && scale > 1) {
        scale *= SHRINKING;
    }
}

static bool loses_mate(const Estimate *estimate) {
    return estimate->deepest[SCOPE_ALL]->mate > 0 && estimate->loss >= INACCURACY_LOSS;
}

static void plan_rechecks(Plan *plan) {
    for (int ply = 0; ply < plan->game->ply_count; ply++) {
        const Estimate *estimate = &plan->estimates[ply];
        bool brilliant =
            estimate->deepest[SCOPE_QUIET] && label_move(plan->game, plan->estimates, ply) == LABEL_BRILLIANT;
        if (brilliant || estimate->loss >= BLUNDER_LOSS || loses_mate(estimate) ||
            estimate->discord >= GRAVE_DISCORD) {
            want(plan, ply, SCOPE_ALL, plan->spending->recheck);
            want(plan, ply + 1, SCOPE_ALL, plan->spending->recheck);
        }
        if (brilliant) {
            want(plan, ply, SCOPE_QUIET, plan->spending->recheck);
        }
    }
}

static void plan_second_lines(Plan *plan) {
    for (int ply = 0; ply < plan->game->ply_count; ply++) {
        const Estimate *estimate = &plan->estimates[ply];
        const Finding *second = estimate->deepest[SCOPE_OTHERS];
        if (may_be_brilliant(plan->game, plan->estimates, ply)) {
            want(plan, ply, SCOPE_QUIET, plan->spending->screen);
        }
        if (may_be_only_move(plan->game, plan->estimates, ply)) {
            bool likely =
                second && estimate->chance - finding_chance(second) >= ONLY_MOVE_GAP - SCREEN_MARGIN;
            want(plan, ply, SCOPE_OTHERS, likely ? plan->spending->recheck : plan->spending->screen);
        }
    }
}

/* From the end of the game, so that a kept hash holds what follows each position. */
static Round cut_into_chunks(const Plan *plan, int number) {
    int positions = review_searched_positions(plan->game);
    Round round = {number, ARENA_NEW(plan->arena, Chunk, SCOPE_COUNT * positions)};
    bool keeps_hash = number == ROUND_SWEEP || (number == ROUND_REFINE && plan->spending->refines_with_hash);
    Chunk *chunk = NULL;
    int64_t nodes = 0;
    for (int ply = positions - 1; ply >= 0; ply--) {
        for (Scope scope = SCOPE_ALL; scope < SCOPE_COUNT; scope++) {
            if (plan->wanted[scope][ply] == 0) {
                continue;
            }
            if (!chunk || chunk->count == MAX_CHUNK_PROBES || nodes >= plan->spending->chunk) {
                chunk = &round.chunks[round.chunk_count++];
                chunk->keeps_hash = keeps_hash;
                nodes = 0;
            }
            chunk->probes[chunk->count++] = (Probe){ply, scope, plan->wanted[scope][ply]};
            nodes += plan->wanted[scope][ply];
        }
    }
    return round;
}

static Round plan_round(Plan plan, int number) {
    for (Scope scope = SCOPE_ALL; scope < SCOPE_COUNT; scope++) {
        plan.wanted[scope] = ARENA_NEW(plan.arena, int, plan.game->ply_count + 1);
    }
    if (number == ROUND_SWEEP) {
        for (int ply = 0; ply <= plan.game->ply_count; ply++) {
            want(&plan, ply, SCOPE_ALL, plan.spending->sweep);
        }
        return cut_into_chunks(&plan, number);
    }
    if (number == ROUND_REFINE) {
        plan_refinement(&plan);
    } else {
        plan_second_lines(&plan);
    }
    plan_rechecks(&plan);
    return cut_into_chunks(&plan, number);
}

/* Once, when the labels are final. */
static Round plan_lessons(Arena *arena, const ReviewGame *game, Effort effort, const Findings *findings,
                          int number) {
    for (int i = 0; i < findings->count; i++) {
        if (findings->items[i].probe.scope >= SCOPE_THREAT) {
            return (Round){number};
        }
    }
    Review review = review_judge(arena, game, findings);
    return schedule_lessons(arena, &review, effort, number);
}

Round schedule_lessons(Arena *arena, const Review *review, Effort effort, int number) {
    Round round = {number, ARENA_NEW(arena, Chunk, review->game->ply_count + 1)};
    Chunk *chunk = NULL;
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        Probe probes[MAX_LESSON_PROBES];
        int count = lessons_probes(review, ply, SPENDING[effort].pass, probes);
        if (count > 0 && (!chunk || chunk->count + count > MAX_CHUNK_PROBES)) {
            chunk = &round.chunks[round.chunk_count++];
        }
        for (int i = 0; i < count; i++) {
            chunk->probes[chunk->count++] = probes[i];
        }
    }
    return round;
}

/* The checks end, because each asks for one of a few fixed budgets and never for the same search twice. */
Round schedule_next(Arena *arena, const ReviewGame *game, Effort effort, const Findings *findings,
                    int finished) {
    Plan plan = {arena, game, &SPENDING[effort], estimate_positions(arena, game, findings)};
    Round round = plan_round(plan, finished + 1);
    if (round.chunk_count == 0 && round.number == ROUND_REFINE) {
        round = plan_round(plan, ROUND_FIRST_CHECK);
    }
    return round.chunk_count > 0 ? round : plan_lessons(arena, game, effort, findings, round.number);
}

double schedule_progress(int round, int chunks_done, int chunk_count) {
    double part = (double)chunks_done / chunk_count;
    if (round <= ROUND_SWEEP) {
        return round < ROUND_SWEEP ? 0 : SWEEP_SHARE * part;
    }
    if (round == ROUND_REFINE) {
        return SWEEP_SHARE + REFINE_SHARE * part;
    }
    /* How many rounds of checks there will be is not known, so each covers half of what is left. */
    return 1 - (1 - SWEEP_SHARE - REFINE_SHARE) * exp2(ROUND_FIRST_CHECK - round - part);
}

bool schedule_publishes(int round) {
    return round == ROUND_SWEEP || round == ROUND_REFINE;
}
