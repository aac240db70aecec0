#include "features/tournaments/round_robin.h"

#include "lib/tournaments/berger.h"
#include "lib/tournaments/catch_up.h"

/* By Berger's tables everyone has a board in the first round, if only the bye. */
static bool has_latecomer(const Tournament *tournament) {
    bool late = false;
    for (int index = 0; tournament->event.rounds_paired && index < tournament->event.entrant_count; index++) {
        late |= !tournament_board_of(tournament, 1, index);
    }
    return late;
}

Status round_robin_measure(Store *store, Tournament *tournament) {
    Event *event = &tournament->event;
    event->rounds = tournament->cycles * berger_rounds(event->entrant_count);
    if (event->rounds <= MAX_EVENT_ROUNDS && has_latecomer(tournament)) {
        event->rounds = event->rounds_paired + catch_up_rounds(store->arena, event, tournament->cycles);
    }
    return event->rounds <= MAX_EVENT_ROUNDS ? STATUS_OK
                                             : FAIL(store->error, STATUS_ILLEGAL, "too_many_rounds",
                                                    "An event has at most %d rounds.", MAX_EVENT_ROUNDS);
}

Pairings round_robin_pair(Arena *arena, const Tournament *tournament) {
    const Event *event = &tournament->event;
    return has_latecomer(tournament)
               ? catch_up_pair(arena, event, tournament->cycles)
               : berger_pair(arena, event->entrant_count, tournament->cycles, event->rounds_paired);
}
