import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// For a story that is evaluated from source. It tells the app's flaws from those that one of Storybox's guesses may
/// have caused, as when a stand-in takes the room that a label needs.
struct GuessTriage {
    private let views: [String: SeenView]
    /// The views that have an unknown, or stand for one.
    private let guesses: [SceneNode]

    init(_ inspection: Inspection) {
        views = inspection.viewsByPath
        guesses = inspection.views.map(\.node).filter { $0.isStandIn || !$0.unknowns.isEmpty }
    }

    /// Leaves out the flaws of stand-ins, and makes a note of each flaw that rests on a guess.
    func sift(_ flaws: [Flaw]) -> [Flaw] {
        flaws.compactMap { flaw in
            // A key that no table has is missing, whatever is guessed around its text.
            guard flaw.identity.rule != .missingString, let view = views[flaw.identity.subject] ?? views[flaw.path]
            else { return flaw }
            if view.node.isStandIn || view.owner.isStandIn { return nil }

            let beneath = flaw.beneath.flatMap { views[$0.path] }
            let involved = [view.node, beneath?.node].compactMap { $0 }
            guard let guess = guess(deciding: flaw.identity.rule, of: involved) else { return flaw }
            var note = flaw.doubted
            note.message +=
                ", but that rests on " + (guess.unknowns.first.map { "the unknown '\($0.name)'" } ?? "a stand-in")
            return note
        }
    }

    /// The view itself, or one around it or within it, is a likelier cause than a neighbour.
    private func guess(deciding rule: AuditRule, of nodes: [SceneNode]) -> SceneNode? {
        guesses.last { guess in nodes.contains(where: guess.isInLine) }
            ?? guesses.first { guess in nodes.contains { guess.isNeighbour(of: $0, under: rule) } }
    }
}

extension SceneNode {
    /// Whether it is the other view, or lies around it or within it.
    fileprivate func isInLine(with other: SceneNode) -> Bool {
        path == other.path || path.hasPrefix(other.path + "/") || other.path.hasPrefix(path + "/")
    }

    /// Whether it lies where it could make another view break a rule.
    fileprivate func isNeighbour(of other: SceneNode, under rule: AuditRule) -> Bool {
        let sharesRows = sharesRows(with: other)
        let sharesColumns = frame.x < other.frame.maxX && other.frame.x < frame.maxX
        return switch rule {
        case .truncated: sharesRows
        case .clipped, .overlap: sharesRows || sharesColumns
        case .contrast: sharesRows && sharesColumns
        case .conflict, .targetSize, .missingLabel, .fixedFont, .notMirrored, .missingString, .ambiguous: false
        }
    }
}
