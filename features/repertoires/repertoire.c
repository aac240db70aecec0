#include "features/repertoires/repertoire.h"

#include "features/games/games.h"
#include "features/repertoires/repertoires_store.h"
#include "lib/pgn/writer.h"
#include "lib/repertoire/habits.h"

enum { MAX_COMPARED_MOVES = 2 * MAX_STUDY_MOVES, BUILD_GAMES = 5000 };

const char *const COLOR_NAMES[2] = {"white", "black"};

static Status add_study(Store *store, Graph *graph, StudyId id) {
    Chapter *chapters;
    int count;
    TRY(study_chapters(store, id, &chapters, &count));
    for (int i = 0; i < count; i++) {
        graph_add(graph, &chapters[i].tree, chapters[i].id);
    }
    return STATUS_OK;
}

Status repertoire_open(Store *store, UserId user, StudyId id, Repertoire *repertoire) {
    *repertoire = (Repertoire){store, user};
    const char *color;
    TRY(study_get(store, user, id, STUDY_READER, &repertoire->study));
    TRY(repertoires_color(store, user, id, &color));
    repertoire->mine = color != NULL;
    color = color ? color : repertoire->study.repertoire;
    if (!color) {
        return FAIL(store->error, STATUS_ILLEGAL, "not_a_repertoire",
                    "That study is not a repertoire for either colour.");
    }
    repertoire->graph = graph_new(store->arena, string_equal(color, "black") ? BLACK : WHITE);
    return add_study(store, repertoire->graph, id);
}

Status repertoires_open(Store *store, UserId user, Color color, Repertoire **repertoires, int *count) {
    StudyId *ids;
    TRY(repertoires_latest(store, user, COLOR_NAMES[color], MAX_COMPARED_MOVES, &ids, count));
    *repertoires = ARENA_NEW(store->arena, Repertoire, *count);
    for (int i = 0; i < *count; i++) {
        TRY(repertoire_open(store, user, ids[i], &(*repertoires)[i]));
    }
    return STATUS_OK;
}

Status repertoires_graph(Store *store, UserId user, Color color, Graph **graph) {
    StudyId *ids;
    int count;
    TRY(repertoires_latest(store, user, COLOR_NAMES[color], MAX_COMPARED_MOVES, &ids, &count));
    *graph = graph_new(store->arena, color);
    for (int i = 0; i < count; i++) {
        TRY(add_study(store, *graph, ids[i]));
    }
    return STATUS_OK;
}

Status repertoire_choose(Store *store, UserId user, StudyId id, const char *color) {
    Study study;
    TRY(study_get(store, user, id, STUDY_READER, &study));
    return study.role == STUDY_OWNER ? study_set_repertoire(store, user, id, color)
                                     : repertoires_adopt(store, user, id, color);
}

Status repertoire_build(Store *store, UserId user, Color color, const char *name, int depth, StudyId *id) {
    PastGames games;
    TRY(past_games_own(store, (OwnGames){user, color, BUILD_GAMES, .as_evidence = true}, &games));
    TRY(past_games_add_losses(store, games));
    PgnGame tree = habits_tree(store->arena, color, games, depth);
    if (!tree.first) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_few_games",
                    "You have too few finished games as %s to show what you usually play.",
                    COLOR_NAMES[color]);
    }
    pgn_set_tag(&tree, store->arena, "ChapterName", name);
    pgn_set_tag(&tree, store->arena, "Orientation", COLOR_NAMES[color]);
    Text *pgn = text_in(store->arena);
    pgn_write(pgn, &tree);
    return study_create(store, user, &(StudySetup){name, text_string(pgn), COLOR_NAMES[color]}, id);
}

Status repertoire_extend(const Repertoire *repertoire, const Replay *line, ChapterId *chapter) {
    const Graph *graph = repertoire->graph;
    /* A last move that transposes is new too. */
    int ply = line->ply_count - 1;
    while (ply >= 0 && !graph_find(graph, line->hashes[ply])) {
        ply--;
    }
    Replay added = *line;
    *chapter = 0;
    if (ply >= 0) {
        const GraphNode *node = graph_find(graph, line->hashes[ply]);
        *chapter = node->trail->tree->id;
        for (added = graph_line(graph, node); ply < line->ply_count; ply++) {
            replay_push(&added, line->moves[ply]);
        }
    }
    return study_add_line(repertoire->store, repertoire->user, repertoire->study.id, &added, chapter);
}

Status repertoire_node(const Repertoire *repertoire, const Replay *line, GraphNode **node) {
    *node = graph_find(repertoire->graph, line->hashes[line->ply_count]);
    return *node ? STATUS_OK
                 : FAIL(repertoire->store->error, STATUS_ILLEGAL, "not_in_repertoire",
                        "That position is not in the repertoire.");
}

json_t *repertoire_line_json(const Replay *line) {
    json_t *object = site_line_json(line), *sans = json_array();
    Position position = line->start.boards[0];
    for (int ply = 0; ply < line->ply_count; ply++) {
        char san[SAN_SIZE];
        json_push(sans, json_string(san_write(&position, line->moves[ply], san)));
        position_play(&position, line->moves[ply]);
    }
    json_put(object, "sans", sans);
    return object;
}

json_t *repertoire_trail_json(const Graph *graph, const GraphNode *node, Move move) {
    Replay line = graph_line(graph, node);
    if (move != NO_MOVE) {
        replay_push(&line, move);
    }
    return repertoire_line_json(&line);
}
