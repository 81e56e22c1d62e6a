import Storybox
import StoryboxSamples
import Testing

@testable import StoryboxCommands

/// What a command with no path takes for its catalog.
@MainActor
struct WorkingFolderTests {
    @Test(arguments: ["App.xcodeproj/project.pbxproj", "App.xcworkspace/contents.xcworkspacedata", "Package.swift"])
    func aProjectOrAPackageIsTheCatalog(mark: String) {
        let files = [mark: "", "Views/Card.xml": "<UILabel text='Hi' font='body'/>"]
        let list = Run("list", files: files, compiled: storyModule.compiled)
        #expect(list.out.contains("Views/Card") && !list.out.contains("Status/Badge/Delayed"))
        #expect(Run("audit", files: files).status == 0)
    }

    @Test func anyOtherFolderIsNot() {
        let run = Run("audit", files: ["Views/Card.xml": "<UILabel text='Hi'/>"])
        #expect(run.errors == ["storybox: error: this folder has no Stories/, Xcode project or package; give a PATH"])
    }

    @Test(arguments: ["list", "render"])
    func aProjectWithNoStoriesSaysWhatWasLookedForAndWhatToDo(command: String) {
        let run = Run(command, files: ["Package.swift": ""])
        let remarks = run.errors.joined(separator: "\n")
        #expect(run.status == 0 && run.out.isEmpty)
        #expect(remarks.contains("looked for #Preview") && remarks.contains("run 'storybox init'"))
    }
}
