import StoryboxEvaluator
import StoryboxScreens
import StoryboxUI

/// Finds the value for a parameter that takes any type that conforms to a protocol: a compiled one as it is, an app's
/// own in an adapter, or a stand-in for an unknown.
protocol ConformingValue: ValueConvertible {
    associatedtype Base

    static var protocolName: String { get }
    @MainActor static var standIn: Base? { get }

    init(base: Base)

    @MainActor static func adapter(for value: Value, using converter: ValueConverter) throws -> Base?
}

extension ConformingValue {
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
            found = try found ?? converter.substitute(for: value, expected: Self.protocolName) { _ in Self.standIn }
        }
        guard let found else { throw value.mismatch(expected: Self.protocolName) }
        self.init(base: found)
    }

    func value(using converter: ValueConverter) throws -> Value { throw Interruption.mismatch(expected: "a value") }
}

extension ValueConverter {
    /// Notes that an app's own type is drawn without something that Storybox cannot do.
    fileprivate func approximate(_ value: Value, because reason: String) {
        rest(on: UnknownValue(.other(interpreter.typeName(of: value), reason: reason), at: site).uses)
    }
}

struct SomeShape: ConformingValue {
    static let protocolName: String = "Shape"
    static var standIn: (any Shape)? { Rectangle() }

    let base: any Shape

    private struct CustomShape: Shape {
        let cornerRadius: Double
    }

    static func adapter(for value: Value, using converter: ValueConverter) throws -> (any Shape)? {
        let interpreter = converter.interpreter
        if interpreter.value(value, hasMember: "path") {
            converter.approximate(value, because: "Storybox does not draw paths, so a rectangle takes its place")
        }
        guard interpreter.value(value, hasMember: "cornerRadius", inProgram: true) else { return Rectangle() }
        let radius = try interpreter.property("cornerRadius", of: value, at: converter.site)
        return CustomShape(cornerRadius: radius.number ?? 0)
    }
}

struct SomeShapeStyle: ConformingValue {
    static let protocolName: String = "ShapeStyle"
    static var standIn: (any ShapeStyle)? { Color.gray }

    let base: any ShapeStyle

    static func adapter(for value: Value, using converter: ValueConverter) throws -> (any ShapeStyle)? {
        guard converter.interpreter.value(value, hasMember: "paint", inProgram: true) else {
            converter.approximate(value, because: "Storybox paints with colours only, so grey takes its place")
            return standIn
        }
        return try converter.unwrap(converter.interpreter.property("paint", of: value, at: converter.site)) as Color
    }
}

struct SomeButtonStyle: ConformingValue {
    static let protocolName: String = "ButtonStyle"
    static var standIn: (any ButtonStyle)? { .automatic }

    let base: any ButtonStyle

    private struct Adapter: ButtonStyle {
        let style: Value
        let converter: ValueConverter

        func makeBody(configuration: Configuration) -> some View {
            BridgedView(of: style, using: converter) {
                let arguments = [(label: "configuration" as String?, value: configuration.nativeValue)]
                return try converter.interpreter.call("makeBody", on: style, arguments, at: converter.site)
            }
        }
    }

    static func adapter(for value: Value, using converter: ValueConverter) -> (any ButtonStyle)? {
        guard converter.interpreter.program.value(value, conformsTo: protocolName) else {
            converter.approximate(value, because: "it is no ButtonStyle, so the system's style takes its place")
            return standIn
        }
        return Adapter(style: value, converter: converter)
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
