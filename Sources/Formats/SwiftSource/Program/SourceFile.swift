import StoryboxCatalog
import StoryboxPlatform
import StoryboxProject
import StoryboxSupport
import StoryboxSyntax

/// One of a project's Swift files. Each thing is worked out when it is first needed, and kept until the file changes.
final class SourceFile: Sendable {
    /// From the project's root.
    let path: String
    /// Why it could not be read, in which case it counts as empty.
    let problem: Diagnostic?
    private let bytes: [UInt8]
    private let lazySyntax = Lazy<SwiftFile>()
    private let lazyPreviews = Lazy<StoryListing>()
    private let lazyPlatform = Lazy<Bool>()
    private let lazyTypes = Lazy<DeclaredTypes>()
    private let lazyFunctions = Lazy<StoryFunctions>()

    fileprivate init(_ file: FilePath, in project: Project) {
        path = file.relative(to: project.root)
        do {
            bytes = try project.fileSystem.bytes(of: file)
            problem = nil
        } catch {
            bytes = []
            problem = .warning(error, at: SourceLocation(file: path))
        }
    }

    var syntax: SwiftFile { lazySyntax.value { SwiftFile(bytes, path: path) } }

    var isForOtherPlatform: Bool { lazyPlatform.value { Platforms.sign(in: syntax) != nil } }

    var previews: StoryListing {
        lazyPreviews.value {
            let mayHaveSome = bytes.contains(text: "Preview")
            return mayHaveSome ? PreviewScanner(syntax).listing : StoryListing()
        }
    }

    var functions: StoryFunctions {
        lazyFunctions.value { bytes.contains(text: "Stories") ? StoryFunctions(in: syntax) : StoryFunctions() }
    }

    var types: DeclaredTypes { lazyTypes.value { isForOtherPlatform ? DeclaredTypes() : DeclaredTypes(in: syntax) } }
}

extension Project {
    func sourceFile(at file: FilePath) -> SourceFile { reading(of: file) { SourceFile(file, in: self) } }
}

extension FilePath {
    /// A manifest is Swift too, but no part of any module.
    var isSwiftSource: Bool { name.hasSuffix(".swift") && name != "Package.swift" && !name.hasPrefix("Package@") }

    /// Whether it belongs to a dependency that Xcode has checked out below a folder.
    func isInCheckout(below folder: FilePath) -> Bool {
        components.dropFirst(folder.components.count).contains("SourcePackages")
    }
}
