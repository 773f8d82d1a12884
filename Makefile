# Needs only Python 3.11+ and make: uv is fetched into .tools unless it is on PATH.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN := $(UV) run --locked

.PHONY: run test test-postgres lint format wheel

run: $(UV)
	$(RUN) --no-dev --extra postgres na-moskvu

test: $(UV)
	$(RUN) pytest -n auto --dist worksteal

test-postgres: $(UV)
	$(RUN) pytest -n auto --dist worksteal --postgres

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

format: $(UV)
	$(RUN) ruff check --fix .
	$(RUN) ruff format .

wheel: $(UV)
	$(UV) build --wheel

# Debian's Python may come with pip but without venv, or the other way round.
.tools/bin/uv:
	($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv) \
		|| (rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv)
