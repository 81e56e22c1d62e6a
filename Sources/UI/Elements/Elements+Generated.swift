// swift-format-ignore-file
// Written by 'make generate' from each kind's properties. docs/markup.md describes them.

import StoryboxLayout

extension ElementView {
    public func accessibilityElementsHidden(_ value: Bool) -> Self { setting("accessibilityElementsHidden", .bool(value)) }
    public func accessibilityHint(_ value: LocalizedStringKey) -> Self { setting("accessibilityHint", value) }
    public func accessibilityLabel(_ value: LocalizedStringKey) -> Self { setting("accessibilityLabel", value) }
    public func accessibilityValue(_ value: LocalizedStringKey) -> Self { setting("accessibilityValue", value) }
    public func alpha(_ value: Double) -> Self { setting("alpha", value) }
    public func anchor(_ value: Choice.ElementAnchor...) -> Self { setting("anchor", .options(value.map(\.rawValue))) }
    public func aspectRatio(_ value: Double) -> Self { setting("aspectRatio", value) }
    public func backgroundColor(_ value: Color) -> Self { setting("backgroundColor", value) }
    public func bottomSpacing(_ value: Double) -> Self { setting("bottomSpacing", value) }
    public func clipsToBounds(_ value: Bool) -> Self { setting("clipsToBounds", .bool(value)) }
    public func customSpacing(_ value: Double) -> Self { setting("customSpacing", value) }
    public func enabled(_ value: Bool) -> Self { setting("enabled", .bool(value)) }
    public func height(_ value: Double) -> Self { setting("height", value) }
    public func hidden(_ value: Bool) -> Self { setting("hidden", .bool(value)) }
    public func horizontalContentCompressionResistancePriority(_ value: Double) -> Self { setting("horizontalContentCompressionResistancePriority", value) }
    public func horizontalContentHuggingPriority(_ value: Double) -> Self { setting("horizontalContentHuggingPriority", value) }
    public func insetsLayoutMarginsFromSafeArea(_ value: Bool) -> Self { setting("insetsLayoutMarginsFromSafeArea", .bool(value)) }
    public func layerBackgroundColor(_ value: Color) -> Self { setting("layer.backgroundColor", value) }
    public func layerBorderColor(_ value: Color) -> Self { setting("layer.borderColor", value) }
    public func layerBorderWidth(_ value: Double) -> Self { setting("layer.borderWidth", value) }
    public func layerCornerRadius(_ value: Double) -> Self { setting("layer.cornerRadius", value) }
    public func layerMasksToBounds(_ value: Bool) -> Self { setting("layer.masksToBounds", .bool(value)) }
    public func layerOpacity(_ value: Double) -> Self { setting("layer.opacity", value) }
    public func layoutMarginBottom(_ value: Double) -> Self { setting("layoutMarginBottom", value) }
    public func layoutMarginLeading(_ value: Double) -> Self { setting("layoutMarginLeading", value) }
    public func layoutMarginLeft(_ value: Double) -> Self { setting("layoutMarginLeft", value) }
    public func layoutMarginRight(_ value: Double) -> Self { setting("layoutMarginRight", value) }
    public func layoutMarginTop(_ value: Double) -> Self { setting("layoutMarginTop", value) }
    public func layoutMarginTrailing(_ value: Double) -> Self { setting("layoutMarginTrailing", value) }
    public func layoutMargins(_ value: EdgeInsets) -> Self { setting("layoutMargins", value) }
    public func layoutMarginsRelativeArrangement(_ value: Bool) -> Self { setting("layoutMarginsRelativeArrangement", .bool(value)) }
    public func leadingSpacing(_ value: Double) -> Self { setting("leadingSpacing", value) }
    public func maximumHeight(_ value: Double) -> Self { setting("maximumHeight", value) }
    public func maximumWidth(_ value: Double) -> Self { setting("maximumWidth", value) }
    public func minimumHeight(_ value: Double) -> Self { setting("minimumHeight", value) }
    public func minimumWidth(_ value: Double) -> Self { setting("minimumWidth", value) }
    public func semanticContentAttribute(_ value: Choice.ElementSemanticContentAttribute) -> Self { setting("semanticContentAttribute", .choice(value.rawValue)) }
    public func tintColor(_ value: Color) -> Self { setting("tintColor", value) }
    public func topSpacing(_ value: Double) -> Self { setting("topSpacing", value) }
    public func trailingSpacing(_ value: Double) -> Self { setting("trailingSpacing", value) }
    public func verticalContentCompressionResistancePriority(_ value: Double) -> Self { setting("verticalContentCompressionResistancePriority", value) }
    public func verticalContentHuggingPriority(_ value: Double) -> Self { setting("verticalContentHuggingPriority", value) }
    public func weight(_ value: Double) -> Self { setting("weight", value) }
    public func width(_ value: Double) -> Self { setting("width", value) }
}

extension Choice { public enum ElementAnchor: String, Sendable { case all, bottom, leading, left, none, right, top, trailing } }

extension Choice { public enum ElementSemanticContentAttribute: String, Sendable { case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft } }

public struct UIActivityIndicatorView: ActivityElement {
    public var element: Element
    public init() { element = Element("UIActivityIndicatorView") }
}

@MainActor public protocol ActivityElement: ElementView {}

extension ActivityElement {
    public func activityIndicatorViewStyle(_ value: Choice.ActivityActivityIndicatorViewStyle) -> Self { setting("activityIndicatorViewStyle", .choice(value.rawValue)) }
    public func animating(_ value: Bool) -> Self { setting("animating", .bool(value)) }
    public func color(_ value: Color) -> Self { setting("color", value) }
    public func hidesWhenStopped(_ value: Bool) -> Self { setting("hidesWhenStopped", .bool(value)) }
    public func style(_ value: Choice.ActivityStyle) -> Self { setting("style", .choice(value.rawValue)) }
}

extension Choice { public enum ActivityActivityIndicatorViewStyle: String, Sendable { case medium, large, gray, white, whiteLarge } }

extension Choice { public enum ActivityStyle: String, Sendable { case medium, large, gray, white, whiteLarge } }

public struct LMAnchorView: ElementView {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMAnchorView", content: content()) }
}

public struct Item: BarItemElement {
    public var element: Element
    public init() { element = Element("item") }
}

@MainActor public protocol BarItemElement: ElementView {}

