PYTHON ?= python3
BIN := .venv/bin
GAMES := $(notdir $(patsubst %/,%,$(dir $(wildcard asp/*/pack.yaml))))

.PHONY: demo serve test test-windows lint packs bench reference

demo: .venv/.installed
	@cp fixtures/gathering-storm.yaml .venv/demo.yaml
	@cat fixtures/turns/chatty.txt
	@echo
	@# A terminal is asked to confirm the draft. Anywhere else it is taken as read.
	$(BIN)/casus apply .venv/demo.yaml fixtures/turns/chatty.txt --from Axis --format reply $$([ -t 0 ] || echo --as-read)

serve: .venv/.installed
	$(BIN)/casus serve

test: .venv/.with-test
	@# Many tests start casus afresh, and some machines keep no compiled modules unasked.
	@$(BIN)/python -m compileall -q checker
	$(BIN)/pytest -n auto --dist worksteal

test-windows: .venv/.with-test
	.ci/windows

lint: .venv/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# A sample's share of killed mutants strays from the whole's, so it is held to less than the 95% of a full run.
packs: .venv/.installed
	$(BIN)/casus lint
	$(BIN)/casus test --mutate --sample 100 --seed 1 --killed 90
	$(BIN)/casus prove --strict --seconds 600

bench: .venv/.with-bench
	$(BIN)/python -m benchmarks

reference: .venv/.installed
	for game in $(GAMES); do $(BIN)/casus rules $$game --format markdown > docs/reference/$$game.md || exit; done
	$(BIN)/casus graph fixtures/gathering-storm.yaml --format svg > docs/images/graph.svg

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
