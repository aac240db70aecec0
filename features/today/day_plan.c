#include "features/today/day_plan.h"

#include "features/diagnosis/diagnosis.h"
#include "features/games/games.h"
#include "features/learn/learn.h"
#include "features/repertoires/repertoires.h"
#include "features/today/agenda_store.h"
#include "features/training/training.h"
#include "lib/base/macros.h"
#include "lib/base/text.h"

/* Under this rating the course is part of the plan, and the game has no clock. */
enum { BEGINNER_RATING = 900 };
/* So many games here make someone no newcomer. */
enum { SETTLED_GAMES = 5 };
/* With fewer puzzles of a theme left, the plan takes any. */
enum { FEWEST_THEMED = 3 };

/* How each kind of practice stands now. */
typedef struct {
    int left[STEP_KIND_COUNT], done[STEP_KIND_COUNT];
    int64_t repertoire;
    CourseStanding course;
    EndingsStanding endings;
    Record record;
    Strength strength;
    json_t *homework;
    int homework_s;
} Standing;

static Status tally_puzzles(Store *store, const Day *day, const char *theme, Standing *now) {
    return site_puzzles_tally(store, day->user, day->start_s * 1000, theme, &now->left[STEP_PUZZLES],
                              &now->done[STEP_PUZZLES]);
}

static Status read_standing(Store *store, const Day *day, const char *theme, Standing *now) {
    int *left = now->left, *done = now->done;
    int64_t since_ms = day->start_s * 1000;
    TRY(learn_course_standing(store, day->user, day->start_s, &now->course));
    left[STEP_LESSONS] = now->course.total - now->course.done;
    done[STEP_LESSONS] = now->course.done_today;
    TRY(learn_endings_standing(store, day->user, day->start_s, &now->endings));
    left[STEP_ENDINGS] = now->endings.due + now->endings.spoiled + now->endings.total - now->endings.done;
    done[STEP_ENDINGS] = now->endings.done_today;
    TRY(agenda_record(store, day, &now->record));
    done[STEP_GAME] = now->record.finished != 0;
    left[STEP_GAME] = !done[STEP_GAME];
    TRY(drills_tally(store, day->user, since_ms, &left[STEP_DRILLS], &done[STEP_DRILLS]));
    TRY(repertoires_tally(store, day->user, since_ms, &left[STEP_REPERTOIRE], &done[STEP_REPERTOIRE],
                          &now->repertoire));
    TRY(tally_puzzles(store, day, theme, now));
    TRY(strength_get(store, day->user, &now->strength));
    return agenda_homework(store, day, &now->homework, &now->homework_s);
}

static bool is_beginner(const Standing *now) {
    return now->strength.source == STRENGTH_UNKNOWN ? now->course.begun
                                                    : now->strength.rating < BEGINNER_RATING;
}

static Supply supply_of(const Standing *now) {
    Supply supply = {.homework_s = now->homework_s};
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
        supply.counts[kind] = now->left[kind] + now->done[kind];
    }
    bool beginner = is_beginner(now);
    bool learning = beginner && (now->course.begun || string_equal(now->record.level, "new"));
    supply.untimed = beginner || now->strength.source == STRENGTH_UNKNOWN;
    if (!learning) {
        supply.counts[STEP_LESSONS] = 0;
    }
    /* One new ending a day, beside those that are owed. */
    int endings = now->done[STEP_ENDINGS] + now->endings.due + now->endings.spoiled;
    supply.counts[STEP_ENDINGS] = MIN(supply.counts[STEP_ENDINGS], MAX(endings, 1));
    if (learning && now->left[STEP_LESSONS] > 0) {
        supply.counts[STEP_ENDINGS] = 0;
        bool knows_the_moves = 2 * now->course.done >= now->course.total || now->record.played > 0;
        if (!knows_the_moves) {
            supply.counts[STEP_PUZZLES] = supply.counts[STEP_GAME] = 0;
        }
    }
    return supply;
}

static Status make_basis(Store *store, const Day *day, Standing *now, Basis *basis) {
    MainWeakness weakness = {0};
    if (now->record.imported || now->record.played > 0) {
        TRY(site_diagnosis_main(store, day->user, &weakness));
    }
    const char *theme = weakness.puzzle_theme;
    TRY(tally_puzzles(store, day, theme, now));
    if (theme && now->left[STEP_PUZZLES] + now->done[STEP_PUZZLES] < FEWEST_THEMED) {
        theme = NULL;
        TRY(tally_puzzles(store, day, NULL, now));
    }
    *basis = (Basis){now->record.level, supply_of(now), weakness.habit, theme};
    return plans_put(store, day, basis);
}

static bool is_stale(const Basis *basis, const Standing *now) {
    bool begun = now->record.playing != 0;
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
        begun |= basis->supply.counts[kind] > 0 && now->done[kind] > 0;
    }
    return !basis->level || !string_equal(basis->level, now->record.level) || (!basis->theme && !begun);
}

/* What the step opens, where that is one of many. */
static int64_t subject_of(StepKind kind, const Standing *now) {
    GameId game = now->record.finished ? now->record.finished : now->record.playing;
    return kind == STEP_GAME ? game : kind == STEP_REPERTOIRE ? now->repertoire : 0;
}

static json_t *steps_json(const Plan *plan, const Standing *now) {
    json_t *steps = json_array();
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++) {
        /* What has gone since the morning, such as a deleted repertoire, is no longer asked. */
        int count = MIN(plan->counts[kind], now->done[kind] + now->left[kind]);
        if (count > 0) {
            json_push(steps, json_pack("{s:s, s:i, s:i, s:i, s:o}", "kind", STEP_KIND_NAMES[kind], "count",
                                       count, "done", MIN(now->done[kind], count), "seconds",
                                       count * plan->each_s[kind], "id", json_id(subject_of(kind, now))));
        }
    }
    return steps;
}

static json_t *leads_json(const User *user, const Standing *now) {
    json_t *leads = json_array();
    const Record *record = &now->record;
    bool newcomer = !record->imported && record->played < SETTLED_GAMES;
    if (newcomer && now->strength.source == STRENGTH_UNKNOWN && !now->course.begun) {
        json_push(leads, json_string("course"));
    }
    if (newcomer && !is_beginner(now) && !user->protected) {
        json_push(leads, json_string("import"));
    }
    if (record->imported && !record->reviewed) {
        json_push(leads, json_string("review"));
    }
    return leads;
}

Status site_day_plan(Store *store, const User *user, int utc_offset, int minutes, json_t **reply) {
    Day day;
    Basis basis;
    Standing now = {0};
    json_t *events;
    TRY(plans_find(store, user->id, utc_offset, &day, &basis));
    TRY(read_standing(store, &day, basis.theme, &now));
    if (is_stale(&basis, &now)) {
        TRY(make_basis(store, &day, &now, &basis));
    }
    TRY(agenda_events(store, &day, &events));
    Plan plan = plan_make(&basis.supply, minutes);
    json_t *clock = plan.initial_s
                        ? json_pack("{s:i, s:i}", "initial", plan.initial_s, "increment", plan.increment_s)
                        : NULL;
    *reply = json_pack("{s:s, s:o, s:o, s:s?, s:s?, s:o?, s:o, s:o}", "day", day.date, "homework",
                       now.homework, "steps", steps_json(&plan, &now), "habit", basis.habit, "theme",
                       basis.theme, "clock", clock, "events", events, "leads", leads_json(user, &now));
    return STATUS_OK;
}
