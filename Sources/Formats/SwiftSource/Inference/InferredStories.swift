import StoryboxCompiledSwift
import StoryboxDiscovery
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax
import StoryboxUIKitBridge

/// A story for each view, cell and controller of an app. The catalog drops those whose type has a story already.
struct InferredStories {
    private static let viewProtocols: Set<String> = ["View", "UIViewRepresentable", "UIViewControllerRepresentable"]

    /// What each of the project's types inherits from, by its name.
    private var ancestors: [String: [String]] = [:]
    private var classNames: Set<String> = []

    /// - Parameter files: The whole project's, since a superclass may lie in any of them.
    init(among files: [DeclaredTypes]) {
        for file in files {
            for entry in file.entries {
                ancestors[entry.name, default: []] += entry.inherited
                if entry.isClass { classNames.insert(entry.name) }
            }
            for (name, inherited) in file.refinements { ancestors[name, default: []] += inherited }
        }
    }

    func stories(in file: SourceFile) -> [Story] {
        guard file.mayHoldComponents else { return [] }
        return file.types.entries.filter(isComponent).map { entry in
            let syntax = file.syntax
            var story = Story(
                component: syntax.path.removingSuffix(".swift") ?? syntax.path, name: entry.qualifiedName,
                location: syntax.location(at: entry.declaration.keywordOffset),
                source: InferredSource(typeName: entry.qualifiedName, file: syntax, declaration: entry.declaration))
            story.origin = .inferred
            story.isEvaluated = true
            story.showsAppSource = true
            story.subjects = [entry.name]
            let prose = DocComment(syntax.doc(of: entry.declaration)).prose
            story.doc = prose.isEmpty ? nil : prose
            return story
        }
    }

    private func isComponent(_ entry: DeclaredTypes.Entry) -> Bool {
        // Another type may have its name, so only a name that is its own alone brings in what extensions add.
        var pending = entry.isClass ? Array(entry.inherited.prefix(1)) : entry.inherited + (entry.inherited.isEmpty ? ancestors[entry.name] ?? [] : [])
        var seen: Set<String> = []
        while let name = pending.popLast() {
            guard seen.insert(name).inserted else { continue }
            if entry.isClass {
                guard classNames.contains(name) else { return ancestors[name] == nil && isViewClass(named: name) }
                pending += ancestors[name, default: []].prefix(1)
            } else {
                if Self.viewProtocols.contains(name) { return true }
                pending += ancestors[name] ?? []
            }
        }
        return false
    }
}

extension SourceFile {
    /// Tests and stories have views of their own, which are not the app's.
    fileprivate var mayHoldComponents: Bool {
        let folders = FilePath(path).parent.components
        return folders.first != "Stories" && !folders.contains { $0.hasSuffix("Tests") || $0 == "Test" }
    }
}
