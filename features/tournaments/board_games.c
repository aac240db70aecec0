#include "features/tournaments/board_games.h"

#include "features/accounts/accounts.h"
#include "features/tournaments/access.h"
#include "features/tournaments/board_store.h"
#include "features/tournaments/entrant_store.h"
#include "features/tournaments/tournament_store.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/tournaments/arena_rules.h"
#include "platform/push/push.h"

#define ORIGIN "tournament"

/* Games that end wait for the tournament, so it is held for only this many new ones at a time. */
enum { GAMES_AT_ONCE = 16, MOST_LIVE_BOARDS = 24 };

static Status check_may_meet(Store *store, const Player *white, const Player *black) {
    bool allowed = (white->user || white->bot) && (black->user || black->bot);
    if (white->user && black->user) {
        TRY(visibility_may_reach(store, white->user, black->user, &allowed));
    }
    return allowed ? STATUS_OK
                   : FAIL(store->error, STATUS_FORBIDDEN, "cannot_play_online",
                          "Both players need an account that may play the other.");
}

static Status seat(Store *store, Game *game, Color side, const Player *player) {
    if (player->bot) {
        return setup_seat_bot(store, game, side, player->bot);
    }
    User user;
    TRY(users_get(store, player->user, &user));
    return setup_seat_person(store, game, side, user.id, user.name);
}

Status board_game_start(Store *store, const Tournament *tournament, Board *board) {
    const Player *white = &tournament->players[board->sides[WHITE]];
    const Player *black = &tournament->players[board->sides[BLACK]];
    TRY(check_may_meet(store, white, black));
    Game game;
    GameSetup setup = {.control = tournament->control,
                       .rated = tournament->rated && tournament->venue == VENUE_ONLINE};
    TRY(setup_game(store, MODE_ONLINE, white->user ? white->user : black->user, &setup, &game));
    game.is_public = !tournament->group;
    game.forbidden = 1U << RULE_TAKEBACKS | 1U << RULE_CALLING_OFF | 1U << RULE_REMATCH;
    game.origin = ORIGIN;
    game.origin_id = tournament->id;
    TRY(seat(store, &game, WHITE, white));
    TRY(seat(store, &game, BLACK, black));
    TRY(setup_store(store, &game));
    TRY(tournament->group ? group_add_game(store, tournament->group, game.id) : STATUS_OK);
    board->game = game.id;
    board->live = true;
    board->ready = NO_OPPONENT;
    if (tournament->control.kind != CLOCK_DAYS) {
        push_to_all(store, (UserId[]){white->user, black->user}, 2, (Followed){0},
                    json_pack("{s:s, s:o, s:o}", "type", "tournament_game", "tournament",
                              json_id(tournament->id), "game", json_id(game.id)));
    }
    return boards_save(store, tournament, board);
}

Status board_game_ask(Store *store, const Tournament *tournament, Board *board) {
    int white = board->sides[WHITE], black = board->sides[BLACK];
    bool seated = tournament->me == white || tournament->me == black;
    if (!tournament->organiser && !(seated && tournament->league)) {
        return refuse_non_organiser(store);
    }
    if (board->live) {
        return STATUS_OK;
    }
    if (board->result || board->has_sheet) {
        return FAIL(store->error, STATUS_CONFLICT, "board_played", "This board has been played.");
    }
    TRY(check_may_meet(store, &tournament->players[white], &tournament->players[black]));
    int opponent = white + black - tournament->me;
    if (seated && tournament->league && board->ready != opponent && !tournament->players[opponent].bot) {
        board->ready = tournament->me;
        return boards_save(store, tournament, board);
    }
    TRY(board_game_start(store, tournament, board));
    return tournaments_log(store, tournament, "played_online",
                           json_pack("{s:i, s:i}", "round", board->round, "board", board->number));
}

Status board_game_over(Store *store, const Game *game) {
    GamesBoard board = {0};
    TRY(string_equal(game->origin, ORIGIN) ? boards_find_game(store, game->id, &board) : STATUS_OK);
    Tournament tournament;
    Status status =
        board.tournament ? tournaments_get(store, board.tournament, true, &tournament) : STATUS_NOT_FOUND;
    if (status != STATUS_OK) {
        return status == STATUS_NOT_FOUND ? STATUS_OK : status;
    }
    int absent = game->status == GAME_FINISHED ? -1 : game->replay.current.turn;
    const BoardResult *result = absent < 0 ? board_result_named(game_result(game))
                                           : board_result_forfeit(absent != WHITE, absent != BLACK);
    bool arena = tournament.format == FORMAT_ARENA, ended;
    bool counts = !arena || (tournament.stage == STAGE_RUNNING && tournament.due_in_ms > 0);
    TRY(boards_end_game(store, game->id, counts ? result : NULL, &ended));
    for (int side = WHITE; ended && counts && side <= BLACK; side++) {
        char mark = arena_mark(entry_points((Entry){result->sides[side]}), game->replay.ply_count);
        bool drops_out = side == absent && tournament.venue == VENUE_ONLINE && !tournament.league;
        if (arena || drops_out) {
            TRY(entrants_end_game(store, board.sides[side], arena ? mark : '\0', !drops_out));
        }
    }
    return tournaments_settle(store, tournament.id);
}

