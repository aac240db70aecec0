#include "features/tournaments/scoresheets.h"

#include "features/analysis/analysis.h"
#include "features/archive/archive.h"
#include "features/imports/imports.h"
#include "features/reviews/reviews.h"
#include "features/tournaments/access.h"
#include "features/tournaments/tournament_store.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/tournaments/scoresheet.h"

static json_t *sheet_json(const Move *moves, int count) {
    json_t *plies = json_array();
    Position position = position_start();
    for (int ply = 0; ply < count; ply++) {
        char san[SAN_SIZE], uci[UCI_SIZE], fen[FEN_SIZE];
        san_write(&position, moves[ply], san);
        uci_write(&position, moves[ply], uci);
        position_play(&position, moves[ply]);
        json_push(plies,
                  json_pack("{s:s, s:s, s:s}", "san", san, "uci", uci, "fen", fen_write(&position, fen)));
    }
    return json_pack("{s:o}", "plies", plies);
}

Status scoresheet_check(Store *store, const char *text, json_t **reply) {
    Scoresheet sheet;
    TRY(scoresheet_read(store->arena, text, &sheet, store->error));
    *reply = sheet_json(sheet.moves, sheet.ply_count);
    if (sheet.refused) {
        json_t *repairs = json_array();
        for (const Repair *repair = sheet.repairs; repair < sheet.repairs + sheet.repair_count; repair++) {
            json_push(repairs, json_pack("{s:i, s:s, s:s, s:b, s:s}", "ply", repair->ply, "written",
                                         repair->written, "san", repair->san, "whole",
                                         repair->reads == sheet.written_count, "text", repair->text));
        }
        json_put(*reply, "fault",
                 json_pack("{s:s, s:s, s:s, s:o}", "written", sheet.refused, "code", sheet.cause.code,
                           "message", sheet.cause.message, "repairs", repairs));
    }
    return STATUS_OK;
}

static Status load(Store *store, const Tournament *tournament, const Board *board, BoardGame **game) {
    return boards_load_games(store, tournament, board, game, &(int){0});
}

Status scoresheet_get(Store *store, const Tournament *tournament, const Board *board, json_t **sheet) {
    BoardGame *game;
    Game *copies;
    int count;
    TRY(load(store, tournament, board, &game));
    TRY(games_load_all(store, game->copies, game->copy_count, &copies, &count));
    *sheet = sheet_json(game->moves, board->has_sheet ? game->ply_count : 0);
    for (const Game *copy = copies; copy < copies + count; copy++) {
        if (site_game_check_viewer(store, copy, tournament->viewer->id) == STATUS_OK &&
            (copy->owner == tournament->viewer->id || !json_object_get(*sheet, "game_id"))) {
            json_put(*sheet, "game_id", json_id(copy->id));
        }
    }
    return STATUS_OK;
}

PgnGame board_game_pgn(Arena *arena, const Tournament *tournament, const BoardGame *game) {
    int result = game->result ? string_index(game->result->name, PGN_RESULT_NAMES, PGN_RESULT_COUNT) : -1;
    PgnGame pgn = {.start = position_start(),
                   .first = pgn_line(arena, game->moves, game->ply_count),
                   .result = MAX(result, PGN_UNKNOWN),
                   .moves = game->moves,
                   .ply_count = game->ply_count,
                   .final = position_start()};
    for (int ply = 0; ply < game->ply_count; ply++) {
        position_play(&pgn.final, game->moves[ply]);
    }
    pgn_set_tag(&pgn, arena, "Event", tournament->event.name);
    pgn_set_tag(&pgn, arena, "Site", game->game ? "Flightsquare" : tournament->group_name);
    pgn_set_tag(&pgn, arena, "Date", game->date);
    pgn_set_tag(&pgn, arena, "Round", arena_printf(arena, "%d.%d", game->round, game->number));
    for (int side = WHITE; side <= BLACK; side++) {
        const Entrant *entrant = &tournament->event.entrants[game->sides[side]];
        pgn_set_tag(&pgn, arena, side ? "Black" : "White", entrant->name);
        pgn_set_tag(&pgn, arena, side ? "BlackElo" : "WhiteElo",
                    entrant->rating ? arena_printf(arena, "%d", entrant->rating) : NULL);
    }
    return pgn;
}

