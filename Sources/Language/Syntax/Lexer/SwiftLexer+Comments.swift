extension SwiftLexer {
    func startsComment(at start: Int) -> Bool {
        if self[start] == "/" { return self[start + 1] == "/" || self[start + 1] == "*" }
        return start == 0 && has("#!", at: 0)
    }

    /// Nil for a block comment that is never closed.
    func endOfComment(at start: Int) -> Int? {
        guard self[start + 1] == "*" else { return endOfLine(from: start) }
        var depth = 1
        var position = start + 2
        while position < end {
            position = offset(from: position) { $0 != "*" && $0 != "/" }
            if has("*/", at: position) {
                depth -= 1
                position += 2
                if depth == 0 { return position }
            } else if has("/*", at: position) {
                depth += 1
                position += 2
            } else {
                position += 1
            }
        }
        return nil
    }

    func endOfLine(from start: Int) -> Int { offset(from: start) { !$0.isNewline } }

    func endOfLine(from start: Int, before limit: Int) -> Int { ending(at: limit).endOfLine(from: start) }

    /// The `///` and `/** */` comments in a range that holds only comments and white space.
    func docComments(in range: Range<Int>) -> [Range<Int>] {
        var comments: [Range<Int>] = []
        var position = range.lowerBound
        while position < range.upperBound {
            guard startsComment(at: position), let commentEnd = endOfComment(at: position) else {
                position += 1
                continue
            }
            if has("///", at: position) || (has("/**", at: position) && !has("/**/", at: position)) {
                comments.append(position..<commentEnd)
            }
            position = commentEnd
        }
        return comments
    }

    /// The width of the white space that starts the line of an offset. A tab reaches the next multiple of four.
    func indentation(ofLineAt offset: Int) -> Int {
        // Only recovery asks, and no line that a person has indented is longer than this.
        let farthest = max(0, offset - 400)
        var position = offset
        while position > farthest, !self[position - 1].isNewline { position -= 1 }
        var width = 0
        while position < offset, self[position].isSpaceOrTab {
            width += self[position] == "\t" ? 4 - width % 4 : 1
            position += 1
        }
        return width
    }
}
