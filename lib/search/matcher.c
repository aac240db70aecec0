#include "lib/search/matcher.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "lib/base/macros.h"

/* The length of the ECO code that `text` begins with, from "B" to "B20", or 0. */
static size_t eco_length(const char *text) {
    int letter = toupper((unsigned char)text[0]);
    return letter >= 'A' && letter <= 'E' ? 1 + MIN(strspn(text + 1, "0123456789"), 2) : 0;
}

/* Whether `text` is a code or a range of them. If so, `within` says whether it covers `eco`. */
static bool compare_eco(const char *text, const char *eco, bool *within) {
    size_t first_length = eco_length(text);
    const char *last = first_length > 0 && text[first_length] == '-' ? text + first_length + 1 : text;
    size_t last_length = eco_length(last);
    if (last_length == 0 || last[last_length] != '\0') {
        return false;
    }
    *within = strncasecmp(eco, text, first_length) >= 0 && strncasecmp(eco, last, last_length) <= 0;
    return true;
}

static void choose_openings(Matcher *matcher, Arena *arena, const OpeningBook *book) {
    const Filter *filter = &matcher->filter;
    WordKeys words;
    words_of_query(filter->opening, &words);
    matcher->opening_count = opening_book_count(book) + 1;
    matcher->openings = ARENA_NEW(arena, bool, matcher->opening_count);
    for (int i = 0; i < opening_book_count(book); i++) {
        const Opening *opening = opening_book_at(book, i);
        bool wanted = filter->family == NULL || string_equal(filter->family, opening->family);
        if (wanted && filter->opening != NULL && !compare_eco(filter->opening, opening->eco, &wanted)) {
            wanted = words.count > 0 && words_match(&words, opening->name);
        }
        matcher->openings[i + 1] = wanted;
    }
}

Matcher *matcher_new(Arena *arena, const Filter *filter, const OpeningBook *book, bool owned) {
    Matcher *matcher = ARENA_NEW(arena, Matcher, 1);
    matcher->filter = *filter;
    matcher->owned = owned;
    WordKeys words;
    words_of_query(filter->player, &words);
    matcher->word_count = MIN(words.count, MAX_PLAYER_WORDS);
    for (int i = 0; i < matcher->word_count; i++) {
        matcher->keys[matcher->key_count++] = word_key_for(words.keys[i], WHITE);
        matcher->keys[matcher->key_count++] = word_key_for(words.keys[i], BLACK);
    }
    if (filter->position != 0) {
        matcher->keys[matcher->key_count++] = filter->position;
    }
    if (filter->opening != NULL || filter->family != NULL) {
        choose_openings(matcher, arena, book);
    }
    return matcher;
}

bool matcher_may_match(Matcher *matcher, const Segment *segment) {
    if (matcher->filter.position != 0) {
        int last = matcher->key_count - 1;
        memset(matcher->position_hits, 0, sizeof matcher->position_hits);
        if (!bucket_find(segment->buckets[last], matcher->keys[last], matcher->position_hits,
                         matcher->moves)) {
            return false;
        }
    }
    if (matcher->filter.player == NULL) {
        return true;
    }
    memset(matcher->name_hits, 0, sizeof matcher->name_hits);
    bool possible[2] = {matcher->word_count > 0, matcher->word_count > 0};
    for (int i = 0; i < 2 * matcher->word_count; i++) {
        possible[i % 2] &=
            bucket_find(segment->buckets[i], matcher->keys[i], matcher->name_hits[i % 2], NULL) > 0;
    }
    return possible[WHITE] || possible[BLACK];
}

/* Also makes the named player the subject of a game that has no owner. */
static bool player_matches(const Matcher *matcher, int slot, Facts *facts) {
    bool white = matcher->name_hits[WHITE][slot] == matcher->word_count;
    bool black = matcher->name_hits[BLACK][slot] == matcher->word_count;
    if (!matcher->owned) {
        facts->side = black && (!white || matcher->filter.side == SIDE_BLACK) ? SIDE_BLACK : SIDE_WHITE;
    }
    return white || black;
}

/* The facts that pass the filter, as tables: a branch on each of a million games would mostly be
 * mispredicted. */
typedef struct {
    bool allowed[SPEED_COUNT + 2][SIDE_COUNT + 1][PGN_RESULT_COUNT];
    int64_t from, until;
} FactsTest;

static bool result_matches(WantedResult wanted, Side side, PgnResult result) {
    if (wanted == WANT_WIN || wanted == WANT_LOSS) {
        return side != SIDE_NONE &&
               result == ((wanted == WANT_WIN) == (side == SIDE_WHITE) ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    }
    return wanted == WANT_ANY_RESULT || (int)wanted == (int)result;
}

static FactsTest facts_test(const Filter *filter) {
    FactsTest test = {.from = filter->dated ? filter->from : INT64_MIN,
                      .until = filter->dated ? filter->until : INT64_MAX};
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

/* Keeps the slots that pass, the last first, and returns their number. */
static int select_slots(const Matcher *matcher, const Segment *segment, uint16_t slots[SEGMENT_SLOTS]) {
    const Filter *filter = &matcher->filter;
    FactsTest test = facts_test(filter);
    int count = 0;
    for (int slot = (int)MIN(segment->facts.length / sizeof(PackedFacts), SEGMENT_SLOTS) - 1; slot >= 0;
         slot--) {
        PackedFacts packed;
        memcpy(&packed, segment->facts.bytes + slot * sizeof packed, sizeof packed);
        Facts facts = facts_unpack(packed);
        bool passes = (packed != 0) & !matcher->deleted[slot];
        if (filter->position != 0) {
            passes &= matcher->position_hits[slot] != 0;
        }
        if (filter->player != NULL) {
            passes &= player_matches(matcher, slot, &facts);
        }
        if (matcher->openings != NULL) {
            passes &= facts.opening < matcher->opening_count && matcher->openings[facts.opening];
        }
        passes &= test.allowed[facts.speed][facts.side][facts.result] & (facts.played_at >= test.from) &
                  (facts.played_at < test.until);
        slots[count] = (uint16_t)slot;
        count += passes;
    }
    return count;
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

void matcher_run(Matcher *matcher, const Segment *segment, Visitor visitor) {
    if (!matcher_may_match(matcher, segment)) {
        return;
    }
    const Filter *filter = &matcher->filter;
    memset(matcher->deleted, 0, sizeof matcher->deleted);
    for (int i = 0; i < segment->deleted_count; i++) {
        matcher->deleted[segment->deleted[i] % SEGMENT_SLOTS] = true;
    }
    uint16_t slots[SEGMENT_SLOTS];
    int count = select_slots(matcher, segment, slots);
    int notes_left = 0;
    for (int i = 0; i < count; i++) {
        int slot = slots[i];
        PackedFacts packed;
        memcpy(&packed, segment->facts.bytes + slot * sizeof packed, sizeof packed);
        Match match = {segment->ids ? segment->ids[slot] : segment->first_id + slot, facts_unpack(packed),
                       matcher->moves[slot]};
        if (filter->player != NULL) {
            player_matches(matcher, slot, &match.facts);
        }
        if (i == 0 || (notes_left > 0 && filter->notes[notes_left - 1].id > match.id)) {
            notes_left = notes_up_to(filter, match.id);
        }
        if (notes_left > 0 && filter->notes[notes_left - 1].id == match.id) {
            match.note = &filter->notes[notes_left - 1];
        }
        if (match.note != NULL || !filter->only_noted) {
            visitor.visit(visitor.context, &match);
        }
    }
}
