/* Judges a pupil's moves in a step of the course that is played on a real position. */
#pragma once

#include "lib/chess/replay.h"
#include "lib/learn/syllabus.h"

/* Why a move is not the one. */
typedef enum {
    SLIP_NONE,
    SLIP_OTHER,
    SLIP_NO_CHECK,
    SLIP_ESCAPES, /* check, where mate was asked for */
    SLIP_STALEMATE,
    SLIP_CAN_MOVE, /* where stalemate was asked for */
    SLIP_MATE,     /* likewise */
    SLIP_TAKEN,
    SLIP_WRONG_PIECE, /* in a tour, as is the next */
    SLIP_STUCK,
    SLIP_COUNT,
} Slip;

/* NULL for SLIP_NONE. */
extern const char *const SLIP_NAMES[SLIP_COUNT];

typedef struct {
    Replay line; /* from before the lead, with Black's answers; after a slip, the answer that shows it */
    bool solved;
    Slip slip;
    Move hint; /* while it is neither */
} StepTry;

/* `moves` are the pupil's, in UCI. Any after a slip or the solution are ignored. Fails as uci_parse does. */
Status step_try(Arena *arena, const Step *step, const char *const *moves, int count, StepTry *tried,
                Error *error);
