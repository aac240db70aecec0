#include "features/groups/activity_store.h"

Status posts_list(Store *store, GroupId group, json_t **posts) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT p.id, text, iso_time(at) AS at, iso_time(event_at) AS event_at, (SELECT name FROM users u"
        "   JOIN circle_members m ON m.user_id = u.id AND circle_id = $1 WHERE u.id = p.user_id) AS author"
        " FROM group_posts p WHERE group_id = $1 ORDER BY p.id DESC LIMIT 200",
        sql_int(group)));
    *posts = rows_array(&rows);
    return STATUS_OK;
}

Status posts_add(Store *store, GroupId group, UserId author, const char *text, int64_t event_at, int kept) {
    TRY(SQL(store, NULL,
            "INSERT INTO group_posts (group_id, user_id, text, event_at)"
            " VALUES ($1, $2, $3, to_timestamp($4::bigint))",
            sql_int(group), sql_int(author), sql_text(text), sql_id(event_at)));
    return SQL(store, NULL,
               "DELETE FROM group_posts WHERE id IN (SELECT id FROM group_posts WHERE group_id = $1"
               "   ORDER BY (event_at > now()) IS TRUE DESC, id DESC OFFSET $2)",
               sql_int(group), sql_int(kept));
}

Status posts_remove(Store *store, GroupId group, int64_t id) {
    Rows rows;
    TRY(SQL(store, &rows, "DELETE FROM group_posts WHERE group_id = $1 AND id = $2", sql_int(group),
            sql_int(id)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such post.");
}

Status group_add_game(Store *store, GroupId id, GameId game) {
    return SQL(store, NULL, "INSERT INTO group_games VALUES ($1, $2) ON CONFLICT DO NOTHING", sql_int(game),
               sql_int(id));
}

static GameIds ids_of(const Rows *rows) {
    GameIds games;
    games.ids = row_ints(rows, 0, "ids", &games.count);
    return games;
}

#define WORTH_ASKING                                                                                         \
    "(public OR $3 OR EXISTS (SELECT FROM seats WHERE game_id = id AND user_id = $2) OR group_shows($2, "    \
    "id))"

Status group_games_unfinished(Store *store, GroupId group, const User *viewer, GameIds *games) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT id FROM games WHERE status IN ('waiting', 'playing')"
            "   AND (EXISTS (SELECT FROM group_games WHERE group_id = $1 AND game_id = id OFFSET 0)"
            "     OR status = 'playing' AND mode = 'online' AND EXISTS (SELECT FROM seats"
            "       JOIN circle_members USING (user_id) WHERE circle_id = $1 AND game_id = id OFFSET 0))"
            "   AND " WORTH_ASKING " ORDER BY id DESC LIMIT 300) AS ids",
            sql_int(group), sql_int(viewer->id), sql_bool(viewer->admin)));
    *games = ids_of(&rows);
    return STATUS_OK;
}

/* Those with ids from `first` up to `before`. Sorted first, so that the rule is asked only until the page is
 * full. */
static Status finished_within(Store *store, GroupId group, const User *viewer, GameId first, GameId before,
                              int most, GameIds *games) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT game FROM (SELECT game_id FROM group_games"
            "       WHERE group_id = $1 AND game_id >= $4 AND game_id < $5"
            "     UNION SELECT game_id FROM circle_members m, LATERAL (SELECT game_id FROM seats"
            "       WHERE user_id = m.user_id AND game_id >= $4 AND game_id < $5 OFFSET 0) seated"
            "     WHERE circle_id = $1 GROUP BY game_id HAVING min(user_id) < max(user_id)"
            "     ORDER BY 1 DESC OFFSET 0) sorted (game)"
            "   WHERE (SELECT status = 'finished' AND " WORTH_ASKING " FROM games WHERE id = game)"
            "   ORDER BY game DESC LIMIT $6) AS ids",
            sql_int(group), sql_int(viewer->id), sql_bool(viewer->admin), sql_int(first), sql_int(before),
            sql_int(most)));
    *games = ids_of(&rows);
    return STATUS_OK;
}

/* Lowers `before` past the games that cannot be the group's, such as a large import; to 0 if all are. */
static Status skip_unseated(Store *store, GroupId group, GameId *before) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT greatest((SELECT max(game_id) FROM seats WHERE game_id < $2),"
            "   (SELECT max(game_id) FROM group_games WHERE group_id = $1 AND game_id < $2)) + 1 AS before",
            sql_int(group), sql_int(*before)));
    *before = row_int(&rows, 0, "before");
    return STATUS_OK;
}

/* It goes back in ever longer steps, so that a page does not cost a large club all of its history. */
Status group_games_finished(Store *store, GroupId group, const User *viewer, GameId before, int most,
                            GameIds *games) {
    enum { FIRST_STEP = 4096, GROWTH = 4 };
    *games = (GameIds){ARENA_NEW(store->arena, GameId, most)};
    for (GameId step = FIRST_STEP; before > 0 && games->count < most; before -= step, step *= GROWTH) {
        GameIds part;
        TRY(skip_unseated(store, group, &before));
        TRY(finished_within(store, group, viewer, before - step, before, most - games->count, &part));
        for (int i = 0; i < part.count; i++) {
            games->ids[games->count++] = part.ids[i];
        }
    }
    return STATUS_OK;
}

Status group_games_of(Store *store, UserId member, GameId before, int most, GameIds *games) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT ARRAY((SELECT DISTINCT id FROM seats JOIN games ON id = game_id"
        "     WHERE user_id = $1 AND id < $2 AND status IN ('playing', 'finished') ORDER BY id DESC LIMIT $3)"
        "   UNION SELECT g.id FROM import_batches b, LATERAL (SELECT id FROM games"
        "     WHERE batch_id = b.id AND id < $2 ORDER BY id DESC LIMIT $3) g"
        "   WHERE b.owner_id = $1 AND b.collection_id IS NULL ORDER BY 1 DESC LIMIT $3) AS ids",
        sql_int(member), sql_int(before), sql_int(most)));
    *games = ids_of(&rows);
    return STATUS_OK;
}

#define CLASSMATES                                                                                           \
    "groups g JOIN circle_members a ON a.circle_id = g.id AND g.kind = 'class' AND NOT g.archived"           \
    " JOIN circle_members b ON b.circle_id = g.id AND NOT b.leader"

Status group_reports(Store *store, GroupId group, int64_t **ids, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT array_agg(r.id) AS ids FROM " CLASSMATES " JOIN reports r ON r.user_id = a.user_id"
            "   AND r.reported_id = b.user_id AND r.at >= greatest(a.joined_at, b.joined_at) WHERE g.id = $1",
            sql_int(group)));
    *ids = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status group_reports_audience(Store *store, UserId reporter, UserId reported, Group **groups, int *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT g.id, g.name FROM " CLASSMATES " WHERE a.user_id = $1 AND b.user_id = $2",
            sql_int(reporter), sql_int(reported)));
    *groups = ARENA_NEW(store->arena, Group, rows.count);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        (*groups)[row] = (Group){row_int(&rows, row, "id"), row_text(&rows, row, "name")};
    }
    return STATUS_OK;
}
