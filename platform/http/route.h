/* The route table. Each file NAME_routes.c of a feature defines `const Route NAME_routes[]`, ended by a
 * zeroed entry, and the build lists them. A handler decodes (platform/http/input.h), calls one function of
 * its feature, and encodes. When it fails, the store's Error becomes the reply. */
#pragma once

#include "platform/db/store.h"

enum { DEFAULT_BODY_LIMIT = 16 * 1024, MAX_PATH_PARAMETERS = 3 };

typedef enum {
    ACCESS_USER, /* anyone signed in, a guest too */
    ACCESS_ANYONE,
    ACCESS_MEMBER, /* no guests */
    ACCESS_ADMIN,
    ACCESS_INTERNAL, /* only through nginx's internal listener */
} Access;

typedef struct Request Request;

typedef struct {
    const char *method;
    const char
        *path; /* under /api/v1; ":name" stands for one segment, and loses to a route that spells it out */
    Access access;
    Status (*handle)(Request *request);
    size_t body_limit; /* 0 means DEFAULT_BODY_LIMIT */
    bool raw_body;     /* the body is bytes, not a JSON object */
    bool logged;       /* an admin's action that writes no entry of its own in their log */
    /* For the pool that serves in batches; see cgi/batch.h. Every request has a user, and a NULL `reply`. It
     * sets the reply of those that it has dealt with, and changes nothing for the rest. */
    Status (*handle_together)(Request **requests, int count);
} Route;

struct Request {
    Store *store;
    Arena *arena; /* the store's */
    Error *error; /* the store's */
    const Route *route;
    const struct User *user; /* NULL only with ACCESS_ANYONE or ACCESS_INTERNAL */
    UserId user_id;
    int64_t session;
    bool by_token; /* the session is a personal API token, not a browser's cookie */
    const char *address;

    const char *path_values[MAX_PATH_PARAMETERS]; /* in the order of the route's path */
    json_t *query;                                /* decoded names and values, all strings */
    json_t *body;                                 /* an object, empty when nothing was sent */
    const char *bytes;                            /* the body as it came, followed by a NUL */
    size_t length;

    json_t *reply; /* an object; after a failure, its members are sent beside "error" */
    int status;    /* 200 unless the handler changes it */
    struct Exchange *exchange;
};

/* The signed-in user's id, or 0. */
UserId request_user_id(const Request *request);
/* A FastCGI parameter such as "HTTP_USER_AGENT", or NULL. */
const char *request_parameter(const Request *request, const char *name);

/* Control characters in the value are replaced. */
void reply_header(Request *request, const char *name, const char *value);
/* Starts a reply that is not JSON; with a `file_name`, a download. A handler that fails after this has its
 * reply cut short, so check what can be checked first. */
void reply_begin(Request *request, const char *content_type, const char *file_name);
/* STATUS_INTERRUPTED when the client has gone. */
Status reply_write(Request *request, const void *bytes, size_t length);
/* reply_write, for a function that writes to a sink. */
Status reply_sink(void *request, const void *bytes, size_t length);
