#include "features/homework/work.h"

#include <string.h>

#include "features/games/games.h"
#include "features/homework/tasks_store.h"
#include "features/training/training.h"
#include "lib/chess/fen.h"
#include "lib/chess/notation.h"
#include "lib/learn/endgames.h"
#include "lib/learn/syllabus.h"
#include "lib/repertoire/practice.h"

const char *const WORK_NAMES[WORK_COUNT] = {"puzzles",  "study", "positions", "repertoire", "drills",
                                            "mistakes", "game",  "course",    "endings"};

static Status add(Store *store, Tasks *tasks, const char *name, const Position *start, ExerciseText text) {
    if (tasks->count == MAX_TASKS) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_many_tasks",
                    "That makes more than %d exercises; choose fewer chapters.", MAX_TASKS);
    }
    char fen[FEN_SIZE];
    text.fen = arena_strdup(store->arena, fen_write(start, fen));
    text.chess960 = start->chess960;
    tasks->items[tasks->count++] = (Task){.name = name, .text = text};
    return STATUS_OK;
}

static Status too_long(Store *store, const char *name) {
    return FAIL(store->error, STATUS_ILLEGAL, "solution_too_long", "%s has more than %d moves.", name,
                MAX_SOLVER_MOVES);
}

static Status add_position(Store *store, const OwnPosition *own, Tasks *tasks) {
    Position start;
    Course line;
    TRY(fen_parse(own->fen, false, &start, store->error));
    course_start(&line, &start);
    char *rest = arena_strdup(store->arena, own->solution);
    for (const char *word; (word = strtok_r(rest, " ,.\t\r\n", &rest));) {
        if (word[strspn(word, "0123456789")] == '\0') {
            continue; /* a move's number */
        }
        if (line.length == MAX_COURSE_PLIES) {
            return too_long(store, "The solution");
        }
        Move move = NO_MOVE;
        TRY(san_parse(course_end(&line), word, &move, store->error));
        course_extend(&line, &move, 1);
    }
    if (line.length == 0) {
        return FAIL(store->error, STATUS_ILLEGAL, "solution_missing", "The solution has no move.");
    }
    return add(store, tasks, own->name, &start,
               (ExerciseText){.moves = line_text(store->arena, &start, line.moves, line.length)});
}

static Status add_positions(Store *store, const Work *work, Tasks *tasks) {
    for (int index = 0; index < work->count; index++) {
        Status status = add_position(store, &work->positions[index], tasks);
        if (status != STATUS_OK) {
            return FAIL(store->error, status, "bad_position", "Position %d: %s", index + 1,
                        store->error->message);
        }
    }
    return STATUS_OK;
}

static Status add_main_line(Store *store, const Chapter *chapter, Tasks *tasks) {
    const PgnGame *tree = &chapter->tree;
    int first_ply = tree->start.turn != chapter->orientation;
    if (tree->ply_count <= first_ply) {
        return STATUS_OK;
    }
    if (tree->ply_count > MAX_COURSE_PLIES) {
        return too_long(store, arena_printf(store->arena, "The chapter \"%s\"", chapter->name));
    }
    const char *moves = line_text(store->arena, &tree->start, tree->moves, tree->ply_count);
    return add(store, tasks, chapter->name, &tree->start,
               (ExerciseText){.moves = moves, .first_ply = first_ply});
}

/* How a position of a repertoire was first reached. */
typedef struct {
    const char *chapter; /* NULL until it is */
    Position before, position;
    Move lead; /* NO_MOVE at a chapter's start */
} Arrival;

/* Follows the moves that are practised, so nothing is asked that lies behind a move marked as bad. */
static Arrival *walk(const Graph *graph, const Chapter *chapters) {
    Arrival *arrivals = ARENA_NEW(graph->arena, Arrival, graph->count + 1);
    int *queue = ARENA_NEW(graph->arena, int, graph->count + 1), head = 0, tail = 0;
    for (const GraphTree *tree = graph->trees; tree; tree = tree->next) {
        if (!arrivals[tree->node->index].chapter) {
            arrivals[tree->node->index] =
                (Arrival){chapters[tree->id].name, tree->start, tree->start, NO_MOVE};
            queue[tail++] = tree->node->index;
        }
    }
    while (head < tail) {
        const GraphNode *node = graph->nodes[queue[head++]];
        const Position *here = &arrivals[node->index].position;
        for (const GraphMove *move = node->moves; move; move = move->next) {
            Arrival *next = &arrivals[move->to->index];
            if (!next->chapter && practice_plays(graph, node, move)) {
                *next = (Arrival){chapters[move->to->trail->tree->id].name, *here, *here, move->move};
                position_play(&next->position, move->move);
                queue[tail++] = move->to->index;
            }
        }
    }
    return arrivals;
}

