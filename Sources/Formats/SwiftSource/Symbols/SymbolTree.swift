/// Generated members, within the enums that their namespaces make.
struct SymbolTree {
    private static let deepestLevel = 16

    private var members: [String: String] = [:]
    private var enums: [String: SymbolTree] = [:]

    /// Of two members with one name, the first stays.
    /// - Parameter declaration: Is given the member's name in backticks.
    mutating func add(_ name: String, within path: ArraySlice<String> = [], declaration: (String) -> String) {
        guard let outermost = path.first else {
            if !name.isEmpty, members[name] == nil { members[name] = declaration("`\(name)`") }
            return
        }
        guard !outermost.isEmpty, path.count <= Self.deepestLevel else { return }
        enums[outermost, default: SymbolTree()].add(name, within: path.dropFirst(), declaration: declaration)
    }

    var source: String {
        let nested = enums.sorted { $0.key < $1.key }.map { "enum `\($0)` {\n\($1.source)}\n" }
        return members.sorted(by: <).map { $1 + "\n" }.joined() + nested.joined()
    }
}

extension StringProtocol {
    /// `brandBlue` for `Brand blue`, `brand-blue` and `BrandBlue`, and `urlBar` for `URLBar`.
    var asMemberName: String {
        let name = asTypeName
        let capitals = name.prefix { $0.isUppercase }.count
        // The last of several capitals starts the next word.
        let count = capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        return name.prefix(count).lowercased() + name.dropFirst(count)
    }

    /// `BrandBlue` for `brand_blue`. One that would start with a digit starts with an underscore.
    var asTypeName: String {
        let words = split { !$0.isLetter && !$0.isNumber }
        let name = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
        return name.first?.isNumber == true ? "_" + name : name
    }
}
