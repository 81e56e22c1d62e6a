import Foundation
import StoryboxSupport
import Testing

/// Nothing that a user has recorded is lost, and nothing is left that they did not ask for.
@MainActor
struct LostDataTests {
    private let project: SnapshotProject

    init() throws {
        project = try SnapshotProject("<story name='A'><UILabel text='A'/></story>")
        try project.write("<UILabel text='B'/>", to: "Stories/Other.xml")
        try #require(project.test("--record", "missing") == 0)
    }

    @Test(arguments: [
        ("T.xml", "<storys title='T'><story name='A'><UILabel text='A'/></story></storys>"), ("T.xml", ""),
        ("T.xml", "<component><story name='A'><Fare/></story></component>"), ("Other.xml", "<UILable text='B'/>"),
        ("Other.xml", "<notes/>"),
    ])
    func nothingIsPrunedWhileAFileOfStoriesCannotBeRead(name: String, text: String) throws {
        try project.write(text, to: "Stories/" + name)
        _ = project.test("--strict", "--prune")
        #expect(project.snapshots.count == 2)
        #expect(project.printed.contains("nothing was pruned"))
    }

    @Test(arguments: [
        ("<stori", 3), ("\0\0\0", 3), ("version 1\noid sha256:12\nsize 90\n", 3),
        ("<book><story name='A'><Fare/></story></book>", 3), ("<resources><string></resources>", 2),
    ])
    func aDamagedFileElsewhereKeepsItsSnapshots(text: String, kept: Int) throws {
        try project.write("<stories title='Any'><story name='A'><UIView/></story></stories>", to: "App/B.xml")
        try #require(project.test("--record", "missing") == 0)
        try project.write(text, to: "App/B.xml")
        _ = project.test("--prune")
        #expect(project.snapshots.count == kept)
    }

    @Test(arguments: ["Stories/T.xml", "Shared"])
    func nothingIsPrunedWhileALinkLeadsNowhere(name: String) throws {
        try DiskFiles().remove(project.root.appending("Stories/T.xml"))
        try DiskFiles().makeLink(at: project.root.appending(name), to: project.root.appending("Unmounted/T"))
        _ = project.test("--prune")
        #expect(project.snapshots.count == 2)
    }

    @Test func aSnapshotThatCouldNotBeReadBackIsNotWritten() throws {
        // Each of a hundred devices gives the label another width, and a quotation mark takes two bytes in its lines.
        let variants = (300..<400).map { "\($0)x800" }.joined(separator: ", ")
        let label = "<UILabel text='\(String(repeating: "\"", count: 200_000))' numberOfLines='0'/>"
        try project.write(stories: "<story name='A' variants='\(variants)'>\(label)</story>")
        let before = try project.snapshots.map(project.read)
        #expect(project.test("--record", "all") == 1)
        #expect(project.printed.contains("larger than the limit of 32 MiB"))
        #expect(try project.snapshots.map(project.read) == before)
    }

    @Test func recordingClearsAwayWhatAKilledRunWasWriting() throws {
        func temporaryName(of process: Int32) -> String {
            "Tests/Snapshots/t/.dat.nosync\(String(process, radix: 16, uppercase: true)).AbC123"
        }
        let inUse = temporaryName(of: ProcessInfo.processInfo.processIdentifier)
        try project.write("half", to: temporaryName(of: .max))
        try project.write("half", to: inUse)
        #expect(project.test("--record", "missing") == 0)
        #expect(project.snapshots.filter { $0.contains("nosync") } == [inUse])
    }
}
