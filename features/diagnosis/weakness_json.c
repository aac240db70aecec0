#include "features/diagnosis/weakness_json.h"

#include "lib/base/macros.h"
#include "lib/chess/fen.h"

/* The list of games takes 300 ids at once. */
enum { MAX_MOMENTS = 10, MAX_LISTED_GAMES = 300 };

static const char *const COLOR_NAMES[] = {"white", "black"};

Position own_game_position(const OwnGame *game, int ply) {
    Position position = *game->start;
    for (int i = 0; i < ply; i++) {
        position_play(&position, game->moves[i]);
    }
    return position;
}

static json_t *moment_json(const OwnGame *game, int event_ply) {
    int ply = CLAMP(event_ply, 0, game->ply_count - 1);
    Position position = own_game_position(game, ply);
    char san[SAN_SIZE], fen[FEN_SIZE];
    san_write(&position, game->moves[ply], san);
    position_play(&position, game->moves[ply]);
    return json_pack("{s:o, s:i, s:s, s:s, s:s, s:s, s:b}", "game_id", json_id(game->id), "ply", ply, "san",
                     san, "color", COLOR_NAMES[game->side], "variant",
                     position.chess960 ? "chess960" : "standard", "fen", fen_write(&position, fen),
                     "playable", position_can_move(&position) && position_can_mate(&position, game->side));
}

static void add_evidence(const OwnGames *own, const Record *record, json_t *weakness) {
    json_t *ids = json_array(), *moments = json_array();
    for (int i = 0; i < own->count && json_array_size(ids) < MAX_LISTED_GAMES; i++) {
        const Occurrence *found = &record->entries[i].found;
        if (found->events > 0 || (record->habit == HABIT_OPENING_LINE && found->chances > 0)) {
            json_push(ids, json_id(own->games[i].id));
        }
        if (found->events > 0 && found->cost > 0 && json_array_size(moments) < MAX_MOMENTS) {
            json_push(moments, moment_json(&own->games[i], found->ply));
        }
    }
    json_put(weakness, "game_ids", ids);
    json_put(weakness, "moments", moments);
}

/* The engine's choice, from the latest review that found fault with the move. */
static json_t *better_json(const OwnGames *own, const Record *record) {
    for (int i = 0; i < own->count; i++) {
        const OwnGame *game = &own->games[i];
        const Occurrence *found = &record->entries[i].found;
        for (int e = 0; found->events > 0 && e < game->error_count; e++) {
            if (game->errors[e].ply != found->ply) {
                continue;
            }
            Position position = own_game_position(game, found->ply);
            Move best;
            char san[SAN_SIZE];
            if (uci_parse(&position, game->errors[e].best, &best, &(Error){0}) == STATUS_OK) {
                return json_pack("{s:s, s:o}", "san", san_write(&position, best, san), "game_id",
                                 json_id(game->id));
            }
        }
    }
    return json_null();
}

static json_t *line_json(const OwnGames *own, const Record *record, const OpeningBook *book) {
    const OwnGame *game = record->game;
    json_t *sans = json_array(), *ucis = json_array();
    const Opening *opening = NULL;
    Position position = *game->start;
    char san[SAN_SIZE], uci[UCI_SIZE], fen[FEN_SIZE];
    for (int ply = 0; ply <= record->ply; ply++) {
        json_push(sans, json_string(san_write(&position, game->moves[ply], san)));
        json_push(ucis, json_string(uci_write(&position, game->moves[ply], uci)));
        position_play(&position, game->moves[ply]);
        const Opening *named = opening_book_name(book, position.hash);
        opening = named ? named : opening;
    }
    return json_pack("{s:s, s:o, s:o, s:s, s:o, s:o}", "color", COLOR_NAMES[game->side], "san", sans, "uci",
                     ucis, "fen", fen_write(&position, fen), "opening", opening_json(opening), "better",
                     record->habit == HABIT_REPEATED_ERROR ? better_json(own, record) : json_null());
}

static json_t *sum_json(Sum sum) {
    return json_pack("{s:i, s:i, s:i, s:i, s:o}", "games", sum.games, "chances", sum.chances, "events",
                     sum.events, "games_with_events", sum.games_with_events, "expected",
                     json_rounded(sum.expected, 1));
}

json_t *weakness_json(const OwnGames *own, const Weakness *weakness, const OpeningBook *book) {
    const Record *record = &weakness->record;
    const HabitKind *kind = &HABITS[record->habit];
    json_t *json =
        json_pack("{s:s, s:s, s:o, s:o, s:s, s:s?, s:s?}", "habit", kind->name, "standing",
                  STANDING_NAMES[weakness->standing], "points", json_rounded(weakness->points, 1),
                  "peer_points", kind->only_excess ? json_null() : json_rounded(weakness->peer_points, 1),
                  "trend", TREND_NAMES[weakness->trend], "theme", kind->theme, "reasons", kind->reasons);
    json_put(json, "all", sum_json(weakness->sum));
    json_put(json, "earlier", sum_json(weakness->earlier));
    json_put(json, "later", sum_json(weakness->later));
    json_put(json, "line", record->game ? line_json(own, record, book) : json_null());
    add_evidence(own, record, json);
    return json;
}
