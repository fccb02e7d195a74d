.PHONY: setup demo test lint
.NOTPARALLEL:

BIN := .venv/bin

setup:
	@scripts/setup.sh

demo: setup
	@$(BIN)/actsmith demo

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile --durations 10
