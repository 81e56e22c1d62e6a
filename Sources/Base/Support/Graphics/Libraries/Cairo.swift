import StoryboxPlatform

/// What librsvg and poppler draw with.
struct Cairo: NativeLibrary {
    static let loaded: Result<Cairo, GraphicsProblem> = loadThroughLibrsvg()

    typealias Writer = @convention(c) (UnsafeMutableRawPointer, UnsafePointer<UInt8>, UInt32) -> Int32

    static let formatARGB32: Int32 = 0
    static let extendPad: Int32 = 3

    let imageSurfaceCreateForData:
        @convention(c) @Sendable (
            UnsafeMutableRawPointer?, _ format: Int32, _ width: Int32, _ height: Int32, _ stride: Int32
        ) -> Object
    let surfaceDestroy: Destroy
    let surfaceWriteToPNGStream: @convention(c) @Sendable (Object, Writer, UnsafeMutableRawPointer) -> Int32
    let create: @convention(c) @Sendable (_ surface: Object) -> Object
    let destroy: Destroy
    let scale: @convention(c) @Sendable (Object, Double, Double) -> Void
    let setSourceSurface: @convention(c) @Sendable (Object, _ surface: Object, _ x: Double, _ y: Double) -> Void
    let getSource: @convention(c) @Sendable (Object) -> Object
    let patternSetExtend: @convention(c) @Sendable (Object, Int32) -> Void
    let translate: @convention(c) @Sendable (Object, Double, Double) -> Void
    let setSourceRGB: @convention(c) @Sendable (Object, Double, Double, Double) -> Void
    let paint: @convention(c) @Sendable (Object) -> Void

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        imageSurfaceCreateForData = try library.function("cairo_image_surface_create_for_data")
        surfaceDestroy = try library.function("cairo_surface_destroy")
        surfaceWriteToPNGStream = try library.function("cairo_surface_write_to_png_stream")
        create = try library.function("cairo_create")
        destroy = try library.function("cairo_destroy")
        scale = try library.function("cairo_scale")
        setSourceSurface = try library.function("cairo_set_source_surface")
        getSource = try library.function("cairo_get_source")
        patternSetExtend = try library.function("cairo_pattern_set_extend")
        translate = try library.function("cairo_translate")
        setSourceRGB = try library.function("cairo_set_source_rgb")
        paint = try library.function("cairo_paint")
    }
}
