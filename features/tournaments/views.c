#include "features/tournaments/views.h"

#include "lib/base/macros.h"
#include "lib/tournaments/arena_rules.h"

static json_t *number_json(int index) {
    return index == NO_OPPONENT ? json_null() : json_integer(index + 1);
}

static const char *result_name(const BoardResult *result) {
    return result ? result->name : NULL;
}

json_t *board_json(const Tournament *tournament, const Board *board) {
    json_t *view = json_pack("{s:i, s:i, s:o, s:o, s:s?}", "round", board->round, "board", board->number,
                             "white", number_json(board->sides[WHITE]), "black",
                             number_json(board->sides[BLACK]), "result", result_name(board->result));
    if (board->game) {
        json_put(view, "game_id", json_id(board->game));
        json_put(view, "live", json_boolean(board->live));
    }
    if (board->has_sheet) {
        json_put(view, "has_sheet", json_true());
    }
    if (board->ready != NO_OPPONENT) {
        json_put(view, "ready", number_json(board->ready));
    }
    bool concerned = tournament->organiser || tournament->me == board->sides[WHITE] ||
                     tournament->me == board->sides[BLACK];
    if (concerned && (board->reports[WHITE] || board->reports[BLACK])) {
        json_put(
            view, "reports",
            json_pack("[s?, s?]", result_name(board->reports[WHITE]), result_name(board->reports[BLACK])));
    }
    return view;
}

static json_t *entrant_json(const Tournament *tournament, const Placing *placing) {
    const Entrant *entrant = &tournament->event.entrants[placing->entrant];
    const Player *player = &tournament->players[placing->entrant];
    json_t *tiebreaks = json_array();
    for (int i = 0; i < tournament->tiebreaks.count; i++) {
        json_push(tiebreaks, json_real(placing->values[tournament->tiebreaks.order[i]]));
    }
    json_t *view =
        json_pack("{s:o, s:i, s:s?, s:i, s:s*, s:b, s:b, s:i, s:f, s:o, s:o}", "id", json_id(player->id),
                  "number", placing->entrant + 1, "name", entrant->name, "rating", entrant->rating, "title",
                  entrant->title, "account", player->user || player->bot, "present", player->present, "rank",
                  placing->rank, "points", placing->points, "tiebreaks", tiebreaks, "byes", player->byes);
    if (player->bot) {
        json_put(view, "bot", json_string(player->bot));
    }
    if (tournament->format == FORMAT_ARENA) {
        json_t *scores = json_array();
        int games = 0;
        for (; player->sheet[games]; games++) {
            json_push(scores, json_integer(arena_points(player->sheet, games)));
        }
        json_put(view, "scores", scores);
        json_put(view, "streak", json_boolean(arena_on_streak(player->sheet, games)));
    }
    return view;
}

static void put_settings(json_t *view, const Tournament *tournament) {
    json_t *codes = json_array();
    for (int i = 0; i < tournament->tiebreaks.count; i++) {
        json_push(codes, json_string(TIEBREAK_CODES[tournament->tiebreaks.order[i]]));
    }
    json_object_update(
        view, json_pack("{s:s, s:i, s:b, s:b, s:b, s:b, s:o, s:s?, s:i, s:o, s:s?, s:o}", "name",
                        tournament->event.name, "rounds", tournament->event.rounds, "double",
                        tournament->cycles > 1, "league", tournament->league, "rated", tournament->rated,
                        "self_report", tournament->self_report, "clock", clock_json(tournament->control),
                        "bot", tournament->bot, "minutes", tournament->minutes, "break_s",
                        tournament->break_s == BY_ORGANISER ? json_null() : json_integer(tournament->break_s),
                        "starts_at", tournament->starts_at, "tiebreaks", codes));
}

json_t *tournament_json(Arena *arena, const Tournament *tournament) {
    const Event *event = &tournament->event;
    const Placing *placings = tournament_standings(arena, tournament);
    json_t *entrants = json_array(), *boards = json_array(), *apart = json_array();
    for (int place = 0; place < event->entrant_count; place++) {
        json_push(entrants, entrant_json(tournament, &placings[place]));
    }
    for (int i = 0; i < tournament->board_count; i++) {
        json_push(boards, board_json(tournament, &tournament->boards[i]));
    }
    for (int i = 0; tournament->organiser && i < event->apart_count; i++) {
        json_push(apart, json_pack("[i, i]", event->apart[i].one + 1, event->apart[i].other + 1));
    }
    json_t *view = json_pack(
        "{s:o, s:i, s:o, s:s?, s:s, s:s, s:s, s:i, s:b, s:o, s:s?, s:b, s:o, s:o, s:o, s:o}", "id",
        json_id(tournament->id), "version", tournament->version, "group_id", json_id(tournament->group),
        "group_name", tournament->group_name, "format", FORMAT_NAMES[tournament->format], "venue",
        VENUE_NAMES[tournament->venue], "status", STAGE_NAMES[tournament->stage], "rounds_paired",
        event->rounds_paired, "check_in_open", tournament->check_in_open, "due_in_ms",
        tournament->timed ? json_integer(MAX(tournament->due_in_ms, 0)) : json_null(), "problem",
        tournament->problem, "organiser", tournament->organiser, "me", number_json(tournament->me),
        "entrants", entrants, "boards", boards, "apart", apart);
    put_settings(view, tournament);
    return view;
}

json_t *tiebreak_parts_json(Arena *arena, const Tournament *tournament, int player) {
    const Placing *placing = tournament_standings(arena, tournament);
    while (placing->entrant != player) {
        placing++;
    }
    json_t *parts = json_array();
    for (int i = 0; i < tournament->tiebreaks.count; i++) {
        json_t *rounds = json_array();
        for (int round = 0; round < tournament->event.rounds_paired; round++) {
            json_push(rounds, json_real(placing->parts[tournament->tiebreaks.order[i]][round]));
        }
        json_push(parts, rounds);
    }
    return json_pack("{s:o, s:o}", "parts", parts, "cut_round",
                     tournament->tiebreaks.count ? number_json(placing->cut_round) : json_null());
}
