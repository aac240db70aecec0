#include "features/tournaments/rounds.h"

#include "features/notices/notices.h"
#include "features/tournaments/access.h"
#include "features/tournaments/board_games.h"
#include "features/tournaments/board_store.h"
#include "features/tournaments/entrant_store.h"
#include "features/tournaments/round_robin.h"
#include "features/tournaments/scoresheets.h"
#include "features/tournaments/tournament_store.h"
#include "lib/tournaments/dutch.h"
#include "platform/queue/jobs.h"

static int count_people_to_pair(const Tournament *tournament) {
    int count = 0;
    for (int index = 0; index < tournament->event.entrant_count; index++) {
        count += !tournament->event.entrants[index].sits_out && !tournament->players[index].bot;
    }
    return count;
}

/* A round robin's table is fixed by its first round, so whoever is absent then is left out. */
static Status call_the_roll(Store *store, Tournament *tournament) {
    if (tournament->venue == VENUE_ONLINE) {
        TRY(entrants_excuse_ineligible(store, tournament, &(bool){false}));
        TRY(tournaments_load_play(store, tournament));
    }
    bool all_play_all = tournament->format == FORMAT_ROUND_ROBIN, first = tournament->stage == STAGE_OPEN;
    bool changed = false;
    for (int index = 0; all_play_all && first && index < tournament->event.entrant_count; index++) {
        if (!tournament->players[index].present || tournament->players[index].bot) {
            TRY(entrants_delete(store, tournament->players[index].id));
            changed = true;
        }
    }
    bool has_room = all_play_all ? first
                                 : tournament_bot(tournament) == NO_OPPONENT &&
                                       tournament->event.entrant_count < MAX_ENTRANTS;
    if (tournament->bot && has_room && count_people_to_pair(tournament) % 2) {
        TRY(entrants_insert_bot(store, tournament));
        changed = true;
    }
    if (changed) {
        TRY(entrants_renumber(store, tournament));
        TRY(tournaments_load_play(store, tournament));
    }
    return STATUS_OK;
}

/* The bot plays only when someone would otherwise have the bye, and a pairing with it exists. */
static Status pair_swiss(Store *store, Tournament *tournament, Pairings *pairings) {
    if (tournament->venue == VENUE_ONLINE) {
        TRY(entrants_load_blocks(store, tournament));
    }
    Event *event = &tournament->event;
    int bot = tournament_bot(tournament);
    if (bot != NO_OPPONENT) {
        if (count_people_to_pair(tournament) % 2 &&
            dutch_pair(store->arena, event, pairings, store->error) == STATUS_OK) {
            return STATUS_OK;
        }
        event->entrants[bot].sits_out = true;
    }
    return dutch_pair(store->arena, event, pairings, store->error);
}

Status round_check_next(Store *store, const Tournament *tournament) {
    const Event *event = &tournament->event;
    int most = tournament->format == FORMAT_ARENA ? 1 : event->rounds ? event->rounds : MAX_EVENT_ROUNDS;
    if (event->rounds_paired >= most) {
        return FAIL(store->error, STATUS_ILLEGAL, "all_rounds_paired", "All %d rounds have been paired.",
                    most);
    }
    /* Berger's tables ask no results, but nobody can play two fast games at once. */
    bool waits =
        tournament->format == FORMAT_SWISS || (tournament->venue == VENUE_ONLINE && !tournament->league);
    for (int i = 0; waits && i < tournament->board_count; i++) {
        const Board *board = &tournament->boards[i];
        if (!board->result) {
            return FAIL(store->error, STATUS_ILLEGAL, "result_missing", "Board %d of round %d has no result.",
                        board->number, board->round);
        }
    }
    return STATUS_OK;
}

static Status choose_pairings(Store *store, Tournament *tournament, Pairings *pairings) {
    TRY(call_the_roll(store, tournament));
    Event *event = &tournament->event;
    bool swiss = tournament->format == FORMAT_SWISS;
    if ((swiss ? count_people_to_pair(tournament) : event->entrant_count) < 2) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_few_players",
                    "A round needs two players who are present.");
    }
    if (swiss) {
        return pair_swiss(store, tournament, pairings);
    }
    /* A round that is paired again may leave other games owed than it did. */
    TRY(round_robin_measure(store, tournament));
    *pairings = round_robin_pair(store->arena, tournament);
    return STATUS_OK;
}

