/* One attempt at a game's moves, in one alphabet. dialects.c chooses the alphabets. */
#pragma once

#include "lib/chess/notation.h"
#include "lib/pgn/parser.h"

Status movetext_read(Parser *parser, const SanAlphabet *alphabet);
