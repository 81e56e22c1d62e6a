import StoryboxBrowser
import StoryboxCatalog
import StoryboxDesign
import StoryboxPlatform
import StoryboxShare
import StoryboxStage
import StoryboxSupport
import StoryboxTerminal

/// Opens the browser as a command line asks for it. Making one checks the command line, and leaves the terminal alone.
@MainActor
struct BrowserLauncher {
    private let catalog: Catalog
    private let invocation: Invocation
    private let requested: RequestedStories

    init(_ catalog: Catalog, as invocation: Invocation) throws(UsageProblem) {
        self.catalog = catalog
        self.invocation = invocation
        requested = try RequestedStories(invocation, in: catalog)
    }

    /// The args of the command line, without those that a secure field of a requested story holds.
    var publicArgs: [String: String] {
        guard !requested.args.isEmpty else { return [:] }
        return requested.stories.reduce(requested.args) { args, story in
            let shown = Stage(story, in: catalog, traits: requested.traits, args: requested.args).publicArgs
            return args.filter { shown[$0.key] != nil }
        }
    }

    /// The story that the command line names, or else the first, with the traits that it gives.
    var exampleState: SavedState? {
        requested.stories.first.map { SavedState(storyID: $0.id, traits: requested.traits) }
    }

    /// Runs until the user leaves or is disconnected, and gives the terminal back.
    /// - Parameter link: What a guest has asked to see, in place of what the command line says.
    func run(
        as role: BrowserRole, on channel: (any DemoChannel)? = nil, opening link: SavedState? = nil, in session: Session
    ) throws(TerminalProblem) -> BrowseLoop.Ending {
        let terminal = try Terminal(environment: session.environment, ascii: invocation.has(.ascii))
        if role == .guest { terminal.disableSignalKeys() }
        var browser = Browser(
            catalog: catalog, size: terminal.size, storyID: link?.storyID ?? invocation.value(of: .story),
            traits: link?.traits ?? requested.traits,
            args: link?.args ?? requested.args, animates: !invocation.has(.noAnimation),
            terminalBidi: invocation.has(.terminalBidi),
            role: role)
        browser.baseRevision = invocation.value(of: .reviewBase)
        if link != nil { browser.exploreUntilCalled() }
        browser.handle(.display(terminal.display))
        let editor = Editor(environment: session.environment)
        let indexer = Indexer(command: indexCommand(for: role), environment: session.environment)
        let loop = BrowseLoop(terminal: terminal, browser: browser, editor: editor, indexer: indexer, channel: channel)
        let ending = loop.run()
        terminal.close()
        for text in loop.collectUnsavedComments() { session.note("this comment was not saved: \(text)") }
        return ending
    }

    /// The command that opens this very catalog, with all the limits that it has in this role.
    private func indexCommand(for role: BrowserRole) -> [String] {
        let options = invocation.words(for: Option.selection + [.guest, .showSource])
        let place = role == .author && !catalog.isBuiltIn ? [catalog.path.description] : catalog.confinedWords
        return [CurrentProcess.executableLink, Command.standard.name] + options + place
    }
}

extension Session {
    /// Says why the browser does not open, and gives the status with which to exit.
    func refuse(_ problem: some Problem, with status: ExitStatus) -> ExitStatus {
        note("error: \(problem.message)")
        return status
    }

    /// The status with which to exit after browsing. If a signal ended that, it ends the process here.
    func finish(after ending: BrowseLoop.Ending) -> ExitStatus {
        switch ending {
        case .quit:
            return .success
        case .disconnected(let reason):
            console.remark(reason.message)
            return reason == .ended ? .success : .failure
        case .serverStopped:
            note("error: \(Demo.serverStoppedMessage)")
            return .failure
        case .signal(let signal):
            // Whoever started this program should see that the signal ended it.
            signal.useDefaultAction()
            signal.raise()
            return .failure
        }
    }
}
