// Written by 'make generate' from each kind's properties. docs/elements.md describes them.

import StoryboxLayout

extension ElementView {
    /// Sets the attribute `accessibilityElementsHidden`.
    public func accessibilityElementsHidden(_ value: Bool) -> Self {
        setting("accessibilityElementsHidden", .bool(value))
    }
    /// Sets the attribute `accessibilityHint`.
    public func accessibilityHint(_ value: LocalizedStringKey) -> Self { setting("accessibilityHint", value) }
    /// Sets the attribute `accessibilityLabel`.
    public func accessibilityLabel(_ value: LocalizedStringKey) -> Self { setting("accessibilityLabel", value) }
    /// Sets the attribute `accessibilityValue`.
    public func accessibilityValue(_ value: LocalizedStringKey) -> Self { setting("accessibilityValue", value) }
    /// Sets the attribute `alpha`.
    public func alpha(_ value: Double) -> Self { setting("alpha", value) }
    /// Sets the attribute `anchor`.
    public func anchor(_ value: Choice.ElementAnchor...) -> Self { anchor(array: value) }
    package func anchor(array value: [Choice.ElementAnchor]) -> Self {
        setting("anchor", .options(value.map(\.rawValue)))
    }
    /// Sets the attribute `aspectRatio`.
    public func aspectRatio(_ value: Double) -> Self { setting("aspectRatio", value) }
    /// Sets the attribute `backgroundColor`.
    public func backgroundColor(_ value: Color) -> Self { setting("backgroundColor", value) }
    /// Sets the attribute `bottomSpacing`.
    public func bottomSpacing(_ value: Double) -> Self { setting("bottomSpacing", value) }
    /// Sets the attribute `clipsToBounds`.
    public func clipsToBounds(_ value: Bool) -> Self { setting("clipsToBounds", .bool(value)) }
    /// Sets the attribute `customSpacing`.
    public func customSpacing(_ value: Double) -> Self { setting("customSpacing", value) }
    /// Sets the attribute `enabled`.
    public func enabled(_ value: Bool) -> Self { setting("enabled", .bool(value)) }
    /// Sets the attribute `height`.
    public func height(_ value: Double) -> Self { setting("height", value) }
    /// Sets the attribute `hidden`.
    public func hidden(_ value: Bool) -> Self { setting("hidden", .bool(value)) }
    /// Sets the attribute `horizontalContentCompressionResistancePriority`.
    public func horizontalContentCompressionResistancePriority(_ value: Double) -> Self {
        setting("horizontalContentCompressionResistancePriority", value)
    }
    /// Sets the attribute `horizontalContentHuggingPriority`.
    public func horizontalContentHuggingPriority(_ value: Double) -> Self {
        setting("horizontalContentHuggingPriority", value)
    }
    /// Sets the attribute `insetsLayoutMarginsFromSafeArea`.
    public func insetsLayoutMarginsFromSafeArea(_ value: Bool) -> Self {
        setting("insetsLayoutMarginsFromSafeArea", .bool(value))
    }
    /// Sets the attribute `layer.backgroundColor`.
    public func layerBackgroundColor(_ value: Color) -> Self { setting("layer.backgroundColor", value) }
    /// Sets the attribute `layer.borderColor`.
    public func layerBorderColor(_ value: Color) -> Self { setting("layer.borderColor", value) }
    /// Sets the attribute `layer.borderWidth`.
    public func layerBorderWidth(_ value: Double) -> Self { setting("layer.borderWidth", value) }
    /// Sets the attribute `layer.cornerRadius`.
    public func layerCornerRadius(_ value: Double) -> Self { setting("layer.cornerRadius", value) }
    /// Sets the attribute `layer.masksToBounds`.
    public func layerMasksToBounds(_ value: Bool) -> Self { setting("layer.masksToBounds", .bool(value)) }
    /// Sets the attribute `layer.opacity`.
    public func layerOpacity(_ value: Double) -> Self { setting("layer.opacity", value) }
    /// Sets the attribute `layoutMarginBottom`.
    public func layoutMarginBottom(_ value: Double) -> Self { setting("layoutMarginBottom", value) }
    /// Sets the attribute `layoutMarginLeading`.
    public func layoutMarginLeading(_ value: Double) -> Self { setting("layoutMarginLeading", value) }
    /// Sets the attribute `layoutMarginLeft`.
    public func layoutMarginLeft(_ value: Double) -> Self { setting("layoutMarginLeft", value) }
    /// Sets the attribute `layoutMarginRight`.
    public func layoutMarginRight(_ value: Double) -> Self { setting("layoutMarginRight", value) }
    /// Sets the attribute `layoutMarginTop`.
    public func layoutMarginTop(_ value: Double) -> Self { setting("layoutMarginTop", value) }
    /// Sets the attribute `layoutMarginTrailing`.
    public func layoutMarginTrailing(_ value: Double) -> Self { setting("layoutMarginTrailing", value) }
    /// Sets the attribute `layoutMargins`.
    public func layoutMargins(_ value: EdgeInsets) -> Self { setting("layoutMargins", value) }
    /// Sets the attribute `layoutMarginsFollowReadableWidth`.
    public func layoutMarginsFollowReadableWidth(_ value: Bool) -> Self {
        setting("layoutMarginsFollowReadableWidth", .bool(value))
    }
    /// Sets the attribute `layoutMarginsRelativeArrangement`.
    public func layoutMarginsRelativeArrangement(_ value: Bool) -> Self {
        setting("layoutMarginsRelativeArrangement", .bool(value))
    }
    /// Sets the attribute `leadingSpacing`.
    public func leadingSpacing(_ value: Double) -> Self { setting("leadingSpacing", value) }
    /// Sets the attribute `maximumHeight`.
    public func maximumHeight(_ value: Double) -> Self { setting("maximumHeight", value) }
    /// Sets the attribute `maximumWidth`.
    public func maximumWidth(_ value: Double) -> Self { setting("maximumWidth", value) }
    /// Sets the attribute `minimumHeight`.
    public func minimumHeight(_ value: Double) -> Self { setting("minimumHeight", value) }
    /// Sets the attribute `minimumWidth`.
    public func minimumWidth(_ value: Double) -> Self { setting("minimumWidth", value) }
    /// Sets the attribute `semanticContentAttribute`.
    public func semanticContentAttribute(_ value: Choice.ElementSemanticContentAttribute) -> Self {
        setting("semanticContentAttribute", .choice(value.rawValue))
    }
    /// Sets the attribute `tintColor`.
    public func tintColor(_ value: Color) -> Self { setting("tintColor", value) }
    /// Sets the attribute `topSpacing`.
    public func topSpacing(_ value: Double) -> Self { setting("topSpacing", value) }
    /// Sets the attribute `trailingSpacing`.
    public func trailingSpacing(_ value: Double) -> Self { setting("trailingSpacing", value) }
    /// Sets the attribute `verticalContentCompressionResistancePriority`.
    public func verticalContentCompressionResistancePriority(_ value: Double) -> Self {
        setting("verticalContentCompressionResistancePriority", value)
    }
    /// Sets the attribute `verticalContentHuggingPriority`.
    public func verticalContentHuggingPriority(_ value: Double) -> Self {
        setting("verticalContentHuggingPriority", value)
    }
    /// Sets the attribute `weight`.
    public func weight(_ value: Double) -> Self { setting("weight", value) }
    /// Sets the attribute `width`.
    public func width(_ value: Double) -> Self { setting("width", value) }
}

extension Choice {
    /// The values of the attribute `anchor`.
    public enum ElementAnchor: String, Sendable {
        case all, bottom, leading, left, none, right, top, trailing
    }
}

extension Choice {
    /// The values of the attribute `semanticContentAttribute`.
    public enum ElementSemanticContentAttribute: String, Sendable {
        case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
    }
}

/// The markup's `<UIActivityIndicatorView>`.
public struct UIActivityIndicatorView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIActivityIndicatorView") }
    /// Sets the attribute `activityIndicatorViewStyle`.
    public func activityIndicatorViewStyle(_ value: Choice.ActivityActivityIndicatorViewStyle) -> Self {
        setting("activityIndicatorViewStyle", .choice(value.rawValue))
    }
    /// Sets the attribute `animating`.
    public func animating(_ value: Bool) -> Self { setting("animating", .bool(value)) }
    /// Sets the attribute `color`.
    public func color(_ value: Color) -> Self { setting("color", value) }
    /// Sets the attribute `hidesWhenStopped`.
    public func hidesWhenStopped(_ value: Bool) -> Self { setting("hidesWhenStopped", .bool(value)) }
    /// Sets the attribute `style`.
    public func style(_ value: Choice.ActivityStyle) -> Self { setting("style", .choice(value.rawValue)) }
}

extension Choice {
    /// The values of the attribute `activityIndicatorViewStyle`.
    public enum ActivityActivityIndicatorViewStyle: String, Sendable {
        case medium, large, gray, white, whiteLarge
    }
}

