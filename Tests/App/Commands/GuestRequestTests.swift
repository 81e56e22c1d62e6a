import StoryboxCatalog
import StoryboxDesign
import StoryboxStandardFormats
import StoryboxSupport
import Testing

@testable import StoryboxBrowser
@testable import StoryboxCommands

@MainActor
struct GuestRequestTests {
    private let catalog = Catalog(
        files: MemoryFiles([
            "/demo/Stories/Fare.xml": """
            <stories title="Fare"><arg name="note" value=""/>
              <story name="Plain"><UILabel text="$note"/></story>
              <story name="Don't go"><UILabel text="$note"/></story>
              <story name="A --b  &quot;c&quot; \\"><UILabel text="$note"/></story>
              <story name="Secret" tags="internal"><UILabel/></story>
            </stories>
            """
        ]), path: FilePath("/demo")
    ).forGuests

    @Test(arguments: [
        "Fare/Don't go --dark --size xxxl --arg 'note=a b'", #" "Fare/Don't go"  --size=xxxl --dark --arg=note="a b""#,
        #"--dark --story "Fare/Don't go" --size xxxl --arg note='a b'"#,
    ])
    func aStoryTraitsAndArgsAreReadAsPeopleTypeThem(text: String) throws {
        let traits = TraitOverrides(appearance: .dark, textSize: .xxxl)
        let state = SavedState(storyID: "Fare/Don't go", traits: traits, args: ["note": "a b"])
        #expect(try GuestRequest.state(askedFor: text, in: catalog) == state)
    }

    @Test(arguments: ["", "--root=/ $(id) `id`; 'x' \"y\" \\", "\u{301}語"])
    func everyLinkLeadsBackToItsState(note: String) throws {
        for story in catalog.stories {
            let traits = TraitOverrides(direction: .rightToLeft, device: Device.all.last, locale: "de", iOS: 26)
            let state = SavedState(storyID: story.id, traits: traits, args: ["note": note])
            #expect(try GuestRequest.state(askedFor: StoryLink(to: state).text, in: catalog) == state)
        }
    }

    @Test func noWordsAskForNothing() throws {
        #expect(try GuestRequest.state(askedFor: " ", in: catalog) == nil)
    }

    @Test(arguments: [
        ("Fare/Plain --show-source", "'--show-source' is not a trait or --arg"),
        ("Fare/Plain --root=/", "'--root=/' is not a trait or --arg"),
        ("Fare/Plain --comments x", "'--comments' is not a trait or --arg"),
        ("Fare/Plain --dark /etc", "'/etc' is not a trait or --arg"),
        ("Fare/Plain -- x", "'--' is not a trait or --arg"),
        ("--dark", "name a story first"),
        ("Fare/Plain; touch marker", "no story 'Fare/Plain; touch marker' is shared"),
        ("Fare/Secret", "no story 'Fare/Secret' is shared"),
        ("Fare/Plian", "there is no story 'Fare/Plian'; did you mean 'Fare/Plain'?"),
        ("Fare/Plain --size", "--size needs a value"),
        ("Fare/Plain --size huge", "unknown size 'huge'"),
        ("Fare/Plain --arg x=1", "unknown arg 'x'; use note"),
        ("Fare/Plain --arg 'note=", "a quote is never closed"),
        ("Fare/Plain --arg note=\u{1B}[2J", "holds a control character"),
        (String(repeating: "x", count: 9000), "longer than 8 KiB"),
    ])
    func anythingElseIsRefused(text: String, message: String) {
        let problem = #expect(throws: GuestRequestProblem.self) { try GuestRequest.state(askedFor: text, in: catalog) }
        #expect(problem?.message.contains(message) == true, "\(problem?.message ?? "")")
    }
}
