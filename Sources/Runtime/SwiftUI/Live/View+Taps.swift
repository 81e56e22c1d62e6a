import StoryboxLayout

extension View {
    /// Makes the view a control that runs an action. A key or a click stands for any number of taps.
    public func onTapGesture(count: Int = 1, perform action: @escaping @MainActor () -> Void) -> some View {
        Primitive { outer in
            let context = outer.child("onTap")
            return context.nodes(of: self).enumerated().map { index, node in
                // A control within the view takes the tap first.
                guard node.control == nil, context.environment.isEnabled else { return node }
                return node.with { context.child(String(index)).register(&$0, .button) { _ in action() } }
            }
        }
    }

    /// Makes the view a control that runs an action. A key or a click stands for the long press.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: Double = 10, perform action: @escaping @MainActor () -> Void,
        onPressingChanged: (@MainActor (Bool) -> Void)? = nil
    ) -> some View {
        onTapGesture(perform: action)
    }

    /// Says whether the controls within the view can be used.
    public func allowsHitTesting(_ isAllowed: Bool) -> some View {
        changingNodes { node, _ in if !isAllowed { node.removeControls() } }
    }
}

extension ViewNode {
    /// Puts this view and all within it out of the user's reach.
    mutating func removeControls() {
        // A control with no key at all would be given a handler by the stage.
        if control != nil { control = Self.unreachable }
        for index in children.indices { children[index].removeControls() }
    }

    private static let unreachable = "unreachable"
}

extension View {
    /// The same as `onLongPressGesture(perform:onPressingChanged:)`, in an older order.
    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: Double = 10, pressing: (@MainActor (Bool) -> Void)?,
        perform action: @escaping @MainActor () -> Void
    ) -> some View { onTapGesture(perform: action) }
}
