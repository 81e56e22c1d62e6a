internal import Glibc

/// Receives the system's notifications about the entries of some folders. It does not look into their subfolders.
package struct FolderMonitor: Sendable {
    /// What came of a call of `watch(_:)`.
    package struct Coverage {
        /// False if the system refused some folder, as it does beyond its limit.
        package let isComplete: Bool
        /// Those that were not being watched before.
        package let newFolders: [String]
    }

    package enum Notification: Equatable {
        /// An entry of a watched folder has changed. An empty name stands for the folder itself.
        /// `isSaved` says that it has been closed after writing, or moved into place.
        case changed(name: String, folder: String, isSaved: Bool)
        /// The system's queue was full, so anything may have changed.
        case overflow
    }

    private static let events = UInt32(
        IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF
    )
    /// What inotify returns in place of a watch's number.
    private static let refusedWatch: Int32 = -1

    /// Readable when something has changed.
    package let descriptor: Descriptor
    /// The paths of the watched folders, by the number of their watch. Links can give one folder several.
    private var watches: [Int32: Set<String>] = [:]

    package init() throws(SystemError) {
        descriptor = try Descriptor(owning: inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC)))
    }

    /// Replaces the set of folders.
    package mutating func watch(_ folders: [String]) -> Coverage {
        var wanted: [Int32: Set<String>] = [:]
        // A folder that is watched already keeps its number.
        for folder in folders {
            wanted[inotify_add_watch(descriptor.number, folder, Self.events), default: []].insert(folder)
        }
        for watch in watches.keys where wanted[watch] == nil { inotify_rm_watch(descriptor.number, watch) }
        let newFolders = wanted.filter { watches[$0.key] == nil }.values.flatMap { $0 }
        watches = wanted
        return Coverage(isComplete: wanted[Self.refusedWatch] == nil, newFolders: newFolders)
    }

    /// Watches one more folder, and returns false if the system refuses.
    package mutating func add(_ folder: String) -> Bool {
        let watch = inotify_add_watch(descriptor.number, folder, Self.events)
        watches[watch, default: []].insert(folder)
        return watch != Self.refusedWatch
    }

    /// What has happened since the last call. It never blocks.
    package func readEvents() -> [Notification] {
        var events: [Notification] = []
        while let bytes = descriptor.read(), !bytes.isEmpty { events += self.events(in: bytes) }
        return events
    }

    /// A read holds whole events. Each is a header, then a name that is padded with zeros.
    private func events(in bytes: [UInt8]) -> [Notification] {
        var events: [Notification] = []
        var offset = 0
        while offset < bytes.count {
            let header = bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self) }
            let nameStart = offset + MemoryLayout<inotify_event>.size
            offset = nameStart + Int(header.len)
            if header.mask & UInt32(IN_Q_OVERFLOW) != 0 { return [.overflow] }
            let isEndOfWatch = header.mask & UInt32(IN_IGNORED) != 0
            if isEndOfWatch { continue }
            let name = String(decoding: bytes[nameStart..<offset].prefix { $0 != 0 }, as: UTF8.self)
            let isSaved = header.mask & UInt32(IN_CLOSE_WRITE | IN_MOVED_TO) != 0
            events += watches[header.wd, default: []].map { .changed(name: name, folder: $0, isSaved: isSaved) }
        }
        return events
    }
}
