#include "lib/pgn/splitter.h"

#include <string.h>
#include <strings.h>

#include "lib/base/macros.h"

enum {
    MAX_LINE_LOOKAHEAD = 400,
    MAX_BLANKS_AHEAD = 4096, /* more are passed over first, so that they do not count towards a game's size */
    MANY_MOVES = 4,
    FIRST_CAPACITY = 1024,
};

/* The first three come once in a game for certain; programs sometimes repeat the others. */
static const char *const ROSTER[] = {"Event", "White", "Black", "Site", "Date", "Round", "Result", "FEN"};
enum { NEVER_REPEATED = 0x7 };

typedef struct {
    Lexer *lexer;
    TokenList *list;
    unsigned roster_seen;
    int last_gap;   /* the index of the latest tag that had a blank line before it, or 0 */
    bool has_moves; /* the movetext has begun, with something more than a comment or a stray word */
    int main_moves, depth;
} Split;

static unsigned roster_bit(const Token *tag) {
    const char *name = tag_name_start(tag);
    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        if ((*name | ' ') == (*ROSTER[i] | ' ') && strlen(ROSTER[i]) == (size_t)tag->value &&
            strncasecmp(name, ROSTER[i], (size_t)tag->value) == 0) {
            return 1U << i;
        }
    }
    return 0;
}

/* Reads a token into the free place after the list's last. */
static inline Token *peek(const Split *split) {
    TokenList *list = split->list;
    if (list->count == list->capacity) {
        list->capacity = MAX(2 * list->capacity, FIRST_CAPACITY);
        list->tokens = must_realloc(list->tokens, (size_t)list->capacity * sizeof(Token));
    }
    Token *token = &list->tokens[list->count];
    lexer_next(split->lexer, token);
    return token;
}

static bool has_digit(const Token *word) {
    for (int i = 0; i < word->length; i++) {
        if (word->text[i] >= '0' && word->text[i] <= '9') {
            return true;
        }
    }
    return false;
}

typedef struct {
    int moves, words;
    bool opens_with_move;
} LineCount;

/* Weighs the moves against the plain words in the line that `first` begins. */
static LineCount count_line(const Split *split, const Token *first) {
    Lexer ahead = *split->lexer;
    lexer_unread(&ahead, first);
    ahead.end = ahead.end - ahead.at > MAX_LINE_LOOKAHEAD ? ahead.at + MAX_LINE_LOOKAHEAD : ahead.end;
    LineCount count = {0};
    bool numbered = false;
    for (Token token;;) {
        lexer_next(&ahead, &token);
        bool counted = count.moves || count.words;
        if (token.kind == TOKEN_END || token.kind == TOKEN_TAG || (token.breaks && (counted || !numbered))) {
            return count;
        }
        numbered |= token.kind == TOKEN_NUMBER;
        /* "1. P-K4" and "1. e9" are attempts at moves. */
        bool attempt =
            token.kind == TOKEN_WORD && numbered && has_digit(&token) && !strchr("0123456789", *token.text);
        bool is_move = token.kind == TOKEN_MOVE || attempt;
        count.opens_with_move |= is_move && !counted;
        count.moves += is_move;
        count.words += token.kind == TOKEN_WORD && !attempt;
    }
}

static bool is_line_of_moves(const Split *split, const Token *first) {
    LineCount count = count_line(split, first);
    return count.moves > count.words && (count.opens_with_move || count.moves >= MANY_MOVES);
}

/* Whether the token is a "1." before a move of White's. */
static bool is_first_number(const Token *token) {
    if (token->kind != TOKEN_NUMBER || token->value != 1) {
        return false;
    }
    const char *after = token->start + 1;
    after += *after == '.';
    after += *after == ' ';
    return *after != '.' && strncmp(after, "…", strlen("…")) != 0;
}

static void skip_prose(const Split *split, const Token *first) {
    lexer_unread(split->lexer, first);
    split->lexer->at++;
    lexer_skip_line(split->lexer);
}

/* Leaves the lexer before the first token that is surely a game's, with any comments that lead up to a game
 * without tags in the list. False when there is none yet. */
