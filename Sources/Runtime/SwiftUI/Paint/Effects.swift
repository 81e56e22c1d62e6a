import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// How a view's colours mix with those behind it. Only the SVG shows it.
public enum BlendMode: String, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, difference, exclusion, hue, saturation, color, luminosity
    case colorDodge = "color-dodge"
    case colorBurn = "color-burn"
    case softLight = "soft-light"
    case hardLight = "hard-light"
    case plusLighter = "plus-lighter"
    case plusDarker, sourceAtop, destinationOver, destinationOut

    fileprivate var isDrawn: Bool { ![.plusDarker, .sourceAtop, .destinationOver, .destinationOut].contains(self) }
}

/// The material of iOS 26. Storybox draws it as a veil.
public struct Glass: Sendable {
    fileprivate var color: Color

    /// The usual glass.
    public static let regular: Glass = Glass(color: .regularMaterial)
    /// Glass that hides less.
    public static let clear: Glass = Glass(color: .ultraThinMaterial)
    /// No glass.
    public static let identity: Glass = Glass(color: .clear)

    /// This glass in a colour.
    public func tint(_ tint: Color?) -> Glass { Glass(color: tint ?? color) }

    /// This glass, answering touches.
    public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

extension View {
    /// Cuts the view to a shape.
    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
        changingNodes { node, context in
            let shape = AnyShape(shape).resolved(in: context)
            if style.isEOFilled {
                node.unknowns.append(
                    context.unknown(".clipShape", because: "Storybox cuts no holes by the even-odd rule"))
            }
            if !node.hasNoEffectButBleeding { node.wrap(in: PassThroughView(), name: "Clip") }
            if let box = shape.box, box.inset == 0 {
                node.look.cornerRadius = max(node.look.cornerRadius, box.radius)
                if node.look.overflow == .visible { node.look.overflow = .clipped }
                if !shape.isSquare || node.isSquare { return }
            }
            node.look.effects.append(.clip(shape.callback(in: context)))
        }
    }

    /// Cuts the view to its frame.
    public func clipped(antialiased: Bool = false) -> some View { clipShape(.rect) }

    /// Cuts the view to its frame, with round corners.
    public func cornerRadius(_ radius: Double, antialiased: Bool = true) -> some View {
        clipShape(.rect(cornerRadius: radius))
    }

    /// Multiplies the view's opacity by a number from 0, for invisible, to 1.
    public func opacity(_ opacity: Double) -> some View {
        changingNodes { node, _ in node.look.opacity *= opacity.bounded }
    }

    /// Hides the view and keeps its space.
    public func hidden() -> some View { opacity(0).accessibilityHidden(true).allowsHitTesting(false) }

    /// Gives the view a shadow. Only the SVG shows it.
    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: Double, x: Double = 0, y: Double = 0)
        -> some View
    {
        changingNodes { node, context in
            let offset = Point2D(x: x, y: y).point
            node.look.effects.append(
                .shadow(color.resolved(in: context).value, radius: max(0, radius.bounded), offset: offset))
        }
    }

    /// Sets how the view's colours mix with those behind it.
    public func blendMode(_ mode: BlendMode) -> some View {
        changingNodes { node, context in
            if !mode.isDrawn {
                node.unknowns.append(
                    context.unknown(
                        ".blendMode", because: "Storybox cannot draw this mode, so the view is drawn without it"))
            } else if mode != .normal {
                node.look.effects.append(.blend(mode.rawValue))
            }
        }
    }

    /// Blurs the view. Only the SVG shows it.
    public func blur(radius: Double, opaque: Bool = false) -> some View {
        adding(radius > 0 ? .blur(radius: radius.bounded) : nil)
    }

    /// Puts the view on glass.
    public func glassEffect(_ glass: Glass = .regular, in shape: some Shape) -> some View {
        background(glass.color, in: shape)
    }

    /// Puts the view on a capsule of glass.
    public func glassEffect(_ glass: Glass = .regular) -> some View { glassEffect(glass, in: .capsule) }

    /// Moves the view, but not its neighbours.
    public func offset(x: Double = 0, y: Double = 0) -> some View {
        adding(x == 0 && y == 0 ? nil : .transform(AffineMatrix(offset: Point2D(x: x, y: y).point), anchor: .zero))
    }

    /// Moves the view, but not its neighbours.
    public func offset(_ offset: Size2D) -> some View { self.offset(x: offset.width, y: offset.height) }

    /// Stretches the view, but not its place in the layout.
    public func scaleEffect(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> some View {
        adding(
            x == 1 && y == 1 ? nil : .transform(AffineMatrix(scaleX: x.bounded, y: y.bounded), anchor: anchor.fractions)
        )
    }

    /// Scales the view, but not its place in the layout.
    public func scaleEffect(_ scale: Double, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    /// Stretches the view, but not its place in the layout.
    public func scaleEffect(_ scale: Size2D, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    /// Turns the view, but not its place in the layout.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        adding(
            angle == .zero ? nil : .transform(AffineMatrix(rotation: angle.radians.bounded), anchor: anchor.fractions))
    }

    /// Mirrors the view where text runs from right to left.
    public func flipsForRightToLeftLayoutDirection(_ isEnabled: Bool) -> some View {
        Primitive { $0.nodes(of: scaleEffect(x: isEnabled && $0.environment.layoutDirection == .rightToLeft ? -1 : 1)) }
    }

    /// Makes the view's colours stronger or weaker. 0 gives grey, and 1 changes nothing.
    public func saturation(_ amount: Double) -> some View { adding(.recolor(.saturation(amount.bounded))) }

    /// Turns the view's colours to grey. 0 changes nothing, and 1 leaves no colour.
    public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }

    /// Adds to each channel of the view's colours.
    public func brightness(_ amount: Double) -> some View { adding(.recolor(.brightness(amount.bounded))) }

    /// Spreads the view's colours away from mid grey. 1 changes nothing.
    public func contrast(_ amount: Double) -> some View { adding(.recolor(.contrast(amount.bounded))) }

    /// Inverts the view's colours.
    public func colorInvert() -> some View { contrast(-1) }

    /// Turns the hue of the view's colours.
    public func hueRotation(_ angle: Angle) -> some View {
        adding(.recolor(.hueRotation(radians: angle.radians.bounded)))
    }

    /// Multiplies the view's colours by another.
    public func colorMultiply(_ color: Color) -> some View {
        changingNodes { node, context in
            node.look.effects.append(.recolor(.multiply(color.resolved(in: context).value)))
        }
    }

    private func adding(_ effect: Effect?) -> Primitive {
        changingNodes { node, _ in if let effect { node.look.effects.append(effect) } }
    }
}

extension View {
    /// Turns the view about an axis in space.
    @_spi(Portable)
    public func turned(by angle: Angle, aboutX x: Double, y: Double, z: Double, anchor: UnitPoint) -> some View {
        let length = (x * x + y * y + z * z).squareRoot()
        guard angle != .zero, length > 0, length.isFinite else { return adding(nil) }
        let (x, y, z) = (x / length, y / length, z / length)
        // Rodrigues' formula, without the row and the column of the depth.
        var matrix = AffineMatrix(rotation: angle.radians.bounded)
        let cosine = matrix.a
        let sine = matrix.b
        matrix.a = cosine + x * x * (1 - cosine)
        matrix.b = x * y * (1 - cosine) + z * sine
        matrix.c = x * y * (1 - cosine) - z * sine
        matrix.d = cosine + y * y * (1 - cosine)
        return adding(.transform(matrix, anchor: anchor.fractions))
    }
}
