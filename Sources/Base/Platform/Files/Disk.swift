internal import Glibc

/// The operations on files that Foundation lacks, or does differently.
package enum Disk {
    /// Throws the reason why this user cannot read the file.
    package static func checkReadable(file path: String) throws(SystemError) {
        guard access(path, R_OK) == 0 else { throw .latest }
    }

    /// Throws the reason why this user cannot both list the folder and reach what is in it.
    package static func checkReadable(folder path: String) throws(SystemError) {
        guard access(path, R_OK | X_OK) == 0 else { throw .latest }
    }

    /// The names of a folder's entries. `isPlainFile` is false for a link, and where the file system does not say.
    ///
    /// Foundation gives only the names, and asking what each one is takes longer than the listing.
    package static func entries(in path: String) throws(SystemError) -> [(name: String, isPlainFile: Bool)] {
        guard let folder = opendir(path) else { throw .latest }
        defer { closedir(folder) }
        var entries: [(name: String, isPlainFile: Bool)] = []
        while let entry = try nextEntry(in: folder), let field = entry.pointer(to: \.d_name) {
            let name = UnsafeRawPointer(field).assumingMemoryBound(to: CChar.self)
            let isPlainFile = Int(entry.pointee.d_type) == DT_REG && String(validatingCString: name) != nil
            entries.append((name: String(cString: name), isPlainFile: isPlainFile))
        }
        return entries.filter { $0.name != "." && $0.name != ".." }
    }

    /// Only `errno` tells a failure from the end of the folder.
    private static func nextEntry(in folder: OpaquePointer) throws(SystemError) -> UnsafeMutablePointer<dirent>? {
        errno = 0
        let entry = readdir(folder)
        guard entry != nil || errno == 0 else { throw .latest }
        return entry
    }

    /// What one read gives from the start of a file, or nothing if that fails. It does not block, even on a pipe.
    package static func readStart(of path: String, atMost count: Int) -> [UInt8] {
        let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
        guard descriptor >= 0 else { return [] }
        defer { close(descriptor) }
        return Array(unsafeUninitializedCapacity: count) { buffer, filled in
            filled = max(0, read(descriptor, buffer.baseAddress, count))
        }
    }

    /// The absolute path with every link followed, or nil if it leads nowhere.
    package static func resolvingLinks(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// Unlike Foundation's `removeItem`, it refuses a folder.
    package static func removeFile(_ path: String) throws(SystemError) {
        guard unlink(path) == 0 else { throw .latest }
    }

    /// Unlike Foundation's `createDirectory`, it never leaves the folder more open than `permissions`, even briefly.
    package static func makeFolder(_ path: String, permissions: UInt32) throws(SystemError) {
        guard mkdir(path, permissions) == 0 else { throw .latest }
    }

    /// Makes a new folder that only this user can open. Returns its path: `prefix`, then six random characters.
    package static func makeUniqueFolder(prefix: String) throws(SystemError) -> String {
        guard let template = strdup(prefix + "XXXXXX") else { throw .latest }
        defer { free(template) }
        guard mkdtemp(template) != nil else { throw .latest }
        return String(cString: template)
    }
}
