/* A user's plan for the day. What is due is noted at their first look, and afterwards only what is done
 * changes. It is made afresh when they give another level; and, while their games show no weakness that
 * puzzles train, at each look until they have begun, so that a first import and its reviews show at once. */
#pragma once

#include "features/accounts/accounts.h"

/* The API's DayPlan. `utc_offset` is in minutes east. Not to be called within a transaction. */
Status site_day_plan(Store *store, const User *user, int utc_offset, int minutes, json_t **reply);
