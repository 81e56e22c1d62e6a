import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension UIKeyboardType {
    private static func useConstants() {
        _ = (
            Self.asciiCapable, Self.emailAddress, Self.namePhonePad, Self.numbersAndPunctuation, Self.URL, Self.default,
            Self.phonePad, Self.numberPad, Self.decimalPad, Self.asciiCapableNumberPad, Self.twitter, Self.webSearch
        )
    }
}

@MainActor extension UITextContentType {
    private static func useConstants() {
        _ = (
            Self.familyName, Self.postalCode, Self.addressCity, Self.organizationName, Self.fullStreetAddress,
            Self.name, Self.nickname, Self.givenName, Self.newPassword, Self.oneTimeCode, Self.emailAddress,
            Self.telephoneNumber, Self.creditCardNumber, Self.URL, Self.password, Self.username
        )
    }
}

@MainActor extension SubmitLabel {
    private static func useConstants() {
        _ = (Self.go, Self.done, Self.join, Self.next, Self.send, Self.route, Self.return, Self.search, Self.continue)
    }
}

@MainActor extension TextInputAutocapitalization {
    private static func useConstants() { _ = (Self.characters, Self.never, Self.words, Self.sentences) }
}

@MainActor extension UITextAutocapitalizationType {
    private static func useConstants() { _ = (Self.allCharacters, Self.none, Self.words, Self.sentences) }
}

@MainActor extension ScrollDismissesKeyboardMode {
    private static func useConstants() { _ = (Self.immediately, Self.interactively, Self.never, Self.automatic) }
}

@MainActor extension KeyboardShortcut {
    private static func useConstants() { _ = (Self.cancelAction, Self.defaultAction) }
}

@MainActor extension EventModifiers {
    private static func useConstants() { _ = (Self.shift, Self.control, Self.option, Self.command) }
}

