#include "features/tournaments/entry.h"

#include <math.h>

#include "features/accounts/accounts.h"
#include "features/tournaments/access.h"
#include "features/tournaments/club_ratings.h"
#include "features/tournaments/entrant_store.h"
#include "features/tournaments/round_robin.h"
#include "features/tournaments/tournament_store.h"
#include "features/tournaments/trf_import.h"
#include "lib/base/fold.h"
#include "lib/tournaments/trf.h"

enum { MAX_PAIRS_APART = 10000 };

static Status log_player(Store *store, const Tournament *tournament, const char *action, int player,
                         json_t *detail) {
    detail = detail ? detail : json_object();
    json_put(detail, "entrant_id", json_id(tournament->players[player].id));
    return tournaments_log(store, tournament, action, detail);
}

static bool is_running_round_robin(const Tournament *tournament) {
    return tournament->format == FORMAT_ROUND_ROBIN && tournament->stage == STAGE_RUNNING;
}

static bool has_last_round(const Tournament *tournament) {
    return tournament->event.rounds_paired == tournament->event.rounds;
}

/* After a player has come or gone. */
static Status renumber(Store *store, Tournament *tournament) {
    TRY(entrants_renumber(store, tournament));
    if (!is_running_round_robin(tournament) || has_last_round(tournament)) {
        return STATUS_OK;
    }
    TRY(tournaments_load_play(store, tournament));
    TRY(round_robin_measure(store, tournament));
    return tournaments_save(store, tournament);
}

/* A latecomer adds rounds to a round robin, which is for its organiser to decide. */
static Status check_open(Store *store, const Tournament *tournament, int newcomers) {
    if (tournament->stage == STAGE_FINISHED ||
        (is_running_round_robin(tournament) && (!tournament->organiser || has_last_round(tournament)))) {
        return FAIL(store->error, STATUS_CONFLICT, "entries_closed", "It is too late to enter.");
    }
    int most = tournament->format == FORMAT_ROUND_ROBIN ? MAX_EVENT_ROUNDS + 1 : MAX_ENTRANTS;
    return tournament->event.entrant_count + newcomers <= most
               ? STATUS_OK
               : FAIL(store->error, STATUS_TOO_LARGE, "too_many_entrants",
                      "This tournament has room for %d players.", most);
}

static Status seat_account(Store *store, const Tournament *tournament, UserId user, NewEntrant *entrant) {
    entrant->user = user;
    if (tournament->venue == VENUE_ONLINE && !entrant->listed.rating) {
        Glicko rating;
        TRY(ratings_get(store, user, clock_speed(tournament->control), &rating));
        entrant->listed.rating = (int)rint(rating.rating);
    }
    return STATUS_OK;
}

/* An account that cannot enter is refused as one that does not exist. */
static Status find_account(Store *store, const Tournament *tournament, const char *username,
                           NewEntrant *entrant) {
    User user;
    bool allowed = false;
    Status status = users_find(store, username, &user);
    TRY(status == STATUS_OK          ? entrants_may_enter(store, user.id, tournament->group, &allowed)
        : status == STATUS_NOT_FOUND ? STATUS_OK
                                     : status);
    return allowed ? seat_account(store, tournament, user.id, entrant)
                   : FAIL(store->error, STATUS_ILLEGAL, "no_such_player",
                          "No account called \"%.40s\" can play in this tournament.", username);
}

/* `taken` has a key for each account, and for each name that has none. */
static bool take(Arena *arena, json_t *taken, UserId user, const char *name) {
    const char *key = user ? arena_printf(arena, "\n%lld", (long long)user) : fold(arena, name ? name : "");
    bool fresh = !json_object_get(taken, key);
    json_put(taken, key, json_true());
    return fresh;
}

static Status add_one(Store *store, const Tournament *tournament, const Newcomer *newcomer, json_t *taken) {
    bool online = tournament->venue == VENUE_ONLINE;
    NewEntrant entrant = {*newcomer,
                          .present = !online || tournament->league || is_running_round_robin(tournament)};
    const char *username = newcomer->username ? newcomer->username : online ? newcomer->name : NULL;
    if (username) {
        TRY(find_account(store, tournament, username, &entrant));
    }
    entrant.listed.name = NULL;
    if (!online && newcomer->name) {
        TRY(name_clean(store, newcomer->name, &entrant.listed.name));
    }
    if (!take(store->arena, taken, entrant.user, entrant.listed.name)) {
        return FAIL(store->error, STATUS_CONFLICT, "entered_twice", "\"%.60s\" is entered already.",
                    username ? username : entrant.listed.name);
    }
    return entrants_insert(store, tournament->id, &entrant, &(EntrantId){0});
}

static Status finish_entry(Store *store, Tournament *tournament, int count) {
    TRY(club_ratings_enrol(store, tournament));
    TRY(renumber(store, tournament));
    return tournaments_log(store, tournament, tournament->stage == STAGE_OPEN ? "entered" : "entered_late",
                           json_pack("{s:i}", "count", count));
}

Status entry_add(Store *store, Tournament *tournament, const Newcomer *newcomers, int count) {
    TRY(check_open(store, tournament, count));
    json_t *taken = json_object();
    for (int index = 0; index < tournament->event.entrant_count; index++) {
        take(store->arena, taken, tournament->players[index].user, tournament->event.entrants[index].name);
    }
    for (int i = 0; i < count; i++) {
        Status status = add_one(store, tournament, &newcomers[i], taken);
        if (status != STATUS_OK) {
            Error *error = store->error;
            return newcomers[i].line && status < STATUS_UNAVAILABLE
                       ? FAIL(error, status, "bad_entry_list", "Line %d: %s", newcomers[i].line,
                              error->message)
                       : status;
        }
    }
    return finish_entry(store, tournament, count);
}

