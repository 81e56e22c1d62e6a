import StoryboxCanvas
import StoryboxCatalog
import StoryboxScene
import StoryboxStandardFormats
import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxBrowser

/// How the browser shows stories that are evaluated from an app's source.
@MainActor
struct UnknownTests {
    private let size = CellSize(width: 140, height: 45)
    private let catalog = Catalog(
        files: MemoryFiles(["App.sketch": "Card: Hi .blur, ?Chart, !flag", "Model.sketch": ""]), path: .root,
        formats: [SketchFormat()])

    private func words(_ text: String) -> String { text.split(whereSeparator: \.isWhitespace).joined(separator: " ") }

    @Test func theNotesCountTheGuesses() {
        let browser = Browser(catalog: catalog, size: size)
        #expect(browser.screen.contains("? 3 things were guessed: .blur, Chart, flag"))
        #expect(!browser.storyRows.contains("Model"))
    }

    @Test func warningsGiveEachReasonAndOpenItsPlace() {
        var browser = Browser(catalog: catalog, size: size)
        browser.click(on: "Warn")
        #expect(
            words(browser.panel).contains("? Chart Nothing declares 'Chart'. \(SketchFormat.advice) App.sketch:1:2"))
        browser.press(.down)
        #expect(browser.highlightedView?.kind == "Chart")
        browser.press(.down, .down)
        #expect(browser.press("e") == .edit(SourceLocation(file: "App.sketch", line: 1, column: 3)))
    }

    @Test func inspectShowsAViewsOwnUnknowns() {
        var browser = Browser(catalog: catalog, size: size)
        browser.click(on: "? Text")
        #expect(words(browser.panel).contains("unknown .blur") && !browser.panel.contains("stand-in"))
        browser.click(on: "? Chart")
        #expect(words(browser.panel).contains("stand-in not the real view unknown Chart"))
        #expect(words(browser.panel).hasSuffix(SketchFormat.advice))
    }

    @Test func aGuestWhoFollowsIsToldOfTheGuessesInThePicture() {
        var guest = Browser(catalog: catalog.forGuests, size: size, role: .guest)
        guest.receive(Browser(catalog: catalog, size: size).presentation)
        #expect(guest.isFollowing && guest.screen.contains("2 things were guessed: .blur, Chart"))
    }

    @Test(arguments: [false, true])
    func guestsReadTheAppsSourceOnlyIfItIsShown(isShown: Bool) {
        var guest = Browser(catalog: catalog.forGuests(showingSource: isShown), size: size, role: .guest)
        guest.reload(guest.catalog.reloaded())
        guest.click(on: "Sour")
        #expect(guest.screen.contains("sketch(") == isShown)
        #expect(guest.screen.contains("A comment in the code.") == isShown)
        #expect(guest.screen.contains("The source is hidden") != isShown)
    }

    @Test func anEmptyCatalogSaysWhatWasLookedFor() {
        let empty = Catalog(files: MemoryFiles(["README": ""]), path: .root)
        #expect(words(Browser(catalog: empty, size: size).picture).contains("looked for #Preview, PreviewProvider"))
        #expect(words(Browser(catalog: empty.evaluatingCode(false), size: size).picture).contains("turns code off"))
        #expect(words(Browser(catalog: empty.selecting([.swift]), size: size).picture).contains("names: swift."))
    }

    @Test func aProjectOpensOnAStoryAndNotOnItsTokens() {
        var files = ["Assets.xcassets/AccentColor.colorset/Contents.json": #"{"colors": [{"idiom": "universal"}]}"#]
        let bare = Browser(catalog: Catalog(files: MemoryFiles(files), path: .root), size: size)
        #expect(bare.screen.contains("No stories yet, only tokens."))

        files["Views/Card.xml"] = "<UILabel text='Hi'/>"
        let catalog = Catalog(files: MemoryFiles(files), path: .root)
        #expect(catalog.stories.first?.origin == .tokens)
        #expect(Browser(catalog: catalog, size: size).exhibit?.story.id == "Views/Card")
    }
}
