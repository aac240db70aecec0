/* Fits how often each habit shows at each rating, and prints the tables that lib/diagnosis/peers.c includes.
 *
 *     diagnosis_peers board GAMES                the habits that need no engine
 *     diagnosis_peers sample GAMES COUNT         prints games to review, even over the ratings
 *     diagnosis_peers reviewed SAMPLE REVIEWS    the others, from what `flightsquare review --json` printed
 */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/base/json.h"
#include "lib/base/macros.h"
#include "lib/base/rng.h"
#include "lib/diagnosis/occurrences.h"
#include "lib/diagnosis/peers.h"
#include "lib/pgn/writer.h"
#include "lib/review/labels.h"
#include "model/own_games.h"

enum { STEPS = 12, SAMPLE_SEED = 21, LOWEST_SAMPLED = 800, HIGHEST_SAMPLED = 2300, SAMPLE_WINDOW = 40 };
enum { LEAST_SAMPLED_PLIES = 10 };
/* How far a weight is expected to lie from its prior. Reviews are dear, so each cause has few events, and
 * takes its slopes from those of all errors together unless it clearly has its own. Those in turn
 * lean on the slopes of lost pieces, which are known from all the games. */
static const double FREE = 10, LOOSE = 0.5, TIED = 0.15, FIXED = 1e-6;

typedef struct {
    double traits[TRAIT_COUNT];
    int chances, events;
} Case;

typedef struct {
    double weights[TRAIT_COUNT], spreads[TRAIT_COUNT];
} Prior;

static void improve(PeerFit *fit, const Case *cases, int count, const Prior *prior) {
    Regression regression = {TRAIT_COUNT};
    double misfit = 0, expected_misfit = 0, step[TRAIT_COUNT];
    for (const Case *one = cases; one < cases + count; one++) {
        double rate = peer_rate(fit, one->traits), variance = one->chances * rate * (1 - rate);
        double residual = one->events - one->chances * rate;
        if (one->chances > 0) {
            regression_add(&regression, one->traits, residual / variance, variance / fit->dispersion);
            misfit += residual * residual;
            expected_misfit += variance;
        }
    }
    for (int i = 0; i < TRAIT_COUNT; i++) {
        double terms[TRAIT_COUNT] = {0};
        terms[i] = 1;
        regression_add(&regression, terms, prior->weights[i] - fit->weights[i], pow(prior->spreads[i], -2));
    }
    regression_solve(regression, step);
    for (int i = 0; i < TRAIT_COUNT; i++) {
        fit->weights[i] += step[i];
    }
    fit->dispersion = fmax(1, misfit / expected_misfit);
}

static PeerFit fit_cases(const Case *cases, int count, Prior prior) {
    PeerFit fit = {.dispersion = 1};
    double chances = 1;
    for (int i = 0; i < count; i++) {
        fit.events += cases[i].events;
        chances += cases[i].chances;
    }
    prior.weights[TRAIT_ONE] = fit.weights[TRAIT_ONE] = log((fit.events + 0.5) / (chances - fit.events));
    prior.spreads[TRAIT_ONE] = FREE;
    for (int step = 0; step < STEPS; step++) {
        improve(&fit, cases, count, &prior);
    }
    return fit;
}

static Prior prior_of(const PeerFit *like, double spread) {
    Prior prior = {0};
    for (int i = 0; i < TRAIT_COUNT; i++) {
        prior.weights[i] = like ? like->weights[i] : 0;
        prior.spreads[i] = spread;
    }
    return prior;
}

static void print_fit(Habit habit, PeerFit fit) {
    printf("[HABIT_");
    for (const char *letter = HABITS[habit].name; *letter; letter++) {
        putchar(toupper(*letter));
    }
    for (int i = 0; i < TRAIT_COUNT; i++) {
        printf("%s%.3f", i ? ", " : "] = {{", fabs(fit.weights[i]) < 0.0005 ? 0 : fit.weights[i]);
    }
    printf("}, %.2f, %d},\n", fit.dispersion, fit.events);
}

/* `cases` has one for each game, with its traits. Several habits' events are added up. */
static void fill_cases(Case *cases, const Occurrence *found, int count, Habit first, Habit last) {
    for (int i = 0; i < count; i++, found += FITTED_HABIT_COUNT) {
        cases[i].chances = found[first].chances;
        cases[i].events = 0;
        for (Habit habit = first; habit <= last; habit++) {
            cases[i].events += found[habit].events;
        }
    }
}

static void fit_habits(Arena *arena, PlayerGames games, bool reviewed) {
    Case *cases = ARENA_NEW(arena, Case, games.count);
    Occurrence *found = ARENA_NEW(arena, Occurrence, games.count * FITTED_HABIT_COUNT);
    for (int i = 0; i < games.count; i++) {
        traits_of(&games.items[i].game, cases[i].traits);
        occurrences_in(&games.items[i].game, found + i * FITTED_HABIT_COUNT);
    }
    Prior prior = prior_of(NULL, LOOSE);
    if (reviewed) {
        fill_cases(cases, found, games.count, HABIT_LOOSE_PIECES, FITTED_HABIT_COUNT - 1);
        prior = prior_of(peer_fit(HABIT_LOST_PIECES), FIXED);
        prior.spreads[TRAIT_RATING] = TIED;
        prior.spreads[TRAIT_WON] = prior.spreads[TRAIT_LOST] = LOOSE;
        PeerFit all = fit_cases(cases, games.count, prior);
        prior = prior_of(&all, FIXED);
        prior.spreads[TRAIT_RATING] = prior.spreads[TRAIT_WON] = prior.spreads[TRAIT_LOST] = TIED;
    } else {
        prior.spreads[TRAIT_WON] = prior.spreads[TRAIT_LOST] = FIXED;
    }
    printf("/* Written by `make diagnosis-peers`, from %d games of Lichess's players (CC0). */\n",
           games.count / 2);
    for (Habit habit = 0; habit < FITTED_HABIT_COUNT; habit++) {
        if (habit_needs_reviews(habit) == reviewed) {
            fill_cases(cases, found, games.count, habit, habit);
            print_fit(habit, fit_cases(cases, games.count, prior));
        }
    }
}

