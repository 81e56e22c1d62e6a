import StoryboxSupport
import StoryboxSyntax

/// Carries out a function or an accessor in compiled code. What it returns is converted to the declared type.
package typealias NativeBody = (NativeCall) throws -> Value

/// A module that Storybox supplies, such as the standard library. It is declared in Swift, like any other, and any of
/// its members may have a compiled body in place of a written one.
package struct LibraryModule {
    package let name: String
    /// Other modules whose place it takes.
    package var otherNames: [String] = []
    package var declarations: [NativeDeclaration]
    /// Functions and variables at the top level, and any declaration that is written wholly in Swift.
    package var globals: [NativeMember]
    /// Whether only a file that imports it sees it. Otherwise every file does.
    package var needsImport: Bool = false
    /// Whether its values make up the picture. Such a library is given a stand-in for an unknown argument, and its
    /// result remembers that. Any other library's result is then unknown itself.
    package var draws: Bool = false
    /// Whether a build would compile it into the program's own module, where it hides other libraries' members.
    package var isPartOfProgram: Bool = false

    /// It is set for a library whose classes an app's own classes inherit from, as they do from UIKit's.
    package var framework: (any ClassFramework)?

    package init(_ name: String, declarations: [NativeDeclaration] = [], globals: [NativeMember] = []) {
        self.name = name
        self.declarations = declarations
        self.globals = globals
    }

    /// Every syntax error in its declarations, each with the text that has it. A test requires that there is none.
    package var errors: [String] { declarations.flatMap(\.errors) + globals.flatMap(\.errors) }
}

/// A type or an extension in a library.
///
///     NativeDeclaration("struct UUID: Hashable") {
///         [NativeMember("var uuidString: String") { call in .string(try call.receiver(as: UUID.self).uuidString) }]
///     }
package final class NativeDeclaration {
    private let head: String
    /// The types within it that have compiled members.
    let nested: [NativeDeclaration]
    /// It runs only when a program first looks into the type.
    private let makeMembers: () -> [NativeMember]

    /// - Parameter head: All that stands before the opening brace.
    package init(_ head: String, nested: [NativeDeclaration] = [], members: @escaping () -> [NativeMember] = { [] }) {
        self.head = head
        self.nested = nested
        makeMembers = members
    }

    // These are kept, because every save makes a new program from the same libraries.
    private(set) lazy var members: [NativeMember] = makeMembers()
    private(set) lazy var declaration: DeclarationSyntax? = SwiftFile(head + " {}", path: head).declarations.first

    fileprivate var errors: [String] {
        NativeMember(head + " {}").errors + nested.flatMap(\.errors) + members.flatMap(\.errors)
    }
}

/// A member of a library's type, or several that are written in Swift.
package final class NativeMember {
    private let text: String
    let body: NativeBody?
    let setter: NativeBody?

    /// Declarations with bodies in Swift, or with none, as cases and requirements have.
    package init(_ source: String) {
        text = source
        body = nil
        setter = nil
    }

    /// A function, an initialiser, or a property or subscript that can only be read.
    package init(_ signature: String, body: @escaping NativeBody) {
        text = signature
        self.body = body
        setter = nil
    }

    /// A property or a subscript. The setter has the new value as its last argument.
    package init(_ signature: String, get: @escaping NativeBody, set: @escaping (NativeCall) throws -> Void) {
        text = signature
        body = get
        setter = { call in
            try set(call)
            return .void
        }
    }

    private(set) lazy var declarations: [DeclarationSyntax] = SwiftFile(text, path: "").declarations

    fileprivate var errors: [String] {
        SwiftFile(text, path: "").errors.map { "\($0.location.line): \($0.message) in: \(text.prefix(120))" }
    }
}
