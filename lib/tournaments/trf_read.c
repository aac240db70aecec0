#include "lib/tournaments/trf.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "lib/base/macros.h"
#include "lib/base/utf8.h"

enum { FIRST_ROUND_COLUMN = 90, ROUND_COLUMNS = 10, MAX_KEPT_APART = 10000, MAX_RATING = 9999 };

typedef struct {
    Arena *arena;
    Error *error;
    Event *event;
    int line;                    /* its number */
    int lines[MAX_ENTRANTS];     /* each player's; 0 when there is none */
    int entered[MAX_ENTRANTS];   /* the rounds up to the last that the line fills in */
    bool excused[MAX_ENTRANTS];  /* by XXZ */
    int highest_named, named_at; /* by XXZ or XXP, and on which line */
    bool color_given;
    int room; /* in event->entrants */
} Reader;

/* Programs pad a name to its width either in characters or in bytes. */
typedef struct {
    const char *text;
    bool by_bytes;
} Line;

__attribute__((format(printf, 2, 3))) static Status refuse(Reader *reader, const char *format, ...) {
    char cause[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return FAIL(reader->error, STATUS_MALFORMED, "bad_trf", "Line %d: %s.", reader->line, cause);
}

static const char *column_start(Line line, int column) {
    const char *at = line.text;
    for (int passed = 1; *at && (passed < column || (*at & 0xc0) == 0x80); at++) {
        passed += line.by_bytes || (*at & 0xc0) != 0x80;
    }
    return at;
}

static char *field(Reader *reader, Line line, int first, int last) {
    const char *start = column_start(line, first);
    return string_trim(arena_copy(reader->arena, start, (size_t)(column_start(line, last + 1) - start)));
}

static const char *optional_field(Reader *reader, Line line, int first, int last) {
    const char *text = field(reader, line, first, last);
    return *text ? text : NULL;
}

static Status read_number(Reader *reader, const char *text, const char *what, int low, int high,
                          int *number) {
    int64_t value = 0;
    if (!string_to_int(*text ? text : "0", low, high, &value)) {
        return refuse(reader, "%s must be a number from %d to %d, not \"%.20s\"", what, low, high, text);
    }
    *number = (int)value;
    return STATUS_OK;
}

static bool read_result(char mark, bool has_opponent, Entry *entry) {
    static const char ALONE[] = " Z-0LH=DFU+1W", OPPOSED[] = " *-+0=1LDW";
    static const RoundResult ALONE_RESULTS[] = {
        ROUND_ABSENT,      ROUND_ABSENT,      ROUND_ABSENT,     ROUND_ABSENT,   ROUND_ABSENT,
        ROUND_HALF_BYE,    ROUND_HALF_BYE,    ROUND_HALF_BYE,   ROUND_FULL_BYE, ROUND_PAIRING_BYE,
        ROUND_PAIRING_BYE, ROUND_PAIRING_BYE, ROUND_PAIRING_BYE};
    static const RoundResult OPPOSED_RESULTS[] = {
        ROUND_PENDING, ROUND_PENDING, ROUND_FORFEIT_LOSS, ROUND_FORFEIT_WIN, ROUND_LOSS,
        ROUND_DRAW,    ROUND_WIN,     ROUND_LOSS,         ROUND_DRAW,        ROUND_WIN};
    const char *marks = has_opponent ? OPPOSED : ALONE,
               *found = strchr(marks, mark ? toupper((unsigned char)mark) : ' ');
    if (found) {
        entry->result = (has_opponent ? OPPOSED_RESULTS : ALONE_RESULTS)[found - marks];
        entry->unrated = has_opponent && isalpha((unsigned char)*found);
    }
    return found;
}

/* `cell` begins at the round's first column: two spaces, the opponent, the colour and the result. */
static Status read_round(Reader *reader, Line cell, int index, int round) {
    Entry *entry = &reader->event->entrants[index].entries[round];
    const char *whole = field(reader, cell, 1, ROUND_COLUMNS), *color = field(reader, cell, 8, 8);
    const char *result = field(reader, cell, 10, 10);
    if (*field(reader, cell, 1, 2) || *field(reader, cell, 7, 7) || *field(reader, cell, 9, 9)) {
        return refuse(reader, "round %d, \"%s\", is not in its columns, which begin at %d", round + 1, whole,
                      FIRST_ROUND_COLUMN + 2 + round * ROUND_COLUMNS);
    }
    int opponent = 0;
    TRY(read_number(reader, field(reader, cell, 3, 6), "an opponent", 0, MAX_ENTRANTS, &opponent));
    *entry =
        (Entry){.opponent = opponent - 1, .color = tolower((unsigned char)*color) == 'b' ? BLACK : WHITE};
    if (!read_result(string_equal(result, "½") ? '=' : *result, opponent != 0, entry)) {
        return refuse(reader, "round %d has the result \"%s\" %s an opponent", round + 1, result,
                      opponent ? "with" : "without");
    }
    bool colored = *color && strchr("wbWB", *color);
    if (!colored && (entry_was_played(*entry) || entry->result == ROUND_PENDING)) {
        return refuse(reader, "round %d needs the colour w or b, not \"%s\"", round + 1, color);
    }
    if (!colored && entry->opponent < index) {
        entry->color = BLACK; /* a forfeit may name no colours */
    }
    reader->entered[index] = *whole ? round + 1 : reader->entered[index];
    return STATUS_OK;
}

static Status read_columns(Reader *reader, Line line, int index) {
    Entrant *entrant = &reader->event->entrants[index];
    *entrant = (Entrant){.sex = optional_field(reader, line, 10, 10),
                         .title = optional_field(reader, line, 11, 13),
                         .name = optional_field(reader, line, 15, 47),
                         .federation = optional_field(reader, line, 54, 56),
                         .fide_id = optional_field(reader, line, 58, 68),
                         .born = optional_field(reader, line, 70, 79)};
    if (*field(reader, line, 48, 48) || *field(reader, line, 53, 53)) {
        return refuse(reader, "the name must end by column 47, and the rating stand in columns 49 to 52");
    }
    TRY(read_number(reader, field(reader, line, 49, 52), "the rating", 0, MAX_RATING, &entrant->rating));
    Line cell = {column_start(line, FIRST_ROUND_COLUMN)};
    reader->entered[index] = 0;
    for (int round = 0; *cell.text; round++, cell.text = column_start(cell, ROUND_COLUMNS + 1)) {
        if (round == MAX_EVENT_ROUNDS) {
            return refuse(reader, "an event has at most %d rounds", MAX_EVENT_ROUNDS);
        }
        TRY(read_round(reader, cell, index, round));
    }
    return STATUS_OK;
}

static void make_room(Reader *reader, int players) {
    Event *event = reader->event;
    if (players > reader->room) {
        reader->room = MIN(2 * players, MAX_ENTRANTS);
        Entrant *entrants = ARENA_NEW(reader->arena, Entrant, reader->room);
        for (int index = 0; index < event->entrant_count; index++) {
            entrants[index] = event->entrants[index];
        }
        event->entrants = entrants;
    }
    event->entrant_count = MAX(event->entrant_count, players);
}

static Status read_player(Reader *reader, const char *text) {
    int number = 0;
    if (strchr(text, '\t')) {
        return refuse(reader, "a tab stands where the columns need spaces");
    }
    TRY(read_number(reader, field(reader, (Line){text}, 4, 9), "the pairing number", 1, MAX_ENTRANTS,
                    &number));
    if (reader->lines[number - 1]) {
        return refuse(reader, "player %d is on line %d too", number, reader->lines[number - 1]);
    }
    reader->lines[number - 1] = reader->line;
    make_room(reader, number);
    if (read_columns(reader, (Line){text, true}, number - 1) == STATUS_OK) {
        return STATUS_OK;
    }
    return read_columns(reader, (Line){text, false}, number - 1);
}

/* XXZ excuses each player named; XXP keeps them all apart. */
static Status read_named(Reader *reader, char *rest, bool apart) {
    Event *event = reader->event;
    int named[MAX_ENTRANTS] = {0}, count = 0;
    for (const char *word; count < MAX_ENTRANTS && (word = strtok_r(rest, " ,\t", &rest)); count++) {
        TRY(read_number(reader, word, "a player", 1, MAX_ENTRANTS, &named[count]));
        if (named[count] > reader->highest_named) {
            reader->highest_named = named[count];
            reader->named_at = reader->line;
        }
        reader->excused[named[count] - 1] |= !apart;
        for (int earlier = 0; apart && earlier < count; earlier++) {
            if (event->apart_count == MAX_KEPT_APART) {
                return refuse(reader, "at most %d pairs can be kept apart", MAX_KEPT_APART);
            }
            event->apart[event->apart_count++] = (KeptApart){named[earlier] - 1, named[count] - 1};
        }
    }
    return STATUS_OK;
}

static Status read_options(Reader *reader, char *rest) {
    for (const char *word; (word = strtok_r(rest, " \t", &rest));) {
        bool black = strcasecmp(word, "black1") == 0 || strcasecmp(word, "B") == 0;
        if (!black && strcasecmp(word, "white1") != 0 && strcasecmp(word, "W") != 0) {
            return refuse(reader, "the option \"%.20s\" is not supported; white1 and black1 are", word);
        }
        reader->event->first_color = black ? BLACK : WHITE;
        reader->color_given = true;
    }
    return STATUS_OK;
}

/* Reading on past another scoring would give wrong pairings in silence. */
static Status check_scoring(Reader *reader, const char *code, char *rest) {
    static const struct {
        const char *results;
        double points;
    } USUAL[] = {{" W WW BW FW FPB PAB P U F ", 1}, {" D WD BD HPB H ", 0.5}, {" L WL BL FL ZPB Z A ", 0}};
    bool one_result = code[0] == 'B';
    const char *result = one_result ? (code[2] == 'F' ? "FL" : code + 2) : strtok_r(rest, " =", &rest);
    for (const char *value; result && (value = strtok_r(rest, " =", &rest));
         result = strtok_r(rest, " =", &rest)) {
        for (int i = 0; i < COUNT_OF(USUAL); i++) {
            if (strstr(USUAL[i].results, arena_printf(reader->arena, " %s ", result)) &&
                strtod(value, NULL) != USUAL[i].points) {
                return refuse(reader, "%s scores %.10s, but only 1, ½ and 0 are supported", result, value);
            }
        }
    }
    return STATUS_OK;
}

static bool is_one_of(const char *code, const char *codes) {
    return strlen(code) == 3 && !strchr(code, ' ') && strstr(codes, code);
}

static Status read_line(Reader *reader, char *text) {
    if (!utf8_valid(text, strlen(text))) {
        return refuse(reader, "some bytes do not fit the file's encoding");
    }
    char code[4] = {0};
    for (int i = 0; i < 3 && text[i]; i++) {
        code[i] = (char)toupper((unsigned char)text[i]);
    }
    if (string_equal(code, "001")) {
        return read_player(reader, text);
    }
    char *rest = string_trim(text + strlen(code));
    if (string_equal(code, "012")) {
        reader->event->name = rest;
    } else if (is_one_of(code, "XXR 142")) {
        return read_number(reader, rest, "the number of rounds", 0, MAX_EVENT_ROUNDS, &reader->event->rounds);
    } else if (is_one_of(code, "XXC 152")) {
        return read_options(reader, rest);
    } else if (is_one_of(code, "XXZ XXP")) {
        return read_named(reader, rest, code[2] == 'P');
    } else if (is_one_of(code, "XXS 162 BBW BBD BBL BBZ BBF BBU")) {
        return check_scoring(reader, code, rest);
    } else if (is_one_of(code, "XXA 250 240 260") && *rest) {
        return refuse(reader, "%s lines, for accelerated pairings and the like, are not supported", code);
    }
    return STATUS_OK;
}

static bool agree(Entry mine, Entry theirs) {
    return entry_was_played(mine) == entry_was_played(theirs) &&
           (mine.result == ROUND_PENDING) == (theirs.result == ROUND_PENDING) &&
           entry_points(mine) + entry_points(theirs) <= WIN_POINTS;
}

static Status check_games(Reader *reader, int index) {
    Event *event = reader->event;
    reader->line = reader->lines[index];
    for (int round = 0; round < reader->entered[index]; round++) {
        Entry mine = event->entrants[index].entries[round];
        if (mine.result >= ROUND_PAIRING_BYE) {
            event->rounds_paired = MAX(event->rounds_paired, round + 1);
        }
        if (!entry_has_opponent(mine)) {
            continue;
        }
        if (mine.opponent == index || mine.opponent >= event->entrant_count) {
            return refuse(reader, "in round %d there is no player %d to meet", round + 1, mine.opponent + 1);
        }
        Entry theirs = event->entrants[mine.opponent].entries[round];
        const char *differs = !entry_has_opponent(theirs) || theirs.opponent != index ? "another opponent"
                              : theirs.color == mine.color                            ? "the same colour"
                              : !agree(mine, theirs) ? "a result that does not fit"
                                                     : NULL;
        if (differs) {
            return refuse(reader, "in round %d, player %d on line %d has %s", round + 1, mine.opponent + 1,
                          reader->lines[mine.opponent], differs);
        }
    }
    return STATUS_OK;
}

/* The highest player of the first round shows what was drawn. */
static Color drawn_color(const Event *event) {
    for (int index = 0, place = 0; index < event->entrant_count; index++) {
        Entry entry = event->entrants[index].entries[0];
        if (entry_has_opponent(entry)) {
            return place % 2 == 0 ? entry.color : color_other(entry.color);
        }
        place += entry.result == ROUND_PAIRING_BYE;
    }
    return WHITE;
}

static Status finish(Reader *reader) {
    Event *event = reader->event;
    if (event->entrant_count == 0) {
        return FAIL(reader->error, STATUS_MALFORMED, "bad_trf",
                    "No line begins with 001, so there is no player.");
    }
    for (int index = event->entrant_count - 1; index >= 0; index--) {
        if (!reader->lines[index]) {
            reader->line = reader->lines[index + 1];
            return refuse(reader, "there is a player %d but no player %d", index + 2, index + 1);
        }
    }
    if (reader->highest_named > event->entrant_count) {
        reader->line = reader->named_at;
        return refuse(reader, "there is no player %d", reader->highest_named);
    }
    for (int index = 0; index < event->entrant_count; index++) {
        TRY(check_games(reader, index));
    }
    for (int index = 0; index < event->entrant_count; index++) {
        event->entrants[index].sits_out =
            reader->excused[index] || reader->entered[index] > event->rounds_paired;
    }
    event->first_color = reader->color_given ? event->first_color : drawn_color(event);
    return STATUS_OK;
}

Status trf_read(Arena *arena, const char *text, Event *event, Error *error) {
    Reader *reader = ARENA_NEW(arena, Reader, 1);
    *event = (Event){.apart = ARENA_NEW(arena, KeptApart, MAX_KEPT_APART)};
    *reader = (Reader){arena, error, event};
    for (char *line = arena_strdup(arena, text); *line;) {
        char *end = line + strcspn(line, "\r\n"),
             *next = end + (*end != '\0') + string_starts_with(end, "\r\n");
        *end = '\0';
        reader->line++;
        TRY(read_line(reader, string_trim(line)));
        line = next;
    }
    return finish(reader);
}
