import StoryboxCatalog
import StoryboxProject
import StoryboxSupport
import Testing

/// `storybox.json`, and the choices that a catalog keeps.
struct ConfigurationTests {
    private func sourceFolders(_ json: String) -> Result<[String], Diagnostic> {
        let project = Project(root: .root, in: MemoryFiles(["storybox.json": json, "Vendor/Kit/A.swift": ""]))
        return Result { () throws(Diagnostic) in try project.sourceFolders().map(\.description) }
    }

    @Test func sourcesAreFoldersFromTheRoot() {
        #expect(sourceFolders("{}") == .success([]))
        #expect(sourceFolders(#"{"sources": ["Vendor/Kit", "./Vendor/Kit/"], "code": 1}"#) == .success(["/Vendor/Kit"]))
    }

    @Test(arguments: [
        (#"{"sources": "Vendor"}"#, "must be a list of folders"),
        (#"{"sources": ["Vendor", 1]}"#, "must be a list of folders"),
        (#"{"sources": ["Vendor/Kat"]}"#, "names 'Vendor/Kat', which is not a folder"),
    ])
    func wrongSourcesAreAnError(json: String, message: String) {
        let error = #expect(throws: Diagnostic.self) { try sourceFolders(json).get() }
        #expect(error?.description.hasPrefix("storybox.json:1:2: error: \"sources\" \(message)") == true)
    }

    @Test func theChoiceOfCodeAndOfOriginsLasts() {
        let files = MemoryFiles(["Stories/A.txt": ""])
        let catalog = Catalog(files: files, path: FilePath("/Stories"), formats: [], evaluatesCode: false)
            .selecting([.markup])
        for derived in [catalog.reloaded(), catalog.wholeProject, catalog.confined, catalog.forGuests] {
            #expect(!derived.evaluatesCode && derived.origins == [.markup])
        }
    }

    @Test func aNewConfigurationCallsForAReload() {
        let catalog = Catalog(files: MemoryFiles(["A.txt": ""]), path: .root, formats: [])
        #expect(catalog.isAffected(by: FilePath("/storybox.json")))
        #expect(!catalog.isAffected(by: FilePath("/other.json")))
    }
}