extension Choice {
    /// The values of the attribute `style`.
    public enum ActivityStyle: String, Sendable {
        case medium, large, gray, white, whiteLarge
    }
}

/// The markup's `<LMAnchorView>`.
public struct LMAnchorView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMAnchorView", content: content())
    }
}

/// The markup's `<item>`.
public struct Item: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("item") }
    /// Sets the attribute `badgeValue`.
    public func badgeValue(_ value: LocalizedStringKey) -> Self { setting("badgeValue", value) }
    /// Sets the attribute `image`.
    public func image(_ value: Image) -> Self { setting("image", value) }
    /// Sets the attribute `name`.
    public func name(_ value: LocalizedStringKey) -> Self { setting("name", value) }
    /// Sets the attribute `selected`.
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    /// Sets the attribute `selectedImage`.
    public func selectedImage(_ value: Image) -> Self { setting("selectedImage", value) }
    /// Sets the attribute `systemImage`.
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Sets the attribute `type`.
    public func type(_ value: Choice.BarItemType) -> Self { setting("type", .choice(value.rawValue)) }
}

extension Choice {
    /// The values of the attribute `type`.
    public enum BarItemType: String, Sendable {
        case done, cancel, edit, save, undo, redo, add, compose, reply, action, organize, bookmarks, search, refresh
        case stop, camera, trash, play, pause, rewind, fastForward, pageCurl, close, flexibleSpace, fixedSpace, more
        case favorites, featured, topRated, recents, contacts, history, downloads, mostRecent, mostViewed
    }
}

