/* Each motif is a question about one of the solver's moves. They are the odd plies of the course. */
#include "lib/review/motifs.h"

#include "lib/base/macros.h"
#include "lib/review/course.h"

const char *const MOTIF_NAMES[MOTIF_COUNT] = {
    [MOTIF_FORK] = "fork",
    [MOTIF_PIN] = "pin",
    [MOTIF_SKEWER] = "skewer",
    [MOTIF_DISCOVERED_ATTACK] = "discoveredAttack",
    [MOTIF_HANGING_PIECE] = "hangingPiece",
    [MOTIF_BACK_RANK_MATE] = "backRankMate",
    [MOTIF_DOUBLE_CHECK] = "doubleCheck",
    [MOTIF_SACRIFICE] = "sacrifice",
    [MOTIF_PROMOTION] = "promotion",
    [MOTIF_UNDER_PROMOTION] = "underPromotion",
    [MOTIF_EN_PASSANT] = "enPassant",
    [MOTIF_SMOTHERED_MATE] = "smotheredMate",
    [MOTIF_MATE] = "mate",
    [MOTIF_MATE_IN_1] = "mateIn1",
    [MOTIF_MATE_IN_2] = "mateIn2",
    [MOTIF_MATE_IN_3] = "mateIn3",
    [MOTIF_MATE_IN_4] = "mateIn4",
    [MOTIF_MATE_IN_5] = "mateIn5",
};

enum { FIRST_SOLVER_PLY = 1, SMALLEST_SACRIFICE = 2 };

static bool is_last(const Course *course, int ply) {
    return ply == course->length - 1;
}

/* A fork on the last move has won nothing, and one by a piece that can be taken is a decoy. */
static bool forks(const Course *course, int ply) {
    const Position *after = &course->positions[ply + 1];
    Square square = course_to(course, ply);
    return !is_last(course, ply) && course_mover(course, ply) != KING && !is_in_danger(after, square) &&
           bitboard_count(fork_victims(after, square)) >= 2;
}

/* Whether the pinned piece would win something off the pin's line, were it free. */
static bool pin_disarms(const Position *position, Square pinned, Bitboard pin_line) {
    for (Bitboard targets = targets_of(position, pinned) & ~pin_line; targets;) {
        Square target = bitboard_pop(&targets);
        if (worth_on(position, target) > worth_on(position, pinned) || !is_defended(position, target)) {
            return true;
        }
    }
    return false;
}

static Bitboard squares_in_reach(const Position *position, Square square) {
    Piece piece = position->board[square];
    Bitboard occupied = position->by_role[NO_ROLE];
    if (piece_role(piece) != PAWN) {
        return piece_attacks(piece, square, occupied) & ~position->by_color[piece_color(piece)];
    }
    Square ahead = square + (piece_color(piece) == WHITE ? 8 : -8);
    return targets_of(position, square) | (square_bit(ahead) & ~occupied);
}

/* Whether the pinned piece is about to be lost because it cannot step aside. */
static bool pin_holds_down(const Position *position, Square pinned, Square pinner, Bitboard pin_line) {
    if (worth_on(position, pinned) > worth_on(position, pinner)) {
        return true;
    }
    return !is_defended(position, pinned) && !(targets_of(position, pinned) & square_bit(pinner)) &&
           (squares_in_reach(position, pinned) & ~pin_line);
}

static bool pins(const Course *course, int ply) {
    const Position *after = &course->positions[ply + 1];
    Square king = position_king(after, after->turn);
    for (Bitboard pieces = after->by_color[after->turn] & ~square_bit(king); pieces;) {
        Square pinned = bitboard_pop(&pieces);
        Square pinner = pinner_of(after, pinned, king);
        Bitboard pin_line = line_through(pinned, king);
        if (pinner != NO_SQUARE &&
            (pin_disarms(after, pinned, pin_line) || pin_holds_down(after, pinned, pinner, pin_line))) {
            return true;
        }
    }
    return false;
}

/* The move takes what stood behind a greater piece that has just stepped aside. */
static bool skewers(const Course *course, int ply) {
    Role taken = course_captured(course, ply);
    Square square = course_to(course, ply);
    return ply > FIRST_SOLVER_PLY && taken != NO_ROLE && role_slides(course_mover(course, ply)) &&
           course_crosses(course, ply, course_from(course, ply - 1)) &&
           course_to(course, ply - 1) != square &&
           role_worth(course_mover(course, ply - 1)) > role_worth(taken) &&
           is_in_danger(&course->positions[ply], square) && !is_checkmate(&course->positions[ply + 1]);
}

/* A double check is a motif of its own. */
static bool discovers_check(const Course *course, int ply) {
    Bitboard checkers = course->positions[ply + 1].checkers;
    return checkers && !(checkers & square_bit(course_to(course, ply))) && !course_castles(course, ply);
}

