import StoryboxChanges
import StoryboxSupport

/// How a story looks in one variant, such as `dark+xs`.
package struct VariantSnapshot: Sendable {
    package let name: String
    /// The lines of its picture. They are there for people to read, and are never compared.
    var drawing: [String] = []
    /// These alone decide a pass.
    package var views: [ViewRecord] = []
}

/// The snapshots of one story, as they are stored. docs/testing.md gives the format.
package struct SnapshotFile: Sendable {
    static let newestVersion = 2
    /// What the first line has before the version.
    static let signature = "storybox snapshot "
    /// What the second line has before the story's id, which is a JSON string.
    static let storyPrefix = "story "
    /// A third line in format 1. A document without it may have been recorded as its Xcode lays it out.
    private static let deviceLayoutLine = "layout device"
    private static let variantPrefix = "== "
    private static let drawingPrefix = "| "

    let storyID: String
    /// The first is written in full, and the others as their differences from it.
    package var variants: [VariantSnapshot] = []
    private(set) var version: Int = newestVersion
    private(set) var hasDeviceLayout: Bool = true

    init(storyID: String, variants: [VariantSnapshot] = []) {
        self.storyID = storyID
        self.variants = variants
    }

    /// In the newest format.
    var text: String {
        var lines = [Self.signature + String(Self.newestVersion), Self.storyPrefix + storyID.quoted]
        if let base = variants.first {
            lines += ["", Self.variantPrefix + base.name]
            lines += base.drawing.map { $0.isEmpty ? "|" : Self.drawingPrefix + $0 }
            lines += base.views.map(\.line)
            for variant in variants.dropFirst() {
                lines += ["", Self.variantPrefix + variant.name]
                lines += VariantPatch.lines(from: base.views, to: variant.views)
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    subscript(name: String) -> VariantSnapshot? { variants.first { $0.name == name } }
}

extension SnapshotFile {
    // These keep a path within what file systems allow.
    private static let mostFolders = 8
    private static let longestName = 40
    /// In all the variants of a story together.
    static let mostViews = 10 * Limits.views

    /// Reads a stored file, in UTF-8 or UTF-16, however its lines end and whatever space trails them.
    package init(_ bytes: [UInt8], storyID: String) throws(SnapshotProblem) {
        self.init(storyID: storyID)
        let lines = Self.nonBlankLines(in: String(lossyFileBytes: bytes))
        guard let version = lines.first?.removingPrefix(Self.signature).flatMap({ Int($0) }) else {
            throw .notASnapshot
        }
        guard version <= Self.newestVersion else { throw .newerVersion(version) }
        self.version = version
        hasDeviceLayout = version > 1 || lines.dropFirst(2).first == Self.deviceLayoutLine

        let starts = lines.indices.dropFirst(2).filter { lines[$0].utf8.starts(with: Self.variantPrefix.utf8) }
        var viewCount = 0
        for (start, end) in zip(starts, starts.dropFirst() + [lines.count]) {
            try addVariant(lines[start..<end])
            // Each variant is a copy of the first, so a short file could otherwise ask for any amount of memory.
            viewCount += variants[variants.count - 1].views.count
            guard viewCount <= Self.mostViews else { throw .tooLarge }
        }
    }

    /// - Parameter lines: Its heading, and all up to the next one.
    private mutating func addVariant(_ lines: ArraySlice<String>) throws(SnapshotProblem) {
        var variant = VariantSnapshot(name: String(lines[lines.startIndex].dropFirst(Self.variantPrefix.count)))
        var viewLines: [String] = []
        for line in lines.dropFirst() {
            if line.utf8.first == UInt8(ascii: "|") {
                variant.drawing.append(String(decoding: line.utf8.dropFirst(Self.drawingPrefix.count), as: UTF8.self))
            } else {
                viewLines.append(line)
            }
        }
        if version > 1, let base = variants.first {
            guard let views = VariantPatch.applying(viewLines, to: base.views) else { throw .damaged(variant.name) }
            variant.views = views
        } else {
            variant.views = viewLines.map(ViewRecord.init)
        }
        variants.append(variant)
    }

    /// Without their trailing space. It splits bytes, which is much faster than splitting characters.
    private static func nonBlankLines(in text: String) -> [String] {
        let lines = Array(text.utf8).split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
        return lines.compactMap { line in
            guard let last = line.lastIndex(where: { !$0.isBlank }) else { return nil }
            return String(decoding: line[...last], as: UTF8.self)
        }
    }

    /// Where a story's file lies within the snapshot folder: `Forms/Sign In` gives `forms/sign-in.HASH.txt`.
    ///
    /// The words are only there to be read. The hash of the whole id keeps apart ids that differ in case or punctuation.
    static func path(for storyID: String) -> String {
        let levels = storyID.split(separator: "/").map(pathComponent)
        let folders = levels.dropLast().prefix(mostFolders)
        let hash = ("0000000" + String(storyID.utf8.stableHash >> 32, radix: 16)).suffix(8)
        let fileName = "\(levels.last ?? "_").\(hash).txt"
        return (folders + [fileName]).joined(separator: "/")
    }

    private static func pathComponent(for level: Substring) -> String {
        let words = level.lowercased().split { !$0.isLetter && !$0.isNumber }
        let scalars = words.joined(separator: "-").unicodeScalars.prefix(longestName)
        return scalars.isEmpty ? "_" : String(String.UnicodeScalarView(scalars))
    }
}

/// Why a snapshot cannot be read or written. Unless it is only damaged, the file that is there stays as it is.
package enum SnapshotProblem: Problem {
    case notASnapshot
    case newerVersion(Int)
    case tooLarge
    /// The differences of this variant do not fit the first one, as after a merge.
    case damaged(String)

    package var message: String {
        switch self {
        case .notASnapshot: "this is where a snapshot belongs, but Storybox did not write this file; move it away"
        case .tooLarge:
            "this snapshot is larger than the limit of \(Limits.fileBytes >> 20) MiB or \(SnapshotFile.mostViews) views; "
                + "give the story fewer variants or fewer views"
        case .damaged(let variant):
            "the lines under '== \(variant.excerpt)' do not fit the views above them, as can happen in a merge"
        case .newerVersion(let version):
            "this snapshot has format \(version), and this Storybox reads up to \(SnapshotFile.newestVersion); update Storybox"
        }
    }
}
