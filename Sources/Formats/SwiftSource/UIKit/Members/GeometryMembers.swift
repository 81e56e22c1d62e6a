import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxLibrary
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// Frames, margins, and the sizes that views would like.
enum GeometryMembers: BridgePart {
    static var declarations: [NativeDeclaration] {
        [NativeDeclaration("extension _Shown") { frames + margins + measures }]
    }

    private static var frames: [NativeMember] {
        [
            NativeMember("var _frame: CGRect") { call in
                try call.result(call.object.frame)
            } set: { call in
                let view = try call.object
                guard let frame = try call.known(Rect.self, on: view), call.mayRearrange(view) else { return }
                if view.node.placement.slot == Freezer.contentSlot, frame.origin != .zero {
                    try call.noteUndrawn("contentView.frame")
                }
                view.setFrame(frame.standardized)
            },
            NativeMember("var _bounds: CGRect") { try $0.result(Rect(size: $0.object.frame.size)) },
            NativeMember("var _isPlacedByFrame: Bool") { call in
                .bool(try call.object.isPlacedByFrame)
            } set: { call in
                try call.object.isPlacedByFrame = call.argument(0)
            },
            NativeMember("var _autoresizingMask: Int") { call in
                .int(try call.object.autoresizingMask.rawValue)
            } set: { call in
                try call.object.autoresizingMask = Autoresizing.Mask(rawValue: call.argument(0))
            },
            NativeMember("var _originInWindow: CGPoint") { call in
                let origins = try call.object.ancestry.map(\.frame.origin)
                return try call.result(Point(x: origins.map(\.x).reduce(0, +), y: origins.map(\.y).reduce(0, +)))
            },
            NativeMember("func _setNeedsLayout()") { call in
                let view = try call.object
                if !view.needsLayout { call.world.graph.noteChange() }
                view.needsLayout = true
                return .void
            },
            NativeMember("func _setContentOrigin(_ origin: CGPoint)") { call in
                let view = try call.object
                let origin = try call.known(Point.self, on: view) ?? .zero
                view.contentOrigin = Point(x: origin.x.bounded, y: origin.y.bounded)
                return .void
            },
            NativeMember("func _setContentInset(_ inset: UIEdgeInsets, includingSafeArea: Bool)") { call in
                let inset = try PropertyConverter(in: call.interpreter, at: call.site).insets(call.arguments[0])
                try call.object.setContentInset(inset, includingSafeArea: call.argument(1))
                return .void
            },
        ]
    }

    private static var margins: [NativeMember] {
        [
            NativeMember("var _safeArea: UIEdgeInsets") {
                try PropertyConverter(in: $0.interpreter, at: $0.site).value(of: $0.object.safeArea)
            },
            // Its left is the leading side.
            NativeMember("var _margins: UIEdgeInsets") { call in
                let view = try call.object
                let standard = view.node.kind is StackView ? .zero : Margins.standard
                let margins = view.node.margins.resolved(in: .leftToRight, standard: standard)
                return try PropertyConverter(in: call.interpreter, at: call.site).value(of: margins)
            },
            NativeMember("func _setMargins(_ margins: Any, isDirectional: Bool)") { call in
                let converter = PropertyConverter(in: call.interpreter, at: call.site)
                let view = try call.object
                let setting = try converter.setting(call.arguments[0], of: "layoutMargins", as: .insets)
                view.note(setting.unknowns)
                guard case .insets(let insets) = setting.value else { return .void }
                let isDirectional: Bool = try call.argument(1)
                view.set("layoutMarginTop", to: .number(insets.top))
                view.set("layoutMarginBottom", to: .number(insets.bottom))
                view.edit { node in
                    node.margins.leading = isDirectional ? insets.left : nil
                    node.margins.trailing = isDirectional ? insets.right : nil
                }
                view.set("layoutMarginLeft", to: .number(insets.left))
                view.set("layoutMarginRight", to: .number(insets.right))
                return .void
            },
            NativeMember("func _setPreservesMargins(_ preserves: Bool)") { call in
                let preserves: Bool = try call.argument(0)
                try call.object.edit { $0.margins.preserveSuperview = preserves }
                return .void
            },
        ]
    }

    private static var measures: [NativeMember] {
        [
            // Nil for a view that has no content of its own.
            NativeMember("func _contentSize(within width: Double?) -> CGSize?") { call in
                let view = try call.object
                guard !view.holdsViews || view.node.kind is CellView, let host = call.measuringHost else {
                    return Value(optional: nil)
                }
                let proposal = Proposal(width: call.length(0).map { .atMost($0) } ?? .unlimited)
                return try call.result(Optional(host.size(of: host.freezer.leaf(of: view), in: proposal)))
            },
            // A length that is nil is as small as the constraints allow.
            NativeMember("func _fittingSize(width: Double?, height: Double? = nil, isLimit: Bool = false) -> CGSize") {
                call in
                let view = try call.object
                guard let host = call.measuringHost else { return try call.result(Size.zero) }
                view.visit { $0.code?.update() }
                let isLimit: Bool = try call.argument(2)
                let proposal = Proposal(
                    width: call.length(0).map { isLimit ? .atMost($0) : .exactly($0) } ?? .unlimited,
                    height: call.length(1).map { .exactly($0) } ?? .unlimited)
                return try call.result(host.size(of: host.freezer.tree(of: view), in: proposal))
            },
            NativeMember("func _layOutNow()") { call in
                let top = try call.object.ancestry.reduce(call.object) { $1 }
                guard let host = call.measuringHost, top.frame.size != .zero else { return .void }
                top.layOutIfNeeded { host.layout(of: top, at: top.frame.size) }
                return .void
            },
            NativeMember("var _holdsItsSubviews: Bool") { .bool(try $0.object.holdsItsSubviews) },
        ]
    }
}

extension NativeCall {
    /// What is measured depends on the text size, so the run does too.
    @MainActor
    fileprivate var measuringHost: Host? {
        _ = interpreter.service(DeviceScreen.self).textSize()
        return Host.current(in: self)
    }

    fileprivate func length(_ index: Int) -> Double? {
        arguments[index].unwrapped?.number.flatMap { $0.isBounded ? max(0, $0) : nil }
    }

    /// The first argument. Nil if it rests on an unknown that a document's view is not to follow.
    func known<Compiled: ValueConvertible>(_ type: Compiled.Type, on view: ViewObject) throws -> Compiled? {
        if let unknown = arguments[0].unknown {
            view.note(unknown.uses)
            view.hasUnknownPlace = true
            return nil
        }
        let value: Compiled = try argument(0)
        view.note(converter.unknowns)
        return converter.unknowns.isEmpty || !view.isFromDocument ? value : nil
    }
}

extension Rect {
    fileprivate var standardized: Rect {
        // Code writes an endless frame for "as large as can be", and a picture of that would be refused.
        let farthest = 10_000.0
        let sides = [x, y, width, height].map { $0.bounded.clamped(from: -farthest, to: farthest) }
        return Rect(
            x: sides[0] + min(0, sides[2]), y: sides[1] + min(0, sides[3]), width: abs(sides[2]), height: abs(sides[3]))
    }
}
