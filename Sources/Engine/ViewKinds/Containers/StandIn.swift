import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// A labelled box in place of a view that cannot be drawn.
package struct StandIn: ViewKind, BoxLayout {
    /// The width of the narrowest phone, so that a guessed size fits every screen.
    static let widestGuess: Double = 320
    package static let captionFont: FontSpec = FontSpec.system(11)

    package let label: String
    package let size: Size

    /// - Parameter size: A guess at the view's own size; nil for one that just holds the label.
    package init(_ label: String, size: Size? = nil) {
        self.label = label
        self.size = size ?? Self.size(holding: label)
    }

    /// As tall as a row, and about wide enough for the label.
    private static func size(holding label: String) -> Size {
        let widthPerCharacter = 8.0
        let padding = 32.0
        let width = padding + widthPerCharacter * Double(label.count)
        return Size(width: min(widestGuess, width), height: SystemMetrics.standard.rowHeight)
    }

    package static let contents: Contents = .views

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.isEstimated = true
        view.isStandIn = true
        guard !view.children.isEmpty else { return self }
        // Nobody knows how the class lays out its children, but a column at least shows them.
        let caption = LabelView(DisplayText(label, isPlaceholder: true), font: Self.captionFont)
        view.children.insert(.part(caption), at: 0)
        view.look.borderWidth = 1
        view.look.borderColor = .system(.tertiaryLabel)
        view.margins = Margins(Margins.standard)
        return LinearView(.vertical).compose(&view, in: environment)
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size { size }
    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }

    package func content(of box: LayoutBox, in size: Size) -> Content? {
        .picture(PictureContent(label: label, color: box.environment.resolve(.system(.systemGray)), isStandIn: true))
    }
}
