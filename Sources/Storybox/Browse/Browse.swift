import FoundationEssentials
import Glibc
import StoryboxBrowser
import StoryboxCatalog
import StoryboxDesign
import StoryboxSystem
import StoryboxTerminal

struct BrowseOptions {
    var storyID: String?
    var traits: TraitOverrides
    var args: [String: String]
    var animates: Bool
    var terminalBidi: Bool
    var ascii: Bool
}

/// Runs the browser until the user leaves it, and returns the exit status.
@MainActor
func browse(_ catalog: Catalog, options: BrowseOptions) -> Int32 {
    let environment = ProcessInfo.processInfo.environment
    let terminal: Terminal
    do {
        terminal = try Terminal(environment: environment, ascii: options.ascii)
    } catch {
        StandardConsole().remark("storybox: error: \(error.message); use 'storybox list' or 'storybox render' instead")
        return ExitStatus.wrongUsage.rawValue
    }
    let browser = Browser(
        catalog: catalog, size: terminal.size, storyID: options.storyID, traits: options.traits, args: options.args,
        animates: options.animates, terminalBidi: options.terminalBidi)
    let loop = BrowseLoop(terminal: terminal, browser: browser, editor: Editor(environment: environment))
    let ending = loop.run()
    terminal.close()
    if case .signal(let number) = ending {
        // Whoever started this program should see that the signal ended it.
        signal(number, SIG_DFL)
        raise(number)
    }
    return ExitStatus.success.rawValue
}
