import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension View {
    private func useAccessibilityRemoveTraits(traits: AccessibilityTraits) {
        _ = self.accessibilityRemoveTraits(traits)
    }
    private func useAccessibility(label: Text) { _ = self.accessibility(label: label) }
    private func useAccessibility2(value: Text) { _ = self.accessibility(value: value) }
    private func useAccessibility3(hint: Text) { _ = self.accessibility(hint: hint) }
    private func useAccessibility4(hidden: Bool) { _ = self.accessibility(hidden: hidden) }
    private func useAccessibility5(identifier: String) { _ = self.accessibility(identifier: identifier) }
    private func useAccessibility6(addTraits: AccessibilityTraits) { _ = self.accessibility(addTraits: addTraits) }
    private func useAccessibility7(removeTraits: AccessibilityTraits) {
        _ = self.accessibility(removeTraits: removeTraits)
    }
}

@MainActor extension AccessibilityTraits {
    private static func useConstants() {
        _ = (
            Self.isLink, Self.isToggle, Self.isStaticText, Self.isModal, Self.isSearchField, Self.isSummaryElement,
            Self.updatesFrequently
        )
    }
}
