import StoryboxDesign
import StoryboxSupport

/// Reads the size of an image without decoding it: in pixels for PNG, JPEG and HEIF, and in points for PDF and SVG.
enum ImageHeader {
    private static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47]
    /// Where the name of the header chunk lies: first, or after the chunk that Xcode adds to files that it compresses.
    private static let pngHeaderOffsets = [12, 28]

    private static let jpegSignature: [UInt8] = [0xFF, 0xD8]
    /// It starts every segment, and may be repeated as padding.
    private static let jpegMarkerPrefix = 0xFF
    /// The markers that start a frame. Three in their range start tables or are reserved.
    private static let jpegFrameMarkers = Set(0xC0...0xCF).subtracting([0xC4, 0xC8, 0xCC])

    private static let heifHeaderLength = 16_384

    static func read(from bytes: [UInt8]) throws(GraphicsProblem) -> ImageFile.Header {
        let readers: [(format: ImageFile.Format, size: ([UInt8]) -> Size?)] = [
            (.png, pngSize), (.jpeg, jpegSize), (.heif, heifSize), (.pdf, VectorImage.pdfSize),
            (.svg, VectorImage.svgSize),
        ]
        for reader in readers {
            guard let size = reader.size(bytes), size.width >= 1, size.height >= 1 else { continue }
            guard max(size.width, size.height) <= Limits.points else { throw .tooManyPixels }
            return ImageFile.Header(format: reader.format, width: size.width, height: size.height)
        }
        throw .unreadable("does not start with a size that Storybox can read")
    }

    /// The header chunk has its name, the width and the height, in four bytes each.
    private static func pngSize(_ bytes: [UInt8]) -> Size? {
        guard bytes.starts(with: pngSignature),
            let header = pngHeaderOffsets.first(where: { bytes.dropFirst($0).starts(with: "IHDR".utf8) }),
            let width = bytes.number(at: header + 4, count: 4),
            let height = bytes.number(at: header + 8, count: 4)
        else { return nil }
        return Size(width: Double(width), height: Double(height))
    }

    /// A segment has two bytes of marker and two of length. A frame's goes on with one byte of precision, and two each
    /// of height and width.
    private static func jpegSize(_ bytes: [UInt8]) -> Size? {
        guard bytes.starts(with: jpegSignature) else { return nil }
        var offset = jpegSignature.count
        while bytes.number(at: offset, count: 1) == jpegMarkerPrefix,
            let marker = bytes.number(at: offset + 1, count: 1),
            let length = bytes.number(at: offset + 2, count: 2)
        {
            if jpegFrameMarkers.contains(marker),
                let height = bytes.number(at: offset + 5, count: 2),
                let width = bytes.number(at: offset + 7, count: 2)
            {
                return Size(width: Double(width), height: Double(height))
            }
            offset += marker == jpegMarkerPrefix ? 1 : 2 + length
        }
        return nil
    }

    /// Each `ispe` box has its name, a version, a width and a height, in four bytes each. There is one for the image, and
    /// smaller ones for its tiles and thumbnails. They all lie near the start of the file.
    private static func heifSize(_ bytes: [UInt8]) -> Size? {
        guard bytes.dropFirst(4).starts(with: "ftyp".utf8) else { return nil }
        let sizes = bytes.prefix(heifHeaderLength).ranges(of: "ispe".utf8).compactMap { name -> Size? in
            guard let width = bytes.number(at: name.upperBound + 4, count: 4),
                let height = bytes.number(at: name.upperBound + 8, count: 4)
            else { return nil }
            return Size(width: Double(width), height: Double(height))
        }
        return sizes.max { $0.width * $0.height < $1.width * $1.height }
    }
}

extension [UInt8] {
    /// A big-endian number; nil beyond the end.
    fileprivate func number(at offset: Int, count length: Int) -> Int? {
        guard offset + length <= count else { return nil }
        return self[offset..<offset + length].reduce(0) { number, byte in number << 8 | Int(byte) }
    }
}
