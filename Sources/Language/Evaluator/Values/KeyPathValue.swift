/// `\Person.address?.lines[0]`.
package final class KeyPathValue {
    enum Component {
        case member(String)
        case subscripting([(label: String?, value: Value)])
        case optionalUnwrap
        case forcedUnwrap
    }

    let root: RuntimeType
    let components: [Component]
    /// That of what it leads to.
    let valueType: RuntimeType
    let site: CodeSite

    init(root: RuntimeType, components: [Component], valueType: RuntimeType = .unspecified, at site: CodeSite) {
        self.root = root
        self.components = components
        self.valueType = valueType
        self.site = site
    }

    /// The names of its properties, with dots between them.
    package var name: String {
        let names = components.compactMap { if case .member(let name) = $0 { name } else { nil } }
        return names.joined(separator: ".")
    }

    /// It throws if the path would be so long that following it could exhaust the stack.
    package func appending(_ other: KeyPathValue) throws -> KeyPathValue {
        let mostComponents = 256
        guard components.count + other.components.count <= mostComponents else { throw Interruption.trap(.tooDeep) }
        let type = isOptional ? .optional(other.valueType.withoutOuterOptional) : other.valueType
        return KeyPathValue(root: root, components: components + other.components, valueType: type, at: site)
    }

    var isOptional: Bool { components.contains { if case .optionalUnwrap = $0 { true } else { false } } }

    deinit { leakIfStackIsFull(components) }
}
