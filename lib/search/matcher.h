/* Runs one filter over segments of the index, one after another. No I/O. */
#pragma once

#include "lib/search/segment.h"

enum { MAX_PLAYER_WORDS = 6, MAX_SEARCH_KEYS = 1 + 2 * MAX_PLAYER_WORDS };

/* The last two speak of the subject: the owner of the games, or else the player who is searched for. */
typedef enum {
    WANT_ANY_RESULT,
    WANT_WHITE_WIN = PGN_WHITE_WINS,
    WANT_BLACK_WIN = PGN_BLACK_WINS,
    WANT_DRAW = PGN_DRAW,
    WANT_WIN,
    WANT_LOSS,
    WANTED_RESULT_COUNT,
} WantedResult;

/* A game and a figure that goes with it. */
typedef struct {
    int64_t id;
    double value;
} Note;

/* Zeroes match every game. */
typedef struct {
    const char *player;  /* words of either player's name */
    const char *opening; /* words of its name, an ECO code, the start of one, or a range such as B20-B99 */
    const char *family;  /* exactly */
    PositionHash position;
    Side side; /* the subject's */
    WantedResult result;
    unsigned speeds; /* a bit for each Speed */
    bool dated;
    int64_t from, until; /* seconds; `until` is the first that is left out */

    const Note *notes; /* in order of id; a match is handed its own */
    int note_count;
    bool only_noted;
} Filter;

typedef struct {
    int64_t id;
    Facts facts;      /* with `side` the subject's */
    Move move;        /* played from the filter's position */
    const Note *note; /* or NULL */
} Match;

typedef struct {
    void (*visit)(void *context, const Match *match);
    void *context;
} Visitor;

typedef struct {
    int64_t first_id;   /* a game's id is this plus its slot, */
    const int64_t *ids; /* unless these list them, in rising order */
    Bytes facts;        /* PackedFacts by slot */
    const int64_t *deleted;
    int deleted_count;
    Bytes buckets[MAX_SEARCH_KEYS]; /* for each of the matcher's keys, the bucket that would hold it */
} Segment;

typedef struct {
    Filter filter;
    bool owned; /* whether the games have an owner */
    SearchKey keys[MAX_SEARCH_KEYS];
    int key_count;
    int word_count;
    bool *openings; /* by Facts.opening; NULL when any will do */
    int opening_count;

    uint8_t position_hits[SEGMENT_SLOTS], name_hits[2][SEGMENT_SLOTS];
    bool deleted[SEGMENT_SLOTS];
    Move moves[SEGMENT_SLOTS];
} Matcher;

Matcher *matcher_new(Arena *arena, const Filter *filter, const OpeningBook *book, bool owned);
/* False when the buckets alone show that no game matches; the segment's facts are not read. */
bool matcher_may_match(Matcher *matcher, const Segment *segment);
/* Visits the matches from the last slot to the first. */
void matcher_run(Matcher *matcher, const Segment *segment, Visitor visitor);
