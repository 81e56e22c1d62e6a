import FoundationEssentials
import StoryboxEvaluator
import StoryboxSupport

/// All that evaluated code can learn of the world, or do to it. Whoever runs a program fills it in.
package final class Surroundings: InterpreterService {
    /// What `NSLocalizedString` and its kin ask for.
    package struct StringRequest {
        package var key: String
        /// Nil for `Localizable`.
        package var table: String?
        /// The values for its specifiers, each of which makes a `FormatArgument`. Nil if the format itself is wanted,
        /// with its specifiers left in.
        package var arguments: [Value]?
        package var site: CodeSite
        /// Whether the code has the text itself, as `NSLocalizedString` has in its `value`.
        package var hasOwnText: Bool = false
    }

    /// Is given what the program prints.
    package var write: (String) -> Void = { _ in }
    /// The identifier of the current locale, such as `de` or `en-GB`.
    package var locale: () -> String = { "en" }
    /// The translation of a key. Nil if no table has it.
    package var localize: (StringRequest) -> String? = { _ in nil }
    /// The present. Only the `Scheduler` moves it, so that a picture never varies.
    package var now: Date = Moment.sample.date
    /// The bytes of the project's file of this name that is nearest to the code that asks.
    package var resource: (_ name: String, CodeSite) -> [UInt8]? = { _, _ in nil }
    /// The app's `Info.plist`, with null for each value that is not known. Nil if there is none.
    package var appInfo: (CodeSite) -> [String: DataValue]? = { _ in nil }

    package init() {}
}
