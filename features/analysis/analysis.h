/* The one tree of moves, which the scratch board, notes on a game and studies share. It is a PgnGame. */
#pragma once

#include "lib/base/json.h"
#include "lib/base/status.h"
#include "lib/chess/variant.h"
#include "lib/pgn/game.h"
#include "platform/db/store.h"

/* The API's Tree, in the thread's JSON arena. */
json_t *tree_json(const PgnGame *game, bool more_games);

/* Applies the API's list of TreeEdit. After a failure the tree is fit for nothing. */
Status tree_edit(Arena *arena, PgnGame *game, const json_t *edits, Error *error);
/* Adds the moves and notes that `into` lacks, and takes nothing away. Both have the same start. */
void tree_merge(Arena *arena, PgnGame *into, const PgnGame *from);
/* How many of these moves from its start the tree has. */
int tree_known_plies(const PgnGame *game, const Move *moves, int count);

typedef struct {
    const char *pgn;
    int move_count;
    PgnGame tree; /* as `pgn` reads back */
    bool altered; /* that differs from what was written, as when two comments that touch become one */
} TreeText;

/* Writes a tree for storage. It refuses one of more than `most` moves, or that could not be read again. */
Status tree_text(Arena *arena, const PgnGame *game, int most, TreeText *text, Error *error);
/* The API's SavedTree. */
json_t *tree_saved_json(int64_t version, const TreeText *text);
/* Always fails: the edits were made on an older version. */
Status tree_stale(Error *error);
/* Refuses any but standard chess and Chess960. */
Status tree_check_variant(const Variant *variant, Error *error);

/* Takes one side's name out of everyone's notes on these games. */
Status notes_forget_name(Store *store, const GameId *ids, int count, Color side);
