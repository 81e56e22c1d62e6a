import StoryboxDesign
import StoryboxSupport

/// An image as layout sees it.
package enum ImageSpec: Hashable, Sendable {
    /// An SF Symbol or a custom one, which takes its size from a font.
    case symbol(String, SymbolConfiguration = SymbolConfiguration())
    /// It has no artwork if only its size is known, as for one that code paints.
    case asset(name: String, size: Size, artwork: Artwork? = nil)
    /// An image that an app would supply, or whose file is not there or cannot be measured.
    case missing(name: String, file: ImageFile? = nil)

    package var artwork: Artwork? {
        get { if case .asset(_, _, let artwork) = self { artwork } else { nil } }
        set {
            if case .asset(let name, let size, _) = self { self = .asset(name: name, size: size, artwork: newValue) }
        }
    }

    /// As a bar or a system button shows it: in the tint, unless it has been told to keep its own colours.
    package var asTemplateByDefault: ImageSpec {
        var image = self
        image.artwork?.isTemplate = artwork?.isTemplate ?? true
        return image
    }
}

/// The file of an image, and how it is coloured.
package struct Artwork: Hashable, Sendable {
    package let file: ImageFile
    /// Whether only its shape is used, in the tint. Nil leaves that to the view that shows it.
    package var isTemplate: Bool?
    /// A colour for its shape, which outranks any tint.
    package var color: AdaptiveColor?

    package init(file: ImageFile, isTemplate: Bool?) {
        self.file = file
        self.isTemplate = isTemplate
    }
}

/// `UIImage.SymbolConfiguration`: what decides a symbol's size.
package struct SymbolConfiguration: Hashable, Sendable {
    package enum Scale: String, Sendable {
        case small, medium, large

        /// The proportions of the three rows of an SF Symbols template.
        package var factor: Double {
            switch self {
            case .small: 0.783
            case .medium: 1
            case .large: 1.29
            }
        }
    }

    /// Nil leaves it to the view that shows the symbol.
    package var font: FontSpec?
    package var scale: Scale?
    /// Whether it has the measured size of its own glyph. Otherwise it is a square as high as a line of text.
    package var hasSizeOfGlyph: Bool = false

    package init(font: FontSpec? = nil, scale: Scale? = nil) {
        self.font = font
        self.scale = scale
    }
}
