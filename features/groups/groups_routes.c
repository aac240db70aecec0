/* Groups, and what goes on in them. */
#include "features/groups/activity.h"
#include "features/groups/activity_store.h"
#include "features/groups/group_imports_store.h"
#include "features/groups/groups_store.h"
#include "features/groups/lifecycle.h"
#include "features/groups/pupils.h"
#include "lib/base/macros.h"
#include "platform/http/input.h"

static const int64_t YEAR_2200_S = 7258118400;

static Status path_group(Request *request, GroupRole needed, Group *group) {
    GroupId id;
    TRY(path_id(request, 0, &id));
    bool reads = string_equal(request->route->method, "GET");
    return (reads ? group_get : group_get_active)(request->store, request->user, id, needed, group);
}

static Status list_groups(Request *request) {
    return groups_list(request->store, request->user, &request->reply);
}

static Status make_group(Request *request) {
    static const char *const KINDS[] = {"club", "class"};
    Group group = {0};
    const char **leaders = NULL;
    int kind, count = 0;
    TRY(body_text(request, "name", REQUIRED, MAX_GROUP_NAME_LENGTH, &group.name));
    TRY(body_choice(request, "kind", REQUIRED, KINDS, COUNT_OF(KINDS), &kind));
    TRY(body_texts(request, "leaders", OPTIONAL, MAX_LEADERS_AT_ONCE, &leaders, &count));
    TRY(body_id(request, "list_id", OPTIONAL, &group.id));
    group.is_class = kind == 1;
    TRY(group_make(request->store, request->user, &group, leaders, count));
    request->status = 201;
    json_put(request->reply, "id", json_id(group.id));
    return STATUS_OK;
}

static Status get_group(Request *request) {
    Group group;
    json_t *posts;
    TRY(path_group(request, ROLE_MEMBER, &group));
    TRY(group_mark_here(request->store, request->user->id));
    TRY(posts_list(request->store, group.id, &posts));
    TRY(groups_describe(request->store, &group, &request->reply));
    json_put(request->reply, "posts", posts);
    return STATUS_OK;
}

static Status change_group(Request *request) {
    GroupId id;
    GroupChange change = {0};
    TRY(path_id(request, 0, &id));
    TRY(body_text(request, "name", OPTIONAL, MAX_GROUP_NAME_LENGTH, &change.name));
    TRY(body_flag(request, "code", &change.code));
    TRY(body_flag(request, "chat", &change.chat));
    TRY(body_flag(request, "archived", &change.archived));
    return group_change(request->store, request->user, id, &change);
}

static Status delete_group(Request *request) {
    GroupId id;
    TRY(path_id(request, 0, &id));
    return group_delete(request->store, request->user, id);
}

static Status move_up(Request *request) {
    GroupId id, next;
    const char *name;
    TRY(path_id(request, 0, &id));
    TRY(body_text(request, "name", REQUIRED, MAX_GROUP_NAME_LENGTH, &name));
    TRY(group_move_up(request->store, request->user, id, name, &next));
    request->status = 201;
    json_put(request->reply, "id", json_id(next));
    return STATUS_OK;
}

static Status add_post(Request *request) {
    Group group;
    const char *text;
    int64_t event_at = 0;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(body_text(request, "text", REQUIRED, MAX_POST_LENGTH, &text));
    TRY(body_int(request, "event_at_s", OPTIONAL, 1, YEAR_2200_S, &event_at));
    request->status = 201;
    return group_post(request->store, &group, request->user->id, text, event_at);
}

static Status remove_post(Request *request) {
    Group group;
    int64_t post;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(path_id(request, 1, &post));
    return group_unpost(request->store, &group, post);
}

static Status open_challenge(Request *request) {
    Group group;
    RoomSetup setup = {0};
    Game game;
    TRY(path_group(request, ROLE_MEMBER, &group));
    TRY(decode_game_setup(request, &setup.game));
    TRY(body_bool(request, "public", OPTIONAL, &setup.is_public));
    TRY(group_challenge(request->store, &group, request->user, &setup, &game));
    request->status = 201;
    request->reply = json_pack("{s:s, s:o}", "code", game.room_code, "game", json_id(game.id));
    return STATUS_OK;
}

static Status get_play(Request *request) {
    Group group;
    TRY(path_group(request, ROLE_MEMBER, &group));
    return group_play(request->store, &group, request->user, &request->reply);
}

static Status list_games(Request *request) {
    Group group;
    Pupil pupil = {request->user};
    GameId before = INT64_MAX;
    TRY(path_group(request, ROLE_MEMBER, &group));
    TRY(query_int(request, "member", OPTIONAL, 1, INT64_MAX, &pupil.id));
    TRY(query_int(request, "cursor", OPTIONAL, 1, INT64_MAX, &before));
    pupil.group = group.id;
    TRY(pupil.id ? pupil_check_overseen(request->store, &pupil) : STATUS_OK);
    return group_archive(request->store, &group, request->user, pupil.id, before, &request->reply);
}

static Status list_imports(Request *request) {
    Group group;
    json_t *imports;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(group_imports_list(request->store, group.id, request->user->id, &imports));
    json_put(request->reply, "imports", imports);
    return STATUS_OK;
}

static Status share_import(Request *request) {
    Group group;
    int64_t batch;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(path_id(request, 1, &batch));
    return string_equal(request->route->method, "PUT")
               ? group_imports_share(request->store, group.id, request->user->id, batch)
               : group_imports_withdraw(request->store, group.id, batch);
}

static Status list_reports(Request *request) {
    Group group;
    json_t *reports;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(group_reports_list(request->store, &group, &reports));
    json_put(request->reply, "reports", reports);
    return STATUS_OK;
}

static Status close_report(Request *request) {
    Group group;
    int64_t report;
    TRY(path_group(request, ROLE_LEADER, &group));
    TRY(path_id(request, 1, &report));
    return group_report_close(request->store, &group, report);
}

static Status mark_here(Request *request) {
    return group_mark_here(request->store, request->user->id);
}

const Route groups_routes[] = {
    {"GET", "/groups", ACCESS_MEMBER, list_groups},
    {"POST", "/groups", ACCESS_ADMIN, make_group},
    {"GET", "/groups/:id", ACCESS_MEMBER, get_group},
    {"PATCH", "/groups/:id", ACCESS_MEMBER, change_group},
    {"DELETE", "/groups/:id", ACCESS_ADMIN, delete_group},
    {"POST", "/groups/:id/next-year", ACCESS_MEMBER, move_up},
    {"POST", "/groups/:id/posts", ACCESS_MEMBER, add_post},
    {"DELETE", "/groups/:id/posts/:post", ACCESS_MEMBER, remove_post},
    {"POST", "/groups/:id/challenges", ACCESS_MEMBER, open_challenge},
    {"GET", "/groups/:id/play", ACCESS_MEMBER, get_play},
    {"GET", "/groups/:id/games", ACCESS_MEMBER, list_games},
    {"GET", "/groups/:id/imports", ACCESS_MEMBER, list_imports},
    {"PUT", "/groups/:id/imports/:import", ACCESS_MEMBER, share_import},
    {"DELETE", "/groups/:id/imports/:import", ACCESS_MEMBER, share_import},
    {"GET", "/groups/:id/reports", ACCESS_MEMBER, list_reports},
    {"POST", "/groups/:id/reports/:report/close", ACCESS_MEMBER, close_report},
    {"POST", "/presence", ACCESS_MEMBER, mark_here},
    {0},
};
