import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

extension View {
    /// Sets a value for this view and all within it.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        changingEnvironment { $0[keyPath: keyPath] = value }
    }

    /// Supplies an object to this view and all within it, which read it by its type.
    public func environment(_ object: (some AnyObject)?) -> some View {
        changingSettings { if let object { $0.screen.objects.append(object) } }
    }

    /// Supplies an object to each `@EnvironmentObject` within this view.
    public func environmentObject(_ object: some AnyObject) -> some View { environment(object) }

    /// Stops controls from responding. A view within cannot undo it.
    public func disabled(_ isDisabled: Bool) -> some View {
        changingSettings { $0.isEnabled = $0.isEnabled && !isDisabled }
    }

    /// Makes this view light or dark.
    public func colorScheme(_ scheme: ColorScheme) -> some View { environment(\.colorScheme, scheme) }

    /// Makes the whole screen light or dark.
    public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
        Primitive { context in
            if let scheme { context.session.prefer(scheme == .dark ? .dark : .light) }
            return context.nodes(of: self)
        }
    }

    /// Shows the story at its own size, and not on the screen.
    @_spi(Portable)
    public func previewAtOwnSize() -> some View {
        Primitive { context in
            context.session.story.build.extent = .natural
            return context.nodes(of: self)
        }
    }

    /// Sets the text size.
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    /// Keeps the text size from `least` to `most`.
    @_spi(Portable)
    public func dynamicTypeSize(least: DynamicTypeSize, most: DynamicTypeSize) -> some View {
        changingEnvironment { $0.dynamicTypeSize = $0.dynamicTypeSize.clamped(from: least, to: most) }
    }

    /// Changes values of the environment that are not traits.
    func changingSettings(_ change: @escaping @MainActor (inout EnvironmentValues) -> Void) -> Primitive {
        Primitive { $0.changing(change).nodes(of: self) }
    }

    private func changingEnvironment(_ change: @escaping @MainActor (inout EnvironmentValues) -> Void) -> Primitive {
        Primitive { outer in
            let context = outer.changing(change)
            let traits = context.environment.traits
            guard traits != outer.environment.traits else { return context.nodes(of: self) }
            // Layout resolves colours, fonts and direction, so the nodes must carry the new traits too.
            // A node that has traits already got them from a modifier further in, which wins.
            return context.nodes(of: self).map { node in node.with { $0.traits = $0.traits ?? traits } }
        }
    }
}

extension View {
    /// Gives a preview a fixed size. A device that is itself given as a size, as by `--device 320x568`, sets the width.
    @_spi(Portable)
    public func previewOnCanvas(width: Double, height: Double) -> some View {
        Primitive { context in
            let story = context.session.story
            let isSizeGiven = !(Device.all + [story.story.traits.device]).contains(story.traits.device)
            let width = isSizeGiven ? story.traits.screenSize.width : width
            return context.nodes(of: frame(width: width, height: height).previewAtOwnSize())
        }
    }
}
