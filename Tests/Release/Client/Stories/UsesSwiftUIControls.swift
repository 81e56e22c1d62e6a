import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension Button where Label == Storybox.Label<Text, Image> {
    private static func useInit(
        title: some StringProtocol, systemImage: String, role: ButtonRole?,
        action: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(title, systemImage: systemImage, role: role, action: action) }
}

@MainActor extension Button where Label == AnyView {
    private static func useInit2(configuration: PrimitiveButtonStyleConfiguration) { _ = Self(configuration) }
}

@MainActor extension PrimitiveButtonStyleConfiguration {
    private func useProperties() { _ = (self.label, self.role) }
    private typealias UsedLabel = Self.Label
    private func useTrigger() { self.trigger() }
}

@MainActor extension PrimitiveButtonStyle {
    private typealias UsedBody = Self.Body
    private typealias UsedConfiguration = Self.Configuration
    private func useMakeBody(configuration: Self.Configuration) { _ = self.makeBody(configuration: configuration) }
}

@MainActor extension View {
    private func useButtonStyle(style: some PrimitiveButtonStyle) { _ = self.buttonStyle(style) }
    private func useButtonBorderShape(shape: ButtonBorderShape) { _ = self.buttonBorderShape(shape) }
    private func useControlSize(size: ControlSize) { _ = self.controlSize(size) }
    private func useDatePickerStyle(style: DatePickerStyle) { _ = self.datePickerStyle(style) }
    private func useGaugeStyle(style: GaugeStyle) { _ = self.gaugeStyle(style) }
    private func useLabelStyle(style: some LabelStyle) { _ = self.labelStyle(style) }
    private func usePickerStyle(style: PickerStyle) { _ = self.pickerStyle(style) }
    private func useProgressViewStyle(style: some ProgressViewStyle) { _ = self.progressViewStyle(style) }
    private func useToggleStyle(style: some ToggleStyle) { _ = self.toggleStyle(style) }
}

@MainActor extension ColorPicker {
    private static func useInit(selection: Binding<Color>, supportsOpacity: Bool, label: () -> some View) {
        _ = Self(selection: selection, supportsOpacity: supportsOpacity, label: label)
    }
    private static func useInit2(title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool) {
        _ = Self(title, selection: selection, supportsOpacity: supportsOpacity)
    }
    private static func useInit3(title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool) {
        _ = Self(title, selection: selection, supportsOpacity: supportsOpacity)
    }
}

@MainActor extension ControlSize {
    private static func useConstants() { _ = (Self.extraLarge, Self.mini, Self.large, Self.small, Self.regular) }
}

@MainActor extension EnvironmentValues {
    private func useProperties2() { _ = self.controlSize }
}

@MainActor extension DatePickerStyle {
    private static func useConstants() { _ = (Self.wheel, Self.compact, Self.automatic, Self.graphical) }
}

@MainActor extension DatePickerComponents {
    private static func useConstants() { _ = (Self.hourAndMinute, Self.date) }
}

