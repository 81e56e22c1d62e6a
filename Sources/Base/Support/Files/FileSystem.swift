/// Where a catalog's files come from: the disk, or memory.
package protocol FileSystem: Sendable {
    /// What `path` is after following links, or nil if nothing is there.
    func kind(of path: FilePath) -> FileKind?
    /// The files and folders in `folder`, in a fixed order.
    func entries(in folder: FilePath) throws(FileProblem) -> [FileEntry]
    func bytes(of file: FilePath) throws(FileProblem) -> [UInt8]
    /// At most the first `count` bytes, and none if the file cannot be read.
    func head(of file: FilePath, count: Int) -> [UInt8]
    /// The path with every link followed, by which two names for one folder can be recognised.
    func resolvingLinks(_ path: FilePath) -> FilePath
}

/// What a path leads to.
package enum FileKind: Sendable {
    case file, folder
    /// A link that leads nowhere, a pipe or a device. Only a `FileEntry` has this kind: `kind(of:)` gives nil for them.
    case other
}

/// One item in a folder.
package struct FileEntry: Sendable {
    package let path: FilePath
    package let kind: FileKind

    package init(path: FilePath, kind: FileKind) {
        self.path = path
        self.kind = kind
    }
}

extension FileSystem {
    package func head(of file: FilePath, count: Int) -> [UInt8] {
        guard let bytes = try? bytes(of: file) else { return [] }
        return Array(bytes.prefix(count))
    }

    package func text(of file: FilePath) throws(FileProblem) -> String {
        try String(fileBytes: bytes(of: file))
    }
}
