internal import Glibc

extension Disk {
    /// Adds a line to the end of a file, which is made if it is missing, and waits until the disk has it.
    ///
    /// A last line that has no ending, as after a crash, is given one first. If writing fails, the file is left as it
    /// was. Processes that append to one file take turns.
    package static func append(line: String, ending: String, to path: String) throws(SystemError) {
        let file = try openToAppend(path)
        defer { withExtendedLifetime(file) {} }
        // Some network file systems have no locks. An append is still safe there, so the result does not matter.
        _ = lockf(file.number, F_LOCK, 0)
        let size = lseek(file.number, 0, SEEK_END)
        guard size >= 0 else { throw .latest }
        var lastByte = UInt8(ascii: "\n")
        if size > 0 { _ = pread(file.number, &lastByte, 1, size - 1) }
        do throws(SystemError) {
            try file.writeAll((lastByte == UInt8(ascii: "\n") ? "" : ending) + line + ending)
            guard fsync(file.number) == 0 else { throw .latest }
        } catch {
            _ = ftruncate(file.number, size)
            throw error
        }
        if size == 0 { syncFolder(of: path) }
    }

    /// Throws the reason why this user cannot append to the file. A file that is missing is made, empty.
    package static func checkAppendable(file path: String) throws(SystemError) { _ = try openToAppend(path) }

    private static func openToAppend(_ path: String) throws(SystemError) -> Descriptor {
        try Descriptor(owning: open(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0o666))
    }

    /// A new file outlasts a power cut only once its folder is on the disk too.
    private static func syncFolder(of path: String) {
        guard let slash = path.lastIndex(of: "/") else { return }
        let folder = open(String(path[...slash]), O_RDONLY | O_CLOEXEC)
        guard folder >= 0 else { return }
        fsync(folder)
        close(folder)
    }
}
