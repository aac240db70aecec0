/* Asks the model about one in every STRIDE of a file's moves, starting at OFFSET, from the 11th ply and with
 * 30 seconds or more left. It prints a JSON line for each.
 *
 *     human FILE ENGINE STRIDE OFFSET */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lib/pgn/facts.h"
#include "lib/pgn/reader.h"
#include "platform/uci/prediction.h"

enum { FIRST_PLY = 10, LEAST_CLOCK_MS = 30000 };

typedef struct {
    Engine *engine;
    int stride, offset, seen;
    Error error;
} Trial;

static double cpu_ms(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Ours and the engine's. */
static double spent_ms(const Trial *trial) {
    clockid_t engine_clock = 0;
    clock_getcpuclockid(engine_stats(trial->engine).pid, &engine_clock);
    return cpu_ms(CLOCK_PROCESS_CPUTIME_ID) + cpu_ms(engine_clock);
}

static Status ask(Trial *trial, const Situation *situation, Move played) {
    SearchResult shallow;
    Search search = {situation->start, situation->moves, situation->move_count, .depth = 1};
    TRY(engine_search(trial->engine, &search, &shallow, &trial->error));
    MoveChances instinct;
    human_instinct(situation, &instinct);
    Prediction prediction;
    double began = spent_ms(trial);
    TRY(predict_move(trial->engine, situation, &prediction, &trial->error));
    printf("{\"rating\":%d,\"ms\":%.2f,\"nodes\":%" PRId64 ",\"engine\":%d,\"instinct\":%d,\"chances\":[",
           situation->rating, spent_ms(trial) - began, prediction.calculation.nodes,
           shallow.lines[0].moves[0] == played, instinct.moves[0].move == played);
    int place = 0;
    for (int i = 0; i < prediction.chances.count; i++) {
        printf("%s%.4g", i ? "," : "", prediction.chances.moves[i].chance);
        place = prediction.chances.moves[i].move == played ? i : place;
    }
    printf("],\"played\":%d}\n", place);
    return STATUS_OK;
}

static Status ask_about_game(Trial *trial, const PgnGame *game) {
    static Millis clocks[PGN_MAX_PLIES];
    bool timed = pgn_ply_clocks(game, clocks);
    for (int ply = FIRST_PLY; ply < game->ply_count; ply++) {
        if ((!timed || clocks[ply - 2] >= LEAST_CLOCK_MS) && trial->seen++ % trial->stride == trial->offset) {
            Color mover = (Color)((game->start.turn + ply) % 2);
            Situation situation = {&game->start, game->moves, ply, pgn_rating(game, mover),
                                   pgn_rating(game, color_other(mover))};
            TRY(ask(trial, &situation, game->moves[ply]));
        }
    }
    return STATUS_OK;
}

static Status ask_about_file(Trial *trial, Arena *arena, const char *path) {
    PgnReader *reader;
    TRY(pgn_open_file(arena, path, NULL, &reader, &trial->error));
    for (;;) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, &trial->error));
        if (!entry) {
            return STATUS_OK;
        }
        TRY(entry->refused ? STATUS_OK : ask_about_game(trial, &entry->game));
    }
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("Usage: human FILE ENGINE STRIDE OFFSET\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Trial trial = {engine_create(&(EngineOptions){.program = argv[2]}), atoi(argv[3]), atoi(argv[4])};
    Status status = ask_about_file(&trial, &arena, argv[1]);
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", trial.error.message);
    }
    engine_free(trial.engine);
    arena_reset(&arena);
    return status != STATUS_OK;
}
