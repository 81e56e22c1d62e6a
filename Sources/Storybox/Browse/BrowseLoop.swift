import StoryboxBrowser
import StoryboxCanvas
import StoryboxCatalog
import StoryboxSystem
import StoryboxTerminal

/// Joins the browser to a terminal and to the files on disk. It sleeps until one of them has news.
@MainActor
struct BrowseLoop {
    enum Ending {
        case quit
        case signal(Int32)
    }

    private let terminal: Terminal
    private let editor: Editor
    private let watcher: FileWatcher?
    private var browser: Browser

    init(terminal: Terminal, browser: Browser, editor: Editor) {
        self.terminal = terminal
        self.browser = browser
        self.editor = editor
        watcher = browser.catalog.isBuiltIn ? nil : FileWatcher(folders: browser.catalog.folders)
        if !browser.catalog.isBuiltIn, watcher?.isComplete != true {
            self.browser.announce("The system cannot watch every folder, so press R after saving.")
        }
    }

    /// Events that arrive together are drawn once.
    mutating func run() -> Ending {
        while true {
            terminal.show(browser.draw())
            let descriptors = watcher.map { [$0.descriptor] } ?? []
            for event in terminal.nextEvents(watching: descriptors, timeout: watcher?.timeout) {
                if let ending = respond(to: event) { return ending }
            }
            if watcher?.takeChange() == true { reload() }
        }
    }

    private mutating func respond(to event: Terminal.Event) -> Ending? {
        switch event {
        case .ended(let signal): return .signal(signal)
        case .readable: return nil
        case .input(let input):
            switch browser.handle(input) {
            case .quit: return .quit
            case .edit(let location): edit(location)
            case .redraw: terminal.startAfresh()
            case .reload:
                reload()
                browser.announce("Reloaded.")
            case nil: break
            }
            return nil
        }
    }

    private mutating func reload() {
        browser.reload(browser.catalog.reloaded())
        watcher?.watch(browser.catalog.folders)
    }

    private mutating func edit(_ location: SourceLocation) {
        let file = browser.catalog.root.appending(location.file)
        let complaint = terminal.whileAway { editor.open(file, at: location.line) }
        browser.handle(.resize(terminal.size))
        reload()
        if let complaint { browser.announce(complaint) }
    }
}
