# The diagnosis's fitted figures; docs/diagnosis.md explains them.

PEER_GAMES = $(or $(FLIGHTSQUARE_TEST_DATA),../shared/data)/humans/train.pgn.zst
PEER_REVIEWS ?= 220
DIAGNOSIS_PROGRAMS := build/model/diagnosis_peers build/model/diagnosis_alarms build/model/played_rating
$(DIAGNOSIS_PROGRAMS): build/obj/model/own_games.o
bench-programs: $(DIAGNOSIS_PROGRAMS)

.PHONY: diagnosis-peers played-rating
diagnosis-peers: build/model/diagnosis_peers build/model/peers-$(PEER_REVIEWS).ndjson
	$< board $(PEER_GAMES) >build/model/peers_board.inc
	$< reviewed build/model/peers-$(PEER_REVIEWS).pgn $(word 2,$^) >build/model/peers_reviewed.inc
	mv build/model/peers_board.inc build/model/peers_reviewed.inc lib/diagnosis/

# The reviews are kept between runs. Delete them after a change to labels or reasons.
build/model/peers-%.ndjson: | build/model/diagnosis_peers server
	build/model/diagnosis_peers sample $(PEER_GAMES) $* >build/model/peers-$*.pgn
	build/bin/flightsquare review build/model/peers-$*.pgn --effort quick --json >$@

played-rating: build/model/played_rating
	$< fit $(PEER_GAMES) >build/model/played_rating.inc
	mv build/model/played_rating.inc lib/diagnosis/
