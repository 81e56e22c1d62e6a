/// An instance of an evaluated class. Swift's own reference counting decides how long it lives.
package final class ObjectInstance {
    package let type: RuntimeType
    /// Counts the objects of one interpreter in the order of their creation. Unlike an address, it never varies.
    package let serial: Int
    /// The stored properties, those of its superclasses first.
    var fields: [Value]
    /// The sparse properties that have been set, and the values that code has associated with the object.
    package var sparseValues: [String: Value] = [:]
    /// Set if the class has a `deinit` that is still to run.
    weak var deinitializer: Interpreter?

    init(_ type: RuntimeType, serial: Int, fields: [Value]) {
        self.type = type
        self.serial = serial
        self.fields = fields
    }

    /// Whether each of its properties has been set, apart from those that are set when they are first used.
    var isWhole: Bool {
        zip(type.definition?.fields ?? [], fields).allSatisfy { property, value in
            !value.isUnset || property.isLazy || !property.wrappers.isEmpty
        }
    }

    deinit {
        // This object cannot outlive its deinitialiser, so a twin is the `self` of the evaluated one.
        deinitializer?.dyingObjects.append(ObjectInstance(type, serial: serial, fields: fields))
        leakIfStackIsFull((fields, sparseValues))
    }
}

/// What a `weak` or an `unowned` variable stores.
struct WeakReference {
    weak var object: ObjectInstance?
}
