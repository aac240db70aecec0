#include "lib/search/matcher.h"

#include "lib/base/macros.h"

static void add_key(Matcher *matcher, Term term, SearchKey key) {
    matcher->terms[matcher->key_count] = term;
    matcher->keys[matcher->key_count++] = key;
    matcher->needed[term]++;
}

static void add_words(Matcher *matcher, Term term, const WordKeys *words) {
    for (int i = 0; i < MIN(words->count, MAX_FIELD_WORDS); i++) {
        add_key(matcher, term, words->keys[i]);
    }
}

static void add_text(Matcher *matcher, Term term, Field field, const char *text) {
    WordKeys words = words_of_query(field, text);
    add_words(matcher, term, &words);
    matcher->hopeless |= text != NULL && words.count == 0;
}

/* A game is found by the name that the book gives it, by a line that it reached, or by its own tag. */
static void add_opening(Matcher *matcher, Arena *arena, const OpeningBook *book) {
    OpeningQuery query = opening_query(matcher->filter.opening);
    matcher->named = ARENA_NEW(arena, bool, matcher->opening_count);
    FoundOpenings found = opening_query_run(arena, &query, book);
    for (int i = 0; i < found.count; i++) {
        if (i < found.in_book) {
            matcher->named[found.openings[i]->index + 1] = true;
        } else {
            add_key(matcher, TERM_LINE, found.openings[i]->position);
        }
    }
    if (query.family != 0) {
        add_key(matcher, TERM_FAMILY, query.family);
    }
    add_words(matcher, TERM_FAMILY_WORDS, &query.family_words);
    add_words(matcher, TERM_OTHER_WORDS, &query.other_words);
}

static void add_family(Matcher *matcher, Arena *arena, const OpeningBook *book) {
    matcher->in_family = ARENA_NEW(arena, bool, matcher->opening_count);
    for (int i = 1; i < matcher->opening_count; i++) {
        matcher->in_family[i] = string_equal(matcher->filter.family, opening_book_at(book, i - 1)->family);
    }
}

Matcher *matcher_new(Arena *arena, const Filter *filter, const OpeningBook *book, bool owned) {
    Matcher *matcher = ARENA_NEW(arena, Matcher, 1);
    matcher->filter = *filter;
    matcher->owned = owned;
    matcher->arena = arena;
    matcher->opening_count = opening_book_count(book) + 1;
    for (int white = 0; filter->material != NULL && white < 2; white++) { /* the index of a key is `white` */
        add_key(matcher, TERM_MATERIAL,
                material_key(filter->material->armies[white], filter->material->armies[!white]));
    }
    add_text(matcher, TERM_WHITE, FIELD_WHITE, filter->player);
    add_text(matcher, TERM_BLACK, FIELD_BLACK, filter->player);
    add_text(matcher, TERM_REQUIRED, FIELD_EVENT, filter->event);
    if (filter->round != NULL) {
        WordKeys parts = words_of_round(filter->round);
        add_key(matcher, TERM_REQUIRED, parts.count ? parts.keys[parts.count - 1] : 0);
    }
    if (filter->batch != 0) {
        add_key(matcher, TERM_REQUIRED, key_of_number(FIELD_BATCH, (uint64_t)filter->batch));
    }
    if (filter->position != 0) {
        add_key(matcher, TERM_POSITION, filter->position);
    }
    if (filter->opening != NULL) {
        add_opening(matcher, arena, book);
    }
    if (filter->family != NULL) {
        add_family(matcher, arena, book);
    }
    return matcher;
}

static void read_moves(Matcher *matcher, Bytes bucket, SearchKey key) {
    Run run;
    size_t count = 0;
    for (Bytes rest = bucket; bucket_next_run(&rest, key, &run);) {
        count += (size_t)run.count;
    }
    if (count > matcher->played_capacity) {
        matcher->played_capacity = 2 * count;
        matcher->played = ARENA_NEW(matcher->arena, PlayedMove, matcher->played_capacity);
    }
    PlayedMove *played = matcher->played;
    uint8_t *hits = matcher->hits[TERM_POSITION];
    while (bucket_next_run(&bucket, key, &run)) {
        const Run slots = run; /* a copy, as in read_hits */
        for (int i = 0; i < slots.count; i++) {
            int slot = run_slot(&slots, i);
            *played = (PlayedMove){slots.detail, hits[slot] ? matcher->moves[slot] : NULL};
            matcher->moves[slot] = played++;
            hits[slot] = 1;
        }
    }
}

