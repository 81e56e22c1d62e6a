import StoryboxSupport

extension StringProtocol {
    /// This text as one line that can do nothing but be read, in a terminal or in a diff.
    ///
    /// Each run of white space becomes one space, and a control character becomes its picture, such as `␛`. The marks
    /// that would reorder the text around them are left out.
    package var asPlainLine: String {
        let words = unicodeScalars.split(whereSeparator: \.properties.isWhitespace).map { word in
            String(String.UnicodeScalarView(word.filter { !$0.properties.isBidiControl })).printable
        }
        return words.filter { !$0.isEmpty }.joined(separator: " ")
    }
}
