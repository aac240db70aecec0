/* Homework that is done in the course or among the endings. A lesson counts whenever it was finished; an
 * ending must be won or held after it was set. */
#pragma once

#include "features/learn/learn.h"

/* Credits the assignment's lessons that its pupils have finished already. A `pupil` of 0 is all of them. */
Status learning_catch_up(Store *store, int64_t assignment, UserId pupil);
/* Credits it in each unfinished assignment that has it, and gives those that this finishes. */
Status learning_credit(Store *store, UserId pupil, const Learnt *learnt, int64_t **finished, int *count);
