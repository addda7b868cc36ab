PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test quick format stress bench train strategies circuit assets screenshots docs exe handheld armhf windows handheld-check device-check

run: $(VENV)/.run
	$(BIN)/pocket-aces $(ARGS)

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q

quick: $(VENV)/.dev
	$(BIN)/pytest -q -m "not slow"

format: $(VENV)/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

stress: $(VENV)/.dev
	HYPOTHESIS_PROFILE=stress $(BIN)/pytest -q -m hypothesis
	$(BIN)/python -m build.stress.growth
	$(BIN)/python -m build.stress.kills

# Every benchmark runs, and the target fails if any missed its limit.
bench: exe
	status=0; for part in cost framebuffer video strategy attack solitaire solitaire_players; do \
		$(BIN)/python -m build.bench.$$part || status=1; \
	done; exit $$status

strategies: $(VENV)/.run
	$(BIN)/python -m build.strategies

train: $(VENV)/.train
	$(BIN)/python -m build.train

circuit: $(VENV)/.run
	$(BIN)/python -m build.circuit

assets: $(VENV)/.assets
	$(BIN)/python -m build.art
	$(BIN)/python -m build.sounds

screenshots: $(VENV)/.dev
	$(BIN)/python -m build.screenshots

docs: $(VENV)/.run
	$(BIN)/python -m build.manual

exe handheld armhf windows: $(VENV)/.package
	$(BIN)/python -m build.package $@

handheld-check: handheld
	$(BIN)/python -m build.handheld.prove

device-check: exe handheld
	$(BIN)/python -m build.devices

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev $(VENV)/.train $(VENV)/.package $(VENV)/.assets: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
