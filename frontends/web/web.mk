# The browser board. README.md in this folder describes each target.
.PHONY: web web-with-tools test-web lint-web bench-web

WEB = frontends/web
WASM_CC ?= clang --target=wasm32-wasi
WASM_CFLAGS ?= -O3
WASM_FEATURES = -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint -ftls-model=local-exec

# Prints the Debian packages of the toolchain that are not installed.
MISSING_PACKAGES = command -v $(PYTHON) >/dev/null || echo python3; \
	command -v $(firstword $(WASM_CC)) >/dev/null || { echo clang; exit; }; \
	command -v "$$($(WASM_CC) -print-prog-name=wasm-ld)" >/dev/null || echo lld; \
	[ -f "$$($(WASM_CC) -print-file-name=crt1-reactor.o)" ] || echo wasi-libc; \
	[ -f "$$($(WASM_CC) -print-libgcc-file-name)" ] || echo libclang-rt-dev-wasm32

# Twelve plies would not leave the page under 8 MB.
$(BUILD)/web/7x6.book: $(BUILD)/fourfold-engine
	@mkdir -p $(@D)
	$(call say,BOOK,$@)$< book trim --plies 11 $@

web: $(BUILD)/web/7x6.book
	@missing=$$($(MISSING_PACKAGES)); [ -z "$$missing" ] || \
		{ echo 'make web needs these Debian packages:' $$missing >&2; exit 1; }
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/web CC='$(WASM_CC)' CPPFLAGS= LDFLAGS= \
		CFLAGS='$(WASM_CFLAGS) $(WASM_FEATURES)' $(BUILD)/web/engine.wasm $(BUILD)/web/notation.wasm
	$(call say,HTML,$(BUILD)/fourfold.html)$(PYTHON) $(WEB)/bundle.py $(BUILD)/web $(BUILD)/fourfold.html

# The rules of the make that `web` starts.
ifneq ($(filter wasm32%,$(TARGET)),)
REQUIRED := $(filter-out -pthread,$(REQUIRED)) -I$(WEB)/wasm
$(BUILD)/obj/engine/book/built_in.o: REQUIRED += -DSTANDARD_BOOK='"$(BUILD)/7x6.book"'
# These need signals, mappings, file locks or a reading thread.
NOT_IN_WASM = %/base/pages.o %/base/program.o %/base/replacement.o %/book/journal.o %/stdio_driver.o
# The stack goes first, so that an overflow traps instead of overwriting the book.
WASM_LINK = $(call say,LD,$@)$(CC) -mexec-model=reactor -s -o $@ $^ \
	-Wl,--stack-first,-z,stack-size=4194304,--export=malloc,--export=free

$(BUILD)/engine.wasm: $(filter-out $(NOT_IN_WASM),$(call objects,engine/protocol) $(LIBRARY)) \
		$(patsubst %,$(BUILD)/obj/%.o,engine/cli/bench engine/cli/usage $(WEB)/wasm/engine $(WEB)/wasm/pages)
	$(WASM_LINK)

$(BUILD)/notation.wasm: $(filter-out $(NOT_IN_WASM),$(SHARED) $(IMPORT)) $(BUILD)/obj/$(WEB)/wasm/notation.o
	$(WASM_LINK)
endif

BIOME = build/biome/bin/biome
build/biome/bin/biome:
	micromamba create --quiet --yes --prefix $(CURDIR)/build/biome --channel conda-forge biome=2.4.10

lint-web: $(filter build/%,$(BIOME))
	.ci/need tsc:node-typescript
	tsc --project $(WEB)
	cd $(WEB) && $(abspath $(BIOME)) check --error-on-warnings $(ARGS) . ../match/page

WEB_PYTHON = FOURFOLD_BUILD=$(BUILD) PYTHONPATH=tests build/venv/requirements-web/bin/python

# The second look finds what only clang can tell.
web-with-tools: $(BUILD)/fourfold-engine $(BUILD)/fourfold-match build/venv/requirements-web/ready
	.ci/need clang chromium
	@.ci/need $$($(MISSING_PACKAGES))
	@$(MAKE) --no-print-directory web

test-web: TESTS = tests/web
test-web: web-with-tools
	$(WEB_PYTHON) -m pytest -q -o python_files='web_*.py' $(TESTS) $(ARGS)

bench-web: web-with-tools
	@$(WEB_PYTHON) tests/web/benchmark.py
