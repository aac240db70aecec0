/* FEN, with X-FEN and Shredder castling letters. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { FEN_SIZE = 100 };

/* Accepts only a position that an engine can search safely. Castling rights and an en passant square that cannot
 * be used are dropped; anything else wrong is STATUS_ILLEGAL, with a code of its own that begins "fen_". */
Status fen_parse(const char *text, bool chess960, Position *position, Error *error);
/* Returns `fen`. */
const char *fen_write(const Position *position, char fen[FEN_SIZE]);
