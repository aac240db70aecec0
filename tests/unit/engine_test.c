#include "tests/unit/unit.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/base/files.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/chess/notation.h"
#include "platform/uci/engine.h"
#include "platform/uci/uci.h"

static Engine *stockfish;
static atomic_bool stop;
static Position start;
static SearchResult result;
static Error error;
static char script[] = "/tmp/flightsquare-engine-XXXXXX";

static int set_up(void **state) {
    (void)state;
    start = position_start();
    stockfish = engine_create(&(EngineOptions){.program = "stockfish", .stop = &stop});
    return close(mkstemp(script));
}

static int tear_down(void **state) {
    (void)state;
    engine_free(stockfish);
    return unlink(script);
}

/* An engine that greets us properly and answers `go` with the given shell commands. */
static Engine *stand_in(const char *on_go, EngineOptions options) {
    Text text = {0};
    text_printf(&text,
                "#!/bin/sh\nwhile read -r word rest; do case $word in\n"
                "uci) echo id name ${STAND_IN_NAME:-Stand-in}; echo uciok;;\nisready) echo readyok;;\ngo) "
                "%s;;\nesac; done\n",
                on_go);
    assert_int_equal(file_write(script, text_string(&text), &error), STATUS_OK);
    assert_int_equal(chmod(script, S_IRWXU), 0);
    text_free(&text);
    options.program = script;
    return engine_create(&options);
}

static Status search_start(Engine *engine, int lines) {
    return engine_search(engine, &(Search){.start = &start, .lines = lines, .nodes = 2000}, &result, &error);
}

static void search_fen(const char *fen, bool chess960, Search search) {
    Position position;
    assert_int_equal(fen_parse(fen, chess960, &position, &error), STATUS_OK);
    search.start = &position;
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_OK);
}

static Move move_of(const char *uci) {
    return move_make(square_make(uci[0] - 'a', uci[1] - '1'), square_make(uci[2] - 'a', uci[3] - '1'),
                     NO_ROLE);
}

static void scores_mates_for_the_side_to_move(void **state) {
    (void)state;
    search_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", false, (Search){.depth = 5});
    assert_int_equal(result.lines[0].mate, 1);
    assert_int_equal(result.lines[0].moves[0], move_of("a1a8"));
    search_fen("7k/8/6K1/8/8/8/8/R7 b - - 0 1", false, (Search){.depth = 5, .lines = 3});
    assert_int_equal(result.lines[0].mate, -1);
    assert_int_equal(result.line_count, 1);
    assert_true(string_starts_with(engine_name(stockfish), "Stockfish"));
}

static void a_search_depends_on_nothing_before_it(void **state) {
    (void)state;
    assert_int_equal(search_start(stockfish, 1), STATUS_OK);
    SearchResult first = result;
    search_fen("1r2k3/8/8/8/8/8/8/1R3K1R w H - 0 1", true, (Search){.nodes = 3000, .lines = 4});
    assert_int_equal(result.line_count, 4);
    assert_true(result.lines[0].centipawns > result.lines[3].centipawns || result.lines[0].mate > 0);
    assert_int_equal(search_start(stockfish, 1), STATUS_OK);
    assert_int_equal(result.line_count, 1);
    assert_int_equal(result.nodes, first.nodes);
    assert_int_equal(result.lines[0].centipawns, first.lines[0].centipawns);
    assert_memory_equal(result.lines[0].moves, first.lines[0].moves, sizeof first.lines[0].moves);
}

static void keeps_to_the_given_moves_and_castles_in_both_notations(void **state) {
    (void)state;
    MoveList only = {{move_of("e1h1")}, 1};
    for (int chess960 = 0; chess960 < 2; chess960++) {
        search_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1", chess960,
                   (Search){.depth = 2, .only = &only, .lines = 2});
        assert_int_equal(result.line_count, 1);
        assert_int_equal(result.lines[0].moves[0], only.moves[0]);
    }
}

static void sees_a_repetition_in_the_moves(void **state) {
    (void)state;
    const char *shuffle[] = {"a1b1", "h8g8", "b1a1", "g8h8", "a1b1", "h8g8", "b1a1"};
    Move moves[COUNT_OF(shuffle)];
    for (int i = 0; i < COUNT_OF(shuffle); i++) {
        moves[i] = move_of(shuffle[i]);
    }
    search_fen("7k/8/8/8/8/8/2Q5/K7 w - - 0 1", false,
               (Search){.moves = moves, .move_count = COUNT_OF(moves), .depth = 6});
    assert_int_equal(result.lines[0].moves[0], move_of("g8h8"));
    assert_in_range(result.lines[0].centipawns + 5, 0, 10);
}

