import FoundationEssentials
import StoryboxLayout
import StoryboxViewKinds

/// Text that wraps, and truncates when it is offered too little room.
///
/// A string literal is a key that is looked up in the story's locale, and read as Markdown. A `String` value is shown as
/// it is.
public struct Text: Hashable, Sendable {
    /// Which part of text is lost when it does not fit.
    public enum TruncationMode: Sendable {
        case head, middle, tail
    }

    /// A change of case.
    public enum Case: Sendable {
        case uppercase, lowercase
    }

    /// How a date is written.
    public enum DateStyle: Sendable {
        case date, time, relative, offset, timer
    }

    /// One of the texts that `+` has joined.
    struct Part: Hashable, Sendable {
        enum Source: Hashable, Sendable {
            case key(LocalizedStringKey, table: String?)
            case image(Image)
            case date(Date, DateStyle)
            /// It is given the identifier of the locale.
            case localized(Unique<(String) -> String>)
        }

        let source: Source
        var attributes = TextAttributes()
    }

    private(set) var parts: [Part]
    /// How many texts it is made of, counting those that were interpolated.
    package private(set) var partCount: Int = 1

    private init(source: Part.Source) {
        parts = [Part(source: source)]
    }

    /// A string from the table `tableName`, or else from `Localizable`. A key that no table has is shown as it is.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: ResourceBundle? = nil, comment: StaticString? = nil
    ) {
        self.init(source: .key(key, table: tableName))
        partCount += key.texts.reduce(0) { $0 + $1.partCount }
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

    /// An image that sits on a line of text.
    @_disfavoredOverload
    public init(_ image: Image) {
        self.init(source: .image(image))
    }

    /// A date, or how long it is until then or since.
    public init(_ date: Date, style: DateStyle) {
        self.init(source: .date(date, style))
    }

    /// A string that depends on the identifier of the locale where it is shown.
    @_spi(Portable)
    public init(inLocale write: @escaping (String) -> String) {
        self.init(source: .localized(Unique(write)))
    }

    /// Both texts as one. Each keeps its own look.
    public static func + (first: Text, second: Text) -> Text {
        var joined = first
        joined.parts += second.parts
        joined.partCount += second.partCount
        return joined
    }

    /// This text in a font.
    public func font(_ font: Font?) -> Text { with { $0.font = font } }

    /// This text in a weight.
    public func fontWeight(_ weight: Font.Weight?) -> Text { with { $0.weight = weight } }

    /// This text in a variety of the system font.
    public func fontDesign(_ design: Font.Design?) -> Text { with { $0.design = design } }

    /// This text in bold.
    public func bold() -> Text { fontWeight(.bold) }

    /// This text in bold, or as it is.
    public func bold(_ isActive: Bool) -> Text { isActive ? bold() : self }

    /// This text in italics.
    public func italic() -> Text { italic(true) }

    /// This text in italics, or upright.
    public func italic(_ isActive: Bool) -> Text { with { $0.isItalic = isActive } }

    /// This text with all its characters equally wide.
    public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }

    /// This text with all its digits equally wide.
    public func monospacedDigit() -> Text { with { $0.hasEvenDigits = true } }

    /// This text in a colour.
    public func foregroundColor(_ color: Color?) -> Text { with { $0.ink = color.map { .color($0.withoutHierarchy) } } }

    /// This text in a colour or a gradient.
    public func foregroundStyle(_ style: some ShapeStyle) -> Text { with { $0.ink = style.ink } }

    /// This text on a colour, as an `AttributedString` can put it.
    @_spi(Portable)
    public func highlighted(_ color: Color?) -> Text { with { $0.background = color } }

    /// This text with a line under it.
    public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text {
        with {
            $0.isUnderlined = isActive
            $0.lineColor = color
        }
    }

    /// This text with a line through it.
    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
        with {
            $0.isStruck = isActive
            $0.lineColor = color
        }
    }

    /// This text with some points added after each character.
    public func kerning(_ kerning: Double) -> Text { with { $0.tracking = kerning } }

    /// This text with some points added after each character.
    public func tracking(_ tracking: Double) -> Text { kerning(tracking) }

    /// This text, raised from its line.
    public func baselineOffset(_ offset: Double) -> Text { with { $0.baselineOffset = offset } }

    /// What a part has set already stays, since the modifier that is nearest to a text wins.
    private func with(_ change: (inout TextAttributes) -> Void) -> Text {
        var outer = TextAttributes()
        change(&outer)
        var text = self
        for index in parts.indices { text.parts[index].attributes.inherit(from: outer) }
        return text
    }
}

extension Text: View {
    /// The string in the locale, font and colour of the environment.
    public var body: some View {
        Primitive.node { context in
            // The label notes its origins on the node, so the node comes first and gets its kind afterwards.
            var node = ViewNode(PlainView(), name: "Text")
            let spans = spans(in: context).noted(as: "text", on: &node)
            var label = context.label(spans, on: &node)
            label.yieldsToProposal = true
            node.kind = label
            return node
        }
    }
}

/// The bundle of a resource. Storybox takes the resource that is nearest to the code that names it, whatever this says.
public struct ResourceBundle: Sendable {
    /// The app's.
    public static let main: ResourceBundle = ResourceBundle()
    /// That of the package that the code is in.
    public static let module: ResourceBundle = ResourceBundle()
}
