import StoryboxBrowser
import StoryboxPlatform
import StoryboxShare
import StoryboxSupport

/// The comments file of somebody who browses alone.
struct LocalComments: DemoChannel {
    private var file: CommentFile
    private let user = Participant.host
    private var shownRevision: Int?
    /// What this has to tell the browser, apart from the threads.
    private var ownUpdates: [DiscussionUpdate]

    init(_ file: CommentFile) {
        self.file = file
        ownUpdates = [.admitted(as: user, line: nil)]
    }

    var descriptors: [Descriptor] { [file.descriptor].compactMap(\.self) }

    mutating func receiveEvents() -> [BrowserEvent] {
        file.readChanges()
        let threads: [DiscussionUpdate] = file.revision == shownRevision ? [] : [.threads(file.log.threads)]
        shownRevision = file.revision
        defer { ownUpdates = [] }
        return (threads + ownUpdates).map(BrowserEvent.discussed) + file.takeNotices().map(BrowserEvent.notice)
    }

    /// Nobody else is looking.
    func sendState(of browser: Browser) {}

    mutating func submit(_ request: CommentRequest) {
        let refusal = file.append(request.change, by: user.name)
        ownUpdates.append(.receipt(CommentReceipt(number: request.number, refusal: refusal)))
    }
}

/// The file of `--comments` cannot be used.
struct UnusableComments: Problem {
    let name: String
    let problem: CommentFileProblem

    var message: String { "\(name) \(problem.message); give --comments another file" }
}

extension Session {
    /// Opens the file of `--comments`, and warns of each line that it skips. Nil if none was given.
    /// - Parameter mustBeWritable: Whether to make sure now that a comment could be kept.
    mutating func commentFile(for invocation: Invocation, mustBeWritable: Bool) throws(UnusableComments) -> CommentFile?
    {
        guard let name = invocation.value(of: .comments) else { return nil }
        do {
            let file = try CommentFile(at: workingFolder.appending(name), name: name)
            if mustBeWritable { try file.checkWritable() }
            warn(of: file.log.warnings)
            return file
        } catch {
            throw UnusableComments(name: name, problem: error)
        }
    }
}
