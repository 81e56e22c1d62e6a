import StoryboxSupport
import StoryboxTestSupport
import Testing

@MainActor
struct DiffCommandTests {
    private let project: GitProject

    init() throws {
        project = try GitProject([
            "Stories/A.xml": label("One"), "Stories/B.xml": label("Two"), "Stories/C.xml": label("Same"),
        ])
    }

    @Test func nothingChanged() {
        let run = DiffRun(in: project.root)
        #expect(run.status == 0 && run.out.hasPrefix("No change in 3 stories since main"))
    }

    @Test func listsWhatWasAddedRemovedAndChanged() throws {
        try project.git("switch", "--create", "work")
        try project.git("rm", "Stories/B.xml")
        try project.commit()
        try project.write(["Stories/A.xml": label("Uno"), "Stories/New/D.xml": label("New")])
        let run = DiffRun(in: project.root)
        #expect(run.status == 1)
        #expect(
            run.out == """
                changed A
                  default, xs, m, xl, xxxl, dark, rtl:
                    UILabel "One": text "One" → "Uno"

                added New/D

                removed B

                1 changed, 1 added, 1 removed of 4 stories since main; 1 not rendered, since no edit reaches them

                """)
        #expect(DiffRun("--base HEAD", in: project.root).headings == ["changed A", "added New/D"])
        #expect(DiffRun("--base main --story B", in: project.root).headings == ["removed B"])
    }

    @Test func jsonNamesTheVariantsThatDiffer() throws {
        try project.write(["Stories/A.xml": "<UILabel text='One' textColor='black'/>"])
        #expect(
            DiffRun("--base main --format json", in: project.root).out == """
                {"story":"A","status":"changed","file":"Stories/A.xml","line":1,"variants":["dark"],"changes":[\
                {"variants":["dark"],"causes":["UILabel \\"One\\": color #ffffffff → #000000ff"],"followers":0}]}

                """)
    }

    @Test func anEditThatChangesNoPictureIsNoChange() throws {
        try project.write(["Stories/A.xml": "<!-- a note -->\n" + label("One")])
        #expect(DiffRun(in: project.root).status == 0)
    }

    @Test func aStoryThatBreaksHasChanged() throws {
        try project.write(["Stories/A.xml": "<LMColumnView>stray words</LMColumnView>"])
        let run = DiffRun(in: project.root)
        #expect(run.headings == ["changed A"] && run.out.contains("now fails at Stories/A.xml:1"), "\(run.out)")
        try project.commit()
        #expect(DiffRun("--base main --all", in: project.root).status == 0)
    }

    @Test func theWorkTreeAndTheIndexStayAsTheyAre() throws {
        try project.write(["Stories/A.xml": label("Staged")])
        try project.git("add", "--all")
        // A file that is written again as it was makes git want to refresh its index.
        try project.write(["Stories/A.xml": label("Unstaged"), "Stories/C.xml": label("Same")])
        func state() throws -> [FilePath: [UInt8]] {
            let files = ["Stories/A.xml", ".git/index", ".git/HEAD"].map(project.root.appending)
            return Dictionary(uniqueKeysWithValues: try files.map { ($0, try DiskFiles().bytes(of: $0)) })
        }
        let before = try state()
        #expect(DiffRun(in: project.root).out.contains(#""One" → "Unstaged""#))
        #expect(try state() == before)
    }

    @Test func markdownKeepsTheProjectsTextInCode() throws {
        try project.write(["Stories/A.xml": label("@team ``` &lt;b&gt;")])
        let lines = DiffRun("--base main --format markdown", in: project.root).out.split(separator: "\n")
        #expect(lines.prefix(2) == ["### Storybox: 1 changed of 3 stories since `main`", "- **Changed** `A`"])
        #expect(lines.contains(#"    - ```` UILabel "One": text "One" → "@team ``` <b>" ````"#))
        #expect(
            lines.suffix(5) == ["  ````", "  before    after", "  One       @team ``` <b>", "  ````", "  </details>"])
    }

    @Test func aCommentFitsWithinWhatGitHubTakes() throws {
        let stories = (0..<400).map { "<story name='\(String(repeating: "n", count: 200))\($0)'><UIView/></story>" }
        try project.write(["Stories/Many.xml": "<stories>\(stories.joined())</stories>"])
        let comment = DiffRun("--base main --format markdown", in: project.root).out
        #expect(comment.utf8.count < 65_536 && comment.hasSuffix("more stories\n"))
    }
}
