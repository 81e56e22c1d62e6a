import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxSupport
import StoryboxUI
import StoryboxUIKit

/// A value that code gives a property, as the tables take it.
struct PropertySetting {
    /// Nil for nil, and for an unknown that nothing can stand for.
    var value: PropertyValue?
    var styledText: StyledText?
    var unknowns: [UnknownUse] = []
    /// The assets and system colours that it came from.
    var names: [String] = []
}

/// Converts between evaluated values and those of the property tables.
struct PropertyConverter {
    let interpreter: Interpreter
    let site: CodeSite
    let converter: ValueConverter

    init(in interpreter: Interpreter, at site: CodeSite) {
        self.interpreter = interpreter
        self.site = site
        converter = ValueConverter(for: interpreter, draws: true, at: site)
    }

    // MARK: From code

    func setting(_ given: Value, of name: String, as type: PropertyType) throws -> PropertySetting {
        guard let value = given.unwrapped else { return PropertySetting() }
        var setting = PropertySetting()
        do {
            try convert(value, as: type, into: &setting)
            setting.unknowns += converter.unknowns
        } catch Interruption.unknown(let unknown) {
            setting = PropertySetting(value: standIn(for: unknown, of: name, as: type), unknowns: unknown.uses)
        } catch Interruption.mismatch(let expected) {
            setting.unknowns = [
                UnknownUse(name: name, at: site.location, reason: "Storybox takes only \(expected) for it")
            ]
        }
        return setting
    }

    private func convert(_ value: Value, as type: PropertyType, into setting: inout PropertySetting) throws {
        if case .unknown(let unknown) = value.mismatch(expected: "") { throw Interruption.unknown(unknown) }
        switch type {
        case .text where value.object != nil:
            let (string, styled) = try styledText(value)
            setting.value = .text(DisplayText(string, isPlaceholder: !converter.unknowns.isEmpty && isStandIn(string)))
            setting.styledText = styled
        case .text:
            let text: String = try converter.unwrap(value)
            try checkLength(ofShownText: text)
            setting.value = .text(DisplayText(text))
        case .number:
            setting.value = .number(try number(value))
        case .bool:
            setting.value = .bool(try converter.unwrap(value))
        case .color:
            let color = try resource(ofColor: value)
            setting.value = color.map { .color($0.value) }
            setting.names = color?.names ?? []
        case .colors:
            setting.value = .colors(try converter.unwrap(value, as: [Value].self).compactMap(color))
        case .numbers:
            setting.value = .numbers(try converter.unwrap(value, as: [Value].self).map(number))
        case .font:
            setting.value = .font(try font(value))
        case .image:
            setting.value = try image(value).map(PropertyValue.image)
        case .insets:
            setting.value = .insets(try insets(value))
        case .choice(let choices):
            let word = try value.caseName ?? converter.unwrap(value)
            // Markup adds the class to some choices: `grouped` is `groupedTableView`.
            setting.value = (choices.first { $0 == word } ?? choices.first { $0.hasPrefix(word) }).map(
                PropertyValue.choice)
        default:
            throw value.mismatch(expected: "what markup can say")
        }
    }

    private func standIn(for unknown: UnknownValue, of name: String, as type: PropertyType) -> PropertyValue? {
        switch type {
        case .text: .text(DisplayText(unknown.text, isPlaceholder: !unknown.hasKnownText))
        case .color: .color(.system(name.lowercased().contains("background") ? .systemGray6 : .systemGray))
        case .image: .image(.missing(name: unknown.text))
        default: nil
        }
    }

    private func isStandIn(_ string: String) -> Bool { interpreter.standInTexts.contains(string.lowercased()) }

    func property(_ name: String, of value: Value) throws -> Value {
        try interpreter.property(name, of: value, at: site)
    }

    func number(_ value: Value) throws -> Double {
        guard let number = value.unwrapped, number.number == nil, number.unknown == nil else {
            return try converter.unwrap(value, as: Double.self).bounded
        }
        let name = interpreter.value(number, hasMember: "rawValue") ? "rawValue" : "doubleValue"
        return try converter.unwrap(property(name, of: number), as: Double.self).bounded
    }

