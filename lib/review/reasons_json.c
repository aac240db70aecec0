#include "lib/review/reasons.h"

#include "lib/chess/notation.h"

static const char *const MOTIFS[CLAIM_COUNT] = {
    [CLAIM_MATE] = "mate",
    [CLAIM_BACK_RANK_MATE] = "back_rank_mate",
    [CLAIM_FORK] = "fork",
    [CLAIM_PIN] = "pin",
    [CLAIM_SKEWER] = "skewer",
    [CLAIM_DISCOVERED_ATTACK] = "discovered_attack",
    [CLAIM_TRAP] = "trap",
    [CLAIM_OVERLOAD] = "overload",
    [CLAIM_REMOVAL] = "removal",
    [CLAIM_MATE_THREAT] = "mate_threat",
    [CLAIM_PROMOTION] = "promotion",
    [CLAIM_RECAPTURE] = "recapture",
    [CLAIM_FREE_PIECE] = "free_piece",
    [CLAIM_EXCHANGE] = "exchange",
    [CLAIM_MATERIAL] = "material",
    [CLAIM_STALEMATE] = "stalemate",
    [CLAIM_SACRIFICE] = "sacrifice",
    [CLAIM_ATTACK] = "attack",
    [CLAIM_OPEN_KING] = "open_king",
    [CLAIM_STUCK_KING] = "stuck_king",
    [CLAIM_CASTLING] = "castling",
    [CLAIM_TEMPO] = "tempo",
    [CLAIM_DEVELOPMENT] = "development",
    [CLAIM_BREAK] = "break",
    [CLAIM_CENTRE] = "centre",
    [CLAIM_OUTPOST] = "outpost",
    [CLAIM_WEAK_PAWN] = "weak_pawn",
    [CLAIM_FILE] = "file",
    [CLAIM_SEVENTH] = "seventh",
    [CLAIM_SHUT_IN] = "shut_in",
    [CLAIM_BIND] = "bind",
    [CLAIM_ACTIVITY] = "activity",
    [CLAIM_INITIATIVE] = "initiative",
    [CLAIM_PREVENTION] = "prevention",
    [CLAIM_ORDER] = "order",
    [CLAIM_TRADE] = "trade",
    [CLAIM_PASSED_PAWN] = "passed_pawn",
    [CLAIM_OPPOSITION] = "opposition",
    [CLAIM_ACTIVE_KING] = "active_king",
    [CLAIM_PERPETUAL] = "perpetual",
    [CLAIM_DRAW] = "draw",
    [CLAIM_LINE] = "line",
};
static const char *const VERBS[STANCE_COUNT] = {"allows", "misses", "finds", "avoids"};
static const char *const SLIPS[SLIP_COUNT] = {NULL, "threat", "defender", "opened"};
static const char *const PURPOSES[PURPOSE_COUNT] = {NULL,       "escapes",   "defends", "captures",
                                                    "prevents", "threatens", "castles", "develops",
                                                    "trades",   "attacks"};

/* Any other code is a verb and a motif. */
static const char *const OWN_CODES[STANCE_COUNT][CLAIM_COUNT] = {
    [STANCE_ALLOWS] = {[CLAIM_FREE_PIECE] = "hangs_piece",
                       [CLAIM_EXCHANGE] = "loses_exchange",
                       [CLAIM_MATERIAL] = "loses_material"},
    [STANCE_MISSES] = {[CLAIM_LINE] = "better_line"},
    [STANCE_FINDS] = {[CLAIM_FREE_PIECE] = "finds_material",
                      [CLAIM_EXCHANGE] = "finds_material",
                      [CLAIM_SACRIFICE] = "sacrifice",
                      [CLAIM_LINE] = "holds"},
    [STANCE_AVOIDS] = {[CLAIM_BACK_RANK_MATE] = "avoids_mate", [CLAIM_LINE] = "avoids_worse"},
};

