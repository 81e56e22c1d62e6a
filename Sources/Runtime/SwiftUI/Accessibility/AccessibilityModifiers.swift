import StoryboxLayout
import StoryboxScene
import StoryboxSupport

extension View {
    /// Sets what VoiceOver calls the view.
    public func accessibilityLabel(_ label: Text) -> some View { describing(\.label, as: label) }

    /// Sets what VoiceOver calls the view.
    public func accessibilityLabel(_ label: LocalizedStringKey) -> some View { describing(\.label, as: Text(label)) }

    /// Sets what VoiceOver calls the view.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { describing(\.label, as: Text(label)) }

    /// Sets the value that VoiceOver reads after the label.
    public func accessibilityValue(_ value: Text) -> some View { describing(\.value, as: value) }

    /// Sets the value that VoiceOver reads after the label.
    public func accessibilityValue(_ value: LocalizedStringKey) -> some View { describing(\.value, as: Text(value)) }

    /// Sets the value that VoiceOver reads after the label.
    @_disfavoredOverload
    public func accessibilityValue(_ value: some StringProtocol) -> some View { describing(\.value, as: Text(value)) }

    /// Sets what VoiceOver says that using the view will do.
    public func accessibilityHint(_ hint: Text) -> some View { describing(\.hint, as: hint) }

    /// Sets what VoiceOver says that using the view will do.
    public func accessibilityHint(_ hint: LocalizedStringKey) -> some View { describing(\.hint, as: Text(hint)) }

    /// Sets what VoiceOver says that using the view will do.
    @_disfavoredOverload
    public func accessibilityHint(_ hint: some StringProtocol) -> some View { describing(\.hint, as: Text(hint)) }

    /// Hides the view from VoiceOver.
    public func accessibilityHidden(_ isHidden: Bool) -> some View {
        changingNodes { node, _ in node.accessibility.isHidden = isHidden }
    }

    /// Gives the view the `id` that JSON and the Inspect panel show.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        changingNodes { node, _ in node.id = identifier }
    }

    /// Tells VoiceOver what kind of thing the view is.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        changingNodes { node, _ in
            if traits.contains(.isButton) { node.accessibility.role = .button }
            if traits.contains(.isImage) { node.accessibility.role = .image }
            if traits.contains(.isHeader) { node.accessibility.isHeader = true }
            if traits.contains(.isSelected) { node.accessibility.isSelected = true }
            if traits.contains(.isLink) { node.accessibility.isLink = true }
        }
    }

    /// Takes back what the view would tell VoiceOver of its kind.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        changingNodes { node, _ in
            if traits.contains(.isButton), node.accessibility.role == .button { node.accessibility.role = nil }
            if traits.contains(.isHeader) { node.accessibility.isHeader = false }
            if traits.contains(.isSelected) { node.accessibility.isSelected = false }
            if traits.contains(.isLink) { node.accessibility.isLink = false }
        }
    }

    /// The older spelling of `accessibilityLabel`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }

    /// The older spelling of `accessibilityValue`.
    public func accessibility(value: Text) -> some View { accessibilityValue(value) }

    /// The older spelling of `accessibilityHint`.
    public func accessibility(hint: Text) -> some View { accessibilityHint(hint) }

    /// The older spelling of `accessibilityHidden`.
    public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

    /// The older spelling of `accessibilityIdentifier`.
    public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }

    /// The older spelling of `accessibilityAddTraits`.
    public func accessibility(addTraits: AccessibilityTraits) -> some View { accessibilityAddTraits(addTraits) }

    /// The older spelling of `accessibilityRemoveTraits`.
    public func accessibility(removeTraits: AccessibilityTraits) -> some View {
        accessibilityRemoveTraits(removeTraits)
    }

    /// Makes VoiceOver read the view as one element, unless it is to contain its children.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        changingNodes { node, _ in
            node.accessibility.isOneElement = children != .contain
            node.accessibility.ignoresChildren = children == .ignore
        }
    }

    /// Makes VoiceOver read the view before those beside it that have a lower priority.
    public func accessibilitySortPriority(_ priority: Double) -> some View {
        changingNodes { node, _ in node.accessibility.sortPriority = priority.bounded }
    }

    private func describing(_ field: WritableKeyPath<Accessibility, String?>, as text: Text) -> Primitive {
        changingNodes { node, context in node.accessibility[keyPath: field] = text.string(in: context).value }
    }
}

/// What kind of thing a view is, for VoiceOver.
public struct AccessibilityTraits: OptionSet, Sendable {
    /// One bit for each trait.
    public let rawValue: Int

    /// Creates traits from their bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The view is a button.
    public static let isButton: Self = Self(rawValue: 1)
    /// The view is an image.
    public static let isImage: Self = Self(rawValue: 2)
    /// The view heads a section.
    public static let isHeader: Self = Self(rawValue: 4)
    /// The view is selected.
    public static let isSelected: Self = Self(rawValue: 8)
    /// The view opens a link.
    public static let isLink: Self = Self(rawValue: 16)
    /// The view is a toggle.
    public static let isToggle: Self = Self(rawValue: 32)
    /// The view is text that does not change.
    public static let isStaticText: Self = Self(rawValue: 64)
    /// VoiceOver passes over the views beside this one.
    public static let isModal: Self = Self(rawValue: 128)
    /// The view is a field for searching.
    public static let isSearchField: Self = Self(rawValue: 256)
    /// The view sums up the screen.
    public static let isSummaryElement: Self = Self(rawValue: 512)
    /// The view often changes.
    public static let updatesFrequently: Self = Self(rawValue: 1024)
}

/// What VoiceOver does with the children of an element.
public enum AccessibilityChildBehavior: Sendable {
    case ignore, combine, contain
}
