// Interpolations call appendInterpolation, on String or on a type's own builder.
extension String.StringInterpolation {
    mutating func appendInterpolation(_ count: Int, of noun: String) {
        appendLiteral("\(count) \(noun)\(count == 1 ? "" : "s")")
    }
    mutating func appendInterpolation(loud text: String) { appendInterpolation(text.uppercased()) }
}
struct Template: ExpressibleByStringInterpolation {
    struct StringInterpolation: StringInterpolationProtocol {
        var key = ""
        var arguments: [String] = []
        init(literalCapacity: Int, interpolationCount: Int) {}
        mutating func appendLiteral(_ literal: String) { key += literal }
        mutating func appendInterpolation(_ number: Int) { add("%d", String(number)) }
        mutating func appendInterpolation(_ text: String) { add("%@", text) }
        private mutating func add(_ mark: String, _ argument: String) {
            key += mark
            arguments.append(argument)
        }
    }
    var summary: String
    init(stringLiteral value: String) { summary = value }
    init(stringInterpolation parts: StringInterpolation) { summary = "\(parts.key) \(parts.arguments)" }
}
print("\(1, of: "file"), \(3, of: "folder"), \(loud: "done")")
let templates: [Template] = ["plain", "\("Al") has \(2) cats"]
print(templates.map(\.summary))
