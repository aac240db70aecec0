#include "lib/search/words.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wctype.h>

#include "lib/base/rng.h"
#include "lib/base/utf8.h"

/* Names from Latin scripts are often typed without their accents. These are the plain letters of U+00E0 to
 * U+017F; a dot leaves the character as it is. */
enum { FIRST_ACCENTED = 0xE0 };
static const char PLAIN_LETTERS[] = "aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
                                    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll"
                                    "lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

static locale_t unicode;
static pthread_once_t unicode_once = PTHREAD_ONCE_INIT;

static void load_unicode(void) {
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    unicode = unicode ? unicode : newlocale(LC_CTYPE_MASK, "C", (locale_t)0);
}

/* The character in lower case and without its accent, or 0 when it is no part of a word. */
static uint32_t fold(uint32_t character) {
    if (!iswalnum_l(character, unicode)) {
        return 0;
    }
    character = towlower_l(character, unicode);
    uint32_t accented = character - FIRST_ACCENTED;
    bool has_plain = accented < sizeof PLAIN_LETTERS - 1 && PLAIN_LETTERS[accented] != '.';
    return has_plain ? (uint32_t)PLAIN_LETTERS[accented] : character;
}

static void read_words(const char *text, bool every_beginning, WordKeys *keys) {
    pthread_once(&unicode_once, load_unicode);
    keys->count = 0;
    SearchKey key = 0;
    size_t left = text ? strlen(text) : 0;
    for (int letters = 0; left > 0 && letters < MAX_WORD_KEYS;) {
        uint32_t character = 0;
        int length = utf8_decode(text, left, &character);
        if (length == 0) {
            return;
        }
        text += length;
        left -= (size_t)length;
        character = fold(character);
        if (character == 0) {
            key = 0;
            continue;
        }
        letters++;
        keys->count += every_beginning || key == 0;
        key = rng_next(&(Rng){key ^ character});
        keys->keys[keys->count - 1] = key;
    }
}

void words_of_name(const char *name, WordKeys *keys) {
    read_words(name, true, keys);
}

void words_of_query(const char *text, WordKeys *keys) {
    read_words(text, false, keys);
}

bool words_match(const WordKeys *query, const char *name) {
    WordKeys beginnings;
    words_of_name(name, &beginnings);
    for (int i = 0; i < query->count; i++) {
        int at = 0;
        while (at < beginnings.count && beginnings.keys[at] != query->keys[i]) {
            at++;
        }
        if (at == beginnings.count) {
            return false;
        }
    }
    return true;
}
