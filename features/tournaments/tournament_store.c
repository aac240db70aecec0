#include "features/tournaments/tournament_store.h"

#include "features/tournaments/board_store.h"
#include "features/tournaments/entrant_store.h"
#include "platform/db/sql.h"

Status tournaments_not_found(Store *store) {
    return FAIL(store->error, STATUS_NOT_FOUND, "no_such_tournament",
                "There is no such tournament, or it is not yours to see.");
}

Status tournaments_freeze_view(Store *store) {
    return sql_once(store, NULL, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY", NULL, 0);
}

static int choice(const Rows *rows, const char *column, const char *const *names, int count) {
    return string_index(row_text(rows, 0, column), names, count);
}

Status tournaments_get(Store *store, TournamentId id, bool lock, Tournament *tournament) {
    Rows rows;
    if (lock) {
        TRY(SQL(store, NULL, "SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE", sql_int(id)));
    }
    TRY(SQL(store, &rows,
            "SELECT t.*, g.name AS group_name, iso_time(starts_at) AS starts,"
            "   coalesce(starts_at < now() + interval '1 hour', true) OR status <> 'open' AS check_in_open,"
            "   coalesce(due_ms - (SELECT ms FROM site_now),"
            "       (date_part('epoch', due_at - statement_timestamp()) * 1000)::bigint) AS due_in_ms"
            " FROM tournaments t LEFT JOIN groups g ON g.id = group_id WHERE t.id = $1",
            sql_int(id)));
    if (!rows.count) {
        return tournaments_not_found(store);
    }
    *tournament = (Tournament){
        .id = id,
        .group = row_int(&rows, 0, "group_id"),
        .group_name = row_text(&rows, 0, "group_name"),
        .format = choice(&rows, "format", FORMAT_NAMES, FORMAT_COUNT),
        .venue = choice(&rows, "venue", VENUE_NAMES, VENUE_COUNT),
        .stage = choice(&rows, "status", STAGE_NAMES, STAGE_COUNT),
        .version = (int)row_int(&rows, 0, "version"),
        .cycles = (int)row_int(&rows, 0, "cycles"),
        .minutes = (int)row_int(&rows, 0, "minutes"),
        .break_s = row_is_null(&rows, 0, "break_s") ? BY_ORGANISER : (int)row_int(&rows, 0, "break_s"),
        .league = row_bool(&rows, 0, "league"),
        .rated = row_bool(&rows, 0, "rated"),
        .self_report = row_bool(&rows, 0, "self_report"),
        .control = {choice(&rows, "clock_kind", CLOCK_KIND_NAMES, CLOCK_KIND_COUNT),
                    (int)row_int(&rows, 0, "clock_initial"), (int)row_int(&rows, 0, "clock_increment")},
        .bot = row_text(&rows, 0, "bot"),
        .starts_at = row_text(&rows, 0, "starts"),
        .check_in_open = row_bool(&rows, 0, "check_in_open"),
        .timed = !row_is_null(&rows, 0, "due_in_ms"),
        .due_in_ms = row_int(&rows, 0, "due_in_ms"),
        .problem = row_text(&rows, 0, "problem"),
        .event = {.name = row_text(&rows, 0, "name"),
                  .rounds = (int)row_int(&rows, 0, "rounds"),
                  .rounds_paired = (int)row_int(&rows, 0, "rounds_paired"),
                  .first_color = row_bool(&rows, 0, "black_first") ? BLACK : WHITE},
        .me = NO_OPPONENT};
    TiebreakRules *rules = &tournament->tiebreaks;
    const int64_t *order = row_ints(&rows, 0, "tiebreaks", &rules->count);
    for (int i = 0; i < rules->count; i++) {
        rules->order[i] = (Tiebreak)order[i];
    }
    rules->all_play_all = tournament->format == FORMAT_ROUND_ROBIN;
    return STATUS_OK;
}

Status tournaments_load_play(Store *store, Tournament *tournament) {
    TRY(entrants_load(store, tournament));
    TRY(boards_load(store, tournament));
    tournament_fill_entries(tournament);
    return STATUS_OK;
}

Status tournaments_insert(Store *store, Tournament *tournament) {
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO tournaments (group_id, name, format, venue) VALUES ($1, $2, $3, $4) RETURNING id",
            sql_id(tournament->group), sql_text(tournament->event.name),
            sql_text(FORMAT_NAMES[tournament->format]), sql_text(VENUE_NAMES[tournament->venue])));
    tournament->id = row_int(&rows, 0, "id");
    return tournaments_save(store, tournament);
}

Status tournaments_save(Store *store, const Tournament *tournament) {
    int64_t order[TIEBREAK_COUNT] = {0};
    for (int i = 0; i < tournament->tiebreaks.count; i++) {
        order[i] = tournament->tiebreaks.order[i];
    }
    return SQL(store, NULL,
               "UPDATE tournaments SET name = $2, rounds = $3, cycles = $4, league = $5, black_first = $6,"
               "   tiebreaks = $7, rated = $8, self_report = $9, clock_kind = $10, clock_initial = $11,"
               "   clock_increment = $12, bot = $13, minutes = $14, break_s = $15, starts_at = $16,"
               "   problem = NULL, due_ms = CASE WHEN break_s = $15 THEN due_ms END WHERE id = $1",
               sql_int(tournament->id), sql_text(tournament->event.name), sql_int(tournament->event.rounds),
               sql_int(tournament->cycles), sql_bool(tournament->league),
               sql_bool(tournament->event.first_color == BLACK),
               sql_ints(store->arena, order, tournament->tiebreaks.count), sql_bool(tournament->rated),
               sql_bool(tournament->self_report), sql_text(CLOCK_KIND_NAMES[tournament->control.kind]),
               sql_int(tournament->control.initial_s), sql_int(tournament->control.increment_s),
               sql_text(tournament->bot), sql_int(tournament->minutes),
               tournament->break_s == BY_ORGANISER ? sql_null() : sql_int(tournament->break_s),
               sql_text(tournament->starts_at));
}

