/// One piece of Swift source, as `BraceLexer` splits it.
package struct BraceToken {
    package enum Kind {
        /// A name, a keyword or a number.
        case word
        /// One character of punctuation or of an operator.
        case symbol
        /// A whole string or regex, with all its interpolations.
        case literal
        case docComment
        /// A line that starts with `#if`, `#elseif`, `#else` or `#endif`.
        case condition
    }

    package let kind: Kind
    package let text: String
    /// In bytes from the start of the source.
    package let range: Range<Int>
}
