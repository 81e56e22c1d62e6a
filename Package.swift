// swift-tools-version: 6.1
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

func names(of dependencies: [Target.Dependency]) -> [String] {
    dependencies.compactMap { dependency in
        switch dependency {
        case .targetItem(let name, _), .byNameItem(let name, _): name
        default: nil
        }
    }
}

let shims: [Target] = [
    .systemLibrary(name: "StoryboxCurses", path: "Sources/Shims/Curses", providers: [.apt(["libncursesw5-dev"])]),
    .target(
        name: "StoryboxText", dependencies: ["StoryboxLibXML"], path: "Sources/Shims/Text",
        linkerSettings: ["icuuc", "icui18n", "xml2"].map { .linkedLibrary($0) }),
    .target(name: "StoryboxProcess", path: "Sources/Shims/Process"),
    .systemLibrary(
        name: "StoryboxLibXML", path: "Sources/Shims/XML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
]

/// Each layer depends only on those above it.
let layers: [Target] = [
    module("System", shims: ["StoryboxText", "StoryboxProcess"]),
    module("Canvas", uses: ["System"]),
    module("Solver"),
    module("Store"),
    module("Design", uses: ["System"]),
    module("Scene", uses: ["Design"]),
    module("Layout", uses: ["Scene", "Solver"]),
    module("Views", uses: ["Layout"]),
    module("Resources", uses: ["Design"]),
    module("Discovery", uses: ["Resources"]),
    module("Catalog", uses: ["Discovery", "Resources", "Views"]),
    module("Stage", uses: ["Catalog", "Store"]),
    module("Audit", uses: ["Stage"]),
    module("UI", uses: ["Catalog", "Store"]),
    module("Screens", uses: ["UI", "Store"]),
    module("Drawing", uses: ["Scene", "Canvas"]),
    module("Site", uses: ["Stage", "Drawing"]),
    module("Snapshots", uses: ["Stage", "Drawing"]),
    module("Terminal", uses: ["Canvas", "Design"], shims: ["StoryboxCurses"]),
    module("Browser", uses: ["Audit", "Stage", "Drawing"]),
    module("Share", uses: ["Browser"]),
    .target(
        name: "Storybox",
        dependencies: modules(["Audit", "Screens", "Snapshots", "Site", "Share", "Terminal"])),
    .target(name: "StoryboxTesting", dependencies: ["Storybox"], path: "Sources/Testing"),
]

let programs: [Target] = [
    .executableTarget(name: "StoryboxGenerator", dependencies: modules(["Discovery"]), path: "Sources/Generator"),
    .plugin(
        name: "StoryboxPlugin", capability: .buildTool(), dependencies: ["StoryboxGenerator"], path: "Sources/Plugin"),
    .target(name: "StoryboxSamples", dependencies: ["Storybox"], path: "Stories", plugins: ["StoryboxPlugin"]),
    .executableTarget(
        name: "StoryboxExecutable", dependencies: ["Storybox", "StoryboxSamples"], path: "Sources/Executable"),
    .executableTarget(
        name: "StoryboxBenchmarks", dependencies: modules(["Solver", "Snapshots"]), path: "Sources/Benchmarks",
        exclude: ["peers"]),
]

let fuzzTargets: Target = .target(
    name: "StoryboxFuzzTargets", dependencies: modules(["Snapshots", "Terminal"]), path: "Tests/Fuzz/Targets")

let tests: [Target] = [
    .target(name: "StoryboxTestSupport", dependencies: modules(["Catalog", "Drawing"]), path: "Tests/Support"),
    suite("System", uses: ["Canvas"]),
    suite("Solver", uses: ["Solver"]),
    suite("Design"),
    suite("Layout"),
    suite("Markup"),
    suite("InterfaceBuilder", uses: ["Stage"]),
    suite("Token"),
    suite("String"),
    suite("Drawing"),
    .testTarget(name: "SnapshotTests", dependencies: modules(["Testing", "Samples"])),
    suite("Stage", uses: ["Stage", "UI"]),
    suite("Audit", uses: ["Audit"]),
    suite("Discovery", uses: ["Discovery"]),
    suite("Swift", uses: ["UI"]),
    .testTarget(name: "CommandTests", dependencies: ["Storybox", "StoryboxSamples", "StoryboxTestSupport"]),
    .testTarget(name: "StoreTests", dependencies: ["Storybox"] + modules(["Testing", "Samples", "TestSupport"])),
    .testTarget(name: "SiteTests", dependencies: ["Storybox"] + modules(["Site", "TestSupport"])),
    suite("Terminal", uses: ["Terminal"]),
    suite("Browser", uses: ["Browser"]),
    suite("Share", uses: ["Share"]),
    .testTarget(
        name: "RobustnessTests", dependencies: ["Storybox"] + modules(["FuzzTargets", "Samples", "TestSupport"])),
    .testTarget(name: "EndToEndTests", dependencies: ["StoryboxExecutable"]),
]

/// For `make fuzz`. This program links only against libFuzzer, and no other program builds with it.
let fuzzer: Target = .executableTarget(
    name: "StoryboxFuzzer", dependencies: modules(["FuzzTargets"]), path: "Tests/Fuzz/Driver")
let isFuzzing = Context.environment["STORYBOX_FUZZ"] != nil

let targets: [Target] = shims + layers + [fuzzTargets] + (isFuzzing ? [fuzzer] : programs + tests)

// SwiftPM rebuilds a target only when a module that it names changes, and a stale one misreads the memory of a type
// from further down. So each target names every layer beneath it.
for target in targets where target.type != .plugin {
    var named = names(of: target.dependencies)
    for used in targets.reversed() where named.contains(used.name) {
        let beneath = names(of: used.dependencies).filter { name in
            !named.contains(name) && layers.contains { $0.name == name }
        }
        named += beneath
        target.dependencies += beneath.map { .target(name: $0) }
    }
}

let package = Package(
    name: "Storybox",
    products: isFuzzing
        ? []
        : [
            .executable(name: "storybox", targets: ["StoryboxExecutable"]),
            .library(name: "Storybox", targets: ["Storybox"]),
            .library(name: "StoryboxTesting", targets: ["StoryboxTesting"]),
            .plugin(name: "StoryboxPlugin", targets: ["StoryboxPlugin"]),
        ],
    targets: targets
)
