import StoryboxProject
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// The rules of docs/architecture.md that the compiler does not enforce.
struct LayeringTests {
    private struct SourceFile {
        /// From `Sources`, such as `Engine/Layout/Tree/ViewNode.swift`.
        let path: String
        let text: String

        var group: String { String(path.prefix { $0 != "/" }) }

        var imports: [String] {
            lines(matching: /(?:@\w+ |internal |public |package )*import (\w+)/)
        }

        /// Those that are not nested in another type.
        var typeNames: [String] {
            lines(matching: /(?:[a-z]+ |@\w+ )*(?:struct|enum|class|actor|protocol) ([A-Z]\w*)/)
        }

        private func lines(matching pattern: Regex<(Substring, Substring)>) -> [String] {
            let unindented = text.utf8.split(separator: UInt8(ascii: "\n")).filter { line in
                line.first != UInt8(ascii: " ") && line.first != UInt8(ascii: "/")
            }
            return unindented.compactMap { line in
                guard let (_, name) = Substring(line).prefixMatch(of: pattern)?.output else { return nil }
                return String(name)
            }
        }
    }

    private static let groups = [
        "Base", "Engine", "Project", "Language", "Runtime", "Formats", "Outputs", "App", "Libraries", "Tools",
    ]

    /// The modules that are not named after their folder.
    private static let groupsOfOtherModules = [
        "Storybox": "Libraries", "StoryboxUI": "Runtime", "StoryboxLibXML": "Base", "StoryboxProcess": "Base",
        "StoryboxProject": "Project", "StoryboxUIKitBridge": "Formats",
    ]

    private let files: [SourceFile]

    init() throws {
        let sources = Folders.package.appending("Sources")
        files = try FolderScan(sources, in: DiskFiles()).files.filter { $0.fileExtension == "swift" }.map { file in
            SourceFile(path: file.relative(to: sources), text: try DiskFiles().text(of: file))
        }
    }

    @Test func aGroupUsesOnlyThoseAboveIt() throws {
        // The executable is a client of the library, as a user's own catalog is.
        for file in files where !file.path.hasPrefix("App/Executable/") {
            let rank = try #require(Self.groups.firstIndex(of: file.group), "\(file.path) is in no group")
            for module in file.imports where module.hasPrefix("Storybox") {
                let usedRank = try #require(Self.groups.firstIndex(of: try group(of: module)))
                #expect(usedRank <= rank, "\(file.path) imports \(module)")
            }
        }
    }

    @Test func onlyPlatformImportsTheCLibrary() {
        let importers = files.filter { $0.imports.contains("Glibc") || $0.imports.contains("StoryboxProcess") }
        #expect(!importers.isEmpty)
        #expect(importers.map(\.path).filter { !$0.hasPrefix("Base/Platform/") } == [])
    }

    @Test func outputsAndTheBrowserKnowNoFormat() throws {
        for file in files where file.group == "Outputs" || file.path.hasPrefix("App/Browser/") {
            for module in file.imports where module.hasPrefix("Storybox") {
                #expect(try group(of: module) != "Formats", "\(file.path) imports \(module)")
            }
        }
    }

    @Test func noTwoTypesShareAName() {
        let names = files.flatMap(\.typeNames)
        let repeated = Dictionary(grouping: names) { $0 }.filter { $0.value.count > 1 }.keys
        #expect(names.contains("ViewNode"))
        // Each of these is a public name, and also that of a type which the public never sees.
        #expect(repeated.sorted() == ["Axis", "Canvas", "ConstraintView", "Segment"])
    }

    /// The group that has a folder named after the module.
    private func group(of module: String) throws -> String {
        if let group = Self.groupsOfOtherModules[module] { return group }
        let folder = module.dropFirst("Storybox".count)
        let sources = Folders.package.appending("Sources")
        let parents = Self.groups + ["Base/Shims", "Formats/CompiledSwift", "Formats/SwiftSource"]
        let parent = parents.first { DiskFiles().kind(of: sources.appending("\($0)/\(folder)")) == .folder }
        return String(try #require(parent, "\(module) has no folder").prefix { $0 != "/" })
    }
}
