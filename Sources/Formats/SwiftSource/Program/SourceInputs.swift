import StoryboxCatalog
import StoryboxSupport
import StoryboxSyntax

/// Divides a Swift file into the pieces that other code can use, and says by which names it would.
struct SourceInputs: Sendable {
    /// The members that Swift or SwiftUI calls with nothing in the source to show it.
    private static let implicitMembers: Set<String> = [
        "appendInterpolation", "body", "callAsFunction", "debugDescription", "description", "hash",
        "localizedDescription", "projectedValue", "rawValue", "wrappedValue",
    ]
    /// The words by which code gets at a file in a bundle.
    private static let bundleWords = ["forResource", "bundlePath", "bundleURL", "resourcePath", "resourceURL"]

    /// The types that only the project declares. Code has no value of one unless something that it uses names the type.
    let ownTypes: Set<String>
    /// Those of Storybox's own Swift, Foundation, SwiftUI and UIKit, which call what conforms to their protocols.
    let libraryTypes: Set<String>
    /// The project's protocols. One of a library's types may conform to them, and then nothing names them.
    let protocols: Set<String>

    static func protocols(in file: SwiftFile) -> [String] {
        file.declarations.inEveryBranch().compactMap { declaration, _ in
            if case .type(let type) = declaration.kind, type.keyword == .protocol { type.name } else { nil }
        }
    }

    /// The types that a file extends, and the protocols that it makes them conform to.
    static func typesInExtensions(of file: SwiftFile) -> [String] {
        file.declarations.inEveryBranch().flatMap { declaration, _ -> [String] in
            guard case .type(let type) = declaration.kind, let extended = type.extendedType else { return [] }
            return ([extended] + type.inherited).map(\.outermostName)
        }
    }

    @Sendable
    func inputs(in file: SwiftFile) -> [StoryInput] {
        let declarations = file.declarations.inEveryBranch()
        let imports = declarations.compactMap { declaration, directives -> String? in
            guard case .importDeclaration(let path) = declaration.kind else { return nil }
            return directives + path.joined(separator: ".")
        }
        return declarations.flatMap { declaration, directives in
            inputs(of: declaration, in: file, setting: imports.joined(separator: "\n") + directives)
        }
    }

    private func inputs(of declaration: DeclarationSyntax, in file: SwiftFile, setting: String) -> [StoryInput] {
        func input(_ text: String, directives: String = "", names: [String]?) -> StoryInput {
            var input = StoryInput(text: text, setting: setting + directives, names: names)
            input.readsFiles = input.mentions(anyOf: Self.bundleWords)
            return input
        }
        guard case .type(let type) = declaration.kind else {
            return [input(file.text(in: declaration.range), names: Self.names(of: declaration))]
        }
        let name = type.extendedType?.outermostName ?? type.name
        guard type.keyword == .extension, !ownTypes.contains(name) else {
            var names = [name] + Self.namesInMarkup(of: declaration, in: file)
            if type.keyword == .extension, protocols.contains(name) {
                names += type.members.declarations.inEveryBranch().flatMap { Self.names(of: $0.declaration) ?? [] }
            }
            return [input(file.text(in: declaration.range), names: names)]
        }

        // Any code may have a `String` or a `View`, so only its members tell who uses an extension of such a type.
        let members = type.members.declarations.inEveryBranch()
        let head = file.text(in: declaration.range.prefix { $0 != members.first?.declaration.range.lowerBound })
        let adopted = type.inherited.map(\.outermostName)
        let isCalledByName = !adopted.contains(where: libraryTypes.contains)
        // The project may have put a type of its own within the library's, as in `extension Font.Brand`.
        let inner = name == type.name ? [] : [type.name]
        let ofMembers = members.map { member, directives in
            let names = isCalledByName ? Self.names(of: member).map { $0 + inner } : nil
            return input(head + file.text(in: member.range), directives: directives, names: names)
        }
        return [input(head, names: isCalledByName ? adopted : nil)] + ofMembers
    }

    /// Nil if it can be used without any name being written.
    private static func names(of declaration: DeclarationSyntax) -> [String]? {
        guard !declaration.modifiers.contains("override") else { return nil }
        let names: [String]? =
            switch declaration.kind {
            case .type(let type): [type.name]
            case .variables(let variables, _): variables.compactMap(\.name)
            case .function(let function): function.nameInCalls.map { [$0] }
            case .typeAlias(let name, _, _), .associatedType(let name, _, _), .macroDefinition(let name): [name]
            case .broken(let name, _): name.map { [$0] }
            case .operatorDeclaration, .precedenceGroup: nil
            case .importDeclaration, .macroExpansion, .statement, .conditional, .enumCases: []
            }
        return names?.contains(where: implicitMembers.contains) == true ? nil : names
    }

    /// Markup knows an element or an owner by the name of its function, and not by the type that has it.
    private static func namesInMarkup(of declaration: DeclarationSyntax, in file: SwiftFile) -> [String] {
        guard file.contains("element_", in: declaration.range) || file.contains("owner_", in: declaration.range) else {
            return []
        }
        let words = file.text(in: declaration.range).identifiers
        return words.compactMap { $0.removingPrefix("element_") ?? $0.removingPrefix("owner_") }
    }
}

extension [DeclarationSyntax] {
    /// With each `#if` replaced by what is in all of its branches. The directives are those that lead to a declaration.
    fileprivate func inEveryBranch(after outer: String = "") -> [(declaration: DeclarationSyntax, directives: String)] {
        flatMap { declaration in
            guard case .conditional(let conditional) = declaration.kind else { return [(declaration, outer)] }
            var directives = outer
            return conditional.branches.flatMap { branch in
                directives += branch.directive
                return branch.elements.inEveryBranch(after: directives)
            }
        }
    }
}

extension FunctionSyntax {
    /// A word that every call has: its name, or a label of an initialiser or a subscript. Nil for an operator.
    fileprivate var nameInCalls: String? {
        guard keyword != .function else { return name.identifiers.isEmpty ? nil : name }
        let labelled = parameters.first { parameter in
            // A closure may trail, and then it has no label.
            let isClosure = parameter.type?.description.contains("->") == true
            return parameter.label != nil && parameter.defaultValue == nil && !parameter.isVariadic && !isClosure
        }
        let implicitLabels = ["dynamicMember", "wrappedValue"]
        return labelled?.label.flatMap { implicitLabels.contains($0) || $0.hasSuffix("Literal") ? nil : $0 }
    }
}

extension TypeSyntax {
    /// `Order` for `Order.Row<Item>`.
    fileprivate var outermostName: String { String(description.prefix { $0 != "." && $0 != "<" }) }
}
