/// Whether a list is being edited.
public enum EditMode: Sendable {
    case inactive, transient, active

    /// Whether it is, in either way.
    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    /// Whether lists show their buttons for deleting and moving rows.
    public var editMode: Binding<EditMode>? {
        get { lists.editMode }
        set { lists.editMode = newValue }
    }
}

extension BuildContext {
    /// This context, with an edit mode for the whole story.
    func providingEditMode() -> BuildContext {
        changing { $0.editMode = kept("edit mode") { Kept(EditMode.inactive) }.binding }
    }
}

/// A button that starts and ends the editing of lists.
public struct EditButton: View {
    @Environment(\.editMode) private var mode

    /// Creates the button.
    public init() {}

    /// Edit, or Done.
    public var body: some View {
        let isEditing = mode?.wrappedValue.isEditing == true
        Button(isEditing ? "Done" : "Edit") { [mode] in mode?.wrappedValue = isEditing ? .inactive : .active }
            .fontWeight(isEditing ? .semibold : nil)
    }
}

extension RangeReplaceableCollection {
    /// Removes the elements at some positions.
    public mutating func remove(atOffsets offsets: RowOffsets) {
        self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
    }

    /// Moves the elements at some positions to before the one that is now at `destination`.
    public mutating func move(fromOffsets offsets: RowOffsets, toOffset destination: Int) {
        let moved = enumerated().filter { offsets.contains($0.offset) }
        let others = enumerated().filter { !offsets.contains($0.offset) }
        let order = others.filter { $0.offset < destination } + moved + others.filter { $0.offset >= destination }
        self = Self(order.map(\.element))
    }
}
