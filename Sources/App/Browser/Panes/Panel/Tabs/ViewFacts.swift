import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

/// What the Inspect tab says about a view, the most wanted first.
struct ViewFacts {
    /// A longer text would be slow to wrap at every key.
    private static let longestWholeText = 20_000

    /// Whether only the start of the view's text is given.
    private(set) var hasLongText: Bool = false
    private var all: [(label: String, value: Line)] = []
    /// A paragraph on each of the view's unknowns.
    private var reasons: [Line] = []
    /// What translucent colours are shown over.
    private let backdrop: RGBA

    /// - Parameter isWhole: Whether to give all of the text, and the path of the source.
    init(of view: SceneNode, over backdrop: RGBA, isWhole: Bool = false) {
        self.backdrop = backdrop
        if view.isStandIn { add("stand-in", Line("not the real view", .warning)) }
        let unknowns = view.unknowns.inSourceOrder
        if !unknowns.isEmpty {
            add("unknown", Line(unknowns.map(\.name).withoutRepeats().joined(separator: ", "), .warning))
        }
        reasons = unknowns.map { UnknownUse.mark + Line($0.name + ": ", .strong) + Line($0.reason, .muted) }
        let frame = view.frame
        let size = Line("\(frame.width.compact) × \(frame.height.compact) pt")
        add("size", size + Line(view.isEstimated ? " estimated" : "", .warning))
        add("origin", Line("x \(frame.x.compact), y \(frame.y.compact)"))
        if let open = view.ambiguityInWords { add("ambiguous", Line(open, .warning)) }
        if let text = view.text { add("font", Line(text.setting.font.description)) }
        if let color = view.color { add("color", swatch(color)) }
        if let background = view.background { add("fill", swatch(background)) }
        if let border = view.border { add("border", swatch(border.color) + Line(" \(border.width.compact) pt")) }
        for origin in view.origins {
            let names = origin.names.map { Line($0, .accent) }
            add(origin.property, names.joined(separator: Line(" → ", .faint)))
        }
        if view.cornerRadius > 0 { add("radius", Line("\(view.cornerRadius.compact) pt")) }
        if view.opacity < 1 { add("opacity", Line(view.opacity.compact)) }
        if let text = view.text {
            let longest = isWhole ? Self.longestWholeText : Line.longestExcerpt
            hasLongText = !text.setting.text.dropFirst(longest).isEmpty
            let rest = isWhole ? "… 'render --format json' has the rest" : "…"
            let words = Line(text.excerpt(longest: longest), .literal) + Line(hasLongText ? rest : "", .faint)
            add("text", Line(text.setting.isTruncated ? "truncated: " : "", .warning) + words)
        }
        if let image = view.part(showing: \.hasImage)?.image {
            add("image", Line(isWhole ? image.path : FilePath(image.path).name))
            if let tint = image.tint { add("tint", swatch(tint)) }
        }
        if let id = view.id { add("id", Line(id, .faint)) }
        if let source = view.source {
            add("source", Line("\(isWhole ? source.file : FilePath(source.file).name):\(source.line)", .faint))
        }
        for (index, rule) in view.constraints.enumerated() {
            let line = rule.isBroken ? Line(rule.text + " (broken)", .warning) : Line(rule.text, .literal)
            add(index == 0 ? "rules" : "", line)
        }
    }

    /// A row for each fact, which may be too long for it.
    func lines(width: Int) -> [Line] {
        let indent = labelWidth(in: width)
        return all.map { Line($0.label + " ", .muted).padded(to: indent) + $0.value }
    }

    /// Everything, with nothing cut.
    func wrapped(to width: Int) -> [Line] {
        let indent = labelWidth(in: width)
        return lines(width: width).flatMap { $0.wrapped(to: width, indent: indent) }
            + reasons.flatMap { $0.wrapped(to: width, indent: 2) }
    }

    private func labelWidth(in width: Int) -> Int { min(all.map(\.label.cellWidth).max() ?? 0, width / 3) + 1 }

    private mutating func add(_ label: String, _ value: Line) { all.append((label, value)) }

    private func swatch(_ color: RGBA) -> Line { .swatch("■ ", color: color, over: backdrop) + Line(color.hex) }
}

extension TextContent {
    /// The start of the text, on one line.
    func excerpt(longest: Int = Line.longestExcerpt) -> String {
        setting.text.prefix(longest).split(whereSeparator: \.isNewline).joined(separator: " ")
    }
}

extension Content {
    fileprivate var hasImage: Bool {
        if case .picture(let picture) = self { picture.image != nil } else { false }
    }
}
