import FoundationEssentials
import StoryboxEvaluator

/// `URL`. Only those of Foundation's members are called that never look at the disk.
enum URLs: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct URL: Hashable, CustomStringConvertible", source: source) {
                initializers + parts + changes + folders
            }
        ]
    }

    static var globals: [NativeMember] {
        [NativeMember("typealias NSURL = URL\nfunc NSTemporaryDirectory() -> String { \"/tmp/\" }")]
    }

    private static var initializers: [NativeMember] {
        [
            .function("init?(string: String, relativeTo base: URL? = nil)") { (text: String, base: URL?) in
                // A chain of bases would be followed by recursion.
                URL(string: text, relativeTo: base?.absoluteURL)
            },
            .function("init(fileURLWithPath path: String, isDirectory: Bool = false)") {
                (path: String, isFolder: Bool) in
                // Foundation would read a relative path from the working directory of this process.
                URL(
                    filePath: path.hasPrefix("/") ? path : "/" + path,
                    directoryHint: isFolder ? .isDirectory : .inferFromPath)
            },
        ]
    }

    private static var parts: [NativeMember] {
        [
            .property("var absoluteString: String", \URL.absoluteString),
            .property("var relativeString: String", \URL.relativeString),
            .property("var relativePath: String", \URL.relativePath),
            .property("var absoluteURL: URL", \URL.absoluteURL),
            .property("var baseURL: URL?", \URL.baseURL),
            .property("var standardized: URL", \URL.standardized),
            .property("var scheme: String?", \URL.scheme),
            .property("var host: String?", \URL.host),
            .property("var port: Int?", \URL.port),
            .property("var user: String?", \URL.user),
            .property("var password: String?", \URL.password),
            .property("var path: String", \URL.path),
            .property("var query: String?", \URL.query),
            .property("var fragment: String?", \URL.fragment),
            .property("var pathComponents: [String]", \URL.pathComponents),
            .property("var lastPathComponent: String", \URL.lastPathComponent),
            .property("var pathExtension: String", \URL.pathExtension),
            .property("var isFileURL: Bool", \URL.isFileURL),
            .property("var hasDirectoryPath: Bool", \URL.hasDirectoryPath),
            .method("func path(percentEncoded: Bool = true) -> String") { (url: URL, flag: Bool) in
                url.path(percentEncoded: flag)
            },
            .method("func host(percentEncoded: Bool = true) -> String?") { (url: URL, flag: Bool) in
                url.host(percentEncoded: flag)
            },
            .method("func query(percentEncoded: Bool = true) -> String?") { (url: URL, flag: Bool) in
                url.query(percentEncoded: flag)
            },
            .method("func fragment(percentEncoded: Bool = true) -> String?") { (url: URL, flag: Bool) in
                url.fragment(percentEncoded: flag)
            },
        ]
    }

    private static var changes: [NativeMember] {
        func change(_ signature: String, _ body: @escaping (URL, NativeCall) throws -> URL) -> NativeMember {
            NativeMember("func \(signature) -> URL") { call in
                let changed = try body(call.receiver(), call)
                try call.interpreter.budget.reserve(changed.relativeString.utf8.count)
                return changed.nativeValue
            }
        }

        return [
            change("appendingPathComponent(_ path: String, isDirectory: Bool = false)") { url, call in
                try url.appending(
                    path: call.argument(0, as: String.self),
                    directoryHint: call.argument(1) ? .isDirectory : .inferFromPath)
            },
            change("appending(component: String)") { try $0.appending(component: $1.argument(0, as: String.self)) },
            change("appending(queryItems: [URLQueryItem])") { try $0.appending(queryItems: $1.argument(0)) },
            change("appendingPathExtension(_ name: String)") { try $0.appendingPathExtension($1.argument(0)) },
            change("deletingLastPathComponent()") { url, _ in url.deletingLastPathComponent() },
            change("deletingPathExtension()") { url, _ in url.deletingPathExtension() },
        ]
    }

    /// Their names can be built on, although nothing is in them.
    private static var folders: [NativeMember] {
        let paths = [
            "temporary": "/tmp/", "home": "/", "documents": "/Documents/", "library": "/Library/",
            "caches": "/Library/Caches/",
            "applicationSupport": "/Library/Application Support/",
        ]
        return paths.map { name, path in NativeMember("static var \(name)Directory: URL { URL(filePath: \"\(path)\") }")
        }
    }

    private static let source = """
        enum DirectoryHint { case isDirectory, notDirectory, checkFileSystem, inferFromPath }

        init(filePath path: String, directoryHint: DirectoryHint = .inferFromPath) {
            self.init(fileURLWithPath: path, isDirectory: directoryHint == .isDirectory)
        }

        var description: String { "\\(self)" }
        var standardizedFileURL: URL { standardized }
        func appending(path: String, directoryHint: DirectoryHint = .inferFromPath) -> URL {
            appendingPathComponent(path, isDirectory: directoryHint == .isDirectory)
        }
        func appending(components: String...) -> URL { components.reduce(self) { $0.appending(component: $1) } }
        mutating func append(path: String, directoryHint: DirectoryHint = .inferFromPath) {
            self = appending(path: path, directoryHint: directoryHint)
        }
        mutating func append(component: String) { self = appending(component: component) }
        mutating func append(queryItems: [URLQueryItem]) { self = appending(queryItems: queryItems) }
        mutating func appendPathComponent(_ path: String, isDirectory: Bool = false) {
            self = appendingPathComponent(path, isDirectory: isDirectory)
        }
        mutating func appendPathExtension(_ name: String) { self = appendingPathExtension(name) }
        mutating func deleteLastPathComponent() { self = deletingLastPathComponent() }
        mutating func deletePathExtension() { self = deletingPathExtension() }
        """
}

extension URL: NativeRepresentable {
    package static var nativeTypeName: String { "URL" }
}
