import StoryboxSupport
import StoryboxTestSupport
import Testing

/// An edit is found through whatever leads to it, and the stories that nothing leads from are not rendered.
@MainActor
struct ReachTests {
    private nonisolated static func preview(_ view: String) -> String { "import SwiftUI\n#Preview(\"It\") { \(view) }" }

    /// Each project has `old` in just one file, where it becomes `new`.
    private func run(_ files: [String: String], old: String = "Before", new: String = "Afterwards") throws -> DiffRun {
        let bystander = [
            "Other.swift": Self.preview(#"Text("Unrelated")"#), "storybox.json": #"{"variants": ["default"]}"#,
        ]
        let project = try GitProject(files.merging(bystander) { own, _ in own })
        let edited = try #require(files.first { $0.value.contains(old) }?.key)
        try project.replace(old, with: new, in: edited)
        return DiffRun(in: project.root)
    }

    @Test(arguments: [
        ("Card()", #"struct Card: View { var body: some View { Text("Before") } }"#),
        ("Card()", #"struct Card: View { var body: some View { Text(word) } }\#nlet word = "Before""#),
        ("Card()", #"struct Card {}\#nextension Card: View { var body: some View { Text("Before") } }"#),
        (
            "Card()",
            #"protocol Titled: View {}\#nstruct Card: Titled {}\#nextension Titled { var body: some View { Text("Before") } }"#
        ),
        (
            #"Text("x".titled)"#,
            #"protocol Titled {}\#nextension String: Titled {}\#nextension Titled { var titled: String { "Before" } }"#
        ),
        (
            #"Button("") {}.buttonStyle(Font.Loud())"#,
            #"extension Font { struct Loud: ButtonStyle {} }\#nextension Font.Loud { func makeBody(configuration: Configuration) -> some View { Text("Before") } }"#
        ),
        ("Color.red.badged()", #"extension View { func badged() -> some View { overlay(Text("Before")) } }"#),
        ("Text(verbatim: .title)", #"extension String { static let title = "Before" }"#),
        ("Text(count: 1)", #"extension Text { init(count: Int) { self.init("Before") } }"#),
        ("Text(Name().word)", #"struct A {}\#ntypealias Name = A\#nextension Name { var word: String { "Before" } }"#),
        ("Text(word())", "#if DEBUG\nfunc word() -> String { \"Before\" }\n#endif"),
    ])
    func aSharedDeclarationReachesOnlyItsUsers(view: String, shared: String) throws {
        let run = try run(["A.swift": Self.preview(view), "Shared.swift": "import SwiftUI\n" + shared])
        #expect(run.headings == ["changed A/It"] && run.out.contains("; 1 not rendered"), "\(run.out)\(run.errors)")
    }

    @Test(arguments: [
        ("Text(1 ^^ 2)", #"infix operator ^^\#nfunc ^^ (a: Int, b: Int) -> String { "Before" }"#),
        ("Text(true)", #"extension Text { init(_ flag: Bool) { self.init("Before") } }"#),
        ("Text(3[1])", #"extension Int { subscript(index: Int) -> String { "Before" } }"#),
    ])
    func whatIsUsedWithoutANameReachesEveryStory(view: String, shared: String) throws {
        let run = try run(["A.swift": Self.preview(view), "Shared.swift": "import SwiftUI\n" + shared])
        #expect(run.headings == ["changed A/It"] && !run.out.contains("not rendered"), "\(run.out)\(run.errors)")
    }

    @Test func previewsThatShareOnlyPartOfANameAreApart() throws {
        func provider(_ name: String, _ text: String) -> String {
            "struct \(name)_Previews: PreviewProvider { static var previews: some View { Text(\"\(text)\") } }"
        }
        let run = try run(["A.swift": provider("A", "Before"), "B.swift": provider("B", "Same")])
        #expect(run.headings == ["changed A/Text"] && run.out.contains("; 2 not rendered"))
    }

    @Test func aConditionAroundADeclaration() throws {
        let shared = "#if DEBUG\nlet word = \"One\"\n#else\nlet word = \"Two\"\n#endif"
        let run = try run(["A.swift": Self.preview("Text(word)"), "Shared.swift": shared], old: "DEBUG", new: "BETA")
        #expect(run.headings == ["changed A/It"])
    }

    @Test func aDependencyThatCallsBackIntoTheApp() throws {
        let run = try run([
            "A.swift": "import Locator\n" + Self.preview("Text(located())"),
            "Pods/Locator/Locator.swift": "public enum Registry {}\npublic func located() -> String { Registry.word }",
            "Shared.swift": #"import Locator\#nextension Registry { static let word = "Before" }"#,
        ])
        #expect(run.headings == ["changed A/It"] && run.out.contains("; 1 not rendered"), "\(run.out)\(run.errors)")
    }

    @Test func aString() throws {
        let run = try run([
            "A.swift": Self.preview(#"Text(NSLocalizedString("ti" + "tle", comment: ""))"#),
            "en.lproj/Localizable.strings": #""title" = "Before";"#,
        ])
        #expect(run.headings == ["changed A/It"])
    }

    @Test func aToken() throws {
        let files = [
            "Stories/A.xml": "<UILabel text='Hi' textColor='{brand}'/>",
            "Themes/Main.tokens.json": ##"{"brand": {"$type": "color", "$value": "#112233"}}"##,
        ]
        #expect(try run(files, old: "112233", new: "332211").headings.contains("changed A"))
    }

    @Test func aFileThatCodeReadsFromItsBundle() throws {
        let view = #"Text(try! String(contentsOf: Bundle.main.url(forResource: "no" + "tes", withExtension: "md")!))"#
        let run = try run(["A.swift": Self.preview(view), "notes.md": "Before"])
        #expect(run.headings == ["changed A/It"] && run.out.contains("; 1 not rendered"))
    }

    @Test(arguments: [
        ["Stories/Parts.xml": "<stories><component name='Fare'>\(label("Before"))</component></stories>"],
        ["Fare.swift": #"import SwiftUI\#nstruct Fare: View { var body: some View { Text("Before") } }"#],
        [
            "Stories/E.swift":
                #"import Storybox\#nenum EStories { static func element_Fare(_ a: ElementAttributes) -> some View { Text("Before") } }"#
        ],
    ])
    func whatMarkupPlaces(files: [String: String]) throws {
        let run = try run(
            files.merging(["Stories/A.xml": "<stories><story name='It'><Fare/></story></stories>"]) { own, _ in own })
        #expect(run.headings == ["changed A/It"] && run.out.contains("; 1 not rendered"), "\(run.out)\(run.errors)")
    }

    @Test func theClassOfADocument() throws {
        let run = try run([
            "Tile.xib": """
            <document targetRuntime="iOS.CocoaTouch"><objects>
            <view id="v" customClass="Card"><rect key="frame" width="100" height="50"/></view></objects></document>
            """,
            "Card.swift":
                #"final class Card: UIView { override func awakeFromNib() { accessibilityLabel = "Before" } }"#,
        ])
        #expect(run.headings.count == 1 && run.out.contains(#"label "Before" → "Afterwards""#), "\(run.out)")
    }

    @Test func aChangeInsideAGuessIsSaidToGoUnseen() throws {
        let run = try run(["A.swift": Self.preview(#"Mystery(style: .Before)"#)])
        #expect(run.status == 0 && run.errors.contains("1 story looks the same, but with something guessed"))
    }
}
