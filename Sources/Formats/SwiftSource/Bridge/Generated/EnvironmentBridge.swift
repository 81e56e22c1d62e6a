// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum EnvironmentBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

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
            NativeMember(
                """
                enum ContentSizeCategory: CaseIterable,
                Comparable, Sendable { case extraSmall,
                small, medium, large, extraLarge,
                extraExtraLarge, extraExtraExtraLarge,
                accessibilityMedium, accessibilityLarge,
                accessibilityExtraLarge,
                accessibilityExtraExtraLarge,
                accessibilityExtraExtraExtraLarge }
                """
            ),
            NativeMember("enum Visibility: CaseIterable, Sendable { case automatic, visible, hidden }"),
            NativeMember("enum ScenePhase: Comparable, Sendable { case background, inactive, active }"),
            NativeMember("enum ColorSchemeContrast: CaseIterable, Sendable { case standard, increased }"),
            NativeMember(
                """
                enum WidgetFamily: Sendable { case systemSmall,
                systemMedium, systemLarge, systemExtraLarge,
                accessoryCircular, accessoryRectangular,
                accessoryInline }
                """
            ),
            NativeMember("enum WidgetRenderingMode: Sendable { case fullColor, accented, vibrant }"),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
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
                    member("func disabled(_ isDisabled: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.disabled(argument0))
                    },
                    member("func colorScheme(_ scheme: ColorScheme) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ColorScheme.self)
                        return call.view(receiver.colorScheme(argument0))
                    },
                    member("func preferredColorScheme(_ scheme: ColorScheme?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: ColorScheme?.self)
                        return call.view(receiver.preferredColorScheme(argument0))
                    },
                    member("func previewAtOwnSize() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.previewAtOwnSize())
                    },
                    member("func dynamicTypeSize(_ size: DynamicTypeSize) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: DynamicTypeSize.self)
                        return call.view(receiver.dynamicTypeSize(argument0))
                    },
                    member("func dynamicTypeSize(least: DynamicTypeSize, most: DynamicTypeSize) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: DynamicTypeSize.self)
                        let argument1 = try call.argument(1, as: DynamicTypeSize.self)
                        return call.view(receiver.dynamicTypeSize(least: argument0, most: argument1))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func previewOnCanvas(width: Double, height: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.previewOnCanvas(width: argument0, height: argument1))
                    }
                ]
            },
            NativeDeclaration("struct EnvironmentValues") {
                [
                    member("var isEnabled: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.isEnabled)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.isEnabled = try call.argument(0, as: Bool.self)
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
                    member("var sizeCategory: ContentSizeCategory") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.sizeCategory)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.sizeCategory = try call.argument(0, as: ContentSizeCategory.self)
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
                    member("var pixelLength: Double") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.pixelLength)
                    },
                    member("var localeIdentifier: String") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.localeIdentifier)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.localeIdentifier = try call.argument(0, as: String.self)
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
                    member("func scaled(_ value: Double, relativeTo style: Font.TextStyle) -> Double") { call in
                        let receiver = try call.receiver(as: DynamicTypeSize.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Font.TextStyle.self)
                        return try call.result(receiver.scaled(argument0, relativeTo: argument1))
                    },
                ]
            },
            NativeDeclaration("enum ContentSizeCategory: CaseIterable, Comparable, Sendable") {
                [
                    NativeMember(
                        "case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge"),
                    NativeMember(
                        """
                        case accessibilityMedium,
                        accessibilityLarge, accessibilityExtraLarge,
                        accessibilityExtraExtraLarge
                        """
                    ),
                    NativeMember("case accessibilityExtraExtraExtraLarge"),
                    member("var isAccessibilityCategory: Bool") { call in
                        let receiver = try call.receiver(as: ContentSizeCategory.self)
                        return try call.result(receiver.isAccessibilityCategory)
                    },
                ]
            },
            NativeDeclaration("enum Visibility: CaseIterable, Sendable") {
                [
                    NativeMember("case automatic, visible, hidden")
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var dismiss: DismissAction") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.dismiss)
                    },
                    member("var isPresented: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.isPresented)
                    },
                    member("var presentationMode: Binding<PresentationMode>") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.presentationMode)
                    },
                    member("var openURL: OpenURLAction") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.openURL)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.openURL = try call.argument(0, as: OpenURLAction.self)
                        call.receiver = try call.result(receiver)
                    },
                ]
            },
            NativeDeclaration("struct DismissAction") {
                [
                    member("func callAsFunction()") { call in
                        let receiver = try call.receiver(as: DismissAction.self)
                        receiver.callAsFunction()
                        return .void
                    }
                ]
            },
            NativeDeclaration("struct PresentationMode") {
                [
                    member("var isPresented: Bool") { call in
                        let receiver = try call.receiver(as: PresentationMode.self)
                        return try call.result(receiver.isPresented)
                    },
                    member("func dismiss()") { call in
                        let receiver = try call.receiver(as: PresentationMode.self)
                        receiver.dismiss()
                        return .void
                    },
                ]
            },
            NativeDeclaration(
                "struct OpenURLAction",
                nested: [
                    NativeDeclaration("enum Result: Sendable") {
                        [
                            NativeMember("case handled, discarded, systemAction")
                        ]
                    }
                ]
            ) {
                [
                    member("init(handler: @escaping @MainActor (URL) -> Result)") { call in
                        let argument0 = {
                            @MainActor [callback = call.callback(0)] (value0: URL) -> OpenURLAction.Result in
                            callback.result([value0])
                        }
                        return try call.result(OpenURLAction(handler: argument0))
                    },
                    member("func callAsFunction(_ url: URL)") { call in
                        let receiver = try call.receiver(as: OpenURLAction.self)
                        let argument0 = try call.argument(0, as: URL.self)
                        receiver.callAsFunction(argument0)
                        return .void
                    },
                ]
            },
            NativeDeclaration("extension EnvironmentValues") {
                [
                    member("var scenePhase: ScenePhase") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.scenePhase)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.scenePhase = try call.argument(0, as: ScenePhase.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var colorSchemeContrast: ColorSchemeContrast") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.colorSchemeContrast)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.colorSchemeContrast = try call.argument(0, as: ColorSchemeContrast.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityReduceMotion: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityReduceMotion)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityReduceMotion = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityReduceTransparency: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityReduceTransparency)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityReduceTransparency = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityDifferentiateWithoutColor: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityDifferentiateWithoutColor)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityDifferentiateWithoutColor = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityShowButtonShapes: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityShowButtonShapes)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityShowButtonShapes = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityVoiceOverEnabled: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityVoiceOverEnabled)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityVoiceOverEnabled = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var accessibilityEnabled: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.accessibilityEnabled)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.accessibilityEnabled = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var isSearching: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.isSearching)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.isSearching = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var isFocused: Bool") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.isFocused)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.isFocused = try call.argument(0, as: Bool.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var widgetFamily: WidgetFamily") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.widgetFamily)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.widgetFamily = try call.argument(0, as: WidgetFamily.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("var widgetRenderingMode: WidgetRenderingMode") { call in
                        let receiver = try call.receiver(as: EnvironmentValues.self)
                        return try call.result(receiver.widgetRenderingMode)
                    } set: { call in
                        var receiver = try call.receiver(as: EnvironmentValues.self)
                        receiver.widgetRenderingMode = try call.argument(0, as: WidgetRenderingMode.self)
                        call.receiver = try call.result(receiver)
                    },
                ]
            },
            NativeDeclaration("enum ScenePhase: Comparable, Sendable") {
                [
                    NativeMember("case background, inactive, active")
                ]
            },
            NativeDeclaration("enum ColorSchemeContrast: CaseIterable, Sendable") {
                [
                    NativeMember("case standard, increased")
                ]
            },
            NativeDeclaration("enum WidgetFamily: Sendable") {
                [
                    NativeMember("case systemSmall, systemMedium, systemLarge, systemExtraLarge"),
                    NativeMember("case accessoryCircular, accessoryRectangular, accessoryInline"),
                ]
            },
            NativeDeclaration("enum WidgetRenderingMode: Sendable") {
                [
                    NativeMember("case fullColor, accented, vibrant")
                ]
            },
        ]
    }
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

