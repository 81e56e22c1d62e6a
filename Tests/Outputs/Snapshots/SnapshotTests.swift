import Foundation
import StoryboxSamples
import StoryboxSupport
import StoryboxTesting
import Testing

@MainActor
struct SnapshotTests {
    private static func story(_ name: String = "A", margin: Int = 0, color: String = "label", _ more: String = "")
        -> String
    {
        let label = "<UILabel id='hi' text='Hello World' font='body' textColor='\(color)'/>"
        return "<story name='\(name)' \(more)><LMRowView layoutMarginLeft='\(margin)'>\(label)</LMRowView></story>"
    }

    private func recorded(_ stories: String = story()) throws -> SnapshotProject {
        let project = try SnapshotProject(stories)
        try #require(project.test("--record", "missing") == 0)
        return project
    }

    @Test func theSampleCatalogMatchesItsSnapshots() { expectSnapshots(of: storyModule) }

    @Test func theCallFromSwiftTestingFailsWithoutASnapshot() throws {
        let project = try SnapshotProject(Self.story())
        withKnownIssue {
            expectSnapshots(of: storyModule, file: "\(project.root)/Tests/A.swift")
        } matching: {
            let text = $0.comments.first?.rawValue ?? ""
            return text.hasPrefix("T/A\nno snapshot for default, xs, m")
                && text.hasSuffix("To accept it, run: swift run storybox test --record missing")
        }
    }

