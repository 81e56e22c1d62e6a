import StoryboxCompiledSwift
import StoryboxStory
import StoryboxSupport
import StoryboxUI

/// The stories and files of a target that uses Storybox's build plugin, which declares one as `storyModule`.
public struct StoryModule: Sendable {
    package private(set) var compiled: CompiledStories = CompiledStories()
    /// What `swift run` calls the executable that shows these stories, if the package has one.
    package private(set) var program: String?

    /// Creates an empty module.
    @_spi(Generated) public init() {}
}

// Only the code that the plugin writes calls these, and the two are always of the same release.
extension StoryModule {
    /// Names the executable that shows the stories.
    @_spi(Generated) public mutating func setProgram(_ name: String) {
        program = name
    }

    /// Adds a file by its path from the package's folder.
    @_spi(Generated) public mutating func addFile(_ path: String, base64: StaticString) {
        compiled.encodedFiles[path] = base64
    }

    /// Notes what a Swift file held when it was compiled.
    @_spi(Generated) public mutating func addSource(_ path: String, hash: UInt64) {
        compiled.sourceHashes[path] = hash
    }

    /// Adds a view that markup can use as an element.
    @_spi(Generated) public mutating func addElement(
        _ name: String, make: @escaping @MainActor @Sendable (ElementAttributes) -> any View
    ) {
        compiled.elements[name] = ElementAttributes.element(make)
    }

    /// Adds what receives the actions of stories in markup.
    @_spi(Generated) public mutating func addOwner(
        _ name: String, make: @escaping @MainActor @Sendable () -> any Owner
    ) {
        compiled.owners[name] = Outlets.factory(make)
    }

    /// Adds a story. `docs` holds the lines of its type's doc comment, and then of its own.
    @_spi(Generated) public mutating func addStory(
        _ name: String, of type: String, file: String, line: Int, column: Int, docs: [[String]], text: String,
        make: @escaping @MainActor @Sendable () -> any View
    ) {
        let comments = docs.map(DocComment.init)
        // The type's attributes come first, so the function's override them. Only the function's can name the story.
        let attributes = comments.flatMap(\.attributes)
        let givenTitle = attributes.last { $0.name == "title" }?.value
        let givenName = comments.last?.attributes.last { $0.name == "name" }?.value
        let location = SourceLocation(file: file, line: line, column: column)
        var story = Story(
            component: givenTitle ?? Self.componentPath(of: type, in: file), name: givenName ?? name,
            location: location, source: CompiledStorySource(text: text, make: make))
        story.origin = .swift
        story.doc = comments.map(\.prose).last { !$0.isEmpty }
        do {
            for attribute in attributes { try story.set(attribute.name, to: attribute.value, at: location) }
            compiled.stories.append((story: story, function: "story_" + name))
        } catch {
            compiled.problems.append(error)
        }
    }

    /// `ButtonStories` in `Stories/Controls/Any.swift` is the component `Controls/Button`.
    private static func componentPath(of type: String, in file: String) -> String {
        let folders = FilePath(file).parent.components.drop { $0 == "Stories" || $0 == "Sources" }
        let typeNames = type.dropLast("Stories".count).split(separator: ".").map(String.init)
        return (folders + typeNames).joined(separator: "/")
    }
}
