import StoryboxDesign
import StoryboxSupport

/// Reads the size in points of a PDF or an SVG image.
enum VectorImage {
    /// Xcode takes one of SVG's pixels for a point, and CSS has 96 of them to the inch.
    private static let pointsPerUnit: [String: Double] = [
        "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
    ]

    /// A page shows its `CropBox`, or else its `MediaBox`. Nil if the file keeps its page in a compressed stream.
    static func pdfSize(_ bytes: [UInt8]) -> Size? {
        guard bytes.starts(with: "%PDF".utf8) else { return nil }
        // A page inherits what it does not say from the list of pages.
        let page = bytes.split(separator: "endobj".utf8).first(where: isPage).map(Array.init) ?? []
        let places = [(page, "/CropBox"), (page, "/MediaBox"), (bytes, "/CropBox"), (bytes, "/MediaBox")]
        let boxes = places.lazy.map { place, key in numbers(after: key, in: place) }
        guard let box = boxes.first(where: { $0.count == 4 }) else { return nil }
        let size = Size(width: abs(box[2] - box[0]), height: abs(box[3] - box[1]))
        let rotation = numbers(after: "/Rotate", in: bytes).first ?? 0
        let isOnItsSide = abs(rotation.remainder(dividingBy: 180)) == 90
        return isOnItsSide ? Size(width: size.height, height: size.width) : size
    }

    /// Whether an object has the type `/Page`, as against `/Pages`.
    private static func isPage(_ object: ArraySlice<UInt8>) -> Bool {
        let dictionary = object.firstRange(of: "stream".utf8).map { object[..<$0.lowerBound] } ?? object
        return String(decoding: dictionary, as: UTF8.self).contains(/\/Type\s*\/Page(?!s)/)
    }

    /// The value of a key's first occurrence: a number, or an array of them such as `[0 0 24 24]`.
    private static func numbers(after key: String, in bytes: [UInt8]) -> [Double] {
        guard let range = bytes.firstRange(of: key.utf8) else { return [] }
        let longestValue = 100
        let value = bytes[range.upperBound...].prefix(longestValue).prefix { !"]/>".utf8.contains($0) }
        return numbers(in: String(decoding: value, as: UTF8.self))
    }

    static func svgSize(_ bytes: [UInt8]) -> Size? {
        guard let text = try? String(fileBytes: bytes),
            let svg = try? XMLDocument(text, file: "", keeping: .levels(1)).root, svg.name == "svg"
        else { return nil }
        let width = svg["width"].flatMap(length)
        let height = svg["height"].flatMap(length)
        if let width, let height { return Size(width: width, height: height) }

        // The view box gives the size, or the proportions if one side is given.
        let box = numbers(in: svg["viewBox"] ?? "")
        guard box.count == 4 else { return nil }
        let scale = width.map { $0 / box[2] } ?? height.map { $0 / box[3] } ?? 1
        return Size(width: box[2] * scale, height: box[3] * scale)
    }

    /// Nil for a percentage, which is no size by itself.
    private static func length(_ written: String) -> Double? {
        let text = written.trimmed
        let amount = text.prefix { $0.isNumber || $0 == "." }
        guard let number = Double(amount), let unit = pointsPerUnit[String(text.dropFirst(amount.count))] else {
            return nil
        }
        return number * unit
    }

    private static func numbers(in text: String) -> [Double] {
        text.split { $0.isWhitespace || $0 == "," || $0 == "[" }.compactMap { Double($0) }
    }
}
