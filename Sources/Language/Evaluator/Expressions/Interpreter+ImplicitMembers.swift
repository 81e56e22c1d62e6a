extension Interpreter {
    /// The type in which `.name` is looked up where `expected` is wanted. Nil if it must wait for a better one.
    func owner(ofImplicitMember name: String, in expected: RuntimeType) -> RuntimeType? {
        if case .optional = expected, name == "none" || name == "some" { return expected }
        let type = expected.withoutOptional
        switch type {
        case .inferred(let parts), .composition(let parts):
            return parts.first { hasImplicitMember(name, in: $0) }
        case .function(_, let result):
            return hasImplicitMember(name, in: result) ? result : nil
        default:
            return hasImplicitMember(name, in: type) || !type.isAbstract || type.isUnknown ? type : nil
        }
    }

    func hasImplicitMember(_ name: String, in type: RuntimeType) -> Bool {
        guard name != "init" else { return !type.isAbstract }
        if !members(named: name, of: type, isStatic: true).isEmpty { return true }
        // A chain may start at a nested type, as `.Brand.ink` does.
        return name.first?.isUppercase == true && !type.isAbstract && program.associatedType(name, of: type) != nil
    }
}
