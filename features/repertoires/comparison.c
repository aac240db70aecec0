#include "features/repertoires/comparison.h"

#include "features/archive/archive.h"
#include "features/games/games.h"
#include "features/repertoires/repertoires_store.h"
#include "lib/base/macros.h"
#include "lib/repertoire/gaps.h"

enum {
    MAX_COMPARED_GAMES = 100000,
    EVIDENCE_GAMES = 20000, /* of the user's */
    PUBLIC_GAMES = 50000,
    MAX_DEPARTURES = 50,
    MAX_GAPS = 30,
    MAX_ENDS = 10,
};

typedef struct {
    const Repertoire *repertoire;
    const PastGame *game;
    GraphNode *node;
    int ply; /* -1 when the game did not leave */
    int games;
} Departure;

static Departure departure_of(const Repertoire *repertoire, const PastGame *game) {
    Departure departure = {repertoire, game, .games = 1};
    departure.ply =
        graph_departure(repertoire->graph, game->start, game->moves, game->count, &departure.node);
    return departure;
}

static bool is_mine(const Departure *departure) {
    return departure->node->turn == departure->repertoire->graph->color;
}

static json_t *deviation_json(const Departure *departure) {
    return json_pack("{so si ss}", "game", json_id(departure->game->id), "ply", departure->ply, "by",
                     is_mine(departure) ? "me" : "opponent");
}

static json_t *departure_json(const Departure *departure) {
    const Repertoire *repertoire = departure->repertoire;
    const PastGame *game = departure->game;
    Replay line = graph_line(repertoire->graph, departure->node);
    json_t *object = deviation_json(departure), *expected = json_array();
    for (const GraphMove *move = departure->node->moves; move; move = move->next) {
        char san[SAN_SIZE];
        if (graph_recommends(repertoire->graph, departure->node, move)) {
            json_push(expected, json_string(san_write(&line.current.boards[0], move->move, san)));
        }
    }
    json_put(object, "study", json_id(repertoire->study.id));
    json_put(object, "can_edit", json_boolean(repertoire->study.role >= STUDY_EDITOR));
    json_put(object, "games", json_integer(departure->games));
    json_put(object, "expected", expected);
    json_put(object, "known", json_integer(line.ply_count));
    for (int ply = departure->ply; ply < MIN(game->count, departure->ply + (is_mine(departure) ? 1 : 2));
         ply++) {
        replay_push(&line, game->moves[ply]);
    }
    json_put(object, "line", repertoire_line_json(&line));
    return object;
}

static Status own_games(const Repertoire *repertoire, int limit, bool as_evidence, PastGames *games) {
    return past_games_own(repertoire->store,
                          (OwnGames){repertoire->user, repertoire->graph->color, limit, as_evidence}, games);
}

Status comparison_deviations(const Repertoire *repertoire, json_t **deviations) {
    PastGames games;
    TRY(own_games(repertoire, MAX_COMPARED_GAMES, false, &games));
    *deviations = json_array();
    for (int i = 0; i < games.count; i++) {
        Departure departure = departure_of(repertoire, &games.games[i]);
        if (departure.ply >= 0) {
            json_push(*deviations, deviation_json(&departure));
        }
    }
    return STATUS_OK;
}

static bool is_same_move(const Departure *a, const Departure *b) {
    return a->node == b->node && a->game->moves[a->ply] == b->game->moves[b->ply];
}

Status comparison_departures(const Repertoire *repertoire, json_t **departures) {
    PastGames games;
    TRY(own_games(repertoire, MAX_COMPARED_GAMES, false, &games));
    Departure latest[MAX_DEPARTURES];
    int count = 0, lapses = 0, surprises = 0;
    for (int i = 0; i < games.count; i++) {
        Departure departure = departure_of(repertoire, &games.games[i]);
        if (departure.ply < 0) {
            continue;
        }
        *(is_mine(&departure) ? &lapses : &surprises) += departure.node->moves != NULL;
        int same = 0;
        while (same < count && !is_same_move(&latest[same], &departure)) {
            same++;
        }
        if (same < count) {
            latest[same].games++;
        } else if (count < MAX_DEPARTURES) {
            latest[count++] = departure;
        }
    }
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_push(list, departure_json(&latest[i]));
    }
    *departures = json_pack("{si si si so}", "games", games.count, "lapses", lapses, "surprises", surprises,
                            "departures", list);
    return STATUS_OK;
}

/* Of two repertoires that a game left together, the one that had a move there says more. */
static int depth_of(const Departure *departure) {
    return departure->ply < 0 ? -1 : 2 * departure->ply + (departure->node->moves != NULL);
}

