#include "lib/tournaments/trf.h"

#include "lib/base/macros.h"
#include "lib/base/utf8.h"

/* Up to `width` characters, on one line. Gives the columns that are left. */
static int add_cut(Text *out, const char *text, int width) {
    for (const char *at = text ? text : ""; *at; at++) {
        bool begins = (*at & 0xc0) != 0x80;
        if (begins && width == 0) {
            break;
        }
        width -= begins;
        text_add_char(out, (unsigned char)*at < ' ' ? ' ' : *at);
    }
    return width;
}

/* Exactly `width` characters, then a space. */
static void add_field(Text *out, const char *text, int width) {
    text_printf(out, "%*s", add_cut(out, text, width) + 1, "");
}

static void add_right(Text *out, const char *text, int width) {
    text_printf(out, "%*s", MAX(width - (int)utf8_length(text ? text : ""), 0), "");
    add_cut(out, text, width);
}

static void add_entry(Text *out, Entry entry) {
    char mark = (entry.unrated ? "ZHFU -+LDW" : "ZHFU -+0=1")[entry.result];
    if (entry_has_opponent(entry)) {
        text_printf(out, "  %4d %c %c", entry.opponent + 1, entry.color == WHITE ? 'w' : 'b', mark);
    } else {
        text_printf(out, "  0000 - %c", mark);
    }
}

static void add_player(Text *out, const Event *event, const Placing *placing) {
    const Entrant *entrant = &event->entrants[placing->entrant];
    text_printf(out, "001 %4d ", placing->entrant + 1);
    add_right(out, entrant->sex, 1);
    add_right(out, entrant->title, 3);
    text_add_char(out, ' ');
    add_field(out, entrant->name, 33);
    text_printf(out, "%4.0d ", entrant->rating);
    add_field(out, entrant->federation, 3);
    add_right(out, entrant->fide_id, 11);
    text_add_char(out, ' ');
    add_field(out, entrant->born, 10);
    text_printf(out, "%4.1f %4d", placing->points, placing->rank);
    int rounds = event->rounds_paired + (entrant->sits_out && event->rounds_paired < MAX_EVENT_ROUNDS);
    for (int round = 0; round < rounds; round++) {
        add_entry(out, entrant->entries[round]);
    }
    text_add(out, "\r\n");
}

void trf_write(Arena *arena, Text *out, const Event *event, const TiebreakRules *rules) {
    const Placing *placings = standings_of(arena, event, rules);
    int *place_of = ARENA_NEW(arena, int, event->entrant_count + 1);
    for (int place = 0; place < event->entrant_count; place++) {
        place_of[placings[place].entrant] = place;
    }
    text_add(out, "012 ");
    for (const char *at = event->name ? event->name : ""; *at; at++) {
        text_add_char(out, (unsigned char)*at < ' ' ? ' ' : *at);
    }
    text_printf(out, "\r\n062 %d\r\n", event->entrant_count);
    for (int index = 0; index < event->entrant_count; index++) {
        add_player(out, event, &placings[place_of[index]]);
    }
    if (event->rounds) {
        text_printf(out, "XXR %d\r\n", event->rounds);
    }
    text_printf(out, "XXC %s1\r\n", event->first_color == WHITE ? "white" : "black");
    for (int i = 0; i < event->apart_count; i++) {
        text_printf(out, "XXP %d %d\r\n", event->apart[i].one + 1, event->apart[i].other + 1);
    }
}
