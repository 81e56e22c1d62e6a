import StoryboxCanvas
import StoryboxCatalog
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

/// The rows under the picture: what was just done, what the traits did, what is wrong, and what the story is for.
@MainActor
struct PreviewNotes {
    /// The story's description is shown only in a pane that is taller than this. A whole screen needs more of the pane.
    private static let heightForDescription = (component: 16, screen: 30)
    private static let mostDescriptionRows = 3

    let context: PaneContext
    let exhibit: Exhibit
    let variants: [VariantTile]
    let copiedCommand: String?
    /// The text of the focused field, if the field is too short to show it.
    let overflowingField: TextEntry?
    let lastStep: PlayedStep?
    let measurement: Line?
    /// The facts of a view, where there is no one picture to put them beside.
    let callout: ViewCallout?
    let showsPixels: Bool

    private var width: Int { context.layout.preview.width - 2 }
    private var height: Int { context.layout.preview.height }

    /// They take at most a third of the pane, or two thirds for a command that the user may have to copy by hand.
    var lines: [Line] {
        let facts = callout?.strip(width: width) ?? []
        let all =
            facts + activity + fontNotes + traitNotes + firstDiagnostic + guesses + blankness + lackOfStories
            + description
        return Array(all.prefix(copiedCommand == nil ? height / 3 : height * 2 / 3))
    }

    private var activity: [Line] {
        if let copiedCommand { return Line(copiedCommand, .literal).wrapped(to: width) }
        if let measurement { return measurement.wrapped(to: width, indent: 2) }
        if let entry = context.recalledEntry, let index = context.recalledIndex {
            let words = entry.scene == nil ? "No scene was kept for" : "As it was after"
            return [Line("◂ \(words) \(index + 1) of \(context.log.count): ", .changed) + Line(entry.text)]
        }
        if let overflowingField { return [overflowingField.line(width: width, style: .plain)] }
        return lastStep?.summary(among: context.stage?.steps ?? [])?.wrapped(to: width, indent: 2) ?? []
    }

    private var fontNotes: [Line] {
        guard showsPixels else { return [] }
        return exhibit.missingFonts.flatMap {
            (Line("▲ ", .warning) + Line($0.message, .muted)).wrapped(to: width, indent: 2)
        }
    }

    private var traitNotes: [Line] {
        var seen: Set<TraitNote> = []
        let all = exhibit.traitNotes + variants.flatMap { $0.exhibit.traitNotes }
        let distinct = all.filter { seen.insert($0).inserted }
        return distinct.flatMap { Line("● " + $0.message, .warning).wrapped(to: width, indent: 2) }
    }

    private var firstDiagnostic: [Line] {
        let diagnostics = context.diagnostics
        guard let first = diagnostics.first else { return [] }
        let others = Line(diagnostics.count > 1 ? " +\(diagnostics.count - 1)" : "", .faint)
        return [(first.mark + Line(first.message, .muted)).truncated(to: width - others.width) + others]
    }

    private var guesses: [Line] {
        let unknowns = context.unknowns
        guard !unknowns.isEmpty else { return [] }
        let names = unknowns.map(\.name).withoutRepeats().joined(separator: ", ")
        return [(UnknownUse.mark + Line("\(unknowns.tally): \(names)", .muted)).truncated(to: width)]
    }

    /// Many of an app's classes are containers, and show only what other code puts in them.
    private var blankness: [Line] {
        guard exhibit.story.origin == .inferred, let root = exhibit.scene?.root else { return [] }
        let isBlank = root.allNodes.allSatisfy { $0.content == nil && !$0.isStandIn } && exhibit.views.count <= 2
        return isBlank
            ? Line("It has no content of its own. A #Preview can give it some.", .muted).wrapped(to: width) : []
    }

    /// An app with colour sets has a page of tokens even if it has no story, so it never shows the empty catalog's page.
    private var lackOfStories: [Line] {
        let catalog = context.catalog.catalog
        guard context.sharing.role != .guest, catalog.path == catalog.root, catalog.origins == nil,
            catalog.stories.allSatisfy(\.isGenerated)
        else { return [] }
        return Line("No stories yet, only tokens. " + catalog.searchSummary, .muted).wrapped(to: width)
    }

    private var description: [Line] {
        let neededHeight = exhibit.isScreen ? Self.heightForDescription.screen : Self.heightForDescription.component
        guard let doc = exhibit.story.doc, !context.isFullScreen, variants.isEmpty, height > neededHeight else {
            return []
        }
        let words = doc.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return Line(words, .muted).wrapped(to: width, atMost: Self.mostDescriptionRows)
    }
}

extension Diagnostic {
    /// The sign of its severity.
    var mark: Line { severity == .error ? Line("✗ ", .error) : Line("▲ ", .warning) }
}

extension UnknownUse {
    /// The sign of something that was guessed.
    static var mark: Line { Line("? ", .warning) }
}