/// The markup's `<UIButton>`.
public struct UIButton: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIButton", content: content())
    }
    /// Sets the attribute `attributedTitle`.
    public func attributedTitle(_ value: LocalizedStringKey) -> Self { setting("attributedTitle", value) }
    /// Sets the attribute `configuration`.
    public func configuration(_ value: Choice.ButtonConfiguration) -> Self {
        setting("configuration", .choice(value.rawValue))
    }
    /// Sets the attribute `configuration.baseBackgroundColor`.
    public func configurationBaseBackgroundColor(_ value: Color) -> Self {
        setting("configuration.baseBackgroundColor", value)
    }
    /// Sets the attribute `configuration.baseForegroundColor`.
    public func configurationBaseForegroundColor(_ value: Color) -> Self {
        setting("configuration.baseForegroundColor", value)
    }
    /// Sets the attribute `configuration.buttonSize`.
    public func configurationButtonSize(_ value: Choice.ButtonConfigurationButtonSize) -> Self {
        setting("configuration.buttonSize", .choice(value.rawValue))
    }
    /// Sets the attribute `configuration.contentInsets`.
    public func configurationContentInsets(_ value: EdgeInsets) -> Self {
        setting("configuration.contentInsets", value)
    }
    /// Sets the attribute `configuration.cornerStyle`.
    public func configurationCornerStyle(_ value: Choice.ButtonConfigurationCornerStyle) -> Self {
        setting("configuration.cornerStyle", .choice(value.rawValue))
    }
    /// Sets the attribute `configuration.imagePadding`.
    public func configurationImagePadding(_ value: Double) -> Self { setting("configuration.imagePadding", value) }
    /// Sets the attribute `configuration.imagePlacement`.
    public func configurationImagePlacement(_ value: Choice.ButtonConfigurationImagePlacement) -> Self {
        setting("configuration.imagePlacement", .choice(value.rawValue))
    }
    /// Sets the attribute `configuration.showsActivityIndicator`.
    public func configurationShowsActivityIndicator(_ value: Bool) -> Self {
        setting("configuration.showsActivityIndicator", .bool(value))
    }
    /// Sets the attribute `configuration.subtitle`.
    public func configurationSubtitle(_ value: LocalizedStringKey) -> Self { setting("configuration.subtitle", value) }
    /// Sets the attribute `contentEdgeInsetBottom`.
    public func contentEdgeInsetBottom(_ value: Double) -> Self { setting("contentEdgeInsetBottom", value) }
    /// Sets the attribute `contentEdgeInsetLeft`.
    public func contentEdgeInsetLeft(_ value: Double) -> Self { setting("contentEdgeInsetLeft", value) }
    /// Sets the attribute `contentEdgeInsetRight`.
    public func contentEdgeInsetRight(_ value: Double) -> Self { setting("contentEdgeInsetRight", value) }
    /// Sets the attribute `contentEdgeInsetTop`.
    public func contentEdgeInsetTop(_ value: Double) -> Self { setting("contentEdgeInsetTop", value) }
    /// Sets the attribute `contentEdgeInsets`.
    public func contentEdgeInsets(_ value: EdgeInsets) -> Self { setting("contentEdgeInsets", value) }
    /// Sets the attribute `contentHorizontalAlignment`.
    public func contentHorizontalAlignment(_ value: Choice.ButtonContentHorizontalAlignment) -> Self {
        setting("contentHorizontalAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `contentVerticalAlignment`.
    public func contentVerticalAlignment(_ value: Choice.ButtonContentVerticalAlignment) -> Self {
        setting("contentVerticalAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `disabledAttributedTitle`.
    public func disabledAttributedTitle(_ value: LocalizedStringKey) -> Self {
        setting("disabledAttributedTitle", value)
    }
    /// Sets the attribute `disabledImage`.
    public func disabledImage(_ value: Image) -> Self { setting("disabledImage", value) }
    /// Sets the attribute `disabledTitle`.
    public func disabledTitle(_ value: LocalizedStringKey) -> Self { setting("disabledTitle", value) }
    /// Sets the attribute `disabledTitleColor`.
    public func disabledTitleColor(_ value: Color) -> Self { setting("disabledTitleColor", value) }
    /// Sets the attribute `font`.
    public func font(_ value: Font) -> Self { setting("font", value) }
    /// Sets the attribute `highlighted`.
    public func highlighted(_ value: Bool) -> Self { setting("highlighted", .bool(value)) }
    /// Sets the attribute `highlightedAttributedTitle`.
    public func highlightedAttributedTitle(_ value: LocalizedStringKey) -> Self {
        setting("highlightedAttributedTitle", value)
    }
    /// Sets the attribute `highlightedImage`.
    public func highlightedImage(_ value: Image) -> Self { setting("highlightedImage", value) }
    /// Sets the attribute `highlightedTitle`.
    public func highlightedTitle(_ value: LocalizedStringKey) -> Self { setting("highlightedTitle", value) }
    /// Sets the attribute `highlightedTitleColor`.
    public func highlightedTitleColor(_ value: Color) -> Self { setting("highlightedTitleColor", value) }
    /// Sets the attribute `image`.
    public func image(_ value: Image) -> Self { setting("image", value) }
    /// Sets the attribute `imageEdgeInsetBottom`.
    public func imageEdgeInsetBottom(_ value: Double) -> Self { setting("imageEdgeInsetBottom", value) }
    /// Sets the attribute `imageEdgeInsetLeft`.
    public func imageEdgeInsetLeft(_ value: Double) -> Self { setting("imageEdgeInsetLeft", value) }
    /// Sets the attribute `imageEdgeInsetRight`.
    public func imageEdgeInsetRight(_ value: Double) -> Self { setting("imageEdgeInsetRight", value) }
    /// Sets the attribute `imageEdgeInsetTop`.
    public func imageEdgeInsetTop(_ value: Double) -> Self { setting("imageEdgeInsetTop", value) }
    /// Sets the attribute `imageEdgeInsets`.
    public func imageEdgeInsets(_ value: EdgeInsets) -> Self { setting("imageEdgeInsets", value) }
    /// Sets the attribute `normalAttributedTitle`.
    public func normalAttributedTitle(_ value: LocalizedStringKey) -> Self { setting("normalAttributedTitle", value) }
    /// Sets the attribute `normalImage`.
    public func normalImage(_ value: Image) -> Self { setting("normalImage", value) }
    /// Sets the attribute `normalTitle`.
    public func normalTitle(_ value: LocalizedStringKey) -> Self { setting("normalTitle", value) }
    /// Sets the attribute `normalTitleColor`.
    public func normalTitleColor(_ value: Color) -> Self { setting("normalTitleColor", value) }
    /// Sets the attribute `selected`.
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    /// Sets the attribute `selectedAttributedTitle`.
    public func selectedAttributedTitle(_ value: LocalizedStringKey) -> Self {
        setting("selectedAttributedTitle", value)
    }
    /// Sets the attribute `selectedImage`.
    public func selectedImage(_ value: Image) -> Self { setting("selectedImage", value) }
    /// Sets the attribute `selectedTitle`.
    public func selectedTitle(_ value: LocalizedStringKey) -> Self { setting("selectedTitle", value) }
    /// Sets the attribute `selectedTitleColor`.
    public func selectedTitleColor(_ value: Color) -> Self { setting("selectedTitleColor", value) }
    /// Sets the attribute `style`.
    public func style(_ value: Choice.ButtonStyle) -> Self { setting("style", .choice(value.rawValue)) }
    /// Sets the attribute `systemImage`.
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Sets the attribute `titleColor`.
    public func titleColor(_ value: Color) -> Self { setting("titleColor", value) }
    /// Sets the attribute `titleEdgeInsetBottom`.
    public func titleEdgeInsetBottom(_ value: Double) -> Self { setting("titleEdgeInsetBottom", value) }
    /// Sets the attribute `titleEdgeInsetLeft`.
    public func titleEdgeInsetLeft(_ value: Double) -> Self { setting("titleEdgeInsetLeft", value) }
    /// Sets the attribute `titleEdgeInsetRight`.
    public func titleEdgeInsetRight(_ value: Double) -> Self { setting("titleEdgeInsetRight", value) }
    /// Sets the attribute `titleEdgeInsetTop`.
    public func titleEdgeInsetTop(_ value: Double) -> Self { setting("titleEdgeInsetTop", value) }
    /// Sets the attribute `titleEdgeInsets`.
    public func titleEdgeInsets(_ value: EdgeInsets) -> Self { setting("titleEdgeInsets", value) }
    /// Sets the attribute `titleLabel.adjustsFontSizeToFitWidth`.
    public func titleLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self {
        setting("titleLabel.adjustsFontSizeToFitWidth", .bool(value))
    }
    /// Sets the attribute `titleLabel.attributedText`.
    public func titleLabelAttributedText(_ value: LocalizedStringKey) -> Self {
        setting("titleLabel.attributedText", value)
    }
    /// Sets the attribute `titleLabel.font`.
    public func titleLabelFont(_ value: Font) -> Self { setting("titleLabel.font", value) }
    /// Sets the attribute `titleLabel.lineBreakMode`.
    public func titleLabelLineBreakMode(_ value: Choice.ButtonTitleLabelLineBreakMode) -> Self {
        setting("titleLabel.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `titleLabel.minimumScaleFactor`.
    public func titleLabelMinimumScaleFactor(_ value: Double) -> Self {
        setting("titleLabel.minimumScaleFactor", value)
    }
    /// Sets the attribute `titleLabel.numberOfLines`.
    public func titleLabelNumberOfLines(_ value: Double) -> Self { setting("titleLabel.numberOfLines", value) }
    /// Sets the attribute `titleLabel.preferredMaxLayoutWidth`.
    public func titleLabelPreferredMaxLayoutWidth(_ value: Double) -> Self {
        setting("titleLabel.preferredMaxLayoutWidth", value)
    }
    /// Sets the attribute `titleLabel.text`.
    public func titleLabelText(_ value: LocalizedStringKey) -> Self { setting("titleLabel.text", value) }
    /// Sets the attribute `titleLabel.textAlignment`.
    public func titleLabelTextAlignment(_ value: Choice.ButtonTitleLabelTextAlignment) -> Self {
        setting("titleLabel.textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `titleLabel.textColor`.
    public func titleLabelTextColor(_ value: Color) -> Self { setting("titleLabel.textColor", value) }
}

extension Choice {
    /// The values of the attribute `configuration`.
    public enum ButtonConfiguration: String, Sendable {
        case plain, gray, tinted, filled, borderless, bordered, borderedTinted, borderedProminent
    }
}

extension Choice {
    /// The values of the attribute `configuration.buttonSize`.
    public enum ButtonConfigurationButtonSize: String, Sendable {
        case mini, small, medium, large
    }
}

extension Choice {
    /// The values of the attribute `configuration.cornerStyle`.
    public enum ButtonConfigurationCornerStyle: String, Sendable {
        case fixed, dynamic, small, medium, large, capsule
    }
}

extension Choice {
    /// The values of the attribute `configuration.imagePlacement`.
    public enum ButtonConfigurationImagePlacement: String, Sendable {
        case leading, trailing, top, bottom
    }
}

extension Choice {
    /// The values of the attribute `contentHorizontalAlignment`.
    public enum ButtonContentHorizontalAlignment: String, Sendable {
        case center, fill, leading, trailing, left, right, top, bottom
    }
}

extension Choice {
    /// The values of the attribute `contentVerticalAlignment`.
    public enum ButtonContentVerticalAlignment: String, Sendable {
        case center, fill, leading, trailing, left, right, top, bottom
    }
}

extension Choice {
    /// The values of the attribute `style`.
    public enum ButtonStyle: String, Sendable {
        case customButton, systemButton, detailDisclosureButton, infoLightButton, infoDarkButton, contactAddButton
        case plainButton
    }
}

extension Choice {
    /// The values of the attribute `titleLabel.lineBreakMode`.
    public enum ButtonTitleLabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `titleLabel.textAlignment`.
    public enum ButtonTitleLabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

/// The markup's `<LMTableViewCell>`.
public struct LMTableViewCell: CellElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMTableViewCell", content: content())
    }
}

/// The markup's `<UITableViewCell>`.
public struct UITableViewCell: CellElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UITableViewCell", content: content())
    }
}

/// The attributes that `<LMTableViewCell>` shares with the other elements of its kind.
@MainActor public protocol CellElement: ElementView {}

extension CellElement {
    /// Sets the attribute `accessoryType`.
    public func accessoryType(_ value: Choice.CellAccessoryType) -> Self {
        setting("accessoryType", .choice(value.rawValue))
    }
    /// Sets the attribute `checked`.
    public func checked(_ value: Bool) -> Self { setting("checked", .bool(value)) }
    /// Sets the attribute `detailTextLabel.adjustsFontSizeToFitWidth`.
    public func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self {
        setting("detailTextLabel.adjustsFontSizeToFitWidth", .bool(value))
    }
    /// Sets the attribute `detailTextLabel.attributedText`.
    public func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self {
        setting("detailTextLabel.attributedText", value)
    }
    /// Sets the attribute `detailTextLabel.font`.
    public func detailTextLabelFont(_ value: Font) -> Self { setting("detailTextLabel.font", value) }
    /// Sets the attribute `detailTextLabel.lineBreakMode`.
    public func detailTextLabelLineBreakMode(_ value: Choice.CellDetailTextLabelLineBreakMode) -> Self {
        setting("detailTextLabel.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `detailTextLabel.minimumScaleFactor`.
    public func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self {
        setting("detailTextLabel.minimumScaleFactor", value)
    }
    /// Sets the attribute `detailTextLabel.numberOfLines`.
    public func detailTextLabelNumberOfLines(_ value: Double) -> Self {
        setting("detailTextLabel.numberOfLines", value)
    }
    /// Sets the attribute `detailTextLabel.preferredMaxLayoutWidth`.
    public func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self {
        setting("detailTextLabel.preferredMaxLayoutWidth", value)
    }
    /// Sets the attribute `detailTextLabel.text`.
    public func detailTextLabelText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.text", value) }
    /// Sets the attribute `detailTextLabel.textAlignment`.
    public func detailTextLabelTextAlignment(_ value: Choice.CellDetailTextLabelTextAlignment) -> Self {
        setting("detailTextLabel.textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `detailTextLabel.textColor`.
    public func detailTextLabelTextColor(_ value: Color) -> Self { setting("detailTextLabel.textColor", value) }
    /// Sets the attribute `imageView.contentMode`.
    public func imageViewContentMode(_ value: Choice.CellImageViewContentMode) -> Self {
        setting("imageView.contentMode", .choice(value.rawValue))
    }
    /// Sets the attribute `imageView.image`.
    public func imageViewImage(_ value: Image) -> Self { setting("imageView.image", value) }
    /// Sets the attribute `imageView.symbolFont`.
    public func imageViewSymbolFont(_ value: Font) -> Self { setting("imageView.symbolFont", value) }
    /// Sets the attribute `imageView.systemImage`.
    public func imageViewSystemImage(_ value: LocalizedStringKey) -> Self { setting("imageView.systemImage", value) }
    /// Sets the attribute `imageView.tintColor`.
    public func imageViewTintColor(_ value: Color) -> Self { setting("imageView.tintColor", value) }
    /// Sets the attribute `selected`.
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    /// Sets the attribute `selectionStyle`.
    public func selectionStyle(_ value: Choice.CellSelectionStyle) -> Self {
        setting("selectionStyle", .choice(value.rawValue))
    }
    /// Sets the attribute `style`.
    public func style(_ value: Choice.CellStyle) -> Self { setting("style", .choice(value.rawValue)) }
    /// Sets the attribute `textLabel.adjustsFontSizeToFitWidth`.
    public func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self {
        setting("textLabel.adjustsFontSizeToFitWidth", .bool(value))
    }
    /// Sets the attribute `textLabel.attributedText`.
    public func textLabelAttributedText(_ value: LocalizedStringKey) -> Self {
        setting("textLabel.attributedText", value)
    }
    /// Sets the attribute `textLabel.font`.
    public func textLabelFont(_ value: Font) -> Self { setting("textLabel.font", value) }
    /// Sets the attribute `textLabel.lineBreakMode`.
    public func textLabelLineBreakMode(_ value: Choice.CellTextLabelLineBreakMode) -> Self {
        setting("textLabel.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `textLabel.minimumScaleFactor`.
    public func textLabelMinimumScaleFactor(_ value: Double) -> Self { setting("textLabel.minimumScaleFactor", value) }
    /// Sets the attribute `textLabel.numberOfLines`.
    public func textLabelNumberOfLines(_ value: Double) -> Self { setting("textLabel.numberOfLines", value) }
    /// Sets the attribute `textLabel.preferredMaxLayoutWidth`.
    public func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self {
        setting("textLabel.preferredMaxLayoutWidth", value)
    }
    /// Sets the attribute `textLabel.text`.
    public func textLabelText(_ value: LocalizedStringKey) -> Self { setting("textLabel.text", value) }
    /// Sets the attribute `textLabel.textAlignment`.
    public func textLabelTextAlignment(_ value: Choice.CellTextLabelTextAlignment) -> Self {
        setting("textLabel.textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `textLabel.textColor`.
    public func textLabelTextColor(_ value: Color) -> Self { setting("textLabel.textColor", value) }
    /// Supplies the view that follows `<?backgroundView?>` in markup.
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("backgroundView", with: content())
    }
    /// Supplies the view that follows `<?multipleSelectionBackgroundView?>` in markup.
    public func multipleSelectionBackgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("multipleSelectionBackgroundView", with: content())
    }
    /// Supplies the view that follows `<?selectedBackgroundView?>` in markup.
    public func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("selectedBackgroundView", with: content())
    }
}

extension Choice {
    /// The values of the attribute `accessoryType`.
    public enum CellAccessoryType: String, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }
}

extension Choice {
    /// The values of the attribute `detailTextLabel.lineBreakMode`.
    public enum CellDetailTextLabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `detailTextLabel.textAlignment`.
    public enum CellDetailTextLabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

extension Choice {
    /// The values of the attribute `imageView.contentMode`.
    public enum CellImageViewContentMode: String, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight
        case bottomLeft, bottomRight
    }
}

extension Choice {
    /// The values of the attribute `selectionStyle`.
    public enum CellSelectionStyle: String, Sendable {
        case none, blue, gray, `default`
    }
}

extension Choice {
    /// The values of the attribute `style`.
    public enum CellStyle: String, Sendable {
        case defaultTableViewCell, subtitleTableViewCell, value1TableViewCell, value2TableViewCell
    }
}

extension Choice {
    /// The values of the attribute `textLabel.lineBreakMode`.
    public enum CellTextLabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `textLabel.textAlignment`.
    public enum CellTextLabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

/// The markup's `<LMCollectionViewCell>`.
public struct LMCollectionViewCell: CollectionCellElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMCollectionViewCell", content: content())
    }
}

/// The markup's `<UICollectionViewCell>`.
public struct UICollectionViewCell: CollectionCellElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UICollectionViewCell", content: content())
    }
}

/// The attributes that `<LMCollectionViewCell>` shares with the other elements of its kind.
@MainActor public protocol CollectionCellElement: ElementView {}

extension CollectionCellElement {
    /// Sets the attribute `selected`.
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    /// Supplies the view that follows `<?backgroundView?>` in markup.
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("backgroundView", with: content())
    }
    /// Supplies the view that follows `<?selectedBackgroundView?>` in markup.
    public func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("selectedBackgroundView", with: content())
    }
}

/// The markup's `<LMCollectionView>`.
public struct LMCollectionView: CollectionElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMCollectionView", content: content())
    }
}

/// The markup's `<UICollectionView>`.
public struct UICollectionView: CollectionElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UICollectionView", content: content())
    }
}

