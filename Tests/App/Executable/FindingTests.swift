import Foundation
import Testing

@Suite(.serialized) struct FindingTests {
    private static let staff = """
        <stories title="Staff">
          <story name="Draft" tags="internal"><UILabel text="Zebra unreleased"/></story>
          <story name="Login"><UITextField text="zebra-secret" secureTextEntry="true"/></story>
          <story name="Zoo"><UILabel text="Zebra crossing"/></story>
        </stories>
        """

    @Test func withNoPathAnAppIsBrowsedAndSearchedThroughAReload() throws {
        let app = try Workspace([
            "App.xcodeproj/project.pbxproj": "", "Views/Greeting.xml": Workspace.greetings(second: "Sleep tight"),
        ])
        try FileManager.default.removeItem(atPath: app.path + "/Stories")
        let window = try TerminalWindow(app, command: [Workspace.executable])
        try window.expect("Good morning")
        try window.press("/", "tight")
        try window.expect("“Sleep tight”", "1/2")
        try app.write(Workspace.greetings(second: "Hold tight"), to: "Views/Greeting.xml", byRenaming: true)
        try window.expect("“Hold tight”")
    }

    @Test func textIsFoundInTheChosenLocale() throws {
        let project = try Workspace([
            "Stories/Sign.xml": "<UILabel text='@sign'/>", "Stories/en.lproj/Localizable.strings": #""sign" = "Exit";"#,
            "Stories/de.lproj/Localizable.strings": #""sign" = "Ausgang";"#,
        ])
        let window = try TerminalWindow(project, options: ["--locale", "de"])
        try window.expect("Ausgang")
        try window.press("/", "ausg")
        try window.expect("“Ausgang”")
    }

    @Test func aGuestFindsOnlyWhatAGuestMaySee() throws {
        let project = try Workspace([
            "Shared/Stories/Staff.xml": Self.staff, "Private.xml": "<UILabel text='Zebra outside'/>",
        ])
        try project.link("Shared/Stories/Link.xml", to: "Private.xml")
        let demo = try SharedDemo(project, folder: "Shared")
        let guest = try demo.guest()
        try guest.expect("Filter")
        try guest.press("/", "zebra")
        let screen = try guest.expect { $0.contains("“Zebra crossing”") && !$0.contains("Indexing") }
        #expect(screen.contains(" 1/2"))
    }

    @Test func aPresenterFindsInternalStoriesToo() throws {
        let demo = try SharedDemo(Workspace(["Stories/Staff.xml": Self.staff]), presents: true)
        let presenter = try #require(demo.presenter)
        try presenter.press("d")
        try presenter.press("/", "zebra")
        try presenter.expect("“Zebra unreleased”", "“Zebra crossing”", " 2/3")
    }

    /// The stories have far more text than a pipe holds, so indexing cannot end before the browser has collected it.
    @Test func theIndexingProcessDiesWithTheBrowser() throws {
        let text = String(repeating: "word ", count: 400)
        let stories = (1...300).map { "<story name='S\($0)'><UILabel text='\(text)'/></story>" }
        let project = try Workspace(["Stories/Many.xml": "<stories title='Many'>\(stories.joined())</stories>"])
        let script = #"echo $$ > .pid; exec "$@""#
        let window = try TerminalWindow(project, command: ["sh", "-c", script, "sh", Workspace.executable])
        try window.expect("Filter")
        try window.press("/")
        try window.expect("Indexing")
        try waitUntil("nothing is indexing") { Self.isIndexing(project) }
        let browser = try #require(pid_t(project.read(".pid").trimmingCharacters(in: .newlines)))
        kill(browser, SIGKILL)
        try waitUntil("it is still indexing") { !Self.isIndexing(project) }
    }

    /// Of the processes of a test, only the one that indexes has the project's path as its last argument.
    private static func isIndexing(_ project: Workspace) -> Bool {
        let ids = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
        return ids.contains { id in
            let bytes = try? FileHandle(forReadingAtPath: "/proc/\(id)/cmdline")?.readToEnd()
            return bytes.map { String(decoding: $0, as: UTF8.self) }?.hasSuffix("browse\0\(project.path)\0") == true
        }
    }
}
