import StoryboxSyntax

/// The public declarations of some files.
struct PublicAPI {
    /// A public type, or an extension with public members.
    struct Container {
        /// With the names of the types around it.
        let name: String
        let declaration: DeclarationSyntax
        let syntax: TypeDeclarationSyntax
        let file: SwiftFile
        let members: [DeclarationSyntax]
        let nested: [Container]

        var isExtension: Bool { syntax.keyword == .extension }

        /// The names of an enum's cases.
        var caseNames: [String] {
            members.flatMap { member in
                if case .enumCases(let cases) = member.kind { cases.map(\.name) } else { [String]() }
            }
        }
    }

    /// The types that the bridge declares by hand, and what it would otherwise get wrong about each.
    static let handWrittenTypes: Set<String> = [
        // Its methods only pass views on, and an `if` may give it none.
        "ViewBuilder", "TupleView", "ConditionalView", "Optional",
        // Each of its initialisers makes another type.
        "Arg",
        // An app's code needs a class.
        "UIColor",
        // Only an element's own methods can use one.
        "Element",
        // A resource is found by being nearest to the code that names it.
        "ResourceBundle",
        // Only a compiled test can see one.
        "Move",
    ]

    /// The members that no rule can bridge, by their type and their name with its labels. `Bridge/Library` has them.
    static let handWrittenMembers: Set<String> = [
        "Color.init(_:UIColor)", "Color.init(uiColor:UIColor)", "EnvironmentValues.subscript(_:Key.Type)",
        "ElementAttributes.choice(_:String,of:Value.Type)", "Store.update(_:(inout State) -> Result)",
        "EnvironmentValues.locale", "ShapeStyle.resolve(in:EnvironmentValues)", "Environment.init(_:Value.Type)",
        "Environment.init(_:Object.Type)",
        "View.environment(_:(some AnyObject)?)", "View.environmentObject(_:some AnyObject)",
    ]

    private(set) var containers: [Container] = []
    private(set) var globals: [(declaration: DeclarationSyntax, file: SwiftFile)] = []
    /// The declaration of each type, by its whole name.
    private(set) var types: [String: Container] = [:]

    init(_ files: [SwiftFile]) {
        for file in files {
            for declaration in file.declarations {
                if let container = Self.container(declaration, in: file, outerName: nil) {
                    containers.append(container)
                    index(container)
                } else if case .operatorDeclaration = declaration.kind {
                    globals.append((declaration, file))
                } else if case .function = declaration.kind, declaration.isPublic {
                    globals.append((declaration, file))
                } else if case .typeAlias(let name, _, _) = declaration.kind, declaration.isPublic {
                    // Evaluated code has Foundation's own.
                    if name != "RowOffsets" { globals.append((declaration, file)) }
                }
            }
        }
        // An extension of a type that is not public is no API, whatever it conforms to.
        containers.removeAll { $0.isExtension && types[$0.name] == nil }
    }

    /// Whether a type or one of its extensions has a property of this name.
    func type(_ type: String, declares name: String) -> Bool {
        containers.filter { $0.name == type }.flatMap(\.members).contains { member in
            if case .variables(let variables, _) = member.kind { variables.first?.name == name } else { false }
        }
    }

    private mutating func index(_ container: Container) {
        if !container.isExtension { types[container.name] = container }
        for nested in container.nested { index(nested) }
    }

    private static func container(_ declaration: DeclarationSyntax, in file: SwiftFile, outerName: String?)
        -> Container?
    {
        guard case .type(let syntax) = declaration.kind, !handWrittenTypes.contains(syntax.name) else { return nil }
        guard declaration.isPublic || syntax.keyword == .extension else { return nil }
        let name = outerName.map { "\($0).\(syntax.name)" } ?? syntax.name
        let all = syntax.members.declarations
        let nested = all.compactMap { container($0, in: file, outerName: name) }
        let members = all.filter { member in
            switch member.kind {
            case .type: false
            case .enumCases: true
            // A view's body is for Storybox to run, and an element's description for it to read.
            case .variables(let variables, _) where syntax.keyword != .protocol && variables.first?.name == "body":
                member.isStatic
            case .variables(let variables, _) where variables.first?.name == "element": false
            default: member.isPublic || syntax.keyword == .protocol
            }
        }
        guard syntax.keyword != .extension || !members.isEmpty || !nested.isEmpty || !syntax.inherited.isEmpty else {
            return nil
        }
        return Container(
            name: name, declaration: declaration, syntax: syntax, file: file, members: members, nested: nested)
    }
}

extension DeclarationSyntax {
    fileprivate var isPublic: Bool { modifiers.contains("public") }
}
