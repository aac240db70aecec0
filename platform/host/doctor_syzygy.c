#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "lib/base/config.h"
#include "platform/host/doctor.h"

enum { RESULTS, DISTANCES, KINDS, MAGIC_BYTES = 4 };

static const char *const SUFFIXES[KINDS] = {".rtbw", ".rtbz"};
static const unsigned char MAGIC[KINDS][MAGIC_BYTES] = {{0x71, 0xe8, 0x23, 0x5d}, {0xd7, 0x66, 0x0c, 0xa5}};

/* Stockfish exits on meeting a file whose size is not 16 more than a multiple of 64. */
static bool is_whole(const char *path, int kind) {
    struct stat facts;
    unsigned char start[MAGIC_BYTES] = {0};
    bool sized = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size % 64 == 16;
    FILE *file = sized ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    return length == sizeof start && memcmp(start, MAGIC[kind], sizeof start) == 0;
}

static void examine_folder(Doctor *doctor, const char *folder, int counts[KINDS]) {
    DIR *listing = opendir(folder);
    if (!listing) {
        doctor_problem(
            doctor,
            arena_printf(doctor->arena, "The Syzygy folder %s cannot be read: %s.", folder, strerror(errno)),
            "correct FLIGHTSQUARE_SYZYGY_PATH, or let the site's user read the folder");
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        int kind = string_index(strrchr(entry->d_name, '.'), SUFFIXES, KINDS);
        const char *path = arena_printf(doctor->arena, "%s/%s", folder, entry->d_name);
        if (kind >= 0 && is_whole(path, kind)) {
            counts[kind]++;
        } else if (kind >= 0) {
            doctor_problem(doctor,
                           arena_printf(doctor->arena, "The Syzygy file %s is damaged or unreadable.", path),
                           "fetch it again, and let the site's user read it");
        }
    }
    closedir(listing);
}

void doctor_examine_syzygy(Doctor *doctor) {
    int counts[KINDS] = {0}, problems = doctor->problems;
    char *rest = arena_strdup(doctor->arena, config()->syzygy_path);
    for (const char *folder; (folder = strtok_r(rest, ":", &rest));) {
        examine_folder(doctor, folder, counts);
    }
    if (!*config()->syzygy_path || doctor->problems > problems) {
        return;
    }
    if (counts[RESULTS]) {
        doctor_fine("Syzygy files: %d .rtbw and %d .rtbz", counts[RESULTS], counts[DISTANCES]);
    } else {
        doctor_problem(doctor, "FLIGHTSQUARE_SYZYGY_PATH leads to no .rtbw file.",
                       "name the folders that hold the files themselves, with colons between them");
    }
}
