#include "lib/today/plan.h"
#include "tests/unit/unit.h"

static const Supply PLENTY = {.counts = {0, 400, 900, 50, 4, 1}};

static int seconds_of(const Plan *plan) {
    int seconds = 0;
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
        seconds += plan->counts[kind] * plan->each_s[kind];
    }
    return seconds;
}

static void a_quarter_of_an_hour_has_a_little_of_each_and_a_game(void **state) {
    (void)state;
    Plan plan = plan_make(&PLENTY, 15);
    assert_in_range(plan.counts[STEP_DRILLS], 3, 6);
    assert_in_range(plan.counts[STEP_REPERTOIRE], 5, 12);
    assert_in_range(plan.counts[STEP_PUZZLES], 3, 6);
    assert_int_equal(plan.counts[STEP_GAME], 1);
    assert_int_equal(plan.initial_s, 300);
    assert_int_equal(plan_make(&PLENTY, 5).counts[STEP_GAME], 0);
}

static void every_length_is_filled_to_within_a_minute_and_never_passed(void **state) {
    (void)state;
    for (int minutes = FEWEST_PLAN_MINUTES; minutes <= MOST_PLAN_MINUTES; minutes++) {
        Plan plan = plan_make(&PLENTY, minutes);
        assert_in_range(seconds_of(&plan), (minutes - 1) * 60, minutes * 60);
        assert_in_range(plan.counts[STEP_DRILLS], 1, 15);
    }
}

static void time_that_one_kind_cannot_use_goes_to_the_others(void **state) {
    (void)state;
    Plan plan = plan_make(&(Supply){.counts = {[STEP_DRILLS] = 1, [STEP_PUZZLES] = 50}}, 15);
    assert_int_equal(plan.counts[STEP_DRILLS], 1);
    assert_int_equal(plan.counts[STEP_REPERTOIRE] + plan.counts[STEP_GAME], 0);
    assert_in_range(seconds_of(&plan), 14 * 60, 15 * 60);
}

static void homework_takes_up_to_two_thirds_of_the_time(void **state) {
    (void)state;
    Supply supply = PLENTY;
    supply.homework_s = 300;
    Plan plan = plan_make(&supply, 15);
    assert_in_range(seconds_of(&plan), 9 * 60, 10 * 60);
    supply.homework_s = 3600;
    plan = plan_make(&supply, 15);
    assert_in_range(seconds_of(&plan), 4 * 60, 5 * 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_of_an_hour_has_a_little_of_each_and_a_game),
        cmocka_unit_test(every_length_is_filled_to_within_a_minute_and_never_passed),
        cmocka_unit_test(time_that_one_kind_cannot_use_goes_to_the_others),
        cmocka_unit_test(homework_takes_up_to_two_thirds_of_the_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
