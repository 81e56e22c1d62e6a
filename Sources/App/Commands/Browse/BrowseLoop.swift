import StoryboxBrowser
import StoryboxCanvas
import StoryboxCatalog
import StoryboxPlatform
import StoryboxProject
import StoryboxShare
import StoryboxStore
import StoryboxSupport
import StoryboxTerminal

/// The browser's event loop. It sleeps until the terminal, the clock, the disk or a demo's channel has an event.
@MainActor
final class BrowseLoop {
    /// Why the loop has stopped.
    enum Ending {
        case quit
        case signal(Signal)
        case disconnected(DisconnectReason)
        /// The sshd of a demo with no presenter has ended.
        case serverStopped
    }

    private static let patienceForReceipt: Duration = .seconds(2)

    private let terminal: Terminal
    private let editor: Editor
    private let watcher: FileWatcher?
    private let store: BrowserStore
    /// Nil unless this browser is part of a demo, or keeps comments.
    private var channel: (any DemoChannel)?
    private var indexer: Indexer
    private var ending: Ending?
    /// What a reload has replaced. Freeing an app's program takes a while, so that waits until the screen is drawn.
    private var replacedCatalog: Catalog?

    init(terminal: Terminal, browser: Browser, editor: Editor, indexer: Indexer, channel: (any DemoChannel)?) {
        self.channel = channel
        self.terminal = terminal
        self.editor = editor
        self.indexer = indexer
        store = BrowserStore(running: browser)
        watcher = FileWatcher(of: browser.catalog)
        if !browser.catalog.isBuiltIn, watcher?.isComplete != true {
            store.send(.notice("The system cannot watch every folder, so press R after saving."))
        }
    }

    /// Events that arrive together are drawn once.
    func run() -> Ending {
        let effects = store.observeOutputs { self.carryOut($0) }
        defer {
            effects.cancel()
            indexer.invalidate()
        }
        var lastWake = ContinuousClock.now
        while true {
            do { try exchangeWithChannel() } catch { return .disconnected(error) }
            terminal.show(store.state.draw())
            tidyUpAfterDrawing()

            let events = waitForEvents()
            let now = ContinuousClock.now
            let elapsed = now - lastWake
            store.send(.timePassed(elapsed))
            lastWake = now
            for event in events {
                switch event {
                case .ended(let signal): ending = .signal(signal)
                case .input(let input): store.send(.input(input))
                }
                if let ending { return ending }
            }
            if let changes = watcher?.takeChanges(where: store.state.catalog.isAffected) { reload(after: changes) }
            // Keys come first. Results are collected only in a pause between them.
            if events.isEmpty, store.state.isComparing { store.send(.idle) }
            if events.isEmpty || indexer.timeout == nil {
                for event in indexer.advance(by: elapsed, for: store.state) { store.send(event) }
            }
        }
    }

    /// What the user has typed as comments, and is not known to have been kept. It first waits a moment for the answer
    /// to one that has only just been sent.
    func collectUnsavedComments() -> [String] {
        let deadline = ContinuousClock.now + Self.patienceForReceipt
        while store.state.awaitsReceipt, .now < deadline, let events = try? channel?.receiveEvents() {
            for event in events { store.send(event) }
            if events.isEmpty { Descriptor.wait(toRead: channel?.descriptors ?? [], atMost: deadline - .now) }
        }
        return store.state.unsavedComments
    }

    private func tidyUpAfterDrawing() {
        let catalog = store.state.catalog
        if replacedCatalog != nil {
            replacedCatalog = nil
            watcher?.watchFolders(of: catalog)
        }
        watcher?.followLinks(among: catalog.project.takeNewReads())
    }

    private func exchangeWithChannel() throws(DisconnectReason) {
        for event in try channel?.receiveEvents() ?? [] { store.send(event) }
        channel?.sendState(of: store.state)
    }

    private func waitForEvents() -> [Terminal.Event] {
        var descriptors = channel?.descriptors ?? []
        if let watcher { descriptors.append(watcher.descriptor) }
        let pause: Duration? = store.state.isComparing ? .zero : nil
        let timeout = [pause, watcher?.timeout, indexer.timeout, store.state.nextDeadline].compactMap { $0 }.min()
        return terminal.nextEvents(watching: descriptors, timeout: timeout)
    }

    private func carryOut(_ effect: BrowserEffect) {
        switch effect {
        case .quit: ending = .quit
        case .edit(let location): edit(location)
        case .copy(let text): terminal.copy(text)
        case .dismiss(let guest): channel?.dismiss(guest: guest)
        case .submit(let request): channel?.submit(request)
        case .redraw: terminal.invalidateScreen()
        case .reload:
            reload()
            store.send(.notice("Reloaded."))
        }
    }

    /// - Parameter changes: Nil reads everything again.
    private func reload(after changes: Set<FilePath>? = nil) {
        let earlier = store.state.catalog
        replacedCatalog = earlier
        indexer.invalidate(changedFiles: (changes ?? []).map { $0.relative(to: earlier.root) })
        store.send(.reloaded(earlier.reloaded(after: changes)))
        channel?.catalogChanged(to: store.state.catalog)
    }

    private func edit(_ location: SourceLocation) {
        let file = store.state.catalog.root.appending(location.file)
        let failure = terminal.whileReleased { editor.open(file, at: location.line) }
        store.send(.input(.resize(terminal.size)))
        reload()
        if let failure { store.send(.notice(failure)) }
    }
}
