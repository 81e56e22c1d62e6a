import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUIKit

/// Anchors and constraints. They are compiled, since a screen makes hundreds.
enum ConstraintMembers: BridgePart {
    private static let relations: KeyValuePairs<String, LengthPin.Relation> = [
        "equal": .equal, "greaterThanOrEqual": .atLeast, "lessThanOrEqual": .atMost,
    ]
    private static let systemSpacing = 8.0

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("protocol _Anchored"),
            NativeDeclaration("extension _Anchored") { ConstraintAnchor.Attribute.allCases.map(anchor) },
            NativeDeclaration("class NSLayoutAnchor<AnchorType>: NSObject") { relations.flatMap(makers) },
            NativeDeclaration("extension NSLayoutConstraint") { settings + items },
            NativeDeclaration("extension _Shown") {
                [
                    NativeMember("var _constraints: [NSLayoutConstraint]") { call in
                        let stated = try call.object.constraints.filter {
                            ![.autoresizing, .intrinsicSize].contains($0.rule.purpose)
                        }
                        return Value(
                            array: try stated.map {
                                try ConstraintTable.value(of: $0, in: call.interpreter, at: call.site)
                            })
                    }
                ]
            },
        ]
    }

    private static func anchor(_ attribute: ConstraintAnchor.Attribute) -> NativeMember {
        let type =
            attribute.isLength
            ? "NSLayoutDimension" : attribute.axis == .horizontal ? "NSLayoutXAxisAnchor" : "NSLayoutYAxisAnchor"
        return NativeMember("var \(attribute.rawValue)Anchor: \(type)") { call in
            guard let anchor = try BoundAnchor(attribute.rawValue, of: call.receiver, in: call) else {
                throw call.receiver.mismatch(expected: "a view")
            }
            return .native(NativeValue(anchor, typeName: type))
        }
    }

    private static func makers(_ name: String, _ relation: LengthPin.Relation) -> [NativeMember] {
        func maker(_ parameters: String, _ terms: @escaping (NativeCall) throws -> Terms) -> NativeMember {
            NativeMember("func constraint(\(name)To\(parameters)) -> NSLayoutConstraint") { call in
                let constraint = try call.interpreter.makeBareInstance(
                    of: call.program.frameworkType("NSLayoutConstraint"), at: call.site)
                try call.relate(constraint, call.receiver.payload(), relation, terms(call))
                return constraint
            }
        }
        let spaced = ["After", "Below"].map { side in
            maker("SystemSpacing\(side) anchor: Any?, multiplier: Double") { call in
                Terms(call.arguments[0], plus: try systemSpacing * call.argument(1, as: Double.self))
            }
        }
        return spaced + [
            maker(" anchor: Any?, multiplier: Double = 1, constant: Double = 0") {
                try Terms($0.arguments[0], times: $0.argument(1), plus: $0.argument(2))
            },
            maker("Constant constant: Double") { try Terms(nil, plus: $0.argument(0)) },
        ]
    }

    private static var settings: [NativeMember] {
        [
            NativeMember("var isActive: Bool") { call in
                .bool(call.world.constraints.object(call.receiver)?.isActive ?? false)
            } set: { call in
                try call.change(\.isActive)
            },
            NativeMember("var constant: Double") { call in
                .double(call.world.constraints.object(call.receiver)?.constant ?? 0)
            } set: { call in
                try call.change(\.constant)
            },
            NativeMember("var _priority: Double") { call in
                .double(call.world.constraints.object(call.receiver)?.priority ?? Priority.required)
            } set: { call in
                try call.change(\.priority)
            },
            NativeMember("static func activate(_ constraints: [NSLayoutConstraint])") { try $0.setAll(active: true) },
            NativeMember("static func deactivate(_ constraints: [NSLayoutConstraint])") {
                try $0.setAll(active: false)
            },
            NativeMember(
                "func _relate(_ item: Any?, _ attribute: Attribute, _ relation: Relation, _ other: Any?, _ otherAttribute: Attribute, "
                    + "_ multiplier: Double, _ constant: Double)"
            ) { call in
                let first = try BoundAnchor(call.arguments[1].caseName ?? "", of: call.arguments[0], in: call)
                let second = try BoundAnchor(call.arguments[4].caseName ?? "", of: call.arguments[3], in: call)
                let other =
                    second.map { Value.native(NativeValue($0, typeName: "NSLayoutAnchor")) }
                    ?? call.arguments[3].unwrapped?.unknown.map(Value.unknown)
                let relation = relations.first { $0.key == call.arguments[2].caseName }?.value ?? .equal
                try call.relate(
                    call.receiver, first, relation, Terms(other, times: call.argument(5), plus: call.argument(6)))
                return .void
            },
            NativeMember(
                "static func _constraints(_ format: String, views: [String: Any], metrics: [String: Any], lines: [String]) -> [NSLayoutConstraint]",
                body: visualFormat),
        ]
    }

    private static var items: [NativeMember] {
        [
            NativeMember("func _item(_ index: Int) -> AnyObject?") { call in
                let index: Int = try call.argument(0)
                if let named = call.receiver.object?.sparseValues["_item \(index)"] { return .wrapped(named) }
                return try call.value(of: call.world.constraints.object(call.receiver)?.views.dropFirst(index).first)
            },
            NativeMember("func _attribute(_ index: Int) -> String?") { call in
                let anchor = try call.world.constraints.object(call.receiver)?.rule.anchors.dropFirst(call.argument(0))
                    .first
                return try call.result(anchor?.attribute.rawValue)
            },
            NativeMember("var multiplier: Double") {
                .double($0.world.constraints.object($0.receiver)?.rule.others.first?.multiplier ?? 1)
            },
            NativeMember("var _relation: Int") { call in
                let relation = call.world.constraints.object(call.receiver)?.rule.relation
                return .int(relation == .atMost ? -1 : relation == .atLeast ? 1 : 0)
            },
        ]
    }

    private static func visualFormat(_ call: NativeCall) throws -> Value {
        var views: [String: ViewObject] = [:]
        var metrics: [String: Double] = [:]
        for entry in call.arguments[1].table?.entries ?? [] {
            // A format that names an unknown view says nothing of the others.
            if let unknown = entry.value.unwrapped?.unknown { throw Interruption.unknown(unknown) }
            views[entry.key.text ?? ""] = try call.world.view(entry.value, at: call.site)?.object
        }
        for entry in call.arguments[2].table?.entries ?? [] {
            metrics[entry.key.text ?? ""] = try PropertyConverter(in: call.interpreter, at: call.site).number(
                entry.value)
        }
        let lines = try call.argument(3, as: [String].self).compactMap(ConstraintAnchor.Attribute.init(rawValue:))
        let text: String = try call.argument(0)
        let format: VisualFormat
        do { format = try VisualFormat(text, views: views, metrics: metrics, alignments: lines) } catch {
            throw Interruption.fatal(error.message)
        }
        return Value(
            array: try format.rules.map { rule in
                let constraint = ConstraintObject(
                    rule.first.seen(from: rule.second), rule.relation, rule.second?.seen(from: rule.first),
                    plus: rule.constant, at: call.site.location)
                constraint.priority = rule.priority
                return try ConstraintTable.value(of: constraint, in: call.interpreter, at: call.site)
            })
    }
}