/* A task for each position in which the repertoire has a move. Any of its moves there is right. */
static Status add_repertoire(Store *store, Color color, const Chapter *chapters, int count, Tasks *tasks) {
    Graph *graph = graph_new(store->arena, color);
    for (int index = 0; index < count; index++) {
        graph_add(graph, &chapters[index].tree, index);
    }
    const Arrival *arrivals = walk(graph, chapters);
    for (int index = 0; index < graph->count; index++) {
        const GraphNode *node = graph->nodes[index];
        const Arrival *at = &arrivals[index];
        if (!at->chapter || !practice_asks(graph, node)) {
            continue;
        }
        MoveList right = {0};
        for (const GraphMove *move = node->moves; move; move = move->next) {
            if (practice_plays(graph, node, move)) {
                right.moves[right.count++] = move->move;
            }
        }
        Move line[] = {at->lead, right.moves[0]};
        int led = at->lead != NO_MOVE;
        TRY(add(store, tasks, at->chapter, &at->before,
                (ExerciseText){.moves = line_text(store->arena, &at->before, line + !led, 1 + led),
                               .first_ply = led,
                               .holding = choices_text(store->arena, &at->position, &right)}));
    }
    return STATUS_OK;
}

static Status add_study(Store *store, UserId leader, const Work *work, Tasks *tasks) {
    Study study;
    int count = work->chapter_count;
    Chapter *chapters = ARENA_NEW(store->arena, Chapter, count + 1);
    TRY(study_get(store, leader, work->study, STUDY_READER, &study));
    for (int index = 0; index < count; index++) {
        TRY(study_chapter(store, study.id, work->chapters[index], &chapters[index]));
    }
    if (count == 0) {
        TRY(study_chapters(store, study.id, &chapters, &count));
    }
    if (work->kind == WORK_REPERTOIRE) {
        const char *color = work->color ? work->color : study.repertoire;
        return add_repertoire(store, string_equal(color, "black") ? BLACK : WHITE, chapters, count, tasks);
    }
    for (int index = 0; index < count; index++) {
        TRY(add_main_line(store, &chapters[index], tasks));
    }
    return STATUS_OK;
}

static Status pick_puzzles(Store *store, GroupId group, const Work *work, Tasks *tasks) {
    bool known = true;
    TRY(work->theme ? puzzles_theme_known(store, work->theme, &known) : STATUS_OK);
    if (!known) {
        return FAIL(store->error, STATUS_MALFORMED, "no_such_theme", "There is no theme \"%s\".",
                    work->theme);
    }
    TRY(site_puzzles_ensure_starters(store));
    TRY(tasks_of_puzzles(store, group, 0, work, tasks));
    if (tasks->count < work->count) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_few_puzzles",
                    "This site has only %d puzzles of that kind.", tasks->count);
    }
    tasks->count = work->rating ? tasks->count : 0;
    return STATUS_OK;
}

static Status check_game(Store *store, const Work *work) {
    Game game;
    TRY(setup_game(store, MODE_BOT, 0, &(GameSetup){.fen = work->fen}, &game));
    return setup_seat_bot(store, &game, 0, work->bot);
}

static Status check_items(Store *store, const Work *work) {
    for (int index = 0; index < work->count; index++) {
        const char *id = work->items[index];
        if (work->kind == WORK_COURSE ? !syllabus_find(id) : !endgame_find(id)) {
            return FAIL(store->error, STATUS_MALFORMED, "no_such_item", "There is no %s \"%s\".",
                        work->kind == WORK_COURSE ? "lesson" : "ending", id);
        }
        if (string_index(id, work->items, index) >= 0) {
            return FAIL(store->error, STATUS_MALFORMED, "bad_field", "\"%s\" is named twice.", id);
        }
    }
    return work->count
               ? STATUS_OK
               : FAIL(store->error, STATUS_ILLEGAL, "no_tasks", "Choose at least one lesson or ending.");
}

Status work_prepare(Store *store, const User *leader, const Group *group, const Work *work, Tasks *tasks) {
    *tasks = (Tasks){ARENA_NEW(store->arena, Task, MAX_TASKS)};
    if ((work->kind == WORK_DRILLS || work->kind == WORK_MISTAKES) && !group->is_class) {
        return FAIL(store->error, STATUS_FORBIDDEN, "games_are_private",
                    "Only a class has homework from its members' own games.");
    }
    switch (work->kind) {
    case WORK_PUZZLES:
        return pick_puzzles(store, group->id, work, tasks);
    case WORK_GAME:
        return check_game(store, work);
    case WORK_COURSE:
    case WORK_ENDINGS:
        return check_items(store, work);
    case WORK_DRILLS:
        return STATUS_OK;
    case WORK_POSITIONS:
        TRY(add_positions(store, work, tasks));
        break;
    case WORK_MISTAKES:
        TRY(tasks_of_mistakes(store, leader->id, group->id, work, tasks));
        break;
    default:
        TRY(add_study(store, leader->id, work, tasks));
    }
    return tasks->count
               ? STATUS_OK
               : FAIL(store->error, STATUS_ILLEGAL, "no_tasks", "That has no move for a pupil to find.");
}

Status work_deal(Store *store, UserId pupil, GroupId group, const Work *work, Tasks *tasks) {
    if (work->kind == WORK_DRILLS) {
        return tasks_of_drills(store, pupil, work->count, tasks);
    }
    Glicko solver;
    TRY(ratings_get(store, pupil, "puzzles", &solver));
    Work levelled = *work;
    levelled.rating = (int)solver.rating;
    return tasks_of_puzzles(store, group, pupil, &levelled, tasks);
}
