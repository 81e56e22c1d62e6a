// A story is a still picture: it shows the end of each change.

/// The pace of a change.
public struct Animation: Hashable, Sendable {
    /// The system's usual pace.
    public static let `default`: Self = Self()
    /// An even pace.
    public static let linear: Self = Self()
    /// Starts slowly.
    public static let easeIn: Self = Self()
    /// Ends slowly.
    public static let easeOut: Self = Self()
    /// Starts and ends slowly.
    public static let easeInOut: Self = Self()
    /// Like a spring.
    public static let spring: Self = Self()
    /// A spring with no bounce.
    public static let smooth: Self = Self()
    /// A spring with a little bounce.
    public static let snappy: Self = Self()
    /// A spring with more bounce.
    public static let bouncy: Self = Self()

    /// An even pace.
    public static func linear(duration: Double) -> Self { Self() }

    /// Starts slowly.
    public static func easeIn(duration: Double) -> Self { Self() }

    /// Ends slowly.
    public static func easeOut(duration: Double) -> Self { Self() }

    /// Starts and ends slowly.
    public static func easeInOut(duration: Double) -> Self { Self() }

    /// Like a spring.
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0)
        -> Self
    { Self() }

    /// Like a spring.
    public static func spring(duration: Double, bounce: Double = 0) -> Self { Self() }

    /// A spring that follows a finger.
    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
    ) -> Self { Self() }

    /// A spring with no bounce.
    public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Self { Self() }

    /// A spring with a little bounce.
    public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Self { Self() }

    /// A spring with more bounce.
    public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Self { Self() }

    /// Starts later.
    public func delay(_ seconds: Double) -> Self { self }

    /// Runs faster.
    public func speed(_ factor: Double) -> Self { self }

    /// Runs several times.
    public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Self { self }

    /// Runs without end.
    public func repeatForever(autoreverses: Bool = true) -> Self { self }
}

/// How a view comes and goes.
public struct AnyTransition: Hashable, Sendable {
    /// At once.
    public static let identity: Self = Self()
    /// By fading.
    public static let opacity: Self = Self()
    /// By growing.
    public static let scale: Self = Self()
    /// From one side to the other.
    public static let slide: Self = Self()

    /// Past an edge.
    public static func move(edge: Edge) -> Self { Self() }

    /// Pushed from an edge.
    public static func push(from edge: Edge) -> Self { Self() }

    /// By growing.
    public static func scale(scale: Double, anchor: UnitPoint = .center) -> Self { Self() }

    /// From some way off.
    public static func offset(x: Double = 0, y: Double = 0) -> Self { Self() }

    /// In one way as it comes, and another as it goes.
    public static func asymmetric(insertion: Self, removal: Self) -> Self { Self() }

    /// In two ways at once.
    public func combined(with other: Self) -> Self { self }

    /// At a pace of its own.
    public func animation(_ animation: Animation?) -> Self { self }
}

/// How a view's content changes.
public struct ContentTransition: Hashable, Sendable {
    /// At once.
    public static let identity: Self = Self()
    /// By fading.
    public static let opacity: Self = Self()
    /// By changing its shape.
    public static let interpolate: Self = Self()
    /// As symbols do.
    public static let symbolEffect: Self = Self()

    /// Digit by digit.
    public static func numericText(countsDown: Bool = false) -> Self { Self() }

    /// Digit by digit.
    public static func numericText(value: Double) -> Self { Self() }
}

/// How a screen is pushed.
public struct NavigationTransition: Hashable, Sendable {
    /// From the side.
    public static let automatic: Self = Self()

    /// Out of the view with an id.
    public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self() }
}

/// How a symbol moves.
public enum SymbolEffect: Sendable {
    case bounce, pulse, variableColor, scale, wiggle, rotate, breathe
}

/// What the user feels.
public enum SensoryFeedback: Sendable {
    case success, warning, error, selection, impact, increase, decrease
}

/// What a pointer does to a view.
public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

extension View {
    /// Animates the changes that a value causes.
    public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }

    /// Animates every change.
    public func animation(_ animation: Animation?) -> some View { self }

    /// Says how the view comes and goes.
    public func transition(_ transition: AnyTransition) -> some View { self }

    /// Changes how changes are animated.
    public func transaction(_ change: @escaping (inout Transaction) -> Void) -> some View { self }

    /// Says how the view's content changes.
    public func contentTransition(_ transition: ContentTransition) -> some View { self }

    /// Moves symbols when a value changes.
    public func symbolEffect(_ effect: SymbolEffect, value: some Equatable) -> some View { self }

    /// Keeps symbols moving.
    public func symbolEffect(_ effect: SymbolEffect, isActive: Bool = true) -> some View { self }

    /// Makes the view the one that a screen zooms out of.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }

    /// Says how the screen is pushed.
    public func navigationTransition(_ transition: NavigationTransition) -> some View { self }

    /// Lets the user feel that a value has changed.
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }

    /// Moves the views within as one.
    public func geometryGroup() -> some View { self }

    /// Says what a pointer does to the view.
    public func hoverEffect(_ effect: HoverEffect = .automatic) -> some View { self }

    /// Applies effects to the views within as one, as Storybox always does.
    public func compositingGroup() -> some View { self }

    /// Draws the view off the screen first.
    public func drawingGroup(opaque: Bool = false) -> some View { self }

    /// Skips the body while the view stays equal.
    public func equatable() -> some View { self }
}

extension Image {
    /// How the pixels of a scaled image are worked out.
    public enum Interpolation: Sendable {
        case none, low, medium, high
    }

    /// Says how the pixels are worked out.
    public func interpolation(_ interpolation: Interpolation) -> Image { self }

    /// Says whether the edges are smoothed.
    public func antialiased(_ isAntialiased: Bool) -> Image { self }
}
