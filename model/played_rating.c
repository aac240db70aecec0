/* Calibrates the estimate of lib/diagnosis/played_rating.h, and measures its error. Both use only p20, p40
 * and so on, whose games the model's instinct never saw: those with fewer than 20 games to fit, the rest to
 * report.
 *
 *     played_rating fit GAMES       prints what lib/diagnosis/played_rating.c includes
 *     played_rating report GAMES    prints a JSON line for each player
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/diagnosis/played_rating.h"
#include "model/own_games.h"

enum { HELD_OUT_EVERY = 20, LEAST_FITTED_GAMES = 4, MOST_STAMP = 1000000 };
static const int REPORTED_GAMES[] = {LEAST_RATED_GAMES, 10, RATED_GAMES};

typedef struct {
    const PlayerGame *games;
    int count;
} Player;

/* A player's first so many games. */
typedef struct {
    Likelihood likelihood;
    double rating; /* the mean of their tags */
    int games;
} Run;

static int compare_games(const void *left, const void *right) {
    const PlayerGame *a = left, *b = right;
    int order = strcmp(a->player, b->player);
    return order ? order : (a->game.id > b->game.id) - (a->game.id < b->game.id);
}

static void keep_held_out(PlayerGames *games) {
    int kept = 0;
    for (const PlayerGame *item = games->items; item < games->items + games->count; item++) {
        int64_t number;
        if (item->player[0] == 'p' && string_to_int(item->player + 1, 1, INT64_MAX, &number) &&
            number % HELD_OUT_EVERY == 0 && item->game.ply_count >= LEAST_RATED_PLIES) {
            games->items[kept++] = *item;
        }
    }
    games->count = kept;
    qsort(games->items, (size_t)kept, sizeof(PlayerGame), compare_games);
}

static bool next_player(PlayerGames games, Player *player) {
    const PlayerGame *first = player->games ? player->games + player->count : games.items, *end = first;
    while (end < games.items + games.count && string_equal(end->player, first->player)) {
        end++;
    }
    *player = (Player){first, (int)(end - first)};
    return player->count > 0;
}

static void extend(Run *run, Player player, int games) {
    while (run->games < games) {
        const OwnGame *game = &player.games[run->games++].game;
        Likelihood more = likelihood_of(game);
        likelihood_add(&run->likelihood, &more);
        run->rating += (game->rating - run->rating) / run->games;
    }
}

/* Least squares gives the best direction, but draws its answers towards the mean; that is then undone. */
static void fit_line(const Run *runs, int count, RatingFit *fit) {
    Regression direction = {1 + RATING_TERMS}, shrinkage = {2};
    double weights[1 + RATING_TERMS], line[2];
    for (const Run *run = runs; run < runs + count; run++) {
        double terms[1 + RATING_TERMS] = {1};
        for (int i = 0; i < RATING_TERMS; i++) {
            terms[1 + i] = run->likelihood.sums[i] / run->likelihood.moves;
        }
        regression_add(&direction, terms, run->rating, run->games);
    }
    regression_solve(direction, weights);
    fit->base = weights[0];
    memcpy(fit->weights, weights + 1, sizeof fit->weights);
    for (const Run *run = runs; run < runs + count; run++) {
        regression_add(&shrinkage, (double[]){1, run->rating}, unbiased_rating(fit, &run->likelihood),
                       run->games);
    }
    regression_solve(shrinkage, line);
    fit->base = (fit->base - line[0]) / line[1];
    for (int i = 0; i < RATING_TERMS; i++) {
        fit->weights[i] /= line[1];
    }
}

/* The part of the error that more moves remove is seen in how a player's two halves differ. */
static void fit_error(const Run *runs, const Run *halves, int count, RatingFit *fit) {
    double weights = 0, sum = 0;
    for (int i = 0; i < count; i++) {
        const Likelihood *all = &runs[i].likelihood, *half = &halves[i].likelihood;
        double gap = unbiased_rating(fit, half) - unbiased_rating(fit, all);
        fit->move_variance += gap * gap / (1.0 / half->moves - 1.0 / all->moves) / count;
    }
    for (const Run *run = runs; run < runs + count; run++) {
        double miss = unbiased_rating(fit, &run->likelihood) - run->rating;
        weights += run->games;
        sum += run->games * (miss * miss - fit->move_variance / run->likelihood.moves);
    }
    fit->variance = fmax(sum / weights, 0);
}

static Status fit_all(Arena *arena, PlayerGames games, Error *error) {
    Run *runs = ARENA_NEW(arena, Run, games.count), *halves = ARENA_NEW(arena, Run, games.count);
    int count = 0;
    for (Player player = {0}; next_player(games, &player);) {
        if (player.count >= LEAST_FITTED_GAMES && player.count < RATED_GAMES) {
            extend(&halves[count], player, player.count / 2);
            runs[count] = halves[count];
            extend(&runs[count++], player, player.count);
        }
    }
    if (count <= RATING_TERMS + 1) {
        return FAIL(error, STATUS_ILLEGAL, "usage", "There are too few held-out players.");
    }
    RatingFit fit = {(int)fmod(-runs[0].likelihood.sums[0] * MOST_STAMP, MOST_STAMP)};
    fit_line(runs, count, &fit);
    fit_error(runs, halves, count, &fit);
    printf("/* Written by `make played-rating`, from the games of %d of Lichess's players (CC0). */\n",
           count);
    printf("{%d, %.1f, {", fit.stamp, fit.base);
    for (int i = 0; i < RATING_TERMS; i++) {
        printf("%s%.1f", i ? ", " : "", fit.weights[i]);
    }
    printf("}, %.0f, %.0f}\n", fit.variance, fit.move_variance);
    return STATUS_OK;
}

static void report(PlayerGames games) {
    for (Player player = {0}; next_player(games, &player);) {
        Run run = {0};
        for (int i = 0; i < COUNT_OF(REPORTED_GAMES) && player.count >= RATED_GAMES; i++) {
            extend(&run, player, REPORTED_GAMES[i]);
            PlayedRating estimate = played_rating(&PLAYED_RATING_FIT, &run.likelihood);
            printf("{\"games\":%d,\"rating\":%.0f,\"estimate\":%d,\"deviation\":%d}\n", run.games, run.rating,
                   estimate.rating, estimate.deviation);
        }
    }
}

static Status run(Arena *arena, int argc, char **argv, Error *error) {
    if (argc != 3 || !(string_equal(argv[1], "fit") || string_equal(argv[1], "report"))) {
        return FAIL(error, STATUS_MALFORMED, "usage", "Usage: played_rating fit|report GAMES");
    }
    PlayerGames games;
    TRY(player_games_read(arena, argv[2], &games, error));
    keep_held_out(&games);
    if (string_equal(argv[1], "fit")) {
        return fit_all(arena, games, error);
    }
    report(games);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error;
    Status status = run(&arena, argc, argv, &error);
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    arena_reset(&arena);
    return status != STATUS_OK;
}
