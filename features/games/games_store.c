#include "features/games/games_store.h"

#include "features/games/rated_games_store.h"
#include "platform/db/sql.h"

const char *const MODE_NAMES[MODE_COUNT] = {"bot", "local", "online", "imported"};
const char *const GAME_STATUS_NAMES[GAME_STATUS_COUNT] = {"waiting", "playing", "finished", "aborted"};
const char *const GAME_RULE_NAMES[RULE_COUNT] = {"draw", "takeback", "rematch", "abort", "claim"};
const char *const OFFER_NAMES[OFFER_COUNT] = {NULL, "draw", "takeback", "rematch"};

Status games_not_found(Store *store) {
    return FAIL(store->error, STATUS_NOT_FOUND, "no_such_game",
                "There is no such game, or it is not yours to see.");
}

const uint8_t *moves_pack(Arena *arena, const Move *moves, int count) {
    uint8_t *packed = arena_alloc(arena, 2 * (size_t)count + 1);
    for (int i = 0; i < count; i++) {
        packed[2 * i] = moves[i] & 0xff;
        packed[2 * i + 1] = moves[i] >> 8;
    }
    return packed;
}

Outline outline_of(const VariantState *state) {
    Outline outline = {0};
    for (Square square = 0; square < 64; square++) {
        Piece piece = state->boards[0].board[square];
        outline.by_color[piece_color(piece)] |= piece ? square_bit(square) : 0;
    }
    return outline;
}

static SqlValue sql_outline(Arena *arena, const Game *game) {
    if (game->mode != MODE_ONLINE || !game->rated || game->status != GAME_PLAYING) {
        return sql_null();
    }
    Outline outline = outline_of(&game->replay.current);
    return sql_ints(arena, (int64_t[]){(int64_t)outline.by_color[WHITE], (int64_t)outline.by_color[BLACK]},
                    2);
}

Status games_save(Store *store, Game *game, bool *saved) {
    const Replay *replay = &game->replay;
    int seat_count = replay->variant->seat_count;
    int64_t clocks[MAX_SEATS], moved_at[MAX_SEATS], scores[MAX_SEATS];
    for (int seat = 0; seat < seat_count; seat++) {
        clocks[seat] = game->seats[seat].clock_ms;
        moved_at[seat] = game->seats[seat].moved_at;
        scores[seat] = game->outcome.scores[seat];
    }
    Arena *arena = store->arena;
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE games SET version = $2 + 1, status = $3, rated = $4, moves = $5, ply_count = $6, "
            "ply_clocks = $7,"
            "   result = $8, ending = $9, scores = $10, position_version = $11, clocks = $12, moved_at = $13,"
            "   turn_started_at = $14, paused = $15, offer = $16, offer_by = $17, offer_agreed = $18, "
            "declined = $19,"
            "   declined_to = $20, hint = $21, planned_move = $22, planned_at = $23, bot_failed = $24,"
            "   rematch_id = $25, room_code = $26, timer_at = $27, offer_version = $29, outline = $30,"
            "   returned_at = greatest(returned_at, $31),"
            "   finished_at = CASE WHEN $3 IN ('finished', 'aborted') THEN coalesce(finished_at, now()) END"
            " WHERE id = $1 AND version = $2 AND timer_at IS NOT DISTINCT FROM $28",
            sql_int(game->id), sql_int(game->version), sql_text(GAME_STATUS_NAMES[game->status]),
            sql_bool(game->rated),
            sql_bytes(moves_pack(arena, replay->moves, replay->ply_count), 2 * (size_t)replay->ply_count),
            sql_int(replay->ply_count),
            game->ply_clocks ? sql_ints(arena, game->ply_clocks, replay->ply_count) : sql_null(),
            sql_text(game_result(game)), sql_text(ENDING_NAMES[game->outcome.ending]),
            game->scored ? sql_ints(arena, scores, seat_count) : sql_null(), sql_int(game->position_version),
            sql_ints(arena, clocks, seat_count), sql_ints(arena, moved_at, seat_count),
            sql_int(game->turn_started_at), sql_bool(game->paused), sql_text(OFFER_NAMES[game->offer]),
            sql_int(game->offer_by), sql_int(game->offer_agreed), sql_text(OFFER_NAMES[game->declined]),
            sql_int(game->declined_to), game->hint_wanted ? sql_int(game->hint) : sql_null(),
            sql_id(game->planned_move), sql_id(game->planned_at), sql_bool(game->bot_failed),
            sql_id(game->rematch), sql_text(game->room_code), sql_id(game->next_timer_at),
            sql_id(game->timer_at), sql_int(game->offer_version), sql_outline(arena, game),
            sql_id(game->returned_at)));
    *saved = rows.count > 0;
    if (*saved) {
        game->version++;
        game->timer_at = game->next_timer_at;
    }
    return STATUS_OK;
}

