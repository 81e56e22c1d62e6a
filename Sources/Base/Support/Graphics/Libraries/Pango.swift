import StoryboxPlatform

/// What librsvg sets text with.
struct Pango: NativeLibrary {
    static let loaded: Result<Pango, GraphicsProblem> = loadThroughLibrsvg()

    static let unitsPerPixel: Double = 1024
    static let styleItalic: Int32 = 2

    let cairoFontMapGetDefault: @convention(c) @Sendable () -> Object
    let fontMapCreateContext: @convention(c) @Sendable (Object) -> Object
    let fontMapGetFamily: @convention(c) @Sendable (Object, UnsafePointer<CChar>) -> Object?
    let fontDescriptionNew: @convention(c) @Sendable () -> Object
    let fontDescriptionFree: Destroy
    let fontDescriptionSetFamily: @convention(c) @Sendable (Object, UnsafePointer<CChar>) -> Void
    let fontDescriptionSetWeight: @convention(c) @Sendable (Object, Int32) -> Void
    let fontDescriptionSetStyle: @convention(c) @Sendable (Object, Int32) -> Void
    let fontDescriptionSetAbsoluteSize: @convention(c) @Sendable (Object, Double) -> Void
    let layoutNew: @convention(c) @Sendable (_ context: Object) -> Object
    let layoutSetFontDescription: @convention(c) @Sendable (Object, Object) -> Void
    let layoutSetText: @convention(c) @Sendable (Object, UnsafePointer<CChar>, _ length: Int32) -> Void
    let layoutGetUnknownGlyphsCount: @convention(c) @Sendable (Object) -> Int32
    let layoutGetBaseline: @convention(c) @Sendable (Object) -> Int32
    let cairoShowLayout: @convention(c) @Sendable (_ context: Object, Object) -> Void
    let layoutGetSize:
        @convention(c) @Sendable (Object, _ width: UnsafeMutablePointer<Int32>, _ height: UnsafeMutablePointer<Int32>?)
            -> Void

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        cairoFontMapGetDefault = try library.function("pango_cairo_font_map_get_default")
        fontMapCreateContext = try library.function("pango_font_map_create_context")
        fontMapGetFamily = try library.function("pango_font_map_get_family")
        fontDescriptionNew = try library.function("pango_font_description_new")
        fontDescriptionFree = try library.function("pango_font_description_free")
        fontDescriptionSetFamily = try library.function("pango_font_description_set_family")
        fontDescriptionSetWeight = try library.function("pango_font_description_set_weight")
        fontDescriptionSetStyle = try library.function("pango_font_description_set_style")
        fontDescriptionSetAbsoluteSize = try library.function("pango_font_description_set_absolute_size")
        layoutNew = try library.function("pango_layout_new")
        layoutSetFontDescription = try library.function("pango_layout_set_font_description")
        layoutSetText = try library.function("pango_layout_set_text")
        layoutGetUnknownGlyphsCount = try library.function("pango_layout_get_unknown_glyphs_count")
        layoutGetBaseline = try library.function("pango_layout_get_baseline")
        cairoShowLayout = try library.function("pango_cairo_show_layout")
        layoutGetSize = try library.function("pango_layout_get_size")
    }
}
