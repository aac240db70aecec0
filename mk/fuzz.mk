# `make fuzz` runs libFuzzer on each reader. An input that fails lands in tests/fuzz/findings/, and so is a test.

FUZZ_SECONDS ?= 60
FUZZ_READERS ?= pgn fen san uci trf pairing entries scoresheet
FUZZ_SOURCES := tests/fuzz/target.c $(wildcard lib/base/*.c lib/chess/*.c lib/pgn/*.c lib/tournaments/*.c) \
	lib/puzzles/csv_record.c

# Clang does not define __SANITIZE_ADDRESS__, without which an overrun within an arena goes unseen.
build/fuzz/target: $(FUZZ_SOURCES) tests/fuzz/readers.h
	@mkdir -p $(@D)
	@clang $(SOURCE_FLAGS) -O1 -g -D__SANITIZE_ADDRESS__ -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		$(FUZZ_SOURCES) $(LINK_LIBRARIES) -o $@

.PHONY: fuzz
fuzz:
	@scripts/install-packages site fuzz
	@$(MAKE) build/fuzz/target
	@set -e; for reader in $(FUZZ_READERS); do \
		mkdir -p build/fuzz/$$reader tests/fuzz/findings; words=pgn; \
		if [ $$reader = pgn ]; then cp tests/cases/pgn-forms/*.pgn build/fuzz/pgn; \
		elif [ $$reader = trf -o $$reader = pairing ]; then words=trf; \
			cp tests/cases/swiss/*-7p-*.trf build/fuzz/$$reader; else \
			split -l1 --filter='tr -d "\n" >$$FILE' tests/fuzz/seeds.txt build/fuzz/$$reader/seed-; fi; \
		FUZZ_READER=$$reader build/fuzz/target build/fuzz/$$reader -max_total_time=$(FUZZ_SECONDS) -max_len=1500 \
			-dict=tests/fuzz/$$words.dict -timeout=5 -verbosity=0 -print_final_stats=1 -artifact_prefix=tests/fuzz/findings/$$reader-; done
