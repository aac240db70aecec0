#include "features/training/miner.h"

#include <stddef.h>

#include "lib/puzzles/endings.h"
#include "lib/review/mate_in_one.h"
#include "lib/review/win_chance.h"

enum {
    /* In points of win chance: what the solution keeps at least, what any other move keeps at most, and the
       least gap. */
    WINNING = 67,
    NOT_WINNING = 63,
    CLEAR_MARGIN = 20,
    LEAST_GAIN = 2, /* pawns, unless it mates */
    /* A simple ending is won long before anything is taken, so there a line of this many plies will do. */
    SHORTEST_ENDING_PLAY = 4,
    /* A move is looked into when it loses this much win chance, and leaves its player no more than this. */
    SUSPECT_LOSS = 15,
    SUSPECT_CHANCE = 32,
};

static const Scrutiny PROBE = {.nodes = 20000}, CONFIRMATION = {.nodes = 200000};

static bool wins_alone(const SearchResult *result, int choices, double caution) {
    double best = win_chance(result->lines[0].centipawns, result->lines[0].mate) - caution;
    if (result->line_count == 1) {
        return best >= WINNING && choices == 1;
    }
    double second = win_chance(result->lines[1].centipawns, result->lines[1].mate) + caution;
    return best >= WINNING && second <= NOT_WINNING && best - second >= CLEAR_MARGIN;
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
static Status find_only_win(Engine *engine, const Scrutiny *scrutiny, const Course *line, SearchLine *best,
                            Error *error) {
    bool begun = line->length > 1;
    Move mate = mating_move(course_end(line));
    if (begun && mate != NO_MOVE) {
        /* Whoever has come this far is after the mate, whatever else would win. */
        *best = (SearchLine){.mate = 1, .moves = {mate}, .length = 1};
        return STATUS_OK;
    }
    MoveList choices;
    list_distinct_choices(course_end(line), &choices);
    *best = (SearchLine){0};
    if (choices.count == 0 || (choices.count == 1 && !begun)) {
        return STATUS_OK;
    }
    Search search = {.start = &line->positions[0],
                     .moves = line->moves,
                     .move_count = line->length,
                     .lines = 2,
                     .only = &choices,
                     .nodes = begun && scrutiny->later_nodes ? scrutiny->later_nodes : scrutiny->nodes,
                     .keep_hash = scrutiny->keep_hash};
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    if (wins_alone(&result, choices.count, scrutiny->caution)) {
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

static bool has_won(const Course *line) {
    return material_gained(line) >= LEAST_GAIN ||
           (ending_of(&line->positions[1]) != NO_ENDING_KIND && line->length >= SHORTEST_ENDING_PLAY);
}

Status miner_follow(Engine *engine, const Scrutiny *scrutiny, int longest, Course *line, Error *error) {
    int sound_length = 0, mate_length = 0;
    line->length = 1;
    while (line->length < longest) {
        SearchLine best;
        TRY(find_only_win(engine, scrutiny, line, &best, error));
        if (best.length == 0) {
            break;
        }
        /* A mate must be seen from the start and played out: the quickest, against the longest defence. */
        int mates_at = best.mate ? line->length + 2 * best.mate - 1 : 0;
        mate_length = line->length == 1 ? mates_at : mate_length;
        if (mates_at != mate_length || mates_at > longest) {
            sound_length = 0;
            break;
        }
        course_extend(line, best.moves, 1);
        if (best.mate ? is_checkmate(course_end(line)) : has_won(line)) {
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

/* Beginners overlook one tactic for moves on end, and hang piece after piece; one puzzle of each is enough.
 */
static bool is_more_of_the_same(const Finds *finds, const Course *line) {
    for (int index = 0; index < finds->count; index++) {
        const Course *earlier = &finds->lines[index];
        if (earlier->moves[1] == line->moves[1] || (earlier->length == 2 && line->length == 2)) {
            return true;
        }
    }
    return false;
}

static Status try_error(Engine *engine, const Position *position, Move move, Finds *finds, Error *error) {
    Course *line = &finds->lines[finds->count];
    course_start(line, position);
    course_extend(line, &move, 1);
    TRY(miner_follow(engine, &PROBE, LONGEST_MINED_LINE, line, error));
    if (line->length == 0 || is_more_of_the_same(finds, line)) {
        return STATUS_OK;
    }
    TRY(miner_follow(engine, &CONFIRMATION, line->length, line, error));
    finds->count += line->length > 0;
    return STATUS_OK;
}

Status miner_step(Engine *engine, const MinedGame *game, Finds *finds, Error *error) {
    Position position = *game->start;
    for (int ply = 0; ply < game->ply_count; ply++) {
        double before = chance_for(position.turn, game->white_chances[ply]);
        double after = chance_for(position.turn, game->white_chances[ply + 1]);
        if (ply >= finds->next_ply && before - after >= SUSPECT_LOSS && after <= SUSPECT_CHANCE) {
            finds->next_ply = ply + 1;
            return try_error(engine, &position, game->moves[ply], finds, error);
        }
        position_play(&position, game->moves[ply]);
    }
    finds->next_ply = game->ply_count;
    return STATUS_OK;
}

bool miner_is_done(const MinedGame *game, const Finds *finds) {
    return finds->next_ply >= game->ply_count || finds->count == MAX_FINDS;
}