/// The attributes that `<LMCollectionView>` shares with the other elements of its kind.
@MainActor public protocol CollectionElement: ElementView {}

extension CollectionElement {
    /// Sets the attribute `collectionViewLayout.estimatedItemHeight`.
    public func collectionViewLayoutEstimatedItemHeight(_ value: Double) -> Self {
        setting("collectionViewLayout.estimatedItemHeight", value)
    }
    /// Sets the attribute `collectionViewLayout.estimatedItemWidth`.
    public func collectionViewLayoutEstimatedItemWidth(_ value: Double) -> Self {
        setting("collectionViewLayout.estimatedItemWidth", value)
    }
    /// Sets the attribute `collectionViewLayout.itemHeight`.
    public func collectionViewLayoutItemHeight(_ value: Double) -> Self {
        setting("collectionViewLayout.itemHeight", value)
    }
    /// Sets the attribute `collectionViewLayout.itemWidth`.
    public func collectionViewLayoutItemWidth(_ value: Double) -> Self {
        setting("collectionViewLayout.itemWidth", value)
    }
    /// Sets the attribute `collectionViewLayout.minimumInteritemSpacing`.
    public func collectionViewLayoutMinimumInteritemSpacing(_ value: Double) -> Self {
        setting("collectionViewLayout.minimumInteritemSpacing", value)
    }
    /// Sets the attribute `collectionViewLayout.minimumLineSpacing`.
    public func collectionViewLayoutMinimumLineSpacing(_ value: Double) -> Self {
        setting("collectionViewLayout.minimumLineSpacing", value)
    }
    /// Sets the attribute `collectionViewLayout.scrollDirection`.
    public func collectionViewLayoutScrollDirection(
        _ value: Choice.CollectionCollectionViewLayoutScrollDirection
    ) -> Self {
        setting("collectionViewLayout.scrollDirection", .choice(value.rawValue))
    }
    /// Sets the attribute `collectionViewLayout.sectionInset`.
    public func collectionViewLayoutSectionInset(_ value: EdgeInsets) -> Self {
        setting("collectionViewLayout.sectionInset", value)
    }
    /// Sets the attribute `collectionViewLayout.sectionInsetBottom`.
    public func collectionViewLayoutSectionInsetBottom(_ value: Double) -> Self {
        setting("collectionViewLayout.sectionInsetBottom", value)
    }
    /// Sets the attribute `collectionViewLayout.sectionInsetLeft`.
    public func collectionViewLayoutSectionInsetLeft(_ value: Double) -> Self {
        setting("collectionViewLayout.sectionInsetLeft", value)
    }
    /// Sets the attribute `collectionViewLayout.sectionInsetRight`.
    public func collectionViewLayoutSectionInsetRight(_ value: Double) -> Self {
        setting("collectionViewLayout.sectionInsetRight", value)
    }
    /// Sets the attribute `collectionViewLayout.sectionInsetTop`.
    public func collectionViewLayoutSectionInsetTop(_ value: Double) -> Self {
        setting("collectionViewLayout.sectionInsetTop", value)
    }
    /// Sets the attribute `contentInset`.
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    /// Sets the attribute `contentInsetBottom`.
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    /// Sets the attribute `contentInsetLeft`.
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    /// Sets the attribute `contentInsetRight`.
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    /// Sets the attribute `contentInsetTop`.
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    /// Supplies the view that follows `<?backgroundView?>` in markup.
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("backgroundView", with: content())
    }
    /// Supplies the view that follows `<?refreshControl?>` in markup.
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self {
        filling("refreshControl", with: content())
    }
}

extension Choice {
    /// The values of the attribute `collectionViewLayout.scrollDirection`.
    public enum CollectionCollectionViewLayoutScrollDirection: String, Sendable {
        case horizontal, vertical
    }
}

/// The markup's `<ConstraintView>`.
public struct ConstraintView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("ConstraintView", content: content())
    }
}

/// The markup's `<UIDatePicker>`.
public struct UIDatePicker: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIDatePicker") }
    /// Sets the attribute `countDownDuration`.
    public func countDownDuration(_ value: Double) -> Self { setting("countDownDuration", value) }
    /// Sets the attribute `datePickerMode`.
    public func datePickerMode(_ value: Choice.DatePickerDatePickerMode) -> Self {
        setting("datePickerMode", .choice(value.rawValue))
    }
    /// Sets the attribute `minuteInterval`.
    public func minuteInterval(_ value: Double) -> Self { setting("minuteInterval", value) }
}

extension Choice {
    /// The values of the attribute `datePickerMode`.
    public enum DatePickerDatePickerMode: String, Sendable {
        case time, date, dateAndTime, countDownTimer
    }
}

/// The markup's `<UIVisualEffectView>`.
public struct UIVisualEffectView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIVisualEffectView", content: content())
    }
    /// Sets the attribute `style`.
    public func style(_ value: Choice.EffectStyle) -> Self { setting("style", .choice(value.rawValue)) }
}

extension Choice {
    /// The values of the attribute `style`.
    public enum EffectStyle: String, Sendable {
        case extraLightBlurEffectView, lightBlurEffectView, darkBlurEffectView, extraDarkBlurEffectView
        case regularBlurEffectView, prominentBlurEffectView
    }
}

