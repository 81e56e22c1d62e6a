// The system tells a story nothing, and draws nothing over it.

/// An action that assistive technologies know.
public enum AccessibilityActionKind: Sendable {
    case `default`, escape, magicTap
}

/// Which way a device is turned.
public enum InterfaceOrientation: Sendable {
    case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

/// A device, by its name.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    /// The name, such as `iPhone 16`.
    public let rawValue: String

    /// Names a device.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Names a device.
    public init(stringLiteral name: String) { rawValue = name }
}

extension View {
    /// Runs an action when the app is asked to open a link.
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }

    /// Runs an action when the app is asked to go on with an activity.
    public func onContinueUserActivity(_ type: String, perform action: @escaping (Any) -> Void) -> some View { self }

    /// Tells the system what the user is doing.
    public func userActivity(_ type: String, isActive: Bool = true, _ update: @escaping (Any) -> Void) -> some View {
        self
    }

    /// Hides the status bar.
    public func statusBarHidden(_ isHidden: Bool = true) -> some View { self }

    /// Hides the status bar.
    public func statusBar(hidden: Bool) -> some View { self }

    /// Hides the home indicator.
    public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }

    /// Says what a tap on a widget opens.
    public func widgetURL(_ url: URL?) -> some View { self }

    /// Lets a tinted home screen tint the view.
    public func widgetAccentable(_ isAccentable: Bool = true) -> some View { self }

    /// Supplies a database to `@Query`, which is reported where it is read.
    public func modelContainer<Container>(_ container: Container) -> some View { self }

    /// Gives assistive technologies an action.
    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    { self }

    /// Gives assistive technologies an action with a name.
    public func accessibilityAction(named name: LocalizedStringKey, _ handler: @escaping () -> Void) -> some View {
        self
    }

    /// Gives assistive technologies an action with a name.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }

    /// Gives assistive technologies an action for each button.
    public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }

    /// Binds VoiceOver's focus.
    public func accessibilityFocused(_ isFocused: Binding<Bool>) -> some View { self }

    /// Binds VoiceOver's focus.
    public func accessibilityFocused<Value: Hashable>(_ focus: Binding<Value?>, equals value: Value) -> some View {
        self
    }

    /// Gives the view names for Voice Control.
    public func accessibilityInputLabels(_ labels: [LocalizedStringKey]) -> some View { self }

    /// Keeps the view's colours when the user inverts them.
    public func accessibilityIgnoresInvertColors(_ isActive: Bool = true) -> some View { self }

    /// Lets a long press show the view enlarged.
    public func accessibilityShowsLargeContentViewer() -> some View { self }

    /// Names a preview. The name is read when the preview is listed.
    public func previewDisplayName(_ name: String?) -> some View { self }

    /// Says what a preview is shown in, such as a widget.
    public func previewContext<Context>(_ context: Context) -> some View { self }
}

/// What SwiftData keeps changes in. A story has no database, so nothing is kept.
public struct ModelContext: Sendable {
    /// Adds a model.
    public func insert(_ model: some AnyObject) {}

    /// Removes a model.
    public func delete(_ model: some AnyObject) {}

    /// Writes the changes.
    public func save() throws {}
}

extension EnvironmentValues {
    /// The context of the story's models. In evaluated code it is an unknown.
    public var modelContext: ModelContext { ModelContext() }
}

/// The level of a heading, for VoiceOver's rotor.
public enum AccessibilityHeadingLevel: Sendable {
    case unspecified, h1, h2, h3, h4, h5, h6
}

extension View {
    /// Gives a heading its level.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }

    /// Adds a detail that VoiceOver reads on request.
    public func accessibilityCustomContent(_ label: LocalizedStringKey, _ value: some StringProtocol) -> some View {
        self
    }

    /// Takes what is dropped on the view.
    public func dropDestination<Item>(for type: Item.Type, action: @escaping ([Item], Point2D) -> Bool) -> some View {
        self
    }
}