static json_t *code_json(const Reason *reason) {
    const char *own = OWN_CODES[reason->stance][reason->claim];
    if (reason->material > 0 && (reason->slip == SLIP_THREAT || reason->slip == SLIP_DEFENDER)) {
        own = reason->slip == SLIP_THREAT ? "ignores_threat" : "moves_defender";
    }
    return own ? json_string(own) : json_sprintf("%s_%s", VERBS[reason->stance], MOTIFS[reason->claim]);
}

json_t *reason_line_json(const Position *start, const Reason *reason) {
    json_t *line = json_array(), *sans = json_array();
    Position position = *start;
    for (int i = 0; i < reason->length; i++) {
        char uci[UCI_SIZE], san[SAN_SIZE];
        json_push(line, json_string(uci_write(&position, reason->line[i], uci)));
        json_push(sans, json_string(san_write(&position, reason->line[i], san)));
        position_play(&position, reason->line[i]);
    }
    return json_pack("{so so}", "line", line, "san", sans);
}

static json_t *men_json(const Men *men) {
    json_t *roles = json_array();
    for (Role role = QUEEN; role >= PAWN; role--) {
        for (int i = 0; i < men->count[role]; i++) {
            json_push(roles, json_string(role_name(role)));
        }
    }
    return roles;
}

/* A threat is written as it would be played after `line[at]` and a pass; a prevented reply, after a pass. */
static json_t *other_move_json(Position position, const Reason *reason) {
    bool prevented = reason->purpose == PURPOSE_PREVENTS || reason->claim == CLAIM_PREVENTION;
    for (int i = 0; !prevented && i <= reason->at; i++) {
        position_play(&position, reason->line[i]);
    }
    position_pass(&position);
    char uci[UCI_SIZE], san[SAN_SIZE];
    return json_pack("{ss ss}", "uci", uci_write(&position, reason->other, uci), "san",
                     san_write(&position, reason->other, san));
}

static void put_text(json_t *object, const char *key, const char *text) {
    if (text) {
        json_put(object, key, json_string(text));
    }
}

static void put_count(json_t *object, const char *key, int count) {
    if (count > 0) {
        json_put(object, key, json_integer(count));
    }
}

static json_t *reason_json(const Position *start, const Reason *reason) {
    json_t *squares = json_array(), *pieces = json_array();
    for (int i = 0; i < reason->square_count; i++) {
        json_push(squares, json_string(square_name(reason->squares[i])));
        json_push(pieces, json_string(role_name(reason->roles[i])));
    }
    json_t *json = json_pack("{so ss so so si}", "code", code_json(reason), "motif", MOTIFS[reason->claim],
                             "squares", squares, "pieces", pieces, "at", reason->at);
    json_object_update(json, reason_line_json(start, reason));
    put_count(json, "mate_in", reason->mate_in);
    put_count(json, "material", reason->material);
    put_count(json, "since", reason->since);
    put_text(json, "detail", reason->detail);
    put_text(json, "slip", SLIPS[reason->slip]);
    put_text(json, "purpose", PURPOSES[reason->purpose]);
    if (reason->material > 0) {
        json_put(json, "won", men_json(&reason->won));
        json_put(json, "given", men_json(&reason->given));
    }
    if (reason->slip == SLIP_DEFENDER || reason->slip == SLIP_OPENED) {
        put_text(json, "moved", role_name(piece_role(start->board[move_from(reason->line[0])])));
    }
    if (reason->other != NO_MOVE) {
        json_put(json, "threat", other_move_json(*start, reason));
    }
    if (reason->again) {
        json_put(json, "again", json_true());
    }
    return json;
}

json_t *reasons_json(const Position *position, const Reasons *reasons) {
    json_t *array = json_array();
    for (int i = 0; i < reasons->count; i++) {
        json_push(array, reason_json(position, &reasons->reasons[i]));
    }
    return array;
}
