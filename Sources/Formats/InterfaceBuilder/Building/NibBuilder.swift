import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxScene
import StoryboxStory
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// Turns the objects of one document into views.
@MainActor
final class NibBuilder {
    let document: NibDocument
    let context: StoryContext
    let route: Route
    let session: NibSession
    let metrics: SystemMetrics
    /// Nil unless the document is to be laid out as Xcode showed it.
    let quirks: CanvasQuirks?
    /// What each id that a constraint can name stands for, among the views built so far.
    var constraintItems: [String: ConstraintItem] = [:]
    /// The ids of the views that stand on the bottom of a screen's safe area.
    var footViews: Set<String> = []

    init(_ document: NibDocument, context: StoryContext, route: Route, session: NibSession) {
        self.document = document
        self.context = context
        self.route = route
        self.session = session
        metrics = context.traits.metrics
        quirks = context.traits.isAsSaved ? CanvasQuirks(document.root, canvas: document.canvas) : nil
    }

    /// Where the search for resources starts.
    var folder: FilePath { document.file.owningFolder }

    /// A view with all that is in it.
    func view(_ object: NibObject) throws(Diagnostic) -> ViewNode {
        try descending(into: object) { () throws(Diagnostic) in
            var view = node(for: object, kind: kind(of: object))
            if let id = view.id { constraintItems[id] = .view }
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
        view.id = object["id"]
        view.source = object.location
        identify(&view, as: object)
        if object.isAutoresized, let frame = object.child("frame") {
            for name in ["x", "y", "width", "height"] { _ = checkedNumber(name, of: frame) }
        }
        applyProperties(of: object, to: &view)
        connect(object, to: &view)
        archive(object)
        return view
    }

    /// Builds one object's view within the story's budget.
    func descending(into object: NibObject, _ build: () throws(Diagnostic) -> ViewNode) throws(Diagnostic) -> ViewNode {
        session.depth += 1
        defer { session.depth -= 1 }
        do { try session.budget.countView(atDepth: session.depth) } catch { throw .error(error, at: object.location) }
        let view = try build()
        do { try session.budget.checkText() } catch { throw .error(error, at: object.location) }
        return view
    }

    func warn(_ problem: some Problem, at location: SourceLocation) {
        session.diagnostics.append(.warning(problem, at: location))
    }

    /// Notes the names that people know a view by, and what the app's code can do to it.
    private func identify(_ view: inout ViewNode, as object: NibObject) {
        let names = [
            (Origin.customClass, object["customClass"]),
            (Origin.outlet, document.outlets[object.id]),
            (Origin.outlineLabel, object["userLabel"]),
        ]
        view.origins = names.compactMap { property, name in name.map { Origin(property: property, names: [$0]) } }
        view.roles.insert(.hasGeneratedID)
        if object.flag("userInteractionEnabled") == false { view.roles.insert(.takesNoTouches) }
        guard object["customClass"] != nil else { return }
        view.isEstimated = true
        // Nearly every cell has a class, for its outlets, and few of those restyle UIKit's own labels.
        if !object.tag.hasSuffix("Cell") { view.roles.insert(.restyledByCode) }
    }

    private func kind(of object: NibObject) -> any ViewKind {
        let name = NibClass.name(of: object.tag)
        // In a nib, constraints place what is in these. In markup they have rules of their own.
        let containers = [
            "UIView", "UIScrollView", "UIVisualEffectView", "UICollectionViewCell", "UICollectionReusableView",
        ]
        if containers.contains(name) { return ConstraintView() }
        if let kind = Elements.kinds[name] { return kind }
        warn(NibProblem.unknownClass(object.tag), at: object.location)
        return StandIn(object["customClass"] ?? object.tag)
    }

    private func fill(container view: inout ViewNode, from object: NibObject) throws(Diagnostic) {
        for guide in object.keyedChildren where guide.tag == "viewLayoutGuide" {
            constraintItems[guide.id] = .guide(guide.key, of: object.id)
        }
        if object.tag == "scrollView" { makeScrolling(&view, as: object) }
        if let blur = object.children.first(where: { $0.tag == "blurEffect" }) {
            view.look.background = EffectView.veil(forStyle: blur["style"] ?? "")
        }
        if let content = object.child("contentView") {
            view.children.append(try self.view(content).filling(.id(object.id)))
        }
        if object.tag == "containerView" { view.children.append(try embedded(in: object).filling(.id(object.id))) }
        let isStack = view.kind is StackView
        for subview in object.list("subviews") {
            var child = try self.view(subview)
            if isStack, let size = quirks?.placeholderSize(ofArranged: subview) { suggest(size, to: &child) }
            if subview.isAutoresized, !isStack { view.placement.constraints += autoresizing(subview, in: object) }
            view.children.append(child)
        }
    }
}
