import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension AlignmentID {
    private static func useDefaultValue(context: ViewDimensions) { _ = Self.defaultValue(in: context) }
}

@MainActor extension HorizontalAlignment {
    private static func useInit(id: any AlignmentID.Type) { _ = Self(id) }
}

@MainActor extension VerticalAlignment {
    private static func useInit(id: any AlignmentID.Type) { _ = Self(id) }
}

@MainActor extension AsyncImagePhase {
    private func useProperties() { _ = (self.image, self.error) }
    private static func useConstants() { _ = (Self.empty, Self.success, Self.failure) }
}

@MainActor extension AsyncImage {
    private static func useInit(url: URL?, scale: Double) { _ = Self(url: url, scale: scale) }
    private static func useInit2(
        url: URL?, scale: Double, content: @escaping (Image) -> some View, placeholder: () -> some View
    ) { _ = Self(url: url, scale: scale, content: content, placeholder: placeholder) }
    private static func useInit3(
        url: URL?, scale: Double, transaction: Transaction, content: (AsyncImagePhase) -> some View
    ) { _ = Self(url: url, scale: scale, transaction: transaction, content: content) }
}

@MainActor extension Binding {
    private static func useInit2(optional: Binding<Value?>) { _ = Self(optional) }
    private func useAnimation(animation: () -> Animation?) { _ = self.animation(animation()) }
    private func useSubscript(index: Value.Index) where Value: MutableCollection { _ = self[index] }
}

extension BoundElement {}

@MainActor extension ForEach where Data: RandomAccessCollection, ID: Hashable, Content: View {
    private static func useInit<Items>(
        items: Binding<Items>, id: KeyPath<Items.Element, ID>, content: @escaping (Binding<Items.Element>) -> Content
    ) where Data == [BoundElement<ID, Items.Element>], Items: MutableCollection {
        _ = Self(items, id: id, content: content)
    }
    private static func useInit2<Items>(items: Binding<Items>, content: @escaping (Binding<Items.Element>) -> Content)
    where
        Data == [BoundElement<ID, Items.Element>], ID == Items.Element.ID, Items: MutableCollection,
        Items.Element: Identifiable
    { _ = Self(items, content: content) }
}

@MainActor extension List where Content: View {
    private static func useInit5<Items, ID, Row>(
        items: Binding<Items>, id: KeyPath<Items.Element, ID>, rowContent: @escaping (Binding<Items.Element>) -> Row
    ) where Content == AnyView, Items: MutableCollection, ID: Hashable, Row: View {
        _ = Self(items, id: id, rowContent: rowContent)
    }
    private static func useInit6<Items, Row>(
        items: Binding<Items>, rowContent: @escaping (Binding<Items.Element>) -> Row
    ) where Content == AnyView, Items: MutableCollection, Row: View, Items.Element: Identifiable {
        _ = Self(items, rowContent: rowContent)
    }
}

@MainActor extension Path {
    private static func useInit5(build: (inout Path) -> Void) { _ = Self(build) }
}

