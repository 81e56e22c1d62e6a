import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxScene
import StoryboxSystem
import StoryboxViews

/// What the builders of one story have found and used up between them.
final class NibLog {
    var diagnostics: [Diagnostic] = []
    var viewCount: Int = 0
    var textBytes: Int = 0
    var depth: Int = 0
    /// The controllers that are being built, each within the one before.
    var openControllers: [String] = []
    /// The size on the saved canvas of each constrained view that resizes its subviews by their masks.
    var savedSizes: [String: Size] = [:]
    var needsSavedSizes: Bool = false
}

/// Turns the objects of one document into views.
@MainActor
final class NibBuilder {
    let document: NibDocument
    let context: StoryContext
    let route: Route
    let log: NibLog
    let era: UIKitEra
    /// What each id that a constraint can name stands for, among the views built so far.
    var items: [String: NibItem] = [:]

    init(_ document: NibDocument, context: StoryContext, route: Route, log: NibLog) {
        (self.document, self.context, self.route, self.log) = (document, context, route, log)
        era = UIKitEra(xcode: document.canvas.xcode, traits: context.traits)
    }

    var folder: FilePath { document.file.owningFolder }

    func view(_ object: NibObject) throws(Diagnostic) -> ViewNode {
        try descending(into: object) { () throws(Diagnostic) in
            var view = node(for: object, kind: kind(of: object))
            if let id = view.id { items[id] = .view }
            switch view.kind {
            case is TableView: try fill(table: &view, from: object)
            case is CollectionView: try fill(collection: &view, from: object)
            case is CellView: try fill(cell: &view, from: object)
            case is ConstraintView, is StackView: try fill(container: &view, from: object)
            default: try fill(control: &view, from: object)
            }
            constrain(&view, as: object)
            return view
        }
    }

    /// A view with its properties, and nothing in it.
    func node(for object: NibObject, kind: any ViewKind) -> ViewNode {
        var view = ViewNode(kind, name: NibClass.name(of: object.tag))
        (view.id, view.source) = (object["id"], object.location)
        view.isEstimated = object["customClass"] != nil
        let names = [
            ("class", object["customClass"]), ("outlet", document.outlets[object.id]), ("label", object["userLabel"]),
        ]
        view.origins = names.compactMap { property, name in name.map { Origin(property: property, names: [$0]) } }
        if object.isAutoresized, let frame = object.child("frame") {
            for name in ["x", "y", "width", "height"] { _ = checkedNumber(name, of: frame) }
        }
        applyProperties(of: object, to: &view)
        connect(object, to: &view)
        return view
    }

    func descending(into object: NibObject, _ build: () throws(Diagnostic) -> ViewNode) throws(Diagnostic) -> ViewNode {
        (log.viewCount, log.depth) = (log.viewCount + 1, log.depth + 1)
        defer { log.depth -= 1 }
        guard log.viewCount <= Limits.views else { throw .error(MarkupProblem.tooManyViews, at: object.location) }
        guard log.depth <= Limits.nesting else { throw .error(ReuseProblem.tooDeep, at: object.location) }
        let view = try build()
        guard log.textBytes <= Limits.textBytes else { throw .error(MarkupProblem.tooMuchText, at: object.location) }
        return view
    }

    func warn(_ problem: NibProblem, at location: SourceLocation) {
        log.diagnostics.append(.warning(problem, at: location))
    }

    private func kind(of object: NibObject) -> any ViewKind {
        let name = NibClass.name(of: object.tag)
        let containers = [
            "UIView", "UIScrollView", "UIVisualEffectView", "UICollectionViewCell", "UICollectionReusableView",
        ]
        if containers.contains(name) { return ConstraintView() }
        if let kind = Elements.kinds[name] { return kind }
        warn(.unknownClass(object.tag), at: object.location)
        return StandIn(object["customClass"] ?? object.tag)
    }

    private func fill(container view: inout ViewNode, from object: NibObject) throws(Diagnostic) {
        for guide in object.keyedChildren where guide.tag == "viewLayoutGuide" {
            items[guide.id] = .guide(guide.key, of: object.id)
        }
        if object.tag == "scrollView" { makeScrolling(&view, as: object) }
        if let blur = object.children.first(where: { $0.tag == "blurEffect" }) {
            view.look.background = EffectView.veil(forStyle: blur["style"] ?? "")
        }
        if let content = object.child("contentView") { view.children.append(try self.view(content).filling(object.id)) }
        if object.tag == "containerView" { view.children.append(try embedded(in: object).filling(object.id)) }
        let isStack = view.kind is StackView
        // A stack takes a hidden view out of its layout, and the constraints on it go with it.
        for subview in object.list("subviews") where !(isStack && subview.flag("hidden") == true) {
            let child = try self.view(subview)
            if subview.isAutoresized, !isStack { view.placement.constraints += autoresizing(subview, in: object) }
            view.children.append(child)
        }
    }
}
