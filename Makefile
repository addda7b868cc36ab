PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test format exe handheld handheld-check

run: $(VENV)/.run
	$(BIN)/pocket-aces $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q

format: $(VENV)/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

exe: $(VENV)/.run
	$(BIN)/python -m build.package

handheld: $(VENV)/.run
	$(BIN)/python -m build.handheld

handheld-check: handheld
	$(BIN)/python -m build.handheld.prove

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev $(VENV)/.train: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
