import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension ContentUnavailableView {
    private static func useConstants() { _ = Self.search }
    private static func useInit<Description, Actions>(
        label: () -> some View, description: () -> Description, actions: () -> Actions
    ) where Description: View, Actions: View { _ = Self(label: label, description: description, actions: actions) }
    private static func useInit2(title: LocalizedStringKey, systemImage: String, description: Text?) {
        _ = Self(title, systemImage: systemImage, description: description)
    }
    private static func useInit3(title: some StringProtocol, systemImage: String, description: Text?) {
        _ = Self(title, systemImage: systemImage, description: description)
    }
    private static func useSearch(text: String) { _ = Self.search(text: text) }
}

@MainActor extension DisclosureGroup {
    private static func useInit<Content>(
        isExpanded: Binding<Bool>?, content: @escaping () -> Content, label: () -> some View
    ) where Content: View { _ = Self(isExpanded: isExpanded, content: content, label: label) }
    private static func useInit2<Content>(
        title: LocalizedStringKey, isExpanded: Binding<Bool>?, content: @escaping () -> Content
    ) where Content: View { _ = Self(title, isExpanded: isExpanded, content: content) }
    private static func useInit3<Content>(
        title: some StringProtocol, isExpanded: Binding<Bool>?, content: @escaping () -> Content
    ) where Content: View { _ = Self(title, isExpanded: isExpanded, content: content) }
}

@MainActor extension EditMode {
    private func useProperties() { _ = self.isEditing }
    private static func useConstants() { _ = (Self.active, Self.inactive, Self.transient) }
}

@MainActor extension EnvironmentValues {
    private func useProperties() { _ = (self.editMode, self.defaultMinListRowHeight, self.defaultMinListHeaderHeight) }
}

@MainActor extension EditButton {
    private static func useInit() { _ = Self() }
}

@MainActor extension RangeReplaceableCollection {
    private mutating func useRemove(offsets: RowOffsets) { self.remove(atOffsets: offsets) }
    private mutating func useMove(offsets: RowOffsets, destination: Int) {
        self.move(fromOffsets: offsets, toOffset: destination)
    }
}

@MainActor extension Grid {
    private static func useInit(
        alignment: Alignment, horizontalSpacing: Double?, verticalSpacing: Double?, content: () -> Content
    ) {
        _ = Self(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing,
            content: content)
    }
}

@MainActor extension GridRow {
    private static func useInit(alignment: VerticalAlignment?, content: () -> Content) {
        _ = Self(alignment: alignment, content: content)
    }
}

@MainActor extension View {
    private func useGridCellColumns(count: Int) { _ = self.gridCellColumns(count) }
    private func useGridColumnAlignment(alignment: HorizontalAlignment) { _ = self.gridColumnAlignment(alignment) }
    private func useGridCellAnchor(anchor: UnitPoint) { _ = self.gridCellAnchor(anchor) }
    private func useGridCellUnsizedAxes(axes: Axis.Set) { _ = self.gridCellUnsizedAxes(axes) }
    private func useFormStyle(style: FormStyle) { _ = self.formStyle(style) }
    private func useHeaderProminence(prominence: Prominence) { _ = self.headerProminence(prominence) }
    private func useListRowSpacing(spacing: Double?) { _ = self.listRowSpacing(spacing) }
    private func useListSectionSpacing(spacing: ListSectionSpacing) { _ = self.listSectionSpacing(spacing) }
    private func useListSectionSpacing2(spacing: Double) { _ = self.listSectionSpacing(spacing) }
    private func useListItemTint(tint: Color?) { _ = self.listItemTint(tint) }
    private func useListRowInsets(insets: EdgeInsets?) { _ = self.listRowInsets(insets) }
    private func useListRowBackground(background: (some View)?) { _ = self.listRowBackground(background) }
    private func useListRowSeparator(visibility: Visibility, edges: VerticalEdge.Set) {
        _ = self.listRowSeparator(visibility, edges: edges)
    }
    private func useListRowSeparatorTint(color: Color?, edges: VerticalEdge.Set) {
        _ = self.listRowSeparatorTint(color, edges: edges)
    }
    private func useListSectionSeparator(visibility: Visibility, edges: VerticalEdge.Set) {
        _ = self.listSectionSeparator(visibility, edges: edges)
    }
    private func useBadge(count: Int) { _ = self.badge(count) }
    private func useBadge2(label: Text?) { _ = self.badge(label) }
    private func useBadge3(label: LocalizedStringKey) { _ = self.badge(label) }
    private func useBadge4(label: some StringProtocol) { _ = self.badge(label) }
    private func useDeleteDisabled(isDisabled: Bool) { _ = self.deleteDisabled(isDisabled) }
    private func useMoveDisabled(isDisabled: Bool) { _ = self.moveDisabled(isDisabled) }
    private func useContentMargins(edges: Edge.Set, length: Double?, placement: ContentMarginPlacement) {
        _ = self.contentMargins(edges, length, for: placement)
    }
    private func useContentMargins2(length: Double, placement: ContentMarginPlacement) {
        _ = self.contentMargins(length, for: placement)
    }
    private func useScrollContentBackground(visibility: Visibility) { _ = self.scrollContentBackground(visibility) }
    private func useScrollClipDisabled(isDisabled: Bool) { _ = self.scrollClipDisabled(isDisabled) }
    private func useScrollPosition<ID>(id: Binding<ID?>, anchor: UnitPoint?) where ID: Hashable {
        _ = self.scrollPosition(id: id, anchor: anchor)
    }
}

