#pragma once

#include "features/tournaments/tournament.h"
#include "lib/tournaments/entry_list.h"

typedef struct {
    Newcomer listed;
    UserId user;
    const char *bot;
    bool present;
    int number; /* 0 leaves it to entrants_renumber */
    json_t *byes;
} NewEntrant;

/* With the pairs that the organiser keeps apart. */
Status entrants_load(Store *store, Tournament *tournament);
/* Keeps apart, in memory, those of whom one blocks the other. */
Status entrants_load_blocks(Store *store, Tournament *tournament);
Status entrants_insert(Store *store, TournamentId tournament, const NewEntrant *entrant, EntrantId *id);
/* The bot that its settings name. */
Status entrants_insert_bot(Store *store, const Tournament *tournament);
Status entrants_save(Store *store, const Player *player);
/* A NULL name stays. */
Status entrants_amend(Store *store, EntrantId id, const char *name, int rating);
Status entrants_delete(Store *store, EntrantId id);
/* By rating, title and name. Once play has begun the others keep their order, and newcomers go among them. */
Status entrants_renumber(Store *store, const Tournament *tournament);
Status entrants_keep_apart(Store *store, EntrantId one, EntrantId other, bool apart);
/* Those who can no longer play here, such as a suspended account, become absent. */
Status entrants_excuse_ineligible(Store *store, const Tournament *tournament, bool *any);
Status entrants_may_enter(Store *store, UserId user, GroupId group, bool *allowed);

/* In an arena. One who did not come is paused. */
Status entrants_begin_game(Store *store, EntrantId white, EntrantId black);
Status entrants_end_game(Store *store, EntrantId id, char mark, bool came);

Status entrants_inherit(Store *store, UserId guest, const User *member);
/* Leaves the user's results, without the name. */
Status entrants_forget(Store *store, UserId user);
