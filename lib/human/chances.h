#pragma once

#include "lib/human/human.h"

/* The likeliest first. */
void chances_sort(MoveChances *chances);
