/* Proves the site's endings and their lines, plays each out by its hints, and holds the engine's rulings
 * against the tables of five men. The argument names one of those parts: proofs, hints or rulings. */
#include <stdio.h>
#include <stdlib.h>

#include "features/learn/referee.h"
#include "lib/base/config.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/learn/script.h"
#include "lib/review/tactics.h"

enum { START_NODES = 5000000, LINE_NODES = 1000000, PROVED_WIN = 500, PROVED_DRAW = 20, SAMPLES = 200 };

static Arena arena;
static Error error;
static Tables tables;
static Referee referee = {.error = &error};
static int faults;

static void must(Status status) {
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static Replay line_from(const Position *position) {
    Replay line;
    VariantState state = variant_state_of(position);
    replay_start(&line, &arena, &STANDARD_VARIANT, &state);
    return line;
}

static Script script_of(const Endgame *ending) {
    Position start;
    Script script;
    must(fen_parse(ending->fen, false, &start, &error));
    must(script_read(&start, ending->line, &script, &error));
    return script;
}

static Color attacker_of(const Endgame *ending, const Script *script) {
    Replay line = line_from(&script->positions[0]);
    return playout_attacker(&line, ending->goal);
}

/* Five men with two pawns would need fifteen tables. */
static bool is_tabled(const Position *position) {
    return tables_cover(position,
                        bitboard_has_several(position->by_role[PAWN]) ? QUICK_TABLE_MEN : MOST_TABLE_MEN);
}

static bool has_result(const Position *position, Color attacker, Goal goal, int nodes) {
    if (is_tabled(position)) {
        return tables_win(&tables, position, attacker) == (goal == GOAL_WIN);
    }
    SearchResult result;
    must(engine_search(referee.engine, &(Search){.start = position, .nodes = nodes}, &result, &error));
    int score = result.lines[0].mate ? result.lines[0].mate * INT16_MAX : result.lines[0].centipawns;
    score = position->turn == attacker ? score : -score;
    return goal == GOAL_WIN ? score >= PROVED_WIN : abs(score) <= PROVED_DRAW;
}

static void prove(void) {
    int by_men[MOST_TABLE_MEN + 1] = {0};
    for (const Endgame *ending = ENDGAMES; ending < ENDGAMES + ENDGAME_COUNT; ending++) {
        Script script = script_of(ending);
        for (int ply = 0; ply <= script.length; ply += ply ? 2 : 1) {
            if (!has_result(&script.positions[ply], attacker_of(ending, &script), ending->goal,
                            ply ? LINE_NODES : START_NODES)) {
                printf("NOT PROVED: %s, after %d plies\n", ending->id, ply);
                faults++;
            }
        }
        bool tabled = is_tabled(&script.positions[0]);
        by_men[tabled ? bitboard_count(script.positions[0].by_role[NO_ROLE]) : 0]++;
        if (!tabled) {
            printf("By search: %s\n", ending->id);
        }
    }
    printf("%d endings: by tables %d of three men, %d of four and %d of five; by search %d\n", ENDGAME_COUNT,
           by_men[3], by_men[4], by_men[5], by_men[0]);
}

static void follow_hints(void) {
    int achieved = 0;
    for (const Endgame *ending = ENDGAMES; ending < ENDGAMES + ENDGAME_COUNT; ending++) {
        Script script = script_of(ending);
        Replay line = line_from(&script.positions[0]);
        Answered answered = {0};
        while (answered.state == PLAYOUT_PLAYING) {
            Move hint = NO_MOVE;
            must(referee_hint(&referee, ending, &line, &hint));
            replay_push(&line, hint);
            must(referee_answer(&referee, ending, &line, &answered));
        }
        achieved += answered.state == PLAYOUT_ACHIEVED;
        printf("%-20s %s:", ending->id, PLAYOUT_NAMES[answered.state]);
        for (int ply = 0; ply < line.ply_count; ply++) {
            printf(" %s", san_write(&script.positions[0], line.moves[ply], (char[SAN_SIZE]){0}));
            position_play(&script.positions[0], line.moves[ply]);
        }
        putchar('\n');
    }
    faults += ENDGAME_COUNT - achieved;
    printf("The hints win or hold %d of %d\n", achieved, ENDGAME_COUNT);
}

/* A pupil's move, other than the written one, that keeps five men and does not simply drop a piece. */
static bool stray(Rng *rng, Position *after, Color *attacker) {
    const Endgame *ending = &ENDGAMES[rng_below(rng, ENDGAME_COUNT)];
    Script script = script_of(ending);
    int ply = rng_below(rng, script.length + 1) / 2 * 2;
    MoveList legal;
    *after = script.positions[ply];
    *attacker = attacker_of(ending, &script);
    position_legal_moves(after, &legal);
    Move move = legal.count ? legal.moves[rng_below(rng, legal.count)] : NO_MOVE;
    if (!move || (ply < script.length && move == script.moves[ply])) {
        return false;
    }
    position_play(after, move);
    for (Bitboard men = after->by_color[color_other(after->turn)] & ~after->by_role[KING]; men;) {
        if (exchange_gain(after, bitboard_pop(&men), NULL) > 1) {
            return false;
        }
    }
    return is_tabled(after) && !tables_cover(after, QUICK_TABLE_MEN);
}

static void compare_rulings(void) {
    int right = 0, unclear = 0, won = 0;
    Rng rng = {1};
    for (int sample = 0; sample < SAMPLES; sample++) {
        Position after;
        Color attacker = WHITE;
        while (!stray(&rng, &after, &attacker)) {
        }
        Replay line = line_from(&after);
        Prospect prospect = PROSPECT_UNCLEAR;
        must(referee_prospect(&referee, &line, attacker, &prospect));
        bool wins = tables_win(&tables, &after, attacker);
        won += wins;
        unclear += prospect == PROSPECT_UNCLEAR;
        right += prospect == (wins ? PROSPECT_WINS : PROSPECT_NO_WIN);
        if (prospect == (wins ? PROSPECT_NO_WIN : PROSPECT_WINS)) {
            printf("Ruled wrongly: %s\n", fen_write(&after, (char[FEN_SIZE]){0}));
        }
    }
    printf("Of %d rulings with five men (%d won): %d right, %d unclear, %d wrong\n", SAMPLES, won, right,
           unclear, SAMPLES - right - unclear);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(void);
    } PARTS[] = {{"proofs", prove}, {"hints", follow_hints}, {"rulings", compare_rulings}};
    setlinebuf(stdout);
    must(config_load(&error));
    referee.engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        if (count < 2 || string_equal(arguments[1], PARTS[part].name)) {
            PARTS[part].run();
        }
    }
    engine_free(referee.engine);
    return faults > 0;
}
