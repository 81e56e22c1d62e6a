// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum ControlsBridge: GeneratedPart {
    static var globals: [NativeMember] {
        [
            member("func DefaultButtonStyle() -> SystemButtonStyle") { call in
                return try call.result(DefaultButtonStyle())
            },
            member("func PlainButtonStyle() -> SystemButtonStyle") { call in
                return try call.result(PlainButtonStyle())
            },
            member("func BorderlessButtonStyle() -> SystemButtonStyle") { call in
                return try call.result(BorderlessButtonStyle())
            },
            member("func BorderedButtonStyle() -> SystemButtonStyle") { call in
                return try call.result(BorderedButtonStyle())
            },
            member("func BorderedProminentButtonStyle() -> SystemButtonStyle") { call in
                return try call.result(BorderedProminentButtonStyle())
            },
            member("func DefaultListStyle() -> ListStyle") { call in
                return try call.result(DefaultListStyle())
            },
            member("func PlainListStyle() -> ListStyle") { call in
                return try call.result(PlainListStyle())
            },
            member("func InsetListStyle() -> ListStyle") { call in
                return try call.result(InsetListStyle())
            },
            member("func GroupedListStyle() -> ListStyle") { call in
                return try call.result(GroupedListStyle())
            },
            member("func InsetGroupedListStyle() -> ListStyle") { call in
                return try call.result(InsetGroupedListStyle())
            },
            member("func SidebarListStyle() -> ListStyle") { call in
                return try call.result(SidebarListStyle())
            },
            member("func PlainTextFieldStyle() -> TextFieldStyle") { call in
                return try call.result(PlainTextFieldStyle())
            },
            member("func RoundedBorderTextFieldStyle() -> TextFieldStyle") { call in
                return try call.result(RoundedBorderTextFieldStyle())
            },
            member("func MenuPickerStyle() -> PickerStyle") { call in
                return try call.result(MenuPickerStyle())
            },
            member("func SegmentedPickerStyle() -> PickerStyle") { call in
                return try call.result(SegmentedPickerStyle())
            },
            member("func WheelPickerStyle() -> PickerStyle") { call in
                return try call.result(WheelPickerStyle())
            },
            member("func InlinePickerStyle() -> PickerStyle") { call in
                return try call.result(InlinePickerStyle())
            },
            member("func CompactDatePickerStyle() -> DatePickerStyle") { call in
                return try call.result(CompactDatePickerStyle())
            },
            member("func WheelDatePickerStyle() -> DatePickerStyle") { call in
                return try call.result(WheelDatePickerStyle())
            },
            member("func GraphicalDatePickerStyle() -> DatePickerStyle") { call in
                return try call.result(GraphicalDatePickerStyle())
            },
            member("func IconOnlyLabelStyle() -> SystemLabelStyle") { call in
                return try call.result(IconOnlyLabelStyle())
            },
            member("func TitleOnlyLabelStyle() -> SystemLabelStyle") { call in
                return try call.result(TitleOnlyLabelStyle())
            },
            member("func TitleAndIconLabelStyle() -> SystemLabelStyle") { call in
                return try call.result(TitleAndIconLabelStyle())
            },
            member("func StackNavigationViewStyle() -> NavigationViewStyle") { call in
                return try call.result(StackNavigationViewStyle())
            },
            member(
                """
                func PageTabViewStyle(indexDisplayMode: TabViewStyle.IndexDisplayMode = .automatic) -> TabViewStyle
                """
            ) { call in
                let argument0 = try call.argument(0, as: TabViewStyle.IndexDisplayMode.self)
                return try call.result(PageTabViewStyle(indexDisplayMode: argument0))
            },
            member("func SwitchToggleStyle(tint: Color? = nil) -> SystemToggleStyle") { call in
                let argument0 = try call.argument(0, as: Color?.self)
                return try call.result(SwitchToggleStyle(tint: argument0))
            },
            member("func CircularProgressViewStyle(tint: Color? = nil) -> SystemProgressViewStyle") { call in
                let argument0 = try call.argument(0, as: Color?.self)
                return try call.result(CircularProgressViewStyle(tint: argument0))
            },
            member("func LinearProgressViewStyle(tint: Color? = nil) -> SystemProgressViewStyle") { call in
                let argument0 = try call.argument(0, as: Color?.self)
                return try call.result(LinearProgressViewStyle(tint: argument0))
            },
        ]
    }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum ButtonRole: Sendable { case destructive, cancel }"),
            NativeMember(
                """
                enum ControlSize: CaseIterable, Sendable { case mini,
                small, regular, large, extraLarge }
                """
            ),
            NativeMember("enum DatePickerStyle: Sendable { case automatic, compact, wheel, graphical }"),
            NativeMember(
                """
                enum GaugeStyle: Sendable { case automatic,
                linearCapacity, accessoryLinear,
                accessoryLinearCapacity, accessoryCircular,
                accessoryCircularCapacity }
                """
            ),
            NativeMember(
                """
                enum PickerStyle: Sendable { case automatic,
                menu, segmented, inline, wheel,
                navigationLink, palette }
                """
            ),
            NativeMember("enum TextFieldStyle: Sendable { case automatic, plain, roundedBorder }"),
            NativeMember("enum SubmitTriggers: Sendable { case text, search }"),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct Button<Label>: View where Label: View") {
                [
                    member(
                        """
                        init(role: ButtonRole? = nil, action: @escaping @MainActor () -> Void,
                        @ViewBuilder label: () -> Label)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: ButtonRole?.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> Void in
                            callback.perform([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Button<BridgedView>(role: argument0, action: argument1, label: argument2))
                    }
                ]
            },
            NativeDeclaration("extension Button where Label == Text") {
                [
                    member(
                        """
                        init(_ title: LocalizedStringKey, role: ButtonRole? = nil,
                        action: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: ButtonRole?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(Button<Text>(argument0, role: argument1, action: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        role: ButtonRole? = nil, action: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: ButtonRole?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(Button<Text>(argument0, role: argument1, action: argument2))
                    },
                ]
            },
            NativeDeclaration("extension Button where Label == SwiftUI.Label<Text, Image>") {
                [
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        systemImage: String, role: ButtonRole? = nil,
                        action: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: ButtonRole?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(
                            Button<Label<Text, Image>>(
                                argument0, systemImage: argument1, role: argument2, action: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        systemImage: String, role: ButtonRole? = nil,
                        action: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: ButtonRole?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(
                            Button<Label<Text, Image>>(
                                argument0, systemImage: argument1, role: argument2, action: argument3))
                    },
                ]
            },
            NativeDeclaration("extension Button where Label == AnyView") {
                [
                    member("init(_ configuration: PrimitiveButtonStyleConfiguration)") { call in
                        let argument0 = try call.argument(0, as: PrimitiveButtonStyleConfiguration.self)
                        return try call.result(Button<AnyView>(argument0))
                    }
                ]
            },
            NativeDeclaration("enum ButtonRole: Sendable") {
                [
                    NativeMember("case destructive, cancel")
                ]
            },
            NativeDeclaration("struct ButtonStyleConfiguration") {
                [
                    NativeMember("typealias Label = AnyView"),
                    member("var label: Label") { call in
                        let receiver = try call.receiver(as: ButtonStyleConfiguration.self)
                        return try call.result(receiver.label)
                    },
                    member("var isPressed: Bool") { call in
                        let receiver = try call.receiver(as: ButtonStyleConfiguration.self)
                        return try call.result(receiver.isPressed)
                    },
                    member("var role: ButtonRole?") { call in
                        let receiver = try call.receiver(as: ButtonStyleConfiguration.self)
                        return try call.result(receiver.role)
                    },
                ]
            },
            NativeDeclaration("protocol ButtonStyle") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Configuration = ButtonStyleConfiguration"),
                    NativeMember("@ViewBuilder func makeBody(configuration: Configuration) -> Body"),
                ]
            },
            NativeDeclaration("struct PrimitiveButtonStyleConfiguration") {
                [
                    NativeMember("typealias Label = AnyView"),
                    member("var label: Label") { call in
                        let receiver = try call.receiver(as: PrimitiveButtonStyleConfiguration.self)
                        return try call.result(receiver.label)
                    },
                    member("var role: ButtonRole?") { call in
                        let receiver = try call.receiver(as: PrimitiveButtonStyleConfiguration.self)
                        return try call.result(receiver.role)
                    },
                    member("func trigger()") { call in
                        let receiver = try call.receiver(as: PrimitiveButtonStyleConfiguration.self)
                        receiver.trigger()
                        return .void
                    },
                ]
            },
            NativeDeclaration("protocol PrimitiveButtonStyle") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Configuration = PrimitiveButtonStyleConfiguration"),
                    NativeMember("@ViewBuilder func makeBody(configuration: Configuration) -> Body"),
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func buttonStyle(_ style: some ButtonStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeButtonStyle.self).base
                        return call.view(receiver.buttonStyle(argument0))
                    },
                    member("func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomePrimitiveButtonStyle.self).base
                        return call.view(receiver.buttonStyle(argument0))
                    },
                    member("func buttonBorderShape(_ shape: ButtonBorderShape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ButtonBorderShape.self)
                        return call.view(receiver.buttonBorderShape(argument0))
                    },
                    member("func pressed(_ isPressed: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.pressed(argument0))
                    },
                ]
            },
            NativeDeclaration("struct ColorPicker: View") {
                [
                    member(
                        """
                        init(selection: Binding<Color>,
                        supportsOpacity: Bool = true, @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Color>.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ColorPicker(selection: argument0, supportsOpacity: argument1, label: argument2))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, selection: Binding<Color>,
                        supportsOpacity: Bool = true)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Color>.self)
                        let argument2 = try call.argument(2, as: Bool.self)
                        return try call.result(ColorPicker(argument0, selection: argument1, supportsOpacity: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        selection: Binding<Color>, supportsOpacity: Bool = true)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Color>.self)
                        let argument2 = try call.argument(2, as: Bool.self)
                        return try call.result(ColorPicker(argument0, selection: argument1, supportsOpacity: argument2))
                    },
                ]
            },
            NativeDeclaration("enum ControlSize: CaseIterable, Sendable") {
                [
                    NativeMember("case mini, small, regular, large, extraLarge")
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var controlSize: ControlSize") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.controlSize)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.controlSize = try call.argument(0, as: ControlSize.self)
                        call.receiver = try call.result(receiver)
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func controlSize(_ size: ControlSize) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ControlSize.self)
                        return call.view(receiver.controlSize(argument0))
                    },
                    member("func labelsHidden() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.labelsHidden())
                    },
                ]
            },
            NativeDeclaration("enum DatePickerStyle: Sendable") {
                [
                    NativeMember("case automatic, compact, wheel, graphical")
                ]
            },
            NativeDeclaration("struct DatePickerComponents: OptionSet, Sendable") {
                [
                    member("var rawValue: Int8") { call in
                        let receiver = try call.receiver(as: DatePickerComponents.self)
                        return try call.result(receiver.rawValue)
                    },
                    member("init(rawValue: Int8)") { call in
                        let argument0 = try call.argument(0, as: Int8.self)
                        return try call.result(DatePickerComponents(rawValue: argument0))
                    },
                    member("static var hourAndMinute: Self") { call in
                        try call.result(DatePickerComponents.hourAndMinute)
                    },
                    member("static var date: Self") { call in try call.result(DatePickerComponents.date) },
                ]
            },
            NativeDeclaration("struct DatePicker: View") {
                [
                    member(
                        """
                        init(selection: Binding<Date>, in bounds: ClosedRange<Date>? = nil,
                        displayedComponents: DatePickerComponents = [.hourAndMinute,
                        .date], @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Date>.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Date>?.self)
                        let argument2 = try call.argument(2, as: DatePickerComponents.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            DatePicker(
                                selection: argument0, in: argument1, displayedComponents: argument2, label: argument3))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, selection: Binding<Date>,
                        in bounds: ClosedRange<Date>? = nil,
                        displayedComponents: DatePickerComponents = [.hourAndMinute,
                        .date])
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Date>.self)
                        let argument2 = try call.argument(2, as: ClosedRange<Date>?.self)
                        let argument3 = try call.argument(3, as: DatePickerComponents.self)
                        return try call.result(
                            DatePicker(argument0, selection: argument1, in: argument2, displayedComponents: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        selection: Binding<Date>, in bounds: ClosedRange<Date>? = nil,
                        displayedComponents: DatePickerComponents = [.hourAndMinute,
                        .date])
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Date>.self)
                        let argument2 = try call.argument(2, as: ClosedRange<Date>?.self)
                        let argument3 = try call.argument(3, as: DatePickerComponents.self)
                        return try call.result(
                            DatePicker(argument0, selection: argument1, in: argument2, displayedComponents: argument3))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func datePickerStyle(_ style: DatePickerStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: DatePickerStyle.self)
                        return call.view(receiver.datePickerStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("enum GaugeStyle: Sendable") {
                [
                    NativeMember(
                        """
                        case automatic, linearCapacity,
                        accessoryLinear, accessoryLinearCapacity,
                        accessoryCircular, accessoryCircularCapacity
                        """
                    )
                ]
            },
            NativeDeclaration("struct Gauge: View") {
                [
                    member(
                        """
                        init<Value>(value: Value, in bounds: ClosedRange<Value> = 0...1,
                        @ViewBuilder label: () -> some View) where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Gauge(value: argument0, in: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Value>(value: Value, in bounds: ClosedRange<Value> = 0...1,
                        @ViewBuilder label: () -> some View,
                        @ViewBuilder currentValueLabel: () -> some View)
                        where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Gauge(value: argument0, in: argument1, label: argument2, currentValueLabel: argument3))
                    },
                    member(
                        """
                        init<Value>(value: Value, in bounds: ClosedRange<Value> = 0...1,
                        @ViewBuilder label: () -> some View,
                        @ViewBuilder currentValueLabel: () -> some View,
                        @ViewBuilder minimumValueLabel: () -> some View,
                        @ViewBuilder maximumValueLabel: () -> some View)
                        where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument5 = { @MainActor [callback = call.callback(5)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Gauge(
                                value: argument0, in: argument1, label: argument2, currentValueLabel: argument3,
                                minimumValueLabel: argument4, maximumValueLabel: argument5))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func gaugeStyle(_ style: GaugeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: GaugeStyle.self)
                        return call.view(receiver.gaugeStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Label<Title, Icon>: View where Title: View, Icon: View") {
                [
                    member("init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Label<BridgedView, BridgedView>(title: argument0, icon: argument1))
                    }
                ]
            },
            NativeDeclaration("extension Label where Title == Text, Icon == Image") {
                [
                    member("init(_ title: LocalizedStringKey, systemImage: String)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(Label<Text, Image>(argument0, systemImage: argument1))
                    },
                    member("@_disfavoredOverload init(_ title: some StringProtocol, systemImage: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(Label<Text, Image>(argument0, systemImage: argument1))
                    },
                    member("init(_ title: LocalizedStringKey, image: String)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(Label<Text, Image>(argument0, image: argument1))
                    },
                    member("@_disfavoredOverload init(_ title: some StringProtocol, image: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(Label<Text, Image>(argument0, image: argument1))
                    },
                ]
            },
            NativeDeclaration("extension Label where Title == AnyView, Icon == AnyView") {
                [
                    member("init(_ configuration: LabelStyleConfiguration)") { call in
                        let argument0 = try call.argument(0, as: LabelStyleConfiguration.self)
                        return try call.result(Label<AnyView, AnyView>(argument0))
                    }
                ]
            },
            NativeDeclaration("struct LabelStyleConfiguration") {
                [
                    NativeMember("typealias Title = AnyView"),
                    NativeMember("typealias Icon = AnyView"),
                    member("var title: Title") { call in
                        let receiver = try call.receiver(as: LabelStyleConfiguration.self)
                        return try call.result(receiver.title)
                    },
                    member("var icon: Icon") { call in
                        let receiver = try call.receiver(as: LabelStyleConfiguration.self)
                        return try call.result(receiver.icon)
                    },
                ]
            },
            NativeDeclaration("protocol LabelStyle") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Configuration = LabelStyleConfiguration"),
                    NativeMember("@ViewBuilder func makeBody(configuration: Configuration) -> Body"),
                ]
            },
            NativeDeclaration("struct SystemLabelStyle: LabelStyle") {
                [
                    member("func makeBody(configuration: Configuration) -> some View") { call in
                        let receiver = try call.receiver(as: SystemLabelStyle.self)
                        let argument0 = try call.argument(0, as: LabelStyleConfiguration.self)
                        return call.view(receiver.makeBody(configuration: argument0))
                    }
                ]
            },
            NativeDeclaration("extension LabelStyle where Self == SystemLabelStyle") {
                [
                    member("static var automatic: Self") { call in try call.result(SystemLabelStyle.automatic) },
                    member("static var titleAndIcon: Self") { call in try call.result(SystemLabelStyle.titleAndIcon) },
                    member("static var titleOnly: Self") { call in try call.result(SystemLabelStyle.titleOnly) },
                    member("static var iconOnly: Self") { call in try call.result(SystemLabelStyle.iconOnly) },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func labelStyle(_ style: some LabelStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeLabelStyle.self).base
                        return call.view(receiver.labelStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("struct LabeledContent: View") {
                [
                    member("init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LabeledContent(content: argument0, label: argument1))
                    },
                    member("init(_ title: LocalizedStringKey, @ViewBuilder content: () -> some View)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LabeledContent(argument0, content: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        @ViewBuilder content: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(LabeledContent(argument0, content: argument1))
                    },
                    member("init(_ title: LocalizedStringKey, value: some StringProtocol)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(LabeledContent(argument0, value: argument1))
                    },
                    member("@_disfavoredOverload init(_ title: some StringProtocol, value: some StringProtocol)") {
                        call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        return try call.result(LabeledContent(argument0, value: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Link: View") {
                [
                    member("init(destination: URL, @ViewBuilder label: () -> some View)") { call in
                        let argument0 = try call.argument(0, as: URL.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Link(destination: argument0, label: argument1))
                    },
                    member("init(_ title: LocalizedStringKey, destination: URL)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: URL.self)
                        return try call.result(Link(argument0, destination: argument1))
                    },
                    member("@_disfavoredOverload init(_ title: some StringProtocol, destination: URL)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: URL.self)
                        return try call.result(Link(argument0, destination: argument1))
                    },
                ]
            },
            NativeDeclaration("struct ShareLink: View") {
                [
                    member(
                        """
                        init<Item>(item: Item, subject: Text? = nil,
                        message: Text? = nil, preview: SharePreview? = nil,
                        @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: SharePreview?.self)
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ShareLink(
                                item: argument0, subject: argument1, message: argument2, preview: argument3,
                                label: argument4))
                    },
                    member(
                        """
                        init<Item>(item: Item, subject: Text? = nil,
                        message: Text? = nil, preview: SharePreview? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: SharePreview?.self)
                        return try call.result(
                            ShareLink(item: argument0, subject: argument1, message: argument2, preview: argument3))
                    },
                    member(
                        """
                        init<Item>(_ title: LocalizedStringKey,
                        item: Item, subject: Text? = nil, message: Text? = nil,
                        preview: SharePreview? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: Text?.self)
                        let argument4 = try call.argument(4, as: SharePreview?.self)
                        return try call.result(
                            ShareLink(
                                argument0, item: argument1, subject: argument2, message: argument3, preview: argument4))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Item>(_ title: some StringProtocol,
                        item: Item, subject: Text? = nil, message: Text? = nil,
                        preview: SharePreview? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: Text?.self)
                        let argument4 = try call.argument(4, as: SharePreview?.self)
                        return try call.result(
                            ShareLink(
                                argument0, item: argument1, subject: argument2, message: argument3, preview: argument4))
                    },
                ]
            },
            NativeDeclaration("struct SharePreview") {
                [
                    member("init(_ title: some StringProtocol, image: Image? = nil)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Image?.self)
                        return try call.result(SharePreview(argument0, image: argument1))
                    }
                ]
            },
            NativeDeclaration("enum PickerStyle: Sendable") {
                [
                    NativeMember("case automatic, menu, segmented, inline, wheel, navigationLink, palette")
                ]
            },
            NativeDeclaration("struct Picker: View") {
                [
                    member(
                        """
                        init<Value>(selection: Binding<Value>,
                        @ViewBuilder content: () -> some View,
                        @ViewBuilder label: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Picker(selection: argument0, content: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Value>(selection: Binding<Value>,
                        label: some View, @ViewBuilder content: () -> some View)
                        where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<EvaluatedValue>.self)
                        let argument1 = try call.argument(1, as: BridgedView.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Picker(selection: argument0, label: argument1, content: argument2))
                    },
                    member(
                        """
                        init<Value>(_ title: LocalizedStringKey,
                        selection: Binding<Value>, @ViewBuilder content: () -> some View)
                        where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<EvaluatedValue>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Picker(argument0, selection: argument1, content: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Value>(_ title: some StringProtocol,
                        selection: Binding<Value>, @ViewBuilder content: () -> some View)
                        where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<EvaluatedValue>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Picker(argument0, selection: argument1, content: argument2))
                    },
                    member(
                        """
                        init<Value>(_ title: LocalizedStringKey,
                        systemImage: String, selection: Binding<Value>,
                        @ViewBuilder content: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Binding<EvaluatedValue>.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Picker(argument0, systemImage: argument1, selection: argument2, content: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Value>(_ title: some StringProtocol,
                        systemImage: String, selection: Binding<Value>,
                        @ViewBuilder content: () -> some View) where Value: Hashable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Binding<EvaluatedValue>.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Picker(argument0, systemImage: argument1, selection: argument2, content: argument3))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func pickerStyle(_ style: PickerStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: PickerStyle.self)
                        return call.view(receiver.pickerStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("struct ProgressView: View") {
                [
                    member("init(_ configuration: ProgressViewStyleConfiguration)") { call in
                        let argument0 = try call.argument(0, as: ProgressViewStyleConfiguration.self)
                        return try call.result(ProgressView(argument0))
                    },
                    member("init(_ title: LocalizedStringKey? = nil)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey?.self)
                        return try call.result(ProgressView(argument0))
                    },
                    member("@_disfavoredOverload init(_ title: some StringProtocol)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(ProgressView(argument0))
                    },
                    member("init(@ViewBuilder label: () -> some View)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ProgressView(label: argument0))
                    },
                    member(
                        """
                        init<Value>(_ title: LocalizedStringKey? = nil,
                        value: Value?, total: Value = 1) where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        return try call.result(ProgressView(argument0, value: argument1, total: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init<Value>(_ title: some StringProtocol,
                        value: Value?, total: Value = 1) where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        return try call.result(ProgressView(argument0, value: argument1, total: argument2))
                    },
                    member(
                        """
                        init<Value>(value: Value?, total: Value = 1,
                        @ViewBuilder label: () -> some View) where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ProgressView(value: argument0, total: argument1, label: argument2))
                    },
                    member(
                        """
                        init<Value>(value: Value?, total: Value = 1,
                        @ViewBuilder label: () -> some View,
                        @ViewBuilder currentValueLabel: () -> some View)
                        where Value: BinaryFloatingPoint
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ProgressView(
                                value: argument0, total: argument1, label: argument2, currentValueLabel: argument3))
                    },
                ]
            },
            NativeDeclaration("struct ProgressViewStyleConfiguration") {
                [
                    NativeMember("typealias Label = AnyView"),
                    member("var fractionCompleted: Double?") { call in
                        let receiver = try call.receiver(as: ProgressViewStyleConfiguration.self)
                        return try call.result(receiver.fractionCompleted)
                    },
                    member("var label: Label?") { call in
                        let receiver = try call.receiver(as: ProgressViewStyleConfiguration.self)
                        return try call.result(receiver.label)
                    },
                    member("var currentValueLabel: Label?") { call in
                        let receiver = try call.receiver(as: ProgressViewStyleConfiguration.self)
                        return try call.result(receiver.currentValueLabel)
                    },
                ]
            },
            NativeDeclaration("protocol ProgressViewStyle") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Configuration = ProgressViewStyleConfiguration"),
                    NativeMember("@ViewBuilder func makeBody(configuration: Configuration) -> Body"),
                ]
            },
            NativeDeclaration("struct SystemProgressViewStyle: ProgressViewStyle") {
                [
                    member("func makeBody(configuration: Configuration) -> some View") { call in
                        let receiver = try call.receiver(as: SystemProgressViewStyle.self)
                        let argument0 = try call.argument(0, as: ProgressViewStyleConfiguration.self)
                        return call.view(receiver.makeBody(configuration: argument0))
                    }
                ]
            },
            NativeDeclaration("extension ProgressViewStyle where Self == SystemProgressViewStyle") {
                [
                    member("static var automatic: Self") { call in try call.result(SystemProgressViewStyle.automatic) },
                    member("static var linear: Self") { call in try call.result(SystemProgressViewStyle.linear) },
                    member("static var circular: Self") { call in try call.result(SystemProgressViewStyle.circular) },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func progressViewStyle(_ style: some ProgressViewStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeProgressViewStyle.self).base
                        return call.view(receiver.progressViewStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Slider: View") {
                [
                    member(
                        """
                        init<Value>(value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1,
                        step: Value? = nil, onEditingChanged: @escaping (Bool) -> Void = { _ in })
                        where Value: BinaryFloatingPoint & Sendable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Double>.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(
                            Slider(value: argument0, in: argument1, step: argument2, onEditingChanged: argument3))
                    },
                    member(
                        """
                        init<Value>(value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1,
                        step: Value? = nil, @ViewBuilder label: () -> some View,
                        onEditingChanged: @escaping (Bool) -> Void = { _ in })
                        where Value: BinaryFloatingPoint & Sendable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Double>.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(
                            Slider(
                                value: argument0, in: argument1, step: argument2, label: argument3,
                                onEditingChanged: argument4))
                    },
                    member(
                        """
                        init<Value>(value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1,
                        step: Value? = nil, @ViewBuilder label: () -> some View,
                        @ViewBuilder minimumValueLabel: () -> some View,
                        @ViewBuilder maximumValueLabel: () -> some View,
                        onEditingChanged: @escaping (Bool) -> Void = { _ in })
                        where Value: BinaryFloatingPoint & Sendable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Double>.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument5 = { @MainActor [callback = call.callback(5)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument6 = { @MainActor [callback = call.callback(6)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(
                            Slider(
                                value: argument0, in: argument1, step: argument2, label: argument3,
                                minimumValueLabel: argument4, maximumValueLabel: argument5, onEditingChanged: argument6)
                        )
                    },
                ]
            },
            NativeDeclaration("extension Slider") {
                [
                    member(
                        """
                        @_disfavoredOverload init<Value>(value: Binding<Value>,
                        in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
                        onEditingChanged: @escaping (Bool) -> Void,
                        @ViewBuilder label: () -> some View) where Value: BinaryFloatingPoint & Sendable
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<Double>.self)
                        let argument1 = try call.argument(1, as: ClosedRange<Double>.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        let argument4 = { @MainActor [callback = call.callback(4)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Slider(
                                value: argument0, in: argument1, step: argument2, onEditingChanged: argument3,
                                label: argument4))
                    }
                ]
            },
            NativeDeclaration("struct Stepper: View") {
                [
                    member(
                        """
                        init(@ViewBuilder label: () -> some View,
                        onIncrement: (@MainActor () -> Void)?,
                        onDecrement: (@MainActor () -> Void)?)
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 =
                            call.isNil(2)
                            ? nil
                            : { @MainActor [callback = call.callback(2)] () -> Void in
                                callback.perform([])
                            }
                        return try call.result(
                            Stepper(label: argument0, onIncrement: argument1, onDecrement: argument2))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        onIncrement: (@MainActor () -> Void)?,
                        onDecrement: (@MainActor () -> Void)?)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 =
                            call.isNil(2)
                            ? nil
                            : { @MainActor [callback = call.callback(2)] () -> Void in
                                callback.perform([])
                            }
                        return try call.result(Stepper(argument0, onIncrement: argument1, onDecrement: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        onIncrement: (@MainActor () -> Void)?,
                        onDecrement: (@MainActor () -> Void)?)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 =
                            call.isNil(1)
                            ? nil
                            : { @MainActor [callback = call.callback(1)] () -> Void in
                                callback.perform([])
                            }
                        let argument2 =
                            call.isNil(2)
                            ? nil
                            : { @MainActor [callback = call.callback(2)] () -> Void in
                                callback.perform([])
                            }
                        return try call.result(Stepper(argument0, onIncrement: argument1, onDecrement: argument2))
                    },
                ]
            },
            NativeDeclaration("struct SystemButtonStyle: ButtonStyle") {
                [
                    member("func makeBody(configuration: Configuration) -> some View") { call in
                        let receiver = try call.receiver(as: SystemButtonStyle.self)
                        let argument0 = try call.argument(0, as: ButtonStyleConfiguration.self)
                        return call.view(receiver.makeBody(configuration: argument0))
                    }
                ]
            },
            NativeDeclaration("struct ButtonBorderShape: Sendable") {
                [
                    member("static var automatic: Self") { call in try call.result(ButtonBorderShape.automatic) },
                    member("static var roundedRectangle: Self") { call in
                        try call.result(ButtonBorderShape.roundedRectangle)
                    },
                    member("static var capsule: Self") { call in try call.result(ButtonBorderShape.capsule) },
                    member("static var circle: Self") { call in try call.result(ButtonBorderShape.circle) },
                    member("static func roundedRectangle(radius: Double) -> Self") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(ButtonBorderShape.roundedRectangle(radius: argument0))
                    },
                ]
            },
            NativeDeclaration("extension ButtonStyle where Self == SystemButtonStyle") {
                [
                    member("static var automatic: Self") { call in try call.result(SystemButtonStyle.automatic) },
                    member("static var borderless: Self") { call in try call.result(SystemButtonStyle.borderless) },
                    member("static var plain: Self") { call in try call.result(SystemButtonStyle.plain) },
                    member("static var bordered: Self") { call in try call.result(SystemButtonStyle.bordered) },
                    member("static var borderedProminent: Self") { call in
                        try call.result(SystemButtonStyle.borderedProminent)
                    },
                    member("static var glass: Self") { call in try call.result(SystemButtonStyle.glass) },
                    member("static var glassProminent: Self") { call in
                        try call.result(SystemButtonStyle.glassProminent)
                    },
                ]
            },
            NativeDeclaration("enum TextFieldStyle: Sendable") {
                [
                    NativeMember("case automatic, plain, roundedBorder")
                ]
            },
            NativeDeclaration("struct TextField: View") {
                [
                    member(
                        """
                        init(text: Binding<String>, prompt: Text? = nil,
                        axis: Axis = .horizontal, @ViewBuilder label: () -> some View)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = try call.argument(2, as: Axis.self)
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            TextField(text: argument0, prompt: argument1, axis: argument2, label: argument3))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, text: Binding<String>,
                        prompt: Text? = nil, axis: Axis = .horizontal)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: Axis.self)
                        return try call.result(
                            TextField(argument0, text: argument1, prompt: argument2, axis: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        text: Binding<String>, prompt: Text? = nil,
                        axis: Axis = .horizontal)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        let argument3 = try call.argument(3, as: Axis.self)
                        return try call.result(
                            TextField(argument0, text: argument1, prompt: argument2, axis: argument3))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, text: Binding<String>,
                        onCommit: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(TextField(argument0, text: argument1, onCommit: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        text: Binding<String>, onCommit: @escaping @MainActor () -> Void)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(TextField(argument0, text: argument1, onCommit: argument2))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey, text: Binding<String>,
                        onEditingChanged: @escaping @MainActor (Bool) -> Void,
                        onCommit: @escaping @MainActor () -> Void = {})
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(
                            TextField(argument0, text: argument1, onEditingChanged: argument2, onCommit: argument3))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        text: Binding<String>, onEditingChanged: @escaping @MainActor (Bool) -> Void,
                        onCommit: @escaping @MainActor () -> Void = {})
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] (value0: Bool) -> Void in
                            callback.perform([value0])
                        }
                        let argument3 = { @MainActor [callback = call.callback(3)] () -> Void in
                            callback.perform([])
                        }
                        return try call.result(
                            TextField(argument0, text: argument1, onEditingChanged: argument2, onCommit: argument3))
                    },
                ]
            },
            NativeDeclaration("struct SecureField: View") {
                [
                    member("init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> some View)") {
                        call in
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        let argument1 = try call.argument(1, as: Text?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(SecureField(text: argument0, prompt: argument1, label: argument2))
                    },
                    member("init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return try call.result(SecureField(argument0, text: argument1, prompt: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        text: Binding<String>, prompt: Text? = nil)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return try call.result(SecureField(argument0, text: argument1, prompt: argument2))
                    },
                ]
            },
            NativeDeclaration("struct TextEditor: View") {
                [
                    member("init(text: Binding<String>)") { call in
                        let argument0 = try call.argument(0, as: Binding<String>.self)
                        return try call.result(TextEditor(text: argument0))
                    }
                ]
            },
            NativeDeclaration("enum SubmitTriggers: Sendable") {
                [
                    NativeMember("case text, search")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func textFieldStyle(_ style: TextFieldStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: TextFieldStyle.self)
                        return call.view(receiver.textFieldStyle(argument0))
                    },
                    member(
                        """
                        func onSubmit(of triggers: SubmitTriggers = .text,
                        _ action: @escaping @MainActor () -> Void) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SubmitTriggers.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onSubmit(of: argument0, argument1))
                    },
                    member(
                        """
                        func decoratingTextFields(_ decorate: @escaping @MainActor (AnyView) -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] (value0: AnyView) -> BridgedView in
                            callback.result([value0])
                        }
                        return call.view(receiver.decoratingTextFields(argument0))
                    },
                    member("func onTyping(_ action: @escaping @MainActor () -> Void) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onTyping(argument0))
                    },
                ]
            },
            NativeDeclaration("struct Toggle<Label>: View where Label: View") {
                [
                    member("init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label)") { call in
                        let argument0 = try call.argument(0, as: Binding<Bool>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Toggle<BridgedView>(isOn: argument0, label: argument1))
                    },
                    member("init(_ title: LocalizedStringKey, isOn: Binding<Bool>) where Label == Text") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        return try call.result(Toggle<Text>(argument0, isOn: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        isOn: Binding<Bool>) where Label == Text
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Binding<Bool>.self)
                        return try call.result(Toggle<Text>(argument0, isOn: argument1))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        systemImage: String, isOn: Binding<Bool>)
                        where Label == SwiftUI.Label<Text, Image>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Binding<Bool>.self)
                        return try call.result(
                            Toggle<Label<Text, Image>>(argument0, systemImage: argument1, isOn: argument2))
                    },
                    member(
                        """
                        @_disfavoredOverload init(_ title: some StringProtocol,
                        systemImage: String, isOn: Binding<Bool>)
                        where Label == SwiftUI.Label<Text, Image>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: String.self)
                        let argument2 = try call.argument(2, as: Binding<Bool>.self)
                        return try call.result(
                            Toggle<Label<Text, Image>>(argument0, systemImage: argument1, isOn: argument2))
                    },
                    member("init(_ configuration: ToggleStyleConfiguration) where Label == AnyView") { call in
                        let argument0 = try call.argument(0, as: ToggleStyleConfiguration.self)
                        return try call.result(Toggle<AnyView>(argument0))
                    },
                ]
            },
            NativeDeclaration("struct ToggleStyleConfiguration") {
                [
                    NativeMember("typealias Label = AnyView"),
                    member("var label: Label") { call in
                        let receiver = try call.receiver(as: ToggleStyleConfiguration.self)
                        return try call.result(receiver.label)
                    },
                    member("var isOn: Bool { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: ToggleStyleConfiguration.self)
                        return try call.result(receiver.isOn)
                    } set: { call in
                        let receiver = try call.receiver(as: ToggleStyleConfiguration.self)
                        receiver.isOn = try call.argument(0, as: Bool.self)
                    },
                    member("var isOnBinding: Binding<Bool>") { call in
                        let receiver = try call.receiver(as: ToggleStyleConfiguration.self)
                        return try call.result(receiver.isOnBinding)
                    },
                ]
            },
            NativeDeclaration("protocol ToggleStyle") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Configuration = ToggleStyleConfiguration"),
                    NativeMember("@ViewBuilder func makeBody(configuration: Configuration) -> Body"),
                ]
            },
            NativeDeclaration("struct SystemToggleStyle: ToggleStyle") {
                [
                    member("func makeBody(configuration: Configuration) -> some View") { call in
                        let receiver = try call.receiver(as: SystemToggleStyle.self)
                        let argument0 = try call.argument(0, as: ToggleStyleConfiguration.self)
                        return call.view(receiver.makeBody(configuration: argument0))
                    }
                ]
            },
            NativeDeclaration("extension ToggleStyle where Self == SystemToggleStyle") {
                [
                    member("static var automatic: Self") { call in try call.result(SystemToggleStyle.automatic) },
                    member("static var `switch`: Self") { call in try call.result(SystemToggleStyle.switch) },
                    member("static var button: Self") { call in try call.result(SystemToggleStyle.button) },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func toggleStyle(_ style: some ToggleStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeToggleStyle.self).base
                        return call.view(receiver.toggleStyle(argument0))
                    }
                ]
            },
        ]
    }
}

extension Button: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Button" }
}

extension ButtonRole: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ButtonRole" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("destructive", .destructive), ("cancel", .cancel)]
    }
}

extension ButtonStyleConfiguration: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ButtonStyleConfiguration" }
}

extension PrimitiveButtonStyleConfiguration: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PrimitiveButtonStyleConfiguration" }
}

extension ColorPicker: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ColorPicker" }
}

extension ControlSize: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ControlSize" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("mini", .mini), ("small", .small), ("regular", .regular), ("large", .large), ("extraLarge", .extraLarge)]
    }
}

extension DatePickerStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "DatePickerStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("compact", .compact), ("wheel", .wheel), ("graphical", .graphical)]
    }
}

extension DatePickerComponents: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "DatePickerComponents" }
}

