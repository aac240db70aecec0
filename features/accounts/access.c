#include "features/accounts/access.h"

#include <string.h>
#include <strings.h>

#include "features/accounts/admission.h"
#include "features/accounts/cookies.h"
#include "features/accounts/secrets.h"
#include "lib/base/macros.h"
#include "lib/base/utf8.h"

#define BEARER "Bearer "

/* All that a members-only site shows an outsider: the way in, and a review that was shared by its link. */
static const char *const FOR_OUTSIDERS[] = {
    "/health",
    "/site",
    "/account",
    "/sessions",
    "/accounts",
    "/guests",
    "/shared-reviews/:token",
    "/shared-reviews/:token/pgn",
    "/positions",
    "/piece-set",
    "/email-confirmations",
    "/password-resets",
    "/password-resets/complete",
};
/* All that a card's password is good for, when it must be changed. */
static const char *const FOR_CARD_HOLDERS[] = {
    "/health", "/site", "/account", "/sessions", "/sessions/:id", "/account/password", "/live",
};

Visitor request_visitor(const Request *request) {
    char *agent = arena_strdup(request->arena, request_parameter(request, "HTTP_USER_AGENT"));
    if (agent) {
        utf8_repair(agent);
    }
    return (Visitor){request->address, agent};
}

/* The scheme is not compared: behind a proxy that ends TLS and is not configured as trusted, we cannot know
 * it. */
static Status check_origin(Request *request) {
    const char *origin = request_parameter(request, "HTTP_ORIGIN");
    const char *host = request_parameter(request, "HTTP_HOST");
    const char *authority = origin ? strstr(origin, "://") : NULL;
    if (!origin || (authority && host && strcasecmp(authority + strlen("://"), host) == 0)) {
        return STATUS_OK;
    }
    return FAIL(request->error, STATUS_FORBIDDEN, "foreign_origin",
                "Pages of other sites may not call this one.");
}

static const char *bearer_token(const Request *request) {
    const char *authorization = request_parameter(request, "HTTP_AUTHORIZATION");
    bool bearer = authorization && strncasecmp(authorization, BEARER, strlen(BEARER)) == 0;
    return bearer ? authorization + strlen(BEARER) : NULL;
}

static Status find_token(Request *request, const char **token, bool *unnamed) {
    *token = bearer_token(request);
    return *token ? STATUS_OK : cookies_session(request, token, unnamed);
}

Status access_token(Request *request, const char **token) {
    bool unnamed;
    return find_token(request, token, &unnamed);
}

Status access_guest(Request *request, UserId *guest) {
    const char *token;
    Session session = {0};
    User user;
    TRY(access_token(request, &token));
    if (token) {
        TRY(site_authenticate(request->store, token, &session, &user));
    }
    *guest = session.id && !user.username ? user.id : 0;
    return STATUS_OK;
}

static void set_user(Request *request, const Session *session, const User *user) {
    request->session = session->id;
    request->by_token = session->is_api_token;
    request->user = user;
    request->user_id = user->id;
}

static Status identify(Request *request) {
    const char *token;
    bool unnamed = false;
    TRY(find_token(request, &token, &unnamed));
    if (!token) {
        return STATUS_OK;
    }
    User *user = ARENA_NEW(request->arena, User, 1);
    Session session;
    TRY(site_authenticate(request->store, token, &session, user));
    if (!session.id || session.shut_out) {
        return STATUS_OK;
    }
    set_user(request, &session, user);
    if (unnamed) {
        return cookies_adopt_session(request, token);
    }
    return session.renewed && !bearer_token(request) ? cookies_set_session(request, token) : STATUS_OK;
}

static Status check_outsider(Request *request) {
    bool barred = request->route->access != ACCESS_ANYONE;
    if (!barred && string_index(request->route->path, FOR_OUTSIDERS, COUNT_OF(FOR_OUTSIDERS)) < 0) {
        TRY(site_is_members_only(request->store, &barred));
    }
    return barred ? FAIL(request->error, STATUS_UNAUTHENTICATED, "not_signed_in", "Sign in first.")
                  : STATUS_OK;
}

static Status check_user(Request *request) {
    Access access = request->route->access;
    if (request->user->must_change_password &&
        string_index(request->route->path, FOR_CARD_HOLDERS, COUNT_OF(FOR_CARD_HOLDERS)) < 0) {
        return FAIL(request->error, STATUS_FORBIDDEN, "password_change_needed",
                    "Choose your own password first, in place of the one on the card.");
    }
    if (access == ACCESS_ADMIN && !request->user->admin) {
        return FAIL(request->error, STATUS_FORBIDDEN, "admins_only", "Only an admin may do this.");
    }
    if (access == ACCESS_MEMBER && !request->user->username) {
        return FAIL(request->error, STATUS_FORBIDDEN, "members_only",
                    "Guests cannot do this; make an account first.");
    }
    return STATUS_OK;
}

Status access_check(Request *request) {
    if (request->route->access == ACCESS_INTERNAL) {
        return STATUS_OK; /* route_find has seen to it */
    }
    TRY(check_origin(request));
    TRY(identify(request));
    return request->user ? check_user(request) : check_outsider(request);
}

Status access_keep_admitted(Store *store, Request **requests, int *count) {
    TokenHash *hashes = ARENA_NEW(store->arena, TokenHash, *count);
    int asking = 0;
    for (int i = 0; i < *count; i++) {
        const char *token;
        bool unnamed = false;
        TRY(find_token(requests[i], &token, &unnamed));
        if (token && !unnamed && check_origin(requests[i]) == STATUS_OK) {
            hashes[asking] = token_hash(token);
            requests[asking++] = requests[i];
        }
    }
    Session *sessions = ARENA_NEW(store->arena, Session, asking);
    User *users = ARENA_NEW(store->arena, User, asking);
    TRY(asking ? sessions_find_fresh(store, hashes, asking, sessions, users) : STATUS_OK);
    *count = 0;
    for (int i = 0; i < asking; i++) {
        if (sessions[i].id && !sessions[i].shut_out && !users[i].suspended) {
            set_user(requests[i], &sessions[i], &users[i]);
            requests[*count] = requests[i];
            *count += check_user(requests[i]) == STATUS_OK;
        }
    }
    return STATUS_OK;
}

Status access_refuse_token(Request *request) {
    return request->by_token ? FAIL(request->error, STATUS_FORBIDDEN, "not_by_token",
                                    "An API token cannot do this; sign in with the password.")
                             : STATUS_OK;
}
