#include "lib/diagnosis/opening_moves.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/diagnosis/balance.h"
#include "lib/diagnosis/peers.h"
#include "lib/human/human.h"
#include "lib/review/labels.h"

enum { OPENING_PLIES = 20, LEAST_LINE_GAMES = 8, LEAST_REPEATS = 3, VISITS_TO_BE_CURED = 3 };
/* With few draws a game's score has this variance; in half points, that is this dispersion. */
static const double SCORE_VARIANCE = 0.235, LINE_DISPERSION = 1.9;
/* How often a player with no bad line is to be told of one. */
static const double FALSE_ALARMS = 0.02;
/* The model of human play knows a position's moves only roughly. */
static const double INSTINCT_DOUBT = 0.3;

typedef struct OpeningPlay {
    PositionHash position;
    Move move;
    int game, ply;
} Play;

static int compare_plays(const void *left, const void *right) {
    const Play *a = left, *b = right;
    if (a->position != b->position) {
        return a->position < b->position ? -1 : 1;
    }
    return a->move != b->move ? a->move - b->move : a->game - b->game;
}

static int add_plays(const OwnGame *game, int index, Play *plays) {
    Position position = *game->start;
    int count = 0;
    for (int ply = 0; ply < MIN(game->ply_count, OPENING_PLIES); ply++) {
        bool wanted = position.turn == game->side;
        for (int i = 0; i < count && wanted; i++) {
            wanted = plays[i].position != position.hash;
        }
        if (wanted) {
            plays[count++] = (Play){position.hash, game->moves[ply], index, ply};
        }
        position_play(&position, game->moves[ply]);
    }
    return count;
}

OpeningMoves opening_moves_of(Arena *arena, const OwnGame *games, int count) {
    OpeningMoves moves = {ARENA_NEW(arena, Play, count * OPENING_PLIES / 2 + 1), 0, games, count};
    for (int i = 0; i < count; i++) {
        if (!games[i].start->chess960) {
            moves.play_count += add_plays(&games[i], i, moves.plays + moves.play_count);
        }
    }
    qsort(moves.plays, (size_t)moves.play_count, sizeof(Play), compare_plays);
    return moves;
}

/* The games in which one move was made in one position. */
typedef struct {
    const Play *plays;
    int count;
} Choice;

static bool next_choice(const OpeningMoves *moves, Choice *choice) {
    const Play *first = choice->plays ? choice->plays + choice->count : moves->plays, *end = first;
    while (end < moves->plays + moves->play_count && end->position == first->position &&
           end->move == first->move) {
        end++;
    }
    *choice = (Choice){first, (int)(end - first)};
    return choice->count > 0;
}

static Record record_of(Arena *arena, const OpeningMoves *moves, Habit habit, Choice choice) {
    return (Record){habit, ARENA_NEW(arena, Entry, moves->game_count), 1,
                    .game = &moves->games[choice.plays->game], .ply = choice.plays->ply};
}

static double shortfall(const OwnGame *game) {
    return expected_points(game) - game->score / 2.0;
}

static double line_surprise(const OpeningMoves *moves, Choice choice, double all_short) {
    double line_short = 0;
    for (int i = 0; i < choice.count; i++) {
        line_short += shortfall(&moves->games[choice.plays[i].game]);
    }
    int others = moves->game_count - choice.count;
    if (others < LEAST_LINE_GAMES) {
        return 0;
    }
    double own = line_short / choice.count, rest = (all_short - line_short) / others;
    return fmin(own / sqrt(SCORE_VARIANCE / choice.count),
                (own - rest) / sqrt(SCORE_VARIANCE / choice.count + SCORE_VARIANCE / others));
}

/* Where the same games all go on alike, the blame is on a move that gives up a piece, or else the first. */
static bool is_more_to_blame(const OpeningMoves *moves, const Play *play, const Play *other) {
    const OwnGame *game = &moves->games[play->game];
    Balance balance;
    balance_of(game, &balance);
    double lost = balance_piece_lost(&balance, game, play->ply);
    double other_lost = other->game == play->game ? balance_piece_lost(&balance, game, other->ply) : 0;
    return lost != other_lost ? lost > other_lost : play->ply < other->ply;
}

