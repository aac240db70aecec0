/* Making, reading and exporting tournaments. */
#include "features/tournaments/access.h"
#include "features/tournaments/board_games.h"
#include "features/tournaments/board_store.h"
#include "features/tournaments/club_ratings.h"
#include "features/tournaments/entry.h"
#include "features/tournaments/forms.h"
#include "features/tournaments/rounds.h"
#include "features/tournaments/tournament_store.h"
#include "features/tournaments/views.h"

enum { PLAYERS_BODY_LIMIT = 1024 * 1024 };

static Status list(Request *request) {
    GroupId group = 0;
    json_t *cards, *led;
    TRY(query_int(request, "group", OPTIONAL, 1, INT64_MAX, &group));
    TRY(club_check(request->store, request->user, group, ROLE_MEMBER, &(bool){false}));
    TRY(tournaments_list(request->store, request->user, group, &cards));
    TRY(tournaments_led_groups(request->store, request->user, &led));
    request->reply = json_pack("{s:o, s:o}", "tournaments", cards, "led_groups", led);
    return STATUS_OK;
}

static Status insert(Request *request) {
    Tournament tournament;
    Newcomer *newcomers;
    int count;
    TRY(decode_new_tournament(request, &tournament));
    TRY(decode_players(request, &newcomers, &count));
    TRY(tournaments_insert(request->store, &tournament));
    TRY(tournaments_log(request->store, &tournament, "made", NULL));
    TRY(count ? entry_add(request->store, &tournament, newcomers, count) : STATUS_OK);
    TRY(tournaments_settle(request->store, tournament.id));
    json_put(request->reply, "id", json_id(tournament.id));
    request->status = 201;
    return STATUS_OK;
}

static Status make(Request *request) {
    TRY(store_begin(request->store));
    return store_end(request->store, insert(request));
}

static Status get_version(Request *request) {
    Tournament tournament;
    TRY(request_tournament(request, false, &tournament));
    request->reply =
        json_pack("{s:i, s:b}", "version", tournament.version, "check_in_open", tournament.check_in_open);
    return STATUS_OK;
}

static Status describe(Request *request, Tournament *tournament) {
    request->reply = tournament_json(request->arena, tournament);
    return STATUS_OK;
}

static Status amend(Request *request, Tournament *tournament) {
    TRY(decode_settings(request, tournament));
    TRY(tournaments_save(request->store, tournament));
    TRY(club_ratings_enrol(request->store, tournament));
    return tournaments_log(request->store, tournament, "settings", NULL);
}

static Status discard(Request *request, Tournament *tournament) {
    TRY(round_withdraw_notices(request->store, tournament));
    return tournaments_delete(request->store, tournament->id);
}

static Status end(Request *request, Tournament *tournament) {
    return round_make_last(request->store, tournament);
}

static Status show_log(Request *request, Tournament *tournament) {
    json_t *entries;
    TRY(tournaments_read_log(request->store, tournament, &entries));
    json_put(request->reply, "entries", entries);
    return STATUS_OK;
}

static Status show_live(Request *request, Tournament *tournament) {
    json_t *boards;
    TRY(board_games_live(request->store, tournament, &boards));
    json_put(request->reply, "boards", boards);
    return STATUS_OK;
}

static Status show_highlights(Request *request, Tournament *tournament) {
    return boards_highlights(request->store, tournament->id, &request->reply);
}

READS(describe, ROLE_MEMBER)
READS(show_log, ROLE_LEADER)
READS(show_live, ROLE_MEMBER)
READS(show_highlights, ROLE_MEMBER)
READS(reply_trf, ROLE_MEMBER)
READS(reply_standings, ROLE_MEMBER)
READS(reply_pgn, ROLE_MEMBER)
CHANGES(amend, ROLE_LEADER)
CHANGES(discard, ROLE_LEADER)
CHANGES(end, ROLE_LEADER)

const Route tournaments_routes[] = {
    {"GET", "/tournaments", ACCESS_USER, list},
    {"POST", "/tournaments", ACCESS_MEMBER, make, PLAYERS_BODY_LIMIT},
    {"GET", "/tournaments/:id", ACCESS_USER, handle_describe},
    {"PATCH", "/tournaments/:id", ACCESS_MEMBER, handle_amend},
    {"DELETE", "/tournaments/:id", ACCESS_MEMBER, handle_discard},
    {"POST", "/tournaments/:id/end", ACCESS_MEMBER, handle_end},
    {"GET", "/tournaments/:id/version", ACCESS_USER, get_version},
    {"GET", "/tournaments/:id/log", ACCESS_MEMBER, handle_show_log},
    {"GET", "/tournaments/:id/live", ACCESS_USER, handle_show_live},
    {"GET", "/tournaments/:id/highlights", ACCESS_USER, handle_show_highlights},
    {"GET", "/tournaments/:id/trf", ACCESS_USER, handle_reply_trf},
    {"GET", "/tournaments/:id/csv", ACCESS_USER, handle_reply_standings},
    {"GET", "/tournaments/:id/pgn", ACCESS_USER, handle_reply_pgn},
    {0},
};
