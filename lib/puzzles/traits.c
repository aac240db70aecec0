#include "lib/puzzles/traits.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/human/human.h"
#include "lib/puzzles/endings.h"
#include "lib/review/motifs.h"

enum { WEAK, MIDDLING, STRONG, LEVEL_COUNT };
static const int RATINGS[LEVEL_COUNT] = {900, 1600, 2300};

enum { MEASURED_MOVES = 6, LARGEST_LEAD = 12 };

static const double LEAST_CHANCE = 1e-3;

/* What people make of one of the solver's moves. */
typedef struct {
    int ply;
    double chances[LEVEL_COUNT];
    /* These are at the middling level. */
    int rank;
    MoveChance rival; /* the likeliest wrong move; zeroed when there is none */
    double entropy;
} Step;

static void add(Traits *traits, double value) {
    traits->values[traits->count++] = (float)value;
}

static double surprise(double chance) {
    return -log(MAX(chance, LEAST_CHANCE));
}

static Position after(const Position *position, Move move) {
    Position next = *position;
    position_play(&next, move);
    return next;
}

static void ask_instinct(const Course *line, int ply, int level, MoveChances *chances) {
    Situation situation = {&line->positions[0], line->moves, ply, .rating = RATINGS[level]};
    human_instinct(&situation, chances);
}

static double surprise_at(const Course *line, int ply, int level) {
    MoveChances chances;
    ask_instinct(line, ply, level, &chances);
    return surprise(chance_of(&chances, line->moves[ply]));
}

/* Any mate solves a mate. */
static bool solves(const Course *line, int ply, Move move) {
    Position next = after(&line->positions[ply], move);
    return move == line->moves[ply] || is_checkmate(&next);
}

static Step measure_step(const Course *line, int ply) {
    Step step = {ply};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        MoveChances chances;
        ask_instinct(line, ply, level, &chances);
        for (int place = chances.count - 1; place >= 0; place--) {
            MoveChance choice = chances.moves[place];
            bool right = solves(line, ply, choice.move);
            step.chances[level] += right ? choice.chance : 0;
            if (level == MIDDLING) {
                step.rank = right ? place : step.rank;
                step.rival = right ? step.rival : choice;
                step.entropy += choice.chance * surprise(choice.chance);
            }
        }
    }
    return step;
}

static int distance(Square from, Square to) {
    return MAX(abs(square_file(from) - square_file(to)), abs(square_rank(from) - square_rank(to)));
}

/* Whether it checks, what it takes, and what can be won straight back. */
static void add_force(Traits *traits, const Position *position, Move move) {
    Position next = move == NO_MOVE ? *position : after(position, move);
    add(traits, move != NO_MOVE && next.checkers);
    add(traits, move == NO_MOVE ? 0 : sqrt(role_worth(position_captured(position, move))));
    add(traits, move == NO_MOVE ? 0 : sqrt(exchange_gain(&next, move_to(move), NULL)));
}

static void add_temptations(Traits *traits, const Position *position) {
    MoveList legal;
    position_legal_moves(position, &legal);
    int checks = 0, captures = 0;
    for (int index = 0; index < legal.count; index++) {
        checks += after(position, legal.moves[index]).checkers != 0;
        captures += position_captured(position, legal.moves[index]) != NO_ROLE;
    }
    add(traits, log(legal.count));
    add(traits, log1p(checks));
    add(traits, log1p(captures));
    add(traits, position->checkers != 0);
}

static void add_step(Traits *traits, const Course *line, const Step *step) {
    int ply = step->ply;
    const Position *position = &line->positions[ply];
    Square from = course_from(line, ply), to = course_to(line, ply);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        add(traits, step->chances[level]);
        add(traits, surprise(step->chances[level]));
    }
    add(traits, log1p(step->rank));
    add(traits, step->entropy);
    add(traits, step->rival.chance);
    add_force(traits, position, step->rival.move);
    add_force(traits, position, line->moves[ply]);
    add_temptations(traits, position);
    for (Role role = PAWN; role <= KING; role++) {
        add(traits, course_mover(line, ply) == role);
    }
    int climb = square_rank(to) - square_rank(from);
    add(traits, CLAMP(position->turn == WHITE ? climb : -climb, -1, 1));
    add(traits, distance(from, to));
    add(traits, distance(to, position_king(position, color_other(position->turn))));
    add(traits, is_in_danger(position, from));
    add(traits, to == course_to(line, ply - 1));
    add(traits, ply > 1 && from == course_to(line, ply - 2));
}

