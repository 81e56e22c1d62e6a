import StoryboxPlatform
import StoryboxSupport

/// The folder that a site is written in. A manifest holds the hash of each file that Storybox wrote there, and no
/// other file is ever changed.
package struct SiteFolder {
    private static let manifestName = ".storybox-site"
    private static let startOfHeading = "# Files that `storybox "
    /// No page is this large, so no more of a file is read to compare its hash.
    private static let greatestFileBytes = 1 << 30

    /// A line of the manifest: a file's name, a space, and the hash of its contents in hexadecimal.
    private struct ManifestLine: Hashable {
        let name: String
        let hash: UInt64

        init(name: String, text: String) {
            self.name = name
            hash = text.utf8.stableHash
        }

        /// A name with a slash is refused, so that a manifest cannot claim a file outside its folder.
        init?(parsing line: Substring) {
            let words = line.split(separator: " ")
            guard words.count == 2, !line.utf8.contains(UInt8(ascii: "/")), let hash = UInt64(words[1], radix: 16)
            else { return nil }
            name = String(words[0])
            self.hash = hash
        }

        var text: String { "\(name) \(String(hash, radix: 16))\n" }
    }

    private let folder: FilePath
    private let heading: String
    private let disk = DiskFiles()

    /// - Parameter command: One command never replaces what another wrote.
    package init(_ folder: FilePath, writtenBy command: String = "docs") {
        self.folder = folder
        heading = Self.startOfHeading + "\(command)` wrote, and may replace or delete"
    }

    /// Writes the files and removes those left from an earlier site. If anything is in the way, it changes nothing.
    /// - Parameter files: The text of each file, by its name.
    package func publish(_ files: [String: String]) throws(SiteProblem) {
        guard !disk.isOccupied(folder) || disk.kind(of: folder) == .folder else { throw .notAFolder(folder) }
        // A file that somebody has edited since it was written is theirs.
        let owned = try readManifest().filter { contents(of: $0.name)?.stableHash == $0.hash }
        let ownedNames = Set(owned.map(\.name))
        let obstacles = files.keys.filter { disk.isOccupied(folder.appending($0)) && !ownedNames.contains($0) }
        guard obstacles.isEmpty else { throw .inTheWay(obstacles.sorted(), folder: folder) }

        disk.removeAbandonedWrites(among: (try? disk.entries(in: folder))?.map(\.path) ?? [])
        let wanted = Set(files.map { ManifestLine(name: $0.key, text: $0.value) })
        // With both versions in the manifest, a run that is cut short leaves nothing that the next would refuse.
        try writeManifest(owned.union(wanted))
        for changed in wanted.subtracting(owned) { try write(files[changed.name] ?? "", to: changed.name) }
        for name in ownedNames.subtracting(files.keys) { try remove(name) }
        try writeManifest(wanted)
    }

    private func readManifest() throws(SiteProblem) -> Set<ManifestLine> {
        guard disk.isOccupied(folder.appending(Self.manifestName)) else { return [] }
        let text = String(decoding: contents(of: Self.manifestName) ?? [], as: UTF8.self)
        let lines = text.split(whereSeparator: \.isNewline)
        if lines.first != heading[...], lines.first?.hasPrefix(Self.startOfHeading) == true {
            throw .takenByAnotherCommand(folder)
        }
        guard lines.first == heading[...] else { throw .inTheWay([Self.manifestName], folder: folder) }
        return Set(lines.dropFirst().compactMap(ManifestLine.init(parsing:)))
    }

    private func writeManifest(_ lines: Set<ManifestLine>) throws(SiteProblem) {
        try write(heading + "\n" + lines.map(\.text).sorted().joined(), to: Self.manifestName)
    }

    private func write(_ text: String, to name: String) throws(SiteProblem) {
        let file = folder.appending(name)
        do { try disk.replace(file, text: text) } catch { throw .unwritable(file, error) }
    }

    private func remove(_ name: String) throws(SiteProblem) {
        let file = folder.appending(name)
        do { try disk.remove(file) } catch { throw .unwritable(file, error) }
    }

    /// Nil for anything but a regular file, since Storybox writes no links.
    private func contents(of name: String) -> [UInt8]? {
        let file = folder.appending(name)
        guard let status = try? FileStatus(of: file.description, followingLinks: false), status.isRegularFile else {
            return nil
        }
        return disk.head(of: file, count: min(status.size, Self.greatestFileBytes))
    }
}

/// Why a site cannot be written.
package enum SiteProblem: Problem, Equatable {
    case notAFolder(FilePath)
    case inTheWay([String], folder: FilePath)
    case takenByAnotherCommand(FilePath)
    case unwritable(FilePath, FileProblem)

    package var message: String {
        switch self {
        case .notAFolder(let path):
            "\(path) is not a folder"
        case .inTheWay(let names, let folder):
            "nothing was written, because \(folder) has files that storybox did not write, or that were edited since: "
                + "\(names.joined(separator: ", ")); move them, or choose another --output"
        case .takenByAnotherCommand(let folder):
            "nothing was written, because \(folder) has the pages of another command; choose another --output"
        case .unwritable(let file, let problem):
            "\(file): \(problem.message)"
        }
    }
}
