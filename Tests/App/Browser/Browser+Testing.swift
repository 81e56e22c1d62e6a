import StoryboxCanvas
import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxStandardFormats
import StoryboxSupport

@testable import StoryboxBrowser

extension Catalog {
    /// - Parameter files: By their paths within `Stories/`.
    init(_ files: [String: String]) {
        self.init(files, isBuiltIn: false)
    }

    init(_ files: [String: String], isBuiltIn: Bool) {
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

    /// One control of each sort, bound to args, with a script whose last step fails.
    static let form: String = """
        <stories title="Form">
          <arg name="name" value=""/>
          <arg name="on" type="bool" value="false"/>
          <arg name="level" type="number" value="5" min="0" max="10"/>
          <arg name="font" options="body, title1"/>
          <arg name="tint" type="color" value="systemBlue"/>
          <story name="All" layout="width">
            <LMColumnView spacing="8">
              <UITextField id="name" text="$name" placeholder="Your name" borderStyle="roundedRect"/>
              <UISwitch on="$on"/>
              <UISlider value="$level" maximumValue="10"/>
              <UIStepper value="$level" maximumValue="10"/>
              <UILabel text="While off" font="$font" hidden="$on"/>
              <UIButton id="go" configuration="filled" title="Send" tintColor="$tint" onPrimaryActionTriggered="send"/>
            </LMColumnView>
            <play>
              <type id="name" text="Grace"/>
              <tap id="go"/>
              <expect action="sent"/>
            </play>
          </story>
        </stories>
        """

    /// A story that is far taller than any window.
    static func column(of count: Int) -> String {
        "<LMColumnView>\((1...count).map { "<UILabel text='Row \($0).'/>" }.joined())</LMColumnView>"
    }
}

extension Browser {
    init(_ files: [String: String] = Sample.files, columns: Int = 80, rows: Int = 24) {
        self.init(catalog: Catalog(files), size: CellSize(width: columns, height: rows))
    }

    static func form(animates: Bool = false) -> Browser {
        Browser(catalog: Catalog(["Form.xml": Sample.form]), size: CellSize(width: 140, height: 40), animates: animates)
    }

    @discardableResult
    mutating func press(_ keys: Key...) -> BrowserEffect? { keys.map { handle(.key($0)) }.last ?? nil }

    mutating func type(_ text: String) {
        for character in text { handle(.key(.character(character))) }
    }

    /// Where `text` first appears on a screen of one-cell glyphs.
    func point(of text: String) -> CellPoint? {
        draw().lines.enumerated().lazy.compactMap { y, line in
            line.firstRange(of: text).map { CellPoint(x: line[..<$0.lowerBound].count, y: y) }
        }.first
    }

    mutating func click(on text: String) {
        if let point = point(of: text) { handle(.click(point)) }
    }

    var previewPane: CellRect { panes.preview.pictureArea(in: context) }
    var traits: Traits { context.traits }
    var exhibit: Exhibit? { context.exhibit }
    var highlightedView: SceneNode? { context.highlightedView }
    var log: [LogEntry] { context.log }
    var openTab: TabName { panes.panel.openTab.name }

    /// How often a story has been audited.
    var auditCount: Int? { panes.panel.tabs.compactMap { $0 as? AuditTab }.first?.audits.runCount }

    var picture: String { text(in: previewPane) }
    var panel: String { text(in: layout.panel) }
    var setArgs: [String: String] { stage?.args ?? [:] }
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
