/* A game's review: what the engine found (findings), and what that makes of each move. docs/review.md gives
 * the rules. Everything here is a pure function of the game and the findings, and allocates from the arena
 * given. */
#pragma once

#include "lib/base/arena.h"
#include "lib/base/json.h"
#include "lib/chess/variant.h"
#include "lib/pgn/opening_book.h"

enum { MAX_FINDING_PLIES = 24, MAX_PEER_MOVES = 10 };

typedef enum { EFFORT_QUICK, EFFORT_STANDARD, EFFORT_DEEP, EFFORT_COUNT } Effort;
typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDGAME, PHASE_COUNT } Phase;

typedef enum {
    LABEL_BRILLIANT,
    LABEL_ONLY_MOVE,
    LABEL_BEST,
    LABEL_PRECISE,
    LABEL_SOUND,
    LABEL_BOOK,
    LABEL_FORCED,
    LABEL_INACCURACY,
    LABEL_MISTAKE,
    LABEL_BLUNDER,
    LABEL_COUNT,
} Label;

extern const char *const EFFORT_NAMES[EFFORT_COUNT];
extern const char *const PHASE_NAMES[PHASE_COUNT];
extern const char *const LABEL_NAMES[LABEL_COUNT];

/* Position `ply` stands before move `ply`; position `ply_count` is the last. */
typedef struct {
    const Position *positions;
    const Move *moves;
    int ply_count;
    const OpeningBook *book; /* may be NULL */
    /* For each position: it lies in a run of quiet moves that went on past fifty, so nobody was claiming that
     * draw. Its halfmove clock is 0, and the engine is given it with no history. */
    const bool *played_on;
    Ending ending;  /* what the rules make of the last position, which is then not searched */
    int ratings[2]; /* the players'; 0 where none is known */
} ReviewGame;

/* What a search is asked. The first three say which moves it may choose from, and decide the scores. The rest
 * only explain; see lessons.h. */
typedef enum {
    SCOPE_ALL,
    SCOPE_OTHERS, /* all but the one played: the second line */
    SCOPE_QUIET,  /* the others that offer no material */
    SCOPE_THREAT, /* what the opponent would do if the player passed */
    SCOPE_AIM,    /* what the player would do if the opponent passed after the best move */
    SCOPE_SEQUEL, /* how play goes on after the best move, where a search ended on a stump of a line */
    SCOPE_PEERS,  /* what people of the player's rating choose */
    SCOPE_COUNT,
} Scope;

/* One search to make. */
typedef struct {
    int ply;
    Scope scope;
    int nodes;
    Move best; /* for the scopes that only explain */
} Probe;

enum { NO_WORTH = INT32_MIN + 1 };

/* What one search found, for the side to move. */
typedef struct {
    Probe probe;
    int nodes; /* really searched; 0 when another game's search was reused */
    Centipawns centipawns;
    int mate;   /* moves until mate, negative when being mated, else 0 */
    int unrest; /* how far the win chance moved over the last depths, in hundredths of a point */
    int length;
    Move line[MAX_FINDING_PLIES];
    /* For SCOPE_PEERS, `line` lists moves to choose from, and these say more of each. */
    int shares[MAX_PEER_MOVES];        /* in ten-thousandths of the players */
    Centipawns worths[MAX_PEER_MOVES]; /* after a short search; NO_WORTH where there was none */
} Finding;

typedef struct {
    Finding *items;
    int count, capacity;
} Findings;

/* From White's side. */
typedef struct {
    Centipawns centipawns; /* 0 when there is a mate */
    bool is_mate;
    int mate;   /* moves until mate, negative when Black gives it, 0 when it stands on the board */
    double win; /* White's chance, 0-100 */
} Evaluation;

/* What players of the mover's rating do in the position, as shares from 0 to 1. */
typedef struct {
    bool known;
    double find; /* play the best move, or one about as good */
    double play; /* play the move of the game */
} Peers;

typedef struct {
    Label label;
    Phase phase;
    double loss;
    bool missed_chance;
    const Finding *best;                   /* from the position before the move */
    const Finding *reply;                  /* from the position after it; NULL when the rules score that */
    const Finding *second;                 /* the best of the other moves, where it was asked for */
    const Finding *best_line, *reply_line; /* `best` and `reply`, or their sequels */
    const Finding *threat, *aim;           /* of an error, where they were asked for */
    Peers peers;
    bool rare; /* a good move, where few peers find one */
} MoveVerdict;

/* Negative for a player who made no move. */
typedef struct {
    double by_color[2];
} Accuracy;

typedef struct Review {
    const ReviewGame *game;
    Evaluation *evaluations; /* one for each position */
    MoveVerdict *verdicts;   /* one for each move */
    Accuracy accuracy;
    Accuracy phase_accuracy[PHASE_COUNT];
    int64_t nodes;
} Review;

/* The moves must be legal, and last as long as the result. */
ReviewGame review_game(Arena *arena, const Position *start, const Move *moves, int ply_count,
                       const OpeningBook *book);
/* The positions before this one are searched. */
static inline int review_searched_positions(const ReviewGame *game) {
    return game->ply_count + (game->ending == ENDING_NONE);
}
/* The findings must include the whole first sweep, and last as long as the result. Their order does not
 * matter. */
Review review_judge(Arena *arena, const ReviewGame *game, const Findings *findings);
/* Sets its accuracies from its evaluations and phases. */
void review_measure_accuracy(Arena *arena, Review *review);
/* The API's Review, reasons included. */
json_t *review_json(const Review *review, Effort effort, const char *engine);

/* From an engine's score, which is for the side to move. */
Evaluation evaluation_of_score(Color mover, Centipawns centipawns, int mate);
/* The API's Evaluation. */
json_t *evaluation_json(Evaluation evaluation);
/* Of the position alone. Within a game, a phase once begun never gives way to an earlier one. */
Phase position_phase(const Position *position);