static void sends_no_counter_that_a_newer_stockfish_refuses(void **state) {
    (void)state;
    const char *fen = "7k/8/8/8/8/8/P1Q5/K7 w - - 40000 999999";
    Position position;
    assert_int_equal(fen_parse(fen, false, &position, &error), STATUS_OK);
    Search search = {.start = &position, .moves = &(Move){move_of("a2a3")}, .move_count = 1, .depth = 1};
    static UciSearch uci;
    Text commands = {0};
    assert_int_equal(uci_begin(&uci, &search, &commands, &error), STATUS_OK);
    assert_non_null(strstr(commands.bytes, "K7 w - - 100 9999 moves a2a3\n"));
    text_free(&commands);

    search_fen(fen, false, (Search){.depth = 6});
    assert_true(result.lines[0].centipawns > 500 || result.lines[0].mate > 0);
}

static void refuses_what_cannot_be_searched(void **state) {
    (void)state;
    Move mated[] = {move_of("f2f3"), move_of("e7e5"), move_of("g2g4"), move_of("d8h4")};
    Search search = {.start = &start, .moves = mated, .move_count = COUNT_OF(mated), .depth = 1};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_ILLEGAL);
    search = (Search){.start = &start, .moves = mated + 1, .move_count = 1, .depth = 1};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_ILLEGAL);
    assert_int_equal(engine_search(stockfish, &(Search){.start = &start}, &result, &error), STATUS_MALFORMED);
}

static void stop_at_depth_four(const SearchResult *so_far, void *context) {
    int *depth = context;
    assert_int_equal(so_far->line_count, 3);
    assert_int_equal(so_far->lines[2].depth, ++*depth);
    stop = *depth == 4;
}

static void reports_each_depth_and_stops_when_told(void **state) {
    (void)state;
    int depth = 0, restarts = engine_stats(stockfish).restarts;
    Search search = {
        .start = &start, .lines = 3, .depth = 99, .on_depth = stop_at_depth_four, .context = &depth};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_INTERRUPTED);
    assert_int_equal(depth, 4);
    stop = false;
    search_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", false, (Search){.depth = 2});
    assert_int_equal(result.lines[0].mate, 1);
    assert_int_equal(engine_stats(stockfish).restarts, restarts);
}

static void ends_on_a_whole_depth_once_it_has_enough_nodes(void **state) {
    (void)state;
    Search search = {.start = &start, .nodes = 100000000, .enough_nodes = 5000};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_OK);
    SearchResult ended = result;
    search = (Search){.start = &start, .depth = ended.lines[0].depth};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_OK);
    assert_true(ended.nodes >= 5000);
    assert_int_equal(result.nodes, ended.nodes);
    assert_int_equal(result.lines[0].centipawns, ended.lines[0].centipawns);
    search.depth--;
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_OK);
    assert_true(result.nodes < 5000);
}

static void a_child_killed_while_idle_fails_only_a_search_that_needs_its_hash(void **state) {
    (void)state;
    assert_int_equal(search_start(stockfish, 1), STATUS_OK);
    EngineStats before = engine_stats(stockfish);
    kill(before.pid, SIGKILL);
    assert_int_equal(search_start(stockfish, 1), STATUS_OK);
    assert_int_equal(engine_stats(stockfish).restarts, before.restarts + 1);
    assert_int_equal(engine_stats(stockfish).nodes, before.nodes + result.nodes);
    kill(engine_stats(stockfish).pid, SIGKILL);
    Search search = {.start = &start, .depth = 1, .keep_hash = true};
    assert_int_equal(engine_search(stockfish, &search, &result, &error), STATUS_INTERNAL);
}