@MainActor extension GroupBox {
    private static func useInit(content: () -> some View, label: () -> some View) {
        _ = Self(content: content, label: label)
    }
    private static func useInit2(content: () -> some View) { _ = Self(content: content) }
    private static func useInit3(title: LocalizedStringKey, content: () -> some View) {
        _ = Self(title, content: content)
    }
    private static func useInit4(title: some StringProtocol, content: () -> some View) {
        _ = Self(title, content: content)
    }
}

@MainActor extension GridItem {
    private func useProperties() { _ = (self.size, self.spacing, self.alignment) }
    private static func useInit(size: GridItem.Size, spacing: Double?, alignment: Alignment?) {
        _ = Self(size, spacing: spacing, alignment: alignment)
    }
}

@MainActor extension GridItem.Size {
    private static func useFixed(length: Double) { _ = Self.fixed(length) }
    private static func useFlexible(minimum: Double, maximum: Double) {
        _ = Self.flexible(minimum: minimum, maximum: maximum)
    }
    private static func useAdaptive(minimum: Double, maximum: Double) {
        _ = Self.adaptive(minimum: minimum, maximum: maximum)
    }
}

@MainActor extension LazyVGrid {
    private static func useInit(
        columns: [GridItem], alignment: HorizontalAlignment, spacing: Double?, pinnedViews: PinnedScrollableViews,
        content: () -> Content
    ) { _ = Self(columns: columns, alignment: alignment, spacing: spacing, pinnedViews: pinnedViews, content: content) }
}

@MainActor extension LazyHGrid {
    private static func useInit(
        rows: [GridItem], alignment: VerticalAlignment, spacing: Double?, pinnedViews: PinnedScrollableViews,
        content: () -> Content
    ) { _ = Self(rows: rows, alignment: alignment, spacing: spacing, pinnedViews: pinnedViews, content: content) }
}

@MainActor extension List {
    private static func useInit<Value>(selection: Binding<Value?>?, content: () -> Content) where Value: Hashable {
        _ = Self(selection: selection, content: content)
    }
    private static func useInit2<Row>(data: Range<Int>, rowContent: @escaping (Int) -> Row)
    where Content == ForEach<Range<Int>, Int, Row>, Row: View { _ = Self(data, rowContent: rowContent) }
    private static func useInit3<Data, Value, Row>(
        data: Data, selection: Binding<Value?>?, rowContent: @escaping (Data.Element) -> Row
    )
    where
        Content == ForEach<Data, Data.Element.ID, Row>, Data: RandomAccessCollection, Value: Hashable, Row: View,
        Data.Element: Identifiable
    { _ = Self(data, selection: selection, rowContent: rowContent) }
    private static func useInit4<Data, ID, Value, Row>(
        data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Value?>?,
        rowContent: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row>, Data: RandomAccessCollection, ID: Hashable, Value: Hashable, Row: View {
        _ = Self(data, id: id, selection: selection, rowContent: rowContent)
    }
}

@MainActor extension Form {
    private static func useInit(content: () -> Content) { _ = Self(content: content) }
}

@MainActor extension ListStyle {
    private static func useConstants() { _ = (Self.inset, Self.sidebar) }
}

@MainActor extension FormStyle {
    private static func useConstants() { _ = (Self.columns, Self.grouped, Self.automatic) }
}

@MainActor extension Prominence {
    private static func useConstants() { _ = (Self.standard, Self.increased) }
}

@MainActor extension ListSectionSpacing {
    private static func useConstants() { _ = (Self.default, Self.compact) }
    private static func useCustom(length: Double) { _ = Self.custom(length) }
}

@MainActor extension ScrollViewReader {
    private static func useInit(content: @escaping (ScrollViewProxy) -> Content) { _ = Self(content: content) }
}

@MainActor extension ScrollViewProxy {
    private func useScrollTo(id: some Hashable, anchor: UnitPoint?) { self.scrollTo(id, anchor: anchor) }
}

@MainActor extension ContentMarginPlacement {
    private static func useConstants() { _ = (Self.scrollContent, Self.scrollIndicators, Self.automatic) }
}

@MainActor extension Section {
    private static func useInit(header: Header, footer: Footer, content: () -> Content) {
        _ = Self(header: header, footer: footer, content: content)
    }
    private static func useInit2(footer: Footer, content: () -> Content) where Header == EmptyView {
        _ = Self(footer: footer, content: content)
    }
    private static func useInit3(title: some StringProtocol, content: () -> Content)
    where Header == Text, Footer == EmptyView { _ = Self(title, content: content) }
    private static func useInit4(isExpanded: Binding<Bool>, content: () -> Content, header: () -> Header)
    where Footer == EmptyView { _ = Self(isExpanded: isExpanded, content: content, header: header) }
}

@MainActor extension LazyVStack {
    private static func useInit(
        alignment: HorizontalAlignment, spacing: Double?, pinnedViews: PinnedScrollableViews, content: () -> Content
    ) { _ = Self(alignment: alignment, spacing: spacing, pinnedViews: pinnedViews, content: content) }
}

@MainActor extension LazyHStack {
    private static func useInit(
        alignment: VerticalAlignment, spacing: Double?, pinnedViews: PinnedScrollableViews, content: () -> Content
    ) { _ = Self(alignment: alignment, spacing: spacing, pinnedViews: pinnedViews, content: content) }
}

@MainActor extension PinnedScrollableViews {
    private static func useConstants() { _ = (Self.sectionHeaders, Self.sectionFooters) }
}

@MainActor extension ViewThatFits {
    private static func useInit(axes: Axis.Set, content: () -> Content) { _ = Self(in: axes, content: content) }
}
