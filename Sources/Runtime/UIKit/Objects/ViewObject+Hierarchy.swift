import StoryboxLayout
import StoryboxSupport

extension ViewObject {
    /// A view that is wrapped in a container becomes two levels of the tree.
    private static let deepest = Limits.nesting / 2

    /// Everything that it shows, from back to front.
    package var children: [ViewObject] { items + subviews }

    /// Itself, its superview, and so on.
    package var ancestry: UnfoldFirstSequence<ViewObject> { sequence(first: self, next: \.superview) }

    package func isDescendant(of other: ViewObject) -> Bool { ancestry.contains { $0 === other } }

    /// Visits itself, and then the views within it.
    package func visit(_ visitor: (ViewObject) -> Void) {
        visitor(self)
        for child in children { child.visit(visitor) }
    }

    /// Adds a subview, or moves one.
    /// - Parameter index: Nil for the front.
    package func insert(_ view: ViewObject, at index: Int? = nil) throws(HierarchyProblem) {
        if view.superview === self, subviews.contains(where: { $0 === view }) {
            guard index != nil || subviews.last !== view else { return }
            subviews.removeAll { $0 === view }
        } else {
            try adopt(view)
            view.autoresizing.superviewSize = frame.size
        }
        subviews.insert(view, at: (index ?? subviews.count).clamped(from: 0, to: subviews.count))
        graph.noteChange()
    }

    package func arrange(_ view: ViewObject, at index: Int? = nil) throws(HierarchyProblem) {
        if view.superview !== self { try insert(view) }
        stopArranging(view)
        let count = arrangedSubviews.count
        arrangedSubviews.insert(view, at: (index ?? count).clamped(from: 0, to: count))
        view.isPlacedByFrame = false
    }

    package func stopArranging(_ view: ViewObject) {
        arrangedSubviews.removeAll { $0 === view }
        graph.noteChange()
    }

    package func setItems(_ views: [ViewObject]) throws(HierarchyProblem) {
        guard !views.elementsEqual(items, by: ===) else { return }
        let wanted = Set(views.map(\.key))
        for old in items where !wanted.contains(old.key) { old.removeFromSuperview() }
        let present = Set(items.map(\.key))
        for view in views where !present.contains(view.key) { try adopt(view) }
        var seen: Set<Int> = []
        items = views.filter { seen.insert($0.key).inserted }
        graph.noteChange()
    }

    /// Says where its superview's kind is to put it, and at what size.
    package func place(in slot: String?, within limits: SizeLimits) {
        let old = node
        edit { node in
            node.placement.slot = slot
            node.limits = limits
        }
        let isSame = old.placement.slot == slot && old.limits == limits
        if !isSame { graph.noteChange() }
    }

    /// The constraints that tie it to the views around it go too.
    /// - Returns: What puts it back.
    @discardableResult
    package func removeFromSuperview() -> () -> Void {
        guard let parent = superview else { return {} }
        var lapsed = parent.ancestry.flatMap(\.constraints).filter { constraint in
            constraint.views.contains { $0.isDescendant(of: self) }
        }
        lapsed += constraints.filter { constraint in constraint.views.contains { !$0.isDescendant(of: self) } }
        for constraint in lapsed { constraint.isActive = false }
        let index = parent.subviews.firstIndex { $0 === self }
        let arrangedIndex = parent.arrangedSubviews.firstIndex { $0 === self }
        parent.subviews.removeAll { $0 === self }
        parent.items.removeAll { $0 === self }
        parent.stopArranging(self)
        superview = nil
        return { [self] in
            guard superview == nil, let index else { return }
            try? parent.insert(self, at: index)
            if let arrangedIndex { try? parent.arrange(self, at: arrangedIndex) }
            for constraint in lapsed { constraint.isActive = true }
        }
    }

    private func adopt(_ view: ViewObject) throws(HierarchyProblem) {
        guard !isDescendant(of: view) else { throw .containsItself }
        guard ancestry.count(where: { _ in true }) + view.height <= Self.deepest else { throw .tooDeep }
        // As in UIKit, a constraint survives a move if the view that holds it is still around both its ends.
        let held = view.superview == nil ? [] : ancestry.flatMap(\.constraints)
        let surviving = held.filter { constraint in
            constraint.rule.purpose != .autoresizing && constraint.views.contains { $0.isDescendant(of: view) }
        }
        view.removeFromSuperview()
        view.superview = self
        for constraint in surviving { constraint.isActive = true }
        needsLayout = true
    }

    private var height: Int { 1 + (children.lazy.map(\.height).max() ?? 0) }
}

package enum HierarchyProblem: Problem {
    case containsItself, tooDeep

    package var message: String {
        switch self {
        case .containsItself: "a view cannot be a subview of itself"
        case .tooDeep: "views are nested more than \(Limits.nesting / 2) deep"
        }
    }
}
