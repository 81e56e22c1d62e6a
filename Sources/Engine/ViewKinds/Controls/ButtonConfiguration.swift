import StoryboxDesign
import StoryboxLayout

/// `UIButton.Configuration`. The medium and large sizes are checked against measurements that docs/fidelity.md credits.
package struct ButtonConfiguration: Sendable {
    package enum Preset: String, PropertyChoice {
        case plain, gray, tinted, filled, borderless, bordered, borderedTinted, borderedProminent
    }

    package enum ButtonSize: String, PropertyChoice {
        case mini, small, medium, large
    }

    package enum CornerStyle: String, PropertyChoice {
        case fixed, dynamic, small, medium, large, capsule
    }

    package enum ImagePlacement: String, PropertyChoice {
        case leading, trailing, top, bottom
    }

    /// A button draws its symbol at the large scale. How wide that is varies; this is a typical one, in ems.
    private static let symbolWidth = 1.63
    private static let gapAboveSubtitle = 1.0
    /// How much of the tint's opacity the fill of a tinted button has.
    private static let tintedFillOpacity = 0.18

    /// Nil for a classic button.
    package var preset: Preset?
    package var size: ButtonSize = .medium
    package var cornerStyle: CornerStyle = .dynamic
    package var imagePlacement: ImagePlacement = .leading
    package var imagePadding: Double = 0
    package var contentInsets: Insets?
    package var subtitle: DisplayText?
    package var baseBackground: AdaptiveColor?
    package var baseForeground: AdaptiveColor?
    package var showsActivityIndicator: Bool = false

    static let properties: Properties<ButtonConfiguration> = [
        "configuration": .stored(\.preset),
        "configuration.buttonSize": .stored(\.size),
        "configuration.cornerStyle": .stored(\.cornerStyle),
        "configuration.imagePlacement": .stored(\.imagePlacement),
        "configuration.imagePadding": .stored(\.imagePadding),
        "configuration.contentInsets": .stored(\.contentInsets),
        "configuration.subtitle": .stored(\.subtitle),
        "configuration.baseBackgroundColor": .stored(\.baseBackground),
        "configuration.baseForegroundColor": .stored(\.baseForeground),
        "configuration.showsActivityIndicator": .stored(\.showsActivityIndicator),
    ]

    func compose(_ face: ButtonView.Face, label: LabelView, in view: inout ViewNode, environment: LayoutEnvironment)
        -> ButtonLayout
    {
        let isEnabled = view.accessibility.isEnabled
        let color = face.titleColor ?? foreground(tint: environment.tint, isEnabled: isEnabled)
        let font = label.font ?? .style(size == .mini || size == .small ? .subheadline : .body)
        view.look.background = view.look.background ?? fill(tint: environment.tint, isEnabled: isEnabled)
        if view.look.cornerRadius == 0 { view.look.cornerRadius = cornerRadius }

        let text = textPart(face.title, label: label, font: font, color: color)
        let image = imagePart(face.image, font: font, color: color, in: environment)
        let imageLeads = imagePlacement == .leading || imagePlacement == .top
        view.children = (imageLeads ? [image, text] : [text, image]).compactMap { $0 }

        let isStacked = imagePlacement == .top || imagePlacement == .bottom
        return ButtonLayout(
            axis: isStacked ? .vertical : .horizontal, insets: contentInsets ?? standardInsets, wrapsText: text != nil,
            gap: imagePadding,
            textIndex: imageLeads ? view.children.count - 1 : 0)
    }

    /// The title above the subtitle, or whichever of them there is.
    private func textPart(_ text: DisplayText?, label: LabelView, font: FontSpec, color: AdaptiveColor) -> ViewNode? {
        var title = label.filled(from: LabelView(font: font, color: color, alignment: .center, numberOfLines: 0))
        title.text = text
        let caption = LabelView(subtitle, font: .style(.footnote), color: color, alignment: .center, numberOfLines: 0)
        let lines = [title, caption].filter { $0.text != nil }.map { ViewNode.part($0) }
        guard lines.count > 1 else { return lines.first }
        return .part(LinearView(.vertical, spacing: Self.gapAboveSubtitle), lines)
    }

    private func imagePart(_ image: ImageSpec?, font: FontSpec, color: AdaptiveColor, in environment: LayoutEnvironment)
        -> ViewNode?
    {
        guard let shown = showsActivityIndicator ? .symbol(ActivityView.symbol) : image else { return nil }
        var imageView = ImageView(shown)
        guard case .symbol(_, let configuration) = shown else {
            return ViewNode.part(imageView).with { $0.look.tint = color }
        }
        imageView.symbolFont = font
        let size = environment.resolve(configuration.font ?? font).size * (configuration.scale ?? .medium).factor
        return ViewNode.part(imageView).with {
            $0.look.tint = color
            $0.limits.width.fixed = environment.roundedUp(size * Self.symbolWidth)
        }
    }

    /// Around the title and the image, in points.
    private var standardInsets: Insets {
        switch size {
        case .mini, .small: Insets(horizontal: 10, vertical: 5)
        case .medium: Insets(horizontal: 12, vertical: 7)
        case .large: Insets(horizontal: 20, vertical: 15)
        }
    }

    /// In points. The engine brings an infinite radius down to half the button's height.
    private var cornerRadius: Double {
        switch (cornerStyle, size) {
        case (.small, _): 4
        case (.medium, _), (.fixed, _), (.dynamic, .medium): 6
        case (.large, _): 9
        case (.dynamic, .large): 12
        case (.capsule, _), (.dynamic, .mini), (.dynamic, .small): .infinity
        }
    }

    private func fill(tint: AdaptiveColor, isEnabled: Bool) -> AdaptiveColor? {
        let enabledFill: AdaptiveColor
        switch preset {
        case nil, .plain, .borderless: return nil
        case .gray, .bordered: enabledFill = baseBackground ?? .system(.secondarySystemFill)
        case .tinted, .borderedTinted: enabledFill = (baseBackground ?? tint).opacity(Self.tintedFillOpacity)
        case .filled, .borderedProminent: enabledFill = baseBackground ?? tint
        }
        return isEnabled ? enabledFill : .system(.tertiarySystemFill)
    }

    private func foreground(tint: AdaptiveColor, isEnabled: Bool) -> AdaptiveColor {
        guard isEnabled else { return .system(.tertiaryLabel) }
        let isOnTint = preset == .filled || preset == .borderedProminent
        return baseForeground ?? (isOnTint ? .white : tint)
    }
}
