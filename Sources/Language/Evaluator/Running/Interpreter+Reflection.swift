import StoryboxSupport
import StoryboxSyntax

/// A method or an initialiser, for a host that has to choose one and make up its arguments.
package struct MethodOutline {
    package struct Parameter {
        package let label: String?
        package let name: String
        package let type: RuntimeType
        /// Whether a call may leave it out.
        package let isOptional: Bool
        /// Evaluates its default value, if one is written.
        package let defaultValue: (() throws -> Value)?
    }

    package let name: String
    package let parameters: [Parameter]
    package let result: RuntimeType
    package let declaration: DeclarationSyntax
    package let isInLibrary: Bool
    /// 0 for the type's own, and more for each step up to the ancestor that declares it.
    package let distance: Int

    package var labels: [String?] { parameters.map(\.label) }
}

/// A stored property of an instance, with what it holds now.
package struct FieldOutline {
    package let name: String
    package let type: RuntimeType
    package let declaration: DeclarationSyntax
    /// Nil if it is lazy or wrapped, or has not been initialised.
    package let value: Value?
    /// Whether its type is written with `!`.
    package let isImplicitlyUnwrapped: Bool
    /// Whether it must be given a value before it is read, and has none.
    package let isMissing: Bool
    fileprivate let index: Int
}

extension Interpreter {
    /// The overloads of a name, from the nearest to the farthest. Initialisers are the static ones named `init`.
    package func methods(named name: String, of type: RuntimeType, isStatic: Bool = false) -> [MethodOutline] {
        if name == "init", let definition = type.definition { try? estimateFieldTypes(of: definition) }
        return members(named: name, of: type, isStatic: isStatic).functions.map { overload in
            let function = overload.function
            let types = TypeBindings(selfType: type)
            return MethodOutline(
                name: name, parameters: function.parameters.map { outline(of: $0, in: function, with: types) },
                result: program.substitute(function.result, with: types), declaration: function.declaration,
                isInLibrary: function.context.file.isLibrary, distance: overload.distance)
        }
    }

    private func outline(of parameter: ParameterDefinition, in function: FunctionDefinition, with types: TypeBindings)
        -> MethodOutline.Parameter
    {
        let type = program.substitute(parameter.type, with: types)
        var expression = parameter.defaultValue
        if case .memberwise(let properties) = function.kind {
            expression = properties.first { $0.name == parameter.name && $0.wrappers.isEmpty }?.initialValue
        }
        let enclosure = Enclosure(receiver: types.selfType.map { .value(.type($0)) }, types: types)
        let defaultValue = expression.map { expression in
            { try self.scope(function.context, in: enclosure, calledFrom: nil).evaluate(expression, expecting: type) }
        }
        return MethodOutline.Parameter(
            label: parameter.label, name: parameter.name, type: type, isOptional: parameter.isOptional,
            defaultValue: defaultValue)
    }

    /// The names of the methods and properties that a type and its extensions declare, in alphabetical order.
    package func memberNames(of definition: TypeDefinition) -> [String] {
        Set(definition.table.functions.keys).union(definition.table.properties.keys).sorted()
    }

    /// The type of a property, or nil if there is no such property.
    package func type(ofProperty name: String, in type: RuntimeType, isStatic: Bool = false) throws -> RuntimeType? {
        guard let property = members(named: name, of: type, isStatic: isStatic).properties.first?.property else {
            return nil
        }
        return program.substitute(try declaredType(of: property), with: TypeBindings(selfType: type))
    }

    package func fields(of object: ObjectInstance) -> [FieldOutline] {
        zip(object.type.definition?.fields ?? [], object.fields).enumerated().map { index, field in
            let (property, stored) = field
            let isPlain = property.wrappers.isEmpty
            var value: Value? = stored.isUnset || !isPlain ? nil : stored
            if let reference = stored.payload(as: WeakReference.self) {
                value = Value(optional: reference.object.map(Value.object))
            }
            return FieldOutline(
                name: property.name, type: property.knownType, declaration: property.declaration, value: value,
                isImplicitlyUnwrapped: property.isImplicitlyUnwrapped, isMissing: stored.isUnset && !property.isLazy,
                index: index)
        }
    }

    /// The properties that other code can set, and that run code of their own when it does.
    package func activeProperties(of definition: TypeDefinition) -> [PropertyDefinition] {
        memberNames(of: definition).compactMap { definition.table.properties[$0]?.first }.filter { property in
            let isActive = property.accessors.hasObservers || property.accessors.setter != nil
            let isOpen = !property.declaration.modifiers.contains { $0.contains("private") || $0 == "override" }
            return isActive && isOpen && !property.isStatic && !property.isOutlet
        }
    }

    /// Stores a value without calling the property's observers.
    package func store(_ value: Value, in field: FieldOutline, of object: ObjectInstance) {
        object.fields[field.index] = value
    }
}

extension TypeDefinition {
    /// Where it is declared, unless it is unknown or a library's.
    package var siteInProgram: CodeSite? { isInLibrary ? nil : site }

    /// Whether its file, from its declaration on, has these characters.
    package func sourceContains(_ text: String) -> Bool {
        guard let file, let declaration, !isInLibrary else { return false }
        return file.syntax.text(in: declaration.range.lowerBound..<file.syntax.bytes.count).contains(text)
    }
}

extension Program {
    /// The types that a document may mean by a name, from the one whose path is nearest.
    package func types(named name: String, near path: String) -> [RuntimeType] {
        let declared = entries[name, default: []].filter { !$0.context.file.isLibrary }
        func nearness(_ entry: Entry) -> Int {
            let file = entry.context.file
            return file.role == .stubs ? .max : zip(file.syntax.path, path).prefix { $0 == $1 }.count
        }
        return declared.sorted { nearness($0) > nearness($1) }.compactMap { $0.table.types[name]?.type }
    }
}

extension TypeDefinition {
    /// Whether every class that it inherits from is declared.
    package var isFullyKnown: Bool { !lineage.contains { $0.kind == .unknown || $0.isPresumed } }
}
