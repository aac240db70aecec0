#include "model/own_games.h"

#include "lib/base/text.h"
#include "lib/pgn/facts.h"
#include "lib/pgn/reader.h"

static void add_sides(Arena *arena, const PgnEntry *entry, const Position *start, Text *games) {
    const PgnGame *pgn = &entry->game;
    Millis *clocks = ARENA_NEW(arena, Millis, pgn->ply_count);
    OwnGame game = {.id = entry->number,
                    .ending = pgn_ending(pgn),
                    .start = start,
                    .moves = arena_copy(arena, pgn->moves, sizeof(Move) * (size_t)pgn->ply_count),
                    .ply_count = pgn->ply_count,
                    .control = pgn_time_control(pgn),
                    .clocks = pgn_ply_clocks(pgn, clocks) ? clocks : NULL};
    for (Color side = WHITE; side <= BLACK; side++) {
        PgnResult win = side == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS;
        game.side = side;
        game.score = pgn->result == PGN_DRAW ? SCORE_DRAW : pgn->result == win ? SCORE_WIN : SCORE_LOSS;
        game.rating = pgn_rating(pgn, side);
        game.rating_lead = game.rating - pgn_rating(pgn, color_other(side));
        PlayerGame item = {game,
                           arena_strdup(arena, pgn_tag_or(pgn, side == WHITE ? "White" : "Black", "?"))};
        text_append(games, &item, sizeof item);
    }
}

Status player_games_read(Arena *arena, const char *path, PlayerGames *games, Error *error) {
    Position *start = ARENA_NEW(arena, Position, 1);
    *start = position_start();
    Text *items = text_in(arena);
    PgnReader *reader;
    const PgnEntry *entry;
    TRY(pgn_open_file(arena, path, NULL, &reader, error));
    for (;;) {
        TRY(pgn_next(reader, &entry, error));
        if (!entry) {
            break;
        }
        const PgnGame *pgn = &entry->game;
        if (!entry->refused && !pgn_has_own_start(pgn) && pgn->result != PGN_UNKNOWN && pgn->ply_count >= 2 &&
            pgn_rating(pgn, WHITE) && pgn_rating(pgn, BLACK)) {
            add_sides(arena, entry, start, items);
        }
    }
    *games = (PlayerGames){(void *)items->bytes, (int)(items->length / sizeof(PlayerGame))};
    return games->count > 0 ? STATUS_OK
                            : FAIL(error, STATUS_ILLEGAL, "pgn_no_games", "%s has no rated game.", path);
}

void regression_add(Regression *regression, const double *terms, double target, double weight) {
    for (int i = 0; i < regression->terms; i++) {
        regression->targets[i] += weight * terms[i] * target;
        for (int j = 0; j < regression->terms; j++) {
            regression->products[i][j] += weight * terms[i] * terms[j];
        }
    }
}

/* The matrix is positive definite, so elimination needs no pivoting. */
void regression_solve(Regression regression, double *weights) {
    for (int pivot = 0; pivot < regression.terms; pivot++) {
        for (int row = 0; row < regression.terms; row++) {
            double factor =
                row == pivot ? 0 : regression.products[row][pivot] / regression.products[pivot][pivot];
            regression.targets[row] -= factor * regression.targets[pivot];
            for (int column = 0; column < regression.terms; column++) {
                regression.products[row][column] -= factor * regression.products[pivot][column];
            }
        }
    }
    for (int i = 0; i < regression.terms; i++) {
        weights[i] = regression.targets[i] / regression.products[i][i];
    }
}
