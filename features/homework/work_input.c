#include "features/homework/work_input.h"

#include "lib/chess/fen.h"
#include "lib/learn/syllabus.h"

enum { MAX_PICKED = 50, USUAL_COUNT = 10, MAX_WORD = 64, MAX_SOLUTION_LENGTH = 1000, MAX_RATING = 3500 };

static const char *const COLORS[] = {"white", "black"};

static Status read_positions(Request *request, Work *work) {
    json_t *list = NULL;
    TRY(body_array(request, "positions", REQUIRED, MAX_TASKS, &list));
    work->count = (int)json_array_size(list);
    work->positions = ARENA_NEW(request->arena, OwnPosition, work->count + 1);
    for (int index = 0; index < work->count; index++) {
        OwnPosition *own = &work->positions[index];
        Request entry = *request;
        entry.body = json_array_get(list, (size_t)index);
        TRY(body_text(&entry, "fen", REQUIRED, FEN_SIZE, &own->fen));
        TRY(body_text(&entry, "solution", REQUIRED, MAX_SOLUTION_LENGTH, &own->solution));
        TRY(body_text(&entry, "name", OPTIONAL, MAX_TITLE_LENGTH, &own->name));
    }
    return STATUS_OK;
}

static Status read_kind(Request *request, WorkKind *kind) {
    int named = 0;
    for (int index = 0; index < WORK_COUNT; index++) {
        if (body_has(request, WORK_NAMES[index])) {
            *kind = (WorkKind)index;
            named++;
        }
    }
    return named == 1 ? STATUS_OK
                      : FAIL(request->error, STATUS_MALFORMED, "bad_field",
                             "Give one of \"puzzles\", \"study\", \"positions\", \"repertoire\", \"drills\", "
                             "\"mistakes\", \"game\", \"course\" and \"endings\".");
}

static const char *key(Request *request, const Work *work, const char *field) {
    return arena_printf(request->arena, "%s.%s", WORK_NAMES[work->kind], field);
}

static Status read_lessons(Request *request, Work *work) {
    work->count = SYLLABUS_SIZE;
    work->items = ARENA_NEW(request->arena, const char *, SYLLABUS_SIZE);
    for (int index = 0; index < SYLLABUS_SIZE; index++) {
        work->items[index] = SYLLABUS[index].id;
    }
    return body_texts(request, "course.lessons", OPTIONAL, MAX_TASKS, &work->items, &work->count);
}

Status body_work(Request *request, Work *work) {
    *work = (Work){0};
    TRY(read_kind(request, &work->kind));
    if (work->kind == WORK_POSITIONS) {
        return read_positions(request, work);
    }
    json_t *terms = NULL;
    int64_t count = USUAL_COUNT, rating = 0;
    int color = -1;
    TRY(body_object(request, WORK_NAMES[work->kind], REQUIRED, &terms));
    TRY(body_int(request, key(request, work, "count"), OPTIONAL, 1, MAX_PICKED, &count));
    TRY(body_choice(request, key(request, work, "color"), OPTIONAL, COLORS, 2, &color));
    TRY(body_int(request, "puzzles.rating", OPTIONAL, 1, MAX_RATING, &rating));
    TRY(body_text(request, "puzzles.theme", OPTIONAL, MAX_WORD, &work->theme));
    work->count = work->kind == WORK_GAME ? 1 : (int)count;
    work->rating = (int)rating;
    work->color = color < 0 ? NULL : COLORS[color];
    switch (work->kind) {
    case WORK_STUDY:
    case WORK_REPERTOIRE:
        TRY(body_id(request, key(request, work, "id"), REQUIRED, &work->study));
        return body_ids(request, key(request, work, "chapters"), OPTIONAL, MAX_STUDY_CHAPTERS,
                        &work->chapters, &work->chapter_count);
    case WORK_COURSE:
        return read_lessons(request, work);
    case WORK_ENDINGS:
        return body_texts(request, "endings.ids", REQUIRED, MAX_TASKS, &work->items, &work->count);
    case WORK_MISTAKES:
        return body_text(request, "mistakes.cause", REQUIRED, MAX_WORD, &work->cause);
    case WORK_GAME:
        TRY(body_text(request, "game.fen", OPTIONAL, FEN_SIZE, &work->fen));
        return body_text(request, "game.bot", REQUIRED, MAX_WORD, &work->bot);
    default:
        return STATUS_OK;
    }
}

Status path_led_group(Request *request, Group *group) {
    GroupId id = 0;
    TRY(path_id(request, 0, &id));
    return group_get(request->store, request->user, id, ROLE_LEADER, group);
}
