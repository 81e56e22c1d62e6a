import StoryboxSyntax

/// Spells a declared type as compiled code must, with one concrete type in place of each generic parameter.
struct Erasure {
    /// What stands for a type that conforms to a protocol. For any other, an `EvaluatedValue` does.
    private static let erasers: [String: String] = [
        "View": "BridgedView", "RandomAccessCollection": "[EvaluatedValue]", "StringProtocol": "String",
        "BinaryFloatingPoint": "Double", "BinaryInteger": "Int", "LosslessStringConvertible": "DescribedValue",
    ]

    /// The protocols whose values are passed as they are, so that a `Circle` is still known for one. Each has an
    /// `init` in the bridge that finds the value, under the name `Some` and then the protocol's.
    private static let openedProtocols: Set<String> = [
        "Shape", "ShapeStyle", "ViewModifier", "Placeable", "ButtonStyle", "PrimitiveButtonStyle", "LabelStyle",
        "ToggleStyle", "ProgressViewStyle",
    ]

    private let api: PublicAPI
    /// The whole name of the type that the member belongs to.
    private let owner: String?
    private var parameters: Set<String> = []
    private var requirements: [GenericsSyntax.Requirement] = []
    private var aliasArguments: [String: String] = [:]

    init(api: PublicAPI, container: PublicAPI.Container?, generics: GenericsSyntax = GenericsSyntax()) {
        self.api = api
        owner = container?.name
        let declared = container.flatMap { api.types[$0.name] }?.syntax.generics
        for list in [generics, container?.syntax.generics, declared].compactMap(\.self) {
            parameters.formUnion(list.parameters)
            requirements += list.requirements
        }
    }

    var isProtocol: Bool { owner.flatMap { api.types[$0] }?.syntax.keyword == .protocol }

    /// The type that an initialiser or a static member is called on.
    var selfType: String? {
        guard let owner, let declared = api.types[owner] else { return nil }
        if isProtocol { return sameType(as: "Self").flatMap(erase) }
        let arguments = declared.syntax.generics.parameters.compactMap { erase(.named($0, [])) }
        return arguments.isEmpty ? owner : "\(owner)<\(arguments.joined(separator: ", "))>"
    }

    /// The statements that give a static property's value.
    func staticProperty(_ name: String) -> String? {
        guard let selfType else { return nil }
        guard let owner, isProtocol, api.type(selfType, declares: name) else {
            return "try call.result(\(selfType).\(name))"
        }
        // The type's own property of that name would hide the protocol's.
        return
            "\nfunc asProtocol<T: \(owner)>(_ value: T) -> T { value }\nreturn try call.result(asProtocol(.\(name)))\n"
    }

    /// The code that gives `self`.
    var receiver: String? {
        guard let owner, isProtocol else { return selfType.map { "try call.receiver(as: \($0).self)" } }
        return opening(owner) { "try call.receiver(as: \($0).self)" }
            ?? "try call.receiver(conformingTo: (any \(owner)).self)"
    }

    /// The code that gives an argument.
    func argument(_ index: Int, of type: TypeSyntax, isVariadic: Bool) -> String? {
        func plain(_ erased: String) -> String { "try call.argument(\(index), as: \(erased).self)" }

        switch expandingAlias(type) {
        case (.qualified(let word, let inner), let scope) where word != "inout":
            return scope.argument(index, of: inner, isVariadic: isVariadic)
        case (.function(let parameters, _, let result), let scope):
            return scope.closure(index, parameters: parameters, result: result)
        case (.optional(.named(let name, _)), _) where ["StaticString", "ResourceBundle"].contains(name):
            return "\(name)?.none"
        case (.optional(let wrapped), let scope) where wrapped.isFunction:
            let closure = scope.argument(index, of: wrapped, isVariadic: false)
            return closure.map { "call.isNil(\(index)) ? nil : \($0)" }
        case (.named(let name, let arguments), _) where name.hasSuffix("KeyPath"):
            guard let root = arguments.first.flatMap(erase) else { return nil }
            let method = root == "EnvironmentValues" && name.hasPrefix("Writable") ? "writableKeyPath" : "keyPath"
            return "try \(root).\(method)(call.argument(\(index), as: EvaluatedPath.self))"
        case (.opaque(.named(let name, _)), _) where Self.openedProtocols.contains(name):
            return opening(name, plain)
        default:
            return erase(type).map { plain(isVariadic ? "[\($0)]" : $0) }
        }
    }

    private func opening(_ protocolName: String, _ convert: (String) -> String) -> String? {
        guard Self.openedProtocols.contains(protocolName) else { return Self.erasers[protocolName].map(convert) }
        return convert("Some" + protocolName) + ".base"
    }

