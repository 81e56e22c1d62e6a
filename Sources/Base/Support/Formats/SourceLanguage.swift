/// The syntax of a story's source, for highlighting.
package enum SourceLanguage: Sendable {
    case xml, swift
}
