PYTHON ?= python3
FILE ?= submissions/foo.py
BIN := .venv/bin

.PHONY: run test test-slow lint bench

run: .venv/installed
	@$(BIN)/judge run "$(FILE)"

test: .venv/installed
	$(BIN)/pytest -n auto --dist worksteal -m 'not slow' $(PYTEST_FLAGS)

test-slow: .venv/installed
	$(BIN)/pytest -n auto --dist worksteal -m slow $(PYTEST_FLAGS)

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed
	$(BIN)/python tests/benchmarks/bench.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test]'
	@$(BIN)/python -m compileall -q judge reference
	@touch $@

.venv/installed-lint: .venv/installed
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	@touch $@
