#include "features/learn/step_json.h"

#include "features/games/games.h"
#include "lib/learn/tour.h"

static StepView view_of(json_t *json, bool solved, Slip slip, json_t *hint) {
    json_put(json, "solved", json_boolean(solved));
    json_put(json, "slip", json_string_or_null(SLIP_NAMES[slip]));
    json_put(json, "hint", hint ? hint : json_null());
    return (StepView){json, solved, slip != SLIP_NONE};
}

static json_t *tour_uci(Move move) {
    return json_sprintf("%s%s", square_name(move_from(move)), square_name(move_to(move)));
}

static json_t *change_json(const Tour *tour, Square from, const char *to) {
    return json_pack("{si ss# ss ss?}", "board", 0, "piece", (char[]){piece_letter(tour->board[from])}, 1,
                     "from", square_name(from), "to", to);
}

static json_t *tour_ply(const Tour *tour, Move move) {
    Square from = move_from(move), to = move_to(move);
    Tour after = *tour;
    tour_play(&after, move);
    json_t *changes = json_pack("[o]", change_json(tour, from, square_name(to)));
    bool takes = tour->board[to] != NO_PIECE, pawn = piece_role(tour->board[from]) == PAWN;
    if (takes) {
        json_push(changes, change_json(tour, to, NULL));
    }
    const char *mover = pawn ? square_name(from) : (char[]){piece_letter(tour->board[from]), '\0'};
    return json_pack("{so so ss sn so}", "uci", tour_uci(move), "san",
                     json_sprintf("%.*s%s%s", takes || !pawn, mover, takes ? "x" : "", square_name(to)),
                     "fen", tour_fen(&after, (char[FEN_SIZE]){0}), "check", "changes", changes);
}

static Status tour_move(const Tour *tour, const char *uci, Move *move, Error *error) {
    MoveList legal;
    TRY(uci_split(uci, move, error));
    tour_moves(tour, &legal);
    for (int index = 0; index < legal.count; index++) {
        if (legal.moves[index] == *move) {
            return STATUS_OK;
        }
    }
    return FAIL(error, STATUS_ILLEGAL, "move_wrong_shape", "No piece can make the move %s here.", uci);
}

static Status view_tour(const Step *step, const char *const *moves, int count, bool hint, StepView *view,
                        Error *error) {
    Tour tour = tour_read(step->start);
    json_t *plies = json_array(), *legal_plies = json_array(), *stars = json_array();
    Move best = NO_MOVE, move = NO_MOVE;
    json_t *json = json_pack("{ss sn sO sO sO si}", "start_fen", tour_fen(&tour, (char[FEN_SIZE]){0}),
                             "start_check", "plies", plies, "legal_plies", legal_plies, "stars", stars,
                             "fewest", tour_solve(&tour, &best));
    Slip slip = SLIP_NONE;
    for (int index = 0; index < count && tour.targets && !slip; index++) {
        TRY(tour_move(&tour, moves[index], &move, error));
        json_push(plies, tour_ply(&tour, move));
        slip = move_from(move) == tour.walker ? SLIP_NONE : SLIP_WRONG_PIECE;
        tour_play(&tour, move);
        slip = !slip && tour_solve(&tour, &best) < 0 ? SLIP_STUCK : slip;
    }
    MoveList legal = {0};
    if (tour.targets && !slip) {
        tour_moves(&tour, &legal);
    }
    for (int index = 0; index < legal.count; index++) {
        json_push(legal_plies, tour_ply(&tour, legal.moves[index]));
    }
    for (Bitboard left = tour.targets; left;) {
        Square square = bitboard_pop(&left);
        if (!tour.board[square]) {
            json_push(stars, json_string(square_name(square)));
        }
    }
    *view = view_of(json, !tour.targets, slip, hint && legal.count ? tour_uci(best) : NULL);
    return STATUS_OK;
}

Status step_view(Store *store, const Step *step, const char *const *moves, int count, bool hint,
                 StepView *view) {
    if (step->aim == AIM_TOUR) {
        return view_tour(step, moves, count, hint, view, store->error);
    }
    StepTry tried;
    char uci[UCI_SIZE];
    TRY(step_try(store->arena, step, moves, count, &tried, store->error));
    const json_t *line = site_position_json(store, &tried.line, 0);
    json_t *json = json_pack(
        "{sO sO sO sO s[] sn}", "start_fen", json_object_get(line, "start_fen"), "start_check",
        json_object_get(line, "start_check"), "plies", json_object_get(line, "plies"), "legal_plies",
        tried.hint ? json_object_get(line, "legal_plies") : json_array(), "stars", "fewest");
    *view = view_of(
        json, tried.solved, tried.slip,
        hint && tried.hint ? json_string(uci_write(&tried.line.current.boards[0], tried.hint, uci)) : NULL);
    return STATUS_OK;
}
