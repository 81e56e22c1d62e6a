import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// What a picture gives up to fit a small pane.
struct Squeeze {
    /// A gap of fewer points than this may shrink to `leastCells`.
    var smallestKeptGap: Double = 0
    var leastCells: Int = 0
    /// Whether an image keeps all its rows, so that only empty space shrinks.
    var sparesImages: Bool = false
    /// Whether a box around one line of text takes one row and not three.
    var flattensBoxes: Bool = false

    static let none: Squeeze = Squeeze()
    static let everyGap: Squeeze = Squeeze(smallestKeptGap: .infinity)
    /// Words side by side would run together with no column between them.
    static let sideways: Squeeze = Squeeze(smallestKeptGap: .infinity, leastCells: 1)
    static let utmost: Squeeze = Squeeze(smallestKeptGap: .infinity, flattensBoxes: true)

    /// The span of some empty points. Any squeeze starts where the usual picture is at its lowest.
    func applied(to span: Span, ofGap points: Double) -> Span {
        guard smallestKeptGap > 0 else { return span }
        return Span(
            least: points < smallestKeptGap ? min(leastCells, span.least) : span.least, natural: span.least,
            flexibility: span.flexibility)
    }
}

extension Figure {
    /// The figures of a scene with their cells, squeezed no more than it takes to fit the pane.
    static func placed(for scene: Scene, options: Preview.Options) -> Figure {
        let usual = placed(for: scene, options: options, squeeze: .none)
        guard let height = options.fitting?.height, usual.cells.height >= height else { return usual }
        func fitting(_ squeeze: Squeeze) -> Figure? {
            let picture = placed(for: scene, options: options, squeeze: squeeze)
            return picture.cells.height <= height ? picture : nil
        }

        guard usual.cells.height > height else {
            let hasImage = usual.all.contains(where: \.isImage)
            return (hasImage ? fitting(Squeeze(sparesImages: true)) : nil) ?? usual
        }

        let withoutGaps = placed(for: scene, options: options, squeeze: .everyGap)
        if withoutGaps.cells.height <= height {
            // Small gaps go first, since the large ones say more of the design.
            return [20.0, 40].firstResult { fitting(Squeeze(smallestKeptGap: $0)) } ?? withoutGaps
        }
        // Flat boxes save at most two rows in three, and are not worth having in a picture that pans anyway.
        guard withoutGaps.cells.height <= 3 * height else { return withoutGaps }
        return [Squeeze(flattensBoxes: true), .utmost].firstResult(of: fitting) ?? withoutGaps
    }

    static func placed(for scene: Scene, options: Preview.Options, squeeze: Squeeze) -> Figure {
        let picture = FigureBuilder.figure(for: scene, options: options)
        if squeeze.flattensBoxes { picture.flattenBoxes() }
        CellGrid.place(
            picture, isMirrored: scene.traits.direction == .rightToLeft, fitting: options.fitting, squeeze: squeeze)
        return picture
    }

    private func flattenBoxes() {
        for figure in all where figure.isBoxAroundOneLine { figure.outline?.shape = .pill }
    }

    /// As a button or a field is.
    private var isBoxAroundOneLine: Bool {
        let highestControl = 64.0
        guard case .box(_, dashed: false) = outline?.shape, frame.height <= highestControl else { return false }
        let marks = all.filter { $0.mark != nil }
        let hasSeveralLines = marks.contains {
            if case .text(let text) = $0.mark { text.lines.count > 1 } else { false }
        }
        let isOneRow = marks.allSatisfy { $0.frame.y < frame.center.y && $0.frame.maxY > frame.center.y }
        return isOneRow && !hasSeveralLines && all.dropFirst().allSatisfy { $0.inset(along: .vertical) == 0 }
    }
}
