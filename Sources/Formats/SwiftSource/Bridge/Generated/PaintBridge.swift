// Written by 'make generate' from the public declarations in Sources/Runtime.

import StoryboxEvaluator
import StoryboxScreens
import StoryboxStore
@_spi(Portable) import StoryboxUI

enum PaintBridge: GeneratedPart {
    static var globals: [NativeMember] { [] }

    nonisolated static var plainEnums: [NativeMember] {
        [
            NativeMember(
                """
                enum BlendMode: String, Sendable { case normal,
                multiply, screen, overlay, darken, lighten,
                difference, exclusion, hue, saturation,
                color, luminosity, colorDodge, colorBurn,
                softLight, hardLight, plusLighter,
                plusDarker, sourceAtop, destinationOver,
                destinationOut }
                """
            ),
            NativeMember("enum LineCap: String, Sendable { case butt, round, square }"),
            NativeMember("enum LineJoin: String, Sendable { case miter, round, bevel }"),
            NativeMember("enum RoundedCornerStyle: Sendable { case circular, continuous }"),
            NativeMember(
                """
                enum SymbolRenderingMode: Sendable { case monochrome,
                hierarchical, palette, multicolor }
                """
            ),
        ]
    }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct AnyShape: InsettableShape") {
                [
                    member("init(_ shape: some Shape)") { call in
                        let argument0 = try call.argument(0, as: SomeShape.self).base
                        return try call.result(AnyShape(argument0))
                    },
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: AnyShape.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    },
                ]
            },
            NativeDeclaration("struct ContainerRelativeShape: InsettableShape") {
                [
                    member("init()") { call in
                        return try call.result(ContainerRelativeShape())
                    }
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func containerShape(_ shape: some Shape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShape.self).base
                        return call.view(receiver.containerShape(argument0))
                    }
                ]
            },
            NativeDeclaration("extension ShapeStyle where Self == Color") {
                [
                    member("static var red: Color") { call in try call.result(Color.red) },
                    member("static var orange: Color") { call in try call.result(Color.orange) },
                    member("static var yellow: Color") { call in try call.result(Color.yellow) },
                    member("static var green: Color") { call in try call.result(Color.green) },
                    member("static var mint: Color") { call in try call.result(Color.mint) },
                    member("static var teal: Color") { call in try call.result(Color.teal) },
                    member("static var cyan: Color") { call in try call.result(Color.cyan) },
                    member("static var blue: Color") { call in try call.result(Color.blue) },
                    member("static var indigo: Color") { call in try call.result(Color.indigo) },
                    member("static var purple: Color") { call in try call.result(Color.purple) },
                    member("static var pink: Color") { call in try call.result(Color.pink) },
                    member("static var brown: Color") { call in try call.result(Color.brown) },
                    member("static var gray: Color") { call in try call.result(Color.gray) },
                    member("static var black: Color") { call in try call.result(Color.black) },
                    member("static var white: Color") { call in try call.result(Color.white) },
                    member("static var clear: Color") { call in try call.result(Color.clear) },
                    member("static var primary: Color") { call in
                        func asProtocol<T: ShapeStyle>(_ value: T) -> T { value }
                        return try call.result(asProtocol(.primary))
                    },
                    member("static var secondary: Color") { call in
                        func asProtocol<T: ShapeStyle>(_ value: T) -> T { value }
                        return try call.result(asProtocol(.secondary))
                    },
                    member("static var accentColor: Color") { call in try call.result(Color.accentColor) },
                    member("static var tertiary: Color") { call in try call.result(Color.tertiary) },
                    member("static var quaternary: Color") { call in try call.result(Color.quaternary) },
                    member("static var quinary: Color") { call in try call.result(Color.quinary) },
                    member("static var foreground: Color") { call in try call.result(Color.foreground) },
                    member("static var tint: Color") { call in try call.result(Color.tint) },
                    member("static var background: Color") { call in try call.result(Color.background) },
                    member("static var separator: Color") { call in try call.result(Color.separator) },
                    member("static var link: Color") { call in try call.result(Color.link) },
                    member("static var placeholder: Color") { call in try call.result(Color.placeholder) },
                    member("static var fill: Color") { call in try call.result(Color.fill) },
                    member("static var ultraThinMaterial: Color") { call in try call.result(Color.ultraThinMaterial) },
                    member("static var thinMaterial: Color") { call in try call.result(Color.thinMaterial) },
                    member("static var regularMaterial: Color") { call in try call.result(Color.regularMaterial) },
                    member("static var thickMaterial: Color") { call in try call.result(Color.thickMaterial) },
                    member("static var ultraThickMaterial: Color") { call in try call.result(Color.ultraThickMaterial)
                    },
                    member("static var bar: Color") { call in try call.result(Color.bar) },
                ]
            },
            NativeDeclaration("extension Color") {
                [
                    member("static var primary: Color") { call in try call.result(Color.primary) },
                    member("static var secondary: Color") { call in try call.result(Color.secondary) },
                ]
            },
            NativeDeclaration(
                "extension Color",
                nested: [
                    NativeDeclaration("struct Resolved: ShapeStyle, Hashable") {
                        [
                            member("var red: Double") { call in
                                let receiver = try call.receiver(as: Color.Resolved.self)
                                return try call.result(receiver.red)
                            } set: { call in
                                var receiver = try call.receiver(as: Color.Resolved.self)
                                receiver.red = try call.argument(0, as: Double.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("var green: Double") { call in
                                let receiver = try call.receiver(as: Color.Resolved.self)
                                return try call.result(receiver.green)
                            } set: { call in
                                var receiver = try call.receiver(as: Color.Resolved.self)
                                receiver.green = try call.argument(0, as: Double.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("var blue: Double") { call in
                                let receiver = try call.receiver(as: Color.Resolved.self)
                                return try call.result(receiver.blue)
                            } set: { call in
                                var receiver = try call.receiver(as: Color.Resolved.self)
                                receiver.blue = try call.argument(0, as: Double.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("var opacity: Double") { call in
                                let receiver = try call.receiver(as: Color.Resolved.self)
                                return try call.result(receiver.opacity)
                            } set: { call in
                                var receiver = try call.receiver(as: Color.Resolved.self)
                                receiver.opacity = try call.argument(0, as: Double.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("var paint: Color") { call in
                                let receiver = try call.receiver(as: Color.Resolved.self)
                                return try call.result(receiver.paint)
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("@_disfavoredOverload init(_ resolved: Color.Resolved)") { call in
                        let argument0 = try call.argument(0, as: Color.Resolved.self)
                        return try call.result(Color(argument0))
                    },
                    member("func resolve(in environment: EnvironmentValues) -> Color.Resolved") { call in
                        let receiver = try call.receiver(as: Color.self)
                        let argument0 = try call.argument(0, as: EnvironmentValues.self)
                        return try call.result(receiver.resolve(in: argument0))
                    },
                ]
            },
            NativeDeclaration(
                "struct Color: ShapeStyle, Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum RGBColorSpace: Sendable") {
                        [
                            NativeMember("case sRGB, displayP3")
                        ]
                    }
                ]
            ) {
                [
                    member("init(red: Double, green: Double, blue: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            Color(red: argument0, green: argument1, blue: argument2, opacity: argument3))
                    },
                    member(
                        """
                        init(_ space: RGBColorSpace, red: Double,
                        green: Double, blue: Double, opacity: Double = 1)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Color.RGBColorSpace.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: Double.self)
                        return try call.result(
                            Color(argument0, red: argument1, green: argument2, blue: argument3, opacity: argument4))
                    },
                    member("init(_ space: RGBColorSpace, white: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Color.RGBColorSpace.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        return try call.result(Color(argument0, white: argument1, opacity: argument2))
                    },
                    member("init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            Color(hue: argument0, saturation: argument1, brightness: argument2, opacity: argument3))
                    },
                    member("init(white: Double, opacity: Double = 1)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(Color(white: argument0, opacity: argument1))
                    },
                    member("init(_ name: String, bundle: @autoclosure () -> Any?)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = ResourceBundle?.none
                        return try call.result(Color(argument0, bundle: argument1))
                    },
                    member("init(_ name: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Color(argument0))
                    },
                    member("init(token: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Color(token: argument0))
                    },
                    member("var paint: Color") { call in
                        let receiver = try call.receiver(as: Color.self)
                        return try call.result(receiver.paint)
                    },
                    member("func opacity(_ opacity: Double) -> Color") { call in
                        let receiver = try call.receiver(as: Color.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                    member("var gradient: LinearGradient") { call in
                        let receiver = try call.receiver(as: Color.self)
                        return try call.result(receiver.gradient)
                    },
                    member("func mix(with other: Color, by fraction: Double) -> Color") { call in
                        let receiver = try call.receiver(as: Color.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.mix(with: argument0, by: argument1))
                    },
                ]
            },
            NativeDeclaration("extension Color: View"),
            NativeDeclaration("enum BlendMode: String, Sendable") {
                [
                    NativeMember(
                        """
                        case normal, multiply, screen, overlay,
                        darken, lighten, difference, exclusion, hue,
                        saturation, color, luminosity
                        """
                    ),
                    NativeMember("case colorDodge = \"color-dodge\""),
                    NativeMember("case colorBurn = \"color-burn\""),
                    NativeMember("case softLight = \"soft-light\""),
                    NativeMember("case hardLight = \"hard-light\""),
                    NativeMember("case plusLighter = \"plus-lighter\""),
                    NativeMember("case plusDarker, sourceAtop, destinationOver, destinationOut"),
                ]
            },
            NativeDeclaration("struct Glass: Sendable") {
                [
                    member("static var regular: Glass") { call in try call.result(Glass.regular) },
                    member("static var clear: Glass") { call in try call.result(Glass.clear) },
                    member("static var identity: Glass") { call in try call.result(Glass.identity) },
                    member("func tint(_ tint: Color?) -> Glass") { call in
                        let receiver = try call.receiver(as: Glass.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return try call.result(receiver.tint(argument0))
                    },
                    member("func interactive(_ isEnabled: Bool = true) -> Glass") { call in
                        let receiver = try call.receiver(as: Glass.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return try call.result(receiver.interactive(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShape.self).base
                        let argument1 = try call.argument(1, as: FillStyle.self)
                        return call.view(receiver.clipShape(argument0, style: argument1))
                    },
                    member("func clipped(antialiased: Bool = false) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.clipped(antialiased: argument0))
                    },
                    member("func cornerRadius(_ radius: Double, antialiased: Bool = true) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.cornerRadius(argument0, antialiased: argument1))
                    },
                    member("func opacity(_ opacity: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.opacity(argument0))
                    },
                    member("func hidden() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.hidden())
                    },
                    member(
                        """
                        func shadow(color: Color = Color(white: 0,
                        opacity: 0.33), radius: Double, x: Double = 0,
                        y: Double = 0) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return call.view(
                            receiver.shadow(color: argument0, radius: argument1, x: argument2, y: argument3))
                    },
                    member("func blendMode(_ mode: BlendMode) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BlendMode.self)
                        return call.view(receiver.blendMode(argument0))
                    },
                    member("func blur(radius: Double, opaque: Bool = false) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return call.view(receiver.blur(radius: argument0, opaque: argument1))
                    },
                    member("func glassEffect(_ glass: Glass = .regular, in shape: some Shape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Glass.self)
                        let argument1 = try call.argument(1, as: SomeShape.self).base
                        return call.view(receiver.glassEffect(argument0, in: argument1))
                    },
                    member("func glassEffect(_ glass: Glass = .regular) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Glass.self)
                        return call.view(receiver.glassEffect(argument0))
                    },
                    member("func offset(x: Double = 0, y: Double = 0) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.offset(x: argument0, y: argument1))
                    },
                    member("func offset(_ offset: CGSize) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Size2D.self)
                        return call.view(receiver.offset(argument0))
                    },
                    member("func scaleEffect(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return call.view(receiver.scaleEffect(x: argument0, y: argument1, anchor: argument2))
                    },
                    member("func scaleEffect(_ scale: Double, anchor: UnitPoint = .center) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        return call.view(receiver.scaleEffect(argument0, anchor: argument1))
                    },
                    member("func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Size2D.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        return call.view(receiver.scaleEffect(argument0, anchor: argument1))
                    },
                    member("func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        return call.view(receiver.rotationEffect(argument0, anchor: argument1))
                    },
                    member("func flipsForRightToLeftLayoutDirection(_ isEnabled: Bool) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Bool.self)
                        return call.view(receiver.flipsForRightToLeftLayoutDirection(argument0))
                    },
                    member("func saturation(_ amount: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.saturation(argument0))
                    },
                    member("func grayscale(_ amount: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.grayscale(argument0))
                    },
                    member("func brightness(_ amount: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.brightness(argument0))
                    },
                    member("func contrast(_ amount: Double) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return call.view(receiver.contrast(argument0))
                    },
                    member("func colorInvert() -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        return call.view(receiver.colorInvert())
                    },
                    member("func hueRotation(_ angle: Angle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Angle.self)
                        return call.view(receiver.hueRotation(argument0))
                    },
                    member("func colorMultiply(_ color: Color) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return call.view(receiver.colorMultiply(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        func turned(by angle: Angle, aboutX x: Double,
                        y: Double, z: Double, anchor: UnitPoint) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: UnitPoint.self)
                        return call.view(
                            receiver.turned(
                                by: argument0, aboutX: argument1, y: argument2, z: argument3, anchor: argument4))
                    }
                ]
            },
            NativeDeclaration(
                "struct Gradient: ShapeStyle, Hashable",
                nested: [
                    NativeDeclaration("struct Stop: Hashable, Sendable") {
                        [
                            member("var color: Color") { call in
                                let receiver = try call.receiver(as: Gradient.Stop.self)
                                return try call.result(receiver.color)
                            } set: { call in
                                var receiver = try call.receiver(as: Gradient.Stop.self)
                                receiver.color = try call.argument(0, as: Color.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("var location: Double") { call in
                                let receiver = try call.receiver(as: Gradient.Stop.self)
                                return try call.result(receiver.location)
                            } set: { call in
                                var receiver = try call.receiver(as: Gradient.Stop.self)
                                receiver.location = try call.argument(0, as: Double.self)
                                call.receiver = try call.result(receiver)
                            },
                            member("init(color: Color, location: Double)") { call in
                                let argument0 = try call.argument(0, as: Color.self)
                                let argument1 = try call.argument(1, as: Double.self)
                                return try call.result(Gradient.Stop(color: argument0, location: argument1))
                            },
                        ]
                    }
                ]
            ) {
                [
                    member("var stops: [Stop]") { call in
                        let receiver = try call.receiver(as: Gradient.self)
                        return try call.result(receiver.stops)
                    } set: { call in
                        var receiver = try call.receiver(as: Gradient.self)
                        receiver.stops = try call.argument(0, as: [Gradient.Stop].self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(stops: [Stop])") { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        return try call.result(Gradient(stops: argument0))
                    },
                    member("init(colors: [Color])") { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        return try call.result(Gradient(colors: argument0))
                    },
                ]
            },
            NativeDeclaration("struct LinearGradient: ShapeStyle") {
                [
                    member("init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint)") { call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient(gradient: argument0, startPoint: argument1, endPoint: argument2))
                    },
                    member("init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint)") { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient(colors: argument0, startPoint: argument1, endPoint: argument2))
                    },
                    member("init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint)") { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient(stops: argument0, startPoint: argument1, endPoint: argument2))
                    },
                    member("func opacity(_ opacity: Double) -> LinearGradient") { call in
                        let receiver = try call.receiver(as: LinearGradient.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                ]
            },
            NativeDeclaration("extension LinearGradient: View"),
            NativeDeclaration("extension ShapeStyle where Self == LinearGradient") {
                [
                    member(
                        """
                        static func linearGradient(_ gradient: Gradient,
                        startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient.linearGradient(argument0, startPoint: argument1, endPoint: argument2))
                    },
                    member(
                        """
                        static func linearGradient(colors: [Color],
                        startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient.linearGradient(colors: argument0, startPoint: argument1, endPoint: argument2)
                        )
                    },
                    member(
                        """
                        static func linearGradient(stops: [Gradient.Stop],
                        startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(
                            LinearGradient.linearGradient(stops: argument0, startPoint: argument1, endPoint: argument2))
                    },
                ]
            },
            NativeDeclaration("struct RadialGradient: ShapeStyle") {
                [
                    member("init(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double)") {
                        call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient(
                                gradient: argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                    member("init(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double)") { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient(
                                colors: argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                    member("init(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double)") {
                        call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient(
                                stops: argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                    member("func opacity(_ opacity: Double) -> RadialGradient") { call in
                        let receiver = try call.receiver(as: RadialGradient.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                ]
            },
            NativeDeclaration("extension RadialGradient: View"),
            NativeDeclaration("extension ShapeStyle where Self == RadialGradient") {
                [
                    member(
                        """
                        static func radialGradient(_ gradient: Gradient,
                        center: UnitPoint, startRadius: Double,
                        endRadius: Double) -> RadialGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient.radialGradient(
                                argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                    member(
                        """
                        static func radialGradient(colors: [Color],
                        center: UnitPoint, startRadius: Double,
                        endRadius: Double) -> RadialGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient.radialGradient(
                                colors: argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                    member(
                        """
                        static func radialGradient(stops: [Gradient.Stop],
                        center: UnitPoint, startRadius: Double,
                        endRadius: Double) -> RadialGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        return try call.result(
                            RadialGradient.radialGradient(
                                stops: argument0, center: argument1, startRadius: argument2, endRadius: argument3))
                    },
                ]
            },
            NativeDeclaration("struct AngularGradient: ShapeStyle") {
                [
                    member(
                        """
                        init(gradient: Gradient, center: UnitPoint,
                        startAngle: Angle = .zero, endAngle: Angle = .degrees(360))
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient(
                                gradient: argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                    member(
                        """
                        init(colors: [Color], center: UnitPoint,
                        startAngle: Angle = .zero, endAngle: Angle = .degrees(360))
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient(
                                colors: argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                    member(
                        """
                        init(stops: [Gradient.Stop], center: UnitPoint,
                        startAngle: Angle = .zero, endAngle: Angle = .degrees(360))
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient(
                                stops: argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                    member("func opacity(_ opacity: Double) -> AngularGradient") { call in
                        let receiver = try call.receiver(as: AngularGradient.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                ]
            },
            NativeDeclaration("extension AngularGradient: View"),
            NativeDeclaration("extension ShapeStyle where Self == AngularGradient") {
                [
                    member(
                        """
                        static func angularGradient(_ gradient: Gradient,
                        center: UnitPoint, startAngle: Angle = .zero,
                        endAngle: Angle = .degrees(360)) -> AngularGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Gradient.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient.angularGradient(
                                argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                    member(
                        """
                        static func angularGradient(colors: [Color],
                        center: UnitPoint, startAngle: Angle = .zero,
                        endAngle: Angle = .degrees(360)) -> AngularGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Color].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient.angularGradient(
                                colors: argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                    member(
                        """
                        static func angularGradient(stops: [Gradient.Stop],
                        center: UnitPoint, startAngle: Angle = .zero,
                        endAngle: Angle = .degrees(360)) -> AngularGradient
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: [Gradient.Stop].self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        return try call.result(
                            AngularGradient.angularGradient(
                                stops: argument0, center: argument1, startAngle: argument2, endAngle: argument3))
                    },
                ]
            },
            NativeDeclaration(
                "struct Image: Hashable, Sendable",
                nested: [
                    NativeDeclaration("enum Scale: String, CaseIterable, Sendable") {
                        [
                            NativeMember("case small, medium, large")
                        ]
                    },
                    NativeDeclaration("enum TemplateRenderingMode: Sendable") {
                        [
                            NativeMember("case template, original")
                        ]
                    },
                    NativeDeclaration("enum ResizingMode: Sendable") {
                        [
                            NativeMember("case stretch, tile")
                        ]
                    },
                ]
            ) {
                [
                    member("init(systemName: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Image(systemName: argument0))
                    },
                    member("init(systemName: String, variableValue: Double?)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = try call.argument(1, as: Double?.self)
                        return try call.result(Image(systemName: argument0, variableValue: argument1))
                    },
                    member("init(_ name: String)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        return try call.result(Image(argument0))
                    },
                    member("init(_ name: String, bundle: @autoclosure () -> Any?)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = ResourceBundle?.none
                        return try call.result(Image(argument0, bundle: argument1))
                    },
                    member("init(decorative name: String, bundle: @autoclosure () -> Any? = nil)") { call in
                        let argument0 = try call.argument(0, as: String.self)
                        let argument1 = ResourceBundle?.none
                        return try call.result(Image(decorative: argument0, bundle: argument1))
                    },
                    member(
                        """
                        func resizable(capInsets: EdgeInsets = EdgeInsets(),
                        resizingMode: ResizingMode = .stretch) -> Image
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Image.self)
                        let argument0 = try call.argument(0, as: EdgeInsets.self)
                        let argument1 = try call.argument(1, as: Image.ResizingMode.self)
                        return try call.result(receiver.resizable(capInsets: argument0, resizingMode: argument1))
                    },
                    member("func renderingMode(_ mode: TemplateRenderingMode?) -> Image") { call in
                        let receiver = try call.receiver(as: Image.self)
                        let argument0 = try call.argument(0, as: Image.TemplateRenderingMode?.self)
                        return try call.result(receiver.renderingMode(argument0))
                    },
                    member("func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image") { call in
                        let receiver = try call.receiver(as: Image.self)
                        let argument0 = try call.argument(0, as: SymbolRenderingMode?.self)
                        return try call.result(receiver.symbolRenderingMode(argument0))
                    },
                ]
            },
            NativeDeclaration("extension Image: View"),
            NativeDeclaration("extension View") {
                [
                    member("func foregroundStyle(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.foregroundStyle(argument0))
                    },
                    member(
                        """
                        func foregroundStyle(_ primary: some ShapeStyle,
                        _ secondary: some ShapeStyle) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: SomeShapeStyle.self).base
                        return call.view(receiver.foregroundStyle(argument0, argument1))
                    },
                    member(
                        """
                        func foregroundStyle(_ primary: some ShapeStyle,
                        _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: SomeShapeStyle.self).base
                        let argument2 = try call.argument(2, as: SomeShapeStyle.self).base
                        return call.view(receiver.foregroundStyle(argument0, argument1, argument2))
                    },
                    member("func foregroundColor(_ color: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.foregroundColor(argument0))
                    },
                    member("func backgroundStyle(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.backgroundStyle(argument0))
                    },
                    member("func tint(_ color: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.tint(argument0))
                    },
                    member("@_disfavoredOverload func tint(_ style: some ShapeStyle) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return call.view(receiver.tint(argument0))
                    },
                    member("func accentColor(_ color: Color?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color?.self)
                        return call.view(receiver.accentColor(argument0))
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member(
                        """
                        @_disfavoredOverload func background(_ background: some View,
                        alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: Alignment.self)
                        return call.view(receiver.background(argument0, alignment: argument1))
                    },
                    member(
                        """
                        func background(alignment: Alignment = .center,
                        @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.background(alignment: argument0, content: argument1))
                    },
                    member("@_disfavoredOverload func background(_ color: Color) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Color.self)
                        return call.view(receiver.background(argument0))
                    },
                    member(
                        """
                        func background(_ style: some ShapeStyle,
                        ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Edge.Set.self)
                        return call.view(receiver.background(argument0, ignoresSafeAreaEdges: argument1))
                    },
                    member("func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Edge.Set.self)
                        return call.view(receiver.background(ignoresSafeAreaEdges: argument0))
                    },
                    member(
                        """
                        func background(_ style: some ShapeStyle, in shape: some Shape,
                        fillStyle: FillStyle = FillStyle()) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: SomeShape.self).base
                        let argument2 = try call.argument(2, as: FillStyle.self)
                        return call.view(receiver.background(argument0, in: argument1, fillStyle: argument2))
                    },
                    member("func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View") {
                        call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShape.self).base
                        let argument1 = try call.argument(1, as: FillStyle.self)
                        return call.view(receiver.background(in: argument0, fillStyle: argument1))
                    },
                    member(
                        """
                        @_disfavoredOverload func overlay(_ overlay: some View,
                        alignment: Alignment = .center) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        let argument1 = try call.argument(1, as: Alignment.self)
                        return call.view(receiver.overlay(argument0, alignment: argument1))
                    },
                    member(
                        """
                        func overlay(alignment: Alignment = .center,
                        @ViewBuilder content: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.overlay(alignment: argument0, content: argument1))
                    },
                    member(
                        """
                        func overlay(_ style: some ShapeStyle,
                        ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Edge.Set.self)
                        return call.view(receiver.overlay(argument0, ignoresSafeAreaEdges: argument1))
                    },
                    member("func overlay(_ style: some ShapeStyle, in shape: some Shape) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: SomeShape.self).base
                        return call.view(receiver.overlay(argument0, in: argument1))
                    },
                    member("func border(_ style: some ShapeStyle, width: Double = 1) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return call.view(receiver.border(argument0, width: argument1))
                    },
                    member(
                        """
                        func mask(alignment: Alignment = .center,
                        @ViewBuilder _ mask: () -> some View) -> some View
                        """
                    ) { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Alignment.self)
                        let argument1 = { @MainActor [callback = call.callback(1)] () -> BridgedView in
                            callback.result([])
                        }
                        return call.view(receiver.mask(alignment: argument0, argument1))
                    },
                    member("func mask(_ mask: some View) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: BridgedView.self)
                        return call.view(receiver.mask(argument0))
                    },
                ]
            },
            NativeDeclaration("struct PaintedShape: View") {
                [
                    member("func fill(_ content: some ShapeStyle, style: FillStyle = FillStyle()) -> PaintedShape") {
                        call in
                        let receiver = try call.receiver(as: PaintedShape.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: FillStyle.self)
                        return try call.result(receiver.fill(argument0, style: argument1))
                    },
                    member("func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: PaintedShape.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: StrokeStyle.self)
                        return try call.result(receiver.stroke(argument0, style: argument1))
                    },
                    member("func stroke(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: PaintedShape.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.stroke(argument0, lineWidth: argument1))
                    },
                    member("func strokeBorder(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape") {
                        call in
                        let receiver = try call.receiver(as: PaintedShape.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: StrokeStyle.self)
                        return try call.result(receiver.strokeBorder(argument0, style: argument1))
                    },
                    member("func strokeBorder(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape") {
                        call in
                        let receiver = try call.receiver(as: PaintedShape.self)
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.strokeBorder(argument0, lineWidth: argument1))
                    },
                ]
            },
            NativeDeclaration("struct FillStyle: Sendable") {
                [
                    member("init(eoFill: Bool = false, antialiased: Bool = true)") { call in
                        let argument0 = try call.argument(0, as: Bool.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return try call.result(FillStyle(eoFill: argument0, antialiased: argument1))
                    }
                ]
            },
            NativeDeclaration("enum LineCap: String, Sendable") {
                [
                    NativeMember("case butt, round, square")
                ]
            },
            NativeDeclaration("enum LineJoin: String, Sendable") {
                [
                    NativeMember("case miter, round, bevel")
                ]
            },
            NativeDeclaration("struct StrokeStyle: Sendable") {
                [
                    member(
                        """
                        init(lineWidth: Double = 1, lineCap: LineCap = .butt,
                        lineJoin: LineJoin = .miter, miterLimit: Double = 10,
                        dash: [Double] = [], dashPhase: Double = 0)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: LineCap.self)
                        let argument2 = try call.argument(2, as: LineJoin.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: [Double].self)
                        let argument5 = try call.argument(5, as: Double.self)
                        return try call.result(
                            StrokeStyle(
                                lineWidth: argument0, lineCap: argument1, lineJoin: argument2, miterLimit: argument3,
                                dash: argument4, dashPhase: argument5))
                    },
                    member("var lineWidth: Double") { call in
                        let receiver = try call.receiver(as: StrokeStyle.self)
                        return try call.result(receiver.lineWidth)
                    },
                ]
            },
            NativeDeclaration("struct Path: Hashable, Sendable") {
                [
                    member("init()") { call in
                        return try call.result(Path())
                    },
                    member("init(_ rect: CGRect)") { call in
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(Path(argument0))
                    },
                    member(
                        """
                        init(roundedRect rect: CGRect, cornerRadius: Double,
                        style: RoundedCornerStyle = .continuous)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: RoundedCornerStyle.self)
                        return try call.result(Path(roundedRect: argument0, cornerRadius: argument1, style: argument2))
                    },
                    member("init(ellipseIn rect: CGRect)") { call in
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(Path(ellipseIn: argument0))
                    },
                    member("var isEmpty: Bool") { call in
                        let receiver = try call.receiver(as: Path.self)
                        return try call.result(receiver.isEmpty)
                    },
                    member("var currentPoint: CGPoint?") { call in
                        let receiver = try call.receiver(as: Path.self)
                        return try call.result(receiver.currentPoint)
                    },
                    member("var boundingRect: CGRect") { call in
                        let receiver = try call.receiver(as: Path.self)
                        return try call.result(receiver.boundingRect)
                    },
                    member("mutating func move(to end: CGPoint)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        receiver.move(to: argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addLine(to end: CGPoint)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        receiver.addLine(to: argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addLines(_ points: [CGPoint])") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: [Point2D].self)
                        receiver.addLines(argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addQuadCurve(to end: CGPoint, control: CGPoint)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: Point2D.self)
                        receiver.addQuadCurve(to: argument0, control: argument1)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: Point2D.self)
                        let argument2 = try call.argument(2, as: Point2D.self)
                        receiver.addCurve(to: argument0, control1: argument1, control2: argument2)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func closeSubpath()") { call in
                        var receiver = try call.receiver(as: Path.self)
                        receiver.closeSubpath()
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addRect(_ rect: CGRect)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        receiver.addRect(argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member(
                        """
                        mutating func addRoundedRect(in rect: CGRect,
                        cornerSize: CGSize, style: RoundedCornerStyle = .continuous)
                        """
                    ) { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        let argument1 = try call.argument(1, as: Size2D.self)
                        let argument2 = try call.argument(2, as: RoundedCornerStyle.self)
                        receiver.addRoundedRect(in: argument0, cornerSize: argument1, style: argument2)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addEllipse(in rect: CGRect)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        receiver.addEllipse(in: argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("mutating func addPath(_ path: Path)") { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Path.self)
                        receiver.addPath(argument0)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member(
                        """
                        mutating func addArc(center: CGPoint,
                        radius: Double, startAngle: Angle, endAngle: Angle,
                        clockwise: Bool)
                        """
                    ) { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        let argument4 = try call.argument(4, as: Bool.self)
                        receiver.addArc(
                            center: argument0, radius: argument1, startAngle: argument2, endAngle: argument3,
                            clockwise: argument4)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member(
                        """
                        mutating func addRelativeArc(center: CGPoint,
                        radius: Double, startAngle: Angle, delta: Angle)
                        """
                    ) { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Angle.self)
                        let argument3 = try call.argument(3, as: Angle.self)
                        receiver.addRelativeArc(
                            center: argument0, radius: argument1, startAngle: argument2, delta: argument3)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member(
                        """
                        mutating func addArc(tangent1End corner: CGPoint,
                        tangent2End end: CGPoint, radius: Double)
                        """
                    ) { call in
                        var receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Point2D.self)
                        let argument1 = try call.argument(1, as: Point2D.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        receiver.addArc(tangent1End: argument0, tangent2End: argument1, radius: argument2)
                        call.receiver = try call.result(receiver)
                        return .void
                    },
                    member("func offsetBy(dx: Double, dy: Double) -> Path") { call in
                        let receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.offsetBy(dx: argument0, dy: argument1))
                    },
                    member("func trimmedPath(from: Double, to: Double) -> Path") { call in
                        let receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.trimmedPath(from: argument0, to: argument1))
                    },
                    member(
                        """
                        func applying(a: Double, b: Double, c: Double,
                        d: Double, tx: Double, ty: Double) -> Path
                        """
                    ) { call in
                        let receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: Double.self)
                        let argument5 = try call.argument(5, as: Double.self)
                        return try call.result(
                            receiver.applying(
                                a: argument0, b: argument1, c: argument2, d: argument3, tx: argument4, ty: argument5))
                    },
                ]
            },
            NativeDeclaration("extension Path: Shape") {
                [
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: Path.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    }
                ]
            },
            NativeDeclaration("protocol Shape: View") {
                [
                    NativeMember("var cornerRadius: Double { get }"),
                    NativeMember("func path(in rect: CGRect) -> Path"),
                ]
            },
            NativeDeclaration("protocol InsettableShape: Shape"),
            NativeDeclaration("protocol Animatable"),
            NativeDeclaration("extension Shape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        return try call.result(receiver.cornerRadius)
                    },
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    },
                    member("func fill(_ content: some ShapeStyle, style: FillStyle = FillStyle()) -> PaintedShape") {
                        call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: FillStyle.self)
                        return try call.result(receiver.fill(argument0, style: argument1))
                    },
                    member("func fill(style: FillStyle = FillStyle()) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: FillStyle.self)
                        return try call.result(receiver.fill(style: argument0))
                    },
                    member("func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: StrokeStyle.self)
                        return try call.result(receiver.stroke(argument0, style: argument1))
                    },
                    member("func stroke(_ content: some ShapeStyle, lineWidth: Double = 1) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.stroke(argument0, lineWidth: argument1))
                    },
                    member("func stroke(style: StrokeStyle) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: StrokeStyle.self)
                        return try call.result(receiver.stroke(style: argument0))
                    },
                    member("func stroke(lineWidth: Double = 1) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.stroke(lineWidth: argument0))
                    },
                    member(
                        """
                        func strokeBorder(_ content: some ShapeStyle,
                        style: StrokeStyle, antialiased: Bool = true) -> PaintedShape
                        """
                    ) { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: StrokeStyle.self)
                        let argument2 = try call.argument(2, as: Bool.self)
                        return try call.result(
                            receiver.strokeBorder(argument0, style: argument1, antialiased: argument2))
                    },
                    member(
                        """
                        func strokeBorder(_ content: some ShapeStyle,
                        lineWidth: Double = 1, antialiased: Bool = true) -> PaintedShape
                        """
                    ) { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Bool.self)
                        return try call.result(
                            receiver.strokeBorder(argument0, lineWidth: argument1, antialiased: argument2))
                    },
                    member("func strokeBorder(style: StrokeStyle, antialiased: Bool = true) -> PaintedShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: StrokeStyle.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return try call.result(receiver.strokeBorder(style: argument0, antialiased: argument1))
                    },
                    member("func strokeBorder(lineWidth: Double = 1, antialiased: Bool = true) -> PaintedShape") {
                        call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Bool.self)
                        return try call.result(receiver.strokeBorder(lineWidth: argument0, antialiased: argument1))
                    },
                    member("func inset(by amount: Double) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.inset(by: argument0))
                    },
                    member("func trim(from start: Double = 0, to end: Double = 1) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.trim(from: argument0, to: argument1))
                    },
                    member("func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Angle.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        return try call.result(receiver.rotation(argument0, anchor: argument1))
                    },
                    member("func scale(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> AnyShape") {
                        call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: UnitPoint.self)
                        return try call.result(receiver.scale(x: argument0, y: argument1, anchor: argument2))
                    },
                    member("func scale(_ scale: Double, anchor: UnitPoint = .center) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: UnitPoint.self)
                        return try call.result(receiver.scale(argument0, anchor: argument1))
                    },
                    member("func size(width: Double, height: Double) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.size(width: argument0, height: argument1))
                    },
                ]
            },
            NativeDeclaration("extension Shape") {
                [
                    member("func offset(x: Double = 0, y: Double = 0) -> AnyShape") { call in
                        let receiver = try call.receiver(as: SomeShape.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        return try call.result(receiver.offset(x: argument0, y: argument1))
                    }
                ]
            },
            NativeDeclaration("protocol ShapeStyle: Sendable") {
                [
                    NativeMember("associatedtype Resolved: ShapeStyle = Color"),
                    NativeMember("var paint: Color { get }"),
                    NativeMember("func resolve(in environment: EnvironmentValues) -> Resolved"),
                ]
            },
            NativeDeclaration("extension ShapeStyle") {
                [
                    member("var paint: Color") { call in
                        let receiver = try call.receiver(as: SomeShapeStyle.self).base
                        return try call.result(receiver.paint)
                    },
                    member("func opacity(_ opacity: Double) -> AnyShapeStyle") { call in
                        let receiver = try call.receiver(as: SomeShapeStyle.self).base
                        let argument0 = try call.argument(0, as: Double.self)
                        return try call.result(receiver.opacity(argument0))
                    },
                    member("var secondary: AnyShapeStyle") { call in
                        let receiver = try call.receiver(as: SomeShapeStyle.self).base
                        return try call.result(receiver.secondary)
                    },
                    member("var tertiary: AnyShapeStyle") { call in
                        let receiver = try call.receiver(as: SomeShapeStyle.self).base
                        return try call.result(receiver.tertiary)
                    },
                    member("var quaternary: AnyShapeStyle") { call in
                        let receiver = try call.receiver(as: SomeShapeStyle.self).base
                        return try call.result(receiver.quaternary)
                    },
                ]
            },
            NativeDeclaration("extension ShapeStyle where Resolved == Color"),
            NativeDeclaration("struct AnyShapeStyle: ShapeStyle") {
                [
                    member("init(_ style: some ShapeStyle)") { call in
                        let argument0 = try call.argument(0, as: SomeShapeStyle.self).base
                        return try call.result(AnyShapeStyle(argument0))
                    }
                ]
            },
            NativeDeclaration("struct Material: ShapeStyle") {
                [
                    member("var paint: Color") { call in
                        let receiver = try call.receiver(as: Material.self)
                        return try call.result(receiver.paint)
                    },
                    member("static var ultraThin: Material") { call in try call.result(Material.ultraThin) },
                    member("static var thin: Material") { call in try call.result(Material.thin) },
                    member("static var regular: Material") { call in try call.result(Material.regular) },
                    member("static var thick: Material") { call in try call.result(Material.thick) },
                    member("static var ultraThick: Material") { call in try call.result(Material.ultraThick) },
                    member("static var bar: Material") { call in try call.result(Material.bar) },
                ]
            },
            NativeDeclaration("struct HierarchicalShapeStyle: ShapeStyle") {
                [
                    member("var paint: Color") { call in
                        let receiver = try call.receiver(as: HierarchicalShapeStyle.self)
                        return try call.result(receiver.paint)
                    },
                    member("static var primary: Self") { call in try call.result(HierarchicalShapeStyle.primary) },
                    member("static var secondary: Self") { call in try call.result(HierarchicalShapeStyle.secondary) },
                    member("static var tertiary: Self") { call in try call.result(HierarchicalShapeStyle.tertiary) },
                    member("static var quaternary: Self") { call in try call.result(HierarchicalShapeStyle.quaternary)
                    },
                ]
            },
            NativeDeclaration("struct Rectangle: InsettableShape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Rectangle.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init()") { call in
                        return try call.result(Rectangle())
                    },
                ]
            },
            NativeDeclaration("struct RoundedRectangle: InsettableShape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: RoundedRectangle.self)
                        return try call.result(receiver.cornerRadius)
                    } set: { call in
                        var receiver = try call.receiver(as: RoundedRectangle.self)
                        receiver.cornerRadius = try call.argument(0, as: Double.self)
                        call.receiver = try call.result(receiver)
                    },
                    member("init(cornerRadius: Double, style: RoundedCornerStyle = .continuous)") { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: RoundedCornerStyle.self)
                        return try call.result(RoundedRectangle(cornerRadius: argument0, style: argument1))
                    },
                    member("init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous)") { call in
                        let argument0 = try call.argument(0, as: Size2D.self)
                        let argument1 = try call.argument(1, as: RoundedCornerStyle.self)
                        return try call.result(RoundedRectangle(cornerSize: argument0, style: argument1))
                    },
                ]
            },
            NativeDeclaration("struct Capsule: InsettableShape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Capsule.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init(style: RoundedCornerStyle = .continuous)") { call in
                        let argument0 = try call.argument(0, as: RoundedCornerStyle.self)
                        return try call.result(Capsule(style: argument0))
                    },
                ]
            },
            NativeDeclaration("struct Circle: InsettableShape") {
                [
                    member("var cornerRadius: Double") { call in
                        let receiver = try call.receiver(as: Circle.self)
                        return try call.result(receiver.cornerRadius)
                    },
                    member("init()") { call in
                        return try call.result(Circle())
                    },
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: Circle.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    },
                ]
            },
            NativeDeclaration("struct Ellipse: InsettableShape") {
                [
                    member("init()") { call in
                        return try call.result(Ellipse())
                    },
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: Ellipse.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    },
                ]
            },
            NativeDeclaration("struct UnevenRoundedRectangle: InsettableShape") {
                [
                    member(
                        """
                        init(topLeadingRadius: Double = 0,
                        bottomLeadingRadius: Double = 0,
                        bottomTrailingRadius: Double = 0,
                        topTrailingRadius: Double = 0, style: RoundedCornerStyle = .continuous)
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: RoundedCornerStyle.self)
                        return try call.result(
                            UnevenRoundedRectangle(
                                topLeadingRadius: argument0, bottomLeadingRadius: argument1,
                                bottomTrailingRadius: argument2, topTrailingRadius: argument3, style: argument4))
                    },
                    member("func path(in rect: CGRect) -> Path") { call in
                        let receiver = try call.receiver(as: UnevenRoundedRectangle.self)
                        let argument0 = try call.argument(0, as: Rect2D.self)
                        return try call.result(receiver.path(in: argument0))
                    },
                ]
            },
            NativeDeclaration("enum RoundedCornerStyle: Sendable") {
                [
                    NativeMember("case circular, continuous")
                ]
            },
            NativeDeclaration("extension Shape where Self == Rectangle") {
                [
                    member("static var rect: Rectangle") { call in try call.result(Rectangle.rect) }
                ]
            },
            NativeDeclaration("extension Shape where Self == RoundedRectangle") {
                [
                    member(
                        """
                        static func rect(cornerRadius: Double,
                        style: RoundedCornerStyle = .continuous) -> RoundedRectangle
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: RoundedCornerStyle.self)
                        return try call.result(RoundedRectangle.rect(cornerRadius: argument0, style: argument1))
                    }
                ]
            },
            NativeDeclaration("extension Shape where Self == Capsule") {
                [
                    member("static var capsule: Capsule") { call in try call.result(Capsule.capsule) }
                ]
            },
            NativeDeclaration("extension Shape where Self == Circle") {
                [
                    member("static var circle: Circle") { call in try call.result(Circle.circle) }
                ]
            },
            NativeDeclaration("extension Shape where Self == Ellipse") {
                [
                    member("static var ellipse: Ellipse") { call in try call.result(Ellipse.ellipse) }
                ]
            },
            NativeDeclaration("extension Shape where Self == UnevenRoundedRectangle") {
                [
                    member(
                        """
                        static func rect(topLeadingRadius: Double = 0,
                        bottomLeadingRadius: Double = 0,
                        bottomTrailingRadius: Double = 0,
                        topTrailingRadius: Double = 0, style: RoundedCornerStyle = .continuous) -> UnevenRoundedRectangle
                        """
                    ) { call in
                        let argument0 = try call.argument(0, as: Double.self)
                        let argument1 = try call.argument(1, as: Double.self)
                        let argument2 = try call.argument(2, as: Double.self)
                        let argument3 = try call.argument(3, as: Double.self)
                        let argument4 = try call.argument(4, as: RoundedCornerStyle.self)
                        return try call.result(
                            UnevenRoundedRectangle.rect(
                                topLeadingRadius: argument0, bottomLeadingRadius: argument1,
                                bottomTrailingRadius: argument2, topTrailingRadius: argument3, style: argument4))
                    }
                ]
            },
            NativeDeclaration("enum SymbolRenderingMode: Sendable") {
                [
                    NativeMember("case monochrome, hierarchical, palette, multicolor")
                ]
            },
            NativeDeclaration("struct SymbolVariants: Hashable, Sendable") {
                [
                    member("static var none: Self") { call in try call.result(SymbolVariants.none) },
                    member("static var fill: Self") { call in try call.result(SymbolVariants.fill) },
                    member("static var circle: Self") { call in try call.result(SymbolVariants.circle) },
                    member("static var square: Self") { call in try call.result(SymbolVariants.square) },
                    member("static var slash: Self") { call in try call.result(SymbolVariants.slash) },
                    member("var fill: Self") { call in
                        let receiver = try call.receiver(as: SymbolVariants.self)
                        return try call.result(receiver.fill)
                    },
                ]
            },
            NativeDeclaration("extension View") {
                [
                    member("func imageScale(_ scale: Image.Scale) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: Image.Scale.self)
                        return call.view(receiver.imageScale(argument0))
                    },
                    member("func symbolVariant(_ variant: SymbolVariants) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SymbolVariants.self)
                        return call.view(receiver.symbolVariant(argument0))
                    },
                    member("func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View") { call in
                        let receiver = try call.receiver(as: BridgedView.self)
                        let argument0 = try call.argument(0, as: SymbolRenderingMode?.self)
                        return call.view(receiver.symbolRenderingMode(argument0))
                    },
                ]
            },
        ]
    }
}

