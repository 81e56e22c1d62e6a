// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum AccessibilityBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember("enum AccessibilityChildBehavior: Sendable { case ignore, combine, contain }")
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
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
                    member("func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityTraits.self)
                        return call.view(receiver.accessibilityRemoveTraits(argument0))
                    },
                    member("func accessibility(label: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibility(label: argument0))
                    },
                    member("func accessibility(value: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibility(value: argument0))
                    },
                    member("func accessibility(hint: Text) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Text.self)
                        return call.view(receiver.accessibility(hint: argument0))
                    },
                    member("func accessibility(hidden: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.accessibility(hidden: argument0))
                    },
                    member("func accessibility(identifier: String) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: String.self)
                        return call.view(receiver.accessibility(identifier: argument0))
                    },
                    member("func accessibility(addTraits: AccessibilityTraits) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityTraits.self)
                        return call.view(receiver.accessibility(addTraits: argument0))
                    },
                    member("func accessibility(removeTraits: AccessibilityTraits) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityTraits.self)
                        return call.view(receiver.accessibility(removeTraits: argument0))
                    },
                    member("func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: AccessibilityChildBehavior.self)
                        return call.view(receiver.accessibilityElement(children: argument0))
                    },
                    member("func accessibilitySortPriority(_ priority: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.accessibilitySortPriority(argument0))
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
                    member("static var isLink: Self") { call in try call.result(AccessibilityTraits.isLink) },
                    member("static var isToggle: Self") { call in try call.result(AccessibilityTraits.isToggle) },
                    member("static var isStaticText: Self") { call in try call.result(AccessibilityTraits.isStaticText)
                    },
                    member("static var isModal: Self") { call in try call.result(AccessibilityTraits.isModal) },
                    member("static var isSearchField: Self") { call in
                        try call.result(AccessibilityTraits.isSearchField)
                    },
                    member("static var isSummaryElement: Self") { call in
                        try call.result(AccessibilityTraits.isSummaryElement)
                    },
                    member("static var updatesFrequently: Self") { call in
                        try call.result(AccessibilityTraits.updatesFrequently)
                    },
                ]
            },
            NativeDeclaration("enum AccessibilityChildBehavior: Sendable") {
                [
                    NativeMember("case ignore, combine, contain")
                ]
            },
        ]
    }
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
