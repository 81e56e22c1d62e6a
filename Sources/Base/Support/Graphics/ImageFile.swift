import Dispatch
import Synchronization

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
    private static let sideOfTrial = 16
    /// Photographs as they were decoded, by their digests. Scaling one again is far quicker than decoding it again.
    private static let photos = BoundedCache<UInt64, Bitmap>(budget: 64 << 20) { 4 * $0.pixels.count }

    /// From the project's root.
    package let path: String
    package let header: Result<Header, GraphicsProblem>
    /// A hash of its contents.
    package let digest: UInt64
    private let read: @Sendable () throws(FileProblem) -> [UInt8]
    private let trial = Lazy<GraphicsProblem?>()
    private let isTooSlow = Mutex(false)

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
        guard !isTooSlow.withLock({ $0 }) else { return .tooSlow }
        return trial.value {
            do throws(GraphicsProblem) {
                _ = try bitmap(size: PixelSize(width: Self.sideOfTrial, height: Self.sideOfTrial))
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
        case .svg:
            return try inTime { bytes throws(GraphicsProblem) in
                try Bitmap(svg: bytes, width: header.width, height: header.height, size: size)
            }
        case .pdf: return try inTime { bytes throws(GraphicsProblem) in try Bitmap(pdf: bytes, size: size) }
        case .heif: throw .unsupportedFormat("HEIC")
        case .png, .jpeg:
            let whole = PixelSize(width: header.width, height: header.height)
            guard whole.isWithinLimits else { throw .tooManyPixels }
            let photo = try Self.photos.value(for: digest) { () throws(GraphicsProblem) in
                let bytes = try bytes()
                // The decoder fills in the rest of such a file, and says nothing.
                guard header.format.hasEnd(in: bytes) else { throw .damaged("its end is missing") }
                return try Bitmap(photo: bytes, size: whole.limited(to: Self.longestSide))
            }
            return try photo.scaled(to: size)
        }
    }

    /// A few lines of a vector image can ask for hours of work. No library can be stopped, so one that passes the limit
    /// is left to finish on its own thread, and is not asked again.
    private func inTime(_ draw: @escaping @Sendable ([UInt8]) throws(GraphicsProblem) -> Bitmap) throws(GraphicsProblem)
        -> Bitmap
    {
        guard !isTooSlow.withLock({ $0 }) else { throw .tooSlow }
        let bytes = try bytes()
        let outcome = Mutex<Result<Bitmap, GraphicsProblem>?>(nil)
        let finished = DispatchSemaphore(value: 0)
        DispatchQueue(label: "image").async {
            let result = Result { () throws(GraphicsProblem) in try draw(bytes) }
            outcome.withLock { $0 = result }
            finished.signal()
        }
        _ = finished.wait(timeout: .now() + .seconds(Limits.secondsForImage))
        if let result = outcome.withLock({ $0 }) { return try result.get() }
        isTooSlow.withLock { $0 = true }
        throw .tooSlow
    }
}

extension ImageFile.Format {
    /// A PNG has a last chunk, and a JPEG a marker after the start of its last scan.
    fileprivate func hasEnd(in bytes: [UInt8]) -> Bool {
        func last(_ wanted: [UInt8]) -> Int? {
            bytes.indices.last { bytes[$0] == wanted[0] && bytes[$0...].starts(with: wanted) }
        }
        guard self == .jpeg else { return last(Array("IEND".utf8)) != nil }
        return last([0xFF, 0xD9]) ?? 0 > last([0xFF, 0xDA]) ?? 0
    }
}

extension ImageFile: Hashable {
    package static func == (first: ImageFile, second: ImageFile) -> Bool {
        first.digest == second.digest && first.path == second.path
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}
