import StoryboxDesign
import StoryboxDrawing
import StoryboxScene

/// A mark that people have put on a view.
struct ViewTag {
    enum Kind {
        case pointer(Participant)
        /// The view of a comment that is being written, where nobody else is looking.
        case picked
        /// The view's newest open comment, by its number, and how many others it has.
        case pin(Int, others: Int)
        /// A change since a revision, by its letter in the notes.
        case change(Character)
    }

    /// More would hide the story.
    static let mostPins: Int = 20
    static let pinColor: RGBA = RGBA(0xB05F00)
    private static let longestName = 16

    let path: String
    let kind: Kind

    var color: RGBA {
        switch kind {
        case .pointer(let owner): owner.color
        case .picked, .change: PictureMark.highlightColor
        case .pin: Self.pinColor
        }
    }

    /// Whether the whole view takes its colour.
    var washesView: Bool { side == .left }

    /// The end of the view's upper edge at which its text goes.
    var side: HorizontalPosition {
        switch kind {
        case .pin, .change: .right
        case .pointer, .picked: .left
        }
    }

    var text: String? {
        switch kind {
        case .pointer(let owner):
            owner.name.count > Self.longestName ? owner.name.prefix(Self.longestName - 1) + "…" : owner.name
        case .picked: nil
        case .change(let letter): String(letter)
        case .pin(let number, let others): others == 0 ? "\(number)" : "\(number) +\(others)"
        }
    }
}