extension ContentSizeCategory: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ContentSizeCategory" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("extraSmall", .extraSmall), ("small", .small), ("medium", .medium), ("large", .large),
            ("extraLarge", .extraLarge), ("extraExtraLarge", .extraExtraLarge),
            ("extraExtraExtraLarge", .extraExtraExtraLarge), ("accessibilityMedium", .accessibilityMedium),
            ("accessibilityLarge", .accessibilityLarge), ("accessibilityExtraLarge", .accessibilityExtraLarge),
            ("accessibilityExtraExtraLarge", .accessibilityExtraExtraLarge),
            ("accessibilityExtraExtraExtraLarge", .accessibilityExtraExtraExtraLarge),
        ]
    }
}

extension Visibility: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Visibility" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("automatic", .automatic), ("visible", .visible), ("hidden", .hidden)]
    }
}

extension DismissAction: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "DismissAction" }
}

extension PresentationMode: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PresentationMode" }
}

extension OpenURLAction: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "OpenURLAction" }
}

extension OpenURLAction.Result: NativeEnum {
    package nonisolated static var nativeTypeName: String { "OpenURLAction.Result" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("handled", .handled), ("discarded", .discarded), ("systemAction", .systemAction)]
    }
}

extension ScenePhase: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ScenePhase" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("background", .background), ("inactive", .inactive), ("active", .active)]
    }
}

extension ColorSchemeContrast: NativeEnum {
    package nonisolated static var nativeTypeName: String { "ColorSchemeContrast" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("standard", .standard), ("increased", .increased)]
    }
}

extension WidgetFamily: NativeEnum {
    package nonisolated static var nativeTypeName: String { "WidgetFamily" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("systemSmall", .systemSmall), ("systemMedium", .systemMedium), ("systemLarge", .systemLarge),
            ("systemExtraLarge", .systemExtraLarge), ("accessoryCircular", .accessoryCircular),
            ("accessoryRectangular", .accessoryRectangular), ("accessoryInline", .accessoryInline),
        ]
    }
}

extension WidgetRenderingMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "WidgetRenderingMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("fullColor", .fullColor), ("accented", .accented), ("vibrant", .vibrant)]
    }
}
