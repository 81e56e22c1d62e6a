import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension AnyShape {
    private static func useInit(shape: some Shape) { _ = Self(shape) }
}

@MainActor extension ContainerRelativeShape {
    private static func useInit() { _ = Self() }
}

@MainActor extension View {
    private func useContainerShape(shape: some Shape) { _ = self.containerShape(shape) }
    private func useBlendMode(mode: BlendMode) { _ = self.blendMode(mode) }
    private func useBlur(radius: Double, opaque: Bool) { _ = self.blur(radius: radius, opaque: opaque) }
    private func useGlassEffect(glass: Glass, shape: some Shape) { _ = self.glassEffect(glass, in: shape) }
    private func useGlassEffect2(glass: Glass) { _ = self.glassEffect(glass) }
    private func useOffset(x: Double, y: Double) { _ = self.offset(x: x, y: y) }
    private func useOffset2(offset: Size2D) { _ = self.offset(offset) }
    private func useScaleEffect(x: Double, y: Double, anchor: UnitPoint) {
        _ = self.scaleEffect(x: x, y: y, anchor: anchor)
    }
    private func useScaleEffect2(scale: Double, anchor: UnitPoint) { _ = self.scaleEffect(scale, anchor: anchor) }
    private func useScaleEffect3(scale: Size2D, anchor: UnitPoint) { _ = self.scaleEffect(scale, anchor: anchor) }
    private func useRotationEffect(angle: Angle, anchor: UnitPoint) { _ = self.rotationEffect(angle, anchor: anchor) }
    private func useFlipsForRightToLeftLayoutDirection(isEnabled: Bool) {
        _ = self.flipsForRightToLeftLayoutDirection(isEnabled)
    }
    private func useSaturation(amount: Double) { _ = self.saturation(amount) }
    private func useGrayscale(amount: Double) { _ = self.grayscale(amount) }
    private func useBrightness(amount: Double) { _ = self.brightness(amount) }
    private func useContrast(amount: Double) { _ = self.contrast(amount) }
    private func useColorInvert() { _ = self.colorInvert() }
    private func useHueRotation(angle: Angle) { _ = self.hueRotation(angle) }
    private func useColorMultiply(color: Color) { _ = self.colorMultiply(color) }
    private func useForegroundStyle(primary: some ShapeStyle, secondary: some ShapeStyle, tertiary: some ShapeStyle) {
        _ = self.foregroundStyle(primary, secondary, tertiary)
    }
    private func useBackgroundStyle(style: some ShapeStyle) { _ = self.backgroundStyle(style) }
    private func useTint(style: some ShapeStyle) { _ = self.tint(style) }
    private func useAccentColor(color: Color?) { _ = self.accentColor(color) }
    private func useBackground(edges: Edge.Set) { _ = self.background(ignoresSafeAreaEdges: edges) }
    private func useBackground2(shape: some Shape, fillStyle: FillStyle) {
        _ = self.background(in: shape, fillStyle: fillStyle)
    }
    private func useOverlay(style: some ShapeStyle, edges: Edge.Set) {
        _ = self.overlay(style, ignoresSafeAreaEdges: edges)
    }
    private func useOverlay2(style: some ShapeStyle, shape: some Shape) { _ = self.overlay(style, in: shape) }
    private func useMask(alignment: Alignment, mask: () -> some View) { _ = self.mask(alignment: alignment, mask) }
    private func useMask2(mask: some View) { _ = self.mask(mask) }
    private func useImageScale(scale: Image.Scale) { _ = self.imageScale(scale) }
    private func useSymbolVariant(variant: SymbolVariants) { _ = self.symbolVariant(variant) }
    private func useSymbolRenderingMode(mode: SymbolRenderingMode?) { _ = self.symbolRenderingMode(mode) }
}

@MainActor extension ShapeStyle where Self == Color {
    private static func useConstants() {
        _ = (
            Self.quaternary, Self.quinary, Self.foreground, Self.separator, Self.link, Self.placeholder, Self.fill,
            Self.ultraThinMaterial, Self.thinMaterial, Self.regularMaterial, Self.thickMaterial,
            Self.ultraThickMaterial, Self.bar
        )
    }
}

@MainActor extension Color.Resolved {
    private func useProperties() { _ = (self.red, self.green, self.blue, self.opacity) }
}