/// The markup's `<LMTableViewHeaderFooterView>`.
public struct LMTableViewHeaderFooterView: HeaderFooterElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMTableViewHeaderFooterView", content: content())
    }
}

/// The markup's `<UITableViewHeaderFooterView>`.
public struct UITableViewHeaderFooterView: HeaderFooterElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UITableViewHeaderFooterView", content: content())
    }
}

/// The markup's `<sectionFooter>`.
public struct SectionFooter: HeaderFooterElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("sectionFooter", content: content())
    }
}

/// The markup's `<sectionHeader>`.
public struct SectionHeader: HeaderFooterElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("sectionHeader", content: content())
    }
}

/// The attributes that `<LMTableViewHeaderFooterView>` shares with the other elements of its kind.
@MainActor public protocol HeaderFooterElement: ElementView {}

extension HeaderFooterElement {
    /// Sets the attribute `detailTextLabel.adjustsFontSizeToFitWidth`.
    public func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self {
        setting("detailTextLabel.adjustsFontSizeToFitWidth", .bool(value))
    }
    /// Sets the attribute `detailTextLabel.attributedText`.
    public func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self {
        setting("detailTextLabel.attributedText", value)
    }
    /// Sets the attribute `detailTextLabel.font`.
    public func detailTextLabelFont(_ value: Font) -> Self { setting("detailTextLabel.font", value) }
    /// Sets the attribute `detailTextLabel.lineBreakMode`.
    public func detailTextLabelLineBreakMode(_ value: Choice.HeaderFooterDetailTextLabelLineBreakMode) -> Self {
        setting("detailTextLabel.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `detailTextLabel.minimumScaleFactor`.
    public func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self {
        setting("detailTextLabel.minimumScaleFactor", value)
    }
    /// Sets the attribute `detailTextLabel.numberOfLines`.
    public func detailTextLabelNumberOfLines(_ value: Double) -> Self {
        setting("detailTextLabel.numberOfLines", value)
    }
    /// Sets the attribute `detailTextLabel.preferredMaxLayoutWidth`.
    public func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self {
        setting("detailTextLabel.preferredMaxLayoutWidth", value)
    }
    /// Sets the attribute `detailTextLabel.text`.
    public func detailTextLabelText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.text", value) }
    /// Sets the attribute `detailTextLabel.textAlignment`.
    public func detailTextLabelTextAlignment(_ value: Choice.HeaderFooterDetailTextLabelTextAlignment) -> Self {
        setting("detailTextLabel.textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `detailTextLabel.textColor`.
    public func detailTextLabelTextColor(_ value: Color) -> Self { setting("detailTextLabel.textColor", value) }
    /// Sets the attribute `textLabel.adjustsFontSizeToFitWidth`.
    public func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self {
        setting("textLabel.adjustsFontSizeToFitWidth", .bool(value))
    }
    /// Sets the attribute `textLabel.attributedText`.
    public func textLabelAttributedText(_ value: LocalizedStringKey) -> Self {
        setting("textLabel.attributedText", value)
    }
    /// Sets the attribute `textLabel.font`.
    public func textLabelFont(_ value: Font) -> Self { setting("textLabel.font", value) }
    /// Sets the attribute `textLabel.lineBreakMode`.
    public func textLabelLineBreakMode(_ value: Choice.HeaderFooterTextLabelLineBreakMode) -> Self {
        setting("textLabel.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `textLabel.minimumScaleFactor`.
    public func textLabelMinimumScaleFactor(_ value: Double) -> Self { setting("textLabel.minimumScaleFactor", value) }
    /// Sets the attribute `textLabel.numberOfLines`.
    public func textLabelNumberOfLines(_ value: Double) -> Self { setting("textLabel.numberOfLines", value) }
    /// Sets the attribute `textLabel.preferredMaxLayoutWidth`.
    public func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self {
        setting("textLabel.preferredMaxLayoutWidth", value)
    }
    /// Sets the attribute `textLabel.text`.
    public func textLabelText(_ value: LocalizedStringKey) -> Self { setting("textLabel.text", value) }
    /// Sets the attribute `textLabel.textAlignment`.
    public func textLabelTextAlignment(_ value: Choice.HeaderFooterTextLabelTextAlignment) -> Self {
        setting("textLabel.textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `textLabel.textColor`.
    public func textLabelTextColor(_ value: Color) -> Self { setting("textLabel.textColor", value) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Supplies the view that follows `<?backgroundView?>` in markup.
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("backgroundView", with: content())
    }
}

extension Choice {
    /// The values of the attribute `detailTextLabel.lineBreakMode`.
    public enum HeaderFooterDetailTextLabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `detailTextLabel.textAlignment`.
    public enum HeaderFooterDetailTextLabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

extension Choice {
    /// The values of the attribute `textLabel.lineBreakMode`.
    public enum HeaderFooterTextLabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `textLabel.textAlignment`.
    public enum HeaderFooterTextLabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

/// The markup's `<UIImageView>`.
public struct UIImageView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIImageView") }
    /// Sets the attribute `contentMode`.
    public func contentMode(_ value: Choice.ImageContentMode) -> Self {
        setting("contentMode", .choice(value.rawValue))
    }
    /// Sets the attribute `image`.
    public func image(_ value: Image) -> Self { setting("image", value) }
    /// Sets the attribute `symbolFont`.
    public func symbolFont(_ value: Font) -> Self { setting("symbolFont", value) }
    /// Sets the attribute `systemImage`.
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    /// Supplies the view that follows `<?overlayContent?>` in markup.
    public func overlayContent(@ViewBuilder _ content: () -> some View) -> Self {
        filling("overlayContent", with: content())
    }
}

extension Choice {
    /// The values of the attribute `contentMode`.
    public enum ImageContentMode: String, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight
        case bottomLeft, bottomRight
    }
}

/// The markup's `<UILabel>`.
public struct UILabel: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UILabel") }
    /// Sets the attribute `adjustsFontSizeToFitWidth`.
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    /// Sets the attribute `attributedText`.
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    /// Sets the attribute `font`.
    public func font(_ value: Font) -> Self { setting("font", value) }
    /// Sets the attribute `lineBreakMode`.
    public func lineBreakMode(_ value: Choice.LabelLineBreakMode) -> Self {
        setting("lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `minimumScaleFactor`.
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    /// Sets the attribute `numberOfLines`.
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    /// Sets the attribute `preferredMaxLayoutWidth`.
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    /// Sets the attribute `text`.
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    /// Sets the attribute `textAlignment`.
    public func textAlignment(_ value: Choice.LabelTextAlignment) -> Self {
        setting("textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `textColor`.
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
}

extension Choice {
    /// The values of the attribute `lineBreakMode`.
    public enum LabelLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `textAlignment`.
    public enum LabelTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

/// The markup's `<LMLayerView>`.
public struct LMLayerView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMLayerView", content: content())
    }
}

/// The markup's `<LMLinearGradientView>`.
public struct LMLinearGradientView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMLinearGradientView", content: content())
    }
    /// Sets the attribute `colors`.
    public func colors(_ value: Color...) -> Self { colors(array: value) }
    package func colors(array value: [Color]) -> Self {
        setting("colors", value)
    }
    /// Sets the attribute `endX`.
    public func endX(_ value: Double) -> Self { setting("endX", value) }
    /// Sets the attribute `endY`.
    public func endY(_ value: Double) -> Self { setting("endY", value) }
    /// Sets the attribute `locations`.
    public func locations(_ value: Double...) -> Self { locations(array: value) }
    package func locations(array value: [Double]) -> Self {
        setting("locations", .numbers(value.map(\.bounded)))
    }
    /// Sets the attribute `startX`.
    public func startX(_ value: Double) -> Self { setting("startX", value) }
    /// Sets the attribute `startY`.
    public func startY(_ value: Double) -> Self { setting("startY", value) }
}

/// The markup's `<LMColumnView>`.
public struct LMColumnView: LinearElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMColumnView", content: content())
    }
}

/// The markup's `<LMRowView>`.
public struct LMRowView: LinearElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMRowView", content: content())
    }
}

/// The attributes that `<LMColumnView>` shares with the other elements of its kind.
@MainActor public protocol LinearElement: ElementView {}

extension LinearElement {
    /// Sets the attribute `alignToBaseline`.
    public func alignToBaseline(_ value: Bool) -> Self { setting("alignToBaseline", .bool(value)) }
    /// Sets the attribute `alignToGrid`.
    public func alignToGrid(_ value: Bool) -> Self { setting("alignToGrid", .bool(value)) }
    /// Sets the attribute `alignment`.
    public func alignment(_ value: Choice.LinearAlignment) -> Self { setting("alignment", .choice(value.rawValue)) }
    /// Sets the attribute `baseline`.
    public func baseline(_ value: Choice.LinearBaseline) -> Self { setting("baseline", .choice(value.rawValue)) }
    /// Sets the attribute `horizontalAlignment`.
    public func horizontalAlignment(_ value: Choice.LinearHorizontalAlignment) -> Self {
        setting("horizontalAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `spacing`.
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
    /// Sets the attribute `verticalAlignment`.
    public func verticalAlignment(_ value: Choice.LinearVerticalAlignment) -> Self {
        setting("verticalAlignment", .choice(value.rawValue))
    }
}

extension Choice {
    /// The values of the attribute `alignment`.
    public enum LinearAlignment: String, Sendable {
        case fill, leading, trailing, left, right, top, bottom, center, baseline
    }
}

extension Choice {
    /// The values of the attribute `baseline`.
    public enum LinearBaseline: String, Sendable {
        case first, last
    }
}

extension Choice {
    /// The values of the attribute `horizontalAlignment`.
    public enum LinearHorizontalAlignment: String, Sendable {
        case fill, leading, trailing, top, bottom, center
    }
}

extension Choice {
    /// The values of the attribute `verticalAlignment`.
    public enum LinearVerticalAlignment: String, Sendable {
        case fill, leading, trailing, top, bottom, center
    }
}

/// The markup's `<MKMapView>`.
public struct MKMapView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("MKMapView") }
}

/// The markup's `<UINavigationBar>`.
public struct UINavigationBar: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UINavigationBar", content: content())
    }
    /// Sets the attribute `backItem.title`.
    public func backItemTitle(_ value: LocalizedStringKey) -> Self { setting("backItem.title", value) }
    /// Sets the attribute `barStyle`.
    public func barStyle(_ value: Choice.NavigationBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    /// Sets the attribute `barTintColor`.
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    /// Sets the attribute `prefersLargeTitles`.
    public func prefersLargeTitles(_ value: Bool) -> Self { setting("prefersLargeTitles", .bool(value)) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Sets the attribute `topItem.title`.
    public func topItemTitle(_ value: LocalizedStringKey) -> Self { setting("topItem.title", value) }
}

extension Choice {
    /// The values of the attribute `barStyle`.
    public enum NavigationBarBarStyle: String, Sendable {
        case `default`, black, blackTranslucent
    }
}

/// The markup's `<UIPageControl>`.
public struct UIPageControl: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIPageControl") }
    /// Sets the attribute `currentPage`.
    public func currentPage(_ value: Double) -> Self { setting("currentPage", value) }
    /// Sets the attribute `currentPageIndicatorTintColor`.
    public func currentPageIndicatorTintColor(_ value: Color) -> Self {
        setting("currentPageIndicatorTintColor", value)
    }
    /// Sets the attribute `hidesForSinglePage`.
    public func hidesForSinglePage(_ value: Bool) -> Self { setting("hidesForSinglePage", .bool(value)) }
    /// Sets the attribute `numberOfPages`.
    public func numberOfPages(_ value: Double) -> Self { setting("numberOfPages", value) }
    /// Sets the attribute `pageIndicatorTintColor`.
    public func pageIndicatorTintColor(_ value: Color) -> Self { setting("pageIndicatorTintColor", value) }
}

/// The markup's `<LMPageView>`.
public struct LMPageView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMPageView", content: content())
    }
    /// Sets the attribute `contentInset`.
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    /// Sets the attribute `contentInsetBottom`.
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    /// Sets the attribute `contentInsetLeft`.
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    /// Sets the attribute `contentInsetRight`.
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    /// Sets the attribute `contentInsetTop`.
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    /// Sets the attribute `currentPage`.
    public func currentPage(_ value: Double) -> Self { setting("currentPage", value) }
}

/// The markup's `<row>`.
public struct Row: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("row") }
    /// Sets the attribute `selected`.
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Sets the attribute `value`.
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

