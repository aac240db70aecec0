/* A round robin that someone has entered late no longer fits Berger's tables. Its further rounds are made
 * from the games that are still owed, so that it takes few of them. */
#pragma once

#include "lib/tournaments/event.h"

/* Whoever owes most games plays first. One who owes some but has no opponent left over gets a bye. */
Pairings catch_up_pair(Arena *arena, const Event *event, int cycles);
/* The further rounds in which catch_up_pair has all meet `cycles` times. Asked again after a round, it may
 * find a way that is shorter still. */
int catch_up_rounds(Arena *arena, const Event *event, int cycles);
