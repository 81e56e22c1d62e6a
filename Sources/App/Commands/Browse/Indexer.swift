import StoryboxBrowser
import StoryboxCatalog
import StoryboxPlatform
import StoryboxSupport

/// Keeps the filter's index up to date. Building a story needs the main actor and can take seconds, so another process
/// does that, and the browser only collects the results.
@MainActor
struct Indexer {
    private enum Phase {
        /// The index is missing or out of date, and is made when the filter is next used.
        case due
        case running(IndexProcess)
        case finished
    }

    /// Results are collected this often, and not as they come, so that the list is not made again for every story.
    private static let interval: Duration = .milliseconds(100)
    /// The most files that go first. A job has to fit in an environment variable.
    private static let mostChangedFiles = 20

    private let command: [String]
    private let environment: [String: String]
    /// After this many collections with no result, the story that is being built is given up.
    private let patience: Int
    private var phase: Phase = .due
    private var job = IndexJob()
    /// Whether the story at `job.start` is being built.
    private var isInStory = false
    private var emptyCollections = 0
    private var untilCollection: Duration = .zero

    /// - Parameter command: One that browses the same catalog as the browser.
    init(command: [String], environment: [String: String], patience: Int = 600) {
        self.command = command
        self.environment = environment
        self.patience = patience
    }

    /// How long until `advance` has something to do. Nil if only a key or a reload can change that.
    var timeout: Duration? {
        if case .running = phase { untilCollection } else { nil }
    }

    /// Stops any work, since its results would be out of date.
    /// - Parameter changedFiles: Relative to the project's root.
    mutating func invalidate(changedFiles: [String] = []) {
        phase = .due
        job.start = 0
        job.changedFiles = Array((changedFiles + job.changedFiles).withoutRepeats().prefix(Self.mostChangedFiles))
    }

    /// Starts, restarts or collects, as is due. It never waits.
    mutating func advance(by time: Duration, for browser: Browser) -> [BrowserEvent] {
        if job.locale != browser.chosenLocale {
            invalidate()
            job.locale = browser.chosenLocale
        }
        let total = browser.catalog.stories.count
        switch phase {
        case .due where browser.wantsIndex:
            return start(total: total)
        case .running(let process):
            untilCollection -= time
            return untilCollection > .zero ? [] : collect(from: process, total: total)
        case .due, .finished:
            return []
        }
    }

    private mutating func start(total: Int) -> [BrowserEvent] {
        guard job.start < total else { return finish(total: total) }
        guard let process = try? IndexProcess(command, job: job, environment: environment) else {
            return fail(total: total)
        }
        phase = .running(process)
        isInStory = false
        emptyCollections = 0
        untilCollection = Self.interval
        return [.indexed(IndexUpdate(progress: IndexProgress(done: job.start, total: total)))]
    }

    private mutating func collect(from process: IndexProcess, total: Int) -> [BrowserEvent] {
        untilCollection = Self.interval
        guard let reports = process.takeReports() else {
            if isInStory { return skipStory(total: total) }
            return job.start > 0 ? finish(total: total) : fail(total: total)
        }
        var contents: [String: StoryContents] = [:]
        for report in reports {
            isInStory = report == .began
            guard case .read(let id, let read) = report else { continue }
            contents[id] = read
            job.start += 1
        }
        emptyCollections = reports.isEmpty ? emptyCollections + 1 : 0
        if isInStory, emptyCollections > patience { return skipStory(total: total) }
        guard !contents.isEmpty else { return [] }
        return [.indexed(IndexUpdate(contents: contents, progress: IndexProgress(done: job.start, total: total)))]
    }

    /// A story that crashes or never ends costs only its own entry.
    private mutating func skipStory(total: Int) -> [BrowserEvent] {
        job.start += 1
        return start(total: total)
    }

    private mutating func finish(total: Int) -> [BrowserEvent] {
        phase = .finished
        job.changedFiles = []
        return [.indexed(IndexUpdate(progress: IndexProgress(done: total, total: total)))]
    }

    private mutating func fail(total: Int) -> [BrowserEvent] {
        finish(total: total) + [.notice("The stories could not be indexed, so the filter finds no text or class.")]
    }
}
