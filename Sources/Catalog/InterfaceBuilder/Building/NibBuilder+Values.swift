import FoundationEssentials
import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// Text, colours, fonts and images.
extension NibBuilder {
    /// What Xcode writes in a new view, and what people write in its place to say which view it is.
    private static let templateWords: Set<Substring> = [
        "label", "title", "detail", "subtitle", "button", "item", "text", "placeholder", "headline", "subheadline",
        "body", "footnote", "caption", "callout",
    ]

    /// Whether text only holds a place: `Label`, `Title 2`, `Body Label`, `statusLabel` or `Lorem ipsum`.
    private static func isTemplate(_ written: String) -> Bool {
        let start = written.prefix(200).lowercased()
        let words = start.split { $0.isWhitespace || $0.isASCII && $0.isNumber }
        let isIdentifier = words.count == 1 && written.hasSuffix("Label")
        return isIdentifier || start.hasPrefix("lorem ipsum")
            || !words.isEmpty && words.allSatisfy(templateWords.contains)
    }

    /// A file's strings are in a table of the same name, by object id.
    func text(_ written: String, key: String?) -> DisplayText {
        log.textBytes += written.utf8.count
        let isTemplate = Self.isTemplate(written)
        guard let key, !written.isEmpty else { return DisplayText(written, isPlaceholder: isTemplate) }
        let (project, table, base) = (context.project, document.file.stem, Traits().locale)
        // The file itself is the fallback, and never a table in some other language.
        func translation(into locale: String) -> String? {
            var traits = context.traits
            traits.locale = locale
            let found = project.localized(
                key, table: table, traits: traits, near: folder, diagnostics: &log.diagnostics)
            return found.flatMap { $0.text == key || $0.isFallback ? nil : $0.text }
        }
        let disguise = PseudoLocale(named: context.traits.locale)
        let locale = disguise == nil ? context.traits.locale : base
        var string = translation(into: locale)
        if string == nil, locale != base, project.hasStringTable(table) {
            if !isTemplate, written.contains(where: \.isLetter) {
                context.build.missingStrings.append(.untranslated(key))
            }
            string = translation(into: base)
        }
        let shown = string ?? written
        log.textBytes += max(0, shown.utf8.count - written.utf8.count)
        return DisplayText(disguise?.disguising(shown) ?? shown, isPlaceholder: isTemplate)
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