@MainActor extension DatePicker {
    private static func useInit(
        selection: Binding<Date>, bounds: ClosedRange<Date>?, displayedComponents: DatePickerComponents,
        label: () -> some View
    ) { _ = Self(selection: selection, in: bounds, displayedComponents: displayedComponents, label: label) }
    private static func useInit2(
        title: LocalizedStringKey, selection: Binding<Date>, bounds: ClosedRange<Date>?,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
    private static func useInit3(
        title: some StringProtocol, selection: Binding<Date>, bounds: ClosedRange<Date>?,
        displayedComponents: DatePickerComponents
    ) { _ = Self(title, selection: selection, in: bounds, displayedComponents: displayedComponents) }
}

@MainActor extension GaugeStyle {
    private static func useConstants() {
        _ = (
            Self.linearCapacity, Self.accessoryLinear, Self.accessoryCircular, Self.accessoryLinearCapacity,
            Self.automatic, Self.accessoryCircularCapacity
        )
    }
}

@MainActor extension Gauge {
    private static func useInit<Value>(value: Value, bounds: ClosedRange<Value>, label: () -> some View)
    where Value: BinaryFloatingPoint { _ = Self(value: value, in: bounds, label: label) }
    private static func useInit2<Value>(
        value: Value, bounds: ClosedRange<Value>, label: () -> some View, currentValueLabel: () -> some View
    ) where Value: BinaryFloatingPoint {
        _ = Self(value: value, in: bounds, label: label, currentValueLabel: currentValueLabel)
    }
    private static func useInit3<Value>(
        value: Value, bounds: ClosedRange<Value>, label: () -> some View, currentValueLabel: () -> some View,
        minimumValueLabel: () -> some View, maximumValueLabel: () -> some View
    ) where Value: BinaryFloatingPoint {
        _ = Self(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: minimumValueLabel, maximumValueLabel: maximumValueLabel)
    }
}

@MainActor extension Label where Title == Text, Icon == Image {
    private static func useInit(title: some StringProtocol, image: String) { _ = Self(title, image: image) }
}

@MainActor extension Label where Title == AnyView, Icon == AnyView {
    private static func useInit2(configuration: LabelStyleConfiguration) { _ = Self(configuration) }
}

@MainActor extension LabelStyleConfiguration {
    private func useProperties() { _ = (self.title, self.icon) }
    private typealias UsedTitle = Self.Title
    private typealias UsedIcon = Self.Icon
}

@MainActor extension LabelStyle {
    private typealias UsedBody = Self.Body
    private typealias UsedConfiguration = Self.Configuration
    private func useMakeBody(configuration: Self.Configuration) { _ = self.makeBody(configuration: configuration) }
}

extension SystemLabelStyle {}

@MainActor extension LabelStyle where Self == SystemLabelStyle {
    private static func useConstants() { _ = (Self.automatic, Self.titleAndIcon, Self.titleOnly, Self.iconOnly) }
}

@MainActor extension LabeledContent {
    private static func useInit(content: () -> some View, label: () -> some View) {
        _ = Self(content: content, label: label)
    }
    private static func useInit2(title: LocalizedStringKey, content: () -> some View) {
        _ = Self(title, content: content)
    }
    private static func useInit3(title: some StringProtocol, content: () -> some View) {
        _ = Self(title, content: content)
    }
    private static func useInit4(title: LocalizedStringKey, value: some StringProtocol) {
        _ = Self(title, value: value)
    }
    private static func useInit5(title: some StringProtocol, value: some StringProtocol) {
        _ = Self(title, value: value)
    }
}

@MainActor extension Link {
    private static func useInit(destination: URL, label: () -> some View) {
        _ = Self(destination: destination, label: label)
    }
    private static func useInit2(title: LocalizedStringKey, destination: URL) {
        _ = Self(title, destination: destination)
    }
    private static func useInit3(title: some StringProtocol, destination: URL) {
        _ = Self(title, destination: destination)
    }
}

@MainActor extension ShareLink {
    private static func useInit<Item>(
        item: Item, subject: Text?, message: Text?, preview: SharePreview?, label: () -> some View
    ) { _ = Self(item: item, subject: subject, message: message, preview: preview, label: label) }
    private static func useInit2<Item>(item: Item, subject: Text?, message: Text?, preview: SharePreview?) {
        _ = Self(item: item, subject: subject, message: message, preview: preview)
    }
    private static func useInit3<Item>(
        title: LocalizedStringKey, item: Item, subject: Text?, message: Text?, preview: SharePreview?
    ) { _ = Self(title, item: item, subject: subject, message: message, preview: preview) }
    private static func useInit4<Item>(
        title: some StringProtocol, item: Item, subject: Text?, message: Text?, preview: SharePreview?
    ) { _ = Self(title, item: item, subject: subject, message: message, preview: preview) }
}

@MainActor extension SharePreview {
    private static func useInit(title: some StringProtocol, image: Image?) { _ = Self(title, image: image) }
}

@MainActor private func useDefaultButtonStyle() { _ = DefaultButtonStyle() }
@MainActor private func usePlainButtonStyle() { _ = PlainButtonStyle() }
@MainActor private func useBorderlessButtonStyle() { _ = BorderlessButtonStyle() }
@MainActor private func useBorderedButtonStyle() { _ = BorderedButtonStyle() }
@MainActor private func useBorderedProminentButtonStyle() { _ = BorderedProminentButtonStyle() }
@MainActor private func useDefaultListStyle() { _ = DefaultListStyle() }
@MainActor private func usePlainListStyle() { _ = PlainListStyle() }
@MainActor private func useInsetListStyle() { _ = InsetListStyle() }
@MainActor private func useGroupedListStyle() { _ = GroupedListStyle() }
@MainActor private func useInsetGroupedListStyle() { _ = InsetGroupedListStyle() }
@MainActor private func useSidebarListStyle() { _ = SidebarListStyle() }
@MainActor private func usePlainTextFieldStyle() { _ = PlainTextFieldStyle() }
@MainActor private func useRoundedBorderTextFieldStyle() { _ = RoundedBorderTextFieldStyle() }
@MainActor private func useMenuPickerStyle() { _ = MenuPickerStyle() }
@MainActor private func useSegmentedPickerStyle() { _ = SegmentedPickerStyle() }
@MainActor private func useWheelPickerStyle() { _ = WheelPickerStyle() }
@MainActor private func useInlinePickerStyle() { _ = InlinePickerStyle() }
@MainActor private func useCompactDatePickerStyle() { _ = CompactDatePickerStyle() }
@MainActor private func useWheelDatePickerStyle() { _ = WheelDatePickerStyle() }
@MainActor private func useGraphicalDatePickerStyle() { _ = GraphicalDatePickerStyle() }
@MainActor private func useIconOnlyLabelStyle() { _ = IconOnlyLabelStyle() }
@MainActor private func useTitleOnlyLabelStyle() { _ = TitleOnlyLabelStyle() }
@MainActor private func useTitleAndIconLabelStyle() { _ = TitleAndIconLabelStyle() }
@MainActor private func useStackNavigationViewStyle() { _ = StackNavigationViewStyle() }
@MainActor private func usePageTabViewStyle(indexDisplayMode: TabViewStyle.IndexDisplayMode) {
    _ = PageTabViewStyle(indexDisplayMode: indexDisplayMode)
}
@MainActor private func useSwitchToggleStyle(tint: Color?) { _ = SwitchToggleStyle(tint: tint) }
@MainActor private func useCircularProgressViewStyle(tint: Color?) { _ = CircularProgressViewStyle(tint: tint) }
@MainActor private func useLinearProgressViewStyle(tint: Color?) { _ = LinearProgressViewStyle(tint: tint) }

@MainActor extension PickerStyle {
    private static func useConstants() {
        _ = (Self.navigationLink, Self.menu, Self.wheel, Self.inline, Self.palette, Self.automatic, Self.segmented)
    }
}

@MainActor extension Picker {
    private static func useInit<Value>(selection: Binding<Value>, content: () -> some View, label: () -> some View)
    where Value: Hashable { _ = Self(selection: selection, content: content, label: label) }
    private static func useInit2<Value>(selection: Binding<Value>, label: some View, content: () -> some View)
    where Value: Hashable { _ = Self(selection: selection, label: label, content: content) }
    private static func useInit3<Value>(title: LocalizedStringKey, selection: Binding<Value>, content: () -> some View)
    where Value: Hashable { _ = Self(title, selection: selection, content: content) }
    private static func useInit4<Value>(title: some StringProtocol, selection: Binding<Value>, content: () -> some View)
    where Value: Hashable { _ = Self(title, selection: selection, content: content) }
    private static func useInit5<Value>(
        title: LocalizedStringKey, systemImage: String, selection: Binding<Value>, content: () -> some View
    ) where Value: Hashable { _ = Self(title, systemImage: systemImage, selection: selection, content: content) }
    private static func useInit6<Value>(
        title: some StringProtocol, systemImage: String, selection: Binding<Value>, content: () -> some View
    ) where Value: Hashable { _ = Self(title, systemImage: systemImage, selection: selection, content: content) }
}

@MainActor extension ProgressView {
    private static func useInit(configuration: ProgressViewStyleConfiguration) { _ = Self(configuration) }
    private static func useInit2(title: some StringProtocol) { _ = Self(title) }
    private static func useInit3(label: () -> some View) { _ = Self(label: label) }
    private static func useInit4<Value>(title: some StringProtocol, value: Value?, total: Value)
    where Value: BinaryFloatingPoint { _ = Self(title, value: value, total: total) }
    private static func useInit5<Value>(value: Value?, total: Value, label: () -> some View)
    where Value: BinaryFloatingPoint { _ = Self(value: value, total: total, label: label) }
    private static func useInit6<Value>(
        value: Value?, total: Value, label: () -> some View, currentValueLabel: () -> some View
    ) where Value: BinaryFloatingPoint {
        _ = Self(value: value, total: total, label: label, currentValueLabel: currentValueLabel)
    }
}

@MainActor extension ProgressViewStyleConfiguration {
    private func useProperties() { _ = (self.fractionCompleted, self.label, self.currentValueLabel) }
    private typealias UsedLabel = Self.Label
}

@MainActor extension ProgressViewStyle {
    private typealias UsedBody = Self.Body
    private typealias UsedConfiguration = Self.Configuration
    private func useMakeBody(configuration: Self.Configuration) { _ = self.makeBody(configuration: configuration) }
}

extension SystemProgressViewStyle {}

@MainActor extension ProgressViewStyle where Self == SystemProgressViewStyle {
    private static func useConstants() { _ = (Self.automatic, Self.linear, Self.circular) }
}

@MainActor extension Slider {
    private static func useInit<Value>(
        value: Binding<Value>, bounds: ClosedRange<Value>, step: Value?, label: () -> some View,
        onEditingChanged: @escaping (Bool) -> Void
    ) where Value: BinaryFloatingPoint, Value: Sendable {
        _ = Self(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
    private static func useInit2<Value>(
        value: Binding<Value>, bounds: ClosedRange<Value>, step: Value?, label: () -> some View,
        minimumValueLabel: () -> some View, maximumValueLabel: () -> some View,
        onEditingChanged: @escaping (Bool) -> Void
    ) where Value: BinaryFloatingPoint, Value: Sendable {
        _ = Self(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: minimumValueLabel,
            maximumValueLabel: maximumValueLabel, onEditingChanged: onEditingChanged)
    }
    private static func useInit3<Value>(
        value: Binding<Value>, bounds: ClosedRange<Value>, step: Value?, onEditingChanged: @escaping (Bool) -> Void,
        label: () -> some View
    ) where Value: BinaryFloatingPoint, Value: Sendable {
        _ = Self(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged, label: label)
    }
}

@MainActor extension Stepper {
    private static func useInit(
        label: () -> some View, onIncrement: (@MainActor @Sendable () -> Void)?,
        onDecrement: (@MainActor @Sendable () -> Void)?
    ) { _ = Self(label: label, onIncrement: onIncrement, onDecrement: onDecrement) }
    private static func useInit2(
        title: LocalizedStringKey, onIncrement: (@MainActor @Sendable () -> Void)?,
        onDecrement: (@MainActor @Sendable () -> Void)?
    ) { _ = Self(title, onIncrement: onIncrement, onDecrement: onDecrement) }
    private static func useInit3(
        title: some StringProtocol, onIncrement: (@MainActor @Sendable () -> Void)?,
        onDecrement: (@MainActor @Sendable () -> Void)?
    ) { _ = Self(title, onIncrement: onIncrement, onDecrement: onDecrement) }
}

@MainActor extension ButtonBorderShape {
    private static func useConstants() { _ = (Self.automatic, Self.roundedRectangle, Self.capsule, Self.circle) }
    private static func useRoundedRectangle(radius: Double) { _ = Self.roundedRectangle(radius: radius) }
}

@MainActor extension ButtonStyle where Self == SystemButtonStyle {
    private static func useConstants() { _ = (Self.glass, Self.glassProminent) }
}

@MainActor extension TextField {
    private static func useInit<Style>(
        title: LocalizedStringKey, value: Binding<Style.FormatInput>, format: Style, prompt: Text?
    ) where Style: ParseableFormatStyle, Style.FormatOutput == String {
        _ = Self(title, value: value, format: format, prompt: prompt)
    }
    private static func useInit2<Style>(
        title: some StringProtocol, value: Binding<Style.FormatInput>, format: Style, prompt: Text?
    ) where Style: ParseableFormatStyle, Style.FormatOutput == String {
        _ = Self(title, value: value, format: format, prompt: prompt)
    }
    private static func useInit3<Style>(
        title: LocalizedStringKey, value: Binding<Style.FormatInput?>, format: Style, prompt: Text?
    ) where Style: ParseableFormatStyle, Style.FormatOutput == String {
        _ = Self(title, value: value, format: format, prompt: prompt)
    }
    private static func useInit4(text: Binding<String>, prompt: Text?, axis: Axis, label: () -> some View) {
        _ = Self(text: text, prompt: prompt, axis: axis, label: label)
    }
    private static func useInit5(
        title: LocalizedStringKey, text: Binding<String>, onCommit: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(title, text: text, onCommit: onCommit) }
    private static func useInit6(
        title: some StringProtocol, text: Binding<String>, onCommit: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(title, text: text, onCommit: onCommit) }
    private static func useInit7(
        title: LocalizedStringKey, text: Binding<String>,
        onEditingChanged: @escaping @MainActor @Sendable (Bool) -> Void,
        onCommit: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(title, text: text, onEditingChanged: onEditingChanged, onCommit: onCommit) }
    private static func useInit8(
        title: some StringProtocol, text: Binding<String>,
        onEditingChanged: @escaping @MainActor @Sendable (Bool) -> Void,
        onCommit: @escaping @MainActor @Sendable () -> Void
    ) { _ = Self(title, text: text, onEditingChanged: onEditingChanged, onCommit: onCommit) }
}

@MainActor extension SecureField {
    private static func useInit(text: Binding<String>, prompt: Text?, label: () -> some View) {
        _ = Self(text: text, prompt: prompt, label: label)
    }
}

@MainActor extension TextEditor {
    private static func useInit(text: Binding<String>) { _ = Self(text: text) }
}

@MainActor extension SubmitTriggers {
    private static func useConstants() { _ = (Self.text, Self.search) }
}

@MainActor extension Toggle {
    private static func useInit(title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
    where Label == Storybox.Label<Text, Image> { _ = Self(title, systemImage: systemImage, isOn: isOn) }
    private static func useInit2(title: some StringProtocol, systemImage: String, isOn: Binding<Bool>)
    where Label == Storybox.Label<Text, Image> { _ = Self(title, systemImage: systemImage, isOn: isOn) }
    private static func useInit3(configuration: ToggleStyleConfiguration) where Label == AnyView {
        _ = Self(configuration)
    }
}

@MainActor extension ToggleStyleConfiguration {
    private func useProperties() { _ = (self.label, self.isOn) }
    private typealias UsedLabel = Self.Label
}

@MainActor extension ToggleStyle {
    private typealias UsedBody = Self.Body
    private typealias UsedConfiguration = Self.Configuration
    private func useMakeBody(configuration: Self.Configuration) { _ = self.makeBody(configuration: configuration) }
}

extension SystemToggleStyle {}

@MainActor extension ToggleStyle where Self == SystemToggleStyle {
    private static func useConstants() { _ = (Self.automatic, Self.switch, Self.button) }
}
