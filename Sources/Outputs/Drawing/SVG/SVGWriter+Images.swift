import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// The images that a document has so far.
struct WrittenImages {
    struct Look: Hashable {
        let recipe: ImageAddress.Recipe
        let size: Size
    }

    /// Where each was first drawn, so that it is in the document only once.
    var firstUses: [Look: (id: String, origin: Point)] = [:]
    /// What a page needs beside it: the text of each file, by its name.
    var files: [String: String] = [:]
    /// Whether they are part of a mask, which takes only their shapes.
    var areMasking: Bool = false
}

extension SVGWriter {
    /// A web page is seldom seen with more pixels to a point than this.
    private static let pixelsPerPointInDocuments = 2.0
    /// In pixels.
    private static let largestIcon = 200.0

    mutating func draw(_ picture: PictureContent, in frame: Rect, radius: Double) {
        // `Scene.undrawnImages` reports why one cannot be drawn.
        if let image = picture.image, let file = image.file, (try? draw(image, from: file, in: frame)) != nil { return }
        drawBox(for: picture.afterDecoding, in: frame, radius: radius)
    }

    private mutating func draw(_ image: SceneImage, from file: ImageFile, in frame: Rect) throws(GraphicsProblem) {
        guard !frame.isEmpty else { return }
        let bounds = image.bounds(in: frame)
        let tint = image.tint ?? (images.areMasking ? .white : nil)
        let recipe = ImageAddress.Recipe(
            file, size: bounds.size, pixelsPerPoint: pixelsPerPoint(for: bounds.size), tint: tint)
        let look = WrittenImages.Look(recipe: recipe, size: bounds.size)
        let address = images.firstUses[look] == nil ? try address(of: file, as: recipe) : nil

        // An image that fills its frame spills out of it, as on a device, unless its view clips.
        let clip = image.placement == .fill || frame.contains(bounds) ? nil : defineClip(frame, radius: 0)
        let opacity = tint.flatMap { $0.alpha < 1 ? $0.alpha.compact : nil }
        group(if: clip != nil || opacity != nil, ["clip-path": clip, "opacity": opacity]) { writer in
            if let address {
                writer.drawFirst(look, from: address, in: bounds)
            } else if let first = writer.images.firstUses[look] {
                let x = bounds.x - first.origin.x
                let y = bounds.y - first.origin.y
                writer.element("use", ["href": "#" + first.id, "x": x.compact, "y": y.compact])
            }
        }
    }

    private mutating func drawFirst(_ look: WrittenImages.Look, from address: ImageAddress, in bounds: Rect) {
        let id = nextID()
        images.firstUses[look] = (id: id, origin: bounds.origin)
        image(at: address, in: bounds, ["id": id])
    }

    /// An image seldom starts on a whole pixel, which blurs the lines of an icon unless that has pixels to spare.
    private func pixelsPerPoint(for size: Size) -> Double {
        guard case .librsvg(let density) = reader else { return Self.pixelsPerPointInDocuments }
        return max(size.width, size.height) * density <= Self.largestIcon ? 2 * density : density
    }

    private mutating func address(of file: ImageFile, as recipe: ImageAddress.Recipe) throws(GraphicsProblem)
        -> ImageAddress
    {
        switch reader {
        case .librsvg: try ImageAddress(drawing: file, as: recipe)
        case .anyProgram: try ImageAddress(embedding: file, as: recipe)
        case .page: addFile(holding: try ImageAddress(embedding: file, as: recipe))
        }
    }

    /// An app's SVG may hold a script. Within an `image` that never runs, even if a reader opens this file itself.
    private mutating func addFile(holding embedded: ImageAddress) -> ImageAddress {
        var file = SVGWriter(for: .anyProgram, scale: scale)
        file.element("svg", ["xmlns": "http://www.w3.org/2000/svg"]) { writer in
            writer.image(at: embedded, in: nil, ["width": "100%", "height": "100%"])
        }
        let address = ImageAddress(fileHolding: file.markup)
        images.files[address.text] = file.markup
        return address
    }

    private mutating func drawBox(for picture: PictureContent, in frame: Rect, radius: Double) {
        box(frame, radius: radius, ["fill": picture.color.opacity(picture.isStandIn ? 0.12 : 0.25).svg])
        if picture.isStandIn { draw(Border(width: 1, color: picture.color), in: frame, radius: radius, dashes: "4 3") }
        // An average character is a little over half as wide as its font is large.
        let size = min(12, frame.height, (frame.width - 8) / (0.6 * Double(max(1, picture.label.count))))
        if size >= 6 { label(picture.label, size: size, color: picture.color, in: frame) }
    }
}
