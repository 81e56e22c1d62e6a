import StoryboxPlatform

/// It draws PDF.
struct Poppler: NativeLibrary {
    static let loaded: Result<Poppler, GraphicsProblem> = load(
        "libpoppler-glib.so.8", called: "poppler", package: "libpoppler-glib8")

    let documentNewFromBytes: @convention(c) @Sendable (Object, _ password: UnsafePointer<CChar>?, ErrorSlot) -> Object?
    let documentGetPage: @convention(c) @Sendable (Object, Int32) -> Object?
    let pageGetSize:
        @convention(c) @Sendable (Object, UnsafeMutablePointer<Double>, UnsafeMutablePointer<Double>) -> Void
    let pageRender: @convention(c) @Sendable (Object, _ context: Object) -> Void

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        documentNewFromBytes = try library.function("poppler_document_new_from_bytes")
        documentGetPage = try library.function("poppler_document_get_page")
        pageGetSize = try library.function("poppler_page_get_size")
        pageRender = try library.function("poppler_page_render")
    }
}
