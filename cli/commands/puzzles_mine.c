/* `flightsquare puzzles mine`: the miner, run on a file of games. It prints what `puzzles import` reads. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/command.h"
#include "features/training/training.h"
#include "lib/base/config.h"
#include "lib/pgn/reader.h"
#include "lib/puzzles/homegrown.h"
#include "lib/review/win_chance.h"

/* A far lighter review than the site's: it only has to point at the large errors. */
enum { SWEEP_NODES = 1500 };

static const double EVEN_CHANCE = 50;

/* From the end of the game, so that the hash carries what is to come. */
static Status sweep(Engine *engine, const PgnGame *game, double *white_chances, Error *error) {
    Color turn = game->final.turn;
    white_chances[game->ply_count] =
        EVEN_CHANCE; /* the last move has no answer in the game, and is not judged */
    for (int ply = game->ply_count - 1; ply >= 0; ply--) {
        turn = color_other(turn);
        Search search = {.start = &game->start,
                         .moves = game->moves,
                         .move_count = ply,
                         .nodes = SWEEP_NODES,
                         .keep_hash = ply < game->ply_count - 1};
        SearchResult result;
        TRY(engine_search(engine, &search, &result, error));
        white_chances[ply] = chance_for(turn, win_chance(result.lines[0].centipawns, result.lines[0].mate));
    }
    return STATUS_OK;
}

static Status mine_game(Engine *engine, Arena *arena, const PgnGame *game, Error *error) {
    double *chances = ARENA_NEW(arena, double, game->ply_count + 1);
    TRY(sweep(engine, game, chances, error));
    Finds *finds = ARENA_NEW(arena, Finds, 1);
    MinedGame mined = {&game->start, game->moves, game->ply_count, chances};
    while (!miner_is_done(&mined, finds)) {
        TRY(miner_step(engine, &mined, finds, error));
    }
    for (int index = 0; index < finds->count; index++) {
        PuzzleRow row = homegrown_row(arena, &finds->lines[index]);
        puts(homegrown_csv(arena, &row));
    }
    fflush(stdout);
    return STATUS_OK;
}

static Status mine_file(Engine *engine, PgnReader *reader, Error *error) {
    int64_t refused = 0;
    for (;;) {
        const PgnEntry *entry = NULL;
        TRY(pgn_next(reader, &entry, error));
        if (!entry) {
            break;
        }
        if (entry->refused) {
            fprintf(stderr, "Game %" PRId64 ", line %" PRId64 ": %s\n", entry->number, entry->line,
                    entry->refusal.message);
            refused++;
        } else if (entry->game.start.chess960) {
            fprintf(stderr, "Game %" PRId64 " is Chess960, which puzzles cannot be.\n", entry->number);
        } else {
            Arena arena = {0};
            Status status = mine_game(engine, &arena, &entry->game, error);
            arena_reset(&arena);
            TRY(status);
        }
    }
    if (pgn_mark(reader).games == 0) {
        return FAIL(error, STATUS_ILLEGAL, "pgn_no_games", PGN_NO_GAMES_MESSAGE);
    }
    return refused ? FAIL(error, STATUS_ILLEGAL, "games_refused",
                          "Games that could not be read: %" PRId64 ".", refused)
                   : STATUS_OK;
}

static Status run(Invocation *invocation) {
    PgnReader *reader = NULL;
    TRY(pgn_open_file(invocation->arena, invocation->operands[0], NULL, &reader, invocation->error));
    Engine *engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    puts(HOMEGROWN_CSV_HEADER);
    Status status = mine_file(engine, reader, invocation->error);
    engine_free(engine);
    return status;
}

const Command puzzles_mine_command = {
    .name = "puzzles mine",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find puzzles in a PGN file, and print them as CSV",
    .run = run,
};
