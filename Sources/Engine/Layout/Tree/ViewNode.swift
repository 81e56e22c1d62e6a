import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// One view of a story, as a value. Every format turns its stories into trees of these.
///
/// Its fields are large, so copies share them until one changes, as arrays do. They are read by `get`, because
/// Swift 6.3 miscompiles `_read` inside an autoclosure.
package struct ViewNode: Sendable {
    private var storage: Storage

    package init(_ kind: any ViewKind, name: String, children: [ViewNode] = []) {
        storage = Storage(Fields(kind: kind, name: name, children: children))
    }

    package var kind: any ViewKind {
        get { storage.fields.kind }
        _modify { yield &ownStorage().fields.kind }
    }
    /// What the scene calls this view: the name of its element.
    package var name: String {
        get { storage.fields.name }
        _modify { yield &ownStorage().fields.name }
    }
    package var id: String? {
        get { storage.fields.id }
        _modify { yield &ownStorage().fields.id }
    }
    package var source: SourceLocation? {
        get { storage.fields.source }
        _modify { yield &ownStorage().fields.source }
    }
    package var children: [ViewNode] {
        get { storage.fields.children }
        _modify { yield &ownStorage().fields.children }
    }
    package var look: Look {
        get { storage.fields.look }
        _modify { yield &ownStorage().fields.look }
    }
    package var limits: SizeLimits {
        get { storage.fields.limits }
        _modify { yield &ownStorage().fields.limits }
    }
    package var priorities: SizePriorities {
        get { storage.fields.priorities }
        _modify { yield &ownStorage().fields.priorities }
    }
    package var margins: Margins {
        get { storage.fields.margins }
        _modify { yield &ownStorage().fields.margins }
    }
    package var placement: Placement {
        get { storage.fields.placement }
        _modify { yield &ownStorage().fields.placement }
    }
    package var isHidden: Bool {
        get { storage.fields.isHidden }
        _modify { yield &ownStorage().fields.isHidden }
    }
    /// The traits of this view and all within it, where they differ from its parent's.
    package var traits: Traits? {
        get { storage.fields.traits }
        _modify { yield &ownStorage().fields.traits }
    }
    package var semanticContent: SemanticContent {
        get { storage.fields.semanticContent }
        _modify { yield &ownStorage().fields.semanticContent }
    }
    package var accessibility: Accessibility {
        get { storage.fields.accessibility }
        _modify { yield &ownStorage().fields.accessibility }
    }
    /// Whether its size is a guess.
    package var isEstimated: Bool {
        get { storage.fields.isEstimated }
        _modify { yield &ownStorage().fields.isEstimated }
    }
    /// What evaluated code used for this view and Storybox does not know.
    package var unknowns: [UnknownUse] {
        get { storage.fields.unknowns }
        _modify { yield &ownStorage().fields.unknowns }
    }
    /// Whether it only stands for a view or a text that is unknown.
    package var isStandIn: Bool {
        get { storage.fields.isStandIn }
        _modify { yield &ownStorage().fields.isStandIn }
    }
    /// Whether this is a piece of its parent's look, such as a button's title, and not a view that the story wrote.
    package var isPart: Bool {
        get { storage.fields.isPart }
        _modify { yield &ownStorage().fields.isPart }
    }
    package var roles: ViewRoles {
        get { storage.fields.roles }
        _modify { yield &ownStorage().fields.roles }
    }
    /// The tokens, args and other names that its values came from.
    package var origins: [Origin] {
        get { storage.fields.origins }
        _modify { yield &ownStorage().fields.origins }
    }
    /// The name of the action for each event, such as `onValueChanged`.
    package var events: [String: String] {
        get { storage.fields.events }
        _modify { yield &ownStorage().fields.events }
    }
    /// The key under which a stage keeps this control's handler.
    package var control: String? {
        get { storage.fields.control }
        _modify { yield &ownStorage().fields.control }
    }

    /// A piece of another view's look, which a kind adds as it composes that view.
    package static func part(_ kind: any ViewKind, _ children: [ViewNode] = []) -> ViewNode {
        ViewNode(kind, name: "part", children: children).with { $0.isPart = true }
    }

    func contains(id wanted: String) -> Bool { id == wanted || children.contains { $0.contains(id: wanted) } }

    /// Adds the unknowns of this view and of all within it, even those that layout will hide or drop.
    package func collectUnknowns(into found: inout [UnknownUse]) {
        found += unknowns
        for child in children { child.collectUnknowns(into: &found) }
    }

    /// Takes whatever may quote the app's code out of the unknowns of this view and all within it.
    package mutating func removeQuotesOfCode() {
        unknowns = unknowns.map(\.withoutQuotes)
        for index in children.indices { children[index].removeQuotesOfCode() }
    }

    /// This view after a change.
    package consuming func with(_ change: (inout ViewNode) -> Void) -> ViewNode {
        change(&self)
        return self
    }
}

extension ViewNode {
    fileprivate struct Fields: Sendable {
        var kind: any ViewKind
        var name: String
        var id: String?
        var source: SourceLocation?
        var children: [ViewNode]
        var look: Look = Look()
        var limits: SizeLimits = SizeLimits()
        var priorities: SizePriorities = SizePriorities()
        var margins: Margins = Margins()
        var placement: Placement = Placement()
        var isHidden: Bool = false
        var traits: Traits?
        var semanticContent: SemanticContent = .unspecified
        var accessibility: Accessibility = Accessibility()
        var isEstimated: Bool = false
        var unknowns: [UnknownUse] = []
        var isStandIn: Bool = false
        var isPart: Bool = false
        var roles: ViewRoles = []
        var origins: [Origin] = []
        var events: [String: String] = [:]
        var control: String?
    }

    /// Safe to share between threads, because only a sole owner changes it.
    fileprivate final class Storage: @unchecked Sendable {
        @exclusivity(unchecked) var fields: Fields

        init(_ fields: Fields) {
            self.fields = fields
        }
    }

    /// The storage, copied first if another view shares it.
    private mutating func ownStorage() -> Storage {
        if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.fields) }
        return storage
    }
}

extension ViewNode {
    /// Whether the view with this id is hidden, or lies within one that is.
    func hides(id: String) -> Bool {
        isHidden ? contains(id: id) : children.contains { $0.hides(id: id) }
    }
}
