import StoryboxSyntax

/// Something that can be called.
package final class FunctionValue {
    enum Kind {
        case closure(ClosureSyntax, LexicalContext, Enclosure)
        /// A function, a method or an initialiser that was named without being called.
        case overloads([Overload], Enclosure)
        case operation(String)
        case host(([Value]) throws -> Value)
    }

    let kind: Kind
    package let site: CodeSite
    /// What is expected of it, where it was written or where it has been passed.
    private(set) var parameterTypes: [RuntimeType]?
    private(set) var resultType: RuntimeType = .unspecified
    /// The result builder that collects its statements.
    private(set) var builder: RuntimeType?

    /// For an autoclosure of `&Keys.color`, the name `color`.
    package internal(set) var addressedName: String?

    init(_ kind: Kind, at site: CodeSite) {
        self.kind = kind
        self.site = site
    }

    /// A function that compiled code carries out.
    package convenience init(at site: CodeSite, _ body: @escaping ([Value]) throws -> Value) {
        self.init(.host(body), at: site)
    }

    /// How many parameters a closure was written with. Nil for any other function.
    package var parameterCount: Int? {
        guard case .closure(let closure, _, _) = kind else { return nil }
        return closure.parameters?.count ?? closure.anonymousParameterCount
    }

    /// This function, once it is known to have a type. What was known before stays.
    func typed(as type: RuntimeType) -> FunctionValue {
        guard case .function(let parameters, let result) = type.withoutOptional else { return self }
        guard parameterTypes == nil || (resultType.isInferred && !result.isInferred) else { return self }
        return copy { function in
            function.parameterTypes = parameters
            function.resultType = result
        }
    }

    package func built(by builder: RuntimeType) -> FunctionValue {
        self.builder == nil ? copy { $0.builder = builder } : self
    }

    private func copy(_ change: (FunctionValue) -> Void) -> FunctionValue {
        let copy = FunctionValue(kind, at: site)
        copy.parameterTypes = parameterTypes
        copy.resultType = resultType
        copy.builder = builder
        change(copy)
        return copy
    }

    deinit { leakIfStackIsFull(kind) }
}
