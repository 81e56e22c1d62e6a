import StoryboxDesign
import StoryboxLayout

/// `UICollectionViewFlowLayout`: items in lines across the direction of scrolling, each line spread to both ends.
struct FlowLayout: ViewKind, BoxLayout {
    // These start as UIKit's do.
    var direction = Axis.vertical
    var itemSize = Size(width: 50, height: 50)
    private var estimatedSize = Size.zero
    private var lineSpacing = 10.0
    private var itemSpacing = 10.0
    private var inset = Insets.zero

    static let properties: Properties<FlowLayout> =
        .insets("sectionInset", \.inset)
        + .ignoring(
            "headerReferenceWidth", "headerReferenceHeight", "footerReferenceWidth", "footerReferenceHeight",
            "sectionHeadersPinToVisibleBounds", "sectionFootersPinToVisibleBounds", "sectionInsetReference") + [
            "scrollDirection": .stored(\.direction),
            "itemWidth": .stored(\.itemSize.width),
            "itemHeight": .stored(\.itemSize.height),
            "estimatedItemWidth": .stored(\.estimatedSize.width),
            "estimatedItemHeight": .stored(\.estimatedSize.height),
            "minimumLineSpacing": .stored(\.lineSpacing),
            "minimumInteritemSpacing": .stored(\.itemSpacing),
        ]

    /// The axis along which a line runs.
    private var across: Axis { direction.cross }
    /// Any estimate makes each item as large as its content.
    private var itemsSizeThemselves: Bool { estimatedSize != .zero }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        let frames = frames(of: box, within: proposal[across].limit)
        var size = Size.zero
        for axis in Axis.allCases {
            let contentEnd = frames.map { $0.end(axis) }.max() ?? 0
            size[axis] = max(0, contentEnd + inset.end(axis))
        }
        return size
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] { frames(of: box, within: size[across]) }

    /// - Parameter length: The view's length along a line; nil if it has no limit.
    private func frames(of box: LayoutBox, within length: Double?) -> [Rect] {
        let room = length.map { max(0, $0 - inset.total(across)) }
        let proposal = itemProposal(in: room)
        let lines = lines(of: box.children.map { $0.size(in: proposal) }, in: room)

        var frames: [Rect] = []
        var lineStart = inset.start(direction)
        for (index, line) in lines.enumerated() {
            let thickness = line.map { $0[direction] }.max() ?? 0
            let spread = spread(line, in: room, isLast: index == lines.count - 1)
            var position = spread.start
            for size in line {
                var frame = Rect(size: size)
                frame.origin[across] = inset.start(across) + position
                frame.origin[direction] = lineStart + (thickness - size[direction]) / 2
                frames.append(frame)
                position += size[across] + spread.gap
            }
            lineStart += thickness + lineSpacing
        }
        return frames
    }

    private func itemProposal(in room: Double?) -> Proposal {
        guard itemsSizeThemselves else {
            return Proposal(exactly: Size(width: max(0, itemSize.width), height: max(0, itemSize.height)))
        }
        return Proposal(across, main: room.map { .atMost($0) } ?? .unlimited, cross: .unlimited)
    }

    /// Fills each line with as many items as fit.
    private func lines(of sizes: [Size], in room: Double?) -> [[Size]] {
        var lines: [[Size]] = []
        var used = 0.0
        for size in sizes {
            used += itemSpacing + size[across]
            if lines.isEmpty || used > (room ?? .infinity) + Rect.tolerance {
                lines.append([])
                used = size[across]
            }
            lines[lines.count - 1].append(size)
        }
        return lines
    }

    /// Where a line's first item starts, and the gap after each. An item that fills a line alone is centred.
    private func spread(_ line: [Size], in room: Double?, isLast: Bool) -> (start: Double, gap: Double) {
        guard let room, !(isLast && itemsSizeThemselves) else { return (start: 0, gap: itemSpacing) }
        var count = Double(line.count)
        var totalLength = line.reduce(0) { total, size in total + size[across] }

        // Items of one size keep their columns in the last line, so it is spread as if it were full.
        let pitch = itemSize[across] + itemSpacing
        if isLast, pitch > 0 {
            let itemLength = totalLength / count
            let countWhenFull = ((room + itemSpacing + Rect.tolerance) / pitch).rounded(.down)
            count = max(count, countWhenFull)
            totalLength = count * itemLength
        }
        let spare = room - totalLength
        guard count > 1 else { return (start: max(0, spare) / 2, gap: 0) }
        return (start: 0, gap: max(itemSpacing, spare / (count - 1)))
    }
}
