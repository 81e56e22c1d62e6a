import StoryboxCanvas
import StoryboxDesign
import StoryboxScene

/// Decides how each view of a scene is drawn.
struct FigureBuilder {
    /// A fill this thin is a line.
    private static let thickestRule = 2.0
    /// In colour, one of twice that is a line too, since a whole row of its colour would be four times too thick.
    private static let thickestRuleInColor = 4.0
    /// A rounded fill lower than this is drawn on one row.
    private static let lowestBox = 28.0
    /// A rounded fill no larger than this is a dot.
    private static let largestDot = 18.0
    /// A picture with a side shorter than this is an icon, which has no room for a frame.
    private static let smallestFramedPicture = 40.0
    /// The height in points that an icon's one row stands for.
    private static let iconHeight = 24.0
    /// UIKit treats a view as hidden at this opacity.
    private static let hiddenOpacity = 0.01
    /// One step of an 8-bit channel.
    private static let faintestAlpha = 0.004
    /// A view thinner than this covers no pixel.
    private static let thinnestView = 0.05

    private let options: Preview.Options
    private let guideColor: RGBA
    private let leading: HorizontalPosition
    private var order = 0

    static func figure(for scene: Scene, options: Preview.Options) -> Figure {
        let guideColor = SystemColor.systemPink.color[scene.traits.appearance].opacity(0.55)
        var builder = FigureBuilder(
            options: options, guideColor: guideColor, leading: scene.traits.direction == .leftToRight ? .left : .right)
        let root = scene.unrolledRoot
        let figures = builder.figures(for: root, opacity: 1, clip: nil)
        let picture = Figure(frame: figures.reduce(root.frame) { $0.union($1.frame) }, path: nil, order: 0)
        picture.children = Nesting.nest(figures)
        OverlappingMarks.separate(in: picture)
        picture.holdsWidth = figures.isEmpty || root.frame.width >= scene.traits.screenSize.width
        return picture
    }

    /// The node's own figure, then any that reach beyond it. None if nothing of it shows.
    private mutating func figures(for view: SceneNode, opacity inherited: Double, clip: Rect?) -> [Figure] {
        var node = view.simplifiedForCells
        if options.isInColor, case .picture(let picture) = node.content {
            node.content = .picture(picture.afterDecoding)
        }
        let opacity = inherited * node.opacity
        guard opacity > Self.hiddenOpacity else { return [] }
        order += 1
        let figure = Figure(frame: clip.map(node.frame.intersection) ?? node.frame, path: node.path, order: order)
        // A name is shown even where its neighbours have left it no room.
        if node.frame.width == 0, case .text(let text) = node.content, text.isName {
            figure.frame.size.width = 2 * Self.thinnestView
        }
        var within: [Figure] = []
        for var child in node.children {
            // A child that fills a rounded window is rounded by it.
            if node.overflow == .clipped, child.frame.contains(node.frame) {
                child.cornerRadius = max(child.cornerRadius, node.cornerRadius)
                if child.roles.contains(.layersChildren) || child.isPart, child.overflow == .visible {
                    child.overflow = .clipped
                }
            }
            within += figures(for: child, opacity: opacity, clip: node.overflow == .visible ? clip : figure.frame)
        }
        guard min(figure.frame.width, figure.frame.height) > Self.thinnestView else { return within }

        figure.children = Nesting.nest(within.filter { figure.frame.contains($0.frame) })
        style(figure, as: node, opacity: opacity)
        Nesting.mergeOutlines(in: figure)
        let beyond = within.filter { !figure.frame.contains($0.frame) }
        return figure.isDrawn || !figure.children.isEmpty ? [figure] + beyond : beyond
    }

