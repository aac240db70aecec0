/* Moves as text: UCI (castling is e1g1, or king onto rook in Chess960) and SAN. Writers take a legal move and
 * return their buffer. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { UCI_SIZE = 6, SAN_SIZE = 12 };

const char *uci_write(const Position *position, Move move, char uci[UCI_SIZE]);
/* STATUS_MALFORMED when the text is not a move at all. STATUS_ILLEGAL when it cannot be played, with a code that
 * begins "move_" and says why. */
Status uci_parse(const Position *position, const char *text, Move *move, Error *error);

const char *san_write(const Position *position, Move move, char san[SAN_SIZE]);
Status san_parse(const Position *position, const char *text, Move *move, Error *error);
