/// What the parser notes as it goes, in case the declaration that it is in turns out to be broken.
struct RecoveryState {
    /// A class, so that looking ahead need not be `mutating`.
    final class Meter {
        var bytes: Int = 0
    }

    /// The declaration's name, once it has been read.
    var name: String?
    /// Where the declaration's keyword is, or its start until that has been reached.
    var keywordOffset: Int = 0
    /// Where the innermost declaration, accessor or statement starts. Its braces should close at that indentation.
    var itemStart: Int = 0
    /// The error to give if a brace proves to be missing: the first `{` whose `}` was indented too little.
    var suspectBrace: SyntaxError?
    /// How many bytes have been read to no purpose, and will be read again.
    var wastedBytes: Int = 0
    /// How much has been read ahead for this declaration, all of which is wasted if it is broken.
    let lookahead: Meter = Meter()

    mutating func beginDeclaration(at offset: Int) {
        name = nil
        keywordOffset = offset
        itemStart = offset
        suspectBrace = nil
        lookahead.bytes = 0
    }
}