@MainActor extension View {
    private func useNavigationDestination3<Value>(type: Value.Type, destination: @escaping (Value) -> some View)
    where Value: Hashable { _ = self.navigationDestination(for: type, destination: destination) }
    private func useTransformEnvironment<Value>(
        path: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) { _ = self.transformEnvironment(path, transform: transform) }
    private func useRotation3DEffect(
        angle: Angle, axis: (x: Double, y: Double, z: Double), anchor: UnitPoint, anchorZ: Double, perspective: Double
    ) { _ = self.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective) }
    private func useNavigationTitle4(title: Binding<String>) { _ = self.navigationTitle(title) }
    private func useToolbar3(visibility: Visibility, bar: ToolbarPlacement, other: ToolbarPlacement) {
        _ = self.toolbar(visibility, for: bar, other)
    }
    private func useToolbarBackground3(style: some ShapeStyle, bar: ToolbarPlacement, other: ToolbarPlacement) {
        _ = self.toolbarBackground(style, for: bar, other)
    }
    private func useToolbarBackground4(visibility: Visibility, bar: ToolbarPlacement, other: ToolbarPlacement) {
        _ = self.toolbarBackground(visibility, for: bar, other)
    }
    private func useToolbarBackgroundVisibility(visibility: Visibility, bar: ToolbarPlacement) {
        _ = self.toolbarBackgroundVisibility(visibility, for: bar)
    }
    private func useSearchable4(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement, prompt: LocalizedStringKey
    ) { _ = self.searchable(text: text, isPresented: isPresented, placement: placement, prompt: prompt) }
    private func useAlert(isPresented: Binding<Bool>, error: (some LocalizedError)?, actions: @escaping () -> some View)
    { _ = self.alert(isPresented: isPresented, error: error, actions: actions) }
    private func usePopover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge?,
        content: @escaping () -> some View
    ) {
        _ = self.popover(
            isPresented: isPresented, attachmentAnchor: attachmentAnchor, arrowEdge: arrowEdge, content: content)
    }
    private func useFocused(isFocused: Binding<Bool>) { _ = self.focused(isFocused) }
    private func useFocused2<Value>(focus: Binding<Value?>, value: Value) where Value: Hashable {
        _ = self.focused(focus, equals: value)
    }
    private func useGesture<Given>(gesture: Given?, mask: GestureMask) where Given: Gesture {
        _ = self.gesture(gesture, including: mask)
    }
    private func useSimultaneousGesture<Given>(given: Given?, mask: GestureMask) where Given: Gesture {
        _ = self.simultaneousGesture(given, including: mask)
    }
    private func useHighPriorityGesture<Given>(given: Given?, mask: GestureMask) where Given: Gesture {
        _ = self.highPriorityGesture(given, including: mask)
    }
    private func useLayoutValue<Key>(key: Key.Type, value: Key.Value) where Key: LayoutValueKey {
        _ = self.layoutValue(key: key, value: value)
    }
    private func useOnReceive<Source>(publisher: Source, action: @escaping @MainActor @Sendable (Source.Output) -> Void)
    where Source: Publisher, Source.Failure == Never { _ = self.onReceive(publisher, perform: action) }
    private func usePreference<Key>(key: Key.Type, value: Key.Value) where Key: PreferenceKey {
        _ = self.preference(key: key, value: value)
    }
    private func useTransformPreference<Key>(key: Key.Type, change: @escaping (inout Key.Value) -> Void)
    where Key: PreferenceKey { _ = self.transformPreference(key, change) }
    private func useAnchorPreference<Part, Key>(
        key: Key.Type, source: AnchorSource<Part>, transform: @escaping (Anchor<Part>) -> Key.Value
    ) where Key: PreferenceKey { _ = self.anchorPreference(key: key, value: source, transform: transform) }
    private func useOnPreferenceChange<Key>(key: Key.Type, action: @escaping @MainActor @Sendable (Key.Value) -> Void)
    where Key: PreferenceKey, Key.Value: Equatable { _ = self.onPreferenceChange(key, perform: action) }
    private func useOverlayPreferenceValue<Key>(
        key: Key.Type, alignment: Alignment, content: @escaping (Key.Value) -> some View
    ) where Key: PreferenceKey { _ = self.overlayPreferenceValue(key, alignment: alignment, content) }
    private func useBackgroundPreferenceValue<Key>(
        key: Key.Type, alignment: Alignment, content: @escaping (Key.Value) -> some View
    ) where Key: PreferenceKey { _ = self.backgroundPreferenceValue(key, alignment: alignment, content) }
    private func useOnGeometryChange<Value>(
        type: Value.Type, read: @escaping @MainActor @Sendable (GeometryProxy) -> Value,
        action: @escaping @MainActor @Sendable (Value) -> Void
    ) where Value: Equatable { _ = self.onGeometryChange(for: type, of: read, action: action) }
    private func useTransformAnchorPreference<Part, Key>(
        key: Key.Type, source: AnchorSource<Part>, transform: @escaping (inout Key.Value, Anchor<Part>) -> Void
    ) where Key: PreferenceKey { _ = self.transformAnchorPreference(key: key, value: source, transform: transform) }
    private func usePreviewLayout(layout: PreviewLayout) { _ = self.previewLayout(layout) }
    private func usePreviewDevice(device: PreviewDevice?) { _ = self.previewDevice(device) }
    private func usePreviewInterfaceOrientation(orientation: InterfaceOrientation) {
        _ = self.previewInterfaceOrientation(orientation)
    }
    private func useDynamicTypeSize2<Sizes>(sizes: Sizes) where Sizes: RangeExpression, Sizes.Bound == DynamicTypeSize {
        _ = self.dynamicTypeSize(sizes)
    }
    private func useLineLimit(limits: PartialRangeFrom<Int>) { _ = self.lineLimit(limits) }
    private func useLineLimit2(limits: PartialRangeThrough<Int>) { _ = self.lineLimit(limits) }
    private func useFileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) {
        _ = self.fileImporter(
            isPresented: isPresented, allowedContentTypes: allowedContentTypes, onCompletion: onCompletion)
    }
    private func useFileImporter2(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void
    ) {
        _ = self.fileImporter(
            isPresented: isPresented, allowedContentTypes: allowedContentTypes,
            allowsMultipleSelection: allowsMultipleSelection, onCompletion: onCompletion)
    }
    private func useManageSubscriptionsSheet(isPresented: Binding<Bool>) {
        _ = self.manageSubscriptionsSheet(isPresented: isPresented)
    }
    private func useMatchedGeometryEffect(
        id: () -> Any, namespace: () -> Namespace.ID, properties: MatchedGeometryProperties, anchor: UnitPoint,
        isSource: Bool
    ) {
        _ = self.matchedGeometryEffect(
            id: id(), in: namespace(), properties: properties, anchor: anchor, isSource: isSource)
    }
    private func useContainerBackground(
        container: ContainerBackgroundPlacement, alignment: Alignment, content: () -> some View
    ) { _ = self.containerBackground(for: container, alignment: alignment, content: content) }
    private func useContainerBackground2(style: some ShapeStyle, container: ContainerBackgroundPlacement) {
        _ = self.containerBackground(style, for: container)
    }
}

