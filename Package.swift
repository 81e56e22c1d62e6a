// swift-tools-version: 6.1
import PackageDescription

/// A module in `Sources`. Module names are global in a client's package graph, so each has the prefix `Storybox`.
func module(_ folder: String, named name: String? = nil, uses others: [String] = [], exclude: [String] = []) -> Target {
    let name = name ?? lastPart(of: folder)
    return .target(name: "Storybox\(name)", dependencies: modules(others), path: "Sources/\(folder)", exclude: exclude)
}

/// An executable in `Sources`.
func program(_ folder: String, uses others: [String], exclude: [String] = []) -> Target {
    .executableTarget(
        name: "Storybox\(lastPart(of: folder))", dependencies: modules(others), path: "Sources/\(folder)",
        exclude: exclude)
}

/// The tests in a folder of `Tests`.
func suite(_ folder: String, uses others: [String]) -> Target {
    .testTarget(name: "\(lastPart(of: folder))Tests", dependencies: modules(others), path: "Tests/\(folder)")
}

func lastPart(of folder: String) -> String {
    String(folder.split(separator: "/").last ?? "")
}

/// The umbrella module is called `Storybox` here too; every other name gets the prefix.
func modules(_ names: [String]) -> [Target.Dependency] {
    names.map { .target(name: $0 == "Storybox" ? $0 : "Storybox\($0)") }
}

func names(of dependencies: [Target.Dependency]) -> [String] {
    dependencies.compactMap { dependency in
        switch dependency {
        case .targetItem(let name, _), .byNameItem(let name, _): name
        default: nil
        }
    }
}

/// The C libraries, and the C code that reaches what Swift cannot import from them.
let shims: [Target] = [
    .systemLibrary(name: "StoryboxCurses", path: "Sources/Base/Shims/Curses", providers: [.apt(["libncursesw5-dev"])]),
    .systemLibrary(
        name: "StoryboxLibXML", path: "Sources/Base/Shims/XML", pkgConfig: "libxml-2.0",
        providers: [.apt(["libxml2-dev"])]),
    .target(
        name: "StoryboxText", dependencies: ["StoryboxLibXML"], path: "Sources/Base/Shims/Text",
        linkerSettings: ["icuuc", "icui18n", "xml2"].map { .linkedLibrary($0) }),
    .target(
        name: "StoryboxLocales", path: "Sources/Base/Shims/Locales",
        linkerSettings: ["icuuc", "icui18n"].map { .linkedLibrary($0) }),
    .target(name: "StoryboxProcess", path: "Sources/Base/Platform/Shim"),
]

