import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxUI
import StoryboxUIKit

/// What markup has no property for: shadows, transforms, masks, shapes and a forced appearance.
enum LayerMembers: BridgePart {
    static var declarations: [NativeDeclaration] { [NativeDeclaration("extension _Shown") { members }] }

    private static var members: [NativeMember] {
        [
            extra("_setShadow(_ color: UIColor?, radius: Double, x: Double, y: Double)") { extras, call, converter in
                let offset = try Point(x: converter.number(call.arguments[2]), y: converter.number(call.arguments[3]))
                let color = try converter.color(call.arguments[0]).flatMap { $0.light.alpha > 0 ? $0 : nil }
                extras.shadow = try color.map {
                    .shadow($0, radius: max(0, try converter.number(call.arguments[1])), offset: offset)
                }
            },
            extra("_setTransform(_ transform: CGAffineTransform)") { extras, call, converter in
                guard let parts = try call.arguments[0].aggregate?.elements.map(converter.number), parts.count == 6
                else {
                    throw call.arguments[0].mismatch(expected: "a transform")
                }
                var matrix = AffineMatrix(scaleX: parts[0], y: parts[3])
                matrix.b = parts[1]
                matrix.c = parts[2]
                matrix.offset = Point(x: parts[4], y: parts[5])
                extras.transform = matrix == AffineMatrix(offset: .zero) ? nil : matrix
            },
            extra("_setClip(_ path: Path?)") { extras, call, _ in
                extras.clip = try call.argument(0, as: Path?.self)?.bezier
            },
            extra("_setShape(_ path: Path?, fill: UIColor?, stroke: UIColor?, width: Double, dashes: [Any])") {
                extras, call, converter in
                extras.shapes = []
                guard let path = try call.argument(0, as: Path?.self)?.bezier else { return }
                var pen = Pen(width: max(0, try converter.number(call.arguments[3])))
                pen.dashes = try call.argument(4, as: [Value].self).map(converter.number)
                if let fill = try converter.color(call.arguments[1]) { extras.shapes.append((path, fill, nil)) }
                if let stroke = try converter.color(call.arguments[2]) { extras.shapes.append((path, stroke, pen)) }
            },
            extra("_setTextInsets(_ insets: UIEdgeInsets)") { extras, call, converter in
                extras.textInsets = try converter.insets(call.arguments[0])
            },
            extra("_setAppearance(_ style: UIUserInterfaceStyle)") { extras, call, _ in
                extras.appearance = call.arguments[0].caseName.flatMap(Appearance.init)
            },
        ]
    }

    /// A view's own layer passes it on to that view, apart from a shape, which lies behind that view's subviews.
    private static func extra(
        _ signature: String, _ change: @escaping (inout ViewExtras, NativeCall, PropertyConverter) throws -> Void
    )
        -> NativeMember
    {
        NativeMember("func " + signature) { call in
            let own = try call.object
            let view = signature.hasPrefix("_setShape") ? own : own.shownView
            let converter = PropertyConverter(in: call.interpreter, at: call.site)
            var extras = view.extras
            do {
                try change(&extras, call, converter)
                let unknowns = call.converter.unknowns + converter.converter.unknowns
                view.note(unknowns)
                // A guessed scale or offset could put the view anywhere.
                let isTooRash = !unknowns.isEmpty && (view.isFromDocument || extras.transform != view.extras.transform)
                if !isTooRash, call.mayRearrange(view) { view.extras = extras }
            } catch Interruption.unknown(let unknown) {
                view.note(unknown.uses)
            }
            return .void
        }
    }
}