Status tournaments_delete(Store *store, TournamentId id) {
    return SQL(store, NULL, "DELETE FROM tournaments WHERE id = $1", sql_int(id));
}

Status tournaments_save_rounds(Store *store, const Tournament *tournament) {
    return SQL(store, NULL,
               "UPDATE tournaments SET rounds = $2, rounds_paired = $3, paired_at = now(),"
               "   paired_ms = (SELECT ms FROM site_now), due_ms = NULL, problem = NULL WHERE id = $1",
               sql_int(tournament->id), sql_int(tournament->event.rounds),
               sql_int(tournament->event.rounds_paired));
}

Status tournaments_stop_clock(Store *store, TournamentId id, const char *problem) {
    return SQL(store, NULL, "UPDATE tournaments SET problem = $2 WHERE id = $1", sql_int(id),
               sql_text(problem));
}

Status tournaments_end_arena(Store *store, TournamentId id) {
    return SQL(store, NULL, "UPDATE tournaments SET status = 'finished' WHERE id = $1", sql_int(id));
}

Status tournaments_settle(Store *store, TournamentId id) {
    return SQL(
        store, NULL,
        "UPDATE tournaments SET version = version + 1,"
        "   status = CASE WHEN rounds_paired = 0 THEN 'open' WHEN format = 'arena' AND status = 'finished'"
        "       THEN status WHEN rounds_paired = rounds AND NOT waits THEN 'finished' ELSE 'running' END,"
        "   due_at = CASE WHEN problem IS NOT NULL THEN NULL"
        "       WHEN rounds_paired = 0 THEN CASE WHEN venue = 'online' THEN starts_at END"
        "       WHEN league AND rounds_paired < rounds THEN paired_at + break_s * interval '1 second' END,"
        "   due_ms = CASE WHEN problem IS NOT NULL OR rounds_paired = 0 OR league THEN NULL"
        "       WHEN format = 'arena' THEN CASE WHEN status <> 'finished' THEN paired_ms + minutes * 60000 "
        "END"
        "       WHEN rounds_paired <> rounds AND NOT waits"
        "           THEN coalesce(due_ms, (SELECT ms FROM site_now) + break_s * 1000::bigint) END"
        " FROM (SELECT EXISTS (SELECT FROM tournament_boards WHERE tournament_id = $1 AND result IS NULL))"
        "   AS pending (waits) WHERE id = $1",
        sql_int(id));
}

Status tournaments_due(Store *store, TournamentId **ids, int *count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT array(SELECT id FROM tournaments WHERE due_at <= now() OR due_ms <= (SELECT ms FROM site_now)"
        "   OR (format = 'arena' AND status = 'running')) AS ids"));
    *ids = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status tournaments_list(Store *store, const User *user, GroupId group, json_t **cards) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT t.id, t.name, format, venue, status, rounds, rounds_paired, group_id, g.name AS group_name,"
        "   iso_time(starts_at) AS starts_at,"
        "   (SELECT count(*)::int FROM entrants WHERE tournament_id = t.id) AS entrant_count,"
        "   EXISTS (SELECT FROM entrants WHERE tournament_id = t.id AND user_id = $1) AS entered"
        " FROM tournaments t LEFT JOIN groups g ON g.id = group_id"
        " WHERE CASE WHEN $3::bigint IS NOT NULL THEN group_id = $3 ELSE group_id IS NULL OR $2"
        "   OR group_id IN (SELECT m.group_id FROM group_members m WHERE user_id = $1) END"
        " ORDER BY status = 'finished', t.id DESC LIMIT 500",
        sql_int(user->id), sql_bool(user->admin), sql_id(group)));
    *cards = rows_array(&rows);
    return STATUS_OK;
}

Status tournaments_led_groups(Store *store, const User *user, json_t **groups) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, name FROM groups WHERE NOT archived AND ($2 OR id IN"
            "   (SELECT group_id FROM group_members WHERE user_id = $1 AND leader)) ORDER BY name LIMIT 1000",
            sql_int(user->id), sql_bool(user->admin)));
    *groups = rows_array(&rows);
    return STATUS_OK;
}

Status tournaments_log(Store *store, const Tournament *tournament, const char *action, const json_t *detail) {
    return SQL(store, NULL,
               "INSERT INTO tournament_log (tournament_id, user_id, action, detail) VALUES ($1, $2, $3, $4)",
               sql_int(tournament->id), sql_id(tournament->viewer ? tournament->viewer->id : 0),
               sql_text(action), sql_json(detail ? detail : json_object()));
}

Status tournaments_read_log(Store *store, const Tournament *tournament, json_t **entries) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT l.id, iso_time(at) AS at, CASE WHEN may_see($2, user_id) THEN name END AS by, action, detail"
        " FROM tournament_log l LEFT JOIN users u ON u.id = user_id"
        " WHERE tournament_id = $1 ORDER BY l.id DESC LIMIT 2000",
        sql_int(tournament->id), sql_int(tournament->viewer->id)));
    *entries = rows_array(&rows);
    return STATUS_OK;
}
