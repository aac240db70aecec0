/* Reading games from their rows. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "features/games/games_store.h"
#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "platform/db/sql.h"

/* The index of a column's value among `names`; 0 when it is NULL. */
static int row_choice(const Rows *rows, int row, const char *column, const char *const *names, int count) {
    const char *text = row_text(rows, row, column);
    int index = text ? string_index(text, names, count) : 0;
    return MAX(index, 0);
}

static Status read_moves(Store *store, const Rows *rows, int row, Game *game) {
    const Variant *variant = variant_find(row_text(rows, row, "variant"));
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
    const uint8_t *packed = row_bytes(rows, row, "moves", &length);
    for (int ply = 0; ply < (int)length / 2; ply++) {
        replay_push(&game->replay, move_unpack(packed, ply));
    }
    int count;
    Millis *clocks = row_ints(rows, row, "ply_clocks", &count);
    game->ply_clocks = count == game->replay.ply_count ? clocks : NULL;
    return STATUS_OK;
}

static void read_outcome(const Rows *rows, int row, Game *game) {
    game->outcome.ending = row_choice(rows, row, "ending", ENDING_NAMES, ENDING_COUNT);
    int count;
    const int64_t *scores = row_ints(rows, row, "scores", &count);
    for (int seat = 0; seat < MIN(count, MAX_SEATS); seat++) {
        game->outcome.scores[seat] = (Score)scores[seat];
    }
    game->scored = count > 0;
    const char *result = row_text(rows, row, "result");
    int white_score = result ? string_index(result, RESULT_NAMES, COUNT_OF(RESULT_NAMES)) : -1;
    if (!game->scored && white_score >= 0) {
        game->outcome.scores[WHITE] = white_score;
        game->outcome.scores[BLACK] = SCORE_WIN - white_score;
        game->scored = true;
    }
}

static Seat seatless_player(const Rows *rows, int row, const char *name_column, const char *rating_column) {
    const char *name = row_text(rows, row, name_column);
    return (Seat){.taken = true, .name = name ? name : "?", .rating = (int)row_int(rows, row, rating_column)};
}

/* Each seat is these, a comma after each, and then its name. It is cheaper than JSON to write and to read. */
#define SEATS                                                                                                \
    "(SELECT string_agg(concat(seat, ',', user_id, ',', bot, ',', rating, ',', rating_change, ',', "         \
    "seen_at, ',',"                                                                                          \
    "     provisional, ',', follows, ',', octet_length(shown), ',', shown), '')"                             \
    "   FROM (SELECT *, coalesce(name, (SELECT u.name FROM users u WHERE u.id = user_id), '?') AS shown"     \
    "     FROM seats WHERE game_id = games.id OFFSET 0) named)"

/* Gives the start of the next. */
static char *read_seat(Arena *arena, char *text, Seat seats[MAX_SEATS]) {
    enum { SEAT, USER, BOT, RATING, RATING_CHANGE, SEEN_AT, PROVISIONAL, FOLLOWS, NAME_LENGTH, FIELD_COUNT };
    const char *fields[FIELD_COUNT];
    int64_t numbers[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = strsep(&text, ",");
        numbers[i] = strtoll(fields[i], NULL, 10);
    }
    seats[numbers[SEAT] % MAX_SEATS] = (Seat){
        .taken = true,
        .user = numbers[USER],
        .bot = *fields[BOT] ? fields[BOT] : NULL,
        .name = arena_copy(arena, text, (size_t)numbers[NAME_LENGTH]),
        .rating = (int)numbers[RATING],
        .provisional = *fields[PROVISIONAL] == 't',
        .follows = *fields[FOLLOWS] == 't',
        .rating_changed = *fields[RATING_CHANGE] != '\0',
        .rating_change = (int)numbers[RATING_CHANGE],
        .seen_at = numbers[SEEN_AT],
    };
    return text + numbers[NAME_LENGTH];
}

static void read_seats(const Rows *rows, int row, Game *game) {
    if (game->mode == MODE_IMPORTED) {
        game->seats[WHITE] = seatless_player(rows, row, "white", "white_rating");
        game->seats[BLACK] = seatless_player(rows, row, "black", "black_rating");
    }
    for (char *rest = arena_strdup(rows->arena, row_text(rows, row, "seats")); rest && *rest;) {
        rest = read_seat(rows->arena, rest, game->seats);
    }
    int clock_count, moved_count;
    const int64_t *clocks = row_ints(rows, row, "clocks", &clock_count);
    const int64_t *moved_at = row_ints(rows, row, "moved_at", &moved_count);
    for (int seat = 0; seat < MIN(MIN(clock_count, moved_count), MAX_SEATS); seat++) {
        game->seats[seat].clock_ms = clocks[seat];
        game->seats[seat].moved_at = moved_at[seat];
    }
}

