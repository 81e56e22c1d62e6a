import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct InferredStoryTests {
    private func ids(_ files: [String: String]) -> [String] {
        Catalog(files).stories.filter { $0.origin == .inferred }.map(\.id)
    }

    private func stage(_ source: String, named name: String = "Card") throws -> Stage {
        let catalog = Catalog(main: source)
        return Stage(try #require(catalog.stories.first { $0.id == "App/Main/\(name)" }), in: catalog)
    }

    private func controls(of stage: Stage) -> [String] {
        stage.rendering.args.map { "\($0.name): \($0.kind) = \($0.defaultValue)" }
    }

    @Test func eachViewWithoutAStoryGetsOne() {
        let files = [
            "App/Views.swift": """
            struct Shown: View { var body: some View { Text("a") } }
            struct Bare: View { struct Inner: View { var body: some View { Text("a") } }; var body: some View { Inner() } }
            struct Model {}
            final class Cell: BaseCell {}
            final class Store: NSObject {}
            #Preview { Shown() }
            """,
            "App/Base.swift": "extension UITableViewCell: Reusable {}\nclass BaseCell: UITableViewCell {}",
            "App/Mac.swift": "import AppKit\nstruct Panel: View { var body: some View { Text(\"a\") } }",
            "AppTests/Fake.swift": "final class Fake: UIView {}",
        ]
        #expect(ids(files) == ["App/Base/BaseCell", "App/Views/Bare", "App/Views/Bare.Inner", "App/Views/Cell"])
    }

    @Test func aPreviewKeepsAnIDThatAnInferredStoryWouldHave() {
        let catalog = Catalog(
            main: "struct Card: View { var body: some View { Text(\"a\") } }\n#Preview(\"Card\") { Text(\"b\") }")
        #expect(catalog.stories.map(\.origin) == [.preview] && catalog.brokenFiles == [])
    }

    @Test func argumentsComeFromDefaultsThenSamplesThenTypes() throws {
        let stage = try stage(
            #"""
            enum Mood { case calm, wild }
            struct User { var name: String; static let mock = User(name: "Sample") }
            struct Place { var city: String }
            struct Card: View {
                var greeting = "Hello"
                let user: User
                let title: String
                let mood: Mood
                let place: Place
                let service: Remote
                var body: some View { Text(verbatim: "\(greeting) \(user.name) \(title) \(mood) \(place.city)"); Text(service.status) }
            }
            """#)
        #expect(stage.texts == ["Hello Sample title calm city"] && stage.rendering.unknowns.map(\.name) == ["service"])
        stage.setArg("greeting", to: "Bye")
        stage.setArg("mood", to: "wild")
        stage.setArg("place.city", to: "Oslo")
        #expect(stage.texts == ["Bye Sample title wild Oslo"])
    }

    @Test func simpleArgumentsBecomeControls() throws {
        let stage = try stage(
            """
            enum Size { case small, large }
            struct Card: View {
                let title: String, count: Int, isEnabled: Bool, tint: Color, size: Size
                var body: some View { Text(title) }
            }
            """)
        #expect(
            controls(of: stage) == [
                "title: text = title", "count: number = 3", "isEnabled: bool = true", "tint: color = systemBlue",
                "size: choice = small",
            ])
    }

    @Test func aBindingCanBeChangedAndAnActionIsLogged() throws {
        let stage = try stage(
            """
            struct Card: View {
                @Binding var isOn: Bool
                let save: () -> Void
                var body: some View { Toggle(isOn ? "on" : "off", isOn: $isOn); Button("Save", action: save) }
            }
            """)
        try stage.use(0)
        try stage.tap("Save")
        #expect(stage.words.contains("on") && stage.history.last?.contains("save") == true)
    }

    @Test func anEnvironmentObjectIsMadeUp() throws {
        let stage = try stage(
            """
            final class Session: ObservableObject { var name = "guest" }
            struct Card: View { @EnvironmentObject var session: Session; var body: some View { Text(session.name) } }
            """)
        #expect(stage.texts == ["guest"] && stage.unknowns == [])
    }

    @Test func aCellIsConfiguredWithAModelThatOnlyADecoderCanMake() throws {
        let stage = try stage(
            """
            final class Post: Decodable { let title: String }
            final class Card: UITableViewCell { func configure(with post: Post) { textLabel?.text = post.title } }
            """)
        stage.setArg("post.title", to: "News")
        #expect(stage.words == ["News"] && stage.views.first?.frame.numbers == "0 0 393 44")
    }

    @Test func anEmptyLabelShowsItsNameAndIsAStandInIfNoOtherCodeCanFillIt() throws {
        let stage = try stage(
            """
            final class Card: UIStackView {
                let nameLabel = UILabel()
                private let dateLabel = UILabel()
                override init(frame: CGRect) { super.init(frame: frame); [nameLabel, dateLabel].forEach(addArrangedSubview) }
            }
            """)
        #expect(stage.texts == ["name"] && stage.standIns == ["dateLabel"])
        stage.setArg("dateLabel.text", to: "Today")
        #expect(stage.texts == ["name", "Today"])
    }

    @Test func anAppsOwnStyleAndItsOwnColourOfUIKitsNameAreColours() throws {
        let stage = try stage(
            """
            struct Ink: ShapeStyle, Hashable {
                func resolve(in environment: EnvironmentValues) -> Color.Resolved {
                    Color(red: environment.colorScheme == .dark ? 1 : 0, green: 0, blue: 0).resolve(in: environment)
                }
            }
            extension Color { static var label: Color { Color(.label) } }
            struct Card: View { var body: some View { Text("a").foregroundColor(Color(Ink())); Text("b").foregroundColor(.label) } }
            """)
        stage.traits = .dark
        #expect(stage.views.compactMap(\.color?.hex) == ["#ff0000ff", "#ffffffff"] && stage.unknowns == [])
    }

    @Test func aModuleThatOnlyExportsAnotherHasItsNamesAndNoMacsVersionOfThem() throws {
        let catalog = Catalog(
            main: "import Kit\n#Preview { Text(Kit.Brand.name) }",
            files: [
                "Package.swift": "",
                "Sources/Kit/Exports.swift": "@_exported import Kit_iOS\n@_exported import Kit_macOS",
                "Sources/Kit_macOS/Brand.swift": #"public enum Brand { public static let name = "Mac" }"#,
                "Sources/Kit_iOS/Brand.swift": #"public enum Brand { public static let name = "Phone" }"#,
            ])
        #expect(Stage(try #require(catalog.stories.first), in: catalog).texts == ["Phone"])
    }

    @Test func aTypeThatHoldsItselfEnds() throws {
        let stage = try stage(
            """
            struct Node { var name: String; var children: [Node] }
            struct Card: View { let node: Node; var body: some View { Text(node.name) } }
            """)
        #expect(stage.texts == ["name"])
    }

    @Test func aClassWithinADocumentOfAnotherNameIsMadeFromIt() throws {
        let catalog = Catalog([
            "App/Banner.swift": "final class Banner: UIView {}", "App/Home.swift": "final class Home: UIView {}",
            "App/Home.xib": """
            <document targetRuntime="iOS.CocoaTouch"><objects><view id="home" customClass="Home">
            <rect key="frame" width="300" height="200"/><subviews><view id="banner" customClass="Banner">
            <rect key="frame" width="300" height="50"/><subviews><label id="l" text="Sale ends soon">
            <rect key="frame" width="200" height="20"/></label></subviews></view></subviews></view></objects></document>
            """,
        ])
        let inferred = catalog.stories.filter { $0.origin == .inferred }
        #expect(inferred.map(\.id) == ["App/Banner/Banner"])
        #expect(Stage(try #require(inferred.first), in: catalog).texts == ["Sale ends soon"])
    }

    @Test func markupPlacesASwiftViewByName() throws {
        let catalog = Catalog([
            "App/Card.swift":
                #"struct Card: View { let title: String; var count = 1; var body: some View { Text("\(title) \(count)") } }"#,
            "Stories/Cards.xml": #"<LMColumnView><Card title="One"/><Card title="Two" count="2"/></LMColumnView>"#,
        ])
        let stage = Stage(try #require(catalog.stories.first { $0.origin == .markup }), in: catalog)
        #expect(stage.texts == ["One 1", "Two 2"] && stage.rendering.diagnostics == [])
    }
}
