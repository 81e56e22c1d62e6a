import StoryboxSupport
import StoryboxSyntax

/// Finds the stories, elements and owners in one Swift file. It follows braces, and parses no bodies.
package struct SwiftScanner {
    package private(set) var stories: [DiscoveredFunction] = []
    package private(set) var elements: [DiscoveredFunction] = []
    package private(set) var owners: [DiscoveredFunction] = []
    package private(set) var diagnostics: [Diagnostic] = []

    private struct EnclosingType {
        let name: String
        let doc: [String]
        let isPrivate: Bool
    }

    /// What a brace has opened.
    private enum OpenBrace {
        case type(EnclosingType)
        /// `start` is the offset at which the function's text begins.
        case function(DiscoveredFunction, start: Int)
        case other
    }

    private let bytes: [UInt8]
    private let file: String
    /// Outermost first.
    private var openBraces: [OpenBrace] = []
    /// The directives so far of each `#if` that is open.
    private var conditions: [[String]] = []
    /// The tokens since the last brace, among which is the head of whatever the next brace opens.
    private var pendingTokens: [BraceToken] = []

    package init(_ source: String, file: String) {
        bytes = Array(source.utf8)
        self.file = file
        for token in BraceLexer(bytes) {
            switch (token.kind, token.text) {
            case (.condition, let line):
                follow(directive: line.trimmed)
            case (.symbol, "{"):
                openBraces.append(openedBrace())
                pendingTokens = []
            case (.symbol, "}"):
                closeBrace(endingAt: token.range.upperBound)
                pendingTokens = []
            default:
                pendingTokens.append(token)
            }
        }
    }

    private mutating func follow(directive line: String) {
        if line.hasPrefix("#if") {
            conditions.append([line])
        } else if line.hasPrefix("#endif") {
            _ = conditions.popLast()
        } else {
            let earlierBranches = conditions.popLast() ?? []
            conditions.append(earlierBranches + [line])
        }
    }

    private mutating func closeBrace(endingAt end: Int) {
        guard case .function(var found, let start) = openBraces.popLast() else { return }
        found.text = String(decoding: bytes[start..<end], as: UTF8.self)
        switch found.function.prefix(while: { $0 != "_" }) {
        case "story": stories.append(found)
        case "element": elements.append(found)
        default: owners.append(found)
        }
    }

    private mutating func openedBrace() -> OpenBrace {
        guard let head = DeclarationHead(pendingTokens) else { return .other }
        guard head.isFunction else {
            return .type(EnclosingType(name: head.name, doc: head.doc, isPrivate: head.isPrivate))
        }
        let function = head.name
        guard ["story_", "element_", "owner_"].contains(where: function.hasPrefix),
            case .type(let type) = openBraces.last, type.name.hasSuffix("Stories")
        else { return .other }

        let location = location(at: head.keyword.range.lowerBound)
        if let problem = problem(with: head) {
            diagnostics.append(.warning(problem, at: location))
            return .other
        }
        let found = DiscoveredFunction(
            type: enclosingTypes.map(\.name).joined(separator: "."), function: function, location: location,
            typeDoc: type.doc, doc: head.doc, conditions: conditions)
        return .function(found, start: startOfIndentation(before: head.codeOffset))
    }

    private var enclosingTypes: [EnclosingType] {
        openBraces.compactMap { brace in
            if case .type(let type) = brace { type } else { nil }
        }
    }

    /// Why the generated code could not call a function, if it could not.
    private func problem(with head: DeclarationHead) -> DiscoveryProblem? {
        guard head.isStatic else { return .notStatic(head.name) }
        let types = enclosingTypes
        let isLocal = types.count != openBraces.count
        if head.isPrivate || isLocal || types.contains(where: \.isPrivate) { return .unreachable(head.name) }
        if head.name.hasPrefix("story_"), head.hasParameters { return .hasParameters(head.name) }
        return nil
    }

    private func startOfIndentation(before offset: Int) -> Int {
        let indentation = bytes[..<offset].reversed().prefix { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
        return offset - indentation.count
    }

    private func location(at offset: Int) -> SourceLocation {
        let newline = UInt8(ascii: "\n")
        let before = bytes[..<offset]
        let line = before.count { $0 == newline } + 1
        let column = before.reversed().prefix { $0 != newline }.count + 1
        return SourceLocation(file: file, line: line, column: column)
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