@MainActor extension Color {
    private func useProperties() { _ = self.gradient }
    private static func useInit(resolved: Color.Resolved) { _ = Self(resolved) }
    private static func useInit2(space: Color.RGBColorSpace, red: Double, green: Double, blue: Double, opacity: Double)
    { _ = Self(space, red: red, green: green, blue: blue, opacity: opacity) }
    private static func useInit3(space: Color.RGBColorSpace, white: Double, opacity: Double) {
        _ = Self(space, white: white, opacity: opacity)
    }
    private static func useInit4(hue: Double, saturation: Double, brightness: Double, opacity: Double) {
        _ = Self(hue: hue, saturation: saturation, brightness: brightness, opacity: opacity)
    }
    private static func useInit5(name: String, bundle: ResourceBundle?) { _ = Self(name, bundle: bundle) }
    private func useMix(other: Color, fraction: Double) { _ = self.mix(with: other, by: fraction) }
}

@MainActor extension Color.RGBColorSpace {
    private static func useConstants() { _ = (Self.sRGB, Self.displayP3) }
}

@MainActor extension BlendMode {
    private static func useConstants() {
        _ = (
            Self.difference, Self.luminosity, Self.saturation, Self.hue, Self.color, Self.darken, Self.normal,
            Self.screen, Self.lighten, Self.overlay, Self.multiply, Self.exclusion, Self.colorDodge, Self.colorBurn,
            Self.softLight, Self.hardLight, Self.plusLighter, Self.plusDarker, Self.sourceAtop, Self.destinationOut,
            Self.destinationOver
        )
    }
}

@MainActor extension Glass {
    private static func useConstants() { _ = (Self.regular, Self.clear, Self.identity) }
    private func useTint(tint: Color?) { _ = self.tint(tint) }
    private func useInteractive(isEnabled: Bool) { _ = self.interactive(isEnabled) }
}

@MainActor extension Gradient {
    private func useProperties() { _ = self.stops }
    private static func useInit(stops: [Gradient.Stop]) { _ = Self(stops: stops) }
    private static func useInit2(colors: [Color]) { _ = Self(colors: colors) }
}

@MainActor extension Gradient.Stop {
    private func useProperties() { _ = (self.color, self.location) }
    private static func useInit(color: Color, location: Double) { _ = Self(color: color, location: location) }
}

@MainActor extension LinearGradient {
    private static func useInit(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
    }
    private static func useInit2(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }
    private static func useInit3(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }
    private func useOpacity(opacity: Double) { _ = self.opacity(opacity) }
}