/// The markup's `<LMPickerView>`.
public struct LMPickerView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMPickerView", content: content())
    }
}

/// The markup's `<UIPickerView>`.
public struct UIPickerView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIPickerView", content: content())
    }
}

/// The markup's `<BoxView>`.
public struct BoxView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("BoxView", content: content())
    }
    /// Sets the attribute `axis`.
    public func axis(_ value: Choice.PinnedBoxAxis) -> Self { setting("axis", .choice(value.rawValue)) }
    /// Sets the attribute `excludeHiddenViews`.
    public func excludeHiddenViews(_ value: Bool) -> Self { setting("excludeHiddenViews", .bool(value)) }
    /// Sets the attribute `forceSubviewsSCA`.
    public func forceSubviewsSCA(_ value: Bool) -> Self { setting("forceSubviewsSCA", .bool(value)) }
    /// Sets the attribute `insetBottom`.
    public func insetBottom(_ value: Double) -> Self { setting("insetBottom", value) }
    /// Sets the attribute `insetLeft`.
    public func insetLeft(_ value: Double) -> Self { setting("insetLeft", value) }
    /// Sets the attribute `insetRight`.
    public func insetRight(_ value: Double) -> Self { setting("insetRight", value) }
    /// Sets the attribute `insetTop`.
    public func insetTop(_ value: Double) -> Self { setting("insetTop", value) }
    /// Sets the attribute `insets`.
    public func insets(_ value: EdgeInsets) -> Self { setting("insets", value) }
    /// Sets the attribute `spacing`.
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
}

extension Choice {
    /// The values of the attribute `axis`.
    public enum PinnedBoxAxis: String, Sendable {
        case horizontal, vertical
    }
}

/// The markup's `<BoxGuide>`.
public struct BoxGuide: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("BoxGuide") }
}

/// The markup's `<UIView>`.
public struct UIView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIView") }
}

/// The markup's `<LMPlayerView>`.
public struct LMPlayerView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("LMPlayerView") }
}

/// The markup's `<UIProgressView>`.
public struct UIProgressView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIProgressView") }
    /// Sets the attribute `progress`.
    public func progress(_ value: Double) -> Self { setting("progress", value) }
    /// Sets the attribute `progressTintColor`.
    public func progressTintColor(_ value: Color) -> Self { setting("progressTintColor", value) }
    /// Sets the attribute `trackTintColor`.
    public func trackTintColor(_ value: Color) -> Self { setting("trackTintColor", value) }
}

/// The markup's `<LMRadialGradientView>`.
public struct LMRadialGradientView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMRadialGradientView", content: content())
    }
    /// Sets the attribute `centerX`.
    public func centerX(_ value: Double) -> Self { setting("centerX", value) }
    /// Sets the attribute `centerY`.
    public func centerY(_ value: Double) -> Self { setting("centerY", value) }
    /// Sets the attribute `colors`.
    public func colors(_ value: Color...) -> Self { colors(array: value) }
    package func colors(array value: [Color]) -> Self {
        setting("colors", value)
    }
    /// Sets the attribute `locations`.
    public func locations(_ value: Double...) -> Self { locations(array: value) }
    package func locations(array value: [Double]) -> Self {
        setting("locations", .numbers(value.map(\.bounded)))
    }
    /// Sets the attribute `radius`.
    public func radius(_ value: Double) -> Self { setting("radius", value) }
}

/// The markup's `<UIRefreshControl>`.
public struct UIRefreshControl: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIRefreshControl") }
}

/// The markup's `<ARSCNView>`.
public struct ARSCNView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("ARSCNView") }
}

/// The markup's `<GLKView>`.
public struct GLKView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("GLKView") }
}

/// The markup's `<MTKView>`.
public struct MTKView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("MTKView") }
}

/// The markup's `<PDFView>`.
public struct PDFView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("PDFView") }
}

/// The markup's `<PKCanvasView>`.
public struct PKCanvasView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("PKCanvasView") }
}

/// The markup's `<SCNView>`.
public struct SCNView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("SCNView") }
}

/// The markup's `<SKView>`.
public struct SKView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("SKView") }
}

/// The markup's `<LMRootView>`.
public struct LMRootView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMRootView", content: content())
    }
    /// Sets the attribute `bottomPadding`.
    public func bottomPadding(_ value: Double) -> Self { setting("bottomPadding", value) }
    /// Sets the attribute `bottomSpacing`.
    public func bottomSpacing(_ value: Double) -> Self { setting("bottomSpacing", value) }
    /// Sets the attribute `topPadding`.
    public func topPadding(_ value: Double) -> Self { setting("topPadding", value) }
    /// Sets the attribute `topSpacing`.
    public func topSpacing(_ value: Double) -> Self { setting("topSpacing", value) }
}

/// The markup's `<LMScrollView>`.
public struct LMScrollView: ScrollerElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMScrollView", content: content())
    }
}

/// The markup's `<UIScrollView>`.
public struct UIScrollView: ScrollerElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIScrollView", content: content())
    }
}

/// The attributes that `<LMScrollView>` shares with the other elements of its kind.
@MainActor public protocol ScrollerElement: ElementView {}

