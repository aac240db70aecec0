/* Signed-in browsers and scripts. Only a hash of each token is stored. A session ends after 180 days without
 * use. */
#pragma once

#include "features/accounts/users_store.h"

enum { TOKEN_HASH_SIZE = 32 };

typedef struct {
    uint8_t bytes[TOKEN_HASH_SIZE];
} TokenHash;

typedef struct {
    int64_t id;
    bool is_api_token;
    bool renewed;  /* its use was recorded just now, as it is once an hour */
    bool shut_out; /* it is a guest's, and guests are off */
} Session;

typedef enum {
    END_SIGNED_OUT,
    END_REPLACED,
    END_REVOKED,
    END_PASSWORD_CHANGED,
    END_PASSWORD_RESET,
    END_SUSPENDED,
    END_BY_ADMIN,
    END_DELETED,
} SessionEnd;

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
/* The same for many, in one statement. It writes nothing, so it finds none that is due to be renewed. */
Status sessions_find_fresh(Store *store, const TokenHash *hashes, int count, Session *sessions, User *users);
/* An array of the API's Session. */
Status sessions_describe(Store *store, UserId user, int64_t current, json_t **sessions);

/* These also close the sessions' sockets. Ending one that is not the user's is STATUS_NOT_FOUND. */
Status sessions_end(Store *store, UserId user, int64_t session, SessionEnd reason);
/* Ends all but `kept`, which may be 0. */
Status sessions_end_others(Store *store, UserId user, int64_t kept, SessionEnd reason);
Status sessions_end_expired(Store *store);
Status sessions_close_guests_sockets(Store *store);

/* Whether the token opens, or once opened, a browser's session of this user. */
Status sessions_was_of(Store *store, const TokenHash *hash, UserId user, bool *was);
/* The API's `ended`; NULL unless the session was ended within a week, and from elsewhere. */
Status sessions_end_reason(Store *store, const TokenHash *hash, const char **reason);
