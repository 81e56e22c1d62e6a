import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// An SF Symbol as shapes, from the glyphs of an open icon font. Apple's own may be used only on Apple's systems.
///
/// A name is taken apart as Apple builds it: `bell.slash.circle.fill` is a bell, struck through and cut out of a disc.
struct Lookalike {
    /// The size of the font at which the lengths here hold, and the height of its line.
    private static let pointSize = 17.0
    private static let lineHeight = 20.3
    private static let lineWidth = 1.4
    /// What a symbol's frame has to spare on each side.
    private static let margin = 1.6
    /// How much of a circle or a square the glyph within it spans.
    private static let enclosedShare = 0.48

    /// In the scene's points.
    private(set) var shapes: [ShapeContent] = []
    private let color: RGBA
    private let pen: Pen

    /// Nil if there is no lookalike, or the font is not installed.
    init?(of symbol: SymbolContent, in frame: Rect) {
        guard let name = SymbolName(symbol.name), !frame.isEmpty else { return nil }
        let natural = SymbolMetrics(symbol.name, pointSize: Self.pointSize).size
        // A square frame is as high as a line of text, whatever the symbol. Any other is the symbol's own.
        let isSquare = abs(frame.width - frame.height) < Rect.tolerance
        let lineScale = isSquare ? frame.height / Self.lineHeight : .infinity
        let scale = min(frame.width / natural.width, frame.height / natural.height, lineScale)
        let inner = Size(
            width: natural.width - 2 * Self.margin, height: max(Self.lineWidth, natural.height - Self.margin))
        let area = frame.centering(Size(width: inner.width * scale, height: inner.height * scale))

        var pen = Pen(width: Self.lineWidth * scale)
        pen.cap = "round"
        pen.join = "round"
        self.pen = pen
        color = symbol.color
        guard draw(name, in: area) else { return nil }
        guard symbol.isMirrored else { return }
        let mirror = AffineMatrix(scaleX: -1, y: 1).around(frame.center)
        for index in shapes.indices { shapes[index].path = shapes[index].path.applying(mirror) }
    }

    /// Returns whether the font has what it needs.
    private mutating func draw(_ name: SymbolName, in area: Rect) -> Bool {
        let side = min(area.width, area.height)
        let square = area.centering(Size(width: side, height: side))
        let enclosedSide = side * Self.enclosedShare
        let glyphArea = name.enclosure == nil ? area : area.centering(Size(width: enclosedSide, height: enclosedSide))

        var glyph = BezierPath()
        if let icon = name.icon {
            guard let outline = IconFont.outline(named: name.isFilled ? icon.filled : icon.plain) else { return false }
            glyph = outline.fitted(in: glyphArea)
        }
        switch name.enclosure {
        case nil where name.icon?.isSilhouette == true && !name.isFilled:
            stroke(glyph.fitted(in: area.inset(by: Insets(all: pen.width / 2))))
        case nil:
            fill(glyph)
        case let enclosure? where name.isFilled:
            glyph.add(enclosure.path(in: square))
            fill(glyph, evenOdd: true)
        case let enclosure?:
            stroke(enclosure.path(in: square.inset(by: Insets(all: pen.width / 2))))
            fill(glyph)
        }
        if name.isStruck { strike(square) }
        return true
    }

    private mutating func strike(_ square: Rect) {
        var slash = BezierPath()
        slash.add(.move(square.origin))
        slash.add(.line(Point(x: square.maxX, y: square.maxY)))
        stroke(slash)
    }

    private mutating func stroke(_ path: BezierPath) {
        shapes.append(ShapeContent(path: path, paint: .color(color), pen: pen))
    }

    private mutating func fill(_ path: BezierPath, evenOdd: Bool = false) {
        var shape = ShapeContent(path: path, paint: .color(color), pen: nil)
        shape.fillsEvenOdd = evenOdd
        if !path.steps.isEmpty { shapes.append(shape) }
    }
}

/// The parts of a symbol's name.
private struct SymbolName {
    enum Enclosure: Substring {
        case circle, square

        func path(in frame: Rect) -> BezierPath {
            self == .circle ? BezierPath(ellipseIn: frame) : BezierPath(rect: frame, cornerRadius: frame.width / 6)
        }
    }

    /// Nil for an empty circle or square.
    let icon: Icon?
    let enclosure: Enclosure?
    let isFilled: Bool
    let isStruck: Bool

    /// The longest start of the name that has an icon decides it. Badges and the like are left out.
    init?(_ name: String) {
        let allWords = name.split(separator: ".").prefix(12)
        let words = allWords.filter { $0 != "fill" }
        let length =
            words.indices.last { Icon.bySymbol[words[...$0].joined(separator: ".")] != nil }.map { $0 + 1 } ?? 0
        let rest = words.dropFirst(length)
        icon = Icon.bySymbol[words.prefix(length).joined(separator: ".")]
        enclosure = rest.prefix(icon == nil ? 1 : 2).firstResult(of: Enclosure.init)
        isFilled = allWords.contains("fill")
        isStruck = rest.contains("slash")
        guard icon != nil || enclosure != nil else { return nil }
    }
}

/// Material Icons, as Debian packages it.
enum IconFont {
    private static let file = FilePath(
        "/usr/share/fonts/truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf")
    private static let face = (try? DiskFiles().bytes(of: file)).flatMap { try? FontFace.all(in: $0).first }
    private static let outlines = Cache<String, BezierPath?>()

    static var isInstalled: Bool { outline(named: "add") != nil }

    /// The font has a ligature for the name of each icon.
    static func outline(named name: String) -> BezierPath? {
        outlines.value(for: name) {
            guard let steps = face?.outline(of: name), !steps.isEmpty else { return nil }
            return BezierPath(steps, pointsPerEm: 24)
        }
    }
}

extension BezierPath {
    /// In its own proportions, as large as fits, and in the middle.
    fileprivate func fitted(in area: Rect) -> BezierPath {
        let bounds = Polylines(self).bounds
        guard !bounds.isEmpty else { return self }
        let scale = min(area.width / bounds.width, area.height / bounds.height)
        let move = AffineMatrix(offset: Point(x: area.center.x - bounds.center.x, y: area.center.y - bounds.center.y))
        return applying(move.then(AffineMatrix(scaleX: scale, y: scale).around(area.center)))
    }
}
