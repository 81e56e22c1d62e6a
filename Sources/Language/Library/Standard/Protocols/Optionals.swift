import StoryboxEvaluator

/// `Optional` and `Result`.
enum Optionals: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("enum Optional<Wrapped>: ExpressibleByNilLiteral, Hashable") {
                [
                    NativeMember("static var none: Wrapped?") { call in .null(call.type("Wrapped")) },
                    NativeMember("static func some(_ value: Wrapped) -> Wrapped?") { .wrapped($0.arguments[0]) },
                    NativeMember("init(_ value: Wrapped)") { .wrapped($0.arguments[0]) },
                    NativeMember("func map<U>(_ transform: (Wrapped) throws -> U) -> U?") { call in
                        guard case .wrapped(let value) = call.receiver else { return .null(.unspecified) }
                        return .wrapped(try call.callArgument(0, with: value))
                    },
                    NativeMember("func flatMap<U>(_ transform: (Wrapped) throws -> U?) -> U?") { call in
                        guard case .wrapped(let value) = call.receiver else { return .null(.unspecified) }
                        return try call.callArgument(0, with: value)
                    },
                    NativeMember(
                        """
                        var debugDescription: String { String(reflecting: self) }
                        var unsafelyUnwrapped: Wrapped { self! }
                        mutating func take() -> Wrapped? {
                            defer { self = nil }
                            return self
                        }
                        """),
                ]
            }
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                enum Result<Success, Failure: Error>: Hashable {
                    case success(Success)
                    case failure(Failure)

                    init(catching body: () throws -> Success) {
                        do { self = .success(try body()) } catch { self = .failure(error) }
                    }

                    func get() throws -> Success {
                        switch self {
                        case .success(let value): return value
                        case .failure(let error): throw error
                        }
                    }

                    func flatMap<New>(_ transform: (Success) -> Result<New, Failure>) -> Result<New, Failure> {
                        switch self {
                        case .success(let value): transform(value)
                        case .failure(let error): .failure(error)
                        }
                    }

                    func flatMapError<New>(_ transform: (Failure) -> Result<Success, New>) -> Result<Success, New> {
                        switch self {
                        case .success(let value): .success(value)
                        case .failure(let error): transform(error)
                        }
                    }

                    func map<New>(_ transform: (Success) -> New) -> Result<New, Failure> {
                        flatMap { .success(transform($0)) }
                    }

                    func mapError<New>(_ transform: (Failure) -> New) -> Result<Success, New> {
                        flatMapError { .failure(transform($0)) }
                    }
                }
                """)
        ]
    }
}
