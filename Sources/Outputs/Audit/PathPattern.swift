import StoryboxPlatform
import StoryboxSupport

/// A file, a folder or a glob, from the project's root. A star crosses slashes, as it does in `--story`.
struct PathPattern: Sendable {
    let text: String

    /// Fails for the root itself, which would cover everything, and for a path that leads out of it.
    init?(_ written: String) {
        guard !written.split(separator: "/").contains("..") else { return nil }
        text = FilePath(written).relative(to: .root)
        guard !text.isEmpty else { return nil }
    }

    /// Whether it names the file, or a folder around it.
    func covers(_ file: String) -> Bool {
        // As in `.gitignore`, `**/` also stands for no folder at all.
        let globs = [text, text.replacing("**/", with: "")]
        return Self.levels(of: file).contains { path in path == text || globs.contains(where: path.matches) }
    }

    /// `A/B/C.xib`, `A/B` and `A`.
    static func levels(of file: String) -> [String] {
        FilePath(file).ancestry.dropLast().map { $0.relative(to: .root) }
    }
}
