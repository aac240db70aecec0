#include "lib/pgn/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/pgn/parser.h"
#include "lib/pgn/splitter.h"
#include "lib/pgn/window.h"

/* The window always holds the longest game allowed, and what a token at its very end may look ahead to. So no
 * step of the lexer has to ask for more. */
enum { WANTED_BYTES = PGN_MAX_GAME_BYTES + 4 * PGN_MAX_TAG_BYTES, WINDOW_BYTES = 4 * WANTED_BYTES };

struct PgnReader {
    Window window;
    Charset charset;
    PgnMark mark;
    bool at_line_start;
    bool skipping; /* through the rest of a game that is too long */
    Error damage;  /* a fault of the file, kept until the games before it have been read */
    TokenList tokens;
    Arena game_arena;
    PgnEntry entry;
};

static void release(void *resource) {
    PgnReader *reader = resource;
    arena_reset(&reader->game_arena);
    free(reader->tokens.tokens);
}

static PgnReader *new_reader(Arena *arena, Source text, size_t window_bytes) {
    PgnReader *reader = ARENA_NEW(arena, PgnReader, 1);
    reader->window = window_over(arena, text, window_bytes);
    reader->mark.line = 1;
    reader->at_line_start = true;
    arena_defer(arena, release, reader);
    return reader;
}

Status pgn_open(Arena *arena, Source source, const PgnOptions *options, PgnReader **reader, Error *error) {
    const char *encoding = options ? options->encoding : NULL;
    Charset charset;
    bool single_byte;
    TRY(charset_load(encoding, &charset, &single_byte, error));
    source = source_unpacked(arena, source, options ? options->max_bytes : 0);
    if (single_byte) {
        source = source_without_utf16(arena, source);
    } else { /* the second bytes of its characters can look like brackets, so it is converted before it is
                split */
        TRY(source_converted(arena, source, encoding, &source, error));
    }
    *reader = new_reader(arena, source, WINDOW_BYTES);
    (*reader)->charset = charset;
    return STATUS_OK;
}

Status pgn_open_file(Arena *arena, const char *path, const PgnOptions *options, PgnReader **reader,
                     Error *error) {
    Source source;
    TRY(source_open_file(arena, path, &source, error));
    return pgn_open(arena, source, options, reader, error);
}

PgnReader *pgn_open_text(Arena *arena, const char *text) {
    size_t length = strlen(text), window_bytes = MIN(length + SOURCE_MIN_READ, (size_t)WINDOW_BYTES);
    PgnReader *reader = new_reader(arena, source_of_memory(arena, text, length), window_bytes);
    charset_load(NULL, &reader->charset, &(bool){0}, NULL);
    return reader;
}

static Status fill_window(PgnReader *reader, Error *error) {
    Status status = window_want(&reader->window, WANTED_BYTES, error);
    if (status == STATUS_MALFORMED || status == STATUS_TOO_LARGE) {
        reader->damage = *error;
        reader->window.ended = true;
        return STATUS_OK;
    }
    return status;
}

static void advance(PgnReader *reader, const Lexer *lexer) {
    size_t used = (size_t)(lexer->at - reader->window.at);
    reader->window.at += used;
    reader->mark.offset += (int64_t)used;
    reader->mark.line += lexer->line;
    reader->at_line_start = lexer->at_line_start;
}

static void make_entry(PgnReader *reader, const Lexer *lexer, bool too_long) {
    PgnEntry *entry = &reader->entry;
    const Token *first = reader->tokens.tokens;
    arena_reset(&reader->game_arena);
    *entry = (PgnEntry){.number = ++reader->mark.games};
    Parser parser = {
        .arena = &reader->game_arena,
        .charset = &reader->charset,
        .tokens = first,
        .end = first + reader->tokens.count,
        .entry = entry,
        .error = &entry->refusal,
    };
    if (too_long) {
        parse_tags(&parser);
        entry->refused = REFUSE(&parser, first, "pgn_limit",
                                "The game passes the limit of %d MB, or a comment in it is never closed.",
                                PGN_MAX_GAME_BYTES >> 20) != STATUS_OK;
    } else {
        entry->refused = parse_game(&parser) != STATUS_OK;
    }
    entry->line = reader->mark.line + (entry->refused ? parser.culprit : first)->line;
    if (entry->refused) {
        Token whole = {.text = first->start,
                       .length = (int)MIN(lexer->at - first->start, PGN_MAX_GAME_BYTES)};
        entry->source = string_trim(parser_text(&parser, &whole));
    }
}

static bool ends_in_result(const TokenList *list) {
    return list->tokens[list->count - 1].kind == TOKEN_RESULT;
}

Status pgn_next(PgnReader *reader, const PgnEntry **entry, Error *error) {
    Window *window = &reader->window;
    for (*entry = NULL; !*entry;) {
        TRY(fill_window(reader, error));
        if (!window_size(window)) {
            break;
        }
        Lexer lexer = {
            .at = window->at,
            .end = window->at + MIN(window_size(window), (size_t)PGN_MAX_GAME_BYTES),
            .charset = &reader->charset,
            .at_line_start = reader->at_line_start,
        };
        reader->tokens.count = 0;
        if (reader->skipping) {
            reader->skipping = !splitter_skip_game(&lexer);
        } else {
            splitter_next(&lexer, &reader->tokens);
        }
        bool cut = reader->tokens.count && lexer.at >= lexer.end && !ends_in_result(&reader->tokens);
        bool too_long = cut && lexer.end < window->end;
        if (reader->tokens.count && (too_long || !cut || !reader->damage.status)) {
            make_entry(reader, &lexer, too_long);
            reader->skipping = too_long;
            *entry = &reader->entry;
        }
        advance(reader, &lexer);
    }
    if (!*entry && reader->damage.status) {
        *error = reader->damage;
        return error->status;
    }
    return STATUS_OK;
}

PgnMark pgn_mark(const PgnReader *reader) {
    PgnMark mark = reader->mark;
    mark.inside_game = reader->skipping;
    return mark;
}

double pgn_share_used(const PgnReader *reader) {
    double used = (double)reader->mark.offset;
    return used ? used / (used + (double)window_size(&reader->window)) : 0;
}

Status pgn_skip_to(PgnReader *reader, PgnMark mark, Error *error) {
    Window *window = &reader->window;
    for (int64_t left = mark.offset - reader->mark.offset; left > 0;) {
        TRY(window_want(window, 1, error));
        int64_t step = MIN(left, (int64_t)window_size(window));
        if (!step) {
            return FAIL(error, STATUS_MALFORMED, "file_damaged", "The file has become shorter.");
        }
        window->at += step;
        left -= step;
        reader->at_line_start = window->at[-1] == '\n' || window->at[-1] == '\r';
    }
    if (mark.offset > 0) {
        reader->mark = mark;
        reader->skipping = mark.inside_game;
    }
    return STATUS_OK;
}

Status pgn_parse(Arena *arena, const char *text, PgnGame *game, Error *error) {
    const PgnEntry *entry;
    TRY(pgn_next(pgn_open_text(arena, text), &entry, error));
    if (!entry) {
        return FAIL(error, STATUS_ILLEGAL, "pgn_no_games", PGN_NO_GAMES_MESSAGE);
    }
    if (entry->refused) {
        return FAIL(error, STATUS_ILLEGAL, entry->refusal.code, "Line %" PRId64 ": %s", entry->line,
                    entry->refusal.message);
    }
    *game = entry->game;
    return STATUS_OK;
}
