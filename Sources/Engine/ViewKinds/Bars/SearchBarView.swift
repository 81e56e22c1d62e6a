import StoryboxDesign
import StoryboxLayout

/// `UISearchBar`.
package struct SearchBarView: ViewKind {
    private static let sideMargin = 8.0
    private static let gapBeforeCancel = 12.0
    private static let fieldPadding = 8.0
    /// Between the text and the symbol at each end of the field.
    private static let symbolGap = 6.0
    private static let fieldCornerRadius = 10.0
    private static let promptFont = FontSpec.system(14)

    package var text: DisplayText?
    private var bar = BarLook()
    private var placeholder: DisplayText?
    private var prompt: DisplayText?
    private var showsCancel = false

    package init() {}

    package static let properties: Properties<SearchBarView> =
        BarLook.properties.nested(in: \.bar) + .keyboardProperties()
        + .ignoring(
            "searchBarStyle", "showsBookmarkButton", "showsSearchResultsButton", "showsScopeBar",
            "selectedScopeButtonIndex") + [
            "text": .stored(\.text),
            "placeholder": .stored(\.placeholder),
            "prompt": .stored(\.prompt),
            "showsCancelButton": .stored(\.showsCancel),
        ]

    package func extent(of view: ViewNode) -> StoryExtent { .width }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let metrics = environment.metrics
        var parts = [field(height: metrics.searchFieldHeight)]
        if showsCancel {
            var cancel = BarItem()
            cancel.type = .cancel
            parts.append(.part(cancel))
        }
        var content = BarLook.row(parts, spacing: Self.gapBeforeCancel, margin: Self.sideMargin).with {
            $0.limits.height.minimum = view.limits.height.fixed ?? metrics.searchBarHeight
        }
        if let prompt {
            let label = LabelView(prompt, font: Self.promptFont, color: bar.textColor, alignment: .center)
            let promptRow = ViewNode.part(label).with { $0.limits.height.fixed = metrics.searchPromptHeight }
            content = .part(LinearView(.vertical, spacing: 0), [promptRow, content])
        }
        return bar.layout(&view, around: content, height: metrics.searchBarHeight, lineAt: .bottom, in: environment)
    }

    private func field(height: Double) -> ViewNode {
        let isEmpty = text?.isEmpty ?? true
        let gray = AdaptiveColor.system(.secondaryLabel)
        let words = isEmpty ? LabelView(placeholder, color: gray) : LabelView(text, color: bar.textColor)
        var parts = [ViewNode.symbol("magnifyingglass", color: gray), ViewNode.part(words).weighted]
        if !isEmpty { parts.append(.symbol("xmark.circle.fill", color: gray)) }
        return BarLook.row(parts, spacing: Self.symbolGap, margin: Self.fieldPadding).weighted.with {
            $0.limits.height.fixed = height
            $0.look.background = .system(.tertiarySystemFill)
            $0.look.cornerRadius = Self.fieldCornerRadius
            $0.accessibility.role = .textField
        }
    }
}