extension BarItemElement {
    public func badgeValue(_ value: LocalizedStringKey) -> Self { setting("badgeValue", value) }
    public func image(_ value: Image) -> Self { setting("image", value) }
    public func name(_ value: LocalizedStringKey) -> Self { setting("name", value) }
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    public func selectedImage(_ value: Image) -> Self { setting("selectedImage", value) }
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func type(_ value: Choice.BarItemType) -> Self { setting("type", .choice(value.rawValue)) }
}

extension Choice { public enum BarItemType: String, Sendable { case done, cancel, edit, save, undo, redo, add, compose, reply, action, organize, bookmarks, search, refresh, stop, camera, trash, play, pause, rewind, fastForward, pageCurl, close, flexibleSpace, fixedSpace, more, favorites, featured, topRated, recents, contacts, history, downloads, mostRecent, mostViewed } }

public struct UIButton: ButtonElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIButton", content: content()) }
}

@MainActor public protocol ButtonElement: ElementView {}

extension ButtonElement {
    public func attributedTitle(_ value: LocalizedStringKey) -> Self { setting("attributedTitle", value) }
    public func configuration(_ value: Choice.ButtonConfiguration) -> Self { setting("configuration", .choice(value.rawValue)) }
    public func configurationBaseBackgroundColor(_ value: Color) -> Self { setting("configuration.baseBackgroundColor", value) }
    public func configurationBaseForegroundColor(_ value: Color) -> Self { setting("configuration.baseForegroundColor", value) }
    public func configurationButtonSize(_ value: Choice.ButtonConfigurationButtonSize) -> Self { setting("configuration.buttonSize", .choice(value.rawValue)) }
    public func configurationContentInsets(_ value: EdgeInsets) -> Self { setting("configuration.contentInsets", value) }
    public func configurationCornerStyle(_ value: Choice.ButtonConfigurationCornerStyle) -> Self { setting("configuration.cornerStyle", .choice(value.rawValue)) }
    public func configurationImagePadding(_ value: Double) -> Self { setting("configuration.imagePadding", value) }
    public func configurationImagePlacement(_ value: Choice.ButtonConfigurationImagePlacement) -> Self { setting("configuration.imagePlacement", .choice(value.rawValue)) }
    public func configurationShowsActivityIndicator(_ value: Bool) -> Self { setting("configuration.showsActivityIndicator", .bool(value)) }
    public func configurationSubtitle(_ value: LocalizedStringKey) -> Self { setting("configuration.subtitle", value) }
    public func contentEdgeInsetBottom(_ value: Double) -> Self { setting("contentEdgeInsetBottom", value) }
    public func contentEdgeInsetLeft(_ value: Double) -> Self { setting("contentEdgeInsetLeft", value) }
    public func contentEdgeInsetRight(_ value: Double) -> Self { setting("contentEdgeInsetRight", value) }
    public func contentEdgeInsetTop(_ value: Double) -> Self { setting("contentEdgeInsetTop", value) }
    public func contentEdgeInsets(_ value: EdgeInsets) -> Self { setting("contentEdgeInsets", value) }
    public func contentHorizontalAlignment(_ value: Choice.ButtonContentHorizontalAlignment) -> Self { setting("contentHorizontalAlignment", .choice(value.rawValue)) }
    public func contentVerticalAlignment(_ value: Choice.ButtonContentVerticalAlignment) -> Self { setting("contentVerticalAlignment", .choice(value.rawValue)) }
    public func disabledAttributedTitle(_ value: LocalizedStringKey) -> Self { setting("disabledAttributedTitle", value) }
    public func disabledImage(_ value: Image) -> Self { setting("disabledImage", value) }
    public func disabledTitle(_ value: LocalizedStringKey) -> Self { setting("disabledTitle", value) }
    public func disabledTitleColor(_ value: Color) -> Self { setting("disabledTitleColor", value) }
    public func font(_ value: Font) -> Self { setting("font", value) }
    public func highlighted(_ value: Bool) -> Self { setting("highlighted", .bool(value)) }
    public func highlightedAttributedTitle(_ value: LocalizedStringKey) -> Self { setting("highlightedAttributedTitle", value) }
    public func highlightedImage(_ value: Image) -> Self { setting("highlightedImage", value) }
    public func highlightedTitle(_ value: LocalizedStringKey) -> Self { setting("highlightedTitle", value) }
    public func highlightedTitleColor(_ value: Color) -> Self { setting("highlightedTitleColor", value) }
    public func image(_ value: Image) -> Self { setting("image", value) }
    public func imageEdgeInsetBottom(_ value: Double) -> Self { setting("imageEdgeInsetBottom", value) }
    public func imageEdgeInsetLeft(_ value: Double) -> Self { setting("imageEdgeInsetLeft", value) }
    public func imageEdgeInsetRight(_ value: Double) -> Self { setting("imageEdgeInsetRight", value) }
    public func imageEdgeInsetTop(_ value: Double) -> Self { setting("imageEdgeInsetTop", value) }
    public func imageEdgeInsets(_ value: EdgeInsets) -> Self { setting("imageEdgeInsets", value) }
    public func normalAttributedTitle(_ value: LocalizedStringKey) -> Self { setting("normalAttributedTitle", value) }
    public func normalImage(_ value: Image) -> Self { setting("normalImage", value) }
    public func normalTitle(_ value: LocalizedStringKey) -> Self { setting("normalTitle", value) }
    public func normalTitleColor(_ value: Color) -> Self { setting("normalTitleColor", value) }
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    public func selectedAttributedTitle(_ value: LocalizedStringKey) -> Self { setting("selectedAttributedTitle", value) }
    public func selectedImage(_ value: Image) -> Self { setting("selectedImage", value) }
    public func selectedTitle(_ value: LocalizedStringKey) -> Self { setting("selectedTitle", value) }
    public func selectedTitleColor(_ value: Color) -> Self { setting("selectedTitleColor", value) }
    public func style(_ value: Choice.ButtonStyle) -> Self { setting("style", .choice(value.rawValue)) }
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func titleColor(_ value: Color) -> Self { setting("titleColor", value) }
    public func titleEdgeInsetBottom(_ value: Double) -> Self { setting("titleEdgeInsetBottom", value) }
    public func titleEdgeInsetLeft(_ value: Double) -> Self { setting("titleEdgeInsetLeft", value) }
    public func titleEdgeInsetRight(_ value: Double) -> Self { setting("titleEdgeInsetRight", value) }
    public func titleEdgeInsetTop(_ value: Double) -> Self { setting("titleEdgeInsetTop", value) }
    public func titleEdgeInsets(_ value: EdgeInsets) -> Self { setting("titleEdgeInsets", value) }
    public func titleLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("titleLabel.adjustsFontSizeToFitWidth", .bool(value)) }
    public func titleLabelAttributedText(_ value: LocalizedStringKey) -> Self { setting("titleLabel.attributedText", value) }
    public func titleLabelFont(_ value: Font) -> Self { setting("titleLabel.font", value) }
    public func titleLabelLineBreakMode(_ value: Choice.ButtonTitleLabelLineBreakMode) -> Self { setting("titleLabel.lineBreakMode", .choice(value.rawValue)) }
    public func titleLabelMinimumScaleFactor(_ value: Double) -> Self { setting("titleLabel.minimumScaleFactor", value) }
    public func titleLabelNumberOfLines(_ value: Double) -> Self { setting("titleLabel.numberOfLines", value) }
    public func titleLabelPreferredMaxLayoutWidth(_ value: Double) -> Self { setting("titleLabel.preferredMaxLayoutWidth", value) }
    public func titleLabelText(_ value: LocalizedStringKey) -> Self { setting("titleLabel.text", value) }
    public func titleLabelTextAlignment(_ value: Choice.ButtonTitleLabelTextAlignment) -> Self { setting("titleLabel.textAlignment", .choice(value.rawValue)) }
    public func titleLabelTextColor(_ value: Color) -> Self { setting("titleLabel.textColor", value) }
}

