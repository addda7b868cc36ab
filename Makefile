PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

LOCK := requirements.lock
# The second variable pins the build backend for a new pip, and the first does so for an old one.
INSTALL := PIP_CONSTRAINT=$(LOCK) PIP_BUILD_CONSTRAINT=$(LOCK) $(BIN)/python -m pip install --quiet
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 8 --maxschedchunk 2

.PHONY: run test quick format long-tests stress bench cost train strategies circuit book assets screenshots docs words fonts lock
.PHONY: wheel exe handheld armhf windows handheld-check device-check web serve web-check

run: $(VENV)/.run $(VENV)/.fonts
	$(BIN)/pocket-aces $(ARGS)

test: $(VENV)/.dev $(VENV)/.fonts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PYTEST)

quick: $(VENV)/.dev
	$(PYTEST) -m "not slow and not stress"

format: $(VENV)/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

long-tests: $(VENV)/.dev $(VENV)/.fonts
	$(PYTEST) -m stress

stress: long-tests
	HYPOTHESIS_PROFILE=stress $(PYTEST) -m hypothesis
	$(BIN)/python -m build.stress.growth
	$(BIN)/python -m build.stress.kills

# Every benchmark runs, and the target fails if any missed its limit.
bench: exe armhf
	status=0; for part in cost framebuffer video strategy attack book run wheel \
			solitaire solitaire_players solitaire_reasons solitaire_duel; do \
		$(BIN)/python -m build.bench.$$part || status=1; \
	done; exit $$status

cost: exe
	$(BIN)/python -m build.bench.cost launch memory idle

strategies: $(VENV)/.run
	$(BIN)/python -m build.strategies

train: $(VENV)/.train
	$(BIN)/python -m build.train

circuit: $(VENV)/.run
	$(BIN)/python -m build.circuit

book: $(VENV)/.run
	$(BIN)/python -m build.book

assets: $(VENV)/.assets
	$(BIN)/python -m build.art
	$(BIN)/python -m build.sounds

screenshots: $(VENV)/.dev fonts
	$(BIN)/python -m build.screenshots

docs: $(VENV)/.run
	$(BIN)/python -m build.manual

words: $(VENV)/.dev
	$(BIN)/python -m build.words

fonts: $(VENV)/.run
	$(BIN)/python -m build.fonts

# Moves every pin to the newest version that pyproject.toml admits. `make lock UPGRADE=` moves only those that must.
UPGRADE ?= --upgrade
lock: | $(BIN)/python
	$(INSTALL) uv
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --group backend --group freezing --group cross-compiling \
		--universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" $(UPGRADE) --output-file $(LOCK)

wheel: $(VENV)/.run
	$(BIN)/python -m build.package.wheel

exe handheld armhf windows: $(VENV)/.package fonts
	$(BIN)/python -m build.package $@

handheld-check: handheld
	$(BIN)/python -m build.handheld.prove

device-check: exe handheld armhf
	$(BIN)/python -m build.devices

web: $(VENV)/.run fonts
	$(BIN)/python -m build.web

serve: web
	$(BIN)/python -m build.web.server $(PORT)

web-check: web
	$(BIN)/python -m build.web.check

# The game can be played without these glyphs, so a machine that cannot fetch them only gets a warning.
$(VENV)/.fonts: $(wildcard assets/locale/*.json) build/fonts.py build/art/glyphs.py | $(VENV)/.run
	$(BIN)/python -m build.fonts --if-possible
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml $(LOCK) | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.dev $(VENV)/.train $(VENV)/.package $(VENV)/.assets: $(VENV)/.%: pyproject.toml $(LOCK) | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	touch $@
