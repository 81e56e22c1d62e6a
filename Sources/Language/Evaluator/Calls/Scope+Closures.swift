import StoryboxSupport
import StoryboxSyntax

extension Scope {
    /// Runs a closure in this scope, which holds what it captured.
    func run(_ closure: ClosureSyntax, as function: FunctionValue, _ call: Call) throws -> Value {
        let count = function.parameterCount ?? 0
        var arguments = try interpreter.spreading(call.arguments, over: count)
        if closure.parameters?.last?.isVariadic == true, arguments.count >= count - 1 {
            let rest = Value(array: try arguments.dropFirst(count - 1).map { try $0.value() })
            arguments = arguments.prefix(count - 1) + [CallArgument(.value(rest))]
        }
        var writeBacks: [(Variable, Place)] = []
        for (index, argument) in arguments.enumerated() {
            let type = function.parameterTypes?.dropFirst(index).first ?? .unspecified
            let variable = try variable(for: argument, type: type, writeBacks: &writeBacks, at: call.site)
            guard let parameters = closure.parameters else {
                declare("$\(index)", .variable(variable))
                continue
            }
            guard index < parameters.count else { continue }
            try declare(parameter: parameters[index].name, variable, at: call.site)
        }
        let expected = function.resultType.isInferred && !call.expected.isAbstract ? call.expected : function.resultType
        return try interpreter.writingBack(writeBacks) {
            try run(closure.statements, resultType: function.resultType, hint: expected, builder: function.builder)
        }
    }

    private func variable(
        for argument: CallArgument, type: RuntimeType, writeBacks: inout [(Variable, Place)], at site: CodeSite
    ) throws -> Variable {
        var content = argument.content
        if case .syntax(let expression, let scope) = content, case .inOut(let operand) = expression.kind {
            content = .place(try scope.place(of: operand))
        }
        guard case .place(let place) = content else {
            let value = try interpreter.convert(argument.value(expecting: type), to: type, at: site)
            return Variable(value, type: type.definition == nil ? .unspecified : type)
        }
        if case .variable(let variable) = place { return variable }
        let copy = Variable(try interpreter.read(place), type: place.type)
        writeBacks.append((copy, place))
        return copy
    }

    /// A parameter such as `$item` is given a binding, and declares `item` too.
    private func declare(parameter name: String, _ variable: Variable, at site: CodeSite) throws {
        declare(name, .variable(variable))
        guard let plainName = name.removingPrefix("$") else { return }
        declare(
            plainName,
            .place { [interpreter] in try interpreter.place(of: "wrappedValue", in: .variable(variable), at: $0) })
    }
}