    func color(_ value: Value) throws -> AdaptiveColor? {
        guard let present = value.unwrapped else { return nil }
        guard let unknown = present.unknown else { return try resource(ofColor: present)?.value }
        converter.rest(on: unknown.uses)
        return .system(.systemGray)
    }

    private func resource(ofColor value: Value) throws -> StoryResource<AdaptiveColor>? {
        let paint = value.object == nil ? value : try property("paint", of: value)
        if let unknown = paint.unknown { throw Interruption.unknown(unknown) }
        let color: Color = try converter.unwrap(paint)
        let location = site.location
        guard let resource = MainActor.assumeIsolated({ BuildContext.current(at: location)?.resource(for: color) })
        else { return nil }
        guard let problem = resource.diagnostics.first else { return resource }
        throw Interruption.unknown(
            UnknownValue(.other(resource.names.first ?? "UIColor", reason: problem.message), at: site))
    }

    /// Nil for `UIImage()`, which shows nothing.
    func image(_ value: Value) throws -> ImageSpec? {
        if let size = try property("_drawnSize", of: value).unwrapped {
            let drawn = try Size(size, using: converter).bounded
            guard drawn.width > 0, drawn.height > 0 else { return nil }
            let isPainted: Bool = try converter.unwrap(property("_isPainted", of: value))
            return .asset(
                name: try converter.unwrap(property("_name", of: value)), size: drawn,
                artwork: isPainted ? nil : try projectImage(of: value)?.artwork)
        }
        guard let image = try projectImage(of: value) else { return nil }
        guard case .symbol(let name, _) = image,
            let configuration = try property("symbolConfiguration", of: value).unwrapped, configuration.unknown == nil
        else { return image }
        let scale = try property("_scale", of: configuration).unwrapped?.caseName.flatMap(
            SymbolConfiguration.Scale.init)
        return .symbol(
            name, SymbolConfiguration(font: try property("_font", of: configuration).unwrapped.map(font), scale: scale))
    }

    /// The symbol or the asset that a `UIImage` names, in the colour that `withTintColor` gave it.
    private func projectImage(of value: Value) throws -> ImageSpec? {
        let picture: Image = try converter.unwrap(property("picture", of: value))
        let location = site.location
        guard let resource = MainActor.assumeIsolated({ BuildContext.current(at: location)?.resource(for: picture) })
        else { return nil }
        let world: UIKitWorld = interpreter.service()
        world.report(resource.diagnostics)
        var image = resource.value
        if image.artwork != nil, let tint = try property("_tint", of: value).unwrapped, tint.unknown == nil {
            image.artwork?.color = try? color(tint)
        }
        return image
    }

    func font(_ value: Value) throws -> FontSpec {
        let face = try property("fontDescriptor", of: value)
        if let unknown = face.unknown { throw Interruption.unknown(unknown) }
        let style = try property("_style", of: face).unwrapped?.caseName.flatMap(TextStyle.init)
        let size = try property("_size", of: face).unwrapped.map { try number($0).clamped(from: 1, to: 1000) }
        let name = try property("_name", of: face).unwrapped.map { try converter.unwrap($0, as: String.self) }

        // A name such as `Avenir-Bold` has a weight in it, which markup's reading of fonts finds.
        var font = name.flatMap { FontSpec("\($0) \(FontSpec.labelSize)") } ?? .system(FontSpec.labelSize)
        if let style {
            font.sizing = size.map { .scaled($0, relativeTo: style) } ?? .style(style)
        } else if let size {
            font.sizing = .fixed(size)
        }
        let weight = try property("_weight", of: property("_weight", of: face)).caseName.flatMap(
            FontWeight.init(rawValue:))
        if let weight, weight != .regular { font.weight = weight }
        font.isItalic = try font.isItalic || converter.unwrap(property("_isItalic", of: face))
        font.hasEvenDigits = try converter.unwrap(property("_hasEvenDigits", of: face))
        if try property("_design", of: face).caseName == "monospaced" { font.family = FontSpec.monospacedFamily }
        return font
    }

    /// From `UIEdgeInsets` or `NSDirectionalEdgeInsets`, whose sides are in the same order.
    func insets(_ value: Value) throws -> Insets {
        guard let sides = try value.unwrapped?.aggregate?.elements.map(number), sides.count == 4 else {
            throw value.mismatch(expected: "insets")
        }
        return Insets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
    }
}
