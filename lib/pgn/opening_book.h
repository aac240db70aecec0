/* Named opening lines, looked up by position so that any move order finds them. Read-only once loaded, and then
 * safe to share between threads. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/types.h"

typedef struct OpeningBook OpeningBook;

typedef struct {
    char eco[4];
    const char *name;
} Opening;

/* Reads Scid's scid.eco. The caller frees the book. */
Status opening_book_load_eco(const char *path, OpeningBook **book, Error *error);
void opening_book_free(OpeningBook *book);

/* The opening whose line ends in this position, or NULL. A NULL book is an empty one. */
const Opening *opening_book_name(const OpeningBook *book, PositionHash hash);
/* Whether the position lies anywhere on a named line. */
bool opening_book_contains(const OpeningBook *book, PositionHash hash);
