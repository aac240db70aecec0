/* Pairing rounds, and what an organiser does to them. The tournament is held. */
#pragma once

#include "features/tournaments/tournament.h"

/* STATUS_ILLEGAL when there is no next round, or it must wait for a result. */
Status round_check_next(Store *store, const Tournament *tournament);
/* Pairs the next round, as `by_hand` says unless that is NULL, or begins an arena. Online games start. */
Status round_pair(Store *store, Tournament *tournament, const Pairings *by_hand);
/* Has the daemon pair the round after those that are paired now. */
Status round_queue(Store *store, const Tournament *tournament);
/* Only the latest. */
Status round_unpair(Store *store, Tournament *tournament, int round);
/* Two players change places. One of them may be unpaired; two opponents change colours. */
Status round_swap(Store *store, Tournament *tournament, int round, int one, int other);
/* An organiser's word stands, and NULL clears it. A player's stands once the opponent says the same. */
Status round_enter_result(Store *store, Tournament *tournament, Board *board, const BoardResult *result);
/* Makes the latest round the last, or ends an arena now. */
Status round_make_last(Store *store, Tournament *tournament);
Status round_withdraw_notices(Store *store, const Tournament *tournament);
