/// Something that evaluated code used, that Storybox does not know, and that the picture depends on.
package struct UnknownUse: Hashable, Codable, Sendable {
    /// As the code spells it, without arguments: `Chart`, `.blur` or `Analytics.shared`.
    package var name: String
    package var location: SourceLocation
    /// Why it is unknown, and what would supply it.
    package var reason: String

    package init(name: String, at location: SourceLocation, reason: String) {
        self.name = name
        self.location = location
        self.reason = reason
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
    package var tally: String { count == 1 ? "1 thing was guessed" : "\(count) things were guessed" }
}
