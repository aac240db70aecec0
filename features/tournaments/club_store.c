#include "features/tournaments/club_store.h"

#include <stdlib.h>

#include "lib/base/fold.h"
#include "platform/db/sql.h"

#define RATED_EVENTS "t.venue = 'board' AND t.rated AND coalesce(t.group_id, 0) = $1"

Status club_load_players(Store *store, GroupId group, UserId viewer, ClubPlayer **players, int *count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT id, CASE WHEN may_see($2, user_id) THEN name END AS name, start_rating FROM club_players p"
        " WHERE coalesce(group_id, 0) = $1 AND EXISTS (SELECT FROM entrants WHERE club_player_id = p.id"
        "   AND (SELECT " RATED_EVENTS
        " FROM tournaments t WHERE t.id = tournament_id) OFFSET 0) ORDER BY id",
        sql_int(group), sql_int(viewer)));
    *players = ARENA_NEW(store->arena, ClubPlayer, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        int start = (int)row_int(&rows, row, "start_rating");
        (*players)[row] =
            (ClubPlayer){row_int(&rows, row, "id"), row_text(&rows, row, "name"), start, {start}};
    }
    return STATUS_OK;
}

/* An event's entrants, by id, and each one's place on the list. */
typedef struct {
    TournamentId id;
    const char *name;
    const int64_t *entrants, *players;
    int count;
} Field;

/* For what begins with an id. */
static int by_id(const void *a, const void *b) {
    int64_t one = *(const int64_t *)a, other = *(const int64_t *)b;
    return (one > other) - (one < other);
}

static Status load_fields(Store *store, GroupId group, Field **fields, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT t.id, name, entrants, players FROM tournaments t, LATERAL ("
            "   SELECT array_agg(id) AS entrants, array_agg(club_player_id) AS players"
            "   FROM (SELECT id, club_player_id FROM entrants"
            "     WHERE tournament_id = t.id AND club_player_id IS NOT NULL ORDER BY id) sorted) field"
            " WHERE " RATED_EVENTS " ORDER BY t.id",
            sql_int(group)));
    *fields = ARENA_NEW(store->arena, Field, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        Field *field = &(*fields)[row];
        *field = (Field){row_int(&rows, row, "id"), row_text(&rows, row, "name")};
        field->entrants = row_ints(&rows, row, "entrants", &field->count);
        field->players = row_ints(&rows, row, "players", &field->count);
    }
    return STATUS_OK;
}

static int64_t player_of(const Field *field, EntrantId entrant) {
    const int64_t *found =
        field->count ? bsearch(&entrant, field->entrants, (size_t)field->count, sizeof entrant, by_id) : NULL;
    return found ? field->players[found - field->entrants] : 0;
}

static void add_round(Text *games, const Field *field, const Rows *rounds, int row) {
    int count;
    const int64_t *whites = row_ints(rounds, row, "whites", &count);
    const int64_t *blacks = row_ints(rounds, row, "blacks", &count);
    const int64_t *points = row_ints(rounds, row, "points", &count);
    ClubGame game = {.tournament = field->id,
                     .tournament_name = field->name,
                     .at = row_text(rounds, row, "at"),
                     .round = (int)row_int(rounds, row, "round")};
    for (int board = 0; board < count; board++) {
        game.sides[WHITE] = player_of(field, whites[board]);
        game.sides[BLACK] = player_of(field, blacks[board]);
        game.white_points = (HalfPoints)points[board];
        text_append(games, &game, sizeof game);
    }
}

/* A row for each round and not for each game, of which ten years bring tens of thousands. Nobody plays
 * twice in a round, so its boards may come in any order. */
