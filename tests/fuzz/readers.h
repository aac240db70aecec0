/* One input put through the readers, which abort when what they wrote does not read back the same. `make
 * fuzz` drives this with libFuzzer, and tests/unit/fuzz_test.c with the seeds and findings/. Each
 * tells whether the input was accepted. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "lib/chess/duplicate.h"
#include "lib/chess/fen.h"
#include "lib/chess/line.h"
#include "lib/pgn/reader.h"
#include "lib/pgn/writer.h"
#include "lib/tournaments/dutch.h"
#include "lib/tournaments/entry_list.h"
#include "lib/tournaments/scoresheet.h"
#include "lib/tournaments/trf.h"

#define BUSY_FEN "r3k2r/pP1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/1PPBBPPP/R3K2R w KQkq c6 0 1"

static inline void require(bool truth) {
    if (!truth) {
        abort();
    }
}

static inline bool fuzz_pgn(Arena *arena, const char *text) {
    bool accepted = false;
    PgnReader *reader = pgn_open_text(arena, text);
    const PgnEntry *entry;
    Error error;
    while (pgn_next(reader, &entry, &error) == STATUS_OK && entry) {
        if (entry->refused) {
            continue;
        }
        Text *first = text_in(arena), *second = text_in(arena);
        PgnGame again;
        pgn_write(first, &entry->game);
        require(pgn_parse(arena, text_string(first), &again, &error) == STATUS_OK);
        require(again.ply_count == entry->game.ply_count && again.final.hash == entry->game.final.hash);
        pgn_write(second, &again);
        require(string_equal(text_string(first), text_string(second)));
        accepted = true;
    }
    return accepted;
}

static inline bool fuzz_fen(Arena *arena, const char *text) {
    bool accepted = false;
    const Variant *variants[] = {&STANDARD_VARIANT, &CHESS960_VARIANT, &LINE_VARIANT, &DUPLICATE_VARIANT};
    for (int i = 0; i < 4; i++) {
        VariantState state, again;
        Error error;
        if (variants[i]->parse_fen(text, &state, &error) != STATUS_OK) {
            continue;
        }
        MoveList list;
        char *fen = arena_alloc(arena, VARIANT_FEN_SIZE);
        variants[i]->legal_moves(&state, &list);
        if (list.count) {
            variants[i]->play(&state, list.moves[strlen(text) % (size_t)list.count]);
        }
        variants[i]->write_fen(&state, fen);
        require(variants[i]->parse_fen(fen, &again, &error) == STATUS_OK);
        require(variants[i]->hash(&again) == variants[i]->hash(&state));
        accepted = true;
    }
    return accepted;
}

static inline bool fuzz_move(const char *text,
                             Status (*parse)(const Position *, const char *, Move *, Error *),
                             const char *(*write)(const Position *, Move, char *)) {
    Position position;
    Move move, again;
    char written[SAN_SIZE];
    Error error;
    require(fen_parse(BUSY_FEN, false, &position, &error) == STATUS_OK);
    if (parse(&position, text, &move, &error) != STATUS_OK) {
        return false;
    }
    require(position_is_legal(&position, move));
    require(parse(&position, write(&position, move, written), &again, &error) == STATUS_OK && again == move);
    return true;
}

static inline bool same_entry(Entry one, Entry other) {
    return one.result == other.result && one.unrated == other.unrated &&
           (!entry_has_opponent(one) || (one.opponent == other.opponent && one.color == other.color));
}

static inline bool fuzz_trf(Arena *arena, const char *text) {
    Event event, again;
    Error error;
    if (trf_read(arena, text, &event, &error) != STATUS_OK) {
        return false;
    }
    Text *written = text_in(arena);
    trf_write(arena, written, &event, &SWISS_TIEBREAKS);
    require(trf_read(arena, text_string(written), &again, &error) == STATUS_OK);
    require(again.entrant_count == event.entrant_count && again.rounds_paired == event.rounds_paired);
    require(again.apart_count == event.apart_count && again.first_color == event.first_color);
    for (int index = 0; index < event.entrant_count; index++) {
        const Entrant *before = &event.entrants[index], *after = &again.entrants[index];
        require(after->rating == before->rating);
        for (int round = 0; round < event.rounds_paired; round++) {
            require(same_entry(before->entries[round], after->entries[round]));
        }
    }
    return true;
}

/* Far slower than reading alone, and so a target of its own. Nobody may be on two boards. */
static inline bool fuzz_pairing(Arena *arena, const char *text) {
    Event event;
    Pairings pairings;
    Error error;
    if (trf_read(arena, text, &event, &error) != STATUS_OK ||
        dutch_pair(arena, &event, &pairings, &error) != STATUS_OK) {
        return false;
    }
    int *boards = ARENA_NEW(arena, int, event.entrant_count);
    for (const Pairing *board = pairings.boards; board < pairings.boards + pairings.count; board++) {
        require(boards[board->white]++ == 0 && (board->black == NO_OPPONENT || boards[board->black]++ == 0));
    }
    return true;
}

static inline bool fuzz_entries(Arena *arena, const char *text) {
    Newcomer *newcomers;
    int count;
    Error error;
    if (entry_list_read(arena, text, &newcomers, &count, &error) != STATUS_OK) {
        return false;
    }
    for (const Newcomer *one = newcomers; one < newcomers + count; one++) {
        require((one->name || one->username) && one->rating >= 0 && one->rating <= MAX_ENTRY_RATING);
    }
    return true;
}

/* Each repair must carry the reading further. */
static inline bool fuzz_scoresheet(Arena *arena, const char *text) {
    Scoresheet sheet, repaired;
    Error error;
    if (scoresheet_read(arena, text, &sheet, &error) != STATUS_OK) {
        return false;
    }
    for (int i = 0; i < sheet.repair_count; i++) {
        require(scoresheet_read(arena, sheet.repairs[i].text, &repaired, &error) == STATUS_OK);
        require(repaired.ply_count > sheet.ply_count);
    }
    return !sheet.refused;
}

/* `reader` is one of FUZZ_READERS in mk/fuzz.mk. */
static inline bool fuzz_reader(const char *reader, const void *bytes, size_t length) {
    Arena arena = {0};
    char *text = arena_copy(&arena, bytes, length);
    bool accepted = string_equal(reader, "pgn")          ? fuzz_pgn(&arena, text)
                    : string_equal(reader, "fen")        ? fuzz_fen(&arena, text)
                    : string_equal(reader, "trf")        ? fuzz_trf(&arena, text)
                    : string_equal(reader, "pairing")    ? fuzz_pairing(&arena, text)
                    : string_equal(reader, "entries")    ? fuzz_entries(&arena, text)
                    : string_equal(reader, "scoresheet") ? fuzz_scoresheet(&arena, text)
                    : string_equal(reader, "san")        ? fuzz_move(text, san_parse, san_write)
                                                         : fuzz_move(text, uci_parse, uci_write);
    arena_reset(&arena);
    return accepted;
}
