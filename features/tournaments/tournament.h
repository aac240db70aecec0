/* One tournament as it is loaded. Players are named by their index, as in lib/tournaments/event.h; rounds and
 * boards count from 1. */
#pragma once

#include "features/accounts/accounts.h"
#include "features/games/games.h"
#include "features/groups/groups.h"
#include "lib/tournaments/standings.h"

typedef int64_t TournamentId;
typedef int64_t EntrantId;

typedef enum { FORMAT_SWISS, FORMAT_ROUND_ROBIN, FORMAT_ARENA, FORMAT_COUNT } Format;
typedef enum { VENUE_BOARD, VENUE_ONLINE, VENUE_COUNT } Venue;
typedef enum { STAGE_OPEN, STAGE_RUNNING, STAGE_FINISHED, STAGE_COUNT } Stage;
typedef enum { BYE_ZERO, BYE_HALF, BYE_FULL, BYE_COUNT } Bye; /* in the order of RoundResult */

extern const char *const FORMAT_NAMES[FORMAT_COUNT],
    *const VENUE_NAMES[VENUE_COUNT], *const STAGE_NAMES[STAGE_COUNT], *const BYE_NAMES[BYE_COUNT];

enum { BY_ORGANISER = -1, MAX_EVENT_NAME_LENGTH = 80 };

typedef struct {
    const char *name; /* such as "1-0", or "+-" for a forfeit */
    RoundResult sides[2];
} BoardResult;

/* NULL when there is none. */
const BoardResult *board_result_named(const char *name);
const BoardResult *board_result_of(RoundResult white, RoundResult black);
/* Where those who came win by forfeit. */
const BoardResult *board_result_forfeit(bool white_came, bool black_came);

typedef struct {
    int round, number;
    int sides[2]; /* Black is NO_OPPONENT for the bye */
    const BoardResult *result, *reports[2];
    bool unrated;
    int ready; /* who has lately asked to play it online, or NO_OPPONENT */
    GameId game;
    bool live, has_sheet;
} Board;

/* What the site knows of an Entrant. */
typedef struct {
    EntrantId id;
    UserId user;
    const char *bot;
    bool present, barred;
    json_t *byes;
    const char *sheet; /* this and the rest are an arena's */
    int balance;
    EntrantId last_opponent;
    Millis waited_ms;
} Player;

typedef struct {
    TournamentId id;
    GroupId group;
    const char *group_name;
    Format format;
    Venue venue;
    Stage stage;
    int version;
    int cycles, minutes;
    int break_s; /* or BY_ORGANISER */
    bool league, rated, self_report;
    TimeControl control;
    const char *bot;
    TiebreakRules tiebreaks;
    const char *starts_at;
    bool check_in_open;
    bool timed; /* whether `due_in_ms` holds */
    Millis due_in_ms;
    const char *problem;

    Event event;
    Player *players; /* beside event.entrants */
    Board *boards;   /* in order; of an arena, only those in play */
    int board_count;

    const User *viewer; /* NULL for the site itself */
    bool organiser;
    int me; /* the viewer among the players, or NO_OPPONENT */
} Tournament;

/* NO_OPPONENT when there is none. */
int tournament_player(const Tournament *tournament, EntrantId id);
/* Likewise. */
int tournament_bot(const Tournament *tournament);
/* NULL when there is none. */
Board *tournament_board(const Tournament *tournament, int64_t round, int64_t number);
/* Where the player sits in a round; NULL when nowhere. */
Board *tournament_board_of(const Tournament *tournament, int round, int player);
/* Fills the event's entries from the boards and the byes. */
void tournament_fill_entries(Tournament *tournament);
/* The leader first. An arena's have its points, and no tie-breaks. */
Placing *tournament_standings(Arena *arena, const Tournament *tournament);

static inline bool board_is_bye(const Board *board) {
    return board->sides[BLACK] == NO_OPPONENT;
}

static inline bool board_was_played(const Board *board) {
    return board->result && board->result->sides[WHITE] >= ROUND_LOSS;
}
