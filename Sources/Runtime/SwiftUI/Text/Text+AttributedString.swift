import FoundationEssentials

extension AttributeScopes {
    /// The attributes that `Text` draws.
    public struct SwiftUIAttributes: AttributeScope {
        /// The font.
        public let font: FontAttribute
        /// The colour of the letters.
        public let foregroundColor: ForegroundColorAttribute
        /// The colour behind the letters.
        public let backgroundColor: BackgroundColorAttribute
        /// A line under the letters.
        public let underlineStyle: UnderlineStyleAttribute
        /// A line through the letters.
        public let strikethroughStyle: StrikethroughStyleAttribute
        /// The points that are added after each character.
        public let kern: KerningAttribute

        /// The key of `font`.
        public enum FontAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Font
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.font"
        }

        /// The key of `foregroundColor`.
        public enum ForegroundColorAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Color
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.foregroundColor"
        }

        /// The key of `backgroundColor`.
        public enum BackgroundColorAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Color
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.backgroundColor"
        }

        /// The key of `underlineStyle`.
        public enum UnderlineStyleAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Text.LineStyle
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.underlineStyle"
        }

        /// The key of `strikethroughStyle`.
        public enum StrikethroughStyleAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Text.LineStyle
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.strikethroughStyle"
        }

        /// The key of `kern`.
        public enum KerningAttribute: AttributedStringKey {
            /// What it holds.
            public typealias Value = Double
            /// What Foundation calls it.
            public static let name: String = "SwiftUI.kern"
        }
    }
}

extension AttributeDynamicLookup {
    /// Lets an attribute be set by its name, as in `string.font = .headline`.
    public subscript<Key: AttributedStringKey>(dynamicMember path: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension Text {
    /// The kind of a line under or through a text.
    public enum LineStyle: Sendable {
        case single
    }

    /// A text in the fonts, colours and lines that its attributes give. A link is in the tint.
    @_disfavoredOverload
    public init(_ string: AttributedString) {
        self = string.runs.reduce(Text(verbatim: "")) { text, run in
            var part = Text(verbatim: String(string[run.range].characters)).font(run.font).highlighted(
                run.backgroundColor)
            part = part.foregroundColor(run.foregroundColor ?? (run.link == nil ? nil : .accentColor))
            if run.underlineStyle != nil { part = part.underline() }
            if run.strikethroughStyle != nil { part = part.strikethrough() }
            if let kern = run.kern { part = part.kerning(kern) }
            return run.range.lowerBound == string.startIndex ? part : text + part
        }
    }
}
