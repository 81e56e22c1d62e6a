import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// A story in a markup file.
struct MarkupSource: StorySource {
    let versions: DocumentVersions
    /// Nil for a plain MarkupKit document, which is one story.
    let storyName: String?

    func text(in project: Project) -> String {
        guard let document = try? project.document(at: versions.primary) else { return "" }
        return element(in: document).map(document.text(of:)) ?? document.text
    }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let file = versions.file(for: context.traits)
        let document = try context.project.document(at: file)
        let builder = MarkupBuilder(context: context, file: file, expectsOwner: storyName == nil)
        defer { diagnostics += builder.diagnostics }
        guard storyName != nil else { return try builder.onlyView(in: document.nodes, at: document.root.location) }
        guard let story = element(in: document) else {
            throw .error(MarkupProblem.storyGone, at: context.story.location)
        }

        for level in [document.root, story] {
            for attribute in level.attributes where !Story.attributeNames.contains(attribute.name) {
                let nearest = attribute.name.nearest(in: Story.attributeNames)
                builder.warn(
                    .unknownAttribute(attribute.name, element: level.name, nearest: nearest), at: attribute.location)
            }
        }
        return try builder.onlyView(in: document.instructions(before: story) + story.body, at: story.location)
    }

    private func element(in document: XMLDocument) -> XMLElement? {
        storyName.flatMap { name in document.root.elements.first { $0.name == "story" && $0["name"]?.trimmed == name } }
    }
}
