import StoryboxStory
import StoryboxSupport
import StoryboxSyntax

/// The classes and structs of one file that may be views, as its outline has them.
struct DeclaredTypes: Sendable {
    struct Entry: Sendable {
        /// With the types around it, as in `Order.Row`.
        let qualifiedName: String
        let name: String
        let isClass: Bool
        /// The last names of what its declaration inherits from.
        let inherited: [String]
        let declaration: DeclarationSyntax
        /// It is kept with its file, since a save of another must not make thousands of stories again.
        let story: Lazy<Story> = Lazy()
    }

    private(set) var entries: [Entry] = []
    /// Tests and stories have views of their own, which are not the app's.
    private(set) var mayBeComponents: Bool = false
    private(set) var protocols: [String] = []
    /// The protocols that it declares and the types that it extends, each with what it adds to their ancestors.
    private(set) var refinements: [(name: String, inherited: [String])] = []

    init() {}

    init(in file: SwiftFile) {
        let folders = FilePath(file.path).parent.components
        mayBeComponents = folders.first != "Stories" && !folders.contains { $0.hasSuffix("Tests") || $0 == "Test" }
        scan(file.declarations, within: nil, in: file)
    }

    private mutating func scan(_ declarations: [DeclarationSyntax], within outer: String?, in file: SwiftFile) {
        for declaration in Platforms.conditions.active(declarations) {
            guard case .type(let type) = declaration.kind, !Platforms.isUnavailable(declaration, in: file) else {
                continue
            }
            let inherited = type.inherited.compactMap(\.lastName)
            let name = [outer, type.extendedType?.description ?? type.name].compactMap(\.self).joined(separator: ".")
            switch type.keyword {
            case .class, .struct:
                entries.append(
                    Entry(
                        qualifiedName: name, name: type.name, isClass: type.keyword == .class, inherited: inherited,
                        declaration: declaration))
            case .protocol, .extension:
                if type.keyword == .protocol { protocols.append(type.name) }
                if !inherited.isEmpty { refinements.append((type.name, inherited)) }
            default:
                break
            }
            if type.keyword != .protocol, file.mayNestViews(in: declaration) {
                scan(type.members.declarations, within: name, in: file)
            }
        }
    }
}

extension SwiftFile {
    /// Most types have none within them, and their members can stay unparsed.
    fileprivate func mayNestViews(in declaration: DeclarationSyntax) -> Bool {
        let keywordLength = "struct".utf8.count
        let body =
            min(declaration.keywordOffset + keywordLength, declaration.range.upperBound)..<declaration.range.upperBound
        return (contains("struct ", in: body) && contains(": View", in: body))
            || (contains("class ", in: body) && contains(": UI", in: body))
    }
}

extension TypeSyntax {
    fileprivate var lastName: String? {
        switch self {
        case .named(let name, _), .member(_, let name, _): name
        default: nil
        }
    }
}
