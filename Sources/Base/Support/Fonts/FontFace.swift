/// One face of a font file, such as Lora Bold. Lengths are in ems.
///
/// It is safe to share between threads, because HarfBuzz's font is not changed once it has been made.
package final class FontFace: @unchecked Sendable {
    /// A variable font can name thousands of instances, and no real one has more than a few hundred.
    private static let mostFacesInFile: UInt32 = 256

    /// Such as `Lora-Bold`. An instance of a variable font may have none.
    package let postScriptName: String?
    /// Such as `Lora`. An old program knows a light face as a family of its own, so there may be two.
    package let familyNames: [String]
    /// From 100 to 900, as in CSS.
    package let weight: Double
    package let isItalic: Bool
    package let ascender: Double
    /// How far letters reach below the baseline.
    package let descender: Double
    /// What lies between one line's descender and the next one's ascender.
    package let lineGap: Double
    /// Nil in an older font.
    package let capHeight: Double?

    /// A hash of its file, by which a snapshot differs once the letters do.
    package let digest: UInt64

    let harfBuzz: HarfBuzz
    let font: HarfBuzz.Object
    let unitsPerEm: Double

    /// The faces in a `.ttf`, `.otf` or `.ttc` file, and each named instance of a variable font.
    package static func all(in bytes: [UInt8]) throws(FontProblem) -> [FontFace] {
        guard let harfBuzz = HarfBuzz.shared else { throw .noHarfBuzz }
        // Mode 0 has HarfBuzz keep a copy of the bytes.
        let blob = harfBuzz.blobCreate(bytes, UInt32(clamping: bytes.count), 0, nil, nil)
        defer { harfBuzz.blobDestroy(blob) }
        let digest = bytes.stableHash
        var faces: [FontFace] = []
        for index in 0..<min(harfBuzz.faceCount(blob), mostFacesInFile) {
            let face = harfBuzz.faceCreate(blob, index)
            defer { harfBuzz.faceDestroy(face) }
            let room = mostFacesInFile - min(mostFacesInFile, UInt32(faces.count))
            let instances: [UInt32?] = [nil] + Array(0..<min(harfBuzz.otVarGetNamedInstanceCount(face), room))
            faces += instances.compactMap { FontFace(face, instance: $0, digest: digest, using: harfBuzz) }
        }
        guard !faces.isEmpty else { throw .notAFont }
        return faces
    }

    /// Nil if the face has no glyphs, no name or no height.
    private init?(_ face: HarfBuzz.Object, instance: UInt32?, digest: UInt64, using harfBuzz: HarfBuzz) {
        func name(_ id: UInt32) -> String? {
            var bytes = [UInt8](repeating: 0, count: 256)
            var count = UInt32(bytes.count)
            _ = harfBuzz.otNameGetUTF8(face, id, nil, &count, &bytes)
            return count == 0 ? nil : String(decoding: bytes.prefix(Int(count)), as: UTF8.self)
        }
        let font = harfBuzz.fontCreate(face)
        if let instance { harfBuzz.fontSetVarNamedInstance(font, instance) }
        let unitsPerEm = Double(max(1, harfBuzz.faceGetUpem(face)))
        func metric(_ tag: String) -> Double? {
            var value: Int32 = 0
            return harfBuzz.otMetricsGetPosition(font, HarfBuzz.tag(tag), &value) == 0
                ? nil : Double(value) / unitsPerEm
        }
        self.digest = digest
        self.harfBuzz = harfBuzz
        self.font = font
        self.unitsPerEm = unitsPerEm
        // OpenType numbers a font's names: 6 is its PostScript name, 16 its family's and 1 its older family's.
        postScriptName = name(instance.map { harfBuzz.otVarNamedInstanceGetPostscriptNameID(face, $0) } ?? 6)
        familyNames = [name(16), name(1)].compactMap(\.self)
        weight = Double(harfBuzz.styleGetValue(font, HarfBuzz.tag("wght")))
        isItalic = harfBuzz.styleGetValue(font, HarfBuzz.tag("ital")) > 0
        ascender = metric("hasc") ?? 0
        descender = -(metric("hdsc") ?? 0)
        lineGap = max(0, metric("hlgp") ?? 0)
        capHeight = metric("cpht").flatMap { $0 > 0 ? $0 : nil }
        let hasName = postScriptName != nil || !familyNames.isEmpty
        guard harfBuzz.faceGetGlyphCount(face) > 0, hasName, ascender + descender > 0 else { return nil }
    }

    deinit { harfBuzz.fontDestroy(font) }
}

/// Why a font file cannot be measured.
package enum FontProblem: Problem {
    case notAFont, noHarfBuzz

    package var message: String {
        switch self {
        case .notAFont: "this is no TrueType or OpenType font, or it is damaged, so text in it is only estimated"
        case .noHarfBuzz:
            "text in this font is only estimated; to measure it, install HarfBuzz (libharfbuzz0b on Debian)"
        }
    }
}
