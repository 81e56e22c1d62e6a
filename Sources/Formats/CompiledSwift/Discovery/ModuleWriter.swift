import FoundationEssentials
import StoryboxProject
import StoryboxSupport

/// Writes the Swift file that makes a target a catalog: its stories, its files and its typed tokens.
package struct ModuleWriter {
    package private(set) var diagnostics: [Diagnostic] = []
    /// The lines of code that fill the `StoryModule`.
    private var statements: [String] = []
    private let tokenMembers: String
    private var usesLocales = false

    /// - Parameters:
    ///   - root: The package's folder, to which every path is made relative.
    ///   - files: The target's files, and the themes.
    ///   - program: The name of the executable that shows the stories. It is empty if there is none.
    package init(root: FilePath, files: [FilePath], in fileSystem: any FileSystem, program: String = "") {
        if !program.isEmpty { statements.append("module.setProgram(\(program.literal))") }
        var embedded: [String: [UInt8]] = [:]
        for file in files {
            let path = file.relative(to: root)
            do {
                embedded[path] = try fileSystem.bytes(of: file)
            } catch {
                diagnostics.append(.error(error, at: SourceLocation(file: path)))
            }
        }
        tokenMembers = TokenMembers(Project(around: .root, in: MemoryFiles(bytes: embedded))).source
        for (path, bytes) in embedded.sorted(by: { $0.key < $1.key }) {
            statements.append("module.addFile(\(path.literal), base64: \"\(Data(bytes).base64EncodedString())\")")
            if path.hasSuffix(".swift") { addDeclarations(in: bytes, path: path) }
        }
    }

    /// Without this library, every `Locale` is English. It is large, so only a module that needs it links it.
    private static let localeImport = "import FoundationInternationalization\n"

    package var source: String {
        """
        // Written by Storybox's build plugin.
        @_spi(Generated) import Storybox
        \(usesLocales ? Self.localeImport : "")
        // A library's own types of these names would clash with Foundation's. Those declared here take precedence.
        public typealias CGFloat = Double
        public typealias CGPoint = Point2D
        public typealias CGSize = Size2D
        public typealias CGRect = Rect2D

        /// The stories of this module, to pass to `StoryboxCommand.main`.
        public var storyModule: StoryModule {
            var module = StoryModule()
        \(statements.map { "    " + $0 }.joined(separator: "\n"))
            return module
        }
        \(tokenMembers)
        """
    }

    private mutating func addDeclarations(in bytes: [UInt8], path: String) {
        let scanner = SwiftScanner(String(decoding: bytes, as: UTF8.self), file: path)
        diagnostics += scanner.diagnostics
        usesLocales = usesLocales || bytes.contains(text: "Locale") || bytes.contains(text: ".locale")
        statements.append("module.addSource(\(path.literal), hash: \(bytes.stableHash))")
        for story in scanner.stories {
            let arguments = [
                story.name.literal,
                "of: \(story.type.literal)",
                "file: \(path.literal)",
                "line: \(story.location.line)",
                "column: \(story.location.column)",
                "docs: [\(story.typeDoc.literal), \(story.doc.literal)]",
                "text: \(story.text.literal)",
            ]
            add("module.addStory(\(arguments.joined(separator: ", "))) { \(story.qualifiedName)() }", for: story)
        }
        for owner in scanner.owners {
            add("module.addOwner(\(owner.name.literal)) { \(owner.qualifiedName)() }", for: owner)
        }
        for element in scanner.elements {
            add("module.addElement(\(element.name.literal)) { \(element.qualifiedName)($0) }", for: element)
        }
    }

    /// A function inside `#if` may not exist, so the statement that calls it stands under the same conditions.
    private mutating func add(_ statement: String, for function: DiscoveredFunction) {
        statements += function.conditions.joined()
        statements.append(statement)
        statements += function.conditions.map { _ in "#endif" }
    }
}

extension String {
    /// This text as a Swift string literal.
    package var literal: String {
        let escaped = unicodeScalars.map { scalar in
            let needsEscape = scalar == "\"" || scalar == "\\" || scalar != scalar.printable
            return needsEscape ? scalar.escaped(asASCII: true) : String(scalar)
        }
        return "\"\(escaped.joined())\""
    }
}

extension [String] {
    fileprivate var literal: String { "[\(map(\.literal).joined(separator: ", "))]" }
}
