#include "model/human_games.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/pgn/facts.h"
#include "lib/pgn/reader.h"

enum { HURRIED_MS = 30000, MAX_DECISIONS = 100000000, RECENT_YEAR = 2020 };

static const char *const PART_NAMES[PART_COUNT] = {"instinct", "judgement", "choosing"};

static Part part_of(const PgnGame *game) {
    Part part = PART_INSTINCT;
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = pgn_tag_or(game, color == WHITE ? "White" : "Black", "?");
        int64_t number;
        if (name[0] == 'p' && string_to_int(name + 1, 1, INT64_MAX, &number) && number % 20 == 0) {
            part = MAX(part, number % 100 == 0 ? PART_CHOOSING : PART_JUDGEMENT);
        }
    }
    return part;
}

static Pace pace_of(const PgnGame *game) {
    static const char *const SPEEDS[] = {[PACE_BLITZ] = "blitz",
                                         [PACE_BULLET] = "bullet",
                                         [PACE_RAPID] = "rapid",
                                         [PACE_CLASSICAL] = "classical"};
    int pace = string_index(clock_speed(pgn_time_control(game)), SPEEDS, COUNT_OF(SPEEDS));
    return pace < 0 ? PACE_UNKNOWN : (Pace)pace;
}

static void add_game(Arena *arena, const PgnGame *pgn, int first_ply, Decisions *decisions) {
    static Millis clocks[PGN_MAX_PLIES];
    HumanGame *game = ARENA_NEW(arena, HumanGame, 1);
    *game = (HumanGame){arena_copy(arena, pgn->moves, sizeof(Move) * (size_t)pgn->ply_count),
                        pgn->ply_count,
                        {pgn_rating(pgn, WHITE), pgn_rating(pgn, BLACK)},
                        pace_of(pgn),
                        pgn_date(pgn_tag_or(pgn, "Date", "")).year < RECENT_YEAR};
    bool timed = pgn_ply_clocks(pgn, clocks);
    for (int ply = first_ply; ply < pgn->ply_count && decisions->count < MAX_DECISIONS; ply++) {
        bool hurried = timed && ply >= 2 && clocks[ply - 2] >= 0 && clocks[ply - 2] < HURRIED_MS;
        if (!hurried && game->ratings[ply % 2] > 0) {
            decisions->items[decisions->count++] = (Decision){game, ply};
        }
    }
}

static Status read_file(Arena *arena, const char *path, Part part, int first_ply, Decisions *decisions,
                        Error *error) {
    PgnReader *reader;
    TRY(pgn_open_file(arena, path, NULL, &reader, error));
    for (;;) {
        const PgnEntry *entry;
        TRY(pgn_next(reader, &entry, error));
        if (!entry) {
            return STATUS_OK;
        }
        const PgnGame *game = &entry->game;
        if (!entry->refused && game->ply_count > 0 && !pgn_has_own_start(game) && part_of(game) == part) {
            add_game(arena, game, first_ply, decisions);
        }
    }
}

Status human_decisions_read(Arena *arena, const char *part, char **paths, int path_count, int first_ply,
                            Rng *rng, Decisions *decisions, Error *error) {
    int wanted = string_index(part, PART_NAMES, PART_COUNT);
    if (wanted < 0) {
        return FAIL(error, STATUS_MALFORMED, "usage", "The part is instinct, judgement or choosing, not %s.",
                    part);
    }
    *decisions = (Decisions){must_realloc(NULL, sizeof(Decision) * MAX_DECISIONS)};
    arena_defer(arena, free, decisions->items);
    for (int i = 0; i < path_count; i++) {
        TRY(read_file(arena, paths[i], (Part)wanted, first_ply, decisions, error));
    }
    for (int i = decisions->count - 1; i > 0; i--) {
        int other = rng_below(rng, i + 1);
        Decision moved = decisions->items[i];
        decisions->items[i] = decisions->items[other];
        decisions->items[other] = moved;
    }
    return decisions->count > 0 ? STATUS_OK
                                : FAIL(error, STATUS_ILLEGAL, "pgn_no_games", "No game belongs to %s.", part);
}

Situation decision_situation(Decision decision, int history, Position *start) {
    const HumanGame *game = decision.game;
    int first = MAX(decision.ply - history, 0), mover = decision.ply % 2;
    *start = position_start();
    for (int ply = 0; ply < first; ply++) {
        position_play(start, game->moves[ply]);
    }
    return (Situation){start, game->moves + first, decision.ply - first, game->ratings[mover],
                       game->ratings[1 - mover]};
}
