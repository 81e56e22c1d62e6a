import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport

extension PixelPicture {
    /// A click uses a control, and inspects any other view.
    /// - Parameter cell: All the points that the pointer may be on, since a terminal reports only its cell.
    func action(forClickOn cell: Rect, usesControls: Bool) -> BrowserAction {
        let touched = pixels.root.views(overlapping: cell)
        let controlPaths = Set(exhibit.controls.map(\.path))
        let controls = usesControls ? touched.filter { controlPaths.contains($0.path) } : []
        let middle = cell.centering(.zero)
        guard let control = controls.last(where: { $0.frame.contains(middle) }) ?? controls.last else {
            // A view that is smaller than a cell may lie beside its middle.
            let view = touched.last { $0.frame.contains(middle) || cell.contains($0.frame.centering(.zero)) }
            return view.map { .inspect(path: $0.path) } ?? .focus(.preview)
        }
        let track = (control.part(showing: \.isGauge) ?? control).frame
        let fromLeft = (middle.x - track.x) / max(1, track.width)
        return .touch(path: control.path, fromLeft: fromLeft, in: exhibit.traits)
    }
}

extension SceneNode {
    /// Back to front, without those that are clipped away there or cannot be seen.
    fileprivate func views(overlapping area: Rect) -> [SceneNode] {
        let overlaps = frame.overlaps(area)
        guard opacity > 0, overlaps || overflow == .visible else { return [] }
        return (overlaps && !isPart ? [self] : []) + children.flatMap { $0.views(overlapping: area) }
    }
}