@MainActor extension View {
    private func useKeyboardType(type: UIKeyboardType) { _ = self.keyboardType(type) }
    private func useTextContentType(type: UITextContentType?) { _ = self.textContentType(type) }
    private func useSubmitLabel(label: SubmitLabel) { _ = self.submitLabel(label) }
    private func useTextInputAutocapitalization(mode: TextInputAutocapitalization?) {
        _ = self.textInputAutocapitalization(mode)
    }
    private func useAutocapitalization(mode: UITextAutocapitalizationType) { _ = self.autocapitalization(mode) }
    private func useAutocorrectionDisabled(isDisabled: Bool) { _ = self.autocorrectionDisabled(isDisabled) }
    private func useDisableAutocorrection(isDisabled: Bool?) { _ = self.disableAutocorrection(isDisabled) }
    private func useScrollDismissesKeyboard(mode: ScrollDismissesKeyboardMode) {
        _ = self.scrollDismissesKeyboard(mode)
    }
    private func useKeyboardShortcut(key: Character, modifiers: EventModifiers) {
        _ = self.keyboardShortcut(key, modifiers: modifiers)
    }
    private func useKeyboardShortcut2(shortcut: KeyboardShortcut?) { _ = self.keyboardShortcut(shortcut) }
    private func useFocusable(isFocusable: Bool) { _ = self.focusable(isFocusable) }
    private func useAnimation(animation: Animation?, value: some Equatable) {
        _ = self.animation(animation, value: value)
    }
    private func useAnimation2(animation: Animation?) { _ = self.animation(animation) }
    private func useTransition(transition: AnyTransition) { _ = self.transition(transition) }
    private func useTransaction(change: @escaping (inout Transaction) -> Void) { _ = self.transaction(change) }
    private func useContentTransition(transition: ContentTransition) { _ = self.contentTransition(transition) }
    private func useSymbolEffect(effect: SymbolEffect, value: some Equatable) {
        _ = self.symbolEffect(effect, value: value)
    }
    private func useSymbolEffect2(effect: SymbolEffect, isActive: Bool) {
        _ = self.symbolEffect(effect, isActive: isActive)
    }
    private func useMatchedTransitionSource(id: some Hashable, namespace: Namespace.ID) {
        _ = self.matchedTransitionSource(id: id, in: namespace)
    }
    private func useNavigationTransition(transition: NavigationTransition) { _ = self.navigationTransition(transition) }
    private func useSensoryFeedback(feedback: SensoryFeedback, trigger: some Equatable) {
        _ = self.sensoryFeedback(feedback, trigger: trigger)
    }
    private func useGeometryGroup() { _ = self.geometryGroup() }
    private func useHoverEffect(effect: HoverEffect) { _ = self.hoverEffect(effect) }
    private func useCompositingGroup() { _ = self.compositingGroup() }
    private func useDrawingGroup(opaque: Bool) { _ = self.drawingGroup(opaque: opaque) }
    private func useEquatable() { _ = self.equatable() }
    private func useChartXAxis(visibility: Visibility) { _ = self.chartXAxis(visibility) }
    private func useChartYAxis(visibility: Visibility) { _ = self.chartYAxis(visibility) }
    private func useChartLegend(visibility: Visibility) { _ = self.chartLegend(visibility) }
    private func useChartOverlay(content: (Any) -> some View) { _ = self.chartOverlay(content: content) }
    private func useOnOpenURL(action: @escaping (URL) -> Void) { _ = self.onOpenURL(perform: action) }
    private func useOnContinueUserActivity(type: String, action: @escaping (Any) -> Void) {
        _ = self.onContinueUserActivity(type, perform: action)
    }
    private func useUserActivity(type: String, isActive: Bool, update: @escaping (Any) -> Void) {
        _ = self.userActivity(type, isActive: isActive, update)
    }
    private func useStatusBarHidden(isHidden: Bool) { _ = self.statusBarHidden(isHidden) }
    private func useStatusBar(hidden: Bool) { _ = self.statusBar(hidden: hidden) }
    private func usePersistentSystemOverlays(visibility: Visibility) { _ = self.persistentSystemOverlays(visibility) }
    private func useWidgetURL(url: URL?) { _ = self.widgetURL(url) }
    private func useWidgetAccentable(isAccentable: Bool) { _ = self.widgetAccentable(isAccentable) }
    private func useModelContainer<Container>(container: Container) { _ = self.modelContainer(container) }
    private func useAccessibilityAction(kind: AccessibilityActionKind, handler: @escaping () -> Void) {
        _ = self.accessibilityAction(kind, handler)
    }
    private func useAccessibilityAction2(name: LocalizedStringKey, handler: @escaping () -> Void) {
        _ = self.accessibilityAction(named: name, handler)
    }
    private func useAccessibilityAction3(name: Text, handler: @escaping () -> Void) {
        _ = self.accessibilityAction(named: name, handler)
    }
    private func useAccessibilityActions(content: () -> some View) { _ = self.accessibilityActions(content) }
    private func useAccessibilitySortPriority(priority: Double) { _ = self.accessibilitySortPriority(priority) }
    private func useAccessibilityFocused(isFocused: Binding<Bool>) { _ = self.accessibilityFocused(isFocused) }
    private func useAccessibilityFocused2<Value>(focus: Binding<Value?>, value: Value) where Value: Hashable {
        _ = self.accessibilityFocused(focus, equals: value)
    }
    private func useAccessibilityInputLabels(labels: [LocalizedStringKey]) { _ = self.accessibilityInputLabels(labels) }
    private func useAccessibilityIgnoresInvertColors(isActive: Bool) {
        _ = self.accessibilityIgnoresInvertColors(isActive)
    }
    private func useAccessibilityShowsLargeContentViewer() { _ = self.accessibilityShowsLargeContentViewer() }
    private func usePreviewDisplayName(name: String?) { _ = self.previewDisplayName(name) }
    private func usePreviewContext<Context>(context: Context) { _ = self.previewContext(context) }
    private func useAccessibilityHeading(level: AccessibilityHeadingLevel) { _ = self.accessibilityHeading(level) }
    private func useAccessibilityCustomContent(label: LocalizedStringKey, value: some StringProtocol) {
        _ = self.accessibilityCustomContent(label, value)
    }
    private func useDropDestination<Item>(type: Item.Type, action: @escaping ([Item], Point2D) -> Bool) {
        _ = self.dropDestination(for: type, action: action)
    }
    private func useContentShape(shape: some Shape, eoFill: Bool) { _ = self.contentShape(shape, eoFill: eoFill) }
    private func useContentShape2(kind: ContentShapeKinds, shape: some Shape, eoFill: Bool) {
        _ = self.contentShape(kind, shape, eoFill: eoFill)
    }
    private func useTextSelection(selectability: TextSelectability) { _ = self.textSelection(selectability) }
    private func useHelp(text: LocalizedStringKey) { _ = self.help(text) }
    private func useHelp2(text: Text) { _ = self.help(text) }
    private func useOnHover(action: @escaping (Bool) -> Void) { _ = self.onHover(perform: action) }
    private func useScrollDisabled(isDisabled: Bool) { _ = self.scrollDisabled(isDisabled) }
    private func useScrollBounceBehavior(behavior: ScrollBounceBehavior, axes: Axis.Set) {
        _ = self.scrollBounceBehavior(behavior, axes: axes)
    }
    private func useScrollTargetBehavior(behavior: ScrollTargetBehavior) { _ = self.scrollTargetBehavior(behavior) }
    private func useScrollTargetLayout(isEnabled: Bool) { _ = self.scrollTargetLayout(isEnabled: isEnabled) }
    private func useScrollIndicators(visibility: ScrollIndicatorVisibility, axes: Axis.Set) {
        _ = self.scrollIndicators(visibility, axes: axes)
    }
    private func useRefreshable(action: @escaping @MainActor @Sendable () async -> Void) {
        _ = self.refreshable(action: action)
    }
    private func useSwipeActions(edge: HorizontalEdge, allowsFullSwipe: Bool, content: () -> some View) {
        _ = self.swipeActions(edge: edge, allowsFullSwipe: allowsFullSwipe, content: content)
    }
    private func useOnDrag<Item>(item: @escaping () -> Item) { _ = self.onDrag(item) }
    private func useDraggable<Item>(item: @escaping () -> Item) { _ = self.draggable(item()) }
    private func useOnDrop<Delegate>(types: [UTType], delegate: Delegate) {
        _ = self.onDrop(of: types, delegate: delegate)
    }
    private func useOnDrop2(types: [UTType], isTargeted: Binding<Bool>?, action: @escaping ([Any]) -> Bool) {
        _ = self.onDrop(of: types, isTargeted: isTargeted, perform: action)
    }
    private func usePresentationBackgroundInteraction(interaction: PresentationBackgroundInteraction) {
        _ = self.presentationBackgroundInteraction(interaction)
    }
    private func usePresentationContentInteraction(interaction: PresentationContentInteraction) {
        _ = self.presentationContentInteraction(interaction)
    }
    private func useMenuOrder(order: MenuOrder) { _ = self.menuOrder(order) }
    private func useMenuIndicator(visibility: Visibility) { _ = self.menuIndicator(visibility) }
    private func useAccessibilityRespondsToUserInteraction(responds: Bool) {
        _ = self.accessibilityRespondsToUserInteraction(responds)
    }
    private func useAccessibilityAdjustableAction(handler: @escaping (AccessibilityAdjustmentDirection) -> Void) {
        _ = self.accessibilityAdjustableAction(handler)
    }
}

