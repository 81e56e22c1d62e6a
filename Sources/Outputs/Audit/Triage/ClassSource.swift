import StoryboxProject
import StoryboxSupport

/// The text of an app's classes. It shows what they may do on paths that no story takes, such as once they have data.
struct ClassSource: Sendable {
    /// The files of each class, known by their names: `FareCell.swift`, `FareCell+Layout.swift` or `FareCell.m`.
    private struct FilesByClass {
        let files: [String: [FilePath]]
    }

    /// The identifiers in one line of code.
    private struct Line {
        let words: Set<String>
        /// Without those after an equals sign, which are only read.
        let targets: Set<String>

        init(_ bytes: some Collection<UInt8>) {
            words = bytes.identifiers
            targets = bytes.prefix { $0 != UInt8(ascii: "=") }.identifiers
        }
    }

    private let lines: [Line]

    init(of classes: [String], in project: Project) {
        let index = project.index(FilesByClass.self) {
            let sources = project.files.filter { ["swift", "m", "mm"].contains($0.fileExtension) }
            return FilesByClass(files: Dictionary(grouping: sources, by: \.className))
        }
        lines = Set(classes).flatMap { index.files[$0] ?? [] }.flatMap { file in
            project.reading(of: file) { Self.lines(in: (try? project.text(of: file)) ?? "") }
        }
    }

    private static func lines(in text: String) -> [Line] {
        let lines = text.utf8.split(separator: UInt8(ascii: "\n")).map { $0.drop { $0 <= UInt8(ascii: " ") } }
        return lines.filter { !$0.starts(with: "//".utf8) }.map(Line.init)
    }

    /// Whether one line has a name and any of some others.
    func mentions(_ name: String, withAnyOf others: Set<String>) -> Bool {
        lines.contains { $0.words.contains(name) && !$0.words.isDisjoint(with: others) }
    }

    /// Whether a line sets one of an outlet's properties, as `fare.text = price` and `[fare setText:price]` do.
    func sets(anyOf properties: Set<String>, of outlet: String) -> Bool {
        lines.contains { $0.targets.contains(outlet) && !$0.targets.isDisjoint(with: properties) }
    }
}
