#include "lib/review/reasons.h"

#include "lib/chess/notation.h"

/* A claim with no code of its own under a stance is told as plain material, or as a plain mate. */
static const char *const CODES[STANCE_COUNT][CLAIM_COUNT] = {
    [STANCE_ALLOWS] =
        {
            [CLAIM_MATE] = "allows_mate",
            [CLAIM_BACK_RANK_MATE] = "allows_back_rank_mate",
            [CLAIM_FORK] = "allows_fork",
            [CLAIM_PIN] = "allows_pin",
            [CLAIM_SKEWER] = "allows_skewer",
            [CLAIM_DISCOVERED_ATTACK] = "allows_discovered_attack",
            [CLAIM_PROMOTION] = "allows_promotion",
            [CLAIM_FREE_PIECE] = "hangs_piece",
            [CLAIM_EXCHANGE] = "loses_exchange",
            [CLAIM_MATERIAL] = "loses_material",
            [CLAIM_STALEMATE] = "allows_stalemate",
        },
    [STANCE_MISSES] =
        {
            [CLAIM_MATE] = "misses_mate",
            [CLAIM_BACK_RANK_MATE] = "misses_back_rank_mate",
            [CLAIM_FORK] = "misses_fork",
            [CLAIM_PIN] = "misses_pin",
            [CLAIM_SKEWER] = "misses_skewer",
            [CLAIM_DISCOVERED_ATTACK] = "misses_discovered_attack",
            [CLAIM_PROMOTION] = "misses_promotion",
            [CLAIM_FREE_PIECE] = "misses_free_piece",
            [CLAIM_EXCHANGE] = "misses_exchange",
            [CLAIM_MATERIAL] = "misses_material",
            [CLAIM_LINE] = "better_line",
        },
    [STANCE_FINDS] =
        {
            [CLAIM_MATE] = "finds_mate",
            [CLAIM_BACK_RANK_MATE] = "finds_back_rank_mate",
            [CLAIM_FORK] = "finds_fork",
            [CLAIM_PIN] = "finds_pin",
            [CLAIM_SKEWER] = "finds_skewer",
            [CLAIM_DISCOVERED_ATTACK] = "finds_discovered_attack",
            [CLAIM_PROMOTION] = "finds_promotion",
            [CLAIM_MATERIAL] = "finds_material",
            [CLAIM_SACRIFICE] = "sacrifice",
            [CLAIM_LINE] = "holds",
        },
    [STANCE_AVOIDS] =
        {
            [CLAIM_MATE] = "avoids_mate",
            [CLAIM_MATERIAL] = "avoids_material",
            [CLAIM_LINE] = "avoids_worse",
        },
};

const char *reason_code(const Reason *reason) {
    const char *code = CODES[reason->stance][reason->claim];
    return code ? code : CODES[reason->stance][reason->mate_in > 0 ? CLAIM_MATE : CLAIM_MATERIAL];
}

static json_t *reason_json(const Position *start, const Reason *reason) {
    json_t *squares = json_array(), *pieces = json_array(), *line = json_array(), *sans = json_array();
    for (int i = 0; i < reason->square_count; i++) {
        json_push(squares, json_string(square_name(reason->squares[i])));
        json_push(pieces, json_string(role_name(reason->roles[i])));
    }
    Position position = *start;
    for (int i = 0; i < reason->length; i++) {
        char uci[UCI_SIZE], san[SAN_SIZE];
        json_push(line, json_string(uci_write(&position, reason->line[i], uci)));
        json_push(sans, json_string(san_write(&position, reason->line[i], san)));
        position_play(&position, reason->line[i]);
    }
    json_t *json = json_pack("{ss so so so so si}", "code", reason_code(reason), "squares", squares, "pieces",
                             pieces, "line", line, "san", sans, "at", reason->at);
    if (reason->mate_in > 0) {
        json_put(json, "mate_in", json_integer(reason->mate_in));
    }
    if (reason->material > 0) {
        json_put(json, "material", json_integer(reason->material));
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
