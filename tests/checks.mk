# The tests and linters. README.md in this folder describes each target.
PYTHON ?= python3

.PHONY: test test-sanitizers test-arm test-public harness-test kaggle-test lint

# One virtual environment per list of pinned packages.
build/venv/%/ready: tests/%.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

TESTS = tests
test: all build/venv/requirements/ready
	FOURFOLD_BUILD=$(BUILD) build/venv/requirements/bin/pytest -q $(TESTS) $(ARGS)

test-sanitizers:
	$(MAKE) test BUILD=build/asan CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
	$(MAKE) test BUILD=build/tsan CFLAGS='-O1 -g -fsanitize=thread'

test-arm:
	.ci/need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:crossbuild-essential-arm64
	FOURFOLD_EMULATOR=qemu-aarch64 FOURFOLD_KERNEL=neon \
		$(MAKE) test BUILD=build/arm CC=aarch64-linux-gnu-gcc LDFLAGS=-static TESTS=tests/search

# The public sets are written as solve prints them.
test-public: $(BUILD)/fourfold-engine
	for set in "$${FOURFOLD_DATA:?}"/7x6/*.txt; do \
		$< solve $(ARGS) "$$set" | diff "$$set" - && echo "$$set: all exact" || exit 1; done
	for size in 9x5 10x6; do set="$$FOURFOLD_DATA/$$size/endgame-l1.txt"; \
		$< solve --size $$size $(ARGS) "$$set" | diff "$$set" - && echo "$$set: all exact" || exit 1; done

harness-test: all build/venv/requirements/ready
	.ci/need parallel
	FOURFOLD_BUILD=$(BUILD) build/venv/requirements/bin/pytest -q tests/harnesses/real_harnesses.py $(ARGS)

build/venv/requirements-kaggle/ready: export PIP_NO_DEPS = 1
kaggle-test: kaggle build/venv/requirements-kaggle/ready
	build/venv/requirements-kaggle/bin/python tests/kaggle/real_environment.py $(BUILD)/submission.tar.gz $(ARGS)

C_FILES = $(shell find engine frontends tests -name '*.[ch]')
PYTHON_SOURCE = $(shell find engine frontends -name '*.py')
LINTERS = build/venv/requirements-lint/bin

lint: build/venv/requirements-lint/ready
	.ci/need clang-format clang-tidy
	clang-format --dry-run --Werror $(C_FILES)
	clang-tidy --quiet $(filter %.c,$(C_FILES)) -- $(REQUIRED)
	$(LINTERS)/ruff check .
	$(LINTERS)/ruff format --check .
	$(if $(PYTHON_SOURCE),$(LINTERS)/mypy --strict --cache-dir build/mypy-cache $(PYTHON_SOURCE))
