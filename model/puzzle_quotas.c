#include "model/puzzle_quotas.h"

#include "lib/review/review.h"

static const struct {
    int below, quota;
} BANDS[BAND_COUNT] = {{700, 500},  {900, 1200}, {1100, 1500}, {1300, 1200},   {1500, 800},
                       {1700, 650}, {1900, 500}, {2200, 400},  {INT32_MAX, 50}};

static const int MOTIF_QUOTAS[MOTIF_COUNT] = {
    [MOTIF_FORK] = 400,          [MOTIF_PIN] = 200,
    [MOTIF_SKEWER] = 180,        [MOTIF_DISCOVERED_ATTACK] = 250,
    [MOTIF_HANGING_PIECE] = 300, [MOTIF_BACK_RANK_MATE] = 180,
    [MOTIF_DOUBLE_CHECK] = 100,  [MOTIF_SACRIFICE] = 250,
    [MOTIF_PROMOTION] = 120,     [MOTIF_UNDER_PROMOTION] = 10,
    [MOTIF_EN_PASSANT] = 20,     [MOTIF_SMOTHERED_MATE] = 30,
    [MOTIF_MATE_IN_1] = 200,     [MOTIF_MATE_IN_2] = 400,
    [MOTIF_MATE_IN_3] = 150,     [MOTIF_MATE_IN_4] = 30,
};

static const int ENDING_QUOTAS[ENDING_KIND_COUNT] = {
    [ENDING_OF_PAWNS] = 100, [ENDING_OF_KNIGHTS] = 100, [ENDING_OF_BISHOPS] = 100,
    [ENDING_OF_ROOKS] = 200, [ENDING_OF_QUEENS] = 100,  [ENDING_OF_QUEENS_AND_ROOKS] = 100,
};

enum { MOST_LOOSE_PIECES = 1400, MOST_MATES_IN_ONE = 1200, MOST_ENDGAMES = 2700 };

static int band_of(int rating) {
    int band = 0;
    while (rating >= BANDS[band].below) {
        band++;
    }
    return band;
}

static MotifSet motifs_of(const Course *line) {
    return motifs_of_puzzle(&line->positions[0], line->moves, line->length);
}

void stock_add(Stock *stock, const Course *line, int rating) {
    stock->total++;
    stock->bands[band_of(rating)]++;
    stock->endings[ending_of(&line->positions[1])] += line->length > 2;
    stock->endgames += position_phase(&line->positions[1]) == PHASE_ENDGAME;
    MotifSet motifs = motifs_of(line);
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        stock->motifs[motif] += motif_set_has(motifs, motif);
    }
}

static bool lacks_motif(const Stock *stock, MotifSet motifs) {
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (motif_set_has(motifs, motif) && stock->motifs[motif] < MOTIF_QUOTAS[motif]) {
            return true;
        }
    }
    return false;
}

void stock_report(const Stock *stock, FILE *file) {
    fprintf(file, "%d puzzles, %d in the endgame. By rating:", stock->total, stock->endgames);
    for (int band = 0; band < BAND_COUNT; band++) {
        fprintf(file, " %d/%d", stock->bands[band], BANDS[band].quota);
    }
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        fprintf(file, ", %s %d/%d", MOTIF_NAMES[motif], stock->motifs[motif], MOTIF_QUOTAS[motif]);
    }
    for (EndingKind kind = ENDING_OF_PAWNS; kind < ENDING_KIND_COUNT; kind++) {
        fprintf(file, ", %s %d/%d", ENDING_THEMES[kind], stock->endings[kind], ENDING_QUOTAS[kind]);
    }
    fputc('\n', file);
}

bool stock_lacks_ending(const Stock *stock, const Position *position) {
    EndingKind kind = ending_of(position);
    return stock->endings[kind] < ENDING_QUOTAS[kind];
}

EndingKind stock_scarcest_ending(const Stock *stock) {
    EndingKind scarcest = NO_ENDING_KIND;
    double least = 1;
    for (EndingKind kind = ENDING_OF_PAWNS; kind < ENDING_KIND_COUNT; kind++) {
        double filled = (double)stock->endings[kind] / ENDING_QUOTAS[kind];
        scarcest = filled < least ? kind : scarcest;
        least = filled < least ? filled : least;
    }
    return scarcest;
}

bool stock_lacks_kind(const Stock *stock, const Course *line) {
    return lacks_motif(stock, motifs_of(line)) ||
           (line->length > 2 && stock_lacks_ending(stock, &line->positions[1]));
}

bool stock_lacks_rating(const Stock *stock, int rating) {
    return stock->bands[band_of(rating)] < BANDS[band_of(rating)].quota;
}

bool stock_has_too_many_like(const Stock *stock, const Course *line) {
    if (stock->endgames >= MOST_ENDGAMES && position_phase(&line->positions[1]) == PHASE_ENDGAME) {
        return true;
    }
    if (line->length > 2) {
        return false;
    }
    if (is_checkmate(course_end(line))) {
        return stock->motifs[MOTIF_MATE_IN_1] >= MOST_MATES_IN_ONE;
    }
    return stock->motifs[MOTIF_HANGING_PIECE] >= MOST_LOOSE_PIECES ||
           !motif_set_has(motifs_of(line), MOTIF_HANGING_PIECE);
}
