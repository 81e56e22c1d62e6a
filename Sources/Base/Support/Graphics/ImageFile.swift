/// A file that holds an image. Only its header has been read; it is decoded when it is first drawn.
package final class ImageFile: Sendable {
    package enum Format: String, Sendable {
        case png, jpeg, heif, pdf, svg

        /// Nil for one that a web page cannot show.
        package var mediaType: String? {
            switch self {
            case .png: "image/png"
            case .jpeg: "image/jpeg"
            case .svg: "image/svg+xml"
            case .heif, .pdf: nil
            }
        }
    }

    /// What the start of a file says. The size is in pixels, or in points for a vector image.
    package struct Header: Sendable {
        package let format: Format
        package let width: Double
        package let height: Double

        package init(format: Format, width: Double, height: Double) {
            self.format = format
            self.width = width
            self.height = height
        }
    }

    /// No screen has more pixels along a side than this, so no image is kept or drawn larger.
    package static let longestSide: Int = 2800
    /// Photographs as they were decoded, by their digests. Scaling one again is far quicker than decoding it again.
    private static let photos = BoundedCache<UInt64, Bitmap>(budget: 64 << 20) { 4 * $0.pixels.count }

    /// From the project's root.
    package let path: String
    package let header: Result<Header, GraphicsProblem>
    /// A hash of its contents.
    package let digest: UInt64
    private let read: @Sendable () throws(FileProblem) -> [UInt8]
    private let trial = Lazy<GraphicsProblem?>()

    package init(
        path: String, header: Result<Header, GraphicsProblem>, digest: UInt64,
        read: @escaping @Sendable () throws(FileProblem) -> [UInt8]
    ) {
        self.path = path
        self.header = header
        self.digest = digest
        self.read = read
    }

    /// Why it cannot be drawn, which only decoding it tells.
    package var problem: GraphicsProblem? {
        trial.value {
            do throws(GraphicsProblem) {
                _ = try bitmap(size: PixelSize(width: 1, height: 1))
                return nil
            } catch {
                return error
            }
        }
    }

    package func bytes() throws(GraphicsProblem) -> [UInt8] {
        do { return try read() } catch { throw .unreadable(error.message) }
    }

    /// The whole image, stretched to a size.
    package func bitmap(size: PixelSize) throws(GraphicsProblem) -> Bitmap {
        let header = try header.get()
        switch header.format {
        case .svg: return try Bitmap(svg: bytes(), width: header.width, height: header.height, size: size)
        case .pdf: return try Bitmap(pdf: bytes(), size: size)
        case .heif: throw .unsupportedFormat("HEIC")
        case .png, .jpeg:
            let whole = PixelSize(width: header.width, height: header.height)
            guard whole.isWithinLimits else { throw .tooManyPixels }
            let photo = try Self.photos.value(for: digest) { () throws(GraphicsProblem) in
                try Bitmap(photo: bytes(), size: whole.limited(to: Self.longestSide))
            }
            return try photo.scaled(to: size)
        }
    }
}

extension ImageFile: Hashable {
    package static func == (first: ImageFile, second: ImageFile) -> Bool {
        first.digest == second.digest && first.path == second.path
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}
