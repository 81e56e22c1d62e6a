import StoryboxCatalog
import StoryboxDesign
import StoryboxStage
import StoryboxStandardFormats
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct PreviewListingTests {
    private func names(_ source: String) -> [String] { Catalog(main: source).stories.map(\.name) }

    private func provider(_ body: String) -> String {
        "struct Main_Previews: PreviewProvider { static var previews: some View {\n\(body)\n} }"
    }

    /// The texts of each story.
    private func texts(_ source: String) -> [[String]] {
        let catalog = Catalog(main: source)
        return catalog.stories.map { Stage($0, in: catalog).texts }
    }

    @Test func anIDIsTheFileAndThenTheNameOrTheRootView() {
        let catalog = Catalog(
            main: """
                #Preview("Two  words") { Badge() }
                #Preview { Badge().padding() }
                #Preview { let badge = Badge(); return badge.padding() }
                #Preview { Design.Chip.sample }
                #Preview { if flag { Card() } else { Badge() } }
                #Preview { makeRow() }
                """)
        let names = ["Two words", "Badge", "Badge 2", "Chip", "Card", "Preview"]
        #expect(catalog.stories.map(\.id) == names.map { "App/Main/" + $0 })
        #expect(catalog.stories.map(\.location.line) == [1, 2, 3, 4, 5, 6])
        #expect(catalog.stories.allSatisfy { $0.origin == .preview && $0.showsAppSource })
    }

    @Test func eachChildOfAProviderIsAStoryWithItsGroupsModifiers() {
        let source = provider(
            """
            let word = "one"
            Group {
                Text(word).previewDisplayName("First")
                Group { Text("two"); Text("three") }
            }.textCase(.uppercase)
            #if os(macOS)
            Text("Mac")
            #endif
            if #available(iOS 15, *) { Text("new") } else { Text("old") }
            """)
        #expect(names(source) == ["First", "Text", "Text 2", "Text 3"])
        #expect(texts(source) == [["ONE"], ["TWO"], ["THREE"], ["new"]])
    }

    @Test func aBranchAmongTheChildrenIsOneOfThem() {
        let source = provider(#"Group { Text("a"); if 1 > 2 { Image("b") } else { Text("c") }; Text("d") }"#)
        #expect(names(source) == ["Text", "Image", "Text 2"] && texts(source) == [["a"], ["c"], ["d"]])
    }

    @Test func containersThatMultiplyAreNotAllTakenApart() {
        let nested = (0..<6).reduce("Group {}") { inner, _ in "ForEach(0..<100) { _ in \(inner) }" }
        #expect((1...600).contains(names(provider(nested)).count))
    }

    @Test func aForEachOverWhatTheFileKnowsIsTakenApart() {
        let source =
            "enum Size: CaseIterable { case small, large }\n"
            + provider(
                """
                ForEach(Size.allCases, id: \\.self) { size in
                    ForEach(ColorScheme.allCases, id: \\.self) {
                        Text("\\(String(describing: size))").previewDisplayName("\\(size) \\($0)").preferredColorScheme($0)
                    }
                }
                """)
        #expect(names(source) == ["small light", "small dark", "large light", "large dark"])
        #expect(Catalog(main: source).stories.map(\.traits.appearance) == [.light, .dark, .light, .dark])
        #expect(texts(source) == [["small"], ["small"], ["large"], ["large"]])
    }

    @Test func aForEachOverAnotherFilesDataIsOneStory() throws {
        let stage = try Stage.preview(
            provider("ForEach(words, id: \\.self) { Text($0) }"), files: ["App/Words.swift": #"let words = ["a", "b"]"#]
        )
        #expect(stage.texts == ["a", "b"])
    }

    @Test func aProviderMayReturnItsViewsOrKeepThemInAProperty() {
        let source = """
            struct Main_Previews: Snapshotted {
                static var previews: some View {
                    var title = "a"
                    title += "b"
                    return Group { Text(title); states }
                }
                @ViewBuilder static var states: some View { Text("c"); states2 }
                static var states2: some View { Text("d") }
            }
            """
        #expect(texts(source) == [["ab"], ["c"], ["d"]])
    }

    @Test func aPreviewHasTheScreenUnlessItAsksForAnotherLayout() throws {
        func size(_ source: String) throws -> String? {
            try Stage.preview(source).rendering.scene.map {
                "\($0.root.frame.width.compact) \($0.root.frame.height.compact)"
            }
        }
        let box = "Color.red.frame(width: 30, height: 20)"
        #expect(try size("#Preview { \(box) }") == "393 852")
        #expect(try size("#Preview(traits: .sizeThatFitsLayout) { \(box) }") == "30 20")
        #expect(try size("#Preview(\"A\", traits: .fixedLayout(width: 200, height: 50)) { \(box) }") == "200 50")
        #expect(try size("#Preview(traits: .landscapeLeft) { \(box) }") == "852 393")
        #expect(try size(provider(box + ".previewLayout(.sizeThatFits)")) == "30 20")
        #expect(try size(provider(box + ".previewLayout(PreviewLayout.fixed(width: 90, height: 80))")) == "90 80")
        #expect(try size(provider(box + #".previewDevice("iPhone SE (3rd generation)")"#)) == "375 667")
        #expect(try size(provider(box + #".previewDevice(PreviewDevice(rawValue: "iPhone 11"))"#)) == "414 896")
    }

    @Test func aDeviceThatStoryboxLacksIsAnUnknown() throws {
        #expect(try Stage.preview(provider(#"Text("a").previewDevice("iPhone 99")"#)).unknowns == [".previewDevice:2"])
    }

    @Test func aPreferredAppearanceGivesWayToTheUsersUnlessAViewAsksForIt() throws {
        let light = TraitOverrides(appearance: .light)
        let own = #"#Preview { Text("a").preferredColorScheme(.dark) }"#
        #expect(try Stage.preview(own).rendering.traits.appearance == .dark)
        #expect(try Stage.preview(own, traits: light).rendering.traits.appearance == .light)
        let pinned = #"#Preview { Text("a").environment(\.colorScheme, .light) }"#
        #expect(try Stage.preview(pinned, traits: .dark).views.last?.text?.color == .white)
        let inner = #"#Preview { VStack { Text("a").preferredColorScheme(.dark) } }"#
        #expect(try Stage.preview(inner, traits: light).rendering.traits.appearance == .dark)
    }

    @Test func previewsForOtherPlatformsAreSkippedWithAReason() {
        let catalog = Catalog([
            "A.swift": "#if os(watchOS)\n#Preview { A() }\n#else\n#Preview { B() }\n#endif",
            "B.swift": "import AppKit\n#Preview { A() }",
            "C.swift": "#Preview(as: .systemSmall) { A() } timeline: { B() }",
            "D.swift": provider("A().previewContext(WidgetPreviewContext(family: .systemSmall))"),
            "Ferry Watch App/E.swift": "#Preview { A() }",
            "F.swift": "@available(iOS, unavailable)\n#Preview { A() }",
            "Watchlist/G.swift": "#Preview { G() }",
            "H.swift": provider("attributes.previewContext(state, viewKind: .content)"),
        ])
        #expect(catalog.stories.map(\.id) == ["A/B", "Watchlist/G/G"])
        #expect(
            catalog.skippedStories.map { "\($0.location.file): \($0.reason)" }.sorted() == [
                "A.swift: it is within an #if that does not hold for iOS in debug",
                "B.swift: it is for macOS, since its file imports AppKit",
                "C.swift: it is a widget's",
                "D.swift: it is a widget's",
                "F.swift: it is marked as unavailable on iOS",
                "Ferry Watch App/E.swift: it is for watchOS, since it lies in the folder Ferry Watch App",
                "H.swift: it is a widget's",
            ])
    }

    @Test func aSyntaxErrorCostsOnePreviewAndNamesItsLine() {
        let catalog = Catalog(main: "#Preview { A() }\n\n#Preview {\n    B(\n}\n\n#Preview { C() }\n")
        #expect(catalog.stories.map(\.name) == ["A", "C"])
        #expect(catalog.brokenFiles.map(\.diagnostic.location.line).allSatisfy { (4...5).contains($0) })
        #expect(catalog.brokenFiles.count == 1)
    }

    @Test func aDocCommentDescribesAPreview() throws {
        let story = try #require(Catalog(main: "/// A badge.\n/// - Tags: stable\n#Preview { A() }").stories.first)
        #expect(story.doc == "A badge." && story.tags == ["stable"])
    }

    @Test func nothingIsListedWithoutCodeOrFromDependencies() {
        let files = ["A.swift": "#Preview { A() }", "SourcePackages/checkouts/Kit/B.swift": "#Preview { B() }"]
        #expect(Catalog(files).stories.map(\.id) == ["A/A"])
        #expect(Catalog(files: MemoryFiles(files), path: .root, evaluatesCode: false).stories.isEmpty)
    }
}
