extension Interpreter {
    /// Casts between Swift's types and Objective-C's, such as from an `Int` to an `NSNumber`. A library allows one by
    /// giving the wanted type an `init?(bridging:)`. Nil if there is none, or if it refuses the value.
    func bridge(_ value: Value, to type: RuntimeType) throws -> Value? {
        guard let definition = program.definition(of: type), definition.isInLibrary, let file = definition.file,
            definition.table.functions["init", default: []].contains(where: { $0.parameters.first?.label == "bridging" }
            )
        else { return nil }
        return try make(type, [("bridging", value)], at: CodeSite(file, offset: 0)).unwrapped
    }
}
