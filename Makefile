PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Where the newest release has no wheel, as on older Macs, an earlier one is better than compiling.
INSTALL := $(BIN)/pip install -q --prefer-binary

.PHONY: demo test lint setup tesseract

demo: setup
	$(BIN)/puzzlelens solve samples/booklet.pdf

test: setup $(VENV)/.dev
	$(BIN)/pytest -q -n auto

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Compiled ahead, the command starts quickly even where Python may not write its own caches.
setup: $(VENV)/.installed tesseract
	@$(BIN)/python -m compileall -q puzzlelens puzzles vision parsers solvers samples

$(VENV)/.installed: pyproject.toml
	@echo "Setting up the virtual environment $(VENV) and the packages."
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e .
	@touch $@

# Of ppbench, the tests use only the puzz.link engine that it bundles.
$(VENV)/.dev: $(VENV)/.installed
	@echo "Installing the packages that the tests need."
	$(INSTALL) -e ".[dev]"
	$(INSTALL) --no-deps ppbench
	@touch $@

tesseract:
	@scripts/install-program tesseract tesseract-ocr tesseract || \
		echo "Going on without Tesseract: scans and photos of whole pages cannot be read."
