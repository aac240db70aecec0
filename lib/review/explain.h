/* The part of a review's JSON that explains its labels. */
#pragma once

#include "lib/review/review.h"

/* Whether a stored review, which may be NULL, was explained by earlier rules. */
bool explanation_is_outdated(const json_t *body);
/* Whether the error at `ply` has a cause, by the searches that the review holds so far. */
bool explain_finds_cause(const Review *review, int ply);
/* Puts `edition` and `nodes` in the API's Review, and `best_line`, `reasons` and what goes with them in each
 * of its moves. */
void explain_review(const Review *review, json_t *body);
