import StoryboxEvaluator

/// The texts that are made from the evaluator's own Foundation.
enum TextOverloads: BridgePart {
    static var globals: [NativeMember] { [resources, attributes, fields].map { NativeMember($0) } }

    private static let resources = """
        extension Text {
            @_disfavoredOverload init(_ resource: LocalizedStringResource) { self.init(verbatim: String(localized: resource)) }
            init(_ value: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: value) ?? "") }
        }
        extension LocalizedStringKey.StringInterpolation {
            @_disfavoredOverload mutating func appendInterpolation(_ resource: LocalizedStringResource) {
                appendInterpolation(String(localized: resource))
            }
            mutating func appendInterpolation(_ value: Any, formatter: Formatter) {
                appendInterpolation(formatter.string(for: value) ?? "")
            }
            mutating func appendInterpolation(_ text: AttributedString) { appendInterpolation(Text(text)) }
            mutating func appendInterpolation<Element>(_ elements: [Element]) {
                appendInterpolation(String(describing: elements))
            }
            @_disfavoredOverload mutating func appendInterpolation(_ value: some CustomStringConvertible) {
                appendInterpolation(value.description)
            }
        }
        """

    private static let fields = """
        extension TextField {
            init<Value>(_ title: LocalizedStringKey, value: Binding<Value>, format: some FormatStyle, prompt: Text? = nil) {
                self.init(title, text: value._text(writing: { format.format($0) }, reading: { try? format.parse($0) }), prompt: prompt)
            }
            init<Value>(_ title: LocalizedStringKey, value: Binding<Value>, formatter: NumberFormatter, prompt: Text? = nil) {
                let text = value._text(
                    writing: { formatter.string(from: NSNumber(value: $0)) ?? "" }, reading: { formatter.number(from: $0)?.doubleValue })
                self.init(title, text: text, prompt: prompt)
            }
        }

        extension Binding {
            func _text(writing write: @escaping (Any) -> String, reading read: @escaping (String) -> Double?) -> Binding<String> {
                let type = String(describing: Value.self)
                return Binding<String>(
                    get: { if let number = wrappedValue { write(number) } else { "" } },
                    set: { text in
                        if let number = read(text) {
                            wrappedValue = wrappedValue is Int || type.contains("Int") ? Int(number) : number
                        } else if text.isEmpty, type.hasPrefix("Optional") {
                            wrappedValue = nil
                        }
                    })
            }
        }
        """

    private static let attributes = """
        extension Text {
            enum LineStyle { case single }
            @_disfavoredOverload init(_ string: AttributedString) {
                let parts = string.runs.map { Text(String(string[$0.range].characters), styledAs: $0.attributes) }
                self = parts.dropFirst().reduce(parts.first ?? Text(verbatim: ""), +)
            }
            init(_ characters: String, styledAs attributes: AttributeContainer) {
                var text = Text(verbatim: characters)
                let intent: InlinePresentationIntent = attributes.inlinePresentationIntent ?? []
                if intent.contains(.stronglyEmphasized) { text = text.fontWeight(.semibold) }
                if intent.contains(.emphasized) { text = text.italic() }
                if intent.contains(.code) { text = text.monospaced() }
                if intent.contains(.strikethrough) || attributes.strikethroughStyle != nil { text = text.strikethrough() }
                if attributes.underlineStyle != nil { text = text.underline() }
                if let font = attributes.font { text = text.font(Font(font)) }
                if let color = attributes.foregroundColor { text = text.foregroundColor(Color(color)) }
                if attributes.link != nil { text = text.foregroundColor(.accentColor) }
                if let color = attributes.backgroundColor { text = text.highlighted(Color(color)) }
                if let kern = attributes.kern ?? attributes.tracking { text = text.kerning(kern) }
                if let offset = attributes.baselineOffset { text = text.baselineOffset(offset) }
                self = text
            }
        }
        extension Font {
            init(_ font: Font) { self = font }
        }
        """
}
