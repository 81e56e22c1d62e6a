import StoryboxCompiledSwift
import StoryboxDiscovery
import StoryboxStory
import StoryboxSupport
import StoryboxSyntax
import StoryboxUIKitBridge

/// A story for each view, cell and controller of an app. The catalog drops those whose type has a story already.
struct InferredStories {
    private static let viewProtocols: Set<String> = ["View", "UIViewRepresentable", "UIViewControllerRepresentable"]

    /// The protocols of each of the project's structs and protocols, by its name.
    private var ancestors: [String: [String]] = [:]
    /// What each of its classes inherits from first.
    private var superclasses: [String: [String]] = [:]

    private var protocols: Set<String> = []

    /// - Parameter files: The whole project's, since a superclass may lie in any of them.
    init(among files: [DeclaredTypes]) {
        for file in files {
            for entry in file.entries {
                if entry.isClass {
                    superclasses[entry.name, default: []] += entry.inherited.prefix(1)
                } else {
                    ancestors[entry.name, default: []] += entry.inherited
                }
            }
            protocols.formUnion(file.protocols)
            for (name, inherited) in file.refinements { ancestors[name, default: []] += inherited }
        }
    }

    func stories(in file: SourceFile) -> [Story] {
        guard file.types.mayBeComponents else { return [] }
        return file.types.entries.filter(isComponent).map { entry in
            entry.story.value { Self.story(for: entry, in: file.syntax) }
        }
    }

    private static func story(for entry: DeclaredTypes.Entry, in syntax: SwiftFile) -> Story {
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

    private func isComponent(_ entry: DeclaredTypes.Entry) -> Bool {
        // Another type may have its name, so only a name that is its own alone brings in what extensions add.
        var pending =
            entry.isClass
            ? Array(entry.inherited.prefix(1))
            : entry.inherited + (entry.inherited.isEmpty ? ancestors[entry.name] ?? [] : [])
        var seen: Set<String> = []
        while let name = pending.popLast() {
            guard seen.insert(name).inserted else { continue }
            if entry.isClass {
                guard let next = superclasses[name] else {
                    return !protocols.contains(name) && isViewClass(named: name)
                }
                pending += next
            } else {
                if Self.viewProtocols.contains(name) { return true }
                pending += ancestors[name] ?? []
            }
        }
        return false
    }
}