extension Choice { public enum ButtonConfiguration: String, Sendable { case plain, gray, tinted, filled, borderless, bordered, borderedTinted, borderedProminent } }

extension Choice { public enum ButtonConfigurationButtonSize: String, Sendable { case mini, small, medium, large } }

extension Choice { public enum ButtonConfigurationCornerStyle: String, Sendable { case fixed, dynamic, small, medium, large, capsule } }

extension Choice { public enum ButtonConfigurationImagePlacement: String, Sendable { case leading, trailing, top, bottom } }

extension Choice { public enum ButtonContentHorizontalAlignment: String, Sendable { case center, fill, leading, trailing, left, right, top, bottom } }

extension Choice { public enum ButtonContentVerticalAlignment: String, Sendable { case center, fill, leading, trailing, left, right, top, bottom } }

extension Choice { public enum ButtonStyle: String, Sendable { case customButton, systemButton, detailDisclosureButton, infoLightButton, infoDarkButton, contactAddButton, plainButton } }

extension Choice { public enum ButtonTitleLabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum ButtonTitleLabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

public struct LMTableViewCell: CellElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMTableViewCell", content: content()) }
}

public struct UITableViewCell: CellElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UITableViewCell", content: content()) }
}

@MainActor public protocol CellElement: ElementView {}

extension CellElement {
    public func accessoryType(_ value: Choice.CellAccessoryType) -> Self { setting("accessoryType", .choice(value.rawValue)) }
    public func checked(_ value: Bool) -> Self { setting("checked", .bool(value)) }
    public func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("detailTextLabel.adjustsFontSizeToFitWidth", .bool(value)) }
    public func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.attributedText", value) }
    public func detailTextLabelFont(_ value: Font) -> Self { setting("detailTextLabel.font", value) }
    public func detailTextLabelLineBreakMode(_ value: Choice.CellDetailTextLabelLineBreakMode) -> Self { setting("detailTextLabel.lineBreakMode", .choice(value.rawValue)) }
    public func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self { setting("detailTextLabel.minimumScaleFactor", value) }
    public func detailTextLabelNumberOfLines(_ value: Double) -> Self { setting("detailTextLabel.numberOfLines", value) }
    public func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self { setting("detailTextLabel.preferredMaxLayoutWidth", value) }
    public func detailTextLabelText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.text", value) }
    public func detailTextLabelTextAlignment(_ value: Choice.CellDetailTextLabelTextAlignment) -> Self { setting("detailTextLabel.textAlignment", .choice(value.rawValue)) }
    public func detailTextLabelTextColor(_ value: Color) -> Self { setting("detailTextLabel.textColor", value) }
    public func imageViewContentMode(_ value: Choice.CellImageViewContentMode) -> Self { setting("imageView.contentMode", .choice(value.rawValue)) }
    public func imageViewImage(_ value: Image) -> Self { setting("imageView.image", value) }
    public func imageViewSymbolFont(_ value: Font) -> Self { setting("imageView.symbolFont", value) }
    public func imageViewSystemImage(_ value: LocalizedStringKey) -> Self { setting("imageView.systemImage", value) }
    public func imageViewTintColor(_ value: Color) -> Self { setting("imageView.tintColor", value) }
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    public func selectionStyle(_ value: Choice.CellSelectionStyle) -> Self { setting("selectionStyle", .choice(value.rawValue)) }
    public func style(_ value: Choice.CellStyle) -> Self { setting("style", .choice(value.rawValue)) }
    public func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("textLabel.adjustsFontSizeToFitWidth", .bool(value)) }
    public func textLabelAttributedText(_ value: LocalizedStringKey) -> Self { setting("textLabel.attributedText", value) }
    public func textLabelFont(_ value: Font) -> Self { setting("textLabel.font", value) }
    public func textLabelLineBreakMode(_ value: Choice.CellTextLabelLineBreakMode) -> Self { setting("textLabel.lineBreakMode", .choice(value.rawValue)) }
    public func textLabelMinimumScaleFactor(_ value: Double) -> Self { setting("textLabel.minimumScaleFactor", value) }
    public func textLabelNumberOfLines(_ value: Double) -> Self { setting("textLabel.numberOfLines", value) }
    public func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self { setting("textLabel.preferredMaxLayoutWidth", value) }
    public func textLabelText(_ value: LocalizedStringKey) -> Self { setting("textLabel.text", value) }
    public func textLabelTextAlignment(_ value: Choice.CellTextLabelTextAlignment) -> Self { setting("textLabel.textAlignment", .choice(value.rawValue)) }
    public func textLabelTextColor(_ value: Color) -> Self { setting("textLabel.textColor", value) }
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("backgroundView", with: content()) }
    public func multipleSelectionBackgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("multipleSelectionBackgroundView", with: content()) }
    public func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("selectedBackgroundView", with: content()) }
}

