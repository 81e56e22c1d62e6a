import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

// Trees hold no closures, so an app's layout code runs between passes: freeze, lay out, call the code, and again.
extension ViewObject {
    /// Each level of views that set their subviews' frames takes one pass.
    private static let mostPasses = 16

    /// Lays out the view, and runs its code and that of the views within it, until nothing changes.
    /// - Parameter settledRevision: The graph's revision when it was last laid out in the same way.
    /// - Returns: False if the code was still changing things after the last pass.
    @discardableResult
    package func settle(since settledRevision: Int? = nil, by layOut: () -> RootLayout) -> Bool {
        guard !ancestry.contains(where: \.isLayingOut) else { return true }
        isLayingOut = true
        defer { isLayingOut = false }

        var revision = settledRevision
        for _ in 0..<Self.mostPasses {
            visit { $0.code?.update() }
            guard graph.revision != revision else { return true }
            revision = graph.revision
            let layout = layOut()
            adoptFrames(from: layout.box, at: Rect(origin: frame.origin, size: layout.size))
            layOutByCode()
        }
        return false
    }

    /// Lays out a view that is not in the midst of that already, unless nothing has changed since the last time.
    package func layOutIfNeeded(by layOut: () -> RootLayout) {
        guard !isLayingOut else { return }
        settle(since: laidOutRevision, by: layOut)
        laidOutRevision = graph.revision
    }

    /// Whether all that is shown within it lies inside its bounds, and has some room.
    package var holdsItsSubviews: Bool {
        let bounds = Rect(size: frame.size).inset(by: Insets(all: -1))
        return subviews.allSatisfy { view in
            guard !view.node.isHidden, view.purpose == .view else { return true }
            let isSqueezedList = view.node.kind.extent(of: view.node) == .screen || view.contentGuide != nil
            if isSqueezedList { return min(view.frame.width, view.frame.height) >= SystemMetrics.standard.rowHeight }
            return bounds.contains(view.frame) && view.holdsItsSubviews
        }
    }

    /// A subview waits for the next pass if its superview's code has changed anything, since its size may be stale.
    private func layOutByCode() {
        let revision = graph.revision
        if needsLayout {
            needsLayout = false
            code?.layOutSubviews()
            needsLayout = false
        }
        guard graph.revision == revision else { return }
        for child in children { child.layOutByCode() }
    }

    /// - Parameter frame: The box's, from the corner of the nearest object around it.
    private func adoptFrames(from box: LayoutBox, at frame: Rect) {
        var origin = frame.origin
        if let key = box.view.placement.key, graph.objects.indices.contains(key) {
            let object = graph.objects[key]
            if object.frame.size != frame.size || object.safeArea != box.safeArea { object.needsLayout = true }
            let shift =
                object.isPlacedByFrame && object.savedAutoresizing.isEmpty
                ? object.superview?.contentOrigin ?? .zero : .zero
            object.frame = frame.offset(by: Point(x: -shift.x, y: -shift.y))
            object.safeArea = box.safeArea
            origin = .zero
        }
        // UIKit views within SwiftUI's are laid out by their own host.
        guard !(box.view.kind is HostingView) else { return }
        for (child, local) in zip(box.children, box.frames(in: frame.size)) {
            let placed = box.environment.direction == .rightToLeft ? local.mirrored(in: frame.width) : local
            adoptFrames(from: child, at: placed.offset(by: origin))
        }
    }

    /// Makes it a scroll view, whose content starts below the bars.
    package func makeScrolling() {
        guard contentGuide == nil, node.kind is ConstraintView else { return }
        let guide = ViewObject(.part(ConstraintView()), in: graph)
        guide.purpose = .guide
        guide.isPlacedByFrame = false
        try? insert(guide)
        contentGuide = guide
        edit { $0.look.overflow = .scrolls }
        setContentInset(.zero, includingSafeArea: true)
    }

    package func setContentInset(_ inset: Insets, includingSafeArea: Bool) {
        guard let contentGuide else { return }
        for old in contentGuide.constraints where old.views.contains(where: { $0 === self }) { old.isActive = false }
        let top = ObjectAnchor(self, .top, of: includingSafeArea ? .safeArea : .frame)
        for (edge, constant) in [(top, inset.top), (ObjectAnchor(self, .leading), inset.left)] {
            let own = ObjectAnchor(contentGuide, edge.attribute)
            ConstraintObject(own, .equal, edge, plus: constant, at: node.source).install(in: contentGuide)
        }
        graph.noteChange()
    }
}
