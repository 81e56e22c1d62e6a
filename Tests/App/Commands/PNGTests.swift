import FoundationEssentials
import StoryboxSupport
import Testing

@MainActor
struct PNGTests {
    private static let files = [
        "Stories/Box.xml": """
        <stories title="Box">
          <story name="Small"><UIView width="30" height="20" backgroundColor="red"/></story>
          <story name="Huge"><UIView width="90000" height="90000" backgroundColor="red"/></story>
        </stories>
        """
    ]

    @Test(arguments: [("", [90, 60]), ("--scale 1", [30, 20]), ("--scale 0.5", [15, 10])])
    func hasTheDevicesScaleUnlessItIsGivenOne(option: String, size: [UInt8]) {
        let run = Run("render --story Box/Small --format png", option, files: Self.files)
        #expect(run.status == 0)
        #expect(Array(run.bytes.prefix(4)) == [0x89] + "PNG".utf8)
        #expect(Array(run.bytes.dropFirst(16).prefix(8)) == [0, 0, 0, size[0], 0, 0, 0, size[1]])
    }

    @Test(arguments: [
        ("--format png", 2, "a PNG holds one story, and there are 2"),
        ("--story Box/Small --format png --scale nan", 2, "--scale must be a number from 0.1 to 10"),
        ("--story Box/Small --scale 2", 2, "--scale is for --format png"),
        ("--story Box/Huge --format png", 1, "try a smaller --scale"),
    ])
    func whatCannotBeMadeIsExplained(options: String, status: Int32, message: String) {
        let run = Run("render", options, files: Self.files)
        #expect(run.status == status)
        #expect(run.errors.joined().contains(message))
        #expect(run.bytes.isEmpty)
    }

    @Test func aFileTakesAnyFormatAndIsKeptIfNothingIsMade() throws {
        let folder = FilePath(FileManager.default.temporaryDirectory.path).appending("storybox-png-\(UUID())")
        defer { try? FileManager.default.removeItem(atPath: folder.description) }
        for (name, text) in Self.files { try DiskFiles().replace(folder.appending(name), text: text) }

        let run = Run(["render", "--story", "Box/Small", "--format", "svg", "--output", "out/box"], in: folder)
        #expect(run.out.isEmpty)
        #expect(
            Run(["render", "--story", "Box/Huge", "--format", "png", "--output", "out/box"], in: folder).status == 1)
        #expect(try DiskFiles().text(of: folder.appending("out/box")).hasPrefix("<svg"))

        // The extension gives the format, and a link stays a link.
        try DiskFiles().makeLink(at: folder.appending("link.json"), to: folder.appending("out/box"))
        #expect(Run(["render", "--story", "Box/Small", "--output", "link.json"], in: folder).status == 0)
        #expect(try DiskFiles().text(of: folder.appending("out/box")).hasPrefix("{"))
    }
}
