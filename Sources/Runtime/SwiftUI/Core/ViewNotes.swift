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
    var sectionSpacing: Double?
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
    func tag<Value: Hashable>(as type: Value.Type) -> Value? {
        tag.flatMap(Value.init(tag:)) ?? implicitTag.flatMap(Value.init(tag:))
    }
}

/// A selection that can hold a number: the id of a row of a range, or the place of a tab without a tag.
package protocol NumberSelection {
    init(number: Int)
    var isNumber: Bool { get }
}

extension Int: NumberSelection {
    package init(number: Int) { self = number }
    package var isNumber: Bool { true }
}

extension Hashable {
    /// The selection that a tag stands for, if it is of this type.
    init?(tag: Any) {
        let number = (tag as? Int).flatMap { (Self.self as? any NumberSelection.Type)?.init(number: $0) }
        guard let value = tag as? Self ?? number as? Self else { return nil }
        self = value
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
