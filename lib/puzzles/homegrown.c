#include "lib/puzzles/homegrown.h"

#include <inttypes.h>
#include <string.h>

#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "lib/puzzles/difficulty.h"
#include "lib/puzzles/endings.h"
#include "lib/puzzles/exercise.h"
#include "lib/review/motifs.h"
#include "lib/review/review.h"

enum { ESTIMATE_DEVIATION = 300, UNUSED_HASH_BITS = 24 };

static const char *themes_of(Arena *arena, const Course *line) {
    Text *themes = text_in(arena);
    text_printf(themes, "homegrown %s", PHASE_NAMES[position_phase(&line->positions[1])]);
    EndingKind ending = ending_of(&line->positions[1]);
    if (ending != NO_ENDING_KIND) {
        text_printf(themes, " %s", ENDING_THEMES[ending]);
    }
    MotifSet motifs = motifs_of_puzzle(&line->positions[0], line->moves, line->length);
    for (int motif = 0; motif < MOTIF_COUNT; motif++) {
        if (motif_set_has(motifs, (Motif)motif)) {
            text_printf(themes, " %s", MOTIF_NAMES[motif]);
        }
    }
    return text_string(themes);
}

PuzzleRow homegrown_row(Arena *arena, const Course *line) {
    PuzzleRow row = {
        .id = arena_printf(arena, "fs%010" PRIx64, line->positions[1].hash >> UNUSED_HASH_BITS),
        .position = line->positions[0],
        .move_count = line->length,
        .rating = difficulty_estimate(line),
        .rating_deviation = ESTIMATE_DEVIATION,
        .themes = themes_of(arena, line),
        .game_url = "",
        .opening_tags = "",
    };
    memcpy(row.moves, line->moves, sizeof(Move) * (size_t)line->length);
    return row;
}

const char HOMEGROWN_CSV_HEADER[] =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

const char *homegrown_csv(Arena *arena, const PuzzleRow *row) {
    char fen[FEN_SIZE];
    return arena_printf(arena, "%s,%s,%s,%d,%d,0,0,%s,,", row->id, fen_write(&row->position, fen),
                        line_text(arena, &row->position, row->moves, row->move_count), row->rating,
                        row->rating_deviation, row->themes);
}
