import Foundation
import Testing

@Suite(.serialized) struct DiscussionTests {
    private let project: Workspace
    private var commentsOption: [String] { ["--comments", project.path + "/comments.jsonl"] }

    init() throws {
        project = try Workspace()
    }

    @Test func aGuestPointsAndCommentsAndADeveloperAnswersLater() throws {
        let key = try project.makeKey("studio")
        let demo = try SharedDemo(
            project, options: ["--authorized-keys", key.file + ".pub"] + commentsOption, presents: true)
        let presenter = try #require(demo.presenter)
        try presenter.press("d", "Down", "Tab", "Tab")
        let guest = try demo.guest(key: key.file)
        try guest.expect("Following the presenter", "UILabel “Good evening”", "17 regular", "#ffffff")

        try guest.press("P")
        try presenter.expect("studio  points at UILabel “Good evening”", "1 of 1 following")
        try guest.press("c", "Too $(bright) `here`", "Enter")
        try presenter.expect("studio: Too $(bright) `here`")
        #expect(try project.read("comments.jsonl").hasPrefix(#"{"by": "studio", "comment": "Too $(bright) `here`""#))

        // Somebody who has not finished is given their text back.
        try guest.press("c", "Half a thought")
        try guest.expect("Half a thought")
        try presenter.press("q")
        try guest.expect("this comment was not saved: Half a thought", "The demo has ended.")

        let developer = try TerminalWindow(project, options: commentsOption)
        try developer.expect("Good morning", "1 comment is open")
        try developer.press("C", "Enter", "c", "Dimmed", "Enter", "X")
        try developer.expect("│ Greeting › Evening", "d dark", ": Dimmed", "Resolved by")
        #expect(try project.read("comments.jsonl").split(separator: "\n").count == 3)
    }

    @Test func aHeadlessDemoKeepsCommentsThroughACrash() throws {
        let first = try SharedDemo(project, options: commentsOption)
        let author = try first.guest(asking: "Greeting/Evening --dark --size xxxl")
        let other = try first.guest()
        try other.expect("Good morning")
        try author.expect("Good evening", "d dark", "size xxxl")
        try author.press("c", "Too large", "Enter")
        try other.expect("left comment 1: Too large")
        try waitUntil("it was not logged") { try first.log().contains("left comment 1: Too large") }
        first.server?.send(signal: SIGKILL)

        let second = try SharedDemo(project, options: commentsOption)
        let late = try second.guest()
        try late.expect("1 comment is open")
        try late.press("C", "Enter")
        try late.expect("Good evening", "d dark", "size xxxl", "Too large")

        let hidden = Workspace.greetings(second: "Good evening").replacing(
            #""Evening""#, with: #""Evening" tags="internal""#)
        try project.write(hidden, to: "Stories/Greeting.xml", byRenaming: true)
        try late.expect("No comments yet")
    }

    @Test func aCommentSentJustBeforeLeavingIsKept() throws {
        let demo = try SharedDemo(project, options: commentsOption)
        let guest = try demo.guest()
        try guest.expect("Good morning", "c comment")
        try guest.press("c", "Last word", "Enter", "q")
        #expect(try !guest.expect("status 0").contains("not saved"))
        #expect(try project.read("comments.jsonl").contains("Last word"))
    }

    @Test func thePresentersLineOpensTheirStoryAsPasted() throws {
        let demo = try SharedDemo(project, presents: true)
        let presenter = try #require(demo.presenter)
        try presenter.press("r", "Down", "Y")
        let screen = try presenter.expect("A line to this story", "--rtl'")
        let line = try #require(screen.split(separator: "\n").first { $0.contains("--rtl'") })
        try presenter.press("Escape")
        try presenter.expect { !$0.contains("A line to this story") }
        try presenter.press("Up", "r")
        try presenter.expect("Good morning")
        let guest = try TerminalWindow(Workspace([:]), command: ["sh", "-c", String(line)])
        try guest.expect("Exploring on your own", "Good evening", "RTL")
    }

    @Test func whatAGuestAsksForReachesNoShellAndNoOtherOption() throws {
        let demo = try SharedDemo(project)
        let marker = project.path + "/marker"
        try demo.guest(asking: "$(touch \(marker))").expect("no story '$(touch", "status 2")
        try demo.guest(asking: "Greeting/Morning --comments \(marker)").expect("'--comments' is not", "status 2")
        #expect(!FileManager.default.fileExists(atPath: marker))
        let guest = try demo.guest()
        try guest.expect("Good morning")
        try guest.press("c")
        try guest.expect("The host is not taking comments.")
    }

    /// A limit on the size of files stands in for a full disk. It cuts the line short as that does.
    @Test func aFailedWriteLeavesTheFileWholeAndKeepsTheText() throws {
        let earlier = String(repeating: "\n", count: 500)
        try project.write(earlier, to: "comments.jsonl")
        let limited = ["sh", "-c", #"ulimit -f 1; exec "$@""#, "sh", Workspace.executable, "browse", project.path]
        let window = try TerminalWindow(project, command: limited + commentsOption)
        try window.expect("Good morning")
        try window.press("c", "Keep me", "Enter")
        try window.expect("Keep me", "Not saved: the comments file cannot be written")
        #expect(try project.read("comments.jsonl") == earlier)
    }

    @Test(arguments: [
        ("Stories/Greeting.xml", "holds something other than comments"),
        ("Stories", "cannot be read: Not a regular file"),
        ("missing/comments.jsonl", "cannot be written: No such file or directory"),
    ])
    func aWrongFileIsRefusedBeforeTheDemoStarts(name: String, reason: String) throws {
        let file = "\(project.path)/\(name)"
        let port = "\(try SharedDemo.freePort())"
        let result = try project.run([
            Workspace.executable, "share", project.path, "--headless", "--port", port, "--comments", file,
        ])
        #expect(result.status == 1)
        #expect(result.output.hasPrefix("storybox: error: \(file) \(reason)"))
    }
}
