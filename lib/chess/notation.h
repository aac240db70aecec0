/* Moves as text: UCI (castling is e1g1, or king onto rook in Chess960) and SAN. Writers take a legal move and
 * return their buffer. */
#pragma once

#include <stddef.h>

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { UCI_SIZE = 6, SAN_SIZE = 12 };

const char *uci_write(const Position *position, Move move, char uci[UCI_SIZE]);
/* STATUS_MALFORMED (move_malformed) when the text is not a move at all. STATUS_ILLEGAL when it cannot be
 * played: move_no_piece, move_not_yours, move_own_piece (on the target), move_wrong_shape, move_blocked,
 *   move_into_check (the king would be attacked there), move_in_check (a check is not answered), move_pinned,
 *   move_castling_rights, move_castling_blocked, move_castling_check (out of, through or into check),
 *   move_promotion_needed, move_promotion_invalid */
Status uci_parse(const Position *position, const char *text, Move *move, Error *error);

const char *san_write(const Position *position, Move move, char san[SAN_SIZE]);
/* Reads a move as people type it: also "nf3", "0-0", "Ng1-f3", "g1f3", "e8Q", "e8(Q)", "exd6ep", with or
 * without check marks. Fails as uci_parse does, or with move_ambiguous, or move_unreachable (no such piece
 * can go there). */
Status san_parse(const Position *position, const char *text, Move *move, Error *error);

/* Reads the squares and promotion of UCI text without looking at any position. Fails with move_malformed. */
Status uci_split(const char *text, Move *move, Error *error);
/* "knight", for messages. */
const char *role_name(Role role);

/* The letters that a text uses for the pieces. */
typedef struct {
    uint8_t roles[128]; /* the Role of each ASCII letter; one that is also a file is read both ways */
} SanAlphabet;

extern const SanAlphabet SAN_ENGLISH, SAN_ENGLISH_ANY_CASE;

/* san_parse for `length` bytes in one alphabet. */
Status san_read(const Position *position, const SanAlphabet *alphabet, const char *text, size_t length,
                Move *move, Error *error);
