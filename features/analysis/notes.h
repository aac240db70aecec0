/* A user's notes on a game: a tree whose main line is the game's, kept for that user alone. */
#pragma once

#include "lib/pgn/game.h"
#include "platform/db/store.h"

enum { MAX_ANALYSIS_MB_PER_USER = 50 };

/* The API's Tree with a "version": the viewer's notes, or else the game's own. `viewer` may be 0. */
Status notes_show(Store *store, UserId viewer, GameId id, json_t **tree);
/* Gives the API's SavedTree. STATUS_CONFLICT unless the notes are at `version`. */
Status notes_edit(Store *store, UserId user, GameId id, int64_t version, const json_t *edits, json_t **saved);
/* Replaces the notes on the game `*id` when that has the tree's main line. Otherwise it imports the tree and
 * sets `*id`; to a game that the user has already, it only adds. */
Status notes_save(Store *store, UserId user, const PgnGame *tree, GameId *id);

/* NULL removes them. */
Status notes_store_put(Store *store, UserId user, GameId game, const char *pgn, int64_t *version);
Status notes_store_size(Store *store, UserId user, int64_t *bytes);
/* The imported game of that identity, whatever notes it came with, or 0. */
Status notes_store_find_import(Store *store, int64_t identity, GameId *game);
/* Takes the user's name out of the notes on games that they played. */
Status notes_store_forget_player(Store *store, UserId user);
