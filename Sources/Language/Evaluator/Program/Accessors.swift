import StoryboxSyntax

/// The code of a function or an accessor.
enum Implementation {
    case source(CodeBlock)
    case native(NativeBody)
}

/// The getter, setter and observers of a property or a subscript.
struct Accessors {
    struct Accessor {
        let implementation: Implementation
        /// What its body calls the new or the old value.
        let parameterName: String
        let isMutating: Bool
    }

    private(set) var getter: Accessor?
    private(set) var setter: Accessor?
    /// Takes the place of the setter within an initialiser.
    private(set) var initializer: Accessor?
    private(set) var beforeSet: Accessor?
    private(set) var afterSet: Accessor?

    init(_ written: [AccessorSyntax] = [], native: NativeMember? = nil) {
        func accessor(_ keyword: String, native: NativeBody? = nil, parameter: String = "newValue") -> Accessor? {
            let syntax = written.first { $0.keyword == keyword }
            guard let implementation = syntax?.body.map(Implementation.source) ?? native.map(Implementation.native)
            else { return nil }
            let modifiers = syntax?.modifiers ?? []
            let isGetter = keyword == "get" || keyword == "_read"
            return Accessor(
                implementation: implementation, parameterName: syntax?.parameterName ?? parameter,
                isMutating: isGetter ? modifiers.contains("mutating") : !modifiers.contains("nonmutating"))
        }

        getter = accessor("get", native: native?.body) ?? accessor("_read")
        setter = accessor("set", native: native?.setter) ?? accessor("_modify")
        initializer = accessor("init")
        beforeSet = accessor("willSet")
        afterSet = accessor("didSet", parameter: "oldValue")
    }

    var hasObservers: Bool { beforeSet != nil || afterSet != nil }
}
