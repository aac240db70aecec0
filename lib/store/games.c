#include "lib/store/games.h"

#include <inttypes.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/store/sql.h"

const char *const MODE_NAMES[MODE_COUNT] = {"bot", "local", "online", "imported"};
const char *const GAME_STATUS_NAMES[GAME_STATUS_COUNT] = {"waiting", "playing", "finished", "aborted"};
const char *const OFFER_NAMES[OFFER_COUNT] = {NULL, "draw", "takeback", "rematch"};

/* The index of a column's value among `names`; 0 when it is NULL. */
static int row_choice(const Rows *rows, const char *column, const char *const *names, int count) {
    const char *text = row_text(rows, 0, column);
    int index = text ? string_index(text, names, count) : 0;
    return MAX(index, 0);
}

static Status read_moves(Store *store, const Rows *rows, Game *game) {
    const Variant *variant = variant_find(row_text(rows, 0, "variant"));
    if (!variant) {
        return FAIL(store->error, STATUS_INTERNAL, "internal", "Game %" PRId64 " has an unknown variant.",
                    game->id);
    }
    VariantState start;
    if (game->start_fen) {
        TRY(variant->parse_fen(game->start_fen, &start, store->error));
    } else {
        variant->start(&start, &(Rng){0});
    }
    replay_start(&game->replay, store->arena, variant, &start);
    size_t length;
    const uint8_t *packed = row_bytes(rows, 0, "moves", &length);
    for (int ply = 0; ply < (int)length / 2; ply++) {
        replay_push(&game->replay, move_unpack(packed, ply));
    }
    int count;
    Millis *clocks = row_ints(rows, 0, "ply_clocks", &count);
    game->ply_clocks = count == game->replay.ply_count ? clocks : NULL;
    return STATUS_OK;
}

static void read_outcome(const Rows *rows, Game *game) {
    game->outcome.ending = row_choice(rows, "ending", ENDING_NAMES, ENDING_COUNT);
    int count;
    const int64_t *scores = row_ints(rows, 0, "scores", &count);
    for (int seat = 0; seat < MIN(count, MAX_SEATS); seat++) {
        game->outcome.scores[seat] = (Score)scores[seat];
    }
    game->scored = count > 0;
    const char *result = row_text(rows, 0, "result");
    int white_score = result ? string_index(result, RESULT_NAMES, COUNT_OF(RESULT_NAMES)) : -1;
    if (!game->scored && white_score >= 0) {
        game->outcome.scores[WHITE] = white_score;
        game->outcome.scores[BLACK] = SCORE_WIN - white_score;
        game->scored = true;
    }
}

static Seat seatless_player(const Rows *rows, const char *name_column, const char *rating_column) {
    const char *name = row_text(rows, 0, name_column);
    return (Seat){.taken = true, .name = name ? name : "?", .rating = (int)row_int(rows, 0, rating_column)};
}

/* A text member of the JSON that describes a seat. */
static const char *member(const json_t *seat, int index) {
    return json_string_value(json_array_get(seat, (size_t)index));
}

static int64_t number(const json_t *seat, int index) {
    return json_integer_value(json_array_get(seat, (size_t)index));
}

static void read_seats(const Rows *rows, Game *game) {
    enum { SEAT, USER, BOT, NAME, RATING, RATING_CHANGE, SEEN_AT };
    if (game->mode == MODE_IMPORTED) {
        game->seats[WHITE] = seatless_player(rows, "white", "white_rating");
        game->seats[BLACK] = seatless_player(rows, "black", "black_rating");
    }
    const json_t *seats = row_json(rows, 0, "seats");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        game->seats[number(seat, SEAT) % MAX_SEATS] = (Seat){
            .taken = true,
            .user = number(seat, USER),
            .bot = member(seat, BOT),
            .name = member(seat, NAME),
            .rating = (int)number(seat, RATING),
            .rating_changed = json_is_integer(json_array_get(seat, RATING_CHANGE)),
            .rating_change = (int)number(seat, RATING_CHANGE),
            .seen_at = number(seat, SEEN_AT),
        };
    }
    int clock_count, moved_count;
    const int64_t *clocks = row_ints(rows, 0, "clocks", &clock_count);
    const int64_t *moved_at = row_ints(rows, 0, "moved_at", &moved_count);
    for (int seat = 0; seat < MIN(MIN(clock_count, moved_count), MAX_SEATS); seat++) {
        game->seats[seat].clock_ms = clocks[seat];
        game->seats[seat].moved_at = moved_at[seat];
    }
}

