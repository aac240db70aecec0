#include "platform/push/push.h"

#include "platform/db/outbox.h"

#define ADMIN_CHANNEL "admin"
#define EVERYONE_CHANNEL "everyone"
#define FOLLOWERS_CHANNEL "followers" /* every socket that follows a topic */

/* Nchan takes a list of channels, for publishing and subscribing alike. */
static void add_channel(Text *channels, const char *prefix, int64_t id) {
    text_add(channels, channels->length ? "," : "");
    text_add(channels, prefix);
    text_add_char(channels, '-');
    text_add_int(channels, id);
}

void push_to_user(Store *store, UserId user, const json_t *message) {
    push_to_all(store, &user, 1, (Followed){0}, message);
}

void push_to_topic(Store *store, Followed followed, const json_t *message) {
    push_to_all(store, NULL, 0, followed, message);
}

void push_to_all(Store *store, const UserId *users, int count, Followed followed, const json_t *message) {
    Text *channels = text_in(store->arena);
    for (int i = 0; i < count; i++) {
        bool wanted = users[i] != 0;
        for (int earlier = 0; earlier < i; earlier++) {
            wanted &= users[earlier] != users[i];
        }
        if (wanted) {
            add_channel(channels, "user", users[i]);
        }
    }
    if (followed.topic) {
        add_channel(channels, followed.topic, followed.id);
    }
    if (channels->length) {
        outbox_publish(store, text_string(channels), json_text(message));
    }
}

void push_to_users(Store *store, const UserId *users, int count, const json_t *message) {
    enum { AT_ONCE = 15 }; /* their names must fit nchan_max_channel_id_length, 256 bytes */
    for (int at = 0; at < count; at += AT_ONCE) {
        push_to_all(store, users + at, count - at < AT_ONCE ? count - at : AT_ONCE, (Followed){0}, message);
    }
}

void push_to_admins(Store *store, const json_t *message) {
    outbox_publish(store, ADMIN_CHANNEL, json_text(message));
}

void push_to_everyone(Store *store, const json_t *message) {
    outbox_publish(store, EVERYONE_CHANNEL, json_text(message));
}

void push_gather(Store *store) {
    outbox_hold(store);
}

void push_release(Store *store) {
    outbox_end_hold_at_once(store);
}

static void close_channel(Store *store, const char *prefix, int64_t id) {
    Text *channels = text_in(store->arena);
    add_channel(channels, prefix, id);
    outbox_publish(store, text_string(channels), NULL);
}

void push_close_session(Store *store, int64_t session) {
    close_channel(store, "session", session);
}

void push_close_user(Store *store, UserId user) {
    close_channel(store, "user", user);
}

void push_close_topic(Store *store, Followed followed) {
    close_channel(store, followed.topic, followed.id);
}

void push_close_followers(Store *store) {
    outbox_publish(store, FOLLOWERS_CHANNEL, NULL);
}

const char *push_channels(Arena *arena, const Subscriber *subscriber) {
    Text *channels = text_in(arena);
    text_add(channels, EVERYONE_CHANNEL);
    if (subscriber->user) {
        add_channel(channels, "user", subscriber->user);
        add_channel(channels, "session", subscriber->session);
    }
    for (int i = 0; i < subscriber->count; i++) {
        add_channel(channels, subscriber->followed[i].topic, subscriber->followed[i].id);
    }
    text_add(channels, subscriber->count ? "," FOLLOWERS_CHANNEL : "");
    text_add(channels, subscriber->admin ? "," ADMIN_CHANNEL : "");
    return text_string(channels);
}
