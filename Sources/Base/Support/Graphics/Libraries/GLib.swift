import StoryboxPlatform

/// The objects and errors that librsvg, GdkPixbuf and poppler share.
struct GLib: NativeLibrary {
    static let loaded: Result<GLib, GraphicsProblem> = loadThroughLibrsvg()

    let objectUnref: Destroy
    let errorFree: Destroy
    let bytesNew: @convention(c) @Sendable (UnsafeRawPointer?, Int) -> Object
    let bytesUnref: Destroy
    let memoryInputStreamNewFromBytes: @convention(c) @Sendable (Object) -> Object

    init(_ library: DynamicLibrary) throws(MissingFunction) {
        objectUnref = try library.function("g_object_unref")
        errorFree = try library.function("g_error_free")
        bytesNew = try library.function("g_bytes_new")
        bytesUnref = try library.function("g_bytes_unref")
        memoryInputStreamNewFromBytes = try library.function("g_memory_input_stream_new_from_bytes")
    }
}

extension GLib {
    /// The result of a call that gives nil and leaves a `GError` if it fails.
    func checked<Value>(_ call: (ErrorSlot) -> Value?) throws(GraphicsProblem) -> Value {
        var error: Object?
        let value = call(&error)
        defer { error.map(errorFree) }
        if let value { return value }
        // The message follows two 32-bit numbers.
        let message = UnsafeRawPointer(error)?.load(fromByteOffset: 8, as: UnsafePointer<CChar>?.self)
        let reason = message.map { String(cString: $0) } ?? "no reason was given"
        throw .damaged(reason.trimmed)
    }
}
