/// The getter and the setter of a property or a subscript, with what they are called on.
struct AccessorCall {
    private let accessors: Accessors
    private let context: LexicalContext
    private let enclosure: Enclosure
    private let interpreter: Interpreter
    private let site: CodeSite
    /// A subscript's.
    var parameters: [Local] = []

    init(
        _ accessors: Accessors, _ context: LexicalContext, _ enclosure: Enclosure, in interpreter: Interpreter,
        at site: CodeSite
    ) {
        self.accessors = accessors
        self.context = context
        self.enclosure = enclosure
        self.interpreter = interpreter
        self.site = site
    }

    func place(type: RuntimeType, builder: RuntimeType?) -> Place {
        Place(type: type) {
            guard let getter = accessors.getter else { throw Interruption.trap(.uninitialized) }
            var activation = activation(of: getter)
            activation.resultType = type
            activation.builder = builder
            return try activation.run(in: interpreter, at: site)
        } set: { value in
            if let setter = accessors.setter { _ = try run(setter, with: value) }
        }
    }

    /// Runs a setter or an observer.
    func run(_ accessor: Accessors.Accessor, with value: Value) throws -> Value {
        var activation = activation(of: accessor)
        activation.parameters.append(Local(name: accessor.parameterName, storage: .variable(Variable(value))))
        return try activation.run(in: interpreter, at: site)
    }

    private func activation(of accessor: Accessors.Accessor) -> Activation {
        Activation(
            name: context.owner?.name ?? "", implementation: accessor.implementation, context: context,
            enclosure: enclosure, parameters: parameters,
            isMutating: accessor.isMutating)
    }
}
