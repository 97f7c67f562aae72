# The Python package. README.md in this folder describes each target.
.PHONY: wheel sdist test-python test-python-installs lint-python bench-python bench-python-ladder

# The build backend, mypy and the packages that the adapters are for. The list is complete, and
# leaves out what only their other games need.
PYTHON_TOOLS = build/venv/requirements-python
$(PYTHON_TOOLS)/ready: export PIP_NO_DEPS = 1
$(PYTHON_TOOLS)/ready: export PIP_COMPILE = 0
PACKAGE = $(PYTHON_TOOLS)/bin/python -m build --quiet --no-isolation --outdir $(BUILD) frontends/python

# The backend calls this Makefile again, and finds the programs made.
wheel: all $(PYTHON_TOOLS)/ready
	rm -f $(BUILD)/fourfold-*.whl
	+$(PACKAGE) --wheel

# Its name would be that of `make dist`.
sdist: $(PYTHON_TOOLS)/ready
	+$(PACKAGE) --sdist --outdir $(BUILD)/sdist

# A fresh environment, with the wheel and what it requires.
INSTALLED = $(abspath $(BUILD))/python
$(INSTALLED): wheel
	$(PYTHON) -m venv --clear --without-pip $@
	$(PYTHON_TOOLS)/bin/pip --python $@/bin/python install --quiet --no-compile $(BUILD)/fourfold-*.whl

# The tests' own packages come from outside it, so that they can be left off the path.
PYTHON_TESTS = tests/python/check_*.py
test-python: $(INSTALLED)
	PATH="$</bin:$$PATH" PYTHONPATH=$$(echo $(abspath $(PYTHON_TOOLS))/lib/python*/site-packages) \
		python -m pytest -q $(PYTHON_TESTS) $(ARGS)

test-python-installs: build/venv/requirements/ready
	.ci/need git
	$(PYTEST) tests/python/installs.py $(ARGS)

lint-python: $(PYTHON_TOOLS)/ready build/venv/requirements-lint/ready
	$(LINTERS)/ruff check frontends/python tests/python
	$(LINTERS)/ruff format --check frontends/python tests/python
	$(LINTERS)/mypy --strict --cache-dir build/mypy-cache-python \
		--python-executable $(PYTHON_TOOLS)/bin/python frontends/python

bench-python: $(INSTALLED)
	@$</bin/python tests/python/speed.py $(ARGS)

bench-python-ladder: $(INSTALLED)
	@$</bin/python tests/python/ladder.py $(ARGS)
