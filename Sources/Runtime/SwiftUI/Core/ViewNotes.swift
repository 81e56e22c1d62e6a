import StoryboxDesign
import StoryboxLayout

/// What a view tells the container that it is in. Its node holds only a key, since these hold closures and any values.
struct ViewNotes {
    struct SectionPlace {
        enum Part {
            case header, row, footer
        }

        /// Tells the section from those beside it.
        let serial: Int
        let part: Part
    }

    var tag: Any?
    /// The id of its element in a `ForEach`.
    var implicitTag: Any?
    var section: SectionPlace?
    var badge: String?
    var tab: (label: ViewNode, identity: String)?
    var toolbarPlacement: ToolbarItemPlacement?
    var buttonRole: ButtonRole?
    var layoutValues: [(key: AnyHashable, value: Any)] = []

    // Of a row of a list.
    var rowInsets: EdgeInsets?
    var rowBackground: ViewNode?
    /// The edges at which it has asked for a line, or for none.
    var separators: [VerticalEdge: Visibility] = [:]
    var separatorColor: AdaptiveColor?
    var isDeletable = true
    var isMovable = true
    var delete: (@MainActor () -> Void)?
    var moveUp: (@MainActor () -> Void)?

    // Of a cell of a grid.
    var gridRow: (serial: Int, alignment: VerticalAlignment?)?
    var columnSpan = 1
    var columnAlignment: HorizontalAlignment?
    var cellAlignment: Alignment?
    var unsizedAxes: Axis.Set = []

    /// The value that choosing the view gives a selection of some type.
    func tag<Value>(as type: Value.Type) -> Value? {
        tag.flatMap { $0 as? Value } ?? implicitTag.flatMap { $0 as? Value }
    }
}

extension BuildContext {
    func notes(of node: ViewNode) -> ViewNotes {
        guard let key = node.placement.notes, session.notes.indices.contains(key) else { return ViewNotes() }
        return session.notes[key]
    }

    func noting(on node: ViewNode, _ change: (inout ViewNotes) -> Void) -> ViewNode {
        var notes = notes(of: node)
        change(&notes)
        session.notes.append(notes)
        return node.with { $0.placement.notes = session.notes.count - 1 }
    }
}

extension View {
    /// Changes what each node of this view tells its container.
    func noting(_ change: @escaping @MainActor (inout ViewNotes, BuildContext) -> Void) -> Primitive {
        changingNodes { node, context in node = context.noting(on: node) { change(&$0, context) } }
    }

    /// Gives the view the value that choosing it selects, in a picker, a list or tabs.
    public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
        noting { notes, _ in notes.tag = tag }
    }
}