@MainActor extension Animation {
    private static func useConstants() {
        _ = (
            Self.default, Self.linear, Self.easeIn, Self.easeOut, Self.easeInOut, Self.spring, Self.smooth, Self.snappy,
            Self.bouncy
        )
    }
    private static func useLinear(duration: Double) { _ = Self.linear(duration: duration) }
    private static func useEaseIn(duration: Double) { _ = Self.easeIn(duration: duration) }
    private static func useEaseOut(duration: Double) { _ = Self.easeOut(duration: duration) }
    private static func useEaseInOut(duration: Double) { _ = Self.easeInOut(duration: duration) }
    private static func useSpring(response: Double, dampingFraction: Double, blendDuration: Double) {
        _ = Self.spring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
    }
    private static func useSpring2(duration: Double, bounce: Double) {
        _ = Self.spring(duration: duration, bounce: bounce)
    }
    private static func useInteractiveSpring(response: Double, dampingFraction: Double, blendDuration: Double) {
        _ = Self.interactiveSpring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
    }
    private static func useSmooth(duration: Double, extraBounce: Double) {
        _ = Self.smooth(duration: duration, extraBounce: extraBounce)
    }
    private static func useSnappy(duration: Double, extraBounce: Double) {
        _ = Self.snappy(duration: duration, extraBounce: extraBounce)
    }
    private static func useBouncy(duration: Double, extraBounce: Double) {
        _ = Self.bouncy(duration: duration, extraBounce: extraBounce)
    }
    private func useDelay(seconds: Double) { _ = self.delay(seconds) }
    private func useSpeed(factor: Double) { _ = self.speed(factor) }
    private func useRepeatCount(count: Int, autoreverses: Bool) {
        _ = self.repeatCount(count, autoreverses: autoreverses)
    }
    private func useRepeatForever(autoreverses: Bool) { _ = self.repeatForever(autoreverses: autoreverses) }
}

