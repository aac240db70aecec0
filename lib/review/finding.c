#include "lib/review/finding.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/review/win_chance.h"

/* Past this, few of a club's games have a position in common. */
enum { SHARED_PLIES = 8 };
enum { FEWEST_NODES_IN_WHOLE_DEPTHS = 25000 };
static const double ENOUGH_SHARE = 0.72, MOST_SHARE = 2;

void trail_add(ScoreTrail *trail, int64_t nodes, Centipawns centipawns, int mate) {
    bool replaces = trail->count == MAX_TRAIL_STEPS ||
                    (trail->count > 0 && trail->steps[trail->count - 1].nodes >= (double)nodes);
    trail->count += !replaces;
    trail->steps[trail->count - 1].nodes = (double)MAX(nodes, 1);
    trail->steps[trail->count - 1].chance = win_chance(centipawns, mate);
}

void finding_steady(Finding *finding, const ScoreTrail *trail) {
    double mean = 0, squares = 0, spread = 0, nodes = 0;
    for (int i = 0; i < trail->count; i++) {
        double weight = trail->steps[i].nodes * trail->steps[i].nodes;
        mean += weight * trail->steps[i].chance;
        squares += weight;
    }
    mean /= squares;
    for (int i = 0; i < trail->count; i++) {
        spread += trail->steps[i].nodes * fabs(trail->steps[i].chance - mean);
        nodes += trail->steps[i].nodes;
    }
    finding->unrest = (int)lround(100 * spread / nodes);
    if (finding->mate == 0 && abs(finding->centipawns) < DECISIVE_CENTIPAWNS) {
        finding->centipawns = centipawns_of_chance(mean);
    }
}

void findings_add(Arena *arena, Findings *findings, const Finding *finding) {
    if (findings->count == findings->capacity) {
        findings->capacity = MAX(2 * findings->capacity, 64);
        Finding *items = ARENA_NEW(arena, Finding, findings->capacity);
        if (findings->count > 0) {
            memcpy(items, findings->items, sizeof *items * (size_t)findings->count);
        }
        findings->items = items;
    }
    findings->items[findings->count++] = *finding;
}

NodeLimits probe_limits(Probe probe, bool hands_on_hash) {
    if (hands_on_hash || probe.nodes < FEWEST_NODES_IN_WHOLE_DEPTHS) {
        return (NodeLimits){0, probe.nodes};
    }
    return (NodeLimits){(int)(ENOUGH_SHARE * probe.nodes), (int)(MOST_SHARE * probe.nodes)};
}

bool probe_is_shared(Probe probe) {
    return probe.scope == SCOPE_ALL && probe.ply < SHARED_PLIES;
}

static uint64_t mixed(uint64_t key, uint64_t value) {
    return rng_next(&(Rng){key ^ value});
}

uint64_t probe_key(const ReviewGame *game, Probe probe) {
    const Position *position = &game->positions[probe.ply];
    NodeLimits limits = probe_limits(probe, false);
    uint64_t nodes = (uint64_t)limits.enough << 32 | (uint64_t)limits.most;
    uint64_t key = mixed(mixed(position->chess960, nodes), (uint64_t)position->halfmove_clock);
    /* Earlier positions matter only as far back as they could be repeated. */
    for (int ply = MAX(probe.ply - position->halfmove_clock, 0); ply <= probe.ply; ply++) {
        key = mixed(key, game->positions[ply].hash);
    }
    return key;
}
