import StoryboxLayout

/// A view for each element of a collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View {
    private let data: Data
    private let id: KeyPath<Data.Element, ID>
    private let content: (Data.Element) -> Content
    private var delete: (@MainActor (RowOffsets) -> Void)?
    private var move: (@MainActor (RowOffsets, Int) -> Void)?

    /// Creates views for elements that `id` tells apart.
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.data = data
        self.id = id
        self.content = content
    }

    /// Creates views for identifiable elements.
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    /// Creates a view for each number in a range.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data, id: \.self, content: content)
    }

    /// Lets each row be deleted while its list is being edited.
    public func onDelete(perform action: (@MainActor (RowOffsets) -> Void)?) -> ForEach {
        var rows = self
        rows.delete = action
        return rows
    }

    /// Gives each row a handle while its list is being edited. Using it moves the row up by one.
    public func onMove(perform action: (@MainActor (RowOffsets, Int) -> Void)?) -> ForEach {
        var rows = self
        rows.move = action
        return rows
    }

    /// The views of the elements, each of which keeps its state by its id.
    public var body: some View {
        Primitive { context in
            var keys = IdentityKeys(at: context)
            defer { keys.finish() }
            let isNoted = context.environment.wantsTags || delete != nil || move != nil
            var nodes: [ViewNode] = []
            for (offset, element) in data.enumerated() {
                // The data may be far longer than a story has room for.
                guard !context.session.hasFailed else { break }
                let id = element[keyPath: id]
                let rows = context.child(keys.key(for: id)).nodes(of: content(element))
                nodes += isNoted ? rows.map { noting(id, at: offset, on: $0, in: context) } : rows
            }
            return nodes
        }
    }

    private func noting(_ id: ID, at offset: Int, on row: ViewNode, in context: BuildContext) -> ViewNode {
        context.noting(on: row) { notes in
            notes.implicitTag = notes.implicitTag ?? id
            if let delete { notes.delete = { delete([offset]) } }
            if let move { notes.moveUp = { move([offset], max(0, offset - 1)) } }
        }
    }
}

/// The positions of some rows, in rising order. SwiftUI gives an `IndexSet`.
public typealias RowOffsets = [Int]
