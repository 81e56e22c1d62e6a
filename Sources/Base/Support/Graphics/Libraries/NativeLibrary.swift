import StoryboxPlatform

/// A table of the functions that Storybox calls in a C library. Each has its name in C, less the library's prefix.
///
/// The library is loaded when the table is first asked for, so a start costs nothing and the rest works without it.
protocol NativeLibrary: Sendable {
    typealias Object = OpaquePointer
    typealias Destroy = @convention(c) @Sendable (Object) -> Void
    /// Where GLib's functions leave a `GError`.
    typealias ErrorSlot = UnsafeMutablePointer<Object?>

    static var loaded: Result<Self, GraphicsProblem> { get }
    init(_ library: DynamicLibrary) throws(MissingFunction)
}

extension NativeLibrary {
    static var shared: Self {
        get throws(GraphicsProblem) { try loaded.get() }
    }

    static func load(_ file: String, called name: String, package: String) -> Result<Self, GraphicsProblem> {
        let table = DynamicLibrary(named: file).flatMap { try? Self($0) }
        return table.map(Result.success) ?? .failure(.notInstalled(name, package: package))
    }

    /// For librsvg and for the libraries that it brings along, whose functions are found through it.
    static func loadThroughLibrsvg() -> Result<Self, GraphicsProblem> {
        load("librsvg-2.so.2", called: "librsvg", package: "librsvg2-2")
    }
}
