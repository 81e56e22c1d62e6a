import StoryboxDesign
import StoryboxLayout

/// Places a button's image and text side by side, or one above the other. The text gives way when room is short.
struct ButtonLayout: BoxLayout {
    enum Alignment: String, PropertyChoice {
        case center, fill, leading, trailing, left, right, top, bottom

        /// Left and right as leading and trailing.
        func resolved(in direction: Direction) -> Alignment {
            switch self {
            case .left: direction == .leftToRight ? .leading : .trailing
            case .right: direction == .leftToRight ? .trailing : .leading
            default: self
            }
        }

        /// How much of the spare room lies before the content.
        var share: Double {
            switch self {
            case .leading, .top: 0
            case .trailing, .bottom: 1
            case .center, .fill, .left, .right: 0.5
            }
        }
    }

    var axis = Axis.horizontal
    var insets: Insets
    var minimumSize = Size.zero
    /// A classic button rounds its title up to whole points, and makes no room for the gap, which only moves its parts.
    var isClassic = false
    /// Whether its title can take several lines, as that of a configured button can.
    var wrapsText = false
    var gap: Double
    /// Those of a title that is alone. They move it sideways, and make no room for it.
    var titleInsets = Insets.zero
    /// Which child is the text; the last, if this is nil.
    var textIndex: Int?
    var horizontalAlignment = Alignment.center
    var verticalAlignment = Alignment.center

    private var reservedGap: Double { isClassic ? 0 : gap }

    func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        var sizes = partSizes(of: box, width: proposal.reduced(by: insets).width.limit, compressing: false)
        if isClassic, let index = indexOfText(in: box), box.children[index].view.kind is LabelView {
            sizes[index].width = sizes[index].width.roundedUp(toPixelsAt: 1)
            sizes[index].height = sizes[index].height.roundedUp(toPixelsAt: 1)
        }
        let size = extent(of: sizes, gap: reservedGap).outset(by: insets)
        return Size(width: max(minimumSize.width, size.width), height: max(minimumSize.height, size.height))
    }

    func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let inner = Rect(size: size).inset(by: insets)
        let sizes = partSizes(of: box, width: inner.width, compressing: true).map {
            Size(width: $0.width, height: min($0.height, size.height))
        }
        var group = Rect(size: extent(of: sizes, gap: gap))
        group.origin.x = inner.x + (inner.width - group.width) * horizontalAlignment.share
        group.origin.x +=
            titleInsets.left * (1 - horizontalAlignment.share) - titleInsets.right * horizontalAlignment.share
        group.origin.y = inner.y + (inner.height - group.height) * verticalAlignment.share
        var position = group.start(axis)
        return sizes.map { part in
            var frame = group.centering(part)
            frame.origin[axis] = position
            position += part[axis] + gap
            return frame.intersection(Rect(size: size))
        }
    }

    func baselines(of box: LayoutBox, in size: Size) -> Baselines? {
        guard let index = indexOfText(in: box) else { return nil }
        let frame = box.frames(in: size)[index]
        let own = box.children[index].baselines(in: frame.size)
        return Baselines(first: frame.y + own.first, last: frame.y + own.last)
    }

    private func indexOfText(in box: LayoutBox) -> Int? {
        guard !box.children.isEmpty else { return nil }
        return textIndex ?? box.children.count - 1
    }

    /// The image has its natural size, and the text is offered the rest of the width.
    ///
    /// - Parameter compressing: Whether text that cannot wrap is truncated to that, as it is once the frame is decided.
    private func partSizes(of box: LayoutBox, width: Double?, compressing: Bool) -> [Size] {
        var sizes = box.children.map { $0.size(in: .unlimited) }
        guard let width, let index = indexOfText(in: box) else { return sizes }
        let widthBesideText =
            axis == .horizontal ? extent(of: sizes, gap: reservedGap).width - sizes[index].width : 0
        let room = Proposal(width: .atMost(max(0, width - widthBesideText) + Rect.tolerance))
        let text = box.children[index]
        sizes[index] = compressing ? text.size(compressedTo: room) : text.size(in: room)
        return sizes
    }

    /// The size of the parts together, with the gap between them.
    private func extent(of sizes: [Size], gap: Double) -> Size {
        let gaps = gap * Double(max(0, sizes.count - 1))
        var extent = Size.zero
        extent[axis] = sizes.reduce(0) { total, size in total + size[axis] } + gaps
        extent[axis.cross] = sizes.map { $0[axis.cross] }.max() ?? 0
        return extent
    }
}
