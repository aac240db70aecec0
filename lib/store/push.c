#include "lib/store/push.h"

#include <inttypes.h>

#include "lib/store/outbox.h"

#define ADMIN_CHANNEL "admin"

static const char *channel(Arena *arena, const char *kind, int64_t id) {
    return arena_printf(arena, "%s-%" PRId64, kind, id);
}

void push_to_user(Store *store, UserId user, const json_t *message) {
    push_to_all(store, &user, 1, 0, message);
}

void push_to_spectators(Store *store, GameId game, const json_t *message) {
    push_to_all(store, NULL, 0, game, message);
}

void push_to_all(Store *store, const UserId *users, int count, GameId spectated, const json_t *message) {
    const char *body = json_text(message);
    for (int i = 0; i < count; i++) {
        bool wanted = users[i] != 0;
        for (int earlier = 0; earlier < i; earlier++) {
            wanted &= users[earlier] != users[i];
        }
        if (wanted) {
            outbox_publish(store, channel(store->arena, "user", users[i]), body);
        }
    }
    if (spectated) {
        outbox_publish(store, channel(store->arena, "game", spectated), body);
    }
}

void push_to_admins(Store *store, const json_t *message) {
    outbox_publish(store, ADMIN_CHANNEL, json_text(message));
}

void push_close_session(Store *store, int64_t session) {
    outbox_publish(store, channel(store->arena, "session", session), NULL);
}

const char *push_channels(Arena *arena, UserId user, int64_t session, GameId game, bool admin) {
    return arena_printf(arena, "%s,%s%s%s%s", channel(arena, "user", user),
                        channel(arena, "session", session), game ? "," : "",
                        game ? channel(arena, "game", game) : "", admin ? "," ADMIN_CHANNEL : "");
}
