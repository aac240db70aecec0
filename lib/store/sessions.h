/* Signed-in browsers and scripts. Only a hash of each token is stored. A session ends after 180 days without
 * use. */
#pragma once

#include "lib/store/users.h"

enum { TOKEN_HASH_SIZE = 32 };

typedef struct {
    uint8_t bytes[TOKEN_HASH_SIZE];
} TokenHash;

typedef struct {
    int64_t id;
    bool is_api_token;
} Session;

/* Where a request came from. */
typedef struct {
    const char *address;
    const char *agent;
} Visitor;

/* `label` is NULL except for a personal API token. */
Status sessions_add(Store *store, UserId user, const TokenHash *hash, const Visitor *visitor,
                    const char *label);
/* Sets the session's id to 0 when the token opens none. */
Status sessions_find(Store *store, const TokenHash *hash, Session *session, User *user);
/* An array of the API's Session. */
Status sessions_describe(Store *store, UserId user, int64_t current, json_t **sessions);

/* These also close the sessions' sockets. Ending one that is not the user's is STATUS_NOT_FOUND. */
Status sessions_end(Store *store, UserId user, int64_t session);
/* Ends all but `kept`, which may be 0. */
Status sessions_end_others(Store *store, UserId user, int64_t kept);
Status sessions_end_expired(Store *store);
