extension View {
    /// Presents a sheet while a value is true.
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (@MainActor () -> Void)? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented.asItem, isFullScreen: false, onDismiss: onDismiss) { _ in content() }
    }

    /// Presents a sheet while there is an item.
    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (@MainActor () -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(item, isFullScreen: false, onDismiss: onDismiss) { content($0).id($0.id) }
    }

    /// Covers the screen while a value is true.
    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (@MainActor () -> Void)? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(isPresented.asItem, isFullScreen: true, onDismiss: onDismiss) { _ in content() }
    }

    /// Covers the screen while there is an item.
    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (@MainActor () -> Void)? = nil,
        @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(item, isFullScreen: true, onDismiss: onDismiss) { content($0).id($0.id) }
    }

    /// Presents a popover while a value is true. As on a phone, it is a sheet.
    public func popover(
        isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View { sheet(isPresented: isPresented, content: content) }

    /// Presents a popover while there is an item. As on a phone, it is a sheet.
    public func popover<Item: Identifiable>(
        item: Binding<Item?>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View { sheet(item: item, content: content) }

    /// Sets the heights that a sheet can have. It opens at the lowest.
    public func presentationDetents(_ detents: [PresentationDetent]) -> some View {
        requesting("sheet") { _ in .sheetOption(.detents(detents)) }
    }

    /// Sets the heights that a sheet can have, and the one that it has.
    public func presentationDetents(_ detents: [PresentationDetent], selection: Binding<PresentationDetent>)
        -> some View
    {
        presentationDetents([selection.wrappedValue]).presentationDragIndicator(
            detents.count > 1 ? .visible : .automatic)
    }

    /// Shows or hides the handle at the top of a sheet.
    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        requesting("sheet") { _ in .sheetOption(.handle(visibility)) }
    }

    /// Sets the background of a sheet.
    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        requesting("sheet") { _ in .sheetOption(.background(style.ink)) }
    }

    /// Sets the radius of a sheet's corners.
    public func presentationCornerRadius(_ radius: Double?) -> some View {
        requesting("sheet") { _ in radius.map { .sheetOption(.cornerRadius($0)) } }
    }

    /// Keeps a tap outside a sheet from closing it.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        requesting("sheet") { _ in isDisabled ? .sheetOption(.staysOpen) : nil }
    }

    private func presenting<Item>(
        _ item: Binding<Item?>, isFullScreen: Bool, onDismiss: (@MainActor () -> Void)?,
        content: @escaping (Item) -> some View
    ) -> Primitive {
        requesting("sheet") { context in
            guard let shown = item.wrappedValue else { return nil }
            let dismiss: @MainActor () -> Void = { item.wrappedValue = .none }
            let layer = ScreenLayer(from: context, dismiss: dismiss) { inner in
                let view = content(shown).onDisappear(perform: onDismiss)
                return inner.sheet(of: view, isFullScreen: isFullScreen, dismiss: dismiss)
            }
            return .presentation(layer)
        }
    }
}

extension Binding<Bool> {
    /// An item that is there while this is true.
    var asItem: Binding<Bool?> { Binding<Bool?>(get: { wrappedValue ? true : nil }, set: { wrappedValue = $0 != nil }) }
}
