#include "features/tournaments/club_store.h"

#include "lib/base/fold.h"
#include "platform/db/sql.h"

#define RATED_EVENTS "t.venue = 'board' AND t.rated AND t.group_id IS NOT DISTINCT FROM $1"

Status club_load_players(Store *store, GroupId group, UserId viewer, ClubPlayer **players, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, CASE WHEN may_see($2, user_id) THEN name END AS name, start_rating FROM club_players"
            " WHERE id IN (SELECT club_player_id FROM entrants JOIN tournaments t ON t.id = tournament_id"
            "   WHERE " RATED_EVENTS ") ORDER BY id",
            sql_id(group), sql_int(viewer)));
    *players = ARENA_NEW(store->arena, ClubPlayer, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        int start = (int)row_int(&rows, row, "start_rating");
        (*players)[row] =
            (ClubPlayer){row_int(&rows, row, "id"), row_text(&rows, row, "name"), start, {start}};
    }
    return STATUS_OK;
}

Status club_load_games(Store *store, GroupId group, int64_t followed, ClubGame **games, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT w.club_player_id AS white, k.club_player_id AS black, result, t.id, round,"
            "   CASE WHEN $2::bigint IN (w.club_player_id, k.club_player_id) THEN t.name END AS name,"
            "   CASE WHEN $2 IN (w.club_player_id, k.club_player_id) THEN iso_time(b.paired_at) END AS at"
            " FROM tournaments t JOIN tournament_boards b ON b.tournament_id = t.id"
            " JOIN entrants w ON w.id = white_id JOIN entrants k ON k.id = black_id"
            " WHERE " RATED_EVENTS " AND NOT unrated AND result IN ('1-0', '0-1', '1/2-1/2')"
            " ORDER BY b.paired_at, t.id, round, board",
            sql_id(group), sql_int(followed)));
    *games = ARENA_NEW(store->arena, ClubGame, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        (*games)[row] = (ClubGame){{row_int(&rows, row, "white"), row_int(&rows, row, "black")},
                                   board_result_named(row_text(&rows, row, "result")),
                                   row_int(&rows, row, "id"),
                                   row_text(&rows, row, "name"),
                                   row_text(&rows, row, "at"),
                                   (int)row_int(&rows, row, "round")};
    }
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
