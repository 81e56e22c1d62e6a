import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// `UIImageView`.
package struct ImageView: ViewKind {
    /// `UIView.ContentMode`: how an image lies in a frame of another size.
    package enum ViewContentMode: String, PropertyChoice {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center
        case top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
    }

    // The sizes that a missing image is taken to have.
    private static let guessedPhotoSize = Size(width: 320, height: 240)
    private static let guessedIconSize = Size(width: 24, height: 24)

    package var image: ImageSpec?
    package var contentMode: ViewContentMode = .scaleToFill
    /// What a symbol takes its size from.
    package var symbolFont: FontSpec = .system(FontSpec.labelSize)

    package init(_ image: ImageSpec? = nil) {
        self.image = image
    }

    package static let contents: Contents = Contents(slots: ["overlayContent"])

    package static let properties: Properties<ImageView> =
        .ignoring(
            "highlighted", "highlightedImage", "adjustsImageWhenAncestorFocused", "masksFocusEffectToContents",
            "animationDuration", "animationRepeatCount", "adjustsImageSizeForAccessibilityContentSizeCategory") + [
            "image": .stored(\.image),
            "systemImage": .computed(String.self) { view, name in view.image = .symbol(name) },
            "symbolFont": .stored(\.symbolFont),
            "contentMode": .stored(\.contentMode),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        guard let image = image ?? view.id.map({ .missing(name: $0) }) else { return PlainView() }
        view.accessibility.role = view.accessibility.role ?? .image
        let tint = environment.resolve(environment.tint)
        // The box for a picture is grey unless the view has a tint of its own. A symbol takes an inherited one too.
        let pictureColor = view.look.tint == nil ? environment.resolve(.system(.systemGray)) : tint
        switch image {
        case .symbol(let name, let configuration):
            if configuration.hasSizeOfGlyph { return glyph(name, as: configuration, of: &view, in: environment) }
            view.isEstimated = true
            let lineHeight = environment.resolve(configuration.font ?? symbolFont).lineHeight
            let side = environment.roundedUp(lineHeight * (configuration.scale ?? .medium).factor)
            return FixedLayout(Size(width: side, height: side), symbol(name, in: environment))
        case .asset(let name, let size, let artwork):
            var picture = PictureContent(label: name, color: pictureColor, isStandIn: false)
            picture.image = artwork.map { artwork in
                let color = artwork.color.map(environment.resolve) ?? (artwork.isTemplate == true ? tint : nil)
                return SceneImage(artwork.file, size: size, placement: contentMode.placement, tint: color)
            }
            return place(picture, of: size, in: &view)
        case .missing(let name, let file):
            view.isEstimated = true
            var picture = PictureContent(label: name, color: pictureColor, isStandIn: true)
            picture.contentMode = chosenMode
            picture.image = file.map { SceneImage($0, size: guessedSize(of: name), placement: .stretch, tint: nil) }
            return FixedLayout(guessedSize(of: name), .picture(picture))
        }
    }

    /// Constraints see every symbol of one font as equally high, whatever its glyph, so that a row of them lines up.
    private func glyph(
        _ name: String, as configuration: SymbolConfiguration, of view: inout ViewNode,
        in environment: LayoutEnvironment
    ) -> any BoxLayout {
        let font = environment.resolve(configuration.font ?? symbolFont)
        let metrics = SymbolMetrics(name, pointSize: font.size * (configuration.scale ?? .medium).factor)
        let size = Size(
            width: environment.roundedUp(metrics.size.width), height: environment.roundedUp(metrics.size.height))
        view.isEstimated = view.isEstimated || metrics.isEstimated
        view.placement.alignmentInsets = Insets(horizontal: 0, vertical: (size.height - font.lineHeight.rounded()) / 2)
        return FixedLayout(size, symbol(name, in: environment))
    }

    /// Nil for UIKit's default.
    private var chosenMode: String? { contentMode == .scaleToFill ? nil : contentMode.rawValue }

    private func symbol(_ name: String, in environment: LayoutEnvironment) -> Content {
        var symbol = SymbolContent(name, in: environment)
        symbol.contentMode = chosenMode
        return .symbol(symbol)
    }

    /// An image that does not fill its frame becomes a part, so that the picture shows where it lies.
    private func place(_ picture: PictureContent, of size: Size, in view: inout ViewNode) -> any BoxLayout {
        let fixed = FixedLayout(size, .picture(picture))
        guard ![.scaleToFill, .scaleAspectFill, .redraw].contains(contentMode) else { return fixed }
        view.children.insert(.part(fixed), at: 0)
        return ImageLayout(imageSize: size, mode: contentMode)
    }

    /// Photographs come as JPEG files, and most other images are icons.
    private func guessedSize(of name: String) -> Size {
        let isPhoto = [".jpg", ".jpeg", ".heic"].contains(where: name.lowercased().hasSuffix)
        return isPhoto ? Self.guessedPhotoSize : Self.guessedIconSize
    }
}

extension ImageView.ViewContentMode {
    /// The point of the frame, in fractions of it, that the same point of the image is put on.
    fileprivate var anchor: Point {
        var anchor = Point(x: 0.5, y: 0.5)
        if [.top, .topLeft, .topRight].contains(self) { anchor.y = 0 }
        if [.bottom, .bottomLeft, .bottomRight].contains(self) { anchor.y = 1 }
        if [.left, .topLeft, .bottomLeft].contains(self) { anchor.x = 0 }
        if [.right, .topRight, .bottomRight].contains(self) { anchor.x = 1 }
        return anchor
    }

    /// How the image lies in the frame of its picture. `ImageLayout` has fitted that frame already, or cut it.
    fileprivate var placement: SceneImage.Placement {
        switch self {
        case .scaleToFill, .redraw, .scaleAspectFit: .stretch
        case .scaleAspectFill: .fill
        default: .unscaled(anchor: anchor)
        }
    }
}

/// Places the picture, which is the first child, by the content mode. Any other child fills the frame.
private struct ImageLayout: BoxLayout {
    let imageSize: Size
    let mode: ImageView.ViewContentMode

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { imageSize }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let scale = mode == .scaleAspectFit ? min(size.width / imageSize.width, size.height / imageSize.height) : 1
        let bounds = Rect(size: size)
        let shown = Size(width: imageSize.width * scale, height: imageSize.height * scale)
        var frame = bounds.aligning(shown, at: mode.anchor)
        // Left and right are absolute, so undo the mirroring that the engine will apply.
        if box.environment.direction == .rightToLeft { frame = frame.mirrored(in: size.width) }
        return [frame.intersection(bounds)] + box.children.dropFirst().map { _ in bounds }
    }
}

extension ViewNode {
    /// A part that shows an SF Symbol.
    package static func symbol(
        _ name: String, color: AdaptiveColor? = nil, font: FontSpec = .system(FontSpec.labelSize)
    ) -> ViewNode {
        var image = ImageView(.symbol(name))
        image.symbolFont = font
        return ViewNode.part(image).with { $0.look.tint = color }
    }
}
