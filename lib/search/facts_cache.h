/* The facts and the openings of the segments that this worker searched lately, up to 27 MB. Neither ever
 * changes, and fetching a million games' takes longer than searching them. For one thread. */
#pragma once

#include "lib/search/segment.h"

/* NULL when the segment is not held. Valid until the next put. */
const Facts *facts_cache_get(int64_t segment);
void facts_cache_put(int64_t segment, const Facts *facts, int count);
/* The same for the openings that a book gives it. They are held only as long as its facts are. */
const OpeningNumber *facts_cache_get_openings(int64_t segment, const OpeningBook *book);
void facts_cache_put_openings(int64_t segment, const OpeningBook *book, const OpeningNumber *openings,
                              int count);
