import StoryboxLayout

extension View {
    /// Makes the view a control that runs an action. A key or a click stands for any number of taps.
    public func onTapGesture(count: Int = 1, perform action: @escaping @MainActor () -> Void) -> some View {
        tapping(isSecondary: count > 1, action)
    }

    /// Runs an action on a tap, even one that a button within the view takes.
    @_spi(Portable)
    public func onEveryTap(perform action: @escaping @MainActor () -> Void) -> some View {
        tapping(isSecondary: false, isShared: true, action)
    }

    /// - Parameter isSecondary: Whether it is a gesture for which a tap stands in, if the view has no tap of its own.
    func tapping(isSecondary: Bool, isShared: Bool = false, _ action: @escaping @MainActor () -> Void) -> Primitive {
        Primitive { outer in
            let context = outer.child("onTap")
            let session = context.session
            return context.nodes(of: self).enumerated().map { index, node in
                guard context.environment.isEnabled else { return node }
                let inner = node.control.flatMap { session.story.build.handlers[$0] }
                let isFree = node.control.map { !isSecondary && session.secondaryTaps.contains($0) } ?? true
                // A control within the view takes the tap first.
                guard isFree || (isShared && inner?.behavior == .button) else { return node }
                var node = node
                context.child(String(index)).register(&node, .button) { input in
                    if !isFree { inner?.respond(input) }
                    action()
                }
                if isSecondary, let key = node.control { session.secondaryTaps.insert(key) }
                return node
            }
        }
    }

    /// Makes the view a control that runs an action. A key or a click stands for the long press.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: Double = 10, perform action: @escaping @MainActor () -> Void,
        onPressingChanged: (@MainActor (Bool) -> Void)? = nil
    ) -> some View { tapping(isSecondary: true, action) }

    /// Says whether the controls within the view can be used.
    public func allowsHitTesting(_ isAllowed: Bool) -> some View {
        changingNodes { node, _ in
            guard !isAllowed else { return }
            node.removeControls()
            node.roles.insert(.takesNoTouches)
        }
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
    ) -> some View { tapping(isSecondary: true, action) }
}