static void names_each_misbehaviour(void **state) {
    (void)state;
    const struct {
        const char *on_go, *code;
    } cases[] = {
        {"exit 3", "engine_died"},
        {"kill -9 $$", "engine_died"},
        {":", "engine_hung"},
        {"while :; do echo info string busy; done", "engine_hung"},
        {"echo bestmove e2e4", "engine_nonsense"},
        {"echo info depth 1 score cp 1 pv e2e5; echo bestmove e2e5", "engine_nonsense"},
        {"echo info depth 1 score cp 99999999999 pv e2e4; echo bestmove e2e4", "engine_nonsense"},
        {"echo info depth 1 multipv 70 score cp 1 pv e2e4; echo bestmove e2e4", "engine_nonsense"},
        {"printf %09000d 0", "engine_nonsense"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bool hangs = string_equal(cases[i].code, "engine_hung");
        Engine *engine = stand_in(cases[i].on_go, (EngineOptions){.grace_ms = hangs ? 150 : 0});
        while (engine_ready(engine, &error) != STATUS_OK) {
            sleep_ms(50);
        }
        pid_t pid = engine_stats(engine).pid;
        Search search = {.start = &start, .nodes = 1};
        assert_int_equal(engine_search(engine, &search, &result, &error), STATUS_INTERNAL);
        assert_string_equal(error.code, cases[i].code);
        assert_int_equal(kill(pid, 0), -1);
        engine_free(engine);
    }
}

static void reads_split_lines_and_continues_a_bound(void **state) {
    (void)state;
    Engine *engine =
        stand_in("printf 'info depth 3 score cp 20 no'; sleep 0.02; "
                 "printf 'des 70 pv e2e4 e7e5 g1f3 a1a8\\r\\n'; echo info string score cp 9 pv a2a3; "
                 "echo info depth 4 score cp 35 lowerbound nodes 90 pv e2e4; echo bestmove e2e4",
                 (EngineOptions){.low_priority = true});
    assert_int_equal(search_start(engine, 1), STATUS_OK);
    assert_int_equal(result.lines[0].centipawns, 35);
    assert_int_equal(result.lines[0].length, 3);
    assert_int_equal(result.nodes, 90);
    assert_string_equal(engine_name(engine), "Stand-in");
    assert_int_equal(getpriority(PRIO_PROCESS, (id_t)engine_stats(engine).pid), 19);
    engine_free(engine);
}

static void scales_a_score_by_the_name_of_its_engine(void **state) {
    (void)state;
    const char *on_go = "echo info depth 9 score cp -388 nodes 4000000 pv e2e4; echo bestmove e2e4";
    const struct {
        const char *name;
        Centipawns score;
    } cases[] = {{"Stockfish 15.1", -388}, {"Stockfish 17", -436}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        setenv("STAND_IN_NAME", cases[i].name, 1);
        Engine *engine = stand_in(on_go, (EngineOptions){0});
        assert_int_equal(search_start(engine, 1), STATUS_OK);
        assert_int_equal(result.lines[0].centipawns, cases[i].score);
        engine_free(engine);
    }
    unsetenv("STAND_IN_NAME");
}

static void backs_off_while_the_child_keeps_dying(void **state) {
    (void)state;
    Engine *engine = stand_in("exit 1", (EngineOptions){0});
    Millis began = monotonic_ms();
    while (engine_stats(engine).restarts < 3) {
        assert_int_not_equal(search_start(engine, 1), STATUS_OK);
        sleep_ms(5);
    }
    assert_true(monotonic_ms() - began >= 250 + 500);
    engine_free(engine);
}

static void says_why_no_engine_starts(void **state) {
    (void)state;
    const char *programs[][2] = {{"no-such-engine", "no-such-engine"}, {"false", "No engine is running"}};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        Engine *engine = engine_create(&(EngineOptions){.program = programs[i][0]});
        assert_int_equal(search_start(engine, 1), STATUS_UNAVAILABLE);
        assert_non_null(strstr(error.message, programs[i][1]));
        assert_int_equal(engine_stats(engine).pid, 0);
        engine_free(engine);
    }
}

static void *make_ready(void *engine) {
    return engine_ready(engine, &error) == STATUS_OK ? engine : NULL;
}

static void the_child_dies_with_its_owner(void **state) {
    (void)state;
    Engine *engine = stand_in(":", (EngineOptions){0});
    pthread_t owner;
    void *ready;
    assert_int_equal(pthread_create(&owner, NULL, make_ready, engine), 0);
    pthread_join(owner, &ready);
    assert_non_null(ready);
    siginfo_t death;
    assert_int_equal(waitid(P_PID, (id_t)engine_stats(engine).pid, &death, WEXITED | WNOWAIT), 0);
    assert_int_equal(death.si_status, SIGKILL);
    engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_mates_for_the_side_to_move),
        cmocka_unit_test(a_search_depends_on_nothing_before_it),
        cmocka_unit_test(keeps_to_the_given_moves_and_castles_in_both_notations),
        cmocka_unit_test(sees_a_repetition_in_the_moves),
        cmocka_unit_test(ends_on_a_whole_depth_once_it_has_enough_nodes),
        cmocka_unit_test(sends_no_counter_that_a_newer_stockfish_refuses),
        cmocka_unit_test(refuses_what_cannot_be_searched),
        cmocka_unit_test(reports_each_depth_and_stops_when_told),
        cmocka_unit_test(a_child_killed_while_idle_fails_only_a_search_that_needs_its_hash),
        cmocka_unit_test(names_each_misbehaviour),
        cmocka_unit_test(reads_split_lines_and_continues_a_bound),
        cmocka_unit_test(scales_a_score_by_the_name_of_its_engine),
        cmocka_unit_test(backs_off_while_the_child_keeps_dying),
        cmocka_unit_test(says_why_no_engine_starts),
        cmocka_unit_test(the_child_dies_with_its_owner),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
