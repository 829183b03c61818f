PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
LOWEST := .venv-lowest/$(SCRIPTS)
GAMES := $(basename $(notdir $(wildcard printkit/games/*.toml)))
BIOME := npx --yes @biomejs/biome@2.6.12

.PHONY: app handouts test test-browser test-lowest snapshots lint wheel bench picture verapdf

handouts: .venv/ready
	$(foreach game,$(GAMES),$(BIN)/printkit pack $(game) --names docs/example-class.txt --seed 2718 &&) true

app: .venv/ready
	$(BIN)/printkit app

# Neighbouring tests share handouts, and worksteal keeps them in one process, which makes each just once.
test: .venv/ready
	$(BIN)/pytest -q -n auto --dist worksteal

# Needs Chromium on the PATH, or named by PRINTKIT_CHROMIUM.
test-browser: .venv/browser
	$(BIN)/pytest -q -n auto tests/browser

# The same tests as `make test`, with the lowest version of each library that pyproject.toml allows.
test-lowest: .venv-lowest/ready
	$(LOWEST)/pytest -q -n auto --dist worksteal

snapshots: .venv/ready
	PRINTKIT_SNAPSHOTS=write $(BIN)/pytest -q tests/printed/test_snapshots.py tests/printed/test_wordings.py tests/lessons/test_answers.py tests/tournament/test_pages.py

# Needs Node.js, for the app's scripts and styles.
lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

wheel: .venv/ready
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

bench: .venv/browser
	$(BIN)/python -m scripts.bench

# Needs veraPDF on the PATH.
verapdf: .venv/ready
	$(BIN)/python scripts/verapdf.py

picture: .venv/browser
	$(BIN)/python -m scripts.picture

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	$(BIN)/python -m compileall -q printkit
	touch $@

.venv/browser: .venv/ready
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[browser]"
	touch $@

.venv-lowest/ready: pyproject.toml scripts/lowest_versions.py
	$(PYTHON) -m venv --clear .venv-lowest
	$(LOWEST)/python scripts/lowest_versions.py > .venv-lowest/lowest.txt
	$(LOWEST)/python -m pip install --quiet --constraint .venv-lowest/lowest.txt --editable ".[test]"
	touch $@
