import StoryboxSupport
import StoryboxSyntax

/// A superclass or a protocol that a type has.
struct Inheritance {
    let definition: TypeDefinition
    let type: RuntimeType
    /// What a conditional conformance asks for.
    var requirements: [TypeRequirement] = []
}

/// All that a type has under one name, nearest first.
struct Members {
    var properties: [(property: PropertyDefinition, distance: Int)] = []
    var functions: [Overload] = []
    /// Whether one of its protocols requires the name.
    var isRequired = false

    var isEmpty: Bool { properties.isEmpty && functions.isEmpty }

    /// Whether all are methods of SwiftUI's `View`.
    var areModifiers: Bool {
        properties.isEmpty && functions.allSatisfy { $0.function.context.owner?.name == "View" }
    }

    /// The static ones, or those of an instance.
    func only(isStatic: Bool) -> Members {
        func differs(_ candidate: (property: PropertyDefinition, distance: Int)) -> Bool {
            candidate.property.isStatic != isStatic && !candidate.property.isBroken
        }

        // Most names are of one kind, and then nothing need be copied.
        guard properties.contains(where: differs) || functions.contains(where: { $0.function.isStatic != isStatic })
        else { return self }
        var members = self
        members.properties.removeAll(where: differs)
        members.functions.removeAll { $0.function.isStatic != isStatic }
        return members
    }
}

/// A function that a call may mean.
struct Overload {
    let function: FunctionDefinition
    /// How far up the superclasses and protocols it was found. An override is nearer than what it overrides.
    var distance = 0
}

extension TypeDefinition {
    /// What its declaration and its extensions name after their colons, and what Swift adds to those.
    var inherited: [Inheritance] {
        if let inherited = facts.inherited { return inherited }
        facts.inherited = []
        let written = program.limitingDepth { parts.flatMap(inheritances) } ?? []
        let implied = impliedProtocols(beside: written).compactMap(program.libraryDefinition)
        let inherited = written + implied.map { Inheritance(definition: $0, type: program.makeType($0)) }
        facts.inherited = inherited
        // These may have been worked out meanwhile, from too little.
        facts.ancestors = nil
        facts.members = [:]
        facts.witnesses = [:]
        return inherited
    }

    private func inheritances(of part: Part) -> [Inheritance] {
        let types = part.syntax.inherited.map(part.context.resolve).flatMap { type in
            if case .composition(let parts) = type { parts } else { [type] }
        }
        let requirements = part.syntax.keyword == .extension && !types.isEmpty ? part.context.requirements : []
        return types.enumerated().compactMap { index, type in
            if index == 0, part.syntax.keyword == .class, let unknown = type.definition, unknown.kind == .unknown,
                let presumed = program.presumedClass(named: unknown.name)
            {
                return Inheritance(definition: presumed, type: program.makeType(presumed))
            }
            return program.definition(of: type).map {
                Inheritance(definition: $0, type: type, requirements: requirements)
            }
        }
    }

    private func impliedProtocols(beside written: [Inheritance]) -> [String] {
        if hasAttribute("Model") { return ["Identifiable", "Hashable", "Observable"] }
        guard kind == .enumeration else { return hasAttribute("Observable") ? ["Observable"] : [] }
        let hasRawType = written.first?.definition.kind == .structure
        let isPlain = cases.allSatisfy(\.associatedValues.isEmpty)
        return (hasRawType ? ["RawRepresentable"] : []) + (isPlain ? ["Hashable"] : [])
    }

    /// The type of an enum's raw values.
    package var rawType: RuntimeType? {
        guard kind == .enumeration, let first = inherited.first, first.definition.kind == .structure else { return nil }
        return first.type
    }

    package var superclass: RuntimeType? {
        guard kind == .class, facts.primary?.syntax.inherited.isEmpty == false, let first = inherited.first else {
            return nil
        }
        return first.definition.kind == .class || first.definition.kind == .unknown ? first.type : nil
    }

