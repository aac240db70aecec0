#include "features/tournaments/tournament.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/tournaments/arena_rules.h"

const char *const FORMAT_NAMES[FORMAT_COUNT] = {"swiss", "round_robin", "arena"};
const char *const VENUE_NAMES[VENUE_COUNT] = {"board", "online"};
const char *const STAGE_NAMES[STAGE_COUNT] = {"open", "running", "finished"};
const char *const BYE_NAMES[BYE_COUNT] = {"zero", "half", "full"};

static const BoardResult BOARD_RESULTS[] = {
    {"1-0", {ROUND_WIN, ROUND_LOSS}},
    {"0-1", {ROUND_LOSS, ROUND_WIN}},
    {"1/2-1/2", {ROUND_DRAW, ROUND_DRAW}},
    {"+-", {ROUND_FORFEIT_WIN, ROUND_FORFEIT_LOSS}},
    {"-+", {ROUND_FORFEIT_LOSS, ROUND_FORFEIT_WIN}},
    {"--", {ROUND_FORFEIT_LOSS, ROUND_FORFEIT_LOSS}},
    {"0-0", {ROUND_LOSS, ROUND_LOSS}},
    {"1/2-0", {ROUND_DRAW, ROUND_LOSS}},
    {"0-1/2", {ROUND_LOSS, ROUND_DRAW}},
    {"bye", {ROUND_PAIRING_BYE, ROUND_ABSENT}},
    {"rest", {ROUND_ABSENT, ROUND_ABSENT}}, /* a round robin's bye */
};

const BoardResult *board_result_named(const char *name) {
    for (int i = 0; i < COUNT_OF(BOARD_RESULTS); i++) {
        if (string_equal(BOARD_RESULTS[i].name, name)) {
            return &BOARD_RESULTS[i];
        }
    }
    return NULL;
}

const BoardResult *board_result_of(RoundResult white, RoundResult black) {
    for (int i = 0; i < COUNT_OF(BOARD_RESULTS); i++) {
        if (BOARD_RESULTS[i].sides[WHITE] == white && BOARD_RESULTS[i].sides[BLACK] == black) {
            return &BOARD_RESULTS[i];
        }
    }
    return NULL;
}

const BoardResult *board_result_forfeit(bool white_came, bool black_came) {
    return board_result_of(ROUND_FORFEIT_LOSS + white_came, ROUND_FORFEIT_LOSS + black_came);
}

int tournament_player(const Tournament *tournament, EntrantId id) {
    for (int index = 0; id && index < tournament->event.entrant_count; index++) {
        if (tournament->players[index].id == id) {
            return index;
        }
    }
    return NO_OPPONENT;
}

int tournament_bot(const Tournament *tournament) {
    for (int index = 0; index < tournament->event.entrant_count; index++) {
        if (tournament->players[index].bot) {
            return index;
        }
    }
    return NO_OPPONENT;
}

Board *tournament_board(const Tournament *tournament, int64_t round, int64_t number) {
    for (Board *board = tournament->boards; board < tournament->boards + tournament->board_count; board++) {
        if (board->round == round && board->number == number) {
            return board;
        }
    }
    return NULL;
}

Board *tournament_board_of(const Tournament *tournament, int round, int player) {
    for (Board *board = tournament->boards; board < tournament->boards + tournament->board_count; board++) {
        if (board->round == round && (board->sides[WHITE] == player || board->sides[BLACK] == player)) {
            return board;
        }
    }
    return NULL;
}

static void fill_byes(Tournament *tournament, int index) {
    Event *event = &tournament->event;
    Entrant *entrant = &event->entrants[index];
    const Player *player = &tournament->players[index];
    bool away = !player->present;
    const char *key;
    json_t *kind;
    json_object_foreach(player->byes, key, kind) {
        int round = (int)strtol(key, NULL, 10) - 1;
        entrant->entries[round].result = string_index(json_string_value(kind), BYE_NAMES, BYE_COUNT);
        away |= round == event->rounds_paired;
    }
    entrant->sits_out = away && tournament->stage != STAGE_FINISHED;
}

void tournament_fill_entries(Tournament *tournament) {
    for (int index = 0; index < tournament->event.entrant_count; index++) {
        fill_byes(tournament, index);
    }
    for (Board *board = tournament->boards; board < tournament->boards + tournament->board_count; board++) {
        for (Color side = WHITE; side <= BLACK && board->sides[side] != NO_OPPONENT; side++) {
            tournament->event.entrants[board->sides[side]].entries[board->round - 1] =
                (Entry){board->result ? board->result->sides[side] : ROUND_PENDING,
                        board->sides[color_other(side)], side, board->unrated};
        }
    }
}

static int by_points(const void *a, const void *b) {
    const Placing *one = a, *other = b;
    return one->points != other->points ? (int)(other->points - one->points) : one->entrant - other->entrant;
}

Placing *tournament_standings(Arena *arena, const Tournament *tournament) {
    if (tournament->format != FORMAT_ARENA) {
        return standings_of(arena, &tournament->event, &tournament->tiebreaks);
    }
    int count = tournament->event.entrant_count;
    Placing *placings = ARENA_NEW(arena, Placing, count + 1);
    for (int index = 0; index < count; index++) {
        placings[index] = (Placing){index, .points = arena_score(tournament->players[index].sheet)};
    }
    qsort(placings, (size_t)count, sizeof *placings, by_points);
    for (int place = 0; place < count; place++) {
        bool level = place && placings[place].points == placings[place - 1].points;
        placings[place].rank = level ? placings[place - 1].rank : place + 1;
    }
    return placings;
}
