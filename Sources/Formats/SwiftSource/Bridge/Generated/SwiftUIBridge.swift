// Written by 'make generate' from the public declarations in Sources/Runtime.
import StoryboxEvaluator

enum SwiftUIBridge: BridgePart {
    nonisolated static var parts: [any GeneratedPart.Type] {
        [
            AccessibilityBridge.self, ContainersBridge.self, ControlsBridge.self, CoreBridge.self,
            EnvironmentBridge.self, LayoutBridge.self, LiveBridge.self, NavigationBridge.self, PaintBridge.self,
            PresentationBridge.self, TextBridge.self,
        ]
    }

    /// The modifiers that change nothing in a still picture. Their arguments are not evaluated.
    nonisolated static let inertModifiers: Set<String> = [
        "accessibilityAction", "accessibilityActions", "accessibilityAdjustableAction", "accessibilityCustomContent",
        "accessibilityFocused", "accessibilityHeading", "accessibilityIgnoresInvertColors", "accessibilityInputLabels",
        "accessibilityRespondsToUserInteraction", "accessibilityShowsLargeContentViewer", "animation", "antialiased",
        "autocapitalization", "autocorrectionDisabled", "chartLegend", "chartOverlay", "chartXAxis", "chartYAxis",
        "compositingGroup", "contentShape", "contentTransition", "disableAutocorrection", "draggable", "drawingGroup",
        "dropDestination", "equatable", "focusable", "geometryGroup", "help", "hoverEffect", "interpolation",
        "keyboardShortcut", "keyboardType", "matchedTransitionSource", "menuIndicator", "menuOrder", "modelContainer",
        "navigationTransition", "onContinueUserActivity", "onDrag", "onDrop", "onHover", "onOpenURL",
        "persistentSystemOverlays", "presentationBackgroundInteraction", "presentationContentInteraction",
        "previewContext", "previewDisplayName", "refreshable", "scrollBounceBehavior", "scrollDisabled",
        "scrollDismissesKeyboard", "scrollIndicators", "scrollTargetBehavior", "scrollTargetLayout", "sensoryFeedback",
        "statusBar", "statusBarHidden", "submitLabel", "swipeActions", "symbolEffect", "textContentType",
        "textInputAutocapitalization", "textSelection", "transaction", "transition", "userActivity", "widgetAccentable",
        "widgetURL",
    ]

    static var declarations: [NativeDeclaration] { parts.flatMap { $0.declarations } }
    static var globals: [NativeMember] { parts.flatMap { $0.globals } + portable.map { NativeMember($0) } }

