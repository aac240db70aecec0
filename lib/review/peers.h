/* What players of the mover's rating do where an error or a hard move was played, by the model of human play.
 */
#pragma once

#include "lib/human/human.h"
#include "lib/review/review.h"

/* The player's rating, else the opponent's, else a club player's; in hundreds, within the model's range. */
int peers_rating(const ReviewGame *game, Color color);
Situation peers_situation(const ReviewGame *game, int ply);
/* Every error, and a good move that instinct alone seldom plays. */
bool peers_wanted(const Review *review, int ply);
/* The finding of a probe of SCOPE_PEERS. */
Finding peers_finding(const ReviewGame *game, Probe probe, const MoveChances *chances,
                      const Calculation *calculation);
/* Sets `peers` and `rare` in the verdict that the finding is for. */
void peers_learn(Review *review, const Finding *finding);
