#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/pgn/decoder.h"
#include "lib/tournaments/arena_rules.h"
#include "lib/tournaments/berger.h"
#include "lib/tournaments/catch_up.h"
#include "lib/tournaments/contender.h"
#include "lib/tournaments/dutch.h"
#include "lib/tournaments/entry_list.h"
#include "lib/tournaments/scoresheet.h"
#include "lib/tournaments/trf.h"
#include "tests/unit/cases.h"
#include "tests/unit/unit.h"

static Arena arena;
static Error error;

static int free_arena(void **state) {
    (void)state;
    arena_reset(&arena);
    return 0;
}

/* The cases in the repository are a few of the public ones. */
static const char *case_file(const char *name) {
    const char *all = data_path("../cases/swiss");
    return arena_printf(test_arena(), "%s/%s", all ? all : "tests/cases/swiss", name);
}

static char *text_of(Arena *memory, const char *path) {
    Text *text = text_in(memory);
    assert_int_equal(decoder_read_file(path, "", NULL, text, &error), STATUS_OK);
    return text->bytes;
}

static Event event_of(const char *text) {
    Event event;
    if (trf_read(&arena, text, &event, &error) != STATUS_OK) {
        fail_msg("%s", error.message);
    }
    return event;
}

/* The file as it stood before a round. */
static Event before_round(Event *whole, int round) {
    Event event = *whole;
    event.rounds_paired = round;
    for (Entrant *entrant = event.entrants; entrant < event.entrants + event.entrant_count; entrant++) {
        entrant->sits_out = entrant->entries[round].result < ROUND_PAIRING_BYE;
    }
    Text *text = text_in(&arena);
    trf_write(&arena, text, &event, &SWISS_TIEBREAKS);
    return event_of(text_string(text));
}

