import FoundationEssentials
import StoryboxSupport
import StoryboxViewKinds

/// A stretch of a text after it has been localised and its Markdown has been read.
struct TextSpan {
    var string: String
    var attributes: TextAttributes
    var image: Image?
    /// Whether Storybox has chosen its words by a rule of its own, which iOS may not share.
    var isEstimated = false
}

@MainActor
extension Text {
    /// Its characters alone, for where a view takes no more.
    func string(in context: BuildContext) -> ResolvedValue<String> {
        spans(in: context).map { $0.filter { $0.image == nil }.map(\.string).joined() }
    }

    func spans(in context: BuildContext) -> ResolvedValue<[TextSpan]> {
        var resolved = ResolvedValue<[TextSpan]>(value: [])
        for part in parts {
            switch part.source {
            case .key(let key, let table):
                let string = key.resolved(table: table, in: context)
                resolved.names += string.names
                resolved.value += Self.spans(of: string.value, key: key, attributes: part.attributes, in: context)
            case .image(let image):
                resolved.value.append(
                    TextSpan(string: TextRun.imageCharacter, attributes: part.attributes, image: image))
            case .date(let date, let style):
                let now = context.session.story.story.isEvaluated ? Moment.sample.date : Date()
                let string = style.string(for: date, now: now, in: context.environment.localeIdentifier)
                resolved.value.append(
                    TextSpan(
                        string: string, attributes: part.attributes, isEstimated: style == .relative || style == .offset
                    ))
            case .localized(let write):
                resolved.value.append(
                    TextSpan(string: write.value(context.environment.localeIdentifier), attributes: part.attributes))
            }
        }
        return resolved
    }

    private static func spans(
        of string: String, key: LocalizedStringKey, attributes: TextAttributes, in context: BuildContext
    ) -> [TextSpan] {
        let hasMarks = !key.isVerbatim && InlineMarkdown.mayHaveMarks(string)
        let spans =
            hasMarks
            ? InlineMarkdown.spans(of: string).map { TextSpan($0, over: attributes) }
            : [TextSpan(string: string, attributes: attributes)]
        guard !key.texts.isEmpty else { return spans }
        let texts = key.texts.map { $0.spans(in: context).value }
        return spans.flatMap { $0.inserting(texts) }
    }
}

extension TextSpan {
    fileprivate init(_ marked: InlineMarkdown.Span, over outer: TextAttributes) {
        var own = TextAttributes()
        if marked.isBold { own.weight = .semibold }
        if marked.isItalic { own.isItalic = true }
        if marked.isStruck { own.isStruck = true }
        if marked.isCode { own.design = .monospaced }
        if marked.link != nil { own.ink = .color(.accentColor) }
        own.inherit(from: outer)
        self.init(string: marked.isInflected ? marked.text.agreeingWithItsNumber : marked.text, attributes: own)
        isEstimated = marked.isInflected
    }

    /// Puts the texts that were interpolated in the places that are held for them.
    fileprivate func inserting(_ texts: [[TextSpan]]) -> [TextSpan] {
        var spans: [TextSpan] = []
        var rest = string[...]
        func take(upTo end: String.Index) {
            var span = self
            span.string = String(rest[..<end])
            if !span.string.isEmpty { spans.append(span) }
        }
        while let index = rest.firstIndex(where: LocalizedStringKey.placeholders.contains) {
            take(upTo: index)
            for var span in zip(LocalizedStringKey.placeholders, texts).first(where: { $0.0 == rest[index] })?.1 ?? [] {
                span.attributes.inherit(from: attributes)
                spans.append(span)
            }
            rest = rest[index...].dropFirst()
        }
        take(upTo: rest.endIndex)
        return spans
    }
}

extension String {
    /// `3 ticket` as `3 tickets`, by the regular plurals of English.
    fileprivate var agreeingWithItsNumber: String {
        let number = prefix { !$0.isWhitespace }
        guard number.first?.isNumber == true, number != "1", last?.isLetter == true, last != "s" else { return self }
        if ["x", "z", "ch", "sh"].contains(where: hasSuffix) { return self + "es" }
        let endsInConsonantAndY = last == "y" && dropLast().last.map { !"aeiou".contains($0) } == true
        return endsInConsonantAndY ? dropLast() + "ies" : self + "s"
    }
}

extension Text.DateStyle {
    private static let units: [(seconds: Int, short: String, long: String)] = [
        (31_557_600, "yr", "year"), (2_629_800, "mth", "month"), (86_400, "day", "day"), (3600, "hr", "hour"),
        (60, "min", "minute"), (1, "sec", "second"),
    ]

    /// Spans of time are in English, whatever the locale.
    fileprivate func string(for date: Date, now: Date, in locale: String) -> String {
        guard let moment = Moment(date) else { return "" }
        let seconds = Int(abs(now.timeIntervalSince(date)))
        let index = Self.units.firstIndex { $0.seconds <= seconds } ?? Self.units.count - 1
        let (count, rest) = seconds.quotientAndRemainder(dividingBy: Self.units[index].seconds)
        switch self {
        case .date: return moment.written(in: locale, date: .long)
        case .time: return moment.written(in: locale, time: .short)
        case .offset: return "\(date > now ? "-" : "+")\(count) \(Self.units[index].long)\(count == 1 ? "" : "s")"
        case .relative:
            let smaller = Self.units.dropFirst(index + 1).first.map { ", \(rest / $0.seconds) \($0.short)" }
            return "\(count) \(Self.units[index].short)\(smaller ?? "")"
        case .timer:
            func padded(_ number: Int) -> String { number < 10 ? "0\(number)" : "\(number)" }
            let minutes = seconds < 3600 ? "\(seconds / 60)" : "\(seconds / 3600):\(padded(seconds / 60 % 60))"
            return "\(minutes):\(padded(seconds % 60))"
        }
    }
}
