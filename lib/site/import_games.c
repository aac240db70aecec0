/* Which games of an import are stored: duplicates, quotas and the owner's names. */
#include <inttypes.h>
#include <strings.h>

#include "lib/base/utf8.h"
#include "lib/site/import_steps.h"
#include "lib/site/search_index.h"
#include "lib/site/switches.h"
#include "lib/store/collections.h"
#include "lib/store/jobs.h"
#include "lib/store/player_names.h"

enum { GUEST_SHARE = 10 }; /* anyone can be any number of guests */

Status site_import_quota(Store *store, UserId user, Holding *limit, Holding *used) {
    json_t *games, *megabytes;
    User owner;
    TRY(site_switch(store, "import_quota_games", &games));
    TRY(site_switch(store, "import_quota_mb", &megabytes));
    TRY(users_get(store, user, &owner));
    int share = owner.username ? 1 : GUEST_SHARE;
    *limit = (Holding){(json_integer_value(games) + share - 1) / share,
                       (json_integer_value(megabytes) + share - 1) / share * MEGABYTE};
    return batches_usage(store, user, used, &(int64_t){0});
}

Status import_own_names(Store *store, Arena *arena, UserId owner, OwnNames *own) {
    json_t *names;
    TRY(player_names_get(store, owner, true, &names));
    own->count = (int)json_array_size(names);
    own->names = ARENA_NEW(arena, const char *, own->count);
    for (int i = 0; i < own->count; i++) {
        own->names[i] = arena_strdup(arena, json_string_value(json_array_get(names, (size_t)i)));
    }
    return STATUS_OK;
}

int import_owner_seat(const OwnNames *own, const PgnGame *game) {
    for (int seat = 0; seat < 2 && own->count; seat++) {
        const char *player = pgn_tag_or(game, seat ? "Black" : "White", "?");
        for (int i = 0; i < own->count; i++) {
            if (strcasecmp(own->names[i], player) == 0) {
                return seat;
            }
        }
    }
    return NO_SEAT;
}

Status import_queue_names(Store *store, UserId user) {
    return jobs_add(store,
                    &(Job){.kind = "import_names", .class = JOB_CLASS_CHORE, .user = user, .subject = user});
}

static Status replace_names(Store *store, UserId user, const json_t *names) {
    TRY(player_names_set(store, user, names));
    TRY(jobs_cancel(store, "import_names", user));
    return import_queue_names(store, user);
}

Status site_import_set_names(Store *store, UserId user, const char *const *names, int count) {
    json_t *kept = json_array();
    for (int i = 0; i < count; i++) {
        const char *name = string_trim(arena_strdup(store->arena, names[i]));
        if (!*name || !utf8_is_one_line(name) || utf8_length(name) > IMPORT_MAX_NAME_LENGTH) {
            return FAIL(store->error, STATUS_MALFORMED, "player_name",
                        "A name is one line of 1 to %d characters.", IMPORT_MAX_NAME_LENGTH);
        }
        bool repeated = false;
        for (size_t j = 0; j < json_array_size(kept); j++) {
            repeated |= strcasecmp(json_string_value(json_array_get(kept, j)), name) == 0;
        }
        if (!repeated) {
            json_push(kept, json_string(name));
        }
    }
    TRY(store_begin(store));
    return store_end(store, replace_names(store, user, kept));
}

Status import_store_rows(Store *store, Batch *batch, GameRows *rows, bool *over_quota) {
    Holding limit = {INT64_MAX, INT64_MAX}, used = {0};
    if (batch->under_quota) {
        TRY(site_import_quota(store, batch->owner, &limit, &used));
        used.games += batch->dry_run ? batch->progress.imported : 0;
    }
    BatchProgress *progress = &batch->progress;
    *over_quota = false;
    for (int i = 0; i < rows->count && !*over_quota; i++) {
        const GameRow *row = &rows->rows[i];
        if (row->skipped) {
            progress->duplicates++;
        } else if (used.games >= limit.games || row->kept_bytes > limit.bytes - used.bytes) {
            *over_quota = true;
            rows->count = i;
        } else {
            progress->imported++;
            used = (Holding){used.games + 1, used.bytes + row->kept_bytes};
            progress->kept.games += !batch->dry_run;
            progress->kept.bytes += batch->dry_run ? 0 : row->kept_bytes;
        }
    }
    TRY(imported_games_store(store, batch, rows));
    if (*over_quota) {
        error_set(store->error, STATUS_TOO_LARGE, "import_quota",
                  "There is no room for more games: your quota is %" PRId64 " games and %" PRId64 " MB.",
                  limit.games, limit.bytes / MEGABYTE);
    }
    return STATUS_OK;
}

static void free_rows(void *rows) {
    game_rows_free(rows);
}

/* Makes the batch, and empty rows that last as long as the store's arena. */
static Status begin_at_once(Store *store, Batch *batch, GameRows **rows) {
    *rows = ARENA_NEW(store->arena, GameRows, 1);
    arena_defer(store->arena, free_rows, *rows);
    batch->status = BATCH_DONE;
    TRY(batches_lock_target(store, batch));
    return batches_insert(store, batch);
}

static Status store_at_once(Store *store, Batch *batch, GameRows *rows) {
    bool over_quota;
    game_rows_skip_repeats(rows);
    TRY(imported_games_skip_known(store, batch, rows, &(int){0}));
    TRY(import_store_rows(store, batch, rows, &over_quota));
    if (over_quota) {
        return STATUS_TOO_LARGE;
    }
    if (!batch->progress.imported) {
        return batches_delete(store, batch->id);
    }
    TRY(batches_save(store, batch));
    return site_search_index_queue(store);
}

static Status import_one(Store *store, UserId owner, const PgnGame *game, GameId *id) {
    User user;
    OwnNames own;
    GameRows *rows;
    TRY(users_get(store, owner, &user));
    TRY(import_own_names(store, store->arena, owner, &own));
    Batch batch = {.started_by = owner, .owner = owner, .file_name = "", .under_quota = !user.admin};
    TRY(begin_at_once(store, &batch, &rows));
    game_rows_add(rows, &batch, game, import_owner_seat(&own, game));
    TRY(store_at_once(store, &batch, rows));
    return imported_games_find(store, rows->rows[0].key, id);
}

Status site_import_one(Store *store, UserId owner, const PgnGame *game, GameId *id) {
    TRY(store_begin(store));
    return store_end(store, import_one(store, owner, game, id));
}

static Status import_text(Store *store, const char *collection, const char *pgn) {
    Batch batch = {.file_name = collection};
    GameRows *rows;
    TRY(collections_ensure(store, collection, &batch.collection));
    TRY(begin_at_once(store, &batch, &rows));
    for (PgnReader *reader = pgn_open_text(store->arena, pgn);;) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, store->error));
        if (!entry) {
            return store_at_once(store, &batch, rows);
        }
        if (entry->refused) {
            *store->error = entry->refusal;
            return entry->refusal.status;
        }
        game_rows_add(rows, &batch, &entry->game, NO_SEAT);
    }
}

Status site_import_text(Store *store, const char *collection, const char *pgn) {
    TRY(store_begin(store));
    return store_end(store, import_text(store, collection, pgn));
}
