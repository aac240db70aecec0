/* Games between the bots, played by instinct to find puzzles in. In each position every move that the bot
 * might make is tried as an error, since the one that it draws seldom gives a puzzle.
 *
 * A game is wild: errors stand, which opens the kings and gives the loser chances. Hardly any would reach a
 * level ending of one kind, so some are traded down to the kind that is scarcest and played on from there,
 * with moves taken back to keep them level. */
#pragma once

#include "model/puzzle_assay.h"

Status mine_game(Mine *mine);
