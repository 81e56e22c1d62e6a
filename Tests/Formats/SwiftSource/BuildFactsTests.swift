import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// What a preview gets from a build that never ran: its `Info.plist`, and packages that are not checked out.
@MainActor
struct BuildFactsTests {
    private let project = [
        "Ferry.xcodeproj/project.pbxproj": """
        {
          rootObject = P;
          objects = {
            P = { targets = (W, T); };
            W = { name = Widget; productType = "com.apple.product-type.app-extension"; };
            T = { name = Ferry; productType = "com.apple.product-type.application"; buildConfigurationList = L; };
            L = { buildConfigurations = (R, D); };
            R = { name = Release; buildSettings = { MARKETING_VERSION = 9; }; };
            D = {
              name = Debug;
              baseConfigurationReference = F;
              buildSettings = {
                INFOPLIST_FILE = App/Info.plist;
                MARKETING_VERSION = 1.2;
                PRODUCT_BUNDLE_IDENTIFIER = "$(inherited).${TARGET_NAME}$(NO_SUFFIX)";
              };
            };
            F = { path = Debug.xcconfig; };
          };
        }
        """,
        "Debug.xcconfig": "#include \"Base.xcconfig\"\nLOOP = $(LOOP)!",
        "Base.xcconfig": "#include \"Debug.xcconfig\"\nPRODUCT_BUNDLE_IDENTIFIER = com.example // The prefix.",
        "App/Info.plist": "<plist><dict><key>Loop</key><string>$(LOOP)</string></dict></plist>",
    ]

    @Test func theBundleHasTheValuesOfADebugBuild() throws {
        let source = """
            #Preview {
                Text(Bundle.main.bundleIdentifier!)
                Text(Bundle.main.infoDictionary?["CFBundleShortVersionString"] as? String ?? "")
                Text(Bundle.main.object(forInfoDictionaryKey: "Loop") as! String)
            }
            """
        let stage = try Stage.preview(source, files: project)
        #expect(stage.texts == ["com.example.Ferry", "1.2"] && stage.unknowns == ["Loop:4"])
    }

    @Test(arguments: [
        ("chevronRight", "chevron.right"), ("squareGrid2x2Fill", "square.grid.2x2.fill"), ("_1Circle", "1.circle"),
    ])
    func aSafeSymbolIsItsName(member: String, name: String) throws {
        let source =
            "import SFSafeSymbols\n#Preview { Text(SFSymbol.\(member).rawValue); Image(systemSymbol: .\(member)) }"
        let stage = try Stage.preview(source)
        #expect(stage.texts == [name] && stage.unknowns == [])
    }

    @Test func aDependencyIsItsPreviewValueUnlessItIsOverridden() throws {
        let stage = try Stage.preview(
            """
            import Dependencies
            enum NameKey: DependencyKey {
                static let liveValue = "live"
                static let previewValue = "preview"
            }
            extension DependencyValues {
                var name: String { get { self[NameKey.self] } set { self[NameKey.self] = newValue } }
            }
            struct Name: View {
                @Dependency(\\.name) var name
                var body: some View { Text(name) }
            }
            #Preview {
                Name()
                withDependencies { $0.name = "own" } operation: { Name() }
            }
            """)
        #expect(stage.texts == ["preview", "own"] && stage.unknowns == [])
    }

    @Test func aPackageThatIsCheckedOutComesFirst() throws {
        let files = ["Pods/SFSafeSymbols/A.swift": #"public enum SFSymbol: String { case star = "real" }"#]
        #expect(
            try Stage.preview("import SFSafeSymbols\n#Preview { Text(SFSymbol.star.rawValue) }", files: files).texts
                == ["real"])
    }

    @Test func aDeviceThatIsGivenAsASizeSetsTheWidthOfAFixedLayout() throws {
        let stage = try Stage.preview("#Preview(traits: .fixedLayout(width: 200, height: 50)) { Color.red }")
        stage.traits = TraitOverrides(device: Device(named: "ipad"))
        #expect(stage.views.first?.frame.numbers == "0 0 200 50")
        stage.traits = TraitOverrides(device: Device(named: "300x80"))
        #expect(stage.views.first?.frame.numbers == "0 0 300 50")
    }
}