Status club_load_games(Store *store, GroupId group, const ClubGame **games, int *count) {
    Field *fields;
    int field_count;
    Rows rounds;
    TRY(load_fields(store, group, &fields, &field_count));
    TRY(SQL(store, &rounds,
            "SELECT t.id, round, iso_time(b.paired_at) AS at, whites, blacks, points FROM tournaments t, "
            "LATERAL ("
            "   SELECT round, paired_at, array_agg(white_id) AS whites, array_agg(black_id) AS blacks,"
            "     array_agg(CASE result WHEN '1-0' THEN 2 WHEN '0-1' THEN 0 ELSE 1 END) AS points"
            "   FROM tournament_boards WHERE tournament_id = t.id AND NOT unrated"
            "     AND result IN ('1-0', '0-1', '1/2-1/2') GROUP BY round, paired_at) b"
            " WHERE " RATED_EVENTS " ORDER BY b.paired_at, t.id, round",
            sql_int(group)));
    Text *all = text_in(store->arena);
    for (int row = 0; row < rounds.count; row++) {
        TournamentId id = row_int(&rounds, row, "id");
        const Field *field = bsearch(&id, fields, (size_t)field_count, sizeof *fields, by_id);
        if (field) {
            add_round(all, field, &rounds, row);
        }
    }
    *games = (const void *)all->bytes;
    *count = (int)(all->length / sizeof **games);
    return STATUS_OK;
}

Status club_load_unlisted(Store *store, TournamentId tournament, Unlisted **entrants, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT e.id, user_id, coalesce(e.name, u.name) AS name, rating"
            " FROM entrants e LEFT JOIN users u ON u.id = user_id"
            " WHERE tournament_id = $1 AND club_player_id IS NULL ORDER BY e.id",
            sql_int(tournament)));
    *entrants = ARENA_NEW(store->arena, Unlisted, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        (*entrants)[row] = (Unlisted){row_int(&rows, row, "id"), row_int(&rows, row, "user_id"),
                                      row_text(&rows, row, "name"), (int)row_int(&rows, row, "rating")};
    }
    return STATUS_OK;
}

Status club_link(Store *store, const Tournament *tournament, const Unlisted *entrant, int start_rating,
                 int64_t *player) {
    /* Only an organiser can say that an account is a player who was known by name. */
    Rows rows;
    TRY(SQL(
        store, &rows,
        "WITH known AS (SELECT id FROM club_players p WHERE group_id IS NOT DISTINCT FROM $1"
        "       AND (user_id = $2 OR (name_key = $4 AND ($2 IS NULL OR (user_id IS NULL AND $8))))"
        "       AND EXISTS (SELECT FROM entrants WHERE club_player_id = p.id)"
        "       AND NOT EXISTS (SELECT FROM entrants WHERE club_player_id = p.id AND tournament_id = $7)"
        "       ORDER BY user_id = $2 DESC NULLS LAST, id LIMIT 1),"
        "   claimed AS (UPDATE club_players SET user_id = $2 WHERE id = (TABLE known) AND $2 IS NOT NULL),"
        "   added AS (INSERT INTO club_players (group_id, user_id, name, name_key, start_rating)"
        "       SELECT $1, $2, $3, $4, $5 WHERE NOT EXISTS (TABLE known) RETURNING id)"
        " UPDATE entrants SET club_player_id = coalesce((TABLE known), (TABLE added)) WHERE id = $6"
        " RETURNING club_player_id",
        sql_id(tournament->group), sql_id(entrant->user), sql_text(entrant->name),
        sql_text(fold(store->arena, entrant->name)), sql_int(start_rating), sql_int(entrant->id),
        sql_int(tournament->id), sql_bool(tournament->organiser)));
    *player = row_int(&rows, 0, "club_player_id");
    return STATUS_OK;
}

Status club_amend(Store *store, GroupId group, int64_t player, const char *name, int start_rating) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE club_players SET name = coalesce($3, name), name_key = coalesce($4, name_key),"
            "   start_rating = $5 WHERE id = $2 AND group_id IS NOT DISTINCT FROM $1",
            sql_id(group), sql_int(player), sql_text(name), sql_text(fold(store->arena, name)),
            sql_int(start_rating)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "The list has no such player.");
}
