#include "lib/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Status file_read(const char *path, size_t limit, Text *content, Error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        Status status = errno == ENOENT ? STATUS_NOT_FOUND : STATUS_UNAVAILABLE;
        return FAIL(error, status, "unreadable_file", "Cannot read %s: %s.", path, strerror(errno));
    }
    char block[16384];
    size_t total = 0;
    ssize_t count = 0;
    while (total <= limit && (count = read(file, block, sizeof block)) > 0) {
        text_append(content, block, count);
        total += count;
    }
    int cause = errno;
    close(file);
    if (count < 0) {
        return FAIL(error, STATUS_UNAVAILABLE, "unreadable_file", "Cannot read %s: %s.", path,
                    strerror(cause));
    }
    if (total > limit) {
        return FAIL(error, STATUS_TOO_LARGE, "file_too_large", "%s is larger than %zu bytes.", path, limit);
    }
    return STATUS_OK;
}

Status file_write(const char *path, const char *content, Error *error) {
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    bool written = file >= 0 && dprintf(file, "%s", content) == (int)strlen(content);
    if (file >= 0) {
        written = close(file) == 0 && written;
    }
    if (!written || rename(draft, path) != 0) {
        return FAIL(error, STATUS_UNAVAILABLE, "unwritable_file", "Cannot write %s: %s.", path,
                    strerror(errno));
    }
    return STATUS_OK;
}

Status folder_create(const char *path, Error *error) {
    char prefix[PATH_MAX];
    size_t length = strlen(path);
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0') {
            continue;
        }
        snprintf(prefix, sizeof prefix, "%.*s", (int)end, path);
        if (mkdir(prefix, 0755) != 0 && errno != EEXIST) {
            return FAIL(error, STATUS_UNAVAILABLE, "unwritable_file", "Cannot create the folder %s: %s.",
                        prefix, strerror(errno));
        }
    }
    return STATUS_OK;
}

const char *program_find(Arena *arena, const char *name) {
    if (strchr(name, '/')) {
        return access(name, X_OK) == 0 ? name : NULL;
    }
    const char *path = getenv("PATH");
    char *folders = arena_printf(arena, "%s:/usr/bin:/usr/sbin:/usr/games", path ? path : "");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *candidate = arena_printf(arena, "%s/%s", folder, name);
        if (*folder == '/' && access(candidate, X_OK) == 0) {
            return candidate;
        }
    }
    return NULL;
}
