import StoryboxPlatform

/// Gathers the lines that arrive on a descriptor that does not block.
struct LineReader {
    /// The start of a line whose end has not arrived.
    private var buffer: [UInt8] = []
    /// Whether the other end had closed at the last read.
    private(set) var isClosed: Bool = false

    /// How many bytes have arrived of a line that has not ended.
    var unfinishedCount: Int { buffer.count }

    /// The whole lines that have arrived since the last call, without their line breaks.
    mutating func readLines(from source: Descriptor) -> [ArraySlice<UInt8>] {
        // What was in the buffer has no line break, so a long line that arrives in pieces is searched only once.
        var searchStart = buffer.count
        fillBuffer(from: source)

        var lines: [ArraySlice<UInt8>] = []
        var lineStart = 0
        while let lineEnd = buffer[searchStart...].firstIndex(of: UInt8(ascii: "\n")) {
            lines.append(buffer[lineStart..<lineEnd])
            lineStart = lineEnd + 1
            searchStart = lineStart
        }
        if lineStart > 0 { buffer = Array(buffer[lineStart...]) }
        return lines
    }

    private mutating func fillBuffer(from source: Descriptor) {
        while let bytes = source.read() {
            if bytes.isEmpty { return }
            buffer += bytes
        }
        isClosed = true
    }
}
