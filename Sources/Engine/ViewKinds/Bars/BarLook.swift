import StoryboxDesign
import StoryboxLayout

/// What toolbars, tab bars, navigation bars and search bars share: a fill, and a line on the side of the content.
struct BarLook: Sendable {
    enum Style: String, PropertyChoice {
        case `default`, black, blackTranslucent
    }

    /// Between a bar's ends and its items.
    static let sideMargin: Double = 16
    static let itemSpacing: Double = 16

    // Opaque colours in place of the blur that UIKit puts behind a bar.
    private static let lightFill = RGBA(0xF9F9F9)
    private static let darkFill = RGBA(0x161616)

    private var style = Style.default
    var fill: AdaptiveColor?
    /// Whether it has neither a fill nor a line, as a bar has until content scrolls under it.
    var isTransparent = false

    static let properties: Properties<BarLook> =
        .ignoring("translucent", "backgroundImage", "shadowImage") + [
            "barStyle": .stored(\.style),
            "barTintColor": .stored(\.fill),
        ]

    var textColor: AdaptiveColor { style == .default ? .system(.label) : .white }

    /// Makes `view` a bar that holds `content`, and is at least `height` tall unless the view fixes its own height.
    func layout(
        _ view: inout ViewNode, around content: ViewNode, height: Double, lineAt edge: Anchors,
        in environment: LayoutEnvironment
    ) -> any BoxLayout {
        let standard = AdaptiveColor(light: style == .default ? Self.lightFill : Self.darkFill, dark: Self.darkFill)
        view.children = [content.with { $0.limits.height.minimum = view.limits.height.fixed ?? height }]
        guard !isTransparent else { return RowLayout(contentIndex: 0) }
        view.look.background = fill ?? view.look.background ?? standard
        view.children.append(ViewNode.hairline(.horizontal, in: environment).with { $0.placement.anchors = edge })
        return RowLayout(contentIndex: 0)
    }

    /// Views side by side, within a bar's margins.
    static func row(_ views: [ViewNode], spacing: Double = itemSpacing, margin: Double = sideMargin) -> ViewNode {
        ViewNode.part(LinearView(.horizontal, spacing: spacing, across: .center), views).with {
            $0.margins = Margins(Insets(horizontal: margin, vertical: 0))
        }
    }
}