@MainActor extension ShapeStyle where Self == LinearGradient {
    private static func useLinearGradient(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self.linearGradient(gradient, startPoint: startPoint, endPoint: endPoint)
    }
    private static func useLinearGradient2(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self.linearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }
    private static func useLinearGradient3(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        _ = Self.linearGradient(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }
}

@MainActor extension RadialGradient {
    private static func useInit(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double) {
        _ = Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
    }
    private static func useInit2(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) {
        _ = Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
    }
    private static func useInit3(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double) {
        _ = Self(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius)
    }
    private func useOpacity(opacity: Double) { _ = self.opacity(opacity) }
}

@MainActor extension ShapeStyle where Self == RadialGradient {
    private static func useRadialGradient(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double)
    { _ = Self.radialGradient(gradient, center: center, startRadius: startRadius, endRadius: endRadius) }
    private static func useRadialGradient2(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) {
        _ = Self.radialGradient(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
    }
    private static func useRadialGradient3(
        stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double
    ) { _ = Self.radialGradient(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius) }
}

@MainActor extension AngularGradient {
    private static func useInit(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        _ = Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
    }
    private static func useInit2(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        _ = Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
    }
    private static func useInit3(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        _ = Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
    }
    private func useOpacity(opacity: Double) { _ = self.opacity(opacity) }
}

@MainActor extension ShapeStyle where Self == AngularGradient {
    private static func useAngularGradient(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        _ = Self.angularGradient(gradient, center: center, startAngle: startAngle, endAngle: endAngle)
    }
    private static func useAngularGradient2(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        _ = Self.angularGradient(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
    }
    private static func useAngularGradient3(
        stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle
    ) { _ = Self.angularGradient(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle) }
}

@MainActor extension Image.Scale {
    private static func useConstants() { _ = (Self.large, Self.small, Self.medium) }
}

@MainActor extension Image.TemplateRenderingMode {
    private static func useConstants() { _ = (Self.original, Self.template) }
}

@MainActor extension Image.ResizingMode {
    private static func useConstants() { _ = (Self.tile, Self.stretch) }
}

@MainActor extension Image {
    private static func useInit(systemName: String, variableValue: Double?) {
        _ = Self(systemName: systemName, variableValue: variableValue)
    }
    private static func useInit2(name: String, bundle: ResourceBundle?) { _ = Self(name, bundle: bundle) }
    private static func useInit3(name: String, bundle: ResourceBundle?) { _ = Self(decorative: name, bundle: bundle) }
    private func useRenderingMode(mode: Image.TemplateRenderingMode?) { _ = self.renderingMode(mode) }
    private func useSymbolRenderingMode(mode: SymbolRenderingMode?) { _ = self.symbolRenderingMode(mode) }
}

@MainActor extension PaintedShape {
    private func useFill(content: some ShapeStyle, style: FillStyle) { _ = self.fill(content, style: style) }
    private func useStroke(content: some ShapeStyle, style: StrokeStyle) { _ = self.stroke(content, style: style) }
    private func useStroke2(content: some ShapeStyle, lineWidth: Double) {
        _ = self.stroke(content, lineWidth: lineWidth)
    }
    private func useStrokeBorder(content: some ShapeStyle, style: StrokeStyle) {
        _ = self.strokeBorder(content, style: style)
    }
    private func useStrokeBorder2(content: some ShapeStyle, lineWidth: Double) {
        _ = self.strokeBorder(content, lineWidth: lineWidth)
    }
}

@MainActor extension FillStyle {
    private static func useInit(eoFill: Bool, antialiased: Bool) { _ = Self(eoFill: eoFill, antialiased: antialiased) }
}

@MainActor extension LineCap {
    private static func useConstants() { _ = (Self.butt, Self.round, Self.square) }
}

@MainActor extension LineJoin {
    private static func useConstants() { _ = (Self.bevel, Self.miter, Self.round) }
}

@MainActor extension StrokeStyle {
    private func useProperties() { _ = self.lineWidth }
    private static func useInit(
        lineWidth: Double, lineCap: LineCap, lineJoin: LineJoin, miterLimit: Double, dash: [Double], dashPhase: Double
    ) {
        _ = Self(
            lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit, dash: dash,
            dashPhase: dashPhase)
    }
}

@MainActor extension Path {
    private func useProperties() { _ = (self.isEmpty, self.currentPoint, self.boundingRect) }
    private static func useInit() { _ = Self() }
    private static func useInit2(rect: Rect2D) { _ = Self(rect) }
    private static func useInit3(rect: Rect2D, cornerRadius: Double, style: RoundedCornerStyle) {
        _ = Self(roundedRect: rect, cornerRadius: cornerRadius, style: style)
    }
    private static func useInit4(rect: Rect2D) { _ = Self(ellipseIn: rect) }
    private mutating func useMove(end: Point2D) { self.move(to: end) }
    private mutating func useAddLine(end: Point2D) { self.addLine(to: end) }
    private mutating func useAddLines(points: [Point2D]) { self.addLines(points) }
    private mutating func useAddQuadCurve(end: Point2D, control: Point2D) {
        self.addQuadCurve(to: end, control: control)
    }
    private mutating func useAddCurve(end: Point2D, control1: Point2D, control2: Point2D) {
        self.addCurve(to: end, control1: control1, control2: control2)
    }
    private mutating func useCloseSubpath() { self.closeSubpath() }
    private mutating func useAddRect(rect: Rect2D) { self.addRect(rect) }
    private mutating func useAddRoundedRect(rect: Rect2D, cornerSize: Size2D, style: RoundedCornerStyle) {
        self.addRoundedRect(in: rect, cornerSize: cornerSize, style: style)
    }
    private mutating func useAddEllipse(rect: Rect2D) { self.addEllipse(in: rect) }
    private mutating func useAddPath(path: Path) { self.addPath(path) }
    private mutating func useAddArc(
        center: Point2D, radius: Double, startAngle: Angle, endAngle: Angle, clockwise: Bool
    ) { self.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise) }
    private mutating func useAddRelativeArc(center: Point2D, radius: Double, startAngle: Angle, delta: Angle) {
        self.addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: delta)
    }
    private mutating func useAddArc2(corner: Point2D, end: Point2D, radius: Double) {
        self.addArc(tangent1End: corner, tangent2End: end, radius: radius)
    }
    private func useOffsetBy(dx: Double, dy: Double) { _ = self.offsetBy(dx: dx, dy: dy) }
    private func useTrimmedPath(from: Double, to: Double) { _ = self.trimmedPath(from: from, to: to) }
}

extension InsettableShape {}

extension Animatable {}

@MainActor extension Shape {
    private func useFill(style: FillStyle) { _ = self.fill(style: style) }
    private func useStroke(content: some ShapeStyle, style: StrokeStyle) { _ = self.stroke(content, style: style) }
    private func useStroke2(style: StrokeStyle) { _ = self.stroke(style: style) }
    private func useStrokeBorder(content: some ShapeStyle, style: StrokeStyle, antialiased: Bool) {
        _ = self.strokeBorder(content, style: style, antialiased: antialiased)
    }
    private func useStrokeBorder2(style: StrokeStyle, antialiased: Bool) {
        _ = self.strokeBorder(style: style, antialiased: antialiased)
    }
    private func useStrokeBorder3(lineWidth: Double, antialiased: Bool) {
        _ = self.strokeBorder(lineWidth: lineWidth, antialiased: antialiased)
    }
    private func useInset(amount: Double) { _ = self.inset(by: amount) }
    private func useTrim(start: Double, end: Double) { _ = self.trim(from: start, to: end) }
    private func useRotation(angle: Angle, anchor: UnitPoint) { _ = self.rotation(angle, anchor: anchor) }
    private func useScale(x: Double, y: Double, anchor: UnitPoint) { _ = self.scale(x: x, y: y, anchor: anchor) }
    private func useScale2(scale: Double, anchor: UnitPoint) { _ = self.scale(scale, anchor: anchor) }
    private func useSize(width: Double, height: Double) { _ = self.size(width: width, height: height) }
    private func useOffset(x: Double, y: Double) { _ = self.offset(x: x, y: y) }
}

@MainActor extension ShapeStyle {
    private func useProperties() { _ = (self.secondary, self.tertiary, self.quaternary) }
    private typealias UsedResolved = Self.Resolved
    private func useOpacity(opacity: Double) { _ = self.opacity(opacity) }
}

@MainActor extension AnyShapeStyle {
    private static func useInit(style: some ShapeStyle) { _ = Self(style) }
}

@MainActor extension Material {
    private static func useConstants() {
        _ = (Self.ultraThin, Self.thin, Self.regular, Self.thick, Self.ultraThick, Self.bar)
    }
}

@MainActor extension HierarchicalShapeStyle {
    private static func useConstants() { _ = (Self.primary, Self.secondary, Self.tertiary, Self.quaternary) }
}

@MainActor extension RoundedRectangle {
    private static func useInit(cornerSize: Size2D, style: RoundedCornerStyle) {
        _ = Self(cornerSize: cornerSize, style: style)
    }
}

@MainActor extension Ellipse {
    private static func useInit() { _ = Self() }
}

@MainActor extension UnevenRoundedRectangle {
    private static func useInit(
        topLeadingRadius: Double, bottomLeadingRadius: Double, bottomTrailingRadius: Double, topTrailingRadius: Double,
        style: RoundedCornerStyle
    ) {
        _ = Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}

@MainActor extension Shape where Self == Ellipse {
    private static func useConstants() { _ = Self.ellipse }
}

@MainActor extension Shape where Self == UnevenRoundedRectangle {
    private static func useRect(
        topLeadingRadius: Double, bottomLeadingRadius: Double, bottomTrailingRadius: Double, topTrailingRadius: Double,
        style: RoundedCornerStyle
    ) {
        _ = Self.rect(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}

@MainActor extension SymbolRenderingMode {
    private static func useConstants() { _ = (Self.monochrome, Self.multicolor, Self.hierarchical, Self.palette) }
}

@MainActor extension SymbolVariants {
    private func useProperties() { _ = self.fill }
    private static func useConstants() { _ = (Self.none, Self.fill, Self.circle, Self.square, Self.slash) }
}
