import StoryboxDesign
import StoryboxProject
import StoryboxSupport

/// A typed member for each token of a project's themes, so that a typo fails to compile.
package struct TokenMembers {
    /// Names that a member cannot have, even between backticks.
    private static let reservedNames = ["self", "init", "type", "protocol"]

    // The name of each token, by the name of its member.
    private var colors: [String: String] = [:]
    private var fonts: [String: String] = [:]
    private var lengths: [String: String] = [:]

    package init(_ project: Project) {
        let tokens = project.everyThemeSource.flatMap { project.theme(from: $0).tokens(in: .light) }
        for token in tokens {
            switch token.value {
            case .color: Self.add(token.name, to: &colors, dropping: ["color", "colors", "colour"])
            case .typography: Self.add(token.name, to: &fonts, dropping: ["font", "type", "typography"])
            // `.top` and `.zero` mean something else where a length can stand, so a length's name keeps all its words.
            case .dimension where token.name.nameWords.count > 1: Self.add(token.name, to: &lengths, dropping: [])
            default: continue
            }
        }
    }

    /// The members for colours, which extend `ShapeStyle`.
    package var colorMembers: String { Self.source(of: colors, type: "Color") }
    /// Those that must also extend `Color` itself, whose own members would hide them.
    package var ownColorMembers: String {
        Self.source(of: colors.filter { ["primary", "secondary"].contains($0.key) }, type: "Color")
    }
    /// The members for typography, which extend `Font`.
    package var fontMembers: String { Self.source(of: fonts, type: "Font") }
    /// The members for dimensions, which extend `Double`.
    package var lengthMembers: String { Self.source(of: lengths, type: "Double") }

    var source: String {
        let extensions = [
            ("ShapeStyle where Self == Color", colorMembers), ("Color", ownColorMembers), ("Font", fontMembers),
            ("Double", lengthMembers),
        ]
        return extensions.filter { !$1.isEmpty }.map { "\nextension \($0) {\n\($1)}\n" }.joined()
    }

    private static func source(of members: [String: String], type: String) -> String {
        let lines = members.sorted(by: <).map { member, token in
            "    public static var `\(member)`: \(type) { \(type)(token: \(token.literal)) }\n"
        }
        return lines.joined()
    }

    /// Names a token's member by the first of three forms that is an identifier, and is not taken by another token.
    /// For `color.text.on-accent` they are `textOnAccent`, `colorTextOnAccent` and `tokenColorTextOnAccent`.
    private static func add(_ token: String, to members: inout [String: String], dropping prefixes: [String]) {
        let words = token.split { !isIdentifierCharacter($0) }.map(String.init)
        var candidates = [words, ["token"] + words]
        if let first = words.first, prefixes.contains(first.lowercased()) {
            candidates.insert(Array(words.dropFirst()), at: 0)
        }
        let member = candidates.map(camelCased).first { name in
            let isFree = members[name] == nil || members[name] == token
            return isFree && name.first?.isLetter == true && !reservedNames.contains(name)
        }
        if let member { members[member] = token }
    }

    private static func isIdentifierCharacter(_ character: Character) -> Bool {
        character.isLetter || (character.isASCII && character.isNumber)
    }

    private static func camelCased(_ words: [String]) -> String {
        let parts = words.enumerated().map { index, word in
            let initial = index == 0 ? word.prefix(1).lowercased() : word.prefix(1).uppercased()
            return initial + word.dropFirst()
        }
        return parts.joined()
    }
}
