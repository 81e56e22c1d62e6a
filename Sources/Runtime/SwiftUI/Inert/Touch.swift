// Nobody swipes, drags or hovers in a story.

/// What a shape is the outline for.
public enum ContentShapeKinds: Sendable {
    case interaction, dragPreview, contextMenuPreview, hoverEffect, accessibility
}

/// Whether text can be selected.
public enum TextSelectability: Sendable {
    case enabled, disabled
}

/// When a scroll view bounces.
public enum ScrollBounceBehavior: Sendable {
    case automatic, always, basedOnSize
}

/// Where scrolling comes to rest.
public enum ScrollTargetBehavior: Sendable {
    case paging, viewAligned
}

/// Whether indicators are shown while the user scrolls.
public enum ScrollIndicatorVisibility: Sendable {
    case automatic, visible, hidden, never
}

/// Whether the screen behind a sheet can be used.
public enum PresentationBackgroundInteraction: Sendable {
    case automatic, enabled, disabled
}

/// What a swipe in a sheet does first.
public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
}

/// A kind of file.
public enum UTType: Sendable {
    case item, data, text, plainText, json, xml, pdf, zip, image, png, jpeg, movie, audio, folder, url, fileURL
}

extension View {
    /// Says where the view takes touches.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }

    /// Gives the view an outline for one purpose.
    public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View { self }

    /// Says whether text can be selected.
    public func textSelection(_ selectability: TextSelectability) -> some View { self }

    /// Gives the view a tooltip.
    public func help(_ text: LocalizedStringKey) -> some View { self }

    /// Gives the view a tooltip.
    public func help(_ text: Text) -> some View { self }

    /// Runs an action when a pointer comes or goes.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }

    /// Stops the user from scrolling.
    public func scrollDisabled(_ isDisabled: Bool) -> some View { self }

    /// Says when a scroll view bounces.
    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }

    /// Says where scrolling comes to rest.
    public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View { self }

    /// Lets scrolling come to rest at the views within.
    public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }

    /// Says whether indicators are shown while the user scrolls.
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    { self }

    /// Runs an action when the user pulls the content down.
    public func refreshable(action: @escaping @MainActor () async -> Void) -> some View { self }

    /// Gives a row buttons that a swipe reveals.
    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    ) -> some View { self }

    /// Lets the user drag the view.
    public func onDrag<Item>(_ item: @escaping () -> Item) -> some View { self }

    /// Lets the user drag the view.
    public func draggable<Item>(_ item: @autoclosure @escaping () -> Item) -> some View { self }

    /// Lets the user drop things on the view.
    public func onDrop<Delegate>(of types: [UTType], delegate: Delegate) -> some View { self }

    /// Lets the user drop things on the view.
    public func onDrop(of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([Any]) -> Bool)
        -> some View
    { self }

    /// Says whether the screen behind a sheet can be used.
    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        self
    }

    /// Says what a swipe in a sheet does first.
    public func presentationContentInteraction(_ interaction: PresentationContentInteraction) -> some View { self }
}

/// The order of a menu's items. They are always in the order of the code here, since a menu opens from its top.
public enum MenuOrder: Sendable {
    case automatic, fixed
}

extension View {
    /// Sets the order of the items of the menus within.
    public func menuOrder(_ order: MenuOrder) -> some View { self }

    /// Shows or hides a menu's arrow, which iOS does not have.
    public func menuIndicator(_ visibility: Visibility) -> some View { self }

    /// Says whether the view takes input from Switch Control and Voice Control.
    public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }

    /// Says what a swipe up or down does under VoiceOver.
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    { self }
}

/// Which way VoiceOver is to change a value.
public enum AccessibilityAdjustmentDirection: Sendable {
    case increment, decrement
}