Status games_save_timer(Store *store, const Game *game) {
    return SQL(store, NULL,
               "UPDATE games SET timer_at = $3 WHERE id = $1 AND version = $2 RETURNING commit_lazily()",
               sql_int(game->id), sql_int(game->version), sql_id(game->next_timer_at));
}

Status games_save_return(Store *store, const Game *game) {
    return SQL(store, NULL, "UPDATE games SET returned_at = $2 WHERE id = $1", sql_int(game->id),
               sql_int(game->returned_at));
}

Status games_mark_seen(Store *store, const GameId *games, const UserId *users, int count) {
    return SQL(store, NULL,
               "UPDATE seats SET seen_at = (TABLE site_now)"
               " FROM unnest($1::bigint[], $2::bigint[]) seen (game, person), LATERAL (SELECT game_id, seat"
               "   FROM seats WHERE game_id = game AND user_id = person FOR NO KEY UPDATE SKIP LOCKED) held"
               " WHERE (seats.game_id, seats.seat) = (held.game_id, held.seat) RETURNING commit_lazily()",
               sql_ints(store->arena, games, count), sql_ints(store->arena, users, count));
}

Status games_save_seat(Store *store, const Game *game, int index) {
    const Seat *seat = &game->seats[index];
    /* A person's seat has no name of its own, so that it follows theirs. */
    bool named = game->mode == MODE_LOCAL || seat->bot;
    return SQL(store, NULL,
               "INSERT INTO seats (game_id, seat, user_id, bot, name, rating, rating_change, provisional,"
               "   follows) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
               " ON CONFLICT (game_id, seat) DO UPDATE SET rating = $6, rating_change = $7, provisional = $8",
               sql_int(game->id), sql_int(index), sql_id(seat->user), sql_text(seat->bot),
               sql_text(named ? seat->name : NULL), sql_id(seat->rating),
               seat->rating_changed ? sql_int(seat->rating_change) : sql_null(), sql_bool(seat->provisional),
               sql_bool(seat->follows));
}

Status games_insert(Store *store, Game *game) {
    Rows rows;
    bool timed = game->control.kind != CLOCK_NONE;
    TRY(SQL(
        store, &rows,
        "INSERT INTO games (owner_id, mode, variant, status, public, start_fen, clock_kind, clock_initial,"
        "   clock_increment, invited_id, began_rated, set_up, version, forbidden, origin, origin_id)"
        " VALUES ($1, $2, $3, 'waiting', $4, $5, $6, $7, $8, $9, $10, $11, 0, $12, $13, $14)"
        " RETURNING id, iso_time(created_at) AS created_at, (TABLE site_now) AS now",
        sql_id(game->owner), sql_text(MODE_NAMES[game->mode]), sql_text(game->replay.variant->name),
        sql_bool(game->is_public), sql_text(game->start_fen), sql_text(CLOCK_KIND_NAMES[game->control.kind]),
        timed ? sql_int(game->control.initial_s) : sql_null(),
        timed ? sql_int(game->control.increment_s) : sql_null(), sql_id(game->invited),
        sql_bool(game->began_rated), sql_bool(game->set_up), sql_id(game->forbidden), sql_text(game->origin),
        sql_id(game->origin_id)));
    game->id = row_int(&rows, 0, "id");
    game->version = 0;
    game->created_at = row_text(&rows, 0, "created_at");
    game->now = row_int(&rows, 0, "now");
    return STATUS_OK;
}

Status games_lock(Store *store, GameId id) {
    return SQL(store, NULL, "SELECT 1 FROM games WHERE id = $1 FOR NO KEY UPDATE", sql_int(id));
}

Status games_free_seat(Store *store, GameId id, int index) {
    return SQL(store, NULL, "DELETE FROM seats WHERE game_id = $1 AND seat = $2", sql_int(id),
               sql_int(index));
}

Status games_forget_player(Store *store, UserId user) {
    TRY(SQL(store, NULL,
            "DELETE FROM games g WHERE id IN (SELECT game_id FROM seats WHERE user_id = $1)"
            " AND NOT EXISTS (SELECT FROM seats s WHERE s.game_id = g.id AND s.user_id <> $1)",
            sql_int(user)));
    return SQL(store, NULL,
               "UPDATE games SET owner_id = NULL WHERE owner_id = $1"
               " AND id IN (SELECT game_id FROM seats WHERE user_id = $1)",
               sql_int(user));
}
