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
        compiled.parts.elements[name] = ElementAttributes.element(make)
    }

    /// Adds what receives the actions of stories in markup.
    @_spi(Generated) public mutating func addOwner(
        _ name: String, make: @escaping @MainActor @Sendable () -> any Owner
    ) {
        compiled.parts.owners[name] = Outlets.factory(make)
    }

    /// Adds a story. `docs` holds the lines of its type's doc comment, and then of its own.
    @_spi(Generated) public mutating func addStory(
        _ name: String, of type: String, file: String, line: Int, column: Int, docs: [[String]], text: String,
        make: @escaping @MainActor @Sendable () -> any View
    ) {
        let location = SourceLocation(file: file, line: line, column: column)
        let source = CompiledStorySource(text: text, make: make)
        do {
            let story = try Story(function: name, of: type, at: location, docs: docs, source: source)
            compiled.stories.append((story: story, function: "story_" + name))
        } catch {
            compiled.problems.append(error)
        }
    }
}
