import StoryboxScene
import StoryboxStory

/// The view that the user is pointing at, or is writing a comment on. While there is one, the arrows move it.
struct ViewPicker: Pane {
    private var picked: (storyID: String, path: String)?

    var path: String? { picked?.path }

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .point where picked == nil:
            guard let exhibit = context.exhibit, exhibit.scene != nil else {
                return .handled(then: [.announce("There is nothing to point at.")])
            }
            let start = context.pathOfInterest ?? exhibit.view(.down, from: nil)?.path
            return .handled(then: context.actionsToPick(start ?? exhibit.views[0].node.path))
        case .pick(let path):
            guard let exhibit = context.exhibit else { return .done }
            picked = (exhibit.story.id, path)
            return .handled(then: [
                .broadcast(.viewPointedOut(path: path)), .selectView(path: path), .reveal(path: path),
            ])
        case .point, .stopPointing, .back:
            picked = nil
            return .done
        case .move(let motion):
            return .handled(then: context.exhibit?.view(motion, from: path).map { [.pick(path: $0.path)] } ?? [])
        case .cycleFocus(let steps):
            return handle(.move(steps > 0 ? .left : .right), in: context)
        case .enter:
            return .handled(then: [.comment])
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        if change == .focusMoved || change == .storyEnded { picked = nil }
    }

    /// Pointing ends when its view goes, as when the presenter moves on.
    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        if picked?.storyID != context.exhibit?.story.id || context.pickedView == nil { picked = nil }
    }

    /// The preview draws the mark.
    func draw(in context: PaneContext, on surface: inout Surface) {}
}

extension PaneContext {
    /// The view that the user most likely means, before they have picked one.
    var pathOfInterest: String? {
        let othersView = discussion.pointers.lazy.compactMap { $0.view.view(in: exhibit) }.first
        // A follower's highlight may be only the presenter's focus, which nobody has chosen to look at.
        let inspected = sharing.following?.slide?.isInspecting == false ? nil : highlightedPath
        return pickedPath ?? inspected ?? focusedPath ?? othersView?.path
    }

    /// A very narrow window shows the picture only while that has the focus.
    func actionsToPick(_ path: String) -> [BrowserAction] {
        (layout.preview.isEmpty ? [.focus(.preview)] : []) + [.pick(path: path)]
    }
}

extension Exhibit {
    private static let viewsInPage = 6

    /// Up and down lead through the views that show something, and pass over those that only arrange others. Left leads
    /// to the view around this one, and right to the first within it. Nil if there is none that way.
    fileprivate func view(_ motion: Motion, from path: String?) -> SceneNode? {
        guard !views.isEmpty else { return nil }
        let index = index(ofView: path)
        let (current, depth) = views[index]
        switch motion {
        case .left:
            return views[..<index].last { $0.depth < depth }?.node
        case .right:
            return current.subviews.first
        default:
            let steps = motion.rows(page: Self.viewsInPage)
            let onTheWay = steps > 0 ? Array(views[index...].dropFirst()) : views[..<index].reversed()
            return onTheWay.filter(\.node.showsSomething).prefix(abs(steps)).last?.node
        }
    }
}

extension SceneNode {
    fileprivate var showsSomething: Bool {
        guard opacity > 0, !frame.isEmpty else { return false }
        return control != nil || isStandIn || part(showing: { _ in true }) != nil
            || (subviews.isEmpty && (background != nil || border != nil))
    }
}