Status board_games_live(Store *store, const Tournament *tournament, json_t **boards) {
    *boards = json_array();
    const Placing *placings = tournament_standings(store->arena, tournament);
    int count = 0;
    GameId ids[MOST_LIVE_BOARDS];
    json_t *by_game = json_object();
    for (int place = 0; place < tournament->event.entrant_count; place++) {
        for (const Board *board = tournament->boards;
             board < tournament->boards + tournament->board_count && count < MOST_LIVE_BOARDS; board++) {
            int player = placings[place].entrant;
            if (!board->live || (board->sides[WHITE] != player && board->sides[BLACK] != player)) {
                continue;
            }
            const char *key = json_string_value(json_id(board->game));
            if (key && !json_object_get(by_game, key)) {
                ids[count++] = board->game;
                json_put(by_game, key,
                         json_pack("{s:s, s:i, s:i}", "game_id", key, "white", board->sides[WHITE] + 1,
                                   "black", board->sides[BLACK] + 1));
            }
        }
    }
    Game *games;
    TRY(games_load_all(store, ids, count, &games, &count));
    for (const Game *game = games; game < games + count; game++) {
        char fen[FEN_SIZE];
        json_t *board = json_object_get(by_game, json_string_value(json_id(game->id)));
        json_put(board, "fen", json_string(fen_write(&game->replay.current.boards[0], fen)));
        json_push(*boards, board);
    }
    return STATUS_OK;
}

/* A bot that has not played yet stands in a pairing as the index after the last. */
static Pairings pair_free_players(Arena *arena, const Tournament *tournament) {
    int count = 0, total = tournament->event.entrant_count;
    bool *busy = ARENA_NEW(arena, bool, total + 1);
    for (int i = 0; i < tournament->board_count; i++) {
        busy[tournament->boards[i].sides[WHITE]] = busy[tournament->boards[i].sides[BLACK]] = true;
    }
    const Placing *placings = tournament_standings(arena, tournament);
    Waiting *waiting = ARENA_NEW(arena, Waiting, total + 1);
    for (int place = 0; place < total; place++) {
        int index = placings[place].entrant;
        const Player *player = &tournament->players[index];
        if (player->present && !busy[index] && !player->bot) {
            waiting[count++] = (Waiting){index, place, tournament_player(tournament, player->last_opponent),
                                         player->balance, player->waited_ms};
        }
    }
    Pairings pairings = arena_pair(arena, &tournament->event, waiting, count);
    int bot = tournament_bot(tournament);
    bool bot_is_free = bot == NO_OPPONENT ? tournament->bot && total < MAX_ENTRANTS
                                          : tournament->players[bot].present && !busy[bot];
    bot = bot == NO_OPPONENT ? total : bot;
    int odd = bot_is_free
                  ? arena_odd_one(waiting, count, pairings, bot, tournament->board_count || pairings.count)
                  : NO_OPPONENT;
    if (odd != NO_OPPONENT) {
        pairings.boards[pairings.count++] =
            tournament->players[odd].balance > 0 ? (Pairing){bot, odd} : (Pairing){odd, bot};
    }
    return pairings;
}

Status arena_advance(Store *store, Tournament *tournament, bool *more) {
    *more = false;
    if (tournament->due_in_ms <= 0) {
        TRY(tournaments_end_arena(store, tournament->id));
        return tournaments_settle(store, tournament->id);
    }
    bool changed;
    int number;
    TRY(entrants_excuse_ineligible(store, tournament, &changed));
    TRY(tournaments_load_play(store, tournament));
    TRY(entrants_load_blocks(store, tournament));
    TRY(boards_last_number(store, tournament->id, &number));
    Pairings pairings = pair_free_players(store->arena, tournament);
    for (int i = 0; i < MIN(pairings.count, GAMES_AT_ONCE); i++) {
        Pairing pair = pairings.boards[i];
        if (MAX(pair.white, pair.black) == tournament->event.entrant_count) {
            TRY(entrants_insert_bot(store, tournament)); /* it plays from the next step */
            TRY(entrants_renumber(store, tournament));
            break;
        }
        TRY(board_game_start(store, tournament, &(Board){1, ++number, {pair.white, pair.black}}));
        TRY(entrants_begin_game(store, tournament->players[pair.white].id,
                                tournament->players[pair.black].id));
    }
    *more = pairings.count > GAMES_AT_ONCE;
    return changed || pairings.count ? tournaments_settle(store, tournament->id) : STATUS_OK;
}
