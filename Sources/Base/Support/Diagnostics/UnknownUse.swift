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