/// The right side of a constraint.
private struct Terms {
    let anchor: Value?
    let multiplier: Double
    let constant: Double

    init(_ anchor: Value?, times multiplier: Double = 1, plus constant: Double) {
        self.anchor = anchor?.unwrapped
        self.multiplier = multiplier.bounded
        self.constant = constant.bounded
    }
}

extension NativeCall {
    fileprivate func relate(_ constraint: Value, _ first: BoundAnchor?, _ relation: LengthPin.Relation, _ terms: Terms)
        throws
    {
        guard let first else { return }
        let view = first.anchor.view
        view.note(converter.unknowns)
        if let unknown = terms.anchor?.unknown {
            view.note(unknown.uses)
            view.hasUnknownPlace = true
            return
        }
        let second: BoundAnchor? = terms.anchor?.payload()
        let object = ConstraintObject(
            first.seen(from: second), relation, second?.seen(from: first), times: terms.multiplier,
            plus: terms.constant, at: site.location)
        world.constraints.bind(constraint, to: object)
        constraint.object?.sparseValues["_item 0"] = first.item
        constraint.object?.sparseValues["_item 1"] = second?.item
    }

    fileprivate func change<Setting: ValueConvertible>(_ setting: ReferenceWritableKeyPath<ConstraintObject, Setting>)
        throws
    {
        guard let constraint = world.constraints.object(receiver), let view = constraint.views.first else { return }
        guard mayChange(constraint), let value = try known(Setting.self, on: view) else { return }
        let old = constraint[keyPath: setting]
        constraint[keyPath: setting] = value
        if constraint.isFromDocument { world.undoOnFailure { constraint[keyPath: setting] = old } }
    }

    fileprivate func setAll(active isActive: Bool) throws -> Value {
        let constraints = try argument(0, as: [Value].self).compactMap(world.constraints.object)
        for constraint in constraints where mayChange(constraint) { constraint.isActive = isActive }
        return .void
    }

    /// A length of zero would hide a view as surely as `isHidden` does.
    private func mayChange(_ constraint: ConstraintObject) -> Bool {
        !constraint.isFromDocument || constraint.views.first.map(mayRearrange) ?? true
    }
}
