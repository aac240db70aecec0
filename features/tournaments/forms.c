#include "features/tournaments/forms.h"

#include <string.h>
#include <time.h>

#include "features/tournaments/access.h"
#include "features/tournaments/tournament_store.h"
#include "lib/base/macros.h"
#include "lib/base/utf8.h"
#include "lib/bots/roster.h"

enum { MAX_ARENA_MINUTES = 720, MAX_BREAK_S = 90 * SECONDS_A_DAY, MAX_WORD = 40, MAX_NAME_GIVEN = 200 };

static const TiebreakRules ROUND_ROBIN_TIEBREAKS = {
    {TIEBREAK_DIRECT, TIEBREAK_WINS, TIEBREAK_SONNEBORN_BERGER}, 3, true};

static Status refuse(Request *request, const char *cause) {
    return FAIL(request->error, STATUS_MALFORMED, "bad_field", "%s", cause);
}

static bool is_null(const Request *request, const char *key) {
    return json_is_null(json_object_get(request->body, key));
}

static Status body_small(Request *request, const char *key, int low, int high, int *value) {
    int64_t wide = *value;
    TRY(body_int(request, key, OPTIONAL, low, high, &wide));
    *value = (int)wide;
    return STATUS_OK;
}

static Status decode_tiebreaks(Request *request, TiebreakRules *rules) {
    const char **codes;
    TRY(body_texts(request, "tiebreaks", REQUIRED, TIEBREAK_COUNT, &codes, &rules->count));
    for (int i = 0; i < rules->count; i++) {
        int tiebreak = string_index(codes[i], TIEBREAK_CODES, TIEBREAK_COUNT);
        if (tiebreak < 0 || string_index(codes[i], codes, i) >= 0) {
            return refuse(request, "\"tiebreaks\" must be different ones of BH/C1, BH, SB, WIN, PS and DE.");
        }
        rules->order[i] = tiebreak;
    }
    return STATUS_OK;
}

static Status decode_start(Request *request, const char **starts_at) {
    const char *text = NULL;
    TRY(body_text(request, "starts_at", OPTIONAL, MAX_WORD, &text));
    *starts_at = is_null(request, "starts_at") ? NULL : *starts_at;
    if (!text) {
        return STATUS_OK;
    }
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%dT%H:%M:%S", &parts);
    rest = rest && *rest == '.' ? rest + 1 + strspn(rest + 1, "0123456789") : rest;
    int day = parts.tm_mday;
    if (!string_equal(rest, "Z") || timegm(&parts) < 0 || parts.tm_mday != day) {
        return refuse(request, "\"starts_at\" must be a time in UTC, such as 2030-01-31T18:00:00Z.");
    }
    char *written = arena_alloc(request->arena, MAX_WORD);
    strftime(written, MAX_WORD, "%FT%TZ", &parts);
    *starts_at = written;
    return STATUS_OK;
}

/* What cannot change once play has begun. */
static Status decode_shape(Request *request, Tournament *tournament) {
    bool twice = tournament->cycles > 1, all_play_all = tournament->format == FORMAT_ROUND_ROBIN;
    TRY(body_bool(request, "double", OPTIONAL, &twice));
    TRY(body_bool(request, "league", OPTIONAL, &tournament->league));
    TRY(body_text(request, "bot", OPTIONAL, MAX_WORD, &tournament->bot));
    tournament->bot = is_null(request, "bot") ? NULL : tournament->bot;
    tournament->cycles = all_play_all && twice ? 2 : 1;
    tournament->league &= all_play_all;
    return decode_start(request, &tournament->starts_at);
}

static Status check_settings(Request *request, const Tournament *tournament) {
    const Event *event = &tournament->event;
    bool arena = tournament->format == FORMAT_ARENA, online = tournament->venue == VENUE_ONLINE;
    if (!*event->name || !utf8_is_one_line(event->name)) {
        return refuse(request, "\"name\" must be one line of text.");
    }
    if (event->rounds && event->rounds < event->rounds_paired) {
        return refuse(request, "\"rounds\" must not be fewer than those that are paired.");
    }
    if (tournament->control.kind == CLOCK_PER_MOVE ||
        (arena && (!online || tournament->control.kind != CLOCK_FISCHER))) {
        return FAIL(
            request->error, STATUS_ILLEGAL, "tournament_clock",
            "A tournament has a clock for the game or days for a move. An arena is online, with the first.");
    }
    if (tournament->bot && (!bot_find(tournament->bot) || !online || tournament->rated)) {
        return FAIL(request->error, STATUS_ILLEGAL, "tournament_bot",
                    "One of the site's bots can fill a seat in a casual online tournament.");
    }
    return STATUS_OK;
}

