import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxViewKinds

extension BuildContext {
    /// The font of text and symbols here.
    var font: ResolvedValue<FontSpec> { environment.text.attributes.resolvedFont(in: self) }

    /// A label in the font, colour and other settings of the environment, whose origins are noted on `node`.
    func label(_ text: String, on node: inout ViewNode) -> LabelView {
        label([TextSpan(string: text, attributes: TextAttributes())], on: &node)
    }

    func label(_ written: [TextSpan], on node: inout ViewNode) -> LabelView {
        let settings = environment.text
        let spans = written.map { $0.styled(by: settings) }
        let text = spans.count == 1 ? spans[0].string : spans.map(\.string).joined()
        session.count(text)
        node.isEstimated = spans.contains(where: \.isEstimated)

        let first = spans.first?.attributes ?? settings.attributes
        let font = first.resolvedFont(in: self).noted(as: "font", on: &node)
        let paint = self.paint(of: first.ink)?.noted(as: "color", on: &node)
        // As in UIKit, zero lines means any number.
        let numberOfLines = settings.lineLimit.map { max(1, $0) } ?? 0
        var label = LabelView(DisplayText(text), font: font, color: paint?.typicalColor, numberOfLines: numberOfLines)
        if case .gradient = paint { label.paint = paint }
        let isRedacted = settings.redactionReasons.contains(.placeholder)
        if spans.count > 1 || isRedacted || first.isDecorated || spans.first?.image != nil {
            label.runs = spans.map { run(of: $0, besides: first.ink, isRedacted: isRedacted) }
        }
        label.alignment = settings.alignment.mode
        label.lineBreakMode = settings.truncationMode.lineBreakMode
        label.minimumScaleFactor = settings.minimumScaleFactor.bounded
        label.lineSpacing = settings.lineSpacing.bounded
        label.reservedLines = settings.reservedLines
        return label
    }

    /// Nil where neither the text nor a view around it has set a style.
    private func paint(of ink: Ink?) -> ResolvedValue<AdaptivePaint>? {
        guard ink != nil || environment.foreground != nil else { return nil }
        return (ink ?? .color(.foreground)).resolved(in: self)
    }

    /// - Parameter labelInk: That of the label, which a run has unless it names another.
    private func run(of span: TextSpan, besides labelInk: Ink?, isRedacted: Bool) -> TextRun {
        let attributes = span.attributes
        let color = paint(of: attributes.ink)?.value.typicalColor ?? .system(.label)
        var look = RunLook<AdaptiveColor>()
        if isRedacted {
            look.color = .clear
            look.background = color.opacity(RedactionReasons.placeholderOpacity)
        } else {
            look.color = attributes.ink == labelInk ? nil : color
            look.background = attributes.background?.resolved(in: self).value
            look.isUnderlined = attributes.isUnderlined ?? false
            look.isStruck = attributes.isStruck ?? false
            look.lineColor = attributes.lineColor?.resolved(in: self).value
            look.baselineOffset = attributes.baselineOffset?.bounded ?? 0
        }
        var run = TextRun(length: span.string.utf8.count, font: attributes.resolvedFont(in: self).value, look: look)
        switch span.image?.spec(in: self) {
        case .symbol(let name, _): run.look.symbol = name
        case .asset(_, let size, _):
            run.look.symbol = "photo"
            run.imageWidth = size.width
        case .missing: run.look.symbol = "photo"
        case nil: break
        }
        return run
    }
}

extension TextSpan {
    fileprivate func styled(by settings: TextSettings) -> TextSpan {
        var span = self
        span.attributes.inherit(from: settings.attributes)
        switch settings.textCase {
        case .uppercase: span.string = string.uppercased()
        case .lowercase: span.string = string.lowercased()
        case nil: break
        }
        return span
    }
}

extension TextAlignment {
    fileprivate var mode: TextAlignmentMode {
        switch self {
        case .leading: .natural
        case .center: .center
        case .trailing: .trailing
        }
    }
}

extension Text.TruncationMode {
    fileprivate var lineBreakMode: LineBreakMode {
        switch self {
        case .head: .byTruncatingHead
        case .middle: .byTruncatingMiddle
        case .tail: .byTruncatingTail
        }
    }
}
