/* Setting homework, changing it and taking it back. */
#pragma once

#include "features/homework/assignments_store.h"
#include "features/learn/learn.h"

/* STATUS_NOT_FOUND for whoever is not in its group, and STATUS_FORBIDDEN for a mere member. */
Status assignment_get_led(Store *store, const User *user, int64_t id, Assignment *assignment);
/* With no `pupils` it is for everyone. Sets its id. */
Status assignment_set(Store *store, const User *leader, Assignment *assignment, const UserId *pupils,
                      int count);
Status assignment_change(Store *store, const User *leader, Assignment *assignment);
Status assignment_remove(Store *store, const Assignment *assignment);
/* The pupil has finished it. */
Status assignment_handed_in(Store *store, int64_t id, UserId pupil);
/* Counts a lesson or an ending for the homework that has it. */
Status assignments_credit(Store *store, UserId pupil, const Learnt *learnt);

/* The API's Worksheet, of work that is not set, or with NULL of the assignment `id`. */
Status worksheet_make(Store *store, const User *leader, const Group *group, const Work *work, int64_t id,
                      json_t **reply);
