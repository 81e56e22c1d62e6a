/// Something that evaluated code used, that Storybox does not know, and that the picture depends on.
package struct UnknownUse: Hashable, Codable, Sendable {
    /// As the code spells it, without arguments: `Chart`, `.blur` or `Analytics.shared`.
    package var name: String
    package var location: SourceLocation
    /// Why it is unknown, and what would supply it.
    package var reason: String
    /// Whether the code trapped or has a syntax error. The reason may then quote the code or its values.
    package var isFault: Bool

    package init(name: String, at location: SourceLocation, reason: String, isFault: Bool = false) {
        self.name = name
        self.location = location
        self.reason = reason
        self.isFault = isFault
    }

    /// For a reader who may not see the code.
    package var withoutQuotes: UnknownUse {
        isFault ? UnknownUse(name: name, at: location, reason: "the code stopped here", isFault: true) : self
    }
}

extension Sequence<UnknownUse> {
    /// Each use once, by file and then by its place in the file.
    package var inSourceOrder: [UnknownUse] {
        Set(self).sorted { first, second in
            (first.location.file, first.location.line, first.location.column, first.name, first.reason)
                < (second.location.file, second.location.line, second.location.column, second.name, second.reason)
        }
    }
}

extension [UnknownUse] {
    /// Such as `3 things were guessed`.
    package var tally: String {
        let outcome = contains(where: \.isFault) ? (allSatisfy(\.isFault) ? "failed" : "failed or were guessed") : nil
        return count == 1 ? "1 thing \(outcome ?? "was guessed")" : "\(count) things \(outcome ?? "were guessed")"
    }
}
