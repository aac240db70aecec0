#include "lib/puzzles/csv_fields.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "lib/base/text.h"
#include "lib/base/utf8.h"
#include "lib/chess/fen.h"
#include "lib/chess/notation.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LICHESS_ID_LENGTH = 5, LOWEST_RATING = 100, HIGHEST_RATING = 4000, MOST_DEVIATION = 1000 };

const char *const PUZZLE_COLUMN_NAMES[COLUMN_COUNT] = {
    "PuzzleId",   "FEN",     "Moves",  "Rating",  "RatingDeviation",
    "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags",
};

int puzzle_column_named(const char *name) {
    char letters[32];
    size_t length = 0;
    for (; *name && length + 1 < sizeof letters; name++) {
        if (isalnum((unsigned char)*name)) {
            letters[length++] = *name;
        }
    }
    letters[length] = '\0';
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (strcasecmp(letters, PUZZLE_COLUMN_NAMES[column]) == 0) {
            return column;
        }
    }
    return -1;
}

static bool made_of(const char *text, const char *characters) {
    return text[strspn(text, characters)] == '\0';
}

bool puzzle_id_is_lichess_text(const char *id) {
    return strlen(id) == LICHESS_ID_LENGTH && made_of(id, DIGITS LETTERS) && !made_of(id, DIGITS);
}

/* Turns each run of white space, no-break spaces among it, into one space. */
static char *squeeze_spaces(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        bool no_break = at[0] == '\xc2' && at[1] == '\xa0';
        at += no_break;
        if (!no_break && !isspace((unsigned char)*at)) {
            *out++ = *at;
        } else if (out > text && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    *out = '\0';
    return string_trim(text);
}

/* Empty for a column that the file or the row lacks. */
static char *field(const PuzzleLayout *layout, CsvRecord *record, PuzzleColumn column) {
    int index = layout->field_of[column];
    if (index < 0 || index >= record->field_count) {
        return strchr(record->fields[0], '\0');
    }
    utf8_repair(record->fields[index]);
    return squeeze_spaces(record->fields[index]);
}

/* People keep a spreadsheet from reading an id as a number by writing '00008 or ="00008". */
static char *unwrap_text(char *text) {
    size_t length = strlen(text);
    if (length >= 3 && string_starts_with(text, "=\"") && text[length - 1] == '"') {
        text[length - 1] = '\0';
        return text + 2;
    }
    return text + (text[0] == '\'');
}

static Status parse_id(const PuzzleLayout *layout, char *text, char *id, Error *error) {
    text = unwrap_text(text);
    size_t length = strlen(text);
    bool number = made_of(text, DIGITS);
    if (length == 0) {
        return FAIL(error, STATUS_MALFORMED, "puzzle_id", "The PuzzleId is empty.");
    }
    if (layout->lichess_ids && (number ? length > LICHESS_ID_LENGTH : strpbrk(text, ".,+-/") != NULL)) {
        return FAIL(
            error, STATUS_MALFORMED, "puzzle_id",
            "The PuzzleId \"%.40s\" seems to have been turned into a number or a date by a spreadsheet; use "
            "the original file, or open that column as text.",
            text);
    }
    if (length > MAX_PUZZLE_ID_LENGTH || !made_of(text, DIGITS LETTERS "_-")) {
        return FAIL(error, STATUS_MALFORMED, "puzzle_id",
                    "The PuzzleId \"%.40s\" is not 1 to %d letters, digits, _ or -.", text,
                    MAX_PUZZLE_ID_LENGTH);
    }
    size_t zeros = layout->lichess_ids && number ? LICHESS_ID_LENGTH - length : 0;
    memset(id, '0', zeros);
    memcpy(id + zeros, text, length + 1);
    return STATUS_OK;
}

/* Reads "1784" as a spreadsheet may write it: "1,784", "1.784", "1 784", "1784.0", "1784,00". */
static bool read_whole_number(const char *text, int64_t low, int64_t high, int64_t *value) {
    char digits[20];
    size_t length = 0;
    if (string_starts_with(text, "−")) {
        digits[length++] = '-';
        text += strlen("−");
    }
    while (*text && length + 1 < sizeof digits) {
        size_t mark =
            string_starts_with(text, "\u202f") || string_starts_with(text, "’") ? 3 : !!strchr(",.' ", *text);
        size_t group = strspn(text + mark, DIGITS);
        if (mark == 0) {
            digits[length++] = *text++;
        } else if (length > 0 && group == 3) {
            text += mark;
        } else if (length > 0 && group > 0 && strchr(",.", *text) && made_of(text + 1, "0")) {
            text += 1 + group;
        } else {
            return false;
        }
    }
    digits[length] = '\0';
    return !*text && string_to_int(digits, low, high, value);
}

static Status parse_number(const PuzzleLayout *layout, CsvRecord *record, PuzzleColumn column, int low,
                           int high, int *value, Error *error) {
    const char *text = field(layout, record, column);
    int64_t number = 0;
    if ((*text || column == COLUMN_RATING) && !read_whole_number(text, low, high, &number)) {
        return FAIL(error, STATUS_MALFORMED, "puzzle_number",
                    "The %s \"%.40s\" is not a whole number from %d to %d.", PUZZLE_COLUMN_NAMES[column],
                    text, low, high);
    }
    *value = (int)number;
    return STATUS_OK;
}

static Status parse_moves(char *text, PuzzleRow *row, Error *error) {
    Position position = row->position;
    char *rest = NULL;
    row->move_count = 0;
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (row->move_count == MAX_PUZZLE_PLIES) {
            return FAIL(error, STATUS_TOO_LARGE, "puzzle_moves", "There are more than %d moves.",
                        MAX_PUZZLE_PLIES);
        }
        Move *move = &row->moves[row->move_count++];
        Status status = uci_parse(&position, word, move, error);
        if (status != STATUS_OK) {
            return FAIL(error, status, error->code, "Move %d, \"%.12s\": %s", row->move_count, word,
                        error->message);
        }
        position_play(&position, *move);
    }
    if (row->move_count < 2) {
        return FAIL(error, STATUS_MALFORMED, "puzzle_moves",
                    "Moves must hold the opponent's move and at least one of the solver's.");
    }
    return STATUS_OK;
}

