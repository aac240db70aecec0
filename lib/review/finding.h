/* Making a Finding of a search. One depth's score is noisy, so a finding's is a mean over the last few. */
#pragma once

#include "lib/review/review.h"

enum { MAX_TRAIL_STEPS = 64 };

/* The scores that a search reported as it deepened. A zeroed one is empty. */
typedef struct {
    struct {
        double nodes, chance;
    } steps[MAX_TRAIL_STEPS];
    int count;
} ScoreTrail;

void trail_add(ScoreTrail *trail, int64_t nodes, Centipawns centipawns, int mate);
/* Steadies the finding's score, which must be the trail's last, and sets its unrest. */
void finding_steady(Finding *finding, const ScoreTrail *trail);

void findings_add(Arena *arena, Findings *findings, const Finding *finding);

/* A search that is cut off in mid-depth has spent about a quarter of its nodes for nothing. So one that hands
 * its hash to no other ends with the first whole depth past `enough`, which costs the probe's nodes on
 * average. */
typedef struct {
    int enough, most;
} NodeLimits;
NodeLimits probe_limits(Probe probe, bool hands_on_hash);

/* A search's result depends on no other game's when this is true: it starts from a cleared hash. */
bool probe_is_shared(Probe probe);
/* Equal for two shared probes that one engine would answer alike, whatever the move order. */
uint64_t probe_key(const ReviewGame *game, Probe probe);
