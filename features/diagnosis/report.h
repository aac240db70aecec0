#pragma once

#include "features/archive/archive.h"

/* The API's Diagnosis of the games that a search of the user's own shelf finds. */
Status site_diagnosis(Store *store, const GameSearch *search, json_t **reply);
