import StoryboxEvaluator
import StoryboxSupport

// An object often gets what it shows after its initialiser has run, from code that no story has.
extension Samples {
    /// A method whose name starts with one of these gives a view its content. The likeliest come first.
    private static let configuringWords = ["configure", "setup", "setUp", "update", "bind", "apply", "populate", "fill", "set"]

    /// Gives a value to each property that would trap when read, such as `var viewModel: ViewModel!`.
    package func fillMissingProperties(of object: ObjectInstance) throws {
        guard let definition = object.type.definition else { return }
        func sourceHas(_ text: String) -> Bool { definition.lineage.contains { $0.sourceContains(text) } }
        for field in interpreter.fields(of: object) where !field.declaration.hasAttribute("IBOutlet") {
            let isNil = field.isImplicitlyUnwrapped && field.value != nil && field.value?.unwrapped == nil
            guard field.isMissing || (isNil && !sourceHas("\(field.name) == nil")) else { continue }
            // Its class may be about to set it, and then a sample would be wasted.
            let isSetLater = isNil && sourceHas("  \(field.name) = ")
            let value = try isSetLater ? unknown(field.name, of: field.type) : value(of: field.type, named: field.name)
            interpreter.store(try interpreter.convert(value, to: field.type, at: site), in: field, of: object)
        }
    }

    /// The method by which a view is most likely given its content, such as `configure(with:)`.
    package func configuringMethod(of type: RuntimeType) -> MethodOutline? {
        let own = (type.definition?.lineage ?? []).filter { $0.siteInProgram != nil }
        let names = own.flatMap(interpreter.memberNames)
        let candidates = Self.configuringWords.flatMap { word in
            names.filter { $0 == word || ["With", "Cell", "View", "Content", "Data"].map { word + $0 }.contains($0) }
        }
        return candidates.lazy.flatMap { interpreter.methods(named: $0, of: type) }.first { method in
            !method.isInLibrary && !method.declaration.isPrivate && !method.parameters.allSatisfy(\.isOptional)
        }
    }

    /// The properties that hold a view's model, are nil, and show it in their observers.
    package func modelProperties(of object: ObjectInstance) -> [FieldOutline] {
        interpreter.fields(of: object).filter { field in
            field.hasObservers && field.value != nil && field.value?.unwrapped == nil && !field.declaration.isPrivate
                && !field.declaration.hasAttribute("IBOutlet") && !field.name.lowercased().hasSuffix("delegate")
                && (field.type.withoutOptional == .string || field.type.withoutOptional.definition?.siteInProgram != nil)
                && !program.type(field.type.withoutOptional, conformsTo: "UIResponder")
        }
    }
}
