#include <glob.h>
#include <stdio.h>

#include "tests/fuzz/readers.h"
#include "tests/unit/unit.h"

/* A file's name begins with that of its reader. */
static void what_the_fuzzer_found_stays_mended(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob("tests/fuzz/findings/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        static char bytes[65536];
        FILE *file = fopen(found.gl_pathv[i], "rb");
        size_t length = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        char reader[4] = {0};
        memcpy(reader, strrchr(found.gl_pathv[i], '/') + 1, 3);
        fuzz_reader(reader, bytes, length);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_the_fuzzer_found_stays_mended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
