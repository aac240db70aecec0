/* Messages to browsers, through Nchan. Each is a JSON object with a "type". It is sent when the current
 * transaction commits, or at once outside one. A push may be lost, so none of these fails; a client must be
 * able to fetch what it missed. */
#pragma once

#include "platform/db/store.h"

enum { MAX_FOLLOWED = 4 };

/* One channel of a topic that a feature declares: {"game", 12}. */
typedef struct {
    const char *topic;
    int64_t id;
} Followed;

/* To every tab of one user. */
void push_to_user(Store *store, UserId user, const json_t *message);
/* To any number of different users. */
void push_to_users(Store *store, const UserId *users, int count, const json_t *message);
void push_to_topic(Store *store, Followed followed, const json_t *message);
/* To each of the users once, and to the topic unless it is zeroed. */
void push_to_all(Store *store, const UserId *users, int count, Followed followed, const json_t *message);
void push_to_admins(Store *store, const json_t *message);
/* To every open socket, a signed-out spectator's too. */
void push_to_everyone(Store *store, const json_t *message);

/* The pushes between these two are sent in one write, which is cheaper. */
void push_gather(Store *store);
void push_release(Store *store);

/* A socket's rights are checked as it opens, so whatever may take a right away closes the sockets that it
 * concerns. Their pages connect again, and get what is still theirs. */
void push_close_session(Store *store, int64_t session);
void push_close_user(Store *store, UserId user);
void push_close_topic(Store *store, Followed followed);
/* Those that follow any topic. */
void push_close_followers(Store *store);

typedef struct {
    UserId user; /* may be 0 */
    int64_t session;
    bool admin;
    Followed followed[MAX_FOLLOWED];
    int count;
} Subscriber;

/* The channels of one socket, as nginx wants them. */
const char *push_channels(Arena *arena, const Subscriber *subscriber);
