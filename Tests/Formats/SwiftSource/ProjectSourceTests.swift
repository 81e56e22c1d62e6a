import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// Where names are found.
@MainActor
struct ProjectSourceTests {
    private let resources = [
        "App/Assets.xcassets/Brand Ink.colorset/Contents.json": """
        {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
            "components": {"red": "1.0", "green": "0.0", "blue": "0.0", "alpha": "1.0"}}}]}
        """,
        "App/en.lproj/Localizable.strings": #""login.page_title" = "Sign in"; "login.hello" = "Hello %@";"#,
    ]

    @Test(arguments: [
        ".build/checkouts/kit/Sources/Kit", "SourcePackages/checkouts/kit/Sources/Kit", "Pods/Kit/Classes",
        "Carthage/Checkouts/Kit/Code", "Packages/Design/Sources/Kit",
    ])
    func anImportedModuleIsFoundWhereItIsCheckedOut(folder: String) throws {
        let stage = try Stage.preview(
            "import Kit\n#Preview { Text(greeting) }", files: ["\(folder)/A.swift": #"public let greeting = "hi""#])
        #expect(stage.texts == ["hi"])
    }

    @Test func aFilesOwnModuleComesFirstAndAStubBeforeThat() throws {
        let source = "import Kit\n#Preview { Text(name) }"
        var files = ["Kit/A.swift": #"let name = "kit""#, "Other/A.swift": #"let name = "other""#]
        #expect(try Stage.preview(source, files: files).texts == ["kit"])
        files["App/A.swift"] = #"let name = "app""#
        #expect(try Stage.preview(source, files: files).texts == ["app"])
        files["Stories/Stubs/A.swift"] = #"let name = "stub""#
        #expect(try Stage.preview(source, files: files).texts == ["stub"])
    }

    @Test func aFolderInSourcesIsAModuleOnlyIfItIsImportedOrInAPackage() throws {
        var files = [
            "App/Sources/Views/A.swift": "#Preview { Text(Task.title) }",
            "App/Sources/Models/Task.swift": #"struct Task { static let title = "own" }"#,
        ]
        func texts() throws -> [String] {
            let catalog = Catalog(files)
            return Stage(try #require(catalog.stories.first), in: catalog).texts
        }
        #expect(try texts() == ["own"])
        files["App/Package.swift"] = ""
        #expect(try texts() == [])
    }

    @Test func aTypeThatIsNamedLikeAModuleHasItsOwnAssociatedTypes() throws {
        let source = """
            struct Order: Identifiable { let id = "a"; let counts: [Cake.ID: Int] = [1: 2] }
            #Preview { Text("\\(Order().counts[1]!)") }
            """
        let files = [
            "Package.swift": "", "Sources/Cake/Cake.swift": "public struct Cake: Identifiable { public let id: Int }",
        ]
        #expect(try Stage.preview(source, files: files).texts == ["2"])
    }

    @Test func aViewReadsTheEnvironmentThatItsPreviewSets() throws {
        let stage = try Stage.preview(
            """
            struct A: View {
                @Environment(\\.locale) var locale
                @Environment(\\.horizontalSizeClass) var width
                @Environment(\\.colorScheme) var scheme
                var body: some View {
                    Text("login.page_title")
                    Text(verbatim: "\\(locale.identifier) \\(width!) \\(scheme)")
                }
            }
            #Preview {
                A()
                A().environment(\\.locale, Locale(identifier: "de")).environment(\\.horizontalSizeClass, .regular)
                EmptyView().preferredColorScheme(.dark)
            }
            """,
            files: resources.merging(["App/de.lproj/Localizable.strings": #""login.page_title" = "Anmelden";"#]) { $1 })
        #expect(stage.texts == ["Sign in", "en compact dark", "Anmelden", "de regular dark"] && stage.unknowns == [])
    }

    @Test func theArgumentsTellAModelFromAViewOfTheSameName() throws {
        let stage = try Stage.preview(
            "import Models\n#Preview { List { Text(List(title: \"a\").title) } }",
            files: ["Models/List.swift": "public struct List: Codable { let title: String }"])
        #expect(stage.texts == ["a"] && stage.unknowns == [])
    }

    @Test func aSystemClassCanBeExtendedThroughANestedAlias() throws {
        let stage = try Stage.preview(
            """
            struct Swatch { typealias Paint = UIColor; let red: Double }
            extension Swatch.Paint {
                convenience init(swatch: Swatch) { self.init(red: swatch.red, green: 0, blue: 0, alpha: 1) }
            }
            #Preview { Text("a").foregroundColor(Color(UIColor(swatch: Swatch(red: 1)))) }
            """)
        #expect(stage.views.last?.text?.color == RGBA(0xFF0000))
    }

    @Test func sourcesNamesMoreFolders() throws {
        let files = [
            "storybox.json": #"{"sources": ["node_modules/kit"]}"#, "node_modules/kit/A.swift": #"let a = "b""#,
        ]
        #expect(try Stage.preview("#Preview { Text(a) }", files: files).texts == ["b"])
        let missing = Catalog(["storybox.json": #"{"sources": ["Gone"]}"#])
        #expect(missing.brokenFiles.map(\.file) == ["storybox.json"])
    }

    @Test(arguments: [
        ".brandInk", "Color.brandInk", "Color(.brandInk)", "Color(uiColor: .brandInk)",
        #"Color("Brand Ink", bundle: .module)"#,
        "Asset.brandInk.swiftUIColor", "Color(Asset.Assets.brandInk.color)", "Color(R.color.brandInk()!)",
    ])
    func aColourSetHasItsGeneratedSymbols(color: String) throws {
        let stage = try Stage.preview("#Preview { Text(\"a\").foregroundStyle(\(color)) }", files: resources)
        #expect(stage.views.last?.text?.color == RGBA(0xFF0000) && stage.unknowns == [], "\(stage.rendering.unknowns)")
    }

    @Test(arguments: ["fill", "link", "separator", "primary", "bar"])
    func aTokenHidesTheStyleOfItsName(name: String) throws {
        let theme = ##"{"color": {"$type": "color", "\##(name)": {"$value": "#ff0000"}}}"##
        let stage = try Stage.preview(
            #"#Preview { Text("a").foregroundStyle(.\#(name)).background(Color.\#(name)) }"#,
            files: ["Themes/Brand.tokens.json": theme])
        #expect(stage.views.last?.text?.color == RGBA(0xFF0000) && stage.views.last?.background == RGBA(0xFF0000))
    }

    @Test func stringsHaveTheirGeneratedSymbols() throws {
        var files = resources
        files["App/Menu.xcstrings"] = """
            {"sourceLanguage": "en", "version": "1.0", "strings": {"open_file": {"localizations":
                {"en": {"stringUnit": {"state": "translated", "value": "Open"}}}}}}
            """
        files["swiftgen.yml"] =
            "strings:\n  inputs: App/Menu.xcstrings\n  outputs:\n    params:\n      enumName: MenuText\n"
        let stage = try Stage.preview(
            """
            #Preview {
                Text(L10n.Login.pageTitle); Text(L10n.Login.hello("Ada")); Text(R.string.localizable.loginPage_title())
                Text(.Menu.openFile); Text(MenuText.openFile)
            }
            """, files: files)
        #expect(stage.texts == ["Sign in", "Hello Ada", "Sign in", "Open", "Open"], "\(stage.rendering.unknowns)")
    }

    @Test func whatIsCheckedInComesBeforeAGeneratedSymbol() throws {
        let stage = try Stage.preview(
            #"enum L10n { enum Login { static let pageTitle = "Mine" } }"#
                + "\n#Preview { Text(L10n.Login.pageTitle) }",
            files: resources)
        #expect(stage.texts == ["Mine"])
    }

    @Test func aBundleReadsOnlyTheProjectsOwnResources() throws {
        let stage = try Stage.preview(
            """
            func read(_ name: String, _ type: String) -> String {
                Bundle.main.url(forResource: name, withExtension: type).flatMap { try? String(contentsOf: $0) } ?? "none"
            }
            #Preview { Text(read("note", "txt")); Text(read("key", "txt")); Text(read("Main", "swift")) }
            """, files: ["App/note.txt": "a note", ".secrets/key.txt": "a key"])
        #expect(stage.texts == ["a note", "none", "none"])
    }

    @Test func markupUsesElementsAndOwnersFromSource() throws {
        let catalog = Catalog([
            "Stories/A.xml": """
            <stories><story name="A" owner="Echo"><LMColumnView>
                <Price amount="9"/><UILabel id="out"/><UIButton title="Go" onPrimaryActionTriggered="go"/>
            </LMColumnView></story></stories>
            """,
            "Stories/Parts.swift": """
            import Storybox
            struct Echo: Owner {
                var count = 0
                mutating func receive(_ action: String, outlets: Outlets) {
                    count += 1
                    outlets["out"].text = "\\(action) \\(count)"
                }
            }
            enum PartStories {
                static func owner_Echo() -> some Owner { Echo() }
                static func element_Price(_ attributes: ElementAttributes) -> some View { Text("€" + attributes.text("amount")!) }
            }
            """,
        ])
        let stage = Stage(try #require(catalog.stories.first), in: catalog)
        try stage.use(0)
        try stage.use(0)
        #expect(stage.texts == ["€9", "go 2", "Go"] && stage.rendering.diagnostics == [])
    }
}
