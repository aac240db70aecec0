/* `flightsquare review`: reviews each game of a file with the daemon's code and engines of its own. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/command.h"
#include "features/reviews/reviews.h"
#include "lib/base/config.h"
#include "lib/pgn/facts.h"
#include "lib/pgn/reader.h"
#include "lib/review/labels.h"

enum { MAX_ENGINES = 256 };

typedef struct {
    Engine *engines[MAX_ENGINES];
    int engine_count;
    OpeningBook *book;
    Effort effort;
    bool as_json;
    Error *error;
} Reviewer;

static void print_summary(const PgnGame *game, const Review *review) {
    for (Color color = WHITE; color <= BLACK; color++) {
        double accuracy = review->accuracy.by_color[color];
        printf("%s: %s", color == WHITE ? "White" : "Black",
               pgn_tag_or(game, color == WHITE ? "White" : "Black", "?"));
        printf(accuracy < 0 ? "\n" : ", accuracy %.1f\n", accuracy);
    }
    for (int ply = 0; ply < game->ply_count; ply++) {
        const MoveVerdict *verdict = &review->verdicts[ply];
        const Position *position = &review->game->positions[ply];
        bool is_error = label_is_error(verdict->label);
        if (is_error || verdict->label == LABEL_BRILLIANT || verdict->label == LABEL_ONLY_MOVE) {
            char san[SAN_SIZE];
            printf("%4d%-3s %-8s %s", position->fullmove_number, position->turn == WHITE ? "." : "...",
                   san_write(position, game->moves[ply], san), LABEL_NAMES[verdict->label]);
            if (is_error) {
                printf(", %.1f points; better was %s", verdict->loss,
                       san_write(position, verdict->best->line[0], san));
            }
            putchar('\n');
        }
    }
    putchar('\n');
}

static Status review_one(Reviewer *reviewer, Arena *arena, const PgnGame *pgn) {
    for (int i = 0; i < reviewer->engine_count; i++) {
        TRY(engine_ready(reviewer->engines[i], reviewer->error));
    }
    ReviewGame game = review_game(arena, &pgn->start, pgn->moves, pgn->ply_count, reviewer->book);
    game.ratings[WHITE] = pgn_rating(pgn, WHITE);
    game.ratings[BLACK] = pgn_rating(pgn, BLACK);
    Findings findings = {0};
    TRY(review_search(reviewer->engines, reviewer->engine_count, arena, &game, reviewer->effort, &findings,
                      reviewer->error));
    Review review = review_judge(arena, &game, &findings);
    if (reviewer->as_json) {
        puts(json_text(review_json(&review, reviewer->effort, engine_name(reviewer->engines[0]))));
    } else {
        print_summary(pgn, &review);
    }
    return STATUS_OK;
}

static void report_refusal(const Reviewer *reviewer, const PgnEntry *entry, const Error *cause) {
    if (reviewer->as_json) {
        puts(json_text(json_pack("{s:s, s:I, s:I, s:s}", "error", cause->message, "game",
                                 (json_int_t)entry->number, "line", (json_int_t)entry->line, "code",
                                 cause->code)));
    } else {
        fprintf(stderr, "Game %" PRId64 ", line %" PRId64 ": %s\n", entry->number, entry->line,
                cause->message);
    }
}

/* A game that kills the engine is refused like one that cannot be read. With no engine at all, the run ends.
 */
static Status review_entry(Reviewer *reviewer, const PgnEntry *entry, int64_t *refused) {
    Arena arena = {0};
    Arena *outer = json_use_arena(&arena);
    Status status = entry->refused ? STATUS_ILLEGAL : review_one(reviewer, &arena, &entry->game);
    if (status != STATUS_OK && status != STATUS_UNAVAILABLE) {
        report_refusal(reviewer, entry, entry->refused ? &entry->refusal : reviewer->error);
        ++*refused;
        status = STATUS_OK;
    }
    fflush(stdout);
    json_use_arena(outer);
    arena_reset(&arena);
    return status;
}

static Status review_all(Reviewer *reviewer, PgnReader *reader) {
    int64_t refused = 0;
    while (!ferror(stdout)) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, reviewer->error));
        if (!entry) {
            break;
        }
        TRY(review_entry(reviewer, entry, &refused));
    }
    int64_t games = pgn_mark(reader).games;
    if (games == 0) {
        return FAIL(reviewer->error, STATUS_ILLEGAL, "pgn_no_games", PGN_NO_GAMES_MESSAGE);
    }
    return refused == 0 ? STATUS_OK
                        : FAIL(reviewer->error, STATUS_ILLEGAL, "pgn_refused",
                               "Refused %" PRId64 " of %" PRId64 " games.", refused, games);
}

static Status run(Invocation *invocation) {
    Error *error = invocation->error;
    const char *effort_name = option_text(invocation, "effort", EFFORT_NAMES[EFFORT_STANDARD]);
    int effort = string_index(effort_name, EFFORT_NAMES, EFFORT_COUNT);
    if (effort < 0) {
        return FAIL(error, STATUS_MALFORMED, "usage", "--effort is quick, standard or deep, not \"%s\".",
                    effort_name);
    }
    int64_t engines = config()->engines < MAX_ENGINES ? config()->engines : MAX_ENGINES;
    TRY(option_int(invocation, "engines", 1, MAX_ENGINES, &engines));
    PgnReader *reader;
    TRY(pgn_open_file(invocation->arena, invocation->operands[0], NULL, &reader, error));

    Reviewer reviewer = {.engine_count = (int)engines,
                         .effort = (Effort)effort,
                         .as_json = option_given(invocation, "json"),
                         .error = error};
    if (opening_book_load_eco(config()->eco_file, &reviewer.book, error) != STATUS_OK) {
        fprintf(stderr, "No move will be labelled book. %s\n", error->message);
        reviewer.book = NULL;
    }
    for (int i = 0; i < reviewer.engine_count; i++) {
        reviewer.engines[i] = engine_create(&(EngineOptions){.program = config()->stockfish});
    }
    Status status = review_all(&reviewer, reader);
    for (int i = 0; i < reviewer.engine_count; i++) {
        engine_free(reviewer.engines[i]);
    }
    opening_book_free(reviewer.book);
    return status;
}

const Command review_command = {
    .name = "review",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Review each game of a PGN file; needs no running site",
    .options = {{"effort", "E", "quick, standard (the default) or deep"},
                {"engines", "N", "how many Stockfish processes to use; the result is the same"},
                {"json", NULL, "print one whole review on each line"}},
    .run = run,
};