/// Each module uses only those above it. docs/architecture.md says what each is for.
let layers: [Target] = [
    // No other module imports the C library or the Process shim, so a port to another system is one folder.
    module("Base/Platform", uses: ["Process"], exclude: ["Shim"]),
    module("Base/Support", uses: ["Platform", "Text"]),

    module("Engine/Design", uses: ["Support"]),
    module("Engine/Solver"),
    module("Engine/Scene", uses: ["Design"]),
    module("Engine/Layout", uses: ["Scene", "Solver"]),
    module("Engine/ViewKinds", uses: ["Layout"]),

    module("Project", uses: ["Design"]),

    module("Language/Syntax", uses: ["Support"]),
    module("Language/Evaluator", uses: ["Syntax"]),
    module("Language/Library", uses: ["Evaluator", "Project", "Locales"]),
    module("Language/Highlighting", uses: ["Syntax"]),

    module("Runtime/Story", uses: ["Project", "Layout"]),
    module("Runtime/Catalog", uses: ["Story"]),
    module("Runtime/Store"),
    module("Runtime/Stage", uses: ["Catalog", "Store"]),
    module("Runtime/SwiftUI", named: "UI", uses: ["Story", "Store", "ViewKinds"]),
    module("Runtime/Screens", uses: ["UI"]),
    module("Runtime/UIKit", uses: ["Story", "ViewKinds"]),

    module("Formats/Markup", uses: ["Catalog", "ViewKinds"]),
    module("Formats/InterfaceBuilder", uses: ["Catalog", "UIKit"]),
    // The build plugin needs only this part of the format, and so need not build the engine a second time.
    module("Formats/CompiledSwift/Discovery", uses: ["Project", "Syntax"]),
    module("Formats/CompiledSwift", uses: ["Catalog", "Discovery", "UI"], exclude: ["Discovery"]),
    module("Formats/SwiftSource/Bridge", uses: ["Library", "Screens"]),
    module("Formats/SwiftSource/UIKit", named: "UIKitBridge", uses: ["Bridge", "InterfaceBuilder"]),
    module("Formats/SwiftSource", uses: ["UIKitBridge", "CompiledSwift"], exclude: ["Bridge", "UIKit"]),
    module("Formats/TokenPages", uses: ["Catalog", "ViewKinds"]),
    module("Formats/StandardFormats", uses: ["Markup", "InterfaceBuilder", "SwiftSource", "TokenPages"]),

    module("Outputs/Canvas", uses: ["Support"]),
    module("Outputs/Drawing", uses: ["Scene", "Canvas"]),
    module("Outputs/Changes", uses: ["Drawing"]),
    module("Outputs/Snapshots", uses: ["Stage", "Changes"]),
    module("Outputs/Diff", uses: ["Stage", "Changes"]),
    module("Outputs/Audit", uses: ["Stage"]),
    module("Outputs/Site", uses: ["Diff", "Highlighting"]),

    module("App/Terminal", uses: ["Canvas", "Design", "Curses"]),
    module("App/Browser", uses: ["Audit", "Diff", "Highlighting"]),
    module("App/Share", uses: ["Browser"]),
    module("App/Commands", uses: ["StandardFormats", "Snapshots", "Site", "Share", "Terminal"]),

    .target(name: "Storybox", dependencies: modules(["Commands", "Screens"]), path: "Sources/Libraries/Storybox"),
    module("Libraries/Testing", uses: ["Storybox"]),
]

let programs: [Target] = [
    program("Tools/Generator", uses: ["Discovery"]),
    .plugin(
        name: "StoryboxPlugin", capability: .buildTool(), dependencies: ["StoryboxGenerator"],
        path: "Sources/Tools/Plugin"),
    .target(
        name: "StoryboxSamples", dependencies: ["Storybox"], path: "Stories", exclude: ["Assets.xcassets"],
        plugins: ["StoryboxPlugin"]),
    program("App/Executable", uses: ["Storybox", "Samples"]),
    program("Tools/Evaluate", uses: ["Library"]),
    program("Tools/BridgeWriter", uses: ["Project", "Syntax"]),
    program("Tools/ElementWriter", uses: ["ViewKinds"]),
    program("Tools/Benchmarks", uses: ["StandardFormats", "Snapshots"], exclude: ["peers"]),
]

let fuzzTargets: Target = .target(
    name: "StoryboxFuzzTargets",
    dependencies: modules(["StandardFormats", "Snapshots", "Share", "Terminal", "Highlighting", "Library"]),
    path: "Tests/Fuzz/Targets")