static void read_hits(Matcher *matcher, Bytes bucket, int index) {
    Term term = matcher->terms[index];
    uint8_t *hits = matcher->hits[term];
    for (Run run; bucket_next_run(&bucket, matcher->keys[index], &run);) {
        if (term == TERM_MATERIAL && !material_has_pawns(matcher->filter.material, index, run.detail)) {
            continue;
        }
        /* Copies, which the compiler knows that no write to `hits` changes. */
        const Run slots = run;
        const uint8_t kept = term == TERM_MATERIAL || term == TERM_LINE ? 0 : UINT8_MAX;
        const uint8_t added = kept ? 1 : (uint8_t)matcher->needed[term];
        for (int i = 0; i < slots.count; i++) {
            uint8_t *count = &hits[run_slot(&slots, i)];
            *count = (uint8_t)((*count & kept) + added);
        }
    }
}

static inline bool meets(const Matcher *matcher, Term term, int slot) {
    return matcher->hits[term][slot] == matcher->needed[term];
}

bool matcher_read_buckets(Matcher *matcher, const Segment *segment) {
    for (Term term = 0; term < TERM_COUNT; term++) {
        memset(matcher->hits[term], 0, matcher->needed[term] ? sizeof matcher->hits[term] : 0);
    }
    for (int i = 0; i < matcher->key_count; i++) {
        if (matcher->terms[i] == TERM_POSITION) {
            read_moves(matcher, segment->buckets[i], matcher->keys[i]);
        } else {
            read_hits(matcher, segment->buckets[i], i);
        }
    }
    uint8_t needed[TERM_COUNT], any = 0;
    for (Term term = 0; term < TERM_COUNT; term++) {
        needed[term] = (uint8_t)matcher->needed[term];
    }
#define MEETS(term) (matcher->hits[term][slot] == needed[term])
    for (int slot = 0; slot < SEGMENT_SLOTS; slot++) { /* of a fixed length, so that it is vectorised */
        matcher->passes[slot] = (MEETS(TERM_WHITE) | MEETS(TERM_BLACK)) & MEETS(TERM_REQUIRED) &
                                MEETS(TERM_MATERIAL) & MEETS(TERM_POSITION);
        any |= matcher->passes[slot];
    }
#undef MEETS
    return any && !matcher->hopeless;
}

/* Marks the games that a line or their own tag shows to be of the opening, whatever the book calls them. */
static void find_unnamed(const Matcher *matcher, uint8_t *restrict found) {
    uint8_t family = (uint8_t)matcher->needed[TERM_FAMILY],
            others = (uint8_t)matcher->needed[TERM_OTHER_WORDS];
    uint8_t family_words = (uint8_t)matcher->needed[TERM_FAMILY_WORDS];
    const uint8_t(*hits)[SEGMENT_SLOTS] = matcher->hits;
    for (int slot = 0; slot < SEGMENT_SLOTS; slot++) {
        uint8_t of_family = ((family > 0) & (hits[TERM_FAMILY][slot] == family)) |
                            ((others > 0) & (hits[TERM_FAMILY_WORDS][slot] == family_words));
        found[slot] = (hits[TERM_LINE][slot] > 0) | (of_family & (hits[TERM_OTHER_WORDS][slot] == others));
    }
}

static inline OpeningNumber opening_at(const Matcher *matcher, const Segment *segment, int slot) {
    OpeningNumber opening = segment->openings ? segment->openings[slot] : 0;
    return opening < matcher->opening_count ? opening : 0;
}

/* Where the games have no owner, it is the player who is searched for. */
static inline Side subject_side(const Matcher *matcher, Facts facts, int slot) {
    if (matcher->owned || matcher->filter.player == NULL) {
        return facts.side;
    }
    bool white = meets(matcher, TERM_WHITE, slot), black = meets(matcher, TERM_BLACK, slot);
    return black && (!white || matcher->filter.side == SIDE_BLACK) ? SIDE_BLACK : SIDE_WHITE;
}

static inline bool date_matches(const Filter *filter, Facts facts) {
    int64_t time = local_time(facts, filter->utc_offset_s);
    return (facts.played_at != PGN_NO_DATE) & (time >= filter->from) &
           (time + (int64_t)facts.vague_days * SECONDS_A_DAY < filter->until);
}

/* The facts that pass the filter, as a table: a branch on each of a million games would mostly be
 * mispredicted. */
typedef struct {
    bool allowed[SPEED_COUNT + 2][SIDE_COUNT + 1][PGN_RESULT_COUNT];
} FactsTest;

