import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxCommands

@MainActor
struct DiffPageTests {
    private let workspace: Workspace
    private let project: GitProject

    init() throws {
        func card(_ height: Int, _ text: String) -> String {
            "<LMColumnView width='200'><UIView id='bar' height='\(height)'/><UILabel text='\(text)'/></LMColumnView>"
        }
        workspace = try Workspace([:])
        project = try GitProject(["Stories/Card.xml": card(20, "Hi"), "Stories/Old.xml": "<UISwitch/>"])
        try project.git("mv", "Stories/Old.xml", "Stories/<i>New.xml")
        try project.write(["Stories/Card.xml": card(60, "&lt;script&gt;")])
    }

    private func writePage() -> StoryboxCommands.ExitStatus {
        workspace.run("diff \(project.root) --base main --output site")
    }

    @Test(.enabled(if: Chromium.isInstalled, "Chromium is not installed"))
    func showsBeforeAfterAndOneOverTheOther() async throws {
        try #require(writePage() == .failure, "\(workspace.lines)")
        let said = try await workspace.browseWhatIsThere(
            """
            await visit("index.html");
            say(shown("h2, .title > .tag:is(.added, .removed, .changed)").map((e) => e.textContent));
            say(shown("#card li").map((e) => e.textContent).join("|"));
            const images = shown("#card img");
            await Promise.all(images.map((image) => image.complete || new Promise((done) => (image.onload = done))));
            say(images.map((image) => `${image.alt} ${image.naturalWidth}x${Math.round(image.height)}`));
            const [under, over] = images.slice(2).map((image) => image.getBoundingClientRect());
            say(under.x === over.x && under.y === over.y);
            say(Math.round(shown("#card i")[2].getBoundingClientRect().height));

            const look = () => say(["opacity", "mixBlendMode"].map((name) => page.getComputedStyle(images[3])[name]));
            look();
            shown("#card button")[0].click();
            look();
            shown("#card input")[0].value = 20;
            shown("#card input")[0].dispatchEvent(new Event("input"));
            look();
            """)
        #expect(
            said == [
                "<i>New,added,Card,changed,Old,removed",
                #"UIView "bar": is 40 pt taller|UILabel "Hi": text "Hi" → "<script>"|1 more view moved or changed size to fit"#,
                "Before 200x48,After 200x88,Before 200x48,After 200x88", "true", "60", "0.5,normal", "1,difference",
                "0.2,normal",
            ])
    }

    @Test func itNeverReplacesASiteOrAnyOtherFile() throws {
        try #require(workspace.run("docs \(project.root) --output site") == .success)
        let index = try workspace.text(of: "site/index.html")
        #expect(writePage() == .wrongUsage && workspace.lines.last?.contains("nothing was written") == true)
        #expect(try workspace.text(of: "site/index.html") == index)
    }

    @Test func thePicturesOfAnEarlierRunAreRemoved() throws {
        try #require(writePage() == .failure && workspace.siteFiles.contains { $0.hasSuffix(".svg") })
        try project.commit()
        #expect(writePage() == .success && !workspace.siteFiles.contains { $0.hasSuffix(".svg") })
    }
}
