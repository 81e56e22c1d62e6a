import StoryboxPlatform

/// One step round the edge of a letter. Lengths are in ems, from the start of the baseline, and `y` leads up.
package enum OutlineStep: Sendable {
    package typealias Place = SIMD2<Double>

    case move(Place)
    case line(Place)
    case curve(Place, Place, end: Place)
    case close
}

extension FontFace {
    /// The shapes of a line that runs from left to right. Nil if this face lacks one of its characters.
    /// - Parameter tracking: The ems that are added after each glyph.
    package func outline(of line: String, tracking: Double = 0) -> [OutlineStep]? {
        guard let tracer = GlyphTracer.shared else { return nil }
        let trace = Trace(unitsPerEm: unitsPerEm)
        var pen = 0.0
        for glyph in glyphs(of: Array(line)) {
            guard !glyph.isMissing else { return nil }
            trace.origin = OutlineStep.Place(pen, 0) + glyph.offset
            tracer.fontGetGlyphShape(font, glyph.id, tracer.callbacks, Unmanaged.passUnretained(trace).toOpaque())
            pen += glyph.advance + tracking
        }
        return trace.steps
    }
}

/// What HarfBuzz's callbacks write to.
private final class Trace {
    let unitsPerEm: Double
    var origin = OutlineStep.Place.zero
    var steps: [OutlineStep] = []

    init(unitsPerEm: Double) {
        self.unitsPerEm = unitsPerEm
    }

    static func add(to address: UnsafeMutableRawPointer, step: (Trace) -> OutlineStep) {
        let trace = Unmanaged<Trace>.fromOpaque(address).takeUnretainedValue()
        trace.steps.append(step(trace))
    }

    func place(_ x: Float, _ y: Float) -> OutlineStep.Place {
        origin + OutlineStep.Place(Double(x), Double(y)) / unitsPerEm
    }
}

/// The functions of HarfBuzz that give outlines. They came with version 4.0, and measuring does without them.
///
/// It is safe to share between threads, because the table of callbacks is not changed once it has been made.
private struct GlyphTracer: @unchecked Sendable {
    typealias Object = OpaquePointer
    typealias Context = UnsafeMutableRawPointer
    typealias ToPoint = @convention(c) (Object?, Context, Object?, Float, Float, Object?) -> Void
    typealias AlongCurve =
        @convention(c) (Object?, Context, Object?, Float, Float, Float, Float, Float, Float, Object?) -> Void
    typealias ToStart = @convention(c) (Object?, Context, Object?, Object?) -> Void

    static let shared: GlyphTracer? = DynamicLibrary(named: HarfBuzz.fileName).flatMap { try? GlyphTracer($0) }

    let fontGetGlyphShape: @convention(c) (_ font: Object, _ glyph: UInt32, _ callbacks: Object, Context) -> Void
    let callbacks: Object

    private init(_ library: DynamicLibrary) throws(MissingFunction) {
        typealias SetPoint = @convention(c) (Object, ToPoint, Object?, Object?) -> Void
        typealias SetCurve = @convention(c) (Object, AlongCurve, Object?, Object?) -> Void
        typealias SetClose = @convention(c) (Object, ToStart, Object?, Object?) -> Void
        fontGetGlyphShape = try library.function("hb_font_get_glyph_shape")
        let create: @convention(c) () -> Object = try library.function("hb_draw_funcs_create")
        let setMove: SetPoint = try library.function("hb_draw_funcs_set_move_to_func")
        let setLine: SetPoint = try library.function("hb_draw_funcs_set_line_to_func")
        // With no callback for quadratic curves, HarfBuzz turns them into cubic ones.
        let setCurve: SetCurve = try library.function("hb_draw_funcs_set_cubic_to_func")
        let setClose: SetClose = try library.function("hb_draw_funcs_set_close_path_func")

        let move: ToPoint = { _, trace, _, x, y, _ in Trace.add(to: trace) { .move($0.place(x, y)) } }
        let line: ToPoint = { _, trace, _, x, y, _ in Trace.add(to: trace) { .line($0.place(x, y)) } }
        let curve: AlongCurve = { _, trace, _, x1, y1, x2, y2, x, y, _ in
            Trace.add(to: trace) { .curve($0.place(x1, y1), $0.place(x2, y2), end: $0.place(x, y)) }
        }
        let close: ToStart = { _, trace, _, _ in Trace.add(to: trace) { _ in .close } }
        callbacks = create()
        setMove(callbacks, move, nil, nil)
        setLine(callbacks, line, nil, nil)
        setCurve(callbacks, curve, nil, nil)
        setClose(callbacks, close, nil, nil)
    }
}
