import StoryboxEvaluator
import StoryboxStore
import StoryboxUI

/// Any evaluated value, for where the API is generic: the `Value` of a `State`, or an element in a `ForEach`.
struct EvaluatedValue {
    let value: Value
    /// Only a literal `nil`, and a number that the API made, have none.
    private let converter: ValueConverter?

    private var interpreter: Interpreter? { converter?.interpreter }

    /// Nil if it traps.
    private func attempt<Result>(_ body: (Interpreter) throws -> Result) -> Result? {
        interpreter.flatMap { interpreter in try? interpreter.evaluating { try body(interpreter) } }
    }
}

extension EvaluatedValue: ValueConvertible, ExpressibleByNilLiteral {
    init(_ value: Value, using converter: ValueConverter) {
        self.value = value
        self.converter = converter
    }

    init(nilLiteral: Void) {
        value = .null(.unspecified)
        converter = nil
    }

    func value(using converter: ValueConverter) -> Value { value }
}

extension EvaluatedValue: Hashable, Identifiable {
    var id: EvaluatedValue {
        guard let converter, value.unknown == nil else { return self }
        // A row of a range has its number as its id.
        if case .int = value { return self }
        if case .object = value, !converter.interpreter.value(value, hasMember: "id", inProgram: true) { return self }
        return converter.valueOrUnknown { try converter.interpreter.property("id", of: value, at: converter.site) }
    }

    /// Values that are not `Equatable` count as equal if they read the same.
    static func == (first: EvaluatedValue, second: EvaluatedValue) -> Bool {
        if let number = first.number, let other = second.number { return number == other }
        let isEqual = first.attempt { interpreter -> Bool? in
            guard first.value.unknown == nil, interpreter.program.value(first.value, conformsTo: "Equatable") else {
                return nil
            }
            return try interpreter.areEqual(first.value, second.value)
        }
        return isEqual.flatMap(\.self) ?? ("\(first)" == "\(second)")
    }

    /// The API only compares such values, and keeps none in a table.
    func hash(into hasher: inout Hasher) {}
}

extension EvaluatedValue: NumberSelection {
    init(number: Int) {
        value = .int(number)
        converter = nil
    }

    var isNumber: Bool { number != nil }

    private var number: Int? {
        if case .int(let number) = value.unwrapped { number } else { nil }
    }
}

// The Actions panel describes values by their mirrors, and a view's identity is the text of its id.
extension EvaluatedValue: ForeignValue, SpelledIdentity {
    var typeName: String { interpreter?.program.type(of: value).description ?? "" }
    var text: String? { value.text }

    func write(to target: inout some TextOutputStream) {
        switch value {
        case .object(let object): target.write("\(typeName) #\(object.serial)")
        case .int(let number): target.write("\(number)")
        case .unknown(let unknown): target.write("\(unknown.text) #\(unknown.position)")
        default: target.write(attempt { try $0.description(of: value) } ?? "nil")
        }
    }

    var customMirror: Mirror {
        switch value {
        case .null:
            return Mirror(self, children: [], displayStyle: .optional)
        case .wrapped(let inner):
            return Mirror(self, children: ["some": part(inner)], displayStyle: .optional)
        case .array(let array):
            return Mirror(self, unlabeledChildren: array.elements.map(part), displayStyle: .collection)
        case .set(let table):
            return Mirror(self, unlabeledChildren: table.entries.map { part($0.key) }, displayStyle: .set)
        case .dictionary(let table):
            let entries: [(key: Any, value: Any)] = table.entries.map { (part($0.key), part($0.value)) }
            return Mirror(self, unlabeledChildren: entries, displayStyle: .dictionary)
        case .tuple(let tuple):
            let labels = if case .tuple(let fields) = tuple.type { fields.map(\.label) } else { [String?]() }
            return Mirror(self, children: children(tuple.elements, labels: labels), displayStyle: .tuple)
        case .structure(let fields) where interpreter?.value(value, hasMember: "description") == false:
            let labels = fields.type.definition?.fields.map(\.name) ?? []
            return Mirror(self, children: children(fields.elements, labels: labels), displayStyle: .struct)
        case .enumCase(let payload):
            return Mirror(self, children: children(ofCase: payload), displayStyle: .enum)
        default:
            return Mirror(self, children: [])
        }
    }

    private init(_ value: Value, converter: ValueConverter?) {
        self.value = value
        self.converter = converter
    }

    private func part(_ value: Value) -> EvaluatedValue { EvaluatedValue(value, converter: converter) }

    private func children(_ values: [Value], labels: [String?]) -> [Mirror.Child] {
        values.enumerated().map { index, value in
            (label: labels.dropFirst(index).first.flatMap(\.self) ?? ".\(index)", value: part(value))
        }
    }

    private func children(ofCase payload: Aggregate) -> [Mirror.Child] {
        guard !payload.elements.isEmpty, let declared = payload.type.definition?.cases[payload.caseIndex] else {
            return []
        }
        let tuple = Value(tuple: payload.elements, labels: declared.associatedValues.map(\.label))
        return [(label: declared.name, value: part(tuple))]
    }
}

/// An evaluated value of which the API wants only the description.
struct DescribedValue: LosslessStringConvertible, ValueConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }

    init(_ value: Value, using converter: ValueConverter) throws {
        description = try converter.interpreter.description(of: value)
    }

    func value(using converter: ValueConverter) -> Value { .string(description) }
}
