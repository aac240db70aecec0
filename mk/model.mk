# `make model` fits the model of human play again, and what rests on it; docs/human-model.md explains it.

HUMANS = $(or $(FLIGHTSQUARE_TEST_DATA),../shared/data)/humans
FIT := build/fit
PYTHON ?= $(FIT)/python/bin/python
JUDGED_POSITIONS ?= 30000
# Without these, glibc hands each large tensor back to the system, and the next one is paged in afresh.
FITTING = MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=1000000000 $(PYTHON) -B

.PHONY: model model-instinct model-judgement
model:
	@scripts/install-packages site test
	@$(MAKE) model-instinct
	@$(MAKE) model-judgement
	@$(MAKE) puzzle-ratings played-rating fit-bots

model-instinct model-judgement: SHELL := bash -o pipefail
model-instinct: build/model/human_samples | $(PYTHON)
	@mkdir -p $(FIT)
	$< choosing 10 $(HUMANS)/train.pgn.zst | zstd -1 >$(FIT)/choosing.zst
	$< instinct 0 $(HUMANS)/train.pgn.zst $(HUMANS)/train-anonymous.pgn.zst | zstd -1 >$(FIT)/instinct.zst
	$(FITTING) model/human_instinct.py $(FIT)/instinct.zst $(FIT)/choosing.zst data/human/instinct.bin
	rm $(FIT)/instinct.zst

model-judgement: build/model/human_calculations | $(PYTHON)
	@mkdir -p $(FIT)
	$< choosing 8000 $(HUMANS)/train.pgn.zst >$(FIT)/choosing.rows
	$< judgement $(JUDGED_POSITIONS) $(HUMANS)/train.pgn.zst >$(FIT)/judgement.rows
	$(FITTING) model/human_judgement.py $(FIT)/judgement.rows $(FIT)/choosing.rows data/human/judgement.bin

$(FIT)/python/bin/python:
	@command -v micromamba >/dev/null || \
		{ echo 'Fitting needs micromamba, or PYTHON=PATH of a Python with NumPy and PyTorch 2.9 or later.' >&2; exit 1; }
	micromamba create -y -q -p $(abspath $(FIT)/python) -c conda-forge 'pytorch-cpu>=2.9' numpy

build/model/%: build/obj/model/%.o build/libflightsquare.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(filter %.o,$^) build/libflightsquare.a $(LINK_LIBRARIES) -o $@
build/model/human_calculations: build/obj/model/human_games.o

# The features of nine million positions are worth compiling as one, for this processor.
build/model/human_samples: model/human_samples.c model/human_games.c $(wildcard lib/base/*.c lib/chess/*.c lib/pgn/*.c) \
		$(filter-out $(addprefix lib/human/,instinct.c judgement.c weights.c),$(wildcard lib/human/*.[ch]))
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) -O3 -march=native -flto=auto $(filter %.c,$^) $(LINK_LIBRARIES) -o $@

build/obj/lib/human/weights.o build/sanitized/obj/lib/human/weights.o: $(wildcard data/human/*.bin)

.PHONY: lint-python
lint: lint-python
lint-python: $(NODE_MODULES)
	@node scripts/ruff.js model/*.py
	@mypy --strict --allow-subclassing-any --ignore-missing-imports --no-warn-unused-ignores --cache-dir build/mypy model
