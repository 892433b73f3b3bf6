PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/.installed
NODE_MODULES := node_modules/.package-lock.json

.PHONY: run test quick lint site speed pictures catalogues lock setup browser

run: setup
	$(BIN)/wk serve $(ARGS)

# The site is built first, or each worker of pytest would build its own.
test:
	$(MAKE) --jobs=3 browser lint site
	$(BIN)/pytest --numprocesses=logical --dist=worksteal $(ARGS)

# The tests that a new card, effect, decision or translation is most likely to break.
quick: lint
	$(BIN)/pytest --numprocesses=logical --dist=worksteal --quiet \
		--ignore=tests/engine/test_random_games.py --ignore=tests/engine/test_types.py \
		$(addprefix tests/,content situations rules engine text web/test_page.py) $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

site: setup
	$(BIN)/wk build --out build/site

speed: setup browser
	$(BIN)/python -m benchmarks.page $(ARGS)

pictures: setup browser
	$(BIN)/python -m tests.browser.pictures

catalogues: $(TOOLS)
	$(BIN)/python -m wk.site.messages $(NEW)
	$(BIN)/python -m wk.web.learn.rulebook.manual

# Pins the newest releases that pyproject.toml allows. The relay can't be installed on 3.14.
lock:
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install --quiet --editable '.[dev]'
	{ echo '# Written by `make lock`.'; build/lock/bin/pip freeze --exclude-editable; } \
		| sed -E 's/^(aionostr|backports.zstd|coincurve|nostr.relay)==.*/&; python_version < "3.14"/' \
		> requirements-dev.txt

setup: $(TOOLS) $(NODE_MODULES)

browser: $(TOOLS)
	@if command -v chromium || command -v chromium-browser; then :; \
	elif [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; then \
		apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes chromium chromium-headless-shell; \
	else $(BIN)/playwright install chromium; fi

$(TOOLS): pyproject.toml requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation --editable .
	touch $@

$(NODE_MODULES): package-lock.json
	npm ci --ignore-scripts --include=dev
	touch $@