extension ScrollerElement {
    /// Sets the attribute `contentInset`.
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    /// Sets the attribute `contentInsetBottom`.
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    /// Sets the attribute `contentInsetLeft`.
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    /// Sets the attribute `contentInsetRight`.
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    /// Sets the attribute `contentInsetTop`.
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    /// Sets the attribute `fitToHeight`.
    public func fitToHeight(_ value: Bool) -> Self { setting("fitToHeight", .bool(value)) }
    /// Sets the attribute `fitToWidth`.
    public func fitToWidth(_ value: Bool) -> Self { setting("fitToWidth", .bool(value)) }
    /// Supplies the view that follows `<?refreshControl?>` in markup.
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self {
        filling("refreshControl", with: content())
    }
}

/// The markup's `<UISearchBar>`.
public struct UISearchBar: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UISearchBar") }
    /// Sets the attribute `barStyle`.
    public func barStyle(_ value: Choice.SearchBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    /// Sets the attribute `barTintColor`.
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    /// Sets the attribute `placeholder`.
    public func placeholder(_ value: LocalizedStringKey) -> Self { setting("placeholder", value) }
    /// Sets the attribute `prompt`.
    public func prompt(_ value: LocalizedStringKey) -> Self { setting("prompt", value) }
    /// Sets the attribute `showsCancelButton`.
    public func showsCancelButton(_ value: Bool) -> Self { setting("showsCancelButton", .bool(value)) }
    /// Sets the attribute `text`.
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
}

extension Choice {
    /// The values of the attribute `barStyle`.
    public enum SearchBarBarStyle: String, Sendable {
        case `default`, black, blackTranslucent
    }
}

/// The markup's `<segment>`.
public struct Segment: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("segment") }
    /// Sets the attribute `image`.
    public func image(_ value: Image) -> Self { setting("image", value) }
    /// Sets the attribute `systemImage`.
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    /// Sets the attribute `title`.
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    /// Sets the attribute `value`.
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

/// The markup's `<LMSegmentedControl>`.
public struct LMSegmentedControl: SegmentedElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMSegmentedControl", content: content())
    }
}

/// The markup's `<UISegmentedControl>`.
public struct UISegmentedControl: SegmentedElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UISegmentedControl", content: content())
    }
}

/// The attributes that `<LMSegmentedControl>` shares with the other elements of its kind.
@MainActor public protocol SegmentedElement: ElementView {}

extension SegmentedElement {
    /// Sets the attribute `apportionsSegmentWidthsByContent`.
    public func apportionsSegmentWidthsByContent(_ value: Bool) -> Self {
        setting("apportionsSegmentWidthsByContent", .bool(value))
    }
    /// Sets the attribute `selectedSegmentIndex`.
    public func selectedSegmentIndex(_ value: Double) -> Self { setting("selectedSegmentIndex", value) }
    /// Sets the attribute `selectedSegmentTintColor`.
    public func selectedSegmentTintColor(_ value: Color) -> Self { setting("selectedSegmentTintColor", value) }
    /// Sets the attribute `value`.
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

/// The markup's `<UISlider>`.
public struct UISlider: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UISlider") }
    /// Sets the attribute `maximumTrackTintColor`.
    public func maximumTrackTintColor(_ value: Color) -> Self { setting("maximumTrackTintColor", value) }
    /// Sets the attribute `maximumValue`.
    public func maximumValue(_ value: Double) -> Self { setting("maximumValue", value) }
    /// Sets the attribute `maximumValueImage`.
    public func maximumValueImage(_ value: Image) -> Self { setting("maximumValueImage", value) }
    /// Sets the attribute `minimumTrackTintColor`.
    public func minimumTrackTintColor(_ value: Color) -> Self { setting("minimumTrackTintColor", value) }
    /// Sets the attribute `minimumValue`.
    public func minimumValue(_ value: Double) -> Self { setting("minimumValue", value) }
    /// Sets the attribute `minimumValueImage`.
    public func minimumValueImage(_ value: Image) -> Self { setting("minimumValueImage", value) }
    /// Sets the attribute `value`.
    public func value(_ value: Double) -> Self { setting("value", value) }
}

/// The markup's `<LMSpacer>`.
public struct LMSpacer: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("LMSpacer") }
}

/// The markup's `<UIStackView>`.
public struct UIStackView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIStackView", content: content())
    }
    /// Sets the attribute `alignment`.
    public func alignment(_ value: Choice.StackAlignment) -> Self { setting("alignment", .choice(value.rawValue)) }
    /// Sets the attribute `axis`.
    public func axis(_ value: Choice.StackAxis) -> Self { setting("axis", .choice(value.rawValue)) }
    /// Sets the attribute `baselineRelativeArrangement`.
    public func baselineRelativeArrangement(_ value: Bool) -> Self {
        setting("baselineRelativeArrangement", .bool(value))
    }
    /// Sets the attribute `distribution`.
    public func distribution(_ value: Choice.StackDistribution) -> Self {
        setting("distribution", .choice(value.rawValue))
    }
    /// Sets the attribute `layoutMarginsRelativeArrangement`.
    public func layoutMarginsRelativeArrangement(_ value: Bool) -> Self {
        setting("layoutMarginsRelativeArrangement", .bool(value))
    }
    /// Sets the attribute `spacing`.
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
}

extension Choice {
    /// The values of the attribute `alignment`.
    public enum StackAlignment: String, Sendable {
        case fill, leading, top, center, trailing, bottom, firstBaseline, lastBaseline
    }
}

extension Choice {
    /// The values of the attribute `axis`.
    public enum StackAxis: String, Sendable {
        case horizontal, vertical
    }
}

extension Choice {
    /// The values of the attribute `distribution`.
    public enum StackDistribution: String, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }
}

/// The markup's `<UIStepper>`.
public struct UIStepper: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIStepper") }
    /// Sets the attribute `maximumValue`.
    public func maximumValue(_ value: Double) -> Self { setting("maximumValue", value) }
    /// Sets the attribute `minimumValue`.
    public func minimumValue(_ value: Double) -> Self { setting("minimumValue", value) }
    /// Sets the attribute `stepValue`.
    public func stepValue(_ value: Double) -> Self { setting("stepValue", value) }
    /// Sets the attribute `value`.
    public func value(_ value: Double) -> Self { setting("value", value) }
    /// Sets the attribute `wraps`.
    public func wraps(_ value: Bool) -> Self { setting("wraps", .bool(value)) }
}

/// The markup's `<UISwitch>`.
public struct UISwitch: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UISwitch") }
    /// Sets the attribute `on`.
    public func on(_ value: Bool) -> Self { setting("on", .bool(value)) }
    /// Sets the attribute `onTintColor`.
    public func onTintColor(_ value: Color) -> Self { setting("onTintColor", value) }
}

/// The markup's `<UITabBar>`.
public struct UITabBar: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UITabBar", content: content())
    }
    /// Sets the attribute `barStyle`.
    public func barStyle(_ value: Choice.TabBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    /// Sets the attribute `barTintColor`.
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    /// Sets the attribute `selectedItem`.
    public func selectedItem(_ value: LocalizedStringKey) -> Self { setting("selectedItem", value) }
    /// Sets the attribute `unselectedItemTintColor`.
    public func unselectedItemTintColor(_ value: Color) -> Self { setting("unselectedItemTintColor", value) }
}

extension Choice {
    /// The values of the attribute `barStyle`.
    public enum TabBarBarStyle: String, Sendable {
        case `default`, black, blackTranslucent
    }
}

/// The markup's `<LMTableView>`.
public struct LMTableView: TableElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("LMTableView", content: content())
    }
}

/// The markup's `<UITableView>`.
public struct UITableView: TableElement {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UITableView", content: content())
    }
}

/// The attributes that `<LMTableView>` shares with the other elements of its kind.
@MainActor public protocol TableElement: ElementView {}

extension TableElement {
    /// Sets the attribute `cellLayoutMarginsFollowReadableWidth`.
    public func cellLayoutMarginsFollowReadableWidth(_ value: Bool) -> Self {
        setting("cellLayoutMarginsFollowReadableWidth", .bool(value))
    }
    /// Sets the attribute `contentInset`.
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    /// Sets the attribute `contentInsetBottom`.
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    /// Sets the attribute `contentInsetLeft`.
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    /// Sets the attribute `contentInsetRight`.
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    /// Sets the attribute `contentInsetTop`.
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    /// Sets the attribute `rowHeight`.
    public func rowHeight(_ value: Double) -> Self { setting("rowHeight", value) }
    /// Sets the attribute `separatorColor`.
    public func separatorColor(_ value: Color) -> Self { setting("separatorColor", value) }
    /// Sets the attribute `separatorStyle`.
    public func separatorStyle(_ value: Choice.TableSeparatorStyle) -> Self {
        setting("separatorStyle", .choice(value.rawValue))
    }
    /// Sets the attribute `style`.
    public func style(_ value: Choice.TableStyle) -> Self { setting("style", .choice(value.rawValue)) }
    /// Supplies the view that follows `<?backgroundView?>` in markup.
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("backgroundView", with: content())
    }
    /// Supplies the view that follows `<?refreshControl?>` in markup.
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self {
        filling("refreshControl", with: content())
    }
    /// Supplies the view that follows `<?sectionFooterView?>` in markup.
    public func sectionFooterView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("sectionFooterView", with: content())
    }
    /// Supplies the view that follows `<?sectionHeaderView?>` in markup.
    public func sectionHeaderView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("sectionHeaderView", with: content())
    }
    /// Supplies the view that follows `<?tableFooterView?>` in markup.
    public func tableFooterView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("tableFooterView", with: content())
    }
    /// Supplies the view that follows `<?tableHeaderView?>` in markup.
    public func tableHeaderView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("tableHeaderView", with: content())
    }
}

