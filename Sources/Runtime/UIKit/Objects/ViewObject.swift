import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxViewKinds

/// A UIKit view as code sees it: a reference with properties, subviews and constraints.
///
/// Its properties are those of markup's tables. `Freezer` turns it into a view tree. Layers, layout guides and the items
/// of bars are such objects too.
package final class ViewObject {
    package enum Purpose {
        case view, layer, guide
    }

    package unowned let graph: ObjectGraph
    package private(set) var key: Int = 0
    package var purpose: Purpose = .view
    package var code: (any ViewCode)?

    /// Its kind with its properties set, and with no children or constraints.
    package private(set) var node: ViewNode
    /// What a document says of it, if it comes from one.
    package internal(set) var archived: ArchivedObject?
    package internal(set) var isFromDocument: Bool = false
    /// The view that shows it, if it is a part such as a button's `titleLabel`, and how that one's properties start.
    package var whole: (view: ViewObject, prefix: String)?

    // The hierarchy.
    package internal(set) weak var superview: ViewObject?
    /// The views that frames and constraints place, from back to front.
    package internal(set) var subviews: [ViewObject] = []
    /// Those of the subviews that a stack arranges, in its order.
    package internal(set) var arrangedSubviews: [ViewObject] = []
    /// The views that its kind places itself, such as a table's rows.
    package internal(set) var items: [ViewObject] = []
    package internal(set) var constraints: [ConstraintObject] = []

    // Layout.
    /// From its superview's top left corner.
    package internal(set) var frame: Rect = .zero
    package internal(set) var safeArea: Insets = .zero
    /// The frame that code last gave it, which places it unless constraints do.
    var autoresizing: Autoresizing = Autoresizing()
    package var isPlacedByFrame: Bool = true { didSet { didChangePlacing(from: oldValue) } }
    /// What its class answers for `intrinsicContentSize`. A negative length stands for none.
    package var intrinsicSize: Size? { didSet { if intrinsicSize != oldValue { graph.noteChange() } } }
    /// Whether something unknown was asked to place it.
    package var hasUnknownPlace: Bool = false
    package var needsLayout: Bool = true
    /// Layout calls the app's code, which may ask for layout again.
    var isLayingOut: Bool = false
    /// The graph's revision when code last asked for its layout.
    var laidOutRevision: Int?
    /// Where the frames that code gives its subviews start from. A scroll view's is its inset.
    package var contentOrigin: Point = .zero {
        didSet { if contentOrigin != oldValue, subviews.contains(where: \.isPlacedByFrame) { graph.noteChange() } }
    }
    /// The guide around a scroll view's content.
    package internal(set) var contentGuide: ViewObject?

    // What the property tables have no room for.
    package var extras: ViewExtras = ViewExtras()
    package var takesTaps: Bool = false
    /// Whether the property that holds it is private to its owner.
    package var isPrivate: Bool = false

    /// How often a property has changed.
    package private(set) var changeCount: Int = 0
    /// The node before code set any property.
    private var base: ViewNode
    private var changes: [(name: String, value: PropertyValue)] = []

    package init(_ node: ViewNode, in graph: ObjectGraph) {
        self.graph = graph
        self.node = node
        base = node
        key = graph.add(self)
    }

    /// Nil if the tables have no such property, or it changes nothing in a picture.
    package func type(ofProperty name: String) -> PropertyType? {
        let (owner, name) = owner(ofProperty: name)
        return owner.node.property(named: name).flatMap { $0.type == .ignored ? nil : $0.type }
    }

    /// What code has set, or else what the document says.
    package func value(ofProperty name: String) -> PropertyValue? {
        let (owner, name) = owner(ofProperty: name)
        return owner.changes.last { $0.name == name }?.value ?? owner.archived?.properties[name]
    }

    package func hasChanged(_ name: String) -> Bool { changes.contains { $0.name == name } }

    /// - Parameter value: Nil for the value that the view started with.
    package func set(_ name: String, to value: PropertyValue?) {
        let (owner, name) = owner(ofProperty: name)
        owner.store(value, as: name)
    }

    private func store(_ value: PropertyValue?, as name: String) {
        guard changes.last(where: { $0.name == name })?.value != value else { return }
        graph.noteChange()
        changeCount += 1
        changes.removeAll { $0.name == name }
        if let value {
            changes.append((name, value))
            try? node.set(name, to: value)
        } else {
            node = base
            for change in changes { try? node.set(change.name, to: change.value) }
        }
    }

    /// Changes what no property reaches. The caller notes the change, if it alters the picture.
    package func edit(_ change: (inout ViewNode) -> Void) {
        change(&base)
        change(&node)
    }

    /// Records that the view's picture rests on guesses.
    package func note(_ unknowns: [UnknownUse]) {
        guard !unknowns.isEmpty else { return }
        if let whole { return whole.view.note(unknowns) }
        edit { $0.unknowns = ($0.unknowns + unknowns).withoutRepeats() }
    }

    private func owner(ofProperty name: String) -> (ViewObject, String) {
        if let whole, whole.view.node.property(named: whole.prefix + name) != nil {
            return (whole.view, whole.prefix + name)
        }
        // The tables have a layer's properties as those of its view.
        let isOfLayer = purpose == .layer && node.property(named: "layer." + name) != nil
        return (self, isOfLayer ? "layer." + name : name)
    }

    func dismantle() {
        code = nil
        whole = nil
        subviews = []
        arrangedSubviews = []
        items = []
        constraints = []
        extras = ViewExtras()
    }
}

extension ViewObject {
    /// Whether it is a container, and shows nothing of its own.
    package var holdsViews: Bool { node.placesByConstraints || node.kind is CellView }

    /// The view that is drawn for it: its whole if it is a part, and otherwise itself.
    package var shownView: ViewObject { whole?.view ?? self }

    /// Gives a label or an image view that has been given nothing its name, so that its place can be seen.
    ///
    /// A label that other code can reach is an input of its view, and the name is a sample as any argument's is. A
    /// private one waits for code that has not run, so its name is a dimmed stand-in.
    package func showNameIfEmpty() {
        guard let name = node.outletName else { return }
        if let label = node.kind as? LabelView, !hasChanged("text") {
            guard label.text.map({ $0.isEmpty || $0.isPlaceholder }) ?? true else { return }
            let sample = name.removingSuffix("Label").flatMap { $0.isEmpty ? nil : $0 } ?? name
            set("text", to: .text(DisplayText(isPrivate ? name : sample, isPlaceholder: isPrivate)))
            edit { [isPrivate] in $0.isStandIn = isPrivate }
        } else if let view = node.kind as? ImageView, view.image == nil, !isFromDocument, !hasChanged("image") {
            set("image", to: .image(.missing(name: name)))
            edit { $0.isStandIn = true }
        }
    }
}
