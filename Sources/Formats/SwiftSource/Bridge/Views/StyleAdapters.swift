import StoryboxEvaluator
import StoryboxUI

/// An app's own style for a control, whose `makeBody` is evaluated.
@MainActor
private struct StyleAdapter<Input: NativeRepresentable> {
    typealias Body = BridgedView

    private let style: Value
    private let converter: ValueConverter

    /// Nil if the value is no such style.
    init?(_ style: Value, as protocolName: String, using converter: ValueConverter) {
        guard converter.interpreter.program.value(style, conformsTo: protocolName) else {
            converter.approximate(style, because: "it is no \(protocolName), so the system's style takes its place")
            return nil
        }
        self.style = style
        self.converter = converter
    }

    func makeBody(configuration: Input) -> BridgedView {
        BridgedView(of: style, using: converter) {
            let arguments = [(label: "configuration" as String?, value: configuration.nativeValue)]
            return try converter.interpreter.call("makeBody", on: style, arguments, at: converter.site)
        }
    }
}

extension StyleAdapter: ButtonStyle where Input == ButtonStyleConfiguration {}
extension StyleAdapter: PrimitiveButtonStyle where Input == PrimitiveButtonStyleConfiguration {}
extension StyleAdapter: LabelStyle where Input == LabelStyleConfiguration {}
extension StyleAdapter: ToggleStyle where Input == ToggleStyleConfiguration {}
extension StyleAdapter: ProgressViewStyle where Input == ProgressViewStyleConfiguration {}

struct SomeButtonStyle: ConformingValue {
    static let protocolName: String = "ButtonStyle"
    static var standIn: (any ButtonStyle)? { .automatic }

    let base: any ButtonStyle

    static func adapter(for value: Value, using converter: ValueConverter) -> (any ButtonStyle)? {
        StyleAdapter<ButtonStyleConfiguration>(value, as: protocolName, using: converter) ?? standIn
    }
}

struct SomePrimitiveButtonStyle: ConformingValue {
    static let protocolName: String = "PrimitiveButtonStyle"
    static var standIn: (any PrimitiveButtonStyle)? { SystemButton() }

    let base: any PrimitiveButtonStyle

    static func adapter(for value: Value, using converter: ValueConverter) -> (any PrimitiveButtonStyle)? {
        StyleAdapter<PrimitiveButtonStyleConfiguration>(value, as: protocolName, using: converter) ?? standIn
    }
}

struct SomeLabelStyle: ConformingValue {
    static let protocolName: String = "LabelStyle"
    static var standIn: (any LabelStyle)? { .automatic }

    let base: any LabelStyle

    static func adapter(for value: Value, using converter: ValueConverter) -> (any LabelStyle)? {
        StyleAdapter<LabelStyleConfiguration>(value, as: protocolName, using: converter) ?? standIn
    }
}

struct SomeToggleStyle: ConformingValue {
    static let protocolName: String = "ToggleStyle"
    static var standIn: (any ToggleStyle)? { .automatic }

    let base: any ToggleStyle

    static func adapter(for value: Value, using converter: ValueConverter) -> (any ToggleStyle)? {
        StyleAdapter<ToggleStyleConfiguration>(value, as: protocolName, using: converter) ?? standIn
    }
}

struct SomeProgressViewStyle: ConformingValue {
    static let protocolName: String = "ProgressViewStyle"
    static var standIn: (any ProgressViewStyle)? { .automatic }

    let base: any ProgressViewStyle

    static func adapter(for value: Value, using converter: ValueConverter) -> (any ProgressViewStyle)? {
        StyleAdapter<ProgressViewStyleConfiguration>(value, as: protocolName, using: converter) ?? standIn
    }
}

private struct SystemButton: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Button(configuration) }
}
