/// Braces that the outline has skipped, with all that is needed to parse what they hold.
struct SkippedBlock: Sendable {
    let source: SourceBuffer
    /// What lies between the braces.
    let interior: Range<Int>
    /// False if the closing brace is missing, so that indentation alone says where the block ends.
    let isClosed: Bool
    /// How deeply the block is nested in its file.
    let depth: Int
    let recovery: SyntaxParser.Recovery

    /// The error of a block that is not closed.
    var missingBrace: SyntaxError { SyntaxError(.unclosed("{"), at: interior.lowerBound - 1) }

    func parse<Result>(_ body: (inout SyntaxParser) -> Result) -> Result {
        source.withRoomToParse { lexer in
            var parser = SyntaxParser(
                source, lexer: lexer.ending(at: interior.upperBound), from: interior.lowerBound, recovery: recovery)
            parser.depth = depth
            return body(&parser)
        }
    }
}
