#include "lib/bots/roster.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"

const char *const BOT_TIER_NAMES[BOT_TIER_COUNT] = {"beginner", "intermediate", "advanced"};

/* The figures are tuned together: after changing one, run `make bench ONLY=ladder`. */
static const Bot ROSTER[] = {
    {"wren", "Wren", 250, BOT_TIER_BEGINNER,
     .sight = {.candidates = 26, .depth = 1, .nodes = 3000, .notice_percent = 20, .blur = 160},
     .taste = {.advance = 120}, .pause_ms = 700},
    {"finch", "Finch", 450, BOT_TIER_BEGINNER,
     .sight = {.candidates = 20, .depth = 1, .nodes = 3000, .notice_percent = 45, .blur = 120},
     .taste = {.pawn_move = 150}, .pause_ms = 900},
    {"magpie", "Magpie", 700, BOT_TIER_BEGINNER,
     .sight = {.candidates = 14, .depth = 2, .nodes = 3000, .notice_percent = 62, .blur = 95},
     .taste = {.capture = 260}, .pause_ms = 900},
    {"jay", "Jay", 950, BOT_TIER_INTERMEDIATE,
     .sight = {.candidates = 12, .depth = 3, .nodes = 3000, .notice_percent = 93, .blur = 35},
     .taste = {.check = 230, .king_attack = 25}, .pause_ms = 1000},
    {"starling", "Starling", 1100, BOT_TIER_INTERMEDIATE,
     .sight = {.candidates = 8, .depth = 4, .nodes = 3000, .notice_percent = 96, .blur = 28},
     .pause_ms = 1200, .adjustable = true},
    {"heron", "Heron", 1250, BOT_TIER_INTERMEDIATE,
     .sight = {.candidates = 5, .depth = 5, .nodes = 4000, .notice_percent = 99, .blur = 22},
     .taste = {.shelter = 45, .capture = -20, .check = -30}, .pause_ms = 1600},
    {"kestrel", "Kestrel", 1550, BOT_TIER_INTERMEDIATE,
     .sight = {.candidates = 5, .depth = 7, .nodes = 8000, .notice_percent = 100, .blur = 15},
     .taste = {.king_attack = 80}, .pause_ms = 1200},
    {"raven", "Raven", 1900, BOT_TIER_ADVANCED,
     .sight = {.candidates = 4, .nodes = 14000, .notice_percent = 100, .blur = 8}, .taste = {.trade = 110},
     .pause_ms = 1400},
    {"albatross", "Albatross", 2600, BOT_TIER_ADVANCED,
     .sight = {.candidates = 1, .nodes = 600000, .notice_percent = 100}, .pause_ms = 1500},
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
