import StoryboxPlatform

/// It turns pixels into what a terminal can show.
struct Chafa: NativeLibrary {
    static let loaded: Result<Chafa, GraphicsProblem> = load("libchafa.so.0", called: "libchafa", package: "libchafa0")

    static let pixelBGRA8Premultiplied: Int32 = 1
    /// The tags of the space, the full block and the partial blocks.
    static let tagsOfBlocks: UInt32 = 1 | 2 | 8

    let setNThreads: @convention(c) @Sendable (Int32) -> Void
    let canvasConfigNew: @convention(c) @Sendable () -> Object
    let canvasConfigUnref: Destroy
    let canvasConfigSetGeometry: @convention(c) @Sendable (Object, _ columns: Int32, _ rows: Int32) -> Void
    let canvasConfigSetCellGeometry: @convention(c) @Sendable (Object, _ width: Int32, _ height: Int32) -> Void
    let canvasConfigSetPixelMode: @convention(c) @Sendable (Object, Int32) -> Void
    let canvasConfigSetSymbolMap: @convention(c) @Sendable (Object, Object) -> Void
    let symbolMapNew: @convention(c) @Sendable () -> Object
    let symbolMapUnref: Destroy
    let symbolMapAddByTags: @convention(c) @Sendable (Object, UInt32) -> Void
    let canvasNew: @convention(c) @Sendable (_ config: Object) -> Object
    let canvasUnref: Destroy
    let canvasDrawAllPixels:
        @convention(c) @Sendable (
            Object, _ type: Int32, UnsafeRawPointer?, _ width: Int32, _ height: Int32, _ stride: Int32
        ) -> Void
    let canvasGetCharAt: @convention(c) @Sendable (Object, _ x: Int32, _ y: Int32) -> UInt32
    let canvasGetColorsAt:
        @convention(c) @Sendable (
            Object, _ x: Int32, _ y: Int32, UnsafeMutablePointer<Int32>, UnsafeMutablePointer<Int32>
        ) -> Void
    let canvasPrint: @convention(c) @Sendable (Object, _ terminal: Object?) -> Object
    let stringFree: @convention(c) @Sendable (Object, _ freesText: Int32) -> UnsafeMutablePointer<CChar>?

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        setNThreads = try library.function("chafa_set_n_threads")
        canvasConfigNew = try library.function("chafa_canvas_config_new")
        canvasConfigUnref = try library.function("chafa_canvas_config_unref")
        canvasConfigSetGeometry = try library.function("chafa_canvas_config_set_geometry")
        canvasConfigSetCellGeometry = try library.function("chafa_canvas_config_set_cell_geometry")
        canvasConfigSetPixelMode = try library.function("chafa_canvas_config_set_pixel_mode")
        canvasConfigSetSymbolMap = try library.function("chafa_canvas_config_set_symbol_map")
        symbolMapNew = try library.function("chafa_symbol_map_new")
        symbolMapUnref = try library.function("chafa_symbol_map_unref")
        symbolMapAddByTags = try library.function("chafa_symbol_map_add_by_tags")
        canvasNew = try library.function("chafa_canvas_new")
        canvasUnref = try library.function("chafa_canvas_unref")
        canvasDrawAllPixels = try library.function("chafa_canvas_draw_all_pixels")
        canvasGetCharAt = try library.function("chafa_canvas_get_char_at")
        canvasGetColorsAt = try library.function("chafa_canvas_get_colors_at")
        canvasPrint = try library.function("chafa_canvas_print")
        stringFree = try library.function("g_string_free")
    }
}
