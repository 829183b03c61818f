PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)
GAMES := $(basename $(notdir $(wildcard printkit/games/*.toml)))

.PHONY: handouts test lint wheel bench picture

handouts: .venv/ready
	$(foreach game,$(GAMES),$(BIN)/printkit pack $(game) --names docs/example-class.txt --seed 2718 &&) true

test: .venv/ready
	$(BIN)/pytest -q -n auto

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: .venv/ready
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

bench: .venv/ready
	$(BIN)/python scripts/bench.py

picture: .venv/ready
	$(BIN)/python scripts/picture.py

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
