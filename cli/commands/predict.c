/* `flightsquare predict`: the model of human play, or a bot's move, for each line of standard input. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "features/games/games.h"
#include "lib/base/config.h"
#include "lib/base/macros.h"
#include "lib/bots/choice.h"
#include "lib/chess/fen.h"
#include "platform/uci/prediction.h"

enum { MAX_LINE_BYTES = 128 * 1024, HIGHEST_RATING = 4000, DECIMALS = 7 };

/* No legal move is printed as impossible. */
static const double LEAST_CHANCE = 1e-7;

typedef struct {
    Engine *engine;
    const Bot *bot; /* NULL to print the model's chances */
    Rng rng;
} Predictor;

/* Leaves `rating` alone when the field is absent or null. */
static Status read_rating(const json_t *question, const char *key, int *rating, Error *error) {
    const json_t *value = json_object_get(question, key);
    if (!value || json_is_null(value)) {
        return STATUS_OK;
    }
    double number = json_number_value(value);
    if (number < 1 || number > HIGHEST_RATING) {
        return FAIL(error, STATUS_MALFORMED, "bad_field", "\"%s\" must be a number from 1 to %d.", key,
                    HIGHEST_RATING);
    }
    *rating = (int)lround(number);
    return STATUS_OK;
}

/* Leaves `text` alone likewise. */
static Status read_text(const json_t *question, const char *key, const char **text, Error *error) {
    const json_t *value = json_object_get(question, key);
    if (value && !json_is_null(value) && !json_is_string(value)) {
        return FAIL(error, STATUS_MALFORMED, "bad_field", "\"%s\" must be text.", key);
    }
    *text = json_is_string(value) ? json_string_value(value) : *text;
    return STATUS_OK;
}

/* Castling rights that are written as files or that standard chess could not use, or a shuffled first rank.
 */
static bool shows_chess960(const char *fen) {
    Position plain, shuffled, usual = position_start();
    Error ignored;
    if (fen_parse(fen, false, &plain, &ignored) != STATUS_OK ||
        fen_parse(fen, true, &shuffled, &ignored) != STATUS_OK) {
        return false;
    }
    char rights[5] = "";
    bool by_file = sscanf(fen, "%*s %*s %4s", rights) == 1 && strpbrk(rights, "ABCDEFGHabcdefgh");
    bool unmoved = plain.fullmove_number == 1 && plain.by_role[NO_ROLE] == usual.by_role[NO_ROLE];
    return by_file || plain.castling_rooks != shuffled.castling_rooks ||
           (unmoved && memcmp(plain.board, usual.board, sizeof usual.board) != 0);
}

static Status read_start(Arena *arena, const json_t *question, Replay *replay, Error *error) {
    const char *fen = START_FEN, *name = NULL;
    TRY(read_text(question, "fen", &fen, error));
    TRY(read_text(question, "variant", &name, error));
    const Variant *variant = name                  ? variant_find(name)
                             : shows_chess960(fen) ? &CHESS960_VARIANT
                                                   : &STANDARD_VARIANT;
    if (!variant || !variant->uci_engine) {
        return FAIL(error, STATUS_MALFORMED, "no_such_variant", "\"variant\" must be standard or chess960.");
    }
    VariantState start;
    TRY(variant->parse_fen(fen, &start, error));
    replay_start(replay, arena, variant, &start);
    return STATUS_OK;
}

static Status play_moves(const json_t *question, Replay *replay, Error *error) {
    const json_t *moves = json_object_get(question, "moves");
    if (!json_is_array(moves) && (moves || !json_object_get(question, "fen"))) {
        return FAIL(error, STATUS_MALFORMED, "bad_field", "\"moves\" must be a list such as [\"e2e4\"].");
    }
    if (json_array_size(moves) > MAX_GAME_PLIES) {
        return FAIL(error, STATUS_TOO_LARGE, "bad_field", "\"moves\" may hold %d moves.", MAX_GAME_PLIES);
    }
    for (size_t ply = 0; ply < json_array_size(moves); ply++) {
        const char *uci = json_string_value(json_array_get(moves, ply));
        if (!uci) {
            return FAIL(error, STATUS_MALFORMED, "bad_field", "Move %zu must be text such as \"e2e4\".",
                        ply + 1);
        }
        Move move;
        Status status = replay->variant->parse_move(&replay->current, uci, &move, error);
        if (status != STATUS_OK) {
            return FAIL(error, status, error->code, "Move %zu (%.20s): %s", ply + 1, uci, error->message);
        }
        replay_push(replay, move);
    }
    const Position *position = &replay->current.boards[0];
    return position_can_move(position)
               ? STATUS_OK
               : FAIL(error, STATUS_ILLEGAL, "game_over", "There is no move: it is %s.",
                      position->checkers ? "checkmate" : "stalemate");
}

