# Each target needs only Python 3.11 or later, and builds its own environment in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
MAKEFLAGS += --no-print-directory

.PHONY: run play test lint bench proof model

run: .venv/.run .venv/.tuned
	$(BIN)/tablehand $(ARGS)

play: .venv/.run .venv/.tuned
	$(BIN)/tablehand play $(or $(GAME),diner) $(ARGS)

test: .venv/.dev
	$(BIN)/pytest --numprocesses auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tablehand_evals.bench $(ARGS)

proof: .venv/.dev
	$(BIN)/python -m tablehand_evals.proof $(ARGS)

model: .venv/.dev .venv/.tuned
	@$(BIN)/python tests/service/narration/smollm.py 1.7B

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tablehand needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: pyproject.toml constraints.txt .venv/.made
	@echo "Installing Tablehand into .venv. This takes a minute or two, once."
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt .venv/.made
	$(INSTALL) --editable '.[dev,postgres]'
	@touch $@ .venv/.run

# Without a compiler a local model is slower, and everything still works.
.venv/.tuned: constraints.txt | .venv/.run
	@$(BIN)/tablehand model tune || true
	@touch $@
