import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxUI

/// A story that is a Swift function.
package struct CompiledStorySource: StorySource {
    package let language: SourceLanguage = .swift
    private let text: String
    private let make: @MainActor @Sendable () -> any View

    package init(text: String, make: @escaping @MainActor @Sendable () -> any View) {
        self.text = text
        self.make = make
    }

    package func text(in project: Project) -> String { text }

    package func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let root = context.build.view(ofFunction: "story function", make)
        return try ViewNode(rootView: root, of: context, diagnostics: &diagnostics)
    }
}