Status games_load(Store *store, GameId id, Game *game) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT owner_id, mode, variant, status, public, rated, iso_time(created_at) AS created_at, "
        "start_fen,"
        "   moves, ply_clocks, result, ending, scores, white, black, white_rating, black_rating, clock_kind,"
        "   clock_initial, clock_increment, version, position_version, clocks, moved_at, turn_started_at, "
        "paused,"
        "   offer, offer_by, offer_agreed, declined, declined_to, hint, planned_move, planned_at, bot_failed,"
        "   began_rated, set_up, rematch_id, room_code, invited_id, timer_at, (TABLE site_now) AS now,"
        "   (SELECT json_agg(json_build_array(seat, user_id, bot,"
        "       coalesce(name, (SELECT u.name FROM users u WHERE u.id = user_id), '?'), rating, "
        "rating_change,"
        "       seen_at))"
        "     FROM seats WHERE game_id = $1) AS seats"
        " FROM games WHERE id = $1",
        sql_int(id)));
    if (!rows.count) {
        return games_not_found(store);
    }
    *game = (Game){
        .id = id,
        .version = (int)row_int(&rows, 0, "version"),
        .owner = row_int(&rows, 0, "owner_id"),
        .mode = row_choice(&rows, "mode", MODE_NAMES, MODE_COUNT),
        .status = row_choice(&rows, "status", GAME_STATUS_NAMES, GAME_STATUS_COUNT),
        .is_public = row_bool(&rows, 0, "public"),
        .rated = row_bool(&rows, 0, "rated"),
        .began_rated = row_bool(&rows, 0, "began_rated"),
        .set_up = row_bool(&rows, 0, "set_up"),
        .created_at = row_text(&rows, 0, "created_at"),
        .start_fen = row_text(&rows, 0, "start_fen"),
        .control = {row_choice(&rows, "clock_kind", CLOCK_KIND_NAMES, CLOCK_KIND_COUNT),
                    (int)row_int(&rows, 0, "clock_initial"), (int)row_int(&rows, 0, "clock_increment")},
        .turn_started_at = row_int(&rows, 0, "turn_started_at"),
        .paused = row_bool(&rows, 0, "paused"),
        .position_version = (int)row_int(&rows, 0, "position_version"),
        .offer = row_choice(&rows, "offer", OFFER_NAMES, OFFER_COUNT),
        .offer_by = (int)row_int(&rows, 0, "offer_by"),
        .offer_agreed = (unsigned)row_int(&rows, 0, "offer_agreed"),
        .declined = row_choice(&rows, "declined", OFFER_NAMES, OFFER_COUNT),
        .declined_to = (int)row_int(&rows, 0, "declined_to"),
        .hint_wanted = !row_is_null(&rows, 0, "hint"),
        .hint = (Move)row_int(&rows, 0, "hint"),
        .planned_move = (Move)row_int(&rows, 0, "planned_move"),
        .planned_at = row_int(&rows, 0, "planned_at"),
        .bot_failed = row_bool(&rows, 0, "bot_failed"),
        .rematch = row_int(&rows, 0, "rematch_id"),
        .room_code = row_text(&rows, 0, "room_code"),
        .invited = row_int(&rows, 0, "invited_id"),
        .timer_at = row_int(&rows, 0, "timer_at"),
        .now = row_int(&rows, 0, "now"),
    };
    read_outcome(&rows, game);
    read_seats(&rows, game);
    return read_moves(store, &rows, game);
}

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
            "   rematch_id = $25, room_code = $26, timer_at = $27,"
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
            sql_id(game->timer_at)));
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

Status games_save_seat(Store *store, const Game *game, int index) {
    const Seat *seat = &game->seats[index];
    /* A person's seat has no name of its own, so that it follows theirs. */
    bool named = game->mode == MODE_LOCAL || seat->bot;
    return SQL(store, NULL,
               "INSERT INTO seats (game_id, seat, user_id, bot, name, rating, rating_change)"
               " VALUES ($1, $2, $3, $4, $5, $6, $7)"
               " ON CONFLICT (game_id, seat) DO UPDATE SET rating = $6, rating_change = $7",
               sql_int(game->id), sql_int(index), sql_id(seat->user), sql_text(seat->bot),
               sql_text(named ? seat->name : NULL), sql_id(seat->rating),
               seat->rating_changed ? sql_int(seat->rating_change) : sql_null());
}

Status games_insert(Store *store, Game *game) {
    Rows rows;
    bool timed = game->control.kind != CLOCK_NONE;
    TRY(SQL(
        store, &rows,
        "INSERT INTO games (owner_id, mode, variant, status, public, start_fen, clock_kind, clock_initial,"
        "   clock_increment, invited_id, began_rated, set_up, version)"
        " VALUES ($1, $2, $3, 'waiting', $4, $5, $6, $7, $8, $9, $10, $11, 0)"
        " RETURNING id, iso_time(created_at) AS created_at, (TABLE site_now) AS now",
        sql_id(game->owner), sql_text(MODE_NAMES[game->mode]), sql_text(game->replay.variant->name),
        sql_bool(game->is_public), sql_text(game->start_fen), sql_text(CLOCK_KIND_NAMES[game->control.kind]),
        timed ? sql_int(game->control.initial_s) : sql_null(),
        timed ? sql_int(game->control.increment_s) : sql_null(), sql_id(game->invited),
        sql_bool(game->began_rated), sql_bool(game->set_up)));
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
