import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxLibrary
import StoryboxSupport
import StoryboxUI

// What a document has set, as code reads it.
extension PropertyConverter {
    func make(_ type: String, _ arguments: Interpreter.Arguments = []) throws -> Value {
        try interpreter.make(interpreter.program.frameworkType(type), arguments, at: site)
    }

    func value(of property: PropertyValue, as declared: RuntimeType) throws -> Value? {
        let type = declared.withoutOptional
        return try plainValue(of: property, as: type).map { try interpreter.convert($0, to: declared, at: site) }
    }

    /// An attribute that no table has, such as `tag`.
    func value(written text: String, as declared: RuntimeType) throws -> Value? {
        let property: PropertyValue? =
            switch declared.withoutOptional {
            case .string: .text(DisplayText(text))
            case .bool: Bool(written: text).map(PropertyValue.bool)
            case .integer, .double, .float: Double(bounded: text).map(PropertyValue.number)
            default: .choice(text)
            }
        return try property.flatMap { try value(of: $0, as: declared) }
    }

    func value(of insets: Insets, as type: String = "UIEdgeInsets") throws -> Value {
        .structure(
            Aggregate(
                interpreter.program.frameworkType(type),
                [insets.top, insets.left, insets.bottom, insets.right].map(Value.double)))
    }

    private func plainValue(of property: PropertyValue, as type: RuntimeType) throws -> Value? {
        switch property {
        case .text(let text):
            return type.definition == nil
                ? .string(text.string) : try make("NSAttributedString", [("string", .string(text.string))])
        case .bool(let truth):
            return .bool(truth)
        case .number(let number):
            if case .integer(let kind) = type { return kind.value(truncating: Int128(number.bounded)) }
            return type.definition == nil
                ? .double(number) : try interpreter.make(type, [("rawValue", .double(number))], at: site)
        case .numbers(let numbers):
            return try geometry(numbers, as: type)
        case .color(let color):
            return try make("UIColor", [(nil, Color(color).nativeValue)])
        case .font(let font):
            return try value(of: font)
        case .image(let image):
            return try value(of: image)
        case .insets(let insets):
            return try value(of: insets, as: type.definition?.name ?? "UIEdgeInsets")
        case .choice(let word):
            guard let cases = type.definition?.cases else { return .string(word) }
            let index = cases.firstIndex { $0.name == word } ?? cases.firstIndex { word.hasPrefix($0.name) }
            return index.map { .enumCase(Aggregate(type, caseIndex: $0)) }
        default:
            return nil
        }
    }

    private func geometry(_ numbers: [Double], as type: RuntimeType) throws -> Value? {
        switch (type.definition?.name, numbers.count) {
        case ("CGPoint", 2): try Point(x: numbers[0], y: numbers[1]).value(using: converter)
        case ("CGSize", 2): try Size(width: numbers[0], height: numbers[1]).value(using: converter)
        case ("CGRect", 4):
            try Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]).value(using: converter)
        default: nil
        }
    }

    private func value(of font: FontSpec) throws -> Value {
        var size: Double?
        var style: TextStyle?
        switch font.sizing {
        case .fixed(let points): size = points
        case .style(let named): style = named
        case .scaled(let points, let named):
            size = points
            style = named
        }
        let arguments: Interpreter.Arguments = [
            ("_family", Value(optional: font.family == FontSpec.systemFamily ? nil : .string(font.family))),
            ("size", Value(optional: size.map(Value.double))), ("style", .string(style?.rawValue ?? "")),
            ("weight", .int(FontWeight.allCases.firstIndex(of: font.weight) ?? 0)), ("isItalic", .bool(font.isItalic)),
        ]
        return try make("UIFont", arguments)
    }

    private func value(of image: ImageSpec) throws -> Value? {
        switch image {
        case .symbol(let name, _): try make("UIImage", [("systemName", .string(name))])
        case .asset(let name, let size, _):
            try make("UIImage", [("_name", .string(name)), ("size", size.value(using: converter))])
        case .missing: nil
        }
    }
}
