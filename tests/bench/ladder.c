/* Plays two bots against each other through bot_take_turn, changing colours each game, and prints a JSON line
 * a game. From a FEN, UPPER is always White.
 *
 *     ladder LOWER UPPER GAMES SEED NODE_LIMIT [FEN] */
#include <stdio.h>

#include "features/games/games.h"
#include "lib/base/config.h"
#include "lib/base/json.h"
#include "lib/base/macros.h"
#include "lib/bots/taste.h"
#include "lib/chess/fen.h"

enum { ARGUMENT_COUNT = 6 };

static void add_traits(json_t *kinds, const Position *position, Move move) {
    MoveTraits traits = move_traits(position, move);
    const struct {
        const char *name;
        bool present;
    } named[] = {{"advance", traits.advance}, {"pawn_move", traits.pawn_move},
                 {"capture", traits.capture}, {"check", traits.check},
                 {"shelter", traits.shelter}, {"king_attack", traits.king_attack},
                 {"trade", traits.trade}};
    for (int index = 0; index < COUNT_OF(named); index++) {
        if (named[index].present) {
            json_put(kinds, named[index].name, json_true());
        }
    }
}

/* The kinds that the move belongs to, and those that some legal move did. */
static json_t *described_ply(const Position *position, Move move) {
    json_t *played = json_object();
    add_traits(played, position, move);
    json_t *possible = json_object();
    MoveList legal;
    position_legal_moves(position, &legal);
    for (int index = 0; index < legal.count; index++) {
        add_traits(possible, position, legal.moves[index]);
    }
    char san[SAN_SIZE];
    return json_pack("{ss so so}", "san", san_write(position, move, san), "played", played, "possible",
                     possible);
}

static Status play_game(Engine *engine, const Bot *const players[2], const char *fen, Rng *rng, Arena *arena,
                        Error *error) {
    const Variant *variant = variant_find("standard");
    VariantState start;
    TRY(variant->parse_fen(fen ? fen : START_FEN, &start, error));
    Replay replay;
    replay_start(&replay, arena, variant, &start);
    json_t *plies = json_array();
    Outcome outcome = replay_outcome(&replay);
    while (outcome.ending == ENDING_NONE) {
        BotTurn turn = {.bot = players[replay.current.turn],
                        .replay = &replay,
                        .rng = rng,
                        .clock_ms = -1,
                        .may_resign = !fen};
        BotAnswer answer;
        TRY(bot_take_turn(engine, &turn, &answer, error));
        if (answer.resigns) {
            outcome = outcome_lost_by(replay.current.turn, ENDING_RESIGNATION);
            break;
        }
        json_push(plies, described_ply(&replay.current.boards[0], answer.move));
        replay_push(&replay, answer.move);
        outcome = replay_outcome(&replay);
    }
    puts(json_text(json_pack("{ss ss ss ss so}", "white", players[WHITE]->id, "black", players[BLACK]->id,
                             "result", outcome_result(variant, &outcome), "ending",
                             ENDING_NAMES[outcome.ending], "plies", plies)));
    return STATUS_OK;
}

static Status play_match(const Bot pair[2], int64_t games, const char *fen, Rng *rng, Error *error) {
    TRY(config_load(error));
    Engine *engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    Arena arena = {0};
    json_use_arena(&arena);
    Status status = STATUS_OK;
    for (int64_t game = 0; game < games && status == STATUS_OK; game++) {
        int white = fen ? 1 : (int)(game % 2);
        const Bot *const players[2] = {&pair[white], &pair[1 - white]};
        status = play_game(engine, players, fen, rng, &arena, error);
        arena_reset(&arena);
    }
    json_use_arena(NULL);
    engine_free(engine);
    return status;
}

int main(int count, char **arguments) {
    int64_t games = 0;
    int64_t seed = 0;
    int64_t node_limit = 0;
    if (count < ARGUMENT_COUNT || count > ARGUMENT_COUNT + 1 || !bot_find(arguments[1]) ||
        !bot_find(arguments[2]) || !string_to_int(arguments[3], 1, INT32_MAX, &games) ||
        !string_to_int(arguments[4], 0, INT64_MAX, &seed) ||
        !string_to_int(arguments[5], 1, INT64_MAX, &node_limit)) {
        fputs("Usage: ladder LOWER UPPER GAMES SEED NODE_LIMIT [FEN]\n", stderr);
        return 1;
    }
    Bot pair[2] = {*bot_find(arguments[1]), *bot_find(arguments[2])};
    for (int index = 0; index < COUNT_OF(pair); index++) {
        pair[index].engine_nodes = MIN(pair[index].engine_nodes, node_limit);
    }
    Rng rng = {(uint64_t)seed};
    Error error;
    if (play_match(pair, games, arguments[ARGUMENT_COUNT], &rng, &error) != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
