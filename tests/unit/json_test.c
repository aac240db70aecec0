#include "lib/base/json.h"
#include "lib/base/rng.h"
#include "tests/unit/unit.h"

static json_t *random_string(Rng *rng) {
    static const char *const PIECES[] = {"a", "\"", "\\", "\n", "\t", "\x01", "\x1f", "\x7f", "é", "♞", "/"};
    Text text = {0};
    for (int count = rng_below(rng, 6); count > 0; count--) {
        text_add(&text, PIECES[rng_below(rng, sizeof PIECES / sizeof *PIECES)]);
    }
    json_t *string = json_string(text_string(&text));
    text_free(&text);
    return string;
}

static json_t *random_value(Rng *rng, int depth) {
    int kind = rng_below(rng, depth ? 8 : 6);
    if (kind < 6) {
        json_t *leaves[] = {random_string(rng),
                            json_integer((json_int_t)rng_next(rng) / (INT64_C(1) << rng_below(rng, 63))),
                            json_rounded(rng_unit(rng) * 200 - 100, rng_below(rng, 3)),
                            json_true(),
                            json_false(),
                            json_null()};
        return leaves[kind];
    }
    json_t *value = kind == 6 ? json_array() : json_object();
    for (int count = rng_below(rng, 5); count > 0; count--) {
        if (kind == 6) {
            json_push(value, random_value(rng, depth - 1));
        } else {
            json_put(value, json_string_value(random_string(rng)), random_value(rng, depth - 1));
        }
    }
    return value;
}

static void our_writer_agrees_with_jansson(void **state) {
    (void)state;
    Arena arena = {0};
    json_use_arena(&arena);
    Rng rng = {1};
    for (int i = 0; i < 2000; i++, arena_reset(&arena)) {
        json_t *value = random_value(&rng, 4);
        assert_string_equal(json_text(value),
                            json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10)));
    }
}

static void only_a_verbatim_value_is_written_unescaped(void **state) {
    (void)state;
    Arena arena = {0};
    json_use_arena(&arena);
    Text text = {0};
    text_add(&text, "{\"a\":1}");
    json_t *both = json_pack("[o, [n, s]]", json_verbatim(&text), "{\"a\":1}");
    assert_string_equal(json_text(both), "[{\"a\":1},[null,\"{\\\"a\\\":1}\"]]");
    assert_true(json_is_object(json_array_get(json_expanded(both), 0)));
    arena_reset(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(our_writer_agrees_with_jansson),
                                       cmocka_unit_test(only_a_verbatim_value_is_written_unescaped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
