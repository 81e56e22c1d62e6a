import Foundation
import StoryboxCatalog
import StoryboxSystem
import StoryboxTestSupport
import Testing

@MainActor
struct InitTests {
    @Test func writesAWorkingCatalogAndOverwritesNothing() throws {
        let folder = FilePath(NSTemporaryDirectory()).appending(UUID().uuidString)
        defer { try? FileManager.default.removeItem(atPath: folder.description) }
        #expect(Run("init \(folder)", files: [:]).status == 0)
        let catalog = Catalog(files: DiskFiles(), path: folder)
        #expect(catalog.stories.contains { $0.id == "Controls/Button/Filled" } && catalog.allDiagnostics == [])

        let story = folder.appending("Stories/Button.xml")
        try "mine".write(toFile: story.description, atomically: false, encoding: .utf8)
        #expect(Run("init \(folder)", files: [:]).out.first == "kept  Stories/Button.xml, which was there already")
        #expect(try DiskFiles().text(of: story) == "mine")
    }
}
