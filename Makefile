# Each target first installs the tools that it lacks; scripts/install-tools lists those it knows.

CONFIG ?= urlconform.yaml
RUNTIMES := java python node go php
# Versions 0.1.0 and 0.2.0 by their commits, where the benchmarks look for them.
RELEASES := target/ee26257/built/release/urlconform target/aa267de/built/release/urlconform

export PATH := $(CURDIR)/.tools/bin:$(PATH)
# With its default shell, GNU make 3.81 looks programs up in the PATH that it was started with.
SHELL := bash

.PHONY: conformance quick test planted gateways examples frameworks clients runtimes builds standards installable dist bench lint format
# Two targets must not install the same tool at once.
.NOTPARALLEL:

conformance:
	@scripts/install-tools $(RUNTIMES)
	cargo run --release --locked -- check --config "$(CONFIG)"

# The tests that need no other runtime than Python. Those of `e2e` are named by their files.
QUICK_E2E := accept:: chinese:: ci:: discovery:: files:: findings:: formats:: secrets::

quick:
	@scripts/install-tools python
	cargo test --locked --lib --test imports --test properties --test parsers --test explain
	cargo test --locked --test e2e -- $(QUICK_E2E)

test: node_modules
	@scripts/install-tools $(RUNTIMES) php-curl ruby nginx chromium
	cargo test --locked
	node --test tests/browser/*.test.mjs

planted:
	@scripts/install-tools $(RUNTIMES)
	cargo test --release --locked --test planted -- --include-ignored

gateways:
	@scripts/install-tools $(RUNTIMES) nginx httpd haproxy caddy
	cargo test --locked --test gateways -- --include-ignored
	cargo run --locked -- check --config tests/gateways/routes.yaml --out reports/gateway-routes
	cargo run --locked -- check --config tests/gateways/survey.yaml --out reports/gateways

# Each script installs the tools that it lacks. All of them run, even after one has failed.
examples:
	cargo build --locked
	@status=0; for run in $(filter-out examples/frameworks/run,$(wildcard examples/*/run)); do \
	  URLCONFORM="$${CARGO_TARGET_DIR:-target}/debug/urlconform" "$$run" || { echo "FAILED $$run" >&2; status=1; }; \
	done; exit $$status

frameworks:
	cargo build --locked
	URLCONFORM="$${CARGO_TARGET_DIR:-target}/debug/urlconform" examples/frameworks/run

# CLIENTS is `small`, or names from tests/published/clients.tsv. Without it all of them are swept.
clients:
	@scripts/install-tools $(RUNTIMES) maven
	cargo build --locked
	URLCONFORM="$${CARGO_TARGET_DIR:-target}/debug/urlconform" python3 -B tests/published/published.py $(CLIENTS)

# Both sets run, even after one has failed.
runtimes: node_modules
	@scripts/install-tools --oldest $(RUNTIMES)
	@scripts/install-tools --newest $(RUNTIMES)
	@scripts/install-tools java maven
	cargo build --locked
	@status=0; for edge in oldest newest; do tests/runtimes $$edge || status=1; done; exit $$status

builds:
	@scripts/install-tools java@17 node maven gradle
	@scripts/install-tools --oldest java
	@scripts/install-tools --newest java node
	cargo test --locked --test e2e -- --ignored as_built::

# DATA is a folder with the public suites that docs/urls.md lists.
standards:
	@scripts/install-tools $(RUNTIMES)
	cargo test --locked --test standards -- $(if $(DATA),"$(DATA)")

installable:
	@scripts/install-tools $(RUNTIMES)
	tests/install

dist:
	scripts/dist

bench: node_modules $(RELEASES)
	@scripts/install-tools $(RUNTIMES) maven chromium nginx httpd haproxy caddy
	cargo build --release --locked
	export URLCONFORM="$${CARGO_TARGET_DIR:-target}/release/urlconform"; \
	  python3 benches/bench.py && benches/sweep/run && \
	  python3 -B tests/published/bench.py && python3 -B benches/apps.py && python3 -B benches/logs.py

target/%/built/release/urlconform:
	mkdir -p target/$*
	git archive $* | tar -x -C target/$*
	cd target/$* && cargo build --release --locked --target-dir built

lint:
	@scripts/lint

format:
	@scripts/lint --fix

# Playwright and ESLint need a newer Node than the adapter does.
node_modules: package.json package-lock.json
	@scripts/install-tools node@20.19
	npm ci --ignore-scripts
	@touch $@
