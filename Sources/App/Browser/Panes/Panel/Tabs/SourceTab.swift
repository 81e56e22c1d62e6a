import StoryboxCanvas
import StoryboxCatalog
import StoryboxHighlighting
import StoryboxStory
import StoryboxSupport

extension TabName {
    static let source: TabName = TabName(title: "Source")
}

/// The story's source, highlighted and wrapped.
struct SourceTab: PanelTab {
    private struct SourceInputs: Equatable {
        let leaf: CatalogLeaf
        let width: Int
    }

    /// A narrower panel halves the indentation, which shows the nesting as well and leaves more room.
    private static let leastWidthForFullIndent = 72

    let name: TabName = .source
    var firstRow: Int = 0
    private let wrappedLines = Memo(Self.makeLines)

    func rowCount(in context: PaneContext) -> Int { lines(in: context).count }

    func draw(in context: PaneContext, on surface: inout Surface) {
        drawText(lines(in: context), in: context, on: &surface)
    }

    private func lines(in context: PaneContext) -> [Line] {
        guard let leaf = context.selection else { return [] }
        return wrappedLines(SourceInputs(leaf: leaf, width: context.layout.panel.width - 2))
    }

    private static func makeLines(for inputs: SourceInputs) -> [Line] {
        guard let location = inputs.leaf.node.location else { return [] }
        let width = inputs.width
        var lines = Line("\(location.file):\(location.line)", .faint).wrapped(to: width)
        guard let story = inputs.leaf.story else { return lines }
        guard let text = inputs.leaf.catalog.sourceText(of: story) else {
            let reason = "It is the app's own code, which guests see only if it is shared with --show-source."
            return lines + [Line(), Line("The source is hidden", .muted)] + Line(reason, .faint).wrapped(to: width)
        }

        let source = text.withoutLicenceHeader.replacing("\t", with: "  ")
        let sourceLines = source.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let firstIndent = sourceLines.first?.prefix { $0 == " " }.count ?? 0
        let code = sourceLines.map { $0.drop { $0 == " " } }
        for (text, runs) in zip(sourceLines, story.source.language.highlight(code)) {
            let fullIndent = text.prefix { $0 == " " }.count - firstIndent
            let wanted = width < leastWidthForFullIndent ? fullIndent / 2 : fullIndent
            let indent = wanted.clamped(from: 0, to: width / 3)
            lines += (.spaces(indent) + Line(highlighted: runs)).wrapped(to: width, indent: indent + 2)
        }
        return lines
    }
}
