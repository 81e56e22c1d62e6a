import StoryboxCatalog
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// A story in a markup file.
struct MarkupSource: StorySource {
    private static let attributeNames = Story.attributeNames + ["owner"]

    let format: MarkupFormat
    let versions: DocumentVersions
    /// Nil for a plain MarkupKit document, which is one story.
    let storyName: String?

    func text(in project: Project) -> String {
        guard let document = try? project.outline(of: versions.primary) else { return "" }
        guard storyName != nil else { return document.text }
        return storyElement(in: document).map(document.text(of:)) ?? ""
    }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let file = versions.file(for: context.traits, in: context.project)
        let isWholeDocument = storyName == nil
        // Of a file with many stories, only this one is read in full.
        let document = try isWholeDocument ? context.project.document(at: file) : context.project.outline(of: file)
        let parts = format.swiftParts(context)
        let builder = MarkupBuilder(
            context: context, file: file, elements: parts.elements, expectsOwner: isWholeDocument)
        defer { diagnostics += builder.diagnostics }

        func onlyView(in nodes: [XMLNode], at location: SourceLocation) throws(Diagnostic) -> ViewNode {
            // Counting is cheaper than building, so a story that may be too large is counted first.
            if document.elementCount > Limits.views {
                try builder.checkSize(of: nodes, definedAt: location, in: file, usedAt: location)
            }
            return try builder.onlyView(in: nodes, at: location)
        }

        if isWholeDocument {
            let view = try onlyView(in: document.nodes, at: document.root.location)
            // MarkupKit's apps name a document after its controller, which gives the root the whole screen.
            if context.story.name.hasSuffix("Controller"), !view.kind.hasSizeOfItsOwn(view) {
                context.build.extent = .screen
            }
            return view
        }
        guard let outline = storyElement(in: document) else {
            throw .error(MarkupProblem.storyGone, at: context.story.location)
        }
        let story = try context.project.whole(outline, in: document)
        warnOfUnknownAttributes(of: document.root, in: builder)
        warnOfUnknownAttributes(of: story, in: builder)
        let view = try onlyView(in: document.instructions(before: story) + story.body, at: story.location)
        if let name = story["owner"] ?? document.root["owner"] {
            context.build.makeOwner = owner(named: name, among: parts.owners, at: story.location, in: builder)
        }
        try addSteps(of: story, to: context.build, in: builder)
        return view
    }

    private func storyElement(in document: XMLDocument) -> XMLElement? {
        guard let storyName else { return nil }
        return document.root.elements.first { $0.name == "story" && $0["name"]?.trimmed == storyName }
    }

    @MainActor
    private func warnOfUnknownAttributes(of element: XMLElement, in builder: MarkupBuilder) {
        for attribute in element.attributes where !Self.attributeNames.contains(attribute.name) {
            let nearest = attribute.name.nearest(in: Self.attributeNames)
            builder.warn(
                .unknownAttribute(attribute.name, element: element.name, nearest: nearest), at: attribute.location)
        }
    }

    @MainActor
    private func owner(
        named name: String, among owners: [String: OwnerFactory], at location: SourceLocation, in builder: MarkupBuilder
    ) -> OwnerFactory? {
        if let owner = owners[name] { return owner }
        builder.warn(.unknownOwner(name, nearest: name.nearest(in: owners.keys)), at: location)
        return nil
    }

    @MainActor
    private func addSteps(of story: XMLElement, to build: StoryBuild, in builder: MarkupBuilder) throws(Diagnostic) {
        let scripts = story.elements.filter { $0.name == "play" }
        for element in scripts.flatMap(\.elements) {
            let step = try PlayStep(element) { attribute in
                guard case .text(let text) = builder.value(of: attribute, as: .text) else { return attribute.value }
                return text.string
            }
            build.steps.append(step)
        }
    }
}