extension AnyShape: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AnyShape" }
}

extension ContainerRelativeShape: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "ContainerRelativeShape" }
}

extension Color.Resolved: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Color.Resolved" }
}

extension Color: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Color" }
}

extension Color.RGBColorSpace: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Color.RGBColorSpace" }
    package static var nativeCases: [(name: String, value: Self)] { [("sRGB", .sRGB), ("displayP3", .displayP3)] }
}

extension BlendMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "BlendMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("normal", .normal), ("multiply", .multiply), ("screen", .screen), ("overlay", .overlay),
            ("darken", .darken), ("lighten", .lighten), ("difference", .difference), ("exclusion", .exclusion),
            ("hue", .hue), ("saturation", .saturation), ("color", .color), ("luminosity", .luminosity),
            ("colorDodge", .colorDodge), ("colorBurn", .colorBurn), ("softLight", .softLight),
            ("hardLight", .hardLight), ("plusLighter", .plusLighter), ("plusDarker", .plusDarker),
            ("sourceAtop", .sourceAtop), ("destinationOver", .destinationOver), ("destinationOut", .destinationOut),
        ]
    }
}

extension Glass: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Glass" }
}

extension Gradient: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Gradient" }
}

extension Gradient.Stop: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Gradient.Stop" }
}

extension LinearGradient: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "LinearGradient" }
}

