import StoryboxProject
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// For a preview. It tells the flaws of the app's views from those of what the preview puts around them.
struct PreviewTriage: Sendable {
    private let file: String
    /// The lines of the `#Preview` or the provider. Nil if it shows nothing that is written elsewhere.
    private let ownLines: ClosedRange<Int>?
    /// The app names its screen, although the title lies at the line of the preview's `NavigationStack`.
    private let placesOfTitles: Set<SourceLocation?>
    /// The paths of texts that cannot be seen in its own traits, which its author would have noticed.
    private let invisibleTexts: Set<String>
    private let paintsBackground: Bool

    init(_ story: Story, in project: Project, original: Inspection) {
        let file = story.location.file
        let source = story.source.text(in: project)
        let lines = Self.lines(of: story, writtenAs: source, in: project)
        let places = original.views.compactMap(\.node.source)
        let showsApp = places.contains { $0.file != file || lines?.contains($0.line) == false }
        self.file = file
        paintsBackground = showsApp && source.contains(".background(")
        ownLines = showsApp ? lines : nil
        placesOfTitles = Set(original.views.map(\.node).filter(\.accessibility.isHeader).map(\.source))
        let invisible = original.scene.paintedTexts.filter { $0.contrast < Scene.vanishingContrast }
        invisibleTexts = Set(invisible.map(\.node.path))
    }

    private static func lines(of story: Story, writtenAs source: String, in project: Project) -> ClosedRange<Int>? {
        func lines(in text: String) -> [Substring] {
            text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        }
        let own = lines(in: source)
        let all = lines(in: (try? project.text(of: project.root.appending(story.location.file))) ?? "")
        guard let opening = own.first?.trimmed, !opening.isEmpty,
            let start = all.prefix(max(story.location.line, 0)).lastIndex(where: { $0.contains(opening) })
        else { return nil }
        return (start + 1)...(start + own.count)
    }

    /// The paths of texts that lie straight on a colour which the preview puts behind the app's views.
    private func textsOnOwnBackground(in inspection: Inspection) -> Set<String> {
        guard paintsBackground else { return [] }
        let fills = inspection.views.compactMap(\.node.background).filter { $0.alpha > 0 }
        guard let outermost = fills.first, outermost != inspection.scene.backdrop else { return [] }
        return Set(inspection.scene.paintedTexts.filter { $0.background == outermost }.map(\.node.path))
    }

    func sift(_ flaws: [Flaw], in inspection: Inspection) -> [Flaw] {
        let misplacedTexts = invisibleTexts.union(textsOnOwnBackground(in: inspection))
        return flaws.map { flaw in
            if flaw.identity.rule == .contrast, misplacedTexts.contains(flaw.identity.subject) {
                return flaw.doubted(because: "the app probably shows it on another background")
            }
            // A string is missing from a table, wherever it is first used.
            guard flaw.identity.rule != .missingString, let place = flaw.location, place.file == file,
                ownLines?.contains(place.line) == true, !placesOfTitles.contains(place)
            else { return flaw }
            return flaw.doubted(because: "that view is written in the preview, and not in the app")
        }
    }
}