    @Test func aVariantIsWrittenAsItsDifferencesFromTheDefault() throws {
        let project = try recorded(Self.story("A", "variants='dark+xs, default, rtl'"))
        #expect(project.snapshots.count == 1 && project.snapshots[0].hasPrefix("Tests/Snapshots/t/a."))
        #expect(
            try project.read(project.snapshots[0]) == """
                storybox snapshot 2
                story "T/A"

                == default
                | Hello World
                LMRowView width=88 height=+0 backdrop=#ffffffff
                  UILabel id="hi" height=20.33 color=#000000ff font="System 17 regular" text="Hello World"

                == dark+xs
                ~ LMRowView width=74.67 backdrop=#000000ff
                ~ UILabel "hi" height=17 color=#ffffffff font="System 14 regular"

                == rtl
                ~ LMRowView direction=rtl

                """)
    }

    @Test func aTallerViewAboveAListChangesOneLine() throws {
        func story(height: Int) -> String {
            let rows = (1...20).map { "<UILabel text='Row \($0)' font='body'/>" }.joined()
            return "<story name='A'><LMColumnView><UIView height='\(height)'/>\(rows)</LMColumnView></story>"
        }
        let project = try recorded(story(height: 10))
        let before = try project.read(project.snapshots[0]).split(separator: "\n")
        try project.write(stories: story(height: 11))
        #expect(project.test("--record", "failed") == 0)
        let after = try project.read(project.snapshots[0]).split(separator: "\n")
        #expect(after.difference(from: before).insertions.count == 1)
    }

    @Test func anImageWithOtherContentsFails() throws {
        func image(_ color: String) -> String {
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' fill='\(color)'/>"
        }
        let project = try SnapshotProject("<story name='A'><UIImageView image='pier'/></story>")
        let contents = #"{"images": [{"filename": "pier.svg", "idiom": "universal"}]}"#
        try project.write(contents, to: "A.xcassets/pier.imageset/Contents.json")
        try project.write(image("red"), to: "A.xcassets/pier.imageset/pier.svg")
        try #require(project.test("--record", "missing") == 0)
        try project.write(image("tan"), to: "A.xcassets/pier.imageset/pier.svg")
        #expect(project.test() == 1 && project.printed.contains("its image has other contents"))
    }

    @Test func aFileThatAMergeHasSpoiltIsAnErrorUntilItIsRecordedAgain() throws {
        let project = try recorded()
        let original = try project.read(project.snapshots[0])
        try project.write(original.replacing(#"~ UILabel "hi""#, with: #"~ UILabel "ho""#), to: project.snapshots[0])
        #expect(project.test("--record", "missing") == 1 && project.printed.contains("under '== xs' do not fit"))
        #expect(project.test("--record", "failed") == 0)
        #expect(try project.read(project.snapshots[0]) == original)
    }

    @Test func aMissingVariantIsRecordedWithoutAcceptingAChange() throws {
        let project = try recorded(Self.story("A", "variants='default, xs'"))
        try project.write(stories: Self.story("A", color: "red", "variants='default, xs, dark'"))
        #expect(project.test("--record", "missing") == 1)
        #expect(
            project.test() == 1 && project.printed.contains("  default, xs:\n") && !project.printed.contains("dark"))
    }

    @Test func theDefaultNeverWrites() throws {
        let project = try SnapshotProject(Self.story())
        #expect(project.test() == 1 && project.test() == 1 && project.snapshots.isEmpty)
        #expect(
            project.printed.contains("no snapshot for default, xs, m, xl, xxxl, dark, rtl")
                && project.printed.contains("test --record missing"))
    }

    @Test func aShiftOfOnePointFailsAndIsPutInWords() throws {
        let project = try recorded()
        try project.write(stories: Self.story(margin: 1))
        #expect(project.test() == 1 && project.test("--record", "missing") == 1)
        #expect(project.printed.contains("    recorded       now\n    Hello World    Hello World\n"))
        #expect(project.printed.contains("LMRowView: is 1 pt wider\n    1 more view moved"))
        #expect(project.printed.contains("test --record failed"))
        #expect(project.test("--record", "failed") == 0 && project.test() == 0)
    }

    @Test func aChangeInDarkModeAloneFails() throws {
        let project = try recorded()
        try project.write(stories: Self.story(color: "black"))
        #expect(project.test() == 1)
        #expect(project.printed.contains("color #ffffffff → #000000ff") && !project.printed.contains("xs:"))
    }

    @Test func neitherTheDrawingNorLineEndsDecide() throws {
        let project = try recorded()
        let original = try project.read(project.snapshots[0])
        let edited = original.replacing("| Hello", with: "| Other").replacing("\n", with: "\r\n")
        try project.write(edited, to: project.snapshots[0])
        #expect(project.test() == 0 && project.test("--record", "failed") == 0)
        #expect(try project.read(project.snapshots[0]) == edited)
    }

    @Test func recordingTouchesOnlyFilesThatChange() throws {
        let project = try recorded()
        #expect(project.test("--record", "all") == 0 && project.printed == "1 passed, 0 failed\n")
    }

    @Test func playsAStoryFirstAndRecordsNothingIfThatFails() throws {
        let played = try recorded(
            "<story name='A'><UITextField id='f'/><play><type id='f' text='typed'/></play></story>")
        #expect(try played.read(played.snapshots[0]).contains("text=\"typed\""))
        let failing = try SnapshotProject("<story name='A'><UIView/><play><expect text='x'/></play></story>")
        #expect(failing.test("--record", "all") == 1 && failing.snapshots.isEmpty)
    }

    @Test func aCatalogChoosesItsVariants() throws {
        let project = try SnapshotProject(Self.story())
        try project.write(#"{"variants": ["de+ax5", "iphone-se"]}"#, to: "storybox.json")
        #expect(project.test() == 1 && project.printed.contains("no snapshot for de+ax5, iphone-se"))
        try project.write(#"{"variants": ["drak"]}"#, to: "storybox.json")
        #expect(project.test() == 1 && project.printed.hasPrefix("storybox.json:1:1: error: 'drak' is not a variant"))
    }

    @Test func oddIDsNeitherCollideNorEscape() throws {
        let project = try recorded(
            ["a", "A", "../../../x", "a?", ".", String(repeating: "é", count: 400)].map { Self.story($0) }.joined())
        #expect(Set(project.snapshots.map { $0.lowercased() }).count == 6)
        #expect(project.snapshots.allSatisfy { $0.hasPrefix("Tests/Snapshots/t/") } && project.test() == 0)
    }

    @Test func prunesOnlyItsOwnFilesAfterAWholeCleanRun() throws {
        let project = try recorded(Self.story("A") + Self.story("B"))
        try project.write(project.read(project.snapshots[1]), to: "Tests/Snapshots/copy.txt")
        try project.write("mine", to: "Tests/Snapshots/notes.txt")
        try project.write(stories: Self.story("A"))
        #expect(project.test() == 0 && project.printed.hasPrefix("obsolete Tests/Snapshots/t/b."))

        try project.write("<UIView/>", to: "Stories/Other.xml")
        _ = project.test("--prune", "--story", "T/*")
        _ = project.test("Stories/T.xml", "--prune")
        try project.write("<stories>", to: "Stories/Other.xml")
        _ = project.test("--prune")
        #expect(project.snapshots.count == 4)

        try DiskFiles().remove(project.root.appending("Stories/Other.xml"))
        #expect(project.test("Stories", "--prune") == 0)
        #expect(project.snapshots.map { FilePath($0).name.prefix(2) } == ["co", "no", "a."])
    }

    @Test(arguments: [("mine", "Storybox did not write this file"), ("storybox snapshot 3\n", "update Storybox")])
    func neverOverwritesWhatItCannotRead(text: String, message: String) throws {
        let project = try recorded()
        try project.write(text, to: project.snapshots[0])
        #expect(project.test("--record", "all") == 1 && project.printed.contains(message))
        #expect(try project.read(project.snapshots[0]) == text)
    }

    @Test func writesAJUnitReport() throws {
        let project = try recorded()
        try project.write(stories: Self.story() + Self.story("&lt;b&gt;&quot;"))
        #expect(project.test("--junit", "out/report.xml") == 1)
        let suite = try #require(XMLDocument(project.read("out/report.xml"), file: "").root.elements.first)
        #expect(suite["tests"] == "2" && suite["failures"] == "1")
        #expect(
            suite.elements.map { "\($0["name"] ?? "") \($0.elements.map(\.name))" } == ["A []", #"<b>" ["failure"]"#])
    }

    @Test func eachCaseOfAJUnitReportHasItsTime() throws {
        let project = try recorded()
        _ = project.test("--junit", "report.xml")
        let suite = try #require(XMLDocument(project.read("report.xml"), file: "").root.elements.first)
        let times = ([suite] + suite.elements).map { $0["time"]?.wholeMatch(of: /\d+\.\d{3}/) != nil }
        #expect(times == [true, true])
    }

    @Test func theSpaceInATimeDoesNotMatter() throws {
        func story(_ text: String) -> String { "<story name='A'><UILabel text='\(text)'/></story>" }
        let project = try recorded(story("9:41 AM"))
        try project.write(stories: story("9:41\u{202F}AM"))
        #expect(project.test() == 0)
    }

    @Test func anyOtherInvisibleChangeIsSpeltOut() throws {
        func story(_ text: String) -> String { "<story name='A'><UILabel text='\(text)' width='200'/></story>" }
        let project = try recorded(story("Sign in"))
        try project.write(stories: story("Sign\u{A0}in"))
        #expect(project.test() == 1)
        #expect(project.printed.contains(#""Sign in" → "Sign\u{A0}in""#))
    }
}
