SWIFT_SOURCES := Package.swift $(wildcard Sources Tests Stories Themes)
BUILD_PACKAGES := libncursesw5-dev libicu-dev libxml2-dev pkg-config
TEST_PACKAGES := tmux openssh-client openssh-server
PEERS := Sources/Benchmarks/peers
VENV := .build/venv

.PHONY: run build test test-client check-solver fuzz bench generate lint lint-python format build-packages test-packages

run: build
	.build/release/storybox

build: build-packages
	swift build -c release --product storybox

test: test-packages
	swift test

# Builds another package against this one, from a git URL.
test-client: build-packages
	Tests/Client/run

# Compares the solver with kiwisolver on seeded random systems.
check-solver: build-packages $(VENV)/installed
	swift build --product StoryboxBenchmarks
	$(VENV)/bin/python $(PEERS)/check_solver.py .build/debug/StoryboxBenchmarks

# Runs libFuzzer on each parser for FUZZ_SECONDS. ONLY=markup runs one target.
FUZZ_SECONDS ?= 600
fuzz: build-packages
	STORYBOX_FUZZ=build swift build -c release --sanitize fuzzer --scratch-path .build/fuzz --product StoryboxFuzzer
	Tests/Fuzz/run $(FUZZ_SECONDS) $(ONLY)

# Measures the release build beside its peers. ONLY=solver runs one benchmark.
bench: build test-packages $(VENV)/installed
	swift build -c release --product StoryboxBenchmarks
	.build/release/StoryboxBenchmarks measure $(VENV)/bin/python $(PEERS) $(ONLY)

# Rewrites the files that tests keep in step with the code.
generate:
	STORYBOX_REGENERATE=1 swift test --filter Generated

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

lint-python: $(VENV)/installed
	$(VENV)/bin/ruff check --no-cache $(PEERS)
	$(VENV)/bin/ruff format --no-cache --check $(PEERS)
	$(VENV)/bin/mypy --strict --cache-dir .build/mypy $(PEERS)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

build-packages:
	@Sources/Scripts/install-packages $(BUILD_PACKAGES)

test-packages:
	@Sources/Scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)

$(VENV)/installed: $(PEERS)/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || Sources/Scripts/install-packages python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