@MainActor extension AnyTransition {
    private static func useConstants() { _ = (Self.identity, Self.opacity, Self.scale, Self.slide) }
    private static func useMove(edge: Edge) { _ = Self.move(edge: edge) }
    private static func usePush(edge: Edge) { _ = Self.push(from: edge) }
    private static func useScale(scale: Double, anchor: UnitPoint) { _ = Self.scale(scale: scale, anchor: anchor) }
    private static func useOffset(x: Double, y: Double) { _ = Self.offset(x: x, y: y) }
    private static func useAsymmetric(insertion: AnyTransition, removal: AnyTransition) {
        _ = Self.asymmetric(insertion: insertion, removal: removal)
    }
    private func useCombined(other: AnyTransition) { _ = self.combined(with: other) }
    private func useAnimation(animation: Animation?) { _ = self.animation(animation) }
}

@MainActor extension ContentTransition {
    private static func useConstants() { _ = (Self.identity, Self.opacity, Self.interpolate, Self.symbolEffect) }
    private static func useNumericText(countsDown: Bool) { _ = Self.numericText(countsDown: countsDown) }
    private static func useNumericText2(value: Double) { _ = Self.numericText(value: value) }
}

@MainActor extension NavigationTransition {
    private static func useConstants() { _ = Self.automatic }
    private static func useZoom(sourceID: some Hashable, namespace: Namespace.ID) {
        _ = Self.zoom(sourceID: sourceID, in: namespace)
    }
}

@MainActor extension SymbolEffect {
    private static func useConstants() {
        _ = (Self.variableColor, Self.pulse, Self.scale, Self.bounce, Self.rotate, Self.wiggle, Self.breathe)
    }
}

@MainActor extension SensoryFeedback {
    private static func useConstants() {
        _ = (Self.error, Self.impact, Self.success, Self.warning, Self.decrease, Self.increase, Self.selection)
    }
}

@MainActor extension HoverEffect {
    private static func useConstants() { _ = (Self.lift, Self.automatic, Self.highlight) }
}

@MainActor extension Image.Interpolation {
    private static func useConstants() { _ = (Self.low, Self.high, Self.none, Self.medium) }
}