/* An archive knows its owner's side by the username. `side` is negative for the organiser's copy. */
static Status file_copy(Store *store, const Tournament *tournament, BoardGame *game, UserId owner, int side) {
    User user;
    TRY(users_get(store, owner, &user));
    PgnGame pgn = board_game_pgn(store->arena, tournament, game);
    if (side >= 0) {
        pgn_set_tag(&pgn, store->arena, side ? "Black" : "White", user.username);
    }
    GameId *copy = &game->copies[game->copy_count];
    Status status = site_import_one(store, owner, &pgn, copy);
    if (status != STATUS_OK) {
        return status == STATUS_TOO_LARGE ? STATUS_OK : status; /* a full archive holds up no result */
    }
    TRY(tournament->group && game->copy_count == 0 ? group_add_game(store, tournament->group, *copy)
                                                   : STATUS_OK);
    for (Color named = WHITE; named <= BLACK; named++) {
        UserId player = tournament->players[game->sides[named]].user;
        TRY(player ? boards_note_named(store, *copy, named, player) : STATUS_OK);
    }
    game->copy_count++;
    return site_reviews_queue_bulk(store, owner, copy, 1, EFFORT_STANDARD, &(int){0});
}

static Status file(Store *store, const Tournament *tournament, BoardGame *game) {
    TRY(archive_delete(store, 0, game->copies, game->copy_count, &(int){0}));
    game->copies = ARENA_NEW(store->arena, GameId, 2);
    game->copy_count = 0;
    for (int side = WHITE; game->ply_count && side <= BLACK; side++) {
        UserId user = tournament->players[game->sides[side]].user;
        TRY(user ? file_copy(store, tournament, game, user, side) : STATUS_OK);
    }
    if (game->ply_count && !game->copy_count && tournament->organiser) {
        TRY(file_copy(store, tournament, game, tournament->viewer->id, -1));
    }
    return boards_save_sheet(store, tournament->id, game);
}

Status scoresheet_refile(Store *store, const Tournament *tournament, const Board *board) {
    BoardGame *game;
    TRY(load(store, tournament, board, &game));
    return file(store, tournament, game);
}

static Status check_fits(Store *store, const Board *board, const Scoresheet *sheet) {
    if (board->game || !board_was_played(board)) {
        return FAIL(store->error, STATUS_CONFLICT, "sheet_needs_result",
                    "A scoresheet is for a game over the board whose result has been entered.");
    }
    if (sheet->refused) {
        return FAIL(store->error, STATUS_ILLEGAL, "sheet_illegal", "Move %d (%.20s): %s",
                    sheet->ply_count / 2 + 1, sheet->refused, sheet->cause.message);
    }
    PgnResult forced = pgn_result_on_board(&sheet->position);
    return forced == PGN_UNKNOWN || string_equal(PGN_RESULT_NAMES[forced], board->result->name)
               ? STATUS_OK
               : FAIL(store->error, STATUS_ILLEGAL, "sheet_other_result",
                      "These moves end in %s, but the board has %s.", PGN_RESULT_NAMES[forced],
                      board->result->name);
}

Status scoresheet_put(Store *store, const Tournament *tournament, const Board *board, const char *text) {
    bool seated = tournament->me == board->sides[WHITE] || tournament->me == board->sides[BLACK];
    if (!tournament->organiser && (!seated || board->has_sheet)) {
        return refuse_non_organiser(store);
    }
    Scoresheet sheet;
    TRY(scoresheet_read(store->arena, text, &sheet, store->error));
    TRY(sheet.written_count ? check_fits(store, board, &sheet) : STATUS_OK);
    BoardGame *game;
    TRY(load(store, tournament, board, &game));
    game->moves = sheet.moves;
    game->ply_count = sheet.ply_count;
    TRY(file(store, tournament, game));
    return tournaments_log(store, tournament, "scoresheet",
                           json_pack("{s:i, s:i}", "round", board->round, "board", board->number));
}

Status scoresheets_forget_player(Store *store, UserId user) {
    for (Color side = WHITE; side <= BLACK; side++) {
        GameId *copies;
        int count;
        TRY(boards_copies_naming(store, user, side, &copies, &count));
        TRY(imported_pgn_forget_name(store, copies, count, side));
        TRY(notes_forget_name(store, copies, count, side));
    }
    return STATUS_OK;
}
