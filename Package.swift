// swift-tools-version: 6.0
import PackageDescription

/// Module names are global in a client's package graph, so each carries a prefix that its folder does not.
func module(_ name: String, uses layers: [String] = [], shims: [Target.Dependency] = []) -> Target {
    .target(name: "Storybox\(name)", dependencies: modules(layers) + shims, path: "Sources/\(name)")
}

func suite(_ name: String, uses layers: [String] = []) -> Target {
    .testTarget(name: "\(name)Tests", dependencies: modules(["TestSupport"] + layers))
}

func modules(_ names: [String]) -> [Target.Dependency] {
    names.map { .target(name: "Storybox\($0)") }
}

let shims: [Target] = [
    .systemLibrary(name: "StoryboxCurses", path: "Sources/Shims/Curses", providers: [.apt(["libncursesw5-dev"])]),
    .systemLibrary(name: "StoryboxICU", path: "Sources/Shims/ICU", providers: [.apt(["libicu-dev"])]),
    .systemLibrary(
        name: "StoryboxLibXML", path: "Sources/Shims/XML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
]

/// Each layer depends only on those above it.
let layers: [Target] = [
    module("System", shims: ["StoryboxICU", "StoryboxLibXML"]),
    module("Canvas", uses: ["System"]),
    module("Design", uses: ["System"]),
    module("Scene", uses: ["Design"]),
    module("Layout", uses: ["Scene"]),
    module("Views", uses: ["Layout"]),
    module("Resources", uses: ["Design"]),
    module("Catalog", uses: ["Resources", "Views"]),
    module("Drawing", uses: ["Scene", "Canvas"]),
    module("Terminal", uses: ["Canvas", "Design"], shims: ["StoryboxCurses"]),
    module("Browser", uses: ["Catalog", "Drawing"]),
    .target(name: "Storybox", dependencies: modules(["Catalog", "Drawing", "Browser", "Terminal"])),
    .executableTarget(name: "StoryboxExecutable", dependencies: ["Storybox"], path: "Sources/Executable"),
]

let tests: [Target] = [
    .target(name: "StoryboxTestSupport", dependencies: modules(["Catalog", "Drawing"]), path: "Tests/Support"),
    suite("System", uses: ["Canvas"]),
    suite("Design"),
    suite("Layout"),
    suite("Markup"),
    suite("String"),
    suite("Drawing"),
    .testTarget(name: "CommandTests", dependencies: ["Storybox", "StoryboxTestSupport"]),
    suite("Terminal", uses: ["Terminal"]),
    suite("Browser", uses: ["Browser"]),
    .testTarget(name: "EndToEndTests", dependencies: ["StoryboxExecutable"]),
]

let package = Package(
    name: "Storybox",
    products: [
        .executable(name: "storybox", targets: ["StoryboxExecutable"]),
        .library(name: "Storybox", targets: ["Storybox"]),
    ],
    targets: shims + layers + tests
)
