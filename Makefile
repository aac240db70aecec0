# make            builds build/bin/flightsquare and the client
# make run        installs what is missing, builds, and serves the site
# make test       the same set-up, then the checks and tests
# make test-full  those, and then the slow tests, which `make test-slow` runs alone
# make bench      the measured figures of docs/benchmarks.md; `make bench ONLY=ladder` runs one

MAKEFLAGS += --no-builtin-rules --no-print-directory
JOBS ?= $(shell nproc)
SUBMAKE = $(MAKE) -j$(JOBS)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run test beside-tests test-full test-slow bench clean FORCE

include $(wildcard mk/*.mk)

all:
	@scripts/install-packages site
	@$(SUBMAKE) server client

run: all
	@exec build/bin/flightsquare up

test:
	@scripts/install-packages site test
	@$(SUBMAKE) --output-sync=target client sanitized
	@$(SUBMAKE) test-js beside-tests

# These use the time that the site's tests spend waiting. At a higher priority they would starve the bulk engines,
# for which those tests often wait.
beside-tests:
	@nice -n 19 $(MAKE) --output-sync=target lint test-c

test-full: test
	@$(MAKE) test-slow

test-slow:
	@scripts/install-packages site test
	@$(SUBMAKE) client server sanitized
	@FLIGHTSQUARE_TEST_FULL=1 $(NPX)/vitest run --tags-filter slow

bench:
	@scripts/install-packages site test bench
	@$(SUBMAKE) server client bench-programs
	@set -e; for script in tests/bench/$(or $(ONLY),*).bench.js; do node $$script; done

clean:
	rm -rf build frontend/src/api/schema.d.ts