extension Choice { public enum CellAccessoryType: String, Sendable { case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton } }

extension Choice { public enum CellDetailTextLabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum CellDetailTextLabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

extension Choice { public enum CellImageViewContentMode: String, Sendable { case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight } }

extension Choice { public enum CellSelectionStyle: String, Sendable { case none, blue, gray, `default` } }

extension Choice { public enum CellStyle: String, Sendable { case defaultTableViewCell, subtitleTableViewCell, value1TableViewCell, value2TableViewCell } }

extension Choice { public enum CellTextLabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum CellTextLabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

public struct LMCollectionViewCell: CollectionCellElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMCollectionViewCell", content: content()) }
}

public struct UICollectionViewCell: CollectionCellElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UICollectionViewCell", content: content()) }
}

@MainActor public protocol CollectionCellElement: ElementView {}

extension CollectionCellElement {
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("backgroundView", with: content()) }
    public func selectedBackgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("selectedBackgroundView", with: content()) }
}

public struct LMCollectionView: CollectionElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMCollectionView", content: content()) }
}

public struct UICollectionView: CollectionElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UICollectionView", content: content()) }
}

@MainActor public protocol CollectionElement: ElementView {}

extension CollectionElement {
    public func collectionViewLayoutEstimatedItemHeight(_ value: Double) -> Self { setting("collectionViewLayout.estimatedItemHeight", value) }
    public func collectionViewLayoutEstimatedItemWidth(_ value: Double) -> Self { setting("collectionViewLayout.estimatedItemWidth", value) }
    public func collectionViewLayoutItemHeight(_ value: Double) -> Self { setting("collectionViewLayout.itemHeight", value) }
    public func collectionViewLayoutItemWidth(_ value: Double) -> Self { setting("collectionViewLayout.itemWidth", value) }
    public func collectionViewLayoutMinimumInteritemSpacing(_ value: Double) -> Self { setting("collectionViewLayout.minimumInteritemSpacing", value) }
    public func collectionViewLayoutMinimumLineSpacing(_ value: Double) -> Self { setting("collectionViewLayout.minimumLineSpacing", value) }
    public func collectionViewLayoutScrollDirection(_ value: Choice.CollectionCollectionViewLayoutScrollDirection) -> Self { setting("collectionViewLayout.scrollDirection", .choice(value.rawValue)) }
    public func collectionViewLayoutSectionInset(_ value: EdgeInsets) -> Self { setting("collectionViewLayout.sectionInset", value) }
    public func collectionViewLayoutSectionInsetBottom(_ value: Double) -> Self { setting("collectionViewLayout.sectionInsetBottom", value) }
    public func collectionViewLayoutSectionInsetLeft(_ value: Double) -> Self { setting("collectionViewLayout.sectionInsetLeft", value) }
    public func collectionViewLayoutSectionInsetRight(_ value: Double) -> Self { setting("collectionViewLayout.sectionInsetRight", value) }
    public func collectionViewLayoutSectionInsetTop(_ value: Double) -> Self { setting("collectionViewLayout.sectionInsetTop", value) }
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("backgroundView", with: content()) }
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self { filling("refreshControl", with: content()) }
}

extension Choice { public enum CollectionCollectionViewLayoutScrollDirection: String, Sendable { case horizontal, vertical } }

public struct ConstraintView: ElementView {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("ConstraintView", content: content()) }
}

public struct UIDatePicker: DatePickerElement {
    public var element: Element
    public init() { element = Element("UIDatePicker") }
}

@MainActor public protocol DatePickerElement: ElementView {}

extension DatePickerElement {
    public func countDownDuration(_ value: Double) -> Self { setting("countDownDuration", value) }
    public func datePickerMode(_ value: Choice.DatePickerDatePickerMode) -> Self { setting("datePickerMode", .choice(value.rawValue)) }
    public func minuteInterval(_ value: Double) -> Self { setting("minuteInterval", value) }
}

extension Choice { public enum DatePickerDatePickerMode: String, Sendable { case time, date, dateAndTime, countDownTimer } }

public struct UIVisualEffectView: EffectElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIVisualEffectView", content: content()) }
}

@MainActor public protocol EffectElement: ElementView {}

extension EffectElement {
    public func style(_ value: Choice.EffectStyle) -> Self { setting("style", .choice(value.rawValue)) }
}

extension Choice { public enum EffectStyle: String, Sendable { case extraLightBlurEffectView, lightBlurEffectView, darkBlurEffectView, extraDarkBlurEffectView, regularBlurEffectView, prominentBlurEffectView } }

public struct LMTableViewHeaderFooterView: HeaderFooterElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMTableViewHeaderFooterView", content: content()) }
}

public struct UITableViewHeaderFooterView: HeaderFooterElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UITableViewHeaderFooterView", content: content()) }
}

public struct SectionFooter: HeaderFooterElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("sectionFooter", content: content()) }
}

public struct SectionHeader: HeaderFooterElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("sectionHeader", content: content()) }
}

@MainActor public protocol HeaderFooterElement: ElementView {}

