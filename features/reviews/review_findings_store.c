#include "features/reviews/review_findings_store.h"

#include "lib/review/finding.h"

/* A finding is these numbers and then its line; one of SCOPE_PEERS goes on with its shares and worths.
 * Findings are joined by joining their arrays. */
enum { AT_PLY, AT_SCOPE, AT_BUDGET, AT_NODES, AT_CENTIPAWNS, AT_MATE, AT_UNREST, AT_LENGTH, AT_LINE };
enum { MOST_NUMBERS = AT_LINE + MAX_FINDING_PLIES + 2 * MAX_PEER_MOVES };
/* About 60 MB. The oldest go first, and a common position is soon searched again. */
enum { MAX_OPENING_FINDINGS = 250000 };

SqlValue sql_findings(Arena *arena, const Finding *findings, int count) {
    int64_t *numbers = ARENA_NEW(arena, int64_t, count *MOST_NUMBERS + 1), *at = numbers;
    for (const Finding *finding = findings; finding < findings + count; finding++) {
        at[AT_PLY] = finding->probe.ply;
        at[AT_SCOPE] = finding->probe.scope;
        at[AT_BUDGET] = finding->probe.nodes;
        at[AT_NODES] = finding->nodes;
        at[AT_CENTIPAWNS] = finding->centipawns;
        at[AT_MATE] = finding->mate;
        at[AT_UNREST] = finding->unrest;
        at[AT_LENGTH] = finding->length;
        for (int i = 0; i < finding->length; i++) {
            at[AT_LINE + i] = finding->line[i];
        }
        at += AT_LINE + finding->length;
        for (int i = 0; finding->probe.scope == SCOPE_PEERS && i < finding->length; i++) {
            *at++ = finding->shares[i];
            *at++ = finding->worths[i];
        }
    }
    return sql_ints(arena, numbers, (int)(at - numbers));
}

Findings row_findings(const Rows *rows, int row, const char *column) {
    int count;
    const int64_t *numbers = row_ints(rows, row, column, &count);
    Findings findings = {0};
    for (int next = 0; next + AT_LINE < count;) {
        const int64_t *at = numbers + next;
        Finding finding = {.probe = {(int)at[AT_PLY], (Scope)at[AT_SCOPE], (int)at[AT_BUDGET]},
                           .nodes = (int)at[AT_NODES],
                           .centipawns = (Centipawns)at[AT_CENTIPAWNS],
                           .mate = (int)at[AT_MATE],
                           .unrest = (int)at[AT_UNREST],
                           .length = (int)at[AT_LENGTH]};
        for (int i = 0; i < finding.length; i++) {
            finding.line[i] = (Move)at[AT_LINE + i];
        }
        next += AT_LINE + finding.length;
        for (int i = 0; finding.probe.scope == SCOPE_PEERS && i < finding.length; i++) {
            finding.shares[i] = (int)numbers[next++];
            finding.worths[i] = (Centipawns)numbers[next++];
        }
        findings_add(rows->arena, &findings, &finding);
    }
    return findings;
}

/* Without its top bit, to fit a bigint. */
static int64_t stored_key(const ReviewGame *game, Probe probe) {
    return (int64_t)(probe_key(game, probe) >> 1);
}

Status opening_findings_get(Store *store, const char *engine, const ReviewGame *game, const Chunk *chunk,
                            Finding *findings) {
    for (int i = 0; i < chunk->count; i++) {
        Probe probe = chunk->probes[i];
        if (!probe_is_shared(probe)) {
            continue;
        }
        Rows rows;
        TRY(SQL(store, &rows, "SELECT finding FROM opening_findings WHERE engine = $1 AND search = $2",
                sql_text(engine), sql_int(stored_key(game, probe))));
        Findings stored = rows.count > 0 ? row_findings(&rows, 0, "finding") : (Findings){0};
        if (stored.items) {
            findings[i] = stored.items[0];
            findings[i].probe = probe;
            findings[i].nodes = 0;
        }
    }
    return STATUS_OK;
}

Status opening_findings_put(Store *store, const char *engine, const ReviewGame *game, const Finding *findings,
                            int count) {
    for (const Finding *finding = findings; finding < findings + count; finding++) {
        if (probe_is_shared(finding->probe) && finding->nodes > 0) {
            TRY(SQL(store, NULL,
                    "INSERT INTO opening_findings (engine, search, finding) VALUES ($1, $2, $3) "
                    "ON CONFLICT DO NOTHING",
                    sql_text(engine), sql_int(stored_key(game, finding->probe)),
                    sql_findings(store->arena, finding, 1)));
        }
    }
    return STATUS_OK;
}

Status opening_findings_prune(Store *store) {
    return SQL(store, NULL,
               "DELETE FROM opening_findings WHERE found_at <"
               " (SELECT found_at FROM opening_findings ORDER BY found_at DESC OFFSET $1 LIMIT 1)",
               sql_int(MAX_OPENING_FINDINGS));
}
