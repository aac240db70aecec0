#include "features/games/moves_store.h"

#include "features/games/rated_games_store.h"
#include "features/games/turns.h"
#include "platform/db/sql.h"

/* The clock of a timed game's move is appended, so those of the earlier moves must all be there. */
bool moves_is_plain(const Game *before, const Game *after) {
    bool timed = before->control.kind != CLOCK_NONE;
    return after->replay.ply_count == before->replay.ply_count + 1 && after->status == before->status &&
           after->offer == before->offer && after->declined == before->declined && !before->hint_wanted &&
           !before->planned_move && !before->planned_at && !before->bot_failed &&
           (before->replay.ply_count == 0 || timed == (before->ply_clocks != NULL));
}

/* In the order of the statement's parameters. */
typedef enum {
    ID,
    VERSION,
    TIMER_AT,
    NEXT_TIMER_AT,
    SEAT,
    CLOCK,
    MOVED_AT,
    TURN_STARTED_AT,
    RETURNED_AT,
    WHITE_SQUARES,
    BLACK_SQUARES,
    FIGURE_COUNT
} Figure;

static void describe_move(const Game *game, int64_t *const figures[FIGURE_COUNT], int index) {
    int seat = game_mover_of(game, game->replay.ply_count - 1);
    Outline outline = outline_of(&game->replay.current);
    figures[ID][index] = game->id;
    figures[VERSION][index] = game->version;
    figures[TIMER_AT][index] = game->timer_at;
    figures[NEXT_TIMER_AT][index] = game->next_timer_at;
    figures[SEAT][index] = seat;
    figures[CLOCK][index] = game->seats[seat].clock_ms;
    figures[MOVED_AT][index] = game->seats[seat].moved_at;
    figures[TURN_STARTED_AT][index] = game->turn_started_at;
    figures[RETURNED_AT][index] = game->returned_at;
    figures[WHITE_SQUARES][index] = (int64_t)outline.by_color[WHITE];
    figures[BLACK_SQUARES][index] = (int64_t)outline.by_color[BLACK];
}

Status moves_save(Store *store, Game *const *games, int count, bool *saved) {
    static const char SAVE[] =
        "UPDATE games g SET version = g.version + 1, position_version = g.version + 1,"
        "   moves = moves || substr($12::bytea, 2 * place::integer - 1, 2), ply_count = ply_count + 1,"
        "   ply_clocks = CASE WHEN clock_kind IS NOT NULL THEN ply_clocks || m.clock END,"
        "   clocks[m.seat + 1] = m.clock, moved_at[m.seat + 1] = m.moved_at,"
        "   turn_started_at = m.turn_started_at, timer_at = nullif(m.next_timer_at, 0),"
        "   returned_at = greatest(g.returned_at, nullif(m.returned_at, 0)),"
        "   outline = CASE WHEN mode = 'online' AND rated THEN ARRAY[white_squares, black_squares] END"
        " FROM unnest($1::bigint[], $2::integer[], $3::bigint[], $4::bigint[], $5::integer[], $6::integer[],"
        "     $7::bigint[], $8::bigint[], $9::bigint[], $10::bigint[], $11::bigint[]) WITH ORDINALITY"
        "   m (id, version, timer_at, next_timer_at, seat, clock, moved_at, turn_started_at, returned_at,"
        "     white_squares, black_squares, place),"
        "   LATERAL (SELECT id FROM games WHERE id = m.id AND version = m.version"
        "     AND coalesce(timer_at, 0) = m.timer_at FOR NO KEY UPDATE SKIP LOCKED) held"
        " WHERE g.id = held.id RETURNING place";
    int64_t *figures[FIGURE_COUNT];
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        figures[figure] = ARENA_NEW(store->arena, int64_t, count);
    }
    Move *moves = ARENA_NEW(store->arena, Move, count);
    for (int i = 0; i < count; i++) {
        describe_move(games[i], figures, i);
        moves[i] = games[i]->replay.moves[games[i]->replay.ply_count - 1];
        saved[i] = false;
    }
    SqlValue values[FIGURE_COUNT + 1];
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        values[figure] = sql_ints(store->arena, figures[figure], count);
    }
    values[FIGURE_COUNT] = sql_bytes(moves_pack(store->arena, moves, count), (size_t)count * sizeof(Move));
    Rows rows;
    TRY(sql_prepared(store, &rows, SAVE, values, FIGURE_COUNT + 1));
    for (int row = 0; row < rows.count; row++) {
        int64_t index = row_int(&rows, row, "place") - 1;
        saved[index] = true;
        games[index]->version++;
        games[index]->timer_at = games[index]->next_timer_at;
    }
    return STATUS_OK;
}
