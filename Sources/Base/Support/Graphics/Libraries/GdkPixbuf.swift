import StoryboxPlatform

/// It decodes PNG and JPEG.
struct GdkPixbuf: NativeLibrary {
    static let loaded: Result<GdkPixbuf, GraphicsProblem> = loadThroughLibrsvg()

    let newFromStreamAtScale:
        @convention(c) @Sendable (
            Object, _ width: Int32, _ height: Int32, _ keepsAspect: Int32, _ cancellable: Object?, ErrorSlot
        ) -> Object?
    let addAlpha: @convention(c) @Sendable (Object, _ substitutes: Int32, UInt8, UInt8, UInt8) -> Object?
    let getWidth: @convention(c) @Sendable (Object) -> Int32
    let getHeight: @convention(c) @Sendable (Object) -> Int32
    let getPixels: @convention(c) @Sendable (Object) -> UnsafePointer<UInt8>

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        newFromStreamAtScale = try library.function("gdk_pixbuf_new_from_stream_at_scale")
        addAlpha = try library.function("gdk_pixbuf_add_alpha")
        getWidth = try library.function("gdk_pixbuf_get_width")
        getHeight = try library.function("gdk_pixbuf_get_height")
        getPixels = try library.function("gdk_pixbuf_get_pixels")
    }
}
