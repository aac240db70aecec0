#include "features/learn/referee.h"

#include <pthread.h>

#include "lib/base/macros.h"
#include "lib/learn/script.h"

const char *const RULING_NAMES[RULING_COUNT] = {"keeps", "only", "fastest", "slower", "unclear", "spoils"};
const char *const PLAYOUT_NAMES[PLAYOUT_STATES] = {"playing", "achieved", "spoiled"};

enum {
    MOST_TABLE_BYTES = 96 << 20,
    PRESSING_NODES = 60000,
    PRESSING_RISK = 50, /* the most centipawns that an attacker is behind for the sake of playing on */
};

/* A score at or beyond a bound decides, and one between them goes on to the next search. The bounds are set
 * against the tables of five men: `make bench ONLY=endgames`. */
static const struct {
    int nodes;
    Centipawns no_win, wins;
} SEARCHES[] = {{100000, 20, 400}, {600000, 45, 220}};

static Tables tables;
static pthread_mutex_t tables_lock = PTHREAD_MUTEX_INITIALIZER;

static void take_tables(void) {
    pthread_mutex_lock(&tables_lock);
    if (tables.bytes > MOST_TABLE_BYTES) {
        retrograde_clear(&tables);
    }
}

static void leave_tables(void) {
    pthread_mutex_unlock(&tables_lock);
}

static bool is_tabled(const Position *position) {
    return tables_cover(position, QUICK_TABLE_MEN);
}

/* `score` is for the side to move. */
static Status search(const Referee *referee, const Replay *line, Search limits, Move *move, int *score) {
    SearchResult result;
    limits.start = &line->start.boards[0];
    limits.moves = line->moves;
    limits.move_count = line->ply_count;
    limits.tablebases = referee->tablebases;
    TRY(engine_search(referee->engine, &limits, &result, referee->error));
    const SearchLine *best = &result.lines[0];
    *move = best->moves[0];
    *score = best->mate > 0 ? INT16_MAX : best->mate < 0 ? -INT16_MAX : best->centipawns;
    return STATUS_OK;
}

/* `move` receives the best one for the side to move, or NO_MOVE when the rules have ended the line. */
static Status assess(const Referee *referee, const Replay *line, Color attacker, Prospect *prospect,
                     Move *move) {
    const Position *position = &line->current.boards[0];
    Outcome outcome = replay_outcome(line);
    *move = NO_MOVE;
    if (outcome.ending) {
        *prospect = outcome.scores[attacker] == SCORE_WIN ? PROSPECT_WINS : PROSPECT_NO_WIN;
        return STATUS_OK;
    }
    if (is_tabled(position)) {
        take_tables();
        *prospect = playout_wins(&tables, line, attacker) ? PROSPECT_WINS : PROSPECT_NO_WIN;
        *move = playout_choose(&tables, line, attacker);
        leave_tables();
        return STATUS_OK;
    }
    *prospect = PROSPECT_UNCLEAR;
    for (int pass = 0; pass < COUNT_OF(SEARCHES) && *prospect == PROSPECT_UNCLEAR; pass++) {
        int score = 0;
        TRY(search(referee, line, (Search){.nodes = SEARCHES[pass].nodes}, move, &score));
        score = position->turn == attacker ? score : -score;
        *prospect = score >= SEARCHES[pass].wins     ? PROSPECT_WINS
                    : score <= SEARCHES[pass].no_win ? PROSPECT_NO_WIN
                                                     : PROSPECT_UNCLEAR;
    }
    return STATUS_OK;
}

Status referee_prospect(const Referee *referee, const Replay *line, Color attacker, Prospect *prospect) {
    Move move = NO_MOVE;
    return assess(referee, line, attacker, prospect, &move);
}

/* Left alone, an engine that sees a draw would as soon give its last pawn away. */
static Status press(const Referee *referee, const Replay *line, Move *move) {
    MoveList pressing;
    Move found = NO_MOVE;
    int score = 0;
    playout_pressing_moves(line, &pressing);
    if (pressing.count) {
        TRY(search(referee, line, (Search){.nodes = PRESSING_NODES, .only = &pressing}, &found, &score));
        *move = score >= -PRESSING_RISK ? found : *move;
    }
    return STATUS_OK;
}

