import FoundationEssentials

/// An id that is equal to another exactly when the two are spelled alike, so that it can be part of a view's path.
package protocol SpelledIdentity {}

extension String: SpelledIdentity {}
extension Int: SpelledIdentity {}
extension Bool: SpelledIdentity {}
extension UUID: SpelledIdentity {}

/// Gives ids their keys in the paths of views. Two objects may be spelled alike, so most ids get a number.
@MainActor
struct IdentityKeys {
    /// The numbers that ids had in the last build.
    private final class Numbers {
        var known: [AnyHashable: Int] = [:]
        var last = 0
    }

    private let context: BuildContext
    private lazy var numbers: Numbers = context.kept("ids", make: Numbers.init)
    private var used: [AnyHashable: Int] = [:]
    private var counts: [String: Int] = [:]

    init(at context: BuildContext) {
        self.context = context
    }

    /// An id that has come before gets another key, so that its controls and its state are still its own.
    mutating func key(for id: some Hashable) -> String {
        let key = id is any SpelledIdentity ? "\(id)" : "#\(number(of: id))"
        counts[key, default: 0] += 1
        return counts[key].map { $0 > 1 ? "\(key) (\($0))" : key } ?? key
    }

    /// Forgets the ids that are gone.
    mutating func finish() {
        if !used.isEmpty { numbers.known = used }
    }

    private mutating func number(of id: AnyHashable) -> Int {
        let known = used[id] ?? numbers.known[id]
        if known == nil { numbers.last += 1 }
        let number = known ?? numbers.last
        used[id] = number
        return number
    }
}

extension View {
    /// Gives the view an identity. When that changes, the view's state starts afresh.
    public func id(_ id: some Hashable) -> some View {
        Primitive { context in
            var keys = IdentityKeys(at: context)
            defer { keys.finish() }
            return context.child(keys.key(for: id)).nodes(of: self)
        }
    }
}
