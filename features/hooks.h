/* How a later feature hears from an earlier one. A feature's hooks.c defines `const Hooks NAME_hooks`, and
 * the build lists them in the order of features/order. Every member is optional. A hook runs in its caller's
 * transaction, and its failure is the caller's. */
#pragma once

#include "lib/chess/types.h"
#include "platform/db/store.h"

struct Game;
struct Learnt;
struct Review;
struct User;

/* A setting that admins change in the browser. Its value has the type of its default. */
typedef struct {
    const char *name;
    const char *fallback;        /* as JSON */
    const char *const *words;    /* what a text may be, ended by NULL */
    bool public;                 /* GET /site shows it */
    int64_t (*configured)(void); /* in place of `fallback`, where the settings file gives the default */
} Switch;

/* A kind of push channel. A socket follows one with /live?NAME=ID, and push_to_topic reaches it. */
typedef struct {
    const char *name;
    /* STATUS_NOT_FOUND when `viewer`, 0 for nobody, may not follow it. Clear `follows` to open the socket
     * without it. */
    Status (*admit)(Store *store, UserId viewer, int64_t id, bool *follows);
} Topic;

/* Rows that are a user's to download. A table that no feature lists is never exported. */
typedef struct {
    const char *table;
    const char *column; /* that holds the user's id */
    const char *secret; /* columns to leave out, with commas between them; or NULL */
} OwnRows;

typedef Status (*Sink)(void *context, const void *bytes, size_t length);

typedef struct {
    const Switch *switches; /* each of these lists ends with a zeroed entry */
    const Topic *topics;
    const OwnRows *exported;

    Status (*describe_site)(Store *store, json_t *site);
    Status (*switch_changed)(Store *store, const char *name, const json_t *value);
    /* About once a minute, in the daemon, and in no transaction: remove rows that have outlived their use. */
    Status (*tidy)(Store *store);

    /* Before these account settings are stored. */
    Status (*settings_chosen)(Store *store, UserId user, const json_t *settings);
    /* The user is suspended, deleted, or put out of strangers' sight. */
    Status (*user_withdrawn)(Store *store, UserId user);
    /* Write further members of the user's download, each as `,\n"name": value`. */
    Status (*user_exported)(Store *store, UserId user, Sink sink, void *context);
    /* Before the user's row is deleted, and with it all that cascades. */
    Status (*user_leaving)(Store *store, UserId user);
    /* A query that has a row when the guest `u.id` has something here that a member would want to take over.
     */
    const char *guest_has;
    /* What a guest has passes to a member; the guest is deleted afterwards. */
    Status (*guest_inherited)(Store *store, UserId guest, const struct User *member);

    Status (*hint_asked)(Store *store, UserId user, const struct Game *game);
    /* Replace `move` to have a bot play that instead of its own choice. */
    Status (*bot_move)(Store *store, const struct Game *game, Move *move);
    /* A game that is played by days has begun, or has a new position. */
    Status (*game_turned)(Store *store, const struct Game *game);
    Status (*game_ended)(Store *store, const struct Game *game);
    /* Of a room that never filled, too. */
    Status (*game_called_off)(Store *store, const struct Game *game);

    Status (*report_made)(Store *store, UserId reporter, UserId reported);

    /* Imported games were stored, changed or removed. `owner` is 0 for a collection's, or for anyone's. */
    Status (*import_landed)(Store *store, UserId owner);
    /* It has been worked out anew which side is the user's in their imported games. */
    Status (*sides_changed)(Store *store, UserId user);

    /* Set `review` for a finished game of a variant that needs no engine. */
    Status (*review_exactly)(Store *store, const struct Game *game, json_t **review);
    Status (*review_finished)(Store *store, const struct Game *game, const struct Review *review);
    /* The user has finished a lesson of the course, or won or held an ending. */
    Status (*learnt)(Store *store, UserId user, const struct Learnt *learnt);
} Hooks;

/* Ended by NULL. */
extern const Hooks *const FEATURE_HOOKS[];

/* Calls one hook of every feature, and like TRY returns at the first failure. */
#define TRY_HOOKS(name, ...)                                                                                 \
    for (const Hooks *const *hooks = FEATURE_HOOKS; *hooks; hooks++) {                                       \
        TRY((*hooks)->name ? (*hooks)->name(__VA_ARGS__) : STATUS_OK);                                       \
    }

/* Goes through one of the lists of every feature. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares a variable */
#define FOR_EACH_DECLARED(Type, item, list, key)                                                             \
    for (const Hooks *const *hooks = FEATURE_HOOKS; *hooks; hooks++)                                         \
        for (const Type *item = (*hooks)->list; item && item->key; item++)
/* NOLINTEND(bugprone-macro-parentheses) */
