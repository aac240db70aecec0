#include "cgi/access.h"

#include <string.h>
#include <strings.h>

#include "lib/base/text.h"
#include "lib/base/utf8.h"
#include "lib/site/accounts.h"

#define COOKIE "flightsquare_session"
#define BEARER "Bearer "

enum { COOKIE_LIFE_S = 400 * 86400 }; /* the most that browsers allow */

static bool is_secure(const Request *request) {
    return string_equal(request_parameter(request, "REQUEST_SCHEME"), "https");
}

/* With the prefix, a browser accepts the cookie only from this very host, and only over TLS. */
static const char *cookie_start(const Request *request) {
    return is_secure(request) ? "__Host-" COOKIE "=" : COOKIE "=";
}

void access_set_cookie(Request *request, const char *token) {
    reply_header(request, "Set-Cookie",
                 arena_printf(request->arena, "%s%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s",
                              cookie_start(request), token ? token : "", token ? COOKIE_LIFE_S : 0,
                              is_secure(request) ? "; Secure" : ""));
}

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

static const char *cookie_token(const Request *request) {
    char *rest = arena_strdup(request->arena, request_parameter(request, "HTTP_COOKIE"));
    while (rest) {
        const char *cookie = string_trim(strsep(&rest, ";"));
        if (string_starts_with(cookie, cookie_start(request))) {
            return cookie + strlen(cookie_start(request));
        }
    }
    return NULL;
}

static Status identify(Request *request) {
    const char *authorization = request_parameter(request, "HTTP_AUTHORIZATION");
    bool bearer = authorization && strncasecmp(authorization, BEARER, strlen(BEARER)) == 0;
    const char *token = bearer ? authorization + strlen(BEARER) : cookie_token(request);
    if (!token) {
        return STATUS_OK;
    }
    User *user = ARENA_NEW(request->arena, User, 1);
    Session session;
    TRY(site_authenticate(request->store, token, &session, user));
    request->session = session.id;
    request->by_token = session.is_api_token;
    request->user = session.id ? user : NULL;
    return STATUS_OK;
}

Status access_check(Request *request) {
    Access access = request->route->access;
    if (access == ACCESS_INTERNAL) {
        return STATUS_OK; /* route_find has seen to it */
    }
    TRY(check_origin(request));
    TRY(identify(request));
    if (access == ACCESS_ANYONE) {
        return STATUS_OK;
    }
    if (!request->user) {
        return FAIL(request->error, STATUS_UNAUTHENTICATED, "not_signed_in",
                    "Sign in first, or start as a guest.");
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

Status access_refuse_token(Request *request) {
    return request->by_token ? FAIL(request->error, STATUS_FORBIDDEN, "not_by_token",
                                    "An API token cannot do this; sign in with the password.")
                             : STATUS_OK;
}
