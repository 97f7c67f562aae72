# engine/explain/README.md describes this benchmark.
.PHONY: bench-explain
bench-explain: $(BUILD)/fourfold-engine build/venv/requirements/ready
	@FOURFOLD_BUILD=$(BUILD) PYTHONPATH=tests:tests/bench build/venv/requirements/bin/python \
		tests/explain/benchmark.py $(ARGS)
