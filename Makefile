PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --constraint requirements.txt
# Or each page's kernel would compile the package afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test lint bench messages looked install pins

serve: .venv/app-installed
	$(BIN)/searoom serve $(ARGS)

test: install
	$(BIN)/pytest -n 2 --dist loadscope $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

messages: install
	$(BIN)/python -m translations messages $(ARGS)

looked: install
	$(BIN)/python -m translations looked

install: .venv/app-installed .venv/tools-installed

.venv/app-installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Searoom needs Python 3.11 or later: try make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	@touch $@

.venv/tools-installed: .venv/app-installed
	$(INSTALL) -e '.[dev,cluster]'
	@touch $@

# Renews requirements.txt from pyproject.toml, for every platform. Needs uv.
pins:
	uv pip compile --quiet --universal --all-extras --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
