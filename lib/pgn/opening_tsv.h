/* The Lichess list of openings: tab-separated, with a heading that names the columns eco, name and pgn. */
#pragma once

#include "lib/base/text.h"
#include "lib/pgn/opening_book.h"

enum { OPENING_TSV_LIMIT = 16 << 20 };

#define OPENING_TSV_HEADING "eco\tname\tpgn\n"

/* Adds every row of `content`, which it cuts up. `rows`, unless NULL, gains them as they would stand under
 * OPENING_TSV_HEADING. The first bad row ends the reading, and the error names its line. */
Status opening_tsv_read(OpeningBook *book, Text *content, Text *rows, Error *error);
