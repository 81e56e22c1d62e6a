import StoryboxBrowser
import StoryboxCatalog
import StoryboxPlatform
import StoryboxProject
import StoryboxShare
import StoryboxSupport

/// Serves a demo that has no presenter, and logs who comes and goes and what they write.
@MainActor
struct HeadlessHost {
    private let demo: Demo
    private let session: Session
    /// It is kept up to date, so that comments and pointers follow which stories are shared.
    private var catalog: Catalog
    private let watcher: FileWatcher?
    private var knownGuests: [Guest] = []
    /// Nil until the file has been read.
    private var knownThreads: [CommentThread]?

    init(of demo: Demo, sharing catalog: Catalog, in session: Session) {
        self.demo = demo
        self.session = session
        self.catalog = catalog
        watcher = FileWatcher(of: catalog)
    }

    /// Runs until a signal arrives or sshd ends.
    mutating func serve() -> BrowseLoop.Ending {
        guard let signals = try? SignalPipe(catching: [.interrupt, .terminate, .hangUp, .childChanged]) else {
            return .quit
        }
        defer { signals.uninstall() }
        // What is wrong with the file at the start has been printed already.
        logChanges(in: demo.channel.readDiscussion().updates)
        demo.channel.broadcast(.noPresenter)
        while !demo.hasServerEnded {
            let descriptors = [signals.descriptor, watcher?.descriptor].compactMap(\.self) + demo.descriptors
            Descriptor.wait(toRead: descriptors, atMost: watcher?.timeout)
            if let signal = signals.next(), signal != .childChanged { return .signal(signal) }
            reloadIfChanged()
            logGuests()
            let (updates, notices) = demo.channel.readDiscussion()
            logChanges(in: updates)
            for notice in notices + demo.readServerErrors() { session.note(notice) }
        }
        return .serverStopped
    }

    private mutating func reloadIfChanged() {
        guard let changes = watcher?.takeChanges(where: catalog.isAffected) else { return }
        catalog = catalog.reloaded(after: changes)
        demo.channel.share(stories: catalog.sharedStoryIDs)
        watcher?.watchFolders(of: catalog)
    }

    private mutating func logGuests() {
        let guests = demo.channel.readGuests()
        for guest in guests where !knownGuests.contains(guest) {
            session.note("\(guest.name) joined from \(guest.address)")
        }
        for guest in knownGuests where !guests.contains(guest) { session.note("\(guest.name) left") }
        knownGuests = guests
    }

    private mutating func logChanges(in updates: [DiscussionUpdate]) {
        for case .threads(let threads) in updates {
            for sentence in threads.changes(since: knownThreads ?? threads) { session.note(sentence) }
            knownThreads = threads
        }
    }
}
