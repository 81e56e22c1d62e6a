import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// A scene as a true picture: its SVG, drawn by librsvg.
package struct ScenePixels: Sendable {
    /// How the story is set off from what lies around it.
    package struct Mount: Hashable, Sendable {
        /// The room that a bezel or the margin of a card takes on each side, in points.
        package static let thickness: Double = 10

        package let desk: RGBA
        package let bezel: RGBA

        package init(desk: RGBA, bezel: RGBA) {
            self.desk = desk
            self.bezel = bezel
        }
    }

    /// The root as it is drawn, with all that a screen scrolls over laid open.
    package let root: SceneNode
    /// What the story covers, in points.
    package let bounds: Rect
    private let scene: Scene

    package init(_ scene: Scene) {
        self.scene = scene
        root = scene.unrolledRoot
        bounds = root.paintedBounds
    }

    /// The fonts that the picture should have and this machine lacks. It is drawn all the same.
    package var missingFonts: [GraphicsProblem] {
        var unusualText = ""
        var hasSymbols = false
        for node in root.allNodes {
            if case .symbol = node.content { hasSymbols = true }
            if case .text(let text) = node.content, !text.setting.text.isASCII {
                unusualText += text.setting.lines.joined()
            }
        }
        var missing: [GraphicsProblem] = []
        if !InstalledFont.hasFamily("Inter") { missing.append(.notInstalled("the font Inter", package: "fonts-inter")) }
        if hasSymbols, !IconFont.isInstalled {
            missing.append(.notInstalled("the font for symbols", package: "fonts-material-design-icons-iconfont"))
        }
        let letters = String(
            String.UnicodeScalarView(Set(unusualText.unicodeScalars).filter(\.properties.isGraphemeBase)))
        if InstalledFont(families: "Inter", weight: 400, isItalic: false).lacksGlyphs(for: letters) {
            missing.append(.notInstalled("a font for some of this text", package: "fonts-noto"))
        }
        return missing
    }

    /// The whole story.
    package func bitmap(pixelsPerPoint: Double) throws(GraphicsProblem) -> Bitmap {
        let size = PixelSize(width: bounds.width * pixelsPerPoint, height: bounds.height * pixelsPerPoint)
        return try Bitmap(of: bounds, size: size, scale: scene.traits.device.scale) { writer in
            writer.box(bounds, ["fill": scene.backdrop.svg])
            writer.draw(root)
        }
    }

    /// An area of the story and of its surroundings: a screen in its bezel, or a component on a card.
    package func bitmap(of area: Rect, size: PixelSize, on mount: Mount, marks: [PictureMark]) throws(GraphicsProblem)
        -> Bitmap
    {
        try Bitmap(of: area, size: size, scale: scene.traits.device.scale) { writer in
            let outer = bounds.inset(by: Insets(all: -Mount.thickness))
            writer.box(area.inset(by: Insets(all: -1)), ["fill": mount.desk.svg])
            let paint = scene.isScreen ? mount.bezel : scene.backdrop
            writer.box(outer, radius: screenRadius + Mount.thickness, ["fill": paint.svg])
            let clip = writer.defineClip(scene.isScreen ? bounds : outer, radius: screenRadius)
            writer.element("g", ["clip-path": clip]) { writer in
                writer.box(bounds, ["fill": scene.backdrop.svg])
                writer.draw(root)
            }
            let pointsPerPixel = area.width / Double(size.width)
            writer.draw(marks, within: area, pointsPerPixel: pointsPerPixel)
        }
    }

    /// Only a device with a home indicator has round corners, and there they hide nothing of the safe area.
    private var screenRadius: Double { scene.isScreen && scene.traits.safeArea.bottom > 0 ? 36 : 0 }
}

extension Bitmap {
    /// What `body` draws in an area of a scene, stretched to a size.
    /// - Parameter scale: The device's pixels per point.
    init(of area: Rect, size: PixelSize, scale: Double, body: (inout SVGWriter) -> Void) throws(GraphicsProblem) {
        guard size.isWithinLimits else { throw .tooManyPixels }
        let pixels = Size(width: Double(size.width), height: Double(size.height))
        let density = area.isEmpty ? 1 : max(pixels.width / area.width, pixels.height / area.height)
        var writer = SVGWriter(for: .librsvg(pixelsPerPoint: density), scale: scale)
        writer.window = area
        writer.document(showing: area, size: pixels, body: body)
        try self.init(svg: writer.markup, size: size)
    }
}
