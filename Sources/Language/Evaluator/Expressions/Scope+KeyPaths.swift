import StoryboxSyntax

extension Scope {
    func keyPath(_ path: ExpressionSyntax, expecting expected: RuntimeType) throws -> KeyPathValue {
        var root = expected.withoutOptional.parts.first ?? .unspecified
        func components(of expression: ExpressionSyntax) throws -> [KeyPathValue.Component] {
            if let type = try typeNamed(by: expression) {
                root = type
                return []
            }
            switch expression.kind {
            case .member(let base?, let name):
                return try components(of: base) + (name.text == "self" ? [] : [.member(name.text)])
            case .subscripting(let base, let arguments):
                return try components(of: base) + [.subscripting(arguments.map { ($0.label, try evaluate($0.value)) })]
            case .optionalUnwrap(let base): return try components(of: base) + [.optionalUnwrap]
            case .forcedUnwrap(let base): return try components(of: base) + [.forcedUnwrap]
            case .optionalChain(let chain): return try components(of: chain)
            default: return []
            }
        }

        let components = try components(of: path)
        return KeyPathValue(
            root: root, components: components, valueType: try type(ofKeyPath: path, from: root),
            at: site(at: path.range.lowerBound))
    }

    /// The type of what a key path leads to.
    func type(ofKeyPath path: ExpressionSyntax, from root: RuntimeType) throws -> RuntimeType {
        if let type = try typeNamed(by: path) { return type }
        switch path.kind {
        case .placeholder:
            return root
        case .member(let base?, let name):
            return try interpreter.type(ofMember: name.text, in: type(ofKeyPath: base, from: root))
        case .subscripting(let base, let arguments):
            return try TypeEstimator(in: self).result(ofSubscripting: type(ofKeyPath: base, from: root), arguments)
        case .optionalUnwrap(let base), .forcedUnwrap(let base):
            return try type(ofKeyPath: base, from: root).withoutOuterOptional
        case .optionalChain(let chain):
            return .optional(try type(ofKeyPath: chain, from: root).withoutOuterOptional)
        default:
            return .unspecified
        }
    }
}
