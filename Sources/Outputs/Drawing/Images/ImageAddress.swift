import FoundationEssentials
import StoryboxCanvas
import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// Where a document finds an image. It holds no character that markup must escape.
struct ImageAddress: Sendable {
    /// What makes one drawing of an image differ from another.
    struct Recipe: Hashable {
        let digest: UInt64
        let size: PixelSize
        let tint: UInt32?
    }

    /// A file up to this long is embedded as it is, since a smaller version would save little.
    private static let longestPlainFile = 64 << 10
    private static let drawn = BoundedCache<Recipe, ImageAddress>(budget: 16 << 20) { $0.text.utf8.count }

    let text: String

    init(bytes: [UInt8], mediaType: String) {
        text = "data:\(mediaType);base64,\(Data(bytes).base64EncodedString())"
    }

    /// That of a file beside the page, which is named after what it holds.
    init(fileHolding contents: String) {
        text = "_image-\(String(contents.utf8.stableHash, radix: 16)).svg"
    }

    /// The image as a PNG with just these pixels, in its tint.
    init(drawing file: ImageFile, as recipe: Recipe) throws(GraphicsProblem) {
        self = try Self.drawn.value(for: recipe) { () throws(GraphicsProblem) in
            let bitmap = try file.bitmap(size: recipe.size)
            return ImageAddress(bytes: try (recipe.tint.map(bitmap.filled) ?? bitmap).png(), mediaType: "image/png")
        }
    }

    /// The file itself if a browser can show that, unless a drawing of it is shorter. The file needs no library.
    init(embedding file: ImageFile, as recipe: Recipe) throws(GraphicsProblem) {
        if let problem = file.problem, problem.blamesFile { throw problem }
        guard recipe.tint == nil, let mediaType = try file.header.get().format.mediaType else {
            try self.init(drawing: file, as: recipe)
            return
        }
        let bytes = try file.bytes()
        self.init(bytes: bytes, mediaType: mediaType)
        let isUnsuitable = Self.looksDifferentInBrowsers(bytes, mediaType: mediaType)
        guard isUnsuitable || bytes.count > Self.longestPlainFile,
            let drawing = try? ImageAddress(drawing: file, as: recipe)
        else { return }
        if isUnsuitable || drawing.text.utf8.count < text.utf8.count { self = drawing }
    }

    /// A browser turns a photograph as its EXIF says, which may also tell where it was taken. And it shows nothing of
    /// an SVG that lacks its namespace.
    private static func looksDifferentInBrowsers(_ bytes: [UInt8], mediaType: String) -> Bool {
        let start = bytes.prefix(longestPlainFile)
        guard mediaType != ImageFile.Format.svg.mediaType else {
            return start.firstRange(of: "w3.org/2000/svg".utf8) == nil
        }
        return ["Exif\0", "eXIf"].contains { start.firstRange(of: $0.utf8) != nil }
    }
}

extension ImageAddress.Recipe {
    /// - Parameter size: In points.
    init(_ file: ImageFile, size: Size, pixelsPerPoint: Double, tint: RGBA?) {
        let pixels = PixelSize(width: size.width * pixelsPerPoint, height: size.height * pixelsPerPoint)
        self.init(
            digest: file.digest, size: pixels.limited(to: ImageFile.longestSide), tint: tint.map { CellColor($0).rgb })
    }
}
