import StoryboxDesign
import StoryboxLayout

/// One wheel of a picker.
struct Wheel {
    /// How many rows show on each side of the selected one.
    static let reach = 2

    /// Its share of the picker's width.
    var weight = 1.0
    /// The row at a distance from the selected one; nil beyond the wheel's ends.
    let row: (Int) -> ViewNode?
}

/// Wheels side by side, with a band across their selected rows and the other rows fading away from it.
struct WheelsLayout: BoxLayout {
    private static let font = FontSpec.system(21)
    private static let wheelSpacing = 4.0
    /// Between each side of the picker and the band.
    private static let sideMargin = 9.0
    /// Between each end of the band and the wheels.
    private static let bandPadding = 8.0
    private static let bandCornerRadius = 8.0
    /// By a row's distance from the selected one, up to `Wheel.reach`.
    private static let rowOpacities = [1, 0.5, 0.25]

    /// Gives `view` the wheels' rows as its parts.
    init(_ wheels: [Wheel], in view: inout ViewNode, environment: LayoutEnvironment) {
        let rowHeight = environment.metrics.pickerRowHeight
        let rows = (-Wheel.reach...Wheel.reach).map { distance in
            let cells = wheels.map { wheel in
                let cell = wheel.row(distance) ?? .part(PlainView())
                return cell.with { $0.placement.weight = wheel.weight }
            }
            let isSelected = distance == 0
            return ViewNode.part(LinearView(.horizontal, spacing: Self.wheelSpacing), cells).with {
                $0.limits.height.fixed = rowHeight
                $0.margins = Margins(Insets(horizontal: Self.bandPadding, vertical: 0))
                $0.look.opacity = Self.rowOpacities[abs(distance)]
                $0.look.background = isSelected ? .system(.tertiarySystemFill) : nil
                $0.look.cornerRadius = Self.bandCornerRadius
                $0.accessibility.isHidden = !isSelected
            }
        }
        view.children = [.part(LinearView(.vertical, spacing: 0), rows)]
        view.look.overflow = .clipped
        view.accessibility.role = .adjustable
        view.dimIfDisabled()
    }

    static func label(_ text: DisplayText?) -> LabelView { LabelView(text, font: font, alignment: .center) }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { box.environment.metrics.pickerSize }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let rowCount = 2 * Wheel.reach + 1
        let rows = Size(
            width: max(0, size.width - 2 * Self.sideMargin),
            height: box.environment.metrics.pickerRowHeight * Double(rowCount))
        return [Rect(size: size).centering(rows)]
    }
}
