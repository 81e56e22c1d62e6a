import FoundationEssentials
import StoryboxEvaluator
import StoryboxSupport

/// `Bundle`, and reading the files that it finds. These are the only files that evaluated code can read.
///
/// Every bundle has all of the project's resources, in a folder that exists only by name.
enum Bundles: LibraryPart {
    private static let folder = "/Preview.app/"

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class Bundle: NSObject", source: source) { lookUps + buildSettings },
            NativeDeclaration("extension Data") {
                [
                    .optionSet("ReadingOptions", ["mappedIfSafe": 1, "uncached": 2, "alwaysMapped": 8]),
                    NativeMember("init(contentsOf url: URL, options: ReadingOptions = []) throws", body: read),
                    .withheld("func write(to url: URL, options: Any = 0) throws", as: "Data.write", needing: "files"),
                ]
            },
            NativeDeclaration(
                "extension String",
                source: """
                    init(contentsOf url: URL, encoding: Encoding = .utf8) throws {
                        self = String(data: try Data(contentsOf: url), encoding: encoding) ?? ""
                    }
                    init(contentsOfFile path: String, encoding: Encoding = .utf8) throws {
                        try self.init(contentsOf: URL(fileURLWithPath: path), encoding: encoding)
                    }
                    """),
        ]
    }

    private static var lookUps: [NativeMember] {
        [
            NativeMember("var bundlePath: String { \"\(folder.dropLast())\" }"),
            NativeMember("private func hasResource(named name: String) -> Bool") { call in
                .bool(call.surroundings.resource(try call.argument(0), call.site) != nil)
            },
        ]
    }

    private static var buildSettings: [NativeMember] {
        [
            NativeMember("var infoDictionary: [String: Any]?") { call in
                guard let info = call.surroundings.appInfo(call.site) else {
                    throw call.unknown(.withheld("Bundle.infoDictionary", "build settings"))
                }
                return .wrapped(try value(of: .object(info), named: "", call))
            },
            NativeMember("var bundleIdentifier: String?") { try info(for: "CFBundleIdentifier", $0) },
            NativeMember("func object(forInfoDictionaryKey key: String) -> Any?") { try info(for: $0.argument(0), $0) },
            .withheld(
                "var localizedInfoDictionary: [String: Any]?", as: "Bundle.localizedInfoDictionary",
                needing: "build settings"),
        ]
    }

    private static func info(for key: String, _ call: NativeCall) throws -> Value {
        let value = try value(of: call.surroundings.appInfo(call.site)?[key] ?? .null, named: key, call)
        return value.unknown == nil ? .wrapped(value) : value
    }

    private static func value(of data: DataValue, named key: String, _ call: NativeCall) throws -> Value {
        switch data {
        case .null: return .unknown(UnknownValue(.withheld(key, "build settings for it"), at: call.site))
        case .bool(let truth): return .bool(truth)
        case .number(let number): return Int(exactly: number).map(Value.int) ?? .double(number)
        case .string(let text): return .string(text)
        case .array(let items): return Value(array: try items.map { try value(of: $0, named: key, call) })
        case .object(let members):
            var table = HashTable(keyType: .string, valueType: .any)
            for (key, member) in members.sorted(by: { $0.key < $1.key }) {
                try table.update(.string(key), to: value(of: member, named: key, call), in: call.interpreter)
            }
            return .dictionary(table)
        }
    }

    private static func read(_ call: NativeCall) throws -> Value {
        let url: URL = try call.argument(0)
        guard url.isFileURL else { throw call.unknown(.withheld("Data(contentsOf:)", "network")) }
        guard url.path.hasPrefix(folder), let bytes = call.surroundings.resource(url.lastPathComponent, call.site)
        else {
            throw call.unknown(.withheld("Data(contentsOf:)", "files but the project's resources"))
        }
        try call.interpreter.budget.reserve(bytes.count, bytesEach: 1)
        return Data(bytes).nativeValue
    }

    private static let source = """
        static let main = Bundle()
        static var module: Bundle { main }
        static var allBundles: [Bundle] { [main] }

        init() {}
        init(for type: Any) {}
        init?(identifier: String) {}
        init?(path: String) {}
        init?(url: URL) {}

        var bundleURL: URL { URL(fileURLWithPath: bundlePath, isDirectory: true) }
        var appStoreReceiptURL: URL? { bundleURL.appendingPathComponent("StoreKit/receipt") }
        var resourceURL: URL? { bundleURL }
        var resourcePath: String? { bundlePath }
        var preferredLocalizations: [String] { [Locale.current.language.minimalIdentifier] }

        func localizedString(forKey key: String, value: String?, table: String?) -> String {
            NSLocalizedString(key, tableName: table, value: value ?? "", comment: "")
        }
        func path(forResource name: String?, ofType type: String?, inDirectory folder: String? = nil) -> String? {
            url(forResource: name, withExtension: type)?.path
        }
        func url(forResource name: String?, withExtension type: String?, subdirectory: String? = nil) -> URL? {
            guard let name else { return nil }
            var file = NSString(string: name).lastPathComponent
            if let type, !type.isEmpty { file += type.hasPrefix(".") ? type : "." + type }
            let isBundle = file.hasSuffix(".lproj") || file.hasSuffix(".bundle")
            return isBundle || hasResource(named: file) ? bundleURL.appendingPathComponent(file) : nil
        }
        """
}