extension HeaderFooterElement {
    public func detailTextLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("detailTextLabel.adjustsFontSizeToFitWidth", .bool(value)) }
    public func detailTextLabelAttributedText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.attributedText", value) }
    public func detailTextLabelFont(_ value: Font) -> Self { setting("detailTextLabel.font", value) }
    public func detailTextLabelLineBreakMode(_ value: Choice.HeaderFooterDetailTextLabelLineBreakMode) -> Self { setting("detailTextLabel.lineBreakMode", .choice(value.rawValue)) }
    public func detailTextLabelMinimumScaleFactor(_ value: Double) -> Self { setting("detailTextLabel.minimumScaleFactor", value) }
    public func detailTextLabelNumberOfLines(_ value: Double) -> Self { setting("detailTextLabel.numberOfLines", value) }
    public func detailTextLabelPreferredMaxLayoutWidth(_ value: Double) -> Self { setting("detailTextLabel.preferredMaxLayoutWidth", value) }
    public func detailTextLabelText(_ value: LocalizedStringKey) -> Self { setting("detailTextLabel.text", value) }
    public func detailTextLabelTextAlignment(_ value: Choice.HeaderFooterDetailTextLabelTextAlignment) -> Self { setting("detailTextLabel.textAlignment", .choice(value.rawValue)) }
    public func detailTextLabelTextColor(_ value: Color) -> Self { setting("detailTextLabel.textColor", value) }
    public func textLabelAdjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("textLabel.adjustsFontSizeToFitWidth", .bool(value)) }
    public func textLabelAttributedText(_ value: LocalizedStringKey) -> Self { setting("textLabel.attributedText", value) }
    public func textLabelFont(_ value: Font) -> Self { setting("textLabel.font", value) }
    public func textLabelLineBreakMode(_ value: Choice.HeaderFooterTextLabelLineBreakMode) -> Self { setting("textLabel.lineBreakMode", .choice(value.rawValue)) }
    public func textLabelMinimumScaleFactor(_ value: Double) -> Self { setting("textLabel.minimumScaleFactor", value) }
    public func textLabelNumberOfLines(_ value: Double) -> Self { setting("textLabel.numberOfLines", value) }
    public func textLabelPreferredMaxLayoutWidth(_ value: Double) -> Self { setting("textLabel.preferredMaxLayoutWidth", value) }
    public func textLabelText(_ value: LocalizedStringKey) -> Self { setting("textLabel.text", value) }
    public func textLabelTextAlignment(_ value: Choice.HeaderFooterTextLabelTextAlignment) -> Self { setting("textLabel.textAlignment", .choice(value.rawValue)) }
    public func textLabelTextColor(_ value: Color) -> Self { setting("textLabel.textColor", value) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("backgroundView", with: content()) }
}

extension Choice { public enum HeaderFooterDetailTextLabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum HeaderFooterDetailTextLabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

extension Choice { public enum HeaderFooterTextLabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum HeaderFooterTextLabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

public struct UIImageView: ImageElement {
    public var element: Element
    public init() { element = Element("UIImageView") }
}

@MainActor public protocol ImageElement: ElementView {}

extension ImageElement {
    public func contentMode(_ value: Choice.ImageContentMode) -> Self { setting("contentMode", .choice(value.rawValue)) }
    public func image(_ value: Image) -> Self { setting("image", value) }
    public func symbolFont(_ value: Font) -> Self { setting("symbolFont", value) }
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    public func overlayContent(@ViewBuilder _ content: () -> some View) -> Self { filling("overlayContent", with: content()) }
}

extension Choice { public enum ImageContentMode: String, Sendable { case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight } }

public struct UILabel: LabelElement {
    public var element: Element
    public init() { element = Element("UILabel") }
}

@MainActor public protocol LabelElement: ElementView {}

extension LabelElement {
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    public func font(_ value: Font) -> Self { setting("font", value) }
    public func lineBreakMode(_ value: Choice.LabelLineBreakMode) -> Self { setting("lineBreakMode", .choice(value.rawValue)) }
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    public func textAlignment(_ value: Choice.LabelTextAlignment) -> Self { setting("textAlignment", .choice(value.rawValue)) }
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
}

extension Choice { public enum LabelLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum LabelTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

public struct LMLayerView: ElementView {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMLayerView", content: content()) }
}

public struct LMLinearGradientView: LinearGradientElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMLinearGradientView", content: content()) }
}

@MainActor public protocol LinearGradientElement: ElementView {}

extension LinearGradientElement {
    public func colors(_ value: Color...) -> Self { setting("colors", value) }
    public func endX(_ value: Double) -> Self { setting("endX", value) }
    public func endY(_ value: Double) -> Self { setting("endY", value) }
    public func locations(_ value: Double...) -> Self { setting("locations", .numbers(value.map(\.bounded))) }
    public func startX(_ value: Double) -> Self { setting("startX", value) }
    public func startY(_ value: Double) -> Self { setting("startY", value) }
}

public struct LMColumnView: LinearElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMColumnView", content: content()) }
}

public struct LMRowView: LinearElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMRowView", content: content()) }
}

@MainActor public protocol LinearElement: ElementView {}

extension LinearElement {
    public func alignToBaseline(_ value: Bool) -> Self { setting("alignToBaseline", .bool(value)) }
    public func alignToGrid(_ value: Bool) -> Self { setting("alignToGrid", .bool(value)) }
    public func alignment(_ value: Choice.LinearAlignment) -> Self { setting("alignment", .choice(value.rawValue)) }
    public func baseline(_ value: Choice.LinearBaseline) -> Self { setting("baseline", .choice(value.rawValue)) }
    public func horizontalAlignment(_ value: Choice.LinearHorizontalAlignment) -> Self { setting("horizontalAlignment", .choice(value.rawValue)) }
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
    public func verticalAlignment(_ value: Choice.LinearVerticalAlignment) -> Self { setting("verticalAlignment", .choice(value.rawValue)) }
}

extension Choice { public enum LinearAlignment: String, Sendable { case fill, leading, trailing, left, right, top, bottom, center, baseline } }

extension Choice { public enum LinearBaseline: String, Sendable { case first, last } }

extension Choice { public enum LinearHorizontalAlignment: String, Sendable { case fill, leading, trailing, top, bottom, center } }

extension Choice { public enum LinearVerticalAlignment: String, Sendable { case fill, leading, trailing, top, bottom, center } }

public struct MKMapView: ElementView {
    public var element: Element
    public init() { element = Element("MKMapView") }
}

public struct UINavigationBar: NavigationBarElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UINavigationBar", content: content()) }
}

@MainActor public protocol NavigationBarElement: ElementView {}

