#include "lib/pgn/writer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "lib/chess/fen.h"
#include "lib/chess/notation.h"
#include "lib/chess/variant.h"

enum { LINE_WIDTH = 79, WORD_SIZE = 32 };

static void write_tag(Text *out, const char *name, const char *value) {
    text_add_char(out, '[');
    text_add(out, name);
    text_add(out, " \"");
    while (*value) {
        const char *plain = value;
        while ((unsigned char)*value >= ' ' && *value != '"' && *value != '\\') {
            value++;
        }
        text_append(out, plain, (size_t)(value - plain));
        if (*value) {
            text_add(out, *value == '"' ? "\\\"" : *value == '\\' ? "\\\\" : " ");
            value++;
        }
    }
    text_add(out, "\"]\n");
}

void pgn_write_tags(Text *out, const PgnGame *game) {
    const char *result = PGN_RESULT_NAMES[game->result];
    for (int i = 0; i < game->tag_count; i++) {
        const PgnTag *tag = &game->tags[i];
        write_tag(out, tag->name, strcasecmp(tag->name, "Result") == 0 ? result : tag->value);
    }
    if (!pgn_tag(game, "Result")) {
        write_tag(out, "Result", result);
    }
    if (game->start.chess960 && !pgn_tag(game, "Variant")) {
        write_tag(out, "Variant", CHESS960_VARIANT.pgn_name);
    }
    if (!pgn_tag(game, "FEN") && (game->start.chess960 || pgn_has_own_start(game))) {
        if (!pgn_tag(game, "SetUp")) {
            write_tag(out, "SetUp", "1");
        }
        write_tag(out, "FEN", fen_write(&game->start, (char[FEN_SIZE]){0}));
    }
}

typedef struct {
    Text *out;
    size_t line_start;
    bool joined; /* the next word follows without a space */
} Page;

static void break_line(Page *page) {
    text_add_char(page->out, '\n');
    page->line_start = page->out->length;
}

static void make_room(Page *page, size_t length) {
    size_t column = page->out->length - page->line_start;
    if (column > 0 && column + 1 + length > LINE_WIDTH) {
        break_line(page);
    } else if (column > 0 && !page->joined) {
        text_add_char(page->out, ' ');
    }
    page->joined = false;
}

static void write_word(Page *page, const char *word) {
    size_t length = strlen(word);
    make_room(page, length);
    text_append(page->out, word, length);
}

bool pgn_comment_needs_line(const char *comment) {
    /* An opening brace after a line that looks like a tag is how the reader knows an unclosed comment. */
    return strchr(comment, '}') || (strchr(comment, '{') && strpbrk(comment, "\r\n"));
}

/* Comments are never wrapped, because their line breaks are kept. */
static bool write_comment(Page *page, const char *comment) {
    if (!comment || !*comment) {
        return false;
    }
    make_room(page, strlen(comment) + 4);
    if (pgn_comment_needs_line(comment)) {
        text_add(page->out, "; ");
        for (; *comment; comment++) {
            text_add_char(page->out, (char)(*comment == '\n' || *comment == '\r' ? ' ' : *comment));
        }
        break_line(page);
    } else {
        text_add(page->out, "{ ");
        text_add(page->out, comment);
        text_add(page->out, " }");
    }
    return true;
}

/* Returns whether the next move needs its number again. */
static bool write_node(Page *page, const Position *position, const PgnNode *node, bool numbered) {
    char word[WORD_SIZE];
    int length = 0;
    numbered |= write_comment(page, node->before);
    if (position->turn == WHITE || numbered) {
        length = snprintf(word, sizeof word - SAN_SIZE, "%d%s ", position->fullmove_number,
                          position->turn == WHITE ? "." : "...");
    }
    if (node->move == NO_MOVE) {
        memcpy(word + length, "--", sizeof "--");
    } else {
        san_write(position, node->move, word + length);
    }
    write_word(page, word);
    for (int i = 0; i < node->nag_count; i++) {
        snprintf(word, sizeof word, "$%d", node->nags[i]);
        write_word(page, word);
    }
    return write_comment(page, node->comment);
}

/* The alternatives to a variation's first move are its siblings, which the enclosing line writes. */
static void write_line(Page *page, Position position, const PgnNode *first, bool is_variation) {
    bool numbered = true;
    for (const PgnNode *node = first; node; node = node->next) {
        numbered = write_node(page, &position, node, numbered);
        const PgnNode *other = is_variation && node == first ? NULL : node->alternative;
        for (; other; other = other->alternative) {
            write_word(page, "(");
            page->joined = true;
            write_line(page, position, other, true);
            page->joined = true;
            write_word(page, ")");
            numbered = true;
        }
        if (node->move == NO_MOVE) {
            position_pass(&position);
        } else {
            position_play(&position, node->move);
        }
    }
}

void pgn_write_moves(Text *out, const PgnGame *game) {
    Page page = {.out = out, .line_start = out->length};
    write_comment(&page, game->comment);
    write_line(&page, game->start, game->first, false);
    write_word(&page, PGN_RESULT_NAMES[game->result]);
    break_line(&page);
}

void pgn_write(Text *out, const PgnGame *game) {
    pgn_write_tags(out, game);
    text_add_char(out, '\n');
    pgn_write_moves(out, game);
    text_add_char(out, '\n');
}
