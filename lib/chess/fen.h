/* FEN, with X-FEN and Shredder castling letters. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { FEN_SIZE = 100 };

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* Accepts only a position that an engine can search safely. Castling rights and an en passant square that
 * cannot be used are dropped; anything else wrong is STATUS_ILLEGAL, with one of these codes: fen_fields,
 * fen_board, fen_turn, fen_castling, fen_en_passant, fen_counter: that part is badly written fen_no_king,
 * fen_extra_king, fen_pawn_rank, fen_too_many_pieces, fen_opponent_in_check, fen_impossible_check The two
 * counters may be left out. */
Status fen_parse(const char *text, bool chess960, Position *position, Error *error);
/* Returns `fen`. */
const char *fen_write(const Position *position, char fen[FEN_SIZE]);
