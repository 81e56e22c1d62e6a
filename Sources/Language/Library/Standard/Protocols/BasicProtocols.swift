import StoryboxEvaluator
import StoryboxSupport
import StoryboxSyntax

/// The protocols that any type may have, and what the compiler synthesises for them. The evaluator itself derives `==`
/// and `<`.
enum BasicProtocols: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol Sendable {}
                protocol Copyable {}
                protocol Escapable {}
                protocol AnyObject {}
                protocol Observable {}
                protocol Error: Sendable {}
                protocol Equatable { static func == (lhs: Self, rhs: Self) -> Bool }
                protocol Comparable: Equatable { static func < (lhs: Self, rhs: Self) -> Bool }
                protocol CustomStringConvertible { var description: String { get } }
                protocol CustomDebugStringConvertible { var debugDescription: String { get } }
                protocol LosslessStringConvertible: CustomStringConvertible { init?(_ description: String) }
                protocol Identifiable<ID> {
                    associatedtype ID
                    var id: ID { get }
                }
                extension Identifiable where Self: AnyObject {
                    var id: ObjectIdentifier { ObjectIdentifier(self) }
                }
                enum Never: Error, Hashable {}
                protocol BitwiseCopyable {}
                protocol CustomReflectable {}
                typealias AnyHashable = Any
                typealias AnyClass = AnyObject.Type
                typealias WritableKeyPath<Root, Value> = KeyPath<Root, Value>
                typealias ReferenceWritableKeyPath<Root, Value> = KeyPath<Root, Value>
                typealias PartialKeyPath<Root> = KeyPath<Root, _>
                typealias AnyKeyPath = KeyPath<_, _>
                """)
        ]
    }

    static var declarations: [NativeDeclaration] {
        [bool, hashable, hasher, objectIdentifier, caseIterable, rawRepresentable, keyPath]
    }

    private static var bool: NativeDeclaration {
        NativeDeclaration("struct Bool: Hashable, LosslessStringConvertible, ExpressibleByBooleanLiteral") {
            [
                NativeMember(
                    """
                    init() { self = false }
                    init(_ value: Bool) { self = value }
                    mutating func toggle() { self = !self }
                    var description: String { "\\(self)" }
                    """),
                NativeMember("init?(_ description: String)") { call in
                    try call.result(Bool(call.argument(0, as: String.self)))
                },
            ]
        }
    }

    private static var hashable: NativeDeclaration {
        NativeDeclaration("protocol Hashable: Equatable") {
            [
                NativeMember("func hash(into hasher: inout Hasher) { hasher.combine(self) }"),
                NativeMember("var hashValue: Int") { call in
                    .int(try call.interpreter.hashKey(of: call.receiver).stableValue)
                },
            ]
        }
    }

    private static var hasher: NativeDeclaration {
        NativeDeclaration("struct Hasher") {
            [
                NativeMember("init()") { _ in EvaluatedHasher().nativeValue },
                NativeMember("mutating func combine<H>(_ value: H)") { call in
                    var hasher: EvaluatedHasher = try call.receiver()
                    hasher.keys.append(try call.interpreter.hashKey(of: call.arguments[0]))
                    call.receiver = hasher.nativeValue
                    return .void
                },
                NativeMember("func finalize() -> Int") { call in
                    .int(HashKey.list(try call.receiver(as: EvaluatedHasher.self).keys).stableValue)
                },
            ]
        }
    }

    private static var objectIdentifier: NativeDeclaration {
        NativeDeclaration("struct ObjectIdentifier: Hashable") {
            [
                NativeMember("init(_ object: Any)") { call in
                    let key: HashKey =
                        if case .object(let object) = call.arguments[0] { .integer(object.serial) } else {
                            try call.interpreter.hashKey(of: call.arguments[0])
                        }
                    return .native(NativeValue(key, typeName: "ObjectIdentifier"))
                }
            ]
        }
    }

    private static var caseIterable: NativeDeclaration {
        NativeDeclaration("protocol CaseIterable") {
            [
                NativeMember("typealias AllCases = [Self]"),
                NativeMember("static var allCases: [Self]") { call in
                    Value(array: call.selfType.cases, of: call.selfType)
                },
            ]
        }
    }

    private static var rawRepresentable: NativeDeclaration {
        NativeDeclaration("protocol RawRepresentable<RawValue>") {
            [
                NativeMember("associatedtype RawValue\nvar rawValue: RawValue { get }\ninit?(rawValue: RawValue)"),
                NativeMember("var rawValue: RawValue") { call in
                    guard case .enumCase(let value) = call.receiver else {
                        throw call.receiver.mismatch(expected: "an enum")
                    }
                    return try call.interpreter.rawValues(of: value.type)[value.caseIndex]
                },
                NativeMember("init?(rawValue: RawValue)") { call in
                    if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                    let rawValues = try call.interpreter.rawValues(of: call.selfType)
                    let index = try rawValues.firstIndex { try call.interpreter.areEqual($0, call.arguments[0]) }
                    return Value(optional: index.map { .enumCase(Aggregate(call.selfType, caseIndex: $0)) })
                },
            ]
        }
    }

    private static var keyPath: NativeDeclaration {
        NativeDeclaration("class KeyPath<Root, Value>: Hashable") {
            [
                NativeMember("func appending<Next>(path: KeyPath<Value, Next>) -> KeyPath<Root, Next>") { call in
                    guard case .keyPath(let first) = call.receiver, case .keyPath(let second) = call.arguments[0] else {
                        throw call.arguments[0].mismatch(expected: "a key path")
                    }
                    return .keyPath(try first.appending(second))
                }
            ]
        }
    }
}

extension RuntimeType {
    /// The cases of an enum, without any associated values.
    package var cases: [Value] {
        (definition?.cases ?? []).indices.map { .enumCase(Aggregate(self, caseIndex: $0)) }
    }
}

extension HashKey {
    /// Unlike Swift's own, it is the same in every run.
    fileprivate var stableValue: Int {
        switch self {
        case .integer(let number): number
        case .list(let keys), .custom(let keys): keys.reduce(17) { $0 &* 31 &+ $1.stableValue }
        default: Int(truncatingIfNeeded: Array("\(self)".utf8).stableHash >> 1)
        }
    }
}
