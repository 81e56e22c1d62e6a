SWIFT_SOURCES := Package.swift $(wildcard Sources Tests Stories Themes)
BUILD_PACKAGES := libncursesw5-dev libicu-dev libxml2-dev pkg-config
# These are loaded when first needed, and Storybox works without them.
DRAWING_PACKAGES := libharfbuzz0b librsvg2-2 libchafa0 libpoppler-glib8 fonts-inter fonts-material-design-icons-iconfont
TEST_PACKAGES := fonts-dejavu-core fonts-noto-color-emoji git tmux openssh-client openssh-server
DESKTOP_PACKAGES := xvfb xdotool xterm kitty libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2
TERMINALS := Sources/Tools/Scripts/terminals
PEERS := Sources/Tools/Benchmarks/peers
PYTHON_SOURCES := $(PEERS) $(TERMINALS) Tests/App/RealTerminals Tests/Libraries/Client Tests/Language/check-evaluator
VENV := .build/venv

PREFIX ?= /usr/local
# Changing a flag rebuilds everything, so each configuration has one set.
DEBUG_FLAGS ?=
# Nothing is loaded that calls back into the executable. If it exports no symbols, the linker can drop unused code.
RELEASE_FLAGS := -c release --static-swift-stdlib -Xlinker --no-export-dynamic
RELEASE := .build/release/storybox
BUILT := .build/release/built
PACKAGES := .build/packages

.PHONY: run build install uninstall package test test-client test-package check-release check-solver
.PHONY: test-terminals picture desktop-packages
.PHONY: check-evaluator check-parser measure-parser fuzz bench generate lint lint-python format build-packages test-packages

run: build
	$(RELEASE)

build: build-packages
	swift build $(RELEASE_FLAGS) --product storybox
	@touch $(BUILT)

# This calls swift only if a source is newer than the build, because sudo seldom has it on its PATH.
install:
	@[ -z "$$(find Package.swift Sources Stories Themes -type f ! -name '*.pyc' -newer $(BUILT) 2>&1)" ] || $(MAKE) build
	Sources/Tools/Scripts/install $(RELEASE) "$(DESTDIR)$(PREFIX)"

uninstall:
	Sources/Tools/Scripts/install --remove "$(DESTDIR)$(PREFIX)"

# Writes a .deb and a tarball.
package: build
	@Sources/Tools/Scripts/install-packages dpkg-dev
	Sources/Tools/Scripts/package $(RELEASE) $(PACKAGES)

# The slow suites keep the main actor or every core busy for minutes, which would starve the tests of timers.
SLOW_SUITES := '^(Changes|Executable|Robustness|Site)Tests\.'
test: test-packages check-release
	swift test $(DEBUG_FLAGS) --skip $(SLOW_SUITES)
	swift test --skip-build --filter $(SLOW_SUITES)

# Fails if a frozen file of a release has been edited or removed.
check-release:
	cd Tests/Release && sha256sum --check --quiet SHA256SUMS

# Builds another package against this one, from a git URL.
test-client: build-packages
	@Sources/Tools/Scripts/install-packages git python3
	swift build $(DEBUG_FLAGS) --product storybox
	Tests/Libraries/Client/run .build/debug/storybox

# Uses both packages from an empty folder, with an empty environment.
test-package: package
	@Sources/Tools/Scripts/install-packages man-db zsh fish tmux
	Tests/Tools/Scripts/run $(PACKAGES)

# Looks at pictures in real xterm and kitty, on a display of their own.
test-terminals: build desktop-packages $(VENV)/installed
	PYTHONPATH=$(TERMINALS) $(VENV)/bin/python -B Tests/App/RealTerminals/check.py $(RELEASE)

# Takes the README's picture of the browser.
picture: build desktop-packages $(VENV)/installed
	$(VENV)/bin/python -B $(TERMINALS)/take_picture.py $(RELEASE) docs/browser.png

# Compares the solver with kiwisolver on seeded random systems.
check-solver: build-packages $(VENV)/installed
	swift build $(DEBUG_FLAGS) --product StoryboxBenchmarks
	$(VENV)/bin/python $(PEERS)/check_solver.py .build/debug/StoryboxBenchmarks

# Requires each of Tests/Language/Programs to print the same evaluated as compiled.
check-evaluator: build-packages
	@Sources/Tools/Scripts/install-packages python3
	swift build $(DEBUG_FLAGS) --product StoryboxEvaluate
	Tests/Language/check-evaluator .build/debug/StoryboxEvaluate

# Compares the parser with the toolchain's SwiftParser. PARSER_INPUTS takes other folders or files, each one program.
# The tests go one by one, since several declare the same operator.
PARSER_INPUTS ?= Package.swift Sources Stories Themes $(shell find Tests -name '*.swift') $(wildcard Tests/Fuzz/Seeds/syntax/*)
SWIFT_RESOURCES = $(shell swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
check-parser: build-packages
	STORYBOX_HOST_LIBRARIES="$(SWIFT_RESOURCES)/host" swift build $(DEBUG_FLAGS) --product StoryboxParserCheck
	@.build/debug/StoryboxParserCheck $(PARSER_INPUTS)

# Measures the parser's speed, memory and recovery on PARSER_INPUTS.
measure-parser: build-packages
	STORYBOX_HOST_LIBRARIES="$(SWIFT_RESOURCES)/host" swift build -c release --scratch-path .build/parser \
		--product StoryboxParserCheck
	@.build/parser/release/StoryboxParserCheck --measure $(PARSER_INPUTS)

# Runs libFuzzer on each parser for FUZZ_SECONDS. ONLY=markup runs one target.
FUZZ_SECONDS ?= 600
fuzz: build-packages
	STORYBOX_FUZZ=build swift build -c release --sanitize fuzzer --scratch-path .build/fuzz --product StoryboxFuzzer
	Tests/Fuzz/run $(FUZZ_SECONDS) $(ONLY)

# Measures the release build beside its peers. ONLY=solver runs one benchmark.
bench: build test-packages $(VENV)/installed
	@Sources/Tools/Scripts/install-packages librsvg2-bin chafa
	swift build $(RELEASE_FLAGS) --product StoryboxBenchmarks
	.build/release/StoryboxBenchmarks measure $(VENV)/bin/python $(PEERS) $(ONLY)

# Rewrites what is made from the code: the Swift elements, the bridge, and the references in the docs.
generate:
	swift run $(DEBUG_FLAGS) StoryboxElementWriter
	swift run $(DEBUG_FLAGS) StoryboxBridgeWriter
	swift format --in-place --recursive Sources/Formats/SwiftSource/Bridge/Generated
	STORYBOX_REGENERATE=1 swift test $(DEBUG_FLAGS) --filter Generated

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

lint-python: $(VENV)/installed
	$(VENV)/bin/ruff check --no-cache $(PYTHON_SOURCES)
	$(VENV)/bin/ruff format --no-cache --check $(PYTHON_SOURCES)
	$(VENV)/bin/mypy --strict --cache-dir .build/mypy $(PYTHON_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

build-packages:
	@Sources/Tools/Scripts/install-packages $(BUILD_PACKAGES) $(DRAWING_PACKAGES)

test-packages:
	@Sources/Tools/Scripts/install-packages $(BUILD_PACKAGES) $(DRAWING_PACKAGES) $(TEST_PACKAGES)

desktop-packages: test-packages
	@Sources/Tools/Scripts/install-packages $(DESKTOP_PACKAGES)

$(VENV)/installed: $(PEERS)/requirements.txt
	@python3 -c 'import ensurepip' 2>/dev/null || Sources/Tools/Scripts/install-packages python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
