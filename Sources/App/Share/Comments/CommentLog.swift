import FoundationEssentials
import StoryboxBrowser
import StoryboxSupport

/// What a comments file says.
///
/// Each line stands alone, so a damaged one costs only itself, and a merge may repeat lines or put them in any order.
package struct CommentLog: Sendable {
    private typealias NumberedEntry = (line: Int, entry: CommentEntry)

    private static let conflictMarkers = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]

    /// In the order of the file.
    package private(set) var threads: [CommentThread] = []
    /// One for each line that is passed over.
    package private(set) var warnings: [Diagnostic] = []
    /// By thread, when it was last resolved or reopened.
    private(set) var statusTimes: [String: Date] = [:]
    private let file: String

    /// - Parameter file: Its name, for the warnings.
    package init(_ bytes: [UInt8], file: String) throws(CommentFileProblem) {
        self.file = file
        var entries: [NumberedEntry] = []
        var seen: Set<String> = []
        var foreignCount = 0
        var damagedCount = 0
        for (index, lineBytes) in Self.lines(of: bytes).enumerated() {
            let line = Self.text(of: lineBytes)
            guard !line.isEmpty, seen.insert(line).inserted else { continue }
            do throws(CommentLineProblem) {
                guard !Self.isConflictMarker(line) else { throw .conflictMarker }
                guard String(validating: lineBytes, as: UTF8.self) != nil else { throw .notText }
                entries.append((index + 1, try CommentEntry(line: line)))
            } catch {
                skip(line: index + 1, because: error)
                if Self.startsLikeEntry(line) || bytes == [UInt8(ascii: "{")] {
                    damagedCount += 1
                } else if !Self.isConflictMarker(line) {
                    foreignCount += 1
                }
            }
        }
        // Appending to somebody's notes or code would spoil them.
        guard foreignCount <= entries.count + damagedCount else {
            let isText = String(validating: bytes, as: UTF8.self) != nil && !bytes.contains(0)
            throw isText ? .notComments : .file(.notText(encoding: "UTF-8"))
        }
        gather(entries)
        warnings.sort { $0.location.line < $1.location.line }
    }

    private mutating func gather(_ entries: [NumberedEntry]) {
        var places: [String: Int] = [:]
        var answers: [NumberedEntry] = []
        for (line, entry) in entries {
            guard case .comment(let text, let view) = entry.change else {
                answers.append((line, entry))
                continue
            }
            guard places[entry.threadID] == nil else {
                skip(line: line, because: .repeatedThread(entry.threadID))
                continue
            }
            places[entry.threadID] = threads.count
            let post = CommentThread.Post(author: entry.author, text: text, time: entry.time)
            threads.append(CommentThread(id: entry.threadID, number: threads.count + 1, view: view, comment: post))
        }
        answers.sort { ($0.entry.time ?? .distantPast, $0.line) < ($1.entry.time ?? .distantPast, $1.line) }
        for (line, entry) in answers {
            if let place = places[entry.threadID] {
                apply(entry, toThreadAt: place)
            } else {
                skip(line: line, because: .unknownThread(entry.threadID))
            }
        }
    }

    private mutating func apply(_ entry: CommentEntry, toThreadAt place: Int) {
        if case .reply(let text, _) = entry.change {
            threads[place].replies.append(CommentThread.Post(author: entry.author, text: text, time: entry.time))
        } else {
            threads[place].resolver = entry.change == .resolve(entry.threadID) ? entry.author : nil
            statusTimes[entry.threadID] = entry.time
        }
    }

    private mutating func skip(line: Int, because problem: CommentLineProblem) {
        warnings.append(.warning(problem, at: SourceLocation(file: file, line: line)))
    }

    /// A line ends with a line feed, a carriage return, or both.
    private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
        let lineFeed = UInt8(ascii: "\n")
        let pieces = bytes.split(separator: lineFeed, omittingEmptySubsequences: false)
        return pieces.flatMap { piece in
            let line = piece.last == UInt8(ascii: "\r") ? piece.dropLast() : piece
            return line.split(separator: UInt8(ascii: "\r"), omittingEmptySubsequences: false)
        }
    }

    /// Without a byte-order mark, which joined files have on any line, and without the zeros that a power cut leaves.
    private static func text(of line: ArraySlice<UInt8>) -> String {
        let text = String(decoding: line.drop { $0 == 0 }, as: UTF8.self)
        return String(text.unicodeScalars.drop { $0 == "\u{FEFF}" }).trimmed
    }

    private static func isConflictMarker(_ line: String) -> Bool { conflictMarkers.contains(where: line.hasPrefix) }

    /// A lone brace does not count, since that is how a file of indented JSON starts.
    private static func startsLikeEntry(_ line: String) -> Bool {
        line.hasPrefix(CommentEntry.opening.trimmed) || (line.count > 1 && CommentEntry.opening.hasPrefix(line))
    }
}
