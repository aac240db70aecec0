/* Finds where one game ends and the next begins, and passes over the prose between them. Blank lines and
 * results cannot be relied on, so it goes by what the tokens are. */
#pragma once

#include "lib/pgn/lexer.h"

/* A growing array; its owner frees `tokens`. */
typedef struct {
    Token *tokens;
    int count, capacity;
} TokenList;

/* Reads one game's tokens, or else a little of the text between games, and then the list is empty. */
void splitter_next(Lexer *lexer, TokenList *list);
/* Passes over the rest of a game that is too long. True once the lexer stands before the next game's tags. */
bool splitter_skip_game(Lexer *lexer);
