import StoryboxCanvas
import StoryboxCatalog
import StoryboxSystem

@testable import StoryboxBrowser

extension Catalog {
    /// - Parameter files: By their paths within `Stories/`.
    init(_ files: [String: String], isBuiltIn: Bool = false) {
        let texts = Dictionary(uniqueKeysWithValues: files.map { ("/demo/Stories/\($0.key)", $0.value) })
        self.init(files: MemoryFiles(texts), path: FilePath("/demo"), isBuiltIn: isBuiltIn)
    }
}

enum Sample {
    static let files: [String: String] = [
        "Button.xml": stories("Controls/Button", ["Filled", "Plain"]),
        "Switch.xml": stories("Controls/Switch", ["On", "Off"]),
        "Text.xml": stories("Text", ["Café"]),
    ]

    /// Each story is a label that says its name.
    static func stories(_ title: String, _ names: [String]) -> String {
        let stories = names.map { "<story name='\($0)'><UILabel text='I am \($0)' font='body'/></story>\n" }
        return "<stories title='\(title)'>\n\(stories.joined())</stories>"
    }

    /// A story that is far taller than any window.
    static func column(of count: Int) -> String {
        "<LMColumnView>\((1...count).map { "<UILabel text='Row \($0).'/>" }.joined())</LMColumnView>"
    }
}

extension Browser {
    init(_ files: [String: String] = Sample.files, columns: Int = 80, rows: Int = 24) {
        self.init(catalog: Catalog(files), size: CellSize(width: columns, height: rows))
    }

    @discardableResult
    mutating func press(_ keys: Key...) -> BrowserEffect? { keys.map { handle(.key($0)) }.last ?? nil }

    mutating func type(_ text: String) {
        for character in text { handle(.key(.character(character))) }
    }

    /// Clicks where `text` first appears on a screen of one-cell glyphs.
    mutating func click(on text: String) {
        for (y, line) in draw().lines.enumerated() {
            guard let found = line.firstRange(of: text) else { continue }
            handle(.click(CellPoint(x: line[..<found.lowerBound].count, y: y)))
            return
        }
    }

    var screen: String { draw().lines.joined(separator: "\n") }
    var title: String { text(in: layout.title) }
    var storyRows: String { text(in: layout.stories) }
    var traitLine: String { text(in: layout.traits) }

    /// Without the margin that all rows share, and without blank rows at either end.
    func text(in area: CellRect) -> String {
        var part = Canvas(size: area.size)
        part.draw(draw(), at: CellPoint(x: -area.x, y: -area.y), within: part.bounds)
        let margin = part.lines.filter { !$0.isEmpty }.map { $0.prefix { $0 == " " }.count }.min() ?? 0
        let rows = part.lines.map { $0.dropFirst(margin) }.drop(while: \.isEmpty)
        return rows.reversed().drop(while: \.isEmpty).reversed().joined(separator: "\n")
    }
}