static Status read_game(Store *store, const Rows *rows, int row, Game *game) {
    *game = (Game){
        .id = row_int(rows, row, "id"),
        .version = (int)row_int(rows, row, "version"),
        .owner = row_int(rows, row, "owner_id"),
        .owner_seat = (int)row_int(rows, row, "owner_seat"),
        .mode = row_choice(rows, row, "mode", MODE_NAMES, MODE_COUNT),
        .status = row_choice(rows, row, "status", GAME_STATUS_NAMES, GAME_STATUS_COUNT),
        .is_public = row_bool(rows, row, "public"),
        .rated = row_bool(rows, row, "rated"),
        .began_rated = row_bool(rows, row, "began_rated"),
        .set_up = row_bool(rows, row, "set_up"),
        .created_at = row_text(rows, row, "created_at"),
        .played_on = row_text(rows, row, "played_on"),
        .start_fen = row_text(rows, row, "start_fen"),
        .control = {row_choice(rows, row, "clock_kind", CLOCK_KIND_NAMES, CLOCK_KIND_COUNT),
                    (int)row_int(rows, row, "clock_initial"), (int)row_int(rows, row, "clock_increment")},
        .turn_started_at = row_int(rows, row, "turn_started_at"),
        .forbidden = (unsigned)row_int(rows, row, "forbidden"),
        .origin = row_text(rows, row, "origin"),
        .origin_id = row_int(rows, row, "origin_id"),
        .returned_at = row_int(rows, row, "returned_at"),
        .paused = row_bool(rows, row, "paused"),
        .position_version = (int)row_int(rows, row, "position_version"),
        .offer = row_choice(rows, row, "offer", OFFER_NAMES, OFFER_COUNT),
        .offer_version = (int)row_int(rows, row, "offer_version"),
        .offer_by = (int)row_int(rows, row, "offer_by"),
        .offer_agreed = (unsigned)row_int(rows, row, "offer_agreed"),
        .declined = row_choice(rows, row, "declined", OFFER_NAMES, OFFER_COUNT),
        .declined_to = (int)row_int(rows, row, "declined_to"),
        .hint_wanted = !row_is_null(rows, row, "hint"),
        .hint = (Move)row_int(rows, row, "hint"),
        .planned_move = (Move)row_int(rows, row, "planned_move"),
        .planned_at = row_int(rows, row, "planned_at"),
        .bot_failed = row_bool(rows, row, "bot_failed"),
        .rematch = row_int(rows, row, "rematch_id"),
        .room_code = row_text(rows, row, "room_code"),
        .invited = row_int(rows, row, "invited_id"),
        .invited_name = row_text(rows, row, "invited_name"),
        .timer_at = row_int(rows, row, "timer_at"),
        .now = row_int(rows, row, "now"),
    };
    read_outcome(rows, row, game);
    read_seats(rows, row, game);
    return read_moves(store, rows, row, game);
}

#define SELECT_GAMES                                                                                         \
    "SELECT id, owner_id, mode, variant, status, public, rated, played_on,"                                  \
    "   iso_time(nullif(created_at, no_date())) AS created_at,"                                              \
    "   start_fen, moves, ply_clocks, result, ending, scores, white, black, white_rating, black_rating,"     \
    "   clock_kind, clock_initial, clock_increment, version, position_version, clocks, moved_at,"            \
    "   turn_started_at, paused, offer, offer_by, offer_agreed, declined, declined_to, hint, planned_move,"  \
    "   planned_at, bot_failed, began_rated, set_up, rematch_id, room_code, invited_id, timer_at,"           \
    "   forbidden, origin, origin_id,"                                                                       \
    "   offer_version, returned_at, (SELECT name FROM users WHERE id = invited_id) AS invited_name,"         \
    "   coalesce(owner_seat, -1) AS owner_seat, (TABLE site_now) AS now,"                                    \
    " " SEATS " AS seats"

Status games_load(Store *store, GameId id, Game *game) {
    Rows rows;
    TRY(SQL(store, &rows, SELECT_GAMES " FROM games WHERE id = $1", sql_int(id)));
    return rows.count ? read_game(store, &rows, 0, game) : games_not_found(store);
}

Status games_load_short(Store *store, const GameId *ids, int count, Game *games) {
    enum { MAX_SHORT_PLIES = 1000 };
    Rows rows;
    TRY(SQL(store, &rows,
            SELECT_GAMES ", place FROM unnest($1::bigint[]) WITH ORDINALITY wanted (id, place)"
                         " JOIN games USING (id) WHERE ply_count <= $2",
            sql_ints(store->arena, ids, count), sql_int(MAX_SHORT_PLIES)));
    for (int i = 0; i < count; i++) {
        games[i].id = 0;
    }
    for (int row = 0; row < rows.count; row++) {
        TRY(read_game(store, &rows, row, &games[row_int(&rows, row, "place") - 1]));
    }
    return STATUS_OK;
}

Status games_load_all(Store *store, const GameId *ids, int count, Game **games, int *found) {
    Rows rows;
    TRY(SQL(store, &rows,
            SELECT_GAMES " FROM unnest($1::bigint[]) WITH ORDINALITY wanted (id, place)"
                         " JOIN games USING (id) ORDER BY place",
            sql_ints(store->arena, ids, count)));
    *games = ARENA_NEW(store->arena, Game, rows.count);
    for (*found = 0; *found < rows.count; ++*found) {
        TRY(read_game(store, &rows, *found, &(*games)[*found]));
    }
    return STATUS_OK;
}
