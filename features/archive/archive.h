/* Listing and searching games, the explorer and insights. These headers are all that other features may use.
 */
#pragma once

#include "features/archive/archive_store.h"
#include "features/archive/explorer_estimate.h"
#include "features/archive/listing.h"
#include "features/archive/search_index.h"
#include "features/archive/search_input.h"
