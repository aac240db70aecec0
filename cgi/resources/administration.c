/* Users, invitations, the site's switches and the log, for admins. */
#include "cgi/input.h"
#include "lib/base/macros.h"
#include "lib/site/admission.h"
#include "lib/site/switches.h"
#include "lib/site/user_admin.h"
#include "lib/store/admin_log.h"
#include "lib/store/invitations.h"
#include "lib/store/user_admin.h"

enum { PAGE_SIZE = 50, MAX_SEARCH_LENGTH = 40, MAX_NOTE_LENGTH = 80, MAX_USES = 10000, MAX_DAYS = 365 };

/* `rows` were fetched one past the page, which says whether there is another. */
static Status reply_page(Request *request, const char *key, json_t *rows) {
    bool more = json_array_remove(rows, PAGE_SIZE) == 0;
    json_t *last = json_object_get(json_array_get(rows, PAGE_SIZE - 1), "id");
    request->reply = json_pack("{s:o, s:O?}", key, rows, "next", more ? last : NULL);
    return STATUS_OK;
}

static Status find_users(Request *request) {
    static const char *const KINDS[USER_KIND_COUNT] = {"members", "guests", "admins", "suspended"};
    const char *part = "";
    int kind = USERS_MEMBERS;
    int64_t before = 0;
    json_t *users;
    TRY(query_text(request, "q", OPTIONAL, MAX_SEARCH_LENGTH, &part));
    TRY(query_choice(request, "kind", OPTIONAL, KINDS, COUNT_OF(KINDS), &kind));
    TRY(query_int(request, "cursor", OPTIONAL, 1, INT64_MAX, &before));
    TRY(users_search(request->store, part, (UserKind)kind, before, PAGE_SIZE + 1, &users));
    return reply_page(request, "users", users);
}

static Status change_user(Request *request) {
    UserId id;
    bool suspended = false, admin = false;
    TRY(path_id(request, 0, &id));
    TRY(body_bool(request, "suspended", OPTIONAL, &suspended));
    TRY(body_bool(request, "admin", OPTIONAL, &admin));
    return site_user_set_standing(request->store, request->user->id, id,
                                  body_has(request, "suspended") ? &suspended : NULL,
                                  body_has(request, "admin") ? &admin : NULL);
}

static Status delete_user(Request *request) {
    UserId id;
    TRY(path_id(request, 0, &id));
    return site_user_remove(request->store, request->user->id, id);
}

static Status reset_password(Request *request) {
    UserId id;
    TRY(path_id(request, 0, &id));
    return site_user_reset_password(request->store, request->user->id, id, &request->reply);
}

static Status end_sessions(Request *request) {
    UserId id;
    TRY(path_id(request, 0, &id));
    return site_user_end_sessions(request->store, request->user->id, id);
}

static Status make_accounts(Request *request) {
    const char **names;
    int count;
    json_t *cards;
    TRY(body_texts(request, "names", REQUIRED, MAX_ACCOUNTS_AT_ONCE, &names, &count));
    TRY(site_users_enrol(request->store, request->user->id, names, count, &cards));
    json_put(request->reply, "cards", cards);
    request->status = 201;
    return STATUS_OK;
}

static Status get_settings(Request *request) {
    return site_switches(request->store, &request->reply);
}

static Status change_settings(Request *request) {
    TRY(site_switches_change(request->store, request->user->id, request->body));
    return get_settings(request);
}

static Status list_invitations(Request *request) {
    json_t *invitations;
    TRY(invitations_list(request->store, &invitations));
    json_put(request->reply, "invitations", invitations);
    return STATUS_OK;
}

static Status add_invitation(Request *request) {
    const char *note = "";
    int64_t uses = 1, days = 14;
    TRY(body_text(request, "note", OPTIONAL, MAX_NOTE_LENGTH, &note));
    TRY(body_int(request, "uses", OPTIONAL, 1, MAX_USES, &uses));
    TRY(body_int(request, "days", OPTIONAL, 1, MAX_DAYS, &days));
    request->status = 201;
    return site_invitation_add(request->store, request->user->id, note, (int)uses, (int)days,
                               &request->reply);
}

static Status withdraw_invitation(Request *request) {
    int64_t id;
    TRY(path_id(request, 0, &id));
    return site_invitation_withdraw(request->store, request->user->id, id);
}

static Status list_log(Request *request) {
    int64_t before = 0;
    json_t *entries;
    TRY(query_int(request, "cursor", OPTIONAL, 1, INT64_MAX, &before));
    TRY(admin_log_list(request->store, before, PAGE_SIZE + 1, &entries));
    return reply_page(request, "entries", entries);
}

const Route administration_routes[] = {
    {"GET", "/admin/users", ACCESS_ADMIN, find_users},
    {"PATCH", "/admin/users/:id", ACCESS_ADMIN, change_user},
    {"DELETE", "/admin/users/:id", ACCESS_ADMIN, delete_user},
    {"POST", "/admin/users/:id/password", ACCESS_ADMIN, reset_password},
    {"DELETE", "/admin/users/:id/sessions", ACCESS_ADMIN, end_sessions},
    {"POST", "/admin/accounts", ACCESS_ADMIN, make_accounts, 4 * DEFAULT_BODY_LIMIT},
    {"GET", "/admin/settings", ACCESS_ADMIN, get_settings},
    {"PATCH", "/admin/settings", ACCESS_ADMIN, change_settings},
    {"GET", "/admin/invitations", ACCESS_ADMIN, list_invitations},
    {"POST", "/admin/invitations", ACCESS_ADMIN, add_invitation},
    {"DELETE", "/admin/invitations/:id", ACCESS_ADMIN, withdraw_invitation},
    {"GET", "/admin/log", ACCESS_ADMIN, list_log},
    {0},
};
