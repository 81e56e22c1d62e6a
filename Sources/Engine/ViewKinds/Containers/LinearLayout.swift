import StoryboxDesign
import StoryboxLayout

/// Lays out a row or a column directly, with the results that MarkupKit's constraints would give.
///
/// 1. Each child is measured at its natural length along the axis.
/// 2. If those lengths do not suit the room, or some child has a weight, `LinearSharing` gives them new ones.
/// 3. The children are placed one after another with their gaps, and aligned across the axis.
struct LinearLayout: BoxLayout {
    var options: LinearView
    /// Added to the view's margins.
    let insets: Insets
    /// Each child's own spacing, by its index among all the children, hidden or not.
    var extraSpacing: [Insets] = []

    var hasIntrinsicSize: Bool { false }
    private var axis: Axis { options.axis }
    private var sharesBaselines: Bool { options.alignsToBaseline && axis == .horizontal }

    func prepare(_ box: LayoutBox) {
        if options.alignsToGrid, axis == .vertical { alignToGrid(box.children) }
    }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let margins = box.margins(atWidth: proposal.width.exact) + insets
        let room = proposal.reduced(by: margins)
        let sizes = childSizes(of: box, in: room)
        var content = Size.zero
        content[axis] = totalLength(of: sizes) + gaps(of: box, sizes: sizes).reduce(0, +)
        content[axis.cross] = thickness(of: sizes, offsets: baselineOffsets(of: box, sizes: sizes))

        // Only now is a row's height known, and a child with an aspect ratio widens as it is stretched to it.
        if axis == .horizontal, room.height.exact == nil {
            let outerHeight = box.view.limits.height.clamp(content.outset(by: margins).height)
            let innerHeight = max(0, outerHeight - margins.total(.vertical))
            let spareWidth = max(0, (room.width.limit ?? .infinity) - content.width)
            content.width += min(spareWidth, widening(of: box, sizes: sizes, stretchedTo: innerHeight))
        }
        return content.outset(by: margins)
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let inner = Rect(size: size).inset(by: box.margins(atWidth: size.width) + insets)
        let sizes = childSizes(of: box, in: Proposal(exactly: inner.size))
        let gaps = gaps(of: box, sizes: sizes)
        let offsets = baselineOffsets(of: box, sizes: sizes)
        // Children that share a baseline are aligned as one band, and others each by itself.
        let bandThickness = sharesBaselines ? thickness(of: sizes, offsets: offsets) : nil

