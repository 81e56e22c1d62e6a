/// How the layers of a symbol are coloured.
public enum SymbolRenderingMode: Sendable {
    case monochrome, hierarchical, palette, multicolor
}

/// Forms of a symbol, such as filled or in a circle.
public struct SymbolVariants: Hashable, Sendable {
    private var words: Set<String>

    /// The symbol as it is named.
    public static let none: Self = Self(words: [])
    /// Filled.
    public static let fill: Self = Self(words: ["fill"])
    /// In a circle.
    public static let circle: Self = Self(words: ["circle"])
    /// In a square.
    public static let square: Self = Self(words: ["square"])
    /// Crossed out.
    public static let slash: Self = Self(words: ["slash"])

    /// This form, filled.
    public var fill: Self { union(.fill) }

    fileprivate func union(_ other: Self) -> Self { other == .none ? other : Self(words: words.union(other.words)) }

    func applied(to name: String) -> String {
        guard !words.isEmpty else { return name }
        let own = name.split(separator: ".").map(String.init)
        let added = ["slash", "circle", "square"].filter { words.contains($0) && !own.contains($0) }
        let isFilled = words.contains("fill") || own.last == "fill"
        return (own.filter { $0 != "fill" } + added + (isFilled ? ["fill"] : [])).joined(separator: ".")
    }
}

extension View {
    /// Sets how large symbols are beside their font.
    public func imageScale(_ scale: Image.Scale) -> some View { changingSettings { $0.imageScale = scale } }

    /// Shows symbols in another form.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        changingSettings { $0.text.symbolVariants = $0.text.symbolVariants.union(variant) }
    }

    /// A symbol is one glyph in Storybox, so all its layers have one colour.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View { self }
}
