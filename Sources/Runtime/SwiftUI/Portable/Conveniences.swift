// Overloads that only rearrange their arguments for another.

extension View {
    /// Turns the view in space. It is drawn without perspective, so what turns away is only narrower.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: Double, y: Double, z: Double), anchor: UnitPoint = .center, anchorZ: Double = 0,
        perspective: Double = 1
    ) -> some View { turned(by: angle, aboutX: axis.x, y: axis.y, z: axis.z, anchor: anchor) }

    /// Gives the screen a title that a device lets the user edit.
    public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

    /// Shows or hides two bars.
    public func toolbar(_ visibility: Visibility, for bar: ToolbarPlacement, _ other: ToolbarPlacement) -> some View {
        toolbar(visibility, for: bar).toolbar(visibility, for: other)
    }

    /// Fills two bars.
    public func toolbarBackground(_ style: some ShapeStyle, for bar: ToolbarPlacement, _ other: ToolbarPlacement)
        -> some View
    {
        toolbarBackground(style, for: bar).toolbarBackground(style, for: other)
    }

    /// Says whether two bars have a background.
    public func toolbarBackground(_ visibility: Visibility, for bar: ToolbarPlacement, _ other: ToolbarPlacement)
        -> some View
    {
        toolbarBackground(visibility, for: bar).toolbarBackground(visibility, for: other)
    }

    /// Says whether a bar has a background.
    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic)
        -> some View
    {
        toolbarBackground(visibility, for: bar)
    }

    /// Gives the screen a search field. It is always shown, and typing sets `isPresented`.
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey = "Search"
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
            .onChange(of: text.wrappedValue) { isPresented.wrappedValue = true }
    }

    /// Shows an alert whose title is an error's description.
    public func alert(
        isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: @escaping () -> some View
    ) -> some View {
        alert(Text(verbatim: error?.errorDescription ?? ""), isPresented: isPresented, actions: actions)
    }

    /// Shows a popover, which on a phone is a sheet.
    public func popover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View { sheet(isPresented: isPresented, content: content) }
}

/// What a popover points at.
public enum PopoverAttachmentAnchor {
    case point(UnitPoint)
    case rect(AnchorSource<Rect2D>)
}

extension Section {
    /// Creates a section whose rows are shown only while it is expanded.
    public init(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
    where Header == Text, Footer == EmptyView {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}
