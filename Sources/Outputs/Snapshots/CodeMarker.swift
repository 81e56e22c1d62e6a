import StoryboxSupport

/// The file by which a folder of snapshots says that stories evaluated from Swift source are recorded in it.
///
/// Earlier releases evaluated nothing, so their folders have no snapshots of an app's previews. Those must not start to
/// fail on an upgrade, and so a folder that has snapshots but no marker is checked without code.
struct CodeMarker {
    private static let text = """
        Stories that are evaluated from Swift source have snapshots in this folder.
        Commit this file with them: without it, 'storybox test' leaves those stories out.

        """

    let file: FilePath

    init(in folder: FilePath) {
        file = folder.appending("evaluates-code.txt")
    }

    var exists: Bool { DiskFiles().kind(of: file) != nil }

    func write() throws(FileProblem) {
        if !exists { try DiskFiles().replace(file, text: Self.text) }
    }
}
