import StoryboxCanvas
import StoryboxStage

/// The row over the preview: the story's place in the tree, how far its script has played, and its size.
@MainActor
struct PreviewTitle {
    let context: PaneContext
    /// 0 while the story is shown alone.
    let variantCount: Int
    let style: PictureStyle
    let lastStep: PlayedStep?

    func draw(on surface: inout Surface) {
        var row = context.layout.title
        surface.canvas.fill(row, style: .raised)
        surface.onClick(row, .focus(.preview))
        if let dimensions = context.exhibit?.dimensions {
            let pixels = style.pixels.map { $0.graphics == nil ? " blocks " : " pixels " } ?? ""
            let mode = Line(style.options.outlinesEveryView ? " outline " : "", .changed) + Line(pixels, .changed)
            let detail =
                variantCount == 0 ? Line(" \(dimensions) ", .muted) : variantsLabel
            row = surface.writeTrailing(mode + detail, in: row)
            if context.recalledEntry == nil {
                row = surface.writeTrailing(stepCounter, in: row, onClick: .playStep)
            } else {
                row = surface.writeTrailing(Line(" past ", .changed), in: row, onClick: .back)
            }
        }
        // While the presenter is on something that is not shared, a follower's selection is only what they saw last.
        let isWaitingForPresenter = context.sharing.isFollowing && context.exhibit == nil
        guard let selection = context.selection, !isWaitingForPresenter else { return }
        let title = breadcrumbs(to: selection, width: row.width)
        surface.write(context.focus == .preview ? title.styled(.cursor) : title, in: row)
    }

    /// Characters cannot shrink, so a window seldom holds every variant of a screen.
    private var variantsLabel: Line {
        let label = Line(context.isComparing ? " before and after " : " \(variantCount) variants ", .changed)
        let isCrowded = context.exhibit?.isScreen == true && style.pixels == nil && style.options.isInColor
        return isCrowded && !context.isComparing ? Line(" i ", .accent) + Line("fits all", .muted) + label : label
    }

    private var stepCounter: Line {
        guard let count = context.stage?.steps.count, count > 0 else { return Line() }
        let played = lastStep.map { $0.index + 1 } ?? 0
        return Line(" ▸ \(played)/\(count) ", lastStep?.failure == nil ? .accent : .error)
    }

    /// The outermost groups are left out as far as the width requires.
    private func breadcrumbs(to leaf: CatalogLeaf, width: Int) -> Line {
        let margin = Line(" ")
        let name = Line(leaf.node.title, .strong)
        var groups = leaf.groupTitles.map { Line($0 + " › ", .muted) }
        let roomForGroups = width - name.width - 2 * margin.width
        while !groups.isEmpty, groups.totalWidth > roomForGroups { groups.removeFirst() }
        return margin + groups.joined(separator: Line()) + name + margin
    }
}