@MainActor extension PopoverAttachmentAnchor {
    private static func useConstants() { _ = (Self.point, Self.rect) }
}

@MainActor extension Section where Header: View, Content: View, Footer: View {
    private static func useInit5(title: LocalizedStringKey, isExpanded: Binding<Bool>, content: () -> Content)
    where Header == Text, Footer == EmptyView { _ = Self(title, isExpanded: isExpanded, content: content) }
}

@MainActor extension FocusState {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private typealias UsedBinding = Self.Binding
    private static func useInit() where Value == Bool { _ = Self() }
    private static func useInit2() where Value: ExpressibleByNilLiteral { _ = Self() }
}

private typealias UsedAccessibilityFocusState = AccessibilityFocusState
private typealias UsedLayoutSubviews = LayoutSubviews
@MainActor private func useWithAnimation<Result>(animation: () -> Animation?, body: () throws -> Result) throws {
    _ = try withAnimation(animation(), body)
}
@MainActor private func useWithAnimation2<Result>(
    animation: () -> Animation?, body: () throws -> Result, completion: () -> Void
) throws { _ = try withAnimation(animation(), body, completion: completion) }
@MainActor private func useWithTransaction<Result>(transaction: () -> Transaction, body: () throws -> Result) throws {
    _ = try withTransaction(transaction(), body)
}

@MainActor extension Text {
    private static func useInit<Style>(value: Style.FormatInput, format: Style)
    where Style: FormatStyle, Style.FormatOutput == String { _ = Self(value, format: format) }
}

@MainActor extension LocalizedStringKey.StringInterpolation {
    private mutating func useAppendInterpolation<Style>(value: Style.FormatInput, format: Style)
    where Style: FormatStyle, Style.FormatOutput == String { self.appendInterpolation(value, format: format) }
}

@MainActor extension LabeledContent {
    private static func useInit6<Style>(title: LocalizedStringKey, value: Style.FormatInput, format: Style)
    where Style: FormatStyle, Style.FormatOutput == String { _ = Self(title, value: value, format: format) }
    private static func useInit7<Style>(title: some StringProtocol, value: Style.FormatInput, format: Style)
    where Style: FormatStyle, Style.FormatOutput == String { _ = Self(title, value: value, format: format) }
}

@MainActor extension Gesture {
    private func useProperties() { _ = self.body }
    private typealias UsedValue = Self.Value
    private func useOnEnded(action: @escaping @MainActor @Sendable (Self.Value) -> Void) { _ = self.onEnded(action) }
    private func useOnChanged(action: @escaping @MainActor @Sendable (Self.Value) -> Void) {
        _ = self.onChanged(action)
    }
    private func useUpdating<Held>(
        state: GestureState<Held>, update: @escaping (Self.Value, inout Held, inout Transaction) -> Void
    ) { _ = self.updating(state, body: update) }
    private func useSimultaneously(other: some Gesture) { _ = self.simultaneously(with: other) }
    private func useExclusively(other: some Gesture) { _ = self.exclusively(before: other) }
    private func useSequenced(other: some Gesture) { _ = self.sequenced(before: other) }
}

