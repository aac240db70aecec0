#include <glob.h>

#include "lib/base/files.h"
#include "lib/base/macros.h"
#include "tests/fuzz/readers.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

static Text *content_of(const char *path) {
    Text *content = text_in(test_arena());
    Error error;
    assert_int_equal(file_read(path, 1 << 20, content, &error), STATUS_OK);
    return content;
}

/* Gives the number of files that were accepted. */
static int read_files(const char *reader, const char *pattern) {
    glob_t found = {0};
    int accepted = 0;
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const Text *content = content_of(found.gl_pathv[i]);
        accepted += fuzz_reader(reader, text_string(content), content->length);
    }
    globfree(&found);
    return accepted;
}

/* The seed cut short at each place, and with each of its letters changed. */
static void read_damaged(const char *reader, char *seed) {
    for (size_t at = 0, length = strlen(seed); at < length; at++) {
        char kept = seed[at];
        fuzz_reader(reader, seed, at);
        for (const char *other = "KkQqRrNPpacgh01789Ox=-/|. \xff"; *other; other++) {
            seed[at] = *other;
            fuzz_reader(reader, seed, length);
        }
        seed[at] = kept;
    }
}

/* Gives the seeds that were accepted whole, by their lines. */
static const char *read_seeds(const char *reader) {
    Text *accepted = text_in(test_arena());
    char *rest = arena_strdup(test_arena(), text_string(content_of("tests/fuzz/seeds.txt")));
    for (int line = 1; *rest; line++) {
        char *seed = strsep(&rest, "\n");
        if (fuzz_reader(reader, seed, strlen(seed))) {
            text_printf(accepted, "%d ", line);
            read_damaged(reader, seed);
        }
    }
    return text_string(accepted);
}

static void what_is_read_writes_and_reads_back_the_same(void **state) {
    (void)state;
    assert_true(read_files("pgn", "tests/cases/pgn-forms/*.pgn") >= 20);
    assert_int_equal(read_files("trf", "tests/cases/swiss/*-7p-*.trf"), 1);
    assert_true(fuzz_reader("pairing", "001    1\n001    2", 17));
    assert_string_equal(read_seeds("fen"), "1 2 3 4 ");
    assert_string_equal(read_seeds("san"), "5 6 7 8 9 10 ");
    assert_string_equal(read_seeds("uci"), "9 10 ");
    /* A finding's name begins with its reader's. */
    static const char *const READERS[] = {"pgn", "fen",     "san",     "uci",
                                          "trf", "pairing", "entries", "scoresheet"};
    for (int i = 0; i < COUNT_OF(READERS); i++) {
        read_files(READERS[i], arena_printf(test_arena(), "tests/fuzz/findings/%s-*", READERS[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_is_read_writes_and_reads_back_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
