#include "features/accounts/lookalikes.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

#include "features/accounts/lookalikes_store.h"
#include "features/accounts/names.h"
#include "lib/base/fold.h"
#include "lib/base/macros.h"
#include "lib/bots/roster.h"

enum { MEMBERS_AT_ONCE = 1000 };

/* No name that a member chooses may hold one of these as a word. */
static const char *const TITLES[] = {"admin",        "administrator", "moderator", "staff",  "bot",
                                     "flightsquare", "مشرف",          "المشرف",    "الإشراف"};
/* The bots, as frontend/src/bots/locales/ calls them. */
static const char *const TRANSLATED_BOTS[] = {"الصعو",  "الحسون", "العقعق", "القيق",  "البلشون",
                                              "العوسق", "الغراب", "القطرس", "الزرزور"};

static const char *skeleton(Arena *arena, const char *text) {
    UErrorCode failure = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&failure);
    int32_t size = uspoof_getSkeletonUTF8(checker, 0, text, -1, NULL, 0, &failure) + 1;
    char *bytes = arena_alloc(arena, (size_t)size);
    failure = U_ZERO_ERROR;
    uspoof_getSkeletonUTF8(checker, 0, text, -1, bytes, size, &failure);
    uspoof_close(checker);
    if (U_FAILURE(failure)) {
        abort(); /* valid text fails only for want of memory */
    }
    return bytes;
}

static const char *look_of(Arena *arena, const char *name) {
    Text *look = text_in(arena);
    const char *rest = fold(arena, skeleton(arena, fold(arena, name)));
    for (utf8proc_ssize_t length; *rest; rest += length) {
        utf8proc_int32_t character;
        length = utf8proc_iterate((const utf8proc_uint8_t *)rest, -1, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LO ||
            category == UTF8PROC_CATEGORY_ND) {
            text_append(look, character == 'i' ? "l" : rest, (size_t)length); /* its capital looks like l */
        }
    }
    return look->length ? text_string(look) : name;
}

/* A name has two, since a letter may resemble another in one case alone: Cyrillic В is like B, but в is not
 * like b. */
static json_t *looks_of(Arena *arena, const char *name) {
    return json_pack("[s, s]", look_of(arena, name), look_of(arena, skeleton(arena, name)));
}

static bool looks_like_any(Arena *arena, const json_t *looks, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        const char *look = look_of(arena, names[i]);
        if (string_equal(look, json_string_value(json_array_get(looks, 0))) ||
            string_equal(look, json_string_value(json_array_get(looks, 1)))) {
            return true;
        }
    }
    return false;
}

static bool is_reserved(Arena *arena, const json_t *looks) {
    for (int i = 0; bot_at(i); i++) {
        if (looks_like_any(arena, looks, &bot_at(i)->name, 1)) {
            return true;
        }
    }
    return looks_like_any(arena, looks, TITLES, COUNT_OF(TITLES)) ||
           looks_like_any(arena, looks, TRANSLATED_BOTS, COUNT_OF(TRANSLATED_BOTS));
}

static bool holds_title(Arena *arena, const char *name) {
    for (char *rest = arena_strdup(arena, name); rest;) {
        if (looks_like_any(arena, looks_of(arena, strsep(&rest, " ([:")), TITLES, COUNT_OF(TITLES))) {
            return true;
        }
    }
    return false;
}

static Status compare(Store *store, const User *user, const char *name, bool *official, bool *taken) {
    json_t *looks = looks_of(store->arena, name);
    TRY(looks_shared(store, user->id, looks, official, taken));
    *official |= !user->admin && (is_reserved(store->arena, looks) || holds_title(store->arena, name));
    return STATUS_OK;
}

static Status store_name(Store *store, const User *user, const char *name) {
    json_t *looks = looks_of(store->arena, name);
    json_array_extend(looks, looks_of(store->arena, user->username));
    return looks_set(store, user->id, name, looks);
}

static Status index_members(Store *store, bool admins_only) {
    User *users;
    int count;
    TRY(looks_missing(store, admins_only, MEMBERS_AT_ONCE, &users, &count));
    for (const User *user = users; user < users + count; user++) {
        const char *name;
        bool unfit = name_clean(store, user->name, &name) != STATUS_OK, taken;
        if (!unfit && !user->admin && !string_equal(name, user->username)) {
            TRY(compare(store, user, name, &unfit, &taken));
        }
        TRY(store_name(store, user, unfit ? user->username : name));
    }
    return STATUS_OK;
}

Status site_names_index(Store *store) {
    TRY(store_begin(store));
    return store_end(store, index_members(store, false));
}

static Status refuse_official(Store *store, const char *name) {
    return FAIL(store->error, STATUS_CONFLICT, "name_reserved", "%s could be taken for a bot or an admin.",
                name);
}

Status site_name_admit(Store *store, const char *name) {
    bool official, taken;
    TRY(store_begin(store));
    TRY(store_end(store, index_members(store, true)));
    TRY(compare(store, &(User){0}, name, &official, &taken));
    return official ? refuse_official(store, name) : STATUS_OK;
}

static Status rename_member(Store *store, const User *user, const char *name) {
    bool official = false, taken = false;
    TRY(looks_lock(store));
    TRY(index_members(store, false));
    if (!string_equal(name, user->username)) {
        TRY(compare(store, user, name, &official, &taken));
    }
    if (official) {
        return refuse_official(store, name);
    }
    return taken ? FAIL(store->error, STATUS_CONFLICT, "name_taken", "%s looks like another player's name.",
                        name)
                 : store_name(store, user, name);
}

Status site_rename(Store *store, const User *user, const char *name) {
    TRY(store_begin(store));
    return store_end(store, rename_member(store, user, name));
}
