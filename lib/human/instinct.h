#pragma once

#include "lib/human/features.h"

/* human_instinct for games of any pace and time. The situation's own ratings are not used. */
void instinct_of(const Situation *situation, const Players *players, MoveChances *chances);
