import StoryboxDesign
import StoryboxLayout
import StoryboxSupport

/// `UIButton`, in its classic form or with a configuration.
package struct ButtonView: ViewKind {
    package enum Style: String, PropertyChoice {
        case customButton, systemButton, detailDisclosureButton, infoLightButton, infoDarkButton, contactAddButton
        case plainButton

        var symbol: String? {
            switch self {
            case .customButton, .systemButton, .plainButton: nil
            case .detailDisclosureButton, .infoLightButton, .infoDarkButton: "info.circle"
            case .contactAddButton: "plus.circle"
            }
        }
    }

    /// What a button shows in one state.
    package struct Face: Sendable {
        package var title: DisplayText?
        package var titleColor: AdaptiveColor?
        package var image: ImageSpec?
    }

    /// How much of its opacity a highlighted button keeps, if it has no colour for that state.
    private static let highlightedOpacity = 0.7
    private static let customFont = FontSpec.system(18)
    private static let systemFont = FontSpec.system(15)
    /// A classic button with only a title has this padding and this least width, unless it has insets of its own.
    private static let titlePadding = Insets(horizontal: 0, vertical: 6)
    private static let leastTitleWidth = 30.0

    package var style: Style = .customButton
    package var configuration: ButtonConfiguration = ButtonConfiguration()
    package var normal: Face = Face()
    private var highlighted = Face()
    private var disabled = Face()
    private var selected = Face()
    private var isHighlighted = false
    private var isSelected = false
    package var titleLabel: LabelView = LabelView()
    private var contentInsets = Insets.zero
    private var imageInsets = Insets.zero
    private var titleInsets = Insets.zero
    private var horizontalAlignment = ButtonLayout.Alignment.center
    private var verticalAlignment = ButtonLayout.Alignment.center

    package init() {}

    package static let contents: Contents = .views

    package static let properties: Properties<ButtonView> = [
        faceProperties, ButtonConfiguration.properties.nested(in: \.configuration),
        LabelView.properties.nested(in: \.titleLabel, prefix: "titleLabel."),
        .insets("contentEdgeInsets", \.contentInsets), .insets("imageEdgeInsets", \.imageInsets),
        .insets("titleEdgeInsets", \.titleInsets),
        .ignoring(
            "adjustsImageWhenHighlighted", "adjustsImageWhenDisabled", "showsTouchWhenHighlighted",
            "imageView.contentMode", "imageView.tintColor", "reversesTitleShadowWhenHighlighted"),
        [
            "style": .stored(\.style),
            "systemImage": .computed(String.self) { button, name in button.normal.image = .symbol(name) },
            "font": .stored(\.titleLabel.font),
            "highlighted": .stored(\.isHighlighted),
            "selected": .stored(\.isSelected),
            "contentHorizontalAlignment": .stored(\.horizontalAlignment),
            "contentVerticalAlignment": .stored(\.verticalAlignment),
        ],
    ].reduce([:], +)

    /// `title` and its kin, and the same for each state as MarkupKit 1.x spells them: `normalTitle`, `selectedImage`.
    private static var faceProperties: Properties<ButtonView> {
        let face: Properties<Face> =
            .ignoring("titleShadowColor", "backgroundImage") + [
                "title": .stored(\.title),
                "attributedTitle": .stored(\.title),
                "titleColor": .stored(\.titleColor),
                "image": .stored(\.image),
            ]
        let capitalized = Dictionary(uniqueKeysWithValues: face.map { ($0.key.capitalizingFirst, $0.value) })
        return [
            face.nested(in: \.normal),
            capitalized.nested(in: \.normal, prefix: "normal"),
            capitalized.nested(in: \.highlighted, prefix: "highlighted"),
            capitalized.nested(in: \.disabled, prefix: "disabled"),
            capitalized.nested(in: \.selected, prefix: "selected"),
        ].reduce([:], +)
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.accessibility.role = .button
        // Views within a button take the place of its title and image.
        guard view.children.isEmpty else {
            view.dimIfDisabled()
            return FillLayout(insets: view.margins.resolved(in: environment.direction, standard: Margins.standard))
        }
        let isEnabled = view.accessibility.isEnabled
        let own = faceOfState(isEnabled: isEnabled)
        // What a state does not set, it takes from the normal one. A disabled button has a colour of its own to fall
        // back on.
        var face = Face(
            title: own.title ?? normal.title,
            titleColor: own.titleColor ?? (isEnabled ? normal.titleColor : nil),
            image: own.image ?? normal.image ?? style.symbol.map { ImageSpec.symbol($0) })
        if face.title == nil, face.image == nil { face.title = view.id.map { DisplayText($0, isPlaceholder: true) } }
        if isHighlighted, own.titleColor == nil { view.look.opacity *= Self.highlightedOpacity }

        var layout =
            if configuration.preset == nil {
                composeClassic(face, in: &view, environment: environment)
            } else {
                configuration.compose(face, label: titleLabel, in: &view, environment: environment)
            }
        layout.horizontalAlignment = horizontalAlignment.resolved(in: environment.direction)
        layout.verticalAlignment = verticalAlignment
        return layout
    }

    private func faceOfState(isEnabled: Bool) -> Face {
        if !isEnabled { return disabled }
        if isHighlighted { return highlighted }
        return isSelected ? selected : normal
    }

    private func composeClassic(_ face: Face, in view: inout ViewNode, environment: LayoutEnvironment) -> ButtonLayout {
        let isCustom = style == .customButton
        let systemColor = view.accessibility.isEnabled ? environment.tint : .system(.tertiaryLabel)
        if isCustom { view.dimIfDisabled() }

        let defaults = LabelView(font: isCustom ? Self.customFont : Self.systemFont, alignment: .center)
        var label = titleLabel.filled(from: defaults)
        label.text = face.title
        label.color = face.titleColor ?? normal.titleColor ?? label.color ?? (isCustom ? .white : systemColor)
        if label.lineBreakMode == .byTruncatingTail { label.lineBreakMode = .byTruncatingMiddle }

        let imagePart = face.image.map { ViewNode.part(ImageView(isCustom ? $0 : $0.asTemplateByDefault)) }
        let titlePart = face.title == nil ? nil : ViewNode.part(label)
        view.children = [imagePart, titlePart].compactMap { $0 }

        let insets = environment.direction == .rightToLeft ? contentInsets.mirrored : contentInsets
        var layout = ButtonLayout(insets: insets, gap: max(0, imageInsets.right + titleInsets.left))
        layout.isClassic = true
        if face.image == nil {
            layout.titleInsets = environment.direction == .rightToLeft ? titleInsets.mirrored : titleInsets
        }
        if face.title?.isEmpty != false, insets != .zero || face.image != nil {
            layout.minimumSize.height = environment.metrics.imageButtonHeight + insets.total(.vertical)
        }
        guard insets == .zero, face.image == nil else { return layout }
        layout.insets = Self.titlePadding
        layout.minimumSize.width = Self.leastTitleWidth
        return layout
    }
}

extension ButtonView: ControlKind {
    package static let valueProperty: String? = nil

    package var behavior: ControlBehavior? { .button }
}

extension ButtonView: TextKind {
    package static let textProperty: String = "title"
    package var shownText: String? { normal.title?.string }
}
