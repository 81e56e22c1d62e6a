import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxProject
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// A toy format that behaves as one which evaluates an app's source does, to test all that lies after a story.
///
/// Each line of a `.sketch` file is a preview, such as `Card: Hello, ?Chart`. Its views, which lie in a column, are:
/// - `?Name`, a stand-in;
/// - `text`, a label that is 200 points wide, and `text .name`, one with an unknown modifier;
/// - `-Name`, a hidden stand-in;
/// - `!Name`, an unknown that belongs to no view.
///
/// A story named `Inferred` has that origin, one named `Watch` is skipped, and one named `Broken` cannot be built.
package struct SketchFormat: StoryFormat {
    package static let advice: String = "Declare it in Stories/Stubs, or check out the package that has it."

    package init() {}

    package func claims(_ file: FilePath, in scope: ListingScope) -> Bool {
        scope.evaluatesCode && file.fileExtension == "sketch"
    }

    package func listing(of document: StoryDocument) -> StoryListing {
        var listing = StoryListing()
        for (index, line) in document.text.split(separator: "\n").enumerated() {
            let location = SourceLocation(file: document.file, line: index + 1)
            let parts = line.split(separator: ":", maxSplits: 1).map(\.trimmed)
            if parts.count != 2 {
                listing.problems.append(.error(SketchProblem(message: "expected ':'"), at: location))
            } else if parts[0] == "Watch" {
                listing.skippedStories.append((location: location, reason: "it is a preview for watchOS"))
            } else {
                var story = Story(
                    component: document.storyPath.joined(separator: "/"), name: parts[0], location: location,
                    source: SketchSource(code: parts[1]))
                story.origin = parts[0] == "Inferred" ? .inferred : .preview
                story.isEvaluated = true
                story.showsAppSource = true
                story.doc = "A comment in the code."
                listing.stories.append(story)
            }
        }
        return listing
    }
}

private struct SketchProblem: Problem {
    let message: String
}

private struct SketchSource: StorySource {
    let code: String

    func text(in project: Project) -> String { "sketch(\(code))" }

    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode {
        let story = context.story
        guard story.name != "Broken" else { throw .error(SketchProblem(message: "it is broken"), at: story.location) }
        var views: [ViewNode] = []
        for (index, word) in code.split(separator: ",").map(\.trimmed).enumerated() {
            let location = SourceLocation(file: story.location.file, line: story.location.line, column: index + 1)
            if let name = word.removingPrefix("!") {
                context.build.unknowns.append(unknown(name, at: location))
            } else {
                views.append(view(word, at: location).with { $0.source = location })
            }
        }
        return ViewNode(LinearView(.vertical), name: "Column", children: views)
    }

    private func view(_ word: String, at location: SourceLocation) -> ViewNode {
        if let name = word.removingPrefix("?") ?? word.removingPrefix("-") {
            var standIn = ViewNode(LabelView(DisplayText(name), font: .system(17)), name: name)
            standIn.isStandIn = true
            standIn.isHidden = word.hasPrefix("-")
            standIn.unknowns = [unknown(name, at: location)]
            return standIn
        }
        let pieces = word.split(separator: " .").map(String.init)
        var label = ViewNode(LabelView(DisplayText(pieces.first ?? ""), font: .style(.caption2)), name: "Text")
        label.limits.width.fixed = 200
        label.unknowns = pieces.dropFirst().map { unknown("." + $0, at: location) }
        return label
    }

    private func unknown(_ name: String, at location: SourceLocation) -> UnknownUse {
        UnknownUse(name: name, at: location, reason: "Nothing declares '\(name)'. \(SketchFormat.advice)")
    }
}