static void print_game(Arena *arena, const OwnGame *white) {
    PgnGame pgn = {.start = *white->start,
                   .first = pgn_line(arena, white->moves, white->ply_count),
                   .result = white->score == SCORE_DRAW  ? PGN_DRAW
                             : white->score == SCORE_WIN ? PGN_WHITE_WINS
                                                         : PGN_BLACK_WINS};
    pgn_set_tag(&pgn, arena, "WhiteElo", arena_printf(arena, "%d", white->rating));
    pgn_set_tag(&pgn, arena, "BlackElo", arena_printf(arena, "%d", white->rating - white->rating_lead));
    pgn_set_tag(&pgn, arena, "TimeControl",
                arena_printf(arena, "%d+%d", white->control.initial_s, white->control.increment_s));
    Text *text = text_in(arena);
    pgn_write(text, &pgn);
    puts(text_string(text));
}

/* A longer sample begins with a shorter one. */
static Status print_sample(Arena *arena, PlayerGames games, int count, Error *error) {
    Rng rng = {SAMPLE_SEED};
    bool *taken = ARENA_NEW(arena, bool, games.count / 2);
    for (int printed = 0; printed < count; printed++) {
        int rating = LOWEST_SAMPLED + rng_below(&rng, HIGHEST_SAMPLED - LOWEST_SAMPLED);
        for (int tries = 0;; tries++) {
            int index = rng_below(&rng, games.count / 2);
            const OwnGame *game = &games.items[2 * index].game;
            if (!taken[index] && abs(game->rating - game->rating_lead / 2 - rating) <= SAMPLE_WINDOW &&
                game->ply_count >= LEAST_SAMPLED_PLIES && game->control.kind == CLOCK_FISCHER) {
                taken[index] = true;
                print_game(arena, game);
                break;
            }
            if (tries > games.count) {
                return FAIL(error, STATUS_ILLEGAL, "usage", "There are too few games near %d.", rating);
            }
        }
    }
    return STATUS_OK;
}

static void take_errors(Arena *arena, const json_t *moves, OwnGame *game) {
    OwnError *errors = ARENA_NEW(arena, OwnError, game->ply_count);
    for (int ply = game->side; ply < game->ply_count; ply += 2) {
        const json_t *move = json_array_get(moves, (size_t)ply);
        const char *label = json_string_value(json_object_get(move, "label"));
        const json_t *reason = json_array_get(json_object_get(move, "reasons"), 0);
        if (label_is_error(string_index(label, LABEL_NAMES, LABEL_COUNT))) {
            errors[game->error_count++] = (OwnError){ply, json_number_value(json_object_get(move, "loss")),
                                                     json_string_value(json_object_get(reason, "code"))};
        }
    }
    game->errors = errors;
    game->reviewed = true;
}

static void close_file(void *file) {
    fclose(file);
}

static Status read_reviews(Arena *arena, const char *path, PlayerGames games, Error *error) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return FAIL(error, STATUS_NOT_FOUND, "usage", "%s cannot be read.", path);
    }
    arena_defer(arena, close_file, file);
    for (int i = 0; i < games.count; i += 2) {
        const json_t *moves = json_object_get(json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL), "moves");
        if ((int)json_array_size(moves) != games.items[i].game.ply_count) {
            return FAIL(error, STATUS_ILLEGAL, "usage", "Review %d is not that of game %d.", i / 2 + 1,
                        i / 2 + 1);
        }
        take_errors(arena, moves, &games.items[i].game);
        take_errors(arena, moves, &games.items[i + 1].game);
    }
    return STATUS_OK;
}

static Status run(Arena *arena, int argc, char **argv, Error *error) {
    int64_t count = 0;
    bool board = argc == 3 && string_equal(argv[1], "board");
    bool reviewed = argc == 4 && string_equal(argv[1], "reviewed");
    bool sample =
        argc == 4 && string_equal(argv[1], "sample") && string_to_int(argv[3], 1, INT32_MAX, &count);
    if (!board && !reviewed && !sample) {
        return FAIL(error, STATUS_MALFORMED, "usage",
                    "Usage: diagnosis_peers board GAMES | sample GAMES COUNT | reviewed SAMPLE REVIEWS");
    }
    PlayerGames games;
    TRY(player_games_read(arena, argv[2], &games, error));
    if (sample) {
        return print_sample(arena, games, (int)count, error);
    }
    TRY(reviewed ? read_reviews(arena, argv[3], games, error) : STATUS_OK);
    fit_habits(arena, games, reviewed);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error;
    json_use_arena(&arena);
    Status status = run(&arena, argc, argv, &error);
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    arena_reset(&arena);
    return status != STATUS_OK;
}
