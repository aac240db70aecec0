/* Which letters a game uses for its pieces. One alphabet must read the whole game: taken move by move, a
 * French king would pass for an English rook, and a small b for either a pawn or a bishop. */
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/pgn/movetext.h"

typedef struct {
    const SanAlphabet *alphabet;
    const char *evidence; /* it is tried only on a game that has one of these letters in a move */
} Dialect;

#define PIECES(king, queen, rook, bishop, knight)                                                            \
    [king] = KING, [queen] = QUEEN, [rook] = ROOK, [bishop] = BISHOP, [knight] = KNIGHT

static const SanAlphabet GERMAN = {{PIECES('K', 'D', 'T', 'L', 'S')}};
static const SanAlphabet GERMAN_ANY_CASE = {
    {PIECES('K', 'D', 'T', 'L', 'S'), PIECES('k', 'd', 't', 'l', 's')}};
static const SanAlphabet DUTCH = {{PIECES('K', 'D', 'T', 'L', 'P')}};
static const SanAlphabet FRENCH = {{PIECES('R', 'D', 'T', 'F', 'C')}};
static const SanAlphabet SPANISH = {{PIECES('R', 'D', 'T', 'A', 'C')}}; /* and Italian */

static const Dialect DIALECTS[] = {
    {&SAN_ENGLISH_ANY_CASE, "nrqk"},
    {&GERMAN, "DTLS"},
    {&GERMAN_ANY_CASE, "tls"},
    {&DUTCH, "P"},
    {&FRENCH, "DTFC"},
    {&SPANISH, "A"},
};

static bool uses_any(const Parser *parser, const char *letters) {
    for (const Token *token = parser->tokens; token < parser->end; token++) {
        for (int i = 0; token->kind == TOKEN_MOVE && i < token->length; i++) {
            if (strchr(letters, token->text[i])) {
                return true;
            }
        }
    }
    return false;
}

static bool is_worth_trying(const Parser *parser, const Dialect *dialect) {
    /* Where no piece has a capital, bishops may be the only ones that move. */
    return uses_any(parser, dialect->evidence) ||
           (dialect->alphabet == &SAN_ENGLISH_ANY_CASE && !uses_any(parser, "KRBN"));
}

Status parse_movetext(Parser *parser) {
    if (movetext_read(parser, &SAN_ENGLISH) == STATUS_OK) {
        return STATUS_OK;
    }
    /* The alphabet that reads furthest is the game's own, so its complaint is the one to pass on. */
    Error best = *parser->error;
    const Token *best_culprit = parser->culprit;
    const char *best_move = parser->entry->move;
    for (int i = 0; i < COUNT_OF(DIALECTS) && best_move; i++) {
        if (!is_worth_trying(parser, &DIALECTS[i])) {
            continue;
        }
        if (movetext_read(parser, DIALECTS[i].alphabet) == STATUS_OK) {
            return STATUS_OK;
        }
        if (parser->culprit > best_culprit ||
            (parser->culprit == best_culprit && string_equal(best.code, "move_malformed"))) {
            best = *parser->error;
            best_culprit = parser->culprit;
            best_move = parser->entry->move;
        }
    }
    *parser->error = best;
    parser->culprit = best_culprit;
    parser->entry->move = best_move;
    return best.status;
}
