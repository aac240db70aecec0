/* Names the device by which a line wins material. A device counts only when the line goes on to collect from
 * it. */
#pragma once

#include "lib/review/reason_parts.h"

/* The winning side plays ply `first` and every second one after it, and its gain is complete after `end`
 * plies. Sets the claim, `at` and the squares of `reason`; false when the line holds no capture or promotion
 * to point at. */
bool reason_name_device(const Course *course, int first, int end, Reason *reason);
/* The same, but only ever pointing at the greatest capture. */
bool reason_name_capture(const Course *course, int first, int end, Reason *reason);