static void every_round_of_the_cases_is_paired_as_it_was(void **state) {
    glob_t found;
    int rounds = 0;
    assert_int_equal(glob(case_file("*.trf"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++, free_arena(state)) {
        Event whole = event_of(text_of(&arena, found.gl_pathv[i]));
        for (int round = 0; round < whole.rounds_paired; round++, rounds++) {
            Event event = before_round(&whole, round);
            Pairings pairings;
            assert_int_equal(dutch_pair(&arena, &event, &pairings, &error), STATUS_OK);
            event_add_round(&event, &pairings);
            for (int index = 0; index < event.entrant_count; index++) {
                Entry ours = event.entrants[index].entries[round],
                      theirs = whole.entrants[index].entries[round];
                if (entry_has_opponent(theirs)
                        ? ours.result != ROUND_PENDING || ours.opponent != theirs.opponent ||
                              ours.color != theirs.color
                        : ours.result != theirs.result) {
                    fail_msg("%s, round %d, player %d", found.gl_pathv[i], round + 1, index + 1);
                }
            }
        }
    }
    print_message("%zu events, %d rounds\n", found.gl_pathc, rounds);
    globfree(&found);
}

static void every_tiebreak_of_the_cases_is_matched(void **state) {
    char *rest = text_of(test_arena(), case_file("tiebreaks.ndjson"));
    for (const char *line; (line = strtok_r(rest, "\n", &rest)); free_arena(state)) {
        const json_t *expected = json_loads(line, 0, NULL);
        Event event =
            event_of(text_of(&arena, case_file(arena_printf(&arena, "%s.trf", text_at(expected, "case")))));
        const Placing *placings = standings_of(&arena, &event, &SWISS_TIEBREAKS);
        for (const Placing *placing = placings; placing < placings + event.entrant_count; placing++) {
            const json_t *player = json_object_get(json_object_get(expected, "players"),
                                                   arena_printf(&arena, "%d", placing->entrant + 1));
            assert_true(placing->points == json_number_value(json_object_get(player, "PTS")));
            for (Tiebreak tiebreak = 0; tiebreak < TIEBREAK_DIRECT; tiebreak++) {
                if (placing->values[tiebreak] !=
                    json_number_value(json_object_get(player, TIEBREAK_CODES[tiebreak]))) {
                    fail_msg("%s, player %d, %s", text_at(expected, "case"), placing->entrant + 1,
                             TIEBREAK_CODES[tiebreak]);
                }
            }
        }
    }
}

/* The higher player wins more often, and one game in twenty is forfeited. */
static void simulate_round(Event *event, const Pairings *pairings, Rng *rng) {
    int round = event->rounds_paired;
    event_add_round(event, pairings);
    for (const Pairing *board = pairings->boards; board < pairings->boards + pairings->count; board++) {
        if (board->black != NO_OPPONENT) {
            int luck = rng_below(rng, 20), points = luck < 4 ? DRAW_POINTS
                                                    : (luck < 15) == (board->white < board->black)
                                                        ? WIN_POINTS
                                                        : 0;
            event->entrants[board->white].entries[round].result =
                luck == 19 ? ROUND_FORFEIT_LOSS : ROUND_LOSS + points;
            event->entrants[board->black].entries[round].result =
                luck == 19 ? ROUND_FORFEIT_WIN : ROUND_WIN - points;
        }
    }
}

/* By trying every way. */
static bool can_pair(const Contender *players, int count, unsigned left) {
    if (!left) {
        return true;
    }
    int first = __builtin_ctz(left);
    unsigned others = left & (left - 1);
    bool possible = __builtin_parity(left) && players[first].may_take_bye && can_pair(players, count, others);
    for (int other = first + 1; other < count && !possible; other++) {
        possible = others >> other & 1 && may_meet(&players[first], &players[other]) &&
                   can_pair(players, count, others & ~(1U << other));
    }
    return possible;
}

static void check_history(const Event *event, int index) {
    const Entry *entries = event->entrants[index].entries;
    int balance = 0, run = 0, free_points = 0;
    for (int round = 0; round < event->rounds_paired; round++) {
        Entry entry = entries[round];
        assert_false(entry.result == ROUND_PAIRING_BYE && free_points);
        free_points += !entry_was_played(entry) && entry_points(entry) == WIN_POINTS;
        if (entry_has_opponent(entry)) {
            assert_int_equal(event->entrants[entry.opponent].entries[round].opponent, index);
            assert_false(index + entry.opponent == 1); /* kept apart */
            for (int earlier = 0; earlier < round; earlier++) {
                assert_false(entry_was_played(entries[earlier]) &&
                             entries[earlier].opponent == entry.opponent);
            }
        }
        if (entry_was_played(entry) && round + 1 < event->rounds) {
            int step = entry.color == WHITE ? 1 : -1;
            balance += step;
            run = run * step > 0 ? run + step : step;
            assert_true(abs(balance) <= 2 && abs(run) <= 2);
        }
    }
}

static void seeded_events_keep_the_rules_and_are_refused_only_when_no_pairing_exists(void **state) {
    int refused = 0;
    for (uint64_t seed = 0; seed < 150; seed++, free_arena(state)) {
        Rng rng = {seed};
        int size = 4 + rng_below(&rng, seed % 5 ? 9 : 26);
        Event event = {"Seeded", ARENA_NEW(&arena, Entrant, size), size, 4 + rng_below(&rng, 6)};
        event.apart = &(KeptApart){0, 1};
        event.apart_count = 1;
        while (event.rounds_paired < event.rounds) {
            int absent = rng_below(&rng, event.entrant_count), round = event.rounds_paired, count;
            event.entrants[absent].sits_out = seed % 2;
            const Contender *players = contenders_of(&arena, &event, &count);
            Pairings pairings;
            if (dutch_pair(&arena, &event, &pairings, &error) != STATUS_OK) {
                assert_string_equal(error.code, "no_legal_pairing");
                assert_false(can_pair(players, count, (1U << count) - 1));
                refused++;
                break;
            }
            assert_int_equal(pairings.count, (count + 1) / 2);
            simulate_round(&event, &pairings, &rng);
            for (int index = 0; index < event.entrant_count; index++) {
                assert_int_equal(event.entrants[index].entries[round].result == ROUND_ABSENT,
                                 seed % 2 && index == absent);
            }
        }
        for (int index = 0; index < event.entrant_count; index++) {
            check_history(&event, index);
        }
    }
    assert_in_range(refused, 5, 120);
}

static const char *boards_text(Pairings pairings) {
    Text *text = text_in(&arena);
    for (int i = 0; i < pairings.count; i++) {
        text_printf(text, "%s%d-%d", i ? " " : "", pairings.boards[i].white + 1,
                    pairings.boards[i].black + 1);
    }
    return text_string(text);
}

static void round_robins_follow_bergers_tables(void **state) {
    (void)state;
    static const char *const SIX[] = {"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3",
                                      "3-6 4-2 5-1"};
    for (int round = 0; round < COUNT_OF(SIX); round++) {
        assert_string_equal(boards_text(berger_pair(&arena, 6, 1, round)), SIX[round]);
    }
    assert_string_equal(boards_text(berger_pair(&arena, 5, 1, 1)), "5-3 1-2 4-0");
    for (int players = 2; players <= 16; players++) {
        int met[16][16] = {0}, run[16] = {0};
        for (int round = 0; round < 2 * berger_rounds(players); round++) {
            Pairings pairings = berger_pair(&arena, players, 2, round);
            for (const Pairing *board = pairings.boards; board < pairings.boards + players / 2; board++) {
                assert_int_equal(met[board->white][board->black]++, 0);
                run[board->white] = MAX(run[board->white], 0) + 1;
                run[board->black] = MIN(run[board->black], 0) - 1;
                assert_true(players % 2 || (run[board->white] < 3 && run[board->black] > -3));
            }
        }
        for (int pair = 0; pair < players * players; pair++) {
            assert_int_equal(met[pair / players][pair % players], pair / players != pair % players);
        }
    }
}

static void catch_up(int players, int cycles, int missed, int latecomers) {
    enum { MOST = 12 };
    Event event = {.entrants = ARENA_NEW(&arena, Entrant, MOST), .entrant_count = players};
    while (event.rounds_paired < missed) {
        Pairings pairings = berger_pair(&arena, players, cycles, event.rounds_paired);
        event_add_round(&event, &pairings);
    }
    int all = event.entrant_count += latecomers;
    int last = missed + catch_up_rounds(&arena, &event, cycles);
    assert_in_range(last - missed, cycles * (all - 1), cycles * berger_rounds(all) + 1);
    while (event.rounds_paired < last) {
        Pairings pairings = catch_up_pair(&arena, &event, cycles);
        event_add_round(&event, &pairings);
    }
    for (int player = 0; player < all; player++) {
        int met[MOST][2] = {0};
        for (int round = 0; round < last; round++) {
            Entry entry = event.entrants[player].entries[round];
            if (entry_has_opponent(entry)) {
                assert_int_equal(met[entry.opponent][entry.color]++, 0);
            }
        }
        for (int other = 0; other < all; other++) {
            assert_int_equal(met[other][WHITE] + met[other][BLACK], other == player ? 0 : cycles);
        }
    }
}

static void latecomers_to_a_round_robin_meet_everyone_in_few_rounds(void **state) {
    (void)state;
    for (int players = 2; players <= 7; players++) {
        for (int cycles = 1; cycles <= 2; cycles++) {
            for (int missed = 1; missed < cycles * berger_rounds(players); missed++) {
                catch_up(players, cycles, missed, 1 + missed % 2);
                arena_reset(&arena);
            }
        }
    }
}

static void an_arenas_bot_takes_only_one_who_is_left_over(void **state) {
    (void)state;
    enum { BOT = 7 };
    Waiting waiting[] = {{0, 0, NO_OPPONENT, 0, 9000}, {1, 1, NO_OPPONENT, 0, 8000}, {2, 2, BOT, 0, 5000}};
    Pairings first_two = {&(Pairing){0, 1}, 1};
    assert_int_equal(arena_odd_one(waiting, 2, first_two, BOT, true), NO_OPPONENT);
    assert_int_equal(arena_odd_one(waiting, 3, first_two, BOT, true), NO_OPPONENT);
    assert_int_equal(arena_odd_one(waiting + 2, 1, (Pairings){0}, BOT, false), 2);
    waiting[2].waited_ms = 40000;
    assert_int_equal(arena_odd_one(waiting, 3, first_two, BOT, true), 2);
    waiting[1].waited_ms = 100;
    assert_int_equal(arena_odd_one(waiting, 2, (Pairings){0}, BOT, true), NO_OPPONENT);
}

static void an_arena_doubles_streaks_and_avoids_instant_rematches(void **state) {
    (void)state;
    assert_int_equal(arena_score("WWWDWQWWL"), 2 + 2 + 4 + 2 + 2 + 0 + 2 + 2 + 0);
    assert_int_equal(arena_mark(DRAW_POINTS, 19), 'Q');
    assert_int_equal(arena_mark(DRAW_POINTS, 20), 'D');
    Event event = {0};
    Waiting two[] = {{0, 0, 1, 1, 2500}, {1, 1, 0, -1, 2500}};
    assert_int_equal(arena_pair(&arena, &event, two, 2).count, 0);
    two[0].waited_ms = two[1].waited_ms = 4000;
    assert_string_equal(boards_text(arena_pair(&arena, &event, two, 2)), "2-1");
    Waiting four[] = {
        {0, 0, 1, 0, 9000}, {1, 1, 0, 0, 8000}, {2, 5, NO_OPPONENT, 0, 3000}, {3, 2, NO_OPPONENT, 0, 100}};
    assert_string_equal(boards_text(arena_pair(&arena, &event, four, 4)), "1-3");
}

static void lists_of_entrants_are_read_as_people_write_them(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"Ada Byron 1500\r\n\r\n2. Carlsen, Magnus (2830)\nZoë\t900\nLi",
         "Ada Byron 1500|Carlsen, Magnus 2830|Zoë 900|Li 0|"},
        {"```\nAda,1500\nBo,\n\"Lee, Cy\";1,200\n", "Ada 1500|Bo 0|Lee, Cy 1200|"},
        {"Friday;;\n;;\nNo;Surname;First name;Elo\n1;Byron;Ada;1.500\n2;Li;;\n", "Ada Byron 1500|Li 0|"},
        {"Rating,NAME\n\"1,500\",\"Byron, Ada\"\n980.0,Bo\nunrated,Cy", "Byron, Ada 1500|Bo 980|Cy 0|"},
        {"Name,Rating\nAda,1500\nBo,15OO\n",
         "Line 3: a rating is a whole number from 100 to 4000, not \"15OO\"."},
        {"Ada 1500 2011\n",
         "Line 1: write a name and a rating, or put a header over the columns of \"Ada 1500\"."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Newcomer *newcomers;
        int count;
        Text *text = text_in(&arena);
        Status status = entry_list_read(&arena, CASES[i][0], &newcomers, &count, &error);
        for (int one = 0; status == STATUS_OK && one < count; one++) {
            text_printf(text, "%s %d|", newcomers[one].name, newcomers[one].rating);
        }
        assert_string_equal(status == STATUS_OK ? text_string(text) : error.message, CASES[i][1]);
    }
}

static void a_scoresheets_slip_is_found_even_moves_before_it_shows(void **state) {
    (void)state;
    Scoresheet sheet;
    scoresheet_read(&arena, "1.e4 e5 2. Nc3 Nc6 3 Bb5 a6 4.Ba4 Nf6 5. 0-0 Be7 6. Re1! b5 1-0", &sheet,
                    &error);
    assert_string_equal(sheet.refused, "0-0");
    assert_string_equal(sheet.repairs[0].text,
                        "1.e4 e5 2. Nf3 Nc6 3 Bb5 a6 4.Ba4 Nf6 5. 0-0 Be7 6. Re1! b5 1-0");
    scoresheet_read(&arena, sheet.repairs[0].text, &sheet, &error);
    assert_null(sheet.refused);
    assert_int_equal(sheet.ply_count, 12);
}

int main(void) {
    test_arena();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_round_of_the_cases_is_paired_as_it_was),
        cmocka_unit_test(every_tiebreak_of_the_cases_is_matched),
        cmocka_unit_test(seeded_events_keep_the_rules_and_are_refused_only_when_no_pairing_exists),
        cmocka_unit_test(round_robins_follow_bergers_tables),
        cmocka_unit_test(latecomers_to_a_round_robin_meet_everyone_in_few_rounds),
        cmocka_unit_test(an_arenas_bot_takes_only_one_who_is_left_over),
        cmocka_unit_test(an_arena_doubles_streaks_and_avoids_instant_rematches),
        cmocka_unit_test(lists_of_entrants_are_read_as_people_write_them),
        cmocka_unit_test(a_scoresheets_slip_is_found_even_moves_before_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
