import StoryboxCanvas
import StoryboxCatalog
import StoryboxStory
import StoryboxSupport

/// Says why there is no picture.
@MainActor
struct PreviewPlaceholder {
    private static let longestLine = 68
    private static let mostErrors = 3

    let context: PaneContext

    func draw(on surface: inout Surface) {
        let pane = context.layout.preview
        let width = min(pane.width - 4, Self.longestLine)
        let lines = paragraphs.flatMap { $0.wrapped(to: width) }
        let size = CellSize(width: lines.map(\.width).max() ?? 0, height: lines.count)
        surface.write(lines, in: pane.centering(size))
    }

    private var paragraphs: [Line] {
        if context.sharing.isFollowing {
            let isShared = context.exhibit != nil
            return message(
                "Back in a moment",
                isShared ? "This story cannot be built just now." : "The presenter is on something that is not shared.")
        }
        if let selection = context.selection {
            return problemReport(selection.story == nil ? "This file cannot be read" : "This story cannot be built")
        }
        if !context.filter.isEmpty { return lackOfMatches }
        if let review = context.review, review.changes.isEmpty { return lackOfChanges(since: review.revisionName) }
        let catalog = context.catalog.catalog
        if !catalog.stories.allSatisfy(\.isGenerated) {
            return message("Every story here is inferred", "I shows them.")
        }
        if context.sharing.role == .guest { return [Line("No stories are shared yet", .strong)] }
        let headline = catalog.stories.isEmpty ? "No stories yet" : "No stories yet, only tokens."
        return message(headline, catalog.searchSummary) + [Line()] + advice(for: catalog)
    }

    private func lackOfChanges(since revision: String) -> [Line] {
        guard context.reviewProgress == nil else {
            return message("Comparing with \(revision)", "Each story that has changed is listed as it is found.")
        }
        return message(
            "No story has changed since \(revision)",
            "Save an edit and its stories appear here. --base names another revision, and D shows every story.")
    }

    private var lackOfMatches: [Line] {
        let words = "“\(context.filter)”"
        guard !context.isIndexing else {
            return message("Looking for \(words)", "No name has it. Storybox is still reading what the stories show.")
        }
        return message(
            "No story matches \(words)", "The filter looks in names, text, classes, tags and origins. Esc clears it.")
    }

    private func advice(for catalog: Catalog) -> [Line] {
        guard catalog.origins == nil, catalog.evaluatesCode else { return [Line(catalog.adviceForNoStories)] }
        return [
            Line("Save a story file here and it appears at once."), Line("In Swift, one line is enough:"), Line(),
            Line("  #Preview", .accent) + Line(" { Text(") + Line("\"Hello\"", .literal) + Line(") }"), Line(),
            Line("Or run ") + Line("storybox init", .accent) + Line(" for a few to start from."),
        ]
    }

    private func message(_ headline: String, _ detail: String) -> [Line] {
        [Line(headline, .strong), Line(), Line(detail, .muted)]
    }

    private func problemReport(_ headline: String) -> [Line] {
        var lines = [Line("✗ ", .error) + Line(headline, .strong)]
        for error in context.diagnostics.filter({ $0.severity == .error }).prefix(Self.mostErrors) {
            lines += [Line(), Line(error.location.description, .accent), Line(error.message)]
        }
        if context.sharing.allows(.edit) {
            lines += [Line(), Line("Press e to edit it. It reloads when you save.", .muted)]
        }
        return lines
    }
}

extension Catalog {
    /// What was looked for, to tell someone who expected stories and has none.
    package var searchSummary: String {
        if let origins {
            let names = StoryOrigin.allCases.filter(origins.contains).map(\.rawValue)
            return "Storybox looked only for what --origin names: \(names.joined(separator: ", "))."
        }
        let documents = ".xib, .storyboard and .xml files"
        guard evaluatesCode else {
            return "Storybox looked for \(documents). It did not look for #Preview or other Swift, "
                + "because --no-code or storybox.json turns code off."
        }
        return "Storybox looked for #Preview, PreviewProvider, story_ functions and types of view in Swift, "
            + "and for \(documents)."
    }

    /// What that person can do about it.
    package var adviceForNoStories: String {
        if origins != nil { return "Leave out --origin to look for every kind of story." }
        let start = "run 'storybox init' for a few stories to start from."
        return evaluatesCode ? "Add a #Preview to a Swift file, or \(start)" : "Turn code on, or \(start)"
    }
}
