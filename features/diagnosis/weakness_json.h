#pragma once

#include "features/diagnosis/own_games.h"
#include "lib/diagnosis/diagnose.h"

/* The API's Weakness. `book` names the opening of a habit about one move. */
json_t *weakness_json(const OwnGames *own, const Weakness *weakness, const OpeningBook *book);
/* The position before a ply. */
Position own_game_position(const OwnGame *game, int ply);
