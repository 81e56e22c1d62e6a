import StoryboxSupport
import StoryboxSyntax

/// Files of Swift whose declarations see one another.
package struct SourceModule: Sendable {
    package enum Role: Sendable {
        case written
        /// What a build would generate. Anything that is checked in under the same name is used in its place.
        case generated
        /// Supplies or replaces declarations for every other module.
        case stubs
    }

    package let name: String
    package let role: Role
    package let files: [SwiftFile]

    package init(_ name: String, role: Role = .written, files: [SwiftFile]) {
        self.name = name
        self.role = role
        self.files = files
    }
}

/// A file as a part of a program, or the whole of one of its libraries.
package final class ProgramFile {
    let syntax: SwiftFile
    let module: String
    let role: SourceModule.Role
    let library: LibraryModule?
    let isLibrary: Bool
    /// Whether it is a library whose values make up the picture.
    let draws: Bool
    var imports: [String] = []
    /// What each name that its code has used means at the tops of files.
    var visibleEntries: [String: [Program.Entry]] = [:]
    var visibleFunctions: [String: [Overload]] = [:]

    init(_ syntax: SwiftFile, module: String, role: SourceModule.Role = .written, library: LibraryModule? = nil) {
        self.syntax = syntax
        self.module = module
        self.role = role
        self.library = library
        isLibrary = library != nil
        draws = library?.draws ?? false
    }

    /// How near a declaration in `other` is to this file. Of several with one name, the lowest is meant.
    ///
    /// Every module counts, even one that is not imported, since which file is in which target is only inferred.
    func remoteness(of other: ProgramFile) -> Int {
        if other === self { return 1 }
        if isLibrary { return other.isLibrary ? 2 : 7 }
        if other.role == .stubs { return 0 }
        if let library = other.library { return library.isPartOfProgram ? 4 : 5 }
        if other.role == .generated { return 4 }
        if other.module == module { return 2 }
        return imports.contains(other.module) ? 3 : 6
    }

    /// Whether this file can name something that `other` declares at its top.
    func sees(_ declaration: DeclarationSyntax, in other: ProgramFile) -> Bool {
        if let library = other.library { return !library.needsImport || isLibrary || imports.contains(library.name) }
        return other === self || (!isLibrary && !declaration.isPrivate)
    }

    /// How much of their paths two files share. It decides between declarations that are equally remote.
    func sharedPathLength(with other: ProgramFile) -> Int {
        guard other !== self else { return .max }
        return other.isLibrary
            ? 0 : zip(syntax.path.utf8, other.syntax.path.utf8).lazy.prefix { $0 == $1 }.count { _ in true }
    }
}

/// A place in a program's code.
package struct CodeSite {
    let context: LexicalContext
    /// Within a library this is where the program called it, which is what its author can mend.
    private let reported: (file: SwiftFile, offset: Int)

    init(_ context: LexicalContext, offset: Int, calledFrom caller: CodeSite? = nil) {
        self.context = context
        reported = (context.file.isLibrary ? caller?.reported : nil) ?? (context.file.syntax, offset)
    }

    /// The file whose names are in reach.
    var file: ProgramFile { context.file }

    package var location: SourceLocation { reported.file.location(at: reported.offset) }
}
