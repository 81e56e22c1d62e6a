import StoryboxEvaluator

/// `UserDefaults`. Each run of a program starts with none, and keeps them only in memory.
enum StoredDefaults: LibraryPart {
    static var declarations: [NativeDeclaration] { [NativeDeclaration("class UserDefaults: NSObject", source: source)] }

    private static let source = """
        static let standard = UserDefaults()
        private static var suites: [String: [String: Any]] = [:]
        private static var registered: [String: Any] = [:]

        private var suiteName = ""

        init() {}
        init?(suiteName: String?) { self.suiteName = suiteName ?? "" }

        func object(forKey key: String) -> Any? { Self.suites[suiteName]?[key] ?? Self.registered[key] }
        func value(forKey key: String) -> Any? { object(forKey: key) }
        func string(forKey key: String) -> String? {
            object(forKey: key) as? String ?? (object(forKey: key) as? NSNumber)?.stringValue
        }
        func bool(forKey key: String) -> Bool { double(forKey: key) != 0 || text(forKey: key).boolValue }
        func integer(forKey key: String) -> Int { text(forKey: key).integerValue }
        func double(forKey key: String) -> Double { text(forKey: key).doubleValue }
        func float(forKey key: String) -> Float { Float(double(forKey: key)) }
        func url(forKey key: String) -> URL? { object(forKey: key) as? URL }
        func data(forKey key: String) -> Data? { object(forKey: key) as? Data }
        func array(forKey key: String) -> [Any]? { object(forKey: key) as? [Any] }
        func stringArray(forKey key: String) -> [String]? { object(forKey: key) as? [String] }
        func dictionary(forKey key: String) -> [String: Any]? { object(forKey: key) as? [String: Any] }
        func dictionaryRepresentation() -> [String: Any] {
            Self.registered.merging(Self.suites[suiteName] ?? [:]) { $1 }
        }

        func set(_ value: Any?, forKey key: String) { Self.suites[suiteName, default: [:]][key] = value }
        func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
        func removeObject(forKey key: String) { set(nil, forKey: key) }
        func removePersistentDomain(forName name: String) { Self.suites[name] = nil }
        func register(defaults: [String: Any]) { Self.registered.merge(defaults) { $1 } }
        func synchronize() -> Bool { true }

        private func text(forKey key: String) -> NSString { NSString(string: string(forKey: key) ?? "") }
        """
}
