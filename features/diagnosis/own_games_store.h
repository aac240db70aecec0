#pragma once

#include "lib/diagnosis/own_game.h"
#include "lib/search/facts.h"
#include "platform/db/store.h"

/* Reads, in their order, the first `most` of these games that count. A game's `rating` is 0 unless its tags
 * give one, its `rating_lead` may be UNKNOWN_LEAD, and nothing is known of its review. */
Status own_games_read(Store *store, const Facts *facts, int count, int most, OwnGame *games, int *read);
/* Gives the first `most` of the games that have a review their errors. */
Status own_games_add_reviews(Store *store, OwnGame *games, int count, int most);
