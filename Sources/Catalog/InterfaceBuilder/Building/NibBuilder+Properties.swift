import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// Most of what Interface Builder saves has the name of a property of the view. The rest is renamed here.
extension NibBuilder {
    private static let propertyNames: [String: String] = [
        "clipsSubviews": "clipsToBounds", "fontDescription": "font", "minValue": "minimumValue",
        "maxValue": "maximumValue",
        "buttonType": "style", "systemItem": "type", "largeTitles": "prefersLargeTitles",
        "adjustsFontSizeToFit": "adjustsFontSizeToFitWidth", "attributedText": "text", "attributedTitle": "title",
        "cornerRadius": "layer.cornerRadius", "borderWidth": "layer.borderWidth", "borderColor": "layer.borderColor",
        "selectedImageTintColor": "tintColor",
    ]

    private static let choiceNames: [String: String] = [
        "wordWrap": "byWordWrapping", "characterWrap": "byCharWrapping", "clip": "byClipping",
        "headTruncation": "byTruncatingHead", "middleTruncation": "byTruncatingMiddle",
        "tailTruncation": "byTruncatingTail",
        "roundedRect": "system", "close": "system",
    ]

    func applyProperties(of object: NibObject, to view: inout ViewNode) {
        // Xcode leaves out the alignment that was once the default.
        if ["label", "textField", "textView"].contains(object.tag) { view.set("textAlignment", to: .choice("left")) }
        if view.kind is LabelView { view.set("text", to: .text(DisplayText())) }
        copyProperties(of: object, to: &view, localizing: { "\(object.id).\($0)" })
        if let traits = object.child("textInputTraits") { copyProperties(of: traits, to: &view) }
        applyMargins(of: object, to: &view)
        applyAccessibility(of: object, to: &view)
        for attribute in object.list("userDefinedRuntimeAttributes") {
            let path = attribute["keyPath"] ?? ""
            let name = Self.propertyNames[path] ?? path
            guard name.hasPrefix("layer."), let type = view.property(named: name)?.type else { continue }
            let value = attribute.child("value").flatMap { self.value(of: $0, as: type, key: nil) }
            view.set(name, to: value ?? self.value(named: "value", of: attribute, as: type, key: nil))
        }
    }

    /// - Parameters:
    ///   - rename: The view's name for each of the object's properties; nil to leave one out.
    ///   - key: The key of each text among the file's strings.
    func copyProperties(
        of object: NibObject, to view: inout ViewNode, as rename: (String) -> String? = { $0 },
        localizing key: (String) -> String? = { _ in nil }
    ) {
        func property(_ written: String) -> (own: String, name: String, type: PropertyType)? {
            let own = Self.propertyNames[written] ?? written
            guard let name = rename(own), let type = view.property(named: name)?.type, type != .ignored else {
                return nil
            }
            return (own, name, type)
        }
        for attribute in object.attributes {
            guard let (own, name, type) = property(attribute.name) else { continue }
            view.set(name, to: value(named: attribute.name, of: object, as: type, key: key(own)))
        }
        for child in object.keyedChildren {
            guard let (own, name, type) = child.key.flatMap(property) else { continue }
            if child.tag == "attributedString" { applyFirstRun(of: child, to: &view, as: rename) }
            view.set(name, to: value(of: child, as: type, key: key(own)))
        }
    }

    private func value(named name: String, of object: NibObject, as type: PropertyType, key: String?) -> PropertyValue?
    {
        guard let written = object[name] else { return nil }
        switch type {
        case .number: return checkedNumber(name, of: object).map(PropertyValue.number)
        case .bool: return object.flag(name).map(PropertyValue.bool)
        case .text: return .text(text(written, key: key))
        case .image: return .image(image(named: written, catalog: object["catalog"]))
        case .choice(let choices):
            // Markup adds the class to some choices, as in `groupedTableView`.
            let word = (written.removingPrefix("IBUITableViewCellStyle") ?? written).trimmed.lowercased()
            let choice = choices.first { $0.lowercased() == word } ?? choices.first { $0.lowercased().hasPrefix(word) }
            let renamed = Self.choiceNames[written].flatMap { name in choices.first { $0.hasPrefix(name) } }
            return (choice ?? renamed).map(PropertyValue.choice)
        default: return nil
        }
    }