extension NavigationBarElement {
    public func backItemTitle(_ value: LocalizedStringKey) -> Self { setting("backItem.title", value) }
    public func barStyle(_ value: Choice.NavigationBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    public func prefersLargeTitles(_ value: Bool) -> Self { setting("prefersLargeTitles", .bool(value)) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func topItemTitle(_ value: LocalizedStringKey) -> Self { setting("topItem.title", value) }
}

extension Choice { public enum NavigationBarBarStyle: String, Sendable { case `default`, black, blackTranslucent } }

public struct UIPageControl: PageDotsElement {
    public var element: Element
    public init() { element = Element("UIPageControl") }
}

@MainActor public protocol PageDotsElement: ElementView {}

extension PageDotsElement {
    public func currentPage(_ value: Double) -> Self { setting("currentPage", value) }
    public func currentPageIndicatorTintColor(_ value: Color) -> Self { setting("currentPageIndicatorTintColor", value) }
    public func hidesForSinglePage(_ value: Bool) -> Self { setting("hidesForSinglePage", .bool(value)) }
    public func numberOfPages(_ value: Double) -> Self { setting("numberOfPages", value) }
    public func pageIndicatorTintColor(_ value: Color) -> Self { setting("pageIndicatorTintColor", value) }
}

public struct LMPageView: PageElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMPageView", content: content()) }
}

@MainActor public protocol PageElement: ElementView {}

extension PageElement {
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    public func currentPage(_ value: Double) -> Self { setting("currentPage", value) }
}

public struct Row: PickerRowElement {
    public var element: Element
    public init() { element = Element("row") }
}

@MainActor public protocol PickerRowElement: ElementView {}

extension PickerRowElement {
    public func selected(_ value: Bool) -> Self { setting("selected", .bool(value)) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

public struct LMPickerView: ElementView {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMPickerView", content: content()) }
}

public struct UIPickerView: ElementView {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIPickerView", content: content()) }
}

public struct BoxView: PinnedBoxElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("BoxView", content: content()) }
}

@MainActor public protocol PinnedBoxElement: ElementView {}

extension PinnedBoxElement {
    public func axis(_ value: Choice.PinnedBoxAxis) -> Self { setting("axis", .choice(value.rawValue)) }
    public func excludeHiddenViews(_ value: Bool) -> Self { setting("excludeHiddenViews", .bool(value)) }
    public func forceSubviewsSCA(_ value: Bool) -> Self { setting("forceSubviewsSCA", .bool(value)) }
    public func insetBottom(_ value: Double) -> Self { setting("insetBottom", value) }
    public func insetLeft(_ value: Double) -> Self { setting("insetLeft", value) }
    public func insetRight(_ value: Double) -> Self { setting("insetRight", value) }
    public func insetTop(_ value: Double) -> Self { setting("insetTop", value) }
    public func insets(_ value: EdgeInsets) -> Self { setting("insets", value) }
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
}

extension Choice { public enum PinnedBoxAxis: String, Sendable { case horizontal, vertical } }

public struct BoxGuide: ElementView {
    public var element: Element
    public init() { element = Element("BoxGuide") }
}

public struct UIView: ElementView {
    public var element: Element
    public init() { element = Element("UIView") }
}

public struct LMPlayerView: ElementView {
    public var element: Element
    public init() { element = Element("LMPlayerView") }
}

public struct UIProgressView: ProgressBarElement {
    public var element: Element
    public init() { element = Element("UIProgressView") }
}

@MainActor public protocol ProgressBarElement: ElementView {}

extension ProgressBarElement {
    public func progress(_ value: Double) -> Self { setting("progress", value) }
    public func progressTintColor(_ value: Color) -> Self { setting("progressTintColor", value) }
    public func trackTintColor(_ value: Color) -> Self { setting("trackTintColor", value) }
}

public struct LMRadialGradientView: RadialGradientElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMRadialGradientView", content: content()) }
}

@MainActor public protocol RadialGradientElement: ElementView {}

extension RadialGradientElement {
    public func centerX(_ value: Double) -> Self { setting("centerX", value) }
    public func centerY(_ value: Double) -> Self { setting("centerY", value) }
    public func colors(_ value: Color...) -> Self { setting("colors", value) }
    public func locations(_ value: Double...) -> Self { setting("locations", .numbers(value.map(\.bounded))) }
    public func radius(_ value: Double) -> Self { setting("radius", value) }
}

public struct UIRefreshControl: ElementView {
    public var element: Element
    public init() { element = Element("UIRefreshControl") }
}

public struct ARSCNView: ElementView {
    public var element: Element
    public init() { element = Element("ARSCNView") }
}

public struct GLKView: ElementView {
    public var element: Element
    public init() { element = Element("GLKView") }
}

public struct MTKView: ElementView {
    public var element: Element
    public init() { element = Element("MTKView") }
}

public struct PDFView: ElementView {
    public var element: Element
    public init() { element = Element("PDFView") }
}

public struct PKCanvasView: ElementView {
    public var element: Element
    public init() { element = Element("PKCanvasView") }
}

public struct SCNView: ElementView {
    public var element: Element
    public init() { element = Element("SCNView") }
}

public struct SKView: ElementView {
    public var element: Element
    public init() { element = Element("SKView") }
}

public struct LMRootView: RootElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMRootView", content: content()) }
}

@MainActor public protocol RootElement: ElementView {}

extension RootElement {
    public func bottomPadding(_ value: Double) -> Self { setting("bottomPadding", value) }
    public func bottomSpacing(_ value: Double) -> Self { setting("bottomSpacing", value) }
    public func topPadding(_ value: Double) -> Self { setting("topPadding", value) }
    public func topSpacing(_ value: Double) -> Self { setting("topSpacing", value) }
}

public struct LMScrollView: ScrollerElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMScrollView", content: content()) }
}

public struct UIScrollView: ScrollerElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIScrollView", content: content()) }
}

@MainActor public protocol ScrollerElement: ElementView {}

extension ScrollerElement {
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    public func fitToHeight(_ value: Bool) -> Self { setting("fitToHeight", .bool(value)) }
    public func fitToWidth(_ value: Bool) -> Self { setting("fitToWidth", .bool(value)) }
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self { filling("refreshControl", with: content()) }
}

public struct UISearchBar: SearchBarElement {
    public var element: Element
    public init() { element = Element("UISearchBar") }
}

@MainActor public protocol SearchBarElement: ElementView {}

extension SearchBarElement {
    public func barStyle(_ value: Choice.SearchBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    public func placeholder(_ value: LocalizedStringKey) -> Self { setting("placeholder", value) }
    public func prompt(_ value: LocalizedStringKey) -> Self { setting("prompt", value) }
    public func showsCancelButton(_ value: Bool) -> Self { setting("showsCancelButton", .bool(value)) }
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
}

extension Choice { public enum SearchBarBarStyle: String, Sendable { case `default`, black, blackTranslucent } }

public struct Segment: SegmentElement {
    public var element: Element
    public init() { element = Element("segment") }
}

@MainActor public protocol SegmentElement: ElementView {}

extension SegmentElement {
    public func image(_ value: Image) -> Self { setting("image", value) }
    public func systemImage(_ value: LocalizedStringKey) -> Self { setting("systemImage", value) }
    public func title(_ value: LocalizedStringKey) -> Self { setting("title", value) }
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

public struct LMSegmentedControl: SegmentedElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMSegmentedControl", content: content()) }
}

public struct UISegmentedControl: SegmentedElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UISegmentedControl", content: content()) }
}

