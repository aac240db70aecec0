#include "lib/bots/own_players.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"

static const OwnPlayer *const PLAYERS[] = {&LINE_PLAYER, &DUPLICATE_PLAYER};

const OwnPlayer *own_player_of(const Variant *variant) {
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        if (PLAYERS[i]->variant == variant) {
            return PLAYERS[i];
        }
    }
    return NULL;
}

bool bot_is_listed(const Bot *bot, const Variant *variant) {
    const OwnPlayer *player = own_player_of(variant);
    return !player || string_index(bot->id, player->listed, BOT_TIER_COUNT) >= 0;
}
