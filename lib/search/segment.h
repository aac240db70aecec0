/* The search index of up to SEGMENT_SLOTS games: the Facts of each, and for each key (a position, or the
 * beginning of a name) the slots of the games that have it. Keys are spread over buckets, so a search reads
 * one small bucket for each of its keys, and eight bytes for each game. No I/O; numbers are in the machine's
 * byte order. */
#pragma once

#include <stddef.h>

#include "lib/base/text.h"
#include "lib/chess/variant.h"
#include "lib/pgn/opening_book.h"
#include "lib/search/facts.h"
#include "lib/search/words.h"

enum { SEGMENT_SLOTS = 16384, BUCKET_BITS = 9, SEGMENT_BUCKETS = 1 << BUCKET_BITS };
/* A game's positions are indexed up to the one after this many plies. */
enum { INDEXED_PLIES = 30 };

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Bytes;

/* A game as the index reads it. */
typedef struct {
    int64_t id;
    Facts facts; /* `opening` is found from the moves */
    const char *names[2];
    const Variant *variant;
    const char *start_fen;
    Move moves[OPENING_MAX_PLIES];
    int ply_count; /* of those */
} IndexedGame;

/* Start from zeroes, with `book` set; free with segment_builder_free. */
typedef struct {
    const OpeningBook *book;
    const SearchKey *only_keys; /* when set, other keys are left out: the segment serves one search */
    int only_key_count;

    PackedFacts facts[SEGMENT_SLOTS];
    int slot_count, game_count;
    int64_t newest;
    Text postings;
    /* Set by segment_finish: the buckets end to end, and where each begins. */
    Text buckets;
    size_t bucket_starts[SEGMENT_BUCKETS + 1];
} SegmentBuilder;

/* Slots must rise from one game to the next. */
void segment_add(SegmentBuilder *builder, int slot, const IndexedGame *game);
void segment_finish(SegmentBuilder *builder);
Bytes segment_bucket(const SegmentBuilder *builder, int bucket);
void segment_builder_free(SegmentBuilder *builder);

static inline int bucket_of(SearchKey key) {
    return (int)(key >> (64 - BUCKET_BITS));
}

/* Adds 1 to `hits[slot]` for each game that has the key, and returns their number. For a position,
 * `moves[slot]`, unless `moves` is NULL, becomes the move that the game first played from it, or NO_MOVE. */
int bucket_find(Bytes bucket, SearchKey key, uint8_t hits[SEGMENT_SLOTS], Move moves[SEGMENT_SLOTS]);
