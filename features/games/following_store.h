/* The rating at which a bot gives a person an even game. */
#pragma once

#include "platform/db/store.h"

/* Their known strength, or else `stranger`, moved by each of their latest games against bots. Casual games
 * count, so that it also follows someone who never plays for a rating. */
Status following_rating(Store *store, UserId user, int stranger, int *rating);
