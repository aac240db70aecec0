/* Whether material is the reason for an error. */
#pragma once

#include "lib/review/causes.h"

/* What `side` wins in the line and not in the other, weighed like a Cause; 0 when it wins nothing, or when
 * the scores say that this is not the point. */
double weigh_material(const ReasonQuestion *question, const Contrast *contrast, Reason *reason);
