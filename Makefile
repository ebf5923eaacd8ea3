# Every target makes its own virtual environment; only make and Python 3.11+ are needed.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
SOURCES := pyproject.toml constraints.txt

.PHONY: run demo test test-all check bench balance fit faults fuzz load pictures docs

run: $(VENV)/.bot  ## Run the bot; with no token, the demo
	@if $(BIN)/python -m scripts.wants_demo; then $(MAKE) --no-print-directory demo; \
	else exec $(BIN)/nar run; fi

demo: $(VENV)/.demo  ## Play in the browser, with no Discord account
	@$(BIN)/nar demo

test: $(VENV)/.dev  ## The quick tests
	$(BIN)/pytest -n auto -m "not slow"

test-all: $(VENV)/.dev  ## Also the browser, real processes, installs and the longest games
	$(BIN)/pytest -n auto

check: $(VENV)/.dev  ## Style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev  ## Speed and memory, for docs/performance.md
	$(BIN)/python -m benchmarks

balance: $(VENV)/.dev  ## The figures and chart of docs/balance.md
	$(BIN)/python -m benchmarks.balance

fit: $(VENV)/.dev  ## Fit the weights of `normal` again, by self-play
	$(BIN)/python -m scripts.fit_weights general
	$(BIN)/python -m scripts.fit_weights classic

faults: $(VENV)/.dev  ## Whole games under kills and Discord errors
	$(BIN)/python -m benchmarks.faults

fuzz: $(VENV)/.dev  ## Many more random inputs to every parser than the tests try
	FUZZ_EXAMPLES=10000 $(BIN)/pytest -n auto --timeout 1800 tests/fuzz
	FUZZ_EXAMPLES=10000 $(BIN)/pytest --timeout 1800 -m slow tests/bot/tournaments/test_with_its_tables.py

load: $(VENV)/.dev  ## A thousand tables at once
	$(BIN)/python -m benchmarks.load

pictures: $(VENV)/.dev  ## The README's pictures; the turn needs Chromium and an emoji font
	$(BIN)/python -m scripts.readme_pictures
	$(BIN)/python -m scripts.readme_turn

docs: $(VENV)/.bot  ## The generated part of docs/cards.md
	$(BIN)/python -m scripts.cards_doc

$(VENV)/.made:
	@command -v $(PYTHON) >/dev/null || \
		{ echo "Nar needs Python 3.11 or newer, and there is no $(PYTHON) here."; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Nar needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) --version 2>&1)."; \
		  echo "Install a newer one and name it: make run PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
		{ echo "This Python cannot make virtual environments."; \
		  echo "On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.bot: $(VENV)/.made $(SOURCES)
	$(INSTALL) .
	@touch $@

$(VENV)/.demo: $(VENV)/.made $(SOURCES)
	$(INSTALL) '.[demo]'
	@touch $@

$(VENV)/.dev: $(VENV)/.made $(SOURCES)
	$(INSTALL) '.[demo,dev]'
	@touch $@
