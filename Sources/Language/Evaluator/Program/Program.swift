import StoryboxSupport
import StoryboxSyntax

/// The declarations of some modules and libraries, by name. It holds no values, so many interpreters can share one.
///
/// Making one only indexes the tops of the files. Nothing within a type is looked at until code names it.
package final class Program {
    /// One declaration at the top of a file.
    final class Entry {
        let declaration: DeclarationSyntax
        let context: LexicalContext
        var natives: NativeDeclaration?
        var nativeMember: NativeMember?

        init(_ declaration: DeclarationSyntax, in context: LexicalContext) {
            self.declaration = declaration
            self.context = context
        }

        lazy var table: MemberTable = {
            var table = MemberTable()
            if let name = declaration.names.first, let type = NestedType(declaration, in: context, natives: natives) {
                table.add(type, named: name)
            } else {
                table.add(declaration, in: context, native: nativeMember)
            }
            return table
        }()
    }

    /// How many names may be needed, one to resolve the next, before the search is taken to be circular.
    private static let deepestResolution = 48

    package let conditions: BuildConditions
    private(set) var operators = OperatorTable()
    private(set) var entries: [String: [Entry]] = [:]
    /// By the last part of the extended type's name.
    private(set) var extensionEntries: [String: [Entry]] = [:]
    /// Those whose type is written with a dot.
    private(set) var qualifiedExtensionEntries: [Entry] = []
    /// The names of the aliases at the tops of files, by the name of what they stand for.
    private(set) var aliasNames: [String: [String]] = [:]
    private var fileContexts: [String: LexicalContext] = [:]
    private(set) var files: [ProgramFile] = []
    private var moduleNames: Set<String> = []
    private var definitions: [TypeDefinition] = []
    private var resolutionDepth = 0
    var libraryDefinitions: [String: TypeDefinition?] = [:]
    /// Those of `Int`, `Array` and the like that have been asked for.
    var standardDefinitions: [TypeDefinition] = []
    /// The functions within bodies, by their declarations.
    var localFunctions: [ObjectIdentifier: FunctionDefinition] = [:]
    /// The types within bodies, by their declarations.
    var localTypes: [ObjectIdentifier: NestedType] = [:]
    var unknownDefinitions: [String: TypeDefinition] = [:]
    var presumedDefinitions: [String: TypeDefinition?] = [:]
    private(set) var frameworkContexts: [LexicalContext] = []

    /// - Parameter systemModules: What `canImport` finds besides the modules and libraries.
    package init(modules: [SourceModule], libraries: [LibraryModule], systemModules: Set<String> = []) {
        let names = systemModules.union(modules.map(\.name)).union(libraries.flatMap { [$0.name] + $0.otherNames })
        moduleNames = names
        conditions = BuildConditions { names.contains($0) }
        let fileCount = modules.lazy.map(\.files.count).reduce(0, +)
        fileContexts.reserveCapacity(fileCount)
        entries.reserveCapacity(2 * fileCount)
        extensionEntries.reserveCapacity(fileCount)
        for library in libraries { add(library) }
        for module in modules {
            for syntax in module.files {
                let context = LexicalContext(ProgramFile(syntax, module: module.name, role: module.role), in: self)
                fileContexts[syntax.path] = context
                files.append(context.file)
                for declaration in conditions.active(syntax.declarations) { add(Entry(declaration, in: context)) }
            }
        }
    }

    deinit {
        // These refer back to their owners.
        for definition in definitions { definition.facts = TypeFacts() }
        for case .alias(let alias) in localTypes.values { alias.context.parent?.localTypes = [:] }
        for file in files {
            file.visibleEntries = [:]
            file.visibleFunctions = [:]
        }
    }

    private func add(_ library: LibraryModule) {
        let file = ProgramFile(SwiftFile("", path: library.name), module: library.name, library: library)
        let context = LexicalContext(file, in: self)
        files.append(file)
        if library.framework != nil { frameworkContexts.append(context) }
        for natives in library.declarations {
            guard let declaration = natives.declaration else { continue }
            let entry = Entry(declaration, in: context)
            entry.natives = natives
            add(entry)
        }
        for member in library.globals {
            for declaration in member.declarations {
                let entry = Entry(declaration, in: context)
                entry.nativeMember = member
                add(entry)
            }
        }
    }

    private func add(_ entry: Entry) {
        switch entry.declaration.kind {
        case .importDeclaration(let path):
            entry.context.file.imports += path.prefix(1)
        case .type(let syntax) where syntax.keyword == .extension:
            extensionEntries[syntax.name, default: []].append(entry)
            if case .member = syntax.extendedType { qualifiedExtensionEntries.append(entry) }
        case .operatorDeclaration, .precedenceGroup:
            operators.add(entry.declaration)
        case .typeAlias(let name, _, .named(let target, _)), .typeAlias(let name, _, .member(_, let target, _)):
            aliasNames[target, default: []].append(name)
            entries[name, default: []].append(entry)
        default:
            for name in entry.declaration.names { entries[name, default: []].append(entry) }
        }
    }

    func context(ofFile path: String) -> LexicalContext? { fileContexts[path] }

    package func hasFile(_ path: String) -> Bool { fileContexts[path] != nil }

    /// Whether the name can only mean a type that the program's own files declare: no alias, and nothing of a library.
    package func isOwnType(named name: String) -> Bool {
        guard let declared = entries[name] else { return false }
        return declared.allSatisfy { entry in
            guard case .type = entry.declaration.kind else { return false }
            return !entry.context.file.isLibrary
        }
    }

    package func isLibraryType(named name: String) -> Bool {
        entries[name, default: []].contains(where: \.context.file.isLibrary)
    }

    /// Those of its modules, dependencies included.
    package var sourceFiles: [SwiftFile] { files.filter { !$0.isLibrary }.map(\.syntax) }

    func isModule(_ name: String) -> Bool { moduleNames.contains(name) }

    /// What a file imports that the program has nothing of.
    func missingModules(of file: ProgramFile) -> [String] { file.imports.filter { !isModule($0) } }

    func register(_ definition: TypeDefinition) { definitions.append(definition) }

    /// Whether a search for a name or a type is under way.
    var isResolving: Bool { resolutionDepth > 0 }

    /// Gives nil, in place of recursing without end, for declarations that depend on themselves.
    @discardableResult
    func limitingDepth<Result>(_ search: () -> Result?) -> Result? {
        guard resolutionDepth < Self.deepestResolution else { return nil }
        resolutionDepth += 1
        defer { resolutionDepth -= 1 }
        return search()
    }
}
