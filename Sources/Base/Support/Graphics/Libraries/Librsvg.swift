import StoryboxPlatform

/// It draws SVG.
struct Librsvg: NativeLibrary {
    static let loaded: Result<Librsvg, GraphicsProblem> = loadThroughLibrsvg()

    /// Lifts libxml2's limit of 10 MB on an attribute, which an embedded image can pass.
    static let flagUnlimited: UInt32 = 1

    let handleNewFromStreamSync:
        @convention(c) @Sendable (Object, _ baseFile: Object?, _ flags: UInt32, _ cancellable: Object?, ErrorSlot) ->
            Object?
    let handleSetDPI: @convention(c) @Sendable (Object, Double) -> Void
    let handleRenderDocument:
        @convention(c) @Sendable (Object, _ context: Object, _ viewport: UnsafePointer<Double>, ErrorSlot) -> Int32

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        handleNewFromStreamSync = try library.function("rsvg_handle_new_from_stream_sync")
        handleSetDPI = try library.function("rsvg_handle_set_dpi")
        handleRenderDocument = try library.function("rsvg_handle_render_document")
    }
}
