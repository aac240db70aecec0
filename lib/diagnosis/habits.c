#include "lib/diagnosis/habits.h"

#include <string.h>

#define BOTH(claim) "allows_" claim ",misses_" claim

const HabitKind HABITS[HABIT_COUNT] = {
    [HABIT_FLAG] = {"flag", HABIT_FLAG},
    [HABIT_TIME_TROUBLE] = {"time_trouble", HABIT_FLAG, .broad = true},
    [HABIT_HASTE] = {"haste", HABIT_HASTE, .broad = true},
    [HABIT_LOST_PIECES] = {"lost_pieces", HABIT_LOST_PIECES, "hangingPiece"},
    [HABIT_CONVERTING] = {"converting", HABIT_CONVERTING},
    [HABIT_SAVING] = {"saving", HABIT_SAVING, .broad = true, .only_excess = true},
    [HABIT_OPENINGS] = {"openings", HABIT_OPENINGS, "opening", .broad = true},
    [HABIT_MIDDLEGAMES] = {"middlegames", HABIT_MIDDLEGAMES, "middlegame", .broad = true},
    [HABIT_ENDGAMES] = {"endgames", HABIT_ENDGAMES, "endgame", .broad = true},

    [HABIT_OPENING_ERRORS] = {"opening_errors", HABIT_OPENINGS, "opening", .broad = true},
    [HABIT_MIDDLEGAME_ERRORS] = {"middlegame_errors", HABIT_MIDDLEGAMES, "middlegame", .broad = true},
    [HABIT_ENDGAME_ERRORS] = {"endgame_errors", HABIT_ENDGAMES, "endgame", .broad = true},
    [HABIT_LOOSE_PIECES] = {"loose_pieces", HABIT_LOST_PIECES, "hangingPiece",
                            "hangs_piece,loses_exchange,loses_material,moves_defender"},
    [HABIT_THREATS] = {"threats", HABIT_THREATS, "hangingPiece", "ignores_threat,misses_prevention"},
    [HABIT_FORKS] = {"forks", HABIT_FORKS, "fork", BOTH("fork")},
    [HABIT_PINS] = {"pins", HABIT_PINS, "pin", BOTH("pin") "," BOTH("skewer")},
    [HABIT_DISCOVERIES] = {"discoveries", HABIT_DISCOVERIES, "discoveredAttack", BOTH("discovered_attack")},
    [HABIT_COMBINATIONS] = {"combinations", HABIT_COMBINATIONS, "sacrifice",
                            "misses_order," BOTH("trap") "," BOTH("overload") "," BOTH("removal")},
    [HABIT_MISSED_MATERIAL] = {"missed_material", HABIT_MISSED_MATERIAL, "hangingPiece",
                               "misses_free_piece,misses_exchange,misses_material,misses_recapture"},
    [HABIT_KING_SAFETY] = {"king_safety", HABIT_KING_SAFETY, "mate",
                           "allows_mate,allows_back_rank_mate,allows_mate_threat,allows_attack,"
                           "allows_open_king,allows_stuck_king,misses_castling"},
    [HABIT_MISSED_ATTACKS] = {"missed_attacks", HABIT_MISSED_ATTACKS, "mate",
                              "misses_mate,misses_back_rank_mate,misses_mate_threat,misses_attack,"
                              "misses_open_king,misses_stuck_king"},
    [HABIT_DEVELOPMENT] = {"development", HABIT_DEVELOPMENT, NULL,
                           "misses_development," BOTH("tempo") "," BOTH("break") "," BOTH("centre")},
    [HABIT_PIECE_PLAY] = {"piece_play", HABIT_PIECE_PLAY, NULL,
                          "misses_activity,allows_outpost,misses_outpost,allows_weak_pawn,misses_weak_pawn,"
                          "allows_file,misses_file,allows_seventh,misses_seventh,allows_shut_in,"
                          "misses_shut_in,allows_bind,misses_bind,allows_trade,misses_trade,"
                          "misses_initiative,allows_activity"},
    [HABIT_TECHNIQUE] = {"technique", HABIT_ENDGAMES, "endgame",
                         "allows_draw,allows_stalemate,allows_promotion,misses_promotion,allows_passed_pawn,"
                         "misses_passed_pawn,allows_opposition,misses_opposition,allows_active_king,"
                         "misses_active_king,allows_perpetual,misses_perpetual"},

    [HABIT_OPENING_LINE] = {"opening_line", HABIT_OPENING_LINE, .broad = true, .only_excess = true},
    [HABIT_REPEATED_ERROR] = {"repeated_error", HABIT_REPEATED_ERROR},
};

static bool lists(const char *codes, const char *code) {
    size_t length = strlen(code);
    for (const char *at = codes; length > 0 && (at = strstr(at, code)); at += length) {
        if ((at == codes || at[-1] == ',') && (at[length] == ',' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

Habit habit_of_reason(const char *reason) {
    for (Habit habit = FIRST_REVIEWED_HABIT; reason && habit < HABIT_COUNT; habit++) {
        if (HABITS[habit].reasons && lists(HABITS[habit].reasons, reason)) {
            return habit;
        }
    }
    return HABIT_COUNT;
}
