#include <glob.h>
#include <stdio.h>

#include "tests/fuzz/readers.h"
#include "tests/unit/unit.h"

/* The fuzzer's starting points, and whatever it has found. */
static void what_is_read_writes_and_reads_back_the_same(void **state) {
    (void)state;
    static const char *const READERS[] = {"pgn", "fen", "san", "uci"};
    glob_t found;
    assert_int_equal(glob("tests/{cases/pgn-forms/*.pgn,fuzz/findings/*}", GLOB_BRACE, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        static char bytes[65536];
        FILE *file = fopen(found.gl_pathv[i], "rb");
        size_t length = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        for (int reader = 0; reader < 4; reader++) {
            fuzz_reader(READERS[reader], bytes, length);
        }
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_is_read_writes_and_reads_back_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