static Status print_chances(Engine *engine, const Situation *situation, const Position *position,
                            Error *error) {
    Prediction prediction;
    TRY(predict_move(engine, situation, &prediction, error));
    json_t *moves = json_object();
    for (int i = 0; i < prediction.chances.count; i++) {
        MoveChance one = prediction.chances.moves[i];
        char uci[UCI_SIZE];
        json_put(moves, uci_write(position, one.move, uci),
                 json_rounded(MAX(one.chance, LEAST_CHANCE), DECIMALS));
    }
    puts(json_text(json_pack("{s:o}", "moves", moves)));
    return STATUS_OK;
}

static Status print_bot_move(Predictor *predictor, const Replay *replay, int rating, Error *error) {
    Bot bot = bot_adjusted(predictor->bot, rating);
    BotTurn turn = {.bot = &bot, .replay = replay, .rng = &predictor->rng, .clock_ms = -1};
    BotAnswer answer;
    TRY(bot_take_turn(predictor->engine, &turn, &answer, error));
    char uci[UCI_SIZE];
    puts(json_text(json_pack("{s:s}", "move", uci_write(&replay->current.boards[0], answer.move, uci))));
    return STATUS_OK;
}

static Status answer_line(Predictor *predictor, Arena *arena, const Text *line, Error *error) {
    if (line->length > MAX_LINE_BYTES) {
        return FAIL(error, STATUS_TOO_LARGE, "too_large", "A line may have %d bytes.", MAX_LINE_BYTES);
    }
    if (strspn(text_string(line), " \t\r") == line->length) {
        putchar('\n');
        return STATUS_OK;
    }
    size_t mark = string_starts_with(text_string(line), "\ufeff") ? strlen("\ufeff") : 0;
    json_error_t fault;
    const json_t *question =
        json_loadb(text_string(line) + mark, line->length - mark, JSON_DECODE_ANY, &fault);
    if (!json_is_object(question)) {
        return FAIL(error, STATUS_MALFORMED, "bad_json", "The line is not a JSON object%s%s.",
                    question ? "" : ": ", question ? "" : fault.text);
    }
    Replay replay;
    TRY(read_start(arena, question, &replay, error));
    TRY(play_moves(question, &replay, error));
    Situation situation = bot_situation(&replay, 0);
    TRY(read_rating(question, "rating", &situation.rating, error));
    TRY(read_rating(question, "opponent_rating", &situation.opponent_rating, error));
    if (predictor->bot) {
        return print_bot_move(predictor, &replay, situation.rating, error);
    }
    return situation.rating ? print_chances(predictor->engine, &situation, &replay.current.boards[0], error)
                            : FAIL(error, STATUS_MALFORMED, "bad_field", "\"rating\" is missing.");
}

/* Keeps one byte more than a line may have. False at the end of the input. */
static bool read_line(Text *line) {
    text_clear(line);
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->length <= MAX_LINE_BYTES) {
            text_add_char(line, (char)byte);
        }
    }
    return byte != EOF || line->length > 0;
}

static Status answer_all(Predictor *predictor, Text *line, Error *error) {
    int64_t lines = 0, refused = 0;
    while (!ferror(stdout) && read_line(line)) {
        lines++;
        Arena arena = {0};
        Arena *outer = json_use_arena(&arena);
        if (answer_line(predictor, &arena, line, error) != STATUS_OK) {
            puts(json_text(json_pack("{s:s, s:I, s:s}", "error", error->message, "line", (json_int_t)lines,
                                     "code", error->code)));
            refused++;
        }
        fflush(stdout);
        json_use_arena(outer);
        arena_reset(&arena);
    }
    if (ferror(stdin)) {
        return FAIL(error, STATUS_INTERNAL, "internal", "Standard input could not be read.");
    }
    return refused == 0 ? STATUS_OK
                        : FAIL(error, STATUS_ILLEGAL, "lines_refused",
                               "Refused %" PRId64 " of %" PRId64 " lines.", refused, lines);
}

static Status refuse_bot(const Invocation *invocation, const char *id) {
    Text *ids = text_in(invocation->arena);
    for (int i = 0; bot_at(i); i++) {
        text_printf(ids, i ? ", %s" : "%s", bot_at(i)->id);
    }
    return FAIL(invocation->error, STATUS_MALFORMED, "no_such_bot",
                "There is no bot called \"%.40s\". There are %s.", id, text_string(ids));
}

static Status run(Invocation *invocation) {
    const char *id = option_text(invocation, "bot", NULL);
    Predictor predictor = {.bot = bot_find(id), .rng = rng_from_system()};
    if (id && !predictor.bot) {
        return refuse_bot(invocation, id);
    }
    predictor.engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    Status status = engine_ready(predictor.engine, invocation->error);
    if (status == STATUS_OK) {
        status = answer_all(&predictor, text_in(invocation->arena), invocation->error);
    }
    engine_free(predictor.engine);
    return status;
}

const Command predict_command = {
    .name = "predict",
    .summary =
        "Give the chance of each move for people of a rating, for each JSON line of input; needs no site",
    .options = {{"bot", "ID", "draw one move instead, as that bot does"}},
    .run = run,
};