Status entry_add_file(Store *store, Tournament *tournament, const char *text, bool rounds) {
    Newcomer *newcomers;
    int count;
    if (!entry_list_is_trf(text)) {
        TRY(entry_list_read(store->arena, text, &newcomers, &count, store->error));
        return entry_add(store, tournament, newcomers, count);
    }
    Event event;
    TRY(trf_read(store->arena, text, &event, store->error));
    if (rounds && tournament->format == FORMAT_SWISS && tournament->venue == VENUE_BOARD) {
        return trf_import(store, tournament, &event);
    }
    newcomers = ARENA_NEW(store->arena, Newcomer, event.entrant_count);
    for (int index = 0; index < event.entrant_count; index++) {
        newcomers[index] = trf_newcomer(store->arena, &event, index);
    }
    return entry_add(store, tournament, newcomers, event.entrant_count);
}

static Status check_eligible(Store *store, const Tournament *tournament, UserId user) {
    bool allowed;
    TRY(entrants_may_enter(store, user, tournament->group, &allowed));
    return allowed ? STATUS_OK
                   : FAIL(store->error, STATUS_FORBIDDEN, "cannot_enter",
                          "This account can play only in the tournaments of its own groups.");
}

Status entry_join(Store *store, Tournament *tournament) {
    if (tournament->me != NO_OPPONENT) {
        return STATUS_OK;
    }
    bool online = tournament->venue == VENUE_ONLINE;
    /* Over the board, the organiser enters latecomers and guests. */
    if (!online && !tournament->organiser &&
        (tournament->stage != STAGE_OPEN || !tournament->viewer->username)) {
        return refuse_non_organiser(store);
    }
    TRY(check_open(store, tournament, 1));
    TRY(check_eligible(store, tournament, tournament->viewer->id));
    NewEntrant entrant = {.present = !online || tournament->league || tournament->check_in_open};
    TRY(seat_account(store, tournament, tournament->viewer->id, &entrant));
    TRY(entrants_insert(store, tournament->id, &entrant, &(EntrantId){0}));
    return finish_entry(store, tournament, 1);
}

Status entry_set_present(Store *store, Tournament *tournament, int index, bool present) {
    Player *player = &tournament->players[index];
    if (!tournament->organiser && player->barred) {
        return refuse_non_organiser(store);
    }
    bool early = tournament->venue == VENUE_ONLINE && !tournament->league && !tournament->check_in_open;
    if (present && early && !tournament->organiser) {
        return FAIL(store->error, STATUS_CONFLICT, "check_in_closed",
                    "Check-in opens an hour before the start.");
    }
    if (player->present == present) {
        return STATUS_OK;
    }
    player->present = present;
    player->barred = !present && index != tournament->me;
    TRY(entrants_save(store, player));
    return log_player(store, tournament, present ? "present" : "withdrawn", index, NULL);
}

Status entry_set_bye(Store *store, Tournament *tournament, int index, int round, int kind) {
    Player *player = &tournament->players[index];
    const Event *event = &tournament->event;
    if (tournament->format != FORMAT_SWISS || (event->rounds && round > event->rounds) ||
        tournament_board_of(tournament, round, index)) {
        return FAIL(store->error, STATUS_ILLEGAL, "cannot_take_bye",
                    "A bye is for a round of a Swiss in which the player is not paired.");
    }
    const char *key = arena_printf(store->arena, "%d", round);
    if (kind < 0) {
        json_object_del(player->byes, key);
    } else {
        json_put(player->byes, key, json_string(BYE_NAMES[kind]));
    }
    TRY(entrants_save(store, player));
    return log_player(store, tournament, "bye", index,
                      json_pack("{s:i, s:s?}", "round", round, "bye", kind < 0 ? NULL : BYE_NAMES[kind]));
}

Status entry_amend(Store *store, Tournament *tournament, int index, const char *name, int rating) {
    if (name) {
        TRY(name_clean(store, name, &name));
    }
    TRY(entrants_amend(store, tournament->players[index].id, name, rating));
    TRY(entrants_renumber(store, tournament));
    return log_player(store, tournament, "amended", index, NULL);
}

Status entry_remove(Store *store, Tournament *tournament, int index) {
    bool paired = tournament->format == FORMAT_ARENA && tournament->stage != STAGE_OPEN;
    for (int round = 1; round <= tournament->event.rounds_paired; round++) {
        paired |= tournament_board_of(tournament, round, index) != NULL;
    }
    if (paired) {
        return FAIL(store->error, STATUS_CONFLICT, "entrant_paired",
                    "A player who has been paired can withdraw, but stays in the table.");
    }
    TRY(entrants_delete(store, tournament->players[index].id));
    TRY(renumber(store, tournament));
    return tournaments_log(store, tournament, "removed", NULL);
}

Status entry_keep_apart(Store *store, Tournament *tournament, int one, int other, bool apart) {
    if (one == other || tournament->format == FORMAT_ROUND_ROBIN ||
        (apart && tournament->event.apart_count >= MAX_PAIRS_APART)) {
        return FAIL(store->error, STATUS_ILLEGAL, "cannot_keep_apart",
                    "Up to %d pairs of players can be kept apart, but not in a round robin.",
                    MAX_PAIRS_APART);
    }
    EntrantId other_id = tournament->players[other].id;
    TRY(entrants_keep_apart(store, tournament->players[one].id, other_id, apart));
    return log_player(store, tournament, apart ? "kept_apart" : "let_meet", one,
                      json_pack("{s:o}", "other_id", json_id(other_id)));
}
