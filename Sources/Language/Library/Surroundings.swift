import StoryboxEvaluator

/// All that evaluated code can learn of the world, or do to it. Whoever runs a program fills it in.
package final class Surroundings: InterpreterService {
    /// What `NSLocalizedString` and its kin ask for.
    package struct StringRequest {
        package var key: String
        /// Nil for `Localizable`.
        package var table: String?
        /// The values for its specifiers. Nil if the format itself is wanted, with its specifiers left in.
        package var arguments: [Value]?
        package var site: CodeSite
    }

    /// Is given what the program prints.
    package var write: (String) -> Void = { _ in }
    /// The identifier of the current locale, such as `de` or `en-GB`.
    package var locale: () -> String = { "en" }
    /// The translation of a key. Nil if no table has it.
    package var localize: (StringRequest) -> String? = { _ in nil }
    /// Fills in the specifiers of a format, with the locale's separators if one is given.
    package var format: (_ format: String, _ arguments: [Value], _ locale: String?) -> String? = { _, _, _ in nil }
    /// The bytes of the project's file of this name that is nearest to the code that asks.
    package var resource: (_ name: String, CodeSite) -> [UInt8]? = { _, _ in nil }

    package init() {}
}
