import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUIKit

/// An `NSLayoutAnchor`: an attribute of a view or a guide.
struct BoundAnchor {
    /// The part of a view that one of its own guides stands for.
    enum Region: String {
        case frame, margins, safeArea
        /// From its top to that of its safe area, and from the bottom of its safe area to its own.
        case above, below
    }

    /// The view or the guide that code named.
    let item: Value
    let anchor: ObjectAnchor
    /// Whether it is of a view itself, whose edges may stand for those of its content.
    let isOfView: Bool

    /// Nil if the item is no view or guide.
    /// - Parameter name: As in `NSLayoutConstraint.Attribute`.
    init?(_ name: String, of item: Value, in call: NativeCall) throws {
        let withoutMargin = name.removingSuffix("Margin") ?? name.removingSuffix("WithinMargins")
        guard let attribute = ConstraintAnchor.Attribute(rawValue: withoutMargin ?? name),
            let instance = item.unwrapped?.object
        else { return nil }
        self.item = .object(instance)
        let region = instance.sparseValues["_region"]?.unwrapped?.text.flatMap(Region.init)
        let owner = region == nil ? self.item : instance.sparseValues["_owner"] ?? .void
        guard let view = try call.world.view(owner, at: call.site)?.object else { return nil }
        isOfView = region == nil
        anchor =
            switch region {
            case nil: ObjectAnchor(view, attribute, of: withoutMargin == nil ? .frame : .margins)
            case .frame: ObjectAnchor(view, attribute)
            case .margins: ObjectAnchor(view, attribute, of: .margins)
            case .above where attribute == .top, .below where attribute == .bottom: ObjectAnchor(view, attribute)
            case .above where attribute == .bottom: ObjectAnchor(view, .top, of: .safeArea)
            case .below where attribute == .top: ObjectAnchor(view, .bottom, of: .safeArea)
            case .safeArea, .above, .below: ObjectAnchor(view, attribute, of: .safeArea)
            }
    }

    func seen(from other: BoundAnchor?) -> ObjectAnchor { isOfView ? anchor.seen(from: other?.anchor) : anchor }
}

/// Pairs evaluated constraints with their objects.
struct ConstraintTable {
    private var objects: [Int: ConstraintObject] = [:]
    private var instances: [ObjectIdentifier: Value] = [:]

    /// Nil for a constraint on something unknown, which constrains nothing.
    func object(_ value: Value) -> ConstraintObject? { value.unwrapped?.object.flatMap { objects[$0.serial] } }

    mutating func bind(_ value: Value, to constraint: ConstraintObject) {
        guard let instance = value.object else { return }
        objects[instance.serial] = constraint
        instances[ObjectIdentifier(constraint)] = value
    }

    /// One from a document gets its instance when code first asks for it.
    static func value(of constraint: ConstraintObject, in interpreter: Interpreter, at site: CodeSite) throws -> Value {
        let world: UIKitWorld = interpreter.service()
        if let known = world.constraints.instances[ObjectIdentifier(constraint)] { return known }
        let value = try interpreter.makeBareInstance(
            of: interpreter.program.frameworkType("NSLayoutConstraint"), at: site)
        world.constraints.bind(value, to: constraint)
        return value
    }
}
