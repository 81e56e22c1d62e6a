import StoryboxPlatform
import StoryboxSupport
import Synchronization

/// A file's bytes. The file and its unparsed blocks share one, so that no block has to hold its file.
final class SourceBuffer: Sendable {
    private struct Position {
        var line: Int = 1
        var column: Int = 1
    }

    /// The distance in bytes between checkpoints, and so the most that finding a location has to read.
    private static let stride = 64

    let path: String
    let bytes: [UInt8]
    /// The position of every `stride`th byte. It is empty until a location is first asked for.
    private let checkpoints = Mutex<[Position]>([])

    init(_ bytes: [UInt8], path: String) {
        self.path = path
        self.bytes = bytes
    }

    func withLexer<Result>(_ body: (SwiftLexer) -> Result) -> Result {
        bytes.withUnsafeBufferPointer { body(SwiftLexer($0)) }
    }

    /// As `withLexer`, with enough stack for the deepest parse. A body may first be asked for deep in a recursion.
    func withRoomToParse<Result>(_ body: (SwiftLexer) -> Result) -> Result {
        let needed = SyntaxLimits.stackBytes
        guard ResourceUse.stackLeft < needed, let fiber = Fiber(stackSize: needed) else { return withLexer(body) }
        var result: Result?
        withoutActuallyEscaping(body) { body in
            fiber.prepare { result = self.withLexer(body) }
            fiber.resume()
        }
        return result ?? withLexer(body)
    }

    func diagnostic(for error: SyntaxError) -> Diagnostic { .error(error.problem, at: location(at: error.offset)) }

    func location(at offset: Int) -> SourceLocation {
        let offset = max(0, min(offset, bytes.count))
        let index = offset / Self.stride
        let checkpoint = checkpoints.withLock { checkpoints in
            if checkpoints.isEmpty { checkpoints = makeCheckpoints() }
            return checkpoints[index]
        }
        let position = advance(checkpoint, over: index * Self.stride..<offset)
        return SourceLocation(file: path, line: position.line, column: position.column)
    }

    private func makeCheckpoints() -> [Position] {
        var checkpoints = [Position()]
        for index in 0..<bytes.count / Self.stride {
            checkpoints.append(advance(checkpoints[index], over: index * Self.stride..<(index + 1) * Self.stride))
        }
        return checkpoints
    }

    private func advance(_ start: Position, over range: Range<Int>) -> Position {
        bytes.withUnsafeBufferPointer { all in
            // Each view of an app is located when it is listed. Sums like these are done many bytes at a time.
            let part = all[range]
            let lineStart = part.lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 }
            let breaks = part.reduce(0) { $0 &+ ($1 == UInt8(ascii: "\n") ? 1 : 0) }
            var position = lineStart == nil ? start : Position(line: start.line + breaks)
            position.column += part[(lineStart ?? range.lowerBound)...].count { !UTF8.isContinuation($0) }
            return position
        }
    }
}
