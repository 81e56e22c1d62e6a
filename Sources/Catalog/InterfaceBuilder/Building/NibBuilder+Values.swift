import FoundationEssentials
import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// Text, colours, fonts and images.
extension NibBuilder {
    /// What Xcode writes in a new view.
    private static let templateTexts: Set<String> = ["Label", "Title", "Detail", "Subtitle", "Button", "Item"]

    /// A file's strings are in a table of the same name, by object id.
    func text(_ written: String, key: String?) -> DisplayText {
        let isTemplate = Self.templateTexts.contains(written) || written.hasPrefix("Lorem ipsum")
        guard let key, !written.isEmpty else { return DisplayText(written, isPlaceholder: isTemplate) }
        let (project, table) = (context.project, document.file.stem)
        var traits = context.traits
        let disguise = PseudoLocale(named: traits.locale)
        if disguise != nil { traits.locale = Traits().locale }
        let found = project.localized(key, table: table, traits: traits, near: folder, diagnostics: &log.diagnostics)
        let translation = found.flatMap { $0.text == key ? nil : $0 }
        if translation?.isFallback ?? true, !isTemplate, traits.locale != Traits().locale, project.hasStringTable(table)
        {
            context.build.missingStrings.append(.untranslated(key))
        }
        let string = translation?.text ?? written
        return DisplayText(disguise?.disguising(string) ?? string, isPlaceholder: isTemplate)
    }

    func color(_ element: NibObject) -> AdaptiveColor? {
        func builtIn(_ name: String) -> AdaptiveColor? {
            let aliases = [
                "tintColor": "systemBlue", "textColor": "label",
                "tableCellGroupedBackgroundColor": "secondarySystemGroupedBackground",
            ]
            return AdaptiveColor.builtIn[aliases[name] ?? name.removingSuffix("Color") ?? name]
        }
        func saved(_ tag: String, _ name: String) -> AdaptiveColor? {
            document.resource(tag, named: name)?.children.first.flatMap {
                $0.components ?? $0["systemColor"].flatMap(builtIn)
            }
        }
        if let name = element["systemColor"] ?? element["cocoaTouchSystemColor"] {
            return builtIn(name) ?? saved("systemColor", name) ?? element.components
        }
        guard let name = element["name"] else { return element.components }
        guard element["catalog"] == nil else { return builtIn(name) }
        // The copy in the file is of the light look alone, and may be out of date.
        let color = context.project.colorSet(named: name, near: folder) ?? saved("namedColor", name)
        if color == nil { warn(.unknownColor(name), at: element.location) }
        return color
    }

    func font(_ element: NibObject) -> FontSpec? {
        if let name = element["style"]?.removingPrefix("UICTFontTextStyle") {
            let irregular: [String: TextStyle] = ["Title0": .largeTitle, "Subhead": .subheadline]
            return .style(irregular[name] ?? TextStyle(rawValue: name.lowercased()) ?? .body)
        }
        let standardSizes: [String: Double] = ["system": 14, "small": 12, "button": 18]
        let size = (element.number("pointSize") ?? element.number("size") ?? standardSizes[element["size"] ?? ""] ?? 17)
            .clamped(from: 1, to: 1000)
        guard let type = (element["type"] ?? element["metaFont"])?.lowercased() else {
            return element["name"].flatMap { FontSpec("\($0.hasPrefix(".") ? FontSpec.systemFamily : $0) \(size)") }
        }
        let weight =
            element["weight"].flatMap { FontWeight(name: $0) } ?? FontWeight(name: type.removingPrefix("system") ?? "")
        return FontSpec(
            sizing: .fixed(size), weight: weight ?? (type == "boldsystem" ? .bold : .regular),
            isItalic: type == "italicsystem")
    }

    func image(named name: String, catalog: String?) -> ImageSpec {
        let resource = document.resource("image", named: name)
        guard (catalog ?? resource?["catalog"]) != "system" else { return .symbol(name) }
        guard let size = resource?.size, size.width > 0, size.height > 0 else {
            return ImageSpec(named: name, in: context.project, near: folder)
        }
        return .asset(name: name, size: size)
    }
}

extension NibObject {
    /// Of a `string` or an `attributedString`.
    var plainText: String {
        guard tag == "attributedString" else {
            let decoded = flag("base64-UTF8") == true ? Data(base64Encoded: text.filter { !$0.isWhitespace }) : nil
            return decoded.map { String(decoding: $0, as: UTF8.self) } ?? text
        }
        return children.map { $0["content"] ?? $0.child("content")?.plainText ?? "" }.joined()
    }

    fileprivate var components: AdaptiveColor? {
        let alpha = number("alpha") ?? 1
        if let white = number("white") { return AdaptiveColor(RGBA(white: white, alpha: alpha)) }
        let space: ColorSpace = self["customColorSpace"] == "displayP3" ? .displayP3 : .srgb
        return space.color(["red", "green", "blue"].compactMap(number), alpha: alpha).map(AdaptiveColor.init)
    }
}
