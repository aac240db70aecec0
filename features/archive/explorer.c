#include "features/archive/explorer.h"

#include "features/games/games.h"
#include "lib/search/tally.h"

static const float LEAST_SHOWN_CHANCE = 0.01F;

typedef struct {
    /* For each Move, one more than its place among the legal ones; 0 for a game that ended here. */
    uint8_t rows[UINT16_MAX + 1];
    Tally tallies[MAX_MOVES + 1];
    Tally total; /* less than their sum, when a game came back and played another move */
} MoveTable;

static void count_moves(void *context, const Match *match) {
    MoveTable *table = context;
    tally_add(&table->total, match);
    for (const PlayedMove *played = match->moves; played != NULL; played = played->next) {
        tally_add(&table->tallies[table->rows[played->move]], match);
    }
}

/* Adds the move's names to `row`. */
static json_t *move_json(const OpeningBook *book, const Position *position, Move move, json_t *row) {
    char uci[UCI_SIZE], san[SAN_SIZE];
    Position after = *position;
    position_play(&after, move);
    json_put(row, "uci", json_string(uci_write(position, move, uci)));
    json_put(row, "san", json_string(san_write(position, move, san)));
    json_put(row, "opening", opening_json(opening_book_name(book, after.hash)));
    return row;
}

Status site_explorer(Store *store, GameSearch search, const Position *position, json_t **explorer) {
    const OpeningBook *book = site_opening_book(store);
    MoveTable *table = ARENA_NEW(store->arena, MoveTable, 1);
    MoveList legal;
    position_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        table->rows[legal.moves[i]] = (uint8_t)(i + 1);
    }
    search.filter.position = position->hash;
    search.with_accuracy = search.shelf.owner != 0;
    int64_t unindexed = 0;
    TRY(site_search(store, &search, book, (MatchVisitor){count_moves, table}, &unindexed));

    json_t *moves = json_array();
    for (int i = 0; i < legal.count; i++) {
        const Tally *tally = &table->tallies[i + 1];
        if (tally->games > 0) {
            json_push(moves, move_json(book, position, legal.moves[i], tally_json(tally)));
        }
    }
    *explorer = json_pack("{s:o, s:o, s:I}", "total", tally_json(&table->total), "moves",
                          tallies_sorted(store->arena, moves), "unindexed", (json_int_t)unindexed);
    return STATUS_OK;
}

Status site_explorer_estimate(Store *store, UserId user, const Replay *line, int rating, json_t **estimate) {
    if (!line->variant->uci_engine) {
        return FAIL(store->error, STATUS_ILLEGAL, "estimate_variant",
                    "Moves are estimated for standard chess and Chess960 only.");
    }
    MoveChances chances;
    TRY(estimate_rating(store, user, &rating));
    TRY(estimate_moves(store, user, line, rating, &chances));
    json_t *moves = json_array();
    for (int i = 0; i < chances.count && chances.moves[i].chance >= LEAST_SHOWN_CHANCE; i++) {
        json_push(moves, move_json(site_opening_book(store), &line->current.boards[0], chances.moves[i].move,
                                   json_pack("{so}", "chance", json_rounded(chances.moves[i].chance, 3))));
    }
    *estimate = json_pack("{si so}", "rating", rating, "moves", moves);
    return STATUS_OK;
}
