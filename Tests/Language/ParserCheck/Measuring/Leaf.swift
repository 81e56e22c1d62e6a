import StoryboxSyntax

/// A declaration that is no type and no `#if`, and that is not broken.
struct Leaf {
    /// The names of the types around it, each with a period after it.
    let owner: String
    let declaration: DeclarationSyntax

    /// What stays the same when another declaration of its file is edited.
    func identity(in file: SwiftFile) -> String { owner + file.text(in: declaration.range) }
}

extension SwiftFile {
    /// Parses all members, and no bodies.
    var leaves: [Leaf] { Self.leaves(in: declarations, owner: "") }

    private static func leaves(in declarations: [DeclarationSyntax], owner: String) -> [Leaf] {
        declarations.flatMap { declaration -> [Leaf] in
            switch declaration.kind {
            case .type(let type): leaves(in: type.members.declarations, owner: "\(owner)\(type.name).")
            case .conditional(let conditional): leaves(in: conditional.branches.flatMap(\.elements), owner: owner)
            case .broken: []
            default: [Leaf(owner: owner, declaration: declaration)]
            }
        }
    }
}
