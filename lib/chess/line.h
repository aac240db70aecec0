/* 1D chess: king, knight and rook on one row of eight squares. A position uses the first rank and the turn of
 * boards[0], and nothing else of it. */
#pragma once

#include "lib/chess/variant.h"

enum { LINE_SQUARES = 8 };

extern const Variant LINE_VARIANT;