extension DatePicker: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "DatePicker" }
}

extension GaugeStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "GaugeStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("automatic", .automatic), ("linearCapacity", .linearCapacity), ("accessoryLinear", .accessoryLinear),
            ("accessoryLinearCapacity", .accessoryLinearCapacity), ("accessoryCircular", .accessoryCircular),
            ("accessoryCircularCapacity", .accessoryCircularCapacity),
        ]
    }
}

extension Gauge: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Gauge" }
}

extension Label: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Label" }
}

extension LabelStyleConfiguration: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LabelStyleConfiguration" }
}

extension SystemLabelStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SystemLabelStyle" }
}

extension LabeledContent: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LabeledContent" }
}

extension Link: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Link" }
}

extension ShareLink: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ShareLink" }
}

extension SharePreview: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SharePreview" }
}

extension PickerStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "PickerStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("automatic", .automatic), ("menu", .menu), ("segmented", .segmented), ("inline", .inline),
            ("wheel", .wheel), ("navigationLink", .navigationLink), ("palette", .palette),
        ]
    }
}

extension Picker: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Picker" }
}

extension ProgressView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ProgressView" }
}

extension ProgressViewStyleConfiguration: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ProgressViewStyleConfiguration" }
}

extension SystemProgressViewStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SystemProgressViewStyle" }
}

extension Slider: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Slider" }
}

extension Stepper: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Stepper" }
}

extension SystemButtonStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SystemButtonStyle" }
}

extension ButtonBorderShape: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ButtonBorderShape" }
}

extension TextFieldStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "TextFieldStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("plain", .plain), ("roundedBorder", .roundedBorder)]
    }
}

extension TextField: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "TextField" }
}

extension SecureField: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SecureField" }
}

extension TextEditor: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "TextEditor" }
}

extension SubmitTriggers: NativeEnum {
    package nonisolated static var nativeTypeName: String { "SubmitTriggers" }
    package static var nativeCases: [(name: String, value: Self)] { [("text", .text), ("search", .search)] }
}

extension Toggle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Toggle" }
}

extension ToggleStyleConfiguration: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ToggleStyleConfiguration" }
}

extension SystemToggleStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SystemToggleStyle" }
}