extension RadialGradient: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "RadialGradient" }
}

extension AngularGradient: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AngularGradient" }
}

extension Image: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Image" }
}

extension Image.Scale: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Image.Scale" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("small", .small), ("medium", .medium), ("large", .large)]
    }
}

extension Image.TemplateRenderingMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Image.TemplateRenderingMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("template", .template), ("original", .original)]
    }
}

extension Image.ResizingMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "Image.ResizingMode" }
    package static var nativeCases: [(name: String, value: Self)] { [("stretch", .stretch), ("tile", .tile)] }
}

extension PaintedShape: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "PaintedShape" }
}

extension FillStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "FillStyle" }
}

extension LineCap: NativeEnum {
    package nonisolated static var nativeTypeName: String { "LineCap" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("butt", .butt), ("round", .round), ("square", .square)]
    }
}

extension LineJoin: NativeEnum {
    package nonisolated static var nativeTypeName: String { "LineJoin" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("miter", .miter), ("round", .round), ("bevel", .bevel)]
    }
}

extension StrokeStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "StrokeStyle" }
}

extension Path: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Path" }
}

extension AnyShapeStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "AnyShapeStyle" }
}

extension Material: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Material" }
}

extension HierarchicalShapeStyle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "HierarchicalShapeStyle" }
}

extension Rectangle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Rectangle" }
}

extension RoundedRectangle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "RoundedRectangle" }
}

extension Capsule: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Capsule" }
}

extension Circle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Circle" }
}

extension Ellipse: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "Ellipse" }
}

extension UnevenRoundedRectangle: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "UnevenRoundedRectangle" }
}

extension RoundedCornerStyle: NativeEnum {
    package nonisolated static var nativeTypeName: String { "RoundedCornerStyle" }
    package static var nativeCases: [(name: String, value: Self)] {
        [("circular", .circular), ("continuous", .continuous)]
    }
}

extension SymbolRenderingMode: NativeEnum {
    package nonisolated static var nativeTypeName: String { "SymbolRenderingMode" }
    package static var nativeCases: [(name: String, value: Self)] {
        [
            ("monochrome", .monochrome), ("hierarchical", .hierarchical), ("palette", .palette),
            ("multicolor", .multicolor),
        ]
    }
}

extension SymbolVariants: NativeRepresentable {
    package nonisolated static var nativeTypeName: String { "SymbolVariants" }
}
