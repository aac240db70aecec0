#include "lib/site/names.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/base/text.h"
#include "lib/base/utf8.h"
#include "lib/site/games.h"

Status username_check(Store *store, const char *username) {
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t length = strlen(username);
    if (length < MIN_USERNAME_LENGTH || length > MAX_USERNAME_LENGTH || strspn(username, ALLOWED) != length) {
        return FAIL(store->error, STATUS_MALFORMED, "bad_username",
                    "A username is %d to %d letters, digits, \"_\" or \"-\".", MIN_USERNAME_LENGTH,
                    MAX_USERNAME_LENGTH);
    }
    return STATUS_OK;
}

Status name_clean(Store *store, const char *text, const char **name) {
    *name = string_trim(arena_strdup(store->arena, text));
    if (!**name || !utf8_valid(*name, strlen(*name)) || utf8_length(*name) > MAX_PLAYER_NAME_LENGTH ||
        !utf8_is_one_line(*name)) {
        return FAIL(store->error, STATUS_MALFORMED, "bad_name", "A name is 1 to %d characters on one line.",
                    MAX_PLAYER_NAME_LENGTH);
    }
    return STATUS_OK;
}

const char *name_for_guest(Arena *arena) {
    static const char *const MANNERS[] = {"Quiet", "Bold",   "Patient", "Nimble", "Steady", "Curious",
                                          "Wary",  "Sudden", "Gentle",  "Keen",   "Roving", "Early"};
    static const char *const PIECES[] = {"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
    Rng rng = rng_from_system();
    const char *manner = MANNERS[rng_below(&rng, COUNT_OF(MANNERS))];
    const char *piece = PIECES[rng_below(&rng, COUNT_OF(PIECES))];
    return arena_printf(arena, "%s %s %d", manner, piece, 10 + rng_below(&rng, 90));
}