    private func value(of element: NibObject, as type: PropertyType, key: String?) -> PropertyValue? {
        switch (type, element.tag) {
        case (_, "nil"): nil
        case (.color, _): color(element).map(PropertyValue.color)
        case (.font, _): font(element).map(PropertyValue.font)
        case (.insets, _): .insets(element.insets)
        case (.image, _): value(named: "image", of: element, as: type, key: nil)
        case (.text, _): .text(text(element.plainText, key: key))
        default: value(named: "value", of: element, as: type, key: nil)
        }
    }

    func checkedNumber(_ name: String, of object: NibObject) -> Double? {
        guard let written = object[name] else { return nil }
        if object.number(name) == nil { warn(.badNumber(name, value: written), at: object.location) }
        return object.number(name)
    }

    /// A view has one font and one colour, so attributed text takes those that it starts with.
    private func applyFirstRun(of string: NibObject, to view: inout ViewNode, as rename: (String) -> String?) {
        let runs = string.children.filter { $0.tag == "fragment" }
        guard let attributes = runs.first?.children.first(where: { $0.tag == "attributes" }) else { return }
        view.isEstimated = view.isEstimated || runs.count > 1
        let paragraph = attributes.child("NSParagraphStyle")
        if var font = attributes.child("NSFont").flatMap(font) {
            let least = (paragraph?.number("minimumLineHeight") ?? 0) / font.resolved(at: .l).lineHeight
            let multiple = paragraph?.number("lineHeightMultiple").flatMap { $0 > 0 ? $0 : nil } ?? 1
            font.lineHeightMultiple = max(multiple, least).clamped(from: 0.1, to: 10)
            font.lineSpacing = paragraph?.number("lineSpacing") ?? 0
            view.set("font", to: .font(font))
        }
        let ink = attributes.child("NSColor").flatMap(color).map(PropertyValue.color)
        for name in ["textColor", "titleColor"].compactMap(rename) { view.set(name, to: ink) }
        view.set("textAlignment", to: .choice(paragraph?["alignment"] ?? "natural"))
    }

    private func applyMargins(of object: NibObject, to view: inout ViewNode) {
        if let directional = object.child("directionalLayoutMargins") { view.margins = Margins(directional.insets) }
        view.margins.includeSafeArea = object.flag("insetsLayoutMarginsFromSafeArea") ?? true
        view.margins.preserveSuperview = object.flag("preservesSuperviewLayoutMargins") ?? false
        guard var stack = view.kind as? StackView else { return }
        stack.keepsToMargins = stack.keepsToMargins || object.hasOwnMargins
        if object["spacingType"] == "standard" { stack.spacing = 8 }
        view.kind = stack
    }

    private func applyAccessibility(of object: NibObject, to view: inout ViewNode) {
        guard let settings = object.child("accessibilityConfiguration") else { return }
        view.accessibility.label = settings["label"].map { text($0, key: "\(object.id).accessibilityLabel").string }
        view.accessibility.hint = settings["hint"].map { text($0, key: "\(object.id).accessibilityHint").string }
        view.accessibility.isHeader = settings.child("traits")?.flag("header") == true
        guard let isElement = settings.child("isElement")?.flag("value") else { return }
        if view.kind is ConstraintView || view.kind is StackView || view.kind is CellView {
            view.accessibility.isOneElement = isElement
        } else {
            view.accessibility.isHidden = !isElement
        }
    }
}

extension ViewNode {
    /// Does nothing if there is no value, or the view has no such property.
    mutating func set(_ name: String, to value: PropertyValue?) {
        if let value { property(named: name)?.set(&self, value) }
    }
}

extension NibObject {
    var hasOwnMargins: Bool { child("layoutMargins") != nil || child("directionalLayoutMargins") != nil }

    /// In any of the three spellings, with `left` as the leading side of directional ones.
    var insets: Insets {
        func side(_ names: String...) -> Double { names.firstResult(of: number) ?? 0 }
        return Insets(
            top: side("top", "minY"), left: side("left", "leading", "minX"), bottom: side("bottom", "maxY"),
            right: side("right", "trailing", "maxX"))
    }
}
