# The benchmarks. README.md in this folder describes each target.
.PHONY: bench bench-review bench-book bench-match bench-soak bench-strength bench-mcts

$(BUILD)/instant-engine: $(BUILD)/obj/tests/bench/instant_engine.o $(SHARED)
	$(call LINK)

# BASE names a commit, which is built once by its own Makefile.
BASE_BUILD = $(if $(BASE),build/commits/$(shell git rev-parse --short '$(BASE)^{commit}')/build)
build/commits/%/build/fourfold-engine:
	rm -rf build/commits/$* && mkdir -p build/commits/$*
	git archive $* | tar -xf - -C build/commits/$*
	MAKEFLAGS= $(MAKE) -s -C build/commits/$* BUILD=build

bench: $(BUILD)/fourfold-engine $(BASE_BUILD:%=%/fourfold-engine)
	@$(PYTHON) tests/bench/solvers.py --engine $< $(BASE_BUILD:%=--base %/fourfold-engine) $(ARGS)

bench-review: $(BUILD)/fourfold $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/review.py $< $(ARGS)

bench-book: $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/book.py --engine $< $(ARGS)

bench-match: $(BUILD)/fourfold-match $(BUILD)/instant-engine
	@$(PYTHON) tests/bench/match_runner.py $^ $(ARGS)

bench-soak: $(BUILD)/fourfold-match $(BUILD)/fourfold-engine
	@$(PYTHON) tests/bench/soak.py $< $(ARGS)

bench-strength: all
	@$(PYTHON) tests/bench/strength.py --build $(BUILD) $(ARGS)

bench-mcts: all build/venv/requirements-mcts/ready
	$(BUILD)/fourfold-match -engine st=0.1 \
		-engine cmd=build/venv/requirements-mcts/bin/python arg=tests/bench/mcts_engine.py st=1 timemargin=5000 \
		-size 9x7 -openings plies=6 balanced=yes -rounds 100 $(ARGS)
