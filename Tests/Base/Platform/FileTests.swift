import FoundationEssentials
import StoryboxPlatform
import StoryboxSupport
import Testing

final class FileTests {
    private let folder: FilePath
    private let disk = DiskFiles()

    init() throws {
        folder = FilePath(try Disk.makeUniqueFolder(prefix: FileManager.default.temporaryDirectory.path + "/storybox-"))
    }

    deinit {
        try? FileManager.default.removeItem(atPath: folder.description)
    }

    @Test func aLinkThatLeadsNowhereIsNoFileButHoldsItsName() throws {
        let link = folder.appending("link")
        try disk.makeLink(at: link, to: folder.appending("missing"))
        #expect(disk.kind(of: link) == nil)
        #expect(try disk.entries(in: folder).map(\.kind) == [.other])
        #expect(try !disk.create(link, text: "new"))
    }

    @Test func failuresAreInTheSystemsWords() throws {
        let missing = folder.appending("missing")
        let program = folder.appending("program")
        try disk.replace(program, text: "")
        try FileManager.default.setAttributes([.posixPermissions: 0o700], ofItemAtPath: program.description)
        #expect(throws: FileProblem.system("No such file or directory")) { try self.disk.bytes(of: missing) }
        #expect(throws: FileProblem.system("Not a regular file")) { try self.disk.bytes(of: self.folder) }
        #expect(throws: FileProblem.system("Not a directory")) { try self.disk.entries(in: program) }
        #expect(throws: FileProblem.unwritable("Is a directory")) { try self.disk.remove(self.folder) }
        #expect(throws: FileProblem.unwritable("File exists")) { try self.disk.makeLink(at: program, to: missing) }
    }

    @Test func aMonitorNamesWhatChangesInTheFoldersThatItWatches() throws {
        var monitor = try FolderMonitor()
        #expect(monitor.watch([folder.description]).newFolders == [folder.description])
        #expect(monitor.watch([folder.description]).newFolders == [])
        try Disk.makeFolder(folder.appending("Stories").description, permissions: 0o700)
        #expect(monitor.readEvents() == [.changed(name: "Stories", folder: folder.description, isSaved: false)])
        try disk.replace(folder.appending("Button.xml"), text: "")
        #expect(monitor.readEvents().last == .changed(name: "Button.xml", folder: folder.description, isSaved: true))

        #expect(!monitor.watch([folder.appending("missing").description]).isComplete)
        try Disk.makeFolder(folder.appending("Themes").description, permissions: 0o700)
        #expect(monitor.readEvents() == [])
    }
}