static bool result_matches(WantedResult wanted, Side side, PgnResult result) {
    if (wanted == WANT_WIN || wanted == WANT_LOSS) {
        return side != SIDE_NONE &&
               result == ((wanted == WANT_WIN) == (side == SIDE_WHITE) ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    }
    return wanted == WANT_ANY_RESULT || (int)wanted == (int)result;
}

static FactsTest facts_test(const Filter *filter) {
    FactsTest test = {0};
    for (Speed speed = 0; speed < SPEED_COUNT; speed++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            for (PgnResult result = 0; result < PGN_RESULT_COUNT; result++) {
                test.allowed[speed][side][result] = (filter->speeds == 0 || filter->speeds >> speed & 1) &&
                                                    (filter->side == SIDE_NONE || filter->side == side) &&
                                                    result_matches(filter->result, side, result);
            }
        }
    }
    return test;
}

/* Keeps those of `slots` for which `condition` holds. A loop for each test has no branch in it. */
#define KEEP_SLOTS(condition)                                                                                \
    do {                                                                                                     \
        int kept = 0;                                                                                        \
        for (int i = 0; i < count; i++) {                                                                    \
            int slot = slots[i];                                                                             \
            slots[kept] = (uint16_t)slot;                                                                    \
            kept += (condition);                                                                             \
        }                                                                                                    \
        count = kept;                                                                                        \
    } while (0)

static int keep_by_facts(const Matcher *matcher, const Facts *facts, uint16_t *slots, int count) {
    const Filter *filter = &matcher->filter;
    if (filter->speeds || filter->side || filter->result) {
        FactsTest test = facts_test(filter);
        KEEP_SLOTS(
            test.allowed[facts[slot].speed][subject_side(matcher, facts[slot], slot)][facts[slot].result]);
    }
    if (filter->modes) {
        KEEP_SLOTS(filter->modes >> facts[slot].mode & 1);
    }
    if (filter->dated) {
        KEEP_SLOTS(date_matches(filter, facts[slot]));
    }
    return count;
}

/* Keeps the slots that pass, the last first, and returns their number. */
static int select_slots(const Matcher *matcher, const Segment *segment, uint16_t slots[SEGMENT_SLOTS]) {
    int count = 0;
    for (int slot = segment->count - 1; slot >= 0; slot--) {
        slots[count] = (uint16_t)slot;
        count += matcher->passes[slot];
    }
    if (matcher->in_family != NULL) {
        KEEP_SLOTS(matcher->in_family[opening_at(matcher, segment, slot)]);
    }
    if (matcher->named != NULL) {
        uint8_t found[SEGMENT_SLOTS];
        find_unnamed(matcher, found);
        KEEP_SLOTS(matcher->named[opening_at(matcher, segment, slot)] | found[slot]);
    }
    if (segment->outdated != NULL) {
        KEEP_SLOTS(!id_set_has(segment->outdated, segment->facts[slot].id));
    }
    return keep_by_facts(matcher, segment->facts, slots, count);
}

/* The number of notes whose id is at most `id`. */
static int notes_up_to(const Filter *filter, int64_t id) {
    int low = 0, high = filter->note_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (filter->notes[middle].id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void matcher_run(Matcher *matcher, const Segment *segment, MatchVisitor visitor) {
    const Filter *filter = &matcher->filter;
    for (int i = 0; i < segment->deleted_count; i++) {
        matcher->passes[segment->deleted[i] % SEGMENT_SLOTS] = false;
    }
    uint16_t slots[SEGMENT_SLOTS] = {0};
    int count = select_slots(matcher, segment, slots);
    int notes_left = count > 0 ? notes_up_to(filter, segment->facts[slots[0]].id) : 0;
    for (int i = 0; i < count; i++) {
        int slot = slots[i];
        const Facts *facts = &segment->facts[slot];
        if (notes_left > 0 && filter->notes[notes_left - 1].id > facts->id) {
            notes_left = notes_up_to(filter, facts->id);
        }
        bool noted = notes_left > 0 && filter->notes[notes_left - 1].id == facts->id;
        if (noted || !filter->only_noted) {
            Match match = {facts, filter->position ? matcher->moves[slot] : NULL,
                           noted ? &filter->notes[notes_left - 1] : NULL, subject_side(matcher, *facts, slot),
                           segment->openings ? segment->openings[slot] : 0};
            visitor.visit(visitor.context, &match);
        }
    }
}
