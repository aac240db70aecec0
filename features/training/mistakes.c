#include "features/training/mistakes.h"

#include <inttypes.h>

#include "features/reviews/reviews.h"
#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "platform/push/push.h"
#include "platform/queue/jobs.h"

enum { SHOWN_PLIES = 5 };

/* When fewer of the player's peers would find a good move, it is the engine's and not theirs to learn. */
static const double LEAST_FIND_CHANCE = 0.05;

/* The nodes tell reviews apart, so that a deeper one is not lost behind the running job of the last. */
static Job job_for(Store *store, UserId user, GameId game, int64_t nodes) {
    return (Job){.kind = "drills",
                 .class = JOB_CLASS_BULK,
                 .user = user,
                 .subject = game,
                 .key = arena_printf(store->arena, "%" PRId64 " %" PRId64, game, nodes)};
}

Status site_drills_review_stored(Store *store, const Game *game, const Review *review) {
    UserId players[2];
    TRY(drills_players(store, game->id, players));
    UserId user = players[WHITE] ? players[WHITE] : players[BLACK];
    if (!user) {
        return STATUS_OK;
    }
    Job job = job_for(store, user, game->id, review->nodes);
    /* Ahead of the user's other bulk work, or a large import would yield no drill until its last review. */
    TRY(drills_bulk_turn(store, user, &job.turn));
    return jobs_add(store, &job);
}

Status site_drills_sides_changed(Store *store, UserId user) {
    int64_t *games = NULL;
    int count = 0;
    TRY(drills_realign(store, user, &games, &count));
    for (int index = 0; index < count; index++) {
        Job job = job_for(store, user, games[index], 0);
        TRY(jobs_add(store, &job));
    }
    return STATUS_OK;
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool is_clear_error(const json_t *reviewed) {
    const char *label = text_at(reviewed, "label");
    return string_equal(label, LABEL_NAMES[LABEL_MISTAKE]) || string_equal(label, LABEL_NAMES[LABEL_BLUNDER]);
}

static void weigh_lesson(const json_t *reviewed, Drill *drill) {
    const json_t *peers = json_object_get(reviewed, "peers");
    drill->find_chance = json_object_get(peers, "find");
    bool seen_before = json_is_true(json_object_get(json_array_get(drill->reasons, 0), "again"));
    drill->spare =
        seen_before || (drill->find_chance && json_number_value(drill->find_chance) < LEAST_FIND_CHANCE);
    if (drill->find_chance) {
        json_put(
            drill->mistake, "peers",
            json_pack("{sO sO}", "rating", json_object_get(peers, "rating"), "find", drill->find_chance));
    }
}

/* `line` holds the move that led to the error, if there was one. */
static Status describe_mistake(Store *store, const json_t *reviewed, Course *line, Mistake *mistake) {
    int first_ply = line->length;
    mistake->position = *course_end(line);
    const json_t *best_line = json_object_get(reviewed, "best_line");
    for (size_t index = 0; index < json_array_size(best_line) && index < SHOWN_PLIES; index++) {
        Move move = NO_MOVE;
        TRY(uci_parse(course_end(line), json_string_value(json_array_get(best_line, index)), &move,
                      store->error));
        course_extend(line, &move, 1);
    }
    mistake->best = line->length > first_ply ? line->moves[first_ply] : NO_MOVE;
    char fen[FEN_SIZE];
    Drill *drill = &mistake->drill;
    drill->text =
        (ExerciseText){.fen = arena_strdup(store->arena, fen_write(&line->positions[0], fen)),
                       .chess960 = mistake->position.chess960,
                       .moves = line_text(store->arena, &line->positions[0], line->moves, line->length),
                       .first_ply = first_ply};
    drill->reasons = json_object_get(reviewed, "reasons");
    drill->mistake = json_pack("{so si ss ss ss}", "game_id", json_id(drill->game), "ply", drill->ply, "uci",
                               text_at(reviewed, "uci"), "san", text_at(reviewed, "san"), "label",
                               text_at(reviewed, "label"));
    weigh_lesson(reviewed, drill);
    return STATUS_OK;
}

Status site_mistakes_list(Store *store, const Game *game, Mistakes *mistakes) {
    UserId players[2];
    TRY(drills_players(store, game->id, players));
    json_t *review = NULL;
    TRY(site_review_stored(store, game->id, &review));
    const json_t *reviewed = json_object_get(review, "moves");
    const Replay *replay = &game->replay;
    *mistakes = (Mistakes){ARENA_NEW(store->arena, Mistake, json_array_size(reviewed) + 1), 0};

    Course line;
    course_start(&line, &replay->start.boards[0]);
    for (int ply = 0; ply < replay->ply_count && ply < (int)json_array_size(reviewed); ply++) {
        Position position = *course_end(&line);
        const json_t *move = json_array_get(reviewed, (size_t)ply);
        if (players[position.turn] && is_clear_error(move)) {
            Mistake *mistake = &mistakes->items[mistakes->count++];
            mistake->drill = (Drill){.user = players[position.turn], .game = game->id, .ply = ply};
            TRY(describe_mistake(store, move, &line, mistake));
        }
        course_start(&line, &position);
        course_extend(&line, &replay->moves[ply], 1);
    }
    return STATUS_OK;
}

static bool includes(const MoveList *list, Move move) {
    for (int index = 0; index < list->count; index++) {
        if (list->moves[index] == move) {
            return true;
        }
    }
    return false;
}

Status site_mistakes_store(Store *store, const Game *game, const Mistakes *mistakes) {
    int64_t *kept = ARENA_NEW(store->arena, int64_t, mistakes->count + 1);
    int count = 0;
    for (int index = 0; index < mistakes->count; index++) {
        const Mistake *mistake = &mistakes->items[index];
        MoveList holding = mistake->holding;
        if (includes(&holding, game->replay.moves[mistake->drill.ply])) {
            continue;
        }
        if (!includes(&holding, mistake->best)) {
            holding.moves[holding.count++] = mistake->best;
        }
        Drill drill = mistake->drill;
        drill.text.holding = choices_text(store->arena, &mistake->position, &holding);
        TRY(drills_put(store, &drill));
        kept[count++] = drill.id;
    }
    UserId players[2];
    TRY(drills_players(store, game->id, players));
    for (int color = WHITE; color <= BLACK; color++) {
        if (players[color]) {
            push_to_user(store, players[color], json_pack("{ss}", "type", "drills"));
        }
    }
    return drills_keep_only(store, game->id, kept, count);
}
