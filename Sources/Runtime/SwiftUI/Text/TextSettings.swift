/// What the views around have set for text and symbols.
struct TextSettings {
    var attributes = TextAttributes()
    var lineLimit: Int?
    var reservedLines = 0
    var lineSpacing = 0.0
    var alignment = TextAlignment.leading
    var truncationMode = Text.TruncationMode.tail
    var minimumScaleFactor = 1.0
    var textCase: Text.Case?
    /// Whether a view has said what the case is, so that a header does not choose its own.
    var hasChosenCase = false
    var redactionReasons: RedactionReasons = []
    var imageScale = Image.Scale.medium
    var symbolVariants = SymbolVariants.none
}

extension EnvironmentValues {
    /// The font of text that sets none.
    public var font: Font? {
        get { text.attributes.font }
        set { text.attributes.font = newValue }
    }

    /// The most lines that text may take.
    public var lineLimit: Int? {
        get { text.lineLimit }
        set { text.lineLimit = newValue }
    }

    /// The points that are added between lines.
    public var lineSpacing: Double {
        get { text.lineSpacing }
        set { text.lineSpacing = newValue }
    }

    /// How the lines of wrapped text line up.
    public var multilineTextAlignment: TextAlignment {
        get { text.alignment }
        set { text.alignment = newValue }
    }

    /// Which part of text is lost when it does not fit.
    public var truncationMode: Text.TruncationMode {
        get { text.truncationMode }
        set { text.truncationMode = newValue }
    }

    /// How far text may shrink to fit, as a share of its size. At 1 it does not shrink.
    public var minimumScaleFactor: Double {
        get { text.minimumScaleFactor }
        set { text.minimumScaleFactor = newValue }
    }

    /// The case that text is changed to.
    public var textCase: Text.Case? {
        get { text.textCase }
        set { text.textCase = newValue }
    }

    /// Why text and images are hidden, if they are.
    public var redactionReasons: RedactionReasons {
        get { text.redactionReasons }
        set { text.redactionReasons = newValue }
    }

    /// How large symbols are beside their font.
    public var imageScale: Image.Scale {
        get { text.imageScale }
        set { text.imageScale = newValue }
    }
}

/// How the lines of wrapped text line up.
public enum TextAlignment: CaseIterable, Sendable {
    case leading, center, trailing
}

/// Why text and images are hidden.
public struct RedactionReasons: OptionSet, Sendable {
    /// How much of its colour the bar keeps that stands for a text.
    static let placeholderOpacity = 0.16

    /// One bit for each reason.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// They only stand for what is still loading.
    public static let placeholder: Self = Self(rawValue: 1)
    /// The views that are marked as private are hidden.
    public static let privacy: Self = Self(rawValue: 2)
}