        var position = start(of: totalLength(of: sizes) + gaps.reduce(0, +), along: axis, inner: inner, bounds: size)
        return sizes.indices.map { index in
            var frame = Rect(size: sizes[index])
            let alignedLength = bandThickness ?? frame.size[axis.cross]
            let crossStart = start(of: alignedLength, along: axis.cross, inner: inner, bounds: size)
            frame.origin[axis] = position + gaps[index]
            frame.origin[axis.cross] = offsets[index] + crossStart
            position = frame.end(axis)
            return frame
        }
    }

    /// A row or column resists stretching only where it fills, since that is where it would stretch its children.
    func hugging(of box: LayoutBox, along direction: Axis) -> Double {
        guard options[direction] == .fill, !box.children.isEmpty else { return Priority.none }
        // Across the axis all the children stretch together, so the firmest decides.
        guard direction == axis else { return box.children.map { $0.hugging(along: direction) }.max() ?? Priority.none }
        // Along it, one child that gives way is enough.
        let huggings = box.children.map { weight(of: $0) == nil ? $0.hugging(along: axis) : Priority.none }
        guard let loosest = huggings.min(), loosest != Priority.none else { return Priority.none }
        return max(loosest, Priority.high)
    }

    /// Where the alignment puts something of this length. Centring ignores the margins, as MarkupKit's does.
    private func start(of length: Double, along direction: Axis, inner: Rect, bounds: Size) -> Double {
        switch options[direction] {
        case .fill, .leading, .top: inner.start(direction)
        case .trailing, .bottom: inner.end(direction) - length
        case .center: (bounds[direction] - length) / 2
        }
    }

    // MARK: Sizes

    private func totalLength(of sizes: [Size]) -> Double { sizes.reduce(0) { total, size in total + size[axis] } }

    /// How far the children reach across the axis, once each is moved by its offset.
    private func thickness(of sizes: [Size], offsets: [Double]) -> Double {
        zip(offsets, sizes).map { offset, size in offset + size[axis.cross] }.max() ?? 0
    }

    private func childSizes(of box: LayoutBox, in room: Proposal) -> [Size] {
        let across = crossProposal(of: box, in: room)
        func measure(_ child: LayoutBox, _ length: Proposal.Length) -> Size {
            child.size(in: Proposal(axis, main: length, cross: across))
        }
        let natural = box.children.map { measure($0, .unlimited) }
        let space = room[axis].reduced(by: gaps(of: box, sizes: natural).reduce(0, +))
        let fills = options[axis] == .fill

        let total = totalLength(of: natural)
        let hasRoomForAll = total <= (space.limit ?? .infinity) + Rect.tolerance
        let leavesNoExcess = !fills || (space.exact ?? 0) <= total + Rect.tolerance
        if hasRoomForAll, leavesNoExcess, box.children.allSatisfy({ weight(of: $0) == nil }) { return natural }

        let claims = zip(box.children, natural).map { child, size in
            LinearSharing.LengthClaim(
                natural: size[axis], weight: weight(of: child), limits: child.view.limits[axis],
                hugging: { child.hugging(along: axis) }, shrunk: { offer in measure(child, .atMost(offer))[axis] })
        }
        let lengths = LinearSharing(claims: claims).lengths(in: fills ? space : space.loosened)
        return lengths.indices.map { index in
            if lengths[index] == natural[index][axis] { return natural[index] }
            return measure(box.children[index], .exactly(lengths[index]))
        }
    }

    /// What every child is offered across the axis. A filled column settles its width before any height.
    private func crossProposal(of box: LayoutBox, in room: Proposal) -> Proposal.Length {
        guard options[axis.cross] == .fill, !sharesBaselines else { return room[axis.cross].loosened }
        guard axis == .vertical, room.width.exact == nil else { return room[axis.cross] }
        // A required width outranks what the other children would like.
        let rigid = box.children.filter { $0.hugging(along: .horizontal) == Priority.required }
        let deciding = rigid.isEmpty ? box.children : rigid
        let widths = deciding.map { $0.size(compressedTo: Proposal(width: room.width)).width }
        return .exactly(widths.max() ?? 0)
    }

    /// How much wider the children with an aspect ratio become when a row stretches them to its height.
    private func widening(of box: LayoutBox, sizes: [Size], stretchedTo height: Double) -> Double {
        guard options.verticalAlignment == .fill, !sharesBaselines else { return 0 }
        var total = 0.0
        for (child, size) in zip(box.children, sizes) {
            guard child.view.limits.aspectRatio != nil, weight(of: child) == nil else { continue }
            let stretched = child.size(in: Proposal(height: .exactly(height)))
            total += max(0, stretched.width - size.width)
        }
        return total
    }

    /// A child's weight counts only if it is positive and the child has no fixed length.
    private func weight(of child: LayoutBox) -> Double? {
        guard let weight = child.weight, weight > 0, child.view.limits[axis].fixed == nil else { return nil }
        return weight
    }

    // MARK: Gaps and baselines

    /// The gap before each child.
    private func gaps(of box: LayoutBox, sizes: [Size]) -> [Double] {
        let children = box.children
        return children.indices.map { index in
            guard index > 0 else { return 0 }
            let before = children[index - 1]
            let after = children[index]
            guard options.alignsToBaseline, axis == .vertical else {
                let spacing = options.spacing ?? LinearView.systemSpacing
                return spacing + extraSpacing[before.index].end(axis) + extraSpacing[after.index].start(axis)
            }
            // The system's spacing between baselines is that of the lines' own fonts, which leaves no gap.
            guard let spacing = options.spacing else { return 0 }
            let descent = sizes[index - 1].height - before.baselines(in: sizes[index - 1]).last
            let ascent = after.baselines(in: sizes[index]).first
            return spacing - descent - ascent
        }
    }

    /// How far each child moves down to share a baseline with the others.
    private func baselineOffsets(of box: LayoutBox, sizes: [Size]) -> [Double] {
        guard sharesBaselines else { return sizes.map { _ in 0 } }
        let depths = zip(box.children, sizes).map { child, size in
            let baselines = child.baselines(in: size)
            return options.baseline == .first ? baselines.first : baselines.last
        }
        let deepest = depths.max() ?? 0
        return depths.map { deepest - $0 }
    }

    // MARK: Grids

    /// Cells with the same index in consecutive rows take the width of the widest. Weighted cells share what is left.
    private func alignToGrid(_ rows: [LayoutBox]) {
        // By index, the cells of the consecutive rows so far. A row that has no cell at an index ends its column.
        var columns: [Int: [LayoutBox]] = [:]
        func endColumn(_ index: Int) {
            let cells = (columns.removeValue(forKey: index) ?? []).filter { $0.view.placement.weight == nil }
            let widths = cells.map { cell in
                cell.size(in: Proposal(width: .atMost(cell.environment.traits.screenSize.width))).width
            }
            let widest = widths.max() ?? 0
            for cell in cells { cell.widen(to: widest) }
        }
        for row in rows {
            let cellCount = Self.cellCount(of: row)
            for index in columns.keys where index >= cellCount { endColumn(index) }
            guard cellCount > 0 else { continue }
            for cell in row.children { columns[cell.index, default: []].append(cell) }
        }
        for index in columns.keys { endColumn(index) }
    }

    /// Hidden cells count too. A view that is not a row has none.
    private static func cellCount(of row: LayoutBox) -> Int {
        guard let layout = row.layout as? LinearLayout, layout.axis == .horizontal else { return 0 }
        return layout.extraSpacing.count
    }
}