@MainActor public protocol SegmentedElement: ElementView {}

extension SegmentedElement {
    public func apportionsSegmentWidthsByContent(_ value: Bool) -> Self { setting("apportionsSegmentWidthsByContent", .bool(value)) }
    public func selectedSegmentIndex(_ value: Double) -> Self { setting("selectedSegmentIndex", value) }
    public func selectedSegmentTintColor(_ value: Color) -> Self { setting("selectedSegmentTintColor", value) }
    public func value(_ value: LocalizedStringKey) -> Self { setting("value", value) }
}

public struct UISlider: SliderElement {
    public var element: Element
    public init() { element = Element("UISlider") }
}

@MainActor public protocol SliderElement: ElementView {}

extension SliderElement {
    public func maximumTrackTintColor(_ value: Color) -> Self { setting("maximumTrackTintColor", value) }
    public func maximumValue(_ value: Double) -> Self { setting("maximumValue", value) }
    public func maximumValueImage(_ value: Image) -> Self { setting("maximumValueImage", value) }
    public func minimumTrackTintColor(_ value: Color) -> Self { setting("minimumTrackTintColor", value) }
    public func minimumValue(_ value: Double) -> Self { setting("minimumValue", value) }
    public func minimumValueImage(_ value: Image) -> Self { setting("minimumValueImage", value) }
    public func value(_ value: Double) -> Self { setting("value", value) }
}

public struct LMSpacer: ElementView {
    public var element: Element
    public init() { element = Element("LMSpacer") }
}

public struct UIStackView: StackElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIStackView", content: content()) }
}

@MainActor public protocol StackElement: ElementView {}

extension StackElement {
    public func alignment(_ value: Choice.StackAlignment) -> Self { setting("alignment", .choice(value.rawValue)) }
    public func axis(_ value: Choice.StackAxis) -> Self { setting("axis", .choice(value.rawValue)) }
    public func baselineRelativeArrangement(_ value: Bool) -> Self { setting("baselineRelativeArrangement", .bool(value)) }
    public func distribution(_ value: Choice.StackDistribution) -> Self { setting("distribution", .choice(value.rawValue)) }
    public func layoutMarginsRelativeArrangement(_ value: Bool) -> Self { setting("layoutMarginsRelativeArrangement", .bool(value)) }
    public func spacing(_ value: Double) -> Self { setting("spacing", value) }
}

extension Choice { public enum StackAlignment: String, Sendable { case fill, leading, top, center, trailing, bottom, firstBaseline, lastBaseline } }

extension Choice { public enum StackAxis: String, Sendable { case horizontal, vertical } }

extension Choice { public enum StackDistribution: String, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering } }

public struct UIStepper: StepperElement {
    public var element: Element
    public init() { element = Element("UIStepper") }
}

@MainActor public protocol StepperElement: ElementView {}

extension StepperElement {
    public func maximumValue(_ value: Double) -> Self { setting("maximumValue", value) }
    public func minimumValue(_ value: Double) -> Self { setting("minimumValue", value) }
    public func stepValue(_ value: Double) -> Self { setting("stepValue", value) }
    public func value(_ value: Double) -> Self { setting("value", value) }
    public func wraps(_ value: Bool) -> Self { setting("wraps", .bool(value)) }
}

public struct UISwitch: SwitchElement {
    public var element: Element
    public init() { element = Element("UISwitch") }
}

@MainActor public protocol SwitchElement: ElementView {}

extension SwitchElement {
    public func on(_ value: Bool) -> Self { setting("on", .bool(value)) }
    public func onTintColor(_ value: Color) -> Self { setting("onTintColor", value) }
}

public struct UITabBar: TabBarElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UITabBar", content: content()) }
}

@MainActor public protocol TabBarElement: ElementView {}

extension TabBarElement {
    public func barStyle(_ value: Choice.TabBarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
    public func selectedItem(_ value: LocalizedStringKey) -> Self { setting("selectedItem", value) }
    public func unselectedItemTintColor(_ value: Color) -> Self { setting("unselectedItemTintColor", value) }
}

extension Choice { public enum TabBarBarStyle: String, Sendable { case `default`, black, blackTranslucent } }

public struct LMTableView: TableElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("LMTableView", content: content()) }
}

public struct UITableView: TableElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UITableView", content: content()) }
}

@MainActor public protocol TableElement: ElementView {}

extension TableElement {
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    public func rowHeight(_ value: Double) -> Self { setting("rowHeight", value) }
    public func separatorColor(_ value: Color) -> Self { setting("separatorColor", value) }
    public func separatorStyle(_ value: Choice.TableSeparatorStyle) -> Self { setting("separatorStyle", .choice(value.rawValue)) }
    public func style(_ value: Choice.TableStyle) -> Self { setting("style", .choice(value.rawValue)) }
    public func backgroundView(@ViewBuilder _ content: () -> some View) -> Self { filling("backgroundView", with: content()) }
    public func refreshControl(@ViewBuilder _ content: () -> some View) -> Self { filling("refreshControl", with: content()) }
    public func sectionFooterView(@ViewBuilder _ content: () -> some View) -> Self { filling("sectionFooterView", with: content()) }
    public func sectionHeaderView(@ViewBuilder _ content: () -> some View) -> Self { filling("sectionHeaderView", with: content()) }
    public func tableFooterView(@ViewBuilder _ content: () -> some View) -> Self { filling("tableFooterView", with: content()) }
    public func tableHeaderView(@ViewBuilder _ content: () -> some View) -> Self { filling("tableHeaderView", with: content()) }
}

extension Choice { public enum TableSeparatorStyle: String, Sendable { case none, singleLine, singleLineEtched } }

extension Choice { public enum TableStyle: String, Sendable { case plainTableView, groupedTableView, insetGroupedTableView } }

public struct UITextView: TextAreaElement {
    public var element: Element
    public init() { element = Element("UITextView") }
}