    private static let portable: [String] = [
        #"""
        public protocol AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> Double
        }
        extension HorizontalAlignment {
        public init(_ id: any AlignmentID.Type) {
        self.init(named: String(reflecting: id)) { id.defaultValue(in: $0) }
        }
        }
        extension VerticalAlignment {
        public init(_ id: any AlignmentID.Type) {
        self.init(named: String(reflecting: id)) { id.defaultValue(in: $0) }
        }
        }
        """#,

        #"""
        public enum AsyncImagePhase {
        case empty
        case success(Image)
        case failure(any Error)
        public var image: Image? { if case .success(let image) = self { image } else { nil } }
        public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
        }
        public struct AsyncImage: View {
        private let placeholder: AnyView
        public init(url: URL?, scale: Double = 1) {
        placeholder = AnyView(Color.gray.opacity(0.16))
        }
        public init(
        url: URL?, scale: Double = 1, @ViewBuilder content: @escaping (Image) -> some View,
        @ViewBuilder placeholder: () -> some View
        ) {
        self.placeholder = AnyView(placeholder())
        }
        public init(
        url: URL?, scale: Double = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: (AsyncImagePhase) -> some View
        ) {
        placeholder = AnyView(content(.empty))
        }
        public var body: some View { placeholder }
        }
        """#,

        #"""
        extension Binding {
        public init?(_ optional: Binding<Value?>) {
        guard let first = optional.wrappedValue else { return nil }
        self.init(get: { optional.wrappedValue ?? first }, set: { optional.wrappedValue = $0 })
        }
        public func animation(_ animation: @autoclosure () -> Any? = nil) -> Binding<Value> { self }
        public subscript(index: Value.Index) -> Binding<Value.Element> where Value: MutableCollection {
        let first = wrappedValue[index]
        return Binding<Value.Element>(
        get: { index < wrappedValue.endIndex ? wrappedValue[index] : first },
        set: { if index < wrappedValue.endIndex { wrappedValue[index] = $0 } })
        }
        }
        public struct BoundElement<ID, Element> {
        let id: ID
        let binding: Binding<Element>
        }
        extension ForEach {
        public init<Items: MutableCollection>(
        _ items: Binding<Items>, id: KeyPath<Items.Element, ID>,
        @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
        ) where Data == [BoundElement<ID, Items.Element>] {
        let all = items.wrappedValue
        let rows = all.indices.map { BoundElement(id: all[$0][keyPath: id], binding: items[$0]) }
        self.init(rows, id: \.id) { content($0.binding) }
        }
        public init<Items: MutableCollection>(
        _ items: Binding<Items>, @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
        ) where Items.Element: Identifiable, ID == Items.Element.ID, Data == [BoundElement<ID, Items.Element>] {
        self.init(items, id: \.id, content: content)
        }
        }
        extension List {
        public init<Items: MutableCollection, ID: Hashable, Row: View>(
        _ items: Binding<Items>, id: KeyPath<Items.Element, ID>,
        @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> Row
        ) where Content == AnyView {
        self.init { AnyView(ForEach(items, id: id, content: rowContent)) }
        }
        public init<Items: MutableCollection, Row: View>(
        _ items: Binding<Items>, @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> Row
        ) where Items.Element: Identifiable, Content == AnyView {
        self.init(items, id: \.id, rowContent: rowContent)
        }
        }
        """#,

        #"""
        extension Path {
        public init(_ build: (inout Path) -> Void) {
        var path = Path()
        build(&path)
        self = path
        }
        }
        extension View {
        public func navigationDestination<Value: Hashable>(
        for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
        ) -> some View {
        navigationDestination(
        accepting: { (value: Any) in value is Value },
        destination: { (value: Any) in if let value = value as? Value { destination(value) } })
        }
        public func transformEnvironment<Value>(
        _ path: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
        ) -> some View {
        TransformedEnvironment(content: AnyView(self), path: path, transform: transform)
        }
        }
        struct TransformedEnvironment<Value>: View {
        let content: AnyView
        let path: WritableKeyPath<EnvironmentValues, Value>
        let transform: (inout Value) -> Void
        @Environment(\.self) var values
        var body: some View {
        var value = values[keyPath: path]
        transform(&value)
        return content.environment(path, value)
        }
        }
        """#,

        #"""
        extension View {
        public func rotation3DEffect(
        _ angle: Angle, axis: (x: Double, y: Double, z: Double), anchor: UnitPoint = .center, anchorZ: Double = 0,
        perspective: Double = 1
        ) -> some View { turned(by: angle, aboutX: axis.x, y: axis.y, z: axis.z, anchor: anchor) }
        public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }
        public func toolbar(_ visibility: Visibility, for bar: ToolbarPlacement, _ other: ToolbarPlacement) -> some View {
        toolbar(visibility, for: bar).toolbar(visibility, for: other)
        }
        public func toolbarBackground(_ style: some ShapeStyle, for bar: ToolbarPlacement, _ other: ToolbarPlacement)
        -> some View
        {
        toolbarBackground(style, for: bar).toolbarBackground(style, for: other)
        }
        public func toolbarBackground(_ visibility: Visibility, for bar: ToolbarPlacement, _ other: ToolbarPlacement)
        -> some View
        {
        toolbarBackground(visibility, for: bar).toolbarBackground(visibility, for: other)
        }
        public func toolbarBackgroundVisibility(_ visibility: Visibility, for bar: ToolbarPlacement = .automatic)
        -> some View
        {
        toolbarBackground(visibility, for: bar)
        }
        public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey = "Search"
        ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
        .onChange(of: text.wrappedValue) { isPresented.wrappedValue = true }
        }
        public func alert(
        isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: @escaping () -> some View
        ) -> some View {
        alert(Text(verbatim: error?.errorDescription ?? ""), isPresented: isPresented, actions: actions)
        }
        public func popover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
        ) -> some View { sheet(isPresented: isPresented, content: content) }
        }
        public enum PopoverAttachmentAnchor {
        case point(UnitPoint)
        case rect(AnchorSource<CGRect>)
        }
        extension Section {
        public init(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content)
        where Header == Text, Footer == EmptyView {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
        }
        }
        """#,

        #"""
        @MainActor
        @propertyWrapper
        public struct FocusState<Value>: DynamicProperty {
        public typealias Binding = SwiftUI.Binding<Value>
        @State public var wrappedValue: Value
        public init() where Value == Bool {
        _wrappedValue = State(wrappedValue: false)
        }
        public init() where Value: ExpressibleByNilLiteral {
        _wrappedValue = State(wrappedValue: nil)
        }
        public var projectedValue: SwiftUI.Binding<Value> { $wrappedValue }
        }
        public typealias AccessibilityFocusState = FocusState
        extension View {
        public func focused(_ isFocused: Binding<Bool>) -> some View { onTyping { isFocused.wrappedValue = true } }
        public func focused<Value: Hashable>(_ focus: Binding<Value?>, equals value: Value) -> some View {
        onTyping { focus.wrappedValue = value }
        }
        }
        """#,

        #"""
        extension Text {
        public init<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) where Style.FormatOutput == String {
        self.init(inLocale: { format.locale(Locale(identifier: $0)).format(value) })
        }
        }
        extension LocalizedStringKey.StringInterpolation {
        @MainActor
        public mutating func appendInterpolation<Style: FormatStyle>(_ value: Style.FormatInput, format: Style)
        where Style.FormatOutput == String {
        appendInterpolation(Text(value, format: format))
        }
        }
        extension LabeledContent {
        public init<Style: FormatStyle>(_ title: LocalizedStringKey, value: Style.FormatInput, format: Style)
        where Style.FormatOutput == String {
        self.init(title) { Text(value, format: format) }
        }
        @_disfavoredOverload
        public init<Style: FormatStyle>(_ title: some StringProtocol, value: Style.FormatInput, format: Style)
        where Style.FormatOutput == String {
        self.init(title) { Text(value, format: format) }
        }
        }
        """#,

        #"""
        @preconcurrency @MainActor
        public protocol Gesture {
        associatedtype Value
        var body: AnyGesture<Value> { get }
        }
        public struct AnyGesture<Value>: Gesture {
        var valuesOfTap: [Value] = []
        var actionsOfTap: [@MainActor () -> Void] = []
        public var body: AnyGesture<Value> { self }
        }
        extension Gesture {
        public func onEnded(_ action: @escaping @MainActor (Value) -> Void) -> AnyGesture<Value> {
        var gesture = body
        for value in gesture.valuesOfTap { gesture.actionsOfTap.append { action(value) } }
        return gesture
        }
        public func onChanged(_ action: @escaping @MainActor (Value) -> Void) -> AnyGesture<Value> { body }
        public func updating<Held>(
        _ state: GestureState<Held>, body update: @escaping (Value, inout Held, inout Transaction) -> Void
        ) -> AnyGesture<Value> { body }
        public func simultaneously(with other: some Gesture) -> AnyGesture<Value> {
        var gesture = body
        gesture.actionsOfTap += other.body.actionsOfTap
        return gesture
        }
        public func exclusively(before other: some Gesture) -> AnyGesture<Value> {
        body.valuesOfTap.isEmpty ? simultaneously(with: other) : body
        }
        public func sequenced(before other: some Gesture) -> AnyGesture<Value> { AnyGesture<Value>() }
        }
        public struct TapGesture: Gesture {
        public init(count: Int = 1) {}
        public var body: AnyGesture<Void> { AnyGesture<Void>(valuesOfTap: [()]) }
        }
        public struct LongPressGesture: Gesture {
        public init(minimumDuration: Double = 0.5, maximumDistance: Double = 10) {}
        public var body: AnyGesture<Bool> { AnyGesture<Bool>(valuesOfTap: [true]) }
        }
        public struct DragGesture: Gesture {
        public struct Value {
        public var location: CGPoint
        public var startLocation: CGPoint
        public var translation: CGSize
        public var predictedEndTranslation: CGSize
        public var velocity: CGSize
        }
        public init(minimumDistance: Double = 10, coordinateSpace: CoordinateSpace = .local) {}
        public var body: AnyGesture<Value> { AnyGesture<Value>() }
        }
        public struct MagnifyGesture: Gesture {
        public struct Value {
        public var magnification: Double
        }
        public init(minimumScaleDelta: Double = 0.01) {}
        public var body: AnyGesture<Value> { AnyGesture<Value>() }
        }
        public struct MagnificationGesture: Gesture {
        public init(minimumScaleDelta: Double = 0.01) {}
        public var body: AnyGesture<Double> { AnyGesture<Double>() }
        }
        @propertyWrapper
        public struct GestureState<Value> {
        public let wrappedValue: Value
        public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
        }
        public init(initialValue: Value) {
        wrappedValue = initialValue
        }
        public init() where Value: ExpressibleByNilLiteral {
        wrappedValue = nil
        }
        public var projectedValue: GestureState<Value> { self }
        }
        public enum GestureMask: Sendable {
        case none, gesture, subviews, all
        }
        extension View {
        @ViewBuilder
        public func gesture<Given: Gesture>(_ gesture: Given?, including mask: GestureMask = .all) -> some View {
        let actions = gesture?.body.actionsOfTap ?? []
        if actions.isEmpty || mask == .none || mask == .subviews {
        self
        } else {
        onTapGesture { for action in actions { action() } }
        }
        }
        @ViewBuilder
        public func simultaneousGesture<Given: Gesture>(_ given: Given?, including mask: GestureMask = .all) -> some View {
        let actions = given?.body.actionsOfTap ?? []
        if actions.isEmpty || mask == .none || mask == .subviews {
        self
        } else {
        onEveryTap { for action in actions { action() } }
        }
        }
        public func highPriorityGesture<Given: Gesture>(_ given: Given?, including mask: GestureMask = .all) -> some View {
        gesture(given, including: mask)
        }
        }
        public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
        public let body: AnyGesture<First.Value>
        public init(_ first: First, _ second: Second) {
        body = first.simultaneously(with: second)
        }
        }
        """#,

        #"""
        @preconcurrency @MainActor
        public protocol Arrangement {
        func arranging(_ content: AnyView) -> AnyView
        }
        extension Arrangement {
        public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View { arranging(AnyView(content())) }
        }
        public typealias LayoutSubviews = [LayoutSubview]
        @preconcurrency @MainActor
        public protocol Layout: Arrangement, Animatable {
        associatedtype Cache = Void
        typealias Subviews = LayoutSubviews
        func makeCache(subviews: Subviews) -> Cache
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
        }
        extension Layout where Cache == Void {
        public func makeCache(subviews: Subviews) {}
        }
        extension Layout {
        public func arranging(_ content: AnyView) -> AnyView {
        let container = content.arranged { proposal, subviews in
        var cache = makeCache(subviews: subviews)
        return sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        } place: { bounds, proposal, subviews in
        var cache = makeCache(subviews: subviews)
        _ = sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        }
        return AnyView(container)
        }
        }
        public struct AnyLayout: Arrangement {
        private let layout: any Arrangement
        public init(_ layout: some Arrangement) {
        self.layout = layout
        }
        public func arranging(_ content: AnyView) -> AnyView { layout.arranging(content) }
        }
        public struct HStackLayout: Arrangement {
        private let alignment: VerticalAlignment
        private let spacing: Double?
        public init(alignment: VerticalAlignment = .center, spacing: Double? = nil) {
        self.alignment = alignment
        self.spacing = spacing
        }
        public func arranging(_ content: AnyView) -> AnyView {
        AnyView(HStack(alignment: alignment, spacing: spacing) { content })
        }
        }
        public struct VStackLayout: Arrangement {
        private let alignment: HorizontalAlignment
        private let spacing: Double?
        public init(alignment: HorizontalAlignment = .center, spacing: Double? = nil) {
        self.alignment = alignment
        self.spacing = spacing
        }
        public func arranging(_ content: AnyView) -> AnyView {
        AnyView(VStack(alignment: alignment, spacing: spacing) { content })
        }
        }
        public struct ZStackLayout: Arrangement {
        private let alignment: Alignment
        public init(alignment: Alignment = .center) {
        self.alignment = alignment
        }
        public func arranging(_ content: AnyView) -> AnyView { AnyView(ZStack(alignment: alignment) { content }) }
        }
        public protocol LayoutValueKey {
        associatedtype Value
        static var defaultValue: Value { get }
        }
        extension LayoutSubview {
        public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        value(for: ObjectIdentifier(key), orElse: key.defaultValue)
        }
        }
        extension View {
        public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        layoutValue(value, for: ObjectIdentifier(key))
        }
        }
        """#,

        #"""
        @propertyWrapper
        public struct ObservedObject<ObjectType> {
        public typealias Wrapper = Bindable<ObjectType>
        public var wrappedValue: ObjectType
        public init(wrappedValue: ObjectType) {
        self.wrappedValue = wrappedValue
        }
        public init(initialValue: ObjectType) {
        wrappedValue = initialValue
        }
        public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
        }
        @MainActor
        @propertyWrapper
        public struct StateObject<ObjectType>: DynamicProperty {
        private final class Made {
        var objects: [ObjectType] = []
        }
        @State private var made = Made()
        private let make: () -> ObjectType
        public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) {
        self.make = make
        }
        public var wrappedValue: ObjectType {
        let made = self.made
        if made.objects.isEmpty { made.objects.append(make()) }
        return made.objects[0]
        }
        public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
        }
        @MainActor
        @propertyWrapper
        public struct EnvironmentObject<ObjectType: AnyObject>: DynamicProperty {
        @Environment(ObjectType.self) public var wrappedValue: ObjectType
        public init() {}
        public var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
        }
        @propertyWrapper
        @dynamicMemberLookup
        public struct Bindable<Value> {
        public var wrappedValue: Value
        public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
        }
        public init(_ wrappedValue: Value) {
        self.wrappedValue = wrappedValue
        }
        public var projectedValue: Bindable<Value> { self }
        public subscript<Member>(dynamicMember path: ReferenceWritableKeyPath<Value, Member>) -> Binding<Member> {
        let object = wrappedValue
        return Binding(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
        }
        }
        extension View {
        public func onReceive<Source: Publisher>(
        _ publisher: Source, perform action: @escaping @MainActor (Source.Output) -> Void
        ) -> some View where Source.Failure == Never {
        ReceivingView(content: AnyView(self), publisher: publisher, action: action)
        }
        }
        struct ReceivingView<Source: Publisher>: View where Source.Failure == Never {
        final class Link {
        var subscription: AnyCancellable?
        var action: (@MainActor (Source.Output) -> Void)?
        }
        let content: AnyView
        let publisher: Source
        let action: @MainActor (Source.Output) -> Void
        @State var link = Link()
        var body: some View {
        let link = self.link
        link.action = action
        let id = (publisher as? Just<Source.Output>).map { String(describing: $0.output) } ?? ""
        return content.lasting(
        id: id, needsSight: false, start: { link.subscription = publisher.sink { link.action?($0) } },
        end: { link.subscription = nil })
        }
        }
        """#,

        #"""
        public protocol PreferenceKey {
        associatedtype Value
        static var defaultValue: Value { get }
        static func reduce(value: inout Value, nextValue: () -> Value)
        }
        extension PreferenceKey where Value: ExpressibleByNilLiteral {
        public static var defaultValue: Value { nil }
        }
        extension PreferenceKey {
        static func joining(_ values: [Value]) -> Value {
        guard !values.isEmpty else { return defaultValue }
        var joined = values[0]
        for next in values.dropFirst() { reduce(value: &joined, nextValue: { next }) }
        return joined
        }
        }
        public struct Anchor<Value> {
        public typealias Source = AnchorSource<Value>
        let source: AnchorSource<Value>
        let frame: CGRect
        }
        extension Anchor: Equatable {
        public static func == (first: Anchor, second: Anchor) -> Bool { first.frame == second.frame }
        }
        public struct AnchorSource<Value> {
        let part: (CGRect) -> Value
        }
        extension AnchorSource where Value == CGRect {
        public static var bounds: AnchorSource<CGRect> { AnchorSource<CGRect> { $0 } }
        }
        extension AnchorSource where Value == CGPoint {
        public static var center: AnchorSource<CGPoint> { unitPoint(.center) }
        public static var top: AnchorSource<CGPoint> { unitPoint(.top) }
        public static var bottom: AnchorSource<CGPoint> { unitPoint(.bottom) }
        public static var leading: AnchorSource<CGPoint> { unitPoint(.leading) }
        public static var trailing: AnchorSource<CGPoint> { unitPoint(.trailing) }
        public static var topLeading: AnchorSource<CGPoint> { unitPoint(.topLeading) }
        public static func unitPoint(_ point: UnitPoint) -> AnchorSource<CGPoint> {
        AnchorSource<CGPoint> { CGPoint(x: $0.minX + point.x * $0.width, y: $0.minY + point.y * $0.height) }
        }
        }
        extension GeometryProxy {
        public subscript<Value>(anchor: Anchor<Value>) -> Value {
        let own = frame(in: .global)
        return anchor.source.part(anchor.frame.offsetBy(dx: -own.minX, dy: -own.minY))
        }
        }
        extension View {
        public func preference<Key: PreferenceKey>(key: Key.Type, value: Key.Value) -> some View {
        writingPreference(ObjectIdentifier(key)) { _ in value }
        }
        public func transformPreference<Key: PreferenceKey>(_ key: Key.Type, _ change: @escaping (inout Key.Value) -> Void)
        -> some View
        {
        writingPreference(ObjectIdentifier(key)) { (values: [Key.Value]) in
        var value = key.joining(values)
        change(&value)
        return value
        }
        }
        public func anchorPreference<Part, Key: PreferenceKey>(
        key: Key.Type, value source: AnchorSource<Part>, transform: @escaping (Anchor<Part>) -> Key.Value
        ) -> some View {
        measuring { view, proxy in
        view.preference(key: key, value: transform(Anchor(source: source, frame: proxy.frame(in: .global))))
        }
        }
        public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type, perform action: @escaping @MainActor (Key.Value) -> Void
        ) -> some View where Key.Value: Equatable {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
        view.onSettledChange(of: key.joining(values), perform: action)
        }
        }
        public func overlayPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
        ) -> some View {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
        view.overlay(alignment: alignment) { content(key.joining(values)) }
        }
        }
        public func backgroundPreferenceValue<Key: PreferenceKey>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ content: @escaping (Key.Value) -> some View
        ) -> some View {
        readingPreference(ObjectIdentifier(key)) { (view: AnyView, values: [Key.Value]) in
        view.background(alignment: alignment) { content(key.joining(values)) }
        }
        }
        public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of read: @escaping @MainActor (GeometryProxy) -> Value,
        action: @escaping @MainActor (Value) -> Void
        ) -> some View {
        measuring { view, proxy in view.onSettledChange(of: read(proxy), perform: action) }
        }
        }
        extension View {
        public func transformAnchorPreference<Part, Key: PreferenceKey>(
        key: Key.Type, value source: AnchorSource<Part>, transform: @escaping (inout Key.Value, Anchor<Part>) -> Void
        ) -> some View {
        measuring { view, proxy in
        view.transformPreference(key) { transform(&$0, Anchor(source: source, frame: proxy.frame(in: .global))) }
        }
        }
        }
        """#,

        #"""
        @preconcurrency @MainActor
        public protocol PreviewProvider {
        associatedtype Previews: View
        @ViewBuilder static var previews: Previews { get }
        }
        public enum PreviewLayout: Sendable {
        case device, sizeThatFits
        case fixed(width: Double, height: Double)
        public static var defaultLayout: PreviewLayout { .device }
        public static var sizeThatFitsLayout: PreviewLayout { .sizeThatFits }
        public static func fixedLayout(width: Double, height: Double) -> PreviewLayout {
        .fixed(width: width, height: height)
        }
        }
        extension View {
        @ViewBuilder
        public func previewLayout(_ layout: PreviewLayout) -> some View {
        switch layout {
        case .device: self
        case .sizeThatFits: previewAtOwnSize()
        case .fixed(let width, let height): previewOnCanvas(width: width, height: height)
        }
        }
        public func previewDevice(_ device: @autoclosure () -> Any?) -> some View {
        keepingUsual("device", despite: ".previewDevice")
        }
        public func previewInterfaceOrientation(_ orientation: @autoclosure () -> Any?) -> some View {
        keepingUsual("orientation", despite: ".previewInterfaceOrientation")
        }
        func keepingUsual(_ trait: String, despite modifier: String) -> some View {
        reporting(
        modifier,
        because: "Storybox cannot tell which of its \(trait)s is meant, so the preview keeps the usual one")
        }
        }
        """#,

        #"""
        extension View {
        public func dynamicTypeSize<Sizes: RangeExpression>(_ sizes: Sizes) -> some View
        where Sizes.Bound == DynamicTypeSize {
        let allowed = DynamicTypeSize.allCases.filter { sizes.contains($0) }
        return dynamicTypeSize(least: allowed.first ?? .large, most: allowed.last ?? .large)
        }
        public func lineLimit(_ limits: PartialRangeFrom<Int>) -> some View {
        lineLimit(least: limits.lowerBound, most: nil)
        }
        public func lineLimit(_ limits: PartialRangeThrough<Int>) -> some View {
        lineLimit(least: 0, most: limits.upperBound)
        }
        }
        extension DatePicker {
        public init(
        selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> some View
        ) {
        self.init(
        selection: selection, in: bounds.lowerBound...max(bounds.lowerBound, Date.distantFuture),
        displayedComponents: displayedComponents, label: label)
        }
        public init(
        _ title: LocalizedStringKey, selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
        ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
        }
        @_disfavoredOverload
        public init(
        _ title: some StringProtocol, selection: Binding<Date>, in bounds: PartialRangeFrom<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
        ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
        }
        }
        extension DatePicker {
        public init(
        selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> some View
        ) {
        self.init(
        selection: selection, in: min(bounds.upperBound, Date.distantPast)...bounds.upperBound,
        displayedComponents: displayedComponents, label: label)
        }
        public init(
        _ title: LocalizedStringKey, selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
        ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
        }
        @_disfavoredOverload
        public init(
        _ title: some StringProtocol, selection: Binding<Date>, in bounds: PartialRangeThrough<Date>,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
        ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
        }
        }
        """#,

        #"""
        @MainActor
        @propertyWrapper
        public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
        @Environment(\.dynamicTypeSize) private var size
        private let base: Double
        private let style: Font.TextStyle
        public init(wrappedValue: Value, relativeTo style: Font.TextStyle = .body) {
        base = Double(wrappedValue)
        self.style = style
        }
        public var wrappedValue: Value { Value(size.scaled(base, relativeTo: style)) }
        }
        """#,

        #"""
        extension Stepper {
        public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        @ViewBuilder label: () -> some View, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
        ) {
        func move(by distance: Value.Stride) -> (@MainActor () -> Void)? {
        var next = value.wrappedValue.advanced(by: distance)
        if let bounds { next = min(max(next, bounds.lowerBound), bounds.upperBound) }
        guard next != value.wrappedValue else { return nil }
        return { [next] in
        onEditingChanged(true)
        value.wrappedValue = next
        onEditingChanged(false)
        }
        }
        self.init(label: label, onIncrement: move(by: step), onDecrement: move(by: -step))
        }
        public init<Value: Strideable>(
        _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
        ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
        }
        @_disfavoredOverload
        public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping @MainActor (Bool) -> Void = { _ in }
        ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
        }
        }
        """#,

        #"""
        extension View {
        public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: @autoclosure () -> Any?,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
        ) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Files") }
        }
        public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: @autoclosure () -> Any?, allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void
        ) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Files") }
        }
        public func manageSubscriptionsSheet(isPresented: Binding<Bool>) -> some View {
        sheet(isPresented: isPresented) { UndrawnContent("Subscriptions") }
        }
        }
        """#,

        #"""
        public struct TimelineSchedule: Sendable {
        public static var animation: TimelineSchedule { TimelineSchedule() }
        public static var everyMinute: TimelineSchedule { TimelineSchedule() }
        public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> TimelineSchedule {
        TimelineSchedule()
        }
        public static func periodic(from start: Date, by interval: Double) -> TimelineSchedule { TimelineSchedule() }
        }
        public struct TimelineView: View {
        public struct Context {
        public let date: Date
        }
        private let content: AnyView
        public init(_ schedule: TimelineSchedule, @ViewBuilder content: (Context) -> some View) {
        self.content = AnyView(content(Context(date: Date())))
        }
        public var body: some View { content }
        }
        """#,

        #"""
        @propertyWrapper
        public struct Namespace {
        public struct ID: Hashable, Sendable {}
        public init() {}
        public var wrappedValue: ID { ID() }
        }
        public enum MatchedGeometryProperties: Sendable {
        case frame, position, size
        }
        extension View {
        public func matchedGeometryEffect(
        id: @autoclosure () -> Any, in namespace: @autoclosure () -> Namespace.ID,
        properties: MatchedGeometryProperties = .frame, anchor: UnitPoint = .center, isSource: Bool = true
        ) -> some View {
        reporting(
        ".matchedGeometryEffect", if: !isSource,
        because: "Storybox leaves a view that is not the source in its own frame")
        }
        }
        public struct Transaction {
        public var animation: Any?
        public var disablesAnimations: Bool = false
        public init(animation: Any? = nil) {
        self.animation = animation
        }
        }
        public func withAnimation<Result>(_ animation: @autoclosure () -> Any? = nil, _ body: () throws -> Result)
        rethrows -> Result
        {
        try body()
        }
        public func withAnimation<Result>(
        _ animation: @autoclosure () -> Any? = nil, _ body: () throws -> Result, completion: () -> Void
        ) rethrows -> Result {
        defer { completion() }
        return try body()
        }
        public func withTransaction<Result>(_ transaction: @autoclosure () -> Transaction, _ body: () throws -> Result) rethrows
        -> Result
        {
        try body()
        }
        """#,

        #"""
        public enum ContainerBackgroundPlacement: Sendable {
        case widget, navigation, tabView
        }
        public struct AccessoryWidgetBackground: View {
        public init() {}
        public var body: some View { Color.fill }
        }
        extension View {
        public func containerBackground(
        for container: ContainerBackgroundPlacement, alignment: Alignment = .center,
        @ViewBuilder content: () -> some View
        ) -> some View {
        frame(maxWidth: .infinity, maxHeight: .infinity).background(alignment: alignment) {
        content().ignoresSafeArea()
        }
        }
        public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View
        {
        containerBackground(for: container) { Rectangle().fill(style) }
        }
        }
        """#,
    ]
}
