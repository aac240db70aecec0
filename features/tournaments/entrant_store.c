#include "features/tournaments/entrant_store.h"

#include "lib/bots/roster.h"
#include "platform/db/sql.h"

static void add_apart(Arena *arena, Event *event, const Rows *rows) {
    KeptApart *apart = ARENA_NEW(arena, KeptApart, event->apart_count + rows->count + 1);
    for (int i = 0; i < event->apart_count; i++) {
        apart[i] = event->apart[i];
    }
    for (int row = 0; row < rows->count; row++) {
        apart[event->apart_count++] =
            (KeptApart){(int)row_int(rows, row, "one") - 1, (int)row_int(rows, row, "other") - 1};
    }
    event->apart = apart;
}

static Entrant entrant_from(const Rows *rows, int row) {
    Entrant entrant = {.rating = (int)row_int(rows, row, "rating")};
    if (row_bool(rows, row, "seen")) {
        entrant.name = row_text(rows, row, "shown_name");
        entrant.title = row_text(rows, row, "title");
        entrant.federation = row_text(rows, row, "federation");
        entrant.fide_id = row_text(rows, row, "fide_id");
        entrant.born = row_text(rows, row, "born");
        entrant.sex = row_text(rows, row, "sex");
    }
    return entrant;
}

Status entrants_load(Store *store, Tournament *tournament) {
    Rows rows;
    Event *event = &tournament->event;
    UserId viewer = tournament->viewer ? tournament->viewer->id : 0;
    TRY(SQL(store, &rows,
            "SELECT e.*, coalesce(e.name, u.name) AS shown_name,"
            "   CASE WHEN $2::bigint <> 0 THEN may_see($2, user_id) END AS seen,"
            "   (date_part('epoch', statement_timestamp() - free_at) * 1000)::bigint AS waited_ms"
            " FROM entrants e LEFT JOIN users u ON u.id = user_id WHERE tournament_id = $1 ORDER BY number",
            sql_int(tournament->id), sql_int(viewer)));
    event->entrant_count = rows.count;
    event->entrants = ARENA_NEW(store->arena, Entrant, rows.count + 1);
    tournament->players = ARENA_NEW(store->arena, Player, rows.count + 1);
    tournament->me = NO_OPPONENT;
    for (int row = 0; row < rows.count; row++) {
        event->entrants[row] = entrant_from(&rows, row);
        tournament->players[row] = (Player){.id = row_int(&rows, row, "id"),
                                            .user = row_int(&rows, row, "user_id"),
                                            .bot = row_text(&rows, row, "bot"),
                                            .present = row_bool(&rows, row, "present"),
                                            .barred = row_bool(&rows, row, "barred"),
                                            .byes = row_json(&rows, row, "byes"),
                                            .sheet = row_text(&rows, row, "sheet"),
                                            .balance = (int)row_int(&rows, row, "balance"),
                                            .last_opponent = row_int(&rows, row, "last_opponent_id"),
                                            .waited_ms = row_int(&rows, row, "waited_ms")};
        tournament->me = viewer && tournament->players[row].user == viewer ? row : tournament->me;
    }
    TRY(SQL(store, &rows,
            "SELECT a.number AS one, b.number AS other FROM entrants_apart"
            " JOIN entrants a ON a.id = one_id JOIN entrants b ON b.id = other_id"
            " WHERE a.tournament_id = $1 ORDER BY 1, 2",
            sql_int(tournament->id)));
    event->apart_count = 0;
    add_apart(store->arena, event, &rows);
    return STATUS_OK;
}

Status entrants_load_blocks(Store *store, Tournament *tournament) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT a.number AS one, b.number AS other FROM blocks JOIN entrants a USING (user_id)"
            " JOIN entrants b ON b.user_id = blocked_id WHERE a.tournament_id = $1 AND b.tournament_id = $1",
            sql_int(tournament->id)));
    add_apart(store->arena, &tournament->event, &rows);
    return STATUS_OK;
}

