#include "lib/bots/roster.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"

const char *const BOT_TIER_NAMES[BOT_TIER_COUNT] = {"beginner", "intermediate", "advanced"};

/* A taste costs strength: after changing one, run `make bench ONLY=calibration`. */
static const Bot ROSTER[] = {
    {"wren", "Wren", 250, BOT_TIER_BEGINNER, {.advance = 0.5}, .pause_ms = 700},
    {"finch", "Finch", 450, BOT_TIER_BEGINNER, {.pawn_move = 0.5}, .pause_ms = 900},
    {"magpie", "Magpie", 700, BOT_TIER_BEGINNER, {.capture = 0.8}, .pause_ms = 900},
    {"jay", "Jay", 950, BOT_TIER_INTERMEDIATE, {.check = 0.9}, .pause_ms = 1000},
    {"starling", "Starling", 1100, BOT_TIER_INTERMEDIATE, .pause_ms = 1200, .adjustable = true},
    {"heron", "Heron", 1250, BOT_TIER_INTERMEDIATE, {.shelter = 0.45, .check = -0.2}, .pause_ms = 1600},
    {"kestrel", "Kestrel", 1550, BOT_TIER_INTERMEDIATE, {.king_attack = 0.55}, .pause_ms = 1200},
    {"raven", "Raven", 1900, BOT_TIER_ADVANCED, {.trade = 0.7}, .pause_ms = 1400},
    {"albatross", "Albatross", 2600, BOT_TIER_ADVANCED, .pause_ms = 1500, .engine_nodes = 600000},
};

const Bot *bot_at(int index) {
    return index >= 0 && index < COUNT_OF(ROSTER) ? &ROSTER[index] : NULL;
}

Bot bot_adjusted(const Bot *bot, int rating) {
    Bot adjusted = *bot;
    if (bot->adjustable && rating) {
        adjusted.rating = CLAMP(rating, BOT_LOWEST_RATING, BOT_HIGHEST_RATING);
    }
    return adjusted;
}

const Bot *bot_find(const char *id) {
    for (int index = 0; index < COUNT_OF(ROSTER); index++) {
        if (string_equal(ROSTER[index].id, id)) {
            return &ROSTER[index];
        }
    }
    return NULL;
}