@MainActor public protocol TextAreaElement: ElementView {}

extension TextAreaElement {
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    public func contentInset(_ value: EdgeInsets) -> Self { setting("contentInset", value) }
    public func contentInsetBottom(_ value: Double) -> Self { setting("contentInsetBottom", value) }
    public func contentInsetLeft(_ value: Double) -> Self { setting("contentInsetLeft", value) }
    public func contentInsetRight(_ value: Double) -> Self { setting("contentInsetRight", value) }
    public func contentInsetTop(_ value: Double) -> Self { setting("contentInsetTop", value) }
    public func editable(_ value: Bool) -> Self { setting("editable", .bool(value)) }
    public func font(_ value: Font) -> Self { setting("font", value) }
    public func lineBreakMode(_ value: Choice.TextAreaLineBreakMode) -> Self { setting("lineBreakMode", .choice(value.rawValue)) }
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    public func textAlignment(_ value: Choice.TextAreaTextAlignment) -> Self { setting("textAlignment", .choice(value.rawValue)) }
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
    public func textContainerLineBreakMode(_ value: Choice.TextAreaTextContainerLineBreakMode) -> Self { setting("textContainer.lineBreakMode", .choice(value.rawValue)) }
    public func textContainerLineFragmentPadding(_ value: Double) -> Self { setting("textContainer.lineFragmentPadding", value) }
    public func textContainerMaximumNumberOfLines(_ value: Double) -> Self { setting("textContainer.maximumNumberOfLines", value) }
    public func textContainerInset(_ value: EdgeInsets) -> Self { setting("textContainerInset", value) }
    public func textContainerInsetBottom(_ value: Double) -> Self { setting("textContainerInsetBottom", value) }
    public func textContainerInsetLeft(_ value: Double) -> Self { setting("textContainerInsetLeft", value) }
    public func textContainerInsetRight(_ value: Double) -> Self { setting("textContainerInsetRight", value) }
    public func textContainerInsetTop(_ value: Double) -> Self { setting("textContainerInsetTop", value) }
}

extension Choice { public enum TextAreaLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum TextAreaTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

extension Choice { public enum TextAreaTextContainerLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

public struct UITextField: TextFieldElement {
    public var element: Element
    public init() { element = Element("UITextField") }
}

@MainActor public protocol TextFieldElement: ElementView {}

extension TextFieldElement {
    public func adjustsFontSizeToFitWidth(_ value: Bool) -> Self { setting("adjustsFontSizeToFitWidth", .bool(value)) }
    public func attributedPlaceholder(_ value: LocalizedStringKey) -> Self { setting("attributedPlaceholder", value) }
    public func attributedText(_ value: LocalizedStringKey) -> Self { setting("attributedText", value) }
    public func borderStyle(_ value: Choice.TextFieldBorderStyle) -> Self { setting("borderStyle", .choice(value.rawValue)) }
    public func clearButtonMode(_ value: Choice.TextFieldClearButtonMode) -> Self { setting("clearButtonMode", .choice(value.rawValue)) }
    public func font(_ value: Font) -> Self { setting("font", value) }
    public func leftViewMode(_ value: Choice.TextFieldLeftViewMode) -> Self { setting("leftViewMode", .choice(value.rawValue)) }
    public func lineBreakMode(_ value: Choice.TextFieldLineBreakMode) -> Self { setting("lineBreakMode", .choice(value.rawValue)) }
    public func minimumScaleFactor(_ value: Double) -> Self { setting("minimumScaleFactor", value) }
    public func numberOfLines(_ value: Double) -> Self { setting("numberOfLines", value) }
    public func placeholder(_ value: LocalizedStringKey) -> Self { setting("placeholder", value) }
    public func preferredMaxLayoutWidth(_ value: Double) -> Self { setting("preferredMaxLayoutWidth", value) }
    public func rightViewMode(_ value: Choice.TextFieldRightViewMode) -> Self { setting("rightViewMode", .choice(value.rawValue)) }
    public func secureTextEntry(_ value: Bool) -> Self { setting("secureTextEntry", .bool(value)) }
    public func text(_ value: LocalizedStringKey) -> Self { setting("text", value) }
    public func textAlignment(_ value: Choice.TextFieldTextAlignment) -> Self { setting("textAlignment", .choice(value.rawValue)) }
    public func textColor(_ value: Color) -> Self { setting("textColor", value) }
    public func inputAccessoryView(@ViewBuilder _ content: () -> some View) -> Self { filling("inputAccessoryView", with: content()) }
    public func inputView(@ViewBuilder _ content: () -> some View) -> Self { filling("inputView", with: content()) }
    public func leftView(@ViewBuilder _ content: () -> some View) -> Self { filling("leftView", with: content()) }
    public func rightView(@ViewBuilder _ content: () -> some View) -> Self { filling("rightView", with: content()) }
}

extension Choice { public enum TextFieldBorderStyle: String, Sendable { case none, line, bezel, roundedRect } }

extension Choice { public enum TextFieldClearButtonMode: String, Sendable { case never, whileEditing, unlessEditing, always } }

extension Choice { public enum TextFieldLeftViewMode: String, Sendable { case never, whileEditing, unlessEditing, always } }

extension Choice { public enum TextFieldLineBreakMode: String, Sendable { case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingMiddle, byTruncatingTail } }

extension Choice { public enum TextFieldRightViewMode: String, Sendable { case never, whileEditing, unlessEditing, always } }

extension Choice { public enum TextFieldTextAlignment: String, Sendable { case natural, left, center, right, justified, trailing } }

public struct UIToolbar: ToolbarElement {
    public var element: Element
    public init(@ViewBuilder content: () -> some View = { EmptyView() }) { element = Element("UIToolbar", content: content()) }
}

@MainActor public protocol ToolbarElement: ElementView {}

extension ToolbarElement {
    public func barStyle(_ value: Choice.ToolbarBarStyle) -> Self { setting("barStyle", .choice(value.rawValue)) }
    public func barTintColor(_ value: Color) -> Self { setting("barTintColor", value) }
}

extension Choice { public enum ToolbarBarStyle: String, Sendable { case `default`, black, blackTranslucent } }

public struct UIWebView: ElementView {
    public var element: Element
    public init() { element = Element("UIWebView") }
}

public struct WKWebView: ElementView {
    public var element: Element
    public init() { element = Element("WKWebView") }
}
