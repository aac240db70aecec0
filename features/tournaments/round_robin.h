/* A round robin goes by Berger's tables until someone enters it late. */
#pragma once

#include "features/tournaments/tournament.h"

/* Sets event.rounds, in memory, to what its players need. STATUS_ILLEGAL when that is too many. */
Status round_robin_measure(Store *store, Tournament *tournament);
Pairings round_robin_pair(Arena *arena, const Tournament *tournament);
