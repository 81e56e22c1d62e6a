import StoryboxDesign
import StoryboxLayout

/// Where layout last put a view whose code reads that. It lasts from build to build, so most builds need one pass.
@MainActor
final class MeasuredPlace {
    /// Frames that differ by less than this are the same. Rounding could otherwise keep a layout from settling.
    private static let tolerance = 0.01

    private(set) var geometry = ViewGeometry()
    /// Whether it has been laid out, or has been given up on because its view is not shown.
    private(set) var isKnown = false
    /// Whether code has asked where it lies, and not just how large it is.
    private(set) var isPositionRead = false
    /// The pass in which it first waited to be laid out.
    private var firstPass: Int?

    /// The place of the view that is being built. If it is new, the story gets another pass.
    static func current(in context: BuildContext) -> MeasuredPlace {
        let place = context.kept("place", make: MeasuredPlace.init)
        guard !place.isKnown else { return place }
        let build = context.session.story.build
        if let firstPass = place.firstPass, firstPass != build.pass {
            // A whole pass has not laid it out, so it is on a tab or a screen that is hidden.
            place.geometry.frame.size = context.environment.traits.screenSize
            place.isKnown = true
        } else {
            place.firstPass = build.pass
            build.hasNewGeometry = true
            context.session.isAwaitingLayout = true
        }
        return place
    }

    func readFrame() -> Rect {
        isPositionRead = true
        return geometry.frame
    }

    /// Has layout say where a node lies.
    func follow(_ node: inout ViewNode, in context: BuildContext) {
        let report: (ViewGeometry) -> Void = { [weak build = context.session.story.build] found in
            if self.differs(from: found) { build?.hasNewGeometry = true }
            self.geometry = found
            self.isKnown = true
        }
        node.look.effects.append(.report(context.callback(report)))
    }

    private func differs(from other: ViewGeometry) -> Bool {
        func numbers(_ geometry: ViewGeometry) -> [Double] {
            let frame = geometry.frame
            let insets = geometry.safeArea
            return [frame.width, frame.height, insets.top, insets.left, insets.bottom, insets.right]
                + (isPositionRead ? [frame.x, frame.y] : [])
        }
        return zip(numbers(geometry), numbers(other)).contains { abs($0 - $1) > Self.tolerance }
    }
}
