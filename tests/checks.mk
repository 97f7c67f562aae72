# The tests and linters. README.md in this folder describes each target.
PYTHON ?= python3

.PHONY: test test-first-half test-second-half test-sanitizers test-asan test-asan-quick test-tsan \
	test-arm test-builds test-cross test-public harness-test kaggle-test lint

# One virtual environment per list of pinned packages.
build/venv/%/ready: tests/%.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

PYTEST = build/venv/requirements/bin/pytest -q
TESTS = tests
test: all $(BUILD)/tuner $(BUILD)/fitter $(BUILD)/tutor build/venv/requirements/ready
ifeq ($(TESTS)$(ARGS),tests)
	@$(MAKE) --no-print-directory -k $(if $(findstring -j,$(MAKEFLAGS)),,-j2) test-first-half test-second-half
else
	FOURFOLD_BUILD=$(BUILD) $(PYTEST) $(TESTS) $(ARGS)
endif

# The whole suite runs as two halves at once, of which one mostly waits for clocks.
SECOND_HALF = tests/match tests/play tests/proofs
test-first-half:
	FOURFOLD_BUILD=$(BUILD) $(PYTEST) tests $(SECOND_HALF:%=--ignore=%)
test-second-half:
	FOURFOLD_BUILD=$(BUILD) $(PYTEST) $(SECOND_HALF)

# The sanitizers and clang-tidy see the prover as each layout and each native instruction set has it.
CHECKED_KERNELS = $(filter portable_% %_7x6x4 %_WIDEx4 %_9x7x4,$(KERNELS))

# Older sanitizers cannot start where the kernel randomises addresses widely.
SANITIZED = $(shell setarch -R true 2>/dev/null && echo setarch -R) $(MAKE) test ASSERTS=1 \
	KERNELS='$(CHECKED_KERNELS)'
SANITIZE = -O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all -fsanitize
# ThreadSanitizer slows the solver most, so it gets only those long searches that threads share.
THREADED = $(patsubst %,tests/engine/test_%.py,command_order faults protocol solve) \
	$(patsubst %,tests/match/test_match_%.py,judge play state) \
	tests/book/test_book_building.py::test_threads_change_no_score \
	tests/search/test_search_results.py::test_middle_variations_are_perfect_play \
	tests/search/test_search_table.py::test_a_stop_leaves_nothing_false \
	tests/search/test_search_table.py::test_options_change_between_searches \
	tests/search/test_search_boards.py::test_weak_solves_on_threads_agree_with_the_oracle

test-sanitizers: test-asan test-tsan

test-asan: build/venv/requirements/ready
	+$(SANITIZED) BUILD=build/asan CFLAGS='$(SANITIZE)=address,undefined' TESTS='$(TESTS)'

# The whole suite takes twenty minutes that way. These read what users write, or cover one program.
test-asan-quick: TESTS = $(addprefix tests/,engine readers faults codingame minimal \
	explain/test_reasons.py explain/test_plans.py book/test_built_in_book.py \
	search/test_search_signature.py search/test_solver_signature.py proofs/test_checker.py \
	$(patsubst %,play/test_play_%.py,files reasons swap) \
	$(patsubst %,match/test_match_%.py,bots judge state swap trials))
test-asan-quick: test-asan

test-tsan: TESTS = $(THREADED)
test-tsan: build/venv/requirements/ready
	+$(SANITIZED) BUILD=build/tsan CFLAGS='$(SANITIZE)=thread' TESTS='$(TESTS)'

# To the tests, the engine is a script that starts the emulator.
test-arm: TESTS = tests/search tests/engine tests/readers
test-arm: build/venv/requirements/ready
	.ci/need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:crossbuild-essential-arm64
	$(MAKE) BUILD=build/arm/real CC=aarch64-linux-gnu-gcc CFLAGS='-O3 -Werror' LDFLAGS=-static
	printf '#!/bin/sh\nexec qemu-aarch64 "$${0%%/*}/real/fourfold-engine" "$$@"\n' > build/arm/fourfold-engine
	chmod +x build/arm/fourfold-engine
	FOURFOLD_BUILD=build/arm FOURFOLD_KERNEL=neon $(PYTEST) $(TESTS) $(ARGS)

test-builds:
	.ci/need clang git musl-gcc:musl-tools
	$(MAKE) test TESTS=tests/install/other_builds.py

# Zig's C compiler brings the headers of these systems, and stubs of their libraries. Unlike their
# own compilers, it has no run-time support for asking the processor, so that question is left out.
SYSTEMS = aarch64-macos x86_64-freebsd x86_64-netbsd x86_64-openbsd
test-cross: build/venv/requirements-cross/ready
	for system in $(SYSTEMS); do $(MAKE) BUILD=build/cross/$$system CFLAGS='-O1 -g0 -Werror' \
		CPPFLAGS="'-D__builtin_cpu_supports(feature)=0'" \
		CC="$(<D)/bin/python -m ziglang cc -target $$system" || exit 1; done

# The public sets are written as solve prints them.
test-public: $(BUILD)/fourfold-engine
	for set in "$${FOURFOLD_DATA:?}"/7x6/*.txt; do \
		$< solve $(ARGS) "$$set" | diff "$$set" - && echo "$$set: all exact" || exit 1; done
	for size in 9x5 10x6; do set="$$FOURFOLD_DATA/$$size/endgame-l1.txt"; \
		$< solve --size $$size $(ARGS) "$$set" | diff "$$set" - && echo "$$set: all exact" || exit 1; done

harness-test: all build/venv/requirements/ready
	.ci/need parallel
	FOURFOLD_BUILD=$(BUILD) $(PYTEST) tests/harnesses/real_harnesses.py $(ARGS)

build/venv/requirements-kaggle/ready: export PIP_NO_DEPS = 1
kaggle-test: kaggle build/venv/requirements-kaggle/ready
	build/venv/requirements-kaggle/bin/python tests/kaggle/real_environment.py $(BUILD)/submission.tar.gz $(ARGS)

C_FILES = $(shell find engine frontends tests -name '*.[ch]')
# The package has a target of its own, since its types need numpy.
PYTHON_SOURCE = $(shell find engine frontends -name '*.py' -not -path 'frontends/python/*')
LINTERS = build/venv/requirements-lint/bin

TIDIED = $(addprefix tidy/,$(filter-out $(KERNEL_SOURCE),$(filter %.c,$(C_FILES)))) $(addprefix tidy-kernel/,$(CHECKED_KERNELS))
tidy/%:
	clang-tidy --quiet $* -- $(REQUIRED) $(VARIANT_LIST) $(if $(filter frontends/web/%,$*),-Ifrontends/web/wasm)
tidy-kernel/%:
	clang-tidy --quiet $(KERNEL_SOURCE) -- $(REQUIRED) $(call kernel_flags,$*)

lint: build/venv/requirements-lint/ready
	.ci/need clang-format clang-tidy
	clang-format --dry-run --Werror $(C_FILES)
	@$(MAKE) -sk $(TIDIED)
	$(LINTERS)/ruff check .
	$(LINTERS)/ruff format --check .
	$(if $(PYTHON_SOURCE),$(LINTERS)/mypy --strict --cache-dir build/mypy-cache $(PYTHON_SOURCE))
