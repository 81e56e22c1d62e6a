import StoryboxBridge
import StoryboxEvaluator
import StoryboxProject
import StoryboxSupport
import StoryboxUIKitBridge

/// The programs of one reading of a project.
@MainActor
private final class Programs {
    /// Every program shares them, so that their declarations are parsed once.
    static let libraries: [LibraryModule] = LibraryModule.foundations + LibraryModule.views + [.uiKit]

    var whole: Program?
    /// For files that the user has named, and that lie where Storybox does not look for the project's own.
    var byExtraFile: [String: Program] = [:]

    nonisolated init() {}
}

extension Project {
    /// All the Swift that a file can use. Making it reads the outline of every file, and no more.
    @MainActor
    func program(for path: String) -> Program {
        let programs = index(Programs.self, build: Programs.init)
        let whole = wholeProgram
        if whole.hasFile(path) { return whole }
        let extended = programs.byExtraFile[path] ?? makeProgram(including: root.appending(path))
        programs.byExtraFile[path] = extended
        return extended
    }

    @MainActor
    var wholeProgram: Program {
        let programs = index(Programs.self, build: Programs.init)
        let whole = programs.whole ?? makeProgram(including: nil)
        programs.whole = whole
        return whole
    }

    @MainActor
    private func makeProgram(including extra: FilePath?) -> Program {
        let modules = ModuleMap(self).modules(including: extra)
        let missingPackages = CommonPackages.all.filter { package in !modules.contains { $0.name == package.name } }
        return Program(
            modules: modules,
            libraries: Programs.libraries + missingPackages + GeneratedSymbols(self).libraries,
            systemModules: Platforms.iOSFrameworks)
    }
}