    /// Gives a figure the fill, outline and mark by which its view shows.
    private func style(_ figure: Figure, as node: SceneNode, opacity: Double) {
        func visible(_ color: RGBA?) -> RGBA? {
            color.flatMap { $0.alpha * opacity > Self.faintestAlpha ? $0.opacity(opacity) : nil }
        }
        let border = visible(node.border?.color)
        var fill = visible(node.background)
        var ink = fill ?? border
        if case .gradient(let gradient) = node.content {
            figure.shading = { [frame = node.frame] in gradient.color(at: $0, in: frame).opacity(opacity) }
            fill = fill ?? .clear
            ink = figure.shading?(node.frame.centering(.zero).origin)
        }
        if case .shape(let shape) = node.content { return figure.style(as: shape, in: node.frame, opacity: opacity) }
        let content = node.content.flatMap { mark(for: $0, in: node.frame, visible: figure.frame, opacity: opacity) }
        let isBare = content == nil && figure.children.isEmpty
        let size = node.frame.size
        figure.isControl = node.accessibility.role != nil

        let isLong = max(size.width, size.height) > Self.largestDot
        let thickestRule = options.isInColor && isLong ? Self.thickestRuleInColor : Self.thickestRule
        if isBare, let ink, min(size.width, size.height) <= thickestRule {
            figure.mark = .rule(size.width >= size.height ? .horizontal : .vertical, ink)
        } else if isBare, let ink, node.cornerRadius > 0,
            max(size.width, size.height) <= Self.largestDot
        {
            figure.mark = .glyph(Glyph(fill == nil ? "○" : "●"), ink)
        } else {
            figure.fill = fill
            figure.mark = content
            figure.cornerRadius = node.cornerRadius
            figure.outline = outline(for: node, isFilled: fill != nil, border: border)
            // Shaped edges take a row from a fill, which would flatten a disc.
            figure.holdsHeight =
                options.isInColor && fill != nil && node.cornerRadius >= max(size.width, size.height) / 2
            if options.isInColor, let image = CellImage(node, visible: figure.frame, opacity: opacity) {
                style(figure, as: image)
            } else if case .picture(let picture) = node.content {
                style(figure, as: picture, opacity: opacity)
            }
            if figure.outline == nil, options.outlinesEveryView, !node.isPart {
                figure.outline = Figure.Outline(shape: .box(rounded: false, dashed: false), color: guideColor)
            } else if figure.outline == nil {
                markWithoutColor(figure, as: node, isBare: isBare)
            }
        }
    }

    private func outline(for node: SceneNode, isFilled: Bool, border: RGBA?) -> Figure.Outline? {
        let box = Figure.Outline(shape: .box(rounded: node.cornerRadius > 0, dashed: false), color: border)
        guard border == nil else { return box }
        guard isFilled, node.cornerRadius > 0 || node.accessibility.role == .button else { return nil }
        return node.frame.height < Self.lowestBox ? Figure.Outline(shape: .pill) : box
    }

    /// Some views show only by their colour. Each gets glyphs in the colour of its background, which are invisible on a
    /// colour terminal and mark the view on any other.
    private func markWithoutColor(_ figure: Figure, as node: SceneNode, isBare: Bool) {
        if node.accessibility.role == .button, !isBare, figure.all.allSatisfy({ $0.outline == nil }) {
            figure.outline = Figure.Outline(shape: .brackets)
        } else if node.accessibility.role == .textField, node.overflow != .scrolls {
            figure.fill = figure.fill ?? .clear
            figure.texture = Glyph("_")
        } else if figure.fill != nil, isBare || node.accessibility.isSelected {
            figure.texture = Glyph("░")
        }
    }

    private func style(_ figure: Figure, as image: CellImage) {
        guard image.isTooSmallForCells else {
            figure.mark = .image(image)
            // The image covers the fill, whose edge would only be a frame around it.
            if figure.outline?.color == nil { figure.outline = nil }
            return
        }
        style(figure, as: PictureContent(label: "", color: image.typicalColor, isStandIn: false), opacity: 1)
    }

    private func style(_ figure: Figure, as picture: PictureContent, opacity: Double) {
        let ink = picture.color.opacity(opacity)
        if min(figure.frame.width, figure.frame.height) < Self.smallestFramedPicture {
            // An icon is a glyph, with its name if it is missing.
            let glyphs = (picture.isStandIn ? "▣ \(picture.label)" : "▣").glyphs
            let isNarrow = figure.frame.width < Self.smallestFramedPicture
            figure.mark = .text(
                Figure.TextMark(
                    lines: [glyphs], style: picture.isStandIn ? .italic : [], color: ink,
                    alignment: isNarrow ? leading : .center, isTight: isNarrow,
                    headroom: max(0, figure.frame.height - Self.iconHeight) / 2))
            return
        }
        figure.fill = figure.fill ?? ink.opacity(picture.isStandIn ? 0.16 : 0.3)
        let frame = Figure.Outline(shape: .box(rounded: false, dashed: picture.isStandIn), color: ink)
        figure.outline = figure.outline.map { Figure.Outline(shape: $0.shape, color: $0.color ?? ink) } ?? frame
    }

    private func mark(for content: Content, in frame: Rect, visible: Rect, opacity: Double) -> Figure.Mark? {
        switch content {
        case .text(let text):
            let mark = Figure.TextMark(
                text, in: frame, visible: visible, opacity: opacity, terminalBidi: options.terminalBidi)
            return mark.map(Figure.Mark.text)
        case .symbol(let symbol):
            return .glyph(Symbols.glyph(for: symbol), symbol.color.opacity(opacity))
        case .picture(let picture):
            return .caption(picture.label.glyphs, picture.color.opacity(opacity), isRequired: picture.isStandIn)
        case .gradient, .shape:
            return nil
        case .gauge(var gauge):
            gauge.fillColor = gauge.fillColor.opacity(opacity)
            gauge.trackColor = gauge.trackColor.opacity(opacity)
            return .gauge(gauge)
        }
    }
}
