/* Counts false alarms. Each made-up player has games drawn from many real players of one rating, and so no
 * habit of their own. It prints a JSON line for each: the habits that were said to stand out.
 *
 *     diagnosis_alarms GAMES GAMES_A_PLAYER
 */
#include <stdio.h>
#include <stdlib.h>

#include "lib/base/json.h"
#include "lib/base/rng.h"
#include "lib/diagnosis/diagnose.h"
#include "model/own_games.h"

enum { PLAYERS = 1000, LOWEST = 1000, HIGHEST = 2300, WINDOW = 200, RATING_DEVIATION = 100 };

static void try_player(Arena *arena, PlayerGames all, int count, Rng *rng) {
    OwnGame *games = ARENA_NEW(arena, OwnGame, count);
    int rating = LOWEST + rng_below(rng, HIGHEST - LOWEST), seen = 0;
    for (int i = 0; i < all.count; i += 2) {
        const OwnGame *game = &all.items[i + rng_below(rng, 2)].game;
        if (abs(game->rating - rating) <= WINDOW) {
            int place = rng_below(rng, ++seen);
            if (seen <= count) {
                games[seen - 1] = games[place];
            }
            if (place < count) {
                games[place] = *game;
            }
        }
    }
    Diagnosis diagnosis = diagnose(arena, games, seen < count ? seen : count, RATING_DEVIATION);
    json_t *habits = json_array();
    for (int i = 0; i < diagnosis.count && diagnosis.weaknesses[i].standing == STANDING_WORSE; i++) {
        json_push(habits, json_string(HABITS[diagnosis.weaknesses[i].record.habit].name));
    }
    puts(json_text(habits));
}

int main(int argc, char **argv) {
    Arena arena = {0}, scratch = {0};
    Error error = {.message = "Usage: diagnosis_alarms GAMES GAMES_A_PLAYER"};
    PlayerGames games;
    int64_t count;
    if (argc != 3 || !string_to_int(argv[2], 1, INT16_MAX, &count) ||
        player_games_read(&arena, argv[1], &games, &error) != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    json_use_arena(&scratch);
    Rng rng = {1};
    for (int i = 0; i < PLAYERS; i++, arena_reset(&scratch)) {
        try_player(&scratch, games, (int)count, &rng);
    }
    arena_reset(&arena);
    return 0;
}
