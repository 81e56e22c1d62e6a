import StoryboxSupport
import StoryboxSyntax

extension Program {
    /// The declarations of a name at the tops of files that `file` can see, the one most likely meant first.
    /// - Parameter module: The module that the name was qualified with.
    func topLevel(named name: String, from file: ProgramFile, in module: String? = nil) -> [Entry] {
        if let module { return qualifiedEntries(named: name, from: file, in: module) }
        if let known = file.visibleEntries[name] { return known }
        let found = rankedEntries(named: name, from: file, in: nil)
        file.visibleEntries[name] = found
        return found
    }

    func functions(named name: String, from file: ProgramFile, in module: String? = nil) -> [Overload] {
        if module == nil, let known = file.visibleFunctions[name] { return known }
        let found = topLevel(named: name, from: file, in: module).flatMap { entry in
            entry.table.functions[name, default: []].map { Overload(function: $0) }
        }
        if module == nil { file.visibleFunctions[name] = found }
        return found
    }

    /// One of the program's modules may only pass on what others declare, with `@_exported import`.
    private func qualifiedEntries(named name: String, from file: ProgramFile, in module: String) -> [Entry] {
        let own = rankedEntries(named: name, from: file, in: module)
        guard own.isEmpty else { return own }
        let imported = Set(files.lazy.filter { $0.module == module }.flatMap(\.imports))
        return topLevel(named: name, from: file).filter { entry in
            let other = entry.context.file
            // A target's name and its folder's may differ in case.
            return !other.isLibrary && imported.contains { $0.lowercased() == other.module.lowercased() }
        }
    }

    private func rankedEntries(named name: String, from file: ProgramFile, in module: String?) -> [Entry] {
        let visible = entries[name, default: []].filter { entry in
            let other = entry.context.file
            guard let module else { return file.sees(entry.declaration, in: other) }
            return other.module == module || other.library?.otherNames.contains(module) == true
        }
        guard visible.count > 1 else { return visible }
        func rank(_ entry: Entry) -> (Int, Int) {
            let other = entry.context.file
            // A library that has to be imported replaces what the others have under the same name.
            let specificity = other.library?.needsImport == true && !file.isLibrary ? Int.max : 0
            return (file.remoteness(of: other), -max(specificity, file.sharedPathLength(with: other)))
        }
        return visible.sorted { rank($0) < rank($1) }
    }

    func topLevelType(named name: String, from file: ProgramFile, in module: String? = nil) -> RuntimeType? {
        topLevel(named: name, from: file, in: module).firstResult { $0.table.types[name]?.type }
    }

    /// - Parameter name: With the names of the types around it, as in `Edge.Set`.
    package func libraryDefinition(_ name: String) -> TypeDefinition? {
        if let known = libraryDefinitions[name] { return known }
        var found: NestedType?
        if let dot = name.lastIndex(of: ".") {
            found = libraryDefinition(String(name[..<dot]))?.table.types[String(name[name.index(after: dot)...])]
        } else {
            // Of two with one name, compiled code means that of the library which has to be imported.
            let all = entries[name, default: []].filter { $0.context.file.isLibrary }
            found = (all.first { $0.context.file.library?.needsImport == true } ?? all.first)?.table.types[name]
        }
        let definition: TypeDefinition? =
            switch found {
            case .definition(let definition): definition
            case .alias(let alias): definition(of: alias.type)
            default: nil
            }
        libraryDefinitions[name] = .some(definition)
        return definition
    }

    /// One of the libraries' types, whatever the program's own code means by the name.
    package func libraryType(_ name: String, arguments: [RuntimeType] = []) -> RuntimeType {
        libraryDefinition(name).map { makeType($0, arguments: arguments) } ?? unknownType(named: name)
    }

    func unknownType(named name: String) -> RuntimeType {
        let definition = unknownDefinitions[name] ?? TypeDefinition(unknown: name, in: self)
        unknownDefinitions[name] = definition
        return .named(definition, [])
    }

    /// - Parameter arguments: Those that are missing from its end are left unspecified.
    package func makeType(_ definition: TypeDefinition, arguments: [RuntimeType] = []) -> RuntimeType {
        var arguments = Array(arguments.prefix(definition.genericNames.count))
        arguments += repeatElement(.unspecified, count: definition.genericNames.count - arguments.count)
        let isStandard = definition.outer == nil && definition.isInLibrary
        let standard = isStandard ? RuntimeType(standardName: definition.name, arguments: arguments) : nil
        return standard ?? .named(definition, arguments)
    }

    /// Where a type's members are found. Nil for a tuple, a function and the like.
    package func definition(of type: RuntimeType) -> TypeDefinition? {
        if let definition = type.definition { return definition }
        guard let name = type.standardName else { return nil }
        // There are few, and comparing their names is cheaper than hashing one.
        if let known = standardDefinitions.first(where: { $0.name == name }) { return known }
        let found = libraryDefinition(name)
        if let found { standardDefinitions.append(found) }
        return found
    }

    /// Those that may extend a system class through an alias within a type, as `extension ColorAsset.Color` does.
    private var extensionsOfNestedNames: [Entry] {
        qualifiedExtensionEntries.filter { entry in
            guard case .type(let syntax) = entry.declaration.kind,
                case .member(.named(let outer, _), _, _) = syntax.extendedType
            else { return false }
            return entries[outer, default: []].contains { declared in
                !declared.context.file.isLibrary
                    && declared.context.file.syntax.contains("typealias", in: declared.declaration.range)
            }
        }
    }

    func extensions(of definition: TypeDefinition) -> [TypeDefinition.Part] {
        let name = String(definition.name.split(separator: ".").last ?? "")
        let names = ([name] + aliasNames[name, default: []]).withoutRepeats()
        var candidates = names.flatMap { extensionEntries[$0, default: []] }
        if definition.isInLibrary, definition.kind == .class {
            candidates += extensionsOfNestedNames.filter { other in !candidates.contains { $0 === other } }
        }
        return candidates.compactMap { entry in
            guard case .type(let syntax) = entry.declaration.kind, let written = syntax.extendedType else { return nil }
            let extended = self.definition(of: entry.context.resolve(written))
            guard extended === definition || (definition.isPresumed && extended?.kind == .unknown) else { return nil }
            var generics = syntax.generics
            // `extension [Int]` is `extension Array where Element == Int`.
            generics.requirements += zip(definition.genericNames, written.writtenArguments).map { name, argument in
                .sameType(.named(name, []), argument)
            }
            let context = LexicalContext(in: entry.context, owner: definition, generics: generics)
            return TypeDefinition.Part(syntax: syntax, context: context, natives: entry.natives)
        }
    }
}

extension TypeSyntax {
    fileprivate var writtenArguments: [TypeSyntax] {
        switch self {
        case .named(_, let arguments), .member(_, _, let arguments): arguments
        case .array(let argument), .optional(let argument): [argument]
        case .dictionary(let key, let value): [key, value]
        default: []
        }
    }
}