static Status check_by_hand(Store *store, const Tournament *tournament, const Pairings *pairings) {
    bool *seated = ARENA_NEW(store->arena, bool, tournament->event.entrant_count + 1);
    bool sound = tournament->format == FORMAT_SWISS && pairings->count > 0;
    for (int i = 0; sound && i < 2 * pairings->count; i++) {
        int player = i % 2 ? pairings->boards[i / 2].black : pairings->boards[i / 2].white;
        if (player != NO_OPPONENT) {
            sound = !seated[player];
            seated[player] = true;
        }
    }
    return sound ? STATUS_OK
                 : FAIL(store->error, STATUS_ILLEGAL, "bad_pairing",
                        "Only a Swiss is paired by hand, with nobody on two boards.");
}

static Status open_board(Store *store, const Tournament *tournament, int number, Pairing pairing) {
    Board board = {
        tournament->event.rounds_paired, number, {pairing.white, pairing.black}, .ready = NO_OPPONENT};
    const Player *players = tournament->players;
    bool all_play_all = tournament->format == FORMAT_ROUND_ROBIN;
    if (board_is_bye(&board)) {
        board.result = board_result_of(all_play_all ? ROUND_ABSENT : ROUND_PAIRING_BYE, ROUND_ABSENT);
    } else if (all_play_all && !(players[pairing.white].present && players[pairing.black].present)) {
        board.result = board_result_forfeit(players[pairing.white].present, players[pairing.black].present);
    } else if (tournament->venue == VENUE_ONLINE &&
               (!tournament->league || tournament->control.kind == CLOCK_DAYS)) {
        /* Two who may not meet leave their board to the organiser. */
        Status status = board_game_start(store, tournament, &board);
        if (status != STATUS_FORBIDDEN) {
            return status;
        }
    }
    return boards_save(store, tournament, &board);
}

static const char *notice_key(Store *store, const Tournament *tournament) {
    return arena_printf(store->arena, "round:%lld", (long long)tournament->id);
}

/* Those whose fast games start by themselves are taken to them instead. */
static Status tell_players(Store *store, const Tournament *tournament, Pairings pairings) {
    static const Wording PAIRED = {"A round is paired in %s", "صدرت مواجهات جولة في %s"};
    if (tournament->venue == VENUE_ONLINE && !tournament->league && tournament->control.kind != CLOCK_DAYS) {
        return STATUS_OK;
    }
    UserId *users = ARENA_NEW(store->arena, UserId, 2 * pairings.count + 1);
    int count = 0;
    for (const Pairing *board = pairings.boards; board < pairings.boards + pairings.count; board++) {
        users[count++] = tournament->players[board->white].user;
        users[count++] = board->black == NO_OPPONENT ? 0 : tournament->players[board->black].user;
    }
    return notices_send(
        store, users, count,
        &(Notice){notice_key(store, tournament), &PAIRED, tournament->event.name,
                  .link = arena_printf(store->arena, "/tournaments/%lld", (long long)tournament->id)});
}

Status round_withdraw_notices(Store *store, const Tournament *tournament) {
    return notices_withdraw(store, 0, notice_key(store, tournament));
}

Status round_pair(Store *store, Tournament *tournament, const Pairings *by_hand) {
    Pairings pairings = by_hand ? *by_hand : (Pairings){0};
    TRY(round_check_next(store, tournament));
    if (by_hand) {
        TRY(check_by_hand(store, tournament, by_hand));
    } else if (tournament->format != FORMAT_ARENA) {
        TRY(choose_pairings(store, tournament, &pairings));
    }
    int round = ++tournament->event.rounds_paired;
    TRY(tournaments_save_rounds(store, tournament));
    for (int i = 0; i < pairings.count; i++) {
        TRY(open_board(store, tournament, i + 1, pairings.boards[i]));
    }
    TRY(tell_players(store, tournament, pairings));
    return tournaments_log(store, tournament, by_hand ? "paired_by_hand" : "paired",
                           json_pack("{s:i}", "round", round));
}

Status round_queue(Store *store, const Tournament *tournament) {
    int round = tournament->event.rounds_paired + 1;
    json_t *payload = json_pack("{s:i, s:b}", "round", round, "asked", tournament->viewer != NULL);
    return jobs_add(store,
                    &(Job){.kind = "tournament_round",
                           .class = JOB_CLASS_CHORE,
                           .subject = tournament->id,
                           .payload = payload,
                           .key = arena_printf(store->arena, "%lld.%d", (long long)tournament->id, round)});
}

static Status refuse_live(Store *store) {
    return FAIL(store->error, STATUS_CONFLICT, "board_live", "A game is still being played online.");
}

