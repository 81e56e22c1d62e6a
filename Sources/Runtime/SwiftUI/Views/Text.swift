import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

/// Text that wraps, and truncates when it is offered too little room.
///
/// A string literal is a key that is looked up in the story's locale. A `String` value is shown as it is.
public struct Text: Hashable, Sendable {
    /// Which part of text is lost when it does not fit.
    public enum TruncationMode: Sendable {
        case head, middle, tail
    }

    /// A change of case.
    public enum Case: Sendable {
        case uppercase, lowercase
    }

    /// There are several after `+`.
    private var keys: [LocalizedStringKey]
    private var table: String?
    private var font: Font?
    private var color: Color?
    private var weight: Font.Weight?
    private var isItalic = false

    /// A string from the table `tableName`, or else from `Localizable`. A key that no table has is shown as it is.
    public init(_ key: LocalizedStringKey, tableName: String? = nil, comment: StaticString? = nil) {
        keys = [key]
        table = tableName
    }

    /// A string that is not localised.
    @_disfavoredOverload
    public init(_ content: some StringProtocol) {
        self.init(LocalizedStringKey(verbatim: content))
    }

    /// A literal that is not localised.
    public init(verbatim content: String) {
        self.init(LocalizedStringKey(verbatim: content))
    }

    /// Both texts as one, in the style of the first.
    public static func + (first: Text, second: Text) -> Text { first.with { $0.keys += second.keys } }

    /// This text in a font.
    public func font(_ font: Font?) -> Text { with { $0.font = $0.font ?? font } }

    /// This text in a weight.
    public func fontWeight(_ weight: Font.Weight?) -> Text { with { $0.weight = $0.weight ?? weight } }

    /// This text in bold.
    public func bold() -> Text { fontWeight(.bold) }

    /// This text in italics.
    public func italic() -> Text { with { $0.isItalic = true } }

    /// This text in a colour.
    public func foregroundColor(_ color: Color?) -> Text { with { $0.color = $0.color ?? color } }

    /// This text in a colour.
    public func foregroundStyle(_ style: some ShapeStyle) -> Text { foregroundColor(style.paint) }

    /// How many texts have been joined to make this one.
    package var partCount: Int { keys.count }

    private func with(_ change: (inout Text) -> Void) -> Text {
        var text = self
        change(&text)
        return text
    }

    @MainActor
    func string(in context: BuildContext) -> ResolvedValue<String> {
        let parts = keys.map { $0.resolved(table: table, in: context) }
        return ResolvedValue(value: parts.map(\.value).joined(), names: parts.flatMap(\.names))
    }
}

extension Text: View {
    /// The string in the locale, font and colour of the environment.
    public var body: some View {
        Primitive.node { outer in
            let context = outer.changing { environment in
                environment.font = font ?? environment.font
                environment.foreground = color ?? environment.foreground
                environment.fontWeight = weight ?? environment.fontWeight
                environment.isItalic = isItalic || environment.isItalic
            }
            // The label notes its origins on the node, so the node comes first and gets its kind afterwards.
            var node = ViewNode(PlainView(), name: "Text")
            let written = string(in: context).noted(as: "text", on: &node)
            let shown =
                switch context.environment.textCase {
                case .uppercase: written.uppercased()
                case .lowercase: written.lowercased()
                case nil: written
                }
            var label = context.label(shown, on: &node)
            label.yieldsToProposal = true
            node.kind = label
            return node
        }
    }
}

extension BuildContext {
    /// A label in the font, colour and other settings of the environment, whose origins are noted on `node`.
    func label(_ text: String, on node: inout ViewNode) -> LabelView {
        session.count(text)
        let font = font.noted(as: "font", on: &node)
        let color = environment.foreground?.resolved(in: self).noted(as: "color", on: &node)
        // As in UIKit, zero lines means any number.
        let numberOfLines = environment.lineLimit.map { max(1, $0) } ?? 0
        var label = LabelView(DisplayText(text), font: font, color: color, numberOfLines: numberOfLines)
        switch environment.multilineTextAlignment {
        case .leading: label.alignment = .natural
        case .center: label.alignment = .center
        case .trailing: label.alignment = .trailing
        }
        switch environment.truncationMode {
        case .head: label.lineBreakMode = .byTruncatingHead
        case .middle: label.lineBreakMode = .byTruncatingMiddle
        case .tail: label.lineBreakMode = .byTruncatingTail
        }
        label.minimumScaleFactor = environment.minimumScaleFactor.bounded
        return label
    }
}
