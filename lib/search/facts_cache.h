/* The facts of the segments that this process searched lately, up to 12 MB. A segment's facts never change,
 * and fetching a million games' takes longer than searching them. */
#pragma once

#include "lib/base/arena.h"
#include "lib/search/segment.h"

/* A copy in the arena; empty when the segment is not held. */
Bytes facts_cache_get(Arena *arena, int64_t segment);
void facts_cache_put(int64_t segment, Bytes facts);
