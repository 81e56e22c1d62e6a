import StoryboxStory
import StoryboxSupport

extension Story {
    /// The story of a `story_` function, whether it is compiled or evaluated.
    /// - Parameters:
    ///   - name: What follows `story_`.
    ///   - docs: The lines of its type's doc comment, and then of its own.
    package init(
        function name: String, of type: String, at location: SourceLocation, docs: [[String]], source: any StorySource
    ) throws(Diagnostic) {
        let comments = docs.map(DocComment.init)
        // The type's attributes come first, so the function's override them. Only the function's can name the story.
        let attributes = comments.flatMap(\.attributes)
        let givenTitle = attributes.last { $0.name == "title" }?.value
        let givenName = comments.last?.attributes.last { $0.name == "name" }?.value
        self.init(
            component: givenTitle ?? Self.componentPath(of: type, in: location.file), name: givenName ?? name,
            location: location, source: source)
        origin = .swift
        doc = comments.map(\.prose).last { !$0.isEmpty }
        for attribute in attributes { try set(attribute.name, to: attribute.value, at: location) }
    }

    /// `ButtonStories` in `Stories/Controls/Any.swift` is the component `Controls/Button`.
    private static func componentPath(of type: String, in file: String) -> String {
        let folders = FilePath(file).parent.components.drop { $0 == "Stories" || $0 == "Sources" }
        let typeNames = type.dropLast("Stories".count).split(separator: ".").map(String.init)
        return (folders + typeNames).joined(separator: "/")
    }
}
