# Formatting and static checks, on tests as well as source. `make format` mends what it can.

C_FILES := $(sort $(shell find lib platform features cgi engine cli model tests -name '*.[ch]'))
SHELL_FILES := .ci/run $(shell grep -rlE '^#!.*(ba)?sh$$' scripts tests deploy)
PRETTIER_FILES := frontend tests scripts '*.js' --ignore-unknown --log-level warn --cache

.PHONY: lint lint-format lint-tidy lint-eslint lint-types lint-shell lint-openapi lint-layout format
lint: lint-eslint lint-types lint-format lint-shell lint-openapi lint-layout lint-tidy

lint-format: $(NODE_MODULES)
	@clang-format-19 --dry-run --Werror $(C_FILES)
	@$(NPX)/prettier --check $(PRETTIER_FILES) --cache-location build/prettier-cache

# One run for each folder, since starting clang-tidy costs a sixth as much as checking a file. A file is checked again
# when its object is rebuilt, that is, when it or a header of its changes.
TIDY_FOLDERS := $(sort $(dir $(filter %.c,$(C_FILES))))
lint-tidy: $(TIDY_FOLDERS:%=build/tidy/%ok)
$(foreach folder,$(TIDY_FOLDERS),$(eval \
	build/tidy/$(folder)ok: $(patsubst %.c,build/sanitized/obj/%.o,$(wildcard $(folder)*.c))))
TIDY_CHANGED = $(patsubst build/sanitized/obj/%.o,%.c,$(filter %.o,$(if $(filter .clang-tidy,$?),$^,$?)))
build/tidy/%/ok: .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $(TIDY_CHANGED) -- $(SOURCE_FLAGS) >$@.log 2>&1 || \
		{ grep -A2 -E " (error|warning): " $@.log; exit 1; }
	@mv $@.log $@

lint-eslint: $(API_TYPES)
	@$(NPX)/eslint --max-warnings 0 .

lint-types: $(API_TYPES)
	@$(NPX)/tsc -p frontend

lint-layout: $(SOURCES:%.c=build/sanitized/obj/%.o)
	@node scripts/check-layout.js $^

lint-shell:
	@shellcheck $(SHELL_FILES)

lint-openapi: $(NODE_MODULES)
	@node scripts/join-openapi.js | cmp -s - docs/openapi.yaml || \
		{ echo 'docs/openapi.yaml is behind features/*/api*.yaml; run `make openapi`.'; exit 1; }

format: $(NODE_MODULES)
	@clang-format-19 -i $(C_FILES)
	@$(NPX)/prettier --write $(PRETTIER_FILES) --cache-location build/prettier-cache
