#include "features/tournaments/club_ratings.h"

#include <math.h>
#include <stdlib.h>

#include "features/tournaments/club_store.h"
#include "features/tournaments/entrant_store.h"

enum { NEWCOMER_RATING = 1200 };

typedef struct {
    ClubPlayer *players;
    int count;
    json_t *history;
} List;

static int by_id(const void *a, const void *b) {
    const ClubPlayer *one = a, *other = b;
    return (one->id > other->id) - (one->id < other->id);
}

static int by_rating(const void *a, const void *b) {
    const ClubPlayer *one = a, *other = b;
    return one->elo.rating == other->elo.rating ? by_id(a, b) : one->elo.rating < other->elo.rating ? 1 : -1;
}

static ClubPlayer *find(const List *list, int64_t id) {
    return bsearch(&(ClubPlayer){id}, list->players, (size_t)list->count, sizeof(ClubPlayer), by_id);
}

static int shown(Elo elo) {
    return (int)rint(elo.rating);
}

static void count_game(List *list, const ClubGame *game, int64_t followed) {
    ClubPlayer *sides[2] = {find(list, game->sides[WHITE]), find(list, game->sides[BLACK])};
    if (!sides[WHITE] || !sides[BLACK]) {
        return;
    }
    Elo before[2] = {sides[WHITE]->elo, sides[BLACK]->elo};
    for (int side = WHITE; side <= BLACK; side++) {
        HalfPoints points = side == WHITE ? game->white_points : WIN_POINTS - game->white_points;
        sides[side]->elo = elo_after(before[side], before[!side], points);
        if (sides[side]->id == followed) {
            json_push(list->history,
                      json_pack("{s:o, s:s, s:i, s:s, s:s?, s:f, s:i, s:i}", "tournament_id",
                                json_id(game->tournament), "tournament", game->tournament_name, "round",
                                game->round, "at", game->at, "opponent", sides[!side]->name, "points",
                                (double)points / WIN_POINTS, "before", shown(before[side]), "after",
                                shown(sides[side]->elo)));
        }
    }
}

static Status work_out(Store *store, GroupId group, UserId viewer, int64_t followed, List *list) {
    const ClubGame *games;
    int count;
    TRY(club_load_players(store, group, viewer, &list->players, &list->count));
    TRY(club_load_games(store, group, &games, &count));
    list->history = json_array();
    for (int i = 0; i < count; i++) {
        count_game(list, &games[i], followed);
    }
    return STATUS_OK;
}

Status club_ratings_get(Store *store, GroupId group, UserId viewer, int64_t followed, json_t **players,
                        json_t **history) {
    List list;
    TRY(work_out(store, group, viewer, followed, &list));
    qsort(list.players, (size_t)list.count, sizeof(ClubPlayer), by_rating);
    *players = json_array();
    *history = list.history;
    for (const ClubPlayer *player = list.players; player < list.players + list.count; player++) {
        if (player->name) {
            json_push(*players, json_pack("{s:o, s:s, s:i, s:i, s:i}", "id", json_id(player->id), "name",
                                          player->name, "rating", shown(player->elo), "start_rating",
                                          player->start_rating, "games", player->elo.games));
        }
    }
    return STATUS_OK;
}

Status club_ratings_enrol(Store *store, const Tournament *tournament) {
    if (tournament->venue != VENUE_BOARD || !tournament->rated) {
        return STATUS_OK;
    }
    List list;
    Unlisted *entrants;
    int count;
    TRY(work_out(store, tournament->group, 0, 0, &list));
    TRY(club_load_unlisted(store, tournament->id, &entrants, &count));
    for (const Unlisted *entrant = entrants; entrant < entrants + count; entrant++) {
        int64_t id;
        TRY(club_link(store, tournament, entrant, entrant->rating ? entrant->rating : NEWCOMER_RATING, &id));
        const ClubPlayer *known = find(&list, id);
        if (known && !entrant->rating) {
            TRY(entrants_amend(store, entrant->id, NULL, shown(known->elo)));
        }
    }
    return STATUS_OK;
}
