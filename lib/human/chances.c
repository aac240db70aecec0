#include "lib/human/chances.h"

#include <stdlib.h>

static int likelier_first(const void *one, const void *other) {
    const MoveChance *a = one, *b = other;
    return a->chance != b->chance ? (a->chance < b->chance ? 1 : -1) : a->move - b->move;
}

void chances_sort(MoveChances *chances) {
    qsort(chances->moves, (size_t)chances->count, sizeof *chances->moves, likelier_first);
}

float chance_of(const MoveChances *chances, Move move) {
    for (int i = 0; i < chances->count; i++) {
        if (chances->moves[i].move == move) {
            return chances->moves[i].chance;
        }
    }
    return 0;
}