Status entrants_insert(Store *store, TournamentId tournament, const NewEntrant *entrant, EntrantId *id) {
    Rows rows;
    const Newcomer *listed = &entrant->listed;
    TRY(SQL(store, &rows,
            "INSERT INTO entrants (tournament_id, number, user_id, bot, name, rating, title, federation,"
            "   fide_id, born, sex, present, byes)"
            " VALUES ($1, $2, $3, $4, $5, $6, left($7, 3), left($8, 3), left($9, 11), $10, $11, $12, $13)"
            " RETURNING id",
            sql_int(tournament), sql_id(entrant->number), sql_id(entrant->user), sql_text(entrant->bot),
            sql_text(listed->name), sql_int(listed->rating), sql_text(listed->title),
            sql_text(listed->federation), sql_text(listed->fide_id), sql_text(listed->born),
            sql_text(listed->sex), sql_bool(entrant->present),
            sql_json(entrant->byes ? entrant->byes : json_object())));
    *id = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status entrants_insert_bot(Store *store, const Tournament *tournament) {
    const Bot *bot = bot_find(tournament->bot);
    NewEntrant entrant = {{bot->name, .rating = bot->rating}, .bot = bot->id, .present = true};
    return entrants_insert(store, tournament->id, &entrant, &(EntrantId){0});
}

Status entrants_save(Store *store, const Player *player) {
    return SQL(store, NULL,
               "UPDATE entrants SET present = $2, barred = $3, byes = $4,"
               "   free_at = CASE WHEN present THEN free_at ELSE now() END WHERE id = $1",
               sql_int(player->id), sql_bool(player->present), sql_bool(player->barred),
               sql_json(player->byes));
}

Status entrants_amend(Store *store, EntrantId id, const char *name, int rating) {
    return SQL(store, NULL, "UPDATE entrants SET name = coalesce($2, name), rating = $3 WHERE id = $1",
               sql_int(id), sql_text(name), sql_int(rating));
}

Status entrants_delete(Store *store, EntrantId id) {
    return SQL(store, NULL, "DELETE FROM entrants WHERE id = $1", sql_int(id));
}

Status entrants_renumber(Store *store, const Tournament *tournament) {
    return SQL(store, NULL,
               "UPDATE entrants SET number = place FROM (SELECT e.id, row_number() OVER (ORDER BY"
               "   CASE WHEN $2 THEN coalesce(number, (SELECT min(number) - 0.5 FROM entrants"
               "       WHERE tournament_id = $1 AND rating < e.rating)) END, rating DESC,"
               "   array_position('{GM,IM,WGM,FM,WIM,CM,WFM,WCM}', upper(title)),"
               "   lower(coalesce(e.name, u.name)), e.id) AS place"
               "   FROM entrants e LEFT JOIN users u ON u.id = user_id WHERE tournament_id = $1) ranked"
               " WHERE entrants.id = ranked.id AND number IS DISTINCT FROM place",
               sql_int(tournament->id), sql_bool(tournament->event.rounds_paired > 0));
}

Status entrants_keep_apart(Store *store, EntrantId one, EntrantId other, bool apart) {
    SqlValue low = sql_int(one < other ? one : other), high = sql_int(one < other ? other : one);
    return apart ? SQL(store, NULL, "INSERT INTO entrants_apart VALUES ($1, $2) ON CONFLICT DO NOTHING", low,
                       high)
                 : SQL(store, NULL, "DELETE FROM entrants_apart WHERE one_id = $1 AND other_id = $2", low,
                       high);
}

Status entrants_excuse_ineligible(Store *store, const Tournament *tournament, bool *any) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE entrants SET present = false WHERE tournament_id = $1 AND present AND bot IS NULL"
            "   AND (user_id IS NULL OR NOT may_enter(user_id, $2))",
            sql_int(tournament->id), sql_id(tournament->group)));
    *any = rows.count > 0;
    return STATUS_OK;
}

Status entrants_may_enter(Store *store, UserId user, GroupId group, bool *allowed) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT may_enter($1, $2) AS allowed", sql_int(user), sql_id(group)));
    *allowed = row_bool(&rows, 0, "allowed");
    return STATUS_OK;
}

Status entrants_begin_game(Store *store, EntrantId white, EntrantId black) {
    return SQL(store, NULL,
               "UPDATE entrants SET balance = balance + CASE WHEN id = $1 THEN 1 ELSE -1 END,"
               "   last_opponent_id = CASE WHEN id = $1 THEN $2 ELSE $1 END WHERE id IN ($1, $2::bigint)",
               sql_int(white), sql_int(black));
}

Status entrants_end_game(Store *store, EntrantId id, char mark, bool came) {
    return SQL(
        store, NULL,
        "UPDATE entrants SET sheet = sheet || $2, present = present AND $3, free_at = now() WHERE id = $1",
        sql_int(id), sql_text((char[]){mark, '\0'}), sql_bool(came));
}

Status entrants_inherit(Store *store, UserId guest, const User *member) {
    return SQL(store, NULL,
               "UPDATE entrants e SET user_id = $2 FROM tournaments t WHERE t.id = tournament_id"
               "   AND user_id = $1 AND may_enter($2, t.group_id)"
               "   AND NOT EXISTS (SELECT FROM entrants WHERE tournament_id = t.id AND user_id = $2)",
               sql_int(guest), sql_int(member->id));
}

Status entrants_forget(Store *store, UserId user) {
    TRY(SQL(store, NULL,
            "UPDATE tournaments SET version = version + 1"
            " WHERE id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)",
            sql_int(user)));
    TRY(SQL(store, NULL, "UPDATE club_players SET name = NULL, name_key = NULL WHERE user_id = $1",
            sql_int(user)));
    return SQL(
        store, NULL,
        "UPDATE entrants SET name = NULL, title = NULL, federation = NULL, fide_id = NULL, born = NULL,"
        "   sex = NULL, present = false WHERE user_id = $1",
        sql_int(user));
}
