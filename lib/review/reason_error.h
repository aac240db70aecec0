/* Chooses the reason for an error. */
#pragma once

#include "lib/review/gains.h"

/* `played` is the error and its punishment; `best`, the better line, is not empty. */
void reasons_for_error(const ReasonQuestion *question, const Course *played, const Course *best,
                       Reasons *reasons);
