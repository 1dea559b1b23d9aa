PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
READY_TO_TEST := .venv/.ready-to-test
JS := .venv/js
JS_TOOLS := @biomejs/biome@2.6.12 typescript@7.1.2
JS_BIN := $(JS)/node_modules/.bin
TYPED := build/typed
COMPILE := $(BIN)/python -m compileall -q content layouts generator

.PHONY: kits test test-full lint format bench pictures ready-to-print editor clean

kits: $(READY)
	@$(BIN)/playpress build

test: lint
	$(BIN)/pytest -q -n auto

test-full: lint
	$(BIN)/pytest -q -n auto --full

# mypy and import-linter do not follow the package-dir mapping, so they get a staged copy.
lint: $(READY_TO_TEST) $(JS)/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(JS_BIN)/biome ci --error-on-warnings
	$(JS_BIN)/tsc -p jsconfig.json
	@rm -rf $(TYPED) && mkdir -p $(TYPED)
	@cp -Rp generator $(TYPED)/playpress && cp -Rp layouts content $(TYPED)/playpress/
	MYPYPATH=$(TYPED) $(BIN)/mypy -p playpress
	PYTHONPATH=$(TYPED) $(BIN)/lint-imports --no-cache

format: $(READY_TO_TEST) $(JS)/.ready
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(JS_BIN)/biome check --write

# An installed playpress has its bytecode, so the one that is timed gets it too.
bench: $(READY)
	@$(COMPILE)
	$(BIN)/python -m benchmarks

pictures: $(READY)
	$(BIN)/python docs/pictures/make_pictures.py

ready-to-print: $(READY)
	$(BIN)/python docs/ready-to-print/make_pdfs.py

# For editors, which do not follow the package-dir mapping either.
editor:
	@rm -rf build/editor && mkdir -p build/editor/playpress
	@cd build/editor/playpress && ln -s ../../../generator/* ../../../layouts ../../../content .

clean:
	rm -rf build dist *.egg-info .mypy_cache .pytest_cache .ruff_cache .hypothesis

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(READY): pyproject.toml | $(BIN)/python
	@echo "Installing playpress into .venv ..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@$(COMPILE)
	@touch $@

$(READY_TO_TEST): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	@$(COMPILE)
	@touch $@ $(READY)

# The studio's scripts are served as they are written. These tools only check them.
$(JS)/.ready: Makefile | $(BIN)/python
	npm install --silent --prefix $(JS) --no-save --no-package-lock $(JS_TOOLS)
	@touch $@
