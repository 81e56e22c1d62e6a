extension Interpreter {
    /// Casts between Swift's types and Objective-C's, such as from an `Int` to an `NSNumber`. A library allows one by
    /// giving the wanted type an `init?(bridging:)`. Nil if there is none, or if it refuses the value.
    func bridge(_ value: Value, to type: RuntimeType) throws -> Value? {
        guard let definition = program.definition(of: type), definition.isInLibrary, let site = definition.site,
            definition.table.functions["init", default: []].contains(where: { $0.parameters.first?.label == "bridging" }
            )
        else { return nil }
        return try make(type, [("bridging", value)], at: site).unwrapped
    }

    /// Nil unless the value is an `NSObject`, which is compared by its `isEqual` and hashed by its `hash`.
    func objectiveCSite(of value: Value) -> CodeSite? {
        guard case .object(let object) = value, program.type(object.type, conformsTo: "NSObject") else { return nil }
        return object.type.definition?.site
    }
}