    /// Itself, and then its superclasses.
    package var lineage: [TypeDefinition] {
        var lineage = [self]
        while let next = lineage.last?.superclass?.definition, !lineage.contains(next) { lineage.append(next) }
        return lineage
    }

    /// Its superclasses, and then every protocol, each before those that it refines.
    var ancestors: [Inheritance] {
        if let ancestors = facts.ancestors { return ancestors }
        var found: [Inheritance] = []
        var seen: Set<TypeDefinition> = [self]
        func visit(_ inheritance: Inheritance) {
            // An enum's raw type is no ancestor.
            guard inheritance.definition.kind != .structure, seen.insert(inheritance.definition).inserted else {
                return
            }
            program.limitingDepth {
                for var next in inheritance.definition.inherited.reversed() {
                    next.requirements = inheritance.requirements + next.requirements
                    visit(next)
                }
            }
            found.append(inheritance)
        }

        // An unconditional conformance is visited first, so that it is the one that counts.
        let direct = inherited.reversed()
        for inheritance in direct where inheritance.requirements.isEmpty { visit(inheritance) }
        for inheritance in direct { visit(inheritance) }
        let ordered = found.reversed()
        let ancestors =
            ordered.filter { $0.definition.kind == .class } + ordered.filter { $0.definition.kind != .class }
        facts.ancestors = ancestors
        return ancestors
    }

    func inheritance(from ancestor: TypeDefinition) -> Inheritance? {
        ancestors.first { $0.definition === ancestor }
    }

    /// Whether more than one of itself, its superclasses and its protocols has a member of this name.
    func redeclares(_ name: String) -> Bool {
        let members = members(named: name)
        return members.properties.first?.distance != members.properties.last?.distance
            || members.functions.first?.distance != members.functions.last?.distance
    }

    func isAncestor(of other: TypeDefinition?) -> Bool { other?.inheritance(from: self) != nil }

    /// The first superclass or protocol that nothing declares. A member that is missing may be one of its.
    var unknownAncestor: TypeDefinition? {
        isPresumed ? self : ancestors.lazy.map(\.definition).first { $0.kind == .unknown || $0.isPresumed }
    }

    func members(named name: String) -> Members {
        if let members = facts.members[name] { return members }
        var members = Members()
        for (distance, definition) in ([self] + ancestors.map(\.definition)).enumerated() {
            let table = definition.table
            let properties = table.properties[name, default: []]
            let functions = table.functions[name, default: []]
            members.properties += properties.filter { !$0.isRequirement }.map { ($0, distance) }
            let nearer = members.functions
            members.functions += functions.compactMap { function in
                guard !function.isRequirement, !nearer.contains(where: { $0.function.hides(function) }) else {
                    return nil
                }
                return Overload(function: function, distance: distance)
            }
            if properties.contains(where: \.isRequirement) || functions.contains(where: \.isRequirement) {
                members.isRequired = true
            }
        }
        facts.members[name] = members
        return members
    }

    /// A type that it, a superclass or a protocol declares.
    func nestedType(named name: String) -> RuntimeType? {
        if let own = table.types[name] { return own.type }
        let inherited = ancestors.lazy.compactMap { $0.definition.table.types[name] }
        // A protocol's `typealias` says more than the `associatedtype` of one that it refines.
        return inherited.first?.type
    }

    /// The result builder that a protocol gives to whatever meets one of its requirements.
    func requiredBuilder(ofMember name: String) -> RuntimeType? {
        ancestors.firstResult { ancestor in
            let table = ancestor.definition.table
            let property = table.properties[name]?.first(where: \.isRequirement)
            let function = table.functions[name]?.first(where: \.isRequirement)
            return property.flatMap { $0.context.builder(among: $0.declaration.attributes) }
                ?? function.flatMap { $0.context.builder(among: $0.declaration.attributes) }
        }
    }
}