let tests: [Target] = [
    .target(
        name: "StoryboxTestSupport", dependencies: modules(["StandardFormats", "Drawing"]), path: "Tests/Support"),
    suite("Base/Platform", uses: ["Support"]),
    suite("Base/Support", uses: ["Canvas"]),
    suite("Engine/Design", uses: ["TestSupport"]),
    suite("Engine/Solver", uses: ["TestSupport"]),
    suite("Engine/Layout", uses: ["TestSupport"]),
    suite("Project/Assets", uses: ["TestSupport"]),
    suite("Project/Tokens", uses: ["TestSupport"]),
    suite("Project/Localization", uses: ["TestSupport"]),
    suite("Language/Syntax", uses: ["Syntax"]),
    suite("Language/Highlighting", uses: ["Highlighting"]),
    suite("Language/Evaluator", uses: ["Library"]),
    suite("Language/Foundation", uses: ["Library"]),
    suite("Language/Concurrency", uses: ["Library"]),
    suite("Runtime/Catalog", uses: ["Audit", "Drawing", "ViewKinds"]),
    suite("Runtime/Stage", uses: ["Stage", "TestSupport"]),
    suite("Runtime/Store", uses: ["Testing", "Samples", "TestSupport"]),
    suite("Runtime/SwiftUI", uses: ["Stage", "TestSupport"]),
    suite("Formats/Markup", uses: ["TestSupport"]),
    suite("Formats/InterfaceBuilder", uses: ["Audit", "Stage", "TestSupport"]),
    suite("Formats/CompiledSwift", uses: ["Discovery"]),
    suite("Formats/SwiftSource", uses: ["Storybox", "Samples", "TestSupport"]),
    suite("Outputs/Drawing", uses: ["TestSupport"]),
    suite("Outputs/Changes", uses: ["Changes", "Audit", "TestSupport"]),
    suite("Outputs/Snapshots", uses: ["Testing", "Samples", "TestSupport"]),
    suite("Outputs/Diff", uses: ["Commands", "TestSupport"]),
    suite("Outputs/Audit", uses: ["Audit", "TestSupport"]),
    suite("Outputs/Site", uses: ["Commands", "TestSupport"]),
    suite("App/Terminal", uses: ["Terminal"]),
    suite("App/Browser", uses: ["Browser", "TestSupport"]),
    suite("App/Share", uses: ["Share", "TestSupport"]),
    suite("App/Commands", uses: ["Storybox", "Samples", "TestSupport"]),
    suite("App/Executable", uses: ["Executable"]),
    suite("Tools/BridgeWriter", uses: ["BridgeWriter", "TestSupport"]),
    suite("Tools/ElementWriter", uses: ["ElementWriter", "TestSupport"]),
    suite("Robustness", uses: ["Storybox", "FuzzTargets", "Samples", "TestSupport"]),
    suite("Architecture", uses: ["TestSupport"]),
]

/// For `make fuzz`. This program links only against libFuzzer, and no other program builds with it.
let fuzzer: Target = .executableTarget(
    name: "StoryboxFuzzer", dependencies: modules(["FuzzTargets", "Platform"]), path: "Tests/Fuzz/Driver")
let isFuzzing = Context.environment["STORYBOX_FUZZ"] != nil

/// For `make check-parser`, which names the folder of the toolchain's own SwiftParser. Nothing else links that.
let parserCheck: [Target] = [Context.environment["STORYBOX_HOST_LIBRARIES"]].compactMap { folder in
    guard let folder else { return nil }
    let libraries = ["SwiftSyntax", "SwiftParser", "SwiftOperators"].map { LinkerSetting.linkedLibrary($0) }
    return .executableTarget(
        name: "StoryboxParserCheck", dependencies: modules(["Syntax"]), path: "Tests/Language/ParserCheck",
        swiftSettings: [.unsafeFlags(["-I", folder])],
        linkerSettings: libraries + [.unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder])])
}

let targets: [Target] = shims + layers + [fuzzTargets] + (isFuzzing ? [fuzzer] : programs + tests + parserCheck)

// SwiftPM rebuilds a target only when a module that it names changes, and a stale one misreads the memory of a type
// from further down. So each target names every layer beneath it.
for target in targets where target.type != .plugin {
    var named = names(of: target.dependencies)
    // Going from the top layer down, one pass also reaches the layers that it has just added.
    for used in targets.reversed() where named.contains(used.name) {
        let beneath = names(of: used.dependencies).filter { name in
            !named.contains(name) && layers.contains { $0.name == name }
        }
        named += beneath
        target.dependencies += beneath.map { .target(name: $0) }
    }
}

let products: [Product] = [
    .executable(name: "storybox", targets: ["StoryboxExecutable"]),
    .library(name: "Storybox", targets: ["Storybox"]),
    .library(name: "StoryboxTesting", targets: ["StoryboxTesting"]),
    .plugin(name: "StoryboxPlugin", targets: ["StoryboxPlugin"]),
]

let package = Package(name: "Storybox", products: isFuzzing ? [] : products, targets: targets)
