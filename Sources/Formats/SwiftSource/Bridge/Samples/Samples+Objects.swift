import StoryboxEvaluator
import StoryboxSupport

// An object often gets what it shows after its initialiser has run, from code that no story has.
extension Samples {
    /// A method whose name starts with one of these gives a view its content. The likeliest come first.
    private static let configuringWords = [
        "configure", "setup", "setUp", "update", "bind", "apply", "populate", "fill", "set",
    ]

    /// A text with one of these in its name is none that the view shows in its usual state.
    private static let otherTextWords = ["error", "accessibility", "identifier", "url", "key", "imagename"]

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
        let own = type.lineageInProgram
        let names = own.flatMap(interpreter.memberNames)
        let candidates = Self.configuringWords.flatMap { word in
            names.filter { $0 == word || ["With", "Cell", "View", "Content", "Data"].map { word + $0 }.contains($0) }
        }
        return candidates.lazy.flatMap { interpreter.methods(named: $0, of: type) }.first { method in
            // Without arguments, most of them are steps that the initialiser has taken already.
            let takesContent = !method.parameters.allSatisfy(\.isOptional)
            let isUncalled = method.name == "configure" && !own.contains { $0.sourceContains("  configure()") }
            return !method.isInLibrary && !method.declaration.isPrivate && (takesContent || isUncalled)
        }
    }

    /// The properties through which a view is given its text or its model, and that hold nothing yet.
    package func contentProperties(of object: Value) -> [(name: String, type: RuntimeType)] {
        let own = program.type(of: object).lineageInProgram
        return own.flatMap(interpreter.activeProperties).map { ($0.name, $0.type) }.filter { name, declared in
            let type = declared.withoutOptional
            let isModel = type.definition?.siteInProgram != nil && !program.type(type, conformsTo: "UIResponder")
            let isText = type == .string && !Self.otherTextWords.contains(where: name.lowercased().contains)
            guard isText || isModel, !name.lowercased().hasSuffix("delegate") else { return false }
            let read = try? interpreter.catchingTraps { try interpreter.property(name, of: object, at: site) }.get()
            return read.map { $0.unwrapped == nil || $0.unwrapped?.text == "" } ?? false
        }
    }
}

extension RuntimeType {
    /// The type and those of its superclasses that the app declares.
    fileprivate var lineageInProgram: [TypeDefinition] {
        (definition?.lineage ?? []).filter { $0.siteInProgram != nil }
    }
}
