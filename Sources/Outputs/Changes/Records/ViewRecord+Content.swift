import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

extension ViewRecord {
    /// - Parameter direction: The scene's. What follows it is written the same in both, so that mirroring is no change.
    mutating func add(_ content: Content, direction: Direction) {
        switch content {
        case .text(let text):
            add(text, direction: direction)
        case .symbol(let symbol):
            add("symbol", symbol.name.quoted)
            add("color", symbol.color.hex)
            add("mirrored", symbol.isMirrored ? "true" : nil)
            add("mode", symbol.contentMode)
        case .picture(let picture):
            add(picture)
        case .gauge(let gauge):
            add(gauge.style.rawValue, gauge.value.fine)
            add("fill", gauge.fillColor.hex)
            add("track", gauge.trackColor.hex)
            add("flow", gauge.direction == direction ? nil : gauge.direction.rawValue)
        case .gradient(let gradient):
            add("gradient", gradient.words)
        case .shape(let shape):
            add(shape)
        }
    }

    private mutating func add(_ text: TextContent, direction: Direction) {
        let setting = text.setting
        let alignment = direction == .rightToLeft ? text.alignment.mirrored : text.alignment
        add("color", text.color.hex)
        add("gradient", text.gradient?.words)
        add("font", setting.font.words.quoted)
        add("align", alignment == .left ? nil : alignment == .right ? "trailing" : "center")
        add("flow", text.direction == .leftToRight ? nil : text.direction.rawValue)
        add("text", setting.text.quoted)
        add("placeholder", text.isPlaceholder ? "true" : nil)
        let isOneLine = setting.lines == [setting.text] || setting.text.isEmpty
        add("lines", isOneLine ? nil : setting.lines.joined(separator: "\n").quoted)
        add("pitch", setting.lines.count > 1 ? (setting.baseline(ofLine: 1) - setting.firstBaseline).compact : nil)
        add("truncated", setting.isTruncated ? "true" : nil)
        add("styles", text.runsInWords?.quoted)
    }

    private mutating func add(_ picture: PictureContent) {
        add(picture.isStandIn ? "stand-in" : "image", picture.label.quoted)
        guard let image = picture.image else {
            add("color", picture.color.hex)
            add("mode", picture.contentMode)
            return
        }
        add("content", image.digest.brief)
        add("tint", image.tint?.hex)
        let size = "\(image.size.width.compact)x\(image.size.height.compact)"
        switch image.placement {
        case .stretch: add("mode", picture.contentMode)
        case .fill: add("mode", "fill,\(size)")
        case .unscaled(let anchor): add("mode", "unscaled,\(size),\(anchor.fractions)")
        }
    }

    private mutating func add(_ shape: ShapeContent) {
        add("path", shape.path.svg.abridged.quoted)
        switch shape.paint {
        case .color(let color): add("color", color.hex)
        case .gradient(let gradient): add("gradient", gradient.words)
        }
        add("rule", shape.fillsEvenOdd ? "evenodd" : nil)
        guard let pen = shape.pen else { return }
        add("stroke", "\(pen.width.compact),\(pen.cap),\(pen.join)")
        add("dashes", pen.dashes.isEmpty ? nil : pen.dashes.map(\.compact).joined(separator: ","))
        add("phase", pen.dashPhase == 0 ? nil : pen.dashPhase.compact)
    }
}

extension ResolvedFont {
    /// Such as `System 17 semibold`. An app's own font has a hash of its file too.
    fileprivate var words: String {
        var words = "\(family) \(size.compact) \(weight.rawValue)"
        if isItalic { words += " italic" }
        if hasEvenDigits { words += " even-digits" }
        if tracking != 0 { words += " tracking \(tracking.compact)" }
        if lineHeightMultiple != 1 { words += " line-height \(lineHeightMultiple.fine)" }
        if let digest = typeface?.digest { words += " #\(digest.brief)" }
        return words
    }
}

extension TextContent {
    /// Each run that differs from the whole text, such as `‘10 minutes’ at 16: underlined`. Its place is in bytes.
    fileprivate var runsInWords: String? {
        var start = 0
        let runs = setting.runs.enumerated().compactMap { index, run -> String? in
            defer { start += run.length }
            let look = runLooks.indices.contains(index) ? runLooks[index] : RunLook()
            let words = [
                run.font.words == setting.font.words ? nil : run.font.words,
                look.color?.hex,
                look.background.map { "on \($0.hex)" },
                look.isUnderlined ? "underlined" : nil,
                look.isStruck ? "struck" : nil,
                look.lineColor.map { "line \($0.hex)" },
                look.baselineOffset == 0 ? nil : "raised \(look.baselineOffset.compact)",
                look.symbol.map { "symbol \($0)" },
                run.imageWidth.map { "width \($0.compact)" },
            ].compactMap(\.self).joined(separator: " ")
            guard !words.isEmpty, setting.runs.count > 1 else { return words.isEmpty ? nil : words }
            let text = String(decoding: setting.text.utf8.dropFirst(start).prefix(run.length), as: UTF8.self)
            return "‘\(text.abridged)’ at \(start): \(words)"
        }
        return runs.isEmpty ? nil : runs.joined(separator: "; ")
    }
}

extension GradientContent {
    /// Such as `"linear 0,0 to 1,1: #ff0000ff 0, #0000ffff 1"`.
    fileprivate var words: String {
        let ramp =
            switch shape {
            case .linear(let start, let end): "linear \(start.fractions) to \(end.fractions)"
            case .radial(let center, let radius): "radial \(center.fractions) radius \(radius.fine)"
            case .angular(let center, let start): "angular \(center.fractions) from \(start.fine)"
            }
        return "\(ramp): \(stops.map { "\($0.color.hex) \($0.location.fine)" }.joined(separator: ", "))".quoted
    }
}

extension Point {
    fileprivate var fractions: String { "\(x.fine),\(y.fine)" }
}
