/* The course of a game, in memory: starting, moving, ending, and what falls due when nobody acts. No I/O. A
 * person's move, a bot's move and a flag fall all come through here, by way of game_change. */
#pragma once

#include "features/games/games_store.h"

/* As a bot's `planned_move`, which is stored. It goes from h8 to h8, as no move does. */
enum { PLANNED_RESIGNATION = 0xfff };

static inline int game_turn(const Game *game) {
    return game->replay.current.turn;
}

static inline int game_seat_count(const Game *game) {
    return game->replay.variant->seat_count;
}

static inline int game_mover_of(const Game *game, int ply) {
    return (game->replay.start.turn + ply) % game_seat_count(game);
}

/* Online, a move that was taken back counts too. */
bool game_everyone_moved(const Game *game);
bool game_clock_runs(const Game *game);
/* What the seat has left at game->now. */
Millis game_clock_left(const Game *game, int seat);
/* When an online game is aborted unless the seat to move makes its first move; 0 when that does not apply. */
SiteTime game_abort_time(const Game *game);
/* Whether the engine is to be asked for a bot's move. */
bool game_awaits_bot(const Game *game);
/* Whether the engine has failed the bot, or must keep quiet, and is not to be asked until `planned_at`. */
bool game_bot_stalled(const Game *game);
/* Whether the seat's player has lately moved or sent a heartbeat. */
bool game_is_present(const Game *game, int seat);
/* What is left of the time for which the seat's player may stay away. It runs only while someone waits. */
Millis game_grace_left(const Game *game, int seat);
/* Call when a player shows up, before noting that they did. True when it sets `returned_at`. */
bool game_note_return(Game *game);

void game_begin(Game *game);
/* Plays a legal move for the seat to move, unless its time ran out first. `think_ms` is negative when
 * unknown. */
void game_play(Game *game, Move move, Millis think_ms);
/* Goes back to the position after `ply_count` moves, with the clocks as they stood. */
void game_rewind(Game *game, int ply_count);
void game_set_paused(Game *game, bool paused);
void game_finish(Game *game, Outcome outcome);
void game_finish_drawn(Game *game, Ending ending);
void game_abort(Game *game);
/* Ends a challenge that was turned down. */
void game_decline(Game *game);

/* When something happens unless a player acts first; 0 for never. */
SiteTime game_deadline(const Game *game);
/* Makes it happen. The deadline must have passed. */
void game_meet_deadline(Game *game);
