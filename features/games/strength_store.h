/* How strong a user is, as one rating, for whatever should suit their level. */
#pragma once

#include "platform/db/store.h"

typedef enum {
    STRENGTH_UNKNOWN,  /* nothing is known, and the rating is a newcomer's */
    STRENGTH_LEVEL,    /* only the level that they gave */
    STRENGTH_SITE,     /* their ratings here */
    STRENGTH_TAGS,     /* the ratings in their imported games */
    STRENGTH_ESTIMATE, /* their moves */
    STRENGTH_SOURCE_COUNT,
} StrengthSource;

/* "unknown", "level", "site", "tags" and "estimate". */
extern const char *const STRENGTH_SOURCE_NAMES[STRENGTH_SOURCE_COUNT];

typedef struct {
    int rating, deviation;
    StrengthSource source; /* the one that weighed most */
} Strength;

/* A mean of the last three sources, each weighted by how sure it is. It reads a bounded number of rows. A
 * `user` of 0 is a newcomer. */
Status strength_get(Store *store, UserId user, Strength *strength);
/* A `rating` of 0 withdraws the estimate. */
Status strength_set_estimate(Store *store, UserId user, int rating, int deviation);
