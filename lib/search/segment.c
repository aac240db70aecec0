#include "lib/search/segment.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"

typedef struct {
    SearchKey key;
    Move move;
    uint16_t slot;
} Posting;

/* A bucket is a series of these in order of key, each followed by `count` slots of two bytes. */
typedef struct __attribute__((packed)) {
    SearchKey key;
    Move move;
    uint16_t count;
} RunHead;

static void post(SegmentBuilder *builder, Posting posting) {
    bool wanted = builder->only_keys == NULL;
    for (int i = 0; i < builder->only_key_count && !wanted; i++) {
        wanted = builder->only_keys[i] == posting.key;
    }
    if (wanted) {
        text_append(&builder->postings, &posting, sizeof posting);
    }
}

/* Gives the hash of the start and of the position after each move, and returns their number. */
static int replay_hashes(const IndexedGame *game, PositionHash hashes[OPENING_MAX_PLIES + 1]) {
    if (game->variant == NULL || !game->variant->uci_engine) {
        return 0;
    }
    Position position = position_start();
    if (game->start_fen != NULL) {
        VariantState start;
        Error error;
        if (game->variant->parse_fen(game->start_fen, &start, &error) != STATUS_OK) {
            return 0;
        }
        position = start.boards[0];
    }
    hashes[0] = position.hash;
    for (int ply = 0; ply < game->ply_count; ply++) {
        position_play(&position, game->moves[ply]);
        hashes[ply + 1] = position.hash;
    }
    return game->ply_count + 1;
}

static bool is_repeated(const uint64_t *keys, int index) {
    for (int i = 0; i < index; i++) {
        if (keys[i] == keys[index]) {
            return true;
        }
    }
    return false;
}

void segment_add(SegmentBuilder *builder, int slot, const IndexedGame *game) {
    PositionHash hashes[OPENING_MAX_PLIES + 1];
    int count = replay_hashes(game, hashes);
    for (int ply = 0; ply < MIN(count, INDEXED_PLIES + 1); ply++) {
        if (!is_repeated(hashes, ply)) {
            post(builder, (Posting){hashes[ply], ply < game->ply_count ? game->moves[ply] : NO_MOVE, slot});
        }
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        WordKeys words;
        words_of_name(game->names[color], &words);
        for (int i = 0; i < words.count; i++) {
            if (!is_repeated(words.keys, i)) {
                post(builder, (Posting){word_key_for(words.keys[i], color), NO_MOVE, slot});
            }
        }
    }
    const Opening *opening = opening_book_classify(builder->book, hashes, count);
    Facts facts = game->facts;
    facts.opening = opening ? opening->index + 1 : 0;
    builder->facts[slot] = facts_pack(facts);
    builder->slot_count = slot + 1;
    builder->newest = builder->game_count++ == 0 ? facts.played_at : MAX(builder->newest, facts.played_at);
}

static int compare_postings(const void *left, const void *right) {
    const Posting *a = left, *b = right;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : a->move - b->move;
}

void segment_finish(SegmentBuilder *builder) {
    Posting *postings = (Posting *)(void *)builder->postings.bytes;
    size_t count = builder->postings.length / sizeof(Posting);
    if (count > 0) {
        qsort(postings, count, sizeof(Posting), compare_postings);
    }
    size_t at = 0;
    for (int bucket = 0; bucket < SEGMENT_BUCKETS; bucket++) {
        while (at < count && bucket_of(postings[at].key) == bucket) {
            RunHead head = {postings[at].key, postings[at].move, 1};
            while (at + head.count < count &&
                   compare_postings(&postings[at], &postings[at + head.count]) == 0) {
                head.count++;
            }
            text_append(&builder->buckets, &head, sizeof head);
            for (size_t end = at + head.count; at < end; at++) {
                text_append(&builder->buckets, &postings[at].slot, sizeof(uint16_t));
            }
        }
        builder->bucket_starts[bucket + 1] = builder->buckets.length;
    }
}

Bytes segment_bucket(const SegmentBuilder *builder, int bucket) {
    size_t start = builder->bucket_starts[bucket];
    return (Bytes){(const uint8_t *)text_string(&builder->buckets) + start,
                   builder->bucket_starts[bucket + 1] - start};
}

void segment_builder_free(SegmentBuilder *builder) {
    text_free(&builder->postings);
    text_free(&builder->buckets);
}

int bucket_find(Bytes bucket, SearchKey key, uint8_t hits[SEGMENT_SLOTS], Move moves[SEGMENT_SLOTS]) {
    int found = 0;
    RunHead head;
    for (size_t at = 0; at + sizeof head <= bucket.length;
         at += sizeof head + head.count * sizeof(uint16_t)) {
        memcpy(&head, bucket.bytes + at, sizeof head);
        if (head.key > key || at + sizeof head + head.count * sizeof(uint16_t) > bucket.length) {
            break;
        }
        for (size_t i = 0; head.key == key && i < head.count; i++) {
            uint16_t slot;
            memcpy(&slot, bucket.bytes + at + sizeof head + i * sizeof slot, sizeof slot);
            slot %= SEGMENT_SLOTS;
            hits[slot]++;
            found++;
            if (moves != NULL) {
                moves[slot] = head.move;
            }
        }
    }
    return found;
}
