import Foundation
import Testing

@Suite(.serialized) struct PixelTests {
    private static let colorful = ["TERM": "xterm-256color", "COLORTERM": "truecolor"]
    private static let deletion = "\u{1B}_Ga=d,d=A,q=2\u{1B}\\"

    /// A project in which these libraries cannot be loaded, since a file that is none comes first under each name.
    private func project(lacking libraries: String...) throws -> (Workspace, variables: [String: String]) {
        let project = try Workspace()
        for library in libraries { try project.write("", to: ".libraries/" + library) }
        let path = [project.path + "/.libraries", ProcessInfo.processInfo.environment["LD_LIBRARY_PATH"]]
        return (project, variables: ["LD_LIBRARY_PATH": path.compactMap(\.self).joined(separator: ":")])
    }

    @Test(arguments: [
        ("\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c", "\u{1B}_Ga=T"),
        ("\u{1B}P>|iTerm2 3.5\u{1B}\\\u{1B}[?62;c", "\u{1B}]1337;File="),
        ("\u{1B}[6;20;10t\u{1B}[?62;4c", "\u{1B}P0;1;0q"),
    ])
    func theTerminalIsAskedAtTheKeyAndGetsItsOwnProtocol(answer: String, picture: String) throws {
        let terminal = try RawTerminal(Self.colorful)
        #expect(try !terminal.read(until: "Good morning").contains("\u{1B}[c"))
        terminal.type("i")
        #expect(try terminal.read(until: "blocks").contains("\u{1B}[c"))
        terminal.type(answer)
        #expect(try terminal.read(until: "\u{1B}[?2026l").contains(picture))
    }

    @Test(arguments: ["i", "?", "q"])
    func kittysPictureIsTakenAway(key: String) throws {
        let terminal = try RawTerminal(Self.colorful.merging(["STORYBOX_PIXELS": "kitty"]) { $1 })
        try terminal.read(until: "Good morning")
        terminal.type("i")
        try terminal.read(until: "\u{1B}[?2026l")
        terminal.type("\u{1B}[?62;c" + key)
        let rest = try terminal.read(until: "\u{1B}[?2026l")
        #expect(rest.contains(Self.deletion) && !rest.contains("\u{1B}_Ga=T"))
    }

    @Test(arguments: [("librsvg-2.so.2", "librsvg2-2"), ("libchafa.so.0", "libchafa0")])
    func withoutALibraryTheKeySaysWhatToInstall(library: String, package: String) throws {
        let (project, variables) = try project(lacking: library)
        let window = try TerminalWindow(project, variables: variables)
        try window.expect("Good morning")
        try window.press("i")
        try window.expect("Good morning", "is not installed (\(package) on Debian)")
    }

    @Test func withoutLibrsvgAnImageIsABoxAndIsStillEmbedded() throws {
        let (project, variables) = try project(lacking: "librsvg-2.so.2")
        try project.write(#"{"images": [{"filename": "dot.svg"}]}"#, to: "A.xcassets/dot.imageset/Contents.json")
        try project.write(
            "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'/>", to: "A.xcassets/dot.imageset/dot.svg")
        try project.write("<UIImageView image='dot'/>", to: "Stories/Dot.xml")
        let script =
            #"for f in svg png; do "$0" render Stories/Dot.xml --strict --format $f --output out.$f; echo "$f $?"; done; cat"#
        let window = try TerminalWindow(
            project, command: ["sh", "-c", script, Workspace.executable], variables: variables, columns: 200)
        try window.expect("svg 0", "no PNG can be made, because librsvg is not installed", "png 1")
        #expect(try project.read("out.svg").contains("data:image/svg+xml;base64,"))
    }

    @Test func aGuestGetsPixelsOverSSH() throws {
        let demo = try SharedDemo(Workspace())
        let guest = try RawTerminal(Self.colorful, in: Workspace([:]), command: ["sh", "-c", demo.line])
        try guest.read(until: "Good morning")
        guest.type("i")
        try guest.read(until: "\u{1B}[c")
        guest.type("\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c")
        #expect(try guest.read(until: "\u{1B}[?2026l").contains("\u{1B}_Ga=T"))
    }
}
