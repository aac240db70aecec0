#include "lib/learn/retrograde.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/arena.h"

enum { MIRROR = 7, UPSIDE_DOWN = 56 };
/* What an entry waits for. */
enum { NEW_LOSSES = 1, NEW_WINS = 2, RECHECK = 4 };

/* By symmetry, White's king keeps to files a-d, and where there are no pawns to ranks 1-4 too. */
typedef struct Table {
    Men men;
    bool has_pawns;
    size_t size;
    Bitboard *wins[2];  /* by the side to move */
    uint8_t *distances; /* 64 for each entry, once they are asked for */
} Table;

typedef struct {
    Tables *tables;
    Table *table;
    Bitboard *undecided; /* Black is to move, and must stay in this table or lose */
    uint8_t *flags;
    int distance;
} Solver;

typedef struct {
    size_t index;
    int flip; /* what was done to each square */
} Entry;

static void *zeroed(size_t bytes) {
    return memset(must_realloc(NULL, bytes), 0, bytes);
}

static inline Bitboard flipped(Bitboard set, int flip) {
    if (flip & MIRROR) {
        set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
        set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
        set = (set >> 4 & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4;
    }
    return flip & UPSIDE_DOWN ? __builtin_bswap64(set) : set;
}

static inline Entry entry_of(const Table *table, const Men *men) {
    Square king = men->squares[0];
    int flip =
        (square_file(king) > 3 ? MIRROR : 0) | (!table->has_pawns && square_rank(king) > 3 ? UPSIDE_DOWN : 0);
    size_t index = (size_t)square_rank(king ^ flip) * 4 + (size_t)square_file(king ^ flip);
    for (int man = 1; man < men->count; man++) {
        index = index << 6 | (size_t)(men->squares[man] ^ flip);
    }
    return (Entry){index, flip};
}

/* The entry with one man elsewhere. */
static inline Entry entry_after(const Table *table, size_t index, const Men *men, int man, Square to) {
    if (man > 0) {
        return (Entry){index ^ (size_t)(men->squares[man] ^ to) << 6 * (men->count - 1 - man)};
    }
    Men moved = *men;
    moved.squares[0] = to;
    return entry_of(table, &moved);
}

static inline Men men_at(const Table *table, size_t index) {
    Men men = table->men;
    for (int man = men.count - 1; man > 0; man--, index >>= 6) {
        men.squares[man] = (Square)(index & 63);
    }
    men.squares[0] = square_make((int)(index & 3), (int)(index >> 2));
    return men;
}

static inline Bitboard squares_of(const Men *men, Color color) {
    Bitboard set = 0;
    for (int man = 0; man < men->count; man++) {
        set |= piece_color(men->pieces[man]) == color ? square_bit(men->squares[man]) : 0;
    }
    return set;
}

static inline Bitboard occupied_by(const Men *men) {
    return squares_of(men, WHITE) | squares_of(men, BLACK);
}

static inline Bitboard pawns_of(const Men *men, Color color) {
    Bitboard set = 0;
    for (int man = 1; man < men->count; man++) {
        set |= men->pieces[man] == piece_make(color, PAWN) ? square_bit(men->squares[man]) : 0;
    }
    return set;
}

static inline Bitboard last_ranks(void) {
    return rank_squares(0) | rank_squares(7);
}

static bool is_possible(const Men *men) {
    return bitboard_count(occupied_by(men)) == men->count &&
           !((pawns_of(men, WHITE) | pawns_of(men, BLACK)) & last_ranks());
}

static Bitboard white_attacks(const Men *men) {
    Bitboard occupied = occupied_by(men), attacked = 0;
    for (int man = 0; man < men->count; man++) {
        if (piece_color(men->pieces[man]) == WHITE) {
            attacked |= piece_attacks(men->pieces[man], men->squares[man], occupied);
        }
    }
    return attacked;
}

/* The squares from which a king steps onto one of these. */
static inline Bitboard around(Bitboard set) {
    Bitboard sideways = (set << 1 & ~file_squares(0)) | (set >> 1 & ~file_squares(7));
    return sideways | (set | sideways) << 8 | (set | sideways) >> 8;
}

/* The squares on which Black's king would not be in a move's way. */
static inline Bitboard clear_of(Square from, Square to) {
    return ~(squares_between(from, to) | square_bit(from) | square_bit(to));
}

/* Where a man goes without taking, or with `back`, where it came from. */
static inline Bitboard steps(Piece piece, Square at, Bitboard occupied, bool back) {
    if (piece_role(piece) != PAWN) {
        return piece_attacks(piece, at, occupied) & ~occupied;
    }
    bool white = piece_color(piece) == WHITE;
    int step = white != back ? 8 : -8, rank = square_rank(white ? at : at ^ UPSIDE_DOWN);
    Bitboard one = back && rank == 1 ? 0 : square_bit(at + step) & ~occupied;
    return one && rank == (back ? 3 : 1) ? one | (square_bit(at + 2 * step) & ~occupied) : one;
}

static Men without(Men men, Square square) {
    int kept = 0;
    for (int man = 0; man < men.count; man++) {
        if (men.squares[man] != square) {
            men.pieces[kept] = men.pieces[man];
            men.squares[kept++] = men.squares[man];
        }
    }
    men.count = kept;
    return men;
}

static Men after_move(const Men *men, int man, Square to, Piece becomes) {
    if (man == 0) {
        Men after = without(*men, to);
        after.squares[0] = to;
        return after;
    }
    Men after = without(without(*men, to), men->squares[man]);
    after.squares[after.count] = to;
    after.pieces[after.count++] = becomes;
    return after;
}

/* The enemy pawn that could take this man in passing, had it made that move; or none. */
static inline Bitboard passers_by(const Men *men, int man, Square from, Square to) {
    Color color = piece_color(men->pieces[man]);
    return piece_role(men->pieces[man]) == PAWN && abs(to - from) == 16
               ? pawn_attacks(color, (from + to) / 2) & pawns_of(men, color_other(color))
               : 0;
}

/* Over the captures and promotions of one side's men: where one wins for White, or saves Black. */
static Bitboard conversions(Tables *tables, const Men *men, Color color) {
    Bitboard occupied = occupied_by(men), found = 0;
    Bitboard prey = squares_of(men, color_other(color)) & ~square_bit(men->squares[0]);
    for (int man = 0; man < men->count; man++) {
        Piece piece = men->pieces[man];
        Square from = men->squares[man];
        if (piece_color(piece) != color) {
            continue;
        }
        Bitboard promotions = piece_role(piece) == PAWN ? last_ranks() : 0;
        Bitboard targets = (piece_attacks(piece, from, occupied) & prey) |
                           (promotions ? steps(piece, from, occupied, false) & promotions : 0);
        while (targets) {
            Square to = bitboard_pop(&targets);
            bool promotes = bitboard_has(promotions, to);
            for (Role role = KNIGHT; role <= (promotes ? QUEEN : KNIGHT); role++) {
                Men after = after_move(men, man, to, promotes ? piece_make(color, role) : piece);
                Bitboard wins = retrograde_wins(tables, after, color_other(color));
                found |= (color == WHITE ? wins : ~wins) & clear_of(from, to);
            }
        }
    }
    return found;
}

/* Where Black may be to move: the kings are apart, and White's is not in check. */
static Bitboard legal_for_black(const Men *men) {
    Square king = men->squares[0];
    Bitboard occupied = occupied_by(men), legal = ~occupied & ~king_attacks(king);
    for (int man = 1; man < men->count; man++) {
        if (piece_color(men->pieces[man]) == BLACK &&
            bitboard_has(piece_attacks(men->pieces[man], men->squares[man], occupied), king)) {
            legal &= squares_between(men->squares[man], king);
        }
    }
    return legal;
}

static Bitboard stalemates(const Men *men, Bitboard among) {
    Bitboard attacked = white_attacks(men), own = squares_of(men, BLACK), occupied = occupied_by(men);
    Bitboard stuck = among & ~attacked & ~around(~attacked & ~own);
    for (int man = 1; stuck && man < men->count; man++) {
        Piece piece = men->pieces[man];
        Square from = men->squares[man];
        Bitboard captures = piece_attacks(piece, from, occupied) & occupied & ~own;
        Bitboard targets = piece_color(piece) == BLACK ? steps(piece, from, occupied, false) | captures : 0;
        for (targets &= ~square_bit(men->squares[0]); stuck && targets;) {
            Square to = bitboard_pop(&targets);
            Men after = after_move(men, man, to, piece);
            stuck &= ~(clear_of(from, to) & ~white_attacks(&after));
        }
    }
    return stuck;
}

/* Without `sacrifices`, Black's king saves itself by taking anything. */
static Bitboard undecided_at(Tables *tables, const Men *men, bool sacrifices) {
    Bitboard open = legal_for_black(men);
    open &= ~stalemates(men, open) & ~conversions(tables, men, BLACK);
    Bitboard loose = squares_of(men, WHITE) & ~white_attacks(men) & ~square_bit(men->squares[0]);
    while (loose) {
        Square square = bitboard_pop(&loose);
        if (!sacrifices || !bitboard_has(retrograde_wins(tables, without(*men, square), WHITE), square)) {
            open &= ~king_attacks(square);
        }
    }
    return open;
}

/* Finds where every move of Black's now leads to a win for White. */
static void recheck(Solver *solver, size_t index) {
    Table *table = solver->table;
    Bitboard lost = solver->undecided[index] & ~around(~table->wins[WHITE][index]);
    if (!lost) {
        return;
    }
    Men men = men_at(table, index);
    Bitboard occupied = occupied_by(&men);
    for (int man = 1; lost && man < men.count; man++) {
        Piece piece = men.pieces[man];
        Square from = men.squares[man];
        Bitboard set = piece_color(piece) == BLACK ? steps(piece, from, occupied, false) : 0;
        for (set &= piece_role(piece) == PAWN ? ~last_ranks() : ALL_SQUARES; lost && set;) {
            Square to = bitboard_pop(&set);
            Bitboard wins = table->wins[WHITE][entry_after(table, index, &men, man, to).index];
            if (passers_by(&men, man, from, to)) {
                Men taken = without(men, from);
                taken.squares[1] = (from + to) / 2;
                wins |= retrograde_wins(solver->tables, taken, BLACK);
            }
            lost &= wins | ~clear_of(from, to);
        }
    }
    solver->undecided[index] &= ~lost;
    table->wins[BLACK][index] |= lost;
    solver->flags[index] |= lost ? NEW_LOSSES : 0;
    while (table->distances && lost) {
        table->distances[index << 6 | (size_t)bitboard_pop(&lost)] = (uint8_t)solver->distance;
    }
}

/* Takes back each quiet move of one side. White's makes wins, and Black's has its entry looked at again. */
static void retract(Solver *solver, size_t index, Color color) {
    Table *table = solver->table;
    Men men = men_at(table, index);
    Bitboard occupied = occupied_by(&men);
    for (int man = 0; man < men.count; man++) {
        Piece piece = men.pieces[man];
        Square to = men.squares[man];
        for (Bitboard set = piece_color(piece) == color ? steps(piece, to, occupied, true) : 0; set;) {
            Square from = bitboard_pop(&set);
            Entry before = entry_after(table, index, &men, man, from);
            if (color == BLACK) {
                solver->flags[before.index] |= RECHECK;
            } else if (!passers_by(&men, man, from, to)) { /* which would leave White a bare king */
                Bitboard wins = flipped(table->wins[BLACK][index] & clear_of(from, to), before.flip);
                if (wins & ~table->wins[WHITE][before.index]) {
                    table->wins[WHITE][before.index] |= wins;
                    solver->flags[before.index] |= NEW_WINS | RECHECK;
                }
            }
        }
    }
}

/* Does what `flag` asks in each entry that has it. False when none has. */
static bool sweep(Solver *solver, int flag) {
    bool found = false;
    for (size_t index = 0; index < solver->table->size; index++) {
        if (solver->flags[index] & flag) {
            solver->flags[index] &= ~flag;
            found = true;
            if (flag == RECHECK) {
                recheck(solver, index);
            } else {
                retract(solver, index, flag == NEW_LOSSES ? WHITE : BLACK);
            }
        }
    }
    return found;
}

static void open_entries(Solver *solver, bool sacrifices) {
    Table *table = solver->table;
    for (size_t index = 0; index < table->size; index++) {
        Men men = men_at(table, index);
        if (is_possible(&men)) {
            solver->undecided[index] =
                undecided_at(solver->tables, &men, sacrifices) & ~table->wins[BLACK][index];
            solver->flags[index] |= RECHECK;
        }
    }
}

static void settle(Solver *solver) {
    sweep(solver, RECHECK);
    while (sweep(solver, NEW_LOSSES)) {
        solver->distance++;
        sweep(solver, NEW_WINS);
        sweep(solver, RECHECK);
    }
}

static void solve(Tables *tables, Table *table) {
    Solver solver = {tables, table, zeroed(table->size * sizeof(Bitboard)), zeroed(table->size)};
    for (size_t index = 0; index < table->size; index++) {
        Men men = men_at(table, index);
        table->wins[WHITE][index] = white_attacks(&men) | occupied_by(&men);
        table->wins[BLACK][index] = 0;
    }
    open_entries(&solver, !table->distances);
    sweep(&solver, RECHECK); /* the mates */
    sweep(&solver, NEW_LOSSES);
    for (size_t index = 0; index < table->size; index++) {
        Men men = men_at(table, index);
        if (is_possible(&men)) {
            table->wins[WHITE][index] |= conversions(tables, &men, WHITE);
            solver.flags[index] = RECHECK;
        }
    }
    solver.distance = 1;
    settle(&solver);
    if (table->distances) {
        open_entries(&solver, true);
        settle(&solver);
    }
    free(solver.undecided);
    free(solver.flags);
}

/* Also puts the men in the table's order. */
static Table *table_for(Tables *tables, Men *men, bool with_distances) {
    int key = 0;
    for (int man = 1; man < men->count; man++) {
        for (int other = man + 1; other < men->count; other++) {
            if (men->pieces[other] < men->pieces[man]) {
                Men was = *men;
                men->pieces[man] = was.pieces[other], men->squares[man] = was.squares[other];
                men->pieces[other] = was.pieces[man], men->squares[other] = was.squares[man];
            }
        }
        key = key << 4 | men->pieces[man];
    }
    Table *table = tables->by_material[key];
    if (table && (table->distances || !with_distances)) {
        return table;
    }
    if (!table) {
        table = tables->by_material[key] = zeroed(sizeof *table);
        table->men = *men;
        table->has_pawns = pawns_of(men, WHITE) | pawns_of(men, BLACK);
        table->size = (size_t)(table->has_pawns ? 32 : 16) << 6 * (men->count - 1);
        table->wins[WHITE] = zeroed(2 * table->size * sizeof(Bitboard));
        table->wins[BLACK] = table->wins[WHITE] + table->size;
        tables->bytes += 2 * table->size * sizeof(Bitboard);
    }
    if (with_distances) {
        table->distances = zeroed(table->size << 6);
        tables->bytes += table->size << 6;
    }
    solve(tables, table);
    return table;
}

Bitboard retrograde_wins(Tables *tables, Men men, Color turn) {
    const Table *table = table_for(tables, &men, false);
    Entry entry = entry_of(table, &men);
    return flipped(table->wins[turn][entry.index], entry.flip);
}

int retrograde_distance(Tables *tables, Men men, Square black_king) {
    const Table *table = table_for(tables, &men, true);
    Entry entry = entry_of(table, &men);
    return table->distances[entry.index << 6 | (size_t)(black_king ^ entry.flip)];
}

void retrograde_clear(Tables *tables) {
    for (int key = 0; key < MATERIAL_KEYS; key++) {
        Table *table = tables->by_material[key];
        if (table) {
            free(table->wins[WHITE]);
            free(table->distances);
            free(table);
        }
    }
    memset(tables, 0, sizeof *tables);
}
