/* A stored review as a Review again, so that it can be explained afresh with its labels as they are. */
#pragma once

#include "lib/review/review.h"

/* `stored` is the API's Review of this game. The verdicts have no second lines, and the last has no reply. */
Status review_read(Arena *arena, const ReviewGame *game, const json_t *stored, Review *review, Error *error);
