/// The width and height of something in pixels. Neither is less than 1.
package struct PixelSize: Hashable, Sendable {
    /// Cairo draws on nothing larger.
    private static let longestSide = 32_767.0

    package let width: Int
    package let height: Int

    package init(width: Int, height: Int) {
        self.width = max(1, width)
        self.height = max(1, height)
    }

    /// The nearest whole size. One beyond the limits is still beyond them.
    package init(width: Double, height: Double) {
        func whole(_ length: Double) -> Int { length.isNaN ? 1 : Int(length.clamped(from: 1, to: 1e9).rounded()) }
        self.init(width: whole(width), height: whole(height))
    }

    package var isWithinLimits: Bool {
        Double(max(width, height)) <= Self.longestSide && width * height <= Limits.pixels
    }

    /// In the same proportions, with no side longer than `length`.
    package func limited(to length: Int) -> PixelSize {
        let factor = min(1, Double(length) / Double(max(width, height)))
        return PixelSize(width: Double(width) * factor, height: Double(height) * factor)
    }
}

/// A grid of pixels.
package struct Bitmap: Equatable, Sendable {
    package let size: PixelSize
    /// Row by row from the top. Each is `0xAARRGGBB`, with its colour multiplied by its alpha.
    package private(set) var pixels: [UInt32]

    init(size: PixelSize, pixels: [UInt32]) {
        self.size = size
        self.pixels = pixels
    }

    /// What `draw` paints with a context of Cairo's, whose unit square is the whole bitmap.
    init(size: PixelSize, draw: (Cairo, _ context: Cairo.Object) throws(GraphicsProblem) -> Void)
        throws(GraphicsProblem)
    {
        guard size.isWithinLimits else { throw .tooManyPixels }
        let cairo = try Cairo.shared
        self.init(size: size, pixels: Array(repeating: 0, count: size.width * size.height))
        let outcome = withSurface(of: cairo) { surface in
            let context = cairo.create(surface)
            defer { cairo.destroy(context) }
            cairo.scale(context, Double(size.width), Double(size.height))
            return Result { () throws(GraphicsProblem) in try draw(cairo, context) }
        }
        try outcome.get()
    }

    package subscript(x: Int, y: Int) -> UInt32 { pixels[y * size.width + x] }

    package func scaled(to other: PixelSize) throws(GraphicsProblem) -> Bitmap {
        guard other != size else { return self }
        var source = self
        return try Bitmap(size: other) { cairo, context in
            source.withSurface(of: cairo) { surface in
                cairo.scale(context, 1 / Double(size.width), 1 / Double(size.height))
                cairo.setSourceSurface(context, surface, 0, 0)
                // Otherwise the edges would be blended with the emptiness around them.
                cairo.patternSetExtend(cairo.getSource(context), Cairo.extendPad)
                cairo.paint(context)
            }
        }
    }

    /// The part within these columns and rows. Nil if there is none.
    package func cropped(columns: Range<Int>, rows: Range<Int>) -> Bitmap? {
        let columns = columns.clamped(to: 0..<size.width)
        let rows = rows.clamped(to: 0..<size.height)
        guard !columns.isEmpty, !rows.isEmpty else { return nil }
        var part: [UInt32] = []
        for y in rows { part += pixels[(y * size.width + columns.lowerBound)...].prefix(columns.count) }
        return Bitmap(size: PixelSize(width: columns.count, height: rows.count), pixels: part)
    }

    /// The same shape in one colour, which is `0xRRGGBB`.
    package func filled(with color: UInt32) -> Bitmap {
        Bitmap(size: size, pixels: pixels.map { Self.pixel(color, alpha: $0 >> 24) })
    }

    /// The bytes of a PNG file.
    package func png() throws(GraphicsProblem) -> [UInt8] {
        let cairo = try Cairo.shared
        var source = self
        var file: [UInt8] = []
        let append: Cairo.Writer = { file, bytes, count in
            file.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeBufferPointer(start: bytes, count: Int(count))
            return 0
        }
        let status = source.withSurface(of: cairo) { surface in
            withUnsafeMutablePointer(to: &file) { cairo.surfaceWriteToPNGStream(surface, append, $0) }
        }
        guard status == 0 else { throw .tooManyPixels }
        return file
    }

    static func pixel(_ color: UInt32, alpha: UInt32) -> UInt32 {
        func channel(at shift: UInt32) -> UInt32 { (((color >> shift & 0xFF) * alpha + 127) / 255) << shift }
        return alpha << 24 | channel(at: 16) | channel(at: 8) | channel(at: 0)
    }

    private mutating func withSurface<Value>(of cairo: Cairo, _ body: (Cairo.Object) -> Value) -> Value {
        let width = Int32(clamping: size.width)
        let height = Int32(clamping: size.height)
        return pixels.withUnsafeMutableBytes { bytes in
            let surface = cairo.imageSurfaceCreateForData(
                bytes.baseAddress, Cairo.formatARGB32, width, height, 4 * width)
            defer { cairo.surfaceDestroy(surface) }
            return body(surface)
        }
    }
}
