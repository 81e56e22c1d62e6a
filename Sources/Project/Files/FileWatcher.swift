import FoundationEssentials
import StoryboxPlatform
import StoryboxSupport

/// Notices changes in a set of folders. It watches folders and not files, so an editor that saves by renaming a new
/// file over the old one is seen too.
///
/// Wait until `descriptor` is readable or `timeout` has passed, then call `takeChanges(where:)`.
package final class FileWatcher {
    /// Events that follow each other closely, as those of one save do. They count as one change.
    private struct Burst {
        /// A burst is over when no event has followed for this long.
        static let quietTime: Duration = .milliseconds(30)
        /// An editor that has finished with its file has little more to do, and its user is waiting for the picture.
        static let quietTimeAfterSave: Duration = .milliseconds(3)
        /// A burst is also over when it is this old, so that constant writing cannot put off a reload for ever.
        static let longest: Duration = .milliseconds(150)

        let firstEvent: ContinuousClock.Instant
        let lastEvent: ContinuousClock.Instant
        var endsWithSave = false

        var end: ContinuousClock.Instant {
            min(lastEvent + (endsWithSave ? Self.quietTimeAfterSave : Self.quietTime), firstEvent + Self.longest)
        }
    }

    /// As many links as Linux follows.
    private static let longestChain = 40

    /// False if the system refused to watch some folder, as it does beyond its limit.
    package private(set) var isComplete: Bool = true
    private var monitor: FolderMonitor
    private var burst: Burst?
    private var changed: Set<FilePath> = []
    private var folders: Set<FilePath> = []
    /// The links that lead to each path, directly or through other links.
    private var links: [FilePath: Set<FilePath>] = [:]

    /// Nil if the system refuses to watch anything.
    package init?(folders: [FilePath]) {
        guard let monitor = try? FolderMonitor() else { return nil }
        self.monitor = monitor
        self.folders = Set(folders)
        _ = updateMonitor()
    }

    package var descriptor: Descriptor { monitor.descriptor }

    /// How long until a change in progress counts as finished, or nil if there is none.
    package var timeout: Duration? { burst.map { max(.zero, $0.end - .now) } }

    /// Adds folders, and forgets any others that have gone. For one that is missing, the nearest above it is watched.
    package func watch(_ folders: [FilePath]) {
        let others = self.folders.subtracting(folders).filter { DiskFiles().kind(of: $0) == .folder }
        self.folders = others.union(folders)
        // Files may have arrived in a new folder before it was watched.
        for folder in updateMonitor() { note(FilePath(folder)) }
    }

    /// For those of these files that are links, a change to the target counts as one to the link from now on.
    package func followLinks(among files: [FilePath]) {
        var hasFound = false
        for link in files {
            // A link may lead nowhere yet, and any link of a chain may be replaced.
            for target in sequence(first: link, next: Self.target).dropFirst().prefix(Self.longestChain) {
                links[target, default: []].insert(link)
                hasFound = true
            }
        }
        if hasFound { _ = updateMonitor() }
    }

    /// Where a link leads in one step. Nil for anything else.
    private static func target(of link: FilePath) -> FilePath? {
        guard let written = try? FileManager.default.destinationOfSymbolicLink(atPath: link.description) else {
            return nil
        }
        let target = DiskFiles().resolvingLinks(link.parent).appending(written)
        return DiskFiles().resolvingLinks(target.parent).appending(target.name)
    }

    /// The paths that matter and have changed, once a burst of changes is over. Nil until then. It never blocks.
    package func takeChanges(where matters: (FilePath) -> Bool) -> Set<FilePath>? {
        for event in monitor.readEvents() {
            guard case .changed(let name, let folder, let isSaved) = event else {
                folders.forEach(note)
                continue
            }
            let path = FilePath(folder).appending(name)
            for (target, linked) in links where target.isInside(path) { linked.forEach(note) }
            guard !Self.isEditorScratchFile(name) else { continue }
            watchIfNewFolder(path)
            guard changed.contains(path) || matters(path) else { continue }
            note(path)
            burst?.endsWithSave = isSaved
        }
        guard timeout == .zero else { return nil }
        defer { changed = [] }
        burst = nil
        return changed
    }

    /// What is saved there later may matter, even if nothing there does yet.
    private func watchIfNewFolder(_ path: FilePath) {
        let disk = DiskFiles()
        guard folders.contains(path.parent), disk.kind(of: path) == .folder else { return }
        var pending = [path]
        var visited: Set<FilePath> = []
        while let folder = pending.popLast() {
            guard !FolderScan.ignoredFolders.contains(folder.name), visited.insert(disk.resolvingLinks(folder)).inserted
            else { continue }
            // It is watched before it is listed, so that no folder can be made in it unseen.
            if !monitor.add(folder.description) { isComplete = false }
            folders.insert(folder)
            pending += ((try? disk.entries(in: folder)) ?? []).filter { $0.kind == .folder }.map(\.path)
        }
    }

    /// Returns the folders that are new to it.
    private func updateMonitor() -> [String] {
        let existing = folders.union(links.keys.map(\.parent)).compactMap { folder in
            folder.ancestry.first { FileManager.default.isReadableFile(atPath: $0.description) }
        }
        let coverage = monitor.watch(existing.map(\.description))
        isComplete = coverage.isComplete
        return coverage.newFolders
    }

    /// Such as Vim's `.Button.xml.swp`, and Emacs's `#Button.xml#` and `Button.xml~`.
    private static func isEditorScratchFile(_ name: String) -> Bool {
        name.hasPrefix(".") || name.hasPrefix("#") || name.hasSuffix("~")
    }

    private func note(_ path: FilePath) {
        changed.insert(path)
        let now = ContinuousClock.now
        burst = Burst(firstEvent: burst?.firstEvent ?? now, lastEvent: now)
    }
}
