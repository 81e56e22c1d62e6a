/// Something that a finger does. A key or a click stands for a tap or a long press; the others never happen.
@preconcurrency @MainActor
public protocol Gesture {
    associatedtype Value

    /// What the gesture is made of.
    var body: AnyGesture<Value> { get }
}

/// A gesture with its actions.
public struct AnyGesture<Value>: Gesture {
    /// The value with which a tap ends it. Empty if a tap does not.
    var valuesOfTap: [Value] = []
    var actionsOfTap: [@MainActor () -> Void] = []

    /// The gesture itself.
    public var body: AnyGesture<Value> { self }
}

extension Gesture {
    /// Runs an action when the gesture ends.
    public func onEnded(_ action: @escaping @MainActor (Value) -> Void) -> AnyGesture<Value> {
        var gesture = body
        for value in gesture.valuesOfTap { gesture.actionsOfTap.append { action(value) } }
        return gesture
    }

    /// Runs an action while the gesture goes on, which takes no time in a story.
    public func onChanged(_ action: @escaping @MainActor (Value) -> Void) -> AnyGesture<Value> { body }

    /// Changes a state while the gesture goes on, which takes no time in a story.
    public func updating<Held>(
        _ state: GestureState<Held>, body update: @escaping (Value, inout Held, inout Transaction) -> Void
    ) -> AnyGesture<Value> { body }

    /// Lets another gesture happen at the same time.
    public func simultaneously(with other: some Gesture) -> AnyGesture<Value> {
        var gesture = body
        gesture.actionsOfTap += other.body.actionsOfTap
        return gesture
    }

    /// Lets another gesture happen only if this one does not.
    public func exclusively(before other: some Gesture) -> AnyGesture<Value> {
        body.valuesOfTap.isEmpty ? simultaneously(with: other) : body
    }

    /// Needs another gesture after this one, which no tap can give.
    public func sequenced(before other: some Gesture) -> AnyGesture<Value> { AnyGesture<Value>() }
}

/// One tap or several.
public struct TapGesture: Gesture {
    /// Creates the gesture.
    public init(count: Int = 1) {}

    /// A gesture that a tap ends.
    public var body: AnyGesture<Void> { AnyGesture<Void>(valuesOfTap: [()]) }
}

/// A press that lasts.
public struct LongPressGesture: Gesture {
    /// Creates the gesture.
    public init(minimumDuration: Double = 0.5, maximumDistance: Double = 10) {}

    /// A gesture that a tap ends.
    public var body: AnyGesture<Bool> { AnyGesture<Bool>(valuesOfTap: [true]) }
}

/// A finger that moves.
public struct DragGesture: Gesture {
    /// How far a drag has come.
    public struct Value {
        /// Where the finger is.
        public var location: Point2D
        /// Where it came down.
        public var startLocation: Point2D
        /// How far it has moved.
        public var translation: Size2D
        /// How far it will have moved when it has slowed down.
        public var predictedEndTranslation: Size2D
        /// In points per second.
        public var velocity: Size2D
    }

    /// Creates the gesture.
    public init(minimumDistance: Double = 10, coordinateSpace: CoordinateSpace = .local) {}

    /// A gesture that never happens.
    public var body: AnyGesture<Value> { AnyGesture<Value>() }
}

/// A pinch.
public struct MagnifyGesture: Gesture {
    /// How far a pinch has come.
    public struct Value {
        /// The scale, from 1.
        public var magnification: Double
    }

    /// Creates the gesture.
    public init(minimumScaleDelta: Double = 0.01) {}

    /// A gesture that never happens.
    public var body: AnyGesture<Value> { AnyGesture<Value>() }
}

/// A pinch, by its older name.
public struct MagnificationGesture: Gesture {
    /// Creates the gesture.
    public init(minimumScaleDelta: Double = 0.01) {}

    /// A gesture that never happens.
    public var body: AnyGesture<Double> { AnyGesture<Double>() }
}

/// A value that differs from its first only while a gesture goes on.
@propertyWrapper
public struct GestureState<Value> {
    /// The first value.
    public let wrappedValue: Value

    /// Starts with this value.
    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    /// Starts with this value.
    public init(initialValue: Value) {
        wrappedValue = initialValue
    }

    /// Starts with nil.
    public init() where Value: ExpressibleByNilLiteral {
        wrappedValue = nil
    }

    /// The state itself, for `updating`.
    public var projectedValue: GestureState<Value> { self }
}

/// Which gestures a view lets happen.
public enum GestureMask: Sendable {
    case none, gesture, subviews, all
}

extension View {
    /// Makes the view a control, if a tap ends the gesture.
    @ViewBuilder
    public func gesture<Given: Gesture>(_ gesture: Given?, including mask: GestureMask = .all) -> some View {
        let actions = gesture?.body.actionsOfTap ?? []
        if actions.isEmpty || mask == .none || mask == .subviews {
            self
        } else {
            onTapGesture { for action in actions { action() } }
        }
    }

    /// Like `gesture`. A control within the view still takes the tap.
    @ViewBuilder
    public func simultaneousGesture<Given: Gesture>(_ given: Given?, including mask: GestureMask = .all) -> some View {
        let actions = given?.body.actionsOfTap ?? []
        if actions.isEmpty || mask == .none || mask == .subviews {
            self
        } else {
            onEveryTap { for action in actions { action() } }
        }
    }

    /// Like `gesture`. A control within the view still takes the tap.
    public func highPriorityGesture<Given: Gesture>(_ given: Given?, including mask: GestureMask = .all) -> some View {
        gesture(given, including: mask)
    }
}

/// Two gestures at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
    /// Both gestures' actions.
    public let body: AnyGesture<First.Value>

    /// Joins the gestures.
    public init(_ first: First, _ second: Second) {
        body = first.simultaneously(with: second)
    }
}
