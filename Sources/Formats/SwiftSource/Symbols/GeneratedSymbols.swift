import StoryboxDiscovery
import StoryboxEvaluator
import StoryboxProject
import StoryboxSupport

/// What a build would generate from a project's assets, strings and themes, for a project that does not check it in.
///
/// It is a library, so anything that is written takes precedence, and no part is worked out until code names its type.
struct GeneratedSymbols {
    private let project: Project

    init(_ project: Project) {
        self.project = project
    }

    var libraries: [LibraryModule] { [styles, resources] }

    /// As in compiled code, a token or a colour set called `fill` hides SwiftUI's style of that name.
    private var styles: LibraryModule {
        let tokens = Lazy<TokenMembers>()
        let declarations = [
            declare("extension ShapeStyle where Self == Color") { project in
                tokens.value { TokenMembers(project) }.colorMembers
            },
            declare("extension Color") { project in tokens.value { TokenMembers(project) }.ownColorMembers },
            declare("extension Font") { project in tokens.value { TokenMembers(project) }.fontMembers },
            declare("extension Double") { project in tokens.value { TokenMembers(project) }.lengthMembers },
            declare("extension ShapeStyle where Self == Color", XcodeSymbols.styles),
        ]
        var library = LibraryModule("Generated styles", declarations: declarations)
        library.isPartOfProgram = true
        return library
    }

    private var resources: LibraryModule {
        var declarations = [declare("enum R") { RSwiftSymbols(project: $0).members }]
        declarations += XcodeSymbols.extensions.map { head, members in declare(head, members) }
        declarations += SwiftGenSymbols.enums(of: project).map { name, members in declare("enum \(name)", members) }
        let globals = [SwiftGenSymbols.supportingTypes, RSwiftSymbols.supportingTypes].map { NativeMember($0) }
        return LibraryModule("Generated symbols", declarations: declarations, globals: globals)
    }

    private func declare(_ head: String, _ members: @escaping (Project) -> String) -> NativeDeclaration {
        // The project keeps the program, which keeps this.
        NativeDeclaration(head) { [weak project] in project.map { [NativeMember(members($0))] } ?? [] }
    }
}

extension Project {
    var colorSetNames: [String] { assetNames(of: "colorset") }
    var imageSetNames: [String] { assetNames(of: "imageset") + assetNames(of: "symbolset") }

    /// The names of the tables of strings, in order.
    var stringTables: [String] {
        Set(files.filter { ["strings", "stringsdict", "xcstrings"].contains($0.fileExtension) }.map(\.stem)).sorted()
    }

    /// The keys of a table in every folder that has it, in order.
    func symbolKeys(of table: String) -> [String] {
        Set(stringKeys(table: table, locale: developmentLanguage(near: root), near: root)).sorted()
    }
}
