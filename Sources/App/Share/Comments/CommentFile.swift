import FoundationEssentials
import StoryboxBrowser
import StoryboxPlatform
import StoryboxSupport

/// The file of `--comments`. It is only ever appended to, and it is read again when something else changes it.
package struct CommentFile: Sendable {
    static let mostBytes: Int = 4 << 20

    package private(set) var log: CommentLog
    /// Changes whenever the log does.
    package private(set) var revision: Int = 0
    private let path: FilePath
    /// As the user wrote it.
    private let name: String
    private var bytes: [UInt8]
    /// Why the file could not be read the last time. The log is then what it said before.
    private var problem: CommentFileProblem?
    private var notices: [String] = []
    /// Nil if the system refuses to watch. The file is still read again before each write.
    private var monitor: FolderMonitor?

    /// A file that is missing has no comments yet.
    package init(at path: FilePath, name: String) throws(CommentFileProblem) {
        self.path = DiskFiles().resolvingLinks(path)
        self.name = name
        do {
            try Disk.checkReadable(folder: self.path.parent.description)
        } catch {
            throw .file(.unwritable(error.message))
        }
        monitor = try? FolderMonitor()
        _ = monitor?.add(self.path.parent.description)
        bytes = try Self.bytes(at: self.path)
        log = try CommentLog(bytes, file: name)
        noteWarnings()
    }

    /// Makes the file if it is missing, so that a demo finds out at its start that it could keep no comment.
    package func checkWritable() throws(CommentFileProblem) {
        do { try Disk.checkAppendable(file: path.description) } catch { throw .file(.unwritable(error.message)) }
    }

    /// Readable when the file may have changed.
    package var descriptor: Descriptor? { monitor?.descriptor }

    /// Catches up with an editor, with git, or with another Storybox. It never blocks.
    package mutating func readChanges() {
        let isAffected = monitor?.readEvents().contains { event in
            if case .changed(let name, _, _) = event { name == path.name } else { true }
        }
        if isAffected == true { read() }
    }

    /// What the owner of the file should be told, since the last call.
    package mutating func takeNotices() -> [String] {
        defer { notices = [] }
        return notices
    }

    /// Returns nil once the change is on the disk.
    package mutating func append(_ change: CommentRequest.Change, by author: String, at now: Date = Date())
        -> CommentRefusal?
    {
        if let flaw = change.flaw { return flaw }
        read()
        if let problem { return .unusableFile(problem.message) }
        let thread = log.threads.first { $0.id == change.threadID }
        if change.threadID != nil, thread == nil { return .threadHasGone }
        if let thread, change == (thread.isOpen ? .reopen(thread.id) : .resolve(thread.id)) { return nil }

        let id = thread?.id ?? newThreadID()
        let line = CommentEntry(
            author: author, change: change.inPlainText, threadID: id, time: time(of: change, at: now)
        )
        .line
        // What could not be read back must not be called saved.
        guard (try? CommentEntry(line: line)) != nil else { return .largeState }
        let ending = bytes.contains(text: "\r\n") ? "\r\n" : "\n"
        guard bytes.count + line.utf8.count + 2 * ending.utf8.count <= Self.mostBytes else { return .fileIsFull }
        do {
            try Disk.append(line: line, ending: ending, to: path.description)
        } catch {
            let reason = FileProblem.unwritable(error.message).message
            notices.append("\(name) \(reason)")
            return .unusableFile(reason)
        }
        read()
        return nil
    }

    /// The latest status of a thread counts, so a new one comes after the last, even if that was from a clock that is
    /// ahead.
    private func time(of change: CommentRequest.Change, at now: Date) -> Date {
        switch change {
        case .comment, .reply: now
        case .resolve(let id), .reopen(let id): max(now, log.statusTimes[id].map { $0 + 1 } ?? now)
        }
    }

    /// It is random, so that the comments of two branches can be merged.
    private func newThreadID() -> String {
        while true {
            let id = String(UInt32.random(in: 0x1000_0000...UInt32.max), radix: 16)
            if !log.threads.contains(where: { $0.id == id }) { return id }
        }
    }

    private mutating func read() {
        do {
            let latest = try Self.bytes(at: path)
            if latest != bytes {
                let earlierWarnings = log.warnings
                log = try CommentLog(latest, file: name)
                bytes = latest
                revision += 1
                if log.warnings != earlierWarnings { noteWarnings() }
            }
            problem = nil
        } catch {
            if error != problem { notices.append("\(name) \(error.message)") }
            problem = error
        }
    }

    private mutating func noteWarnings() {
        guard let first = log.warnings.first else { return }
        let others = log.warnings.count > 1 ? " (and \(log.warnings.count - 1) more)" : ""
        notices.append("\(FilePath(name).name):\(first.location.line): \(first.message)\(others)")
    }

    private static func bytes(at path: FilePath) throws(CommentFileProblem) -> [UInt8] {
        guard DiskFiles().isOccupied(path) else { return [] }
        let bytes: [UInt8]
        do { bytes = try DiskFiles().bytes(of: path) } catch { throw error == .tooLarge ? .tooLarge : .file(error) }
        guard bytes.count <= mostBytes else { throw .tooLarge }
        return bytes
    }
}

extension CommentRequest.Change {
    fileprivate var inPlainText: CommentRequest.Change {
        switch self {
        case .comment(let text, var view):
            view.name = view.name.asPlainLine
            return .comment(text.asPlainLine, on: view)
        case .reply(let text, let id):
            return .reply(text.asPlainLine, to: id)
        case .resolve, .reopen:
            return self
        }
    }
}
