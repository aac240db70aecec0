# `make puzzle-ratings` fits puzzles' ratings to the model of human play, and rates data/puzzles.csv afresh.
# `make puzzles` adds to that file from GAMES games between the bots. docs/puzzles.md explains both.

.PHONY: puzzles puzzle-ratings
GAMES ?= 2000
SEED ?= 1

build/model/puzzle_stock: $(patsubst %,build/obj/model/puzzle_%.o,assay forcing games quotas steering)

puzzles: build/model/puzzle_stock
	@$< data/puzzles.csv $(SEED) $(GAMES) >build/model/puzzles.csv
	@(head -n 1 build/model/puzzles.csv; tail -n +2 build/model/puzzles.csv | LC_ALL=C sort) >data/puzzles.csv

puzzle-ratings: build/model/puzzle_traits | $(PYTHON)
	@$< $(or $(FLIGHTSQUARE_TEST_DATA),../shared/data)/puzzles.csv >build/model/puzzle_traits.txt
	@$(FITTING) model/puzzle_ratings.py build/model/puzzle_traits.txt lib/puzzles/difficulty_weights.inc
	@$(MAKE) puzzles GAMES=0
