#include "features/learn/ending_list.h"

#include <string.h>

#include "features/learn/learn.h"

/* Every ending of the site in its order, opened or not, and then the user's own. */
static Status gather(Store *store, UserId user, Practice **all, int *count) {
    Practice *opened = NULL;
    int opened_count = 0;
    TRY(practices_of(store, user, &opened, &opened_count));
    *all = ARENA_NEW(store->arena, Practice, ENDGAME_COUNT + opened_count);
    for (*count = 0; *count < ENDGAME_COUNT; ++*count) {
        (*all)[*count].ending = ENDGAMES[*count];
    }
    for (const Practice *practice = opened; practice < opened + opened_count; practice++) {
        (*all)[practice->source ? (*count)++ : endgame_find(practice->ending.id) - ENDGAMES] = *practice;
    }
    return STATUS_OK;
}

/* After the furthest that was tried, since whoever began with Lucena does not want the ladder mate. */
static const Practice *next_new(const Practice *all) {
    int furthest = ENDGAME_COUNT - 1;
    while (furthest >= 0 && !all[furthest].tried) {
        furthest--;
    }
    for (int offset = 1; offset <= ENDGAME_COUNT; offset++) {
        if (!all[(furthest + offset) % ENDGAME_COUNT].tried) {
            return &all[(furthest + offset) % ENDGAME_COUNT];
        }
    }
    return NULL;
}

static EndingsStanding standing_of(const Practice *all, int count, int64_t since_s) {
    EndingsStanding standing = {.total = ENDGAME_COUNT};
    const Practice *due = NULL, *spoiled = NULL;
    for (const Practice *practice = all; practice < all + count; practice++) {
        bool fresh = practice->source && !practice->tried;
        standing.due += practice->due;
        standing.spoiled += fresh;
        standing.done += practice->achieved && !practice->source;
        standing.done_today += practice->achieved && practice->achieved_s >= since_s;
        due = practice->due && (!due || strcmp(practice->due_at, due->due_at) < 0) ? practice : due;
        spoiled = fresh && !spoiled ? practice : spoiled;
    }
    const Practice *next = due ? due : spoiled ? spoiled : next_new(all);
    standing.next = next ? next->ending.id : NULL;
    return standing;
}

Status learn_endings_standing(Store *store, UserId user, int64_t since_s, EndingsStanding *standing) {
    Practice *all = NULL;
    int count = 0;
    TRY(gather(store, user, &all, &count));
    *standing = standing_of(all, count, since_s);
    return STATUS_OK;
}

json_t *ending_card(const Practice *practice) {
    const Endgame *ending = &practice->ending;
    return json_pack("{ss ss ss ss sO? sb sb sb ss?}", "id", ending->id, "group", ending->group, "goal",
                     GOAL_NAMES[ending->goal], "fen", ending->fen, "source", practice->source, "tried",
                     practice->tried, "achieved", practice->achieved, "due", practice->due, "due_at",
                     practice->due_at);
}

Status ending_list(Store *store, UserId user, json_t **reply) {
    Practice *all = NULL;
    int count = 0;
    TRY(gather(store, user, &all, &count));
    json_t *cards = json_array();
    for (int index = 0; index < count; index++) {
        json_push(cards, ending_card(&all[index]));
    }
    *reply = json_pack("{so ss?}", "endings", cards, "next", standing_of(all, count, 0).next);
    return STATUS_OK;
}
