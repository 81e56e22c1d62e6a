import StoryboxPlatform

/// The functions of HarfBuzz that Storybox calls. Each has the name that it has in `hb.h` or `hb-ot.h`, without `hb_`.
struct HarfBuzz: Sendable {
    typealias Object = OpaquePointer
    typealias Tag = UInt32
    typealias Destroy = @convention(c) @Sendable (Object) -> Void

    static let fileName: String = "libharfbuzz.so.0"
    /// Nil if the library is not installed, or is older than 3.0.
    static let shared: HarfBuzz? = DynamicLibrary(named: fileName).flatMap { try? HarfBuzz($0) }

    let blobCreate: @convention(c) @Sendable (UnsafeRawPointer?, UInt32, _ mode: UInt32, Object?, Object?) -> Object
    let blobDestroy: Destroy
    let faceCount: @convention(c) @Sendable (Object) -> UInt32
    let faceCreate: @convention(c) @Sendable (Object, _ index: UInt32) -> Object
    let faceDestroy: Destroy
    let faceGetGlyphCount: @convention(c) @Sendable (Object) -> UInt32
    let faceGetUpem: @convention(c) @Sendable (Object) -> UInt32
    let fontCreate: @convention(c) @Sendable (Object) -> Object
    let fontDestroy: Destroy
    let fontSetVarNamedInstance: @convention(c) @Sendable (Object, _ index: UInt32) -> Void
    let otMetricsGetPosition: @convention(c) @Sendable (Object, Tag, UnsafeMutablePointer<Int32>) -> Int32
    let otNameGetUTF8:
        @convention(c) @Sendable (
            Object, _ id: UInt32, _ language: Object?, UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt8>
        ) -> UInt32
    let otVarGetNamedInstanceCount: @convention(c) @Sendable (Object) -> UInt32
    let otVarNamedInstanceGetPostscriptNameID: @convention(c) @Sendable (Object, _ index: UInt32) -> UInt32
    let styleGetValue: @convention(c) @Sendable (Object, Tag) -> Float
    let unicodeFuncsGetDefault: @convention(c) @Sendable () -> Object
    let unicodeScript: @convention(c) @Sendable (Object, _ codePoint: UInt32) -> Tag
    let bufferCreate: @convention(c) @Sendable () -> Object
    let bufferDestroy: Destroy
    let bufferAdd: @convention(c) @Sendable (Object, _ codePoint: UInt32, _ cluster: UInt32) -> Void
    let bufferSetContentType: @convention(c) @Sendable (Object, UInt32) -> Void
    let bufferGuessSegmentProperties: @convention(c) @Sendable (Object) -> Void
    let bufferGetGlyphInfos: @convention(c) @Sendable (Object, UnsafeMutablePointer<UInt32>) -> UnsafePointer<UInt32>?
    let bufferGetGlyphPositions:
        @convention(c) @Sendable (Object, UnsafeMutablePointer<UInt32>) -> UnsafePointer<Int32>?
    let shape: @convention(c) @Sendable (_ font: Object, _ buffer: Object, _ features: Object?, UInt32) -> Void

    private init(_ library: DynamicLibrary) throws(MissingFunction) {
        blobCreate = try library.function("hb_blob_create")
        blobDestroy = try library.function("hb_blob_destroy")
        faceCount = try library.function("hb_face_count")
        faceCreate = try library.function("hb_face_create")
        faceDestroy = try library.function("hb_face_destroy")
        faceGetGlyphCount = try library.function("hb_face_get_glyph_count")
        faceGetUpem = try library.function("hb_face_get_upem")
        fontCreate = try library.function("hb_font_create")
        fontDestroy = try library.function("hb_font_destroy")
        fontSetVarNamedInstance = try library.function("hb_font_set_var_named_instance")
        otMetricsGetPosition = try library.function("hb_ot_metrics_get_position")
        otNameGetUTF8 = try library.function("hb_ot_name_get_utf8")
        otVarGetNamedInstanceCount = try library.function("hb_ot_var_get_named_instance_count")
        otVarNamedInstanceGetPostscriptNameID = try library.function("hb_ot_var_named_instance_get_postscript_name_id")
        styleGetValue = try library.function("hb_style_get_value")
        unicodeFuncsGetDefault = try library.function("hb_unicode_funcs_get_default")
        unicodeScript = try library.function("hb_unicode_script")
        bufferCreate = try library.function("hb_buffer_create")
        bufferDestroy = try library.function("hb_buffer_destroy")
        bufferAdd = try library.function("hb_buffer_add")
        bufferSetContentType = try library.function("hb_buffer_set_content_type")
        bufferGuessSegmentProperties = try library.function("hb_buffer_guess_segment_properties")
        bufferGetGlyphInfos = try library.function("hb_buffer_get_glyph_infos")
        bufferGetGlyphPositions = try library.function("hb_buffer_get_glyph_positions")
        shape = try library.function("hb_shape")
    }

    /// Four letters as one number, as OpenType names its tables, axes and scripts.
    static func tag(_ letters: String) -> Tag { letters.utf8.reduce(0) { $0 << 8 | Tag($1) } }
}
