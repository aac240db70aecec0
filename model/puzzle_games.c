#include "model/puzzle_games.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/bots/choice.h"
#include "lib/review/review.h"
#include "lib/review/win_chance.h"
#include "model/puzzle_forcing.h"
#include "model/puzzle_steering.h"

enum {
    GAMES_AN_ENDING = 2,
    MAX_PLIES = 200,
    IDLE_PLIES = 20,    /* with no capture or pawn move, which end a game */
    TURNS_A_GAME = 180, /* those taken back included */
    EARLIEST_ENDING_PLY = 24,
    WILD_LEAD = 7, /* pawns, which not even a wild game gives away */

    PLIES_BETWEEN_FINDS = 3,
    TURNS_BETWEEN_PROBES = 12,
    TURNS_A_REPLAY = 24,
    REPLAYS_A_FIND = 2,
    MOST_REPLAYED_FINDS = 12,

    GLANCE_NODES = 400,
    PLIES_A_GLANCE = 4,
    RETURNS_A_PLACE = 2,
    /* Win chances. One side's move is an error when it gives the other ERROR_CHANCE, and ERROR_LOSS more than
       before. */
    EVEN_CHANCE = 50,
    LEVEL_CHANCE = 58,
    ERROR_CHANCE = 70,
    ERROR_LOSS = 12,
    LOST_CHANCE = 80,
};

static const char *const BIRDS[] = {"finch", "magpie", "jay", "jay", "heron", "kestrel", "raven"};
/* The least chance of a move that is played, and of one that is tried as an error. */
static const float PLAUSIBLE = 0.01F, CONCEIVABLE = 0.0001F;

typedef struct {
    Mine *mine;
    const Bot *bots[2];
    bool wild; /* errors stand, unless they allow mate or lose too much */
    Replay replay;
    double chances[MAX_PLIES + 1]; /* of the side to move */
    int level_ply, returns; /* where the game was last found level, and how often it has gone back there */
    int last_find;          /* a ply */
    int turn, finds;
    /* By the solver's first move, the turn from which it may be tried again: a tactic stays on the board. */
    int fresh_from[1 << 15];
    int replay_ply, replays; /* a place that is worth playing on from again, and how often */
    Course line;
} Bout;

/* For these two the bout's line is an error, and a guess at what punishes it. */
static bool is_fresh(const Bout *bout) {
    return abs(bout->replay.ply_count - bout->last_find) >= PLIES_BETWEEN_FINDS &&
           bout->turn >= bout->fresh_from[bout->line.moves[1]];
}

static Status look_into(Bout *bout) {
    Mine *mine = bout->mine;
    Course *line = &bout->line;
    bout->fresh_from[line->moves[1]] = bout->turn + TURNS_BETWEEN_PROBES;
    TRY(mine_assay(mine, line));
    if (line->length > 0) {
        bout->fresh_from[line->moves[1]] = INT32_MAX;
        if (line->length > 2 && ++bout->finds <= MOST_REPLAYED_FINDS && bout->replays < REPLAYS_A_FIND) {
            bout->replay_ply = bout->level_ply;
            bout->replays = REPLAYS_A_FIND * (stock_lacks_kind(&mine->stock, line) ? 2 : 1);
        }
        bout->last_find = bout->replay.ply_count;
    }
    return STATUS_OK;
}

static void begin_line(Bout *bout, Move move) {
    course_start(&bout->line, &bout->replay.current.boards[0]);
    course_extend(&bout->line, &move, 1);
}

static int likelier_first(const void *left, const void *right) {
    const MoveChance *a = left, *b = right;
    return a->chance != b->chance ? (a->chance < b->chance ? 1 : -1) : a->move - b->move;
}

/* Looks into the moves that lose by force, and leaves those that may be played to choose from. */
static Status sift(Bout *bout, MoveChances *choices) {
    const Stock *stock = &bout->mine->stock;
    Course *line = &bout->line;
    qsort(choices->moves, (size_t)choices->count, sizeof(MoveChance), likelier_first);
    /* Whoever is ahead already wins in many ways. */
    const Position *position = &bout->replay.current.boards[0];
    double chance = 100 - bout->chances[bout->replay.ply_count];
    bool level = chance <= LEVEL_CHANCE && material_lead(position, position->turn) >= -1;
    float least = level ? CONCEIVABLE : PLAUSIBLE;
    int count = 0;
    for (int index = 0; index < choices->count && choices->moves[index].chance >= least; index++) {
        begin_line(bout, choices->moves[index].move);
        bool loses = forcing_win(line);
        if (!loses || (bout->wild && !is_checkmate(course_end(line)) &&
                       material_lead(course_end(line), position->turn) > -WILD_LEAD)) {
            choices->moves[count] = choices->moves[index];
            count += choices->moves[index].chance >= PLAUSIBLE;
        }
        if (loses && level && is_fresh(bout) &&
            (!stock_has_too_many_like(stock, line) || stock_lacks_kind(stock, line))) {
            TRY(look_into(bout));
        }
    }
    choices->count = count;
    return STATUS_OK;
}

/* A place that the game keeps coming back to was lost already. */
static void go_back(Bout *bout) {
    if (bout->wild || ++bout->returns > RETURNS_A_PLACE) {
        bout->level_ply = MAX(bout->level_ply - PLIES_A_GLANCE, 0);
        bout->returns = 0;
    }
    replay_truncate(&bout->replay, bout->level_ply);
}

