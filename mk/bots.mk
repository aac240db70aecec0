# `make fit-bots` prints the figures of lib/bots/skill.c that come from people's games. Run it after `make model`.

.PHONY: fit-bots
fit-bots: build/tests/bench/calibration share
	@node tests/bench/fit-bots.js