/* The move captures along a line that the solver's previous move opened. */
static bool collects_discovery(const Course *course, int ply) {
    int opening = ply - 2;
    Square square = course_to(course, ply);
    return ply > FIRST_SOLVER_PLY && course_captured(course, ply) != NO_ROLE &&
           course_crosses(course, ply, course_from(course, opening)) && !course_castles(course, opening) &&
           course_to(course, opening) != course_from(course, ply) && course_to(course, opening) != square &&
           course_to(course, ply - 1) != square;
}

static bool discovers(const Course *course, int ply) {
    return discovers_check(course, ply) || collects_discovery(course, ply);
}

/* The first move takes an undefended piece, which is neither the end of a trade nor given straight back. */
static bool takes_hanging_piece(const Course *course, int ply) {
    Role taken = course_captured(course, ply);
    Square square = course_to(course, ply);
    if (ply != FIRST_SOLVER_PLY || taken <= PAWN || is_defended(&course->positions[ply], square)) {
        return false;
    }
    if (course_to(course, 0) == square && role_worth(course_captured(course, 0)) >= role_worth(taken)) {
        return false;
    }
    Color solver = course->positions[ply].turn;
    return course->length < ply + 3 || material_lead(&course->positions[ply + 3], solver) >=
                                           material_lead(&course->positions[ply + 1], solver);
}

static bool double_checks(const Course *course, int ply) {
    return bitboard_count(course->positions[ply + 1].checkers) > 1;
}

/* The solver is still material down after replying to a capture. An opponent's promotion is no gift. */
static bool sacrifices(const Course *course, int ply) {
    for (int reply = FIRST_SOLVER_PLY + 1; reply < course->length; reply += 2) {
        if (move_promotion(course->moves[reply]) != NO_ROLE) {
            return false;
        }
    }
    Color solver = course->positions[ply].turn;
    return material_lead(&course->positions[ply + 1], solver) <=
           material_lead(&course->positions[FIRST_SOLVER_PLY], solver) - SMALLEST_SACRIFICE;
}

static bool promotes(const Course *course, int ply) {
    return move_promotion(course->moves[ply]) != NO_ROLE;
}

/* A rook or bishop that mates does nothing that a queen would not. */
static bool under_promotes(const Course *course, int ply) {
    Role role = move_promotion(course->moves[ply]);
    return role == KNIGHT || ((role == ROOK || role == BISHOP) && !is_checkmate(&course->positions[ply + 1]));
}

static bool takes_en_passant(const Course *course, int ply) {
    return course_mover(course, ply) == PAWN && course_to(course, ply) == course->positions[ply].en_passant;
}

static bool (*const MOVE_TESTS[MOTIF_COUNT])(const Course *course, int ply) = {
    [MOTIF_FORK] = forks,
    [MOTIF_PIN] = pins,
    [MOTIF_SKEWER] = skewers,
    [MOTIF_DISCOVERED_ATTACK] = discovers,
    [MOTIF_HANGING_PIECE] = takes_hanging_piece,
    [MOTIF_DOUBLE_CHECK] = double_checks,
    [MOTIF_SACRIFICE] = sacrifices,
    [MOTIF_PROMOTION] = promotes,
    [MOTIF_UNDER_PROMOTION] = under_promotes,
    [MOTIF_EN_PASSANT] = takes_en_passant,
};

static bool is_smothered_mate(const Position *position) {
    Square king = position_king(position, position->turn);
    return (position->checkers & position->by_role[KNIGHT]) && !squares_in_reach(position, king);
}

static MotifSet mate_motifs(const Course *course) {
    const Position *end = course_end(course);
    if (course->length < 2 || course->length % 2 != 0 || !is_checkmate(end)) {
        return 0;
    }
    int mate_in = MIN(MOTIF_MATE_IN_1 + course->length / 2 - 1, MOTIF_MATE_IN_5);
    return 1U << MOTIF_MATE | 1U << mate_in | (MotifSet)is_back_rank_mate(end) << MOTIF_BACK_RANK_MATE |
           (MotifSet)is_smothered_mate(end) << MOTIF_SMOTHERED_MATE;
}

MotifSet motifs_of_puzzle(const Position *position, const Move *moves, int count) {
    Course course;
    course_start(&course, position);
    course_extend(&course, moves, count);

    MotifSet found = mate_motifs(&course);
    for (int ply = FIRST_SOLVER_PLY; ply < course.length; ply += 2) {
        for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
            if (MOVE_TESTS[motif] && MOVE_TESTS[motif](&course, ply)) {
                found |= 1U << motif;
            }
        }
    }
    return found;
}
