import StoryboxEvaluator

/// The core of two packages that many apps' views need, for a project that has not checked them out.
@MainActor
enum CommonPackages {
    static let all: [LibraryModule] = [library("SFSafeSymbols", symbols), library("Dependencies", dependencies)]

    private static func library(_ name: String, _ source: String) -> LibraryModule {
        var library = LibraryModule(name, globals: [NativeMember(source)])
        library.needsImport = true
        return library
    }

    /// Each member is a symbol's name in camel case: `squareGrid2x2Fill` is `square.grid.2x2.fill`.
    private static let symbols = #"""
        @dynamicMemberLookup struct SFSymbol: Hashable, RawRepresentable {
            let rawValue: String

            static subscript(dynamicMember member: String) -> SFSymbol {
                var name = ""
                var isInNumber = false
                for letter in member where letter != "_" {
                    if !name.isEmpty, letter.isUppercase || (letter.isNumber && !isInNumber) { name += "." }
                    isInNumber = letter.isNumber || (isInNumber && !letter.isUppercase)
                    name += letter.lowercased()
                }
                return SFSymbol(rawValue: name)
            }
        }

        extension Image { init(systemSymbol: SFSymbol) { self.init(systemName: systemSymbol.rawValue) } }
        extension UIImage { convenience init(systemSymbol: SFSymbol) { self.init(Image(systemSymbol: systemSymbol)) } }

        extension Label {
            init(_ title: LocalizedStringKey, systemSymbol: SFSymbol) { self.init(title, systemImage: systemSymbol.rawValue) }
            @_disfavoredOverload
            init(_ title: String, systemSymbol: SFSymbol) { self.init(title, systemImage: systemSymbol.rawValue) }
        }
        """#

    /// As in Xcode's previews, a dependency is its preview value, which is the live one unless it says otherwise.
    private static let dependencies = """
        protocol TestDependencyKey {}
        protocol DependencyKey: TestDependencyKey {}
        extension TestDependencyKey { static var previewValue: Any { testValue } }
        extension DependencyKey { static var previewValue: Any { liveValue } }

        struct DependencyValues {
            static var _current = DependencyValues()
            private static var cache: [ObjectIdentifier: Any] = [:]
            private var overrides: [ObjectIdentifier: Any] = [:]

            subscript<Key>(key: Key.Type) -> Any {
                get {
                    if let value = overrides[ObjectIdentifier(key)] ?? Self.cache[ObjectIdentifier(key)] { return value }
                    let value = key.previewValue
                    Self.cache[ObjectIdentifier(key)] = value
                    return value
                }
                set { overrides[ObjectIdentifier(key)] = newValue }
            }
        }

        @propertyWrapper struct Dependency<Value> {
            private let values = DependencyValues._current
            private let read: (DependencyValues) -> Value

            init(_ path: KeyPath<DependencyValues, Value>) { read = { $0[keyPath: path] } }
            init<Key>(_ key: Key.Type) { read = { $0[key] } }
            var wrappedValue: Value { read(values) }
        }

        func prepareDependencies(_ change: (inout DependencyValues) throws -> Void) rethrows {
            try change(&DependencyValues._current)
        }

        func withDependencies<Result>(
            _ change: (inout DependencyValues) throws -> Void, operation: () throws -> Result
        ) rethrows -> Result {
            let outer = DependencyValues._current
            defer { DependencyValues._current = outer }
            try prepareDependencies(change)
            return try operation()
        }
        """
}
