/// A file's text, with the means to turn a byte offset into a line and column.
struct SourceText: Sendable {
    let file: String
    let bytes: [UInt8]

    init(_ text: String, file: String) {
        self.file = file
        bytes = Array(text.utf8)
    }

    /// Walks forwards through the text, so that locating everything in a file costs one pass.
    struct Cursor {
        private let source: SourceText
        private var offset = 0
        private var location: SourceLocation

        init(_ source: SourceText) {
            self.source = source
            location = SourceLocation(file: source.file)
        }

        mutating func location(at target: Int) -> SourceLocation {
            if target < offset { self = Cursor(source) }
            while offset < min(target, source.bytes.count) {
                let byte = source.bytes[offset]
                if byte == UInt8(ascii: "\n") {
                    (location.line, location.column) = (location.line + 1, 1)
                } else if !UTF8.isContinuation(byte) {
                    location.column += 1
                }
                offset += 1
            }
            return location
        }
    }
}