Status puzzle_row_parse(const PuzzleLayout *layout, CsvRecord *record,
                        char padded_id[MAX_PUZZLE_ID_LENGTH + 1], PuzzleRow *row, Error *error) {
    *row = (PuzzleRow){.id = padded_id, .themes = "", .game_url = "", .opening_tags = ""};
    if (record->field_count <= layout->field_of[COLUMN_MOVES] ||
        record->field_count <= layout->field_of[COLUMN_FEN]) {
        return FAIL(error, STATUS_MALFORMED, "puzzle_columns", "The row ends before its FEN and Moves.");
    }
    TRY(parse_id(layout, field(layout, record, COLUMN_ID), padded_id, error));
    TRY(fen_parse(field(layout, record, COLUMN_FEN), false, &row->position, error));
    TRY(parse_moves(field(layout, record, COLUMN_MOVES), row, error));
    if (layout->wanted == PUZZLE_COLUMNS_PLAY) {
        return STATUS_OK;
    }
    TRY(parse_number(layout, record, COLUMN_RATING, LOWEST_RATING, HIGHEST_RATING, &row->rating, error));
    TRY(parse_number(layout, record, COLUMN_DEVIATION, 0, MOST_DEVIATION, &row->rating_deviation, error));
    TRY(parse_number(layout, record, COLUMN_POPULARITY, -100, 100, &row->popularity, error));
    TRY(parse_number(layout, record, COLUMN_PLAYS, 0, INT32_MAX, &row->plays, error));
    row->themes = field(layout, record, COLUMN_THEMES);
    row->game_url = field(layout, record, COLUMN_GAME_URL);
    row->opening_tags = field(layout, record, COLUMN_OPENING_TAGS);
    return STATUS_OK;
}
