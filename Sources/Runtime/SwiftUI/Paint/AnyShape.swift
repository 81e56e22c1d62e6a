import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// A shape of any type.
public struct AnyShape: InsettableShape {
    /// A shape that is a rectangle with round corners, which a view's own look can show.
    struct Box {
        var radius: Double
        var inset = 0.0
    }

    /// Any frame would do for asking a shape whether it has a path of its own.
    private static let trialFrame = Rect2D(x: 0, y: 0, width: 100, height: 100)

    private(set) var name: String
    private(set) var box: Box?
    /// Whether its frame is always square, as a circle's is.
    private(set) var isSquare = false
    private var followsContainer = false
    private var outline: (Rect2D) -> Path

    /// Hides the type of `shape`.
    public init(_ shape: some Shape) {
        if let erased = shape as? AnyShape {
            self = erased
            return
        }
        name = "\(type(of: shape))"
        outline = { shape.path(in: $0) }
        isSquare = shape is Circle
        followsContainer = shape is ContainerRelativeShape
        let isKnownBox = isSquare || shape is Rectangle || shape is RoundedRectangle || shape is Capsule
        if isKnownBox || shape.path(in: Self.trialFrame).isOnlyCornerRadius {
            box = Box(radius: shape.cornerRadius.bounded)
        }
    }

    package init(name: String, outline: @escaping (Rect2D) -> Path) {
        self.name = name
        self.outline = outline
    }

    /// A rectangle that JSON and the Inspect panel know by another name.
    static func plain(named name: String) -> AnyShape {
        var shape = AnyShape(name: name) { Path($0) }
        shape.box = Box(radius: 0)
        return shape
    }

    /// The outline of the shape within it.
    public func path(in rect: Rect2D) -> Path { outline(rect) }

    /// The shape that this one stands for at some place.
    func resolved(in context: BuildContext) -> AnyShape {
        guard followsContainer, let container = context.environment.controls.containerShape else { return self }
        return container.moving(inwardsBy: box?.inset ?? 0)
    }

    /// What layout calls for the outline.
    func callback(in context: BuildContext) -> PathCallback {
        let cutShort = context.unknown(
            name, because: "its path has more than \(BezierPath.mostSteps) steps, so the rest is left out")
        return context.callback { [weak build = context.session.story.build] size in
            let path = outline(Rect2D(Rect(size: size))).bezier
            if path.isCutShort { build?.unknowns.append(cutShort) }
            return path
        }
    }

    func moving(inwardsBy amount: Double) -> AnyShape {
        var shape = self
        shape.box?.inset += amount
        shape.outline = { [inner = shape.box] rect in
            guard let inner, !isSquare else { return outline(Rect2D(rect.rect.inset(by: Insets(all: amount)))) }
            return Path(
                BezierPath(
                    rect: rect.rect.inset(by: Insets(all: inner.inset)), cornerRadius: inner.radius - inner.inset))
        }
        return shape
    }

    func changingPath(_ change: @escaping (Path, Rect) -> Path) -> AnyShape {
        var shape = AnyShape(name: name) { change(outline($0), $0.rect) }
        shape.isSquare = isSquare
        return shape
    }

    func applying(_ matrix: AffineMatrix, around anchor: UnitPoint) -> AnyShape {
        changingPath { path, rect in Path(path.bezier.applying(matrix.around(rect.point(at: anchor.fractions)))) }
    }
}

/// The shape that `containerShape` has given a view around, or else a rectangle. Its corners are not made concentric.
public struct ContainerRelativeShape: InsettableShape {
    /// Creates the shape, which takes its size from its frame.
    public init() {}
}

extension View {
    /// Gives a shape to each `ContainerRelativeShape` within this view.
    public func containerShape(_ shape: some Shape) -> some View {
        changingSettings { $0.controls.containerShape = AnyShape(shape) }
    }
}
