import StoryboxEvaluator
import Testing

struct NameResolutionTests {
    private let design = SourceModule("Design", source: "enum Theme { static let name = \"design\" }")
    private let legacy = SourceModule("Legacy", source: "enum Theme { static let name = \"legacy\" }")

    @Test func aFilesOwnModuleComesFirst() {
        let source = "import Design\nenum Theme { static let name = \"own\" }\nprint(Theme.name, Design.Theme.name)"
        #expect(ScriptRun(source, beside: [design]).output == "own design")
    }

    @Test func anImportedModuleComesBeforeAnyOther() {
        #expect(ScriptRun("import Design\nprint(Theme.name)", beside: [legacy, design]).output == "design")
        #expect(ScriptRun("import Legacy\nprint(Theme.name)", beside: [legacy, design]).output == "legacy")
    }

    @Test func theProgramsOwnNamesHideTheLibrarys() {
        let source = "struct Result { let score = 1 }\nprint(Result().score, Swift.max(1, 2))"
        #expect(ScriptRun(source).output == "1 2")
    }

    @Test func aPrivateDeclarationStaysInItsFile() {
        let run = ScriptRun("if secret {}", beside: [SourceModule("Vault", source: "private let secret = true")])
        #expect(run.guesses.map(\.name) == ["secret"])
    }

    @Test func stubsReplaceTypesAndMembersAndSupplyMissingOnes() {
        let api = SourceModule(
            "Api", source: "struct Client { var host: String { \"live\" }; func load() -> Int { fatalError() } }")
        let stubs = SourceModule(
            "Stubs", role: .stubs,
            source: """
                enum Theme { static let name = "stub" }
                extension Client { var host: String { "local" }; func load() -> Int { 7 } }
                enum Session { static let user = "Ada" }
                """)
        let source = "import Design\nprint(Theme.name, Client().host, Client().load(), Session.user)"
        #expect(ScriptRun(source, beside: [design, api, stubs]).output == "stub local 7 Ada")
    }

    @Test func whatIsCheckedInReplacesWhatWouldBeGenerated() {
        let generated = SourceModule("Assets", role: .generated, source: "enum Theme { static let name = \"made\" }")
        #expect(ScriptRun("import Design\nprint(Theme.name)", beside: [generated, design]).output == "design")
    }

    @Test func conditionsAreThoseOfADebugBuildForTheSimulator() {
        let source = """
            #if DEBUG && os(iOS) && targetEnvironment(simulator) && canImport(Design) && !canImport(Missing)
            print("active")
            #endif
            """
        #expect(ScriptRun(source, beside: [design]).output == "active")
    }
}
