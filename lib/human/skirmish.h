/* The little calculation that anybody does without trying: a few captures, and mate in one. */
#pragma once

#include "lib/human/survey.h"

/* The pawns' worth that the side to move gains by its best series of captures. It is below 0 only when a
 * check cannot be met without loss. */
int skirmish_gain(const Position *position);
/* Whether the side to move mates by a piece's direct check. */
bool skirmish_has_mate(const Position *position, const Survey *survey);