/* What the tables can add about a move that keeps the result. */
static void refine(const Position *before, const Position *after, Color attacker, Answered *answered) {
    MoveList legal;
    position_legal_moves(before, &legal);
    take_tables();
    int needed = before->turn == attacker ? playout_mate_in(&tables, before, attacker) : 0;
    if (needed) {
        answered->mate_in = playout_mate_in(&tables, after, attacker);
        answered->ruling = answered->mate_in < needed ? RULING_FASTEST : RULING_SLOWER;
    } else if (legal.count > 1 && playout_sound_moves(&tables, before, attacker) == 1) {
        answered->ruling = RULING_ONLY;
    }
    leave_tables();
}

static Status scripted(const Referee *referee, const Endgame *ending, const Replay *line, Move *move) {
    Script script;
    TRY(script_read(&line->start.boards[0], ending->line, &script, referee->error));
    *move = script_move(&script, &line->current.boards[0], line->ply_count);
    return STATUS_OK;
}

static Ruling ruling_of(Prospect prospect, Goal goal) {
    return prospect == PROSPECT_UNCLEAR                        ? RULING_UNCLEAR
           : (prospect == PROSPECT_WINS) == (goal == GOAL_WIN) ? RULING_KEEPS
                                                               : RULING_SPOILS;
}

/* The written line is proved, so the engine's doubts about it do not count. */
static Status rule(const Referee *referee, const Endgame *ending, const Replay *line, Answered *answered,
                   Move *reply) {
    Color attacker = playout_attacker(line, ending->goal);
    Replay before = *line;
    replay_truncate(&before, line->ply_count - 1);
    Move written_move = NO_MOVE, written_reply = NO_MOVE;
    TRY(scripted(referee, ending, &before, &written_move));
    TRY(scripted(referee, ending, line, &written_reply));
    const Position *after = &line->current.boards[0];
    bool proved = written_reply || written_move == line->moves[before.ply_count];
    Prospect prospect = ending->goal == GOAL_WIN ? PROSPECT_WINS : PROSPECT_NO_WIN, found = prospect;
    bool exact = is_tabled(after) || replay_outcome(line).ending;
    if (exact || !written_reply) {
        TRY(assess(referee, line, attacker, &found, reply));
    }
    answered->ruling = ruling_of(proved && !exact ? prospect : found, ending->goal);
    if (answered->ruling == RULING_SPOILS || replay_outcome(line).ending) {
        return STATUS_OK;
    }
    if (is_tabled(&before.current.boards[0])) {
        refine(&before.current.boards[0], after, attacker, answered);
    }
    if (written_reply) {
        *reply = written_reply;
    } else if (!exact && ending->goal == GOAL_HOLD && found == PROSPECT_NO_WIN) {
        TRY(press(referee, line, reply));
    }
    return STATUS_OK;
}

Status referee_answer(const Referee *referee, const Endgame *ending, Replay *line, Answered *answered) {
    Move reply = NO_MOVE;
    *answered = (Answered){0};
    TRY(rule(referee, ending, line, answered, &reply));
    int moves = (line->ply_count + 1) / 2;
    bool sound = answered->ruling != RULING_SPOILS && answered->ruling != RULING_UNCLEAR;
    bool holding = ending->goal == GOAL_HOLD;
    if (holding && answered->ruling != RULING_SPOILS && moves >= (sound ? 1 : 2) * HOLD_MOVES) {
        answered->state = PLAYOUT_ACHIEVED;
        return STATUS_OK;
    }
    if (reply) {
        replay_push(line, reply);
    }
    Outcome outcome = replay_outcome(line);
    if (outcome.ending) {
        bool met = outcome.scores[line->start.boards[0].turn] >= (holding ? SCORE_DRAW : SCORE_WIN);
        answered->state = met ? PLAYOUT_ACHIEVED : PLAYOUT_SPOILED;
    } else if (sound && playout_is_settled(line, ending->goal)) {
        answered->state = PLAYOUT_ACHIEVED;
    } else if (answered->ruling == RULING_SPOILS || moves >= MAX_PLAYOUT_MOVES) {
        answered->state = PLAYOUT_SPOILED;
    }
    if (answered->state == PLAYOUT_SPOILED) {
        *answered = (Answered){RULING_SPOILS, 0, PLAYOUT_SPOILED};
    }
    return STATUS_OK;
}

Status referee_hint(const Referee *referee, const Endgame *ending, const Replay *line, Move *hint) {
    Prospect prospect = PROSPECT_UNCLEAR;
    TRY(scripted(referee, ending, line, hint));
    return *hint ? STATUS_OK : assess(referee, line, playout_attacker(line, ending->goal), &prospect, hint);
}
