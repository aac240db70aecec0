#include "features/repertoires/repertoires_store.h"

#include "platform/db/sql.h"

/* Of the user $1: those that they may still read. */
#define MY_REPERTOIRES                                                                                       \
    "repertoires r JOIN studies s ON s.id = study_id AND user_id = $1 AND study_role(s, $1) IS NOT NULL"

Status repertoires_color(Store *store, UserId user, StudyId id, const char **color) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT color FROM repertoires WHERE user_id = $1 AND study_id = $2", sql_int(user),
            sql_int(id)));
    *color = rows.count ? row_text(&rows, 0, "color") : NULL;
    return STATUS_OK;
}

Status repertoires_adopt(Store *store, UserId user, StudyId id, const char *color) {
    if (!color) {
        return SQL(store, NULL, "DELETE FROM repertoire_adoptions WHERE user_id = $1 AND study_id = $2",
                   sql_int(user), sql_int(id));
    }
    return SQL(store, NULL,
               "INSERT INTO repertoire_adoptions VALUES ($1, $2, $3) ON CONFLICT (user_id, study_id) DO "
               "UPDATE SET color = $3",
               sql_int(user), sql_int(id), sql_text(color));
}

Status repertoires_latest(Store *store, UserId user, const char *color, int moves, StudyId **ids,
                          int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT id FROM ("
            "  SELECT id, sum(moves) OVER (ORDER BY changed_at DESC, id) AS total FROM " MY_REPERTOIRES ","
            "    LATERAL (SELECT sum(move_count) AS moves FROM study_chapters WHERE study_id = s.id) c"
            "  WHERE color = $2 AND moves > 0) latest WHERE total <= $3 ORDER BY total) AS ids",
            sql_int(user), sql_text(color), sql_int(moves)));
    *ids = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status repertoires_list(Store *store, UserId user, json_t **cards) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, name, color, study_role(s, $1) <> 'reader' AS can_edit,"
            "  (SELECT sum(move_count) FROM study_chapters WHERE study_id = s.id) AS move_count,"
            "  (SELECT count(*) FROM repertoire_cards WHERE study_id = s.id AND user_id = $1 AND due_at <= "
            "now()) AS due"
            " FROM " MY_REPERTOIRES " ORDER BY color DESC, changed_at DESC, id",
            sql_int(user)));
    *cards = rows_array(&rows);
    return STATUS_OK;
}

Status cards_load(Store *store, UserId user, StudyId id, Card **cards, int *count, const char **next_due_at) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT iso_time(min(due_at)) AS at FROM repertoire_cards WHERE user_id = $1 AND study_id = $2 "
            "AND due_at > now()",
            sql_int(user), sql_int(id)));
    *next_due_at = row_text(&rows, 0, "at");
    /* Days are counted with eight hours' grace, as for drills. */
    TRY(SQL(store, &rows,
            "SELECT position, paused, failed, due_at <= now() AS due, round, stability, difficulty,"
            "  date_part('day', now() + interval '8 hours' - tried_at)::integer AS elapsed_days"
            " FROM repertoire_cards WHERE user_id = $1 AND study_id = $2",
            sql_int(user), sql_int(id)));
    *count = rows.count;
    *cards = ARENA_NEW(store->arena, Card, rows.count);
    for (int i = 0; i < rows.count; i++) {
        (*cards)[i] = (Card){(PositionHash)row_int(&rows, i, "position"),
                             row_bool(&rows, i, "paused"),
                             row_bool(&rows, i, "failed"),
                             row_bool(&rows, i, "due"),
                             (int)row_int(&rows, i, "round"),
                             {row_real(&rows, i, "stability"), row_real(&rows, i, "difficulty")},
                             (int)row_int(&rows, i, "elapsed_days")};
    }
    return STATUS_OK;
}

Status cards_count_tried(Store *store, UserId user, int64_t since_ms, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT count(*) FROM repertoire_cards WHERE user_id = $1 AND tried_at >= "
            "to_timestamp($2::bigint / 1000.0)",
            sql_int(user), sql_int(since_ms)));
    *count = (int)row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status cards_schedule(Store *store, UserId user, StudyId id, const Card *card, int64_t wait_s) {
    return SQL(store, NULL,
               "INSERT INTO repertoire_cards AS c (user_id, study_id, position, round, failed, stability, "
               "difficulty, tried_at, due_at)"
               " VALUES ($1, $2, $3, $4::integer + 1, $5, $6, $7, now(), now() + make_interval(secs => $8))"
               " ON CONFLICT (study_id, user_id, position) DO UPDATE SET (round, failed, stability, "
               "difficulty, tried_at, due_at)"
               "   = ($4 + 1, $5, $6, $7, now(), excluded.due_at) WHERE c.round = $4",
               sql_int(user), sql_int(id), sql_int((int64_t)card->position), sql_int(card->round),
               sql_bool(card->failed), sql_real(card->memory.stability), sql_real(card->memory.difficulty),
               sql_int(wait_s));
}

Status cards_pause(Store *store, UserId user, StudyId id, PositionHash position, bool paused) {
    return SQL(store, NULL,
               "INSERT INTO repertoire_cards (user_id, study_id, position, paused) VALUES ($1, $2, $3, $4)"
               " ON CONFLICT (study_id, user_id, position) DO UPDATE SET paused = $4",
               sql_int(user), sql_int(id), sql_int((int64_t)position), sql_bool(paused));
}

Status cards_drop(Store *store, UserId user, StudyId id, const int64_t *positions, int count) {
    return SQL(
        store, NULL,
        "DELETE FROM repertoire_cards WHERE user_id = $1 AND study_id = $2 AND position = ANY ($3::bigint[])",
        sql_int(user), sql_int(id), sql_ints(store->arena, positions, count));
}

Status repertoires_bequeath(Store *store, UserId guest, UserId heir) {
    return SQL(
        store, NULL,
        "UPDATE repertoire_cards c SET user_id = $2 WHERE user_id = $1 AND NOT EXISTS ("
        "  SELECT FROM repertoire_cards WHERE (study_id, user_id, position) = (c.study_id, $2, c.position))",
        sql_int(guest), sql_int(heir));
}
