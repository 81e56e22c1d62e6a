import StoryboxPlatform

/// The elements of an array or a tuple, the stored properties of a struct, or the associated values of an enum's case.
package struct Aggregate {
    private final class Storage {
        var type: RuntimeType
        var elements: [Value]
        var position: Int?

        init(type: RuntimeType, elements: [Value], position: Int?) {
            self.type = type
            self.elements = elements
            self.position = position
        }

        deinit { leakIfStackIsFull(elements) }
    }

    private var storage: Storage

    package init(_ type: RuntimeType, _ elements: [Value]) {
        storage = Storage(type: type, elements: elements, position: nil)
    }

    package init(_ type: RuntimeType, caseIndex: Int, _ elements: [Value] = []) {
        storage = Storage(type: type, elements: elements, position: caseIndex)
    }

    /// That of the whole value. For an array it is that of its elements.
    package var type: RuntimeType {
        get { storage.type }
        set { ownStorage().type = newValue }
    }

    package var elements: [Value] {
        get { storage.elements }
        _modify { yield &ownStorage().elements }
    }

    /// Which of its enum's cases this is.
    package var caseIndex: Int { storage.position ?? 0 }

    /// The index of the first element of an `ArraySlice`. Nil for an `Array`.
    package var sliceStart: Int? {
        get { storage.position }
        set { ownStorage().position = newValue }
    }

    private mutating func ownStorage() -> Storage {
        if !isKnownUniquelyReferenced(&storage) {
            storage = Storage(type: storage.type, elements: storage.elements, position: storage.position)
        }
        return storage
    }
}

/// Releasing a long chain of values, such as a linked list, recurses. Losing its tail is better than a crash.
package func leakIfStackIsFull<Contents>(_ contents: @autoclosure () -> Contents) {
    guard ResourceUse.stackLeft < Budget.stackReserve / 2 else { return }
    _ = Unmanaged.passRetained(Leak(contents()))
}

private final class Leak<Contents> {
    let contents: Contents

    init(_ contents: Contents) {
        self.contents = contents
    }
}