@MainActor extension Image {
    private func useInterpolation(interpolation: Image.Interpolation) { _ = self.interpolation(interpolation) }
    private func useAntialiased(isAntialiased: Bool) { _ = self.antialiased(isAntialiased) }
}

@MainActor extension Canvas {
    private static func useInit(opaque: Bool, renderer: @escaping (inout GraphicsContext, Size2D) -> Void) {
        _ = Self(opaque: opaque, renderer: renderer)
    }
}

@MainActor extension GraphicsContext {
    private func useFill(path: Path, shading: GraphicsContext.Shading) { self.fill(path, with: shading) }
    private func useStroke(path: Path, shading: GraphicsContext.Shading, lineWidth: Double) {
        self.stroke(path, with: shading, lineWidth: lineWidth)
    }
}

@MainActor extension GraphicsContext.Shading {
    private static func useConstants() { _ = (Self.foreground, Self.color) }
}

@MainActor extension VideoPlayer {
    private static func useInit(player: AnyObject?) { _ = Self(player: player) }
}

@MainActor extension Chart {
    private static func useInit<Marks>(content: () -> Marks) { _ = Self(content: content) }
    private static func useInit2<Data, Marks>(data: Data, content: (Data.Element) -> Marks)
    where Data: RandomAccessCollection { _ = Self(data, content: content) }
}

@MainActor extension AccessibilityActionKind {
    private static func useConstants() { _ = (Self.escape, Self.default, Self.magicTap) }
}

@MainActor extension InterfaceOrientation {
    private static func useConstants() {
        _ = (Self.landscapeLeft, Self.landscapeRight, Self.portraitUpsideDown, Self.portrait)
    }
}

extension PreviewDevice {}

@MainActor extension ModelContext {
    private func useInsert(model: some AnyObject) { self.insert(model) }
    private func useDelete(model: some AnyObject) { self.delete(model) }
    private func useSave() throws { try self.save() }
}

@MainActor extension EnvironmentValues {
    private func useProperties4() { _ = self.modelContext }
}

@MainActor extension AccessibilityHeadingLevel {
    private static func useConstants() { _ = (Self.unspecified, Self.h1, Self.h2, Self.h3, Self.h4, Self.h5, Self.h6) }
}

@MainActor extension ContentShapeKinds {
    private static func useConstants() {
        _ = (Self.dragPreview, Self.hoverEffect, Self.interaction, Self.accessibility, Self.contextMenuPreview)
    }
}

@MainActor extension TextSelectability {
    private static func useConstants() { _ = (Self.enabled, Self.disabled) }
}

@MainActor extension ScrollBounceBehavior {
    private static func useConstants() { _ = (Self.basedOnSize, Self.always, Self.automatic) }
}

@MainActor extension ScrollTargetBehavior {
    private static func useConstants() { _ = (Self.viewAligned, Self.paging) }
}

@MainActor extension ScrollIndicatorVisibility {
    private static func useConstants() { _ = (Self.never, Self.hidden, Self.visible, Self.automatic) }
}

@MainActor extension PresentationBackgroundInteraction {
    private static func useConstants() { _ = (Self.enabled, Self.disabled, Self.automatic) }
}

@MainActor extension PresentationContentInteraction {
    private static func useConstants() { _ = (Self.resizes, Self.scrolls, Self.automatic) }
}

@MainActor extension UTType {
    private static func useConstants() {
        _ = (
            Self.pdf, Self.png, Self.url, Self.xml, Self.zip, Self.data, Self.item, Self.jpeg, Self.json, Self.text,
            Self.audio, Self.image, Self.movie, Self.folder, Self.fileURL, Self.plainText
        )
    }
}

@MainActor extension MenuOrder {
    private static func useConstants() { _ = (Self.fixed, Self.automatic) }
}

@MainActor extension AccessibilityAdjustmentDirection {
    private static func useConstants() { _ = (Self.decrement, Self.increment) }
}
