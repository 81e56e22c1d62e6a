import StoryboxEvaluator
import StoryboxProject
import StoryboxSupport
import StoryboxSyntax

/// Sorts Swift files into modules, by where they lie. Only a build knows for certain, so a name that is not found in a
/// file's own module or its imports is still looked for in the project's other modules.
struct ModuleMap {
    private static let stubsName = "Stubs of Storybox"

    private let project: Project
    private let stubsFolder: FilePath

    init(_ project: Project) {
        self.project = project
        stubsFolder = project.root.appending("Stories/Stubs")
    }

    /// The project's own modules, and the dependencies that they import, directly or through one another.
    /// - Parameter extra: A file that is to be among them, wherever it lies.
    func modules(including extra: FilePath?) -> [SourceModule] {
        let own = project.files.filter { $0.isSwiftSource && !$0.isInCheckout(below: project.root) }
        // A Mac's version of a type has the same name as the phone's.
        let sources = (own + [extra].compactMap(\.self)).mapInParallel { [project] file in
            let source = project.sourceFile(at: file)
            return source.isForOtherPlatform && file != extra ? nil : (file: file, syntax: source.syntax)
        }
        var modules = ownModules(of: sources.compactMap(\.self))
        for folder in listedFolders where !folder.isInside(project.root) || isIgnored(folder) {
            modules += load(grouped(folder))
        }

        var available = checkouts.reduce(into: [String: [FilePath]]()) { all, folder in
            all.merge(grouped(folder)) { first, _ in first }
        }
        for module in modules { available[module.name] = nil }
        var newest = modules
        while !newest.isEmpty, !available.isEmpty {
            let imported = Set(newest.flatMap(\.files).flatMap(\.importedModules))
            newest = load(available.filter { imported.contains($0.key) })
            for module in newest { available[module.name] = nil }
            modules += newest
        }
        return modules
    }

    /// One Xcode target may sort its files into `Sources/Views` and `Sources/Models`. Nothing then imports those.
    private func ownModules(of sources: [(file: FilePath, syntax: SwiftFile)]) -> [SourceModule] {
        let files = sources.map(\.file)
        let outlines = sources.map(\.syntax)
        let imported = Set(outlines.lazy.flatMap(\.importedModules))
        let packageSources = project.files.filter { $0.name == "Package.swift" }.map { $0.appending("../Sources") }
        let groups = Dictionary(grouping: files.indices) { index in
            let file = files[index]
            return moduleName(of: file, below: project.root, fallback: nil) { name in
                imported.contains(name) || packageSources.contains(where: file.isInside)
            }
        }
        return Self.modules(of: groups.mapValues { $0.map { outlines[$0] } })
    }

    /// What `storybox.json` lists as `sources`.
    private var listedFolders: [FilePath] { (try? project.sourceFolders()) ?? [] }

    /// The folder of each dependency that a package manager has put in the project, or that a manifest gives by its path.
    private var checkouts: [FilePath] {
        let scan = project.scan(project.root)
        let parents = (scan.ignored + scan.folders.filter { $0.name == "SourcePackages" }).flatMap { folder in
            switch folder.name {
            case "Pods": [folder]
            case "Carthage": [folder.appending("Checkouts")]
            case ".build", "SourcePackages": [folder.appending("checkouts")]
            case "DerivedData": ([folder] + subfolders(of: folder)).map { $0.appending("SourcePackages/checkouts") }
            default: [FilePath]()
            }
        }
        return parents.flatMap(subfolders) + localPackages.filter { !$0.isInside(project.root) }
    }

    private var localPackages: [FilePath] {
        let manifest = project.root.appending("Package.swift")
        guard project.fileSystem.kind(of: manifest) == .file, let text = try? project.text(of: manifest) else {
            return []
        }
        let paths = text.matches(of: /\.package\((?:name:\s*"[^"]*",\s*)?path:\s*"(?<path>[^"]+)"/)
        return paths.map { project.root.appending(String($0.path)) }.filter { folder in
            project.fileSystem.kind(of: folder.appending("Package.swift")) == .file
        }
    }

    private func isIgnored(_ folder: FilePath) -> Bool {
        folder.isInCheckout(below: project.root) || project.scan(project.root).ignored.contains(where: folder.isInside)
    }

    private func subfolders(of folder: FilePath) -> [FilePath] {
        let entries = (try? project.fileSystem.entries(in: folder)) ?? []
        return entries.filter { $0.kind == .folder }.map(\.path)
    }

    /// Those of a dependency, without its tests and its examples.
    private func swiftFiles(in folder: FilePath) -> [FilePath] {
        project.scan(folder).files.filter { file in
            let folders = file.components.dropFirst(folder.components.count).dropLast()
            return file.isSwiftSource && !folders.contains { $0.hasSuffix("Tests") || $0.hasPrefix("Example") }
        }
    }

    /// The files of a dependency, by their modules.
    private func grouped(_ folder: FilePath) -> [String: [FilePath]] {
        Dictionary(grouping: swiftFiles(in: folder)) { moduleName(of: $0, below: folder, fallback: folder.name) }
    }

    /// - Parameters:
    ///   - fallback: The module of any other file. Nil takes the name of its outermost folder, as Xcode lays out targets.
    ///   - isTarget: Whether the file, which is in `Sources/Name/`, is in the module `Name`.
    private func moduleName(
        of file: FilePath, below top: FilePath, fallback: String?, isTarget: (_ name: String) -> Bool = { _ in true }
    ) -> String {
        if file.isInside(stubsFolder) { return Self.stubsName }
        let folders = file.components.dropFirst(top.components.count).dropLast()
        let target = folders.dropLast().lastIndex(of: "Sources").map { folders[$0 + 1].asModuleName }
        if let target, isTarget(target) { return target }
        return (fallback ?? folders.first ?? top.name).asModuleName
    }

    private func outlines(of files: [FilePath]) -> [SwiftFile] {
        files.mapInParallel { [project] in project.sourceFile(at: $0).syntax }
    }

    private func load(_ groups: [String: [FilePath]]) -> [SourceModule] { Self.modules(of: groups.mapValues(outlines)) }

    private static func modules(of groups: [String: [SwiftFile]]) -> [SourceModule] {
        groups.sorted { $0.key < $1.key }.map { name, files in
            SourceModule(name, role: name == stubsName ? .stubs : .written, files: files)
        }
    }
}

extension String {
    /// It is asked of every file at every save, and `replacing` is slow even when it finds nothing.
    fileprivate var asModuleName: String { utf8.contains(UInt8(ascii: "-")) ? replacing("-", with: "_") : self }
}

extension SwiftFile {
    /// With those within `#if`, since `canImport` asks whether they are there.
    fileprivate var importedModules: [String] {
        func imports(in declaration: DeclarationSyntax) -> [String] {
            switch declaration.kind {
            case .importDeclaration(let path): Array(path.prefix(1))
            case .conditional(let conditional): conditional.branches.flatMap(\.elements).flatMap(imports)
            default: []
            }
        }
        return declarations.flatMap(imports)
    }
}
