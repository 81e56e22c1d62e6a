import StoryboxSupport
import StoryboxSyntax

/// What a library of large classes, such as UIKit, has to say about their objects.
///
/// Its classes have hundreds of properties, and an object uses a few. So their stored properties are *sparse*: one
/// has no value until it is set, and costs nothing until then. One that is `let` or `lazy` is set when it is first read.
package protocol ClassFramework {
    /// The value of a sparse property that has not been set, or nil for its initial value.
    func value(of property: SparseProperty) throws -> Value?

    /// Tells of a new value for a sparse property. If the answer is false, the property stays as it is.
    func accepts(_ value: Value, for property: SparseProperty) throws -> Bool

    /// The class of the library that a class is most likely to inherit from, if nothing declares it.
    func presumedSuperclass(ofClassNamed name: String) -> String?

    /// Whether an undeclared type that is made at this place is likely to be a class at all.
    func expectsObjects(inFileImporting modules: [String], function: String?) -> Bool
}

/// One sparse property of one object, where code uses it.
package struct SparseProperty {
    package let object: ObjectInstance
    package let name: String
    package let type: RuntimeType
    package let interpreter: Interpreter
    package let site: CodeSite
}

extension PropertyAccess {
    func sparsePlace(in object: ObjectInstance, of framework: any ClassFramework) -> Place {
        let name = property.name
        let sparse = SparseProperty(object: object, name: name, type: type, interpreter: interpreter, site: site)
        return Place(type: sparse.type) {
            if let known = try object.sparseValues[name] ?? framework.value(of: sparse) { return known }
            let value = try property.hasInitialValue ? initialValue() : .null(sparse.type.withoutOptional)
            if property.isLazy || property.isConstant { object.sparseValues[name] = value }
            return value
        } set: { value in
            if try framework.accepts(value, for: sparse) { object.sparseValues[name] = value }
        }
    }
}

extension TypeDefinition {
    /// The framework that declares this class.
    var framework: (any ClassFramework)? { kind == .class ? file?.library?.framework : nil }
}

extension Program {
    /// One of a framework's types, even if another library has one of that name.
    package func frameworkType(_ name: String) -> RuntimeType {
        let entry = entries[name, default: []].first { $0.context.file.library?.framework != nil }
        return entry?.table.types[name]?.type ?? libraryType(name)
    }

    /// A subclass of one of a framework's classes, in place of a class that nothing declares.
    ///
    /// `FancyButton` from a missing package is then still a button, and only what it adds is unknown.
    package func presumedClass(named name: String) -> TypeDefinition? {
        if let known = presumedDefinitions[name] { return known }
        let definition = frameworkContexts.firstResult { context -> TypeDefinition? in
            guard let superclass = context.file.library?.framework?.presumedSuperclass(ofClassNamed: name) else {
                return nil
            }
            let syntax = TypeDeclarationSyntax(keyword: .class, name: name, inherited: [.named(superclass, [])])
            let declaration = DeclarationSyntax(.type(syntax), at: 0..<0, keywordOffset: 0)
            return TypeDefinition(syntax, declaration: declaration, in: context, natives: nil)
        }
        definition?.isPresumed = true
        presumedDefinitions[name] = .some(definition)
        return definition
    }

    /// The class to make where code calls an initialiser of an unknown type.
    func presumedClass(for unknown: TypeDefinition, madeAt site: CodeSite) -> TypeDefinition? {
        guard let presumed = presumedClass(named: unknown.name), let framework = presumed.framework else { return nil }
        let isInSubclass = site.context.owner?.lineage.contains { $0.framework != nil } == true
        let function = site.context.functionName?()
        return isInSubclass || framework.expectsObjects(inFileImporting: site.file.imports, function: function)
            ? presumed : nil
    }
}
