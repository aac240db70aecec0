/* Prints any number of games that really differ: those of a file, each with its last moves replaced by seeded
 * legal ones.
 *
 *     make_games FILE COUNT SEED */
#include <stdio.h>

#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/pgn/reader.h"
#include "lib/pgn/writer.h"

enum { DROPPED_PLIES = 2, ADDED_PLIES = 6 };

static void print_continued(const PgnGame *original, Rng *rng, Text *out) {
    Arena arena = {0};
    PgnGame game = *original;
    int kept = MAX(game.ply_count - DROPPED_PLIES, 0), count = 0;
    Move *moves = ARENA_NEW(&arena, Move, kept + ADDED_PLIES);
    for (Position position = game.start; count < kept + ADDED_PLIES; count++) {
        MoveList list;
        if (count >= kept) {
            position_legal_moves(&position, &list);
        }
        moves[count] = count < kept ? game.moves[count] : list.moves[rng_below(rng, list.count)];
        position_play(&position, moves[count]);
        if (count >= kept && !position_can_move(&position)) {
            break; /* a mate might contradict the result */
        }
    }
    game.first = pgn_line(&arena, moves, count);
    text_clear(out);
    pgn_write(out, &game);
    fputs(text_string(out), stdout);
    arena_reset(&arena);
}

static Status print_one_pass(Arena *arena, const char *path, int64_t *left, Rng *rng, Error *error) {
    PgnReader *reader;
    Text *out = text_in(arena);
    TRY(pgn_open_file(arena, path, NULL, &reader, error));
    while (*left > 0) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, error));
        if (!entry) {
            break;
        }
        if (!entry->refused && entry->game.ply_count > DROPPED_PLIES) {
            print_continued(&entry->game, rng, out);
            --*left;
        }
    }
    return STATUS_OK;
}

int main(int count, char **arguments) {
    int64_t left, seed;
    if (count != 4 || !string_to_int(arguments[2], 1, INT32_MAX, &left) ||
        !string_to_int(arguments[3], 0, INT32_MAX, &seed)) {
        fputs("Usage: make_games FILE COUNT SEED\n", stderr);
        return 2;
    }
    for (Rng rng = {(uint64_t)seed}; left > 0;) {
        Arena arena = {0};
        Error error;
        Status status = print_one_pass(&arena, arguments[1], &left, &rng, &error);
        arena_reset(&arena);
        if (status != STATUS_OK) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
