import StoryboxEvaluator
import StoryboxScreens
import StoryboxUI

/// Finds the value for a parameter that takes any type that conforms to a protocol: a compiled one as it is, an app's
/// own in an adapter, or a stand-in for an unknown.
protocol ConformingValue: ValueConvertible {
    associatedtype Base

    static var protocolName: String { get }
    @MainActor static var standIn: Base? { get }

    @MainActor static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Base?
    init(base: Base)

    @MainActor static func adapter(for value: Value, using converter: ValueConverter) throws -> Base?
}

extension ConformingValue {
    @MainActor
    static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> Base? { standIn }

    init(_ value: Value, using converter: ValueConverter) throws {
        let value = value.unwrapped ?? value
        if case .native(let native) = value, let base = native.payload as? Base {
            converter.rest(on: native.unknowns)
            converter.noteDepth(of: native)
            self.init(base: base)
            return
        }
        // The bridge is called on the main actor alone, but a conversion cannot say so.
        nonisolated(unsafe) let unchecked = (value: value, converter: converter)
        nonisolated(unsafe) var found: Base?
        try MainActor.assumeIsolated {
            let (value, converter) = unchecked
            let program = converter.interpreter.program
            if value.unknown == nil, program.type(of: value).definition?.isInLibrary == false {
                found = try Self.adapter(for: value, using: converter)
            }
            found =
                try found
                ?? converter.substitute(for: value, expected: Self.protocolName) {
                    Self.standIn(for: $0, using: converter)
                }
        }
        guard let found else { throw value.mismatch(expected: Self.protocolName) }
        self.init(base: found)
    }

    func value(using converter: ValueConverter) throws -> Value { throw Interruption.mismatch(expected: "a value") }
}

extension ValueConverter {
    /// Notes that an app's own type is drawn without something that Storybox cannot do.
    func approximate(_ value: Value, because reason: String) {
        rest(on: UnknownValue(.other(interpreter.typeName(of: value), reason: reason), at: site).uses)
    }
}

struct SomeShape: ConformingValue {
    static let protocolName: String = "Shape"
    static var standIn: (any Shape)? { Rectangle() }

    let base: any Shape

    private struct Box: Shape {
        let cornerRadius: Double
    }

    static func adapter(for value: Value, using converter: ValueConverter) throws -> (any Shape)? {
        let interpreter = converter.interpreter
        guard !interpreter.value(value, hasMember: "path", inProgram: true) else {
            return AnyShape(name: interpreter.typeName(of: value)) { rect in
                converter.answering(orElse: Path(rect)) {
                    let arguments = [(label: "in" as String?, value: try rect.value(using: converter))]
                    let path = try interpreter.call("path", on: value, arguments, at: converter.site)
                    return try converter.fresh.unwrapping(path)
                }
            }
        }
        guard interpreter.value(value, hasMember: "cornerRadius", inProgram: true) else {
            converter.approximate(value, because: "Storybox finds no path for it, so a rectangle takes its place")
            return standIn
        }
        return Box(cornerRadius: try interpreter.property("cornerRadius", of: value, at: converter.site).number ?? 0)
    }
}

struct SomeShapeStyle: ConformingValue {
    static let protocolName: String = "ShapeStyle"
    static var standIn: (any ShapeStyle)? { Color.standIn }
    let base: any ShapeStyle

    static func standIn(for unknown: UnknownValue, using converter: ValueConverter) -> (any ShapeStyle)? {
        Color.standIn(for: unknown, using: converter)
    }

    static func adapter(for value: Value, using converter: ValueConverter) throws -> (any ShapeStyle)? {
        let interpreter = converter.interpreter
        guard !interpreter.value(value, hasMember: "resolve", inProgram: true) else {
            return AnyShapeStyle { environment in
                converter.answering(orElse: Color.gray as any ShapeStyle) {
                    let style = try interpreter.call(
                        "resolve", on: value, [("in", environment.nativeValue)], at: converter.site)
                    return (try converter.fresh.unwrapping(style) as SomeShapeStyle).base
                }
            }
        }
        guard interpreter.value(value, hasMember: "paint", inProgram: true) else {
            converter.approximate(value, because: "Storybox finds no paint for it, so grey takes its place")
            return standIn
        }
        return try converter.unwrap(converter.interpreter.property("paint", of: value, at: converter.site)) as Color
    }
}

struct SomeViewModifier: ConformingValue {
    static let protocolName: String = "ViewModifier"
    static var standIn: (any ViewModifier)? { Unchanged() }

    let base: any ViewModifier

    private struct Unchanged: ViewModifier {
        func body(content: Content) -> some View { content }
    }

    private struct Adapter: ViewModifier {
        let modifier: Value
        let converter: ValueConverter

        func body(content: Content) -> some View {
            BridgedView(of: modifier, using: converter) {
                try converter.interpreter.call(
                    "body", on: modifier, [("content", content.nativeValue)], at: converter.site)
            }
        }
    }

    static func adapter(for value: Value, using converter: ValueConverter) -> (any ViewModifier)? {
        guard converter.interpreter.value(value, hasMember: "body", inProgram: true) else {
            converter.approximate(value, because: "Storybox finds no body for it, so the view is drawn without it")
            return standIn
        }
        return Adapter(modifier: value, converter: converter)
    }
}

struct SomePlaceable: ConformingValue {
    static let protocolName: String = "Placeable"
    static var standIn: (any Placeable<EvaluatedValue>)? { nil }

    let base: any Placeable<EvaluatedValue>

    private struct Adapter: Placeable {
        let destination: Destination<EvaluatedValue>
        let body: BridgedView
    }

    static func adapter(for value: Value, using converter: ValueConverter) throws -> (any Placeable<EvaluatedValue>)? {
        let destination = try converter.interpreter.property("destination", of: value, at: converter.site)
        return try Adapter(destination: converter.unwrap(destination), body: converter.unwrap(value))
    }
}
