# Each target builds .venv first. Only Python 3.11 to 3.14 and make are needed.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
UV_VERSION := 0.13.15

# These reach the shell as variables and not as text, so that any folder name is safe.
export DROP TERMS HOME_DIR

.PHONY: run ui test test-system test-full cluster-test lint claims lock

# The sample drop, or your own: make run DROP=folder TERMS=path. Exit status 3 (some input was
# quarantined) is already on the screen, and is no failure of the run.
run: $(READY)
	@if [ -n "$$DROP$$TERMS" ]; then set -- $${DROP:+"$$DROP"} $${TERMS:+--terms "$$TERMS"}; else set -- --samples; fi; \
	$(BIN)/subaward night "$$@" $${HOME_DIR:+--home "$$HOME_DIR"} || [ $$? -eq 3 ]

ui: $(READY)
	@exec $(BIN)/subaward ui $${HOME_DIR:+--home "$$HOME_DIR"}

test: $(READY)
	$(BIN)/pytest -q -n 2 --dist loadfile

# The tests that need a browser, a mail server, a bucket or a running Airflow. It installs what is missing, or says how.
test-system: $(READY)
	@deploy/test-programs.sh
	PATH="$(CURDIR)/.venv/programs/bin:$$PATH:/usr/sbin" $(BIN)/pytest -q -n 2 --dist loadfile -m "system and not llama"

test-full: test test-system

# Celery on PostgreSQL and Redis, with a worker lost on the way; see docs/testing.md.
cluster-test: $(READY)
	$(BIN)/python -m deploy.rehearsal

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The README's headline figures must be those of the stored evaluations.
claims: $(READY)
	$(BIN)/subaward check README.md --evidence data/evaluation --section Results --strict

# After a change to the dependencies in pyproject.toml. The lock holds hashes and no addresses.
lock: $(READY)
	$(BIN)/uv pip compile -q --universal --generate-hashes --no-header --no-annotate --python-version 3.11 \
		--extra cluster --extra dev pyproject.toml -o requirements.txt

$(READY): pyproject.toml requirements.txt
	@echo "Building .venv (about a minute, once)" >&2
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Python 3.11 to 3.14 is needed: make PYTHON=python3.11")'
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install -q --disable-pip-version-check uv==$(UV_VERSION)
	@$(BIN)/uv pip install -q --python $(BIN)/python --compile-bytecode --require-hashes -r requirements.txt
	@$(BIN)/uv pip install -q --python $(BIN)/python --no-deps -e .
	@touch $@
