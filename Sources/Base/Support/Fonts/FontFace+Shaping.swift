/// A glyph as HarfBuzz has placed it. Lengths are in ems.
struct ShapedGlyph {
    let id: UInt32
    /// The index of the first character that it stands for.
    let character: Int
    let advance: Double
    /// From where it would lie, as for an accent.
    let offset: SIMD2<Double>

    var isMissing: Bool { id == 0 }
}

extension FontFace {
    /// `hb_glyph_info_t` and `hb_glyph_position_t` are each five 32-bit numbers. These are the ones that are read.
    private static let fieldsPerGlyph = 5
    private static let glyphField = 0
    private static let clusterField = 2
    private static let advanceField = 0
    private static let offsetFields = (x: 2, y: 3)

    /// Spaces, digits and marks belong to no script, and join the letters around them.
    private static let sharedScripts = ["Zyyy", "Zinh", "Zzzz"].map(HarfBuzz.tag)

    /// The width of each character once the text is shaped, with its kerning. The first character of a ligature has all
    /// of its width. Nil stands for a character that this face has no glyph for.
    package func advances(of characters: [Character]) -> [Double?] {
        var advances = [Double?](repeating: 0, count: characters.count)
        for glyph in glyphs(of: characters) {
            guard advances.indices.contains(glyph.character), let earlier = advances[glyph.character] else { continue }
            advances[glyph.character] = glyph.isMissing ? nil : earlier + glyph.advance
        }
        return advances
    }

    func glyphs(of characters: [Character]) -> [ShapedGlyph] {
        stretchesOfOneScript(in: characters).flatMap { shape(characters[$0]) }
    }

    /// HarfBuzz shapes one script at a time.
    private func stretchesOfOneScript(in characters: [Character]) -> [Range<Int>] {
        let functions = harfBuzz.unicodeFuncsGetDefault()
        var starts = [0]
        var current: HarfBuzz.Tag?
        for (index, character) in characters.enumerated() {
            let script = harfBuzz.unicodeScript(functions, character.unicodeScalars.first?.value ?? 0)
            guard !Self.sharedScripts.contains(script) else { continue }
            if let current, script != current { starts.append(index) }
            current = script
        }
        return zip(starts, starts.dropFirst() + [characters.count]).map { $0..<$1 }
    }

    private func shape(_ characters: ArraySlice<Character>) -> [ShapedGlyph] {
        let buffer = harfBuzz.bufferCreate()
        defer { harfBuzz.bufferDestroy(buffer) }
        // Type 1 is Unicode. Each glyph comes back with the cluster of its character, which is that character's index.
        harfBuzz.bufferSetContentType(buffer, 1)
        for index in characters.indices {
            for scalar in characters[index].unicodeScalars {
                harfBuzz.bufferAdd(buffer, scalar.value, UInt32(clamping: index))
            }
        }
        harfBuzz.bufferGuessSegmentProperties(buffer)
        harfBuzz.shape(font, buffer, nil, 0)

        var count: UInt32 = 0
        guard let glyphs = harfBuzz.bufferGetGlyphInfos(buffer, &count),
            let positions = harfBuzz.bufferGetGlyphPositions(buffer, &count)
        else { return [] }
        return stride(from: 0, to: Int(count) * Self.fieldsPerGlyph, by: Self.fieldsPerGlyph).map { start in
            func ems(_ field: Int) -> Double { Double(positions[start + field]) / unitsPerEm }
            return ShapedGlyph(
                id: glyphs[start + Self.glyphField], character: Int(glyphs[start + Self.clusterField]),
                advance: ems(Self.advanceField), offset: SIMD2(ems(Self.offsetFields.x), ems(Self.offsetFields.y)))
        }
    }
}
