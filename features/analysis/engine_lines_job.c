/* One slice of a search for live lines. Each slice is a job of its own, so users take turns between slices,
 * and the search ends as soon as nobody wants it. The hash table carries the depth from one slice to the
 * next. */
#include "features/analysis/engine_questions.h"
#include "features/games/games.h"
#include "lib/base/config.h"
#include "lib/base/macros.h"
#include "lib/review/review.h"
#include "platform/push/push.h"
#include "platform/queue/job.h"

static const Millis SLICE_MS[] = {300,  700,  1000, 1000, 1000, 1500, 1500,
                                  1500, 1500, 2000, 2000, 2000, 2000, 2000};

enum {
    GAUGE_SLICES = 2,
    MAX_DEPTH = 30,
    FIRST_PUSHED_DEPTH = 8, /* shallower scores only flicker */
    PUSH_GAP_MS = 120,
    SHOWN_PLIES = 12,
    PRUNE_PERIOD_S = 60,
};

typedef struct {
    Store *store;
    EngineQuestion question;
    const Position *position;
    Millis pushed_at;
} Slice;

static json_t *line_json(Position position, const SearchLine *line) {
    json_t *score = evaluation_json(evaluation_of_score(position.turn, line->centipawns, line->mate));
    json_t *moves = json_array(), *sans = json_array();
    for (int i = 0; i < MIN(line->length, SHOWN_PLIES); i++) {
        char uci[UCI_SIZE], san[SAN_SIZE];
        json_push(moves, json_string(uci_write(&position, line->moves[i], uci)));
        json_push(sans, json_string(san_write(&position, line->moves[i], san)));
        position_play(&position, line->moves[i]);
    }
    return json_pack("{so so so}", "score", score, "moves", moves, "san", sans);
}

static int answered_depth(const EngineQuestion *question) {
    return (int)json_integer_value(json_object_get(question->answer, "depth"));
}

/* A slice on another engine starts shallow, and must not undo what the user has already seen. */
static bool take_if_deeper(Slice *slice, const SearchResult *result) {
    int depth = result->lines[result->line_count - 1].depth;
    if (depth <= answered_depth(&slice->question)) {
        return false;
    }
    json_t *lines = json_array();
    for (int i = 0; i < result->line_count; i++) {
        json_push(lines, line_json(*slice->position, &result->lines[i]));
    }
    slice->question.answer = json_pack("{si so}", "depth", depth, "lines", lines);
    return true;
}

static json_t *message_of(const Slice *slice) {
    json_t *message = engine_lines_json(&slice->question);
    json_put(message, "type", json_string("engine_lines"));
    return message;
}

static void on_depth(const SearchResult *so_far, void *context) {
    Slice *slice = context;
    if (take_if_deeper(slice, so_far) && answered_depth(&slice->question) >= FIRST_PUSHED_DEPTH &&
        monotonic_ms() - slice->pushed_at >= PUSH_GAP_MS) {
        slice->pushed_at = monotonic_ms();
        push_to_user(slice->store, slice->question.user, message_of(slice));
    }
}

static Status run_slice(const JobRun *run) {
    Slice slice = {.store = run->store};
    EngineQuestion *question = &slice.question;
    TRY(engine_questions_load(run->store, run->job->subject, question));
    if (!question->wanted || question->done) {
        return STATUS_OK;
    }
    Replay line;
    TRY(site_line_from_json(run->store, question->question, &line));
    Status fair = fair_play_check_position(run->store, 0, line.variant, &line.current);
    if (fair != STATUS_OK) {
        return fair == STATUS_FORBIDDEN ? STATUS_OK : fair; /* the next request is told why */
    }
    slice.position = &line.current.boards[0];
    Search search = {
        .start = &line.start.boards[0],
        .moves = line.moves,
        .move_count = line.ply_count,
        .lines = (int)json_integer_value(json_object_get(question->question, "lines")),
        .depth = MAX_DEPTH,
        .time_ms = SLICE_MS[question->slices],
        .keep_hash = true,
        .tablebases = config()->syzygy_path,
        .on_depth = on_depth,
        .context = &slice,
    };
    SearchResult result;
    TRY(engine_search(run->engine, &search, &result, run->store->error));
    take_if_deeper(&slice, &result);

    int most_slices = search.lines == 1 ? GAUGE_SLICES : COUNT_OF(SLICE_MS);
    question->done = ++question->slices >= most_slices || answered_depth(question) >= MAX_DEPTH;
    return site_question_answered(run->store, run->job, question, message_of(&slice));
}

const JobKind engine_lines_job = {
    .run = run_slice,
    .give_up = site_question_give_up,
    .periodic = engine_questions_prune,
    .period_s = PRUNE_PERIOD_S,
};
