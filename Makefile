# make        builds build/bin/flightsquare and the client
# make run    installs what is missing, builds, and serves the site
# make test   the same set-up, then every check and test
# make bench  the measured figures of docs/benchmarks.md; `make bench ONLY=ladder` runs one

MAKEFLAGS += --no-builtin-rules --no-print-directory
JOBS ?= $(shell nproc)
SUBMAKE = $(MAKE) -j$(JOBS)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run test bench clean FORCE

include $(wildcard mk/*.mk)

all:
	@scripts/install-packages site
	@$(SUBMAKE) server client

run: all
	@exec build/bin/flightsquare up

test:
	@scripts/install-packages site test
	@$(SUBMAKE) server sanitized client
	@$(SUBMAKE) --output-sync=target lint
	@$(SUBMAKE) --output-sync=target test-c test-client
	@$(MAKE) test-site

bench:
	@scripts/install-packages site test bench
	@$(SUBMAKE) server client bench-programs
	@set -e; for script in tests/bench/$(or $(ONLY),*).bench.js; do node $$script; done

clean:
	rm -rf build frontend/src/api/schema.d.ts
