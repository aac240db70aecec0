/* What people would play where there are no games to say, by the instinct of lib/human/human.h. */
#pragma once

#include "lib/chess/replay.h"
#include "lib/human/human.h"
#include "platform/db/store.h"

/* Makes `rating`, or the user's when it is 0, the nearest round one that the model knows. `user` may be 0. */
Status estimate_rating(Store *store, UserId user, int *rating);
/* For the end of a line of standard chess or Chess960; none when it has no legal move. Refuses as
 * fair_play_check_position does. */
Status estimate_moves(Store *store, UserId user, const Replay *line, int rating, MoveChances *chances);
