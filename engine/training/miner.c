#include "engine/training/miner.h"

enum {
    PROBE_NODES = 20000,
    CONFIRM_NODES = 300000,
    WINNING = 250,     /* the solution keeps at least this many centipawns */
    NOT_WINNING = 100, /* and every other move at most this many */
    LEAST_GAIN = 2,    /* pawns, unless it mates */
    LONGEST_LINE = 10, /* plies, which leaves the solver five moves */
    SUSPECT_LOSS = 15,
    SUSPECT_CHANCE = 32,
};

bool miner_suspects(double chance_before, double chance_after) {
    return chance_before - chance_after >= SUSPECT_LOSS && chance_after <= SUSPECT_CHANCE;
}

static bool scores_above(const SearchLine *line, Centipawns threshold) {
    return line->mate != 0 ? line->mate > 0 : line->centipawns > threshold;
}

/* Any mate solves a mate, so mates in one count as a single choice. */
static void list_distinct_choices(const Position *position, MoveList *choices) {
    MoveList legal;
    position_legal_moves(position, &legal);
    bool has_mate = false;
    choices->count = 0;
    for (int index = 0; index < legal.count; index++) {
        Position after = *position;
        position_play(&after, legal.moves[index]);
        bool mates = is_checkmate(&after);
        if (!mates || !has_mate) {
            choices->moves[choices->count++] = legal.moves[index];
        }
        has_mate |= mates;
    }
}

/* The search sees no more of the game than the solver will. `best` is empty unless one move alone wins. */
static Status find_only_win(Engine *engine, const Course *line, int ply, int64_t nodes, SearchLine *best,
                            Error *error) {
    MoveList choices;
    list_distinct_choices(&line->positions[ply], &choices);
    *best = (SearchLine){0};
    if (choices.count == 0 || (choices.count == 1 && ply == 1)) {
        return STATUS_OK;
    }
    Search search = {.start = &line->positions[0],
                     .moves = line->moves,
                     .move_count = ply,
                     .lines = 2,
                     .only = &choices,
                     .nodes = nodes};
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    bool alone = result.line_count == 1 ? choices.count == 1 : !scores_above(&result.lines[1], NOT_WINNING);
    if (alone && scores_above(&result.lines[0], WINNING)) {
        *best = result.lines[0];
    }
    return STATUS_OK;
}

/* Counted from before the opponent's move, so that a plain recapture gains nothing, and after their best
 * capture. */
static int material_gained(const Course *line) {
    const Position *end = course_end(line);
    Color solver = line->positions[1].turn;
    int hanging = 0;
    for (Bitboard own = end->by_color[solver] & ~end->by_role[KING]; own;) {
        int gain = exchange_gain(end, bitboard_pop(&own), NULL);
        hanging = gain > hanging ? gain : hanging;
    }
    return material_lead(end, solver) - hanging - material_lead(&line->positions[0], solver);
}

/* Extends the line while one move alone wins. A mate must be played out, and any other line must win
 * material. */
static Status follow_only_wins(Engine *engine, Course *line, int64_t nodes, Error *error) {
    int sound_length = 0;
    line->length = 1;
    while (line->length < LONGEST_LINE) {
        SearchLine best;
        TRY(find_only_win(engine, line, line->length, nodes, &best, error));
        if (best.length == 0) {
            break;
        }
        course_extend(line, best.moves, 1);
        if (best.mate != 0) {
            sound_length = is_checkmate(course_end(line)) ? line->length : 0;
        } else if (material_gained(line) >= LEAST_GAIN) {
            sound_length = line->length;
        }
        if (best.length == 1) {
            break;
        }
        course_extend(line, &best.moves[1], 1);
    }
    line->length = sound_length;
    return STATUS_OK;
}

static Status confirm(Engine *engine, Course *line, Error *error) {
    bool mates = is_checkmate(course_end(line));
    for (int ply = 1; ply < line->length; ply += 2) {
        SearchLine best;
        TRY(find_only_win(engine, line, ply, CONFIRM_NODES, &best, error));
        /* A mate must be the quickest, against the longest defence. */
        int mate_expected = mates ? (line->length - ply + 1) / 2 : 0;
        if (best.length == 0 || best.moves[0] != line->moves[ply] || best.mate != mate_expected) {
            line->length = 0;
        }
    }
    return STATUS_OK;
}

Status miner_try(Engine *engine, const Replay *game, int ply, Course *line, Error *error) {
    Position position = game->start.boards[0];
    for (int index = 0; index < ply; index++) {
        position_play(&position, game->moves[index]);
    }
    course_start(line, &position);
    course_extend(line, &game->moves[ply], 1);
    TRY(follow_only_wins(engine, line, PROBE_NODES, error));
    return confirm(engine, line, error);
}
