import FoundationEssentials
import StoryboxEvaluator

/// `URLComponents`, and a request as a value. Nothing here sends one.
enum URLParts: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct URLComponents: Hashable") { components },
            NativeDeclaration(
                "struct URLQueryItem: Hashable, CustomStringConvertible",
                source: """
                    var name: String
                    var value: String?
                    var description: String { value.map { name + "=" + $0 } ?? name }
                    """),
            NativeDeclaration("struct URLRequest: Hashable", source: request),
        ]
    }

    private static var components: [NativeMember] {
        [
            .function("init()") { URLComponents() },
            .function("init?(string: String)") { (text: String) in URLComponents(string: text) },
            .function("init?(url: URL, resolvingAgainstBaseURL: Bool)") { (url: URL, resolves: Bool) in
                URLComponents(url: url, resolvingAgainstBaseURL: resolves)
            },
            .property("var url: URL?", \URLComponents.url),
            .property("var string: String?", \URLComponents.string),
            .property("var description: String", \URLComponents.description),
            .method("func url(relativeTo base: URL?) -> URL?") { (parts: URLComponents, base: URL?) in
                parts.url(relativeTo: base?.absoluteURL)
            },
            .variable("var scheme: String?", \URLComponents.scheme) { scheme in
                scheme.map { $0.isEmpty || URLComponents(string: $0 + ":")?.scheme == $0 } ?? true
            },
            .variable("var user: String?", \URLComponents.user),
            .variable("var password: String?", \URLComponents.password),
            .variable("var host: String?", \URLComponents.host),
            .variable("var port: Int?", \URLComponents.port) { $0 ?? 0 >= 0 },
            .variable("var path: String", \URLComponents.path),
            .variable("var query: String?", \URLComponents.query),
            .variable("var fragment: String?", \URLComponents.fragment),
            .variable("var queryItems: [URLQueryItem]?", \URLComponents.queryItems),
            .property("var percentEncodedPath: String", \URLComponents.percentEncodedPath),
            .property("var percentEncodedQueryItems: [URLQueryItem]?", \URLComponents.percentEncodedQueryItems),
            .variable("var percentEncodedQuery: String?", \URLComponents.percentEncodedQuery) { query in
                query.map {
                    URLComponents(string: "?" + $0, encodingInvalidCharacters: false)?.percentEncodedQuery == $0
                } ?? true
            },
        ]
    }

    private static let request = """
        enum CachePolicy {
            case useProtocolCachePolicy, reloadIgnoringLocalCacheData, reloadIgnoringLocalAndRemoteCacheData
            case returnCacheDataElseLoad, returnCacheDataDontLoad, reloadRevalidatingCacheData
        }

        var url: URL?
        var cachePolicy: CachePolicy
        var timeoutInterval: TimeInterval
        var httpMethod: String? = "GET"
        var httpBody: Data?
        var allHTTPHeaderFields: [String: String]?

        init(url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60) {
            self.url = url
            self.cachePolicy = cachePolicy
            self.timeoutInterval = timeoutInterval
        }

        func value(forHTTPHeaderField field: String) -> String? {
            allHTTPHeaderFields?.first { $0.key.lowercased() == field.lowercased() }?.value
        }
        mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
            var fields = (allHTTPHeaderFields ?? [:]).filter { $0.key.lowercased() != field.lowercased() }
            fields[field] = value
            allHTTPHeaderFields = fields
        }
        mutating func addValue(_ new: String, forHTTPHeaderField field: String) {
            setValue(value(forHTTPHeaderField: field).map { $0 + "," + new } ?? new, forHTTPHeaderField: field)
        }
        """
}

extension URLComponents: NativeRepresentable {
    package static var nativeTypeName: String { "URLComponents" }
}

extension URLQueryItem: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        try self.init(name: converter.property("name", of: value), value: converter.property("value", of: value))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try converter.make("URLQueryItem", [("name", .string(name)), ("value", value.value(using: converter))])
    }
}
