import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// A view controller's screen: its view first, then the bars that lie over it, in the slots `top` and `bottom`. A
/// button that leaves the screen can be in the slot `exit`, which is centred at the top.
package struct ControllerView: ViewKind, BoxLayout {
    /// The bars at one edge, and what they do to the view beneath them.
    package struct BarArea: Equatable, Sendable {
        /// Of all the bars at this edge, without the hardware beyond them.
        package var barHeight: Double = 0
        /// Whether the view ends at the bars, and does not run under them.
        package var viewEndsAtBar: Bool = false

        package init() {}
    }

    package var top: BarArea = BarArea()
    package var bottom: BarArea = BarArea()
    /// How much of the screen behind shows above a sheet; 0 if this is no sheet.
    package var sheetGap: Double = 0

    package init() {}

    package func extent(of view: ViewNode) -> StoryExtent { view.limits.width.fixed == nil ? .screen : .natural }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        Size(width: proposal.width.limit ?? 0, height: proposal.height.limit ?? 0)
    }

    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let screen = Rect(size: size)
        let sheet = screen.inset(by: Insets(top: sheetGap))
        var hardware = box.safeArea
        // A sheet starts below the status bar.
        if sheetGap > 0 { hardware.top = 0 }

        // The view runs under whatever does not stop it, and that becomes its safe area.
        let covered = hardware + Insets(top: top.barHeight, bottom: bottom.barHeight)
        var stopped = Insets.zero
        if top.viewEndsAtBar { stopped.top = covered.top }
        if bottom.viewEndsAtBar { stopped.bottom = covered.bottom }
        let viewFrame = sheet.inset(by: stopped)
        box.children.first?.setSafeArea(covered.reaching(into: viewFrame, from: sheet))

        // Each bar takes its height from one end of the space that the earlier bars left.
        var free = sheet.inset(by: Insets(top: hardware.top, bottom: hardware.bottom))
        return box.children.map { child in
            let height = child.view.limits.height.fixed ?? 0
            switch child.view.placement.slot {
            case "top":
                let frame = Rect(x: 0, y: free.y, width: size.width, height: height)
                free = free.inset(by: Insets(top: height))
                return frame
            case "bottom":
                let frame = Rect(x: 0, y: free.maxY - height, width: size.width, height: height)
                free = free.inset(by: Insets(bottom: height))
                return frame
            case "exit":
                let width = child.size(in: .unlimited).width
                return Rect(x: (size.width - width) / 2, y: 0, width: width, height: height)
            default:
                return viewFrame
            }
        }
    }
}
