import StoryboxSupport
import StoryboxTestSupport
import Testing

@testable import StoryboxCommands

@MainActor
struct ImageFileTests {
    private func project(with image: [UInt8]) throws -> Workspace {
        let project = try Workspace(["Stories/Flag.xml": "<UIImageView image='flag'/>"])
        for (name, bytes) in SampleImages.set(image) {
            try DiskFiles().overwrite(project.root.appending(name), bytes: bytes)
        }
        return project
    }

    @Test func anImageIsKeptOnceForAllPagesAndVariants() throws {
        let project = try project(with: SampleImages.png)
        #expect(project.run() == .success)
        let files = project.siteFiles.filter { $0.hasPrefix("_image-") }
        #expect(files.count == 1)
        let page = try #require(project.siteFiles.first { $0.hasSuffix(".html") && $0 != "index.html" })
        #expect(try project.text(of: "site/" + #require(files.first)).contains("data:image/png;base64,"))
        #expect(try project.text(of: "site/" + page).ranges(of: files.joined()).count == 7)
    }

    @Test func aDamagedImageIsReportedOnce() throws {
        let project = try project(with: Array(SampleImages.png.prefix(60)))
        #expect(project.run() == .success)
        #expect(project.lines.count { $0.contains("flag.img:1:1: warning: a box stands in") } == 1)
    }
}
