/// Rows that scroll.
public struct List<Content: View>: View {
    private let content: Content
    private var selection: ListSelection?

    /// Creates a list of rows and sections.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// Creates a list in which using a row selects its tag.
    public init<Value: Hashable>(selection: Binding<Value?>?, @ViewBuilder content: () -> Content) {
        self.content = content()
        self.selection = selection.map(ListSelection.init)
    }

    /// Creates a row for each identifiable element.
    public init<Data: RandomAccessCollection, Row: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    )
    where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        content = ForEach(data, content: rowContent)
    }

    /// Creates a row for each number in a range.
    public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row> {
        content = ForEach(data, content: rowContent)
    }

    /// Creates a row for each element that `id` tells apart.
    public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        content = ForEach(data, id: id, content: rowContent)
    }

    /// Creates a row for each identifiable element, which selects its id.
    public init<Data: RandomAccessCollection, Value: Hashable, Row: View>(
        _ data: Data, selection: Binding<Value?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    )
    where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
        self.init(selection: selection) { ForEach(data, content: rowContent) }
    }

    /// Creates a row for each element, which selects its `id`.
    public init<Data: RandomAccessCollection, ID: Hashable, Value: Hashable, Row: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Value?>?,
        @ViewBuilder rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {
        self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
    }

    /// A row for each view, in the list style of the environment.
    public var body: some View {
        Primitive.node { ListBuilder(in: $0, selection: selection).list(of: content, named: "List") }
    }
}

/// Controls in a grouped list.
public struct Form<Content: View>: View {
    private let content: Content

    /// Creates a form of rows and sections.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// A row for each view.
    public var body: some View {
        Primitive.node { outer in
            let context = outer.changing { $0.lists.style = .insetGrouped }
            guard context.environment.lists.formStyle != .columns else {
                return context.node(of: VStack(alignment: .leading) { content })
            }
            return ListBuilder(in: context, selection: nil).list(of: content, named: "Form")
        }
    }
}

/// The selection of a list, with its type hidden.
@MainActor
struct ListSelection {
    let isEmpty: Bool
    let clear: @MainActor () -> Void
    /// Nil for a row whose tag is not of the selection's type.
    let choice: (ViewNotes) -> (isSelected: Bool, select: @MainActor () -> Void)?

    fileprivate init<Value: Hashable>(_ selection: Binding<Value?>) {
        isEmpty = selection.wrappedValue == nil
        clear = { selection.wrappedValue = .none }
        choice = { notes in
            guard let value = notes.tag(as: Value.self) else { return nil }
            return (isSelected: selection.wrappedValue == value, select: { selection.wrappedValue = value })
        }
    }
}
