#include "model/puzzle_assay.h"

#include "features/training/training.h"
#include "lib/puzzles/difficulty.h"
#include "lib/puzzles/homegrown.h"
#include "lib/review/win_chance.h"

enum { SKIM_NODES = 400, SKIM_CHANCE = 64, PROMISING_RATING = 1400 };

static const Scrutiny PROBE = {.nodes = 2000, .caution = 3, .keep_hash = true};
static const Scrutiny LONG_PROBE = {.nodes = 5000, .later_nodes = 2000, .caution = 3, .keep_hash = true};
static const Scrutiny CONFIRMATION = {
    .nodes = 25000, .later_nodes = 10000, .caution = 3.5, .keep_hash = true};
static const Scrutiny CONFIRMATION_OF_ONE = {.nodes = 10000, .caution = 6, .keep_hash = true};

static PositionHash *slot_of(Mine *mine, const Course *line) {
    PositionHash hash = line->positions[1].hash;
    size_t slot = hash % KNOWN_SLOTS;
    while (mine->known[slot] && mine->known[slot] != hash) {
        slot = (slot + 1) % KNOWN_SLOTS;
    }
    return &mine->known[slot];
}

void mine_keep(Mine *mine, const Course *line) {
    Arena arena = {0};
    PuzzleRow row = homegrown_row(&arena, line);
    *slot_of(mine, line) = line->positions[1].hash;
    stock_add(&mine->stock, line, row.rating);
    puts(homegrown_csv(&arena, &row));
    fflush(stdout);
    arena_reset(&arena);
}

static bool is_wanted(const Stock *stock, const Course *line) {
    return stock_lacks_kind(stock, line) ||
           (!stock_has_too_many_like(stock, line) && stock_lacks_rating(stock, difficulty_estimate(line)));
}

static double chance_in(const SearchLine *line) {
    return win_chance(line->centipawns, line->mate);
}

/* A guess is promising when it wins and no other move does. The smallest search is blind to a long win and to
 * a sacrifice, so there it is asked about the other moves alone. */
static Status skim(Mine *mine, const Course *line, bool hidden, bool *promising) {
    MoveList choices, legal;
    position_legal_moves(&line->positions[1], &legal);
    choices.count = 0;
    for (int index = 0; index < legal.count; index++) {
        choices.moves[choices.count] = legal.moves[index];
        choices.count += !hidden || legal.moves[index] != line->moves[1];
    }
    *promising = false;
    if (legal.count > 1) {
        Search search = {&line->positions[0], line->moves,      1, .lines = hidden ? 1 : 2, .only = &choices,
                         .nodes = SKIM_NODES, .keep_hash = true};
        SearchResult result;
        TRY(engine_search(mine->engine, &search, &result, mine->error));
        const SearchLine *rival = &result.lines[result.line_count - 1];
        *promising = (hidden || chance_in(&result.lines[0]) >= SKIM_CHANCE) &&
                     (chance_in(rival) <= SKIM_CHANCE || rival->mate == 1);
    }
    return STATUS_OK;
}

static Status find_puzzle(Mine *mine, Course *line, bool *found) {
    bool mates = is_checkmate(course_end(line)), promising = false;
    bool hidden =
        mates || line->length > 4 ||
        motif_set_has(motifs_of_puzzle(&line->positions[0], line->moves, line->length), MOTIF_SACRIFICE);
    TRY(skim(mine, line, hidden, &promising));
    if (!promising) {
        return STATUS_OK;
    }
    /* A mate by checks is proved already. */
    TRY(mates ? STATUS_OK
              : miner_follow(mine->engine, hidden ? &LONG_PROBE : &PROBE, LONGEST_MINED_LINE, line,
                             mine->error));
    if (line->length == 0 || !is_wanted(&mine->stock, line)) {
        return STATUS_OK;
    }
    /* Hard puzzles are scarce, and the probe often stops short of their end. */
    int longest =
        line->length > 2 && difficulty_estimate(line) >= PROMISING_RATING ? LONGEST_MINED_LINE : line->length;
    TRY(miner_follow(mine->engine, line->length == 2 ? &CONFIRMATION_OF_ONE : &CONFIRMATION, longest, line,
                     mine->error));
    *found = line->length > 0 &&
             (!stock_has_too_many_like(&mine->stock, line) || stock_lacks_kind(&mine->stock, line));
    return STATUS_OK;
}

Status mine_assay(Mine *mine, Course *line) {
    bool found = false;
    TRY(*slot_of(mine, line) ? STATUS_OK : find_puzzle(mine, line, &found));
    if (found) {
        mine_keep(mine, line);
    } else {
        line->length = 0;
    }
    return STATUS_OK;
}
