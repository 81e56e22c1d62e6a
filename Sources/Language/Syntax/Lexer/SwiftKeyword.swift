/// A word that means something to the parser. Most do so only in some places, and are ordinary names elsewhere.
package enum SwiftKeyword: String, CaseIterable, Sendable {
    // Reserved.
    case `as`, `associatedtype`, `break`, `case`, `catch`, `class`, `continue`, `default`, `defer`, `deinit`, `do`
    case `else`, `enum`, `extension`, `fallthrough`, `false`, `fileprivate`, `for`, `func`, `guard`, `if`, `import`
    case `in`, `inout`, `internal`, `is`, `let`, `nil`, `operator`, `precedencegroup`, `private`, `protocol`, `public`
    case `repeat`, `rethrows`, `return`, `static`, `struct`, `subscript`, `super`, `switch`, `throw`, `throws`, `true`
    case `try`, `typealias`, `var`, `where`, `while`
    case initializer = "init"
    case selfValue = "self"
    case underscore = "_"

    // Contextual.
    case actor, any, async, await, borrowing, consume, consuming, convenience, copy, didSet, discard, distributed
    case dynamic, each, final, get, indirect, infix, isolated, lazy, macro, modify, mutating, nonisolated, nonmutating
    case of, open, optional, override, package, postfix, prefix, read, reasync, required, sending, set, unowned
    case unsafe, unsafeAddress, unsafeMutableAddress, weak, willSet, yield, borrow, mutate
    /// As `some`, it would be taken for the case of `Optional`.
    case opaque = "some"
    case legacyConsuming = "__consuming"
    case legacyOwned = "__owned"
    case legacyShared = "__shared"
    case underscoredConst = "_const"
    case underscoredLocal = "_local"
    case underscoredModify = "_modify"
    case underscoredRead = "_read"

    /// Whether it needs backticks to be the name of a variable.
    package var isReserved: Bool {
        switch self {
        case .as, .associatedtype, .break, .case, .catch, .class, .continue, .default, .defer, .deinit, .do, .else,
            .enum, .extension, .fallthrough, .false, .fileprivate, .for, .func, .guard, .if, .import, .in, .inout,
            .internal, .is, .let, .nil, .operator, .precedencegroup, .private, .protocol, .public, .repeat, .rethrows,
            .return, .static, .struct, .subscript, .super, .switch, .throw, .throws, .true, .try, .typealias, .var,
            .where, .while, .initializer, .selfValue, .underscore:
            true
        default: false
        }
    }

    /// Whether it can stand before a declaration's keyword. `class` is left out, since it is usually the keyword.
    var isModifier: Bool {
        switch self {
        case .fileprivate, .internal, .private, .public, .static, .async, .borrowing, .consuming, .convenience,
            .distributed, .dynamic, .final, .indirect, .infix, .isolated, .lazy, .mutating, .nonisolated, .nonmutating,
            .open, .optional, .override, .package, .postfix, .prefix, .required, .unowned, .weak, .legacyConsuming,
            .underscoredConst, .underscoredLocal:
            true
        default: false
        }
    }

    /// Whether it is reserved for declarations. `actor` and `macro` are not.
    var introducesDeclaration: Bool {
        switch self {
        case .associatedtype, .case, .class, .deinit, .enum, .extension, .func, .import, .initializer, .let, .operator,
            .precedencegroup, .protocol, .struct, .subscript, .typealias, .var:
            true
        default: false
        }
    }

    var introducesAccessor: Bool {
        switch self {
        case .get, .set, .willSet, .didSet, .initializer, .underscoredRead, .underscoredModify, .read, .modify,
            .borrow, .mutate, .unsafeAddress, .unsafeMutableAddress:
            true
        default: false
        }
    }

    /// Whether it can say how a parameter is passed, before the parameter's type.
    var isTypeSpecifier: Bool {
        switch self {
        case .inout, .borrowing, .consuming, .sending, .isolated, .nonisolated, .legacyOwned, .legacyShared,
            .underscoredConst:
            true
        default: false
        }
    }
}

extension SwiftKeyword {
    private static let slotCount = 1024

    /// A hash table with linear probing. `init(rawValue:)` would make a string and compare it with every keyword.
    private static let slots: [SwiftKeyword?] = {
        var slots = [SwiftKeyword?](repeating: nil, count: slotCount)
        for keyword in allCases {
            var spelling = keyword.rawValue
            var slot = spelling.withUTF8(firstSlot)
            while slots[slot] != nil { slot = (slot + 1) % slotCount }
            slots[slot] = keyword
        }
        return slots
    }()

    private static func firstSlot(of word: UnsafeBufferPointer<UInt8>) -> Int {
        let (first, middle, last) = (Int(word[0]), Int(word[word.count / 2]), Int(word[word.count - 1]))
        return (first * 131 + middle * 29 + last * 7 + word.count) % slotCount
    }

    /// - Parameter word: At least one byte.
    init?(spelled word: UnsafeBufferPointer<UInt8>) {
        var slot = Self.firstSlot(of: word)
        while let keyword = Self.slots[slot] {
            var spelling = keyword.rawValue
            if spelling.withUTF8({ $0.count == word.count && $0.elementsEqual(word) }) {
                self = keyword
                return
            }
            slot = (slot + 1) % Self.slotCount
        }
        return nil
    }
}
