import StoryboxDesign
import StoryboxLayout

/// The header or footer of a table's section: a title, or any view within the margins.
package struct HeaderFooterView: ViewKind {
    /// Where its table has put it, which decides its font and its margins.
    enum Style {
        case plainHeader, groupedHeader, footer

        fileprivate var font: FontSpec {
            self == .plainHeader ? .style(.subheadline, .semibold) : .style(.footnote)
        }

        /// Each keeps nearer to its own section than to the next.
        fileprivate func margins(atSides side: Double) -> Insets {
            switch self {
            case .plainHeader, .groupedHeader: Insets(top: 16, left: side, bottom: 6, right: side)
            case .footer: Insets(top: 7, left: side, bottom: 8, right: side)
            }
        }
    }

    package enum SectionEdge: Sendable {
        case header, footer
    }

    private static let gapAboveDetail = 2.0

    /// Which end of its section it belongs to. Nil for one that a slot places, or that stands alone.
    let edge: SectionEdge?
    package var label: LabelView
    private var detail = LabelView()
    var style = Style.groupedHeader

    package init(title: DisplayText? = nil, edge: SectionEdge? = nil) {
        self.edge = edge
        label = LabelView(title)
    }

    package static let contents: Contents = Contents(
        acceptsViews: true, slots: ["backgroundView"], instructions: ["ignoreLayoutMargins"])

    package static let properties: Properties<HeaderFooterView> =
        LabelView.properties.nested(in: \.label, prefix: "textLabel.")
        + LabelView.properties.nested(in: \.detail, prefix: "detailTextLabel.") + ["title": .stored(\.label.text)]

    package func extent(of view: ViewNode) -> StoryExtent { .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let chrome = RowChrome(takingFrom: &view)
        if view.children.isEmpty {
            let defaults = LabelView(font: style.font, color: .system(.secondaryLabel), numberOfLines: 0)
            view.children = [label, detail].filter { $0.text != nil }.map { .part($0.filled(from: defaults)) }
        }
        let standard = style.margins(atSides: environment.traits.systemMargin)
        let content = ViewNode.part(LinearView(.vertical, spacing: Self.gapAboveDetail), view.children).with {
            $0.margins = Margins(chrome.margins(of: view, standard: standard, in: environment))
        }
        view.children = chrome.backgrounds + [content]
        return RowLayout(contentIndex: chrome.backgrounds.count)
    }
}
