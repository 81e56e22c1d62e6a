import StoryboxDesign
import StoryboxSupport

/// An image of the project, as a view shows it.
package struct SceneImage: Hashable, Codable, Sendable {
    /// How an image lies in its frame.
    package enum Placement: Hashable, Codable, Sendable {
        case stretch
        /// In its own proportions, and just large enough to cover the frame.
        case fill
        /// At its own size, and cut to the frame. The anchor is in fractions of both.
        case unscaled(anchor: Point)
    }

    /// From the project's root.
    package let path: String
    /// A hash of the file's contents, by which a scene differs once its image does.
    package let digest: UInt64
    /// In points.
    package var size: Size
    package let placement: Placement
    /// The colour of a template, of which only the shape is used.
    package var tint: RGBA?
    /// It stays behind when a scene is sent to another process, which opens `path` itself.
    package var file: ImageFile? = nil

    private enum CodingKeys: CodingKey {
        case path, digest, size, placement, tint
    }

    package init(_ file: ImageFile, size: Size, placement: Placement, tint: RGBA?) {
        path = file.path
        digest = file.digest
        self.file = file
        self.size = size
        self.placement = placement
        self.tint = tint
    }

    /// Where the whole image lies, which may be beyond its frame.
    package func bounds(in frame: Rect) -> Rect {
        switch placement {
        case .stretch:
            return frame
        case .fill:
            let scale = max(frame.width / size.width, frame.height / size.height)
            return frame.centering(Size(width: size.width * scale, height: size.height * scale))
        case .unscaled(let anchor):
            return frame.aligning(size, at: anchor)
        }
    }
}

extension SceneNode {
    package var image: SceneImage? { if case .picture(let picture) = content { picture.image } else { nil } }
}
