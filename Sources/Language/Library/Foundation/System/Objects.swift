import StoryboxEvaluator

/// `NSObject`, and the small classes and types that come from Objective-C.
enum Objects: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("class NSObject: NSObjectProtocol, Hashable, CustomStringConvertible", source: object),
            NativeDeclaration(
                "class NSNull: NSObject", source: #"var description: String { "<null>" }"#),
            NativeDeclaration("class NSCache<Key, Value>: NSObject", source: cache),
            NativeDeclaration("class NSHashTable<Object>: NSObject", source: hashTable),
            NativeDeclaration(
                "enum ComparisonResult: Int",
                source: """
                    case orderedAscending = -1
                    case orderedSame, orderedDescending

                    private init<T>(ordering first: T, _ second: T) {
                        self = first < second ? .orderedAscending : second < first ? .orderedDescending : .orderedSame
                    }
                    """),
            NativeDeclaration("extension Range", source: covered),
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol NSObjectProtocol: AnyObject {}
                protocol NSCopying {}
                protocol NSCoding {}
                protocol NSSecureCoding: NSCoding {}
                typealias NSInteger = Int
                typealias NSArray = [Any]
                typealias NSDictionary = [AnyHashable: Any]
                func NSStringFromClass(_ type: Any) -> String { String(reflecting: type) }
                func autoreleasepool<T>(invoking body: () throws -> T) -> T { try body() }
                """),
            NativeMember("func NSClassFromString(_ name: String) -> AnyClass?") { call in
                // Apps ask for these classes to learn whether they are being tested.
                if try call.argument(0, as: String.self).hasPrefix("XCTest") { return Value(optional: nil) }
                throw call.unknown(.withheld("NSClassFromString", "Objective-C runtime"))
            },
        ]
    }

    private static let object = """
        init() {}
        var description: String { "<\\(type(of: self))>" }
        var hash: Int { ObjectIdentifier(self).hashValue }
        func isEqual(_ other: Any?) -> Bool { self === other }
        func copy() -> Any { copy(with: nil) }
        static func == (first: NSObject, second: NSObject) -> Bool { first.isEqual(second) }
        """

    private static let cache = """
        var name = ""
        var countLimit = 0
        var totalCostLimit = 0
        private var objects: [Key: Value] = [:]

        func object(forKey key: Key) -> Value? { objects[key] }
        func setObject(_ object: Value, forKey key: Key, cost: Int = 0) { objects[key] = object }
        func removeObject(forKey key: Key) { objects[key] = nil }
        func removeAllObjects() { objects = [:] }
        """

    private static let hashTable = """
        enum Options { case strongMemory, weakMemory }
        private struct Entry {
            weak var object: AnyObject?
            let kept: AnyObject?
        }

        private let isWeak: Bool
        private var entries: [Entry] = []
        var allObjects: [Object] { entries.compactMap(\\.object) }
        var count: Int { allObjects.count }

        init(options: Options = .strongMemory, capacity: Int = 0) { isWeak = options == .weakMemory }
        static func weakObjects() -> NSHashTable<Object> { NSHashTable(options: .weakMemory) }
        func contains(_ object: Object?) -> Bool { entries.contains { $0.object === object } }
        func add(_ object: Object?) {
            if !contains(object) { entries.append(Entry(object: object, kept: isWeak ? nil : object)) }
        }
        func remove(_ object: Object?) { entries.removeAll { $0.object === object } }
        func removeAllObjects() { entries = [] }
        """

    private static let covered = """
        /// Any kind of range of integers as a plain one. An open end is that of this range.
        private func covered(by bounds: some RangeExpression) -> Range<Int> {
            switch bounds {
            case let range as ClosedRange<Int>: range.lowerBound..<range.upperBound + 1
            case let range as PartialRangeFrom<Int>: range.lowerBound..<upperBound
            case let range as PartialRangeUpTo<Int>: lowerBound..<range.upperBound
            case let range as PartialRangeThrough<Int>: lowerBound..<range.upperBound + 1
            default: bounds
            }
        }
        """
}