static void add_solution(Traits *traits, const Course *line) {
    Step steps[MEASURED_MOVES] = {measure_step(line, 1)};
    int count = MIN(line->length / 2, MEASURED_MOVES), hardest_later = count > 1;
    for (int index = 1; index < count; index++) {
        steps[index] = measure_step(line, 2 * index + 1);
        if (steps[index].chances[MIDDLING] < steps[hardest_later].chances[MIDDLING]) {
            hardest_later = index;
        }
    }
    add_step(traits, line, &steps[0]);
    add_step(traits, line, &steps[hardest_later]);
    add_step(traits, line, &steps[MAX(count - 1, 0)]);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        double sum = 0;
        for (int index = 0; index < count; index++) {
            sum += surprise(steps[index].chances[level]);
        }
        add(traits, log1p(sum));
        add(traits, exp(-sum));
    }
}

/* An error that strong players make has a hidden refutation, and so has a defence that few would think of. */
static void add_opposition(Traits *traits, const Course *line) {
    add(traits, surprise_at(line, 0, WEAK));
    add(traits, surprise_at(line, 0, STRONG));
    add_force(traits, &line->positions[0], line->moves[0]);
    double surprises = 0, choices = 0;
    for (int ply = 2; ply < MIN(line->length, 2 * MEASURED_MOVES); ply += 2) {
        MoveList legal;
        position_legal_moves(&line->positions[ply], &legal);
        surprises += legal.count > 1 ? surprise_at(line, ply, MIDDLING) : 0;
        choices += log(legal.count);
    }
    add(traits, log1p(surprises));
    add(traits, log1p(choices));
    bool answered = line->length > 2;
    add_force(traits, &line->positions[2], answered ? line->moves[2] : NO_MOVE);
}

static void add_material(Traits *traits, const Course *line) {
    const Position *start = &line->positions[1];
    int first = material_lead(start, start->turn), last = material_lead(course_end(line), start->turn);
    int least = first;
    for (int ply = 3; ply < line->length; ply += 2) {
        least = MIN(least, material_lead(&line->positions[ply], start->turn));
    }
    add(traits, CLAMP(first, -LARGEST_LEAD, LARGEST_LEAD));
    add(traits, CLAMP(last, -LARGEST_LEAD, LARGEST_LEAD));
    add(traits, CLAMP(last - first, -LARGEST_LEAD, LARGEST_LEAD));
    add(traits, sqrt(first - least));
    for (Role role = PAWN; role < KING; role++) {
        add(traits, bitboard_count(start->by_role[role]));
    }
    add(traits, ending_of(start) == ENDING_OF_PAWNS);
    int own_loose = 0, other_loose = 0;
    for (Bitboard pieces = start->by_role[NO_ROLE] & ~start->by_role[KING] & ~start->by_role[PAWN]; pieces;) {
        Square square = bitboard_pop(&pieces);
        *(piece_color(start->board[square]) == start->turn ? &own_loose : &other_loose) +=
            is_in_danger(start, square);
    }
    add(traits, own_loose);
    add(traits, other_loose);
}

void traits_measure(const Course *line, Traits *traits) {
    traits->count = 0;
    add_solution(traits, line);
    add_opposition(traits, line);
    add_material(traits, line);
    int moves = line->length / 2, quiet = 0;
    for (int ply = 1; ply < line->length; ply += 2) {
        quiet += !line->positions[ply + 1].checkers && course_captured(line, ply) == NO_ROLE;
    }
    add(traits, log(moves));
    add(traits, log1p(quiet));
    MotifSet motifs = motifs_of_puzzle(&line->positions[0], line->moves, line->length);
    for (Motif motif = 0; motif <= MOTIF_MATE_IN_3; motif++) {
        add(traits, motif_set_has(motifs, motif));
    }
}
