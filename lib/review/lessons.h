/* The searches that explain a review once its labels are final. They change no score. */
#pragma once

#include "lib/review/review.h"

enum { MAX_LESSON_PROBES = 5 };

/* Those that the move at `ply` needs, and how many. `nodes` is for a search after a pass. */
int lessons_probes(const Review *review, int ply, int nodes, Probe probes[MAX_LESSON_PROBES]);
/* The position that a probe of SCOPE_THREAT or SCOPE_AIM searches. */
Position lessons_passed(const ReviewGame *game, Probe probe);
/* Enters such searches in the verdicts. Others only fill what a verdict lacks. */
void lessons_learn(Review *review, const Findings *findings);
