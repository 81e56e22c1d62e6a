extension Program {
    /// Whether a value that started as a literal could have had the other type.
    func canConvertFormerLiteral(_ type: RuntimeType, to wanted: RuntimeType) -> Bool {
        switch (type, wanted) {
        case (.integer(.int), _) where wanted.isNumber: return true
        case (.double, .float), (.float, .double), (.character, .string): return true
        case (.array(let element), .set(let wantedElement)):
            return isSubtype(element, of: wantedElement) || canConvertFormerLiteral(element, to: wantedElement)
        case (.string, .named(let definition, _)): return !wanted.isAbstract && definition.takesLiteral("stringLiteral")
        case (.integer(.int), .named(let definition, _)):
            return !wanted.isAbstract && definition.takesLiteral("integerLiteral")
        case (.array, .named(let definition, _)): return !wanted.isAbstract && definition.takesLiteral("arrayLiteral")
        case (.named(let definition, _), .string): return definition.name == "Substring"
        default:
            guard !type.parts.isEmpty, definition(of: type) === definition(of: wanted),
                type.parts.count == wanted.parts.count
            else { return false }
            return zip(type.parts, wanted.parts).allSatisfy {
                isSubtype($0, of: $1) || canConvertFormerLiteral($0, to: $1)
            }
        }
    }
}

extension TypeDefinition {
    /// Whether the program declares it, and lets it be written as a number or a string.
    var isOwnLiteralType: Bool {
        !isInLibrary && kind != .protocol
            && ["integerLiteral", "floatLiteral", "stringLiteral"].contains(where: takesLiteral)
    }

    func takesLiteral(_ label: String) -> Bool {
        members(named: "init").functions.contains { $0.function.parameters.first?.label == label }
    }
}