Status comparison_of_game(Store *store, UserId user, GameId id, json_t **departure) {
    Game game;
    Repertoire *repertoires = NULL;
    int side, count = 0;
    TRY(site_game_get(store, user, id, &game));
    TRY(past_games_side(store, user, id, &side));
    if (side >= 0) {
        TRY(repertoires_open(store, user, (Color)side, &repertoires, &count));
    }
    const Replay *replay = &game.replay;
    PastGame past = {id, &replay->start.boards[0], replay->moves, replay->ply_count};
    Departure latest = {.ply = -1};
    bool kept = false;
    for (int i = 0; i < count; i++) {
        Departure found = departure_of(&repertoires[i], &past);
        kept |= graph_find(repertoires[i].graph, replay->hashes[replay->ply_count]) != NULL;
        latest = depth_of(&found) > depth_of(&latest) ? found : latest;
    }
    *departure = kept || latest.ply < 0 ? json_null() : departure_json(&latest);
    return STATUS_OK;
}

static json_t *gaps_json(const Repertoire *repertoire, Gaps gaps, bool at_end, size_t limit) {
    const OpeningBook *book = site_opening_book(repertoire->store);
    json_t *list = json_array();
    for (int i = 0; i < gaps.count && json_array_size(list) < limit; i++) {
        const Gap *gap = &gaps.gaps[i];
        if (gap->at_end == at_end) {
            Replay line = graph_line(repertoire->graph, gap->node);
            replay_push(&line, gap->move);
            json_push(list,
                      json_pack("{so so si si so}", "line", repertoire_line_json(&line), "share",
                                json_rounded(gap->share, 6), "own_games", gap->own_games, "other_games",
                                gap->other_games, "opening",
                                opening_json(opening_book_classify(book, line.hashes, line.ply_count + 1))));
        }
    }
    return list;
}

static json_t *costly_json(const Graph *graph, const Use *usage) {
    CostlyMove costly[MAX_COSTLY_MOVES];
    int count = usage_costly(graph, usage, costly);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const UsedMove *used = costly[i].used;
        const int *scores = used->record.scores;
        json_t *review = costly[i].loss > 0 ? json_pack("{so si so}", "game", json_id(used->game), "ply",
                                                        used->ply, "loss", json_rounded(costly[i].loss, 1))
                                            : json_null();
        json_push(list, json_pack("{so si si si so}", "line",
                                  repertoire_trail_json(graph, costly[i].node, used->move), "wins",
                                  scores[SCORE_WIN], "draws", scores[SCORE_DRAW], "losses",
                                  scores[SCORE_LOSS], "review", review));
    }
    return list;
}

typedef struct {
    const Repertoire *repertoire;
    int rating;
    Status status;
} Estimating;

/* Where fair play forbids an estimate, the games must do. */
static void ask_model(void *context, const Replay *line, MoveChances *chances) {
    Estimating *estimating = context;
    const Repertoire *repertoire = estimating->repertoire;
    if (estimating->status == STATUS_OK) {
        Status status =
            estimate_moves(repertoire->store, repertoire->user, line, estimating->rating, chances);
        estimating->status = status == STATUS_FORBIDDEN ? STATUS_OK : status;
    }
}

Status comparison_gaps(const Repertoire *repertoire, json_t **json) {
    const Graph *graph = repertoire->graph;
    PastGames own, others;
    TRY(own_games(repertoire, EVIDENCE_GAMES, true, &own));
    usage_trim(graph, own);
    TRY(past_games_add_losses(repertoire->store, own));
    TRY(past_games_public(repertoire->store, PUBLIC_GAMES, &others));
    const Use *usage = usage_of(graph, own);
    Estimating estimating = {repertoire};
    TRY(estimate_rating(repertoire->store, repertoire->user, &estimating.rating));
    Gaps gaps = gaps_find(graph, usage, usage_of(graph, others), (Estimator){ask_model, &estimating});
    TRY(estimating.status);
    bool founded = gaps.estimated || (own.count + others.count && graph->count);
    *json = json_pack("{si si so so so so so}", "own_games", own.count, "other_games", others.count,
                      "estimated_at", gaps.estimated ? json_integer(estimating.rating) : json_null(),
                      "covered", founded ? json_rounded(gaps.covered, 4) : json_null(), "gaps",
                      gaps_json(repertoire, gaps, false, MAX_GAPS), "ends",
                      gaps_json(repertoire, gaps, true, MAX_ENDS), "costly", costly_json(graph, usage));
    return STATUS_OK;
}