static bool find_start(const Split *split) {
    const char *from = split->lexer->at;
    for (;; split->list->count++) {
        const Token *token = peek(split);
        if (token->kind == TOKEN_COMMENT) {
            continue;
        }
        bool is_tag = token->kind == TOKEN_TAG || (token->kind == TOKEN_BAD_TAG && roster_bit(token));
        bool found = is_tag || (token->kind != TOKEN_END && is_line_of_moves(split, token));
        if (found || token->kind == TOKEN_END) {
            lexer_unread(split->lexer, token);
        } else {
            skip_prose(split, token);
        }
        split->list->count = found && !is_tag ? split->list->count : 0;
        return found && (split->list->count || token->start - from <= MAX_BLANKS_AHEAD);
    }
}

/* Whether a tag belongs to the next game. If so, the lexer and the list are put back to where that began. */
static bool next_game_begins(Split *split, const Token *tag) {
    TokenList *list = split->list;
    unsigned bit = roster_bit(tag);
    if (!split->has_moves) {
        split->last_gap = tag->breaks == 2 ? list->count : split->last_gap;
        bool repeated = split->roster_seen & bit;
        split->roster_seen |= bit;
        bool like_first = repeated && list->count > 1 && bit == roster_bit(&list->tokens[0]);
        if (!repeated || !(split->last_gap || (bit & NEVER_REPEATED) || like_first)) {
            return false;
        }
        list->count = split->last_gap ? split->last_gap : list->count;
    }
    lexer_unread(split->lexer, &list->tokens[list->count]);
    return true;
}

/* A game without a result may be followed by prose. If so this passes over it and is true; if the same game's
 * moves go on after it, the word stays, to be refused. */
static bool prose_ends_game(const Split *split, const Token *word) {
    if (!word->breaks || split->depth || is_line_of_moves(split, word)) {
        return false;
    }
    LineCount count = count_line(split, word);
    if (word->breaks < 2 && (count.words < 2 || count.moves || !split->has_moves)) {
        return false;
    }
    Lexer *lexer = split->lexer;
    Token token = *word;
    do {
        skip_prose(split, &token);
        lexer_next(lexer, &token);
    } while (token.kind != TOKEN_END && token.kind != TOKEN_TAG && token.kind != TOKEN_RESULT &&
             !is_line_of_moves(split, &token));
    lexer_unread(lexer, &token);
    return token.kind == TOKEN_END || token.kind == TOKEN_TAG ||
           (split->has_moves && is_first_number(&token));
}

/* Comments that follow a result closely are still the game's. */
static void take_closing_comments(const Split *split) {
    for (;; split->list->count++) {
        Lexer before = *split->lexer;
        const Token *token = peek(split);
        if (token->kind != TOKEN_COMMENT || token->breaks > (*token->start == '{' ? 1 : 0)) {
            *split->lexer = before;
            return;
        }
    }
}

/* Whether the token is no part of this game. */
static inline bool game_ends_before(Split *split, const Token *token) {
    switch (token->kind) {
    case TOKEN_END:
        return true;
    case TOKEN_BAD_TAG:
        return roster_bit(token) && next_game_begins(split, token);
    case TOKEN_TAG:
        return next_game_begins(split, token);
    case TOKEN_WORD:
        return prose_ends_game(split, token);
    case TOKEN_NUMBER:
        if (token->breaks && !split->depth && split->main_moves >= 2 && is_first_number(token)) {
            lexer_unread(split->lexer, token);
            return true;
        }
        break;
    case TOKEN_MOVE:
    case TOKEN_NULL_MOVE:
        split->main_moves += !split->depth;
        break;
    case TOKEN_OPEN:
        split->depth++;
        break;
    case TOKEN_CLOSE:
        split->depth -= split->depth > 0;
        break;
    case TOKEN_COMMENT:
        return false;
    default:
        break;
    }
    split->has_moves = true;
    return false;
}

void splitter_next(Lexer *lexer, TokenList *list) {
    Split split = {.lexer = lexer, .list = list};
    list->count = 0;
    if (!find_start(&split)) {
        return;
    }
    for (;;) {
        const Token *token = peek(&split);
        if (game_ends_before(&split, token)) {
            return;
        }
        list->count++;
        if (token->kind == TOKEN_RESULT && !split.depth) {
            take_closing_comments(&split);
            return;
        }
    }
}

bool splitter_skip_game(Lexer *lexer) {
    for (bool after_moves = false;;) {
        Token token;
        lexer_next(lexer, &token);
        if (token.kind == TOKEN_END) {
            return false;
        }
        if (token.kind == TOKEN_TAG && (after_moves || roster_bit(&token) == 1)) {
            lexer_unread(lexer, &token);
            return true;
        }
        after_moves |= token.kind != TOKEN_TAG;
    }
}
