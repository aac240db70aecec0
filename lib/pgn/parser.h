/* Makes a game, or its refusal, out of one game's tokens. */
#pragma once

#include "lib/pgn/lexer.h"
#include "lib/pgn/reader.h"

typedef struct {
    Arena *arena;
    const Charset *charset;
    const Token *tokens, *end;
    PgnEntry *entry;
    Error *error;         /* the entry's refusal */
    const Token *culprit; /* where a failure is */

    PgnNode *nodes;  /* one for each move token; each attempt at the moves uses them afresh */
    bool terminated; /* a result follows the moves */
    PgnResult terminator;
} Parser;

/* Fills entry->game. */
Status parse_game(Parser *parser);

/* Its steps. The first reads the tags and the start that they give, the second all other tokens. */
Status parse_tags(Parser *parser);
Status parse_movetext(Parser *parser);

/* A token's text in UTF-8. */
char *parser_text(const Parser *parser, const Token *token);

#define REFUSE(parser, token, ...)                                                                           \
    ((parser)->culprit = (token), FAIL((parser)->error, STATUS_ILLEGAL, __VA_ARGS__))
