import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The objects that an archive's views have become. It undoes what `Freezer` does.
package struct ThawedViews {
    package private(set) var roots: [ViewObject] = []
    /// By their ids in the document.
    package private(set) var constraints: [String: ConstraintObject] = [:]

    private var views: [String: [ViewObject]] = [:]
    private let archive: Archive
    private let graph: ObjectGraph
    private var held: [(holder: ViewObject, rules: [ViewConstraint])] = []

    package init(_ archive: Archive, in graph: ObjectGraph) {
        self.archive = archive
        self.graph = graph
        roots = archive.roots.map { object(for: $0) }
        for (holder, rules) in held {
            for rule in rules { install(rule, in: holder) }
        }
    }

    /// A controller that is embedded twice has two views with each id.
    package func view(withID id: String, near other: ViewObject? = nil) -> ViewObject? {
        let candidates = views[id, default: []]
        guard candidates.count > 1, let other else { return candidates.first }
        return other.ancestry.firstResult { ancestor in candidates.first { $0.isDescendant(of: ancestor) } }
    }

    private mutating func object(for node: ViewNode) -> ViewObject {
        let bare = node.with { bare in
            bare.children = []
            bare.placement.constraints = []
        }
        let object = ViewObject(bare, in: graph)
        if let id = node.id { views[id, default: []].append(object) }
        if let archived = node.id.flatMap({ archive.objects[$0] }) {
            object.archived = archived
            object.isPlacedByFrame = archived.isPlacedByFrame
            object.autoresizing = archived.autoresizing
            object.frame = archived.autoresizing.frame
        }
        object.isFromDocument = true
        held.append((object, node.placement.constraints))

        let children = node.children.map { self.object(for: $0) }
        for child in children { child.superview = object }
        if node.placesByConstraints { object.subviews = children } else { object.items = children }
        if node.kind is StackView { object.arrangedSubviews = children }
        if node.look.overflow == .scrolls, let guide = children.first(where: \.node.isPart), node.placesByConstraints {
            guide.purpose = .guide
            guide.isPlacedByFrame = false
            object.contentGuide = guide
        }
        return object
    }

    private mutating func install(_ rule: ViewConstraint, in holder: ViewObject) {
        var involved: [ViewObject] = []
        let keyed = rule.mappingItems { item in
            // An id that no view has stays as it is, for layout to report.
            let view: ViewObject? = if case .id(let id) = item { view(withID: id, near: holder) } else { holder }
            involved.append(view ?? holder)
            return view.map { .key($0.key) } ?? item
        }
        let constraint = ConstraintObject(keyed, between: involved)
        constraint.install(in: holder)
        if case .saved(let id, _) = rule.purpose { constraints[id] = constraint }
    }
}