    private func closure(_ index: Int, parameters: [TypeSyntax], result: TypeSyntax) -> String? {
        let types = parameters.compactMap(erase)
        guard types.count == parameters.count, let resultType = erase(result) else { return nil }
        let names = types.indices.map { "value\($0)" }
        let list = zip(names, types).map { "\($0): \($1)" }.joined(separator: ", ")
        let method = resultType == "Void" ? "perform" : "result"
        let values = zip(names, parameters).map { $1.description == "RowOffsets" ? "OffsetSet(offsets: \($0))" : $0 }
        return """
            { @MainActor [callback = call.callback(\(index))] (\(list)) -> \(resultType) in
            callback.\(method)([\(values.joined(separator: ", "))]) }
            """
    }

    /// Nil for a type that cannot cross the bridge.
    func erase(_ type: TypeSyntax) -> String? {
        switch type {
        case .named("Self", _):
            return selfType
        case .named(let name, _) where aliasArguments[name] != nil:
            return aliasArguments[name]
        case .named(let name, _) where parameters.contains(name):
            return sameType(as: name).flatMap(erase) ?? eraser(for: constraints(of: name))
        case .named(let name, let arguments):
            if case (let expanded, let scope) = expandingAlias(type), expanded.description != type.description {
                return scope.erase(expanded)
            }
            if name == "RowOffsets" { return "[Int]" }
            if name == owner, arguments.isEmpty { return selfType }
            return spelling(qualified(name), arguments)
        case .member(.named("StoryboxUI", _), let name, let arguments):
            return spelling(name, arguments)
        case .member(let base, let name, let arguments):
            // `Data.Element` and `Data.Element.ID`.
            let root = String(base.description.prefix { $0 != "." })
            return parameters.contains(root) ? "EvaluatedValue" : spelling("\(base).\(name)", arguments)
        case .opaque(let constraint):
            return eraser(for: [constraint])
        case .optional(let wrapped):
            return erase(wrapped).map { $0 + "?" }
        case .tuple(let elements) where elements.count == 1:
            return erase(elements[0].type)
        case .array(let element):
            return erase(element).map { "[\($0)]" }
        case .tuple(let elements) where elements.isEmpty:
            return "Void"
        default:
            return nil
        }
    }

    private func spelling(_ name: String, _ arguments: [TypeSyntax]) -> String? {
        let erased = arguments.compactMap(erase)
        guard erased.count == arguments.count, !PublicAPI.handWrittenTypes.contains(name) else { return nil }
        return erased.isEmpty ? name : "\(name)<\(erased.joined(separator: ", "))>"
    }

    /// The whole name of a type that is nested in the owner, or in a type around that.
    private func qualified(_ name: String) -> String {
        let path = owner?.split(separator: ".") ?? []
        let candidates = path.indices.reversed().map { (path[...$0] + [name[...]]).joined(separator: ".") }
        return candidates.first { api.types[$0] != nil } ?? name
    }

    private func expandingAlias(_ type: TypeSyntax) -> (TypeSyntax, Erasure) {
        guard case .named(let name, let arguments) = type, !parameters.contains(name) else { return (type, self) }
        let declared = owner.flatMap { api.types[$0] }
        let protocols = declared?.syntax.inherited.compactMap { api.types[$0.description] } ?? []
        for member in (protocols + [declared].compactMap(\.self)).flatMap(\.members) {
            guard case .typeAlias(name, let generics, let target) = member.kind else { continue }
            var scope = self
            for (parameter, argument) in zip(generics.parameters, arguments) {
                scope.aliasArguments[parameter] = erase(argument)
            }
            return (target, scope)
        }
        return (type, self)
    }

    private func sameType(as name: String) -> TypeSyntax? {
        for case .sameType(.named(name, _), let other) in requirements { return other }
        return nil
    }

    private func constraints(of name: String) -> [TypeSyntax] {
        requirements.compactMap { requirement in
            if case .conformance(.named(name, _), let bound) = requirement { bound } else { nil }
        }
    }

    private func eraser(for constraints: [TypeSyntax]) -> String {
        let names = constraints.flatMap { constraint in
            if case .composition(let parts) = constraint { parts.map(\.description) } else { [constraint.description] }
        }
        return names.lazy.compactMap { Self.erasers[$0] }.first ?? "EvaluatedValue"
    }
}

extension TypeSyntax {
    fileprivate var isFunction: Bool {
        switch self {
        case .function: true
        case .qualified(_, let inner): inner.isFunction
        default: false
        }
    }
}
