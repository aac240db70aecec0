/* puzzle_stock FILE SEED GAMES: prints the puzzles of FILE, rated afresh, and then those that the quotas lack
 * from so many games between the bots. */
#include "lib/base/config.h"
#include "lib/puzzles/homegrown.h"
#include "model/puzzle_games.h"

enum { GAMES_A_REPORT = 100 };

static Status keep_file(Arena *arena, Mine *mine, const char *path) {
    PuzzleCsv *csv;
    TRY(puzzle_csv_open_file(arena, path, NULL, PUZZLE_COLUMNS_PLAY, &csv, mine->error));
    Course *line = ARENA_NEW(arena, Course, 1);
    PuzzleRow row;
    PuzzleRead read;
    puts(HOMEGROWN_CSV_HEADER);
    while ((read = puzzle_csv_next(csv, &row, mine->error)) == PUZZLE_READ_ROW) {
        puzzle_row_line(&row, line);
        mine_keep(mine, line);
    }
    return read == PUZZLE_READ_END ? STATUS_OK : mine->error->status;
}

static Status fill(Mine *mine, int64_t games) {
    for (int64_t game = 0; game < games; game++) {
        if (game % GAMES_A_REPORT == 0) {
            stock_report(&mine->stock, stderr);
        }
        TRY(mine_game(mine));
    }
    stock_report(&mine->stock, stderr);
    return STATUS_OK;
}

static Status run(int count, char **words, Error *error) {
    int64_t seed = 0, games = 0;
    if (count != 4 || !string_to_int(words[2], 0, INT64_MAX, &seed) ||
        !string_to_int(words[3], 0, INT64_MAX, &games)) {
        return FAIL(error, STATUS_MALFORMED, "usage", "Usage: puzzle_stock FILE SEED GAMES");
    }
    TRY(config_load(error));
    Arena arena = {0};
    Mine *mine = ARENA_NEW(&arena, Mine, 1);
    mine->error = error;
    mine->rng = (Rng){(uint64_t)seed};
    mine->engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    Status status = keep_file(&arena, mine, words[1]);
    status = status == STATUS_OK ? fill(mine, games) : status;
    engine_free(mine->engine);
    arena_reset(&arena);
    return status;
}

int main(int count, char **words) {
    Error error;
    if (run(count, words, &error) != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
