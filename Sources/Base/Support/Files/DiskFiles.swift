import FoundationEssentials
import StoryboxPlatform

/// The real file system.
package struct DiskFiles: FileSystem {
    package init() {}

    package static var workingFolder: FilePath { FilePath(FileManager.default.currentDirectoryPath) }

    /// Pipes and devices count as nothing, since reading one could block for ever.
    package func kind(of path: FilePath) -> FileKind? {
        guard let status = try? FileStatus(of: path.description) else { return nil }
        if status.isRegularFile { return .file }
        return status.isFolder ? .folder : nil
    }

    package func entries(in folder: FilePath) throws(FileProblem) -> [FileEntry] {
        let path = folder.description
        let entries: [(name: String, isPlainFile: Bool)]
        do {
            try Disk.checkReadable(folder: path)
            entries = try Disk.entries(in: path)
        } catch {
            throw .system(error.message)
        }
        return entries.sorted { $0.name < $1.name }.map { name, isPlainFile in
            let entry = folder.appending(name)
            return FileEntry(path: entry, kind: isPlainFile ? .file : kind(of: entry) ?? .other)
        }
    }

    package func bytes(of file: FilePath) throws(FileProblem) -> [UInt8] {
        let path = file.description
        let status: FileStatus
        do { status = try FileStatus(of: path) } catch { throw .system(error.message) }
        guard status.isRegularFile else { throw .system("Not a regular file") }
        guard status.size <= Limits.fileBytes else { throw .tooLarge }

        // One read nearly always gets the whole file, and spares a copy from `Data`.
        let bytes = Disk.readStart(of: path, atMost: status.size)
        if bytes.count == status.size, !bytes.isEmpty { return bytes }
        do { try Disk.checkReadable(file: path) } catch { throw .system(error.message) }
        do {
            return Array(try Data(contentsOf: URL(filePath: path)))
        } catch {
            throw .system(SystemError(underlying: error).message)
        }
    }

    package func head(of file: FilePath, count: Int) -> [UInt8] { Disk.readStart(of: file.description, atMost: count) }

    package func resolvingLinks(_ path: FilePath) -> FilePath {
        Disk.resolvingLinks(path.description).map(FilePath.init) ?? path
    }

    /// Whether anything has this name. A link counts, even one that leads nowhere.
    package func isOccupied(_ path: FilePath) -> Bool {
        (try? FileStatus(of: path.description, followingLinks: false)) != nil
    }

    /// Writes a new file, and the folders above it. Returns false, having changed nothing, if the name is taken.
    package func create(_ file: FilePath, text: String) throws(FileProblem) -> Bool {
        guard !isOccupied(file) else { return false }
        try write(Data(text.utf8), to: file, options: .withoutOverwriting)
        return true
    }

    /// Writes a file whole or not at all, and the folders above it.
    package func replace(_ file: FilePath, text: String) throws(FileProblem) {
        try write(Data(text.utf8), to: file, options: .atomic)
    }

    /// Writes in place, as a shell's `>` does, so that a link, a pipe or a device stays what it is.
    package func overwrite(_ file: FilePath, bytes: [UInt8]) throws(FileProblem) {
        try write(Data(bytes), to: file, options: [])
    }

    /// Removes those of these files that `replace` was writing when its process was killed.
    ///
    /// Foundation writes to `.dat.nosyncPID.XXXXXX`, with its process's id in hexadecimal, and then renames that.
    package func removeAbandonedWrites(among files: [FilePath]) {
        for file in files {
            guard let writer = file.name.removingPrefix(".dat.nosync")?.prefix(while: { $0 != "." }) else { continue }
            if Int32(writer, radix: 16).map(Subprocess.isRunning) != true { try? remove(file) }
        }
    }

    /// Makes a symbolic link, in a folder that exists.
    package func makeLink(at link: FilePath, to target: FilePath) throws(FileProblem) {
        do {
            try FileManager.default.createSymbolicLink(
                atPath: link.description, withDestinationPath: target.description)
        } catch {
            throw .unwritable(SystemError(underlying: error).message)
        }
    }

    package func remove(_ file: FilePath) throws(FileProblem) {
        do { try Disk.removeFile(file.description) } catch { throw .unwritable(error.message) }
    }

    private func write(_ contents: Data, to file: FilePath, options: Data.WritingOptions) throws(FileProblem) {
        do {
            try FileManager.default.createDirectory(atPath: file.parent.description, withIntermediateDirectories: true)
            try contents.write(to: URL(filePath: file.description), options: options)
        } catch {
            throw .unwritable(SystemError(underlying: error).message)
        }
    }
}
