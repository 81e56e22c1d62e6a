import StoryboxDesign
import StoryboxSupport

/// An outline that fills the space that it is offered. A shape of your own gives either a path or a corner radius.
@preconcurrency @MainActor
public protocol Shape: View {
    /// The radius of the corners of a shape that is a box; infinite for as round as can be.
    var cornerRadius: Double { get }

    /// The outline within a frame.
    func path(in rect: Rect2D) -> Path
}

/// A shape that can be made smaller. In Storybox every shape can.
public protocol InsettableShape: Shape {}

/// A value that an animation would change by steps. A story shows only where it ends.
public protocol Animatable {}

extension Shape {
    /// Zero, for a shape that does not say.
    public var cornerRadius: Double { 0 }

    /// The frame with its corners rounded, for a shape that does not say.
    public func path(in rect: Rect2D) -> Path {
        var path = Path(roundedRect: rect, cornerRadius: cornerRadius)
        path.isOnlyCornerRadius = true
        return path
    }

    /// The shape, filled with the foreground style.
    public var body: some View { fill() }

    /// The shape, filled.
    public func fill(_ content: some ShapeStyle, style: FillStyle = FillStyle()) -> PaintedShape {
        PaintedShape(AnyShape(self)).fill(content, style: style)
    }

    /// The shape, filled with the foreground style.
    public func fill(style: FillStyle = FillStyle()) -> PaintedShape { fill(.foreground, style: style) }

    /// A line along the shape's outline.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape {
        PaintedShape(AnyShape(self)).stroke(content, style: style)
    }

    /// A line along the shape's outline.
    public func stroke(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// A line along the shape's outline, in the foreground style.
    public func stroke(style: StrokeStyle) -> PaintedShape { stroke(.foreground, style: style) }

    /// A line along the shape's outline, in the foreground style.
    public func stroke(lineWidth: Double = 1) -> PaintedShape { stroke(.foreground, lineWidth: lineWidth) }

    /// A line just inside the shape's outline.
    public func strokeBorder(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> PaintedShape {
        PaintedShape(AnyShape(self)).strokeBorder(content, style: style)
    }

    /// A line just inside the shape's outline.
    public func strokeBorder(_ content: some ShapeStyle, lineWidth: Double = 1, antialiased: Bool = true)
        -> PaintedShape
    { strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth)) }

    /// A line just inside the shape's outline, in the foreground style.
    public func strokeBorder(style: StrokeStyle, antialiased: Bool = true) -> PaintedShape {
        strokeBorder(.foreground, style: style)
    }

    /// A line just inside the shape's outline, in the foreground style.
    public func strokeBorder(lineWidth: Double = 1, antialiased: Bool = true) -> PaintedShape {
        strokeBorder(.foreground, lineWidth: lineWidth)
    }

    /// The shape, with its outline moved inwards.
    public func inset(by amount: Double) -> AnyShape { AnyShape(self).moving(inwardsBy: amount.bounded) }

    /// The part of the outline between two fractions of its length.
    public func trim(from start: Double = 0, to end: Double = 1) -> AnyShape {
        AnyShape(self).changingPath { path, _ in path.trimmedPath(from: start, to: end) }
    }

    /// The shape, turned within its frame.
    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> AnyShape {
        AnyShape(self).applying(AffineMatrix(rotation: angle.radians.bounded), around: anchor)
    }

    /// The shape, stretched within its frame.
    public func scale(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> AnyShape {
        AnyShape(self).applying(AffineMatrix(scaleX: x.bounded, y: y.bounded), around: anchor)
    }

    /// The shape, scaled within its frame.
    public func scale(_ scale: Double, anchor: UnitPoint = .center) -> AnyShape {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    /// The shape at a size of its own, in the top leading corner of its frame.
    public func size(width: Double, height: Double) -> AnyShape {
        AnyShape(name: "Shape") { _ in path(in: Rect2D(x: 0, y: 0, width: width, height: height)) }
    }
}

extension Shape {
    /// The shape, moved within its frame.
    public func offset(x: Double = 0, y: Double = 0) -> AnyShape {
        AnyShape(self).changingPath { path, _ in path.offsetBy(dx: x, dy: y) }
    }
}
