#include "features/analysis/notes.h"
#include "features/analysis/tree.h"
#include "features/games/games.h"
#include "lib/pgn/reader.h"
#include "lib/pgn/writer.h"

enum { TREE_BODY_LIMIT = 1024 * 1024 };

static bool has_second_game(Arena *arena, const char *pgn) {
    PgnReader *reader = pgn_open_text(arena, pgn);
    const PgnEntry *first, *second = NULL;
    Error ignored;
    return pgn_next(reader, &first, &ignored) == STATUS_OK &&
           pgn_next(reader, &second, &ignored) == STATUS_OK && second;
}

static Status read_pgn(Request *request) {
    const char *pgn;
    PgnGame game;
    int count;
    TRY(body_text(request, "pgn", REQUIRED, TREE_BODY_LIMIT, &pgn));
    Status status = pgn_parse(request->arena, pgn, &game, request->error);
    if (status != STATUS_OK) {
        /* The cause's own code would be translated without its line and move. */
        return FAIL(request->error, status, "pasted_pgn", "%s", request->error->message);
    }
    TRY(tree_count(&game, MAX_TREE_NODES, &count, request->error));
    request->reply = tree_json(&game, has_second_game(request->arena, pgn));
    json_t *faults = json_array();
    for (int i = 0; i < game.fault_count; i++) {
        json_push(faults,
                  json_pack("{ss ss?}", "message", game.faults[i].message, "move", game.faults[i].move));
    }
    json_put(request->reply, "faults", faults);
    return STATUS_OK;
}

static Status body_tree(Request *request, PgnGame *tree) {
    Replay start;
    TRY(body_line(request, &start));
    TRY(tree_check_variant(start.variant, request->error));
    return tree_from_draft(request->arena, &start.start.boards[0], request->body, tree, request->error);
}

static Status write_pgn(Request *request) {
    PgnGame tree;
    TRY(body_tree(request, &tree));
    Text *pgn = text_in(request->arena);
    pgn_write(pgn, &tree);
    request->reply = json_pack("{ss}", "pgn", text_string(pgn));
    return STATUS_OK;
}

static Status save_analysis(Request *request) {
    PgnGame tree;
    GameId game = 0;
    TRY(body_id(request, "game", OPTIONAL, &game));
    TRY(body_tree(request, &tree));
    TRY(notes_save(request->store, request->user->id, &tree, &game));
    request->reply = json_pack("{so}", "game", json_id(game));
    return STATUS_OK;
}

static Status show_notes(Request *request) {
    GameId id;
    TRY(path_id(request, 0, &id));
    return notes_show(request->store, request_user_id(request), id, &request->reply);
}

static Status edit_notes(Request *request) {
    GameId id;
    int64_t version;
    json_t *edits;
    TRY(path_id(request, 0, &id));
    TRY(body_int(request, "version", REQUIRED, 0, INT64_MAX, &version));
    TRY(body_array(request, "edits", REQUIRED, 2 * (size_t)MAX_TREE_NODES, &edits));
    return notes_edit(request->store, request->user->id, id, version, edits, &request->reply);
}

const Route analyses_routes[] = {
    {"POST", "/analysis/tree", ACCESS_ANYONE, read_pgn, TREE_BODY_LIMIT},
    {"POST", "/analysis/pgn", ACCESS_ANYONE, write_pgn, TREE_BODY_LIMIT},
    {"POST", "/analyses", ACCESS_USER, save_analysis, TREE_BODY_LIMIT},
    {"GET", "/games/:id/analysis", ACCESS_ANYONE, show_notes},
    {"PATCH", "/games/:id/analysis", ACCESS_USER, edit_notes, TREE_BODY_LIMIT},
    {0},
};
