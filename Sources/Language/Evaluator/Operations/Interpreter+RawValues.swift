import StoryboxSyntax

extension Interpreter {
    /// The raw value of each case of an enum. One that is not written is the case's name, or one more than the last.
    package func rawValues(of type: RuntimeType) throws -> [Value] {
        guard let definition = type.definition, let context = definition.facts.primary?.context else { return [] }
        if let known = definition.facts.rawValues { return known }
        let rawType = definition.rawType ?? .string
        let scope = Scope(self, context: context)
        var values: [Value] = []
        for enumCase in definition.cases {
            let implied: Value =
                rawType.isNumber
                ? .int(Int(clamping: (values.last?.integer?.number ?? -1) + 1)) : .string(enumCase.name)
            let value = try enumCase.rawValue.map { try scope.evaluate($0, expecting: rawType) } ?? implied
            values.append(try convert(value, to: rawType, at: scope.site(at: 0)))
        }
        // The program outlives this run, and any other value could hold on to it.
        if values.allSatisfy(\.isScalar) { definition.facts.rawValues = values }
        return values
    }
}