extension Choice {
    /// The values of the attribute `separatorStyle`.
    public enum TableSeparatorStyle: String, Sendable {
        case none, singleLine, singleLineEtched
    }
}

extension Choice {
    /// The values of the attribute `style`.
    public enum TableStyle: String, Sendable {
        case plainTableView, groupedTableView, insetGroupedTableView
    }
}

/// The markup's `<UITextView>`.
public struct UITextView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UITextView") }
    /// Sets the attribute `adjustsFontSizeToFitWidth`.
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    /// Sets the attribute `attributedText`.
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    /// Sets the attribute `contentInset`.
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    /// Sets the attribute `contentInsetBottom`.
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    /// Sets the attribute `contentInsetLeft`.
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    /// Sets the attribute `contentInsetRight`.
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    /// Sets the attribute `contentInsetTop`.
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    /// Sets the attribute `editable`.
    public func editable(_ value: Bool) -> Self { setting("editable", .bool(value)) }
    /// Sets the attribute `font`.
    public func font(_ value: Font) -> Self { setting("font", value) }
    /// Sets the attribute `lineBreakMode`.
    public func lineBreakMode(_ value: Choice.TextAreaLineBreakMode) -> Self {
        setting("lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `minimumScaleFactor`.
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    /// Sets the attribute `numberOfLines`.
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    /// Sets the attribute `preferredMaxLayoutWidth`.
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    /// Sets the attribute `text`.
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    /// Sets the attribute `textAlignment`.
    public func textAlignment(_ value: Choice.TextAreaTextAlignment) -> Self {
        setting("textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `textColor`.
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
    /// Sets the attribute `textContainer.lineBreakMode`.
    public func textContainerLineBreakMode(_ value: Choice.TextAreaTextContainerLineBreakMode) -> Self {
        setting("textContainer.lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `textContainer.lineFragmentPadding`.
    public func textContainerLineFragmentPadding(_ value: Double) -> Self {
        setting("textContainer.lineFragmentPadding", value)
    }
    /// Sets the attribute `textContainer.maximumNumberOfLines`.
    public func textContainerMaximumNumberOfLines(_ value: Double) -> Self {
        setting("textContainer.maximumNumberOfLines", value)
    }
    /// Sets the attribute `textContainerInset`.
    public func textContainerInset(_ value: EdgeInsets) -> Self { setting("textContainerInset", value) }
    /// Sets the attribute `textContainerInsetBottom`.
    public func textContainerInsetBottom(_ value: Double) -> Self { setting("textContainerInsetBottom", value) }
    /// Sets the attribute `textContainerInsetLeft`.
    public func textContainerInsetLeft(_ value: Double) -> Self { setting("textContainerInsetLeft", value) }
    /// Sets the attribute `textContainerInsetRight`.
    public func textContainerInsetRight(_ value: Double) -> Self { setting("textContainerInsetRight", value) }
    /// Sets the attribute `textContainerInsetTop`.
    public func textContainerInsetTop(_ value: Double) -> Self { setting("textContainerInsetTop", value) }
}

extension Choice {
    /// The values of the attribute `lineBreakMode`.
    public enum TextAreaLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `textAlignment`.
    public enum TextAreaTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

extension Choice {
    /// The values of the attribute `textContainer.lineBreakMode`.
    public enum TextAreaTextContainerLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

/// The markup's `<UITextField>`.
public struct UITextField: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UITextField") }
    /// Sets the attribute `adjustsFontSizeToFitWidth`.
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    /// Sets the attribute `attributedPlaceholder`.
    public func attributedPlaceholder(_ value: LocalizedStringKey) -> Self { setting("attributedPlaceholder", value) }
    /// Sets the attribute `attributedText`.
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    /// Sets the attribute `borderStyle`.
    public func borderStyle(_ value: Choice.TextFieldBorderStyle) -> Self {
        setting("borderStyle", .choice(value.rawValue))
    }
    /// Sets the attribute `clearButtonMode`.
    public func clearButtonMode(_ value: Choice.TextFieldClearButtonMode) -> Self {
        setting("clearButtonMode", .choice(value.rawValue))
    }
    /// Sets the attribute `font`.
    public func font(_ value: Font) -> Self { setting("font", value) }
    /// Sets the attribute `leftViewMode`.
    public func leftViewMode(_ value: Choice.TextFieldLeftViewMode) -> Self {
        setting("leftViewMode", .choice(value.rawValue))
    }
    /// Sets the attribute `lineBreakMode`.
    public func lineBreakMode(_ value: Choice.TextFieldLineBreakMode) -> Self {
        setting("lineBreakMode", .choice(value.rawValue))
    }
    /// Sets the attribute `minimumScaleFactor`.
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    /// Sets the attribute `numberOfLines`.
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    /// Sets the attribute `placeholder`.
    public func placeholder(_ value: LocalizedStringKey) -> Self { setting("placeholder", value) }
    /// Sets the attribute `preferredMaxLayoutWidth`.
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    /// Sets the attribute `rightViewMode`.
    public func rightViewMode(_ value: Choice.TextFieldRightViewMode) -> Self {
        setting("rightViewMode", .choice(value.rawValue))
    }
    /// Sets the attribute `secureTextEntry`.
    public func secureTextEntry(_ value: Bool) -> Self { setting("secureTextEntry", .bool(value)) }
    /// Sets the attribute `text`.
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    /// Sets the attribute `textAlignment`.
    public func textAlignment(_ value: Choice.TextFieldTextAlignment) -> Self {
        setting("textAlignment", .choice(value.rawValue))
    }
    /// Sets the attribute `textColor`.
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
    /// Supplies the view that follows `<?inputAccessoryView?>` in markup.
    public func inputAccessoryView(@ViewBuilder _ content: () -> some View) -> Self {
        filling("inputAccessoryView", with: content())
    }
    /// Supplies the view that follows `<?inputView?>` in markup.
    public func inputView(@ViewBuilder _ content: () -> some View) -> Self { filling("inputView", with: content()) }
    /// Supplies the view that follows `<?leftView?>` in markup.
    public func leftView(@ViewBuilder _ content: () -> some View) -> Self { filling("leftView", with: content()) }
    /// Supplies the view that follows `<?rightView?>` in markup.
    public func rightView(@ViewBuilder _ content: () -> some View) -> Self { filling("rightView", with: content()) }
}

extension Choice {
    /// The values of the attribute `borderStyle`.
    public enum TextFieldBorderStyle: String, Sendable {
        case none, line, bezel, roundedRect
    }
}

extension Choice {
    /// The values of the attribute `clearButtonMode`.
    public enum TextFieldClearButtonMode: String, Sendable {
        case never, whileEditing, unlessEditing, always
    }
}

extension Choice {
    /// The values of the attribute `leftViewMode`.
    public enum TextFieldLeftViewMode: String, Sendable {
        case never, whileEditing, unlessEditing, always
    }
}

extension Choice {
    /// The values of the attribute `lineBreakMode`.
    public enum TextFieldLineBreakMode: String, Sendable {
        case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail
    }
}

extension Choice {
    /// The values of the attribute `rightViewMode`.
    public enum TextFieldRightViewMode: String, Sendable {
        case never, whileEditing, unlessEditing, always
    }
}

extension Choice {
    /// The values of the attribute `textAlignment`.
    public enum TextFieldTextAlignment: String, Sendable {
        case natural, left, center, right, justified, trailing
    }
}

/// The markup's `<UIToolbar>`.
public struct UIToolbar: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with its children, and no attribute set.
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) {
        element = Element("UIToolbar", content: content())
    }
    /// Sets the attribute `barStyle`.
    public func barStyle(_ value: Choice.ToolbarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    /// Sets the attribute `barTintColor`.
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
}

extension Choice {
    /// The values of the attribute `barStyle`.
    public enum ToolbarBarStyle: String, Sendable {
        case `default`, black, blackTranslucent
    }
}

/// The markup's `<UIWebView>`.
public struct UIWebView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("UIWebView") }
}

/// The markup's `<WKWebView>`.
public struct WKWebView: ElementView {
    /// The attributes and children that have been given so far.
    public var element: Element
    /// Creates the element with no attribute set.
    public init() { element = Element("WKWebView") }
}
