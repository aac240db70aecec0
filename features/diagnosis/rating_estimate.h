/* The rating at which a user played their latest games (lib/diagnosis/played_rating.h). A job works out each
 * game's part once. */
#pragma once

#include "platform/queue/job.h"

/* The API's PlayedRating. It queues the job when some game has not been read yet. */
Status site_rating_estimate(Store *store, UserId user, json_t **reply);
Status site_rating_estimate_queue(Store *store, UserId user);
/* The job's work. */
Status site_rating_estimate_update(const JobRun *run);