/* Plays the move. Now and then the engine glances at it, and a game that it finds lost goes back to where it
 * was last found level. */
static Status play_move(Bout *bout, Move move) {
    Mine *mine = bout->mine;
    Course *line = &bout->line;
    Replay *replay = &bout->replay;
    int ply = replay->ply_count;
    double chance = 100 - bout->chances[ply];
    begin_line(bout, move);
    bool glances =
        ply + 1 - bout->level_ply >= PLIES_A_GLANCE || ending_of(course_end(line)) != NO_ENDING_KIND;
    if (bout->wild) {
        bout->level_ply = ply + 1;
    } else if (glances && position_can_move(course_end(line))) {
        Search glance = {&line->positions[0], &move, 1, .nodes = GLANCE_NODES, .keep_hash = true};
        SearchResult result;
        TRY(engine_search(mine->engine, &glance, &result, mine->error));
        double before = chance;
        chance = win_chance(result.lines[0].centipawns, result.lines[0].mate);
        course_extend(line, result.lines[0].moves, 1);
        bool errs = chance >= ERROR_CHANCE && chance - before >= ERROR_LOSS;
        TRY(errs && is_fresh(bout) ? look_into(bout) : STATUS_OK);
        if (chance >= LOST_CHANCE || chance <= 100 - LOST_CHANCE) {
            go_back(bout);
            return STATUS_OK;
        }
        bout->level_ply = ply + 1;
        bout->returns = 0;
    }
    replay_push(replay, move);
    bout->chances[ply + 1] = chance;
    return STATUS_OK;
}

static Status take_turn(Bout *bout) {
    Replay *replay = &bout->replay;
    bout->turn++;
    MoveChances choices;
    bot_instinct(bout->bots[replay->current.boards[0].turn], replay, &choices);
    TRY(sift(bout, &choices));
    if (choices.count == 0) {
        go_back(bout);
        return STATUS_OK;
    }
    (bout->wild ? sharpen : push_pawns)(&replay->current.boards[0], &choices);
    normalise(&choices);
    return play_move(bout, chances_draw(&choices, &bout->mine->rng));
}

static bool goes_on(const Bout *bout) {
    const Position *position = &bout->replay.current.boards[0];
    return bout->replay.ply_count < MAX_PLIES && position->halfmove_clock < IDLE_PLIES &&
           position->by_role[PAWN] && position_can_move(position) &&
           (!bout->wild || position_phase(position) != PHASE_ENDGAME);
}

static Status play_on(Bout *bout, int turns) {
    for (int left = turns; left > 0 && goes_on(bout); left--) {
        TRY(take_turn(bout));
    }
    return STATUS_OK;
}

/* A position that gave one puzzle is near to others, so the game is played on from there again. */
static Status play(Bout *bout) {
    TRY(play_on(bout, TURNS_A_GAME));
    while (bout->replays-- > 0) {
        bout->level_ply = MIN(bout->replay_ply, bout->replay.ply_count);
        replay_truncate(&bout->replay, bout->level_ply);
        TRY(play_on(bout, TURNS_A_REPLAY));
    }
    return STATUS_OK;
}

static Bout *bout_from(Arena *arena, Mine *mine, const Position *start, bool wild) {
    Bout *bout = ARENA_NEW(arena, Bout, 1);
    bout->mine = mine;
    bout->wild = wild;
    bout->chances[0] = EVEN_CHANCE;
    for (Color color = WHITE; color <= BLACK; color++) {
        bout->bots[color] = bot_find(BIRDS[rng_below(&mine->rng, COUNT_OF(BIRDS))]);
    }
    VariantState state = variant_state_of(start);
    replay_start(&bout->replay, arena, &STANDARD_VARIANT, &state);
    return bout;
}

/* From the game's latest position that gives a level one. */
static Status play_ending(Arena *arena, Mine *mine, Replay *game, EndingKind goal) {
    for (; game->ply_count > EARLIEST_ENDING_PLY; replay_truncate(game, game->ply_count - 1)) {
        Position ending;
        if (trade_down(&game->current.boards[0], goal, (unsigned)rng_next(&mine->rng), &ending)) {
            SearchResult result;
            TRY(engine_search(mine->engine, &(Search){&ending, .nodes = GLANCE_NODES, .keep_hash = true},
                              &result, mine->error));
            double chance = win_chance(result.lines[0].centipawns, result.lines[0].mate);
            if (chance < ERROR_CHANCE && chance > 100 - ERROR_CHANCE) {
                return play(bout_from(arena, mine, &ending, false));
            }
        }
    }
    return STATUS_OK;
}

Status mine_game(Mine *mine) {
    Arena arena = {0};
    Position start = position_start();
    Bout *bout = bout_from(&arena, mine, &start, true);
    Status status = play(bout);
    EndingKind goal = stock_scarcest_ending(&mine->stock);
    if (status == STATUS_OK && goal != NO_ENDING_KIND && rng_below(&mine->rng, GAMES_AN_ENDING) == 0) {
        status = play_ending(&arena, mine, &bout->replay, goal);
    }
    arena_reset(&arena);
    return status;
}