extension AnyGesture {}

@MainActor extension TapGesture {
    private static func useInit(count: Int) { _ = Self(count: count) }
}

@MainActor extension LongPressGesture {
    private static func useInit(minimumDuration: Double, maximumDistance: Double) {
        _ = Self(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
    }
}

@MainActor extension DragGesture {
    private static func useInit(minimumDistance: Double, coordinateSpace: CoordinateSpace) {
        _ = Self(minimumDistance: minimumDistance, coordinateSpace: coordinateSpace)
    }
}

@MainActor extension DragGesture.Value {
    private func useProperties() {
        _ = (self.location, self.startLocation, self.translation, self.predictedEndTranslation, self.velocity)
    }
}

@MainActor extension MagnifyGesture {
    private static func useInit(minimumScaleDelta: Double) { _ = Self(minimumScaleDelta: minimumScaleDelta) }
}

@MainActor extension MagnifyGesture.Value {
    private func useProperties() { _ = self.magnification }
}

@MainActor extension MagnificationGesture {
    private static func useInit(minimumScaleDelta: Double) { _ = Self(minimumScaleDelta: minimumScaleDelta) }
}

@MainActor extension GestureState {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit(wrappedValue: Value) { _ = Self(wrappedValue: wrappedValue) }
    private static func useInit2(initialValue: Value) { _ = Self(initialValue: initialValue) }
    private static func useInit3() where Value: ExpressibleByNilLiteral { _ = Self() }
}

@MainActor extension GestureMask {
    private static func useConstants() { _ = (Self.all, Self.none, Self.gesture, Self.subviews) }
}

@MainActor extension SimultaneousGesture {
    private static func useInit(first: First, second: Second) { _ = Self(first, second) }
}

@MainActor extension Arrangement {
    private func useCallAsFunction(content: () -> some View) { _ = self.callAsFunction(content) }
}

@MainActor extension Layout {
    private typealias UsedCache = Self.Cache
}

@MainActor extension AnyLayout {
    private static func useInit(layout: some Arrangement) { _ = Self(layout) }
}

@MainActor extension HStackLayout {
    private static func useInit(alignment: VerticalAlignment, spacing: Double?) {
        _ = Self(alignment: alignment, spacing: spacing)
    }
}

@MainActor extension VStackLayout {
    private static func useInit(alignment: HorizontalAlignment, spacing: Double?) {
        _ = Self(alignment: alignment, spacing: spacing)
    }
}

@MainActor extension ZStackLayout {
    private static func useInit(alignment: Alignment) { _ = Self(alignment: alignment) }
}

@MainActor extension LayoutValueKey {
    private static func useConstants() { _ = Self.defaultValue }
    private typealias UsedValue = Self.Value
}

@MainActor extension LayoutSubview {
    private func useSubscript<Key>(key: Key.Type) where Key: LayoutValueKey { _ = self[key] }
}

@MainActor extension ObservedObject {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private typealias UsedWrapper = Self.Wrapper
    private static func useInit(wrappedValue: ObjectType) { _ = Self(wrappedValue: wrappedValue) }
    private static func useInit2(initialValue: ObjectType) { _ = Self(initialValue: initialValue) }
}

@MainActor extension StateObject {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit(make: @escaping () -> ObjectType) { _ = Self(wrappedValue: make()) }
}

@MainActor extension EnvironmentObject {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit() { _ = Self() }
}

@MainActor extension Bindable {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit(wrappedValue: Value) { _ = Self(wrappedValue: wrappedValue) }
    private static func useInit2(wrappedValue: Value) { _ = Self(wrappedValue) }
    private func useSubscript<Member>(path: ReferenceWritableKeyPath<Value, Member>) { _ = self[dynamicMember: path] }
}

@MainActor extension PreferenceKey {
    private typealias UsedValue = Self.Value
}

@MainActor extension Anchor {
    private typealias UsedSource = Self.Source
}

@MainActor extension AnchorSource where Value == Rect2D {
    private static func useConstants() { _ = Self.bounds }
}

@MainActor extension AnchorSource where Value == Point2D {
    private static func useConstants2() {
        _ = (Self.center, Self.top, Self.bottom, Self.leading, Self.trailing, Self.topLeading)
    }
    private static func useUnitPoint(point: UnitPoint) { _ = Self.unitPoint(point) }
}

@MainActor extension GeometryProxy {
    private func useSubscript<Value>(anchor: Anchor<Value>) { _ = self[anchor] }
}

@MainActor extension PreviewProvider {
    private static func useConstants() { _ = Self.previews }
    private typealias UsedPreviews = Self.Previews
}

@MainActor extension PreviewLayout {
    private static func useConstants() {
        _ = (Self.sizeThatFits, Self.device, Self.fixed, Self.defaultLayout, Self.sizeThatFitsLayout)
    }
    private static func useFixedLayout(width: Double, height: Double) {
        _ = Self.fixedLayout(width: width, height: height)
    }
}

@MainActor extension DatePicker {
    private static func useInit4(
        selection: Binding<Date>, bounds: PartialRangeFrom<Date>, displayedComponents: DatePickerComponents,
        label: () -> some View
    ) { _ = Self(selection: selection, in: bounds, displayedComponents: displayedComponents, label: label) }
    private static func useInit5(
        title: LocalizedStringKey, selection: Binding<Date>, bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
    private static func useInit6(
        title: some StringProtocol, selection: Binding<Date>, bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
    private static func useInit7(
        selection: Binding<Date>, bounds: PartialRangeThrough<Date>, displayedComponents: DatePickerComponents,
        label: () -> some View
    ) { _ = Self(selection: selection, in: bounds, displayedComponents: displayedComponents, label: label) }
    private static func useInit8(
        title: LocalizedStringKey, selection: Binding<Date>, bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
    private static func useInit9(
        title: some StringProtocol, selection: Binding<Date>, bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
}

@MainActor extension ScaledMetric {
    private func useProperties() { _ = self.wrappedValue }
    private static func useInit(wrappedValue: Value, style: Font.TextStyle) {
        _ = Self(wrappedValue: wrappedValue, relativeTo: style)
    }
}

@MainActor extension Stepper {
    private static func useInit4<Value>(
        value: Binding<Value>, bounds: ClosedRange<Value>?, step: Value.Stride, label: () -> some View,
        onEditingChanged: @escaping @MainActor @Sendable (Bool) -> Void
    ) where Value: Strideable {
        _ = Self(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
    private static func useInit5<Value>(
        title: LocalizedStringKey, value: Binding<Value>, bounds: ClosedRange<Value>?, step: Value.Stride,
        onEditingChanged: @escaping @MainActor @Sendable (Bool) -> Void
    ) where Value: Strideable {
        _ = Self(title, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
    }
    private static func useInit6<Value>(
        title: some StringProtocol, value: Binding<Value>, bounds: ClosedRange<Value>?, step: Value.Stride,
        onEditingChanged: @escaping @MainActor @Sendable (Bool) -> Void
    ) where Value: Strideable {
        _ = Self(title, value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
    }
}

@MainActor extension TimelineSchedule {
    private static func useConstants() { _ = (Self.animation, Self.everyMinute) }
    private static func useAnimation(minimumInterval: Double?, paused: Bool) {
        _ = Self.animation(minimumInterval: minimumInterval, paused: paused)
    }
    private static func usePeriodic(start: Date, interval: Double) { _ = Self.periodic(from: start, by: interval) }
}

@MainActor extension TimelineView {
    private static func useInit(schedule: TimelineSchedule, content: (TimelineView.Context) -> some View) {
        _ = Self(schedule, content: content)
    }
}

@MainActor extension TimelineView.Context {
    private func useProperties() { _ = self.date }
}

@MainActor extension Namespace {
    private func useProperties() { _ = self.wrappedValue }
    private static func useInit() { _ = Self() }
}

extension Namespace.ID {}

@MainActor extension MatchedGeometryProperties {
    private static func useConstants() { _ = (Self.size, Self.frame, Self.position) }
}

@MainActor extension Transaction {
    private func useProperties() { _ = (self.animation, self.disablesAnimations) }
    private static func useInit(animation: Animation?) { _ = Self(animation: animation) }
}

@MainActor extension ContainerBackgroundPlacement {
    private static func useConstants() { _ = (Self.navigation, Self.widget, Self.tabView) }
}

@MainActor extension AccessoryWidgetBackground {
    private static func useInit() { _ = Self() }
}
