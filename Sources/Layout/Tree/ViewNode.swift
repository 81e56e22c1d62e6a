import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// One view of a story, as a value. Every notation for stories becomes a tree of these.
///
/// Its fields come to over a kilobyte, so copies share them until one changes, as arrays do.
package struct ViewNode: Sendable {
    private var storage: Storage

    package init(_ kind: any ViewKind, name: String, children: [ViewNode] = []) {
        storage = Storage(Fields(kind: kind, name: name, children: children))
    }

    package var kind: any ViewKind {
        _read { yield storage.fields.kind }
        _modify { yield &ownStorage().fields.kind }
    }
    /// What the scene calls this view: the name of its element.
    package var name: String {
        _read { yield storage.fields.name }
        _modify { yield &ownStorage().fields.name }
    }
    package var id: String? {
        _read { yield storage.fields.id }
        _modify { yield &ownStorage().fields.id }
    }
    package var source: SourceLocation? {
        _read { yield storage.fields.source }
        _modify { yield &ownStorage().fields.source }
    }
    package var children: [ViewNode] {
        _read { yield storage.fields.children }
        _modify { yield &ownStorage().fields.children }
    }
    package var look: Look {
        _read { yield storage.fields.look }
        _modify { yield &ownStorage().fields.look }
    }
    package var limits: SizeLimits {
        _read { yield storage.fields.limits }
        _modify { yield &ownStorage().fields.limits }
    }
    package var priorities: SizePriorities {
        _read { yield storage.fields.priorities }
        _modify { yield &ownStorage().fields.priorities }
    }
    package var margins: Margins {
        _read { yield storage.fields.margins }
        _modify { yield &ownStorage().fields.margins }
    }
    package var placement: Placement {
        _read { yield storage.fields.placement }
        _modify { yield &ownStorage().fields.placement }
    }
    package var isHidden: Bool {
        _read { yield storage.fields.isHidden }
        _modify { yield &ownStorage().fields.isHidden }
    }
    /// The traits of this view and all within it, where they differ from its parent's.
    package var traits: Traits? {
        _read { yield storage.fields.traits }
        _modify { yield &ownStorage().fields.traits }
    }
    package var semanticContent: SemanticContent {
        _read { yield storage.fields.semanticContent }
        _modify { yield &ownStorage().fields.semanticContent }
    }
    package var accessibility: Accessibility {
        _read { yield storage.fields.accessibility }
        _modify { yield &ownStorage().fields.accessibility }
    }
    package var isEstimated: Bool {
        _read { yield storage.fields.isEstimated }
        _modify { yield &ownStorage().fields.isEstimated }
    }
    /// Whether this is a piece of its parent's look, and no view of its own.
    package var isPart: Bool {
        _read { yield storage.fields.isPart }
        _modify { yield &ownStorage().fields.isPart }
    }
    package var origins: [Origin] {
        _read { yield storage.fields.origins }
        _modify { yield &ownStorage().fields.origins }
    }
    /// The name of the action for each event, such as `onValueChanged`.
    package var events: [String: String] {
        _read { yield storage.fields.events }
        _modify { yield &ownStorage().fields.events }
    }
    /// The key under which a stage keeps this control's handler.
    package var control: String? {
        _read { yield storage.fields.control }
        _modify { yield &ownStorage().fields.control }
    }

    package static func part(_ kind: any ViewKind, _ children: [ViewNode] = []) -> ViewNode {
        ViewNode(kind, name: "part", children: children).with { $0.isPart = true }
    }

    func contains(id wanted: String) -> Bool { id == wanted || children.contains { $0.contains(id: wanted) } }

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
        var isPart: Bool = false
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

    private mutating func ownStorage() -> Storage {
        if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.fields) }
        return storage
    }
}
