# The server, built twice: optimised in build/, and under ASan and UBSan in build/sanitized/ for the tests.

LIBRARIES := jansson libpq hiredis libsodium zlib libzstd libutf8proc libarchive uchardet libcurl icu-i18n
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat-security \
	-Wno-missing-field-initializers
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -pthread -I. -Ibuild/generated \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES)))
HARDENING := -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fPIE
SANITIZERS := -O1 -g1 -Werror -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
LINK_LIBRARIES = $(shell pkg-config --libs $(LIBRARIES)) -lfcgi -lzxcvbn -lm -pthread

SOURCES := $(sort $(shell find lib platform features cgi engine cli -name '*.c'))
LIBRARY_SOURCES := $(filter-out cli/main.c,$(SOURCES))
UNIT_TESTS := $(patsubst %.c,build/sanitized/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(filter-out %_test.c,$(wildcard tests/unit/*.c))
BENCH_PROGRAMS := $(patsubst %.c,build/%,$(wildcard tests/bench/*.c))

.PHONY: server sanitized test-c bench-programs
server: build/bin/flightsquare share
sanitized: build/sanitized/bin/flightsquare share
bench-programs: $(BENCH_PROGRAMS)

# Routes, job kinds and commands are listed by their file names, and hooks in the features' order, as EACH(name) lines.
FEATURES := $(foreach name,$(file <features/order),$(if $(wildcard features/$(name)),$(name)))
LISTS := $(patsubst %,build/generated/%.inc,routes jobs hooks commands)
build/generated/routes.inc: NAMES := $(sort $(patsubst %_routes.c,%,$(notdir $(filter %_routes.c,$(SOURCES)))))
build/generated/jobs.inc: NAMES := $(sort $(patsubst %_job.c,%,$(notdir $(filter %_job.c,$(SOURCES)))))
build/generated/hooks.inc: NAMES := $(foreach name,$(FEATURES),$(if $(wildcard features/$(name)/hooks.c),$(name)))
build/generated/commands.inc: NAMES := $(sort $(basename $(notdir $(wildcard cli/commands/*.c))))
$(LISTS): FORCE
	@mkdir -p $(@D)
	@for name in $(NAMES); do echo "EACH($$name)"; done >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

build/obj/%.o: %.c | $(LISTS)
	@mkdir -p $(@D)
	@echo "cc $<" >&2
	@$(CC) $(SOURCE_FLAGS) $(WARNINGS) $(HARDENING) $(CFLAGS) -MMD -MP -c $< -o $@

# Outside lib/, which has the hot loops, ASan's checks are calls: the same checks, and a fifth less to compile.
CHECKS_BY_CALL = $(if $(filter lib/%,$<),,--param asan-instrumentation-with-call-threshold=0)
build/sanitized/obj/%.o: %.c | $(LISTS)
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) $(WARNINGS) $(SANITIZERS) $(CHECKS_BY_CALL) -MMD -MP -c $< -o $@

build/libflightsquare.a: $(LIBRARY_SOURCES:%.c=build/obj/%.o)
build/sanitized/libflightsquare.a: $(LIBRARY_SOURCES:%.c=build/sanitized/obj/%.o)
build/libflightsquare.a build/sanitized/libflightsquare.a:
	@rm -f $@
	@$(AR) qcs $@ $^

build/bin/flightsquare: build/obj/cli/main.o build/libflightsquare.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -pie -Wl,-z,relro,-z,now $^ $(LINK_LIBRARIES) -o $@

build/sanitized/bin/flightsquare: build/sanitized/obj/cli/main.o build/sanitized/obj/tests/support/quick_hashes.o \
		build/sanitized/libflightsquare.a
	@mkdir -p $(@D)
	@ln -sfn ../share build/sanitized/share
	@$(CC) $(SANITIZERS) -Wl,--wrap=crypto_pwhash_str_alg $^ $(LINK_LIBRARIES) -o $@

build/sanitized/tests/unit/%: build/sanitized/obj/tests/unit/%.o $(UNIT_SUPPORT:%.c=build/sanitized/obj/%.o) \
		build/sanitized/libflightsquare.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZERS) $^ $(LINK_LIBRARIES) -lcmocka -o $@

build/tests/bench/%: build/obj/tests/bench/%.o build/libflightsquare.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(LINK_LIBRARIES) -o $@

# `make run-rules_test` runs one file of C tests.
test-c: $(patsubst build/sanitized/tests/unit/%,run-%,$(UNIT_TESTS))
run-%_test: build/sanitized/tests/unit/%_test
	@$<

# What the program reads at run time, laid out beside it as an installation would. data/human is built in.
.PHONY: share
share:
	@mkdir -p build/share/flightsquare
	@for folder in $(wildcard sql deploy data); do \
		rm -rf build/share/flightsquare/$$folder; \
		tar -c --exclude=data/human $$folder | tar -x --no-same-owner -C build/share/flightsquare; done

-include $(shell find build/obj build/sanitized/obj -name '*.d' 2>/dev/null)
