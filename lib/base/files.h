/* Whole small files, and finding programs. */
#pragma once

#include <stddef.h>

#include "lib/base/status.h"
#include "lib/base/text.h"

/* Appends the file to `content`. STATUS_NOT_FOUND when it is absent, STATUS_TOO_LARGE past `limit` bytes. */
Status file_read(const char *path, size_t limit, Text *content, Error *error);
/* Replaces the file in one step, readable by its owner alone. */
Status file_write(const char *path, const char *content, Error *error);
/* Creates the folder and its missing parents. */
Status folder_create(const char *path, Error *error);
/* Looks on PATH and in the folders where Debian keeps servers and games. A name with a slash is taken as it
 * is. NULL when there is no such executable. */
const char *program_find(Arena *arena, const char *name);
