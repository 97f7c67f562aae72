CFLAGS ?= -O3
BUILD ?= build
PYTHON ?= python3

# Kept apart from CFLAGS, which belongs to the user.
REQUIRED = -std=c11 -D_XOPEN_SOURCE=700 -Wall -Wextra -pthread -Iengine -Ifrontends
LDLIBS = -lm

# Loading libraries takes a quarter of a short run of the engine, so it is linked statically where
# that works. `make STATIC=` turns it off.
STATIC = $(shell echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) $(LDFLAGS) -static -xc - \
	-o $(BUILD)/obj/static-probe $(LDLIBS) 2>/dev/null && echo -static)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1:%=%/*.c)))
RULES = $(call objects,engine/rules)
COMMON = $(call objects,frontends/common) $(RULES)

# The prover is compiled once for each useful pair of instruction set and kind of board.
TARGET := $(shell $(CC) -dumpmachine)
boards = $(1)_standard $(1)_narrow $(1)_wide
KERNELS = $(call boards,portable) portable_any $(if $(filter aarch64% arm64%,$(TARGET)),$(call boards,neon)) \
	$(if $(filter x86_64% amd64%,$(TARGET)),$(call boards,avx2) $(call boards,avx512popcount) avx512_standard)
FLAGS_avx2 = -mavx2 -mbmi -mbmi2
FLAGS_avx512 = $(FLAGS_avx2) -mavx512bw -mavx512dq -mavx512vl
FLAGS_avx512popcount = $(FLAGS_avx512) -mavx512vpopcntdq
kernel_flags = $(FLAGS_$(word 1,$(1))) -DISA_$(word 1,$(1)) -DSHAPE_$(word 2,$(1))
KERNEL_OBJECTS = $(KERNELS:%=$(BUILD)/obj/engine/kernel/prove-%.o)
SEARCH = $(filter-out %/prove.o,$(call objects,engine/search engine/kernel engine/book)) $(KERNEL_OBJECTS) $(RULES)

PROGRAMS = $(BUILD)/fourfold-engine $(BUILD)/fourfold $(BUILD)/fourfold-match

.PHONY: all play test test-sanitizers test-arm test-public bench bench-book bench-match bench-review bench-strength bench-mcts tune fit harness-test kaggle kaggle-test lint clean
all: $(PROGRAMS)

$(BUILD)/fourfold-engine: $(call objects,engine engine/protocol engine/cli engine/system) $(SEARCH)
$(BUILD)/fourfold: $(call objects,frontends/play) $(COMMON)
$(BUILD)/fourfold-match: $(call objects,frontends/match) $(COMMON)
$(BUILD)/instant-engine: $(BUILD)/obj/tests/bench/instant_engine.o $(RULES)
$(BUILD)/tuner: $(call objects,engine/tuner) $(SEARCH)
$(BUILD)/fitter: $(call objects,engine/fitter) $(SEARCH)
$(PROGRAMS) $(BUILD)/instant-engine $(BUILD)/tuner $(BUILD)/fitter:
	$(CC) $(CFLAGS) $(LDFLAGS) $(if $(filter %/fourfold-engine,$@),$(STATIC)) -pthread -o $@ $^ $(LDLIBS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(KERNEL_OBJECTS): $(BUILD)/obj/engine/kernel/prove-%.o: engine/kernel/prove.c
	@mkdir -p $(@D)
	$(CC) $(REQUIRED) $(CPPFLAGS) $(CFLAGS) $(call kernel_flags,$(subst _, ,$*)) -DPROVE=prove_$* -MMD -MP -c -o $@ $<

$(BUILD)/obj/engine/book/built_in.o: engine/book/7x6.book

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)

play: $(BUILD)/fourfold $(BUILD)/fourfold-engine
	@$(BUILD)/fourfold $(ARGS)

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

bench: $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/solvers.py --engine $< $(ARGS)

bench-review: $(BUILD)/fourfold $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/review.py $< $(ARGS)

bench-book: $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/book.py --engine $< $(ARGS)

bench-match: $(BUILD)/fourfold-match $(BUILD)/instant-engine
	@$(PYTHON) tests/bench/match_runner.py $^ $(ARGS)

bench-strength: all
	@$(PYTHON) tests/bench/strength.py --build $(BUILD) $(ARGS)

bench-mcts: all build/venv/requirements-mcts/ready
	$(BUILD)/fourfold-match -engine st=0.1 \
		-engine cmd=build/venv/requirements-mcts/bin/python arg=tests/bench/mcts_engine.py st=1 timemargin=5000 \
		-size 9x7 -openings plies=4 -rounds 100 $(ARGS)

tune: $(BUILD)/tuner
	$< $(ARGS) > $(BUILD)/fitted_weights.c
	mv $(BUILD)/fitted_weights.c engine/kernel

fit: $(BUILD)/fitter
	$< $(ARGS) > $(BUILD)/fitted_valuations.c
	mv $(BUILD)/fitted_valuations.c engine/search

harness-test: all build/venv/requirements/ready
	.ci/need parallel
	FOURFOLD_BUILD=$(BUILD) build/venv/requirements/bin/pytest -q tests/harnesses/real_harnesses.py $(ARGS)

kaggle:
	$(MAKE) BUILD=$(BUILD)/kaggle LDFLAGS='$(LDFLAGS) -static' $(BUILD)/kaggle/fourfold-engine
	cp frontends/kaggle/main.py $(BUILD)/kaggle
	tar -czf $(BUILD)/submission.tar.gz -C $(BUILD)/kaggle main.py fourfold-engine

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

clean:
	rm -rf build
