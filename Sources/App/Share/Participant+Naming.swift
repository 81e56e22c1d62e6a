import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport

extension Participant {
    private static let longestName = 40

    /// Whoever runs this process, under the name of their account.
    package static var host: Participant { Participant(number: hostNumber, cleaning: UserAccount.current?.name) }

    /// - Parameter name: Such as the comment of a key, which may hold anything. Nil if there is none.
    init(number: Int, cleaning name: String?) {
        let plain = String(String.UnicodeScalarView((name ?? "").asPlainLine.unicodeScalars.prefix(Self.longestName)))
        let standIn = number == Self.hostNumber ? "Host" : "Guest \(number)"
        self.init(number: number, name: plain.isEmpty ? standIn : plain.trimmed)
    }
}
