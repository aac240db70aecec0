/* Why a move was an error, an only move or brilliant. Each reason carries the legal line that shows it, and
 * claims nothing that replaying this line does not confirm. Nothing here searches with an engine, and only
 * reasons_json allocates. */
#pragma once

#include "lib/base/json.h"
#include "lib/chess/position.h"

enum { MAX_REASONS = 3, MAX_REASON_PLIES = 25, MAX_REASON_SQUARES = 6 };

/* An engine's line, scored for the side that plays its first move. Its moves must be legal. */
typedef struct {
    const Move *moves;
    int length;            /* 0 when there is no such line */
    Centipawns centipawns; /* ignored when there is a mate */
    int mate;              /* moves until mate, negative when being mated, else 0 */
} ScoredLine;

typedef enum {
    EXPLAIN_ERROR, /* an inaccuracy, mistake or blunder */
    EXPLAIN_ONLY_MOVE,
    EXPLAIN_BRILLIANT,
} Explain;

typedef struct {
    const Position *position; /* before the move */
    Move move;
    Explain explain;
    ScoredLine best;  /* from `position` */
    ScoredLine reply; /* from the position after the move; empty when the move ends the game */
    ScoredLine
        second; /* the second best from `position`; may be empty, but an only move is better told with it */
    ScoredLine threat; /* the opponent's, had the player passed; may be empty */
    ScoredLine aim;    /* the player's, had the opponent passed after the best move; may be empty */
    Move previous;     /* the opponent's last move, or NO_MOVE */
    Role previous_took;
} ReasonQuestion;

/* Whose line it is. */
typedef enum {
    STANCE_ALLOWS, /* the move played, then the opponent's punishment */
    STANCE_MISSES, /* what the player could have played instead */
    STANCE_FINDS,  /* the move played, and what it achieves */
    STANCE_AVOIDS, /* the next best move, then the opponent's punishment */
    STANCE_COUNT,
} Stance;

typedef enum {
    CLAIM_MATE,
    CLAIM_BACK_RANK_MATE,
    CLAIM_FORK,
    CLAIM_PIN,
    CLAIM_SKEWER,
    CLAIM_DISCOVERED_ATTACK,
    CLAIM_TRAP,
    CLAIM_OVERLOAD,    /* a defender is drawn away by a recapture */
    CLAIM_REMOVAL,     /* a defender is taken or driven off */
    CLAIM_MATE_THREAT, /* stopping mate costs material */
    CLAIM_PROMOTION,
    CLAIM_RECAPTURE,
    CLAIM_FREE_PIECE, /* a piece is taken for nothing */
    CLAIM_EXCHANGE,   /* captures on one square end in a gain */
    CLAIM_MATERIAL,   /* the line wins material by no named device */
    CLAIM_STALEMATE,
    CLAIM_SACRIFICE,
    /* What a line achieves without winning material; see causes.h. */
    CLAIM_ATTACK,
    CLAIM_OPEN_KING,
    CLAIM_STUCK_KING,
    CLAIM_CASTLING,
    CLAIM_TEMPO,
    CLAIM_DEVELOPMENT,
    CLAIM_BREAK,
    CLAIM_CENTRE,
    CLAIM_OUTPOST,
    CLAIM_WEAK_PAWN,
    CLAIM_FILE,
    CLAIM_SEVENTH,
    CLAIM_SHUT_IN,
    CLAIM_BIND,
    CLAIM_ACTIVITY,
    CLAIM_INITIATIVE, /* a threat, which a search after a pass confirms */
    CLAIM_PREVENTION, /* the reply to the error could not have been played */
    CLAIM_ORDER,      /* the move played is right one turn later */
    CLAIM_TRADE,
    CLAIM_PASSED_PAWN,
    CLAIM_OPPOSITION,
    CLAIM_ACTIVE_KING,
    CLAIM_PERPETUAL,
    CLAIM_DRAW,
    CLAIM_LINE, /* no motif: just the engine's line */
    CLAIM_COUNT,
} Claim;

/* How the move played made its punishment possible. */
typedef enum {
    SLIP_NONE,
    SLIP_THREAT,   /* it was threatened already, as a search after a pass confirms */
    SLIP_DEFENDER, /* the piece that moved was guarding the square */
    SLIP_OPENED,   /* the piece that moved was in the way */
    SLIP_COUNT,
} Slip;

/* What the better move does, where it has no reason of its own. */
typedef enum {
    PURPOSE_NONE,
    PURPOSE_ESCAPES,
    PURPOSE_DEFENDS,
    PURPOSE_CAPTURES,
    PURPOSE_PREVENTS,
    PURPOSE_THREATENS,
    PURPOSE_CASTLES,
    PURPOSE_DEVELOPS,
    PURPOSE_TRADES,
    PURPOSE_ATTACKS,
    PURPOSE_COUNT,
} Purpose;

/* Pieces by role. */
typedef struct {
    int count[KING];
} Men;

typedef struct {
    Stance stance;
    Claim claim;
    Move line[MAX_REASON_PLIES]; /* from the position before the move */
    int length;
    int at; /* the index of the move in `line` that makes the claim true */
    Square
        squares[MAX_REASON_SQUARES]; /* features/reviews/api_reasons.yaml gives their order for each code */
    Role roles[MAX_REASON_SQUARES];  /* of the piece that each square stands for */
    int square_count;
    int mate_in;    /* in moves; 0 unless the claim is a mate */
    int material;   /* in pawns, what the line wins; else 0 */
    Men won, given; /* the same as pieces, with even trades left out */
    int since; /* 1 when the move played took something that the better move wins too, and that is not counted
                */
    const char *detail; /* which form the claim takes, where it has several */
    Slip slip;
    Purpose purpose;
    Move other; /* a move outside the line: the mate or win that is threatened, or the reply that is prevented
                 */
    bool again; /* the player's last move had this reason too */
} Reason;

typedef struct {
    Reason reasons[MAX_REASONS]; /* the most telling first */
    int count;                   /* at least 1 */
} Reasons;

void reasons_find(const ReasonQuestion *question, Reasons *reasons);

/* Marks the reasons that repeat those of the same player's previous move. */
void reasons_mark_repeats(Reasons *reasons, const Reasons *previous);
/* The move played and the opponent's best answer, until play is quiet. */
Reason reasons_refutation(const ReasonQuestion *question);

/* The API's Moves: `line` and `san`. */
json_t *reason_line_json(const Position *start, const Reason *reason);
/* An array of the API's Reason, in the thread's JSON arena. `position` is the one before the move. */
json_t *reasons_json(const Position *position, const Reasons *reasons);