/* Moves of the same games are one try of luck. Those that share their latest game and their count are. */
static int count_tries(Arena *arena, const OpeningMoves *moves) {
    int(*counts)[OPENING_PLIES] = arena_alloc(arena, sizeof *counts * (size_t)moves->game_count), tries = 0;
    for (Choice choice = {0}; next_choice(moves, &choice);) {
        int *of_game = counts[choice.plays->game];
        bool is_new = choice.count >= LEAST_LINE_GAMES;
        for (int ply = 0; ply < OPENING_PLIES; ply++) {
            is_new = is_new && of_game[ply] != choice.count;
        }
        of_game[choice.plays->ply] = choice.count;
        tries += is_new;
    }
    return tries;
}

bool opening_worst_line(Arena *arena, const OpeningMoves *moves, Record *record) {
    double all_short = 0, most = 0;
    for (int i = 0; i < moves->game_count; i++) {
        all_short += shortfall(&moves->games[i]);
    }
    Choice worst = {0};
    for (Choice choice = {0}; next_choice(moves, &choice);) {
        double surprise = choice.count >= LEAST_LINE_GAMES ? line_surprise(moves, choice, all_short) : 0;
        if (surprise > most ||
            (worst.plays && surprise == most && is_more_to_blame(moves, choice.plays, worst.plays))) {
            most = surprise;
            worst = choice;
        }
    }
    if (!worst.plays || count_tries(arena, moves) * erfc(most / M_SQRT2) / 2 > FALSE_ALARMS) {
        return false;
    }
    *record = record_of(arena, moves, HABIT_OPENING_LINE, worst);
    record->dispersion = LINE_DISPERSION;
    for (const Play *play = worst.plays; play < worst.plays + worst.count; play++) {
        const OwnGame *game = &moves->games[play->game];
        record->entries[play->game] =
            (Entry){{SCORE_WIN, SCORE_WIN - (int)game->score, points_dropped(game), play->ply},
                    SCORE_WIN * (1 - expected_points(game))};
    }
    return true;
}

/* In points; 0 unless most of the reviews that saw the move called it an error. */
static double mean_loss(const OpeningMoves *moves, Choice choice) {
    int reviews = 0, errors = 0;
    double loss = 0;
    for (const Play *play = choice.plays; play < choice.plays + choice.count; play++) {
        const OwnGame *game = &moves->games[play->game];
        reviews += game->reviewed;
        for (int i = 0; i < game->error_count; i++) {
            if (game->errors[i].ply == play->ply && game->errors[i].loss >= INACCURACY_LOSS) {
                errors++;
                loss += game->errors[i].loss;
            }
        }
    }
    return 2 * errors > reviews ? loss / errors / 100 : 0;
}

/* Every move that was made in the same position. */
static Choice visits_to(const OpeningMoves *moves, Choice choice) {
    const Play *first = choice.plays, *end = first;
    while (first > moves->plays && first[-1].position == first->position) {
        first--;
    }
    while (end < moves->plays + moves->play_count && end->position == first->position) {
        end++;
    }
    return (Choice){first, (int)(end - first)};
}

static bool is_cured(const OpeningMoves *moves, Choice choice) {
    Choice visits = visits_to(moves, choice);
    int since = 0;
    for (int i = 0; i < visits.count; i++) {
        since += visits.plays[i].game < choice.plays->game;
    }
    return since >= VISITS_TO_BE_CURED;
}

bool opening_repeated_error(Arena *arena, const OpeningMoves *moves, Record *record) {
    Choice worst = {0};
    double worst_loss = 0;
    for (Choice choice = {0}; next_choice(moves, &choice);) {
        double loss = choice.count >= LEAST_REPEATS ? mean_loss(moves, choice) : 0;
        if (loss * choice.count > worst_loss * worst.count && !is_cured(moves, choice)) {
            worst = choice;
            worst_loss = loss;
        }
    }
    if (!worst.plays) {
        return false;
    }
    *record = record_of(arena, moves, HABIT_REPEATED_ERROR, worst);
    record->doubt = INSTINCT_DOUBT;
    const OwnGame *game = record->game;
    MoveChances chances;
    human_instinct(&(Situation){game->start, game->moves, record->ply, game->rating}, &chances);
    Choice visits = visits_to(moves, worst);
    for (const Play *play = visits.plays; play < visits.plays + visits.count; play++) {
        bool erred = play->move == worst.plays->move;
        record->entries[play->game] =
            (Entry){{1, erred, erred ? worst_loss : 0, play->ply}, chance_of(&chances, worst.plays->move)};
    }
    return true;
}