Status round_unpair(Store *store, Tournament *tournament, int round) {
    if (round != tournament->event.rounds_paired || tournament->format == FORMAT_ARENA) {
        return FAIL(store->error, STATUS_CONFLICT, "not_latest_round",
                    "Only the latest round can be unpaired.");
    }
    json_t *boards = json_array();
    for (const Board *board = tournament->boards; board < tournament->boards + tournament->board_count;
         board++) {
        if (board->live && board->round == round) {
            return refuse_live(store);
        }
        if (board->round == round && board->result && !board_is_bye(board)) {
            json_push(boards, json_pack("{s:o, s:o, s:s}", "entrant_id",
                                        json_id(tournament->players[board->sides[WHITE]].id), "other_id",
                                        json_id(tournament->players[board->sides[BLACK]].id), "result",
                                        board->result->name));
        }
    }
    TRY(boards_delete_round(store, tournament->id, round));
    TRY(round_withdraw_notices(store, tournament));
    if (--tournament->event.rounds_paired == 0 && tournament->format == FORMAT_ROUND_ROBIN) {
        tournament->event.rounds = 0;
    }
    TRY(tournaments_save_rounds(store, tournament));
    if (tournament->venue == VENUE_ONLINE || tournament->league) {
        TRY(tournaments_stop_clock(store, tournament->id, "round_unpaired"));
    }
    return tournaments_log(store, tournament, "unpaired",
                           json_pack("{s:i, s:o}", "round", round, "results", boards));
}

Status round_swap(Store *store, Tournament *tournament, int round, int one, int other) {
    Board *boards[2] = {tournament_board_of(tournament, round, one),
                        tournament_board_of(tournament, round, other)};
    bool possible = one != other && (boards[0] || boards[1]) &&
                    (tournament->format == FORMAT_SWISS || boards[0] == boards[1]);
    for (int i = 0; i < 2; i++) {
        const Board *board = boards[i];
        possible &= !board || board_is_bye(board) || !(board->result || board->game || board->has_sheet);
    }
    if (!possible) {
        return FAIL(store->error, STATUS_CONFLICT, "cannot_swap",
                    "Players change places only on boards with no result or game, and in a round robin only "
                    "with their opponent.");
    }
    for (int i = boards[0] == boards[1]; i < 2; i++) {
        Board *board = boards[i];
        for (int side = 0; board && side < 2; side++) {
            int *seat = &board->sides[side];
            *seat = *seat == one ? other : *seat == other ? one : *seat;
            board->reports[side] = NULL;
        }
        TRY(board ? boards_save(store, tournament, board) : STATUS_OK);
    }
    return tournaments_log(store, tournament, "swapped",
                           json_pack("{s:i, s:o, s:o}", "round", round, "entrant_id",
                                     json_id(tournament->players[one].id), "other_id",
                                     json_id(tournament->players[other].id)));
}

/* Gives the result that stands after the viewer's report. */
static Status take_report(Store *store, const Tournament *tournament, Board *board,
                          const BoardResult **result) {
    bool seated = tournament->me == board->sides[WHITE] || tournament->me == board->sides[BLACK];
    if (!seated || !tournament->self_report || (board->result && board->result != *result)) {
        return refuse_non_organiser(store);
    }
    board->reports[tournament->me == board->sides[BLACK]] = *result;
    *result = board->reports[WHITE] == board->reports[BLACK] ? *result : board->result;
    return STATUS_OK;
}

Status round_enter_result(Store *store, Tournament *tournament, Board *board, const BoardResult *result) {
    if (!tournament->organiser) {
        TRY(take_report(store, tournament, board, &result));
    }
    if (board->live) {
        return refuse_live(store);
    }
    const BoardResult *before = board->result;
    board->result = result;
    if (result != before) {
        board->reports[WHITE] = board->reports[BLACK] = NULL;
    }
    TRY(boards_save(store, tournament, board));
    if (result == before) {
        return STATUS_OK;
    }
    TRY(board->has_sheet ? scoresheet_refile(store, tournament, board) : STATUS_OK);
    return tournaments_log(store, tournament, before ? "corrected" : "result",
                           json_pack("{s:i, s:i, s:s?, s:s?}", "round", board->round, "board", board->number,
                                     "result", result ? result->name : NULL, "before",
                                     before ? before->name : NULL));
}

Status round_make_last(Store *store, Tournament *tournament) {
    if (tournament->stage == STAGE_OPEN) {
        return FAIL(store->error, STATUS_CONFLICT, "not_begun", "The tournament has not begun.");
    }
    tournament->event.rounds = tournament->event.rounds_paired;
    TRY(tournament->format == FORMAT_ARENA ? tournaments_end_arena(store, tournament->id)
                                           : tournaments_save_rounds(store, tournament));
    return tournaments_log(store, tournament, "ended", NULL);
}
