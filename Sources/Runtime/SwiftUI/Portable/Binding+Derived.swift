extension Binding {
    /// A binding to what an optional holds. Nil if it holds nothing now.
    public init?(_ optional: Binding<Value?>) {
        guard let first = optional.wrappedValue else { return nil }
        self.init(get: { optional.wrappedValue ?? first }, set: { optional.wrappedValue = $0 })
    }

    /// The same binding. A story shows only the end of each change.
    public func animation(_ animation: @autoclosure () -> Animation? = nil) -> Binding<Value> { self }

    /// A binding to one element. If the collection shrinks, it keeps the element that it first had.
    public subscript(index: Value.Index) -> Binding<Value.Element> where Value: MutableCollection {
        let first = wrappedValue[index]
        return Binding<Value.Element>(
            get: { index < wrappedValue.endIndex ? wrappedValue[index] : first },
            set: { if index < wrappedValue.endIndex { wrappedValue[index] = $0 } })
    }
}

/// One element of a bound collection, with its id.
public struct BoundElement<ID, Element> {
    let id: ID
    let binding: Binding<Element>
}

extension ForEach {
    /// Creates views with a binding to each element, which `id` tells apart.
    public init<Items: MutableCollection>(
        _ items: Binding<Items>, id: KeyPath<Items.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
    ) where Data == [BoundElement<ID, Items.Element>] {
        let all = items.wrappedValue
        let rows = all.indices.map { BoundElement(id: all[$0][keyPath: id], binding: items[$0]) }
        self.init(rows, id: \.id) { content($0.binding) }
    }

    /// Creates views with a binding to each identifiable element.
    public init<Items: MutableCollection>(
        _ items: Binding<Items>, @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
    ) where Items.Element: Identifiable, ID == Items.Element.ID, Data == [BoundElement<ID, Items.Element>] {
        self.init(items, id: \.id, content: content)
    }
}

extension List {
    /// Creates rows with a binding to each element, which `id` tells apart.
    public init<Items: MutableCollection, ID: Hashable, Row: View>(
        _ items: Binding<Items>, id: KeyPath<Items.Element, ID>,
        @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> Row
    ) where Content == AnyView {
        self.init { AnyView(ForEach(items, id: id, content: rowContent)) }
    }

    /// Creates rows with a binding to each identifiable element.
    public init<Items: MutableCollection, Row: View>(
        _ items: Binding<Items>, @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> Row
    ) where Items.Element: Identifiable, Content == AnyView {
        self.init(items, id: \.id, rowContent: rowContent)
    }
}
