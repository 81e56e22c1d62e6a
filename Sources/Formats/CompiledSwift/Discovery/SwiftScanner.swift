import StoryboxSupport
import StoryboxSyntax

/// Finds the stories, elements and owners in one Swift file. It reads the outline, and parses no bodies.
package struct SwiftScanner {
    package private(set) var stories: [DiscoveredFunction] = []
    package private(set) var elements: [DiscoveredFunction] = []
    package private(set) var owners: [DiscoveredFunction] = []
    package private(set) var diagnostics: [Diagnostic] = []
    /// Whether a syntax error has hidden some function.
    package private(set) var hasLostFunctions: Bool = false

    /// What lies around some declarations.
    private struct Scope {
        /// The names of the types, outermost first.
        var typeNames: [String] = []
        /// The innermost type, if its name ends in `Stories`.
        var storiesType: DeclarationSyntax?
        var isPrivate: Bool = false
        /// The directives so far of each `#if` that is open.
        var conditions: [[String]] = []
    }

    private let file: SwiftFile

    package init(_ file: SwiftFile) {
        self.file = file
        scan(file.declarations, in: Scope())
    }

    package init(_ source: String, file: String) {
        self.init(SwiftFile(source, path: file))
    }

    private mutating func scan(_ declarations: [DeclarationSyntax], in scope: Scope) {
        // Most of an app has no stories, and its members can stay unparsed.
        for declaration in declarations where scope.storiesType != nil || mentionsStories(declaration) {
            switch declaration.kind {
            case .type(let type) where type.keyword != .protocol:
                var inner = scope
                inner.typeNames.append(type.extendedType?.description ?? type.name)
                inner.storiesType = type.name.hasSuffix("Stories") ? declaration : nil
                inner.isPrivate = scope.isPrivate || declaration.isPrivate
                scan(type.members.declarations, in: inner)
            case .conditional(let conditional):
                var directives: [String] = []
                for branch in conditional.branches {
                    directives.append(branch.directive)
                    var inner = scope
                    inner.conditions.append(directives)
                    scan(branch.elements, in: inner)
                }
            case .function(let function) where scope.storiesType != nil && Self.isDiscoverable(function.name):
                add(function, declaredBy: declaration, in: scope)
            case .broken(let name?, let error)
            where name.hasSuffix("Stories") || (scope.storiesType != nil && Self.isDiscoverable(name)):
                diagnostics.append(error.asWarning)
                hasLostFunctions = true
            default:
                if mentionsStories(declaration) { reportLocalFunctions(in: declaration) }
            }
        }
    }

    private func mentionsStories(_ declaration: DeclarationSyntax) -> Bool {
        file.contains("Stories", in: declaration.range)
    }

    /// Generated code calls the function by its name, so a raw identifier with spaces or punctuation is none.
    private static func isDiscoverable(_ name: String) -> Bool {
        ["story_", "element_", "owner_"].contains(where: name.hasPrefix)
            && name.allSatisfy { !$0.isASCII || $0.isLetter || $0.isNumber || $0 == "_" }
    }

    private mutating func add(_ function: FunctionSyntax, declaredBy declaration: DeclarationSyntax, in scope: Scope) {
        guard let type = scope.storiesType, function.body != nil else { return }
        let location = file.location(at: declaration.keywordOffset)
        if let problem = Self.problem(with: function, declaredBy: declaration, in: scope) {
            diagnostics.append(.warning(problem, at: location))
            return
        }
        let start = startOfIndentation(before: declaration.range.lowerBound)
        let found = DiscoveredFunction(
            type: scope.typeNames.joined(separator: "."), function: function.name, location: location,
            typeDoc: file.doc(of: type), doc: file.doc(of: declaration), conditions: scope.conditions,
            text: file.text(in: start..<declaration.range.upperBound), declaration: declaration)
        switch function.name.prefix(while: { $0 != "_" }) {
        case "story": stories.append(found)
        case "element": elements.append(found)
        default: owners.append(found)
        }
    }

    /// Why the generated code could not call a function, if it could not.
    private static func problem(
        with function: FunctionSyntax, declaredBy declaration: DeclarationSyntax, in scope: Scope
    ) -> DiscoveryProblem? {
        guard declaration.isStatic else { return .notStatic(function.name) }
        if declaration.isPrivate || scope.isPrivate { return .unreachable(function.name) }
        let takesArguments = !function.parameters.isEmpty || !function.generics.parameters.isEmpty
        return function.name.hasPrefix("story_") && takesArguments ? .hasParameters(function.name) : nil
    }

    /// Warns of the stories of a type that is declared in code. Tokens are enough to tell, with no body parsed.
    private mutating func reportLocalFunctions(in declaration: DeclarationSyntax) {
        let base = declaration.range.lowerBound
        let tokens = SwiftLexer.tokens(in: file.bytes[declaration.range])
        var followsStoriesType = false
        for (keyword, next) in zip(tokens, tokens.dropFirst()) where keyword.keyword != nil {
            let name = file.text(in: base + next.start..<base + next.end)
            switch keyword.keyword {
            case .struct, .enum, .class, .actor:
                followsStoriesType = followsStoriesType || name.hasSuffix("Stories")
            case .func where followsStoriesType && Self.isDiscoverable(name):
                let location = file.location(at: base + keyword.start)
                diagnostics.append(.warning(DiscoveryProblem.unreachable(name), at: location))
            default:
                break
            }
        }
    }

    private func startOfIndentation(before offset: Int) -> Int {
        let before = file.bytes[..<offset].reversed()
        return offset - before.prefix { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }.count
    }
}

private enum DiscoveryProblem: Problem {
    case notStatic(String)
    case unreachable(String)
    case hasParameters(String)

    var message: String {
        switch self {
        case .notStatic(let name): "\(name) is left out of the catalog, because it is not static"
        case .unreachable(let name): "\(name) is left out of the catalog, because it or its type is private or local"
        case .hasParameters(let name): "\(name) is left out of the catalog, because a story takes no parameters"
        }
    }
}
