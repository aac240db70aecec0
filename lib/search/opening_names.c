#include "lib/search/opening_names.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "lib/base/macros.h"
#include "lib/search/opening_families.h"
#include "lib/search/opening_lines.h"
#include "lib/search/opening_words.h"

enum { MAX_PHRASE_WORDS = 6, NO_FAMILY = -1 };

/* U+2068 and U+2069, between which English keeps its order. */
#define ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

/* One name of a family. */
typedef struct {
    SearchKey keys[MAX_PHRASE_WORDS];
    int count;
    OpeningKind kind;
    int family;
    size_t place; /* in the list of families, which settles ties */
} Phrase;

static Text phrases; /* in the order of their first keys */
static pthread_once_t phrases_once = PTHREAD_ONCE_INIT;

static int family_named(const char *name) {
    for (int family = 0; family < OPENING_FAMILY_COUNT; family++) {
        if (string_equal(OPENING_FAMILIES[family].name, name)) {
            return family;
        }
    }
    return NO_FAMILY;
}

static int compare_phrases(const void *left, const void *right) {
    const Phrase *a = left, *b = right;
    return (a->keys[0] != b->keys[0] ? a->keys[0] < b->keys[0] : a->place < b->place) ? -1 : 1;
}

static void read_phrases(void) {
    Arena arena = {0};
    for (int family = 0; family < OPENING_FAMILY_COUNT; family++) {
        for (char *rest = opening_family_names(&arena, family); rest != NULL;) {
            OpeningWords words;
            opening_words_read(strsep(&rest, "|"), false, &words);
            Phrase phrase = {
                .count = MIN(words.count, MAX_PHRASE_WORDS), .family = family, .place = phrases.length};
            memcpy(phrase.keys, words.keys, (size_t)phrase.count * sizeof(SearchKey));
            phrase.kind = words.kinds[phrase.count - 1];
            text_append(&phrases, &phrase, sizeof phrase);
        }
    }
    qsort(phrases.bytes, phrases.length / sizeof(Phrase), sizeof(Phrase), compare_phrases);
    arena_reset(&arena);
}

static const Phrase *first_phrase_from(const Phrase *low, const Phrase *high, SearchKey key) {
    while (low < high) {
        const Phrase *middle = low + (high - low) / 2;
        *(middle->keys[0] < key ? &low : &high) = middle + (middle->keys[0] < key);
    }
    return low;
}

static bool phrase_is_at(const Phrase *phrase, const OpeningWords *words, int at) {
    if (at + phrase->count > words->count ||
        memcmp(phrase->keys, &words->keys[at], (size_t)phrase->count * sizeof(SearchKey)) != 0) {
        return false;
    }
    OpeningKind kind = words->kinds[at + phrase->count - 1];
    return kind == phrase->kind || (kind < KIND_ATTACK && phrase->kind < KIND_ATTACK);
}

/* The longest that begins at a word, and of those the first of the same kind; or NULL. */
static const Phrase *phrase_at(const OpeningWords *words, int at) {
    if (at >= words->count) {
        return NULL;
    }
    pthread_once(&phrases_once, read_phrases);
    const Phrase *all = (const void *)phrases.bytes, *end = all + phrases.length / sizeof *all, *best = NULL;
    int best_score = 0;
    for (const Phrase *phrase = first_phrase_from(all, end, words->keys[at]);
         phrase < end && phrase->keys[0] == words->keys[at]; phrase++) {
        if (phrase_is_at(phrase, words, at)) {
            int score = 2 * phrase->count +
                        (phrase->kind != KIND_NONE && phrase->kind == words->kinds[at + phrase->count - 1]);
            best = score > best_score ? phrase : best;
            best_score = MAX(score, best_score);
        }
    }
    return best;
}

static SearchKey family_key(int family) {
    return word_key(FIELD_FAMILY, OPENING_FAMILIES[family].name);
}

static void add_families(WordKeys *keys, int family) {
    while (family != NO_FAMILY) {
        keys_add(keys, family_key(family));
        family = OPENING_FAMILIES[family].parent ? family_named(OPENING_FAMILIES[family].parent) : NO_FAMILY;
    }
}

/* Reads the part of a name before its first colon or comma, and gives its length. */
static size_t read_heading(const char *name, char heading[OPENING_MAX_NAME + 1], OpeningWords *words) {
    size_t length = MIN(strcspn(name, ":,"), OPENING_MAX_NAME);
    while ((name[length] & 0xc0) == 0x80) {
        length--;
    }
    *(char *)mempcpy(heading, name, length) = '\0';
    opening_words_read(heading, false, words);
    return length;
}

WordKeys opening_name_keys(const char *name) {
    WordKeys keys = {0};
    OpeningWords words;
    opening_words_read(name, false, &words);
    for (int at = 0; at < words.count; at++) {
        const Phrase *phrase = phrase_at(&words, at);
        /* The Scotch Gambit's "London Defence" is no London System. */
        if (phrase && (at == 0 || (OPENING_FAMILIES[phrase->family].within &&
                                   (words.kinds[at] != KIND_DEFENCE || phrase->kind == KIND_DEFENCE)))) {
            add_families(&keys, phrase->family);
        }
        if (at == 0 && phrase && phrase->count > 1) { /* "Queen's Pawn: Modern" is of both families */
            OpeningWords heading;
            read_heading(name, (char[OPENING_MAX_NAME + 1]){0}, &heading);
            phrase = phrase_at(&heading, 0);
            add_families(&keys, phrase ? phrase->family : NO_FAMILY);
        }
    }
    for (int at = 0; at < words.count; at++) {
        word_add_beginnings(&keys, FIELD_OPENING, words.texts[at]);
    }
    return keys;
}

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