Status decode_settings(Request *request, Tournament *tournament) {
    Event *event = &tournament->event;
    bool open = tournament->stage == STAGE_OPEN, online = tournament->venue == VENUE_ONLINE;
    TRY(body_text(request, "name", event->name ? OPTIONAL : REQUIRED, MAX_EVENT_NAME_LENGTH, &event->name));
    event->name = string_trim(arena_strdup(request->arena, event->name));
    TRY(open ? decode_shape(request, tournament) : STATUS_OK);
    TRY(open || !online ? body_bool(request, "rated", OPTIONAL, &tournament->rated) : STATUS_OK);
    TRY(online ? STATUS_OK : body_bool(request, "self_report", OPTIONAL, &tournament->self_report));
    GameSetup setup = {.control = tournament->control};
    TRY(decode_game_setup(request, &setup));
    tournament->control = setup.control;
    if (tournament->format == FORMAT_ARENA) {
        TRY(body_small(request, "minutes", 1, MAX_ARENA_MINUTES, &tournament->minutes));
        return check_settings(request, tournament);
    }
    TRY(tournament->format == FORMAT_SWISS
            ? body_small(request, "rounds", 0, MAX_EVENT_ROUNDS, &event->rounds)
            : STATUS_OK);
    TRY(body_has(request, "tiebreaks") ? decode_tiebreaks(request, &tournament->tiebreaks) : STATUS_OK);
    TRY(body_small(request, "break_s", 0, MAX_BREAK_S, &tournament->break_s));
    if (is_null(request, "break_s") || !(online || tournament->league)) {
        tournament->break_s = BY_ORGANISER;
    }
    return check_settings(request, tournament);
}

/* Someone who leads one group need not name it. */
static Status decode_group(Request *request, GroupId *group) {
    json_t *led;
    TRY(body_id(request, "group_id", OPTIONAL, group));
    if (!*group && !request->user->admin) {
        TRY(tournaments_led_groups(request->store, request->user, &led));
        if (json_array_size(led) != 1) {
            return json_array_size(led)
                       ? refuse(request, "\"group_id\" must name one of the groups that you lead.")
                       : refuse_non_organiser(request->store);
        }
        string_to_int(json_string_value(json_object_get(json_array_get(led, 0), "id")), 1, INT64_MAX, group);
    }
    return *group ? group_get_active(request->store, request->user, *group, ROLE_LEADER, &(Group){0})
                  : STATUS_OK;
}

Status decode_new_tournament(Request *request, Tournament *tournament) {
    GroupId group = 0;
    int format, venue, first_color = WHITE;
    TRY(decode_group(request, &group));
    TRY(body_choice(request, "format", REQUIRED, FORMAT_NAMES, FORMAT_COUNT, &format));
    TRY(body_choice(request, "venue", REQUIRED, VENUE_NAMES, VENUE_COUNT, &venue));
    TRY(body_choice(request, "first_color", OPTIONAL, STANDARD_VARIANT.seat_names, 2, &first_color));
    bool arena = format == FORMAT_ARENA;
    *tournament = (Tournament){.group = group,
                               .format = format,
                               .venue = venue,
                               .minutes = arena ? 45 : 0,
                               .break_s = BY_ORGANISER,
                               .rated = !body_has(request, "bot"),
                               .control = {CLOCK_FISCHER, arena ? 180 : 600, arena ? 2 : 5},
                               .tiebreaks = arena                    ? (TiebreakRules){.count = 0}
                                            : format == FORMAT_SWISS ? SWISS_TIEBREAKS
                                                                     : ROUND_ROBIN_TIEBREAKS,
                               .event = {.first_color = first_color},
                               .viewer = request->user,
                               .organiser = true};
    return decode_settings(request, tournament);
}

/* An element of an array, to read as the body is read. */
static Request element(const Request *request, json_t *array, size_t index) {
    Request part = *request;
    part.body = json_is_object(json_array_get(array, index)) ? json_array_get(array, index) : json_object();
    return part;
}

Status decode_players(Request *request, Newcomer **newcomers, int *count) {
    json_t *players = NULL;
    TRY(body_array(request, "players", OPTIONAL, MAX_ENTRANTS, &players));
    *count = (int)json_array_size(players);
    *newcomers = ARENA_NEW(request->arena, Newcomer, *count + 1);
    for (int i = 0; i < *count; i++) {
        Request part = element(request, players, (size_t)i);
        Newcomer *newcomer = &(*newcomers)[i];
        TRY(body_text(&part, "username", OPTIONAL, MAX_WORD, &newcomer->username));
        TRY(body_text(&part, "name", newcomer->username ? OPTIONAL : REQUIRED, MAX_NAME_GIVEN,
                      &newcomer->name));
        TRY(body_text(&part, "title", OPTIONAL, 3, &newcomer->title));
        TRY(body_small(&part, "rating", 0, MAX_ENTRY_RATING, &newcomer->rating));
    }
    return STATUS_OK;
}

Status decode_player(Request *request, const char *key, Need need, const Tournament *tournament,
                     int *player) {
    int64_t number = 0;
    TRY(body_int(request, key, need, 1, tournament->event.entrant_count, &number));
    *player = (int)number - 1;
    return STATUS_OK;
}

Status decode_pairings(Request *request, const Tournament *tournament, Pairings *pairings) {
    json_t *boards;
    TRY(body_array(request, "boards", REQUIRED, MAX_ENTRANTS, &boards));
    *pairings = (Pairings){ARENA_NEW(request->arena, Pairing, json_array_size(boards) + 1),
                           (int)json_array_size(boards)};
    for (int i = 0; i < pairings->count; i++) {
        Request part = element(request, boards, (size_t)i);
        TRY(decode_player(&part, "white", REQUIRED, tournament, &pairings->boards[i].white));
        TRY(decode_player(&part, "black", OPTIONAL, tournament, &pairings->boards[i].black));
    }
    return STATUS_OK;
}
