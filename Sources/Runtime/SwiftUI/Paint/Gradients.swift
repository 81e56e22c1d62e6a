import StoryboxSupport

/// A ramp of colours. As a style, it runs from the top to the bottom.
public struct Gradient: ShapeStyle, BuiltInStyle, Hashable {
    /// A colour at a place on the ramp.
    public struct Stop: Hashable, Sendable {
        /// The colour.
        public var color: Color
        /// From 0 at the start to 1 at the end.
        public var location: Double

        /// Creates a stop.
        public init(color: Color, location: Double) {
            self.color = color
            self.location = location
        }
    }

    /// Its colours.
    public var stops: [Stop]

    /// Creates a ramp from colours at their places.
    public init(stops: [Stop]) {
        self.stops = stops
    }

    /// Creates a ramp from colours that are evenly spread.
    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: Double($0) / Double(max(1, colors.count - 1))) }
    }

    var ownInk: Ink { LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom).ownInk }
}

/// A ramp along a line. As a view, it fills the space that it is offered.
public struct LinearGradient: ShapeStyle, BuiltInStyle {
    private(set) var ownInk: Ink

    /// Creates it from a ramp.
    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        ownInk = .gradient(gradient, .linear(start: startPoint.fractions, end: endPoint.fractions))
    }

    /// Creates it from colours that are evenly spread.
    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    /// Creates it from colours at their places.
    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    /// This gradient with its opacity multiplied by a number from 0 to 1.
    public func opacity(_ opacity: Double) -> LinearGradient {
        var faded = self
        faded.ownInk = ownInk.opacity(opacity.bounded)
        return faded
    }
}

extension LinearGradient: View {
    /// A rectangle that is filled with it.
    public var body: some View { AnyShape.plain(named: "LinearGradient").fill(self) }
}

extension ShapeStyle where Self == LinearGradient {
    /// A ramp along a line.
    public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    { LinearGradient(gradient: gradient, startPoint: startPoint, endPoint: endPoint) }

    /// A ramp along a line.
    public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient {
        LinearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }

    /// A ramp along a line.
    public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    { LinearGradient(stops: stops, startPoint: startPoint, endPoint: endPoint) }
}

/// A ramp outwards from a point. As a view, it fills the space that it is offered.
public struct RadialGradient: ShapeStyle, BuiltInStyle {
    private(set) var ownInk: Ink

    /// Creates it from a ramp.
    public init(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double) {
        ownInk = .gradient(
            gradient, .radial(center: center.fractions, startRadius: startRadius.bounded, endRadius: endRadius.bounded))
    }

    /// Creates it from colours that are evenly spread.
    public init(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) {
        self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// Creates it from colours at their places.
    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double) {
        self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// This gradient with its opacity multiplied by a number from 0 to 1.
    public func opacity(_ opacity: Double) -> RadialGradient {
        var faded = self
        faded.ownInk = ownInk.opacity(opacity.bounded)
        return faded
    }
}

extension RadialGradient: View {
    /// A rectangle that is filled with it.
    public var body: some View { AnyShape.plain(named: "RadialGradient").fill(self) }
}

extension ShapeStyle where Self == RadialGradient {
    /// A ramp outwards from a point.
    public static func radialGradient(_ gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double)
        -> RadialGradient
    { RadialGradient(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius) }

    /// A ramp outwards from a point.
    public static func radialGradient(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double)
        -> RadialGradient
    { RadialGradient(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius) }

    /// A ramp outwards from a point.
    public static func radialGradient(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double)
        -> RadialGradient
    { RadialGradient(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius) }
}

/// A ramp around a point. As a view, it fills the space that it is offered.
public struct AngularGradient: ShapeStyle, BuiltInStyle {
    private(set) var ownInk: Ink

    /// Creates it from a ramp.
    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)) {
        ownInk = .gradient(
            gradient,
            .angular(center: center.fractions, start: startAngle.radians.bounded, end: endAngle.radians.bounded))
    }

    /// Creates it from colours that are evenly spread.
    public init(colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)) {
        self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Creates it from colours at their places.
    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)) {
        self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// This gradient with its opacity multiplied by a number from 0 to 1.
    public func opacity(_ opacity: Double) -> AngularGradient {
        var faded = self
        faded.ownInk = ownInk.opacity(opacity.bounded)
        return faded
    }
}

extension AngularGradient: View {
    /// A rectangle that is filled with it.
    public var body: some View { AnyShape.plain(named: "AngularGradient").fill(self) }
}

extension ShapeStyle where Self == AngularGradient {
    /// A ramp around a point.
    public static func angularGradient(
        _ gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)
    ) -> AngularGradient {
        AngularGradient(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// A ramp around a point.
    public static func angularGradient(
        colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)
    ) -> AngularGradient { AngularGradient(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle) }

    /// A ramp around a point.
    public static func angularGradient(
        stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .degrees(360)
    ) -> AngularGradient { AngularGradient(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle) }
}
