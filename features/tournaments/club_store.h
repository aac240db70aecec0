/* The players of a club's rating list, and the games that count for it. The group 0 is the site. */
#pragma once

#include "features/tournaments/tournament.h"
#include "lib/tournaments/elo.h"

typedef struct {
    int64_t id;
    const char *name; /* NULL when it is not the viewer's to see */
    int start_rating;
    Elo elo;
} ClubPlayer;

typedef struct {
    int64_t sides[2];
    HalfPoints white_points;
    TournamentId tournament;
    const char *tournament_name, *at;
    int round;
} ClubGame;

/* An entrant who is on no list yet. */
typedef struct {
    EntrantId id;
    UserId user;
    const char *name;
    int rating;
} Unlisted;

/* By id. */
Status club_load_players(Store *store, GroupId group, UserId viewer, ClubPlayer **players, int *count);
/* In the order in which they count. */
Status club_load_games(Store *store, GroupId group, const ClubGame **games, int *count);
Status club_load_unlisted(Store *store, TournamentId tournament, Unlisted **entrants, int *count);
/* Finds the entrant on the list, by account or else by name, or adds them. */
Status club_link(Store *store, const Tournament *tournament, const Unlisted *entrant, int start_rating,
                 int64_t *player);
/* A NULL name stays. STATUS_NOT_FOUND when the list has no such player. */
Status club_amend(Store *store, GroupId group, int64_t player, const char *name, int start_rating);
