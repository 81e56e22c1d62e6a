// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
import StoryboxUI

enum SwiftUIBridge: BridgePart {
    static var globals: [NativeMember] { [] }

    /// The enums with only their cases, which can be used away from the main actor.
    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum ColorScheme: CaseIterable, Sendable { case light, dark }"),
            NativeMember("enum LayoutDirection: CaseIterable, Sendable { case leftToRight, rightToLeft }"),
            NativeMember("enum UserInterfaceSizeClass: Sendable { case compact, regular }"),
            NativeMember(
                """
                enum DynamicTypeSize: CaseIterable,
                Comparable, Sendable { case xSmall, small,
                medium, large, xLarge, xxLarge, xxxLarge,
                accessibility1, accessibility2,
                accessibility3, accessibility4,
                accessibility5 }
                """
            ),
            NativeMember("enum AccessibilityChildBehavior: Sendable { case ignore, combine, contain }"),
            NativeMember("enum TextAlignment: CaseIterable, Sendable { case leading, center, trailing }"),
            NativeMember("enum Axis: CaseIterable, Sendable { case horizontal, vertical }"),
            NativeMember("enum Edge: CaseIterable, Sendable { case top, leading, bottom, trailing }"),
            NativeMember("enum ContentMode: Sendable { case fit, fill }"),
            NativeMember("enum ButtonRole: Sendable { case destructive, cancel }"),
            NativeMember("enum ListStyle: Sendable { case automatic, plain, grouped, insetGrouped }"),
            NativeMember("enum RoundedCornerStyle: Sendable { case circular, continuous }"),
            NativeMember("enum TextFieldStyle: Sendable { case automatic, plain, roundedBorder }"),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("protocol DynamicProperty"),
            NativeDeclaration(
                """
                struct ForEach<Data, ID, Content>: View
                where Data: RandomAccessCollection, ID: Hashable,
                Content: View
                """
            ) {
                [
                    member(
                        """
                        init(_ data: Data, id: KeyPath<Data.Element,
                        ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try EvaluatedValue.keyPath(call.argument(1, as: EvaluatedPath.self))
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>(
                                argument0, id: argument1, content: argument2))
                    },
                    member(
                        """
                        init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
                        where Data.Element: Identifiable, ID == Data.Element.ID
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>(argument0, content: argument1))
                    },
                    member(
                        """
                        init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
                        where Data == Range<Int>, ID == Int
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Range<Int>.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: Int) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(ForEach<Range<Int>, Int, BridgedView>(argument0, content: argument1))
                    },
                ]
            },
            NativeDeclaration("protocol View") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("@ViewBuilder var body: Body { get }"),
                ]
            },
            NativeDeclaration("struct EmptyView: View") {
                [
                    member("init()") { call in
                        return try call.result(EmptyView())
                    }
                ]
            },
            NativeDeclaration("struct AnyView: View") {
                [
                    member("init(_ view: some View)") { call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        return try call.result(AnyView(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Group<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Group<BridgedView>(content: argument0))
                    }
                ]
            },
            NativeDeclaration("@propertyWrapper struct Environment<Value>: DynamicProperty") {
                [
                    member("init(_ keyPath: KeyPath<EnvironmentValues, Value>)") { call in
                        let argument0 = try EnvironmentValues.keyPath(call.argument(0, as: EvaluatedPath.self))
                        return try call.result(Environment<EvaluatedValue>(argument0))
                    },
                    member("var wrappedValue: Value") { call in
                        let receiver = try call.receiver(as: Environment<EvaluatedValue>.self)
                        return try call.result(receiver.wrappedValue)
                    },
                ]
            },
            NativeDeclaration("protocol EnvironmentKey") {
                [
                    NativeMember("associatedtype Value"),
                    NativeMember("static var defaultValue: Value { get }"),
                ]
            },
            NativeDeclaration("struct EnvironmentValues") {
                [
                    member("var font: Font?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.font)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.font = try call.argument(0, as: Font?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var isEnabled: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.isEnabled)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.isEnabled = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var lineLimit: Int?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.lineLimit)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.lineLimit = try call.argument(0, as: Int?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var multilineTextAlignment: TextAlignment") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.multilineTextAlignment)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.multilineTextAlignment = try call.argument(0, as: TextAlignment.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var truncationMode: Text.TruncationMode") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.truncationMode)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.truncationMode = try call.argument(0, as: Text.TruncationMode.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var minimumScaleFactor: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.minimumScaleFactor)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.minimumScaleFactor = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var textCase: Text.Case?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.textCase)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.textCase = try call.argument(0, as: Text.Case?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init()") { call in
                        return try call.result(EnvironmentValues())
                    },
                    member("var colorScheme: ColorScheme") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.colorScheme)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.colorScheme = try call.argument(0, as: ColorScheme.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var layoutDirection: LayoutDirection") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.layoutDirection)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.layoutDirection = try call.argument(0, as: LayoutDirection.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var dynamicTypeSize: DynamicTypeSize") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.dynamicTypeSize)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.dynamicTypeSize = try call.argument(0, as: DynamicTypeSize.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var horizontalSizeClass: UserInterfaceSizeClass?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.horizontalSizeClass)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.horizontalSizeClass = try call.argument(0, as: UserInterfaceSizeClass?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var verticalSizeClass: UserInterfaceSizeClass?") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.verticalSizeClass)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.verticalSizeClass = try call.argument(0, as: UserInterfaceSizeClass?.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var displayScale: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.displayScale)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.displayScale = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                ]
            },
            NativeDeclaration("enum ColorScheme: CaseIterable, Sendable") {
                [
                    NativeMember("case light, dark")
                ]
            },
            NativeDeclaration("enum LayoutDirection: CaseIterable, Sendable") {
                [
                    NativeMember("case leftToRight, rightToLeft")
                ]
            },
            NativeDeclaration("enum UserInterfaceSizeClass: Sendable") {
                [
                    NativeMember("case compact, regular")
                ]
            },
            NativeDeclaration("enum DynamicTypeSize: CaseIterable, Comparable, Sendable") {
                [
                    NativeMember("case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge"),
                    NativeMember("case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5"),
                    member("var isAccessibilitySize: Bool") { call in
                        let receiver = try call.receiver(as: DynamicTypeSize.self)
                        return try call.result(receiver.isAccessibilitySize)
                    },
                ]
            },
            NativeDeclaration("@propertyWrapper @dynamicMemberLookup struct Binding<Value>") {
                [
                    member("init(get: @escaping () -> Value, set: @escaping (Value) -> Void)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> EvaluatedValue in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> Void in
                            callback.perform([value0])
                        }
                        return try call.result(Binding<EvaluatedValue>(get: argument0, set: argument1))
                    },
                    member("static func constant(_ value: Value) -> Binding") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(Binding<EvaluatedValue>.constant(argument0))
                    },
                    member("var wrappedValue: Value { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        return try call.result(receiver.wrappedValue)
                    } set: { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        receiver.wrappedValue = try call.argument(0, as: EvaluatedValue.self)
                    },
                    member("var projectedValue: Binding") { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        return try call.result(receiver.projectedValue)
                    },
                    member(
                        """
                        subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value,
                        Member>) -> Binding<Member>
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Binding<EvaluatedValue>.self)
                        let argument0 = try EvaluatedValue.keyPath(call.argument(0, as: EvaluatedPath.self))
                        return try call.result(receiver[dynamicMember: argument0])
                    },
                ]
            },
            NativeDeclaration("@propertyWrapper struct State<Value>: DynamicProperty") {
                [
                    member("init(wrappedValue: Value)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(State<EvaluatedValue>(wrappedValue: argument0))
                    },
                    member("init(initialValue: Value)") { call in
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return try call.result(State<EvaluatedValue>(initialValue: argument0))
                    },
                    member("var wrappedValue: Value { get nonmutating set }") { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        return try call.result(receiver.wrappedValue)
                    } set: { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        receiver.wrappedValue = try call.argument(0, as: EvaluatedValue.self)
                    },
                    member("var projectedValue: Binding<Value>") { call in
                        let receiver = try call.receiver(as: State<EvaluatedValue>.self)
                        return try call.result(receiver.projectedValue)
                    },
                ]
            },
            NativeDeclaration("extension State where Value: ExpressibleByNilLiteral") {
                [
                    member("init()") { call in
                        return try call.result(State<EvaluatedValue>())
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func id(_ id: some Hashable) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EvaluatedValue.self)
                        return call.view(receiver.id(argument0))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func onAppear(perform action: @escaping @MainActor () -> Void = {}) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onAppear(perform: argument0))
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func accessibilityLabel(_ label: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibilityLabel(argument0))
                    },
                    member("func accessibilityLabel(_ label: LocalizedStringKey) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return call.view(receiver.accessibilityLabel(argument0))
                    },
                    member("@_disfavoredOverload func accessibilityLabel(_ label: some StringProtocol) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.accessibilityLabel(argument0))
                    },
                    member("func accessibilityValue(_ value: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibilityValue(argument0))
                    },
                    member("func accessibilityValue(_ value: LocalizedStringKey) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return call.view(receiver.accessibilityValue(argument0))
                    },
                    member("@_disfavoredOverload func accessibilityValue(_ value: some StringProtocol) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.accessibilityValue(argument0))
                    },
                    member("func accessibilityHint(_ hint: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibilityHint(argument0))
                    },
                    member("func accessibilityHint(_ hint: LocalizedStringKey) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        return call.view(receiver.accessibilityHint(argument0))
                    },
                    member("@_disfavoredOverload func accessibilityHint(_ hint: some StringProtocol) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.accessibilityHint(argument0))
                    },
                    member("func accessibilityHidden(_ isHidden: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.accessibilityHidden(argument0))
                    },
                    member("func accessibilityIdentifier(_ identifier: String) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.accessibilityIdentifier(argument0))
                    },
                    member("func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityTraits.self)
                        return call.view(receiver.accessibilityAddTraits(argument0))
                    },
                    member("func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityChildBehavior.self)
                        return call.view(receiver.accessibilityElement(children: argument0))
                    },
                ]
            },
            NativeDeclaration("struct AccessibilityTraits: OptionSet, Sendable") {
                [
                    member("var rawValue: Int") { call in
                        let receiver = try call.receiver(as: AccessibilityTraits.self)
                        return try call.result(receiver.rawValue)
                    },
                    member("init(rawValue: Int)") { call in
                        let argument0 = try call.argument(0, as: Int.self)
                        return try call.result(AccessibilityTraits(rawValue: argument0))
                    },
                    member("static var isButton: Self") { call in try call.result(AccessibilityTraits.isButton) },
                    member("static var isImage: Self") { call in try call.result(AccessibilityTraits.isImage) },
                    member("static var isHeader: Self") { call in try call.result(AccessibilityTraits.isHeader) },
                    member("static var isSelected: Self") { call in try call.result(AccessibilityTraits.isSelected) },
                ]
            },
            NativeDeclaration("enum AccessibilityChildBehavior: Sendable") {
                [
                    NativeMember("case ignore, combine, contain")
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues,
                        Value>, _ value: Value) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try EnvironmentValues.writableKeyPath(call.argument(0, as: EvaluatedPath.self))
                        let argument1 = try call.argument(1, as: EvaluatedValue.self)
                        return call.view(receiver.environment(argument0, argument1))
                    },
                    member("func font(_ font: Font?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Font?.self)
                        return call.view(receiver.font(argument0))
                    },
                    member("func fontWeight(_ weight: Font.Weight?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return call.view(receiver.fontWeight(argument0))
                    },
                    member("func bold(_ isActive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.bold(argument0))
                    },
                    member("func italic(_ isActive: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.italic(argument0))
                    },
                    member("func foregroundStyle(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.foregroundStyle(argument0))
                    },
                    member("func foregroundColor(_ color: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.foregroundColor(argument0))
                    },
                    member("func tint(_ color: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.tint(argument0))
                    },
                    member("func lineLimit(_ number: Int?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Int?.self)
                        return call.view(receiver.lineLimit(argument0))
                    },
                    member("func multilineTextAlignment(_ alignment: TextAlignment) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: TextAlignment.self)
                        return call.view(receiver.multilineTextAlignment(argument0))
                    },
                    member("func truncationMode(_ mode: Text.TruncationMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.TruncationMode.self)
                        return call.view(receiver.truncationMode(argument0))
                    },
                    member("func minimumScaleFactor(_ factor: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.minimumScaleFactor(argument0))
                    },
                    member("func textCase(_ textCase: Text.Case?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.Case?.self)
                        return call.view(receiver.textCase(argument0))
                    },
                    member("func disabled(_ isDisabled: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.disabled(argument0))
                    },
                    member("func buttonStyle(_ style: some ButtonStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeButtonStyle.self).base
                        return call.view(receiver.buttonStyle(argument0))
                    },
                    member("func pressed(_ isPressed: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.pressed(argument0))
                    },
                    member("func textFieldStyle(_ style: TextFieldStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: TextFieldStyle.self)
                        return call.view(receiver.textFieldStyle(argument0))
                    },
                    member("func onSubmit(_ action: @escaping @MainActor () -> Void) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> Void in
                            callback.perform([])
                        }
                        return call.view(receiver.onSubmit(argument0))
                    },
                    member("func listStyle(_ style: ListStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ListStyle.self)
                        return call.view(receiver.listStyle(argument0))
                    },
                    member("func labelsHidden() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.labelsHidden())
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func padding(_ insets: EdgeInsets) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        return call.view(receiver.padding(argument0))
                    },
                    member("func padding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return call.view(receiver.padding(argument0, argument1))
                    },
                    member("func padding(_ length: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.padding(argument0))
                    },
                    member(
                        """
                        func frame(width: Double? = nil, height: Double? = nil,
                        alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Alignment.self)
                        return call.view(receiver.frame(width: argument0, height: argument1, alignment: argument2))
                    },
                    member(
                        """
                        func frame(minWidth: Double? = nil,
                        idealWidth: Double? = nil, maxWidth: Double? = nil,
                        minHeight: Double? = nil, idealHeight: Double? = nil,
                        maxHeight: Double? = nil, alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = try call.argument(2, as: Double?.self)
                        let argument3 = try call.argument(3, as: Double?.self)
                        let argument4 = try call.argument(4, as: Double?.self)
                        let argument5 = try call.argument(5, as: Double?.self)
                        let argument6 = try call.argument(6, as: Alignment.self)
                        return call.view(
                            receiver.frame(
                                minWidth: argument0, idealWidth: argument1, maxWidth: argument2, minHeight: argument3,
                                idealHeight: argument4, maxHeight: argument5, alignment: argument6))
                    },
                    member("func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.fixedSize(horizontal: argument0, vertical: argument1))
                    },
                    member("func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double?.self)
                        let argument1 = try call.argument(1, as: ContentMode.self)
                        return call.view(receiver.aspectRatio(argument0, contentMode: argument1))
                    },
                    member("func scaledToFit() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.scaledToFit())
                    },
                    member("func scaledToFill() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.scaledToFill())
                    },
                    member("func layoutPriority(_ value: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.layoutPriority(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func background(_ background: some View, alignment: Alignment = .center) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: Alignment.self)
                        return call.view(receiver.background(argument0, alignment: argument1))
                    },
                    member(
                        """
                        func background(alignment: Alignment = .center,
                        @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.background(alignment: argument0, content: argument1))
                    },
                    member("func background(_ color: Color) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return call.view(receiver.background(argument0))
                    },
                    member("func background(_ style: some ShapeStyle, in shape: some Shape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: SomeShape.self).base
                        return call.view(receiver.background(argument0, in: argument1))
                    },
                    member("func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: Alignment.self)
                        return call.view(receiver.overlay(argument0, alignment: argument1))
                    },
                    member(
                        """
                        func overlay(alignment: Alignment = .center,
                        @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.overlay(alignment: argument0, content: argument1))
                    },
                    member("func border(_ style: some ShapeStyle, width: Double = 1) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.border(argument0, width: argument1))
                    },
                    member("func clipShape(_ shape: some Shape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShape.self).base
                        return call.view(receiver.clipShape(argument0))
                    },
                    member("func clipped() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.clipped())
                    },
                    member("func cornerRadius(_ radius: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.cornerRadius(argument0))
                    },
                    member("func opacity(_ opacity: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.opacity(argument0))
                    },
                    member("func hidden() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.hidden())
                    },
                    member(
                        """
                        func shadow(color: Color = .black, radius: Double,
                        x: Double = 0, y: Double = 0) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return call.view(
                            receiver.shadow(color: argument0, radius: argument1, x: argument2, y: argument3))
                    },
                ]
            },
            NativeDeclaration("protocol ViewModifier") {
                [
                    NativeMember("associatedtype Body: View"),
                    NativeMember("typealias Content = AnyView"),
                    NativeMember("@ViewBuilder func body(content: Content) -> Body"),
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func modifier(_ modifier: some ViewModifier) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeViewModifier.self).base
                        return call.view(receiver.modifier(argument0))
                    }
                ]
            },
            NativeDeclaration("struct HorizontalAlignment: Hashable, Sendable") {
                [
                    member("static var leading: Self") { call in try call.result(HorizontalAlignment.leading) },
                    member("static var center: Self") { call in try call.result(HorizontalAlignment.center) },
                    member("static var trailing: Self") { call in try call.result(HorizontalAlignment.trailing) },
                ]
            },
            NativeDeclaration("struct VerticalAlignment: Hashable, Sendable") {
                [
                    member("static var top: Self") { call in try call.result(VerticalAlignment.top) },
                    member("static var center: Self") { call in try call.result(VerticalAlignment.center) },
                    member("static var bottom: Self") { call in try call.result(VerticalAlignment.bottom) },
                    member("static var firstTextBaseline: Self") { call in
                        try call.result(VerticalAlignment.firstTextBaseline)
                    },
                    member("static var lastTextBaseline: Self") { call in
                        try call.result(VerticalAlignment.lastTextBaseline)
                    },
                ]
            },
            NativeDeclaration("struct Alignment: Hashable, Sendable") {
                [
                    member("init(horizontal: HorizontalAlignment, vertical: VerticalAlignment)") { call in
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = try call.argument(1, as: VerticalAlignment.self)
                        return try call.result(Alignment(horizontal: argument0, vertical: argument1))
                    },
                    member("static var topLeading: Self") { call in try call.result(Alignment.topLeading) },
                    member("static var top: Self") { call in try call.result(Alignment.top) },
                    member("static var topTrailing: Self") { call in try call.result(Alignment.topTrailing) },
                    member("static var leading: Self") { call in try call.result(Alignment.leading) },
                    member("static var center: Self") { call in try call.result(Alignment.center) },
                    member("static var trailing: Self") { call in try call.result(Alignment.trailing) },
                    member("static var bottomLeading: Self") { call in try call.result(Alignment.bottomLeading) },
                    member("static var bottom: Self") { call in try call.result(Alignment.bottom) },
                    member("static var bottomTrailing: Self") { call in try call.result(Alignment.bottomTrailing) },
                ]
            },
            NativeDeclaration("enum TextAlignment: CaseIterable, Sendable") {
                [
                    NativeMember("case leading, center, trailing")
                ]
            },
            NativeDeclaration("extension ShapeStyle where Self == Color") {
                [
                    member("static var red: Color") { call in try call.result(Color.red) },
                    member("static var orange: Color") { call in try call.result(Color.orange) },
                    member("static var yellow: Color") { call in try call.result(Color.yellow) },
                    member("static var green: Color") { call in try call.result(Color.green) },
                    member("static var mint: Color") { call in try call.result(Color.mint) },
                    member("static var teal: Color") { call in try call.result(Color.teal) },
                    member("static var cyan: Color") { call in try call.result(Color.cyan) },
                    member("static var blue: Color") { call in try call.result(Color.blue) },
                    member("static var indigo: Color") { call in try call.result(Color.indigo) },
                    member("static var purple: Color") { call in try call.result(Color.purple) },
                    member("static var pink: Color") { call in try call.result(Color.pink) },
                    member("static var brown: Color") { call in try call.result(Color.brown) },
                    member("static var gray: Color") { call in try call.result(Color.gray) },
                    member("static var black: Color") { call in try call.result(Color.black) },
                    member("static var white: Color") { call in try call.result(Color.white) },
                    member("static var clear: Color") { call in try call.result(Color.clear) },
                    member("static var primary: Color") { call in try call.result(Color.primary) },
                    member("static var secondary: Color") { call in try call.result(Color.secondary) },
                    member("static var accentColor: Color") { call in try call.result(Color.accentColor) },
                    member("static var tertiary: Color") { call in try call.result(Color.tertiary) },
                    member("static var tint: Color") { call in try call.result(Color.tint) },
                    member("static var background: Color") { call in try call.result(Color.background) },
                ]
            },
            NativeDeclaration("protocol ShapeStyle: Sendable") {
                [
                    NativeMember("var paint: Color { get }")
                ]
            },
            NativeDeclaration("struct Color: ShapeStyle, Hashable, Sendable") {
                [
                    member("init(red: Double, green: Double, blue: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            Color(red: argument0, green: argument1, blue: argument2, opacity: argument3))
                    },
                    member("init(white: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(Color(white: argument0, opacity: argument1))
                    },
                    member("init(_ name: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Color(argument0))
                    },
                    member("init(token: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Color(token: argument0))
                    },
                    member("var paint: Color") { call in
                        let receiver = try call.receiver(as: Color.self)
                        return try call.result(receiver.paint)
                    },
                    member("func opacity(_ opacity: Double) -> Color") { call in
                        let receiver = try call.receiver(as: Color.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                ]
            },
            NativeDeclaration("extension Color: View"),
            NativeDeclaration(
                "struct Font: Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum Weight: String, CaseIterable, Sendable") {
                        [
                            NativeMember("case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black")
                        ]
                    },
                    NativeDeclaration("enum TextStyle: String, CaseIterable, Sendable") {
                        [
                            NativeMember("case largeTitle"),
                            NativeMember("case title = \"title1\""),
                            NativeMember("case title2, title3, headline, subheadline, body, callout, footnote"),
                            NativeMember("case caption = \"caption1\""),
                            NativeMember("case caption2"),
                        ]
                    },
                    NativeDeclaration("enum Design: Sendable") {
                        [
                            NativeMember("case `default`, monospaced, rounded, serif")
                        ]
                    },
                ]
            ) {
                [
                    member("init(token: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Font(token: argument0))
                    },
                    member("static var largeTitle: Font") { call in try call.result(Font.largeTitle) },
                    member("static var title: Font") { call in try call.result(Font.title) },
                    member("static var title2: Font") { call in try call.result(Font.title2) },
                    member("static var title3: Font") { call in try call.result(Font.title3) },
                    member("static var headline: Font") { call in try call.result(Font.headline) },
                    member("static var subheadline: Font") { call in try call.result(Font.subheadline) },
                    member("static var body: Font") { call in try call.result(Font.body) },
                    member("static var callout: Font") { call in try call.result(Font.callout) },
                    member("static var footnote: Font") { call in try call.result(Font.footnote) },
                    member("static var caption: Font") { call in try call.result(Font.caption) },
                    member("static var caption2: Font") { call in try call.result(Font.caption2) },
                    member(
                        """
                        static func system(_ style: TextStyle,
                        design: Design? = nil, weight: Weight? = nil) -> Font
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Font.TextStyle.self)
                        let argument1 = try call.argument(1, as: Font.Design?.self)
                        let argument2 = try call.argument(2, as: Font.Weight?.self)
                        return try call.result(Font.system(argument0, design: argument1, weight: argument2))
                    },
                    member("static func system(size: Double, weight: Weight? = nil, design: Design? = nil) -> Font") {
                        call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Font.Weight?.self)
                        let argument2 = try call.argument(2, as: Font.Design?.self)
                        return try call.result(Font.system(size: argument0, weight: argument1, design: argument2))
                    },
                    member(
                        """
                        static func custom(_ name: String, size: Double,
                        relativeTo style: TextStyle = .body) -> Font
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Font.TextStyle.self)
                        return try call.result(Font.custom(argument0, size: argument1, relativeTo: argument2))
                    },
                    member("static func custom(_ name: String, fixedSize: Double) -> Font") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(Font.custom(argument0, fixedSize: argument1))
                    },
                    member("func weight(_ weight: Weight?) -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return try call.result(receiver.weight(argument0))
                    },
                    member("func bold() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.bold())
                    },
                    member("func italic() -> Font") { call in
                        let receiver = try call.receiver(as: Font.self)
                        return try call.result(receiver.italic())
                    },
                ]
            },
            NativeDeclaration(
                "enum Axis: CaseIterable, Sendable",
                nested: [
                    NativeDeclaration("struct Set: OptionSet, Sendable") {
                        [
                            member("var rawValue: Int8") { call in
                                let receiver = try call.receiver(as: Axis.Set.self)
                                return try call.result(receiver.rawValue)
                            },
                            member("init(rawValue: Int8)") { call in
                                let argument0 = try call.argument(0, as: Int8.self)
                                return try call.result(Axis.Set(rawValue: argument0))
                            },
                            member("static var horizontal: Self") { call in try call.result(Axis.Set.horizontal) },
                            member("static var vertical: Self") { call in try call.result(Axis.Set.vertical) },
                        ]
                    }
                ]
            ) {
                [
                    NativeMember("case horizontal, vertical")
                ]
            },
            NativeDeclaration(
                "enum Edge: CaseIterable, Sendable",
                nested: [
                    NativeDeclaration("struct Set: OptionSet, Sendable") {
                        [
                            member("var rawValue: Int8") { call in
                                let receiver = try call.receiver(as: Edge.Set.self)
                                return try call.result(receiver.rawValue)
                            },
                            member("init(rawValue: Int8)") { call in
                                let argument0 = try call.argument(0, as: Int8.self)
                                return try call.result(Edge.Set(rawValue: argument0))
                            },
                            member("static var top: Self") { call in try call.result(Edge.Set.top) },
                            member("static var leading: Self") { call in try call.result(Edge.Set.leading) },
                            member("static var bottom: Self") { call in try call.result(Edge.Set.bottom) },
                            member("static var trailing: Self") { call in try call.result(Edge.Set.trailing) },
                            member("static var horizontal: Self") { call in try call.result(Edge.Set.horizontal) },
                            member("static var vertical: Self") { call in try call.result(Edge.Set.vertical) },
                            member("static var all: Self") { call in try call.result(Edge.Set.all) },
                        ]
                    }
                ]
            ) {
                [
                    NativeMember("case top, leading, bottom, trailing")
                ]
            },
            NativeDeclaration("struct EdgeInsets: Hashable, Sendable") {
                [
                    member("var top: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.top)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.top = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var leading: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.leading)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.leading = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var bottom: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.bottom)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.bottom = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var trailing: Double") { call in
                        let receiver = try call.receiver(as: EdgeInsets.self)
                        return try call.result(receiver.trailing)
                    } set: { call in
                        var receiver = try call.receiver(as: EdgeInsets.self)
                        receiver.trailing = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0)") {
                        call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            EdgeInsets(top: argument0, leading: argument1, bottom: argument2, trailing: argument3))
                    },
                ]
            },
            NativeDeclaration("enum ContentMode: Sendable") {
                [
                    NativeMember("case fit, fill")
                ]
            },
            NativeDeclaration(
                "struct LocalizedStringKey: Hashable, Sendable, ExpressibleByStringInterpolation",
                nested: [
                    NativeDeclaration("struct StringInterpolation: StringInterpolationProtocol, Sendable") {
                        [
                            member("init(literalCapacity: Int, interpolationCount: Int)") { call in
                                let argument0 = try call.argument(0, as: Int.self)
                                let argument1 = try call.argument(1, as: Int.self)
                                return try call.result(
                                    LocalizedStringKey.StringInterpolation(
                                        literalCapacity: argument0, interpolationCount: argument1))
                            },
                            member("mutating func appendLiteral(_ literal: String)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: String.self)
                                receiver.appendLiteral(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member("mutating func appendInterpolation(_ text: some StringProtocol)") { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: String.self)
                                receiver.appendInterpolation(argument0)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member(
                                """
                                mutating func appendInterpolation(_ count: some BinaryInteger,
                                specifier: String = "%lld")
                                """
                            ) { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Int.self)
                                let argument1 = try call.argument(1, as: String.self)
                                receiver.appendInterpolation(argument0, specifier: argument1)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                            member(
                                """
                                mutating func appendInterpolation(_ number: some BinaryFloatingPoint,
                                specifier: String = "%lf")
                                """
                            ) { call in
                                var receiver = try call.receiver(as: LocalizedStringKey.StringInterpolation.self)
                                let argument0 = try call.argument(0, as: Double.self)
                                let argument1 = try call.argument(1, as: String.self)
                                receiver.appendInterpolation(argument0, specifier: argument1)
                                call.receiver = try call.result(receiver)
                                return .void
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("init(_ key: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(LocalizedStringKey(argument0))
                    },
                    member("init(stringLiteral key: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(LocalizedStringKey(stringLiteral: argument0))
                    },
                    member("init(stringInterpolation: StringInterpolation)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.StringInterpolation.self)
                        return try call.result(LocalizedStringKey(stringInterpolation: argument0))
                    },
                ]
            },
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
            NativeDeclaration("extension Button where Label == StoryboxUI.Label<Text, Image>") {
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
            NativeDeclaration("struct SystemButtonStyle: ButtonStyle") {
                [
                    member("func makeBody(configuration: Configuration) -> some View") { call in
                        let receiver = try call.receiver(as: SystemButtonStyle.self)
                        let argument0 = try call.argument(0, as: ButtonStyleConfiguration.self)
                        return call.view(receiver.makeBody(configuration: argument0))
                    }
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
                ]
            },
            NativeDeclaration("struct Image: Hashable, Sendable") {
                [
                    member("init(systemName: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Image(systemName: argument0))
                    },
                    member("init(_ name: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Image(argument0))
                    },
                    member("func resizable() -> Image") { call in
                        let receiver = try call.receiver(as: Image.self)
                        return try call.result(receiver.resizable())
                    },
                ]
            },
            NativeDeclaration("extension Image: View"),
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
                ]
            },
            NativeDeclaration("enum ListStyle: Sendable") {
                [
                    NativeMember("case automatic, plain, grouped, insetGrouped")
                ]
            },
            NativeDeclaration("struct List<Content>: View where Content: View") {
                [
                    member("init(@ViewBuilder content: () -> Content)") { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(List<BridgedView>(content: argument0))
                    },
                    member(
                        """
                        init<Data, Row>(_ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, Row: View,
                        Data.Element: Identifiable, Content == ForEach<Data,
                        Data.Element.ID, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = {
                            @MainActor [callback = call.callback(1)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, rowContent: argument1))
                    },
                    member(
                        """
                        init<Data, ID, Row>(_ data: Data, id: KeyPath<Data.Element,
                        ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row)
                        where Data: RandomAccessCollection, ID: Hashable,
                        Row: View, Content == ForEach<Data, ID, Row>
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [EvaluatedValue].self)
                        let argument1 = try EvaluatedValue.keyPath(call.argument(1, as: EvaluatedPath.self))
                        let argument2 = {
                            @MainActor [callback = call.callback(2)] (value0: EvaluatedValue) -> BridgedView in
                            callback.result([value0])
                        }
                        return try call.result(
                            List<ForEach<[EvaluatedValue], EvaluatedValue, BridgedView>>(
                                argument0, id: argument1, rowContent: argument2))
                    },
                ]
            },
            NativeDeclaration(
                """
                struct Section<Header, Content, Footer>: View
                where Header: View, Content: View, Footer: View
                """
            ) {
                [
                    member(
                        """
                        init(@ViewBuilder content: () -> Content,
                        @ViewBuilder header: () -> Header = { EmptyView() },
                        @ViewBuilder footer: () -> Footer = { EmptyView() })
                        """
                    ) { call in
                        let argument0 = { @MainActor [callback = call.callback(0)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, BridgedView>(
                                content: argument0, header: argument1, footer: argument2))
                    },
                    member("init(header: Header, @ViewBuilder content: () -> Content) where Footer == EmptyView") {
                        call in
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            Section<BridgedView, BridgedView, EmptyView>(header: argument0, content: argument1))
                    },
                    member(
                        """
                        init(_ title: LocalizedStringKey,
                        @ViewBuilder content: () -> Content) where Header == Text,
                        Footer == EmptyView
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(Section<Text, BridgedView, EmptyView>(argument0, content: argument1))
                    },
                ]
            },
            NativeDeclaration("struct ProgressView: View") {
                [
                    member("init(_ title: LocalizedStringKey? = nil)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey?.self)
                        return try call.result(ProgressView(argument0))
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
                ]
            },
            NativeDeclaration("struct ScrollView<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(_ axes: Axis.Set = .vertical,
                        showsIndicators: Bool = true, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Axis.Set.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            ScrollView<BridgedView>(argument0, showsIndicators: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("protocol Shape: View") {
                [
                    NativeMember("var cornerRadius: Double { get }")
                ]
            },
            NativeDeclaration("extension Shape") {
                [
                    member("func fill(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.fill(argument0))
                    },
                    member("func stroke(_ style: some ShapeStyle, lineWidth: Double = 1) -> some View") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.stroke(argument0, lineWidth: argument1))
                    },
                    member("func stroke(lineWidth: Double = 1) -> some View") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.stroke(lineWidth: argument0))
                    },
                    member("func strokeBorder(_ style: some ShapeStyle, lineWidth: Double = 1) -> some View") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.strokeBorder(argument0, lineWidth: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Rectangle: Shape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Rectangle.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init()") { call in
                        return try call.result(Rectangle())
                    },
                ]
            },
            NativeDeclaration("struct RoundedRectangle: Shape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: RoundedRectangle.self)
                        return try call.result(receiver.cornerRadius)
                    } set: { call in
                        var receiver = try call.receiver(as: RoundedRectangle.self)
                        receiver.cornerRadius = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(cornerRadius: Double, style: RoundedCornerStyle = .continuous)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: RoundedCornerStyle.self)
                        return try call.result(RoundedRectangle(cornerRadius: argument0, style: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Capsule: Shape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Capsule.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init(style: RoundedCornerStyle = .continuous)") { call in
                        let argument0 = try call.argument(0, as: RoundedCornerStyle.self)
                        return try call.result(Capsule(style: argument0))
                    },
                ]
            },
            NativeDeclaration("struct Circle: Shape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Circle.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init()") { call in
                        return try call.result(Circle())
                    },
                ]
            },
            NativeDeclaration("enum RoundedCornerStyle: Sendable") {
                [
                    NativeMember("case circular, continuous")
                ]
            },
            NativeDeclaration("extension Shape where Self == Rectangle") {
                [
                    member("static var rect: Rectangle") { call in try call.result(Rectangle.rect) }
                ]
            },
            NativeDeclaration("extension Shape where Self == RoundedRectangle") {
                [
                    member("static func rect(cornerRadius: Double) -> RoundedRectangle") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(RoundedRectangle.rect(cornerRadius: argument0))
                    }
                ]
            },
            NativeDeclaration("extension Shape where Self == Capsule") {
                [
                    member("static var capsule: Capsule") { call in try call.result(Capsule.capsule) }
                ]
            },
            NativeDeclaration("extension Shape where Self == Circle") {
                [
                    member("static var circle: Circle") { call in try call.result(Circle.circle) }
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
                    }
                ]
            },
            NativeDeclaration("struct VStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: HorizontalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: HorizontalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            VStack<BridgedView>(alignment: argument0, spacing: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("struct HStack<Content>: View where Content: View") {
                [
                    member(
                        """
                        init(alignment: VerticalAlignment = .center,
                        spacing: Double? = nil, @ViewBuilder content: () -> Content)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: VerticalAlignment.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        let argument2 = { @MainActor [callback = call.callback(2)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(
                            HStack<BridgedView>(alignment: argument0, spacing: argument1, content: argument2))
                    }
                ]
            },
            NativeDeclaration("struct ZStack<Content>: View where Content: View") {
                [
                    member("init(alignment: Alignment = .center, @ViewBuilder content: () -> Content)") { call in
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return try call.result(ZStack<BridgedView>(alignment: argument0, content: argument1))
                    }
                ]
            },
            NativeDeclaration("struct Spacer: View") {
                [
                    member("init(minLength: Double? = nil)") { call in
                        let argument0 = try call.argument(0, as: Double?.self)
                        return try call.result(Spacer(minLength: argument0))
                    }
                ]
            },
            NativeDeclaration("struct Divider: View") {
                [
                    member("init()") { call in
                        return try call.result(Divider())
                    }
                ]
            },
            NativeDeclaration(
                "struct Text: Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum TruncationMode: Sendable") {
                        [
                            NativeMember("case head, middle, tail")
                        ]
                    },
                    NativeDeclaration("enum Case: Sendable") {
                        [
                            NativeMember("case uppercase, lowercase")
                        ]
                    },
                ]
            ) {
                [
                    member("init(_ key: LocalizedStringKey, tableName: String? = nil, comment: StaticString? = nil)") {
                        call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: String?.self)
                        let argument2 = StaticString?.none
                        return try call.result(Text(argument0, tableName: argument1, comment: argument2))
                    },
                    member("@_disfavoredOverload init(_ content: some StringProtocol)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Text(argument0))
                    },
                    member("init(verbatim content: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Text(verbatim: argument0))
                    },
                    member("static func + (first: Text, second: Text) -> Text") { call in
                        let argument0 = try call.argument(0, as: Text.self)
                        let argument1 = try call.argument(1, as: Text.self)
                        return try call.result(argument0 + argument1)
                    },
                    member("func font(_ font: Font?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Font?.self)
                        return try call.result(receiver.font(argument0))
                    },
                    member("func fontWeight(_ weight: Font.Weight?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Font.Weight?.self)
                        return try call.result(receiver.fontWeight(argument0))
                    },
                    member("func bold() -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        return try call.result(receiver.bold())
                    },
                    member("func italic() -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        return try call.result(receiver.italic())
                    },
                    member("func foregroundColor(_ color: Color?) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return try call.result(receiver.foregroundColor(argument0))
                    },
                    member("func foregroundStyle(_ style: some ShapeStyle) -> Text") { call in
                        let receiver = try call.receiver(as: Text.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return try call.result(receiver.foregroundStyle(argument0))
                    },
                ]
            },
            NativeDeclaration("extension Text: View"),
            NativeDeclaration("enum TextFieldStyle: Sendable") {
                [
                    NativeMember("case automatic, plain, roundedBorder")
                ]
            },
            NativeDeclaration("struct TextField: View") {
                [
                    member("init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil)") { call in
                        let argument0 = try call.argument(0, as: LocalizedStringKey.self)
                        let argument1 = try call.argument(1, as: Binding<String>.self)
                        let argument2 = try call.argument(2, as: Text?.self)
                        return try call.result(TextField(argument0, text: argument1, prompt: argument2))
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
                        return try call.result(TextField(argument0, text: argument1, prompt: argument2))
                    },
                ]
            },
            NativeDeclaration("struct SecureField: View") {
                [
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
                ]
            },
        ]
    }
}

extension ForEach: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ForEach" }
}

extension EmptyView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EmptyView" }
}

extension AnyView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AnyView" }
}

extension Group: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Group" }
}

extension Environment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Environment" }
}

extension EnvironmentValues: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EnvironmentValues" }
}

extension ColorScheme: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ColorScheme" }
    package static var nativeCases: [(name: String, value: Self)] { [("light", .light), ("dark", .dark)] }
}

extension LayoutDirection: NativeEnum {
    package nonisolated static var nativeTypeName: String { "LayoutDirection" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("leftToRight", .leftToRight), ("rightToLeft", .rightToLeft)]
    }
}

extension UserInterfaceSizeClass: NativeEnum {
    package nonisolated static var nativeTypeName: String { "UserInterfaceSizeClass" }
    package static var nativeCases: [(name: String, value: Self)] { [("compact", .compact), ("regular", .regular)] }
}

extension DynamicTypeSize: NativeEnum {
    package nonisolated static var nativeTypeName: String { "DynamicTypeSize" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("xSmall", .xSmall), ("small", .small), ("medium", .medium), ("large", .large), ("xLarge", .xLarge),
            ("xxLarge", .xxLarge), ("xxxLarge", .xxxLarge), ("accessibility1", .accessibility1),
            ("accessibility2", .accessibility2), ("accessibility3", .accessibility3),
            ("accessibility4", .accessibility4), ("accessibility5", .accessibility5),
        ]
    }
}

extension State: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "State" }
}

extension AccessibilityTraits: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AccessibilityTraits" }
}

extension AccessibilityChildBehavior: NativeEnum {
    package nonisolated static var nativeTypeName: String { "AccessibilityChildBehavior" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("ignore", .ignore), ("combine", .combine), ("contain", .contain)]
    }
}

extension HorizontalAlignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "HorizontalAlignment" }
}

extension VerticalAlignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "VerticalAlignment" }
}

extension Alignment: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Alignment" }
}

extension TextAlignment: NativeEnum {
    package nonisolated static var nativeTypeName: String { "TextAlignment" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("leading", .leading), ("center", .center), ("trailing", .trailing)]
    }
}

extension Color: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Color" }
}

extension Font: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Font" }
}

extension Font.Weight: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.Weight" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("ultraLight", .ultraLight), ("thin", .thin), ("light", .light), ("regular", .regular), ("medium", .medium),
            ("semibold", .semibold), ("bold", .bold), ("heavy", .heavy), ("black", .black),
        ]
    }
}

extension Font.TextStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.TextStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("largeTitle", .largeTitle), ("title", .title), ("title2", .title2), ("title3", .title3),
            ("headline", .headline), ("subheadline", .subheadline), ("body", .body), ("callout", .callout),
            ("footnote", .footnote), ("caption", .caption), ("caption2", .caption2),
        ]
    }
}

extension Font.Design: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Font.Design" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("default", .default), ("monospaced", .monospaced), ("rounded", .rounded), ("serif", .serif)]
    }
}

extension Axis: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Axis" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("horizontal", .horizontal), ("vertical", .vertical)]
    }
}

extension Axis.Set: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Axis.Set" }
}

extension Edge: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Edge" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("top", .top), ("leading", .leading), ("bottom", .bottom), ("trailing", .trailing)]
    }
}

extension Edge.Set: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Edge.Set" }
}

extension EdgeInsets: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "EdgeInsets" }
}

extension ContentMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ContentMode" }
    package static var nativeCases: [(name: String, value: Self)] { [("fit", .fit), ("fill", .fill)] }
}

extension LocalizedStringKey: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LocalizedStringKey" }
}

extension LocalizedStringKey.StringInterpolation: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LocalizedStringKey.StringInterpolation" }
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

extension SystemButtonStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SystemButtonStyle" }
}

extension Image: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Image" }
}

extension Label: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Label" }
}

extension ListStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ListStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("plain", .plain), ("grouped", .grouped), ("insetGrouped", .insetGrouped)]
    }
}

extension List: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "List" }
}

extension Section: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Section" }
}

extension ProgressView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ProgressView" }
}

extension ScrollView: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ScrollView" }
}

extension Rectangle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Rectangle" }
}

extension RoundedRectangle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "RoundedRectangle" }
}

extension Capsule: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Capsule" }
}

extension Circle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Circle" }
}

extension RoundedCornerStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "RoundedCornerStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("circular", .circular), ("continuous", .continuous)]
    }
}

extension Slider: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Slider" }
}

extension VStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "VStack" }
}

extension HStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "HStack" }
}

extension ZStack: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ZStack" }
}

extension Spacer: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Spacer" }
}

extension Divider: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Divider" }
}

extension Text: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Text" }
}

extension Text.TruncationMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Text.TruncationMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("head", .head), ("middle", .middle), ("tail", .tail)]
    }
}

extension Text.Case: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Text.Case" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("uppercase", .uppercase), ("lowercase", .lowercase)]
    }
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

extension Toggle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Toggle" }
}