OpeningQuery opening_query(const char *text) {
    OpeningQuery query = {0};
    if (compare_eco(text, "", &(bool){false})) {
        query.codes = text;
        return query;
    }
    OpeningWords words;
    opening_words_read(text, true, &words);
    for (int at = 0; at < words.count; at++) {
        const Phrase *phrase = query.family ? NULL : phrase_at(&words, at);
        if (phrase == NULL) {
            keys_add(&query.other_words, words.keys[at]);
            continue;
        }
        query.family = family_key(phrase->family);
        for (int i = 0; i < phrase->count; i++) {
            keys_add(&query.family_words, phrase->keys[i]);
        }
        at += phrase->count - 1;
    }
    return query;
}

static bool has_all(const SearchKey *keys, int count, const WordKeys *wanted) {
    for (int i = 0; i < wanted->count; i++) {
        if (!keys_have(keys, count, wanted->keys[i])) {
            return false;
        }
    }
    return true;
}

/* The keys of a book's names, which take longer to read than a search takes. */
typedef struct {
    uint64_t book;
    Text keys;
    int *starts;
} KnownBook;

static void learn_book(KnownBook *known, const OpeningBook *book) {
    int count = opening_book_count(book);
    known->book = opening_book_fingerprint(book);
    known->starts = must_realloc(known->starts, (size_t)(count + 1) * sizeof(int));
    known->starts[0] = 0;
    text_clear(&known->keys);
    WordKeys keys = {0};
    for (int i = 0; i < count; i++) {
        const char *name = opening_book_at(book, i)->name;
        if (i == 0 || !string_equal(name, opening_book_at(book, i - 1)->name)) {
            keys = opening_name_keys(name);
        }
        text_append(&known->keys, keys.keys, (size_t)keys.count * sizeof(SearchKey));
        known->starts[i + 1] = known->starts[i] + keys.count;
    }
}

static bool is_found(const OpeningQuery *query, KnownBook *known, const OpeningBook *book, int index) {
    bool within = false;
    if (query->codes != NULL) {
        return compare_eco(query->codes, opening_book_at(book, index)->eco, &within) && within;
    }
    if (known->book != opening_book_fingerprint(book)) {
        learn_book(known, book);
    }
    const SearchKey *keys = (const SearchKey *)(const void *)text_string(&known->keys) + known->starts[index];
    int count = known->starts[index + 1] - known->starts[index];
    return has_all(keys, count, &query->other_words) &&
           ((query->family && keys_have(keys, count, query->family)) ||
            (query->other_words.count > 0 && has_all(keys, count, &query->family_words)));
}

FoundOpenings opening_query_run(Arena *arena, const OpeningQuery *query, const OpeningBook *book) {
    static KnownBook known_book, known_lines;
    FoundOpenings found = {ARENA_NEW(arena, const Opening *, opening_book_count(book) + MAX_FOUND_LINES)};
    for (int i = 0; i < opening_book_count(book); i++) {
        if (is_found(query, &known_book, book, i)) {
            found.openings[found.count++] = opening_book_at(book, i);
        }
    }
    found.in_book = found.count;
    /* Not for a whole family: a game may pass through its line and end in another. */
    bool wants_lines =
        query->codes == NULL && (found.count == 0 || (query->family && query->other_words.count > 0));
    const OpeningBook *lines = wants_lines ? opening_lines() : NULL;
    for (int i = 0; i < opening_book_count(lines) && found.count < found.in_book + MAX_FOUND_LINES; i++) {
        if (is_found(query, &known_lines, lines, i)) {
            found.openings[found.count++] = opening_book_at(lines, i);
        }
    }
    return found;
}

json_t *opening_translations(const char *name) {
    static const char *const ANSWERS[][2] = {{" Accepted", " المقبول"}, {" Declined", " المرفوض"}};
    char family[OPENING_MAX_NAME + 1];
    OpeningWords words;
    size_t length = read_heading(name, family, &words);
    const Phrase *phrase = phrase_at(&words, 0);
    if (phrase == NULL) {
        return json_object();
    }
    const char *last = strrchr(family, ' '), *answer = "";
    for (int i = 0; phrase->count < words.count && i < COUNT_OF(ANSWERS); i++) {
        answer = string_equal(last, ANSWERS[i][0]) ? ANSWERS[i][1] : answer;
    }
    /* More words in the family are kept, unless they only give another of its names in brackets. */
    bool whole = phrase->count + (*answer != '\0') == words.count || strchr(family, '(');
    answer = whole ? answer : "";
    const char *rest = whole ? name + length + strspn(name + length, ":, ") : name;
    return json_pack("{s:o}", "ar",
                     json_sprintf("%s%s%s%s%s", OPENING_FAMILIES[phrase->family].arabic, answer,
                                  *rest ? ": " ISOLATE : "", rest, *rest ? END_ISOLATE : ""));
}

json_t *opening_name_json(const char *name) {
    return json_pack("{s:s, s:o}", "name", name, "translations", opening_translations(name));
}
