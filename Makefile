SWIFT_SOURCES := Package.swift $(wildcard Sources Tests Stories Themes)
BUILD_PACKAGES := libncursesw5-dev libicu-dev libxml2-dev pkg-config
TEST_PACKAGES := tmux

.PHONY: run build test test-client generate lint format build-packages test-packages

run: build
	.build/release/storybox

build: build-packages
	swift build -c release --product storybox

test: test-packages
	swift test

# Builds another package against this one, from a git URL.
test-client: build-packages
	Tests/Client/run

# Rewrites the files that tests keep in step with the code.
generate:
	STORYBOX_REGENERATE=1 swift test --filter Generated

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

build-packages:
	@Sources/Scripts/install-packages $(BUILD_PACKAGES)

test-packages:
	@Sources/Scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
