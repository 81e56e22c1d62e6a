import StoryboxCanvas

extension MatchReason {
    /// Such as `tag beta`, or the text that was found in quotation marks.
    func line(width: Int) -> Line {
        let (found, range) = evidence
        var label = RowLabel(found, place == .text ? .literal : .muted)
        label.highlight(range)
        guard place == .text else {
            let caption = Line(place.caption + " ", .faint)
            return caption + label.excerpt(showing: range, width: width - caption.width)
        }
        return Line("“", .faint) + label.excerpt(showing: range, width: width - 2) + Line("”", .faint)
    }
}

extension MatchReason.Place {
    fileprivate var caption: String {
        switch self {
        case .id: "id"
        case .tag: "tag"
        case .origin: "origin"
        case .text: "text"
        case .className: "class"
        }
    }
}

extension IndexProgress {
    /// A word and a bar, which fills as the stories are read.
    func line(_ activity: String, width: Int) -> Line {
        let percent = total > 0 ? min(100, 100 * done / total) : 0
        let caption = Line(activity + " ", .muted)
        let figure = Line(" \(percent)%", .muted)
        let length = max(0, width - caption.width - " 99%".count)
        let filled = length * percent / 100
        let bar = Line(String(repeating: "━", count: filled), .accent)
        return caption + bar + Line(String(repeating: "─", count: length - filled), .rule) + figure
    }
}
